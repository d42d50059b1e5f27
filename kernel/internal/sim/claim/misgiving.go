package claim

import (
	"cmp"
	"slices"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/phrase"
	"github.com/faultline/faultline/kernel/internal/sim/script"
)

// Misgiving gives a reason not to trust a schedule that breaks a plan, or "" if there is none.
func (b *Binding) Misgiving(schedule []sim.Move) string {
	if b.misgiving == "" && b.needsFault && !slices.ContainsFunc(schedule, sim.Move.IsFault) {
		return "as it was read, the plan breaks the invariant when nothing goes wrong, so a step may have been misread; " +
			"use the same verb and noun in the invariant and the step, and give each action a step"
	}
	if b.misgiving == "" && b.needsRace != "" && !slices.ContainsFunc(schedule, sim.Move.IsFault) && takesTurns(schedule) {
		return b.needsRace
	}
	return b.misgiving
}

// takesTurns reports whether no run of a schedule starts before the one before it has made its last move.
func takesTurns(schedule []sim.Move) bool {
	for i := 1; i < len(schedule); i++ {
		if schedule[i].Event == sim.Lag || schedule[i].Actor != schedule[i-1].Actor && schedule[i].Event != sim.Start {
			return false
		}
	}
	return true
}

// findMisgivings looks for signs of a guard that the model lacks.
func (b *binder) findMisgivings() {
	if b.y[0].Step == 0 {
		return // code leaves nothing to be understood
	}
	b.needsFault = b.Kind == Eventually && slices.ContainsFunc(b.y, onMainLine)
	b.needsRace = b.idleGuard()
	for _, reason := range []func() string{b.unusedGuard, b.idleProgram, b.looseBinding, b.untiedCheck, b.strangeLeg, b.misplacedStep, b.untiedSelection} {
		if b.misgiving = reason(); b.misgiving != "" {
			return
		}
	}
}

// unusedGuard finds a sentence that promises protection and gave the script none.
func (b *binder) unusedGuard() string {
	for _, d := range b.script.Doubts {
		if slices.Contains(b.Protects[d.Hazard], string(b.Kind)) {
			return d.String() + " may guard against the schedule that was found, and how was not understood; name the guard in the step that it is about"
		}
	}
	return ""
}

// idleProgram finds a later program that does nothing that is owed. It may be there to make up for a failure.
func (b *binder) idleProgram() string {
	last := b.script.Programs[len(b.script.Programs)-1]
	if b.Kind != Eventually || len(b.script.Programs) == 1 || last.Trigger != sim.Poll || len(last.Actions) == 1 && b.Has(last.Cause, "restarts-another") || slices.ContainsFunc(b.y, func(a *script.Action) bool { return b.program[a] == last }) {
		return ""
	}
	return "the " + last.Name + " may make up for a failure, and what it does was not tied to the invariant; use the invariant's verb and noun in its step"
}

// looseBinding finds an invariant that was tied to its step by little more than elimination.
func (b *binder) looseBinding() string {
	if y := b.topic(b.Y); b.Kind == OnlyAfter && len(b.x) == 0 && b.y[0].Works() && !b.names(y, b.y[0]) {
		return Unmatched(b.Claim)
	}
	return ""
}

// untiedCheck finds a check that holds Y back, and that nothing was seen to satisfy.
func (b *binder) untiedCheck() string {
	for _, a := range b.all {
		if b.Kind == OnlyAfter && len(b.x) == 0 && a.Kind == script.Test && !a.Is(script.Lenient) && b.ops[a].Var != b.awaited && b.precedes(a, b.y[0]) && b.Opens(a.About, "only") {
			return name(a) + " may wait for “" + b.X.String() + "”; use the same words in the invariant and the check"
		}
	}
	return ""
}

// idleGuard finds a guard against races in a plan whose model fails without one. What it guards was probably not read.
func (b *binder) idleGuard() string {
	if b.Kind != Bounded && b.Kind != Unique || slices.ContainsFunc(b.all, func(a *script.Action) bool { return a.Is(script.Volatile) }) {
		return ""
	}
	for _, a := range b.all {
		op := b.ops[a]
		if a.Guarded() && op.Test != sim.Always && (a.Miss == a.Next || len(b.y) == 1) {
			return "" // its refusal is ignored
		}
		checks := b.Kind == Unique || slices.ContainsFunc(b.all, func(t *script.Action) bool { return t.Kind == script.Test })
		if op.Kind == sim.Lock && checks || a.Guarded() && !a.Is(script.Unique) || b.Has(a.About, "p-atomic") && (b.Kind == Unique || !isAmount(a)) {
			return "as it was read, the plan breaks the invariant with no race, so what “" + cmp.Or(a.Text, op.Text) + "” protects may have been misread; name the check and the write in steps of their own"
		}
	}
	return ""
}

// strangeLeg finds a side of a sum that was chosen for want of a better.
func (b *binder) strangeLeg() string {
	for _, a := range slices.Concat(b.x, b.y) {
		plain := isAmount(a) || a.Change == script.Inserts && a.Kind == script.Write || a.Change == script.Deletes || b.Has(a.About, "takes") || b.Has(a.About, "gives") || b.Has(a.About, "amount")
		if b.Kind == Conserved && !plain && !b.names(b.topic(b.Y), a) && a.State == "" {
			return "it is not clear that " + name(a) + " changes the sum; make each change a step that adds or subtracts"
		}
	}
	return ""
}

// misplacedStep finds a step that cannot be where it was read to be.
func (b *binder) misplacedStep() string {
	for _, a := range b.all {
		if a.Kind == script.Rollback && onMainLine(a) && a.About != nil {
			return "it is not clear when " + name(a) + " happens; open its step with the condition"
		}
		late := a.Kind == script.Lock && b.Has(a.About, "p-earlier") && b.precedes(b.y[0], a)
		if late {
			return name(a) + " is said to come before steps that are listed ahead of it; list the steps in the order in which they run"
		}
	}
	return ""
}

// untiedSelection finds work that is chosen, or held back, by the very words of X.
func (b *binder) untiedSelection() string {
	if b.Kind != OnlyAfter || len(b.x) > 0 || slices.ContainsFunc(b.all, func(a *script.Action) bool { return b.ops[a].Var == b.awaited }) {
		return ""
	}
	x := b.topic(b.X)
	for _, s := range b.script.Sentences {
		if condition := b.after(s.Text, "only-for"); s.Step == b.y[0].Step && len(condition) > 0 && b.Content(s.Text).Shared(x.verbs) > 0 {
			return s.String() + " may wait for “" + b.X.String() + "”; make it a check: “stop unless …”"
		}
	}
	for _, a := range b.all {
		chooses := a.Kind == script.Read && !a.Is(script.Implied) && b.precedes(a, b.y[0]) || a.Works() && b.precedes(b.y[0], a)
		if chooses && a.State != "" && (phrase.Words{a.State}).Shared(x.words) > 0 && !b.Has(a.About, "or") && (a.Kind == script.Read || !b.names(b.topic(b.Y), b.y[0])) {
			return name(a) + " may wait for “" + b.X.String() + "”; make it a check: “stop unless …”"
		}
	}
	return ""
}
