package script

import (
	"slices"
	"strconv"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/phrase"
)

// link draws a thread's edges. An outcome that the plan does not handle ends the run with an error.
func (r *reader) link(t *thread) {
	t.main = slices.Insert(t.main, 0, &Action{})
	if t.Trigger == sim.Message && !slices.ContainsFunc(t.main, ofKind(Ack)) {
		t.main = append(t.main, &Action{Kind: Ack, Text: "acknowledge the message", Place: t.main[len(t.main)-1].Place})
	}
	t.Actions = slices.Clone(t.main)
	for i, a := range t.main {
		a.Next = Done
		if i+1 < len(t.main) {
			a.Next = t.main[i+1]
		}
		r.defaultEdges(t, a)
	}
	handled := map[*Action]outcomes{}
	for _, h := range r.ranked(t) {
		of := h.of
		if h.everywhere {
			of = t.main
		}
		for _, a := range of {
			can := possible(a)
			if a.Kind == Read && len(of) == 1 {
				can = onFail
			}
			if on := h.on & can &^ handled[a]; on != 0 && slices.Contains(t.main, a) {
				handled[a] |= on
				a.Traits |= Checked
				setEdges(a, on, r.entry(t, h, a), h.fallback)
			}
		}
	}
	r.linkCarelessness(t, handled)
}

func (r *reader) defaultEdges(t *thread, a *Action) {
	switch {
	case a.Kind == Test:
		a.Miss = Done
	case a.Kind == Commit:
		a.Miss = Failed
	case a.Kind == Lock && r.Has(a.About, "try-lock"):
		a.Miss = Failed
	case !a.Guarded():
	case r.Has(a.About, "unchecked"), a.Is(Merges) && !r.Has(a.About, "claims"):
		a.Miss = a.Next
	case a.Is(Unique|Versioned|Fenced) || r.Has(a.About, "raises"):
		a.Miss = Failed
	case r.Has(a.About, "claims"), r.Has(a.About, "one-statement") && t.sharesStep(a):
		a.Miss = Done
	default: // a statement that matches no row raises nothing
		a.Miss = a.Next
	}
	if a.Kind == Call {
		a.Fail, a.Timeout = Failed, Failed
	}
}

func (t *thread) sharesStep(a *Action) bool {
	return slices.ContainsFunc(t.main, func(o *Action) bool { return o != a && o.Kind == Write && o.Step == a.Step })
}

func possible(a *Action) (on outcomes) {
	if a.Works() || a.Kind == Commit {
		on |= onFail
	}
	if a.Kind == Call || a.Kind == Commit || a.Kind == Write {
		on |= onTimeout
	}
	if a.Guarded() || a.Kind == Test || a.Kind == Lock || a.Kind == Commit {
		on |= onMiss
	}
	return on
}

func setEdges(a *Action, on outcomes, to *Action, fallback bool) {
	if on&onMiss != 0 && (!fallback || a.Kind != Commit) {
		a.Miss = to
	}
	if fallback {
		return // a failure ends the run already
	}
	if on&onFail != 0 {
		a.Fail = to
	}
	if on&onTimeout != 0 {
		a.Timeout = to
	}
}

// ranked puts the handlers that name their case before those that take any failure,
// and joins "if it still fails" to the retry that it follows.
func (r *reader) ranked(t *thread) []*handler {
	var ranked []*handler
	for _, h := range t.handlers {
		if h.lastResort && slices.ContainsFunc(t.handlers, func(o *handler) bool { return o != h && o.on&onTimeout != 0 }) {
			continue
		}
		i := slices.IndexFunc(ranked, func(o *handler) bool {
			return o.on&h.on&onTimeout != 0 && len(o.body) > 0 && o.body[len(o.body)-1].Kind == retry && !h.fallback && h.joins == nil
		})
		if i >= 0 && r.Has(r.sentenceOf(h), "exhausted") {
			ranked[i].body, ranked[i].text = append(ranked[i].body, h.body...), h.text
			continue
		}
		ranked = append(ranked, h)
	}
	breadth := func(h *handler) int {
		switch {
		case h.fallback:
			return 4
		case h.everywhere || len(h.of) > 2:
			return 3
		case h.on == onFail|onTimeout|onMiss:
			return 2
		case h.on&onTimeout != 0:
			return 1
		}
		return 0
	}
	slices.SortStableFunc(ranked, func(a, b *handler) int { return breadth(a) - breadth(b) })
	// A call that timed out may also have had no effect, whatever the plan does about a refusal.
	for _, h := range ranked {
		if h.on&^onMiss == onFail|onTimeout && (h.joins != nil || r.Affirms(h.text, "carry-on")) {
			return append([]*handler{h}, ranked...)
		}
	}
	return ranked
}

