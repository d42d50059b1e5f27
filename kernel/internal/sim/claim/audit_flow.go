package claim

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/phrase"
	"github.com/faultline/faultline/kernel/internal/sim/script"
)

// The model takes a check to look at the right record, and a step to mean no more than its verb. This file asks the plan's words to bear that out.

// subjects returns the words of the invariant, and of what the plan reads and changes outside one action.
func (b *binder) subjects(except *script.Action) phrase.Words {
	known := b.Content(b.Whole)
	for _, o := range b.all {
		if o != except && (o.Kind == script.Read && !o.Is(script.Implied) || o.Works()) {
			known = append(known, o.Words...)
		}
	}
	return known
}

// oddControl finds a step that opens, commits, locks or acknowledges, and says more of it than the model takes in.
func (b *binder) oddControl(topic) string {
	for _, a := range b.all {
		relevant := a.Kind == script.Begin || a.Kind == script.Commit || a.Kind == script.Ack && b.judgedAtRest() || a.Kind == script.Lock && b.Kind != Eventually
		verb := slices.IndexFunc(a.About, func(t phrase.Token) bool { return t.Stem == a.Verb })
		if !relevant || verb < 0 || !onMainLine(a) {
			continue
		}
		head := a.About[verb+1:]
		if end := slices.IndexFunc(head, func(t phrase.Token) bool { return b.Opens(phrase.Text{t}, "clause-end") }); end >= 0 {
			head = head[:end]
		}
		if a.Kind == script.Lock { // what it is on is judged apart
			head = b.after(head, "lock-place")
		}
		if odd := b.strangers(head, "control-word", b.subjects(a)); len(odd) > 0 {
			return "“" + odd[0] + "” in " + name(a) + " was not understood, and may weaken it; leave it out, or say what it does in a step of its own"
		}
	}
	return ""
}

// looseCheck finds a check that may not see the write which it is taken to look for.
func (b *binder) looseCheck(topic) string {
	for _, test := range b.all {
		op := b.ops[test]
		if test.Kind != script.Test || op.Var == 0 || op.Test != sim.Absent {
			continue
		}
		if !test.Is(script.Implied|script.Quantity|script.Outcome) && !b.Has(test.About, "telling-check") && len(test.Words) > 0 && test.Words.Shared(b.Content(b.Whole)) == 0 {
			return "it is not clear what " + name(test) + " turns away; say that the work is already done, or that too little is left"
		}
		if b.Kind == Bounded && b.Has(test.About, "one-too-late") && b.precedes(test, b.y[0]) {
			return name(test) + " may let one too many through; say that it refuses when nothing is left, or when the limit would be passed"
		}
		looks := slices.Concat(test.Source.About, test.About)
		for _, w := range where(b.works, func(w *script.Action) bool { return b.values[w] == op.Var && onMainLine(w) }) {
			if in, into := b.tableIn(looks), b.tableIn(w.About); in != "" && into != "" && in != into {
				return name(test) + " looks in another table than " + name(w) + " writes; name the same one in both"
			}
			if start, end := b.Find(test.Source.About, "some-rows"); end > 0 && w.Change == script.Inserts && w.State != "" && !slices.ContainsFunc(looks[start:], func(t phrase.Token) bool { return t.Stem == w.State }) {
				return name(test.Source) + " may not count what " + name(w) + " leaves; name its status in the check"
			}
		}
	}
	for _, a := range b.works {
		if a.Is(script.Conditional) && b.Kind == AtMostOnce && b.Has(a.About, "either-case") {
			return name(a) + " goes through in several cases, and one may be a repeat; give it one condition"
		}
		givesBack := where(b.works, func(o *script.Action) bool { return o.Change == script.Adds && !onMainLine(o) })
		if a.Is(script.Floor) && a.Change == script.Takes && b.Has(b.Whole, "i-negative") && !b.Has(a.About, "floor") && b.reaches(a.Miss, givesBack) {
			return name(a) + " goes below zero before it is undone, and may stay there after a crash; make the subtraction conditional"
		}
		if a.Is(script.Floor) && b.Kind == Bounded && b.comparesAnother(a) {
			return "the condition of " + name(a) + " is not on what it changes; compare the same column"
		}
		if a.Is(script.Floor) && a.Is(script.Unique) && b.Kind == Bounded && !b.constrains(a) {
			return "no constraint was found on what " + name(a) + " changes; use the same noun in both"
		}
	}
	return ""
}

