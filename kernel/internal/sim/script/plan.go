package script

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/phrase"
)

// MaxClauses is the size of the largest plan that is read.
const MaxClauses = 1000

// reader turns the steps of a plan into threads, one sentence at a time.
type reader struct {
	*phrase.Lexicon
	script    *Script
	threads   []*thread
	thread    *thread
	sentences []*sentence
	place     sim.Place
	// constraints are the sentences that declare something unique.
	constraints []phrase.Text
	lastObject  phrase.Words
	// computed is arithmetic in the program's memory that no write has stored yet.
	computed []*Action
	// keyMade is the step that makes a key anew.
	keyMade int
	// ordersFollow says that the next step is an imperative.
	ordersFollow bool
	// protagonist is a subject, such as "the gateway", that has turned out to be the system itself.
	protagonist string
	// open is the handler that "otherwise" would fill or leave.
	open *handler
}

// thread is a program while it is read: a main line, and handlers for the outcomes that leave it.
type thread struct {
	*Program
	subject  string
	main     []*Action
	handlers []*handler
	receives bool
}

type sentence struct {
	text    phrase.Text
	step    int
	thread  *thread // nil in the context
	actions []*Action
	asides  []phrase.Text
}

// FromPlan reads a plan. The plan reader has cut it into steps and found their effects; the order of
// events and what happens on each outcome, which it leaves out, are read here. It returns nil for a plan of more than MaxClauses.
func FromPlan(lexicon *phrase.Lexicon, plan *flow.Plan) *Script {
	r := &reader{Lexicon: lexicon, script: &Script{}}
	r.startThread("")
	steps := make([]phrase.Text, len(plan.Steps))
	clauses := 0
	for i, step := range plan.Steps {
		steps[i] = r.Read(step.Text)
		for _, text := range steps[i].Split(".", ";") {
			clauses += len(r.pieces(text))
		}
		if clauses > MaxClauses {
			return nil
		}
		r.script.Words = append(r.script.Words, r.Content(steps[i])...)
		r.findConstraints(steps[i])
	}
	for _, text := range steps[0].Split(".", ";") {
		r.sentences = append(r.sentences, &sentence{text: text})
	}
	for n := 1; n < len(steps); n++ {
		r.place = sim.Place{Step: n}
		r.ordersFollow = n+1 < len(steps) && r.Opens(steps[n+1], "verb") && !thirdPerson(steps[n+1][0])
		if !r.readStep(steps[n]) && len(steps[n]) > 0 && !r.borrow(plan, n, steps[n]) {
			r.script.Unread = append(r.script.Unread, Unread{r.place, shorten(steps[n].String()), r.Content(steps[n])})
		}
	}
	r.applyFacts()
	for i, t := range r.threads {
		r.deferAck(t)
		r.findTrigger(t, i)
		r.placeTransactions(t)
		r.link(t)
		r.script.Programs = append(r.script.Programs, t.Program)
	}
	r.findDoubts()
	return r.script
}

func (r *reader) startThread(subject string) {
	r.thread = &thread{Program: &Program{}, subject: subject}
	r.threads, r.open, r.computed = append(r.threads, r.thread), nil, nil
}

// readStep reports whether it understood anything.
func (r *reader) readStep(step phrase.Text) (understood bool) {
	for _, whole := range step.Split(".") {
		for i, text := range r.statements(whole) {
			if r.Has(text, "put-off") {
				understood = true
				continue
			}
			if (r.Affirms(text, "reclaiming") || r.Has(text, "housekeeping") && r.Has(text, "bookkeeping")) && slices.ContainsFunc(r.thread.main, (*Action).Works) {
				r.sentences, understood = append(r.sentences, &sentence{text: text, step: r.place.Step, thread: r.thread}), true
				continue
			}
			if r.isHonouring(text) {
				r.sentences, understood = append(r.sentences, &sentence{text: text, step: r.place.Step, thread: r.thread}), true
				continue
			}
			r.chooseThread(text, i == 0)
			s := &sentence{text: text, step: r.place.Step, thread: r.thread}
			r.sentences = append(r.sentences, s)
			for _, u := range r.units(text) {
				if r.setsScene(text) { // "several servers sell tickets" sets the scene
					u.deeds = slices.DeleteFunc(u.deeds, func(d deed) bool { kind, _ := r.kindOf(d.head); return kind == Write || kind == Call || kind == retry })
					understood = true
				}
				understood = understood || len(u.deeds) > 0 || u.condition != nil
				u.deeds = slices.DeleteFunc(u.deeds, func(d deed) bool { return r.place.Step == 1 && r.Has(d.about, "crowd-at-once") })
				s.actions, s.asides = append(s.actions, r.addUnit(u)...), append(s.asides, u.asides...)
			}
			r.fuseStatement(s)
			r.addTransaction(s)
			if r.thread.Cause == nil && r.At(text, r.At(text, 0, "lead-in"), "verb") == 0 || r.thread.receives && r.thread.Cause == nil || !slices.ContainsFunc(r.thread.main, ofKind(Write, Call, Begin)) {
				r.thread.Cause = slices.Concat(r.thread.Cause, text)
			}
			understood = understood || r.Has(text, "statement") || len(r.threads) == 1 && len(r.thread.main) == 0 && r.Opens(text, "scene")
		}
	}
	return understood
}

