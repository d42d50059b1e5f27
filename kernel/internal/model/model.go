// Package model reads the library models that docs/library-models.md describes.
package model

import (
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// Query is the effect of a call whose statement says whether it reads or writes.
const Query flow.Kind = "query"

// Merge is the role of a field whose value's roles are taken over.
const Merge flow.Role = "merge"

type file struct {
	Imports []string         `yaml:"imports"`
	Library string           `yaml:"library"`
	Uses    []string         `yaml:"uses"`
	Sources []string         `yaml:"sources"`
	Types   map[string]*Type `yaml:"types"`
	Guesses []Guess          `yaml:"guesses"`
	// Implies says, by language, which module a well-known name points to in code that shows no imports.
	Implies map[string]map[string]string `yaml:"implies"`

	digest wire.Hash
}

// Type is a module, class or instance of a library.
type Type struct {
	Names      []string                  `yaml:"names"`
	Extends    oneOrMany                 `yaml:"extends"`
	Members    map[string]*Rule          `yaml:"members"`
	Defaults   map[flow.Role]string      `yaml:"defaults"`
	Fields     map[string]flow.Role      `yaml:"fields"`
	TraitNames []string                  `yaml:"traits"`
	Handle     flow.HandleKind           `yaml:"handle"`
	Fluent     bool                      `yaml:"fluent"`
	Row        string                    `yaml:"row"`
	Keeps      []flow.Role               `yaml:"keeps"`
	Element    string                    `yaml:"element"`
	Entry      flow.ScopeKind            `yaml:"entry"`
	Entries    map[string]flow.ScopeKind `yaml:"entries"`
	Exit       string                    `yaml:"exit"`
	Fixes      map[string]string         `yaml:"fixes"`

	ID      string      `yaml:"-"`
	Library string      `yaml:"-"`
	Traits  flow.Traits `yaml:"-"`
	Roles   flow.Roles  `yaml:"-"` // Defaults, as values
	Own     bool        `yaml:"-"` // from a project's configuration
	Loose   bool        `yaml:"-"` // a guess: members match in any letter case, with or without _

	exact    map[string]*Rule
	patterns []pattern
	compiled bool
}

// Rule says what a member does.
type Rule struct {
	Effect     flow.Kind              `yaml:"effect"`
	With       map[flow.Role]Selector `yaml:"with"`
	Merge      Selector               `yaml:"merge"`
	Returns    string                 `yaml:"returns"`
	Property   bool                   `yaml:"property"`
	Mutates    bool                   `yaml:"mutates"`
	Lazy       bool                   `yaml:"lazy"`
	Scope      flow.ScopeKind         `yaml:"scope"`
	Run        Selector               `yaml:"run"`
	Gives      oneOrMany              `yaml:"gives"`
	When       map[string]string      `yaml:"when"`
	Cases      []*Rule                `yaml:"cases"`
	Declares   string                 `yaml:"declares"`
	TraitNames []string               `yaml:"traits"`

	Traits     flow.Traits    `yaml:"-"`
	Bindings   []RoleSelector `yaml:"-"` // With, in a fixed order
	Conditions []Condition    `yaml:"-"`
}

// RoleSelector says where a role's value comes from.
type RoleSelector struct {
	Role     flow.Role
	Selector Selector
}

// Condition is one line of a rule's `when`. It tests a selector, or else a role.
type Condition struct {
	Selector Selector
	Role     flow.Role
	Want     string
}

// Guess gives a type to a receiver that could not be resolved, from its name and the member called.
type Guess struct {
	Receivers []string `yaml:"receivers"` // last words of its name; none means any
	Members   []string `yaml:"members"`   // none means any that the type has a rule for
	Calls     []string `yaml:"calls"`     // a method called on a member with a plural name, as on a related manager
	Languages []string `yaml:"languages"` // none means all
	As        string   `yaml:"as"`        // tried only if the project uses that library
	Capital   bool     `yaml:"capital"`   // only when the receiver is named as a class is
	Bare      bool     `yaml:"bare"`      // only when there is no receiver
	Snippet   bool     `yaml:"snippet"`   // only in pasted code, where no import can say more
}

type oneOrMany []string

func (o *oneOrMany) UnmarshalYAML(node *yaml.Node) error {
	if node.Kind == yaml.ScalarNode {
		*o = []string{node.Value}
		return nil
	}
	return node.Decode((*[]string)(o))
}

type pattern struct {
	parts []string
	rule  *Rule
}

// Rule returns the rule for a member path, and the name that its first * matched.
func (t *Type) Rule(path string) (*Rule, string) {
	if t.Loose {
		path = loosen(path)
	}
	if rule := t.exact[path]; rule != nil || len(t.patterns) == 0 {
		return rule, ""
	}
	for _, p := range t.patterns {
		if wild, ok := p.match(path); ok {
			return p.rule, wild
		}
	}
	return nil, ""
}

// Has reports whether a member has a rule under its own name.
func (t *Type) Has(member string) bool { return t.exact[member] != nil }

func (p pattern) match(path string) (wild string, ok bool) {
	for i, part := range p.parts {
		name, rest, more := strings.Cut(path, ".")
		if more == (i == len(p.parts)-1) || part != "*" && part != name || name == "()" {
			return "", false
		}
		if part == "*" && wild == "" {
			wild = name
		}
		path = rest
	}
	return wild, true
}

// loosen makes exec, ExecContext and exec_async one name.
func loosen(name string) string {
	name = strings.ToLower(strings.ReplaceAll(strings.TrimPrefix(name, "$"), "_", ""))
	for _, suffix := range []string{"withcontext", "context", "async"} {
		if short := strings.TrimSuffix(name, suffix); short != name && short != "" {
			return short
		}
	}
	return name
}

// EntryOf returns the kind of handler that a subclass's method is, if any.
func (t *Type) EntryOf(method string) flow.ScopeKind { return t.Entries[method] }

// Handles reports whether any method of a subclass is a handler of this kind.
func (t *Type) Handles(kind flow.ScopeKind) bool {
	for _, known := range t.Entries {
		if known == kind {
			return true
		}
	}
	return false
}
