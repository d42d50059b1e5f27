package link

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/model"
)

// wrapper is a library's way of running a function or block.
type wrapper struct {
	flow.Library
	kind  flow.ScopeKind
	site  flow.Site
	gives []string
	gains bool    // a function that it decorates takes its type
	on    *object // what the call was made on
	self  *flow.Value
	call  *call
}

// wrapped is a function inside a library's decorator.
type wrapped struct {
	wrapper *wrapper
	target  *flow.Value
}

// manager is the call of a generator that manages a with block.
type manager struct {
	function *closure
	call     *call
}

// closer is a value that is released at the end of a with block.
type closer struct{ of *flow.Value }

// defersArguments reports whether a call is given a coroutine, which only starts inside the call's scope.
func (r *run) defersArguments(callee *flow.Value) bool {
	o, ok := callee.Meaning.(*object)
	if !ok || o.t == nil || r.p.language != ir.Python {
		return false
	}
	rule, _ := o.t.Rule(o.path)
	return rule != nil && rule.Run != nil && len(rule.Gives) == 0 && (rule.Scope == flow.Spawned || rule.Scope == flow.Deadline || rule.Traits.Has(flow.Abandons))
}

func (r *run) applyScope(o *object, s *selection, rule *model.Rule, library flow.Library) *flow.Value {
	w := &wrapper{Library: library, kind: rule.Scope, site: s.call.site, gives: rule.Gives, on: r.carryOver(o, o.t, false), self: s.self, call: s.call}
	body := s.pick(rule.Run)
	if body != nil && w.kind.IsEntry() {
		body = r.handlerIn(body, 3)
	}
	switch {
	case body == nil || body.IsConstant():
		v := r.result(o, s, rule, nil)
		as := *w.on
		if typed := objectOf(v); typed != nil {
			as, w.gains = *typed, rule.Returns != "self"
		}
		as.scope, v.Meaning = w, &as
		return v
	case w.kind.IsEntry():
		r.registerHandler(w, body)
		return r.result(o, s, rule, nil)
	case body.Op != flow.Function && !isPending(body):
		return r.scopeOverValue(w, body, s)
	}
	var returned *flow.Value
	v := r.promised(library.Traits.Has(flow.Async), func() *flow.Value {
		returned = r.runScope(w, func(given []*flow.Value) *flow.Value {
			if provider, ok := body.Meaning.(*closure); ok && provider.fn.Generator && (w.kind == flow.Called || w.kind == flow.Offloaded) {
				return r.untilYield(provider)
			}
			result := r.apply(body, r.callWith(given...))
			if library.Traits.Has(flow.DropsResult) && result.Promise != nil {
				result.Promise.Handled = true
				return result
			}
			return r.await(result)
		})
		return returned
	})
	if w.kind == flow.Spawned {
		v = r.result(o, s, rule, returned.Effect)
	} else if w.kind == flow.Called && rule.Returns == "self" {
		v = r.result(o, s, rule, nil)
	}
	return v
}

// scopeOverValue handles a scope that is given work already started: promises, or a function out of view.
func (r *run) scopeOverValue(w *wrapper, body *flow.Value, s *selection) *flow.Value {
	return r.promised(w.Traits.Has(flow.Async), func() *flow.Value {
		var started []*flow.Effect
		for _, m := range append([]flow.Member{{Value: body}}, core(body).Members...) {
			if m.Value.Promise != nil {
				started = append(started, m.Value.Promise.Effects...)
			}
		}
		if w.kind == flow.InTransaction {
			r.transaction(w, func(*flow.Value) {
				r.enlist(without(started, func(e *flow.Effect) bool { return e.Kind != flow.DBWrite && e.Kind != flow.DBRead }))
			})
		}
		if limit := w.Roles.Get(flow.RoleTimeout); w.kind == flow.Called && !limit.IsOff() {
			r.append(&flow.Node{Step: flow.Call, Value: r.derive(w.Call, body), Args: []*flow.Value{limit}})
		}
		if w.kind == flow.Deadline {
			for _, e := range started {
				e.Scope = &flow.Scope{Kind: w.kind, Library: w.Library, Head: r.here(), Outer: e.Scope}
			}
		}
		if result := r.awaitAll(body); result != body {
			return result
		}
		return r.opaque(body, nil, s.call, nil)
	})
}

