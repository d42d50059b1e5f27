package script

import (
	"slices"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/phrase"
)

// Doubt is a sentence that speaks of a hazard which left no mark on the script, so that it may have been misread.
type Doubt struct {
	Unread
	// Hazard names the concept, by which the lexicon gives the kinds of invariant that it endangers.
	Hazard string
}

// The hazards that count only if the doubt's Words bear on the invariant.
const (
	PassedOver = "passed-over" // a verb that was read as no action, which is the only word
	Remark     = "remark"      // a sentence that gave no action and no fact
)

// hazards gives, for each concept that warns of a fault, the mark that reading it leaves on some action.
var hazards = []struct {
	concept string
	marks   func(*Action) bool
}{
	{"h-memory", func(a *Action) bool { return a.Is(Volatile | WritesBack) }},
	{"h-stale", func(a *Action) bool { return a.Is(Stale) }},
	{"h-lapse", func(a *Action) bool { return a.Is(Expiring | Timed) }},
	{"h-fresh-key", func(a *Action) bool { return a.Key == RunKey || a.Is(Unstable|KeptKey) }},
	{"h-apart", func(a *Action) bool { return a.Kind == Write && a.Is(Outside) }},
	{"h-careless", func(a *Action) bool { return leadsOn(a.Fail) || leadsOn(a.Timeout) }},
	{"h-own-sum", func(a *Action) bool { return a.Is(WritesBack) }},
	{"h-ack", func(a *Action) bool { return a.Kind == Ack && a.About != nil || a.Kind == Respond }},
	{"h-rounding", never},     // values are not modelled
	{"h-partial", never},      // a loop runs for one item
	{"h-outside-loss", never}, // what has taken effect elsewhere stays so
	{"h-goes-on", never},
	{"h-own-copy", func(a *Action) bool { return a.Is(Volatile) }},
	{"h-as-if", func(a *Action) bool { return leadsOn(a.Fail) || leadsOn(a.Timeout) }},
	{"h-implicit-commit", never},
	{"h-ends", never},
	{"h-queue-loss", func(a *Action) bool { return a.Is(Parks) }},
	{"h-gives-up", func(a *Action) bool { return a.Is(Parks) }},
	{"h-skips", func(a *Action) bool { return a.Is(Unique | Conditional) }},
	{"h-undecided", ofKind(Test)},
	{"h-retry", func(a *Action) bool { return leadsOn(a.Fail) || leadsOn(a.Timeout) }},
}

// promises gives, for each concept that promises a guard, the mark that reading it leaves on some action.
var promises = []struct {
	concept string
	marks   func(*Action) bool
}{
	{"p-dedup", func(a *Action) bool { return a.Key != NoKey || a.Is(Unique|Conditional|Unstable) || a.Kind == Test }},
	{"p-version", func(a *Action) bool { return a.Is(Versioned | Conditional | Floor | Fenced) }},
	{"p-transaction", func(a *Action) bool { return a.Kind == Begin || a.Guarded() }},
	{"p-unique", func(a *Action) bool { return a.Is(Unique|Conditional|Unstable) || a.Key != NoKey }},
	{"p-lock", func(a *Action) bool { return a.Kind == Lock || a.Is(Locking) }},
}

func never(*Action) bool { return false }

func leadsOn(edge *Action) bool { return edge != nil && edge != Done && edge != Failed }

func (r *reader) doubt(text phrase.Text, step int, hazard string) {
	r.script.Doubts = append(r.script.Doubts, Doubt{Unread{Place: sim.Place{Step: step}, Text: shorten(text.String()), Words: r.Content(text)}, hazard})
}

func (r *reader) findDoubts() {
	var all []*Action
	for _, p := range r.script.Programs {
		all = append(all, p.Actions...)
	}
	for _, t := range r.threads {
		for i, a := range t.main[1:] {
			if a.Kind == Ack && r.Opens(a.About, "h-event") && slices.ContainsFunc(t.main[:i+1], ofKind(Ack)) {
				r.doubt(a.About, a.Step, "h-ack")
			}
			if a.Kind == Commit && t.main[i].Kind == Begin { // what it commits was not read
				r.doubt(r.Read(a.Text), a.Step, "empty-commit")
			}
		}
		for _, h := range t.handlers {
			r.auditHandler(t, h)
			if h.on&^onMiss != 0 && !h.fallback && h.joins == nil && len(h.body) == 0 && len(h.text) > 0 && !r.Has(h.text, "h-ending") {
				r.doubt(h.text, h.step, "h-careless") // what it does on a failure is not known
			}
		}
	}
	for _, s := range r.sentences {
		r.findPassedOver(s)
		r.findCaveat(s)
		r.findAsides(s)
		if s.thread != nil {
			r.findLimiters(s)
			r.findDescriptions(s)
			r.findStatements(s)
			r.findUnhandled(s)
		}
		r.script.Sentences = append(r.script.Sentences, Sentence{s.text, s.step})
		if end := r.At(s.text, 0, "on-crash"); end > 0 && !r.Affirms(s.text[end:], "recovery") {
			r.doubt(s.text, s.step, "h-crash")
		}
		if r.Denies(s.text, "h-guard") && slices.ContainsFunc(all, func(a *Action) bool { return a.Kind == Lock || a.Is(Locking) }) {
			r.doubt(s.text, s.step, "h-guard")
		}
	}
	r.findPromises(all)
	for _, h := range hazards {
		if slices.ContainsFunc(all, h.marks) {
			continue
		}
		for _, s := range r.sentences {
			repeats := h.concept == "h-retry" && (s.thread == nil || s.thread.Repeats != RuledOut)
			if !repeats && r.Affirms(s.text, h.concept) {
				r.doubt(s.text, s.step, h.concept)
			}
		}
	}
}

