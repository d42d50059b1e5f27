package link

import (
	"strconv"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// promised runs work, and if it is asynchronous wraps its result in a promise of its effects.
func (r *run) promised(async bool, work func() *flow.Value) *flow.Value {
	first := len(r.flow.Effects)
	v := work()
	if !async || !r.alive() {
		return v
	}
	p := r.arena.promises.next()
	p.Effects, p.Node = r.arena.effectLists.clone(r.flow.Effects[first:]), r.here()
	r.flow.Promises = append(r.flow.Promises, p)
	promise := r.derive("", v)
	promise.Promise = p
	return promise
}

// await waits for a promise, and returns any other value as it is.
func (r *run) await(v *flow.Value) *flow.Value {
	if v.Promise == nil {
		return v
	}
	v.Promise.Settled = true
	if v.Op == flow.Derived {
		return v.Args[0]
	}
	var options []*flow.Value
	isMerge := func(x *flow.Value) bool { return x.Promise != nil && x.Op != flow.Derived && x.Op != flow.Carried }
	for _, option := range unfold(v, isMerge)[1:] {
		if isMerge(option) {
			option.Promise.Settled = true
		} else if option.Op != flow.Choice {
			options = append(options, r.await(option))
		}
	}
	if len(options) == 0 {
		return r.derive("", v)
	}
	return r.either(nil, options...)
}

// awaitAll waits for the promises in a list. A list inside it is not looked into, as Promise.all does not.
func (r *run) awaitAll(v *flow.Value) *flow.Value {
	if v.Op == flow.Either || v.Op == flow.Carried || v.Op == flow.Derived && v.Promise == nil {
		r.escapeTo(v, 4)
		for _, from := range v.Args {
			r.escape(from)
		}
		return v
	}
	if v.Op != flow.List && v.Op != flow.Record {
		return r.await(v)
	}
	results := r.value(v.Op, "", v.Args...)
	results.Open = v.Open
	for _, m := range v.Members {
		if m.Written {
			if e := m.Value.Effect; e != nil && e.Kind == flow.Spawn {
				e.Awaited = true
			}
			m.Value = r.await(m.Value)
			results.Members = r.arena.members.add(results.Members, m)
		}
	}
	return results
}

func isPromiseMethod(name string) bool { return name == "then" || name == "finally" || name == "catch" }

// chain runs p.then(f).
func (r *run) chain(promise *flow.Value, method string, c *call) *flow.Value {
	r.consume(promise)
	return r.extendPromise(promise, func(v *flow.Value) *flow.Value {
		if c.at(0) == nil {
			return v
		}
		if result := r.await(r.apply(c.at(0), r.callWith(v))); method == "then" {
			return result
		}
		return v
	})
}

// extendPromise returns a promise of the same work and then more.
func (r *run) extendPromise(promise *flow.Value, more func(*flow.Value) *flow.Value) *flow.Value {
	earlier := promise.Promise
	longer := r.promised(true, func() *flow.Value { return more(r.await(promise)) })
	if earlier != nil && longer.Promise != nil {
		longer.Promise.Effects = r.union(earlier.Effects, longer.Promise.Effects)
		longer.Promise.Node, longer.Promise.Handled = earlier.Node, earlier.Handled
	}
	return longer
}

// rescue runs p.catch(h).
func (r *run) rescue(n *ir.Node) *flow.Value {
	var good, bad *flow.Value
	var start *flow.Node
	site := r.siteOf(n)
	if n.Kid(1) != nil {
		site = flow.Site{Path: site.Path, Line: n.Kid(1).Line, EndLine: n.Kid(1).Line}
	}
	v := r.promised(true, func() *flow.Value {
		r.attempt(func() {
			good = r.eval(n.Kid(0))
			if r.consume(good); good.Promise != nil {
				start = good.Promise.Node
			}
			good = r.await(good)
		}, nil, []clause{{site: site, body: func(failure *flow.Value) {
			bad = r.await(r.apply(r.eval(n.Kid(1)), r.callWith(failure)))
			if handler := n.Kid(1); handler != nil && handler.Op != ir.Closure && !r.p.words.Is(handler.Text, "no-op") {
				r.busy++
			}
			if bad.Op != flow.Nil {
				bad = r.derive("caught", bad, failure)
			}
		}}})
		if merged := r.either(nil, good, bad); merged != nil {
			return merged
		}
		return r.unknown()
	})
	if v.Promise != nil {
		v.Promise.Handled = true
		if start != nil {
			v.Promise.Node = start
		}
	}
	return v
}

// newPromise runs a promise's executor. One that only sets a timer is a sleep, or a deadline if it rejects.
func (r *run) newPromise(c *call) *flow.Value {
	settle := func(name string, step flow.Step) *flow.Value {
		v := r.value(flow.Function, "")
		v.Meaning = &native{name: name, call: func(r *run, c *call) *flow.Value {
			for _, given := range r.values(c) {
				r.escape(given)
			}
			if step == flow.Throw {
				r.emit(r.effect(flow.Effect{Kind: flow.Log, Implied: true, Library: flow.Library{Call: "reject", Traits: flow.Infallible}}))
			}
			return r.value(flow.Nil, "")
		}}
		return v
	}
	if c.at(0) == nil {
		return r.unknown()
	}
	first := len(r.flow.Effects)
	return r.promised(true, func() *flow.Value {
		promises := len(r.flow.Promises)
		r.await(r.apply(c.at(0), r.callWith(settle("resolve", flow.Return), settle("reject", flow.Throw))))
		r.settleFrom(promises)
		result := r.derive("promise")
		for _, e := range r.flow.Effects[first:] {
			if e.Kind == flow.Spawn && e.Roles.Get(flow.RoleDelay) != nil {
				e.Kind, r.flow.Kinds = flow.Sleep, r.flow.Kinds|flow.KindsOf(flow.Sleep)
			}
			if e.Kind == flow.Spawn {
				e.Traits |= flow.Waits
			}
			result.Args = append(result.Args, e.Result)
		}
		return result
	})
}

// race runs Promise.race. With a timer among the runners, it is a deadline that leaves the others running.
func (r *run) race(c *call) *flow.Value {
	runners := c.at(0)
	if runners == nil {
		return r.unknown()
	}
	var timer *flow.Effect
	var work []*flow.Effect
	var rejects bool
	for _, m := range runners.Members {
		if p := m.Value.Promise; p != nil && m.Written {
			if len(p.Effects) > 0 && p.Effects[0].Kind == flow.Sleep {
				timer, rejects = p.Effects[0], p.Effects[len(p.Effects)-1].Call == "reject"
			} else {
				work = append(work, p.Effects...)
			}
		}
	}
	if timer != nil && len(work) > 0 {
		roles := flow.Roles{{Role: flow.RoleTimeout, Value: timer.Roles.Get(flow.RoleDelay)}}
		library := flow.Library{Call: "race", Roles: roles}
		if rejects || timer.Frame != r.act.frame { // else it only starts the work and moves on
			library.Traits = flow.Abandons
		}
		head := r.node(flow.Join)
		for _, e := range work {
			// The work has been run already, so each effect is put in the scope after the fact.
			e.Scope = &flow.Scope{Kind: flow.Deadline, Library: library, Head: head, Last: head.ID, Outer: e.Scope}
		}
	}
	return r.promised(true, func() *flow.Value { return r.element(r.awaitAll(runners), nil) })
}

// settleItems gives up on the promises in a list that is not followed further.
func (r *run) settleItems(list *flow.Value) {
	for _, m := range list.Members {
		if m.Value.Promise != nil {
			m.Value.Promise.Settled = true
		}
	}
}

// isCoroutine answers a decorator that has one wrapper for plain functions and one for coroutines.
func isCoroutine(r *run, c *call) *flow.Value {
	if given, ok := r.orUnknown(c.at(0)).Meaning.(*native); ok && given.of != nil {
		return r.value(flow.Bool, strconv.FormatBool(given.of.Async))
	}
	return r.derive(c.name, r.values(c)...)
}

// settleFrom marks the flow's promises from the given index on as needing no await of their own.
func (r *run) settleFrom(first int) {
	for _, p := range r.flow.Promises[first:] {
		p.Settled = true
	}
}

// gatheredEffects lists the work of the promises in a list that nothing has awaited yet.
func gatheredEffects(list *flow.Value) (effects []*flow.Effect) {
	if list == nil {
		return nil
	}
	for _, m := range list.Members {
		if p := m.Value.Promise; m.Written && p != nil && !p.Settled && !p.Handled {
			effects = append(effects, p.Effects...)
		}
	}
	return effects
}

// always runs p.finally(f), whose function runs after a failure too.
func (r *run) always(n *ir.Node) (v *flow.Value) {
	r.protect(func() {
		v = r.eval(n.Kid(0).Kid(0))
		r.consume(v)
	}, func(bool) { r.await(r.apply(r.eval(n.Kid(1)), r.callWith())) })
	if v == nil || !r.alive() {
		return r.unknown()
	}
	return r.extendPromise(v, func(result *flow.Value) *flow.Value { return result })
}

// settleSubquery leaves a builder to the library call that it is given to, which runs it or makes it a part of another.
func settleSubquery(v *flow.Value) {
	if v == nil || v.Promise == nil || v.Op != flow.Derived {
		return
	}
	if o := builderIn(v); o != nil && o.lazy != nil {
		v.Promise.Settled = true
	}
}
