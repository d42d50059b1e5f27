package link

import (
	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// knownType is a type that the survey has read, with the index of the function that it was in.
type knownType struct {
	*ir.Node
	in int32
}

// plainInput is what most types come to. Nothing changes it.
var plainInput = &flow.Value{Op: flow.Input}

// typed returns an unknown value of a declared type.
func (r *run) typed(declared *ir.Node, name string) *flow.Value {
	if declared == nil {
		return r.value(flow.Input, name)
	}
	known := r.knownType(declared)
	if known == nil {
		r.keepType(declared, plainInput) // ends a type that names itself
		if known = r.readType(declared); known.Op == flow.Input && known.Meaning == nil && known.Text == "" && !known.Open && len(known.Members) == 0 {
			known = plainInput
		} else {
			known = r.preserve(known)
		}
		if known != plainInput {
			r.keepType(declared, known)
		}
	}
	if known == plainInput {
		return r.value(flow.Input, name)
	}
	v := r.clone(known, name)
	v.Text = name
	if o := objectOf(v); o != nil && o.handle != nil && o.handle.Kind != flow.Ambient {
		own := *o
		own.handle = &flow.Handle{Kind: o.handle.Kind, Unseen: true}
		v.Meaning = &own
	}
	return v
}

// numberOf returns the number that the present function has for a type, or 0.
func (r *run) numberOf(declared *ir.Node) int32 {
	if number := declared.TypeNumber(); number <= r.act.fn.Types {
		return number
	}
	return 0
}

// knownType returns what a type comes to, or nil if it has not been read.
func (r *run) knownType(declared *ir.Node) *flow.Value {
	fn, number := r.act.fn, r.numberOf(declared)
	switch {
	case declared.Op != ir.Name && declared.Op != ir.Field && declared.Op != ir.Index && declared.Op != ir.List && declared.Op != ir.Binary:
		return plainInput
	case number == 0:
		r.p.journal.useKey(typeKey, fn.unit.id, spellingOf(declared))
	case fn.types != nil && fn.types[number-1] != nil:
		return fn.types[number-1]
	}
	known, _ := r.p.types.get(declared)
	return known
}

// spellingOf tells most types apart.
func spellingOf(declared *ir.Node) string {
	for declared.Text == "" && declared.Kid(0) != nil {
		declared = declared.Kid(0)
	}
	return declared.Text
}

func (r *run) keepType(declared *ir.Node, v *flow.Value) {
	p, fn := r.p, r.act.fn
	if number := r.numberOf(declared); number > 0 && !p.settled {
		p.noteType(fn, number, v)
		return
	}
	if p.types.set(declared, v); p.settled {
		return
	}
	if v == plainInput { // as each is at first
		fn.unit.types = append(fn.unit.types, knownType{declared, fn.Index})
	}
	if j := p.journal; j != nil {
		j.refuse()
		j.change(factOf(typeKey, fn.unit.id, spellingOf(declared)), j.digest(fn.unit.file.Landmarks.Digest(0, declared.Line), v))
	}
}

func (r *run) readType(n *ir.Node) *flow.Value {
	v := r.value(flow.Input, "")
	switch {
	case n == nil:
	case n.Op == ir.Binary:
		if v = r.readType(n.Kid(0)); v.Meaning == nil {
			v = r.readType(n.Kid(1))
		}
	case n.Op == ir.List:
		v.Op, v.Open, v.Meaning = flow.List, true, r.sequenceOf(n.Kid(0))
	case n.Op == ir.Index:
		return r.readGeneric(n)
	case n.Op == ir.Name || n.Op == ir.Field:
		return r.readNamedType(n)
	}
	return v
}

func (r *run) sequenceOf(element *ir.Node) any {
	if item := r.readType(element); item.Meaning != nil {
		return &sequence{of: item.Meaning}
	}
	return nil
}

func (r *run) collection(op flow.Op, element *ir.Node) *flow.Value {
	v := r.value(op, "")
	v.Open, v.Meaning = true, r.sequenceOf(element)
	return v
}

func (r *run) readGeneric(n *ir.Node) *flow.Value {
	name, words := n.Kid(0).Text, r.p.words
	arguments := n.Kids[1:]
	if len(arguments) == 1 && arguments[0] != nil && arguments[0].Op == ir.List && len(arguments[0].Kids) > 1 {
		arguments = arguments[0].Kids // Python's X[a, b]
	}
	if len(arguments) == 0 {
		return r.readType(n.Kid(0))
	}
	switch {
	case name == "chan":
		return r.channel(nil)
	case words.Is(name, "wrapper-type"):
		for _, argument := range arguments {
			if v := r.readType(argument); v.Meaning != nil || v.Op != flow.Input {
				return v
			}
		}
		return r.value(flow.Input, "")
	case words.Is(name, "list-type"):
		return r.collection(flow.List, arguments[0])
	case words.Is(name, "map-type"):
		return r.collection(flow.Record, arguments[len(arguments)-1])
	}
	v := r.readType(n.Kid(0))
	if o := objectOf(v); o != nil {
		if i, ok := r.readType(arguments[0]).Meaning.(*instance); ok && i.class != nil {
			v.Meaning = o.with(flow.Binding{Role: flow.RoleTable, Value: &flow.Value{Op: flow.Input, Text: i.class.Name, Meaning: i.class}})
		}
	}
	return v
}

func (r *run) readNamedType(n *ir.Node) *flow.Value {
	v := r.value(flow.Input, "")
	if n.Op == ir.Name && n.Depth != ir.Global && r.act.env == nil {
		return v
	}
	if s, _ := r.p.lookup(r.act.fn.unit, n.Text); s != nil && n.Op == ir.Name && s.unit == r.act.fn.unit {
		if alias := s.assigns[0].Kid(1); alias != nil && alias.Op == ir.Index {
			if _, settled := r.p.types.shared[alias]; !settled {
				r.p.readText(s.unit)
			}
			return r.typed(alias, "") // Python's `Db = Annotated[Session, ...]`
		}
	}
	switch meaning := r.eval(n).Meaning.(type) {
	case *class:
		return r.instanceOf(meaning)
	case *object:
		if meaning.t != nil && meaning.path == "" {
			v.Meaning = r.p.unseen(meaning.t)
		}
	case *instance:
		v.Meaning = meaning
	default:
		if known := r.p.classesNamed(n.Text); len(known) == 1 && r.p.language == ir.Python {
			return r.instanceOf(known[0]) // imported only for the type checker
		}
	}
	return v
}

func (r *run) instanceOf(c *class) *flow.Value {
	c = r.p.implementation(c)
	if len(c.Bases) == 1 && len(c.Fields)+len(c.methods) == 0 && r.p.language != ir.Python {
		var alias *flow.Value
		r.p.scratch(c.unit, func(inner *run) { alias = inner.typed(c.Bases[0], "") })
		if alias.Meaning != nil || alias.Op != flow.Input {
			return alias
		}
	}
	v := r.value(flow.Input, "")
	v.Meaning = &instance{class: c, table: c.Name, library: c.library}
	return v
}

// decorateValue gives an injected parameter or field the type that its decorator names.
func (r *run) decorateValue(v, decorator *flow.Value) *flow.Value {
	o := objectOf(decorator)
	if o == nil || o.name != "" || o.path != "" || o.t.Handle == "" && len(o.roles) == 0 || len(r.declared) > 0 {
		return v
	}
	own := *o
	own.unseen = true
	v.Meaning = &own
	return v
}

// zero returns what a Go variable or field holds before it is set. It is never a constant,
// since a callee may fill it through a pointer.
func (r *run) zero(declared *ir.Node, name string) *flow.Value {
	v := r.typed(declared, name)
	switch meaning := v.Meaning.(type) {
	case *instance:
		own := *meaning
		own.fresh = true
		v.Meaning, v.Op = &own, flow.Unknown
	case *object:
		v.Op = flow.Unknown
	case nil:
		if declared != nil && declared.Text == "error" {
			return r.value(flow.Nil, "")
		}
		if v.Op == flow.Input {
			v.Op = flow.Unknown
		}
	}
	v.Open = false
	return v
}
