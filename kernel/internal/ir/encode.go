package ir

import (
	"sync"

	"github.com/faultline/faultline/kernel/internal/wire"
)

// The parts that a node has, which are written before them. A node with none is absent.
const (
	isPresent = 1 << iota
	hasText
	hasKids
	hasLines // that differ from the last node's
	hasSlot
	declares
)

type encoder struct {
	wire.Writer
	nodes, kids int
	line        int32
	first, last int32 // the lines that the present function spans
	landmarks   Landmarks
	shapeOnly   bool
}

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// Encode sets a file's digests, and returns it as bytes that Decode turns back into an equal file.
func Encode(f *File) string {
	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	e := encoder{Writer: wire.Writer{Bytes: (*buffer)[:0]}, shapeOnly: true}
	e.file(f)
	f.Shape = e.digestFrom(0)

	e = encoder{Writer: wire.Writer{Bytes: e.Bytes[:0]}, landmarks: f.Landmarks}
	e.file(f)
	for _, texts := range [][]string{f.Mentions, f.Owners, f.Keys} {
		writeList(&e, texts, e.Text)
	}
	writeList(&e, f.ErrorLines, e.Int)
	writeList(&e, f.Landmarks, e.number)
	e.Hash(f.Shape)

	end := len(e.Bytes)
	for _, count := range []int{e.nodes, e.kids, len(f.Funcs), len(f.Classes)} {
		e.Int(count)
	}
	*buffer = e.Bytes
	return e.Turned(end)
}

func (e *encoder) digestFrom(start int) wire.Hash { return wire.Hash(0).Bytes(e.Bytes[start:]) }

func (e *encoder) file(f *File) {
	e.Text(string(f.Language))
	e.Text(f.Package)
	e.Flags(f.HasMarkup)
	writeList(e, f.Directives, e.Text)
	writeList(e, f.Imports, func(i Import) {
		e.Text(i.Local)
		e.Text(i.Module)
		e.Text(i.Member)
	})
	e.function(f.Body)
	for _, fn := range f.Funcs {
		e.function(fn)
	}
	for _, c := range f.Classes {
		e.class(c)
	}
	writeList(e, f.Methods, e.reference)
}

func writeList[T any](e *encoder, items []T, write func(T)) {
	e.Int(len(items))
	for _, item := range items {
		write(item)
	}
}

func (e *encoder) number(n int32) { e.Int(int(n)) }

func (e *encoder) lineNumber(line int32) {
	if !e.shapeOnly {
		e.number(line)
	}
}

func (e *encoder) reference(f *Func) {
	if f == nil {
		e.Int(-1)
	} else {
		e.number(f.Index)
	}
}

func (e *encoder) function(f *Func) {
	e.lineNumber(f.Line)
	start := len(e.Bytes)
	e.line, e.first, e.last = f.Line, f.Line, max(f.Line, f.EndLine)
	e.Text(f.Name)
	e.Text(f.Qualified)
	e.Text(f.Receiver)
	e.Flags(f.HasSelf, f.Async, f.Static, f.Getter, f.Generator, f.Broken, f.Recursive)
	e.lineNumber(f.EndLine - f.Line)
	e.reference(f.Parent)
	if f.Class == nil {
		e.Int(-1)
	} else {
		e.number(f.Class.Index)
	}
	writeList(e, f.Params, func(p Param) {
		e.Text(p.Name)
		e.node(p.Target)
		e.node(p.Type)
		e.node(p.Default)
		e.list(p.Decorators)
		e.Flags(p.Rest, p.Keywords, p.Property)
	})
	e.list(f.Results)
	e.list(f.ResultVars)
	e.list(f.Decorators)
	if e.shapeOnly && f.Index >= 0 {
		return
	}
	e.number(f.Slots)
	e.number(f.Types)
	writeList(e, f.Captured, e.number)
	if e.shapeOnly {
		e.node(f.Body)
		return
	}
	e.Flags(f.HasBody, f.Empty, f.Stub, f.Agrees)
	e.body(f.Body)
	f.Digest = e.landmarks.digestBetween(e.digestFrom(start), e.first, e.last, f.Line)
	e.Hash(f.Digest)
}

// body writes a function's body so that it can be passed over, and decoded by itself.
func (e *encoder) body(n *Node) {
	nodes, kids, line := e.nodes, e.kids, e.line
	e.nodes, e.kids = 0, 0
	start := e.BeginPart()
	e.node(n)
	e.EndPart(start)
	e.Int(e.nodes)
	e.Int(e.kids)
	e.nodes, e.kids, e.line = nodes, kids, line
}

func (e *encoder) class(c *Class) {
	e.Text(c.Name)
	e.lineNumber(c.Line)
	e.Flags(c.Interface)
	e.list(c.Bases)
	e.list(c.Implements)
	e.list(c.Decorators)
	writeList(e, c.Methods, e.reference)
	writeList(e, c.Fields, func(m Member) {
		e.Text(m.Name)
		e.node(m.Type)
		e.node(m.Value)
		e.list(m.Decorators)
		e.Text(m.Tag)
		e.lineNumber(m.Line)
	})
}

func (e *encoder) list(nodes []*Node) {
	e.kids += len(nodes)
	e.Int(len(nodes))
	for _, n := range nodes {
		e.node(n)
	}
}

func (e *encoder) node(n *Node) {
	if n == nil {
		e.Int(0)
		return
	}
	e.nodes++
	head, parts := len(e.Bytes), byte(isPresent)
	e.Bytes = append(e.Bytes, 0, byte(n.Op))
	if n.Declare {
		parts |= declares
	}
	if n.Text != "" {
		parts |= hasText
		e.Text(n.Text)
	}
	if !e.shapeOnly && (n.Line != e.line || n.EndLine != n.Line) {
		parts |= hasLines
		e.first, e.last = min(e.first, n.Line), max(e.last, n.Line, n.EndLine)
		e.number(n.Line - e.line)
		e.number(n.EndLine - n.Line)
		e.line = n.Line
	}
	if n.Slot != 0 || n.Depth != 0 {
		parts |= hasSlot
		e.number(n.Slot)
		e.Int(int(n.Depth))
	}
	if len(n.Kids) > 0 {
		parts |= hasKids
		e.list(n.Kids)
	}
	e.Bytes[head] = parts
}
