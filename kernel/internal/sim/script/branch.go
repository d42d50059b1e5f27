package script

import (
	"slices"

	"github.com/faultline/faultline/kernel/internal/sim/phrase"
)

type outcomes uint8

const (
	onFail outcomes = 1 << iota
	onTimeout
	onMiss
)

// handler is what a plan does when some actions do not simply succeed.
type handler struct {
	on   outcomes
	of   []*Action
	body []*Action
	text phrase.Text
	// everywhere takes in the actions that come after the handler is stated, too.
	everywhere bool
	// fallback is the unspoken half of "if it succeeds", which any spoken handler overrules.
	fallback bool
	// lastResort counts only if no other handler says what a timeout leads to.
	lastResort bool
	// joins says that the outcome leads back to the main line, after this action.
	joins *Action
	step  int
}

// branch files the actions of a conditional unit under a handler, or reports that they belong on the main line.
func (r *reader) branch(u unit, actions []*Action) bool {
	if u.condition == nil { // otherwise
		h := r.open
		if r.open = nil; h == nil || !h.fallback {
			r.addElse(h, actions)
			return false
		}
		h.body, h.text, h.fallback = actions, u.text, false
		return true
	}
	if h := r.open; h != nil && !h.fallback && h.on&onTimeout != 0 && h.step == r.place.Step && slices.ContainsFunc(h.body, ofKind(Read, check)) {
		h.body = append(h.body, actions...) // "on a timeout, ask for the status; if there is no charge, retry"
		return true
	}
	h, positive := r.readCondition(u, actions)
	if h == nil {
		scene := len(r.thread.main) == 0 && r.Has(u.condition, "case")
		if r.open = nil; !scene && r.Opens(u.condition, "if") && !r.Has(u.condition, "validation") && !slices.ContainsFunc(actions, (*Action).Guarded) {
			r.doubt(u.condition, r.place.Step, "dropped-condition")
		}
		return r.turnsWorkAway(u, actions)
	}
	h.step, r.open = r.place.Step, h
	r.thread.handlers = append(r.thread.handlers, h)
	if h.fallback = positive && h.joins == nil; !positive {
		h.body, h.text = actions, u.text
	}
	return !positive
}

// addElse reads "if it is declined, stop; otherwise ship". A call that goes unanswered is not declined.
func (r *reader) addElse(h *handler, actions []*Action) {
	t := r.thread
	if h == nil || h.on&onTimeout != 0 || h.on&onFail == 0 || len(h.of) != 1 || h.of[0].Kind != Call || !slices.ContainsFunc(actions, (*Action).Works) {
		return
	}
	t.handlers = append(t.handlers, &handler{on: onFail | onTimeout, of: h.of, joins: t.main[len(t.main)-1], lastResort: true})
}

// addTreatment reads "treat a timeout as success", which goes on, and "treat a duplicate as done", which does not.
func (r *reader) addTreatment(u unit) []*Action {
	a := &Action{Kind: stop, Place: r.place, About: u.treated}
	if u.text = u.treated; r.Has(u.treated, "as") && r.Affirms(u.treated, "success") && !r.Has(u.condition, "conflict") && !r.Has(u.condition, "was-there") {
		a.Kind = proceed
	} else if !r.Has(u.condition, "conflict") && !r.Has(u.condition, "was-there") && !r.Has(u.treated, "setback") {
		r.doubt(u.treated[min(1, len(u.treated)-1):], r.place.Step, "h-careless") // what it is taken for is not known
	}
	if r.Has(u.condition, "was-there") && last(r.thread.main, (*Action).Guarded) != nil {
		u.condition = r.Read("on a conflict")
	}
	r.branch(u, []*Action{a})
	return []*Action{a}
}

