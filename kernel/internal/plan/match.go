package plan

import (
	"iter"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

// mostTried bounds the mentions tried for one term, so that a repetitive plan cannot make matching slow.
const mostTried = 12

// shortPlan is the most steps of a plan that is taken to be about one thing.
const shortPlan = 7

// evidenceReach is how many steps apart two signs of one fault may lie. Farther apart, they belong to different parts
// of a long plan. A guard, or its refusal, counts at any distance.
func (r *Reading) evidenceReach() int {
	const reach = 3
	if len(r.input.Steps) <= shortPlan {
		return shortPlan
	}
	return reach
}

// inReach reports whether a step, or the context, can bear on a fault at the anchor.
func (r *Reading) inReach(step int, anchor mention) bool {
	return step == 0 || max(step-anchor.step, anchor.step-step) <= r.evidenceReach()
}

func (r *Reading) fits(t *term, m mention) bool {
	switch {
	case t.refused:
		return m.refused()
	case m.stance != flow.StancePresent:
		return false
	case !t.done:
		return true
	case r.lexicon.rank[m.concept] > 0:
		return r.isEffect(m)
	}
	return !r.token(m).condition
}

// isEffect reports whether m is the reading that its verb was given.
func (r *Reading) isEffect(m mention) bool {
	i, _ := slices.BinarySearchFunc(r.anchors, m.step, func(a mention, step int) int { return a.step - step })
	for ; i < len(r.anchors) && r.anchors[i].step == m.step; i++ {
		if a := r.anchors[i]; a.concept == m.concept && a.start == m.start {
			return true
		}
	}
	return false
}

func (r *Reading) stepsOf(s scope, step int) (first, last int) {
	end := len(r.Steps) - 1
	switch s {
	case inAny, inOwn:
		return 0, end
	case inPlan, inOther:
		return 1, end
	case inNear:
		return max(step-1, 1), step + 1
	case inBefore:
		return 1, step
	case inPrevious, inLast:
		return max(step-1, 1), step
	case inAfter, inThen:
		return step, end
	case inNext, inComing:
		return step, step + 1
	}
	return step, step
}

// candidates yields the mentions that satisfy a term, leaving its "!" aside, nearest step first and the context last.
// With asGuard, only what the system has adopted counts.
func (r *Reading) candidates(t *term, from mention, asGuard bool) iter.Seq[mention] {
	return func(yield func(mention) bool) {
		if t.check != nil {
			if m, ok := t.check(r, from); ok {
				yield(m)
			}
			return
		}
		if !slices.ContainsFunc(t.concepts, func(c symbol) bool { return len(r.mentions[c]) > 0 }) {
			return
		}
		visit := func(step int) bool {
			for _, concept := range t.concepts {
				for _, m := range r.inStep(concept, step) {
					if r.fits(t, m) && r.inScope(t.scope, m, from) && (!asGuard || r.adopted(m)) && !yield(m) {
						return false
					}
				}
			}
			return true
		}
		first, last := r.stepsOf(t.scope, from.step)
		farthest := r.evidenceReach()
		if asGuard || t.refused || from.step == 0 {
			farthest = MaxSteps
		}
		for d := 0; d <= farthest && (from.step-d >= first || from.step+d <= last); d++ {
			if back := from.step - d; back >= max(first, 1) && !visit(back) {
				return
			}
			if on := from.step + d; d > 0 && on <= last && !visit(on) {
				return
			}
		}
		if first == 0 {
			visit(0)
		}
	}
}

func (r *Reading) find(t *term, from mention, asGuard bool) (mention, bool) {
	for m := range r.candidates(t, from, asGuard) {
		return m, true
	}
	return mention{}, false
}

func (r *Reading) inScope(s scope, m, from mention) bool {
	switch s {
	case inClause:
		return r.token(m).clause == r.token(from).clause
	case inPhrase, inObject:
		labelled := m.start == from.end && r.token(m).labelled // "replicas: 1"
		return (labelled || r.token(m).clause == r.token(from).clause) && m.start <= from.end+phraseReach && from.start <= m.end+phraseReach &&
			(s == inPhrase || from.before(m))
	case inSentence:
		return r.token(m).sentence == r.token(from).sentence
	case inBefore, inPrevious:
		return m.before(from)
	case inAfter, inNext, inThen:
		return from.before(m)
	case inOther:
		return m.step != from.step
	case inOwn:
		return m.step == from.step || r.reaches(m, from.step)
	case inCondition:
		return r.sentenceOf(from).holds(m) && (m.before(from) || r.token(m).clause <= r.token(from).clause+1)
	}
	return true
}

// reaches reports whether the guard stated at m is bound to an effect of a step, or to none at all.
func (r *Reading) reaches(m mention, step int) bool {
	name := r.lexicon.names[m.concept][1:]
	return slices.ContainsFunc(r.Guards, func(g flow.PlanGuard) bool {
		return g.Step == m.step && g.Pattern == name &&
			(len(g.Effects) == 0 || slices.ContainsFunc(g.Effects, func(i int) bool { return r.Effects[i].Step == step }))
	})
}

// satisfy returns, for each step at which a condition holds, its anchor and then the mentions that support it.
func (r *Reading) satisfy(rule *Rule, c condition) [][]mention {
	if len(c.terms) == 0 {
		return nil
	}
	var ways [][]mention
	for _, concept := range c.terms[0].concepts {
		step, tried := -1, 0
		for _, anchor := range r.mentions[concept] {
			if anchor.step != step {
				step, tried = anchor.step, 0
			}
			if tried >= mostTried || !r.fits(&c.terms[0], anchor) || anchor.step == 0 && !c.terms[0].refused {
				continue
			}
			tried++
			if way := r.satisfyAt(rule, c, anchor); way != nil {
				ways, tried = append(ways, way), mostTried
			}
		}
	}
	return ways
}

func (r *Reading) satisfyAt(rule *Rule, c condition, anchor mention) []mention {
	var room [12]mention
	found := r.support(c.terms[1:], append(room[:0], anchor))
	if found == nil || c.tier != Outright && (r.excused(rule, c.tier, anchor) || r.cured(rule)) {
		return nil
	}
	way := []mention{anchor}
	for i := range rule.cite {
		if m, ok := r.find(&rule.cite[i], anchor, false); ok {
			way = append(way, m)
		}
	}
	way = append(way, found[1:]...)
	// A refusal in the context is reported at a step that it bears on.
	at := slices.IndexFunc(way, func(m mention) bool { return m.step > 0 })
	if at < 0 {
		return nil
	}
	way[0], way[at] = way[at], way[0]
	return way
}

// excused reports whether one of the rule's guards is there. The context can supply a guard that the plan lacks, but cannot right a wrong step.
func (r *Reading) excused(rule *Rule, tier Tier, anchor mention) bool {
	for _, t := range rule.unless {
		if t.scope == inPlan && tier != Wrong {
			t.scope = inAny
		}
		if _, found := r.find(&t, anchor, true); found {
			return true
		}
	}
	return false
}

// support extends the mentions found so far, of which the first is the anchor, by one for each term. It returns nil if a term fails.
func (r *Reading) support(terms []term, found []mention) []mention {
	if len(terms) == 0 {
		return found
	}
	relative := func(t term) bool { return t.scope == inThen || t.scope == inWith }
	t, from := &terms[0], found[0]
	if relative(*t) {
		from = found[len(found)-1]
	}
	if t.absent {
		if _, ok := r.find(t, from, true); ok {
			return nil
		}
		return r.support(terms[1:], found)
	}
	var way []mention
	tried := 0
	for m := range r.candidates(t, from, false) {
		way = r.support(terms[1:], append(found, m))
		if tried++; way != nil || tried == mostTried || len(terms) < 2 || !relative(terms[1]) {
			break
		}
	}
	return way
}
