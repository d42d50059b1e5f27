package link

import (
	"cmp"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/model"
)

// callLibrary calls a library's function, method or class. It returns nil if no model says what that does.
func (r *run) callLibrary(o *object, callee *flow.Value, c *call) *flow.Value {
	if behave := nativeNamed(o.name); behave != nil {
		return behave(r, c)
	}
	if o.scope != nil && o.path == "" && o.scope.kind != flow.Locked {
		if v := r.decorate(o, c); v != nil {
			return v
		}
	}
	if o.t == nil {
		if r.mode == surveyMode && !o.builtin && o.module != "" && !r.p.models.Covers(o.module) {
			r.p.countUnmodelled(o.module)
		}
		return nil
	}
	self, start := callee, o
	if o.path != "" {
		self, start = r.adopt(o.base, ""), r.current(o)
	}
	if rule, wild := o.t.Rule(cmp.Or(o.path, "()")); rule != nil && !rule.Property {
		if o.path == "" && o.name != "" && start.handle != nil && start.handle != r.p.ambient {
			built := *start
			built.handle, start = &flow.Handle{Kind: start.handle.Kind}, &built
		}
		return r.applyRule(start, self, rule, wild, c)
	}
	v := r.derive(c.name, append(r.values(c), self)...)
	switch {
	case o.path == "":
		built := r.carryOver(o, o.t, o.name != "")
		if o.name != "" && built.handle != nil {
			built.handle = r.p.fresh(o.t).handle
		}
		v = r.keywordsOf(c, nil)
		v.Text, v.Args, v.Meaning, v.At = c.name, r.values(c), built, r.at
	case o.t.Fluent && !strings.Contains(o.path, "."):
		v.Meaning, v.Errors = r.extend(start), self.Errors
		if r.p.words.Is(o.path, "narrows") {
			v.Meaning = objectOf(v).with(flow.Binding{Role: flow.RoleCapacity, Value: r.unknown()})
		}
		for _, a := range c.args {
			if _, isFunction := a.value.Meaning.(*closure); isFunction { // a scope that adds to the query
				if refined := objectOf(r.describe(a.value, v)); refined != nil && refined.t == o.t {
					v.Meaning = refined
				}
			}
		}
	default:
		return nil
	}
	return v
}

// describe runs a callback that builds a part of a query. Its statements run with the whole, so nothing awaits them.
func (r *run) describe(callback, builder *flow.Value) *flow.Value {
	first := len(r.flow.Promises)
	v := r.apply(callback, r.callWith(builder))
	r.settleFrom(first)
	return v
}

func (p *program) countUnmodelled(module string) {
	if first, _, _ := strings.Cut(module, "/"); p.language == ir.Go && !strings.Contains(first, ".") {
		return
	}
	if p.language == ir.Python {
		module, _, _ = strings.Cut(module, ".")
	}
	if !p.words.Is(module, "standard-module") {
		p.noteUnmodelled(module)
	}
}

// applyRule does what a model says that a call does.
func (r *run) applyRule(o *object, self *flow.Value, rule *model.Rule, wild string, c *call) *flow.Value {
	s := &selection{run: r, call: c, self: self, wild: wild}
	next := *o
	next.path, next.base = "", nil
	next.roles = without(next.roles, func(b flow.Binding) bool { return b.Guard != nil && flow.Excludes(b.Guard, r.guard) })
	s.merge(&next, rule.Merge)
	if len(rule.Cases) > 0 {
		i := slices.IndexFunc(rule.Cases, func(option *model.Rule) bool { return s.holds(option, next.roles) })
		if i < 0 {
			return r.opaque(self, self, c, nil)
		}
		if rule.Merge == nil {
			s.merge(&next, rule.Cases[i].Merge)
		}
		rule = rule.Cases[i]
	}
	before := len(next.roles)
	s.bind(&next, rule)
	if next.t != nil && next.t.Traits.Has(flow.Container) && rule.Effect == "" && o.name != "" && next.roles.Get(flow.RoleCapacity) == nil {
		next.roles = next.roles.With(flow.Binding{Role: flow.RoleCapacity, Value: r.value(flow.Nil, ""), Site: c.site}) // to show where it is made
	}
	if rule.Declares != "" {
		if next.roles = r.declare(declaration{rule.Declares, next.roles}, self); rule.Scope != "" {
			r.runCallback(s, rule)
		}
		if rule.Declares == "table" {
			r.declareTable(next.roles)
			next.roles = without(next.roles, func(b flow.Binding) bool { return b.Role == flow.RoleFields })
		}
		return r.result(&next, s, rule, nil)
	}
	library := next.library(c.name)
	if rule.Effect == flow.Connect {
		library.Traits &^= flow.NoDefaultTimeout // building a client does not wait, unless its own rule says so
	}
	if library.Traits |= rule.Traits; c.isNew {
		library.Traits &^= flow.Async // a constructor gives the object itself, whatever its methods give
	}
	library.Unseen = library.Unseen || c.unknown // a wrapper forwards arguments that were not seen
	switch {
	case rule.Scope != "":
		return r.applyScope(&next, s, rule, library)
	case rule.Effect != "" && rule.Lazy:
		extended := r.extend(&next)
		extended.lazy = &lazy{kind: rule.Effect, traits: library.Traits}
		return r.result(extended, s, rule, nil)
	case rule.Effect != "":
		return r.promised(library.Traits.Has(flow.Async), func() *flow.Value {
			acting := r.extend(&next)
			acting.lazy = nil
			e := r.perform(acting, self, rule.Effect, library)
			e.Value = r.derive(c.name, r.values(c)...)
			return r.result(acting, s, rule, e)
		})
	}
	if into, ok := next.roles[min(before, len(next.roles)):].Binding(flow.RoleInto); ok {
		r.fill(into.Value, &next, self, c)
	}
	if r.p.words.Is(c.name, "takes-over") {
		r.escape(c.at(0))
	}
	if rule.Traits.Has(flow.Waits) {
		gathered := gatheredEffects(c.at(0))
		all := r.promised(rule.Traits.Has(flow.Async), func() *flow.Value { return r.waitFor(&next, s, rule) })
		if all.Promise != nil && r.p.language == ir.TypeScript {
			all.Promise.Effects = r.union(all.Promise.Effects, gathered)
		}
		return all
	}
	return r.result(r.extend(&next), s, rule, nil)
}

