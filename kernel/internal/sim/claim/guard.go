package claim

import (
	"slices"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/phrase"
	"github.com/faultline/faultline/kernel/internal/sim/script"
)

func isAmount(a *script.Action) bool {
	return a.Change == script.Adds || a.Change == script.Takes || a.Is(script.WritesBack)
}

// countsOnce reports whether doing a write again changes nothing more.
func countsOnce(a *script.Action) bool {
	return a.Kind == script.Write && (a.Change == script.Sets && a.State != "" || a.Change == script.Deletes) && !isAmount(a)
}

// value returns the variable that holds what an action has stored, as a read would find it.
func (b *binder) value(a *script.Action) sim.VarID {
	if b.values[a] != 0 {
		return b.values[a]
	}
	v := sim.Var{Name: "“" + a.Text + "”", Scope: sim.PerJob}
	if b.contended(a) {
		v.Scope = sim.Shared
	}
	switch {
	case !isAmount(a):
	case b.Kind == Conserved:
		v.Base, v.Unit = startingAmount, 1
	default:
		v.Unit = 1
	}
	if v.Unit != 0 && (a.Change == script.Takes || b.Kind == Conserved && a.Change != script.Adds && slices.Contains(b.x, a)) {
		v.Base, v.Unit = max(v.Base, 1), -1
	}
	id := b.newVar(v)
	b.weaken(id, a)
	for _, w := range b.works {
		if w == a || b.values[w] == 0 && b.sameRecord(w, a) {
			change := sim.Change{Var: id, Row: w.Change != script.Inserts && w.Kind == script.Write || w.Guarded()}
			if w.Is(script.WritesBack) {
				change.How = sim.WriteBack
			} else if b.Kind == Conserved && countsOnce(w) {
				change.How = sim.Mark
			}
			b.values[w], b.ops[w].Changes = id, append(b.ops[w].Changes, change)
		}
	}
	return id
}

// weaken gives a variable the frailties of an action that writes or reads it.
func (b *binder) weaken(id sim.VarID, a *script.Action) {
	v := &b.Model.Vars[id]
	if a.Is(script.Volatile) {
		if v.Volatile = b.Model.Jobs == 1; !b.program[a].OneProcess && len(b.script.Programs) == 1 {
			v.Scope = sim.PerProcess
		}
	}
	if a.Is(script.Unstable) && b.Kind != Unique {
		v.Scope = sim.PerRun
	}
	if a.Is(script.Expiring) {
		v.Expiry = "time passes, and what “" + a.Text + "” stored expires"
	}
}

// sameRecord reports whether two writes, in different places, store the same fact.
func (b *binder) sameRecord(w, a *script.Action) bool {
	if b.givesUp(w) && b.program[w] == b.program[a] && onMainLine(a) && countsOnce(a) {
		return true
	}
	if w.Kind != a.Kind || w.Change != a.Change || b.Kind == Conserved && isAmount(a) {
		return false
	}
	if w.Table != "" {
		return w.Table == a.Table && w.State == a.State
	}
	if !onMainLine(w) && b.Has(w.About, "undoes") && onMainLine(a) && !b.Has(a.About, "undoes") {
		return false
	}
	elsewhere := b.program[w] != b.program[a] || !onMainLine(w) || !onMainLine(a)
	return elsewhere && w.State == a.State && (w.State != "" || w.Verb == a.Verb && min(len(w.Words), len(a.Words)) > 1 && w.Words[1] == a.Words[1])
}

// givesUp reports whether a poller, on a failure, takes its item out of the next run's sight.
func (b *binder) givesUp(w *script.Action) bool {
	p := b.program[w]
	ends := w.Change == script.Deletes || b.Opens(stem(w.State), "terminal")
	return b.Kind == Eventually && p.Trigger == sim.Poll && w.Step > 0 && w.Kind == script.Write && !onMainLine(w) && ends && !p.Reclaims && !p.RetriesFailed
}

