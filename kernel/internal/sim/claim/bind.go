package claim

import (
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/phrase"
	"github.com/faultline/faultline/kernel/internal/sim/script"
)

// faults is the most faults in one schedule. Two let a fault strike the recovery from another.
const faults = 2

// Binding is a claim tied to a script.
type Binding struct {
	Model *sim.Model
	// Reading says how the invariant was understood, so that a misreading can be seen.
	Reading     string
	Assumptions []string
	// Unread is what was not understood and could change the verdict.
	Unread []script.Unread
	// Relevant says that some of Unread speaks of what the invariant does, so that it may be the very guard.
	Relevant bool
	// Doubt says why the model may lack a fault that the plan has, and what to change. It is empty if nothing does.
	Doubt  string
	guards []guard
	// misgiving says why the model may lack a guard that the plan has.
	misgiving string
	// needsFault says that a plan which breaks the invariant with no fault is more likely misread than wrong.
	needsFault bool
	// needsRace says why a schedule with no fault and no overlap is more likely a misreading, if it is.
	needsRace string
}

type binder struct {
	*phrase.Lexicon
	Claim
	Binding
	script  *script.Script
	program map[*script.Action]*script.Program
	all     []*script.Action
	works   []*script.Action
	x, y    []*script.Action
	// awaited stands for an X that happens outside the script, such as an approval.
	awaited sim.VarID
	outside []sim.Program

	values, counts map[*script.Action]sim.VarID
	locks          map[string]sim.VarID
	ops            map[*script.Action]*sim.Op
}

// Unmatched says why a claim cannot be checked when Bind gives nothing, and what to change.
func Unmatched(c Claim) string {
	return fmt.Sprintf("nothing that was read does what “%s” speaks of; name the action with the same verb and noun in both", c.Y)
}

func newBinder(l *phrase.Lexicon, s *script.Script, c Claim) *binder {
	b := &binder{Lexicon: l, Claim: c, script: s, program: map[*script.Action]*script.Program{},
		values: map[*script.Action]sim.VarID{}, counts: map[*script.Action]sim.VarID{}, locks: map[string]sim.VarID{}, ops: map[*script.Action]*sim.Op{}}
	b.Model = &sim.Model{Vars: []sim.Var{{}}, Jobs: 1, Faults: faults}
	b.Assumptions = slices.Clone(s.Assumptions)
	for _, p := range s.Programs {
		for _, a := range p.Actions {
			b.program[a], b.all = p, append(b.all, a)
		}
	}
	b.works = where(b.all, (*script.Action).Works)
	return b
}

// Bind builds the model of a script for one claim, or returns nil if the script does nothing that the claim speaks of.
func Bind(l *phrase.Lexicon, s *script.Script, c Claim) *Binding {
	b := newBinder(l, s, c)
	about := b.topic(c.Whole)
	related := about.words.Shared(s.Words) > 0 || len(b.works) > 0 && b.works[0].Step > 0 && b.Content(c.Whole).Shared(s.Words) > 0 || slices.ContainsFunc(b.works, func(a *script.Action) bool { return b.score(about, a) >= forFamily })
	twoLegs := c.Kind == Conserved && len(b.works) > 1 && b.works[0].Step > 0 && len(where(b.works, isAmount)) == 2
	if related || twoLegs || (c.Kind == Bounded || c.Kind == Conserved) && l.Has(c.Whole, "i-stock") && slices.ContainsFunc(b.works, isAmount) {
		map[Kind]func(){AtMostOnce: b.findOnce, Eventually: b.findObligation, Together: b.findPair, Bounded: b.findResource,
			OnlyAfter: b.findOrder, Unique: b.findUnique, Conserved: b.findLegs}[c.Kind]()
	}
	if len(b.y) == 0 || c.Kind == Together && len(b.x) == 0 {
		return nil
	}
	b.build()
	b.listGuards()
	for _, u := range s.Unread {
		b.weigh(u, about)
	}
	b.Doubt = b.doubt()
	b.findMisgivings()
	return &b.Binding
}