// handlerIn finds the function in a value that is registered as a handler, looking through middleware.
func (r *run) handlerIn(v *flow.Value, depth int) *flow.Value {
	switch meaning := v.Meaning.(type) {
	case *closure, *partial, *wrapped:
		return v
	case *instance:
		if meaning.class != nil {
			for _, name := range r.p.words.List("handler-method") {
				if method, _ := meaning.class.find(name); method != nil {
					return r.function(r.arena.closures.hold(closure{fn: method, self: v}))
				}
			}
		}
	}
	if v.Op == flow.Derived && depth > 0 {
		for _, inner := range v.Args {
			if found := r.handlerIn(inner, depth-1); found.Op == flow.Function {
				return found
			}
		}
	}
	return v
}

func (r *run) registerHandler(w *wrapper, body *flow.Value) {
	for hops := 0; hops < 4; hops++ {
		switch meaning := body.Meaning.(type) {
		case *partial:
			body = meaning.target
		case *wrapped:
			body = meaning.target
		}
	}
	handler, ok := body.Meaning.(*closure)
	if !ok {
		return
	}
	r.p.noteHost(r.owner)
	if r.mode != flowMode {
		r.refer(handler.fn)
		return
	}
	r.noteRun(handler)
	r.enqueue(task{closure: handler, entry: freezeWrapper(w, 2)}, w.site)
}

// decorate applies a library's decorator to a function, if that is what the call does.
func (r *run) decorate(o *object, c *call) *flow.Value {
	target := c.at(0)
	if target == nil || target.Op != flow.Function {
		return nil
	}
	if o.scope.kind.IsEntry() {
		r.registerHandler(o.scope, target)
		return target
	}
	if o.scope.kind == flow.Limited || o.scope.kind == flow.Retried && o.scope.Call != strings.ToLower(o.scope.Call) {
		// A limiter or a retrying object calls the function at once.
		return r.promised(r.p.language == ir.TypeScript, func() *flow.Value {
			return r.runScope(o.scope, func([]*flow.Value) *flow.Value {
				return r.await(r.apply(target, &call{site: c.site, args: c.args[1:]}))
			})
		})
	}
	v := r.value(flow.Function, target.Text)
	v.Meaning = &wrapped{o.scope, target}
	return v
}

// given returns one of the values that a wrapper hands to its function.
func (r *run) given(what string, w *wrapper, handle *flow.Handle, item *flow.Value) *flow.Value {
	v := r.value(flow.Input, "")
	on := w.on
	if on == nil {
		on = &object{tier: w.Tier}
	}
	switch selector, isSelector := strings.CutPrefix(what, "@"); {
	case isSelector && w.call != nil:
		if picked := (&selection{run: r, call: w.call, self: w.self}).pickText(selector); picked != nil {
			return picked
		}
	case what == "element" && item != nil:
		return item
	case what == "self" && on.t != nil:
		v.Meaning = on
	case r.p.models.Type(what) != nil:
		next := r.carryOver(on, r.p.models.Type(what), false)
		next.roles = without(next.roles, func(b flow.Binding) bool {
			return w.kind.IsEntry() && (b.Role == flow.RoleURL || b.Role == flow.RoleMethod || b.Role == flow.RoleStatus && b.Site.Line > 0)
		})
		if handle != nil && next.t.Handle != "" {
			next.handle = handle
		}
		v.Meaning = next
	}
	return v
}