// entry lays out a handler's body for one action that failed, and returns where it starts.
func (r *reader) entry(t *thread, h *handler, failed *Action) *Action {
	if h.joins != nil {
		return h.joins.Next
	}
	next := r.ending(t, h, failed)
	if next == Done && slices.ContainsFunc(h.body, (*Action).Works) {
		next = t.add(&Action{Kind: Commit, Text: "commit", Place: failed.Place, Next: Done, Miss: Failed})
	}
	for i, step := range slices.Backward(h.body) {
		a := *step
		switch a.Kind {
		case retry:
			again := r.retryTarget(t, h, &a, failed)
			if i+1 < len(h.body) && slices.ContainsFunc(h.body[i+1:], ofKind(Write, Call, Ack, proceed)) {
				again = t.add(&Action{Kind: Choose, Text: "retry, unless the attempts are used up", Place: a.Place, Next: again, Miss: next})
			}
			next = again
		case Write, Call, Commit, Rollback, Unlock, Ack, Respond:
			a.Traits, a.Next = a.Traits|Recovers, next
			if a.Kind == Respond && t.Trigger == sim.Message && r.Has(a.About, "good-reply") {
				a.Kind = Ack
			}
			if a.Guarded() || a.Kind == Commit {
				a.Miss = next
			}
			next = t.add(&a)
		}
	}
	return next
}

func (t *thread) add(a *Action) *Action {
	t.Actions = append(t.Actions, a)
	return a
}

// ending is where a handler goes when its body is done.
func (r *reader) ending(t *thread, h *handler, failed *Action) *Action {
	has := func(kinds ...Kind) bool { return slices.ContainsFunc(h.body, ofKind(kinds...)) }
	miss := h.on == onMiss || h.fallback
	switch {
	case t.Trigger == sim.Poll && t.finishes() && r.Has(h.text, "discards") && !miss && !has(Write, Call, retry):
		return last(t.main, (*Action).Works) // no later run finds the item
	case r.Has(h.text, "no-requeue") && !r.Has(h.text, "parking"):
		return Done
	case r.skipsOnly(h, failed):
		return r.resume(t, h, failed)
	case has(requeue) || r.Affirms(h.text, "redelivered") || r.Denies(h.text, "v-ack"):
		return Failed
	case has(proceed) && !has(stop, Rollback) && !miss && !r.Has(h.text, "next-item"):
		return r.resume(t, h, failed)
	case has(stop) || r.Has(h.text, "next-item") || r.Has(h.text, "stop") && !r.Affirms(h.text, "carry-on"):
		if miss || has(Write, Call, Ack) || r.Has(h.text, "next-item") || r.Has(h.text, "drops") {
			return Done
		}
		return Failed
	case has(proceed) || r.Affirms(h.text, "carry-on"):
		return r.resume(t, h, failed)
	case miss, has(Write, Call, Ack):
		return Done
	case has(Pass) && !has(Rollback, Respond, Unlock): // it is only logged
		return r.resume(t, h, failed)
	}
	return Failed
}

// skipsOnly reports whether a handler gives up just the action that failed, as "skip the payment" does.
func (r *reader) skipsOnly(h *handler, failed *Action) bool {
	_, end := r.Find(h.text, "skips")
	if end == 0 || end == len(h.text) || h.on == onMiss {
		return false
	}
	object := h.text[end : end+1]
	return r.Content(object).Shared(phrase.Words{failed.Verb}) > 0 || r.FamiliesIn(object).Shared(failed.Families) > 0 || r.Has(object, "precaution")
}

// resume is the next action that does not depend on the failed one's success.
func (r *reader) resume(t *thread, h *handler, failed *Action) *Action {
	next := failed.Next
	for _, o := range t.handlers {
		for o.fallback && !r.Has(h.text, "assumes") && o.on&onFail != 0 && slices.Contains(o.of, failed) && next != Done && next.Step <= o.step {
			next = next.Next
		}
	}
	for next != Done && next.Step < h.step && next.Kind != Commit {
		next = next.Next
	}
	for next.Kind == Test && next.Source == failed { // with nothing read, nothing bars the way
		next = next.Next
	}
	return next
}

