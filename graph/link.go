package graph

import (
	"cmp"
	"slices"
)

// severities are in order, worst first.
var severities = []string{"critical", "high", "medium", "low"}

// Severities lists the severities of modes, worst first.
func Severities() []string { return slices.Clone(severities) }

func (l *loader) checkEdges() {
	for _, edge := range l.edges {
		for _, end := range [...]Ref{edge.From, edge.To} {
			if _, ok := l.g.nodes[end]; ok {
				continue
			}
			cure := "add " + end.Kind.Folder() + "/" + end.ID + ".md"
			if end.Kind == KindEffect {
				cure = "add it to " + effectsFile
			}
			if cure = "correct the id, or " + cure; edge.own {
				cure = l.cureInProject(end)
			}
			l.problemf(edge.file, edge.line, "there is no %s %q: %s", end.Kind, end.ID, cure)
		}
	}
}

// query fills the store and computes the tables that a review consults for every function.
func (l *loader) query() {
	g := l.g
	edges := make([]Edge, len(l.edges))
	for i, edge := range l.edges {
		edges[i] = edge.Edge
	}
	g.store = newStore(edges)

	needs, supersedes := g.store.only(Needs), g.store.only(Supersedes)
	g.routes = map[string][]string{}
	for _, effect := range l.effects {
		g.routes[effect.ID] = idsOf(needs.adjacent(effect, Needs, true))
	}
	g.superseded = map[string][]string{}
	for _, mode := range g.modes.rows {
		if len(mode.Supersedes) == 0 {
			continue
		}
		g.superseded[mode.ID] = idsOf(supersedes.reachable(mode.Ref(), Supersedes))
		if g.Supersedes(mode.ID, mode.ID) {
			l.problemf(mode.File, l.lines[pageKey{mode.File, "supersedes"}], "%q supersedes itself: remove one edge of the cycle", mode.ID)
		}
	}
}

// derive fills in each node's view of the edges that other pages wrote, and rejects nodes that nothing uses.
func (l *loader) derive() {
	g := l.g
	users := map[Ref][]string{}
	for _, edge := range l.edges {
		switch edge.Relation {
		case GuardsAgainst:
			users[edge.From] = append(users[edge.From], edge.To.ID)
		case MitigatedBy, VerifiedBy, AppliesTo:
			users[edge.To] = append(users[edge.To], edge.From.ID)
		case Introduces, Supersedes, Needs, Teaches:
		}
	}
	usersOf := func(node Node, user Kind, key string) []string {
		ids := users[node.Ref()]
		if len(ids) == 0 && node.Own {
			cures := map[Kind]string{KindPattern: `list modes under "mitigates"`, KindComponent: `list modes under "modes"`, KindTest: `name it under a pattern's "verified_by"`}
			l.problemf(node.File, node.Line, "nothing leads to the %s %q: %s", node.Kind, node.ID, cures[node.Kind])
		} else if len(ids) == 0 {
			l.problemf(node.File, node.Line, "orphan %s %q: name it under %q in a %s, or remove it", node.Kind, node.ID, key, user)
		}
		return slices.Clip(ids)
	}
	for i, principle := range g.principles.rows {
		g.principles.rows[i].Modes = g.worstFirst(usersOf(principle.Node, KindMode, "dimension"))
	}
	for i, pattern := range g.patterns.rows {
		g.patterns.rows[i].Mitigates = g.worstFirst(usersOf(pattern.Node, KindMode, "patterns"))
	}
	for i, test := range g.tests.rows {
		g.tests.rows[i].Verifies = usersOf(test.Node, KindPattern, "verified_by")
	}
	for i, component := range g.components.rows {
		g.components.rows[i].Modes = g.typicalFirst(component.ID, g.worstFirst(usersOf(component.Node, KindMode, "applies_to")))
	}
	for i, mode := range g.modes.rows {
		g.modes.rows[i].Tests = l.testsOf(mode)
		g.ownFirst(mode.Patterns)
	}
}

// testsOf returns the tests of a mode's patterns, with those that its page prefers in front.
func (l *loader) testsOf(mode Mode) []string {
	var derived []string
	for _, id := range mode.Patterns {
		pattern, _ := l.g.Pattern(id)
		derived = append(derived, pattern.VerifiedBy...)
	}
	tests := slices.Clone(mode.Tests)
	for _, id := range tests {
		if !slices.Contains(derived, id) {
			l.problemf(mode.File, l.lines[pageKey{mode.File, "tests"}], "no pattern of this mode is verified by %q: remove it, or list a pattern that is", id)
		}
	}
	for _, id := range derived {
		if !slices.Contains(tests, id) {
			tests = append(tests, id)
		}
	}
	return slices.Clip(tests)
}

func (g *Graph) worstFirst(modeIDs []string) []string {
	return g.sortModes(modeIDs, func(m *Mode) int { return slices.Index(severities, m.Severity) })
}

// typicalFirst moves forward the modes that name the component first under applies_to.
func (g *Graph) typicalFirst(component string, modeIDs []string) []string {
	return g.sortModes(modeIDs, func(m *Mode) int { return min(slices.Index(m.AppliesTo, component), 1) })
}

func (g *Graph) sortModes(ids []string, rank func(*Mode) int) []string {
	slices.SortStableFunc(ids, func(a, b string) int {
		return cmp.Compare(rank(&g.modes.rows[g.modes.byID[a]]), rank(&g.modes.rows[g.modes.byID[b]]))
	})
	return ids
}
