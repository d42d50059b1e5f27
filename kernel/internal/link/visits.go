package link

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// visit is an unfolding of a helper that changed nothing, and at most sent a reply. Its flow does not
// unfold a like call again, but is charged the same steps, so that its budget ends where it would have.
type visit struct {
	fn    *function
	given []*flow.Value // the arguments, and then the receiver if there is one
	state wire.Hash     // as stateOf gives it
	depth int           // of the caller's frame
	steps int
	reply []*flow.Effect // one for each line that sends a part of it

	leavesStatus bool
}

var replyKind = flow.KindsOf(flow.Respond)

// tellsLittle picks out the helpers that only reply, and the long ones with no effect that matters.
func (fn *function) tellsLittle() bool {
	return (fn.kinds == replyKind || fn.large && !fn.matters()) && !fn.hosts && !fn.Async && len(fn.Decorators) == 0
}

// enterOnce is enter, unless an earlier visit has shown what the call comes to.
func (r *run) enterOnce(target *closure, c *call) *flow.Value {
	if !r.alive() || c.unknown || c.rest != nil || c.keywords != nil || c.count() < len(c.args) {
		return r.enter(target, c)
	}
	now := visit{fn: target.fn, given: r.values(c), depth: r.act.frame.Depth}
	if target.self != nil {
		now.given = append(now.given, r.adopt(target.self, ""))
	}
	now.state = r.stateOf(now.given)
	for i := len(r.visits) - 1; i >= 0; i-- {
		if known := &r.visits[i]; known.covers(&now) && r.steps+known.steps < stepsPerFlow {
			return r.revisit(known, target, c)
		}
	}
	r.rejoin()
	start, steps, effects, promises := r.point, r.steps, len(r.flow.Effects), len(r.flow.Promises)
	result := r.enter(target, c)
	if !r.alive() || r.guard != start.guard || len(r.flow.Promises) > promises || !isPlainResult(result) || r.stateOf(now.given) != now.state {
		return result
	}
	if made := r.flow.Effects[effects:]; len(made) > 0 {
		if result.Op != flow.Nil || !isOneReply(made) || r.mayNotActSince(start.at) {
			return result
		}
		now.leavesStatus = slices.ContainsFunc(made, leftStatus)
		for _, e := range made {
			if !slices.ContainsFunc(now.reply, func(part *flow.Effect) bool { return part.Site == e.Site }) {
				now.reply = r.arena.effectLists.add(now.reply, e)
			}
		}
	}
	now.steps = r.steps - steps
	r.visits = append(r.visits, now)
	return result
}

func (r *run) revisit(known *visit, target *closure, c *call) *flow.Value {
	r.steps += known.steps
	if len(known.reply) == 0 {
		return r.skip(target, c)
	}
	for _, part := range known.reply {
		e := r.emit(r.effect(flow.Effect{Kind: part.Kind, Library: part.Library, Row: part.Row, Label: part.Label}))
		e.Site, e.Value, e.Frame = part.Site, part.Value, r.reframe(part.Frame, known.depth+1, c.site)
	}
	if first := known.reply[0]; known.leavesStatus && objectOf(first.Row) != nil {
		status, _ := first.Roles.Binding(flow.RoleStatus)
		status.Guard = r.guard
		writer := r.arena.objects.hold(*objectOf(first.Row))
		writer.roles = r.withRoles(writer.roles, flow.Roles{status})
		r.change(first.Row, writer)
	}
	r.reportHandled()
	return r.value(flow.Nil, "")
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

// covers reports whether another call would come to the same. A reply holds its arguments, so they must be equal.
func (v *visit) covers(other *visit) bool {
	return v.fn == other.fn && v.state == other.state && slices.EqualFunc(v.given, other.given, func(old, given *flow.Value) bool {
		isConverted := given.Op == flow.Derived && given.Text == "" && given.Promise == nil && len(given.Args) == 1 && given.Args[0] == old
		return old == given || isConverted || old.IsConstant() && flow.Same(old, given) || len(v.reply) == 0 && areAlike(old, given)
	})
}

// areAlike reports whether a callee would take the same branches, and make the same calls, with either value.
func areAlike(a, b *flow.Value) bool {
	for _, v := range [...]*flow.Value{a, b} {
		if v.IsConstant() || core(v).Op == flow.Record || v.Op == flow.Failure || len(v.Errors) > 0 || v.Promise != nil {
			return false
		}
	}
	switch x := a.Meaning.(type) {
	case nil:
		return b.Meaning == nil && a.Shared == b.Shared
	case *class:
		_, isClass := b.Meaning.(*class)
		return isClass
	case *object:
		y, isObject := b.Meaning.(*object)
		return isObject && x.t == y.t && x.path == y.path && x.source == nil && y.source == nil && x.opened == nil && y.opened == nil
	}
	return false
}

// stateOf digests which of the writes to the values hold on the present path.
func (r *run) stateOf(values []*flow.Value) (state wire.Hash) {
	for _, v := range values {
		if o := objectOf(v); o != nil {
			state = state.Int(len(o.roles))
		}
		state = r.digestWrites(state, v, 2)
	}
	return state
}

func (r *run) digestWrites(state wire.Hash, v *flow.Value, depth int) wire.Hash {
	members := core(v).Members
	for i := range members {
		m := &members[i]
		if m.Written && !flow.Excludes(m.Guard, r.guard) {
			state = state.Int(i)
		}
		if depth > 1 {
			state = r.digestWrites(state, m.Value, depth-1)
		}
	}
	return state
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
		return e.Kind != flow.Respond || e.Roles.On(flow.RoleRaises) ||
			!slices.EqualFunc(optionsOf(e.Roles.Get(flow.RoleStatus)), optionsOf(status.Value), flow.Same)
	})
}

// leftStatus reports whether a reply's writer has kept its status for the next part.
func leftStatus(e *flow.Effect) bool {
	writer := objectOf(e.Row)
	return writer != nil && writer.roles.Get(flow.RoleStatus) == e.Roles.Get(flow.RoleStatus)
}

// optionsOf lists what a value may be, since a field is merged anew each time that it is read.
func optionsOf(v *flow.Value) []*flow.Value {
	if v != nil && v.Op == flow.Either {
		return v.Args
	}
	return appendNew(nil, v)
}

// mayNotActSince reports whether some path leads from a node to the present one with no effect on the way.
func (r *run) mayNotActSince(from *flow.Node) bool {
	return r.flow.After(from, flow.Walk{Stop: func(n *flow.Node) bool { return n.Step == flow.Act }}).Has(r.at)
}
