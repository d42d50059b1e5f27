package link

import (
	"reflect"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// digester digests values by all that a flow could tell of them. A class or a function stands by its name alone,
// since a flow that looks into one reads its file.
type digester struct {
	p       *program
	journal *journal // set if the values are for its cells
	in      *unit    // of the last site
	envs    []*env   // met in the present value, so that a cycle ends
	handles []*flow.Handle
}

func newDigester(p *program) *digester { return &digester{p: p} }

func (d *digester) begin() { d.envs, d.handles = d.envs[:0], d.handles[:0] }

func (d *digester) of(h wire.Hash, v *flow.Value) wire.Hash {
	d.begin()
	return d.value(h, v)
}

func (d *digester) task(t task) wire.Hash {
	d.begin()
	fn := t.closure.fn
	return d.wrapper(d.closure(wire.Hash(0).Int(int(fn.Index)).Flags(t.called), t.closure), t.entry)
}

func (d *digester) value(h wire.Hash, v *flow.Value) wire.Hash {
	if v == nil {
		return h.Int(-1)
	}
	h = h.Flags(v.Shared, v.Open, v.Certain)
	if d.journal != nil && objectOf(v) != nil {
		d.journal.values[v] = true
	}
	if v.Owner != 0 {
		v = freeze(v, frozenDepth) // as any other run sees it
	}
	h = h.Int(int(v.Op) | len(v.Args)<<8 | len(v.Members)<<20).Text(v.Text)
	for _, part := range v.Args {
		h = d.value(h, part)
	}
	for _, m := range v.Members {
		h = d.value(d.site(h.Text(m.Name), m.Site), m.Value)
	}
	return d.meaning(h, v.Meaning)
}

func (d *digester) site(h wire.Hash, site flow.Site) wire.Hash {
	if site == (flow.Site{}) {
		return h.Int(-1)
	}
	if d.in == nil || d.in.name != site.Path {
		d.in = d.p.unitAt(site.Path)
	}
	return d.in.file.Landmarks.Digest(d.in.file.Landmarks.Digest(h.And(d.in.id), site.Line), site.EndLine)
}

func (d *digester) meaning(h wire.Hash, meaning any) wire.Hash {
	switch m := meaning.(type) {
	case nil:
		return h
	case *class:
		return digestClass(h.Text("class"), m)
	case *instance:
		return d.object(digestClass(h.Text("instance"), m.class).Text(m.table), m.library)
	case *object:
		return d.object(h.Text("object"), m)
	case *closure:
		return d.closure(h.Text("closure"), m)
	case *sequence:
		return d.meaning(h.Text("sequence"), m.of)
	case *module:
		return digestModule(h.Text("module"), m)
	case *channel:
		return h.Text("channel").Flags(m.buffered)
	case *native:
		return h.Text("native").Text(m.name)
	case *parent:
		return d.value(digestClass(h.Text("parent"), m.class), m.self)
	case *wrapped:
		return d.value(d.wrapper(h.Text("wrapped"), m.wrapper), m.target)
	case *partial:
		return d.arguments(d.value(h.Text("partial"), m.target), m.args)
	case *manager:
		h = d.site(d.closure(h.Text("manager"), m.function), m.call.site).Text(m.call.name).Flags(m.call.unknown, m.call.isNew)
		return d.value(d.value(d.arguments(h, m.call.args), m.call.rest), m.call.keywords)
	}
	return h.Text(reflect.TypeOf(meaning).String()) // freezing keeps no other
}

func digestModule(h wire.Hash, m *module) wire.Hash {
	if m == nil {
		return h
	}
	if m.scope != nil {
		h = h.And(m.scope.id)
	}
	return h.Text(m.folder).Flags(m.unit != nil)
}

func digestClass(h wire.Hash, c *class) wire.Hash {
	if c == nil {
		return h.Int(-1)
	}
	return h.And(c.id)
}

func digestName(h wire.Hash, fn *function) wire.Hash {
	if h = h.And(fn.unit.id).Text(fn.Qualified); !fn.isDeclared() {
		return h.Int(int(fn.Index))
	}
	return h
}

// digestSignature digests what is asked of a method before it is chosen.
func digestSignature(h wire.Hash, fn *function) wire.Hash {
	return digestName(h, fn).Int(fn.arity()).Flags(fn.HasBody, fn.isAbstract, fn.Getter, fn.Static)
}

func (d *digester) closure(h wire.Hash, c *closure) wire.Hash {
	h = d.value(digestName(h, c.fn).Flags(c.bare), c.self)
	for e := c.env; e != nil && d.journal == nil; e = e.outer {
		if len(e.captured) == 0 {
			continue
		}
		if earlier := meet(&d.envs, e); earlier >= 0 {
			return h.Int(earlier)
		}
		for _, slot := range e.captured {
			h = d.value(h.Int(int(slot)), e.slots[slot])
		}
	}
	return h
}

// meet returns where an item was met before, or else adds it and returns -1.
func meet[T comparable](met *[]T, item T) int {
	for i, other := range *met {
		if other == item {
			return i
		}
	}
	*met = append(*met, item)
	return -1
}

func (d *digester) arguments(h wire.Hash, args []argument) wire.Hash {
	for _, a := range args {
		h = d.value(d.site(h.Text(a.name), a.site), a.value)
	}
	return h.Int(len(args))
}

func (d *digester) object(h wire.Hash, o *object) wire.Hash {
	if o == nil {
		return h.Int(-1)
	}
	if o.t != nil {
		h = h.Text(o.t.ID)
	}
	h = digestClass(h.Text(o.name).Text(o.module).Text(o.path).Int(int(o.tier)).Flags(o.unseen, o.builtin), o.extension)
	for handle := o.handle; handle != nil; handle = handle.From {
		if d.journal != nil && handle != d.p.ambient {
			d.journal.handles[handle] = true
		}
		h = h.Text(string(handle.Kind)).Flags(handle.Unseen).Int(meet(&d.handles, handle))
	}
	return d.wrapper(d.roles(d.value(h, o.base), o.roles), o.scope)
}

func (d *digester) roles(h wire.Hash, roles flow.Roles) wire.Hash {
	for _, bound := range roles {
		h = d.value(d.site(h.Text(string(bound.Role)), bound.Site), bound.Value)
	}
	return h.Int(len(roles))
}

func (d *digester) wrapper(h wire.Hash, w *wrapper) wire.Hash {
	if w == nil {
		return h.Int(-1)
	}
	h = d.site(h.Text(string(w.kind)).Text(w.Name).Text(w.Call).Int(int(w.Traits)).Int(int(w.Tier)).Flags(w.Unseen, w.gains), w.site)
	for _, given := range w.gives {
		h = h.Text(given)
	}
	return d.object(d.roles(h, w.Roles), w.on)
}

// digestData digests plain data, such as a service's schema and settings.
func digestData(h wire.Hash, v reflect.Value) wire.Hash {
	switch v.Kind() {
	case reflect.String:
		return h.Text(v.String())
	case reflect.Bool:
		return h.Flags(v.Bool())
	case reflect.Pointer:
		if !v.IsNil() {
			return digestData(h, v.Elem())
		}
	case reflect.Struct:
		for i := range v.NumField() {
			h = digestData(h, v.Field(i))
		}
	case reflect.Slice:
		for i := range v.Len() {
			h = digestData(h, v.Index(i))
		}
	case reflect.Map:
		var entries wire.Hash
		for entry := v.MapRange(); entry.Next(); {
			entries += digestData(digestData(0, entry.Key()), entry.Value())
		}
		return h.And(entries)
	default:
		if v.CanInt() {
			return h.Int(int(v.Int()))
		}
		return h.With(v.Uint())
	}
	return h.Int(-1)
}
