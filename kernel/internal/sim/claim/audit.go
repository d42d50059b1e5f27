package claim

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/phrase"
	"github.com/faultline/faultline/kernel/internal/sim/script"
)

// The model takes a key, a lock or a constraint to be on the right thing. This file asks the plan's words to bear that out.

// strangers returns the words of a text that are in none of the known sets, and are not of a concept.
func (b *binder) strangers(t phrase.Text, concept string, known ...phrase.Words) []string {
	var found []string
	all := slices.Concat(known...)
	for i := 0; i < len(t); i++ {
		if end := b.At(t, i, concept); end > i {
			i = end - 1
		} else if word := b.Content(t[i : i+1]); len(word) > 0 && !t[i].Joined && word.Shared(all) == 0 {
			found = append(found, t[i].Word)
		}
	}
	return found
}

// after returns what follows a concept, up to the end of its phrase.
func (b *binder) after(t phrase.Text, concept string) phrase.Text {
	_, from := b.Find(t, concept)
	if from == 0 {
		return nil
	}
	for i := from; i < len(t); i++ {
		inList := t[i].Word == "," && t[i].Depth > 0
		if !inList && !t[i].Joined && b.At(t, i, "phrase-end") > 0 && i > from {
			return t[from:i]
		}
	}
	return t[from:]
}

// before returns the noun phrase that ends where a concept starts.
func (b *binder) before(t phrase.Text, concept string) phrase.Text {
	to, end := b.Find(t, concept)
	for i := to - 1; end > 0 && i >= 0; i-- {
		if b.At(t, i, "phrase-start") > 0 {
			return t[i+1 : to]
		}
	}
	return nil
}

// looseKey finds a key or a recorded id with a part that may differ between two repeats of the same work.
func (b *binder) looseKey(topic) string {
	if b.Kind != AtMostOnce && b.Kind != Conserved {
		return ""
	}
	for _, s := range b.script.Sentences {
		material := slices.Concat(b.after(s.Text, "made-from"), b.before(s.Text, "as-key"))
		if b.Has(s.Text, "as-key") || b.Has(s.Text, "key-word") {
			if odd := b.strangers(material, "stable-part", b.Content(b.Whole)); len(odd) > 0 {
				return s.String() + " makes a key of “" + odd[0] + "”, which may differ between repeats; make it of the id of the work alone"
			}
		}
	}
	for _, a := range b.works {
		if a.Key != script.NoKey && b.Has(a.About, "request-id-key") && !b.mentions("kept-key") && !b.mentions("caller-id") {
			return "the key of " + name(a) + " may be new in each request; say who makes it, and that a repeat carries the same"
		}
		if made := b.keyMaker(a); made != nil {
			return "the key of " + name(a) + " may be new each time that " + name(made) + " runs; make it of the id of the work"
		}
		if b.Kind == AtMostOnce && a.Is(script.Unique) && b.Has(a.About, "transport-id") && b.mentions("sent-anew") {
			return name(a) + " tells deliveries apart, and the same work may be sent as a new one; record the id of the work"
		}
	}
	return ""
}

// keyMaker finds the insert whose row gives a call its key, where each repeat inserts a row of its own.
func (b *binder) keyMaker(call *script.Action) *script.Action {
	material := b.Content(b.before(call.About, "as-key"))
	if call.Key != script.StableKey || call.Is(script.KeptKey) && b.mentions("unless") || b.Kind != AtMostOnce || len(material) > 0 && slices.Contains(b.Content(b.Whole), material[0]) {
		return nil
	}
	for _, w := range b.works {
		if w.Guarded() {
			break // a repeat does not get past it
		}
		unguarded := b.program[w].Repeats == script.Stated && !w.Is(script.Outbox)
		named := len(material) > 0 && slices.Contains(w.Words, material[0]) || b.says(w.Step, "its-id-as-key")
		if w.Change == script.Inserts && w.Kind == script.Write && unguarded && b.precedes(w, call) && named {
			return w
		}
	}
	return nil
}

func (b *binder) mentions(concept string) bool {
	return slices.ContainsFunc(b.script.Sentences, func(s script.Sentence) bool { return b.Affirms(s.Text, concept) })
}

