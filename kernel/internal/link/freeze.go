package link

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

// frozenDepth is how much of a value's structure is kept for other flows.
const frozenDepth = 4

// freeze copies a value without its ties to the flow that made it.
func freeze(v *flow.Value, depth int) *flow.Value {
	if v == nil {
		return nil
	}
	meaning := v.Meaning
	if v.Promise != nil && v.Op == flow.Derived {
		return freeze(v.Args[0], depth)
	}
	if v.Op == flow.Field && v.Text == "name" && len(v.Args) > 0 {
		if c, ok := v.Args[0].Meaning.(*class); ok {
			return &flow.Value{Op: flow.String, Text: c.Name} // how JavaScript spells a class's name
		}
	}
	if inner := core(v); !inner.IsConstant() || inner.Op == flow.String {
		v = inner
	}
	if v.Owner == 0 && v.Meaning == meaning && v.Effect == nil && len(v.Args)+len(v.Members) == 0 {
		return v
	}
	frozen := &flow.Value{Op: v.Op, Text: v.Text, Open: v.Open, Certain: v.Certain, Meaning: freezeMeaning(meaning, depth)}
	switch {
	case v.IsConstant() || v.Op == flow.Function:
	case depth > 0 && (v.Op == flow.Concat || v.Op == flow.Arithmetic):
		for _, part := range v.Args {
			frozen.Args = append(frozen.Args, freeze(part, depth-1))
		}
	case v.Op == flow.Record || v.Op == flow.List:
		frozen.Open = frozen.Open || depth == 0 || len(v.Members) > mostFrozenMembers
	default:
		frozen.Op = flow.Input
	}
	for _, m := range v.Members {
		if depth > 0 && m.Written && len(frozen.Members) < mostFrozenMembers {
			frozen.Members = append(frozen.Members, flow.Member{Name: m.Name, Value: freeze(m.Value, depth-1), Site: m.Site, Written: true})
		}
	}
	return frozen
}

const mostFrozenMembers = 200

// freezeMeaning drops a meaning that it does not know, which could point into the run's arena.
func freezeMeaning(meaning any, depth int) any {
	switch m := meaning.(type) {
	case *object:
		if m.path != "" && (m.base == nil || depth == 0) {
			return nil
		}
		frozen := *m
		frozen.source, frozen.opened, frozen.lazy, frozen.roles = nil, nil, nil, freezeRoles(m.roles, depth)
		frozen.base, frozen.handle = freeze(m.base, max(depth-1, 0)), freezeHandle(m.handle)
		frozen.scope = freezeWrapper(m.scope, depth)
		return &frozen
	case *closure:
		return freezeClosure(m, max(depth-1, 0))
	case *native:
		if m.name != "" {
			return m
		}
	case *instance:
		frozen := &instance{class: m.class, table: m.table, library: m.library}
		if m.library != nil && (m.class == nil || m.library != m.class.library) {
			frozen.library, _ = freezeMeaning(m.library, depth).(*object)
		}
		return frozen
	case *sequence:
		return &sequence{freezeMeaning(m.of, depth)}
	case *class, *module, *channel:
		return m
	}
	if depth == 0 {
		return nil
	}
	switch m := meaning.(type) {
	case *wrapped:
		return &wrapped{freezeWrapper(m.wrapper, depth-1), freeze(m.target, depth-1)}
	case *parent:
		return &parent{m.class, freeze(m.self, depth-1)}
	case *partial:
		return &partial{freeze(m.target, depth-1), freezeArguments(m.args, depth-1)}
	case *manager:
		given := *m.call
		given.args, given.rest, given.keywords = freezeArguments(given.args, depth-1), freeze(given.rest, depth-1), freeze(given.keywords, depth-1)
		return &manager{freezeClosure(m.function, depth-1), &given}
	}
	return nil
}

// freezeClosure shares the closure's variables, which preserve deals with.
func freezeClosure(c *closure, depth int) *closure {
	frozen := &closure{fn: c.fn, env: c.env, bare: c.bare}
	if c.self != nil {
		if _, isClosure := c.self.Meaning.(*closure); depth > 0 || !isClosure {
			frozen.self = freeze(c.self, depth)
		}
	}
	return frozen
}