// statements cuts a sentence at semicolons, and where it turns to a new actor: "…, and a relay publishes it".
func (r *reader) statements(sentence phrase.Text) []phrase.Text {
	var all []phrase.Text
	for _, text := range sentence.Split(";") {
		if comma, end := r.Find(text, "turn-to-case"); end > 0 && comma > 2 && r.Opens(text[comma+2:], "case-leads") {
			all, text = append(all, text[:comma]), text[comma+2:]
		} else if comma, end := r.Find(text, "turn"); end > 0 && comma > 2 && r.subjectOf(text[comma+2:]) != "" && !r.Opens(text, "conditional") {
			all, text = append(all, text[:comma]), text[comma+2:]
		}
		all = append(all, text)
	}
	return all
}

func (r *reader) setsScene(t phrase.Text) bool {
	imperative := r.At(t, r.At(t, 0, "lead-in"), "verb") > 0 && r.readsAsVerb(t, r.At(t, 0, "lead-in"))
	// Before steps that are orders, "the till uploads it, and again after an error" tells of the caller.
	caller := r.ordersFollow && r.Opens(t, "article") && !r.Has(t[:min(len(t), 4)], "own-side") && r.Has(t, "repeat-word")
	return len(r.thread.main) == 0 && len(r.threads) == 1 && (caller || r.Opens(t, "crowd") && t[0].Word != "one" || !imperative && (thirdPerson(t[0]) || r.ordersFollow && r.Has(t, "can")) && r.Has(t, "concurrent"))
}

// borrow takes the effect that the plan reader found in a step whose verb this lexicon lacks.
func (r *reader) borrow(plan *flow.Plan, n int, step phrase.Text) bool {
	for _, e := range plan.Effects {
		if words := r.Declared[string(e.Kind)]; e.Step == n && words != "" && e.Branch == flow.BranchAlways {
			a := r.action(deed{head: append(r.Read(words), step...), about: step})
			r.addMain(a, deed{about: step})
			return true
		}
	}
	return false
}

// chooseThread follows a change of subject: "A relay publishes…" starts a program of its own.
func (r *reader) chooseThread(t phrase.Text, opensSentence bool) {
	subject := r.subjectOf(t)
	busy := slices.ContainsFunc(r.thread.main, (*Action).Works)
	switch {
	case subject == "":
		if busy && opensSentence && r.Opens(t, "new-trigger") {
			r.startThread("")
		}
	case !busy && r.thread.subject == "":
		r.thread.subject = subject
	case subject == r.thread.subject && !r.Has(t[:min(len(t), 3)], "another"):
	case !busy && len(r.threads) == 1:
	case !r.doesSomething(t):
	default:
		known := slices.IndexFunc(r.threads, func(o *thread) bool { return o.subject == subject })
		switch {
		case known >= 0 && !r.Has(t[:min(len(t), 3)], "another"):
			r.thread = r.threads[known]
		case r.Opens(t, "same-actor"):
		default:
			r.startThread(subject)
		}
	}
}

func (r *reader) doesSomething(t phrase.Text) bool {
	return r.Has(t, "schedule") || r.Has(t, "delivery") && r.Opens(t, "indefinite") ||
		slices.ContainsFunc(r.units(t), func(u unit) bool { return len(u.deeds) > 0 && (u.condition == nil || u.trailing) })
}

// subjectOf returns the background actor that a sentence opens with, or nothing.
func (r *reader) subjectOf(t phrase.Text) string {
	if len(t) == 1 || r.Opens(t, "loop-order") {
		return "" // "Loop."
	}
	start := r.At(t, 0, "subject-lead")
	if comma, end := r.Find(t, "late-subject"); end > 0 && r.Has(t[:comma], "lapse-of-time") {
		start = comma + 1
	}
	for i := start; i < min(start+6, len(t)); i++ {
		if (r.At(t, i, "background") > 0 || r.isAgent(t, i)) && (i+1 == len(t) || r.At(t, i+1, "background") == 0) {
			if r.At(t, i+1, "possessed") > 0 || thirdPerson(t[i]) && r.At(t, i+1, "definite") > 0 || r.Has(t[:i], "same") {
				return ""
			}
			return strings.TrimSuffix(t[i].Word, "s")
		}
		if i == start && r.At(t, i, "article") == 0 && r.At(t, i, "verb") > 0 || r.At(t, i, "subject-end") > 0 && !t[i].Joined || i > start && r.At(t, i, "article") > 0 && r.At(t, i-1, "article") == 0 {
			break
		}
	}
	return ""
}