// retryTarget is the failed action, or the start of the transaction or of the read that it belongs with.
func (r *reader) retryTarget(t *thread, h *handler, again, failed *Action) *Action {
	before := t.main[:slices.Index(t.main, failed)]
	from := failed
	if step := r.stepNamed(again, failed); step > 0 {
		if failed.Key == RunKey && r.keyMade >= step {
			failed.Key = NoKey // the retry makes a new one
		}
		if i := slices.IndexFunc(before, func(a *Action) bool { return a.Step >= step }); i >= 0 {
			return t.add(&Action{Kind: Rollback, Text: "roll back, to try again", Place: again.Place, Next: before[i]})
		}
	}
	if slices.ContainsFunc(h.body, ofKind(Read, check)) && failed.Kind == Call && failed.Key == NoKey {
		failed.Key = RunKey
		r.script.assume("Asking the other side before a retry shows whether the first attempt took effect.")
	} else if read := last(before, ofKind(Read)); read != nil && (h.on == onMiss || failed.Is(Versioned)) {
		from = read
		if failed.Source != nil {
			from = failed.Source
		}
	}
	if begin := last(before, ofKind(Begin, Commit)); begin != nil && begin.Kind == Begin && (failed.Kind != Call || r.Has(again.About, "whole")) {
		if i := slices.Index(t.main, from); i < 0 || i > slices.Index(t.main, begin) {
			from = begin
		}
	} else if r.Has(again.About, "whole") {
		from = t.main[0]
	}
	if from == failed {
		return from
	}
	return t.add(&Action{Kind: Rollback, Text: "roll back, to try again", Place: again.Place, Next: from})
}

// stepNamed returns the step that a retry goes back to, if it names one.
func (r *reader) stepNamed(again, failed *Action) int {
	if _, end := r.Find(again.About, "numbered-step"); end > 0 {
		step, _ := strconv.Atoi(again.About[end-1].Word)
		return step
	}
	switch {
	case r.Has(again.About, "first-step"):
		return 1
	case r.Has(again.About, "same-step"):
		return failed.Step
	}
	return 0
}

// linkCarelessness follows the words by which a plan goes on without knowing an outcome.
func (r *reader) linkCarelessness(t *thread, handled map[*Action]outcomes) {
	for i, a := range t.main {
		if a.Works() && r.Has(a.About, "unawaited") && handled[a]&onFail == 0 {
			a.Fail = a.Next
		}
		if a.Kind == Call && r.somewhere("status-only") && r.saysOf(a, "hidden-failure") {
			a.Fail = a.Next // the status is all that the plan looks at
		}
		previous := last(t.main[:i], (*Action).Works)
		switch {
		case previous == nil:
		case a.Kind != Unlock && r.Has(a.About, "regardless") && !r.Denies(a.About, "v-retry") && !r.Has(a.About, "never-repeated"):
			for _, earlier := range t.main[:i] {
				if earlier == previous || earlier.Works() && (!a.Works() || previous.Is(Guessed|Inferred)) {
					earlier.Fail = a
				}
			}
		case (a.Works() || a.Kind == Ack) && r.Has(a.About, "alongside"):
			previous.Fail = previous.Next
		}
	}
}

// deferAck reads "it acknowledges only after the label is sent", where the sending is a later step.
func (r *reader) deferAck(t *thread) {
	i := slices.IndexFunc(t.main, ofKind(Ack))
	if i < 2 || t.main[i-1].Kind != Test || !t.main[i-2].Is(Implied) || !r.Opens(t.main[i-1].About, "only") || slices.ContainsFunc(t.main[:i], (*Action).Works) {
		return
	}
	if awaited, shared := closest(t.main[i:], t.main[i-1].Words, (*Action).Works); shared > 1 && awaited == last(t.main, (*Action).Works) {
		t.main = append(slices.Concat(t.main[:i-2], t.main[i+1:]), t.main[i])
	}
}

// saysOf reports whether an action's step, or the one after it, mentions a concept.
func (r *reader) saysOf(a *Action, concept string) bool {
	return slices.ContainsFunc(r.sentences, func(s *sentence) bool { return (s.step == a.Step || s.step == a.Step+1) && r.Has(s.text, concept) })
}