func (r *run) waitFor(o *object, s *selection, rule *model.Rule) *flow.Value {
	if o.opened != nil {
		o.opened.Awaited = true
	}
	return r.awaitAll(r.result(o, s, rule, nil))
}

func (r *run) runCallback(s *selection, rule *model.Rule) {
	if callback := s.pick(rule.Run); callback != nil && callback.Op == flow.Function {
		r.apply(callback, r.callWith())
	}
}

// result returns what a rule's call gives back. e is its effect, if it had one.
func (r *run) result(o *object, s *selection, rule *model.Rule, e *flow.Effect) *flow.Value {
	v := r.derive(s.call.name, append(r.values(s.call), s.self)...)
	for _, given := range v.Args[:len(v.Args)-1] {
		settleSubquery(given)
	}
	if e != nil {
		v = e.Result
		if e.Kind == flow.Release && e.Closes != nil && e.Closes.Kind == flow.DBWrite {
			v.Errors = s.self.Errors // closing a batch reports how its statements went
		}
		if e.Kind != flow.Inspect && e.Kind != flow.Release {
			o.source = e
		}
	} else {
		v.Errors = s.self.Errors
		if o.source != nil {
			v.Args = r.arena.valueLists.add(v.Args, o.source.Result)
		}
	}
	if rule.Mutates {
		r.change(s.self, r.carryOver(o, o.t, false))
	}
	returns := rule.Returns
	if returns == "" && (e == nil || rule.Lazy) && rule.Scope == "" {
		returns = "self"
	}
	switch returns {
	case "", "data":
	case "self":
		if rule.Mutates && e == nil && s.self.Owner == r.id && s.self.Op == flow.Derived {
			return s.self // so that the rest of a chain changes the same builder
		}
		v.Meaning = r.resultObject(o, o.t, e)
	case "row":
		v.Meaning = r.rowOf(o, o.source)
	case "rows":
		v.Meaning = &sequence{r.rowOf(o, o.source)}
	case "random":
		v.Op, v.At = flow.Random, r.here()
	case "clock":
		v.Op, v.At = flow.Clock, r.here()
	default:
		if selector, ok := strings.CutPrefix(returns, "@"); ok {
			return r.orUnknown(s.pickText(selector))
		}
		if t := r.p.models.Type(returns); t != nil {
			v.Meaning = r.resultObject(o, t, e)
		}
	}
	if e == nil && v.Meaning != nil && !rule.Property {
		v.At = r.at
	}
	return v
}

// here returns the present place, without adding a step.
func (r *run) here() *flow.Node {
	n := r.arena.nodes.next()
	n.ID, n.Site, n.Frame, n.Guard, n.Scope = r.lastID(), r.site(), r.act.frame, r.guard, r.scope
	return n
}

func (r *run) resultObject(o *object, t *model.Type, e *flow.Effect) *object {
	opens := e != nil && (e.Kind == flow.Acquire || e.Kind == flow.Begin || e.Kind == flow.Connect)
	next := r.carryOver(o, t, opens && t != o.t)
	if e == nil {
		return next
	}
	if opens || e.Kind == flow.Lock || e.Kind == flow.Spawn || e.Kind == flow.HTTP || e.Traits.Has(flow.MustRelease|flow.SilentStatus) {
		next.opened = e
	}
	switch e.Kind {
	case flow.Begin:
		if e.Tx != nil && e.Tx.Handle != nil && t.Handle != flow.Transaction {
			next.handle = e.Tx.Handle
		} else if e.Tx != nil {
			e.Tx.Handle, e.Handle = next.handle, next.handle
		}
	case flow.Acquire, flow.Connect:
		e.Handle, next.source = next.handle, nil
		if e.Kind == flow.Acquire && next.handle != nil {
			if r.openers == nil {
				r.openers = map[*flow.Handle]*flow.Effect{}
			}
			r.openers[next.handle] = e
		}
	}
	return next
}

