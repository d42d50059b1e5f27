package ir

import "github.com/faultline/faultline/kernel/internal/wire"

type decoder struct {
	*wire.Reader
	nodes   []Node
	kids    []*Node
	funcs   []Func
	classes []Class
	line    int32
}

// Decode returns the file that Encode wrote, or nil if the data is not that. The file's text is part of data.
func Decode(data string) *File {
	d := decoder{Reader: wire.NewReader(data)}
	d.nodes, d.kids, d.funcs, d.classes = make([]Node, d.Count()), make([]*Node, d.Count()), make([]Func, d.Count()), make([]Class, d.Count())
	f := &File{Language: Language(d.Text()), Package: d.Text(), Body: &Func{Index: -1}}
	d.Flags(&f.HasMarkup)
	f.Directives = readList(&d, d.Text)
	f.Imports = readList(&d, func() Import { return Import{d.Text(), d.Text(), d.Text()} })
	d.function(f.Body)
	if len(d.funcs) > 0 {
		f.Funcs = make([]*Func, 0, len(d.funcs))
	}
	for i := range d.funcs {
		d.funcs[i].Index, f.Funcs = int32(i), append(f.Funcs, &d.funcs[i])
		d.function(&d.funcs[i])
	}
	for i := range d.classes {
		d.classes[i].Index, f.Classes = int32(i), append(f.Classes, &d.classes[i])
		d.class(&d.classes[i])
	}
	f.Methods = readList(&d, d.reference)
	f.Outline, f.ErrorLines = Outline{readList(&d, d.Text), readList(&d, d.Text), readList(&d, d.Text)}, readList(&d, d.Int)
	if f.Shape = d.Hash(); !d.Whole() {
		return nil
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

func (d *decoder) function(f *Func) {
	f.Name, f.Qualified, f.Receiver = d.Text(), d.Text(), d.Text()
	d.Flags(&f.HasSelf, &f.Async, &f.Static, &f.Getter, &f.Generator, &f.Broken, &f.Recursive)
	f.Line, f.EndLine = d.number(), d.number()
	f.Parent, f.Class, d.line = d.reference(), itemAt(d.classes, d.Int()), f.Line
	f.Params = readList(d, func() Param {
		p := Param{Name: d.Text(), Target: d.node(), Type: d.node(), Default: d.node(), Decorators: d.list()}
		d.Flags(&p.Rest, &p.Keywords, &p.Property)
		return p
	})
	f.Results, f.ResultVars, f.Decorators = d.list(), d.list(), d.list()
	f.Slots, f.Captured, f.Body, f.Digest = d.number(), readList(d, d.number), d.node(), d.Hash()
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
	parts := d.Int()
	if parts&isPresent == 0 {
		return nil
	} else if len(d.nodes) == 0 {
		d.Refuse()
		return nil
	}
	n := &d.nodes[0]
	d.nodes = d.nodes[1:]
	n.Op, n.Declare, n.Line, n.EndLine = Op(d.Int()), parts&declares != 0, d.line, d.line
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
