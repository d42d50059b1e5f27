package plan

import (
	"math"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

// evidence holds what each kind of evidence adds to a step's likeness, and the bars that the sum must clear.
type evidence struct {
	Setting   float64 `yaml:"setting"`
	Condition float64 `yaml:"condition"`
	Outline   float64 `yaml:"outline"`
	FirmSigns float64 `yaml:"firm_signs"`
	Stated    float64 `yaml:"stated"`
	Cure      float64 `yaml:"cure"`
	// ExactFloor is the least likeness of an exact rule's hit, since the model cannot compare its numbers.
	ExactFloor float64 `yaml:"exact_floor"`
	// Many different guards show that the author has thought about failure, so a hit is more often a misreading.
	EachGuard  float64 `yaml:"each_guard"`
	MostGuards int     `yaml:"most_guards"`
	// Words meet by chance in a long plan, so each doubling past ShortPlan words asks for more.
	EachDoubling float64 `yaml:"each_doubling"`
	ShortPlan    int     `yaml:"short_plan"`
	// FewestWords is the length of the shortest plan that likeness alone may fault.
	FewestWords int `yaml:"fewest_words"`

	Finding       float64 `yaml:"finding"`
	LikenessAlone float64 `yaml:"likeness_alone"`
	Question      float64 `yaml:"question"`
	EvenOdds      float64 `yaml:"even_odds"`
	Steepness     float64 `yaml:"steepness"`
}

func (e *evidence) confidence(sum float64) float64 {
	const surest = 0.95
	return min(math.Round(100/(1+math.Exp(e.Steepness*(e.EvenOdds-sum))))/100, surest)
}

// Check runs rules on the plan. A hit with too little evidence is left to Unsettled, or dropped.
func (r *Reading) Check(rules []*Rule) []Hit {
	var hits []Hit
	e, k := r.lexicon.evidence, r.measureLikeness()
	r.doubts = nil
	for _, rule := range rules {
		signs, first := r.weigh(rule), len(hits)
		for _, h := range r.hitsOf(rule, signs) {
			sum := r.evidenceFor(h, signs, &k) + r.discount(h.way[0], &k)
			if h.Confidence = e.confidence(sum); sum > e.Finding {
				hits = append(hits, h)
			} else if sum > e.Question {
				r.doubts = append(r.doubts, h)
			}
		}
		if h, found := r.likest(rule, &k); found {
			if same := slices.IndexFunc(hits[first:], func(o Hit) bool { return r.inReach(o.Step, h.way[0]) }); same >= 0 {
				hits[first+same].promote(h.Cited[0])
			} else {
				hits = append(hits, h)
			}
		}
	}
	return hits
}

// CheckNotes is Check for text that is not a plan, where likeness to a plan's steps proves nothing by itself.
func (r *Reading) CheckNotes(rules []*Rule) []Hit {
	return slices.DeleteFunc(r.Check(rules), func(h Hit) bool { return h.Tier == Alike })
}

// evidenceFor adds what the rule, the signs and the outline say for a hit to the likeness of its likest step.
func (r *Reading) evidenceFor(h Hit, signs verdict, k *likeness) float64 {
	e, sum := r.lexicon.evidence, float64(unlike)
	if h.Rule.Exact && h.Tier != Weighed {
		sum = e.ExactFloor
	}
	for _, m := range h.way {
		if sum = max(sum, k.at(h.Rule, m)); r.declares(m.step) {
			sum = max(sum, 0)
		}
	}
	for _, part := range [...]struct {
		holds bool
		worth float64
	}{
		{true, e.Setting},
		{h.Tier != Weighed && h.Tier != Outlined, e.Condition},
		{h.outlined, e.Outline},
		{signs.firm, e.FirmSigns},
		{h.Tier == Outright || slices.ContainsFunc(h.way, mention.refused), e.Stated},
		{!h.outlined && r.curedIn(h.Rule, 1, MaxSteps), e.Cure},
	} {
		if part.holds {
			sum += part.worth
		}
	}
	return sum
}

// declares reports whether a step has fields, which need no words to bear them out.
func (r *Reading) declares(step int) bool {
	return step > 0 && (r.input.Steps[step-1].Effect != "" || len(r.input.Steps[step-1].Guards) > 0)
}

// discount is what the guards near m and the length of the plan take from any evidence.
func (r *Reading) discount(m mention, k *likeness) float64 {
	var patterns []string
	for _, g := range r.Guards {
		if g.Stance == flow.StancePresent && r.inReach(g.Step, m) && !slices.Contains(patterns, g.Pattern) {
			patterns = append(patterns, g.Pattern)
		}
	}
	e := r.lexicon.evidence
	return e.EachGuard*float64(min(len(patterns), e.MostGuards)) + e.EachDoubling*math.Log2(max(float64(k.words)/float64(e.ShortPlan), 1))
}

// likest makes a hit of the sentence that is most like a rule's fault, if likeness alone is enough and the plan has no cure.
func (r *Reading) likest(rule *Rule, k *likeness) (Hit, bool) {
	const nearlyAsLike = 0.1 // a step that is much more like another fault is taken for that one
	e := r.lexicon.evidence
	at, sum := k.best(rule)
	if rule.Exact || k.words < e.FewestWords || sum+e.Setting <= e.LikenessAlone || sum < slices.Max(k.scores[at])-nearlyAsLike || r.declares(k.foci[at].step) {
		return Hit{}, false
	}
	m := r.weightiest(rule, k.foci[at])
	if sum += r.discount(m, k); r.mayMeet(rule.outline.setting) {
		sum += e.Setting
	}
	if _, looks := cosmetic(r, m); looks || sum <= e.LikenessAlone || r.cured(rule) || r.curedIn(rule, 0, MaxSteps) || r.excused(rule, Lacks, m) {
		return Hit{}, false
	}
	h := Hit{Rule: rule, Step: m.step, Tier: Alike, Confidence: e.confidence(sum), way: []mention{m}}
	r.cite(&h, h.way)
	return h, true
}