// runScope runs body as a wrapper says, and returns what the wrapper's call gives.
func (r *run) runScope(w *wrapper, body func(given []*flow.Value) *flow.Value) *flow.Value {
	result := r.unknown()
	site := r.site()
	if w.site.Path == site.Path && w.call == nil && w.kind != flow.Locked && w.kind != flow.InTransaction {
		r.goTo(w.site) // a decorator
	}
	run := func(handle *flow.Handle, item *flow.Value) {
		var given []*flow.Value
		for _, what := range w.gives {
			given = append(given, r.given(what, w, handle, item))
		}
		if piece := r.chunkOf(w.self); piece != nil && w.kind == flow.Each {
			given = []*flow.Value{piece}
		}
		result = body(given)
		r.goTo(site)
	}
	plain := func() { run(nil, nil) }
	scoped := func() {
		r.within(w.kind, w.Library, func(s *flow.Scope) {
			if w.call == nil && w.site.Line > 0 {
				s.Head.Site = w.site
			}
			plain()
		})
	}
	switch w.kind {
	case flow.InTransaction:
		r.transaction(w, func(handle *flow.Value) { run(objectOf(handle).handleOrNil(), nil) }, &result)
	case flow.AfterCommit:
		r.aside(func() { scoped(); r.escape(result) })
		return r.unknown()
	case flow.Spawned:
		first := len(r.flow.Effects)
		r.background(w.Library, w.self, func() { plain(); r.escape(result) })
		if first < len(r.flow.Effects) {
			return r.flow.Effects[first].Result
		}
	case flow.Locked:
		r.locked(w, scoped)
	case flow.Suppressed:
		r.attempt(scoped, nil, []clause{{site: site, names: texts(w.Roles.Get(flow.RoleFilter)), body: func(*flow.Value) {}}})
	case flow.Each:
		r.eachPicked(w, func(item *flow.Value) { run(nil, item) })
	case flow.Called:
		plain()
	default:
		scoped()
	}
	return result
}

func (o *object) handleOrNil() *flow.Handle {
	if o == nil {
		return nil
	}
	return o.handle
}

func (r *run) eachPicked(w *wrapper, body func(*flow.Value)) {
	items := r.orUnknown(w.self)
	if w.call != nil {
		if i := slices.IndexFunc(w.call.args, func(a argument) bool { return a.value.Op != flow.Function }); i >= 0 {
			items = w.call.args[i].value
		}
	}
	library := w.Library
	if library.Traits.Has(flow.Container) {
		library.Traits &^= flow.Concurrent // that says the container is safe, not that its items are visited at once
	}
	s := r.eachOf(items, library, body)
	s.Concurrent = library.Traits.Has(flow.Async | flow.Concurrent)
}

func (r *run) locked(w *wrapper, body func()) {
	self := r.orUnknown(w.self)
	lock := r.lock(self, w.Library)
	r.protect(body, func(bool) {
		r.unlock(self, lock, flow.Library{Name: w.Name, Traits: flow.Infallible, Tier: w.Tier}).Implied = true
	})
}

func (r *run) isContextManager(fn *function) bool {
	return slices.ContainsFunc(fn.Decorators, func(n *ir.Node) bool { return strings.HasSuffix(n.Text, "contextmanager") })
}

// with runs a with statement.
func (r *run) with(n *ir.Node) {
	v := r.await(r.eval(n.Kid(0)))
	r.goTo(flow.Site{Line: n.Line})
	site := r.site()
	body := func(bound *flow.Value) {
		r.bind(n.Kid(1), bound)
		r.statement(n.Kid(2))
		r.goTo(site)
	}
	switch meaning := v.Meaning.(type) {
	case *manager:
		r.withGenerator(meaning, body)
		return
	case *closer:
		o := objectOf(meaning.of)
		r.protect(func() { body(meaning.of) }, func(bool) { r.release(o, meaning.of, o.library("with")).Implied = true })
		return
	case *instance:
		if r.withInstance(meaning, v, body) {
			return
		}
	case *object:
		if meaning.path == "" && meaning.t != nil && r.withLibrary(meaning, v, n, body) {
			return
		}
	}
	if guessed := r.guessScope(v); guessed != nil {
		r.runScope(guessed, func([]*flow.Value) *flow.Value { body(v); return v })
		return
	}
	body(v)
}

