package link

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// task is a function to run as a flow of its own.
type task struct {
	closure *closure
	entry   *wrapper // the registration that made it a handler
	called  bool     // something calls it whose context is not known
}

// callersFirst orders the functions so that each is reached with its callers' context before it is run without.
func (p *program) callersFirst() []*function {
	var order []*function
	var visit func(*function, int)
	visit = func(fn *function, depth int) {
		if fn.ordered || depth > deepestSurvey {
			return
		}
		fn.ordered = true
		for _, callee := range fn.callees {
			visit(callee, depth+1)
		}
		order = append(order, fn)
	}
	// Functions that register handlers go last here, and so first in the end.
	for _, hosts := range []bool{false, true} {
		for _, fn := range slices.Backward(p.functions) {
			if fn.hosts == hosts {
				visit(fn, 0)
			}
		}
	}
	for _, u := range slices.Backward(p.units) {
		order = append(order, u.body)
	}
	slices.Reverse(order)
	return order
}

func (p *program) isHandler(fn *function) bool {
	return slices.ContainsFunc(p.wrappersOf(fn), func(v *flow.Value) bool {
		o, _ := v.Meaning.(*object)
		return o != nil && o.scope != nil && o.scope.kind.IsEntry()
	})
}

func (p *program) runFlow(t task) *run {
	p.depth, p.types.own, p.named.own = 0, nil, nil
	if p.readings != nil {
		p.readings.clear()
		p.readCode(t.closure.fn)
		p.readClass(t.closure.fn.class)
	}
	r := p.newRun(t.closure.fn, flowMode, p.borrowArena())
	r.flow.Called, r.flow.OnSave = t.called, p.receivesSave(t.closure.fn)
	r.flow.Uses = p.frameUses
	r.start(t)
	r.cover(t.closure.fn)
	r.finish()
	r.flow.Serverless = p.imports(t.closure.fn.unit, "platform-module")
	r.flow.Tooling = p.imports(t.closure.fn.unit, "test-module") || r.flow.Entry == nil && p.imports(t.closure.fn.unit, "command-module")
	for _, c := range r.closures {
		if !c.ran && c.fn.matters() && !c.fn.isDeclared() && !slices.Contains(r.covered, c.fn) {
			r.enqueue(task{closure: c, called: c.handed}, flow.Site{})
		}
	}
	for _, j := range r.jobs {
		j.closure = freezeClosure(j.closure, frozenDepth)
		r.preserveEnvs(&flow.Value{Meaning: j.closure})
		r.preserveEnvs(&flow.Value{Meaning: j.entry})
	}
	r.freezeEnvs()
	return r
}

// cover notes that the flow has run all of a function, which then needs no flow of its own.
func (r *run) cover(fn *function) {
	if (fn.matters() || fn.hosts) && !slices.Contains(r.covered, fn) {
		r.covered = append(r.covered, fn)
	}
}

func (r *run) enqueue(t task, site flow.Site) {
	fn := t.closure.fn
	r.p.read(fn.unit.fact)
	if !slices.ContainsFunc(r.jobs, func(j *job) bool { return j.fn == fn && j.site == site }) {
		r.jobs = append(r.jobs, &job{task: t, fn: fn, site: site, isEntry: t.entry != nil})
	}
}

// runLeftovers surveys the closures that the function made and did not call.
func (r *run) runLeftovers() {
	for i := 0; i < len(r.closures); i++ {
		c := r.closures[i]
		if r.p.journal.use(c.fn.cell); !c.ran && !c.fn.isDeclared() && !c.fn.started {
			r.point = point{at: r.flow.Nodes[0]}
			r.enter(c, &call{site: r.site(), unknown: true})
		}
	}
}

