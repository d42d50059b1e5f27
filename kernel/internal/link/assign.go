package link

import (
	"slices"
	"strconv"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

func (r *run) assignment(n *ir.Node) *flow.Value {
	target, source := n.Kid(0), n.Kid(1)
	if target == nil {
		return r.eval(source)
	}
	var v *flow.Value
	switch {
	case n.Text == "&&" || n.Text == "||" || n.Text == "??":
		old, fallback := r.eval(target), r.eval(source)
		keepForLater(fallback)
		v = r.either(nil, old, fallback)
	case n.Text != "":
		return r.update(n)
	case source == nil && target.Op == ir.List:
		for _, kid := range target.Kids {
			r.bind(kid, r.zero(n.Kid(2), kid.Text))
		}
		return r.unknown()
	case source == nil && r.p.language == ir.Go:
		v = r.zero(n.Kid(2), target.Text)
	case source == nil:
		v = r.typed(n.Kid(2), target.Text)
	default:
		if v = r.eval(source); v.Op == flow.Nil && n.Kid(2) != nil && target.Depth == ir.Global {
			v = r.typed(n.Kid(2), target.Text)
		}
		v = r.retype(v, n.Kid(2))
		if r.p.language == ir.Go && source.Op == ir.Cast && target.Op == ir.List && source.Kid(1) != nil {
			v = r.tuple([]*flow.Value{v, r.derive("is"+source.Kid(1).Text, v)}) // x, ok := v.(T)
		}
	}
	r.goTo(flow.Site{Line: n.Line, EndLine: n.EndLine})
	if target.Op != ir.Name || !target.Declare && target.Text != "_" || r.p.language == ir.Python {
		r.busy++
	}
	if len(r.copies) > 0 && holdsName(source, target.Text) {
		r.copies = nil // the value is read afresh
	}
	r.bind(target, v)
	return v
}

func holdsName(n *ir.Node, name string) (found bool) {
	walk(n, func(part *ir.Node) { found = found || part.Text == name && (part.Op == ir.Name || part.Op == ir.Field) })
	return found
}

// update runs x += y.
func (r *run) update(n *ir.Node) *flow.Value {
	target := n.Kid(0)
	var owner, key, old *flow.Value
	switch target.Op {
	case ir.Field:
		owner = r.receiver(target.Kid(0))
		old = r.member(owner, target.Text)
	case ir.Index:
		owner, key = r.eval(target.Kid(0)), r.eval(target.Kid(1))
		old = r.index(owner, key, target)
	default:
		old = r.eval(target)
	}
	change := r.value(flow.Number, "1")
	if n.Kid(1) != nil {
		change = r.eval(n.Kid(1))
	}
	r.goTo(flow.Site{Line: n.Line, EndLine: n.EndLine})
	r.busy++
	r.gatherChunk(change)
	v := r.arithmetic(n.Text[:1], old, change)
	r.copies = nil // the value is read afresh
	switch {
	case key != nil:
		r.setIndex(owner, key, v)
	case owner != nil:
		r.setMember(owner, target.Text, v)
	default:
		r.bind(target, v)
	}
	return v
}

// bind assigns a value to a name, a member or a pattern.
func (r *run) bind(target *ir.Node, v *flow.Value) {
	if target == nil {
		return
	}
	switch target.Op {
	case ir.Name:
		r.setName(target, v)
	case ir.Field:
		site := r.site()
		owner := r.receiver(target.Kid(0))
		r.goTo(site)
		if target.Kid(0).Op == ir.Field || v.Op == flow.Function { // a plain variable may hold a copy
			r.noteDefaultTimeout(owner, target.Text, v)
		}
		r.setMember(owner, target.Text, v)
	case ir.Index:
		site := r.site()
		owner, key := r.eval(target.Kid(0)), r.eval(target.Kid(1))
		r.goTo(site)
		r.setIndex(owner, key, v)
	case ir.List:
		r.bindItems(target, v)
	case ir.Record:
		for _, entry := range target.Kids {
			if entry != nil && entry.Op == ir.Named {
				r.bind(entry.Kid(0), r.memberOrAbsent(v, entry.Text))
			} else if entry != nil {
				r.bind(entry.Kid(len(entry.Kids)-1), r.rest(v))
			}
		}
	case ir.Assign: // a pattern with a default
		if fallback := r.eval(target.Kid(1)); v.Op == flow.Nil {
			v = fallback
		} else if !v.IsConstant() && v.Meaning == nil {
			v = r.either(nil, v, fallback)
		}
		r.bind(target.Kid(0), v)
	case ir.Spread:
		r.bind(target.Kid(0), r.rest(v))
	case ir.Cast:
		r.bind(target.Kid(0), v)
	}
}

func (r *run) rest(v *flow.Value) *flow.Value {
	rest := r.value(flow.Record, "")
	r.addAll(rest, v)
	return rest
}

// memberOrAbsent is member, but knows that a literal has no more members than it shows.
func (r *run) memberOrAbsent(v *flow.Value, name string) *flow.Value {
	declared, _ := v.Meaning.(*instance)
	isPlain := v.Meaning == nil || declared != nil && declared.class != nil && declared.class.Interface // which adds no members
	if v.Op == flow.Record && !v.Open && isPlain && !v.Shared {
		if _, has := v.Member(name); !has {
			return r.value(flow.Nil, "")
		}
	}
	return r.member(v, name)
}

func (r *run) bindItems(target *ir.Node, v *flow.Value) {
	if r.p.language == ir.Go {
		for i, item := range r.spread(v, len(target.Kids)) {
			r.bind(target.Kids[i], item)
		}
		return
	}
	r.consume(v)
	_, isRow := v.Meaning.(*instance)
	for i, kid := range target.Kids {
		switch {
		case isRow && v.Effect != nil && v.Effect.Kind == flow.DBWrite && i == 0:
			r.bind(kid, v)
		case isRow && v.Effect != nil && v.Effect.Kind == flow.DBWrite:
			r.bind(kid, r.derive("created", v))
		default:
			r.bind(kid, r.element(v, r.value(flow.Number, strconv.Itoa(i))))
		}
	}
}

func (r *run) setName(n *ir.Node, v *flow.Value) {
	if n.Text == "_" {
		return
	}
	if v.Text == "" && v.Owner == r.id && (v.Op == flow.Record || v.Op == flow.List || v.Op == flow.Unknown || v.Op == flow.Element) {
		v.Text = n.Text
	}
	if n.Depth == ir.Global {
		if !r.p.words.Is(n.Text, requestTransaction) { // Django reads that one only from a database's own settings
			r.noteSetting(n.Text, v)
		}
		if old := r.global(n.Text); r.act.fn != r.act.fn.unit.body {
			r.overwrite(old, v, n.Text)
		}
		r.setGlobal(n, v)
		return
	}
	e := r.envOf(n)
	switch {
	case e == nil:
	case e.owner != r.id:
		if old := e.slots[n.Slot]; old != nil {
			r.overwrite(r.adopt(old, n.Text), v, n.Text)
			r.adopted[old] = v
		}
		r.escape(v)
	case n.Depth > 0:
		if old := e.slots[n.Slot]; old != nil && r.scope != nil && r.isConcurrent() && !r.isOwnToRound(n) {
			r.overwrite(old, v, n.Text)
		}
		if old := e.slots[n.Slot]; old != nil && old.Op == flow.Input && v.Meaning == nil && v.Op == flow.Derived && v.Owner == r.id {
			v.Meaning = old.Meaning // the variable's declared type
		}
		if v.IsConstant() {
			v = r.either(r.choice(), v, e.slots[n.Slot], r.unknown())
		}
		r.set(e, n.Slot, v)
	default:
		if v.Shared && r.act.frame.Async && r.mode == flowMode && v.Meaning == nil {
			r.copies = append(r.copies, copied{v, r.here()})
		}
		if n.Declare && r.scope != nil && r.p.language == ir.Go && slices.Contains(e.captured, n.Slot) {
			r.scoped = append(r.scoped, scopedVariable{r.act.fn.Func, n.Slot, r.scope})
		}
		r.set(e, n.Slot, v)
	}
}

// put writes a member without any effect.
func (r *run) put(owner *flow.Value, name string, v *flow.Value, site flow.Site) {
	if owner.Owner == r.id && !owner.IsConstant() {
		owner.Members = r.arena.members.add(owner.Members, flow.Member{Name: name, Value: v, Site: site, Written: true, Guard: r.guard})
	}
}

func (r *run) setMember(owner *flow.Value, name string, v *flow.Value) {
	holder := core(owner)
	if holder.Shared || holder.Op == flow.Input || holder.Op == flow.Field {
		r.escape(v)
	}
	if holder.Shared {
		keepForLater(v)
	}
	r.noteSetting(name, v)
	perThread := objectOf(owner) != nil && objectOf(owner).library("").Traits.Has(flow.Concurrent)
	if !perThread && (holder.Shared || r.isConcurrent() && isMadeOutside(holder)) && (v.Op == flow.Arithmetic || v.Op == flow.List || v.Op == flow.Record || v.Text == "slice") {
		r.overwrite(r.former(owner, name, v), v, owner.Name()+"."+name)
	}
	r.put(holder, name, v, r.site())
	switch meaning := owner.Meaning.(type) {
	case *instance:
		if meaning.class != nil {
			r.learn(meaning.class, name, v)
		}
		r.track(holder, meaning)
	case *class:
		r.learn(meaning, name, v)
	case *object:
		r.setLibraryField(meaning, owner, name, v)
	}
}

func (r *run) setIndex(owner, key, v *flow.Value) {
	if key.Op == flow.String {
		r.noteSetting(key.Text, v)
	}
	if r.memory(owner, flow.MemoryWrite, flow.Insert, key, v) != nil {
		keepForLater(v)
		r.escape(v)
		return
	}
	if key.Op == flow.String {
		r.setMember(owner, key.Text, v)
		return
	}
	holder := core(owner)
	r.put(holder, "", v, r.site())
	if holder.Op == flow.Record {
		holder.Open = true
	}
	if holder.Op != flow.Record && holder.Op != flow.List {
		r.escape(v)
	}
}

// remove runs del and delete.
func (r *run) remove(target *ir.Node) {
	if target != nil && target.Op == ir.Index {
		owner, key := r.eval(target.Kid(0)), r.eval(target.Kid(1))
		if r.memory(owner, flow.MemoryWrite, flow.Delete, key, nil) == nil {
			r.put(core(owner), "", key, r.site())
		}
	}
}

// former returns what a member held before it was given v: the very value that v was computed from, if it was.
func (r *run) former(owner *flow.Value, name string, v *flow.Value) *flow.Value {
	old := r.member(owner, name)
	if v.Op == flow.Arithmetic && old.Op == flow.Either && v.Args[0].Op == flow.Either && slices.ContainsFunc(v.Args[0].Args, func(option *flow.Value) bool { return option.Text == name }) {
		return v.Args[0]
	}
	return old
}

// memberOrDefault runs a dictionary's get or pop.
func (r *run) memberOrDefault(v *flow.Value, name string, fallback *flow.Value) *flow.Value {
	entry := r.memberOrAbsent(v, name)
	given, has := v.Member(name)
	switch isClosed := v.Op == flow.Record && !v.Open && !v.Shared; {
	case isClosed && !has && fallback != nil:
		return fallback
	case isClosed && has && given.Written && given.Guard == nil:
		return entry
	}
	return r.either(nil, entry, fallback)
}
