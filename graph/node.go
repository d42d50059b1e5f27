package graph

// Kind is a kind of node.
type Kind string

// The kinds of node. All but effects have a page, in the folder that Folder names.
const (
	KindPrinciple Kind = "principle"
	KindMode      Kind = "mode"
	KindPattern   Kind = "pattern"
	KindTest      Kind = "test"
	KindComponent Kind = "component"
	KindLab       Kind = "lab"
	KindEffect    Kind = "effect"
)

// Folder is the kind's plural, as in content/modes and faultline://modes/lost-update.
func (k Kind) Folder() string { return string(k) + "s" }

// Where a mode can be seen. A code mode shows in plans too; a design mode only there.
const (
	SeenInCode   = "code"
	SeenInDesign = "design"
)

// Ref names a node. Ids are unique within a kind.
type Ref struct {
	Kind Kind   `json:"kind"`
	ID   string `json:"id"`
}

// URI is the node's address, such as faultline://modes/lost-update.
func (r Ref) URI() string { return scheme + r.Kind.Folder() + "/" + r.ID }

// Node is what every kind of node has. The slices in a node are shared: do not change them.
type Node struct {
	Kind    Kind     `json:"kind"`
	ID      string   `json:"id"`
	Title   string   `json:"title"`
	Summary string   `json:"summary,omitempty"`
	Aliases []string `json:"aliases,omitempty"`
	// Own marks a node that a project added. It may have a URL, where the project keeps more.
	Own bool   `json:"own,omitempty"`
	URL string `json:"url,omitempty"`
	// Body is the page's Markdown, without its front matter.
	Body string `json:"-"`
	// File and Line say where the node is declared, relative to the root of the content.
	File string `json:"-"`
	Line int    `json:"-"`

	bodyLine int
}

// Ref names the node.
func (n Node) Ref() Ref { return Ref{n.Kind, n.ID} }

// Principle is one dimension of reliability.
type Principle struct {
	Node
	// Question is what to ask of any operation to apply the principle.
	Question string `json:"question"`
	// Order is the principle's place in a course of reading, from 1.
	Order int `json:"order"`
	// Modes are the modes that it guards against, worst first.
	Modes []string `json:"modes"`
}

// Mode is one way to fail. Its Summary states the consequence.
type Mode struct {
	Node
	// Dimension is the id of the principle that guards against the mode.
	Dimension string `json:"dimension"`
	// Severity is critical, high, medium or low.
	Severity string `json:"severity"`
	// SeenIn is SeenInCode or SeenInDesign.
	SeenIn string `json:"seen_in"`
	// Planned marks a code mode that has no detector yet.
	Planned bool `json:"planned,omitempty"`
	// Needs are effect kinds: any one of them routes a function to the mode's detector.
	Needs      []string `json:"needs,omitempty"`
	AppliesTo  []string `json:"applies_to,omitempty"`
	Supersedes []string `json:"supersedes,omitempty"`
	// Patterns are the cures, best first.
	Patterns []string `json:"patterns"`
	// Tests verify those patterns. The ones that the page prefers come first.
	Tests []string `json:"tests"`
	// Symptoms are what a person who has met the failure would say.
	Symptoms []string `json:"symptoms,omitempty"`
	// Fix is the cure in one clause, for any language and library.
	Fix string `json:"fix"`
	// Question is what to ask a designer whose plan leaves the matter open.
	Question string `json:"question,omitempty"`
}

// Pattern is a cure for one or more modes.
type Pattern struct {
	Node
	VerifiedBy []string `json:"verified_by"`
	// Introduces are the modes that adopting the pattern makes possible.
	Introduces []string `json:"introduces,omitempty"`
	// Mitigates are the modes that list the pattern, worst first.
	Mitigates []string `json:"mitigates"`
}

// Test is a fault to inject, with the assertion that shows whether a pattern works.
type Test struct {
	Node
	// Verifies are the patterns that list the test.
	Verifies []string `json:"verifies"`
	// Recipe is nil if the test cannot be staged by rule.
	Recipe *Recipe `json:"recipe,omitempty"`
}

// Component is a type of part that systems are built from. Its aliases include product names.
type Component struct {
	Node
	// Modes are the modes that apply to it: first those most typical of it, then worst first.
	Modes []string `json:"modes"`
}