// weigh decides whether something that was not understood can matter. A step with an unknown verb
// does not if the invariant is about it, or if it speaks of no guard and of nothing that the invariant counts.
func (b *binder) weigh(u script.Unread, about topic) {
	if i := slices.IndexFunc(b.works, func(a *script.Action) bool { return a.Is(script.Guessed) && a.Text == u.Text }); i >= 0 {
		a, y := b.works[i], b.topic(b.Y)
		named := (phrase.Words{a.Verb}).Shared(about.words) > 0 || slices.Contains(b.y, a)
		apart := u.Words.Shared(slices.Concat(y.words, b.y[0].Words)) == 0 && (b.score(y, b.y[0]) >= forFamily || isAmount(b.y[0]))
		// Where the invariant names Y by its verb, a step before X is not Y.
		apart = apart || b.Kind == OnlyAfter && (phrase.Words{b.y[0].Verb}).Shared(y.words) > 0 && len(b.x) > 0 && b.precedes(a, b.x[0])
		acknowledges := b.Kind == Eventually && b.program[a].Trigger == sim.Message && b.precedes(a, b.y[0])
		isLeg := b.Kind == Conserved && len(b.x) == 0
		if named || apart && !acknowledges && !isLeg && !slices.Contains(b.x, a) && !b.Has(a.About, "guard-word") {
			b.assume(u.String() + " is taken to be one call that may fail, and to do nothing more.")
			return
		}
	}
	b.Unread = append(b.Unread, u)
	b.Relevant = b.Relevant || u.Words.Shared(about.words) > 1 && !slices.ContainsFunc(b.y, func(a *script.Action) bool { return a.Text == u.Text })
}

// BindAll binds a claim to each entry point that it speaks of. If there is none, it says why.
// What is owed "eventually" may be paid by another entry point, which polls a table that this one writes.
func BindAll(l *phrase.Lexicon, scripts []*script.Script, c Claim) (bindings []*Binding, reason string) {
	var rest, bound []*script.Script
	for _, s := range scripts {
		if b := Bind(l, s, c); b != nil {
			bindings, bound = append(bindings, b), append(bound, s)
		} else {
			rest = append(rest, s)
		}
	}
	var joined []*Binding
	for i, s := range bound {
		alone := true
		for _, producer := range rest {
			if both := script.Join(producer, s); both != nil && c.Kind == Eventually {
				if b := Bind(l, both, c); b != nil {
					joined, alone = append(joined, b), false
				}
			}
		}
		if alone {
			joined = append(joined, bindings[i])
		}
	}
	if len(joined) == 0 {
		return nil, Unmatched(c)
	}
	return joined, ""
}

func (b *binder) assume(text string) {
	if !slices.Contains(b.Assumptions, text) {
		b.Assumptions = append(b.Assumptions, text)
	}
}

func (b *binder) findOnce() { b.y = b.effects(b.topic(b.Y), b.works) }

func (b *binder) findPair() {
	b.y = b.effects(b.topic(b.Y), b.works)
	b.x = b.cause(b.topic(b.X), without(b.works, b.y), 1)
}

// cause finds the earliest action that a topic best describes.
func (b *binder) cause(t topic, candidates []*script.Action, threshold int) []*script.Action {
	found := best(where(candidates, onMainLine), threshold, func(a *script.Action) int { return b.stateScore(t, a) })
	return found[:min(len(found), 1)]
}