// isAgent reports whether token i names a background actor by what it does, as "a copier that runs for ever" does.
func (r *reader) isAgent(t phrase.Text, i int) bool {
	word := t[i].Word
	named := len(word) > 5 && (strings.HasSuffix(word, "er") || strings.HasSuffix(word, "or")) || i > 1 && r.At(t, i-1, "timed-actor") > 0
	return named && r.At(t, i, "no-agent") == 0 &&
		r.Opens(t, "indefinite") && r.Has(t, "perpetual") && r.At(t, i+1, "after-agent") > 0
}

// addUnit returns the actions that it made.
func (r *reader) addUnit(u unit) []*Action {
	if u.condition != nil && r.Has(u.condition, "crash") && !r.Has(u.condition, "failure") {
		return nil // what follows a crash is a fact about redelivery
	}
	if u.treated != nil && len(u.deeds) == 0 {
		return r.addTreatment(u)
	}
	var actions []*Action
	var deeds []deed
	for _, d := range u.deeds {
		if d.implied && r.statedElsewhere(d) {
			continue
		}
		a := r.action(d)
		if d.implied {
			a.Traits |= Implied
		}
		actions, deeds = append(actions, a), append(deeds, d)
		if u.condition == nil && !u.otherwise {
			r.addMain(a, d)
		}
	}
	if u.condition != nil && !u.trailing && len(actions) == 0 && r.Opens(u.condition, "if") && len(u.text) > 1 && !r.Has(u.text, "h-ending") && !r.Has(u.text, "known-fact") {
		r.doubt(u.text, r.place.Step, "dropped-condition") // what the plan does in that case was not read
	}
	r.auditCondition(u, actions)
	if (u.condition != nil || u.otherwise) && !r.branch(u, actions) {
		for i, a := range actions {
			r.addMain(a, deeds[i])
		}
	}
	return actions
}

func (r *reader) statedElsewhere(d deed) bool {
	return slices.ContainsFunc(r.thread.main, func(a *Action) bool { return a.Verb == d.head[0].Stem })
}

func (r *reader) addMain(a *Action, d deed) {
	t := r.thread
	// A deed that was only referred to gives way to the step that spells it out.
	t.main = slices.DeleteFunc(t.main, func(o *Action) bool { return o.Is(Implied) && o.Kind != Read && o.Verb == a.Verb })
	if d.alternative && len(t.main) > 0 && (a.Kind == stop || a.Kind == Respond || a.Kind == Rollback) {
		t.handlers = append(t.handlers, &handler{on: onMiss, of: t.main[len(t.main)-1 : len(t.main) : len(t.main)], body: []*Action{a}, text: d.about})
		return
	}
	switch a.Kind {
	case stop, proceed, requeue:
		if a.Kind == stop && (r.Has(a.About, "filter") || r.Has(a.About, "barred")) {
			r.addSkip(a)
		}
	case receive:
		t.receives = t.receives || !slices.ContainsFunc(t.main, (*Action).Works)
	case compute:
		if a.Change = r.direction(r.Read(a.Text)); a.Change == Sets {
			a.Change = Acts
		}
		r.computed = append(r.computed, a)
	case retry:
		if len(r.threads) > 1 && !r.Has(a.About, "next-run") && t.subject != "" && !slices.ContainsFunc(t.main, (*Action).Works) {
			r.repeatWork(a)
		} else if h := r.handlerFor(a.About, onFail|onTimeout); len(h.of) > 0 && !r.Has(a.About, "next-item") && (!r.Has(a.About, "loops") || r.Has(r.sentence().text, "case")) {
			h.body, h.text = []*Action{a}, a.About
			t.handlers = append(t.handlers, h)
		}
	case check:
		a.Kind = Read
		if read := last(t.main, ofKind(Read, Write, Call, Lock, Begin)); read == nil || read.Kind != Read || r.Has(a.About, "again") {
			t.main = append(t.main, a)
		}
		r.addTest(a.About, true)
	case Read:
		if n := len(t.main) - 1; n >= 0 && t.main[n].Step == a.Step && (t.main[n].Change == Adds || t.main[n].Change == Takes) &&
			(r.Has(a.About, "returns-value") || r.Has(a.About, "new-value") && slices.ContainsFunc(t.main, ofKind(Begin))) {
			return // the write itself returns the new value
		}
		t.main = append(t.main, a)
		if r.Has(a.About, "filter") {
			r.addTest(a.About, true)
		}
	default:
		r.constrain(a)
		if a.Change == Inserts && !a.Is(Unique) && r.Has(a.About, "racy-insert") { // two such statements can both find nothing
			a.Traits &^= Conditional
			r.addTest(a.About, true)
		}
		if len(r.threads) == 1 {
			a.Traits &^= Parks
		}
		twoSums := a.Change == Takes && r.Has(a.About, "minus") && r.Has(a.About, "plus") && !r.Has(a.About, "statement-word") && !r.Has(a.About, "version-bump")
		both := r.Has(a.About, "both-legs") || a.Source != nil && r.Has(a.About, "them") && r.Has(a.Source.About, "both-legs")
		if a.Is(WritesBack) && both || twoSums || r.Opens(a.About[1:], "leg-pair") && a.About[0].Word == "the" {
			first := *a
			first.Change, a.Change = Takes, Adds
			t.main = append(t.main, &first)
		}
		t.main = append(t.main, a)
		if a.Is(Guessed) {
			r.script.Unread = append(r.script.Unread, Unread{a.Place, a.Text, a.Words})
		}
	}
}

