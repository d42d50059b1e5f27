// Package lower holds what the front ends share: node allocation, name binding and the shapes of control flow.
package lower

import (
	"slices"

	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/syntax"
)

// Builder assembles one File.
type Builder struct {
	File *ir.File

	nodes    []ir.Node
	kids     []*ir.Node
	slabSize int
	recycler *Recycler

	scope   *scope
	frame   *frame
	uses    []use
	hoists  bool
	imports map[ir.Import]bool // once there are too many to scan
	labels  int
}

// New starts a file. Python and JavaScript hoist: a declaration also covers the uses before it.
// The recycler may be nil.
func New(language ir.Language, tree *syntax.Tree, recycler *Recycler) *Builder {
	const smallestSlab, largestSlab = 16, 512
	body := &ir.Func{Index: -1, Line: 1, EndLine: tree.Root().EndLine()}
	b := &Builder{
		File:     &ir.File{Language: language, Body: body, ErrorLines: tree.ErrorLines()},
		slabSize: min(max(tree.Len()/8, smallestSlab), largestSlab),
		frame:    &frame{fn: body},
		recycler: recycler,
		hoists:   language != ir.Go,
	}
	if b.hoists {
		b.uses = recycler.uses(tree.Len() / 6)
	}
	b.scope = &scope{frame: b.frame}
	b.frame.scope = b.scope
	return b
}

// Finish binds the remaining names and returns the file.
func (b *Builder) Finish(body *ir.Node) *ir.File {
	for _, u := range b.uses {
		u.scope.bind(u.name)
	}
	b.File.Body.Body = body
	return b.File
}

// Node makes a node on the lines of at. It copies kids.
func (b *Builder) Node(op ir.Op, at syntax.Node, kids ...*ir.Node) *ir.Node {
	return b.Text(op, at, "", kids...)
}

// Text makes a node that carries text.
func (b *Builder) Text(op ir.Op, at syntax.Node, text string, kids ...*ir.Node) *ir.Node {
	if len(b.nodes) == 0 {
		b.nodes = b.recycler.nodes(b.slabSize)
	}
	n := &b.nodes[0]
	b.nodes = b.nodes[1:]
	n.Op, n.Text, n.Line, n.EndLine = op, text, at.Line(), at.EndLine()
	if count := len(kids); count > 0 {
		if len(b.kids) < count {
			b.kids = b.recycler.kids(max(b.slabSize, count))
		}
		n.Kids, b.kids = b.kids[:count:count], b.kids[count:]
		copy(n.Kids, kids)
	}
	return n
}

// Each makes a node of the named children of at, leaving out those that lower to nil.
func (b *Builder) Each(op ir.Op, at syntax.Node, lower func(syntax.Node) *ir.Node) *ir.Node {
	kids := make([]*ir.Node, 0, 8)
	for c := at.First(); c.OK(); c = c.Next() {
		if kid := lower(c); kid != nil {
			kids = append(kids, kid)
		}
	}
	return b.Node(op, at, kids...)
}

// Optional lowers n if it exists.
func Optional(n syntax.Node, lower func(syntax.Node) *ir.Node) *ir.Node {
	if !n.OK() {
		return nil
	}
	return lower(n)
}

// Field makes object.name, on the line of the name.
func (b *Builder) Field(object *ir.Node, name syntax.Node) *ir.Node {
	return b.Text(ir.Field, name, name.Text(), object)
}

// Call makes a call of parts[0]. In a chain it stands on the line of its member's name.
func (b *Builder) Call(at syntax.Node, parts ...*ir.Node) *ir.Node {
	call := b.Node(ir.Call, at, parts...)
	if callee := parts[0]; (callee.Op == ir.Field || callee.Op == ir.Call) && callee.Line > call.Line {
		call.Line = callee.Line
	}
	return call
}

// Assign makes a plain assignment with no declared type.
func (b *Builder) Assign(at syntax.Node, target, value *ir.Node) *ir.Node {
	return b.Node(ir.Assign, at, target, value, nil)
}

// Negate makes -value.
func (b *Builder) Negate(at syntax.Node, value *ir.Node) *ir.Node {
	if value.Op == ir.Number && value.Text != "" && value.Text[0] != '-' {
		value.Text = "-" + value.Text
		return value
	}
	return b.Text(ir.Binary, at, "-", b.Text(ir.Number, at, "0"), value)
}

// Join puts an operator between two operands, of which either may be nil.
func (b *Builder) Join(at syntax.Node, operator string, left, right *ir.Node) *ir.Node {
	switch {
	case left == nil:
		return right
	case right == nil:
		return left
	}
	return b.Text(ir.Binary, at, operator, left, right)
}

// Operator returns the IR's spelling of a binary operator.
func Operator(written string) string {
	switch written {
	case "and":
		return "&&"
	case "or":
		return "||"
	case "is", "===":
		return "=="
	case "!==", "<>":
		return "!="
	case "//":
		return "/"
	case "@":
		return "*"
	case ">>>":
		return ">>"
	case "&^":
		return "&"
	}
	return written
}

// Import records an import, once.
func (b *Builder) Import(local, module, member string) {
	const scanLimit = 64
	i, all := ir.Import{Local: local, Module: module, Member: member}, b.File.Imports
	if slices.Contains(all[:min(len(all), scanLimit)], i) || b.imports[i] {
		return
	}
	if len(all) == 0 {
		all = make([]ir.Import, 0, 8)
	} else if len(all) == scanLimit {
		b.imports = map[ir.Import]bool{}
	}
	if b.File.Imports = append(all, i); b.imports != nil {
		b.imports[i] = true
	}
}

// Class registers a class, and returns it with its ClassDef.
func (b *Builder) Class(at syntax.Node, name string) (*ir.Class, *ir.Node) {
	class := &ir.Class{Name: name, Line: headLine(at), Index: int32(len(b.File.Classes))}
	b.File.Classes = append(b.File.Classes, class)
	definition := b.Node(ir.ClassDef, at)
	definition.Slot = class.Index
	return class, definition
}

func headLine(definition syntax.Node) int32 {
	if name := definition.Get(syntax.Name); name.OK() {
		return name.Line()
	}
	return definition.Line()
}