// readCondition returns the handler for a condition, and whether the unit's deeds are for the case in which all went well.
func (r *reader) readCondition(u unit, actions []*Action) (h *handler, positive bool) {
	c, main := u.condition, r.thread.main
	flipped := r.Opens(c, "unless") || r.Has(c, "any-other") && r.Has(c, "refusal") && !r.Has(c, "success")
	timeout, failure := r.Affirms(c, "timeout"), r.Affirms(c, "failure") || r.Denies(c, "success")
	success := !r.Denies(c, "success") && r.Affirms(c, "success") || r.Denies(c, "failure")
	mayPend := r.Denies(c, "failure") && r.somewhere("may-pend")
	if (r.Denies(c, "refusal") || mayPend) && !r.Affirms(c, "success") && !timeout && !flipped { // "if it is not declined" is "unless it is"
		flipped, failure, success = true, true, false
	}
	previous := last(main, func(a *Action) bool {
		return ofKind(Read, Write, Call, Lock)(a) && (!timeout || a.Kind != Read || !a.Is(Implied)) // a look at a call's answer does not time out
	})
	away := r.turnsWorkAway(u, actions)
	if previous != nil && previous.Works() && r.Has(c, "has-happened") && !r.barred(c) && !failure && r.Content(c).Shared(previous.Words) > 0 {
		success, away = true, false
	}
	if previous != nil && previous.Kind == Call && !timeout && !failure && !success && !r.Has(c, "conflict") && r.Opens(c, "if") && slices.ContainsFunc(actions, ofKind(retry)) {
		timeout = true // whatever makes a plan call again, it may not know how the first call went
	}
	if previous != nil && previous.Kind == Call && r.Has(c, "any-other") && success {
		success, failure = false, true // "anything other than success"
	}
	plainFailure := failure && r.Has(c, "or") && last(main, (*Action).Guarded) == nil // "if it finds no row or fails"
	turn := last(main, func(a *Action) bool {
		return a.Change == Sets && a.Step == r.place.Step && r.Has(a.About, "transition")
	})
	switch {
	case len(actions) == 1 && actions[0].Works() && u.trailing && r.isAtomic(u, actions[0]) && (actions[0].Change != Inserts || !r.Has(r.sentence().text, "racy-insert")):
		return r.makeConditional(actions[0], c), true
	case previous == nil && (timeout || failure) && (r.Opens(c, "opening-conditional") || slices.ContainsFunc(actions, ofKind(retry))):
		return nil, false // nothing has been done yet that could fail
	case previous == nil, away && r.Has(c, "already-state") && !previous.Guarded() && previous.Step < r.place.Step && previous.Kind == Write && !r.Has(c, "conflict"):
		return r.dataCondition(u, actions, away)
	case r.Has(c, "lock-word") && last(main, ofKind(Lock)) != nil && !r.Has(c, "lapses"), previous.Kind == Lock && len(r.Content(c)) < 3 && (failure || success || r.Has(c, "taken") && !r.Has(c, "used-up")):
		unlocked := r.Affirms(u.text, "carry-on") && (failure || timeout || r.Has(c, "busy"))
		return &handler{on: onMiss, of: []*Action{last(main, ofKind(Lock))}}, !away && !unlocked
	case previous.Kind == Read && (timeout || r.Affirms(c, "outage")) && !away && (len(actions) > 0 || r.Affirms(u.text, "carry-on")):
		return &handler{on: onFail, of: []*Action{previous}}, false
	case r.Has(c, "conflict") && !plainFailure && (previous.Kind != Read || last(main, (*Action).Guarded) != nil && r.Has(c, "rows-changed")):
		if previous.Kind == Write && previous.Change != Inserts && last(main, (*Action).Guarded) == nil && r.Has(c, "rows-changed") && r.Has(previous.About, "proviso") && !r.Has(previous.About, "weak-floor") {
			r.makeConditional(previous, previous.About) // its condition was put in words that the lexicon lacks
		}
		if previous.Kind == Write && !previous.Guarded() && r.Has(c, "rows-changed") && (previous.Change == Deletes || r.Has(previous.About, "transition")) {
			previous.Traits |= Conditional // only one run finds the row as it was
		}
		if previous.Kind == Write && previous.Change == Adds && !previous.Guarded() && r.Has(c, "rows-changed") && r.Has(c, "no-rows") && r.namesLatest(c, previous) {
			previous.Traits |= Floor | MayMiss
		}
		wentThrough := r.Has(c, "rows-changed") && !r.Has(c, "no-rows") || !r.Has(c, "rows-changed") && r.Denies(c, "conflict")
		return r.missHandler(c), !away && wentThrough != flipped
	case turn != nil && r.Affirms(c, "was-there") && away:
		turn.Traits |= Conditional
		return &handler{on: onMiss, of: []*Action{turn}}, false
	case previous.Kind == Write && previous.State != "" && previous.Step == r.place.Step && away && slices.Contains(r.Content(c), previous.State):
		previous.Traits |= Conditional // "mark it as seen, and skip it if it was seen before"
		return &handler{on: onMiss, of: []*Action{previous}}, false
	case previous.Kind == Write && previous.Change == Inserts && previous.Step == r.place.Step && r.Affirms(c, "was-there") && away:
		previous.Traits |= Unique // only the store can say so, as it inserts
		return &handler{on: onMiss, of: []*Action{previous}}, false
	case previous.Kind == Write && !previous.Guarded() && r.Has(previous.About, "reports-novelty") && r.Has(c, "result"):
		previous.Traits |= Conditional
		return &handler{on: onMiss, of: []*Action{previous}}, !away
	case !previous.Works() && !timeout:
		return r.dataCondition(u, actions, away)
	case previous.Kind == Call && !away && r.Has(c, "undecided") && r.Has(c, "or"): // "succeeded or pending"
		h = r.handlerFor(c, onFail|onTimeout)
		h.joins = main[len(main)-1]
		return h, true
	case (success || r.Opens(c, "says-status") && !failure && !away) && (timeout || failure) && r.Has(c, "or"):
		h = r.handlerFor(c, r.outcomesOf(timeout, failure, c))
		h.joins = main[len(main)-1]
		return h, true
	case r.Opens(c, "only") && away && failure && !timeout && r.Has(c, "refusal"): // "stop only on a decline"
		h = r.handlerFor(c, onFail|onTimeout)
		h.joins = main[len(main)-1]
		return h, false
	case flipped && failure && !timeout: // "unless it is declined, ship"
		if h = r.handlerFor(c, onTimeout); r.Has(c, "refusal") || mayPend {
			h.on |= onFail // a call that never arrives is not refused
		}
		h.joins = main[len(main)-1]
		return h, !away
	case timeout || failure:
		h = r.handlerFor(c, r.outcomesOf(timeout, failure, c))
		return h, flipped && !away
	case success && previous.Guarded() && !previous.Is(Unique) && r.Has(c, "no-error"): // to match no row is no error
		return r.handlerFor(c, onFail|onTimeout), !away
	case len(main) > 0 && main[len(main)-1].Kind == Commit && r.Has(c, "the-commit") && !away:
		return r.handlerFor(c, onFail|onTimeout|onMiss), true
	case r.awaitsPerson(previous, c):
		return r.dataCondition(u, actions, away)
	case success && (previous.Kind == Call || previous.Guarded() || !r.Opens(c, "if") || r.Content(c).Shared(previous.Words) > 0 || len(c) < 5 || r.Has(c, "that-succeeded")):
		if r.Content(c).Shared(previous.Words) == 0 && r.Has(c, "approval") && previous.Kind != Call && !r.Has(c, "that-succeeded") {
			return r.dataCondition(u, actions, away)
		}
		return r.handlerFor(c, onFail|onTimeout|onMiss), !away || !flipped
	case previous.Guarded() || previous.Is(Generated):
		return r.missHandler(c), !away && !r.barred(c)
	case (previous.Change == Takes || previous.Change == Adds) && !previous.Is(WritesBack) && r.Has(c, "result"):
		previous.Traits |= Floor // the store returns the new count, so only one taker sees it in range
		return &handler{on: onMiss, of: []*Action{previous}}, !away && !r.barred(c)
	case previous.Kind == Call && r.Has(c, "reply"):
		if !away && slices.ContainsFunc(actions, (*Action).Works) && !r.Has(c, "good-news") && !slices.ContainsFunc(c, func(t phrase.Token) bool { return t.Quoted }) {
			r.doubt(c, r.place.Step, "h-undecided") // that there is a reply does not show that it is a yes
		}
		return r.handlerFor(c, onFail), !away
	}
	return r.dataCondition(u, actions, away)
}