// start runs a flow's first function.
func (r *run) start(t task) *flow.Value {
	fn := t.closure.fn
	r.act = r.arena.activations.hold(activation{fn: fn.unit.body, env: r.arena.envs.hold(env{owner: r.id}), frame: r.flow.Root, line: fn.Line})
	r.node(flow.Join)
	r.catcher = &catcher{}
	c := r.arena.calls.hold(call{site: r.site(), name: fn.Name, unknown: true})
	entry := t.entry
	if entry == nil {
		entry = r.entryOf(fn)
	}
	r.root = fn
	body := func() *flow.Value {
		if around := r.transactionAround(fn, entry != nil); around != nil {
			return r.runScope(around, func([]*flow.Value) *flow.Value { return r.invoke(t.closure, c) })
		}
		return r.invoke(t.closure, c)
	}
	var result *flow.Value
	if entry != nil {
		result = r.handle(entry, c, body)
	} else {
		result = body()
	}
	r.escape(result)
	r.flow.Done = r.node(flow.Join)
	r.flow.Failed = r.catcher.landing
	return result
}

// handle runs a flow's first function as a handler.
func (r *run) handle(entry *wrapper, c *call, body func() *flow.Value) (result *flow.Value) {
	for _, given := range entry.gives {
		c.args = append(c.args, argument{value: r.given(given, entry, nil, nil), site: c.site})
	}
	r.within(entry.kind, r.withTaskLimit(entry), func(s *flow.Scope) {
		first := r.flow.Entry == nil
		if first {
			r.flow.Entry = s
		}
		if first && entry.kind == flow.Request && r.root.unit.service.atomicRequests && !r.optsOut() {
			r.transaction(&wrapper{Library: flow.Library{Name: entry.Name, Call: "request"}}, func(*flow.Value) { result = body() })
			return
		}
		result = body()
	})
	return result
}

func (r *run) optsOut() bool {
	return slices.ContainsFunc(r.p.wrappersOf(r.root), func(v *flow.Value) bool { return r.p.words.Is(v.Text, "no-request-transaction") })
}

// entryOf recognises a handler that no call registers: by its parameters' types, its class, or its framework's convention.
func (r *run) entryOf(fn *function) *wrapper {
	if fn == fn.unit.body || r.p.isHandler(fn) {
		return nil
	}
	r.p.journal.useKey(calledKey, fn.id(), "")
	if c := fn.class; c != nil && c.library != nil {
		if kind := c.library.t.EntryOf(fn.Name); kind != "" {
			return r.classEntry(c, kind)
		}
		// A handler in a base class of the project's calls the steps that its subclasses override.
		if step, _ := c.inherited(fn.Name); step != nil && !fn.called && !fn.isConstructor() && c.library.t.Handles(flow.Request) {
			return r.classEntry(c, flow.Request)
		}
	}
	if r.isRPCMethod(fn) {
		return &wrapper{kind: flow.Request, Library: flow.Library{Name: "gRPC", Tier: flow.Inferred}}
	}
	caller := r.act
	r.act = r.arena.activations.hold(activation{fn: fn, frame: caller.frame})
	defer func() { r.act = caller }()
	for _, param := range fn.Params {
		if o := objectOf(r.typed(param.Type, "")); o != nil && o.t.Entry != "" {
			return &wrapper{kind: o.t.Entry, Library: o.library("")}
		}
	}
	if fn.called {
		return nil
	}
	if r.p.language == ir.TypeScript && r.p.words.Is(fn.Name, "http-method") && fn.class == nil {
		return &wrapper{kind: flow.Request, Library: flow.Library{Roles: r.routeRoles(fn.unit, fn.Name)}}
	}
	if fn.arity() < 1 {
		return nil
	}
	if r.takesBatch(fn) {
		return &wrapper{kind: flow.Message, Library: flow.Library{Traits: flow.AckOnReturn}}
	}
	first := fn.Params[len(fn.Params)-fn.arity()]
	isRequest := r.p.words.Is(first.Name, "request-parameter")
	if isRequest && (r.p.language == ir.Python && !fn.HasSelf || r.p.language == ir.TypeScript && fn.arity() > 1) {
		entry := &wrapper{kind: flow.Request, Library: flow.Library{Tier: flow.Inferred}}
		if r.p.language == ir.TypeScript && r.p.models.Type("guess.Reply") != nil {
			entry.gives = []string{"data", "guess.Reply"}
		}
		return entry
	}
	return nil
}