// tableIn returns the name of the table that a text speaks of, if it is written as one.
func (b *binder) tableIn(t phrase.Text) string {
	for i := range t {
		end := b.At(t, i, "in-table")
		if end == 0 || end+1 >= len(t) || !t[end+1].Joined || t[end].Source[t[end].Length] != '_' {
			continue
		}
		last := end + 1
		for last+1 < len(t) && t[last+1].Joined {
			last++
		}
		if b.At(t, last, "column-ending") == 0 {
			return t[end : last+1].String()
		}
	}
	return ""
}

// constrains reports whether a CHECK constraint names the amount that a write changes, or names none.
func (b *binder) constrains(a *script.Action) bool {
	return slices.ContainsFunc(b.script.Sentences, func(s script.Sentence) bool {
		_, end := b.Find(s.Text, "checked-column")
		return b.Affirms(s.Text, "check-constraint") && (end == 0 || b.Content(s.Text[max(end-2, 0):end]).Shared(slices.Concat(b.Content(a.About), b.subjects(nil))) > 0)
	})
}

// looseRelay finds a poller that may lose sight of work which it has not done.
func (b *binder) looseRelay(topic) string {
	if !b.judgedAtRest() {
		return ""
	}
	for _, a := range b.all {
		p := b.program[a]
		if p.Trigger != sim.Poll || p == b.script.Programs[0] && len(b.script.Programs) > 1 {
			continue
		}
		leaves := a.Kind == script.Write && (a.Change == script.Sets || a.Change == script.Deletes) && !slices.Contains(b.y, a)
		switch {
		case leaves && !onMainLine(a) && a.State != "" && !b.Opens(stem(a.State), "waiting-state") && !p.RetriesFailed && !p.Reclaims && !a.Is(script.Parks):
			return name(a) + " may hide unfinished work from a later run; say what takes it up again"
		case leaves && b.Has(a.About, "in-bulk"):
			return name(a) + " may take in rows that were not handled; say that it keeps to those that were"
		case a.Kind == script.Read && a.State != "" && !b.writesState(a):
			return name(a) + " looks for a status that no step leaves; use the same status in both"
		}
	}
	return ""
}

func (b *binder) writesState(read *script.Action) bool {
	stated := where(b.works, func(w *script.Action) bool { return w.State != "" && b.program[w] != b.program[read] })
	return len(stated) == 0 || b.Has(read.About, "negator") ||
		slices.ContainsFunc(b.works, func(w *script.Action) bool {
			return b.program[w] != b.program[read] && slices.Contains(b.Content(w.About), read.State)
		})
}

// oddQueue finds a queue of a sort that may not keep its messages.
func (b *binder) oddQueue(topic) string {
	for _, s := range b.script.Sentences {
		for i := 2; i < len(s.Text) && b.judgedAtRest(); i++ {
			if b.At(s.Text, i, "queue-noun") == 0 || b.At(s.Text, i-1, "filler") > 0 {
				continue
			}
			if b.At(s.Text, i-1, "frail") > 0 {
				return s.String() + " speaks of a queue that may lose messages; say that it is durable"
			}
		}
	}
	return ""
}

// alteredValue finds a step that changes a value between its being drawn and its being stored.
func (b *binder) alteredValue(topic) string {
	y := b.y[0]
	if b.Kind != Unique || y.Guarded() || !b.drawsFreshValue(y) {
		return ""
	}
	for _, s := range b.script.Sentences {
		if b.Affirms(s.Text, "narrows-value") {
			return s.String() + " may make two values the same; store the value whole, or put a unique constraint on it"
		}
	}
	return ""
}

// unreadQualifier finds a rider on the invariant that the plan has no word of.
func (b *binder) unreadQualifier(topic) string {
	rider := b.after(b.Whole, "i-rider")
	if b.Kind == Unique && len(b.Content(rider)) > 0 && !b.Has(b.Whole, "i-caseless") && !b.mentions("cleans-value") {
		return "the plan does not say how it provides for “" + rider.String() + "”; say how the value is normalised before it is stored"
	}
	return ""
}

