package plan

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

// The lengths, in words of prose, past which a plan needs more evidence, because unrelated words start to meet by chance.
const (
	longPlanWords     = 120
	veryLongPlanWords = 400
)

// How many different guards show that an author has thought about failure. Beside that many, evidence of each
// strength is more often a misreading than a fault.
const (
	guardsOverLoneRule    = 5
	guardsOverLoneOutline = 7
	guardsOverLoneSigns   = 7
	guardsOverAgreement   = 9
	guardsOverLongPlan    = 12
)

// confidenceByWitnesses ranks findings by how many of a condition, the signs and the outline show them.
var confidenceByWitnesses = [...]float64{1: 0.5, 2: 0.8, 3: 0.9}

// support says what bears a hit out.
type support struct {
	condition, signs, outline bool
	firmSigns                 bool
	// outright and stated say that a condition, or the outline, finds the fault itself and not a missing guard.
	outright, stated bool
	// volunteered says that the author went out of the way to say it: a refusal, or a fact in the context.
	volunteered bool
	// turnedDown says that the hit's step refuses the mode's own guard by name, or puts it off.
	turnedDown bool
	// cured says that some step meets a cure of the outline.
	cured bool
	// guards counts the different guards near the hit.
	guards int
}

// Check runs rules on the plan. A hit with too little support for the plan's length and its guards is left to Unsettled.
func (r *Reading) Check(rules []*Rule) []Hit {
	var hits []Hit
	words := r.proseWords()
	r.doubts = nil
	for _, rule := range rules {
		signs := r.weigh(rule)
		for _, h := range r.hitsOf(rule, signs) {
			s := r.supportOf(h, signs)
			h.Confidence = confidenceByWitnesses[s.witnesses()]
			if s.outweighsGuards() && s.sufficesFor(words) {
				hits = append(hits, h)
			} else {
				r.doubts = append(r.doubts, h)
			}
		}
	}
	return hits
}

func (r *Reading) supportOf(h Hit, v verdict) support {
	signs := h.Tier == Weighed || v.way != nil && r.inReach(v.way[0].step, h.way[0])
	return support{
		condition:   h.Tier != Weighed && h.Tier != Outlined,
		signs:       signs,
		outline:     h.outlined,
		firmSigns:   signs && v.firm,
		outright:    h.Tier == Outright,
		stated:      h.stated,
		volunteered: slices.ContainsFunc(h.way, func(m mention) bool { return m.refused() || m.step == 0 && !r.inTitle(m) }),
		turnedDown:  r.turnsDown(h.Rule, h.Step),
		cured:       r.curedIn(h.Rule, 1, MaxSteps),
		guards:      r.guardsNear(h.way[0]),
	}
}

func (s support) witnesses() int {
	n := 0
	for _, holds := range [...]bool{s.condition, s.signs, s.outline} {
		if holds {
			n++
		}
	}
	return n
}

func (s support) outweighsGuards() bool {
	switch {
	case !s.condition && !s.signs:
		return s.guards < guardsOverLoneOutline
	case !s.condition && !s.outline && s.guards >= guardsOverLoneSigns:
		return false
	case s.firmSigns || s.outright:
		return true
	case !s.outline && s.cured:
		return false
	case s.volunteered:
		return true
	case s.outline:
		return s.guards < guardsOverAgreement
	}
	return s.guards < guardsOverLoneRule
}

// sufficesFor reports whether the support is enough in a plan of so many words.
func (s support) sufficesFor(words int) bool {
	switch {
	case words <= longPlanWords:
		return true
	case words <= veryLongPlanWords:
		return s.turnedDown || s.witnesses() > 1 && (s.outline || s.outright)
	}
	plain := s.outline && (s.firmSigns || s.condition && (s.outright || s.stated))
	return (plain || s.turnedDown && s.witnesses() > 1) && !s.cured && s.guards < guardsOverLongPlan
}

func (r *Reading) turnsDown(rule *Rule, step int) bool {
	return slices.ContainsFunc(r.passages[step].mentions, func(m mention) bool {
		return m.refused() && r.lexicon.isGuard(span{symbol: m.concept}) &&
			slices.ContainsFunc(rule.unless, func(t term) bool { return slices.Contains(t.concepts, m.concept) })
	})
}

func (r *Reading) guardsNear(m mention) int {
	var patterns []string
	for _, g := range r.Guards {
		if g.Stance == flow.StancePresent && r.inReach(g.Step, m) && !slices.Contains(patterns, g.Pattern) {
			patterns = append(patterns, g.Pattern)
		}
	}
	return len(patterns)
}

// proseWords counts the words of the steps, less those of commands, tests, file names and listings.
func (r *Reading) proseWords() int {
	words := 0
	for _, p := range r.passages[1:] {
		for i := range p.tokens {
			if t := &p.tokens[i]; !t.bookkeeping && !t.listed {
				words++
			}
		}
	}
	return words
}