// repeatWork reads "a sweeper retries what is still pending": it does again what follows the first program's first record.
func (r *reader) repeatWork(again *Action) {
	work := r.threads[0].main
	record := slices.IndexFunc(work, ofKind(Write))
	if record < 0 {
		return
	}
	for _, a := range work[record+1:] {
		if a.Works() && a.Step > work[record].Step {
			repeated := *a
			if repeated.Key == RunKey {
				repeated.Key = NoKey
			}
			repeated.Place, repeated.Source = again.Place, nil
			r.thread.main = append(r.thread.main, &repeated)
		}
	}
}

// addSkip reads "skip one that is already there". Said in one breath with an insert, it is about that insert.
func (r *reader) addSkip(a *Action) {
	t := r.thread
	n := len(t.main) - 1
	if n < 0 || t.main[n].Change != Inserts || t.main[n].Step != a.Step {
		r.addTest(a.About, true)
		return
	}
	insert := t.main[n]
	if insert.Guarded() {
		t.handlers = append(t.handlers, &handler{on: onMiss, of: []*Action{insert}})
		return
	}
	t.main = t.main[:n]
	r.addTest(a.About, true)
	t.main = append(t.main, insert)
}

// findConstraints notes the sentences that declare a unique key, since a plan may give them before or after the insert.
func (r *reader) findConstraints(step phrase.Text) {
	for _, text := range step.Split(".", ";") {
		if r.Affirms(text, "unique") && !r.Denies(text, "unique") && !r.Has(text, "put-off") && !r.Has(text, "added-later") && !r.Has(text, "withdrawn") && !r.Has(text, "validated-only") {
			r.constraints = append(r.constraints, text)
		}
	}
}

// constrain finds the constraint, if any, that refuses a second one of what a writes.
func (r *reader) constrain(a *Action) {
	if a.Kind != Write || a.Change == Adds || a.Change == Takes || a.Change == Deletes || a.Is(WritesBack) {
		return
	}
	for _, text := range r.constraints {
		own := len(a.About) > 0 && len(text[0].Source) >= len(a.About[0].Source) && strings.HasSuffix(text[0].Source, a.About[0].Source) &&
			len(text[len(text)-1].Source) <= len(a.About[0].Source)
		ownsAnother := slices.ContainsFunc(r.units(text), func(u unit) bool {
			return slices.ContainsFunc(u.deeds, func(d deed) bool { kind, _ := r.kindOf(d.head); return kind == Write })
		})
		switch {
		case r.Affirms(a.About, "unique"), own && a.Change == Inserts && !slices.ContainsFunc(r.thread.main, func(o *Action) bool { return o.Is(Unique) && o.Step == a.Step }):
		case !ownsAnother && len(a.About) > 0 && strings.HasSuffix(a.About[0].Source, text[0].Source) && a.State == "": // it follows in the same step
		case !ownsAnother && (a.Change != Sets || r.Has(a.About, "assigns")) && (a.Words[min(1, len(a.Words)):].Shared(r.Content(text)) > 0 || r.Has(text, "conflict") && a.Change == Inserts):
		default:
			continue
		}
		a.Traits |= Unique
		if a.Constraint == nil {
			a.Constraint = text
		}
	}
}