// findPassedOver finds a verb with an object that gave no action. Until the work starts, a plan only sets the scene.
func (r *reader) findPassedOver(s *sentence) {
	if s.thread == nil || !slices.ContainsFunc(r.threads[0].main, func(a *Action) bool { return a.Step > 0 && a.Step < s.step }) {
		return
	}
	for i, token := range s.text {
		if r.At(s.text, i, "verb") == 0 || r.At(s.text, i+1, "definite-object") == 0 || r.Negated(s.text, i) || !r.readsAsVerb(s.text, i) ||
			r.At(s.text, i-1, "before-noun") > 0 && r.At(s.text, i-1, "before-verb") == 0 || r.Has(s.text[:i], "not-ours") && thirdPerson(token) {
			continue
		}
		kind, _ := r.kindOf(s.text[i:])
		if (kind == Write || kind == Call) && !slices.ContainsFunc(s.actions, func(a *Action) bool { return a.Verb == token.Stem || slices.Contains(a.Words, token.Stem) }) {
			r.doubt(s.text, s.step, PassedOver)
			r.script.Doubts[len(r.script.Doubts)-1].Words = phrase.Words{token.Stem}
		}
	}
}

// findCaveat finds a clause that limits or qualifies the system, and is none of the facts that the model takes in.
func (r *reader) findCaveat(s *sentence) {
	if s.thread == nil {
		return
	}
	for _, p := range r.pieces(s.text) {
		clause := s.text[p.from:p.to]
		if (r.Has(clause, "caveat") || s.step > 1 && r.Has(clause, "possibility")) && !r.Has(s.text[p.from:], "known-fact") {
			r.doubt(clause, s.step, "caveat")
		}
	}
	borrowed := slices.ContainsFunc(s.thread.main, func(a *Action) bool { return a.Step == s.step && len(a.About) == len(s.text)+1 })
	if len(s.actions) == 0 && !borrowed && s.step > 1 && !r.Has(s.text, "known-fact") && !r.Has(s.text, "limit") {
		r.doubt(s.text, s.step, Remark)
	}
}

// findAsides finds what a step says of its own deed, in a clause that is none of the facts known to be harmless.
func (r *reader) findAsides(s *sentence) {
	if !slices.ContainsFunc(s.actions, func(a *Action) bool { return a.Kind != Pass && a.Kind != Respond && a.Kind < stop }) {
		return
	}
	for _, aside := range s.asides {
		from := slices.Index(s.text, aside[0])
		if from <= 0 || s.text[from-1].Word != "," || !r.Opens(aside, "aside") || len(r.Content(aside)) == 0 {
			continue
		}
		if clause := s.text[from:].Cut(",")[0]; !r.Has(clause, "harmless") && !r.Has(clause, "known-guard") {
			r.doubt(aside, s.step, "aside")
		}
	}
}

// findPromises finds the words of a guard that left no mark on the script. A key that was read and found wanting has left one.
func (r *reader) findPromises(all []*Action) {
	spoilt := slices.ContainsFunc(r.sentences, func(s *sentence) bool {
		return r.Has(s.text, "key-per-attempt") || r.Has(s.text, "key-ignored") || r.Has(s.text, "withdrawn") || r.Has(s.text, "added-later") || r.Has(s.text, "validated-only")
	})
	for _, s := range r.sentences {
		for _, p := range promises {
			if !spoilt && r.Affirms(s.text, p.concept) && !slices.ContainsFunc(all, p.marks) {
				r.doubt(s.text, s.step, p.concept)
			}
		}
		if s.thread != nil && s.thread.Trigger == sim.Request && r.Affirms(s.text, "p-persistence") && !r.Has(s.text, "v-retry") && !r.Has(s.text, "volatile") {
			r.doubt(s.text, s.step, "p-recovery")
		}
		if len(r.threads) == 1 && r.thread.Trigger != sim.Poll && s.step > 1 && r.Affirms(s.text, "p-recovery") {
			r.doubt(s.text, s.step, "p-recovery")
		}
	}
}