// contended reports whether two different requests meet at what an action writes.
func (b *binder) contended(a *script.Action) bool {
	switch b.Kind {
	case Conserved:
		// Two senders pay one receiver, or else two lost updates would cancel out.
		exposed := func(w *script.Action) bool {
			return w != a && w.Is(script.WritesBack) && !w.Is(script.Versioned) && (w.Source == nil || !w.Source.Is(script.Locking))
		}
		return a.Is(script.WritesBack) && (!slices.Contains(b.x, a) || !slices.ContainsFunc(b.y, exposed))
	case Bounded, Unique:
		return slices.Contains(b.y, a) || !b.Has(a.About, "request-id")
	}
	return true
}

// guard gives a write the condition under which the store accepts it.
func (b *binder) guard(a *script.Action) {
	op := b.ops[a]
	if a.Key != script.NoKey {
		key := sim.Var{Scope: sim.PerJob}
		if a.Key == script.RunKey {
			key.Scope = sim.PerRun
		}
		if a.Is(script.Expiring) {
			key.Expiry = "time passes, and the other side forgets the key"
		}
		op.Key = b.sharedKey(a, key)
		b.assume("The other side honours the key of " + name(a) + " for as long as it may be repeated.")
	}
	if a.Is(script.WritesBack|script.Versioned) && a.Source != nil {
		b.reads(a.Source, b.value(a))
	}
	switch {
	case a.Is(script.MayMiss) && b.judgedAtRest():
		op.Test = sim.Perhaps
	case a.Is(script.MayMiss):
	case a.Is(script.Versioned) && a.Source != nil:
		op.Var, op.Test = b.value(a), sim.Unchanged
	case a.Is(script.Floor) && !a.Is(script.Conditional) && !b.limits(a.About):
		if b.Kind == Conserved && a.Change == script.Takes {
			op.Test = sim.Perhaps
		}
	case a.Is(script.Conditional) && b.isReclaimed(a):
	case a.Is(script.Floor | script.Conditional):
		op.Var, op.Test = b.value(a), sim.Absent
	case a.Is(script.Unique) && b.covers(a):
		op.Var, op.Test = b.value(a), sim.Absent
	case a.Is(script.Fenced):
		op.Var, op.Test = b.mutex(a, "lock"), sim.Holding
	case b.Kind == Unique && slices.Contains(b.y, a) && b.drawsFreshValue(a):
		op.Var, op.Test = b.value(a), sim.Absent
		op.Changes[slices.IndexFunc(op.Changes, func(c sim.Change) bool { return c.Var == op.Var })].Row = true
		b.assume("The value comes from a sequence, an atomic counter or a large random number, so no two requests hold the same one.")
	}
	if b.Kind == Unique && slices.Contains(b.y, a) && op.Test == sim.Always {
		b.drawNumber(a)
	}
}

// drawNumber serves a value that is one more than the last: two requests share it only if both read the same.
func (b *binder) drawNumber(a *script.Action) {
	actions := b.program[a].Actions
	reads := where(actions, func(r *script.Action) bool {
		return r.Kind == script.Read && b.precedes(r, a) && b.Has(r.About, "numbering") && !b.Has(b.Whole, "i-overlap") &&
			!slices.ContainsFunc(actions, func(test *script.Action) bool { return test.Kind == script.Test && test.Source == r })
	})
	if len(reads) == 0 {
		return
	}
	counter := a
	if counters := where(actions, func(w *script.Action) bool { return w.Kind == script.Write && isAmount(w) }); len(counters) > 0 {
		counter = counters[0]
	}
	b.reads(reads[0], b.value(counter))
	i := slices.IndexFunc(b.ops[a].Changes, func(c sim.Change) bool { return c.Var == b.counts[a] })
	b.ops[a].Changes[i].How, b.ops[a].Changes[i].From = sim.Draw, b.value(counter)
}