func (b *binder) findObligation() {
	x := b.topic(b.X)
	for _, text := range b.alternatives(b.Y) {
		y, candidates := b.topic(text), b.works
		found := b.effects(y, candidates)
		if len(found) > 0 && b.score(x, found[0]) >= forVerb+forNoun && !slices.Contains(y.words, found[0].Verb) && len(b.X) < len(b.Whole) {
			if other := b.effects(y, without(candidates, found)); len(other) > 0 && (other[0].State != "" || !b.isBookkeeping(other[0]) || b.program[other[0]] != b.program[found[0]]) { // the first is what it is owed to
				found = other
			}
		}
		if len(b.alternatives(b.Y)) > 1 && len(found) > 0 && b.score(y, found[0]) < forNoun {
			found = nil
		}
		if stated := best(candidates, forState, func(a *script.Action) int { return b.stateScore(y, a) }); len(stated) > 0 && stated[0].State != "" &&
			(len(found) == 0 || b.score(y, found[0]) < forFamily && (found[0].Kind != script.Call || b.Has(text, "i-marked")) || len(b.alternatives(b.Y)) > 1) {
			found = append(found, where(candidates, func(a *script.Action) bool { return a.State == stated[0].State })...)
		}
		b.y = append(b.y, found...)
	}
	if len(b.y) == 0 && (b.Has(b.Y, "i-lost") || b.Has(b.Y, "i-carried-out")) {
		b.y = b.weightiest(where(b.script.Programs[len(b.script.Programs)-1].Actions, func(a *script.Action) bool { return a.Works() && onMainLine(a) && !b.isBookkeeping(a) }))
	}
	if len(b.y) == 0 {
		return
	}
	b.y = append(b.y, b.recoveries()...)
	if parked := where(b.works, func(a *script.Action) bool { return a.Is(script.Parks) && !slices.Contains(b.y, a) }); len(parked) > 0 {
		b.y = append(b.y, parked...)
		b.assume("A message that is set aside as a dead letter is not lost: someone deals with it.")
	}
	first := b.script.Programs[0]
	candidates := where(without(b.works, b.y), func(a *script.Action) bool {
		if p := b.program[a]; p == b.program[b.y[0]] && p.Trigger == sim.Poll && p != first && b.precedes(b.y[0], a) {
			return false // it records that the debt is paid
		}
		return b.precedes(a, b.y[0]) || (phrase.Words{a.Verb, a.State}).Shared(x.words) > 0 || b.FamiliesIn(stem(a.Verb)).Shared(x.families) > 0
	})
	replies := where(first.Actions, func(a *script.Action) bool {
		return onMainLine(a) && (a.Kind == script.Respond || a.Kind == script.Ack)
	})
	named := b.cause(x, candidates, forFamily)
	switch {
	case b.Has(b.X, "i-answered") && len(replies) > 0 && (len(named) == 0 || b.Has(b.X, "i-reply") || b.stateScore(x, named[0]) < forState):
		b.x = replies[:1]
	case first.Trigger != sim.Request && (len(named) == 0 || b.Has(b.X, "i-arrival") || !b.precedes(named[0], b.y[0]) || b.isBookkeeping(named[0]) && named[0].State == ""):
		// What is on the queue is owed its outcome from the start.
	case len(named) > 0:
		b.x = named
	default:
		if b.x = b.cause(x, where(candidates, func(a *script.Action) bool { return b.program[a] == first }), 0); len(b.x) == 0 {
			b.x = replies
		}
	}
}

// recoveries finds where a later program makes Y's call again, in fewer words: "a nightly job calls the service for each".
func (b *binder) recoveries() []*script.Action {
	y := b.y[0]
	return where(without(b.works, b.y), func(a *script.Action) bool {
		p := b.program[a]
		return a.Step > 0 && p != b.program[y] && b.precedes(y, a) && p.Trigger == sim.Poll && a.Kind == script.Call && y.Kind == script.Call && a.Words.Shared(y.Words) > 1
	})
}

