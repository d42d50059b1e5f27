package script

import (
	"slices"
	"time"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/phrase"
)

// anywhere reports whether a thread's own sentences, or the context, affirm a concept.
func (r *reader) anywhere(t *thread, concept string) bool {
	return slices.ContainsFunc(r.sentences, func(s *sentence) bool {
		return (s.thread == t || s.thread == nil) && r.Affirms(s.text, concept)
	})
}

// somewhere reports whether any sentence affirms a concept.
func (r *reader) somewhere(concept string) bool {
	return slices.ContainsFunc(r.sentences, func(s *sentence) bool { return r.Affirms(s.text, concept) })
}

func (r *reader) sentenceOf(h *handler) phrase.Text {
	var text phrase.Text
	for _, s := range r.sentences {
		if s.step == h.step {
			text = append(text, s.text...)
		}
	}
	return text
}

// applyFacts carries what a sentence says of the system to the actions that it is about, in whichever step they are.
func (r *reader) applyFacts() {
	var all []*Action
	for _, t := range r.threads {
		all = append(all, t.main...)
	}
	for _, s := range r.sentences {
		near := all
		if s.thread != nil && slices.ContainsFunc(s.thread.main, (*Action).Works) {
			near = s.thread.main
		}
		r.applyKeys(s, near)
		if call := last(near, func(a *Action) bool { return a.Kind == Call && a.Step <= s.step }); call != nil && r.Has(s.text, "any-other") {
			call.Traits |= Checked
		}
		guarded := last(near, func(a *Action) bool { return a.Guarded() && a.Step < s.step })
		if guarded != nil && s.thread != nil && r.Opens(s.text, "only") && r.Has(s.text, "winner") {
			s.thread.handlers = append(s.thread.handlers, &handler{on: onMiss, of: []*Action{guarded}})
		}
		if r.Affirms(s.text, "check-constraint") {
			r.applyFloor(all)
		}
		if !slices.ContainsFunc(s.actions, ofKind(Read, Write, Call, Lock)) {
			r.applyDescription(s, near)
		}
	}
	for _, s := range r.sentences {
		r.weakenKeys(s, all)
	}
	r.applyLifetimes(all)
	r.findWorkItems()
	// A constraint that names no table of the plan's is on the first thing that it stores.
	if len(r.constraints) > 0 && !slices.ContainsFunc(all, func(a *Action) bool { return a.Is(Unique) }) {
		if i := slices.IndexFunc(all, func(a *Action) bool { return a.Kind == Write && a.Change == Inserts }); i >= 0 {
			all[i].Traits, all[i].Constraint = all[i].Traits|Unique, r.constraints[0]
		}
	}
}

func (r *reader) applyFloor(all []*Action) {
	for _, a := range all {
		if a.Kind == Write && (a.Change == Takes || a.Change == Adds) && !a.Is(WritesBack|Floor) {
			a.Traits |= Floor | Unique
		}
	}
}

func (r *reader) applyDescription(s *sentence, near []*Action) {
	words := r.Content(s.text)
	mark := func(concept string, trait Traits, match func(*Action) bool) {
		if a, shared := closest(near, words, match); shared > 0 && r.Affirms(s.text, concept) {
			a.Traits |= trait
		}
	}
	mark("volatile", Volatile, ofKind(Write, Lock, Call))
	mark("stale", Stale, ofKind(Read))
	if _, end := r.Find(s.text, "unstable-id"); end > 1 && s.text[end-1].Stem == "id" {
		for _, a := range near {
			if i := slices.Index(a.Words, s.text[end-2].Stem); i >= 0 && slices.Contains(a.Words[i:min(i+2, len(a.Words))], "id") {
				a.Traits |= Unstable
			}
		}
	}
	if r.Affirms(s.text, "fenced") {
		for _, a := range near {
			if a.Works() && last(near, ofKind(Lock)) != nil {
				a.Traits |= Fenced
			}
		}
	}
	if r.Affirms(s.text, "generated") {
		mark("generated", Generated, ofKind(Write))
	}
	if a := last(near, func(a *Action) bool { return a.Works() && a.Step <= s.step }); a != nil && s.thread != nil {
		if guarded := last(near, (*Action).Guarded); guarded != nil && r.Has(s.text, "only-winner") {
			s.thread.handlers = append(s.thread.handlers, &handler{on: onMiss, of: []*Action{guarded}})
		}
		if a.Kind == Write && a.Step == s.step && r.Affirms(s.text, "this-is-conditional") {
			a.Traits |= Conditional
			s.thread.handlers = append(s.thread.handlers, &handler{on: onMiss, of: []*Action{a}})
		}
		if r.Has(s.text, "unawaited") && !r.Opens(s.text, "conditional") || r.Has(s.text, "unchecked") {
			a.About = slices.Concat(a.About, s.text)
		}
	}
}

