package script

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/faultline/faultline/kernel/internal/sim/phrase"
)

// verbs lists the lexicon's classes of verb. The first that fits wins.
var verbs = []struct {
	concept string
	kind    Kind
	change  Change
}{
	{"v-declare", Pass, Acts}, {"v-requeue", requeue, Acts}, {"v-ack", Ack, Acts}, {"v-retry", retry, Acts}, {"v-proceed", proceed, Acts},
	{"v-begin", Begin, Acts}, {"v-commit", Commit, Acts}, {"v-rollback", Rollback, Acts}, {"v-unlock", Unlock, Acts}, {"v-lock", Lock, Acts},
	{"v-receive", receive, Acts}, {"v-give-back", Write, Adds}, {"v-respond", Respond, Acts}, {"v-stop", stop, Acts}, {"v-compute", compute, Acts},
	{"v-check", check, Acts}, {"v-read", Read, Acts}, {"v-publish", Call, Inserts}, {"v-call", Call, Acts},
	{"v-take", Write, Takes}, {"v-add", Write, Adds}, {"v-delete", Write, Deletes}, {"v-insert", Write, Inserts}, {"v-set", Write, Sets},
	{"v-idle", Pass, Acts}, {"v-act", Write, Acts},
}

// traitWords gives the concept that shows each trait, and the kinds of action that can have it.
var traitWords = []struct {
	concept string
	trait   Traits
	kinds   []Kind
}{
	{"conditional-write", Conditional, []Kind{Write, Call}}, {"floor", Floor, []Kind{Write, Call}}, {"merge", Merges | Unique, []Kind{Write}},
	{"versioned", Versioned, []Kind{Write, Call}}, {"fenced", Fenced, []Kind{Write, Call}}, {"generated", Generated, []Kind{Write, Read}},
	{"row-lock", Locking, []Kind{Read, Lock}}, {"stale", Stale, []Kind{Read}}, {"volatile", Volatile, []Kind{Write, Read, Call, Lock}},
	{"other-store", Outside, []Kind{Write}}, {"outbox", Outbox, []Kind{Write, Read}}, {"parking", Parks, []Kind{Write, Call}},
	{"unstable-id", Unstable, []Kind{Write, Read}},
}

func (r *reader) kindOf(head phrase.Text) (Kind, Change) {
	for _, v := range verbs {
		if r.Opens(head, v.concept) {
			return v.kind, v.change
		}
	}
	return Call, Acts
}

// action reads one deed.
func (r *reader) action(d deed) *Action {
	a := &Action{Text: quote(d), Place: r.place, Verb: d.head[0].Stem, About: d.about, Words: r.Content(d.head), Families: r.FamiliesIn(d.head)}
	a.Kind, a.Change = r.kindOf(d.head)
	if len(a.Words) < 2 { // "insert it"
		a.Words = append(a.Words, r.lastObject...)
	} else {
		r.lastObject = a.Words[1:]
	}
	if d.guessed && !r.guess(a, d) {
		a.Traits |= Guessed
	} else if d.guessed {
		a.Traits |= Inferred
	}
	a.State = r.stateIn(d.head)
	if _, end := r.Find(d.head, "selected-state"); a.Works() && end > 0 && d.head[end-1].Stem == a.State && !r.Has(d.head[end:], "to-status") {
		a.State = "" // it is what the work is chosen by
	}
	// "Commit the lead with its outbox entry" stores them, if nothing else has been written.
	if a.Kind == Commit && len(r.Content(d.head)) > 1 && !r.Has(d.head, "committed-thing") && !r.hasWritten() {
		a.Kind, a.Change = Write, Inserts
	}
	switch {
	case a.Works() && r.Opens(d.head[1:], "once-more") && slices.ContainsFunc(r.thread.main, func(o *Action) bool { return o.Verb == a.Verb }):
		a.Kind, a.Change = retry, Acts
	case a.Kind == Write && a.Change == Deletes && r.thread.receives && r.Has(d.head, "delivered-thing"):
		a.Kind, a.Change = Ack, Acts
	case a.Kind == Write && a.Change == Adds && r.Has(d.head, "into-outbox"):
		a.Change = Inserts
	case a.Kind == Write && a.Change == Adds && r.Has(d.head, "by-inserting"):
		a.Change = Inserts
	case a.Kind == compute && r.Opens(d.head, "adds-one") && r.lastRead() != nil && r.Has(r.lastRead().About, "counts-rows") && r.Has(r.sentence().text, "if"):
		a.Kind, a.Change, a.Words = Write, Inserts, slices.Concat(a.Words[:1], r.lastRead().Words[1:])
	case a.Kind == compute && r.Has(d.head, "reads-too"):
		a.Kind = Read
	case a.Kind == Write && r.Affirms(d.about, "sent-key") && !r.Has(d.about, "database") && !r.Has(d.about, "unique") && !r.Has(d.head[:min(len(d.head), 4)], "key-word"):
		a.Kind = Call
	case a.Kind == Write && (a.Change == Adds || a.Change == Takes) && r.Has(d.head, "elsewhere") && r.isJoint(r.sentence().text) && !r.Has(d.head, "through"):
	case a.Kind == Call && a.Change == Acts && r.Affirms(d.head, "same-transaction") && len(a.Families) < 2 && !r.Has(d.head, "remote") && !r.Has(d.head, "leaves-store"):
		a.Kind = Write
	case a.Kind == Write && a.Change == Acts && (r.Affirms(d.about, "honoured") || r.Affirms(d.about, "as-key")) && !r.Has(d.about, "database"):
		a.Kind = Call
	case a.Kind == Write && r.Has(d.head, "elsewhere") && !r.Has(d.head, "database"):
		a.Kind = Call
	case a.Kind == Write && r.Has(r.sentence().text, "in-code") && (a.Change == Adds || a.Change == Takes) && r.lastRead() != nil && !r.Has(d.about, "volatile-counter"):
		a.Kind = compute
	case a.Kind == Call && r.Has(d.head, "into-table"):
		a.Kind, a.Change = Write, Inserts
	case a.Kind == Call && (a.Change == Inserts || r.Has(d.head, "to-queue")):
		a.Traits |= Publishes
	}
	for _, t := range traitWords {
		if slices.Contains(t.kinds, a.Kind) && r.Affirms(d.about, t.concept) {
			a.Traits |= t.trait
		}
	}
	if a.Kind == Write && a.Change == Acts {
		a.Traits &^= Outbox // it acts on what the outbox holds
	}
	if a.Works() {
		r.refineWork(a, d)
	}
	return a
}