// looseLock finds a lock that may not keep rivals apart: one that they can both hold, or one on something that they do not share.
func (b *binder) looseLock(topic) string {
	if b.Kind == Eventually || b.Kind == OnlyAfter {
		return ""
	}
	for _, s := range b.script.Sentences {
		by := b.after(s.Text, "routed-by")
		if b.Model.Jobs == 2 && b.script.Programs[len(b.script.Programs)-1].Serial && len(b.Content(by)) > 0 && b.Content(by).Shared(b.subjects(nil)) == 0 {
			return s.String() + " may send rivals different ways; share the work out by what they contend for"
		}
	}
	for _, a := range b.all {
		if a.Kind != script.Lock && !a.Is(script.Locking) {
			continue
		}
		if b.Affirms(a.About, "shared-lock") {
			return name(a) + " may be held by two at once; say that it is exclusive"
		}
		if y, on := b.y[0], b.Content(b.after(a.About, "lock-on")); b.Kind == Bounded && y.Change == script.Inserts && len(on) == 1 && len(y.Words) > 1 && on[0] == y.Words[1] {
			return name(a) + " may be on what is counted, which rivals do not share; lock what holds the limit"
		}
		locks := where(b.all, func(o *script.Action) bool { return o.Kind == script.Lock || o.Is(script.Locking) })
		if b.Kind == Conserved && len(locks) == 1 && b.Has(a.About, "one-side") && !b.Has(a.About[1:], "both-sides") && slices.ContainsFunc(b.x, writesBack) && slices.ContainsFunc(b.y, writesBack) {
			return name(a) + " may lock only one side of the sum; lock both"
		}
		if b.Has(a.About, "h-host-lock") && b.mentions("many-hosts") {
			return name(a) + " may be each machine's own; take the lock in a store that they share"
		}
		if b.Model.Jobs == 2 && b.y[0].Change == script.Inserts && b.mentions("snapshot") {
			return "what is read after " + name(a) + " may come from a snapshot that is older than the lock; use read committed or serializable"
		}
		if on := b.after(a.About, "lock-on"); a.Kind == script.Lock && len(b.strangers(on, "lock-part")) > 0 && b.Content(on).Shared(b.subjects(a)) == 0 && !b.Has(a.About, "row-lock") && !b.isOfOneOwner(a) {
			return "it is not clear that every rival takes the same lock in " + name(a) + "; name it after what they contend for"
		}
	}
	return ""
}

// looseConstraint finds a unique constraint that is wider than the invariant, or that covers only some rows.
func (b *binder) looseConstraint(topic) string {
	about := b.Content(b.Whole)
	for _, a := range b.works {
		if b.Kind != Unique || !a.Is(script.Unique) || b.ops[a].Test != sim.Absent || a.Constraint == nil {
			continue
		}
		columns := b.after(a.Constraint, "unique-on")
		parts := columns.Cut(",", "and", "(")
		for _, column := range parts {
			person := b.Has(column, "f-person") && b.Has(b.Whole, "f-person")
			short := slices.ContainsFunc(about, func(w string) bool { return len(column[0].Word) > 2 && strings.HasPrefix(w, column[0].Word) }) // "org"
			if len(parts) > 1 && !person && !short && b.Content(column).Shared(about) == 0 && len(b.strangers(column, "column-part")) > 0 {
				return "the constraint on " + name(a) + " takes in “" + column.String() + "”, so rows that differ in it both get through; leave that column out, or name it in the invariant"
			}
		}
		if rows := b.after(a.Constraint, "partial-index"); len(rows) > 0 && b.Content(rows).Shared(about) == 0 && !b.Has(b.Whole, "i-live") && !b.Has(rows, "live-rows") {
			return "the constraint on " + name(a) + " covers only some rows; say in the invariant which rows it is about"
		}
	}
	return ""
}

// looseStore finds a transaction that may not take in all that is written in it.
func (b *binder) looseStore(topic) string {
	if b.Kind == OnlyAfter {
		return ""
	}
	var stores []string
	for _, s := range b.script.Sentences {
		for i := range s.Text {
			if name := s.Text[i].Stem[:min(len(s.Text[i].Stem), 5)]; b.At(s.Text, i, "store-product") > 0 && !slices.Contains(stores, name) {
				stores = append(stores, name)
			}
		}
	}
	for _, a := range b.works {
		if a.Kind != script.Write || !b.inTransaction(b.program[a], a) || len(b.ops[a].Changes) == 0 || a.Is(script.Outside) {
			continue
		}
		if len(stores) > 1 && len(b.script.Programs) == 1 && !b.Has(a.About, "store-product") || b.Has(a.About, "other-route") {
			return name(a) + " may be outside the transaction; say that all its writes are to one database, on one connection"
		}
	}
	return ""
}

// unequalLegs finds a side of a sum that moves more or less than the other.
func (b *binder) unequalLegs(topic) string {
	x, y := where(b.x, onMainLine), where(b.y, onMainLine)
	if b.Kind != Conserved || len(x) != 1 || len(y) != 1 || b.Has(y[0].About, "split-sum") || len(where(b.works, isAmount)) > 2 || len(b.y) > 1 || x[0].Text == y[0].Text {
		return ""
	}
	qualified := func(a, other *script.Action) bool {
		sum := b.Content(b.after(a.About, "moves-sum"))
		return len(sum) > 1 && len(b.strangers(b.after(a.About, "moves-sum"), "plain-sum", b.subjects(a))) > 0 && len(b.after(other.About, "moves-sum")) > 0
	}
	if b.Has(x[0].About, "adjusted-amount") != b.Has(y[0].About, "adjusted-amount") || qualified(x[0], y[0]) || qualified(y[0], x[0]) {
		return name(x[0]) + " and " + name(y[0]) + " may not move the same amount; name it alike in both"
	}
	return ""
}

