package kernel

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/claim"
	"github.com/faultline/faultline/kernel/internal/sim/phrase"
	"github.com/faultline/faultline/kernel/internal/sim/script"
)

const mostInvariants = 20

// guardSearchGrowth is how many times more states a model may have once a guard is taken away.
const guardSearchGrowth = 200

const noGuard = "no schedule breaks it, but nothing was recognised that protects it, so the steps may have been misread; " +
	"name the key, constraint, lock or transaction in the step that it guards"

const unreadableInvariant = `the invariant was not understood; put it in one of these forms: "X happens at most once per Y", ` +
	`"every X eventually gets its Y", "X never goes below zero" (or "never exceeds Y"), "Y happens only after X", ` +
	`"no two Xs have the same Y", "the sum of X never changes"`

// lazyPhrases spares other operations the cost of compiling the simulator's lexicon.
type lazyPhrases struct {
	once    sync.Once
	lexicon *phrase.Lexicon
	err     error
}

func (k *Kernel) phrases() (*phrase.Lexicon, *Error) {
	k.simulator.once.Do(func() { k.simulator.lexicon, k.simulator.err = phrase.Load(k.graph.FS()) })
	if k.simulator.err != nil {
		return nil, &Error{Code: "bad_content", Message: fmt.Sprintf("the invariant lexicon cannot be loaded: %v; mend that file", k.simulator.err)}
	}
	return k.simulator.lexicon, nil
}

// FailedInvariants is the result of a check that could not be done.
func FailedInvariants(failure *Error) InvariantResult {
	return InvariantResult{Header: NewHeader(failure), Results: []InvariantCheck{}}
}

// CheckInvariant runs a plan, code or an architecture under crashes, lost replies, duplicates and a second actor,
// and gives for each invariant the shortest schedule that breaks it, or the bounds within which none does.
func (k *Kernel) CheckInvariant(ctx context.Context, req InvariantRequest) InvariantResult {
	words, failure := k.phrases()
	if failure == nil {
		failure = req.validate()
	}
	if failure != nil {
		return FailedInvariants(failure)
	}
	subject, failure := k.subject(ctx, words, req)
	if failure != nil {
		return FailedInvariants(failure)
	}
	result := InvariantResult{Header: NewHeader(nil), Passed: true}
	for _, invariant := range req.Invariants {
		check := subject.check(ctx, invariant)
		if ctx.Err() != nil {
			return FailedInvariants(&Error{Code: "cancelled", Message: "the check was cancelled before it ended; run it again"})
		}
		result.Results = append(result.Results, check)
		result.Passed = result.Passed && check.Verdict == Holds
		if check.Verdict == Unknown {
			result.Status = StatusPartial
		}
	}
	return result
}

func (req InvariantRequest) validate() *Error {
	given := len(slices.DeleteFunc([]bool{req.Plan != nil, req.Code != nil, req.Architecture != nil}, func(is bool) bool { return !is }))
	switch {
	case len(req.Invariants) == 0 || slices.ContainsFunc(req.Invariants, func(s string) bool { return strings.TrimSpace(s) == "" }):
		return &Error{Code: "invalid_argument", Message: `an invariant is missing or empty; give each in plain words, such as "A customer is charged at most once per order"`}
	case len(req.Invariants) > mostInvariants:
		return &Error{Code: "too_large", Message: fmt.Sprintf("there are more than %d invariants; check them in several calls", mostInvariants)}
	case slices.ContainsFunc(req.Invariants, func(s string) bool { return len(s) > claim.MaxBytes }):
		return &Error{Code: "too_large", Message: fmt.Sprintf("an invariant is over the limit of %d bytes; say it in one sentence", claim.MaxBytes)}
	case given != 1:
		return &Error{Code: "invalid_argument", Message: "give exactly one thing to check: a plan, code, paths or an architecture"}
	}
	return nil
}

// subject is what invariants are checked against: one script for a plan, and one for each entry point of code.
type subject struct {
	words   *phrase.Lexicon
	scripts []*script.Script
	// gap says what was left out of the scripts, so that nothing can be said to hold.
	gap string
}

