// Package plan reads a plan written in prose into effects, guards and facts, and checks it against rules.
// Every word that it knows, and every rule, is data under content/lexicon/plan.
package plan

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/faultline/faultline/internal/flow"
)

const (
	lexiconFiles   = "lexicon/plan/*.yaml"
	lexiconVersion = 1
)

// Lexicon is the compiled vocabulary and rules. It is safe for concurrent use.
type Lexicon struct {
	symbols            map[string]symbol
	names              []string
	concepts           int // the symbols below this are concepts
	number, big, state symbol
	grammar            index // negation and clause words, which are read first
	phrases            index

	irregular, expansions, magnitudes    map[string]string
	numbers                              map[string]float64
	units, impliedUnits                  map[string]time.Duration
	unitAdjectives                       map[string]bool
	determiners, prepositions, compounds map[string]bool

	effects []flow.Kind            // the likelier reading of a verb comes first
	rank    []int                  // by concept: 1 + its place in effects, or 0
	private []bool                 // by concept: whether it belongs to one rule
	guards  map[string][]flow.Kind // a pattern, and the kinds of effect that it guards
	classes map[string]string      // the words of each class that outlines name
	rules   []*Rule

	compiling string // "mode/" while a rule is compiled, whose own words go by that prefix
}

type lexiconFile struct {
	Version        int                      `yaml:"version"`
	Irregular      map[string]string        `yaml:"irregular"`
	Expansions     map[string]string        `yaml:"expansions"`
	Magnitudes     map[string]string        `yaml:"magnitudes"`
	Compounds      []string                 `yaml:"compounds"`
	Synonyms       map[string]string        `yaml:"synonyms"`
	ImpliedUnits   map[string]time.Duration `yaml:"implied_units"`
	Numbers        map[string]float64       `yaml:"numbers"`
	Units          map[string]time.Duration `yaml:"units"`
	Determiners    string                   `yaml:"determiners"`
	UnitAdjectives string                   `yaml:"unit_adjectives"`
	Prepositions   string                   `yaml:"prepositions"`
	Grammar        map[string]string        `yaml:"grammar"`
	Effects        []flow.Kind              `yaml:"effects"`
	Guards         map[string][]flow.Kind   `yaml:"guards"`
	Concepts       map[string]string        `yaml:"concepts"`
	Rules          []*Rule                  `yaml:"rules"`
	Signs          map[string]*Signs        `yaml:"signs"`
	Classes        map[string]string        `yaml:"classes"`
	Outlines       map[string]*Outline      `yaml:"outlines"`

	name string
}

// Load compiles the lexicon in a content tree.
func Load(content fs.FS) (*Lexicon, error) {
	files, err := readLexicon(content)
	if err != nil {
		return nil, err
	}
	l := &Lexicon{symbols: map[string]symbol{}, names: []string{""}, grammar: index{}, phrases: index{},
		irregular: map[string]string{}, expansions: map[string]string{}, numbers: map[string]float64{},
		units: map[string]time.Duration{}, determiners: map[string]bool{}, prepositions: map[string]bool{},
		impliedUnits: map[string]time.Duration{}, compounds: map[string]bool{}, unitAdjectives: map[string]bool{},
		classes: map[string]string{}, magnitudes: map[string]string{}, guards: map[string][]flow.Kind{}}
	for _, pass := range []func(*lexiconFile) error{l.declare, l.define, l.defineOutlines} {
		for _, f := range files {
			if err := pass(f); err != nil {
				return nil, fmt.Errorf("%s: %w", f.name, err)
			}
		}
	}
	for _, r := range l.rules {
		if r.signs == nil || r.outline == nil {
			return nil, fmt.Errorf("the rule %s has no signs or no outline", r.Mode)
		}
	}
	for _, name := range l.names[:l.concepts] {
		l.private = append(l.private, strings.Contains(name, "/"))
	}
	l.rank = make([]int, l.concepts)
	for i, kind := range l.effects {
		l.rank[l.is(string(kind))] = i + 1
	}
	l.number, l.big, l.state = l.intern("#num"), l.intern("#big"), l.intern("#state")
	return l, nil
}

func readLexicon(content fs.FS) ([]*lexiconFile, error) {
	names, err := fs.Glob(content, lexiconFiles)
	if err != nil || len(names) == 0 {
		return nil, fmt.Errorf("the content has no %s", lexiconFiles)
	}
	var files []*lexiconFile
	for _, name := range names {
		data, err := fs.ReadFile(content, name)
		if err != nil {
			return nil, err
		}
		f := &lexiconFile{name: name}
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		if err := decoder.Decode(f); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if f.Version != lexiconVersion {
			return nil, fmt.Errorf("%s: version is %d; this build reads version %d", name, f.Version, lexiconVersion)
		}
		files = append(files, f)
	}
	return files, nil
}

