package link

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

// visit is an unfolding of a helper that changed nothing, and at most sent a reply or chose a client.
// Its flow does not unfold a like call again, but is charged the same steps, so that its budget ends where it would have.
type visit struct {
	fn     *function
	inputs []flow.Member // as inputsOf gives them
	depth  int           // of the caller's frame
	steps  int

	choice       *flow.Value    // what it returned, if that was one of several clients
	reply        []*flow.Effect // one for each line that sends a part of it
	leavesStatus bool           // on the writer, for the next part
}

var replyKind, acquireKind = flow.KindsOf(flow.Respond), flow.KindsOf(flow.Acquire)

// tellsLittle picks out the helpers that only reply or choose a connection, and the long ones with no effect that matters.
func (fn *function) tellsLittle() bool {
	return (fn.kinds == replyKind || fn.kinds == acquireKind || fn.large && !fn.matters()) && !fn.hosts && !fn.Async && len(fn.Decorators) == 0
}

// enterOnce is enter, unless an earlier visit has shown what the call comes to.
func (r *run) enterOnce(target *closure, c *call) *flow.Value {
	if !r.alive() || c.unknown || c.rest != nil || c.keywords != nil || c.count() < len(c.args) {
		return r.enter(target, c)
	}
	given := r.values(c)
	if target.self != nil {
		given = append(given, r.adopt(target.self, ""))
	}
	now := visit{fn: target.fn, inputs: r.inputsOf(given), depth: r.act.frame.Depth}
	for i := len(r.visits) - 1; i >= 0; i-- {
		if known := &r.visits[i]; known.covers(&now) && r.steps+known.steps < stepsPerFlow {
			return r.revisit(known, now.inputs, target, c)
		}
	}
	r.rejoin()
	start, steps, effects, promises, changes := r.point, r.steps, len(r.flow.Effects), len(r.flow.Promises), changesTo(now.inputs)
	result := r.enter(target, c)
	if !r.alive() || r.guard != start.guard || len(r.flow.Promises) > promises || len(r.inputsOf(given)) != len(now.inputs) {
		return result
	}
	made, isUnchanged := r.flow.Effects[effects:], changesTo(now.inputs) == changes
	switch {
	case isUnchanged && len(made) == 0 && isPlainResult(result):
	case isUnchanged && isUnseenChoice(result) && !slices.ContainsFunc(made, func(e *flow.Effect) bool { return e.Kind != flow.Acquire }):
		now.choice = r.swapChoice(result, nil, nil, frozenDepth)
	case len(made) > 0 && result.Op == flow.Nil && isOneReply(made) && !r.mayNotActSince(start.at):
		now.leavesStatus = slices.ContainsFunc(made, leftStatus)
		for _, e := range made {
			if !slices.ContainsFunc(now.reply, func(part *flow.Effect) bool { return part.Site == e.Site }) {
				now.reply = r.arena.effectLists.add(now.reply, e)
			}
		}
	default:
		return result
	}
	now.steps = r.steps - steps
	r.visits = append(r.visits, now)
	return result
}

// inputsOf lists the values, each followed by what has been written to it on the present path, plain items aside.
func (r *run) inputsOf(values []*flow.Value) (inputs []flow.Member) {
	for _, v := range values {
		inputs = r.appendInputs(inputs, flow.Member{Value: v}, 2)
	}
	return inputs
}

func (r *run) appendInputs(inputs []flow.Member, input flow.Member, depth int) []flow.Member {
	if input.Value != nil {
		inputs = r.arena.members.add(inputs, input)
		for _, m := range core(input.Value).Members {
			if depth > 0 && m.Written && (m.Name != "" || m.Value.Meaning != nil) && !flow.Excludes(m.Guard, r.guard) {
				inputs = r.appendInputs(inputs, m, depth-1)
			}
		}
	}
	return inputs
}

// changesTo grows whenever an input has an item or member written, or a role bound.
func changesTo(inputs []flow.Member) (count int) {
	for i := range inputs {
		if o := objectOf(inputs[i].Value); o != nil {
			count += len(o.roles)
		}
		for _, m := range core(inputs[i].Value).Members {
			if m.Written {
				count++
			}
		}
	}
	return count
}

// covers reports whether another call would come to the same.
func (v *visit) covers(other *visit) bool {
	return v.fn == other.fn && slices.EqualFunc(v.inputs, other.inputs, func(old, given flow.Member) bool {
		if v.choice != nil && objectOf(old.Value) != objectOf(given.Value) {
			return false // it may have another connection or table
		}
		return old.Name == given.Name && standsFor(old.Value, given.Value)
	})
}

// standsFor reports whether a callee makes, with the first value, every call that it would make with the second.
func standsFor(old, given *flow.Value) bool {
	if old == given {
		return true
	}
	if old.IsConstant() && old.Op != flow.Number { // no test of a number is folded
		return flow.Same(old, given)
	}
	for _, v := range [...]*flow.Value{old, given} {
		if v.Op == flow.Failure || len(v.Errors) > 0 || v.Promise != nil {
			return false
		}
	}
	switch x := old.Meaning.(type) {
	case nil:
		return given.Meaning == nil && old.Shared == given.Shared && (core(old).Op != flow.Record || old.Op == given.Op && old.Open == given.Open)
	case *class:
		_, isClass := given.Meaning.(*class)
		return isClass
	case *instance:
		y, isInstance := given.Meaning.(*instance)
		return isInstance && *x == *y && old.Op == given.Op && old.Shared == given.Shared
	case *object:
		y, isObject := given.Meaning.(*object)
		return isObject && x.t == y.t && x.path == y.path && x.source == nil && y.source == nil && x.opened == nil && y.opened == nil
	}
	return false
}

