package graph

import (
	"cmp"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/spelling"
)

// Extension is what one project adds to the graph. Each node's File and Line say where it was written.
// A pattern lists the modes that it cures under Mitigates, and needs no test, so that it can be a runbook.
type Extension struct {
	Modes      []Mode // seen in design, since they have no detector
	Patterns   []Pattern
	Tests      []Test
	Components []Component
}

func (l *loader) extend() {
	g := l.g
	for _, t := range l.own.Tests {
		if l.adopt(&t.Node, KindTest) {
			g.tests.add(t.ID, Test{Node: t.Node})
		}
	}
	for _, m := range l.own.Modes {
		if l.adopt(&m.Node, KindMode) {
			l.addOwnMode(m)
		}
	}
	for _, p := range l.own.Patterns {
		if l.adopt(&p.Node, KindPattern) {
			l.addOwnPattern(p)
		}
	}
	for _, c := range l.own.Components {
		if l.adopt(&c.Node, KindComponent) {
			l.addOwnComponent(c)
		}
	}
	for _, mode := range g.modes.rows {
		if mode.Own && len(mode.Patterns) == 0 {
			l.problemf(mode.File, mode.Line, "the mode %q has no cure: list a pattern under \"patterns\"", mode.ID)
		}
	}
	g.modes.sort(len(l.own.Modes))
	g.patterns.sort(len(l.own.Patterns))
	g.tests.sort(len(l.own.Tests))
	g.components.sort(len(l.own.Components))
}

func (l *loader) adopt(node *Node, kind Kind) bool {
	node.Kind, node.Own, node.Title = kind, true, cmp.Or(node.Title, node.ID)
	if first, taken := l.g.nodes[node.Ref()]; taken && !first.Own {
		l.problemf(node.File, node.Line, "the %s %q is built in: give yours another id", kind, node.ID)
		return false
	}
	if node.Summary == "" {
		l.problemf(node.File, node.Line, "\"summary\" is missing: every %s needs one", kind)
	}
	l.declare(*node)
	return true
}

// ownEdges records an edge to each id, or from it if the relation is written at its far end.
func (l *loader) ownEdges(node Node, relation Relation, kind Kind, ids []string, incoming bool) {
	for i, id := range ids {
		edge := Edge{node.Ref(), relation, Ref{kind, id}}
		if incoming {
			edge.From, edge.To = edge.To, edge.From
		}
		if slices.Contains(ids[:i], id) {
			l.problemf(node.File, node.Line, "duplicate %q: remove one", id)
		}
		l.edges = append(l.edges, writtenEdge{edge, node.File, node.Line, true})
	}
}

func (l *loader) addOwnMode(m Mode) {
	if !slices.Contains(severities, m.Severity) {
		l.problemf(m.File, m.Line, "\"severity\" cannot be %q: use %s", m.Severity, strings.Join(severities, ", "))
	}
	if m.Fix == "" {
		l.problemf(m.File, m.Line, "\"fix\" is missing: every mode needs one")
	}
	l.ownEdges(m.Node, GuardsAgainst, KindPrinciple, []string{m.Dimension}, true)
	l.ownEdges(m.Node, AppliesTo, KindComponent, m.AppliesTo, false)
	l.ownEdges(m.Node, MitigatedBy, KindPattern, m.Patterns, false)
	l.g.modes.add(m.ID, Mode{
		Node: m.Node, Dimension: m.Dimension, Severity: m.Severity, SeenIn: SeenInDesign, Symptoms: m.Symptoms, Fix: m.Fix,
		Question: m.Question, AppliesTo: slices.Clone(m.AppliesTo), Patterns: slices.Clone(m.Patterns),
	})
}

func (l *loader) addOwnPattern(p Pattern) {
	l.ownEdges(p.Node, VerifiedBy, KindTest, p.VerifiedBy, false)
	l.ownEdges(p.Node, Introduces, KindMode, p.Introduces, false)
	for _, id := range p.Mitigates {
		l.join(p.Node, MitigatedBy, id, func(m *Mode) *[]string { return &m.Patterns })
	}
	l.g.patterns.add(p.ID, Pattern{Node: p.Node, VerifiedBy: p.VerifiedBy, Introduces: p.Introduces})
}

func (l *loader) addOwnComponent(c Component) {
	for _, name := range append([]string{c.ID}, c.Aliases...) {
		if owner, taken := l.g.componentNames[canonical(name)]; taken && owner != c.ID {
			l.problemf(c.File, c.Line, "duplicate name %q: it already means the component %q, so remove it", name, owner)
		}
		l.g.componentNames[canonical(name)] = c.ID
	}
	for _, id := range c.Modes {
		l.join(c.Node, AppliesTo, id, func(m *Mode) *[]string { return &m.AppliesTo })
	}
	l.g.components.add(c.ID, Component{Node: c.Node})
}

// join adds a node to one of a mode's lists, unless the mode names it already.
func (l *loader) join(node Node, relation Relation, mode string, list func(*Mode) *[]string) {
	if i, known := l.g.modes.byID[mode]; known {
		ids := list(&l.g.modes.rows[i])
		if slices.Contains(*ids, node.ID) {
			return
		}
		*ids = append(*ids, node.ID)
	}
	l.ownEdges(node, relation, KindMode, []string{mode}, true)
}

// cureInProject words the next step for an id that a project's node names and the graph lacks.
func (l *loader) cureInProject(missing Ref) string {
	var known []string
	for ref := range l.g.nodes {
		if ref.Kind == missing.Kind {
			known = append(known, ref.ID)
		}
	}
	slices.Sort(known)
	return spelling.Hint(missing.ID, known, "correct the id, or declare it")
}

// ownFirst moves a project's own patterns to the front: its way of doing things comes before the general one.
func (g *Graph) ownFirst(patterns []string) {
	rank := func(id string) int {
		if g.nodes[Ref{KindPattern, id}].Own {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(patterns, func(a, b string) int { return rank(a) - rank(b) })
}

// Guides returns the project's own patterns for a mode.
func (g *Graph) Guides(mode string) []Pattern {
	m, _ := g.Mode(mode)
	var guides []Pattern
	for _, id := range m.Patterns {
		if pattern, _ := g.Pattern(id); pattern.Own {
			guides = append(guides, pattern)
		}
	}
	return guides
}

// sort puts the rows that were added among the others, which are in order of id.
func (t *table[T]) sort(added int) {
	if added == 0 {
		return
	}
	ids := make([]string, 0, len(t.byID))
	for id := range t.byID {
		ids = append(ids, id)
	}
	slices.Sort(ids)
	var sorted table[T]
	for _, id := range ids {
		sorted.add(id, t.rows[t.byID[id]])
	}
	*t = sorted
}
