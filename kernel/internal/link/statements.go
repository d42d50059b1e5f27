package link

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// jump is a path that has left by return, break or continue and has not yet arrived.
type jump struct {
	path
	op       ir.Op
	label    string
	value    *flow.Value
	failed   bool // a Go return with an error
	errorSet bool // a deferred closure will find an error in a variable
	defers   int  // how many had been registered
}

func (r *run) statement(n *ir.Node) {
	if n == nil || !r.alive() {
		return
	}
	r.steps++
	if n.Op != ir.Block {
		r.act.line, r.act.endLine = n.Line, n.Line
	}
	switch n.Op {
	case ir.Block:
		r.block(n)
	case ir.Assign:
		r.assignment(n)
	case ir.If:
		r.conditional(n, false)
	case ir.Loop:
		r.loop(n)
	case ir.Each:
		r.each(n)
	case ir.Select:
		r.choose(n)
	case ir.Try:
		r.try(n)
	case ir.With:
		r.with(n)
	case ir.Return:
		r.returning(n)
	case ir.Throw:
		r.throw(n)
	case ir.Break, ir.Continue:
		r.breaking(n)
	case ir.Defer:
		r.act.defers = append(r.act.defers, r.deferCall(n.Kid(0)))
	case ir.Spawn:
		r.spawn(n.Kid(0))
	case ir.Send:
		r.send(r.eval(n.Kid(0)), r.eval(n.Kid(1)))
	case ir.Delete:
		r.remove(n.Kid(0))
	case ir.Call:
		r.dropResult(n)
	default:
		r.eval(n)
	}
}

func (r *run) block(n *ir.Node) {
	mark := len(r.act.jumps)
	for _, kid := range n.Kids {
		r.statement(kid)
	}
	if n.Text != "" {
		r.arrive(mark, func(j *jump) bool { return j.op == ir.Break && j.label == n.Text })
	}
}

// take removes and returns the jumps since mark that match.
func (r *run) take(mark int, match func(*jump) bool) []jump {
	taken, kept := r.part(r.act.jumps[mark:], match)
	r.act.jumps = r.act.jumps[:mark+len(kept)]
	return taken
}

// part copies out the jumps that match, and moves the rest up.
func (r *run) part(jumps []jump, match func(*jump) bool) (matching, rest []jump) {
	kept := 0
	for i := range jumps {
		if match(&jumps[i]) {
			matching = r.arena.jumps.extend(matching)
			matching[len(matching)-1] = jumps[i]
			continue
		}
		if kept != i {
			jumps[kept] = jumps[i]
		}
		kept++
	}
	return matching, jumps[:kept]
}

// pathsOf leaves room for one more.
func (r *run) pathsOf(jumps []jump) []path {
	paths := r.arena.paths.list(len(jumps) + 1)[:len(jumps)]
	for i := range jumps {
		paths[i] = jumps[i].path
	}
	return paths
}

func (r *run) arrive(mark int, match func(*jump) bool) {
	if taken := r.take(mark, match); len(taken) > 0 {
		r.join(append(r.pathsOf(taken), r.save())...)
	}
}

// gather joins jumps into the present path, and returns the value that they carry.
func (r *run) gather(jumps []jump) *flow.Value {
	if len(jumps) == 1 {
		if r.point = (point{}); jumps[0].at != nil {
			r.resumeFrom(&jumps[0].path)
		}
		return jumps[0].value
	}
	paths := r.pathsOf(jumps)
	common := paths[0].guard
	values := r.arena.valueLists.list(len(jumps))
	for i := range jumps {
		common, values[i] = flow.CommonGuard(common, jumps[i].guard), jumps[i].value
	}
	choice := r.choiceOf(paths, common)
	r.join(paths...)
	return r.eitherResult(choice, values)
}