func (r *run) revisit(known *visit, inputs []flow.Member, target *closure, c *call) *flow.Value {
	r.steps += known.steps
	if len(known.reply) == 0 {
		v := r.skip(target, c)
		if known.choice != nil {
			v = r.swapChoice(known.choice, known.inputs, inputs, frozenDepth)
			objectOf(v).handle = new(*objectOf(v).handle)
		}
		return v
	}
	for i, part := range known.reply {
		e := r.emit(r.effect(flow.Effect{Kind: part.Kind, Library: part.Library, Label: part.Label}))
		e.Site, e.Frame = part.Site, r.reframe(part.Frame, known.depth+1, c.site)
		e.Row, e.Value, e.Roles = r.swap(part.Row, known.inputs, inputs), r.swap(part.Value, known.inputs, inputs), r.swapRoles(part.Roles, known.inputs, inputs)
		for _, bound := range e.Roles {
			r.escape(bound.Value)
		}
		if writer := objectOf(e.Row); i == 0 && known.leavesStatus && writer != nil {
			status, _ := e.Roles.Binding(flow.RoleStatus)
			status.Guard = r.guard
			r.change(e.Row, writer.with(status))
		}
	}
	r.reportHandled()
	return r.value(flow.Nil, "")
}

// swap returns v as it would be if it had been made from the given inputs and not the old ones.
func (r *run) swap(v *flow.Value, old, given []flow.Member) *flow.Value {
	var remake func(*flow.Value, int) *flow.Value
	remake = func(v *flow.Value, depth int) *flow.Value {
		for i := range old {
			if old[i].Value == v {
				return given[i].Value
			}
		}
		if v == nil || depth == 0 {
			return v
		}
		own := v
		for i, arg := range v.Args {
			if swapped := remake(arg, depth-1); swapped != arg {
				if own == v {
					own = r.clone(v, "")
					own.Args = r.arena.valueLists.clone(v.Args)
				}
				own.Args[i] = swapped
			}
		}
		return own
	}
	return remake(v, frozenDepth)
}

// swapChoice is swap for a client, or a choice of them. It always copies, since a flow changes a client as it uses it.
func (r *run) swapChoice(v *flow.Value, old, given []flow.Member, depth int) *flow.Value {
	o := objectOf(v)
	if o == nil || depth == 0 {
		return r.swap(v, old, given)
	}
	own := r.clone(v, "")
	o = r.arena.objects.hold(*o)
	o.roles = r.swapRoles(o.roles, old, given)
	own.Meaning, own.Args = o, r.arena.valueLists.clone(v.Args)
	for i, arg := range v.Args {
		if v.Op == flow.Either {
			own.Args[i] = r.swapChoice(arg, old, given, depth-1)
		} else {
			own.Args[i] = r.swap(arg, old, given)
		}
	}
	return own
}

func (r *run) swapRoles(roles flow.Roles, old, given []flow.Member) flow.Roles {
	own := r.arena.bindings.clone(roles)
	for i := range own {
		own[i].Value = r.swap(own[i].Value, old, given)
	}
	return own
}

// isUnseenChoice reports whether a value is one of several clients, so that nothing is known of its connection.
func isUnseenChoice(v *flow.Value) bool {
	o := objectOf(v)
	return v.Op == flow.Either && len(v.Errors) == 0 && v.Promise == nil && o != nil && o.opened == nil && o.source == nil && o.lazy == nil &&
		o.handle != nil && o.handle.Unseen && !slices.ContainsFunc(v.Args, func(option *flow.Value) bool { return objectOf(option).handleOrNil() == o.handle })
}

// reframe copies a frame and its callers up to the one at depth, which the present function now calls at site.
func (r *run) reframe(frame *flow.Frame, depth int, site flow.Site) *flow.Frame {
	own := r.arena.frames.hold(*frame)
	if frame.Depth > depth {
		own.Parent = r.reframe(frame.Parent, depth, site)
	} else {
		own.Parent, own.Call = r.act.frame, site
	}
	own.Depth = own.Parent.Depth + 1
	return own
}

// isPlainResult reports whether a result is nothing, or a container of the callee's own.
func isPlainResult(v *flow.Value) bool {
	o := objectOf(v)
	return len(v.Errors) == 0 && v.Promise == nil && (v.Op == flow.Nil || o != nil && o.t.Traits.Has(flow.Container) && !v.Shared)
}

// isOneReply reports whether all the effects are parts of a reply with one status, which the first of them gives.
func isOneReply(effects []*flow.Effect) bool {
	status, _ := effects[0].Roles.Binding(flow.RoleStatus)
	if site := effects[0].Site; status.Site.Path != site.Path || status.Site.Line < site.Line || status.Site.Line > site.EndLine {
		return false
	}
	return !slices.ContainsFunc(effects, func(e *flow.Effect) bool {
		other := e.Roles.Get(flow.RoleStatus)
		// A field is merged anew each time that it is read.
		isSame := other == status.Value || other != nil && other.Op == flow.Either && status.Value.Op == flow.Either && slices.Equal(other.Args, status.Value.Args)
		return e.Kind != flow.Respond || e.Roles.On(flow.RoleRaises) || !isSame
	})
}

func leftStatus(e *flow.Effect) bool {
	writer := objectOf(e.Row)
	return writer != nil && writer.roles.Get(flow.RoleStatus) == e.Roles.Get(flow.RoleStatus)
}

// mayNotActSince reports whether some path leads from a node to the present one with no effect on the way.
func (r *run) mayNotActSince(from *flow.Node) bool {
	return r.flow.After(from, flow.Walk{Stop: func(n *flow.Node) bool { return n.Step == flow.Act }}).Has(r.at)
}
