package link

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// containerType returns the model of a literal map, set or list.
func (r *run) containerType(v *flow.Value) *object {
	var id string
	switch v = core(v); {
	case r.p.language == ir.Python && v.Op == flow.Record:
		id = "builtins.dict"
	case r.p.language == ir.Python && v.Op == flow.List:
		id = "builtins.list"
	case r.p.language == ir.TypeScript && v.Op == flow.List:
		id = "global.Array"
	default:
		return nil
	}
	if t := r.p.models.Type(id); t != nil {
		return r.arena.objects.hold(object{t: t})
	}
	return nil
}

// isContainer reports whether v is a map, set or list in the process's memory.
func isContainer(v *flow.Value) bool {
	switch meaning := v.Meaning.(type) {
	case *object:
		return meaning.t != nil && meaning.path == "" && meaning.t.Traits.Has(flow.Container)
	case nil, *sequence:
		op := core(v).Op
		return op == flow.Record || op == flow.List
	}
	return false
}

// isConcurrent reports whether the run is in one of several goroutines or threads that a loop started.
func (r *run) isConcurrent() bool {
	for s := r.scope; s != nil && r.flow.Threads; s = s.Outer {
		if s.Kind == flow.Each && s.Traits.Has(flow.Concurrent) {
			return true
		}
		if s.Kind == flow.Spawned {
			return s.Head.Within(flow.Each, flow.Loop) != nil
		}
	}
	return false
}

// scopedVariable is one that closures use and that is declared inside a scope, and so anew in each round of a loop.
type scopedVariable struct {
	owner *ir.Func
	slot  int32
	scope *flow.Scope
}

// isOwnToRound reports whether a variable was declared in the very round of the loop that started this goroutine.
func (r *run) isOwnToRound(name *ir.Node) bool {
	owner := r.act.fn.Func
	for depth := name.Depth; depth > 0 && owner != nil; depth-- {
		owner = owner.Parent
	}
	spawned := r.here().Within(flow.Spawned)
	return spawned != nil && slices.ContainsFunc(r.scoped, func(v scopedVariable) bool {
		return v.owner == owner && v.slot == name.Slot && v.scope == spawned.Head.Within(flow.Each, flow.Loop)
	})
}

// memory records a use of a container that outlives the flow. It returns nil for any other value.
func (r *run) memory(container *flow.Value, kind flow.Kind, verb flow.Verb, key, data *flow.Value) *flow.Effect {
	if verb == flow.Delete && r.surveying() && (container.Shared || container.Op == flow.Field) {
		r.p.noteUsage(isEvicted, containerKey(core(container))) // its type may not be known yet
	}
	if !isContainer(container) || !container.Shared && (kind == flow.MemoryRead || !r.isCaptured(container)) {
		return nil
	}
	if kind == flow.MemoryRead && len(container.Members) > 0 && container.Members[0].Written && container.Members[0].Value.Owner != r.id && container.Members[0].Value.Op != flow.Number {
		return nil // a table of settings
	}
	library := flow.Library{Traits: flow.Container | flow.Infallible}
	if o := objectOf(container); o != nil {
		library = o.library("")
		library.Traits |= flow.Infallible
	} else if o := r.containerType(container); o != nil {
		library.Fixes = o.t.Fixes
	}
	library.Roles = library.Roles.With(flow.Binding{Role: flow.RoleWhere, Value: key}, flow.Binding{Role: flow.RoleData, Value: data})
	return r.memoryEffect(container, kind, verb, library)
}

// isCaptured reports whether a map was made before the concurrent work that now changes it was started.
func (r *run) isCaptured(container *flow.Value) bool {
	if container.At == nil || !r.isConcurrent() || core(container).Op != flow.Record {
		return false
	}
	return isMadeOutside(container)
}

func (r *run) memoryEffect(container *flow.Value, kind flow.Kind, verb flow.Verb, library flow.Library) *flow.Effect {
	holder := core(container)
	e := r.effect(flow.Effect{Kind: kind, Verb: verb, Library: library, Row: holder, Label: holder.Name(), Table: containerKey(holder)})
	if key := library.Roles.Get(flow.RoleWhere); key != nil {
		e.Where = []flow.Term{{Op: "=", Value: key}}
	}
	if data := library.Roles.Get(flow.RoleData); data != nil {
		e.Set = []flow.Term{{Op: "=", Value: data}}
	}
	e.Merges = library.Roles.On(flow.RoleConflict)
	r.emit(e)
	if many, ok := container.Meaning.(*sequence); ok {
		e.Result.Meaning = ownCopy(many.of)
	}
	if verb == flow.Delete && r.surveying() {
		r.p.noteUsage(isEvicted, e.Table)
	}
	return e
}

// copied is a shared value that was put in a local variable, where it can go stale.
type copied struct {
	value *flow.Value
	at    *flow.Node
}