func (b *binder) findOrder() {
	x, y := b.topic(b.X), b.topic(b.Y)
	candidates := where(b.all, func(a *script.Action) bool { return a.Works() || a.Kind == script.Ack || a.Kind == script.Respond })
	if b.Has(b.Y, "i-reply") {
		b.y = where(candidates, func(a *script.Action) bool {
			return !a.Works() && (onMainLine(a) || a.Kind == script.Ack || b.Has(a.About, "good-reply"))
		})
	}
	if len(b.y) == 0 {
		b.y = b.effects(y, b.works)
		if stated := best(b.works, forState, func(a *script.Action) int { return b.stateScore(y, a) }); len(stated) > 0 && (len(b.y) == 0 || b.score(y, b.y[0]) < forVerb+forNoun) {
			b.y = where(b.works, func(a *script.Action) bool { return a == stated[0] || a.State != "" && a.State == stated[0].State })
		}
	}
	if len(b.y) == 0 { // "the secret is shown"
		b.y = where(candidates, func(a *script.Action) bool { return a.Kind == script.Respond && b.score(y, a) >= forVerb+forNoun })
	}
	if len(b.y) == 0 || b.y[0].Works() && b.score(y, b.y[0]) <= forFamily+1 && b.score(x, b.y[0]) > b.score(y, b.y[0])+forNoun {
		b.y = nil
		return
	}
	others := where(without(b.works, b.y), func(a *script.Action) bool {
		onlyTells := b.Opens(stem(a.Verb), "f-notify") && b.Has(b.X, "i-decided") && (b.Opens(stem(a.Verb), "tells") || b.Has(a.About, "invitation")) // to email an approver is not to be approved
		return !b.Has(a.About, "answered-later") && !onlyTells && !b.Has(a.About, "either-verdict") && !b.Opens(stem(a.State), "not-yet")
	})
	b.x = b.effects(x, others)
	if named := b.cause(x, others, forFamily); len(named) > 0 && (len(b.x) == 0 || named[0].State == "" && b.score(x, named[0]) > b.score(x, b.x[0])) {
		b.x = named
	}
	if len(b.x) > 0 && b.score(x, b.x[0]) >= forNoun {
		// To ask for an approval is not to get it, unless the plan looks at the answer.
		first := b.x[0]
		asks := b.Has(b.X, "approval") && (b.score(x, first) < forFamily || b.Has(b.X, "f-approve") && !b.Has(b.X, "f-pay") && first.Kind == script.Call)
		asks = asks && !b.Has(stem(first.Verb), "f-copy") || b.Opens(stem(first.Verb), "starts-only") && (b.Has(b.X, "i-finished") || !slices.Contains(x.words, first.Verb))
		if !asks || first.Is(script.Checked) || first.Fail == first.Next {
			return
		}
	}
	if b.x = b.cause(x, others, forState); len(b.x) > 0 {
		return
	}
	if b.Has(b.X, "i-durable") {
		b.x = b.cause(x, where(others, func(a *script.Action) bool { return a.Kind == script.Write }), 0)
	}
	if len(b.x) == 0 { // "the warehouse has received it" is what the warehouse records
		b.x = where(others, func(a *script.Action) bool {
			subject := b.Content(a.About[:min(len(a.About), 2)])
			return a.Kind == script.Write && b.Opens(a.About, "definite") && subject.Shared(x.words) > 0 && subject.Shared(y.words) == 0
		})
	}
	// Failing words, X is the one call whose outcome the plan looks at.
	checked := where(others, func(a *script.Action) bool { return a.Kind == script.Call && a.Is(script.Checked) })
	tested := slices.ContainsFunc(b.all, func(a *script.Action) bool { return a.Kind == script.Test })
	if len(b.x) == 0 && len(checked) == 1 && !tested && !b.Has(checked[0].About, "answered-later") {
		b.x = checked
	}
}

// findResource finds what uses up the last unit: the write to the count, and whatever is handed out with it.
func (b *binder) findResource() {
	t, main := b.topic(b.Y), where(b.works, onMainLine)
	rank := func(a *script.Action) int { return b.score(t, a) }
	b.y = best(where(main, func(a *script.Action) bool { return a.Change == script.Takes }), 0, rank)
	if len(b.y) == 0 {
		b.y = best(where(main, func(a *script.Action) bool { return a.Change == script.Adds || a.Is(script.WritesBack) }), 0, rank)
	}
	b.y = b.y[:min(len(b.y), 1)]
	if len(b.y) > 0 && b.Has(b.Y, "i-negative") {
		return
	}
	threshold := min(len(b.y), 1)
	given := best(where(without(main, b.y), func(a *script.Action) bool {
		return a.Change != script.Adds && !a.Is(script.Publishes|script.Outbox) && (a.Kind == script.Write || rank(a) >= forFamily || len(b.y) == 0)
	}), threshold, func(a *script.Action) int {
		if a.Change == script.Inserts {
			return rank(a) + 1
		}
		return rank(a)
	})
	b.y = append(b.y, given[:min(len(given), 1)]...)
}

