// Package ir is the one small language that every front end lowers to.
// A File is plain data, built from one file's bytes alone, with its names unresolved.
package ir

import "github.com/faultline/faultline/kernel/internal/wire"

// Language names a family of grammars that share libraries and semantics.
type Language string

// The languages that have a front end. JavaScript, JSX and TSX count as TypeScript.
const (
	Python     Language = "python"
	TypeScript Language = "typescript"
	Go         Language = "go"
)

// File is what extraction keeps of one source file.
type File struct {
	Language Language
	Package  string   // Go's package clause
	Imports  []Import // from anywhere in the file, require() and import() included
	// Body holds the top-level statements in order. Named functions and classes stand in it
	// as an Assign of a Closure or ClassDef. Go methods do not; they are in Methods.
	// `export default X` and `module.exports = X` assign the name "default"; `exports.a = X` assigns "a".
	Body       *Func
	Methods    []*Func  // Go functions with a receiver
	Funcs      []*Func  // every function, method and closure but Body, outermost first
	Classes    []*Class // every class, at any depth
	Directives []string // JavaScript's prologue: "use client", "use server"
	HasMarkup  bool     // holds JSX
	ErrorLines []int    // where the parser gave up
	Outline
	Landmarks Landmarks
	// Shape digests all but the lines and the bodies of Funcs. Encode sets it.
	Shape wire.Hash
}

// Import binds a file-level name to a module or to one of its members.
// Python's `import a.b` is {a, a, ""} and also {"", a.b, ""}; `import a.b as c` is {c, a.b, ""}.
// A default import has Member "default"; a namespace import or whole require() has none.
// A re-export is an import under the exported name. Wildcards have Local "*".
// A Go import without an alias has no Local: the linker knows package names.
type Import struct {
	Local  string
	Module string // as written; Python keeps its leading dots
	Member string
}

// Func is a function, method, lambda or a file's top level.
type Func struct {
	Name       string // its own, or that of the variable, property or key that it is given to; else empty
	Qualified  string // Class.method, outer.inner; an unnamed function takes its parent's
	Receiver   string // Go: the receiver's type name, without * or type parameters
	Params     []Param
	Results    []*Node // declared result types
	ResultVars []*Node // Go: a Name for each named result
	Decorators []*Node // outermost first
	Body       *Node   // a Block; an expression body becomes a Return. Nil when abstract, and in a decoded file: see Code
	Line       int32   // of the name or signature, not of a decorator
	EndLine    int32
	Slots      int32   // how many local variables it has
	Types      int32   // how many of its nodes have a TypeNumber
	Captured   []int32 // the variables that the functions inside it use
	Index      int32   // position in File.Funcs; -1 for a file's top level
	Parent     *Func   // the enclosing function; nil at the top level and in a top-level class
	Class      *Class
	HasSelf    bool // Params[0] is the receiver: self, cls, a Go receiver, or an added "this"
	Async      bool
	Static     bool // static, @staticmethod or @classmethod
	Getter     bool // get x(), @property or @cached_property
	Generator  bool
	Recursive  bool // calls itself by name
	Broken     bool // holds a syntax error
	Surface
	Digest wire.Hash // of the rest, with its lines as counted from the Landmarks. Encode sets it

	packed *packedBody
}

// Param is one parameter.
type Param struct {
	Name       string
	Target     *Node // a declaring Name, or a List or Record pattern
	Type       *Node
	Default    *Node
	Decorators []*Node
	Rest       bool // *args, ...rest, Go's variadic
	Keywords   bool // **kwargs
	Property   bool // a TypeScript constructor parameter that is also a field
}

// Class is a class, a Go named type, or a TypeScript interface or type alias.
// An alias or a Go type that is no struct has its underlying type as its one base.
type Class struct {
	Name       string
	Bases      []*Node // extends, and Go's embedded types (which are also Fields)
	Implements []*Node
	Decorators []*Node
	Fields     []Member // a nested class is a member whose Value is a ClassDef
	Methods    []*Func  // a property that holds an arrow function is a method. Empty for a Go struct
	Line       int32
	Index      int32 // position in File.Classes
	Interface  bool
}