// lazy is the effect that a chain of calls will have where it ends.
type lazy struct {
	kind   flow.Kind
	traits flow.Traits
	fired  *flow.Effect
}

// extend prepares an object for one more link in its chain. A query that was built and not used had no effect.
func (r *run) extend(o *object) *object {
	next := r.arena.objects.hold(*o)
	if o.lazy != nil && o.lazy.fired != nil {
		if e := o.lazy.fired; e.Lazy {
			r.retract(e)
			next.source = nil
		}
		next.lazy = &lazy{kind: o.lazy.kind, traits: o.lazy.traits}
	}
	return next
}

func (r *run) retract(e *flow.Effect) {
	e.Step = flow.Join
	for _, p := range r.flow.Promises {
		if len(p.Effects) == 1 && p.Effects[0] == e {
			p.Settled = true
		}
	}
}

// endChain gives a lazy chain its effect.
func (r *run) endChain(v *flow.Value, chained bool) *flow.Value {
	o := objectOf(v)
	if chained || o == nil || o.lazy == nil || o.lazy.fired != nil || !r.alive() {
		return v
	}
	library := o.library(v.Text)
	library.Traits |= o.lazy.traits
	e := r.perform(o, v, o.lazy.kind, library)
	if e == nil {
		return v
	}
	fired := *o
	fired.source, fired.lazy = e, &lazy{o.lazy.kind, o.lazy.traits, e}
	e.Lazy, e.Result.Meaning = true, &fired
	if library.Traits.Has(flow.Async) && e.Kind != flow.DBRead {
		e.Result.Promise = &flow.Promise{Node: &e.Node, Effects: []*flow.Effect{e}}
		r.flow.Promises = append(r.flow.Promises, e.Result.Promise)
		promise := r.derive("", e.Result)
		promise.Promise, e.Result.Promise = e.Result.Promise, nil
		return promise
	}
	return e.Result
}

// consume notes that a lazy query's rows are used. It runs here, in whatever transaction is open now.
func (r *run) consume(v *flow.Value) {
	if v.Promise != nil && v.Op == flow.Derived {
		v = v.Args[0]
	}
	o := objectOf(v)
	if o == nil || o.lazy == nil || o.lazy.fired == nil || !o.lazy.fired.Lazy {
		return
	}
	e := o.lazy.fired
	if e.Lazy = false; e.Step == flow.Act && e.Kind == flow.DBRead && !slices.Equal(e.Held, r.held) && e.Handle == r.p.ambient {
		e.Held = r.held
		e.Tx, e.InTx = r.transactionOn(e.Handle, e.Library)
	}
}

// fill writes what a call reads into its arguments, as Go's Scan and Unmarshal do.
func (r *run) fill(into *flow.Value, o *object, self *flow.Value, c *call) {
	targets := []*flow.Value{into}
	if into.Op == flow.List && into.Text == arguments {
		targets = (&call{rest: into}).items()
	}
	sources := slices.DeleteFunc(append(r.values(c), self), func(v *flow.Value) bool { return slices.Contains(targets, v) })
	if o.source != nil {
		sources, o.source.Result.Scanned = append(sources, o.source.Result), true
	}
	for i, target := range targets {
		if client := objectOf(target); client != nil && client.t != o.t {
			r.change(target, client.with(without(o.roles, func(b flow.Binding) bool { return b.Role == flow.RoleInto })...))
			continue
		}
		if target = core(target); target.Owner != r.id || target.Op == flow.Function {
			continue
		}
		from := r.derive(c.name, sources...)
		if _, isRow := target.Meaning.(*instance); o.source != nil && len(o.source.Columns) == len(targets) && !isRow {
			target.Op, target.Text = flow.Field, o.source.Columns[i]
		} else if target.Op != flow.Field {
			target.Op = flow.Derived
		}
		target.Args, target.Members, target.Open = []*flow.Value{from}, nil, true
		markLoaded(target, o.source)
	}
}

func markLoaded(v *flow.Value, read *flow.Effect) {
	if row, ok := v.Meaning.(*instance); ok && read != nil {
		loaded := *row
		loaded.read, loaded.fresh = read, false
		v.Meaning = &loaded
	}
}

// rowsOf turns a query builder that has been awaited into the rows that it gave.
func (r *run) rowsOf(v *flow.Value) *flow.Value {
	if o := objectOf(v); o != nil && o.lazy != nil && o.lazy.fired != nil && v.Owner == r.id && !o.source.Traits.Has(flow.SilentStatus) {
		row := r.rowOf(o, o.source)
		if v.Meaning = any(&sequence{row}); o.roles.Text(flow.RoleLimit) == "1" {
			v.Meaning = row
		}
		if !o.source.Is(flow.DBRead, flow.DBWrite) {
			v.Meaning = nil
		}
	}
	return v
}