// applyKeys gives calls the key that a sentence apart from them speaks of.
func (r *reader) applyKeys(s *sentence, near []*Action) {
	for _, a := range near { // "the exchange discards an order that it has seen"
		if a.Kind == Call && a.Key == NoKey && len(s.actions) == 0 && r.Opens(s.text, "drops-repeats") && slices.Contains(a.Words, s.text[1].Stem) {
			a.Key = StableKey
		}
	}
	if final := last(s.actions, ofKind(Call)); final != nil && final.Key != NoKey && r.Has(final.About, "key-for-all") {
		for _, a := range s.actions {
			if a.Kind == Call && a.Key == NoKey && r.Has(final.About[:min(3, len(final.About))], "it") {
				a.Key = final.Key
			}
		}
	}
	if !r.Affirms(s.text, "key-in-use") || slices.ContainsFunc(s.actions, ofKind(Read, Write)) && !r.Affirms(s.text, "honoured") {
		return
	}
	if slices.ContainsFunc(s.actions, func(a *Action) bool { return a.Key != NoKey }) {
		return
	}
	call, shared := closest(near, r.Content(s.text), ofKind(Call))
	if shared == 0 {
		if before := last(near, func(a *Action) bool { return a.Kind == Call && a.Step <= s.step }); before != nil {
			call = before
		}
	}
	if call != nil && call.Key == NoKey {
		call.Key = StableKey
	}
}

// weakenKeys finds the keys that are made anew, refused or ignored.
func (r *reader) weakenKeys(s *sentence, all []*Action) {
	key := StableKey
	switch {
	case r.Affirms(s.text, "key-per-attempt"), r.Has(s.text, "key-ignored"):
		key = NoKey
	case r.Affirms(s.text, "fresh-key") && !r.Affirms(s.text, "kept-key") && !r.keyIsStored(s) && !r.isHonouring(s.text):
		key, r.keyMade = RunKey, s.step
	}
	own := slices.ContainsFunc(s.actions, func(a *Action) bool { return a.Key != NoKey })
	for _, a := range all {
		if !own || slices.Contains(s.actions, a) {
			a.Key = min(a.Key, key)
		}
		if a.Key == StableKey && (r.Affirms(s.text, "kept-key") || r.Affirms(s.text, "stored-key")) {
			a.Traits |= KeptKey
		}
	}
	if key != StableKey && !slices.ContainsFunc(all, func(a *Action) bool { return a.Key != NoKey }) && r.Has(s.text, "key-word") {
		for _, a := range all {
			if (a.Kind == Write || a.Kind == Read) && r.Has(a.About, "key-word") {
				a.Traits |= Unstable
			}
		}
	}
}

// isHonouring reports whether a sentence only says what the other side does with a key.
func (r *reader) isHonouring(t phrase.Text) bool {
	return r.Opens(t, "other-subject") && r.Opens(t[1:], "honoured") || r.Opens(t, "drops-repeats") && r.subjectOf(t) == "" &&
		slices.ContainsFunc(r.thread.main, func(a *Action) bool { return a.Kind == Call && slices.Contains(a.Words, t[1].Stem) })
}

// keyIsStored reports whether a key that a sentence makes is written down before it is used.
func (r *reader) keyIsStored(made *sentence) bool {
	return slices.ContainsFunc(r.sentences, func(s *sentence) bool { return s.step >= made.step && r.Affirms(s.text, "stored-key") })
}

