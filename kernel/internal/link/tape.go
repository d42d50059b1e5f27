package link

import (
	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// tape holds what one function's survey did. Writing to a nil tape does nothing.
type tape struct {
	wire.Writer
	p       *program
	refused bool           // it lacks something, so it will not be played
	handles []*flow.Handle // met in the present value
}

// playback reads a tape.
type playback struct {
	wire.Reader
	p       *program
	handles []*flow.Handle
}

func (t *tape) number(n int) *tape {
	if t != nil {
		t.Int(n)
	}
	return t
}

func (t *tape) text(text string) *tape {
	if t != nil {
		t.Text(text)
	}
	return t
}

// unit also makes the record depend on the file's declarations, which give its parts their numbers.
func (t *tape) unit(u *unit) *tape {
	if t != nil {
		t.p.read(u.fact)
		t.Int(u.index)
		t.refused = t.refused || u == t.p.nowhere
	}
	return t
}

func (in *playback) unit() *unit { return in.p.units[in.Int()] }

func (t *tape) function(fn *function) *tape { return t.unit(fn.unit).number(int(fn.Index)) }

func (in *playback) function() *function {
	u, i := in.unit(), in.Int()
	if i < 0 {
		return u.body
	}
	return u.functions[i]
}

func (t *tape) class(c *class) *tape { return t.unit(c.unit).number(int(c.Index)) }

func (in *playback) class() *class { return in.unit().classes[in.Int()] }

func (t *tape) field(f *field) *tape {
	if t != nil && f.owner.fields[f.name] != f {
		t.refused = true // another has taken its name, as each assignment through a setter does
	}
	return t.class(f.owner).text(f.name)
}

func (in *playback) field() *field { return in.class().fields[in.Text()] }

func (t *tape) symbol(s *symbol) *tape { return t.unit(s.unit).text(s.name) }

func (in *playback) symbol() *symbol { return in.unit().scope.symbols[in.Text()] }

// The forms of a value, and of its meaning.
const (
	noValue = iota
	plainValue
	noMeaning
	classMeaning
	instanceMeaning
	objectMeaning
	sequenceMeaning
	channelMeaning
)

// whole writes a frozen value. It refuses one that a copy could not stand for.
func (t *tape) whole(v *flow.Value) {
	if t != nil {
		t.handles = t.handles[:0]
		t.value(v)
	}
}

func (in *playback) whole() *flow.Value {
	in.handles = in.handles[:0]
	return in.value()
}

func (t *tape) value(v *flow.Value) {
	switch {
	case v == nil:
		t.Int(noValue)
		return
	case v == plainInput:
		t.Int(plainValue)
		return
	case t.refused || v.Owner != 0 || objectOf(v) != nil && t.p.journal.values[v]:
		t.refused = true
		return
	}
	t.meaning(v.Meaning)
	t.Int(int(v.Op))
	t.Flags(v.Shared, v.Open, v.Certain)
	t.Text(v.Text)
	t.Int(len(v.Args))
	for _, part := range v.Args {
		t.value(part)
	}
	t.Int(len(v.Members))
	for i := range v.Members {
		m := &v.Members[i]
		t.Text(m.Name)
		t.value(m.Value)
		t.site(m.Site)
	}
}

func (in *playback) value() *flow.Value {
	form := in.Int()
	switch form {
	case noValue:
		return nil
	case plainValue:
		return plainInput
	}
	v := &flow.Value{Meaning: in.meaning(form), Op: flow.Op(in.Int())}
	in.Flags(&v.Shared, &v.Open, &v.Certain)
	v.Text = in.Text()
	v.Args = readList(in, in.value)
	v.Members = readList(in, func() flow.Member {
		return flow.Member{Name: in.Text(), Value: in.value(), Site: in.site(), Written: true}
	})
	return v
}

func readList[T any](in *playback, read func() T) []T {
	count := in.Count()
	if count == 0 {
		return nil
	}
	items := make([]T, count)
	for i := range items {
		items[i] = read()
	}
	return items
}

func (t *tape) site(site flow.Site) {
	if t.Flags(site != flow.Site{}); site != (flow.Site{}) {
		u := t.p.unitAt(site.Path)
		t.Int(u.index)
		t.refused = t.refused || u == t.p.nowhere
		u.file.Landmarks.Write(&t.Writer, site.Line, site.EndLine)
	}
}

func (in *playback) site() (site flow.Site) {
	if in.Int() != 0 {
		u := in.unit()
		site.Path = u.name
		site.Line, site.EndLine = u.file.Landmarks.Read(&in.Reader)
	}
	return site
}

func (t *tape) meaning(meaning any) {
	switch m := meaning.(type) {
	case nil:
		t.Int(noMeaning)
	case *class:
		t.number(classMeaning).class(m)
	case *instance:
		inherited := m.class != nil && m.library == m.class.library
		t.number(instanceMeaning).optionalClass(m.class)
		t.Text(m.table)
		if t.Flags(inherited, m.library != nil); !inherited && m.library != nil {
			t.object(m.library)
		}
	case *object:
		t.number(objectMeaning).object(m)
	case *sequence:
		t.number(sequenceMeaning).meaning(m.of)
	case *channel:
		t.number(channelMeaning).Flags(m.buffered)
	default:
		t.refused = true
	}
}

func (in *playback) meaning(form int) any {
	switch form {
	case classMeaning:
		return in.class()
	case instanceMeaning:
		m := &instance{class: in.optionalClass(), table: in.Text()}
		var inherited, has bool
		if in.Flags(&inherited, &has); inherited {
			m.library = m.class.library
		} else if has {
			m.library = in.object()
		}
		return m
	case objectMeaning:
		return in.object()
	case sequenceMeaning:
		return &sequence{in.meaning(in.Int())}
	case channelMeaning:
		return &channel{buffered: in.Int() != 0}
	}
	return nil
}

func (t *tape) optionalClass(c *class) {
	if t.Flags(c != nil); c != nil {
		t.p.readClass(c)
		t.class(c)
	}
}

func (in *playback) optionalClass() *class {
	if in.Int() == 0 {
		return nil
	}
	return in.class()
}

func (t *tape) object(o *object) {
	id := ""
	if o.t != nil {
		id = o.t.ID
	}
	t.refused = t.refused || o.scope != nil || t.p.models.Type(id) != o.t
	t.text(id).text(o.name).text(o.module).text(o.path).number(int(o.tier)).value(o.base)
	t.handle(o.handle)
	t.optionalClass(o.extension)
	t.Flags(o.unseen, o.builtin)
	t.Int(len(o.roles))
	for _, bound := range o.roles {
		t.text(string(bound.Role)).value(bound.Value)
		t.site(bound.Site)
	}
}

func (in *playback) object() *object {
	o := &object{
		t: in.p.models.Type(in.Text()), name: in.Text(), module: in.Text(), path: in.Text(), tier: flow.Tier(in.Int()),
		base: in.value(), handle: in.handle(), extension: in.optionalClass(),
	}
	in.Flags(&o.unseen, &o.builtin)
	o.roles = readList(in, func() flow.Binding {
		return flow.Binding{Role: flow.Role(in.Text()), Value: in.value(), Site: in.site()}
	})
	return o
}

// The forms of a handle, apart from its place among those met before.
const (
	newHandle = -1 - iota
	noHandle
	ambientHandle
)

func (t *tape) handle(h *flow.Handle) {
	switch h {
	case nil:
		t.Int(noHandle)
	case t.p.ambient:
		t.Int(ambientHandle)
	default:
		t.refused = t.refused || t.p.journal.handles[h]
		place := meet(&t.handles, h)
		if t.Int(place); place == newHandle {
			t.text(string(h.Kind)).Flags(h.Unseen)
			t.handle(h.From)
		}
	}
}

func (in *playback) handle() *flow.Handle {
	switch place := in.Int(); place {
	case noHandle:
		return nil
	case ambientHandle:
		return in.p.ambient
	case newHandle:
		h := &flow.Handle{Kind: flow.HandleKind(in.Text()), Unseen: in.Int() != 0}
		in.handles = append(in.handles, h)
		h.From = in.handle()
		return h
	default:
		return in.handles[place]
	}
}
