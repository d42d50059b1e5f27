package link

import (
	"slices"
	"strconv"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// receiver evaluates what a member is taken from. A promise whose member is used is taken to be consumed.
func (r *run) receiver(n *ir.Node) *flow.Value { return r.await(r.eval(n)) }

// field returns an unknown member, the same one each time.
func (r *run) field(owner *flow.Value, name string) *flow.Value {
	v := r.value(flow.Field, name, owner)
	v.Shared = owner.Shared
	return v
}

// member reads a field, method or module member.
func (r *run) member(owner *flow.Value, name string) *flow.Value {
	holder := core(owner)
	if r.p.language == ir.TypeScript && owner.Op == flow.Nil && !owner.Shared {
		return owner // options?.transaction, where no options were given
	}
	if owner.Op == flow.Either {
		if v := r.memberOfOutcomes(owner, name); v != nil {
			return v
		}
	}
	for i := len(holder.Members) - 1; i >= 0; i-- {
		m := &holder.Members[i]
		if m.Name != name || flow.Excludes(m.Guard, r.guard) {
			continue
		}
		v, guard, written := m.Value, m.Guard, m.Written
		if v.Owner != r.id {
			v = r.clone(freeze(v, frozenDepth), name)
			v.Shared = holder.Shared
			r.remember(v, m.Value)
			if holder.Owner == r.id {
				holder.Members[i].Value = v
			}
		}
		if i, ok := holder.Meaning.(*instance); ok && v.Meaning == nil && i.class != nil {
			r.typeAsField(v, i.class, name)
		}
		if flow.CommonGuard(guard, r.guard) != guard || written && v.IsConstant() && v.Op != flow.String && (r.scope != nil || holder.Shared || holder.Meaning != nil) {
			// It may have been written on another path, or since.
			return r.either(nil, v, r.earlier(holder, i, name))
		}
		return v
	}
	v := r.unwritten(owner, name)
	if holder.Owner == r.id && !holder.IsConstant() && v.Effect == nil && v.Op != flow.Function && v.Op != flow.Derived {
		holder.Members = r.arena.members.add(holder.Members, flow.Member{Name: name, Value: v})
	}
	return v
}

// memberOfOutcomes reads a flag or an error from one of several literals, as in {ok: true, data} and {ok: false, error}.
// It returns nil unless they differ in it.
func (r *run) memberOfOutcomes(owner *flow.Value, name string) *flow.Value {
	lead, has := owner.Member(name)
	if has && lead.Value.Op != flow.Bool && lead.Value.Op != flow.Nil || core(owner).Op != flow.Record || core(owner).Owner != r.id {
		return nil
	}
	var choice *flow.Value
	options := make([]*flow.Value, 0, 4)
	for _, option := range owner.Args {
		if option.Op == flow.Choice {
			choice = option
		} else if m, ok := option.Member(name); ok && option.Op == flow.Record && m.Value.Owner == r.id {
			options = append(options, m.Value)
		}
	}
	if !has && len(options) > 0 {
		options = append(options, r.value(flow.Nil, ""))
	}
	if v := r.either(choice, options...); v != nil && v.Op == flow.Either {
		return v
	}
	return nil
}

func (r *run) earlier(holder *flow.Value, before int, name string) *flow.Value {
	for _, m := range slices.Backward(holder.Members[:before]) {
		if m.Name == name && m.Value.Owner == r.id {
			return m.Value
		}
	}
	return r.field(holder, name)
}

// typeAsField gives a value of unknown meaning that of the field that holds it.
func (r *run) typeAsField(v *flow.Value, c *class, name string) {
	if _, f := c.find(name); f != nil && !v.IsConstant() && v.Op != flow.Record && v.Op != flow.List && v.Op != flow.Concat {
		if known := r.p.fieldValue(f); known != nil && len(f.columns) == 0 {
			v.Meaning = known.Meaning
		}
	}
}

func (r *run) unwritten(owner *flow.Value, name string) *flow.Value {
	if v := r.guessProperty(owner, name); v != nil {
		return v
	}
	switch meaning := owner.Meaning.(type) {
	case *module:
		if s, v := r.p.exported(meaning, name); s != nil || v != nil {
			return r.topLevel(s, v, name)
		}
	case *class:
		if v := r.memberOfClass(meaning, owner, name); v != nil {
			return v
		}
		if meaning.library != nil {
			return r.inheritedMember(meaning, meaning.library, owner, name)
		}
	case *instance:
		return r.memberOfInstance(meaning, owner, name)
	case *parent:
		return r.memberOfParent(meaning, name)
	case *closure:
		if gained := r.p.gained(meaning.fn); gained != nil {
			return r.libraryMember(gained, owner, name)
		}
	case *object:
		return r.libraryMember(meaning, owner, name)
	}
	v := r.field(owner, name)
	if len(owner.Errors) > 0 && r.p.words.Is(name, "error-variable") {
		v.Errors = owner.Errors
	}
	return v
}

func (r *run) memberOfInstance(i *instance, owner *flow.Value, name string) *flow.Value {
	if i.class != nil {
		if v := r.memberOfClass(i.class, owner, name); v != nil {
			return v
		}
		if hook := r.p.saveHook(i.class, name); hook != nil {
			return r.method(i.class, hook, owner)
		}
	}
	if i.library != nil {
		return r.inheritedMember(i.class, i.library, owner, name)
	}
	return r.field(owner, name)
}

// saveHook returns the method of its own through which a serializer saves a new row, or nil.
func (p *program) saveHook(c *class, member string) *function {
	if member != "save" || p.language != ir.Python || !slices.ContainsFunc(c.Bases, func(base *ir.Node) bool { return p.words.EndsIn(base.Text, "serializer") }) {
		return nil
	}
	if update, _ := c.find("update"); update != nil {
		return nil // which of the two runs depends on how it was built
	}
	create, _ := c.find("create")
	return create
}

// inheritedMember reads a member that a class or row has from its library, with the table preset.
func (r *run) inheritedMember(c *class, library *object, owner *flow.Value, name string) *flow.Value {
	table := owner
	if rows := library.roles.Get(flow.RoleTable); rows != nil && c != nil && c.library != nil && c.library.roles.Get(flow.RoleTable) == rows {
		table = rows
	}
	view := library.with(flow.Binding{Role: flow.RoleTable, Value: table})
	view.unseen = false
	if c != nil && r.p.words.Is(name, "own-row-getter") {
		if _, f := c.find("queryset"); f != nil && r.p.fieldValue(f) != nil {
			view = view.with(flow.Binding{Role: flow.RoleTable, Value: r.adopt(r.p.fieldValue(f), "")})
		}
	}
	if c != nil && r.p.overridesFunnel(c) {
		view = view.with(flow.Binding{Role: flow.RoleRaises, Value: r.unknown()})
		view.unseen = true
	}
	if c != nil {
		if _, f := c.find(name); f != nil && f.member != nil {
			view.extension = r.p.extensionOf(f)
		}
	}
	return r.libraryMember(view, owner, name)
}

// extensionOf finds the project's class that adds methods to a library's field, as a custom manager does.
func (p *program) extensionOf(f *field) (found *class) {
	var search func(*unit, *ir.Node, int)
	search = func(u *unit, n *ir.Node, hops int) {
		walk(n, func(name *ir.Node) {
			if name.Op != ir.Name && name.Op != ir.Field || found != nil {
				return
			}
			if known := p.classesNamed(name.Text); len(known) > 0 && known[0].library != nil {
				found = known[max(0, slices.IndexFunc(known, func(c *class) bool { return c.unit == u }))]
			} else if s := p.symbolIn(u.scope, name.Text); s != nil && hops > 0 {
				search(u, s.assigns[0].Kid(1), hops-1)
			}
		})
	}
	search(f.owner.unit, f.member.Value, 1)
	return found
}

// parent is the meaning of super.
type parent struct {
	class *class
	self  *flow.Value
}

func (r *run) super() *flow.Value {
	v := r.value(flow.Input, "super")
	for act := r.act; act != nil; act = act.caller {
		if act.fn.class != nil && act.fn.HasSelf && len(act.params) > 0 {
			v.Meaning = &parent{act.fn.class, act.params[0]}
			break
		}
	}
	return v
}

func (r *run) memberOfParent(super *parent, name string) *flow.Value {
	r.p.link(super.class)
	if method, _ := super.class.inherited(name); method != nil {
		return r.function(r.arena.closures.hold(closure{fn: method, self: super.self}))
	}
	if super.class.library != nil {
		return r.inheritedMember(nil, super.class.library, super.self, name)
	}
	return r.field(r.value(flow.Input, "super"), name)
}

func (r *run) index(owner, key *flow.Value, n *ir.Node) *flow.Value {
	r.goTo(r.siteOf(n))
	if _, isFunction := owner.Meaning.(*closure); isFunction {
		return owner // a generic function, given its types
	}
	if e := r.memory(owner, flow.MemoryRead, flow.Select, key, nil); e != nil {
		return e.Result
	}
	r.consume(owner)
	if o := objectOf(owner); o != nil {
		if rule, _ := o.t.Rule("__getitem__"); rule != nil {
			return r.applyRule(o, owner, rule, "", &call{site: r.site(), name: "__getitem__", args: []argument{{value: key}}})
		}
		if o.t.Element != "" {
			return r.element(owner, key)
		}
	}
	if _, many := owner.Meaning.(*sequence); key.Op == flow.String && !many {
		v := r.member(owner, key.Text)
		if r.p.language == ir.Python {
			r.flow.Demanded = append(r.flow.Demanded, v)
		}
		return v
	}
	return r.element(owner, key)
}

// element returns one item of a collection: the one that key picks, or any.
func (r *run) element(items, key *flow.Value) *flow.Value {
	holder := core(items)
	name := "[]"
	if key != nil && key.Op == flow.Number {
		if i, err := strconv.Atoi(key.Text); err == nil && holder.Op == flow.List && !holder.Open && i >= 0 && i < len(holder.Members) {
			return r.adopt(holder.Members[i].Value, "")
		}
		name = "[" + key.Text + "]"
	}
	for _, m := range holder.Members {
		if m.Name == name && m.Value.Owner == r.id && (len(m.Value.Args) < 2 && key == nil || len(m.Value.Args) > 1 && flow.Same(key, m.Value.Args[1])) {
			return m.Value
		}
	}
	written := slices.DeleteFunc(append(make([]flow.Member, 0, 8), holder.Members[:min(len(holder.Members), 8)]...), func(m flow.Member) bool { return !m.Written })
	if len(written) == 1 && holder.Op == flow.List && written[0].Value.Owner == r.id && !written[0].Value.IsConstant() {
		return written[0].Value
	}
	v := r.value(flow.Element, "", items)
	if key != nil {
		v.Args = r.arena.valueLists.add(v.Args, key)
	}
	v.Shared, v.Sorted = items.Shared, items.Sorted
	switch meaning := items.Meaning.(type) {
	case *sequence:
		v.Meaning = ownCopy(meaning.of)
	case *object:
		v.Meaning = r.elementOf(meaning, v)
	case *instance:
		if meaning.read != nil {
			v.Meaning = meaning // a row that came in a pair with a flag
		}
	}
	if v.Meaning == nil && len(written) > 0 {
		if _, isFunction := written[0].Value.Meaning.(*closure); !isFunction || len(written) == 1 {
			v.Meaning = ownCopy(written[0].Value.Meaning)
		}
	}
	if holder.Owner == r.id && !holder.IsConstant() {
		holder.Members = r.arena.members.add(holder.Members, flow.Member{Name: name, Value: v})
	}
	return v
}

func ownCopy(meaning any) any {
	if i, ok := meaning.(*instance); ok {
		own := *i
		return &own
	}
	return meaning
}
