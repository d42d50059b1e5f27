package graph

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"
)

const effectsFile = "effects.txt"

// Problem is one fault in the content. The error from Load joins all that it found.
type Problem struct {
	File    string
	Line    int
	Message string
}

func (p *Problem) Error() string { return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message) }

// Load reads and validates content laid out as in package content. It fails on unknown keys, missing
// values, duplicates, dangling edges, orphans and cycles of supersedes, naming each one's file and line.
func Load(fsys fs.FS) (*Graph, error) { return LoadWith(fsys, Extension{}) }

// LoadWith is Load with a project's own nodes added, and checked as the pages are.
func LoadWith(fsys fs.FS, own Extension) (*Graph, error) {
	l := &loader{own: own, g: &Graph{fsys: fsys, nodes: map[Ref]Node{}, componentNames: map[string]string{}}}
	// Each stage relies on the one before, so its faults would only be echoes.
	for _, stage := range []func(){l.read, l.extend, l.checkEdges, l.query, l.derive, l.checkRecipes} {
		stage()
		if len(l.problems) > 0 {
			return nil, l.err()
		}
	}
	l.g.searcher = sync.OnceValue(l.g.newSearcher)
	return l.g, nil
}

type loader struct {
	g        *Graph
	own      Extension
	effects  []Ref
	edges    []writtenEdge
	problems []*Problem
	// lines holds where a page wrote a key that is checked after all pages are read.
	lines map[pageKey]int
}

type pageKey struct{ file, key string }

type writtenEdge struct {
	Edge
	file string
	line int
	own  bool
}

func (l *loader) problemf(file string, line int, format string, args ...any) {
	l.problems = append(l.problems, &Problem{file, line, fmt.Sprintf(format, args...)})
}

func (l *loader) err() error {
	slices.SortStableFunc(l.problems, func(a, b *Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line)
	})
	errs := make([]error, len(l.problems))
	for i, problem := range l.problems {
		errs[i] = problem
	}
	return errors.Join(errs...)
}

func (l *loader) read() {
	l.lines = map[pageKey]int{}
	l.readEffects()
	l.readVocabulary()
	l.readPages(KindPrinciple, l.addPrinciple)
	l.readPages(KindMode, l.addMode)
	l.readPages(KindPattern, l.addPattern)
	l.readPages(KindTest, l.addTest)
	l.readPages(KindComponent, l.addComponent)
	l.readLabs()
}

func (l *loader) readEffects() {
	data, err := fs.ReadFile(l.g.fsys, effectsFile)
	if err != nil {
		l.problemf(effectsFile, 1, "cannot read the list of effect kinds: %v", err)
		return
	}
	for i, line := range strings.Split(strings.TrimPrefix(string(data), "\ufeff"), "\n") {
		id := strings.TrimSpace(line)
		if id == "" || id[0] == '#' {
			continue
		}
		node := Node{Kind: KindEffect, ID: id, Title: id, File: effectsFile, Line: i + 1}
		l.declare(node)
		l.effects = append(l.effects, node.Ref())
	}
}

// readVocabulary allows the file to be absent: search then matches words only as they are written.
func (l *loader) readVocabulary() {
	data, err := fs.ReadFile(l.g.fsys, vocabularyFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		l.problemf(vocabularyFile, 1, "cannot read the search vocabulary: %v", err)
	}
	l.g.vocabulary = string(data)
}

func (l *loader) readPages(kind Kind, add func(*page)) {
	entries, err := fs.ReadDir(l.g.fsys, kind.Folder())
	if err != nil {
		l.problemf(kind.Folder(), 1, "cannot list the %s: %v", kind.Folder(), err)
		return
	}
	var ids []string
	for _, entry := range entries {
		id, isPage := strings.CutSuffix(entry.Name(), ".md")
		switch {
		case strings.HasPrefix(id, "."):
		case isPage:
			ids = append(ids, id)
		default:
			l.problemf(kind.Folder()+"/"+id, 1, "not a page: name it <id>.md or move it out of %s", kind.Folder())
		}
	}
	slices.Sort(ids)
	for _, id := range ids {
		if p := l.openPage(kind, id); p != nil {
			l.declare(p.node)
			add(p)
			p.rejectUnreadKeys()
		}
	}
}

func (l *loader) declare(node Node) {
	if node.ID == "" || strings.Trim(node.ID, "abcdefghijklmnopqrstuvwxyz0123456789-_") != "" {
		l.problemf(node.File, node.Line, "%q is not a valid id: use lower-case letters, digits, - and _", node.ID)
	}
	if first, ok := l.g.nodes[node.Ref()]; ok {
		l.problemf(node.File, node.Line, "duplicate %s %q: it is also on line %d", node.Kind, node.ID, first.Line)
	}
	l.g.nodes[node.Ref()] = node
}

func (l *loader) addPrinciple(p *page) {
	l.g.principles.add(p.node.ID, Principle{Node: p.node, Question: p.required("question"), Order: p.number("order")})
}

func (l *loader) addMode(p *page) {
	mode := Mode{
		Node:       p.node,
		Dimension:  p.required("dimension"),
		Severity:   p.oneOf("severity", p.required("severity"), severities...),
		SeenIn:     p.oneOf("seen_in", p.required("seen_in"), SeenInCode, SeenInDesign),
		Planned:    p.oneOf("detector", p.text("detector"), "planned") != "",
		Needs:      p.edges("needs", Needs, KindEffect),
		AppliesTo:  p.edges("applies_to", AppliesTo, KindComponent),
		Supersedes: p.edges("supersedes", Supersedes, KindMode),
		Patterns:   p.edges("patterns", MitigatedBy, KindPattern),
		Tests:      p.list("tests"),
		Symptoms:   p.list("symptoms"),
		Fix:        p.required("fix"),
		Question:   p.text("question"),
	}
	if mode.Planned && mode.SeenIn == SeenInDesign {
		p.problemf("detector", "a design mode has no detector to plan: remove the key, or set seen_in to code")
	}
	if len(mode.Patterns) == 0 {
		p.problemf("patterns", "the mode has no cure: list at least one pattern under \"patterns\"")
	}
	p.edge("dimension", Edge{Ref{KindPrinciple, mode.Dimension}, GuardsAgainst, mode.Ref()})
	p.remember("tests")
	p.remember("supersedes")
	l.g.modes.add(mode.ID, mode)
}

func (l *loader) addPattern(p *page) {
	pattern := Pattern{
		Node:       p.node,
		VerifiedBy: p.edges("verified_by", VerifiedBy, KindTest),
		Introduces: p.edges("introduces", Introduces, KindMode),
	}
	if len(pattern.VerifiedBy) == 0 {
		p.problemf("verified_by", "nothing verifies the pattern: list at least one test under \"verified_by\"")
	}
	l.g.patterns.add(pattern.ID, pattern)
}

func (l *loader) addTest(p *page) { l.g.tests.add(p.node.ID, Test{Node: p.node, Recipe: p.recipe()}) }

func (l *loader) addComponent(p *page) {
	for _, name := range append([]string{p.node.ID}, p.node.Aliases...) {
		key := canonical(name)
		if owner, taken := l.g.componentNames[key]; taken && owner != p.node.ID {
			p.problemf("aliases", "duplicate name %q: it already means the component %q, so remove one", name, owner)
		}
		l.g.componentNames[key] = p.node.ID
	}
	l.g.components.add(p.node.ID, Component{Node: p.node})
}