func (s subject) check(ctx context.Context, invariant string) InvariantCheck {
	claims := claim.Read(s.words, invariant)
	worst := InvariantCheck{Verdict: Unknown, Reason: unreadableInvariant}
	for i, c := range claims {
		if check := s.checkClaim(ctx, c); i == 0 {
			worst = check
		} else {
			worst = worse(worst, check)
		}
	}
	worst.Invariant, worst.Assumptions = invariant, append([]string{}, worst.Assumptions...)
	return worst
}

func (s subject) checkClaim(ctx context.Context, c claim.Claim) InvariantCheck {
	bindings, reason := claim.BindAll(s.words, s.scripts, c)
	worst := InvariantCheck{Verdict: Unknown, Reason: reason}
	for i, binding := range bindings {
		if worst.Verdict == Violated || ctx.Err() != nil {
			break
		}
		if check := judge(binding); i == 0 {
			worst = check
		} else {
			worst = worse(worst, check)
		}
	}
	if worst.Verdict == Holds && s.gap != "" {
		worst.Verdict, worst.Reason, worst.Guards = Unknown, s.gap, nil
	}
	worst.Kind = string(c.Kind)
	return worst
}

// worse joins the checks of two claims, or of two entry points.
func worse(a, b InvariantCheck) InvariantCheck {
	switch {
	case a.Verdict == Violated, a.Verdict == Unknown && b.Verdict != Violated:
		return a
	case b.Verdict != Holds:
		return b
	}
	if !strings.Contains(a.Reading, b.Reading) {
		a.Reading += "; and " + b.Reading
	}
	a.Bounds = &Bounds{Actors: max(a.Bounds.Actors, b.Bounds.Actors), Faults: a.Bounds.Faults, States: a.Bounds.States + b.Bounds.States}
	a.Guards, a.Assumptions = union(a.Guards, b.Guards), union(a.Assumptions, b.Assumptions)
	return a
}

func union(a, b []string) []string {
	for _, text := range b {
		if !slices.Contains(a, text) {
			a = append(a, text)
		}
	}
	return a
}

func judge(b *claim.Binding) InvariantCheck {
	machine := sim.New(b.Model)
	found := machine.Search(sim.MaxStates)
	check := InvariantCheck{Verdict: Unknown, Reading: b.Reading, Assumptions: b.Assumptions,
		Bounds: &Bounds{Actors: len(machine.Positions(machine.Start())), Faults: b.Model.Faults, States: found.States}}
	switch {
	case found.Broken && !b.Relevant && b.Misgiving(found.Schedule) != "":
		check.Reason = b.Misgiving(found.Schedule)
	case found.Broken && !b.Relevant:
		check.Verdict, check.Counterexample = Violated, scheduleOf(machine, found.Schedule)
		for _, u := range b.Unread {
			check.Assumptions = append(check.Assumptions, u.String()+" was not understood, and is taken to guard nothing.")
		}
	case len(b.Unread) > 0:
		check.Reason = b.Unread[0].String() + ` was not understood, and may matter; say what it does and to what ("Insert the order in Postgres"), or leave it out`
	case b.Doubt != "":
		check.Reason = b.Doubt
	case !found.Complete:
		check.Reason = fmt.Sprintf("the search reached its limit at %d states; check a smaller part", found.States)
	case !found.Exercised:
		check.Reason = "no schedule reaches what the invariant speaks of, so nothing was tested; add the step that leads to it"
	default:
		check.Guards = b.Protection(min(guardSearchGrowth*found.States, sim.MaxStates))
		if check.Verdict = Holds; len(check.Guards) == 0 {
			check.Verdict, check.Reason = Unknown, noGuard
		}
	}
	return check
}

func scheduleOf(machine *sim.Machine, moves []sim.Move) *Schedule {
	schedule, state := &Schedule{Moves: []Move{}, Outcome: machine.Invariant.Breach}, machine.Start()
	for _, move := range moves {
		schedule.Moves = append(schedule.Moves, tell(machine, state, move))
		state = machine.Apply(state, move)
	}
	return schedule
}

func tell(machine *sim.Machine, state sim.State, move sim.Move) Move {
	t := machine.Tell(state, move)
	return Move{ID: t.ID, Actor: t.Actor, Event: t.Event, Fault: move.IsFault(), Text: t.Text, Step: t.Step, Path: t.Path, Line: t.Line}
}