// isReclaimed reports whether a claim lapses, so that it keeps out no later run.
func (b *binder) isReclaimed(a *script.Action) bool {
	p := b.program[a]
	return p.Reclaims && a.Change == script.Sets && (b.Kind == Eventually || b.Kind == AtMostOnce) && slices.ContainsFunc(p.Actions, func(w *script.Action) bool {
		return w.Kind == script.Write && onMainLine(w) && b.precedes(a, w) && b.isBookkeeping(w)
	})
}

// sharedKey lets the same call in two programs, such as a request and its sweeper, use one key.
func (b *binder) sharedKey(a *script.Action, key sim.Var) sim.VarID {
	for _, w := range b.works {
		if id := b.ops[w].Key; id != 0 && w.Key == a.Key && (b.sameRecord(w, a) || slices.Contains(b.y, w) && slices.Contains(b.y, a)) {
			return id
		}
	}
	return b.newVar(key)
}

// limits reports whether a test of an amount is taken to pass for only one more. Elsewhere there is plenty.
func (b *binder) limits(about phrase.Text) bool {
	return b.Kind == Bounded || b.Kind == Unique || b.Kind == AtMostOnce && !b.Has(about, "funds")
}

// covers reports whether a unique constraint is on the value that the invariant is about.
func (b *binder) covers(a *script.Action) bool {
	if b.Model.Jobs == 1 || b.Kind == Conserved || a.Constraint == nil && a.Table != "" && b.Kind == Unique {
		return true
	}
	if b.Has(b.Whole, "i-overlap") && !b.Has(a.Constraint, "exclusion") {
		return false
	}
	if b.Has(a.Constraint, "own-copy") && !b.partedByValue(a.Constraint) && !b.Has(b.Whole, "own-copy") {
		return false
	}
	if b.Has(b.Whole, "i-caseless") && !b.foldsCase(a) {
		return false
	}
	_, from := b.Find(a.Constraint, "unique-on")
	if _, end := b.Find(b.Whole, "i-same"); from == 0 && end > 0 && b.Kind == Unique && b.Has(a.Constraint, "primary-key") &&
		b.Content(b.Whole[end:]).Shared(b.Content(slices.Concat(a.Constraint, a.About))) == 0 {
		return false // every table has one
	}
	if from == 0 {
		return b.Kind == Unique && !b.Has(a.Constraint, "surrogate-key") || b.Has(a.Constraint, "unit-key")
	}
	columns := a.Constraint[from:]
	if end := slices.IndexFunc(columns, func(t phrase.Token) bool {
		return t.Word == "," && t.Depth == 0 || t.Word == ")" || t.Word == "so" || t.Word == "where" || t.Word == "to"
	}); end >= 0 {
		columns = columns[:end]
	}
	// A key that takes in the rivals themselves, or anything else that is each request's own, keeps nobody out.
	about, subject := b.Content(b.Whole), b.Whole
	if start, end := b.Find(b.Whole, "i-rival"); end > 0 {
		subject = slices.Concat(b.Whole[:start], b.Whole[end:])
		if rival := b.Whole[end-1].Stem; from+1 < len(a.Constraint) && a.Constraint[from].Stem == rival && a.Constraint[from+1].Word == "," {
			return false
		}
	}
	for i := range columns {
		column := columns[i : i+1]
		named := b.Content(column).Shared(b.Content(subject)) > 0 || b.Has(column, "f-person") && b.Has(subject, "f-person")
		if b.Has(column, "requester") && !named && b.At(columns, i, "table-name") == 0 && (i == 0 || columns[i-1].Word != "of") {
			return false
		}
	}
	return b.Content(columns).Shared(about) > 0 && b.Kind == Unique || b.Has(columns, "unit-key")
}

// partedByValue reports whether rows are shared out by the value that must be unique, so that rivals meet in one place.
func (b *binder) partedByValue(constraint phrase.Text) bool {
	_, end := b.Find(constraint, "partitioned")
	_, value := b.Find(b.Whole, "i-same")
	return end > 0 && b.Content(b.after(constraint, "partitioned")).Shared(b.Content(b.Whole[value:])) > 0
}

