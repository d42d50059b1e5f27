package link

import (
	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// changedIn lists the local variables that a loop assigns.
func (p *program) changedIn(loop *ir.Node) []int32 {
	slots, known := p.changed.get(loop)
	if known {
		return slots
	}
	var note func(*ir.Node)
	note = func(target *ir.Node) {
		switch {
		case target == nil:
		case target.Op == ir.Name && target.Depth == 0:
			slots = appendNew(slots, target.Slot+1)
		case target.Op == ir.List:
			for _, kid := range target.Kids {
				note(kid)
			}
		}
	}
	walk(loop, func(n *ir.Node) {
		if n.Op == ir.Assign {
			note(n.Kid(0))
		}
	})
	for i := range slots {
		slots[i]-- // appendNew skips zero
	}
	p.changed.set(loop, slots)
	return slots
}

func (r *run) carried(first *flow.Value, s *flow.Scope) *flow.Value {
	v := r.value(flow.Carried, "", first)
	v.At, v.Meaning, v.Errors, v.Shared = s.Head, first.Meaning, first.Errors, first.Shared
	return v
}

// carry adds what a variable holds at the end of a round to what it can hold at the start of one.
func carry(v, next *flow.Value) {
	if next != nil && next != v {
		v.Args, v.Errors = append(v.Args, next), union(v.Errors, next.Errors)
		if v.Meaning == nil {
			v.Meaning = next.Meaning
		}
	}
}

// rounds runs a loop's body once. test gives the path on which the loop ends by itself.
func (r *run) rounds(kind flow.ScopeKind, n *ir.Node, test func(*flow.Scope) path, body, post *ir.Node) {
	s := r.open(kind, flow.Library{})
	mark, outer := len(r.act.jumps), r.guard
	changed := r.p.changedIn(n)
	carried := r.arena.valueLists.list(len(changed))
	for i, slot := range changed {
		if first := r.act.env.slots[slot]; first != nil {
			carried[i] = r.carried(first, s)
			r.set(r.act.env, slot, carried[i])
		}
	}
	done := test(s)
	r.statement(body)
	r.arrive(mark, func(j *jump) bool { return j.op == ir.Continue && (j.label == "" || j.label == n.Text) })
	r.statement(post)
	if r.alive() {
		r.goTo(s.Head.Site)
		r.repeat(s)
		for i, slot := range changed {
			if next := r.act.env.slots[slot]; carried[i] != nil {
				carry(carried[i], next)
			} else if done.at != nil && next != nil {
				done.slots = r.arena.valueLists.clone(done.slots)
				done.slots[slot] = next
			}
		}
		done.held = r.union(done.held, r.held)
	}
	breaks := r.take(mark, func(j *jump) bool { return j.op == ir.Break && (j.label == "" || j.label == n.Text) })
	for i := range breaks {
		r.resume(breaks[i].path)
		r.node(flow.Break).Loop = s
		breaks[i].path = r.leave()
	}
	r.close(s)
	if r.resume(done); r.alive() {
		r.guard = outer
		s.After = r.node(flow.Join)
	}
	r.join(append(r.pathsOf(breaks), r.save())...)
}

// repeat goes round a loop again.
func (r *run) repeat(s *flow.Scope) {
	n := r.node(flow.Repeat)
	n.Loop, n.Next = s, r.arena.nodeLists.add(nil, s.Head)
}

func (r *run) loop(n *ir.Node) {
	r.rounds(flow.Loop, n, func(s *flow.Scope) path {
		if n.Kid(0) == nil {
			return path{}
		}
		outer := r.guard
		var yes, no path
		r.branch(n.Kid(0), &yes, &no)
		if no.at != nil {
			s.Over = r.value(flow.Logic, "&&", appendConditions(nil, yes.guard, outer)...)
		}
		r.resume(yes)
		return no
	}, n.Kid(1), n.Kid(2))
}

func (r *run) each(n *ir.Node) {
	items := r.await(r.eval(n.Kid(1)))
	r.goTo(flow.Site{Line: n.Line})
	if o, ok := items.Meaning.(*object); ok && o.scope != nil && o.scope.kind == flow.Retried {
		r.within(flow.Retried, o.scope.Library, func(*flow.Scope) { r.statement(n.Kid(2)) })
		return
	}
	r.consume(items)
	kind := flow.Each
	counted := r.isRange(items)
	if counted {
		kind = flow.Loop
	}
	r.rounds(kind, n, func(s *flow.Scope) path {
		s.Over, s.Counted, s.Stream = items, counted, r.isStream(items)
		done := r.save()
		if counted && items.Text != "range" && items.Op == flow.Derived { // itertools.count
			s.Over, s.Counted, done = nil, false, path{}
		}
		item := r.next(items)
		if counted {
			item = r.carried(r.value(flow.Number, "0"), s)
			carry(item, r.value(flow.Arithmetic, "+", item, r.value(flow.Number, "1")))
		}
		r.bindItem(n.Kid(0), items, item)
		return done
	}, n.Kid(2), nil)
}

// isRange reports whether going through a value counts rounds, as opposed to visiting data.
func (r *run) isRange(v *flow.Value) bool {
	if r.p.language == ir.Go {
		return v.Op == flow.Number || v.Meaning == nil && v.Op != flow.List && r.p.words.EndsIn(v.Name(), "attempts")
	}
	return v.Op == flow.Derived && (v.Text == "range" || v.Text == "count" && r.p.language == ir.Python)
}

func (r *run) bindItem(target *ir.Node, items, item *flow.Value) {
	switch {
	case target == nil:
	case r.p.language != ir.Go || target.Op != ir.List:
		r.bind(target, item)
	case target.Kid(1) != nil:
		r.bind(target.Kid(0), r.derive("index", items))
		r.bind(target.Kid(1), item)
	default: // a channel's item, or an index
		r.bind(target.Kid(0), item)
	}
}

// next returns the item of one round.
func (r *run) next(items *flow.Value) *flow.Value {
	if o := objectOf(items); o != nil {
		if rule, _ := o.t.Rule("__iter__"); rule != nil {
			return r.applyRule(o, items, rule, "", &call{site: r.site(), name: "__iter__"})
		}
	}
	if piece := r.chunkOf(items); piece != nil {
		return piece
	}
	if isChannel(items) {
		return r.receive(items)
	}
	return r.element(items, nil)
}

// eachOf calls body once for a value's items.
func (r *run) eachOf(items *flow.Value, library flow.Library, body func(item *flow.Value)) *flow.Scope {
	r.consume(items)
	s := r.open(flow.Each, library)
	s.Over = items
	done := r.point
	body(r.element(items, nil))
	if r.alive() {
		r.repeat(s)
		done.held = r.union(done.held, r.held)
	}
	r.close(s)
	r.point = done
	s.After = r.node(flow.Join)
	return s
}

// collect runs a comprehension.
func (r *run) collect(n *ir.Node) *flow.Value {
	items := r.eval(n.Kid(2))
	result := r.value(flow.List, "", items)
	result.Open = true
	first := len(r.flow.Promises)
	s := r.eachOf(items, flow.Library{}, func(item *flow.Value) {
		r.bind(n.Kid(1), item)
		if n.Kid(3) != nil {
			result.Args = append(result.Args, r.eval(n.Kid(3)))
		}
		r.add(result, r.eval(n.Kid(0)))
	})
	s.Concurrent = s.Concurrent || r.anyUnsettled(first)
	return result
}

func (r *run) anyUnsettled(first int) bool {
	for _, p := range r.flow.Promises[first:] {
		if !p.Settled {
			return true
		}
	}
	return false
}

// isStream reports whether a value is a channel that others fill for as long as the process runs.
func (r *run) isStream(v *flow.Value) bool {
	if isChannel(v) {
		return v.Shared || v.At == nil
	}
	return r.p.language == ir.Go && v.Op != flow.List && r.p.words.Is(v.Text, "stream-call") && (v.Op == flow.Derived || v.Text == "C")
}
