//go:build cgo

package syntax

// #include "direct.h"
import "C"

import (
	"runtime"
	"unsafe"

	// Linked for their C code alone: the runtime and the five grammars.
	_ "github.com/smacker/go-tree-sitter"
	_ "github.com/smacker/go-tree-sitter/golang"
	_ "github.com/smacker/go-tree-sitter/javascript"
	_ "github.com/smacker/go-tree-sitter/python"
	_ "github.com/smacker/go-tree-sitter/typescript/tsx"
	_ "github.com/smacker/go-tree-sitter/typescript/typescript"
)

// parser owns the two C parsers of one grammar and the arrays that they fill. Each is made when first needed.
type parser struct {
	grammar C.uint32_t
	direct  *C.DirectParser
	full    *C.FlatParser
}

func newParser(grammar int) *parser { return &parser{grammar: C.uint32_t(grammar)} }

// idle holds parsers between files. A sync.Pool would drop them, and their tables, at every collection.
var idle = func() (lists [len(grammarNames)]chan *parser) {
	for i := range lists {
		lists[i] = make(chan *parser, runtime.NumCPU())
	}
	return lists
}()

// largestKept is the size of source after which a parser's arrays are too large to keep.
const largestKept = 512 << 10

func names(grammar int) (symbols, fields []string, err error) {
	g := C.uint32_t(grammar)
	symbols = make([]string, C.flat_symbol_count(g))
	for i := range symbols {
		symbols[i] = C.GoString(C.flat_symbol_name(g, C.uint32_t(i)))
	}
	fields = make([]string, C.flat_field_count(g))
	for i := range fields {
		fields[i] = C.GoString(C.flat_field_name(g, C.uint32_t(i)))
	}
	return symbols, fields, nil
}

// flatten parses src. The records stay valid until release is called.
func flatten(grammar int, src string) (records []record, release func(), err error) {
	var p *parser
	select {
	case p = <-idle[grammar]:
	default:
		p = newParser(grammar)
	}
	release = func() { p.release(len(src)) }
	if records = p.parseDirectly(src); records == nil {
		records, err = p.parseFully(src)
	}
	if err != nil {
		release()
		return nil, nil, err
	}
	return records, release, nil
}

// parseDirectly is several times as fast as parseFully, and returns nil at a syntax error.
func (p *parser) parseDirectly(src string) []record {
	if p.direct == nil {
		if p.direct = C.direct_new(p.grammar); p.direct == nil {
			return nil
		}
	}
	count := C.direct_parse(p.direct, (*C.char)(unsafe.Pointer(unsafe.StringData(src))), C.uint32_t(len(src)))
	if count == 0 {
		return nil
	}
	return unsafe.Slice((*record)(unsafe.Pointer(C.direct_nodes(p.direct))), count)
}

// parseFully uses tree-sitter's own parser, which recovers from errors.
func (p *parser) parseFully(src string) ([]record, error) {
	if p.full == nil {
		if p.full = C.flat_new(p.grammar); p.full == nil {
			return nil, errFailed
		}
	}
	count := int(C.flat_parse(p.full, (*C.char)(unsafe.Pointer(unsafe.StringData(src))), C.uint32_t(len(src))))
	if count <= 0 {
		return nil, failure(count)
	}
	return unsafe.Slice((*record)(unsafe.Pointer(C.flat_nodes(p.full))), count), nil
}

func (p *parser) release(parsed int) {
	if parsed <= largestKept {
		select {
		case idle[p.grammar] <- p:
			return
		default:
		}
	}
	p.delete()
}

func (p *parser) delete() {
	if p.direct != nil {
		C.direct_delete(p.direct)
	}
	if p.full != nil {
		C.flat_delete(p.full)
	}
}
