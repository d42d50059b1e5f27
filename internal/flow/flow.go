package flow

// Fact is yes, no or unknown. To say that something is missing takes a No.
type Fact uint8

// The three answers.
const (
	Maybe Fact = iota
	Yes
	No
)

// Known turns a truth value into a Fact.
func Known(holds bool) Fact {
	if holds {
		return Yes
	}
	return No
}

// Tier is how an effect was recognised, surest first.
type Tier uint8

// The tiers of evidence.
const (
	Resolved Tier = iota // a modelled library, followed from its import
	Inferred             // through project code, SQL text, or a loaded library's own method names
	Guessed              // from names alone
	Doubtful             // of a finding only: its circumstances have mostly proved harmless
)

func (t Tier) String() string { return [...]string{"resolved", "inferred", "guessed", "doubtful"}[t] }

// Site is a place in a file.
type Site struct {
	Path          string
	Line, EndLine int32
}

// Flow is one control-flow graph of effects: a function that nothing else calls, or a handler,
// with the functions that it calls unfolded in place.
type Flow struct {
	Root       *Frame
	Entry      *Scope // how it is invoked: a Request, Message, Task or Schedule scope; nil if unknown
	Nodes      []*Node
	Effects    []*Effect
	Scopes     []*Scope
	Catches    []*Catch
	Promises   []*Promise // those that nothing awaits
	Demanded   []*Value   // members whose absence raises an error
	Done       *Node      // where it ends well
	Failed     *Node      // where it ends with an error
	Kinds      Kinds
	Called     bool // something calls it whose context was not followed
	Unused     bool // it is in a file that cannot be imported
	Tooling    bool // its file imports a library for tests, or one for command lines and is no handler
	Serverless bool // its file imports a serverless platform's types
	OnSave     bool // an ORM calls it when a row has been saved, in whatever transaction is open then
	Browser    bool // runs in a browser
	Threads    bool // handlers and spawned work run in parallel, not in turns
	Raises     bool // errors are raised, not returned
	Project    *Project
	// Uses reports whether a frame's function has a wanted name for a member, global or type, whether or not
	// it was understood. It can only cast doubt on a claim that something is missing.
	Uses func(frame *Frame, wanted func(name string) bool) bool

	retries []*Retry
	studied bool
	bits    []Kinds // of each effect
	byKinds map[Kinds][]*Effect
	answers map[any]any
}

// Frame is one call of a named function. A closure shares the frame of the function around it.
type Frame struct {
	Function string
	Site     Site // its definition
	Call     Site // where Parent calls it
	Parent   *Frame
	Depth    int
	Async    bool
	TopLevel bool // a file's own statements
	Params   []*Value
	Context  *Value // the context or abort signal that it was handed
	Meaning  any    // the linker's own note
}

// Step is what happens at a Node.
type Step uint8

// The steps of a flow.
const (
	Join     Step = iota
	Act           // an Effect
	Assume        // a branch is taken; Guard says which
	Call          // a call that was not followed; Value is its result, Hidden what it may do
	Return        // Value
	Throw         // raises or returns an error
	Break         // leaves Loop
	Continue      //
	Repeat        // goes round Loop again
)

// Node is a point in a flow. IDs grow in the order of the program text.
type Node struct {
	ID       int
	Step     Step
	Final    bool // a Return or Throw of the flow's first function
	Fallible bool // a Return of a function that could have returned an error
	Cleared  bool // a Return of an error variable that is known to be nil
	Site     Site
	Frame    *Frame
	Guard    *Guard
	Scope    *Scope
	Next     []*Node
	Fail     *Node // where a raised error goes; nil where errors are values
	Effect   *Effect
	Value    *Value
	Loop     *Scope
	Hidden   Kinds
	Args     []*Value // of a Call
}

// ErrorClass is the kind of error that a test or a catch clause picks out.
type ErrorClass uint8

// The classes of error.
const (
	AnyError  ErrorClass = iota
	Transport            // a timeout or lost connection: the outcome is unknown
	Absent               // no such row, key or file
	Conflict             // a duplicate, or a lost race
	Refusal              // any other named error
)

// Guard is a condition that held on the way to a node.
type Guard struct {
	Cond    *Value
	Holds   bool
	OnError bool      // it tests for an error of Class, not for data
	Errors  []*Effect // whose error
	Class   ErrorClass
	Node    *Node
	Outer   *Guard
	Rival   *Guard // what holds in the other arm of its if statement
	Depth   int

	sources *sources
}

// Catch is code that runs because something failed: a catch clause, an `if err != nil`,
// or the nothing that follows an ignored error.
type Catch struct {
	Node        *Node // where it starts
	Last        int   // the ID of its last node
	Causes      []*Effect
	Class       ErrorClass
	Ignored     bool     // the error was never looked at
	Deeds       int      // how often it calls something, sets something, or passes the error on
	Unheard     bool     // its error value is never passed on, stored or logged
	FallsOut    bool     // the code after it can run
	Names       []string // the error types that it names
	Alternative bool     // another clause of the same try came first
}

// Holds reports whether n is part of the catch.
func (c *Catch) Holds(n *Node) bool { return n.ID >= c.Node.ID && n.ID <= c.Last }

// Promise is work that was started and must be awaited.
type Promise struct {
	Node    *Node // the call that started it
	Effects []*Effect
	Settled bool
	Handled bool // marked void or given a handler: left to run on purpose
}

// Project is what holds for all of a service's code.
type Project struct {
	Schema   Schema
	Words    Lexicon
	Written  map[string]bool // the tables that any code writes
	Read     map[string]bool // the tables, keys and files that any code reads
	Settings map[string]bool // the service-wide limits that any code sets, by concept
	Excerpt  bool            // it has so few files that a schema which is not among them may not exist
	Locked   map[string]bool // the tables in which any code locks rows
	Evicted  map[string]bool // the containers from which any code removes
}

// Once returns the flow's answer to a question that several detectors ask, working it out the first time.
func Once[K comparable, V any](f *Flow, question K, answer func() V) V {
	if known, ok := f.answers[question].(V); ok {
		return known
	}
	if f.answers == nil {
		f.answers = map[any]any{}
	}
	found := answer()
	f.answers[question] = found
	return found
}