// applyLifetimes lets a key, a record or a lock lapse, if the plan's own figures say that it can while it is needed.
func (r *reader) applyLifetimes(all []*Action) {
	var kept, needed, lease, work time.Duration
	outlasts, late, covered := false, false, false
	for _, s := range r.sentences {
		outlasts = outlasts || r.Affirms(s.text, "outlasts")
		covered = covered || r.Has(s.text, "long-enough")
		late = late || r.Affirms(s.text, "after-expiry")
		pieces := r.pieces(s.text)
		for i, p := range pieces {
			clause := s.text[p.from:p.to]
			sofar := s.text[pieces[max(i-1, 0)].from:p.to]
			switch d := r.Duration(clause); {
			case d == 0:
			case r.Has(clause, "lifetime") && r.Has(s.text, "lock-word"):
				lease = d
			case r.Has(clause, "lifetime"), r.Has(sofar, "housekeeping"), r.Opens(clause, "temporal") && r.Has(sofar, "lifetime"):
				kept = d
			case r.Has(clause, "work-time"):
				work = max(work, d)
			case r.Has(sofar, "repeat-word"):
				needed = max(needed, d)
			}
		}
	}
	for _, a := range all {
		if kept > 0 && needed > 0 || lease > 0 && work > 0 || a.Is(Fenced) || covered {
			a.Traits |= Timed
		}
		switch {
		case a.Kind == Lock && !a.Is(Locking|Volatile):
			if outlasts || lease > 0 && work > lease {
				a.Traits |= Expiring
			} else {
				r.script.assume("A lock does not lapse while its holder works, and is freed if the holder crashes.")
			}
		case a.Key != NoKey || a.Kind == Write && (a.Guarded() || a.Is(Outside) || r.Has(a.About, "lifetime")):
			if late || kept > 0 && needed > kept {
				a.Traits |= Expiring
			}
		}
	}
}

// findTrigger settles what starts a thread, and whether it can run twice or side by side.
func (r *reader) findTrigger(t *thread, index int) {
	has := func(concept string) bool { return r.anywhere(t, concept) }
	fed := index > 0 && slices.ContainsFunc(r.threads[:index], func(o *thread) bool {
		return slices.ContainsFunc(o.main, func(a *Action) bool { return a.Is(Publishes) })
	})
	acks := slices.ContainsFunc(t.main, ofKind(Ack))
	drains := index > 0 && (r.Has(t.Cause, "filter") || r.Has(t.Cause, "outbox")) && slices.ContainsFunc(r.threads[0].main, func(a *Action) bool { return a.Is(Outbox) })
	webhook := r.Has(t.Cause, "webhook") && !drains || index == 0 && has("webhook-retries")
	switch {
	case index > 0 && !fed && !webhook && r.Has(t.Cause, "poller"):
		t.Trigger, t.Name = sim.Poll, "job"
	case acks, webhook, r.Affirms(t.Cause, "delivery") && (t.receives || r.Has(r.Read(t.subject), "consuming") || r.Affirms(t.Cause, "redelivered")) && !r.Has(t.Cause, "poller") && (index == 0 || fed):
		t.Trigger, t.Name = sim.Message, "consumer"
	case (r.Has(t.Cause, "schedule") || r.Has(t.Cause, "poller")) && (index > 0 || t.subject != "" || !r.Has(t.Cause, "caller")) || index > 0 && !fed:
		t.Trigger, t.Name = sim.Poll, "job"
	case fed, has("redelivered"), has("until-success") && !has("never-repeated"):
		t.Trigger, t.Name = sim.Message, "handler"
	case t.subject != "" && slices.ContainsFunc(t.main, func(a *Action) bool { return a.Kind == Test && a.Is(Implied) }):
		t.Trigger, t.Name = sim.Poll, "job"
	default:
		t.Name = "request"
	}
	if t.subject != "" {
		t.Name = t.subject
	}
	for _, o := range r.threads[:index] {
		if o.Name == t.Name {
			t.Name = "next " + t.Name
		}
	}
	if t.Trigger == sim.Message {
		r.placeAck(t, acks)
	}
	if t.Trigger == sim.Poll && (index > 0 || r.Has(t.Cause, "filter") || len(t.main) > 0 && t.main[0].Kind == Read && (r.Has(t.Cause, "poller") || t.consumesInput())) {
		r.placeFilter(t)
	}
	many := has("many-processes")
	concurrent := slices.ContainsFunc(r.sentences, func(s *sentence) bool { // "commit both at once" is no race
		return (s.thread == t || s.thread == nil) && r.Affirms(s.text, "concurrent") && !r.Has(s.text, "joint-commit")
	})
	t.Serial = has("serial") && (!concurrent && !many || has("partitioned"))
	t.OneProcess = t.Serial && !many || has("one-process") && !many
	t.Reclaims = r.somewhere("reclaiming") || slices.ContainsFunc(r.sentences, func(s *sentence) bool {
		return (s.thread == t || s.thread == nil) && r.Affirms(s.text, "reclaims") && !r.Has(s.text, "left-to-people")
	})
	t.Persists = (r.somewhere("perpetual") || has("poller")) && (has("filter") || has("undone") || t.Reclaims || t.finishes()) && !has("time-window")
	if t.Trigger == sim.Message {
		t.Persists = acks || has("v-ack") || has("v-requeue") || r.somewhere("redelivered") || r.somewhere("until-success") || r.somewhere("webhook-retries")
	}
	t.RetriesFailed = r.somewhere("fail-again")
	switch {
	case has("cursor") && r.somewhere("out-of-order"):
		t.Skips = "the cursor has moved past the row, because a later one committed first"
	case has("time-window") && !has("filter"):
		t.Skips = "time passes with no run that gets through, and the row is too old to be selected"
	}
	r.findRepeats(t)
}