// Member is a declared field of a class.
type Member struct {
	Name       string
	Type       *Node
	Value      *Node
	Decorators []*Node
	Tag        string // a Go struct tag, unquoted
	Line       int32
}

// Global is the Depth of a name that no enclosing function declares.
const Global = -1

// Node is a statement, expression or type. Op says what Text and Kids hold.
type Node struct {
	Op      Op
	Declare bool  // on a Name: this use introduces the variable
	Depth   int16 // on a Name: how many functions outward it is declared, or Global
	Slot    int32 // on a local Name: the variable; on a Closure or ClassDef: the index in the File; else see TypeNumber
	Line    int32
	EndLine int32
	Text    string
	Kids    []*Node // an absent optional part is nil, and keeps its place
}

// Op is the kind of a Node.
type Op uint8

// Expressions. Parentheses, Go's & and *, `!` assertions, `?.` and type arguments leave no trace.
// Types use Name, Field, List [element], Index [generic, arguments...] and Binary "|";
// a Go map is Index [Name "map", key, value], a channel Index [Name "chan", element],
// a function type Name "func", and a quoted Python annotation is read as if it were bare.
const (
	Other     Op = iota // anything else; Kids are the expressions inside it
	Name                // Text; `this` and `super` are names too
	String              // Text is the value, escapes decoded, adjacent literals joined
	Number              // Text as written
	Bool                // Text is "true" or "false"
	Nil                 // None, null, undefined, nil
	Template            // Kids are concatenated. A tagged template is Call [tag, Template]
	Field               // Kids[0].Text; Line is that of the field's name
	Index               // [object, key]
	Slice               // [object, low?, high?]
	Call                // [callee, arguments...]; Text is "new" for a JavaScript construction
	Named               // Text=Kids[0]: a keyword argument, or an entry with a constant key
	Entry               // [key, value]: an entry with a computed key
	Spread              // [value]; Text is "**" in Python's keyword form
	Record              // a dict or object literal of Named, Entry and Spread; also a pattern
	List                // a list, tuple or array; Text is "set" for a set; also a pattern
	Composite           // [type?, Named, Entry or positional values...]: a Go literal
	Collect             // [element, target, iterable, condition?]: a comprehension; more clauses nest in element
	Binary              // [left, right]; Text is one of + - * / % ** << >> & | ^ == != < <= > >= && || ?? in instanceof
	Not                 // [value]; `not in` is Not of in; `is` and === are ==; -x is 0 - x, or a Number
	Cast                // [value, type]: `as`, a Go type assertion
	Await               // [value]
	Void                // [value]: JavaScript's void
	Yield               // [value?]
	Rescue              // [promise, handler]: p.catch(h); p.then(f, h) is Rescue [p.then(f), h]
	Receive             // [channel]
	Closure             // Slot indexes File.Funcs
	ClassDef            // Slot indexes File.Classes

	// Statements. An expression in a Block is an expression statement.

	Block    // Kids in order. With a Text it is a labelled block, which a Break can leave
	Assign   // [target, value?, type?]; Text is the operator of x += y or x++; several targets or values make a List. Also an expression
	If       // [condition, then, else?]; also the conditional expression. A switch or match is a chain of these in a labelled Block
	Loop     // [condition?, body, post?]; Text is its label. Init goes before it in a Block. Do-while has no condition and a post that breaks
	Each     // [target?, iterable, body]; Text is its label. Go's range has target List [key, value?]
	Select   // Kids are If [communication or nil for default, body]; Text is a label for Break
	Try      // [body, else?, finally?, Catch...]
	Catch    // [types?, target?, body]; types is a List
	With     // [value, target?, body]; several items nest. Text is "async" for async with
	Return   // [value?]; several results are a List
	Throw    // [value?]; `assert c` is If [Not c, Throw]
	Break    // Text is the label; without one it leaves the innermost Loop or Each
	Continue // Text is the label
	Defer    // [call]
	Spawn    // [call]: Go's go statement
	Send     // [channel, value]
	Delete   // [target]: del and delete
)

// Kid returns the i-th part, or nil if it is absent.
func (n *Node) Kid(i int) *Node {
	if n == nil || i >= len(n.Kids) {
		return nil
	}
	return n.Kids[i]
}
