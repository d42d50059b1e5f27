// Package frontend turns the bytes of one source file into the IR.
//
// Beyond what package ir says, every front end keeps these rules:
//   - Assign's Text is the bare operator: "+" for x += y, and for x++, whose value is 1.
//   - A pattern's part with a default is Assign [target, default]. A blank or a hole is a local variable "_".
//   - Invented labels, variables and import names start with "#".
//   - Depth counts from the function itself in its parameters and results, and from the enclosing one
//     in its decorators and in a class's bases and fields. A file's Body encloses its top-level functions.
//   - A type that spells out its members, as an inline struct or object type does, is a ClassDef with no name.
//   - An asynchronous loop awaits its iterable. JavaScript's `using` is a With over the rest of its block.
package frontend

import (
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/faultline/faultline/kernel/internal/frontend/golang"
	"github.com/faultline/faultline/kernel/internal/frontend/javascript"
	"github.com/faultline/faultline/kernel/internal/frontend/lower"
	"github.com/faultline/faultline/kernel/internal/frontend/python"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/syntax"
)

// Grammar names a parser.
type Grammar string

// The grammars. JavaScript's takes JSX too.
const (
	Python     Grammar = syntax.Python
	JavaScript Grammar = syntax.JavaScript
	TypeScript Grammar = syntax.TypeScript
	TSX        Grammar = syntax.TSX
	Go         Grammar = syntax.Go
)

var (
	// ErrTooDeep reports source nested more than 1,000 levels deep.
	ErrTooDeep = syntax.ErrTooDeep
	// ErrNoParser reports a build or a host without tree-sitter.
	ErrNoParser = syntax.ErrNoParser
)

// GrammarOf returns the grammar for a file name, or "" if there is none.
func GrammarOf(name string) Grammar {
	switch strings.ToLower(path.Ext(name)) {
	case ".py", ".pyi", ".pyw":
		return Python
	case ".js", ".mjs", ".cjs", ".jsx":
		return JavaScript
	case ".ts", ".mts", ".cts":
		return TypeScript
	case ".tsx":
		return TSX
	case ".go":
		return Go
	}
	return ""
}

// Extract lowers a whole file. A syntax error is no error here: see File.ErrorLines.
// It is safe for concurrent use, and keeps no reference to src.
func Extract(g Grammar, src []byte) (*ir.File, error) { return extract(g, decode(src), nil) }

var recyclers = sync.Pool{New: func() any { return new(lower.Recycler) }}

// ExtractEncoded is Extract and then ir.Encode, with far less garbage.
func ExtractEncoded(g Grammar, src []byte) (string, error) {
	recycler := recyclers.Get().(*lower.Recycler)
	defer recyclers.Put(recycler)
	defer recycler.Reset()
	file, err := extract(g, decodeShared(src), recycler)
	if err != nil {
		return "", err
	}
	return ir.Encode(file), nil
}

func extract(g Grammar, text string, recycler *lower.Recycler) (*ir.File, error) {
	tree, err := parse(g, text)
	if err != nil {
		return nil, fmt.Errorf("cannot parse: %w", err)
	}
	defer tree.Close()
	return salvage(g, tree, recycler), nil
}

func lowerTree(g Grammar, tree *syntax.Tree, recycler *lower.Recycler) *ir.File {
	switch g {
	case Python:
		return python.Lower(tree, recycler).Finish()
	case Go:
		return golang.Lower(tree, recycler).Finish()
	default:
		return javascript.Lower(tree, recycler).Finish()
	}
}
