package script

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/sim/phrase"
)

// The doubts in this file go by the shape of a sentence and not by words of warning, so they also catch
// a fault that the lexicon has never heard of: whatever narrows or describes a step must be known to be harmless.

// findLimiters finds the small words that narrow a step to some cases, where the reader made nothing of them.
func (r *reader) findLimiters(s *sentence) {
	explained := 0
	for i := range s.text {
		explained = max(explained, r.At(s.text, i, "explained-limiter"))
		if r.At(s.text, i, "but-subject") > 0 && i >= explained && !r.isHarmless(s.text[i:]) && !r.Has(s.text[i:], "conflict") && !r.Has(s.text[i:], "stop") {
			r.doubt(s.text[i:], s.step, "limiter")
		}
		if end := r.At(s.text, i, "limiter"); end > 0 && i >= explained && !s.text[i].Joined && !s.text[i].Quoted {
			r.doubt(r.clauseAt(s.text, i), s.step, "limiter")
			return
		}
	}
}

func (r *reader) clauseAt(t phrase.Text, i int) phrase.Text {
	for _, p := range r.pieces(t) {
		if i < p.to {
			return t[p.from:p.to]
		}
	}
	return t
}

// findDescriptions finds what a sentence says of a thing in passing: "a list that is refreshed hourly", ", leaving it as it is".
func (r *reader) findDescriptions(s *sentence) {
	for i := 1; i+1 < len(s.text); i++ {
		next := s.text[i+1].Word
		participle := s.text[i].Word == "," && s.text[i].Depth == 0 && len(next) > 5 && (strings.HasSuffix(next, "ing") || strings.HasSuffix(next, "ed"))
		if !participle && r.At(s.text, i, "describes") == 0 {
			continue
		}
		clause := r.clauseAt(s.text, i+1)
		rest := s.text[i : slices.Index(s.text, clause[len(clause)-1])+1]
		if participle {
			rest = s.text[i:]
		}
		acted := slices.ContainsFunc(s.actions, func(a *Action) bool {
			return a.Kind != Pass && slices.ContainsFunc(rest[:min(len(rest), 4)], func(t phrase.Token) bool { return t.Stem == a.Verb })
		})
		known := r.Has(rest, "known-description") || r.Has(rest, "known-guard") || participle && r.isHarmless(rest) || r.Has(s.text[:i], "background") && r.Has(rest, "perpetual")
		if !acted && !known {
			r.doubt(clause, s.step, Remark)
			r.script.Doubts[len(r.script.Doubts)-1].Words = r.Content(s.text)
		}
	}
}

func (r *reader) isHarmless(t phrase.Text) bool {
	return r.Has(t, "known-fact") || r.Has(t, "harmless") || r.Has(t, "known-guard")
}

// findStatements finds a clause with a subject of its own that gave no deed and is no known fact, whatever the rest of its sentence gave.
func (r *reader) findStatements(s *sentence) {
	if len(s.actions) == 0 && r.Has(s.text, "store-setting") {
		r.doubt(s.text, s.step, "store-setting")
	}
	for _, clause := range s.asides {
		rest := s.text[max(slices.Index(s.text, clause[0]), 0):]
		if s.step > 1 && r.Opens(clause, "own-subject") && !r.isHarmless(rest) && !r.Has(rest, "limit") && !r.Has(rest, "plain-scene") {
			r.doubt(clause, s.step, Remark)
		}
	}
}

// auditHandler finds a handler that does more or less than its edge shows.
func (r *reader) auditHandler(t *thread, h *handler) {
	for _, a := range h.body {
		if a.Kind == retry && r.Has(a.About, "retry-differs") {
			r.doubt(a.About, a.Step, "h-fresh-key")
		}
		if a.Kind == retry && r.Has(a.About, "retry-part") {
			r.doubt(a.About, a.Step, "h-skips")
		}
	}
	if len(h.of) == 0 && !h.everywhere && h.on != 0 && len(h.text) > 0 && r.Affirms(h.text, "carry-on") {
		r.doubt(h.text, h.step, "dropped-condition") // it goes on after something that no step was read to give
	}
	goesOn := func(a *Action) bool { return leadsOn(a.Miss) || leadsOn(a.Fail) || leadsOn(a.Timeout) }
	if len(h.of) > 0 && !h.fallback && r.Affirms(h.text, "carry-on") && !r.Has(h.text, "next-item") &&
		!slices.ContainsFunc(h.body, ofKind(stop)) && !slices.ContainsFunc(h.of, goesOn) {
		r.doubt(h.text, h.step, "dropped-condition")
	}
	failure := h.on&^onMiss != 0 && !h.fallback
	if failure && r.Has(h.text, "next-item") && !r.Has(h.text, "redelivered") && slices.ContainsFunc(t.main, func(a *Action) bool { return a.Kind == Ack && r.Has(a.About, "position") }) {
		r.doubt(h.text, h.step, "h-ack") // the next offset that is committed covers this one
	}
}

// auditCondition finds a refusal that needs a second ground, so that some failures get past it.
func (r *reader) auditCondition(u unit, actions []*Action) {
	grounds := u.condition.Split("and")
	if len(grounds) < 2 || !r.Opens(u.condition, "if") || r.Opens(u.condition, "unless") || !r.turnsWorkAway(u, actions) || slices.ContainsFunc(actions, ofKind(retry)) {
		return
	}
	if slices.ContainsFunc(grounds[1:], func(g phrase.Text) bool { return r.Has(g, "predicate") && !r.Has(g, "exhausted") }) {
		r.doubt(u.condition, r.place.Step, "dropped-condition")
	}
}

// findUnhandled finds a sentence that speaks of a failure, and drew no edge for one.
func (r *reader) findUnhandled(s *sentence) {
	handled := slices.ContainsFunc(s.thread.handlers, func(h *handler) bool { return h.step == s.step || h.step == 0 })
	careless := slices.ContainsFunc(s.thread.main, func(a *Action) bool { return leadsOn(a.Fail) })
	if s.step > 1 && !handled && !careless && r.Affirms(s.text, "mishap") && !r.Has(s.text, "mishap-met") {
		r.doubt(s.text, s.step, "h-careless")
	}
}