func (b *binder) findUnique() {
	t := b.topic(b.Y)
	found := best(where(b.works, onMainLine), 1, func(a *script.Action) int {
		score := b.score(t, a)
		if a.Kind == script.Write && a.Change == script.Inserts && !a.Is(script.Outbox) {
			score += 3
		}
		if a.Is(script.Unique) && a.Change == script.Sets {
			score += 3
		}
		if isAmount(a) || a.Is(script.Guessed) {
			score = min(score, 1)
		}
		if a.Kind == script.Write && !a.Is(script.Outbox) {
			score = max(score, 1)
		}
		return score
	})
	b.y = found[max(len(found)-1, 0):]
}

// findLegs puts what is taken in x and what is given in y.
func (b *binder) findLegs() {
	var unsure []*script.Action
	for _, a := range b.works {
		gives, takes := b.Has(a.About, "gives"), b.Has(a.About, "takes")
		switch {
		case a.Is(script.Publishes|script.Outbox) && !isAmount(a):
		case a.Change == script.Takes:
			b.x = append(b.x, a)
		case a.Change == script.Adds:
			b.y = append(b.y, a)
		case a.Kind == script.Write && a.State != "", b.Has(a.About, "leg-record"):
		case gives && takes && a.Change != script.Deletes && b.Has(a.About, "both-legs"):
			b.x, b.y = append(b.x, a), append(b.y, a)
		case a.Is(script.WritesBack) || gives || takes || a.Change == script.Deletes && !b.isBookkeeping(a):
			unsure = append(unsure, a)
		}
	}
	for _, a := range unsure {
		head := a.About[:min(len(a.About), 8)]
		gives, takes := b.Has(head, "gives"), b.Has(head, "takes")
		switch {
		case onMainLine(a) && !a.Is(script.WritesBack) && len(b.x) > 0 && len(where(b.y, onMainLine)) > 0:
		case a.Change == script.Inserts && len(where(slices.Concat(b.x, b.y), func(o *script.Action) bool { return o.Change != script.Inserts && o.Change != script.Deletes })) > 1:
		case len(b.x) > 0 && (gives || len(b.y) == 0) || gives && !takes && a.Change != script.Deletes:
			b.y = append(b.y, a)
		case len(b.x) == 0 || takes:
			b.x = append(b.x, a)
		}
	}
	if pairs := where(b.works, func(a *script.Action) bool { return b.Has(a.About, "both-legs") }); len(b.x)+len(b.y) == 0 && len(pairs) == 1 && pairs[0].Kind == script.Write {
		b.x, b.y = pairs, pairs
	}
	b.findCounterpart()
}

// findCounterpart serves "the count equals the number of rows", in which both sides grow, or only one is written.
func (b *binder) findCounterpart() {
	legs := slices.Concat(b.x, b.y)
	if len(legs) == 0 || len(b.x) > 0 && len(where(b.y, onMainLine)) > 0 {
		return
	}
	t := b.topic(b.Y)
	others := where(without(b.works, legs), func(a *script.Action) bool {
		return onMainLine(a) && !a.Is(script.Outbox|script.Publishes) && (a.Kind == script.Write || !b.Has(a.About, "tells") && !a.Is(script.Guessed))
	})
	other := best(others, 1, func(a *script.Action) int { return b.score(t, a) })
	main := where(legs, onMainLine)
	switch {
	case len(main) == 2:
		b.x, b.y = main[:1], without(legs, main[:1])
	case len(other) > 0 && len(b.x) > 0:
		b.y = append(b.y, other[0])
	case len(other) > 0:
		b.x = other[:1]
	default:
		b.x, b.y = nil, main
	}
}

// names words a list of actions.
func names(actions []*script.Action) string {
	var all []string
	for _, a := range actions {
		if name := name(a); !slices.Contains(all, name) {
			all = append(all, name)
		}
	}
	return strings.Join(all, " or ")
}

func name(a *script.Action) string { return script.Cite(a.Text, a.Place) }