func (r *run) withLibrary(o *object, v *flow.Value, n *ir.Node, body func(*flow.Value)) bool {
	scope := o.scope
	if rule, _ := o.t.Rule("()"); scope == nil && rule != nil && (rule.Scope == flow.Locked || rule.Scope == flow.Limited) {
		scope = &wrapper{kind: rule.Scope, Library: o.library("with"), on: o} // a lock known only by its type
	}
	if scope != nil {
		w := *scope
		if w.site = r.site(); w.kind == flow.Locked {
			w.self = v
		}
		r.runScope(&w, func(given []*flow.Value) *flow.Value {
			body(append(given, v)[0])
			return v
		})
		return true
	}
	commits, releases := strings.HasPrefix(o.t.Exit, "commit"), strings.HasSuffix(o.t.Exit, "release")
	if !commits && !releases && o.opened == nil {
		return false
	}
	library := o.library("with")
	library.Traits &^= flow.Async
	r.protect(func() { body(v) }, func(failed bool) {
		r.goTo(flow.Site{Line: n.Line})
		end := func() {
			if commits && failed {
				r.end(flow.Rollback, o.handle, library).Implied = true
			} else if commits {
				r.end(flow.Commit, o.handle, library).Implied = true
			}
		}
		if commits && !releases {
			end()
			return
		}
		r.protect(end, func(bool) { r.release(o, v, library).Implied = true })
	})
	return true
}

// withInstance runs the block between an object's own enter and exit methods.
func (r *run) withInstance(i *instance, v *flow.Value, body func(*flow.Value)) bool {
	if i.class == nil {
		return false
	}
	for _, names := range [][2]string{{"__enter__", "__exit__"}, {"__aenter__", "__aexit__"}} {
		enter, _ := i.class.find(names[0])
		exit, _ := i.class.find(names[1])
		if enter == nil || exit == nil {
			continue
		}
		bound := r.await(r.invoke(&closure{fn: enter, self: v}, r.callWith()))
		r.protect(func() { body(bound) }, func(failed bool) {
			err := r.value(flow.Nil, "")
			if failed {
				err = r.value(flow.Function, "error") // anything that is certainly not None
			}
			r.await(r.invoke(&closure{fn: exit, self: v}, r.callWith(err, err, err)))
		})
		return true
	}
	return false
}

// withGenerator runs the block where a context manager's generator yields.
func (r *run) withGenerator(m *manager, body func(*flow.Value)) {
	if r.p.read(m.function.fn.unit.fact); r.mode != flowMode || r.act.depth >= deepestNest-4 {
		bound := r.unknown()
		r.p.journal.use(m.function.fn.cell)
		if known := m.function.fn.result; known != nil {
			bound = r.clone(known, "")
		}
		body(bound)
		return
	}
	outer, ran := r.act, false
	var left []jump
	before := r.point
	r.enterWith(m.function, m.call, func(yielded *flow.Value) {
		if ran {
			return
		}
		ran = true
		inner, mark := r.act, len(outer.jumps)
		r.act = outer
		body(yielded)
		// A return inside the block still runs the generator's end, so it is put off until then.
		left = r.take(mark, func(*jump) bool { return true })
		if len(left) > 0 {
			left = append(left, jump{path: r.save(), op: ir.Block})
			r.join(r.pathsOf(left)...)
		}
		r.act = inner
	})
	if !ran {
		r.point = before
		body(r.unknown())
		return
	}
	end, fallsOut := r.save(), len(left) == 0
	for _, j := range left {
		if j.op == ir.Block {
			if fallsOut = j.at != nil; fallsOut {
				end.guard = j.guard
			}
		} else if end.at != nil {
			j.at, j.held, j.split = end.at, end.held, nil
			outer.jumps = append(outer.jumps, j)
		}
	}
	if r.resume(end); !fallsOut {
		r.point = point{}
	}
}

// untilYield runs a generator that provides a dependency, as far as where it hands the dependency over.
func (r *run) untilYield(provider *closure) *flow.Value {
	r.refer(provider.fn)
	if r.p.survey(provider.fn); r.mode != flowMode {
		return r.skip(provider, r.callWith())
	}
	given, before := r.unknown(), r.point
	r.enterWith(provider, r.callWith(), func(yielded *flow.Value) {
		r.escape(yielded)
		given, before, r.point = yielded, r.point, point{}
	})
	r.point = before
	return given
}