// takesBatch recognises a serverless function that goes through the records of a queue's event.
func (r *run) takesBatch(fn *function) (found bool) {
	if !r.p.words.StartsWith(strings.TrimPrefix(fn.Name, "lambda_"), "handles") {
		return false
	}
	walk(fn.Body(), func(n *ir.Node) {
		found = found || (n.Op == ir.Field || n.Op == ir.String) && r.p.words.Is(n.Text, "batch-event")
	})
	return found
}

// classEntry describes a handler method, with the settings of its class's decorators.
func (r *run) classEntry(c *class, kind flow.ScopeKind) *wrapper {
	entry := &wrapper{kind: kind, Library: c.library.library("")}
	entry.Roles = entry.Roles.With(r.attributeRoles(c)...)
	r.p.scratch(c.unit, func(inner *run) {
		for _, decorator := range c.Decorators {
			if o, ok := freeze(inner.eval(decorator), frozenDepth).Meaning.(*object); ok && (o.scope == nil || o.scope.kind != flow.InTransaction) {
				entry.Roles = entry.Roles.With(o.roles...)
			}
		}
	})
	return entry
}

// finish tidies a flow for the detectors.
func (r *run) finish() {
	f := r.flow
	r.noteUnheard()
	f.Effects = slices.DeleteFunc(f.Effects, func(e *flow.Effect) bool { return e.Step != flow.Act })
	f.Promises = slices.DeleteFunc(f.Promises, func(p *flow.Promise) bool { return p.Settled || len(p.Effects) == 0 })
	for _, e := range f.Effects {
		if e.Kind == flow.Begin || e.Kind == flow.Lock {
			trimHeld(f, e)
		}
		if seen, ok := r.errors[e]; ok && seen.fate == unheeded {
			at := &flow.Node{ID: max(seen.after, e.ID), Site: seen.site, Frame: seen.frame, Guard: e.Guard, Scope: e.Scope}
			f.Catches = append(f.Catches, &flow.Catch{Node: at, Last: -1, Causes: []*flow.Effect{e}, Ignored: true, FallsOut: true})
		}
	}
}

// noteUnheard marks the catches whose errors go no further than the test.
func (r *run) noteUnheard() {
	for _, c := range r.flow.Catches {
		c.Unheard = !slices.ContainsFunc(c.Causes, func(e *flow.Effect) bool { return r.errors[e].fate == reported })
	}
}

// trimHeld takes a transaction or lock from the effects that no path reaches while it is open.
func trimHeld(f *flow.Flow, open *flow.Effect) {
	if !slices.ContainsFunc(f.Effects, func(e *flow.Effect) bool { return e.ID > open.ID && slices.Contains(e.Held, open) }) {
		return
	}
	reach := f.After(&open.Node, flow.Walk{Errors: true, Repeats: true, Stop: func(n *flow.Node) bool {
		e := n.Effect
		return n.Step == flow.Act && (e.Kind == flow.Unlock && e.Closes == open || e.Is(flow.Commit, flow.Rollback) && e.Tx != nil && e.Tx == open.Tx)
	}})
	// A helper that takes a mutex and lets it go is taken to do so on every path, though their conditions are not matched.
	last := len(f.Nodes)
	for _, e := range f.Effects {
		if e.Kind == flow.Unlock && e.Closes == open && e.Frame == open.Frame {
			last = e.ID
		}
	}
	for _, e := range f.Effects {
		if e.ID > open.ID && (!reach.Has(&e.Node) || e.ID > last && !e.Under(open.Frame)) {
			e.Held = without(e.Held, func(held *flow.Effect) bool { return held == open })
		}
	}
}