// overwrite records that a shared variable is given a value.
func (r *run) overwrite(old, v *flow.Value, name string) {
	relative := v.Op != flow.Either && v.Find(func(x *flow.Value) bool { return x == old }) != nil && v != old
	if !relative || v.Text == "filter" || v.Op != flow.Arithmetic && v.Op != flow.List {
		if r.surveying() && !r.act.fn.builds() {
			r.p.noteUsage(isEvicted, containerKey(old))
		}
		return
	}
	verb := flow.Increment
	if v.Op == flow.List {
		verb, name = flow.Append, old.Name()
	}
	var copiedAt *flow.Node
	if i := slices.IndexFunc(r.copies, func(c copied) bool { return c.value == old }); i >= 0 {
		copiedAt = r.copies[i].at
	}
	r.emit(r.effect(flow.Effect{
		CopiedAt: copiedAt, Kind: flow.MemoryWrite, Verb: verb, Row: old, Label: name, Table: containerKey(old),
		Library: flow.Library{Traits: flow.Infallible}, Set: []flow.Term{{Op: "=", Value: v}},
	}))
}

// channel is the meaning of a Go channel.
type channel struct{ buffered bool }

func (r *run) channel(size *flow.Value) *flow.Value {
	v := r.value(flow.Input, "")
	v.Meaning = &channel{buffered: !size.IsOff()}
	return v
}

func isChannel(v *flow.Value) bool {
	_, ok := v.Meaning.(*channel)
	return ok
}

// send puts a value on a channel. An empty token on a buffered channel takes a place in a semaphore.
func (r *run) send(ch, v *flow.Value) {
	r.busy++
	r.escape(v)
	if known, _ := ch.Meaning.(*channel); (v.IsConstant() || v.Op == flow.Record && len(v.Members) == 0) && (known == nil || known.buffered || ch.Shared) {
		roles := flow.Roles{{Role: flow.RoleCapacity, Value: r.value(flow.Bool, "true")}}
		r.emit(r.effect(flow.Effect{Kind: flow.Acquire, Label: ch.Name(), Library: flow.Library{Traits: flow.Infallible, Roles: roles}}))
		return
	}
	roles := flow.Roles{{Role: flow.RoleCapacity, Value: r.value(flow.Bool, "true")}, {Role: flow.RoleData, Value: v}}
	r.memoryEffect(ch, flow.MemoryWrite, flow.Append, flow.Library{Call: "send", Traits: flow.Container | flow.Concurrent | flow.Infallible, Roles: roles})
}

func (r *run) receive(ch *flow.Value) *flow.Value {
	v := r.derive("receive", ch)
	if o := objectOf(ch); o != nil {
		v.Meaning = r.elementOf(o, v)
	}
	if ch.Text == "C" { // a timer's or ticker's channel
		r.emit(r.effect(flow.Effect{Kind: flow.Sleep, Library: flow.Library{Call: "tick", Traits: flow.Infallible, Roles: flow.Roles{{Role: flow.RoleDelay, Value: ch}}}}))
	}
	return v
}

// memoized runs a function whose results a decorator keeps, by its arguments.
func (r *run) memoized(fn *function, decorator int, c *call, inner func(*call) *flow.Value) *flow.Value {
	first := len(r.flow.Effects)
	v := inner(c)
	for _, e := range r.flow.Effects[first:] {
		e.Kept, e.Escapes = true, true
	}
	size, sized := fn.wrappers[decorator].Member("maxsize")
	if unbounded := decoratorName(fn.Decorators[decorator]) == "cache" || sized && size.Value.Op == flow.Nil; unbounded && fn.arity() > 0 {
		store := r.value(flow.Record, "the cache of "+fn.Name)
		store.Shared = true
		roles := flow.Roles{{Role: flow.RoleWhere, Value: r.derive("", r.values(c)...)}}
		e := r.memoryEffect(store, flow.MemoryWrite, flow.Insert, flow.Library{Traits: flow.Container | flow.Concurrent | flow.Infallible, Roles: roles})
		line := fn.Decorators[decorator].Line
		e.Site, e.Frame = flow.Site{Path: fn.unit.name, Line: line, EndLine: line}, r.newFrame(fn, r.act.frame, c.site)
	}
	return v
}

// chunk is the meaning of one piece of a request's body.
type chunk struct{ of *object }

func (r *run) chunkOf(stream *flow.Value) *flow.Value {
	o := objectOf(stream)
	if o == nil || !o.t.Traits.Has(flow.RequestBody) {
		return nil
	}
	v := r.derive("chunk", stream)
	v.Meaning = &chunk{o}
	return v
}

// gatherChunk notes that the pieces of a body are being kept, which reads it whole.
func (r *run) gatherChunk(v *flow.Value) {
	for _, part := range append([]*flow.Value{v}, v.Args...) {
		if part == nil {
			continue
		}
		if piece, ok := part.Meaning.(*chunk); ok {
			r.emit(r.effect(flow.Effect{Kind: flow.BodyRead, Library: piece.of.library("read")}))
			return
		}
	}
}

// isMadeOutside reports whether a value was made before any loop or thread began, so that all of them share it.
func isMadeOutside(v *flow.Value) bool {
	return v.At != nil && v.At.Within(flow.Spawned, flow.Each, flow.Loop) == nil
}

// containerKey is what a container is known by wherever it is used, with or without its owner's class.
func containerKey(v *flow.Value) string {
	name := lastName(v)
	return flow.TableKey(name[strings.LastIndexByte(name, '.')+1:])
}