// foldsCase reports whether the constraint ignores case, or what is stored has lost it. A lookup that ignores it is not enough.
func (b *binder) foldsCase(a *script.Action) bool {
	return b.Affirms(a.Constraint, "caseless") || slices.ContainsFunc(b.all, func(o *script.Action) bool {
		return (o.Kind == script.Pass || o.Works()) && b.Affirms(o.About, "caseless")
	})
}

func (b *binder) drawsFreshValue(a *script.Action) bool {
	before := b.program[a].Actions[:slices.Index(b.program[a].Actions, a)+1]
	return slices.ContainsFunc(before, func(o *script.Action) bool {
		counter := o.Kind == script.Write && o.Change == script.Adds && !o.Is(script.WritesBack) &&
			(b.Has(o.About, "returns-value") || b.says(o.Step, "uses-new-value") && b.says(o.Step, "lock-word"))
		return (counter || o.Is(script.Generated)) && !o.Is(script.Volatile) && b.Has(b.Whole, "i-id") &&
			(o != a || !b.Has(a.About, "surrogate-key") || b.Has(b.Whole, "i-row-id"))
	})
}

func (b *binder) reads(read *script.Action, id sim.VarID) {
	op := b.ops[read]
	if !slices.Contains(op.Reads, id) {
		op.Reads = append(op.Reads, id)
	}
	op.Stale = read.Is(script.Stale)
	if read.Is(script.Volatile | script.Unstable) {
		b.weaken(id, read)
	}
}

// test ties a condition to the write whose traces it looks for.
func (b *binder) test(a *script.Action) {
	op := b.ops[a]
	op.Var, op.Test = b.observed(a)
	if op.Var != 0 {
		b.reads(a.Source, op.Var)
		if combined := b.Has(b.Whole, "i-combined") && b.Has(a.Source.About, "both-legs"); combined || b.Has(a.Source.About, "counts-rows") {
			b.spreadOverRows(op.Var, combined)
		}
		b.assume("The condition “" + a.Text + "” turns work away in just the cases that it should.")
	}
}

// spreadOverRows notes that a count is of many rows, of which each request changes its own and locks no other.
func (b *binder) spreadOverRows(id sim.VarID, amounts bool) {
	for _, w := range b.works {
		for i, c := range b.ops[w].Changes {
			if c.Var == id && !w.Guarded() && (amounts || !isAmount(w)) {
				b.ops[w].Changes[i].Row = false
			}
		}
	}
}

func (b *binder) observed(test *script.Action) (sim.VarID, sim.Test) {
	p := b.program[test]
	words := slices.Concat(test.Words, test.Source.Words)
	if b.Kind == OnlyAfter && b.awaits(test, words) {
		if len(b.x) == 0 {
			return b.awaited, sim.Present
		}
		return b.witness(words), sim.Present
	}
	if w := test.Observes; w != nil {
		if isAmount(w) && !b.limits(w.About) {
			return 0, sim.Always
		}
		return b.value(w), sim.Absent
	}
	if test.Is(script.Outcome) {
		calls := where(b.works, func(a *script.Action) bool { return a.Kind == script.Call && onMainLine(a) && b.precedes(a, test) })
		if found := best(calls, 0, func(a *script.Action) int { return a.Words.Shared(words) }); len(found) > 0 {
			return b.value(found[0]), sim.Present
		}
	}
	if test.Is(script.Quantity) && !b.limits(slices.Concat(test.About, test.Source.About)) {
		return 0, sim.Always
	}
	later := where(p.Actions, func(a *script.Action) bool {
		return a.Works() && onMainLine(a) && b.precedes(test, a)
	})
	threshold := 0
	if test.Source.Is(script.Implied) && !b.Has(test.About, "barred") && !b.Has(test.About, "clear") && !b.Has(test.About, "database") && !test.Is(script.Quantity) {
		threshold = 3
	}
	found := best(later, threshold, func(a *script.Action) int { return b.trace(test, words, a) })
	switch {
	case b.Kind == Conserved && p.Trigger == sim.Request && (len(found) == 0 || isAmount(found[0])):
		return 0, sim.Perhaps
	case len(found) == 0:
		return 0, sim.Always
	case p.Reclaims && p.Trigger == sim.Poll:
		return b.value(found[len(found)-1]), sim.Absent
	}
	return b.value(found[0]), sim.Absent
}