// namesLatest reports whether a condition can only be about the latest write, there being no guarded one that it fits as well.
func (r *reader) namesLatest(c phrase.Text, latest *Action) bool {
	guarded, shared := closest(r.thread.main, r.Content(c), (*Action).Guarded)
	return guarded == nil || shared < latest.Words.Shared(r.Content(c))
}

// awaitsPerson reports whether a condition is on what someone does about a notice, and not on its sending.
func (r *reader) awaitsPerson(notice *Action, c phrase.Text) bool {
	verb := r.Read(notice.Verb)
	if r.Has(c, "signs") && r.Has(verb, "f-notify") && !r.Has(verb, "f-convey") && r.Opens(verb, "tells") {
		return notice.Kind == Call
	}
	if r.Has(c, "remote") {
		return false // the service itself answers
	}
	return notice.Kind == Call && r.Has(c, "i-decided") && (r.Has(verb, "tells") || r.Has(verb, "f-notify") && r.Has(notice.About, "invitation") && r.Has(c, "f-person"))
}

// outcomesOf counts a timeout as a failure, unless the failure is one that the other side reports.
func (r *reader) outcomesOf(timeout, failure bool, c phrase.Text) (on outcomes) {
	if failure {
		on |= onFail | onMiss
	}
	if timeout || failure && !r.Has(c, "refusal") {
		on |= onTimeout
	}
	if timeout && !failure { // a call that times out may never have arrived
		on |= onFail
	}
	return on
}