// eitherResult merges results, item by item where all are tuples of one length.
func (r *run) eitherResult(choice *flow.Value, values []*flow.Value) *flow.Value {
	first := values[0]
	if first == nil || first.Op != flow.List || len(first.Members) < 2 ||
		slices.ContainsFunc(values, func(v *flow.Value) bool { return v == nil || v.Op != flow.List || len(v.Members) != len(first.Members) }) {
		return r.either(choice, values...)
	}
	items := r.arena.valueLists.list(len(first.Members))
	for i := range items {
		options := r.arena.valueLists.list(len(values))
		for j, v := range values {
			options[j] = v.Members[i].Value
		}
		items[i] = r.either(choice, options...)
	}
	return r.list(items...)
}

func (r *run) breaking(n *ir.Node) { r.jump(n.Op).label = n.Text }

// jump ends the path, which goes on where the jump arrives.
func (r *run) jump(op ir.Op) *jump {
	act := r.act
	act.jumps = r.arena.jumps.extend(act.jumps)
	j := &act.jumps[len(act.jumps)-1]
	*j = jump{}
	j.op = op
	r.leaveTo(&j.path)
	return j
}

func (r *run) returning(n *ir.Node) {
	var v *flow.Value
	if n.Kid(0) != nil {
		v = r.eval(n.Kid(0))
		r.goTo(flow.Site{Line: n.Line})
	}
	if r.p.language == ir.Go {
		r.returnGo(v, r.returnsClearedError(n.Kid(0)))
		return
	}
	if v != nil && r.act.fn.Async && r.p.language == ir.TypeScript {
		v = r.await(v)
	}
	r.exit(v, false)
}

// exit leaves the function with a value.
func (r *run) exit(v *flow.Value, failed bool) {
	if !r.alive() {
		return
	}
	if v == nil {
		v = r.value(flow.Nil, "")
	}
	if o := objectOf(v); o != nil && o.opened == nil && r.openers[o.handle] != nil {
		r.openers[o.handle].Escapes = true // handed on in another form, for someone else to release
	}
	errorSet := len(r.act.defers) > 0 && r.settleErrors()
	step := flow.Return
	if failed {
		step = flow.Throw
	}
	n := r.node(step)
	n.Value, n.Final, n.Fallible = v, r.act.final, r.act.fn.returnsError
	j := r.jump(ir.Return)
	j.value, j.failed, j.errorSet, j.defers = v, failed, errorSet, len(r.act.defers)
}

// choose runs Go's select.
func (r *run) choose(n *ir.Node) {
	r.rejoin()
	mark, start := len(r.act.jumps), r.save()
	var ends []path
	canSkip := len(n.Kids) > 1
	for _, arm := range n.Kids {
		r.resume(start)
		first := len(r.flow.Effects)
		cond := r.derive("select")
		if communication := arm.Kid(0); communication != nil {
			r.act.line = communication.Line
			switch communication.Op {
			case ir.Assign:
				cond = r.assignment(communication)
			case ir.Send:
				r.statement(communication)
			default:
				cond = r.eval(communication)
			}
		}
		for _, e := range r.flow.Effects[first:] {
			e.Gated = e.Gated || canSkip && e.Kind == flow.MemoryWrite
		}
		r.assume(flow.Guard{Cond: r.derive("select", cond), Holds: true})
		r.statement(arm.Kid(1))
		ends = append(ends, r.leave())
	}
	r.join(ends...)
	r.arrive(mark, func(j *jump) bool { return j.op == ir.Break && j.label == n.Text && n.Text != "" })
}

// spawn runs Go's go statement. The arguments are worked out before the goroutine starts.
func (r *run) spawn(n *ir.Node) {
	if n == nil || n.Op != ir.Call {
		return
	}
	site := r.site()
	callee, c := r.prepare(n)
	r.goTo(site)
	r.background(flow.Library{Name: "Go", Call: "go"}, nil, func() { r.heed(r.apply(callee, c).Errors, tested) })
}

// background runs work that the flow starts and does not wait for.
func (r *run) background(library flow.Library, group *flow.Value, work func()) {
	r.emit(r.effect(flow.Effect{Kind: flow.Spawn, Library: library, Row: group}))
	r.aside(func() { r.within(flow.Spawned, library, func(*flow.Scope) { work() }) })
}