func (l *Lexicon) declare(f *lexiconFile) error {
	maps.Copy(l.irregular, f.Irregular)
	maps.Copy(l.expansions, f.Expansions)
	maps.Copy(l.numbers, f.Numbers)
	maps.Copy(l.magnitudes, f.Magnitudes)
	for _, word := range f.Compounds {
		l.compounds[strings.ReplaceAll(word, "-", "")] = true
	}
	maps.Copy(l.impliedUnits, f.ImpliedUnits)
	maps.Copy(l.units, f.Units)
	maps.Copy(l.guards, f.Guards)
	maps.Copy(l.classes, f.Classes)
	l.effects = append(l.effects, f.Effects...)
	for word := range strings.FieldsSeq(f.Determiners) {
		l.determiners[word] = true
	}
	for word := range strings.FieldsSeq(f.UnitAdjectives) {
		l.unitAdjectives[word] = true
	}
	for word := range strings.FieldsSeq(f.Prepositions) {
		l.prepositions[word] = true
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(f.Grammar)), slices.Sorted(maps.Keys(f.Concepts))) {
		if l.symbols["@"+name] != 0 {
			return fmt.Errorf("concept %q is defined twice", name)
		}
		l.intern("@" + name)
	}
	for _, r := range f.Rules {
		for _, name := range slices.Sorted(maps.Keys(r.Words)) {
			l.intern("@" + r.Mode + "/" + name)
		}
	}
	for _, mode := range slices.Sorted(maps.Keys(f.Signs)) {
		if f.Signs[mode] == nil {
			return fmt.Errorf("the signs of %s are empty", mode)
		}
		for _, name := range slices.Sorted(maps.Keys(f.Signs[mode].classes())) {
			l.intern("@" + mode + "/" + name)
		}
	}
	l.concepts = len(l.names)
	return nil
}

func (l *Lexicon) define(f *lexiconFile) error {
	if err := l.compileAll(l.grammar, f.Grammar); err != nil {
		return err
	}
	if err := l.compileAll(l.phrases, f.Concepts); err != nil {
		return err
	}
	for _, word := range slices.Sorted(maps.Keys(f.Synonyms)) {
		if err := l.compileList(l.phrases, l.intern(l.stem(word)), f.Synonyms[word]); err != nil {
			return fmt.Errorf("synonyms of %s: %w", word, err)
		}
	}
	for _, r := range f.Rules {
		if err := l.compileRule(r); err != nil {
			return fmt.Errorf("rule %s: %w", r.Mode, err)
		}
		l.rules = append(l.rules, r)
	}
	for _, mode := range slices.Sorted(maps.Keys(f.Signs)) {
		if err := l.compileSigns(mode, f.Signs[mode]); err != nil {
			return fmt.Errorf("signs of %s: %w", mode, err)
		}
	}
	return nil
}

func (l *Lexicon) defineOutlines(f *lexiconFile) error {
	for _, mode := range slices.Sorted(maps.Keys(f.Outlines)) {
		if err := l.compileOutline(mode, f.Outlines[mode]); err != nil {
			return fmt.Errorf("outline of %s: %w", mode, err)
		}
	}
	return nil
}

func (l *Lexicon) compileAll(into index, concepts map[string]string) error {
	for _, name := range slices.Sorted(maps.Keys(concepts)) {
		if err := l.compileList(into, l.symbols["@"+l.compiling+name], concepts[name]); err != nil {
			return fmt.Errorf("concept %s: %w", name, err)
		}
	}
	return nil
}

func (l *Lexicon) compileList(into index, s symbol, phrases string) error {
	for source := range strings.SplitSeq(phrases, ",") {
		for _, order := range bothOrders(strings.TrimSpace(source)) {
			if err := l.compile(into, s, order); err != nil {
				return err
			}
		}
	}
	return nil
}

// Effects lists the kinds that a structured step may name.
func (l *Lexicon) Effects() []flow.Kind { return slices.Sorted(slices.Values(l.effects)) }

// Guards lists the patterns that a structured step may name.
func (l *Lexicon) Guards() []string { return slices.Sorted(maps.Keys(l.guards)) }

// Rules lists the rules, one for each mode.
func (l *Lexicon) Rules() []*Rule { return l.rules }

// Words returns the stems of a text, as the reader sees them in Target and Words.
func (l *Lexicon) Words(text string) []string {
	var words []string
	for _, t := range l.tokenize(text) {
		words = append(words, t.stem)
	}
	return words
}

// is returns the symbol of a concept that the reader itself relies on.
func (l *Lexicon) is(concept string) symbol { return l.symbols["@"+concept] }