// untiedCondition finds a condition that the model takes to be always met, where the other case may break the invariant.
func (b *binder) untiedCondition(topic) string {
	for _, test := range b.all {
		if test.Kind != script.Test || b.ops[test].Test != sim.Always || test.Is(script.Implied) || b.Has(test.About, "validation") || b.Has(test.About, "timing-only") {
			continue
		}
		started := slices.ContainsFunc(b.works, func(a *script.Action) bool {
			return b.precedes(a, test) && (slices.Contains(b.x, a) || slices.Contains(b.y, a))
		})
		governs := func(a *script.Action) bool { return a.Step == test.Step && onMainLine(a) && b.precedes(test, a) }
		pending := slices.ContainsFunc(b.y, func(a *script.Action) bool { return b.precedes(test, a) })
		pending = pending && b.program[b.y[len(b.y)-1]] == b.program[test] || pending && b.program[test].Trigger == sim.Request && b.inTransaction(b.program[test], test)
		var matters bool
		switch b.Kind {
		case OnlyAfter:
			matters = slices.ContainsFunc(b.x, governs) || b.reaches(test.Miss, b.y) || len(b.x) > 0 && b.precedes(test, b.x[0]) && b.says(test.Step, "skips")
		case Eventually, Together, Conserved:
			matters = pending && (started || b.program[test].Trigger != sim.Request) && !b.Has(test.About, "was-there") && test.Words.Shared(b.Content(b.X)) < 2 && !b.undoesAll(test)
			matters = matters || test.Miss.Kind == script.Ack && test.Miss.Is(script.Recovers) && !b.Affirms(test.About, "was-there") && !b.Has(test.About, "success")
		default:
			matters = b.reaches(test.Miss, b.y) || slices.ContainsFunc(b.all, func(a *script.Action) bool {
				return governs(a) && (a.Kind == script.Lock || a.Guarded() && !slices.Contains(b.y, a))
			})
		}
		if matters {
			return "what happens when the condition " + name(test) + " goes the other way was not followed; check each case as a plan of its own"
		}
	}
	return ""
}

// reaches reports whether a handler's body has one of some actions.
func (b *binder) reaches(from *script.Action, targets []*script.Action) bool {
	for a := from; a != nil && a.Is(script.Recovers); a = a.Next {
		if slices.Contains(targets, a) {
			return true
		}
	}
	return false
}

// undoesAll reports whether the other way of a test takes back what was done, or leaves the work to be done again.
func (b *binder) undoesAll(test *script.Action) bool {
	p := b.program[test]
	return test.Miss == script.Failed && p.Trigger != sim.Request || b.inTransaction(p, test) && (test.Miss.Kind == script.Rollback || test.Miss == script.Failed || b.says(test.Step, "v-rollback"))
}

func (b *binder) says(step int, concept string) bool {
	return slices.ContainsFunc(b.script.Sentences, func(s script.Sentence) bool { return s.Step == step && b.Has(s.Text, concept) })
}

// comparesAnother reports whether an UPDATE's WHERE clause leaves out the column that it sets.
func (b *binder) comparesAnother(a *script.Action) bool {
	_, column := b.Find(a.About, "set-column")
	_, clause := b.Find(a.About, "where-clause-start")
	return column > 0 && clause > column && !slices.ContainsFunc(a.About[clause:], func(t phrase.Token) bool { return t.Stem == a.About[column-1].Stem || t.Word == "it" })
}

// fallsThrough finds a handler that does not say that it ends the run, where the steps after it matter.
func (b *binder) fallsThrough(topic) string {
	for _, a := range b.works {
		ends := onMainLine(a) || a.State != "" || b.says(a.Step, "ends-run") || slices.Contains(b.y, a) || b.Has(a.About, "undoes")
		if ends || b.judgedAtRest() {
			continue
		}
		y := b.y[0]
		if y.Step > a.Step && b.program[y] == b.program[a] && onMainLine(y) && !b.says(y.Step, "resumes-apart") {
			return "it is not clear whether the run goes on to " + name(y) + " after " + name(a) + "; say that it stops there"
		}
	}
	return ""
}

// onlyStarted finds an outcome that the plan sets going and does not see through.
func (b *binder) onlyStarted(t topic) string {
	y := b.y[0]
	underWay := len(b.y) == 1 && slices.ContainsFunc(y.About, func(w phrase.Token) bool {
		return w.Stem == y.State && strings.HasSuffix(w.Word, "ing") && !slices.ContainsFunc(b.Whole, func(o phrase.Token) bool { return o.Word == w.Word })
	})
	if b.Kind == Eventually && underWay && y.Kind == script.Write {
		return name(y) + " only says that the work is under way; use the invariant's verb in the step that does it"
	}
	if b.Kind == Eventually && b.Has(y.About, "sets-going") && !slices.Contains(t.words, y.Verb) && !y.Is(script.Checked) {
		return name(y) + " may return before the work is done; say that the plan waits for it"
	}
	return ""
}
