package ir

import (
	"sync"

	"github.com/faultline/faultline/kernel/internal/wire"
)

type decoder struct {
	*wire.Reader
	nodes   []Node
	kids    []*Node
	funcs   []Func
	classes []Class
	line    int32
}

// Decode returns the file that Encode wrote, or nil if the data is not that. The file's text is part of data.
// The bodies of its Funcs are left for Code to decode, since a review after an edit enters few of them.
func Decode(data string) *File {
	d := decoder{Reader: wire.NewReader(data)}
	d.nodes, d.kids, d.funcs, d.classes = make([]Node, d.Count()), make([]*Node, d.Count()), make([]Func, d.Count()), make([]Class, d.Count())
	f := &File{Language: Language(d.Text()), Package: d.Text(), Body: &Func{Index: -1}}
	d.Flags(&f.HasMarkup)
	f.Directives = readList(&d, d.Text)
	f.Imports = readList(&d, func() Import { return Import{d.Text(), d.Text(), d.Text()} })
	bodies := make([]packedBody, 1+len(d.funcs))
	d.function(f.Body, &bodies[0])
	if len(d.funcs) > 0 {
		f.Funcs = make([]*Func, 0, len(d.funcs))
	}
	for i := range d.funcs {
		d.funcs[i].Index, f.Funcs = int32(i), append(f.Funcs, &d.funcs[i])
		d.function(&d.funcs[i], &bodies[1+i])
	}
	for i := range d.classes {
		d.classes[i].Index, f.Classes = int32(i), append(f.Classes, &d.classes[i])
		d.class(&d.classes[i])
	}
	f.Methods = readList(&d, d.reference)
	f.Outline, f.ErrorLines = Outline{readList(&d, d.Text), readList(&d, d.Text), readList(&d, d.Text)}, readList(&d, d.Int)
	f.Landmarks = readList(&d, d.number)
	if f.Shape = d.Hash(); !d.Whole() {
		return nil
	}
	f.Body.unpack()
	return f
}

type packedBody struct {
	data        string
	nodes, kids int32
	line        int32
	once        sync.Once
	root        *Node
}

// Code returns a function's body, whether or not its file was decoded. It is safe for concurrent use.
func (f *Func) Code() *Node {
	b := f.packed
	if b == nil {
		return f.Body
	}
	b.once.Do(func() {
		d := decoder{Reader: wire.NewReader(b.data), nodes: make([]Node, b.nodes), kids: make([]*Node, b.kids), line: b.line}
		b.root = d.node()
	})
	return b.root
}

func (f *Func) unpack() { f.Body, f.packed = f.Code(), nil }

// Unpacked gives every function its Body, and returns the file. Nothing else may be using it.
func (f *File) Unpacked() *File {
	for _, fn := range f.Funcs {
		fn.unpack()
	}
	return f
}

func readList[T any](d *decoder, read func() T) []T {
	count := d.Count()
	if count == 0 {
		return nil
	}
	items := make([]T, count)
	for i := range items {
		items[i] = read()
	}
	return items
}

func itemAt[T any](items []T, i int) *T {
	if i < 0 || i >= len(items) {
		return nil
	}
	return &items[i]
}

func (d *decoder) number() int32 { return int32(d.Int()) }

func (d *decoder) reference() *Func { return itemAt(d.funcs, d.Int()) }

func (d *decoder) function(f *Func, body *packedBody) {
	f.Line = d.number()
	f.Name, f.Qualified, f.Receiver = d.Text(), d.Text(), d.Text()
	d.Flags(&f.HasSelf, &f.Async, &f.Static, &f.Getter, &f.Generator, &f.Broken, &f.Recursive)
	f.EndLine = f.Line + d.number()
	f.Parent, f.Class, d.line = d.reference(), itemAt(d.classes, d.Int()), f.Line
	f.Params = readList(d, func() Param {
		p := Param{Name: d.Text(), Target: d.node(), Type: d.node(), Default: d.node(), Decorators: d.list()}
		d.Flags(&p.Rest, &p.Keywords, &p.Property)
		return p
	})
	f.Results, f.ResultVars, f.Decorators = d.list(), d.list(), d.list()
	f.Slots, f.Types, f.Captured = d.number(), d.number(), readList(d, d.number)
	d.Flags(&f.HasBody, &f.Empty, &f.Stub, &f.Agrees)
	body.data, body.line = d.Part(), d.line
	count := func() int32 { return int32(min(max(d.Int(), 0), len(body.data))) }
	body.nodes, body.kids = count(), count()
	f.packed, f.Digest = body, d.Hash()
}

func (d *decoder) class(c *Class) {
	c.Name, c.Line = d.Text(), d.number()
	d.Flags(&c.Interface)
	c.Bases, c.Implements, c.Decorators, c.Methods = d.list(), d.list(), d.list(), readList(d, d.reference)
	c.Fields = readList(d, func() Member {
		return Member{Name: d.Text(), Type: d.node(), Value: d.node(), Decorators: d.list(), Tag: d.Text(), Line: d.number()}
	})
}

func (d *decoder) list() []*Node {
	count := d.Count()
	if count > len(d.kids) {
		d.Refuse()
		return nil
	} else if count == 0 {
		return nil
	}
	nodes := d.kids[:count:count]
	d.kids = d.kids[count:]
	for i := range nodes {
		nodes[i] = d.node()
	}
	return nodes
}

func (d *decoder) node() *Node {
	parts := d.Byte()
	if parts&isPresent == 0 {
		return nil
	} else if len(d.nodes) == 0 {
		d.Refuse()
		return nil
	}
	n := &d.nodes[0]
	d.nodes = d.nodes[1:]
	n.Op, n.Declare, n.Line, n.EndLine = Op(d.Byte()), parts&declares != 0, d.line, d.line
	if parts&hasText != 0 {
		n.Text = d.Text()
	}
	if parts&hasLines != 0 {
		d.line += d.number()
		n.Line, n.EndLine = d.line, d.line+d.number()
	}
	if parts&hasSlot != 0 {
		n.Slot, n.Depth = d.number(), int16(d.Int())
	}
	if parts&hasKids != 0 {
		n.Kids = d.list()
	}
	return n
}