// turnsWorkAway reports whether a unit rejects, skips or gives up.
func (r *reader) turnsWorkAway(u unit, actions []*Action) bool {
	if slices.ContainsFunc(actions, ofKind(stop, Rollback, retry, requeue)) {
		return !slices.ContainsFunc(actions, (*Action).Works) || !r.Affirms(u.condition, "clear")
	}
	if len(actions) == 2 && actions[0].Kind == Commit && (actions[1].Kind == Respond || actions[1].Kind == Ack) {
		return !r.Affirms(u.condition, "clear") && !r.Affirms(u.condition, "success") && (!r.Has(u.condition, "rows-changed") || r.Has(u.condition, "no-rows"))
	}
	if slices.ContainsFunc(actions, ofKind(Write, Call, proceed, Begin, Commit, Lock, Read, compute)) {
		return false
	}
	if len(actions) == 0 {
		return r.Has(u.text, "stop")
	}
	return !r.Has(u.text, "good-reply") && !r.Opens(u.condition, "only") && !r.Affirms(u.condition, "success") || r.barred(u.condition)
}

// barred reports whether a condition's own words say that the way is shut.
func (r *reader) barred(c phrase.Text) bool {
	return (r.Affirms(c, "barred") || r.Denies(c, "clear")) && !r.Opens(c, "unless") && !r.Opens(c, "only")
}

func (r *reader) isAtomic(u unit, a *Action) bool {
	whole := r.sentence().text
	return !r.Has(u.condition, "timeout") && !r.Has(u.condition, "failure") && !r.Has(u.condition, "success") &&
		(a.Guarded() || r.Affirms(whole, "atomic") || r.Opens(u.condition, "where-clause") && a.Kind == Write || (r.Has(u.condition, "still") || r.Has(u.condition, "version-test")) && a.Kind == Write)
}

func (r *reader) makeConditional(a *Action, c phrase.Text) *handler {
	switch {
	case r.Has(c, "version-test"):
		a.Traits = a.Traits&^Conditional | Versioned
		a.Source = r.lastRead()
	case r.Has(c, "fenced"):
		a.Traits |= Fenced
	case r.Has(c, "quantity"):
		a.Traits = a.Traits&^Conditional | Floor
	default:
		a.Traits |= Conditional
	}
	if r.Has(r.sentence().text, "unchecked") {
		return nil
	}
	return &handler{on: onMiss, of: []*Action{a}}
}

// missHandler is for the latest guarded write, and for the commit if the conflict is found there.
func (r *reader) missHandler(c phrase.Text) *handler {
	h := &handler{on: onMiss, everywhere: r.Has(c, "serialization")}
	target := last(r.thread.main, (*Action).Guarded)
	if named, shared := closest(r.thread.main, r.Content(c), (*Action).Guarded); shared > 0 {
		target = named
	}
	if target != nil {
		h.of = []*Action{target}
	}
	return h
}

