package link

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// catcher is where raised errors go.
type catcher struct {
	landing *flow.Node
	causes  []*flow.Effect
	held    []*flow.Effect
	thrown  []*flow.Value // by throw statements
}

// raise sends n's error to the catcher.
func (r *run) raise(n *flow.Node, causes ...*flow.Effect) {
	c := r.catcher
	if c == nil || !r.alive() {
		return
	}
	if c.landing == nil {
		c.landing = r.register(r.arena.nodes.next())
	}
	n.Fail = c.landing
	c.held = r.union(c.held, without(r.held, func(e *flow.Effect) bool { return e == n.Effect }))
	if len(c.causes) < mostCauses {
		c.causes = r.union(c.causes, causes)
	}
}

const mostCauses = 64

// rethrow ends the path with an error.
func (r *run) rethrow(v *flow.Value, step flow.Step, causes []*flow.Effect) {
	if !r.alive() {
		return
	}
	n := r.node(step)
	n.Value = v
	if r.raise(n, causes...); n.Fail != nil {
		n.Next = r.arena.nodeLists.add(nil, n.Fail)
		if step == flow.Throw {
			r.catcher.thrown = appendNew(r.catcher.thrown, r.choice())
		}
	}
	r.point = point{}
}

func (r *run) throw(n *ir.Node) {
	r.busy++
	v := r.unknown()
	if n.Kid(0) != nil {
		v = r.eval(n.Kid(0))
		r.goTo(flow.Site{Line: n.Line})
	}
	var causes []*flow.Effect
	if g := lastFailure(r.guard, nil); g != nil {
		causes = g.Errors
	}
	r.rethrow(v, flow.Throw, causes)
}

// land continues from where a catcher's errors arrive. start is the path on which its block began.
func (r *run) land(c *catcher, start, end path) {
	slots := start.slots
	if end.slots != nil && len(slots) > 0 {
		slots = r.joinSlots([]path{end, start}, start.guard)
	}
	r.resume(path{point{at: c.landing, guard: start.guard, held: c.held}, slots})
}

// watch runs body with a catcher of its own.
func (r *run) watch(body func()) (c *catcher, start, end path) {
	r.rejoin()
	outer := r.catcher
	c, start = &catcher{}, r.save()
	r.catcher = c
	body()
	r.catcher = outer
	return c, start, r.leave()
}

// protect runs body, and then cleanup on each way out of it.
func (r *run) protect(body func(), cleanup func(failed bool)) {
	act, mark := r.act, len(r.act.jumps)
	c, start, end := r.watch(body)
	pending := r.take(mark, func(*jump) bool { return true })
	if c.landing != nil {
		r.land(c, start, end)
		r.assume(flow.Guard{OnError: true, Holds: true, Errors: c.causes, Cond: r.unknown()})
		cleanup(true)
		r.rethrow(nil, flow.Join, c.causes)
		if r.catcher != nil {
			r.catcher.thrown = union(r.catcher.thrown, c.thrown)
		}
	}
	for len(pending) > 0 {
		first := pending[0]
		var alike []jump
		alike, pending = r.part(pending, func(j *jump) bool { return j.op == first.op && j.label == first.label && j.failed == first.failed })
		first.value = r.gather(alike)
		if cleanup(false); r.alive() {
			first.path = r.leave()
			act.jumps = append(act.jumps, first)
		}
	}
	if r.resume(end); r.alive() {
		cleanup(false)
	}
}

func (r *run) try(n *ir.Node) {
	if n.Kid(2) == nil {
		r.tryCatch(n)
		return
	}
	r.protect(func() { r.tryCatch(n) }, func(bool) {
		r.within(flow.Cleanup, flow.Library{}, func(*flow.Scope) { r.statement(n.Kid(2)) })
	})
}

// clause is one way of catching errors.
type clause struct {
	site  flow.Site
	names []string
	body  func(failure *flow.Value)
}

func (r *run) tryCatch(n *ir.Node) {
	var clauses []clause
	for _, kid := range n.Kids[min(3, len(n.Kids)):] {
		c := clause{site: flow.Site{Path: r.site().Path, Line: kid.Line, EndLine: kid.Line}}
		walk(kid.Kid(0), func(name *ir.Node) {
			if name.Op == ir.Name || name.Op == ir.Field {
				c.names = append(c.names, name.Text)
			}
		})
		c.body = func(failure *flow.Value) {
			r.bind(kid.Kid(1), failure)
			r.statement(kid.Kid(2))
		}
		clauses = append(clauses, c)
	}
	r.attempt(func() { r.statement(n.Kid(0)) }, func() { r.statement(n.Kid(1)) }, clauses)
}

// attempt runs body, then otherwise if it went well, or a clause if it did not.
func (r *run) attempt(body, otherwise func(), clauses []clause) {
	if len(clauses) == 0 {
		body()
		return
	}
	r.rejoin()
	head := r.node(flow.Join)
	c, start, end := r.watch(func() {
		r.raise(head) // any statement can fail, not only an effect
		body()
	})
	classes := make([]flow.ErrorClass, len(clauses))
	r.resume(end)
	for i, cl := range clauses {
		if len(cl.names) > 0 {
			classes[i] = r.classOf(cl.names, flow.Refusal)
		}
		if classes[i] == flow.Absent || classes[i] == flow.Conflict {
			r.assume(flow.Guard{OnError: true, Errors: c.causes, Class: classes[i], Cond: r.unknown()})
		}
	}
	if r.alive() && otherwise != nil {
		otherwise()
	}
	ends := []path{r.leave()}
	for i, cl := range clauses {
		if c.landing == nil {
			break
		}
		r.land(c, start, end)
		r.goTo(cl.site)
		failure := r.value(flow.Failure, "", c.thrown...)
		failure.Errors, failure.Certain = c.causes, true
		r.assume(flow.Guard{OnError: true, Holds: true, Errors: c.causes, Class: classes[i], Cond: failure})
		caught := &flow.Catch{Node: r.at, Causes: c.causes, Class: classes[i], Names: cl.names, Alternative: i > 0}
		r.catching(caught, func() { cl.body(failure) })
		ends = append(ends, r.leave())
	}
	if c.landing != nil && !slices.Contains(classes, flow.AnyError) {
		r.land(c, start, end)
		r.rethrow(nil, flow.Join, c.causes)
	}
	r.join(ends...)
}

// catching runs code that handles an error, and records what it does.
func (r *run) catching(c *flow.Catch, body func()) {
	busy := r.busy
	body()
	r.rejoin()
	c.Last, c.Deeds, c.FallsOut = r.lastID(), r.busy-busy, r.alive()
	r.flow.Catches = append(r.flow.Catches, c)
}
