// Package syntax parses source with tree-sitter into a flat array of nodes.
// One C call parses and walks a file, so reading the tree costs no further cgo calls.
// Comments and plain punctuation are left out.
package syntax

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/faultline/faultline/kernel/internal/syntax/kind"
)

// The grammars.
const (
	Python     = "python"
	JavaScript = "javascript"
	TypeScript = "typescript"
	TSX        = "tsx"
	Go         = "go"
)

// grammarNames is in the order of flatten.h.
var grammarNames = [...]string{Python, JavaScript, TypeScript, TSX, Go}

var (
	// ErrTooDeep reports a tree that recursive walks could not safely follow.
	ErrTooDeep = errors.New("the code is nested more than 1,000 levels deep")
	// ErrNoParser reports a build or a host without tree-sitter.
	ErrNoParser = errors.New("no parser is available")

	errFailed = errors.New("the parser ran out of memory")
)

// failure explains a code of flat_parse.
func failure(code int) error {
	const tooDeep = -1
	if code == tooDeep {
		return ErrTooDeep
	}
	return errFailed
}

// record repeats the layout of FlatNode.
type record struct {
	symbol        uint16
	field, flags  uint8
	start, end    uint32
	line, endLine uint32
	after         uint32
}

const (
	flagNamed = 1 << iota
	_         // the parser invented the node
	flagHasError
)

// vocabulary turns one grammar's ids into kinds and fields.
type vocabulary struct {
	names  []string
	kinds  []kind.Kind
	fields [math.MaxUint8 + 1]Field
}

var vocabularies [len(grammarNames)]atomic.Pointer[vocabulary]

func vocabularyOf(grammar int) (*vocabulary, error) {
	if v := vocabularies[grammar].Load(); v != nil {
		return v, nil
	}
	symbols, fields, err := names(grammar)
	if err != nil {
		return nil, err
	}
	v := &vocabulary{names: symbols, kinds: make([]kind.Kind, len(symbols))}
	for id, name := range symbols {
		v.kinds[id] = kind.Of(name)
	}
	for id, name := range fields {
		v.fields[id] = fieldsByName[name]
	}
	vocabularies[grammar].Store(v)
	return v, nil
}

// Tree is a parsed file. Its nodes are valid until Close; the text that they return outlives it.
type Tree struct {
	records []record
	src     string
	words   *vocabulary
	release func()
}

// Parse parses UTF-8 source. A syntax error is not an error here: see Tree.ErrorLines.
// It is safe for concurrent use.
func Parse(grammar, src string) (*Tree, error) {
	id := slices.Index(grammarNames[:], grammar)
	if id < 0 {
		return nil, fmt.Errorf("unknown grammar %q: use one of %s", grammar, strings.Join(grammarNames[:], ", "))
	}
	if len(src) > math.MaxInt32 {
		return nil, errors.New("the source is larger than 2 GiB")
	}
	words, err := vocabularyOf(id)
	if err != nil {
		return nil, err
	}
	records, release, err := flatten(id, src)
	if err != nil {
		return nil, err
	}
	return &Tree{records: records, src: src, words: words, release: release}, nil
}

// Close hands the tree's memory to the next parse.
func (t *Tree) Close() {
	if t.release != nil {
		t.release()
	}
	t.records, t.release = nil, nil
}

// Root returns the node for the whole file.
func (t *Tree) Root() Node { return Node{t, 0, uint32(len(t.records))} }

// Source returns the text that was parsed.
func (t *Tree) Source() string { return t.src }

// Len returns the number of nodes.
func (t *Tree) Len() int { return len(t.records) }

// ErrorLines returns, in order, the lines where the parser skipped or invented tokens.
func (t *Tree) ErrorLines() []int {
	var lines []int
	t.eachFault(func(r *record) { lines = append(lines, int(r.line)) })
	slices.Sort(lines)
	return slices.Compact(lines)
}

// FaultyLines reports, by line, whether a syntax error touches it.
func (t *Tree) FaultyLines() []bool {
	faulty := make([]bool, strings.Count(t.src, "\n")+2)
	t.eachFault(func(r *record) {
		for line := r.line; line <= r.endLine; line++ {
			faulty[line] = true
		}
	})
	return faulty
}

// Damage measures how badly the source fits the grammar: the bytes in error, plus one for each error.
func (t *Tree) Damage() int {
	damage := 0
	covered := uint32(0)
	t.eachFault(func(r *record) {
		damage++
		if r.end > covered {
			damage += int(r.end - max(r.start, covered))
			covered = r.end
		}
	})
	return damage
}

func (t *Tree) eachFault(visit func(*record)) {
	for i := 0; i < len(t.records); {
		r := &t.records[i]
		isError := int(r.symbol) >= len(t.words.kinds)
		if r.flags&flagHasError == 0 && !isError {
			i = int(r.after)
			continue
		}
		if isError || !t.hasFaultyChild(i) {
			visit(r) // a missing token may be a hidden one, which only its parent shows
		}
		i++
	}
}

func (t *Tree) hasFaultyChild(parent int) bool {
	for i := uint32(parent) + 1; i < t.records[parent].after; i = t.records[i].after {
		if r := &t.records[i]; r.flags&flagHasError != 0 || int(r.symbol) >= len(t.words.kinds) {
			return true
		}
	}
	return false
}