func freezeArguments(args []argument, depth int) []argument {
	frozen := slices.Clone(args)
	for i := range frozen {
		frozen[i].value = freeze(frozen[i].value, depth)
	}
	return frozen
}

func freezeWrapper(w *wrapper, depth int) *wrapper {
	if w == nil {
		return nil
	}
	frozen := *w
	frozen.Roles, frozen.call, frozen.self = freezeRoles(w.Roles, depth), nil, nil
	if w.on != nil {
		frozen.on, _ = freezeMeaning(w.on, depth).(*object)
	}
	return &frozen
}

// freezeHandle forgets that a handle was one flow's transaction.
func freezeHandle(h *flow.Handle) *flow.Handle {
	if h != nil && h.Kind == flow.Transaction && !h.Unseen {
		return &flow.Handle{Kind: flow.Connection, From: h.From, Unseen: true}
	}
	return h
}

func freezeRoles(roles flow.Roles, depth int) flow.Roles {
	if len(roles) == 0 {
		return nil
	}
	frozen := make(flow.Roles, len(roles))
	for i, bound := range roles {
		if bound.Value != nil && bound.Value.Owner != 0 {
			if depth == 0 && !bound.Value.IsConstant() {
				bound.Value = &flow.Value{Op: flow.Input, Text: bound.Value.Text}
			} else {
				bound.Value = freeze(bound.Value, max(depth-1, 0))
			}
		}
		bound.Guard = nil
		frozen[i] = bound
	}
	return frozen
}

// preserve freezes a value for use after the run.
func (r *run) preserve(v *flow.Value) *flow.Value {
	frozen := freeze(v, frozenDepth)
	r.preserveEnvs(frozen)
	return frozen
}

func (r *run) preserveEnvs(frozen *flow.Value) {
	eachClosure(frozen, func(c *closure) {
		for e := c.env; e != nil && e.owner == r.id && !slices.Contains(r.preserved, e); e = e.outer {
			r.preserved = append(r.preserved, e)
		}
	})
}

// freezeEnvs gives the closures that outlive a run their variables as the run left them.
func (r *run) freezeEnvs() {
	if len(r.preserved) == 0 {
		return
	}
	copies := map[*flow.Value]*flow.Value{}
	for i := 0; i < len(r.preserved); i++ {
		e := r.preserved[i]
		slots := make([]*flow.Value, len(e.slots))
		for _, slot := range e.captured {
			if v := e.slots[slot]; v != nil && copies[v] == nil {
				own := *r.preserve(v)
				own.Shared, copies[v] = v.Shared, &own
			}
			slots[slot] = copies[e.slots[slot]]
		}
		e.slots = slots
	}
}

// eachClosure visits the closures in a frozen value, but not those in their variables.
func eachClosure(v *flow.Value, visit func(*closure)) {
	if v == nil {
		return
	}
	for _, part := range v.Args {
		eachClosure(part, visit)
	}
	for _, m := range v.Members {
		eachClosure(m.Value, visit)
	}
	eachMeantClosure(v.Meaning, visit)
}

func eachMeantClosure(meaning any, visit func(*closure)) {
	switch m := meaning.(type) {
	case *closure:
		visit(m)
		eachClosure(m.self, visit)
	case *object:
		if m != nil {
			eachClosure(m.base, visit)
			eachBoundClosure(m.roles, visit)
			eachMeantClosure(m.scope, visit)
		}
	case *wrapper:
		if m != nil {
			eachBoundClosure(m.Roles, visit)
			eachMeantClosure(m.on, visit)
		}
	case *instance:
		eachMeantClosure(m.library, visit)
	case *sequence:
		eachMeantClosure(m.of, visit)
	case *wrapped:
		eachMeantClosure(m.wrapper, visit)
		eachClosure(m.target, visit)
	case *parent:
		eachClosure(m.self, visit)
	case *partial:
		eachClosure(m.target, visit)
		for _, a := range m.args {
			eachClosure(a.value, visit)
		}
	case *manager:
		eachMeantClosure(m.function, visit)
		for _, a := range m.call.args {
			eachClosure(a.value, visit)
		}
		eachClosure(m.call.rest, visit)
		eachClosure(m.call.keywords, visit)
	}
}

func eachBoundClosure(roles flow.Roles, visit func(*closure)) {
	for _, bound := range roles {
		eachClosure(bound.Value, visit)
	}
}