// strayAction finds a step that the model passes over, though it may undo a guard or do the guarded work by another way.
func (b *binder) strayAction(t topic) string {
	for _, p := range b.script.Programs[1:] {
		idle := !slices.ContainsFunc(p.Actions, func(a *script.Action) bool {
			return a.Is(script.Publishes) || a.Kind == script.Call && a.Verb == b.y[0].Verb || slices.Contains(b.x, a) || slices.Contains(b.y, a) || b.values[a] != 0 && slices.ContainsFunc(b.works, func(w *script.Action) bool { return b.program[w] != p && b.values[w] == b.values[a] })
		})
		for _, a := range p.Actions {
			changes := a.Change == script.Deletes || a.Change == script.Sets || a.Kind == script.Respond && a.State != ""
			if idle && changes && (a.Change == script.Deletes || !b.Opens(stem(a.State), "end-state")) && b.touchesRecord(a) && !b.Has(a.About, "finished-rows") {
				return name(a) + " may undo what protects the invariant, and was not followed; say which rows it leaves alone"
			}
		}
	}
	y := b.y[0]
	for _, a := range without(b.works, slices.Concat(b.x, b.y)) {
		if b.Kind == AtMostOnce && y.Key != script.NoKey && !onMainLine(a) && b.Has(a.About, "the-key") && !b.Has(a.About, "key-in-use") {
			return name(a) + " may change the key of " + name(y) + "; say that every attempt carries the same one"
		}
		again := !onMainLine(a) && a.Verb == y.Verb && a.Change == script.Inserts && y.Guarded() && b.reaches(y.Miss, []*script.Action{a})
		if again && !b.judgedAtRest() {
			return name(a) + " may get round the refusal of " + name(y) + "; say what it stores, and under which constraint"
		}
		if b.Kind == AtMostOnce && onMainLine(a) && a.Change == script.Deletes && b.values[a] == 0 && b.erasesGuard(a) {
			return name(a) + " may erase the record that turns a repeat away; say how long that record is kept"
		}
		if b.Kind == AtMostOnce && !onMainLine(a) && a.Kind == script.Call && y.Kind == script.Call && (a.Families.Shared(y.Families) > 0 || b.Has(a.About, "other-way")) && !b.Has(stem(a.Verb), "tells") && !b.Has(stem(a.Verb), "f-refund") {
			return name(a) + " may do again what " + name(y) + " did; use the same verb if it does, and name its key"
		}
	}
	return ""
}

// touchesRecord reports whether an action speaks of a write that some guard or later program depends on.
func (b *binder) touchesRecord(a *script.Action) bool {
	return slices.ContainsFunc(b.works, func(w *script.Action) bool {
		return b.values[w] != 0 && w.Kind == script.Write && b.Content(w.About).Shared(a.Words[min(1, len(a.Words)):]) > 0
	})
}

// looseEvidence finds a go-ahead that may be given when X has not happened.
func (b *binder) looseEvidence(topic) string {
	if b.Kind != OnlyAfter {
		return ""
	}
	for _, s := range b.script.Sentences {
		if b.Has(s.Text, "mixed-answer") {
			return s.String() + " gives one answer for success and for failure; say how the plan tells them apart"
		}
		if len(b.x) == 0 && b.Affirms(s.Text, "hearsay") && !b.mentions("first-hand") {
			return s.String() + " takes the client's word for it; say how the server finds out for itself"
		}
		if b.Has(s.Text, "outer-transaction") {
			return s.String() + " may put off the commit; say which commit the plan waits for"
		}
	}
	if len(b.x) > 0 && b.Has(b.x[0].About, "only-asks") && !b.Has(b.X, "only-asks") && !b.Has(b.X, "f-publish") && !slices.ContainsFunc(b.all, func(a *script.Action) bool { return a.Kind == script.Test || b.Has(a.About, "awaiting") }) {
		return name(b.x[0]) + " only asks for “" + b.X.String() + "”; say how the plan learns that it is done"
	}
	return ""
}

func writesBack(a *script.Action) bool { return a.Is(script.WritesBack) }

// erasesGuard reports whether a deletion names the id that an earlier, guarded insert of its program stored.
func (b *binder) erasesGuard(a *script.Action) bool {
	return slices.ContainsFunc(b.works, func(w *script.Action) bool {
		return w.Guarded() && !slices.Contains(b.y, w) && b.program[w] == b.program[a] && b.precedes(w, a) && w.Words.Shared(a.Words) > 1
	})
}