// handlerFor finds the actions whose failure some words speak of.
func (r *reader) handlerFor(c phrase.Text, on outcomes) *handler {
	main := r.thread.main
	fallible := ofKind(Write, Call, Commit)
	if r.Has(c, "conflict") && !r.Has(c, "timeout") && (!r.Has(c, "or") || last(main, (*Action).Guarded) != nil) {
		return r.missHandler(c)
	}
	h := &handler{on: on}
	target, shared := closest(main, r.Content(c), fallible)
	call := last(main, ofKind(Call))
	if shared == 0 && call != nil && r.Has(c, "attempt") {
		target = call
	}
	switch {
	case r.Has(c, "anything") && (shared == 0 && (target == nil || target.Step < r.place.Step) || r.Has(c, "either")):
		h.of, h.everywhere = slices.Clone(main), target == nil || r.Has(c, "any-step")
		return h
	case call != nil && (shared == 0 && (r.Has(c, "remote-word") || r.Has(c, "timeout") || r.Has(c, "refusal")) || call.Words.Shared(r.Content(c)) == shared && shared > 0):
		target = call
	case shared == 0 && target != nil && target.Kind == Commit:
		h.of = append(h.of, last(main, (*Action).Works))
	}
	if h.of = slices.DeleteFunc(append(h.of, target), func(a *Action) bool { return a == nil }); target == nil {
		h.everywhere = true
	}
	return h
}

// dataCondition tests what was read. Which way the test goes is told by what the plan does, not by how the condition is put.
func (r *reader) dataCondition(u unit, actions []*Action, away bool) (*handler, bool) {
	c, t := u.condition, r.thread
	if !r.Opens(c, "if") && !r.Opens(c, "only") && r.lastRead() == nil && (!away || len(actions) == 0) && !r.Has(c, "signs") && !r.Has(c, "approval") && !r.Has(c, "barred") ||
		r.Has(c, "validation") && !r.Has(c, "quantity") && !slices.ContainsFunc(actions, (*Action).Works) {
		return nil, false
	}
	if len(actions) > 0 && !slices.ContainsFunc(actions, func(a *Action) bool { return a.Kind != Pass }) && r.Opens(actions[0].About[r.At(actions[0].About, 0, "joiner"):], "only-notes") && !r.Has(u.text, "stop") {
		return &handler{}, false // to log it turns nothing away
	}
	if n := len(t.main); n > 0 && t.main[n-1].Kind == Test && t.main[n-1].Is(Implied) {
		implied := t.main[n-1]
		if !r.Has(implied.About, "filter") {
			t.main = t.main[:n-1]
		}
	}
	test := r.addTest(c, false)
	noneYet := r.Has(test.Source.About, "counts-rows") && r.Has(c, "is-zero") && slices.ContainsFunc(actions, func(a *Action) bool { return a.Change == Inserts })
	barred := away || r.barred(c) && !r.Has(c, "found-work") && !noneYet
	if r.Has(c, "success") || r.Has(c, "failure") || !test.Source.Is(Implied) && r.Has(test.Source.About, "remote-word") {
		test.Traits |= Outcome
		barred = away || r.Affirms(c, "failure") || r.Denies(c, "success") || r.Has(c, "nothing-there")
		if len(actions) > 0 && len(r.threads) > 1 && r.Has(c, "nothing-there") && !r.Has(test.Source.About, "remote-word") {
			barred = away
		}
	}
	if ways := c.Split("or"); !barred && !r.Opens(c, "unless") && len(ways) > 1 && slices.ContainsFunc(ways, func(way phrase.Text) bool { return !r.Affirms(way, "approval") && len(r.Content(way)) > 0 }) {
		test.Traits |= Lenient
	}
	return &handler{on: onMiss, of: []*Action{test}}, !barred
}

// addTest adds a test of the closest read, and the read too if the plan has none.
func (r *reader) addTest(about phrase.Text, implied bool) *Action {
	t := r.thread
	test := &Action{Kind: Test, Text: shorten(about.String()), Place: r.place, About: about, Words: r.Content(about), Families: r.FamiliesIn(about)}
	if implied {
		test.Traits |= Implied
	}
	if r.Has(about, "quantity") && !r.Has(about, "schedule") && r.Duration(about) == 0 && (!implied || !r.Has(about, "poller")) {
		test.Traits |= Quantity
	}
	source, shared := closest(t.main, test.Words, ofKind(Read))
	if latest := r.lastRead(); latest != nil && (shared == 0 || latest == t.main[len(t.main)-1]) {
		source = latest
	}
	if source == nil || shared == 0 && last(t.main, ofKind(Read, Write, Call)) != source {
		source = &Action{Kind: Read, Traits: Implied, Text: "check " + test.Text, Place: r.place, About: about, Words: test.Words}
		for _, trait := range traitWords {
			if slices.Contains(trait.kinds, Read) && r.Affirms(about, trait.concept) {
				source.Traits |= trait.trait
			}
		}
		t.main = append(t.main, source)
	}
	test.Source = source
	t.main = append(t.main, test)
	return test
}