// trace scores a write as the one that a test looks for.
func (b *binder) trace(test *script.Action, words phrase.Words, a *script.Action) int {
	score := 2 * a.Words.Shared(words)
	p := b.program[a]
	status := a.Kind == script.Write && !isAmount(a) && (a.Change == script.Sets || a.Change == script.Deletes)
	switch {
	case a.Kind == script.Call && !b.Has(test.Source.About, "elsewhere"):
		return 0
	case test.Is(script.Quantity) && isAmount(a) && !b.Has(test.Source.About, "counts-rows"):
		return score + 6
	case status && p.Trigger == sim.Poll && (p.Reclaims || test.Is(script.Implied) || b.Has(test.About, "filter")):
		return 20 // any change of status takes the row out of the next run's sight
	case isAmount(a) && b.Kind != Bounded:
		return max(score-3, 1)
	}
	return score + 1
}

func (b *binder) precedes(first, second *script.Action) bool {
	return slices.Index(b.all, first) < slices.Index(b.all, second)
}

// awaits reports whether a test asks if the invariant's X has happened.
func (b *binder) awaits(test *script.Action, words phrase.Words) bool {
	x, y := b.topic(b.X), b.topic(b.Y)
	own := slices.DeleteFunc(slices.Clone(x.words), func(w string) bool { return slices.Contains(y.words, w) || w == "success" })
	if slices.ContainsFunc(b.x, func(a *script.Action) bool { return b.program[a] == b.program[test] && b.precedes(test, a) }) || b.Has(test.About, "undecided") || test.Is(script.Lenient) {
		return false
	}
	if b.Affirms(test.About, "refusal") && !b.Has(test.About, "or") && slices.ContainsFunc(b.all, func(a *script.Action) bool { return b.Has(a.About, "bounded-wait") }) {
		return false // no refusal in time is not an approval
	}
	told := b.Affirms(test.About, "success") && b.Has(test.About, "webhook") && b.Has(b.X, "approval")
	told = told || test.Is(script.Outcome) && len(b.x) == 0 && !test.Source.Is(script.Implied) && b.Has(test.Source.About, "awaiting")
	return told || own.Shared(words) > 0 || slices.Concat(test.Families, test.Source.Families).Shared(x.families) > 0
}

// witness is what a test for X really reads: the status that stands for X, if the plan keeps one.
func (b *binder) witness(words phrase.Words) sim.VarID {
	for _, a := range without(b.works, b.y) {
		if a.State != "" && slices.Contains(words, a.State) && onMainLine(a) {
			return b.value(a)
		}
	}
	return b.count(b.x[0])
}

// undo lets a handler take back the claim that the main line made.
func (b *binder) undo(a *script.Action) {
	if a.Kind != script.Write || !b.Has(a.About, "undoes") || b.Kind == Conserved || onMainLine(a) && a.Change != script.Deletes {
		return
	}
	claims := where(b.program[a].Actions, func(w *script.Action) bool {
		return b.values[w] != 0 && w != a && onMainLine(w) && w.Kind == script.Write && !isAmount(w) && b.precedes(w, a) && b.values[a] == 0
	})
	if found := best(claims, 1, func(w *script.Action) int {
		if w.Guarded() && b.Has(a.About, "the-claim") {
			return len(a.Words)
		}
		return w.Words.Shared(a.Words)
	}); len(found) > 0 && !onMainLine(a) {
		b.ops[a].Changes = append(b.ops[a].Changes, sim.Change{Var: b.values[found[0]], How: sim.Reset})
	}
}
