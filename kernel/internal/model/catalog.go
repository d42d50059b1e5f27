package model

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"

	"go.yaml.in/yaml/v3"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/wire"
)

const guessesFile = "models/guesses.yaml"

// Catalog holds one language's models, and parses each when a project first needs it.
type Catalog struct {
	content  fs.FS
	language string

	mu       sync.Mutex
	store    wire.Store          // of the present selection
	byImport map[string][]string // files
	files    map[string]*file
	types    map[string]*Type
}

// NewCatalog returns the models in content's models/<language>.
func NewCatalog(content fs.FS, language string) *Catalog {
	return &Catalog{content: content, language: language, files: map[string]*file{}, types: map[string]*Type{}}
}

// Set is the models of the libraries that one project imports.
type Set struct {
	byID          map[string]*Type
	byName        map[string]*Type
	prefixes      map[string]bool
	digest        wire.Hash
	hasOwn        bool
	guesses       []Guess
	guessesFor    map[string][]int // by the receiver that they ask for
	guessesForAny []int
	properties    map[string]*Type // that give an unresolved value its type by being read
}

// Digest tells this choice of models, and their text, from any other.
func (s *Set) Digest() wire.Hash { return s.digest }

// Type returns the type with this id, or nil.
func (s *Set) Type(id string) *Type { return s.byID[id] }

// Named returns the type that a qualified name means, or nil.
func (s *Set) Named(name string) *Type { return s.byName[name] }

// Covers reports whether a module has a model.
func (s *Set) Covers(module string) bool {
	return slices.ContainsFunc(prefixesOf(module), func(prefix string) bool { return s.prefixes[prefix] })
}

// Select returns the models for these imported modules. "*" among them selects every model.
func (c *Catalog) Select(modules []string) (*Set, error) { return c.SelectThrough(nil, modules) }

// SelectThrough is Select with a store, which spares the parsing of models.
func (c *Catalog) SelectThrough(store wire.Store, modules []string) (*Set, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.store = store
	defer func() { c.store = nil }()
	if err := c.readIndex(); err != nil {
		return nil, err
	}
	wanted := append([]string{guessesFile}, c.byImport["*"]...)
	for _, module := range modules {
		for _, prefix := range prefixesOf(module) {
			wanted = append(wanted, c.byImport[prefix]...)
		}
	}
	if slices.Contains(modules, "*") {
		wanted = slices.Concat(append(slices.Collect(maps.Values(c.byImport)), wanted)...)
	}
	slices.Sort(wanted)
	set := &Set{byID: map[string]*Type{}, byName: map[string]*Type{}, prefixes: map[string]bool{}, properties: map[string]*Type{}, guessesFor: map[string][]int{}}
	chosen := map[string]bool{}
	for _, name := range wanted {
		if err := c.add(name, set, chosen); err != nil {
			return nil, err
		}
	}
	for _, id := range slices.Sorted(maps.Keys(set.byID)) {
		if err := set.byID[id].compile(set.byID); err != nil {
			return nil, fmt.Errorf("model of %s: %w", set.byID[id].Library, err)
		}
	}
	for _, guess := range c.files[guessesFile].Guesses {
		if set.byID[guess.As] != nil && (guess.Languages == nil || slices.Contains(guess.Languages, c.language)) {
			set.addGuess(guess)
		}
	}
	return set, nil
}

// Importable returns the module that a bare name stands for in code that shows no imports.
func (c *Catalog) Importable(name string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.readIndex() != nil {
		return "" // Select reports it
	}
	best := ""
	for module := range c.byImport {
		if path.Base(module) == name && (best == "" || len(module) < len(best) || len(module) == len(best) && module < best) {
			best = module
		}
	}
	return best
}

// Implied returns the module that a well-known variable or member name points to, if any.
func (c *Catalog) Implied(name string) string {
	c.mu.Lock()
	defer c.mu.Unlock()
	guesses, err := c.parse(guessesFile)
	if err != nil {
		return "" // Select reports it
	}
	return guesses.Implies[c.language][name]
}

func prefixesOf(module string) []string {
	prefixes := []string{module}
	for i, r := range module {
		if r == '.' || r == '/' {
			prefixes = append(prefixes, module[:i])
		}
	}
	return prefixes
}

// readIndex reads each model's first line, which is far cheaper than parsing it.
func (c *Catalog) readIndex() error {
	if c.byImport != nil {
		return nil
	}
	names, err := fs.Glob(c.content, "models/"+c.language+"/*.yaml")
	if err != nil {
		return err
	}
	index := map[string][]string{}
	for _, name := range names {
		text, err := fs.ReadFile(c.content, name)
		if err != nil {
			return err
		}
		line, _, _ := bytes.Cut(text, []byte("\n"))
		list, ok := strings.CutPrefix(strings.TrimSpace(string(line)), "imports: [")
		if !ok {
			return fmt.Errorf("%s:1: the first line must be `imports: [...]`", name)
		}
		for _, module := range strings.Split(strings.TrimSuffix(list, "]"), ",") {
			module = strings.Trim(module, ` "'`)
			index[module] = append(index[module], name)
		}
	}
	c.byImport = index
	return nil
}

func (c *Catalog) add(name string, set *Set, chosen map[string]bool) error {
	if chosen[name] {
		return nil
	}
	chosen[name] = true
	model, err := c.parse(name)
	if err != nil {
		return err
	}
	set.digest += model.digest
	for _, module := range model.Imports {
		set.prefixes[module] = true
	}
	for _, id := range slices.Sorted(maps.Keys(model.Types)) {
		set.byID[id], set.hasOwn = model.Types[id], set.hasOwn || model.Types[id].Own
		for _, qualified := range model.Types[id].Names {
			set.byName[qualified] = model.Types[id]
		}
	}
	var problems []error
	for _, used := range model.Uses {
		problems = append(problems, c.add(path.Join(path.Dir(name), strings.TrimSuffix(used, ".yaml")+".yaml"), set, chosen))
	}
	return errors.Join(problems...)
}

func (c *Catalog) parse(name string) (*file, error) {
	if model := c.files[name]; model != nil {
		return model, nil
	}
	text, err := fs.ReadFile(c.content, name)
	if err != nil {
		return nil, err
	}
	parsed, err := wire.Parsed(c.store, text, func(into *file) error {
		decoder := yaml.NewDecoder(bytes.NewReader(text))
		decoder.KnownFields(true)
		return decoder.Decode(into)
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	model := &parsed
	model.digest = wire.Hash(0).Text(name).Text(string(text))
	for id, t := range model.Types {
		if c.types[id] != nil {
			return nil, fmt.Errorf("%s: the type %s is also defined by %s", name, id, c.types[id].Library)
		}
		if t == nil {
			t = &Type{}
			model.Types[id] = t
		}
		t.ID, t.Library, t.Loose = id, model.Library, name == guessesFile
		t.Own = strings.HasPrefix(path.Base(name), OwnPrefix)
		c.types[id] = t
	}
	for i := range model.Guesses {
		for j, word := range model.Guesses[i].Receivers {
			model.Guesses[i].Receivers[j] = flow.TableKey(word)
		}
	}
	c.files[name] = model
	return model, nil
}