// finishes reports whether a thread ends by taking its item out of the next run's sight.
func (t *thread) finishes() bool {
	final := last(t.main, (*Action).Works)
	return final != nil && final.Kind == Write && (final.Change == Deletes || final.Change == Sets) && t.main[slices.IndexFunc(t.main, (*Action).Works)] != final
}

// consumesInput reports whether a thread deletes what it began by reading.
func (t *thread) consumesInput() bool {
	return slices.ContainsFunc(t.main, func(a *Action) bool { return a.Change == Deletes && a.Words.Shared(t.main[0].Words) > 0 })
}

// findWorkItems finds the rows that are stored only for a later program to act on, as an outbox's are.
func (r *reader) findWorkItems() {
	for _, a := range r.threads[0].main {
		start, end := r.Find(a.About, "work-item")
		if a.Kind == Write && a.Change == Inserts && end > 0 && a.State == "" && slices.Contains(a.Words[:min(len(a.Words), 4)], a.About[start].Stem) &&
			slices.ContainsFunc(r.threads[1:], func(t *thread) bool { return slices.Contains(r.Content(t.Cause), a.About[start].Stem) }) {
			a.Traits |= Outbox
		}
	}
}

// placeFilter has a poller pass over the work that it has finished, if the plan leaves that to be understood.
func (r *reader) placeFilter(t *thread) {
	first := slices.IndexFunc(t.main, (*Action).Works)
	if first < 0 || slices.ContainsFunc(t.main[:first], func(a *Action) bool { return a.Kind == Test && a.Is(Implied) }) {
		return
	}
	at := slices.IndexFunc(t.main[:first], ofKind(Read))
	if at < 0 {
		at = first
		t.main = slices.Insert(t.main, at, &Action{Kind: Read, Text: "look for unfinished work", Place: t.main[at].Place, Words: r.Content(t.Cause)})
	}
	read := t.main[at]
	t.main = slices.Insert(t.main, at+1, &Action{Kind: Test, Traits: Implied, Text: read.Text, Place: read.Place, Source: read})
}

func (r *reader) placeAck(t *thread, spoken bool) {
	if r.anywhere(t, "auto-ack") {
		t.main = slices.Insert(t.main, 0, &Action{Kind: Ack, Text: "the message is gone from the queue as it is handed over", Place: sim.Place{Step: 1}})
		if len(t.main) > 1 {
			t.main[0].Place = t.main[1].Place
		}
	}
	if place := slices.IndexFunc(t.main, func(a *Action) bool { return a.Kind == Write && r.Has(a.About, "saves-position") }); !spoken && place >= 0 {
		t.main[place].Kind = Ack
	} else if reply := slices.IndexFunc(t.main, ofKind(Respond)); !spoken && reply >= 0 {
		t.main[reply].Kind = Ack
	}
}

func (r *reader) findRepeats(t *thread) {
	retries := slices.ContainsFunc(t.handlers, func(h *handler) bool { return slices.ContainsFunc(h.body, ofKind(retry)) })
	if call := last(t.main, ofKind(Call)); !retries && call != nil && r.anywhere(t, "own-retries") {
		retries = true
		t.handlers = append(t.handlers, &handler{on: onFail | onTimeout, of: []*Action{call}, body: []*Action{{Kind: retry}}})
	}
	switch {
	case r.anywhere(t, "repeated") || r.anywhere(t, "rivals") || r.anywhere(t, "concurrent") && !r.anywhere(t, "never-repeated"):
		t.Repeats = Stated
	case r.anywhere(t, "never-repeated"):
		t.Repeats = RuledOut
	case t.Trigger == sim.Message:
		t.Repeats = Stated
	case retries && slices.ContainsFunc(t.main, func(a *Action) bool { return a.Key == RunKey }):
		t.Repeats = RuledOut
	}
}
