package plan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/flow"
)

// Hit is one failure mode found at one step.
type Hit struct {
	Rule       *Rule
	Step       int
	Tier       Tier
	Confidence float64
	// Cited holds the hit's own step first, and each other step once. Step 0 is the context.
	Cited []Citation

	way      []mention
	promoted int
	// outlined says that the mode's outline shows the fault, and stated that it finds the fault itself and not a gap.
	outlined, stated bool
}

// Citation is a step that bears on a hit, with the words that do.
type Citation struct {
	Step   int
	Words  string
	Stance flow.Stance
}

// Cites reports whether a step is among the hit's citations.
func (h Hit) Cites(step int) bool {
	return slices.ContainsFunc(h.Cited, func(c Citation) bool { return c.Step == step })
}

// Route returns the rules that the graph selects for a plan's effects. Design modes need no effect.
func (r *Reading) Route(g *graph.Graph) []*Rule {
	routed := g.Route(r.possibleKinds())
	var rules []*Rule
	for _, rule := range r.lexicon.rules {
		if mode, ok := g.Mode(rule.Mode); ok && (mode.SeenIn == graph.SeenInDesign || slices.Contains(routed, rule.Mode)) {
			rules = append(rules, rule)
		}
	}
	return rules
}

// possibleKinds lists the effects that the plan may have. Prose can imply an effect without naming it,
// so only a plan whose steps all declare theirs rules any out.
func (r *Reading) possibleKinds() []string {
	prose := slices.ContainsFunc(r.input.Steps, func(s Step) bool { return s.Effect == "" })
	var kinds []string
	for _, kind := range r.lexicon.effects {
		if prose || len(r.mentions[r.lexicon.is(string(kind))]) > 0 {
			kinds = append(kinds, string(kind))
		}
	}
	return kinds
}

// hitsOf reads the plan for one mode by its conditions, its signs and its outline. Hits that cite each other's steps are one hit.
func (r *Reading) hitsOf(rule *Rule, signs verdict) []Hit {
	var hits []Hit
	add := func(tier Tier, way []mention) *Hit {
		hit := Hit{Rule: rule, Step: way[0].step, Tier: tier, way: way}
		loose := tier == Weighed || tier == Outlined
		r.cite(&hit, way)
		same := slices.IndexFunc(hits, func(h Hit) bool {
			return h.Cites(hit.Step) || hit.Cites(h.Step) || loose && r.inReach(h.Step, way[0])
		})
		if same < 0 {
			hits = append(hits, hit)
			return &hits[len(hits)-1]
		}
		hits[same].promote(hit.Cited[0])
		if loose {
			r.cite(&hits[same], way[:min(len(way), 2)])
		}
		return &hits[same]
	}
	for _, c := range rule.conditions {
		// A plan that states its fault, or turns the guard down, needs no signs to bear it out.
		stated := c.tier == Outright || slices.ContainsFunc(c.terms, func(t term) bool { return t.refused && !t.absent })
		if !stated && len(signs.plausible) == 0 {
			continue
		}
		for _, way := range r.satisfy(rule, c) {
			if stated || r.bearsOut(signs, way[0]) {
				add(c.tier, way)
			}
		}
	}
	if signs.way != nil {
		add(Weighed, signs.way)
	}
	ways, stated := r.outlined(rule)
	for i, way := range ways {
		h := add(Outlined, way)
		h.outlined, h.stated = true, h.stated || i < stated
	}
	for i := range hits {
		r.citeTopic(&hits[i], signs)
	}
	return hits
}

// citeTopic adds the other steps near a hit that speak of the same matter.
func (r *Reading) citeTopic(h *Hit, v verdict) {
	for _, m := range v.plausible {
		if m.end > 0 && r.inReach(m.step, h.way[0]) {
			r.cite(h, []mention{m})
		}
	}
}

// promote cites another step at which the rule holds, ahead of the steps that only support it.
func (h *Hit) promote(c Citation) {
	at := slices.IndexFunc(h.Cited, func(o Citation) bool { return o.Step == c.Step })
	if at >= 0 && at <= h.promoted {
		return
	}
	if at >= 0 {
		h.Cited = slices.Delete(h.Cited, at, at+1)
	}
	h.promoted++
	h.Cited = slices.Insert(h.Cited, h.promoted, c)
}

func (r *Reading) cite(h *Hit, mentions []mention) {
	for _, m := range mentions {
		if !h.Cites(m.step) {
			h.Cited = append(h.Cited, Citation{m.step, r.statement(m), m.stance})
		}
	}
}

// statement returns the clauses in which a mention stands.
func (r *Reading) statement(m mention) string {
	p := &r.passages[m.step]
	from, to := m.start, m.end
	if m.refused() {
		from, to = m.from, m.to
	}
	for from > 0 && p.tokens[from-1].clause == p.tokens[from].clause {
		from--
	}
	for to < len(p.tokens) && p.tokens[to].clause == p.tokens[to-1].clause {
		to++
	}
	return p.words(from, to)
}

// Open is a matter that the plan neither gets wrong nor settles.
type Open struct {
	Mode string
	Step int
}

// Unsettled lists, after Check and once for each rule that has no hit, what the plan leaves open and the context does not speak of.
func (r *Reading) Unsettled(g *graph.Graph, rules []*Rule, hits []Hit) []Open {
	var open []Open
	for _, rule := range rules {
		if slices.ContainsFunc(hits, func(h Hit) bool { return h.Rule == rule }) {
			continue
		}
		mode, _ := g.Mode(rule.Mode)
		ways := r.satisfy(rule, rule.ask)
		for _, h := range r.doubts {
			if h.Rule == rule {
				ways = append(ways, h.way)
			}
		}
		if len(ways) > 0 && mode.Question != "" && !r.answered(rule, mode) {
			first := slices.MinFunc(ways, func(a, b []mention) int { return cmp.Compare(a[0].step, b[0].step) })
			open = append(open, Open{rule.Mode, first[0].step})
		}
	}
	return open
}

// answered reports whether the context names the mode, quotes its question, or takes any stance on one of its cures.
func (r *Reading) answered(rule *Rule, mode graph.Mode) bool {
	context := strings.ToLower(r.input.Context)
	if strings.Contains(context, mode.ID) || mode.Question != "" && strings.Contains(context, strings.ToLower(mode.Question)) {
		return true
	}
	var cures []symbol
	for _, pattern := range mode.Patterns {
		cures = append(cures, r.lexicon.is(pattern))
	}
	for _, t := range rule.unless {
		cures = append(cures, t.concepts...)
	}
	return slices.ContainsFunc(r.passages[0].mentions, func(m mention) bool {
		return m.stance != flow.StanceUnstated && !r.inTitle(m) && slices.Contains(cures, m.concept)
	})
}
