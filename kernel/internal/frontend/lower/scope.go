package lower

import (
	"slices"

	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/syntax"
)

// frame is a function being lowered.
type frame struct {
	fn         *ir.Func
	level      int16
	scope      *scope // of its parameters and function-wide variables
	breakLabel string // what a bare break leaves, if that is no loop

	outer      *frame
	outerScope *scope
}

// Slots that stand for no variable of the scope's own.
const (
	globalSlot = -1
	outerSlot  = -2
)

type variable struct {
	name string
	slot int32
}

// scope is a block's variables. Most have so few that a scan beats a map.
type scope struct {
	parent *scope
	frame  *frame
	few    []variable
	many   map[string]int32
}

// use is a name that waits for the end of the file to be bound.
type use struct {
	name  *ir.Node
	scope *scope
}

func (s *scope) find(name string) (int32, bool) {
	for i := range s.few {
		if s.few[i].name == name {
			return s.few[i].slot, true
		}
	}
	slot, ok := s.many[name]
	return slot, ok
}

func (s *scope) add(name string, slot int32) {
	const scanLimit = 16
	switch {
	case len(s.few) < scanLimit:
		s.few = append(s.few, variable{name, slot})
	case s.many == nil:
		s.many = map[string]int32{name: slot}
	default:
		s.many[name] = slot
	}
}

func (s *scope) bind(name *ir.Node) {
	for owner := s; owner.parent != nil; owner = owner.parent {
		slot, ok := owner.find(name.Text)
		if !ok || slot == outerSlot {
			continue
		}
		if slot != globalSlot {
			name.Depth, name.Slot = s.frame.level-owner.frame.level, slot
			if fn := owner.frame.fn; name.Depth > 0 && !slices.Contains(fn.Captured, slot) {
				fn.Captured = append(fn.Captured, slot)
			}
		}
		return
	}
}

func (f *frame) newSlot() int32 {
	f.fn.Slots++
	return f.fn.Slots - 1
}

// Open starts a block scope.
func (b *Builder) Open() { b.scope = &scope{parent: b.scope, frame: b.frame} }

// Close ends the innermost block scope.
func (b *Builder) Close() { b.scope = b.scope.parent }

// AtTop reports whether what is declared now is a file-level name.
func (b *Builder) AtTop() bool { return b.scope.parent == nil }

// Global makes a name that no function declares.
func (b *Builder) Global(at syntax.Node, name string) *ir.Node {
	n := b.Text(ir.Name, at, name)
	n.Depth = ir.Global
	return n
}

// Use makes a name bound to the nearest declaration.
func (b *Builder) Use(at syntax.Node, name string) *ir.Node {
	n := b.Global(at, name)
	switch {
	case b.AtTop():
	case b.hoists:
		b.uses = append(b.uses, use{n, b.scope})
	default:
		b.scope.bind(n)
	}
	return n
}

// Declare makes a name that belongs to the innermost block, and introduces it if it is new there.
func (b *Builder) Declare(at syntax.Node, name string) *ir.Node { return b.declare(b.scope, at, name) }

// Hoist is Declare for a name that belongs to the whole function.
func (b *Builder) Hoist(at syntax.Node, name string) *ir.Node {
	return b.declare(b.frame.scope, at, name)
}

func (b *Builder) declare(s *scope, at syntax.Node, name string) *ir.Node {
	if _, known := s.find(name); known {
		return b.Use(at, name)
	}
	n := b.Global(at, name)
	n.Declare = true
	if s.parent != nil {
		n.Depth, n.Slot = 0, s.frame.newSlot()
	}
	s.add(name, n.Slot)
	return n
}

// Fresh declares a local variable that the source cannot refer to.
func (b *Builder) Fresh(at syntax.Node, name string) *ir.Node {
	n := b.Text(ir.Name, at, name)
	n.Declare, n.Slot = true, b.frame.newSlot()
	return n
}

// MarkGlobal makes name a file-level one throughout the innermost block, unless it is a variable there already.
func (b *Builder) MarkGlobal(name string) { b.mark(name, globalSlot) }

// MarkOuter makes assignments to name reach an enclosing function's variable.
func (b *Builder) MarkOuter(name string) { b.mark(name, outerSlot) }

func (b *Builder) mark(name string, slot int32) {
	if _, known := b.scope.find(name); !known {
		b.scope.add(name, slot)
	}
}

// Func returns the function being lowered.
func (b *Builder) Func() *ir.Func { return b.frame.fn }

// Enter starts a function, which is a method if class is not nil.
func (b *Builder) Enter(at syntax.Node, name string, class *ir.Class) *ir.Func {
	fn := &ir.Func{
		Name: name, Class: class, Line: headLine(at), EndLine: at.EndLine(),
		Index: int32(len(b.File.Funcs)), Broken: at.HasError(),
	}
	prefix := b.frame.fn.Qualified
	if b.frame.level > 0 {
		fn.Parent = b.frame.fn
	}
	if class != nil {
		class.Methods = append(class.Methods, fn)
		prefix = class.Name
	}
	fn.Qualified = prefix + name
	if prefix != "" && name != "" {
		fn.Qualified = prefix + "." + name
	}
	b.File.Funcs = append(b.File.Funcs, fn)
	b.frame = &frame{fn: fn, level: b.frame.level + 1, outer: b.frame, outerScope: b.scope}
	b.Open()
	b.frame.scope = b.scope
	return fn
}

// Signature lowers a part of the function's head that cannot see its variables, as in `date: date`.
func (b *Builder) Signature(n syntax.Node, lower func(syntax.Node) *ir.Node) *ir.Node {
	if !n.OK() {
		return nil
	}
	inner := b.scope
	b.scope = &scope{parent: b.frame.outerScope, frame: b.frame}
	lowered := lower(n)
	b.scope = inner
	return lowered
}

// Leave ends the function and returns its Closure.
func (b *Builder) Leave(at syntax.Node) *ir.Node {
	closure := b.Node(ir.Closure, at)
	closure.Slot = b.frame.fn.Index
	b.scope, b.frame = b.frame.outerScope, b.frame.outer
	return closure
}