func (r *reader) refineWork(a *Action, d deed) {
	if a.Kind == Write && a.Change == Sets && r.lastRead() == nil && r.Has(d.about, "earlier-value") {
		r.thread.main = append(r.thread.main, &Action{Kind: Read, Traits: Implied, Text: "read the value", Place: r.place, About: d.about, Words: a.Words})
	}
	computed, shared := closest(r.computed, a.Words, func(*Action) bool { return true })
	if read := r.lastRead(); computed != nil && read != nil && computed.Step >= read.Step {
		shared += a.Words.Shared(read.Words) // it saves what was read, and then changed
	}
	switch {
	case shared > 0 && r.Opens(d.head, "saves") && computed.Change != Acts && a.State == "" && !r.Has(d.head, "leg-record"):
		a.Traits |= WritesBack
	case r.Has(d.head, "arithmetic") && r.lastRead() != nil && !r.Has(d.about, "relative") && (a.Change == Sets || r.Has(d.head, "amount")):
		a.Traits |= WritesBack
	case a.Change == Inserts && !r.Has(d.head, "write-back"), a.State != "", r.Has(d.head, "to-flag"):
	case r.Has(d.about, "write-back") && (r.lastRead() != nil || computed != nil) && !r.Has(d.about, "relative"):
		a.Traits |= WritesBack
	case r.Has(d.head, "version-bump") && !r.Has(d.head, "relative-amount"):
	case r.Has(d.head, "minus"):
		a.Change = Takes
	case r.Has(d.head, "plus") && a.Change != Takes:
		a.Change = Adds
	case a.Change == Sets && computed != nil && computed.Change != Acts && a.State == "":
		a.Traits |= WritesBack
	case a.Change == Sets && r.Has(d.head, "amount") && r.lastRead() != nil && a.State == "" && r.Has(r.lastRead().About, "amount"):
		a.Traits |= WritesBack
	}
	if a.Kind == Call && r.Opens(d.head, "tells") {
		a.Traits &^= WritesBack
	}
	if a.Is(WritesBack) {
		a.Change = r.direction(d.head)
		if a.Change == Sets && computed != nil && computed.Change != Acts {
			a.Change = computed.Change
		}
		r.computed = slices.DeleteFunc(r.computed, func(o *Action) bool { return o == computed })
	}
	if a.Is(Versioned) {
		a.Traits &^= Conditional | Floor
		if a.Change == Sets && a.State == "" && r.lastRead() != nil && r.Has(d.head, "amount") {
			a.Traits |= WritesBack
		}
	}
	if r.Has(d.about, "weak-floor") { // that some is left does not show that enough is
		a.Traits &^= Floor | Conditional
	}
	if a.Change == Inserts && d.head[0].Stem == "add" && len(a.Words) > 1 && slices.ContainsFunc(r.thread.main, func(o *Action) bool {
		return o.Change == Takes && len(o.Words) > 1 && o.Words[1] == a.Words[1]
	}) {
		a.Change = Adds // what an earlier step took
	}
	if a.Is(Floor) && !r.Has(d.about, "state-test") {
		a.Traits &^= Conditional
	}
	if a.Is(WritesBack | Versioned) {
		a.Source, _ = closest(r.thread.main, a.Words, ofKind(Read))
	}
	if a.Kind == Call && r.Affirms(d.about, "key") {
		a.Key = StableKey
	}
}

// isJoint reports whether a sentence's writes are said to be made as one.
func (r *reader) isJoint(t phrase.Text) bool {
	return r.Affirms(t, "one-transaction") || r.Affirms(t, "same-transaction") || r.Affirms(t, "script")
}

func (r *reader) direction(t phrase.Text) Change {
	switch {
	case r.Has(t, "less"):
		return Takes
	case r.Has(t, "more"):
		return Adds
	}
	return Sets
}

func (r *reader) sentence() *sentence { return r.sentences[len(r.sentences)-1] }

func (r *reader) hasWritten() bool {
	return slices.ContainsFunc(r.thread.main, ofKind(Write, Call, Begin))
}

func (r *reader) lastRead() *Action { return last(r.thread.main, ofKind(Read)) }

// quote gives a deed in the plan's own words, short enough for one line.
func quote(d deed) string {
	head := d.head
	for i := 1; i < len(head); i++ {
		if len(head[i].Source) > len(head[i-1].Source) { // a passive, whose object was moved
			head = d.about
			break
		}
	}
	return shorten(head.String())
}

func shorten(text string) string {
	const longest = 100
	if runes := []rune(text); len(runes) > longest {
		text = strings.TrimSpace(string(runes[:longest-1])) + "…"
	}
	first, size := utf8.DecodeRuneInString(text)
	if second, _ := utf8.DecodeRuneInString(text[size:]); unicode.IsUpper(first) && unicode.IsLower(second) {
		return string(unicode.ToLower(first)) + text[size:]
	}
	return text
}
