package link

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// call is the arguments of one call.
type call struct {
	site     flow.Site
	name     string // of the member or function
	args     []argument
	rest     *flow.Value // spread arguments that were not seen one by one
	keywords *flow.Value // likewise for **kwargs
	unknown  bool        // the caller is out of view
	isNew    bool
}

type argument struct {
	name  string
	value *flow.Value
	site  flow.Site
}

// thunk is a call whose running is left to the library that it is passed to, as a coroutine's is.
type thunk struct{ run func() *flow.Value }

func (c *call) positional(i int) (argument, bool) {
	for _, a := range c.args {
		if a.name == "" {
			if i == 0 {
				return a, true
			}
			i--
		}
	}
	return argument{}, false
}

// at returns a positional argument's value, or nil.
func (c *call) at(i int) *flow.Value {
	a, _ := c.positional(i)
	return a.value
}

func (c *call) count() int {
	n := 0
	for _, a := range c.args {
		if a.name == "" {
			n++
		}
	}
	return n
}

func (r *run) values(c *call) []*flow.Value {
	values := r.arena.valueLists.list(len(c.args) + 1)[:0]
	for i := range c.args {
		values = append(values, c.args[i].value)
	}
	return pushNew(pushNew(values, c.rest), c.keywords)
}

func (c *call) items() []*flow.Value {
	var items []*flow.Value
	for _, m := range c.rest.Members {
		if m.Written {
			items = append(items, m.Value)
		}
	}
	return items
}

func (r *run) callWith(values ...*flow.Value) *call {
	c := r.arena.calls.hold(call{site: r.site(), unknown: true, args: r.arena.arguments.list(len(values))[:0]})
	for _, v := range values {
		c.args = append(c.args, argument{value: v, site: c.site})
	}
	return c
}

func (r *run) call(n *ir.Node) *flow.Value {
	if v := r.callWithType(n); v != nil {
		return v
	}
	if callee := n.Kid(0); r.p.language == ir.TypeScript && callee.Op == ir.Field && callee.Text == "finally" && n.Kid(1) != nil {
		return r.always(n)
	}
	return r.callPrepared(r.prepare(n))
}

func (r *run) callPrepared(callee *flow.Value, c *call) *flow.Value {
	if !r.alive() {
		return r.unknown()
	}
	r.goTo(flow.Site{Line: c.site.Line, EndLine: c.site.EndLine})
	if known, ok := callee.Meaning.(*closure); !ok || !known.fn.isEmpty {
		r.busy++
	}
	r.noteSetting(c.name, callee)
	if c.name == "set" && len(c.args) == 2 && c.args[0].value.Op == flow.String {
		r.noteSetting(c.args[0].value.Text, c.args[1].value)
	}
	return r.apply(callee, c)
}

// prepare evaluates a call's callee and arguments.
func (r *run) prepare(n *ir.Node) (*flow.Value, *call) {
	target := n.Kid(0)
	c := r.arena.calls.next()
	c.site.Path, c.site.Line, c.site.EndLine = r.act.fn.unit.name, n.Line, max(n.Line, n.EndLine)
	c.name, c.isNew = target.Text, n.Text == "new"
	var callee *flow.Value
	if target.Op == ir.Field {
		if r.p.language == ir.TypeScript && isPromiseMethod(target.Text) {
			callee = r.field(r.eval(target.Kid(0)), target.Text)
		} else {
			owner := r.await(r.evalLink(target.Kid(0), true))
			r.goTo(flow.Site{Line: c.site.Line, EndLine: c.site.EndLine})
			callee = r.member(owner, target.Text)
		}
	} else {
		callee = r.eval(target)
	}
	defers := r.defersArguments(callee)
	c.args = r.arena.arguments.list(len(n.Kids) - 1)[:0]
	for _, kid := range n.Kids[1:] {
		switch {
		case kid == nil:
		case kid.Op == ir.Spread:
			r.spreadArgument(c, r.eval(kid.Kid(0)), kid)
		case kid.Op == ir.Named:
			c.args = append(c.args, argument{kid.Text, r.eval(kid.Kid(0)), r.siteOf(kid)})
			r.noteSetting(kid.Text, c.args[len(c.args)-1].value)
		case defers && kid.Op == ir.Call && len(c.args) == 0:
			c.args = append(c.args, argument{"", r.postpone(kid), r.siteOf(kid)})
		default:
			v := r.eval(kid)
			c.args = append(c.args, argument{})
			a := &c.args[len(c.args)-1] // filled in place, as this is the commonest case
			a.value, a.site.Path, a.site.Line, a.site.EndLine = v, r.act.fn.unit.name, kid.Line, max(kid.Line, kid.EndLine)
		}
	}
	if fn, ok := callee.Meaning.(*closure); ok && r.p.language == ir.Go && len(c.args) == 1 && fn.fn.arity() > 1 && n.Kids[1].Op == ir.Call {
		all := c.args[0] // f(g()) hands over each of g's results
		c.args = nil
		for _, v := range r.spread(all.value, fn.fn.arity()) {
			c.args = append(c.args, argument{"", v, all.site})
		}
	}
	return callee, c
}

func (r *run) spreadArgument(c *call, v *flow.Value, n *ir.Node) {
	r.consume(v)
	source := core(v)
	known := source.Op == flow.Record || source.Op == flow.List
	if known && (source.Op == flow.Record || !source.Open && source == v) {
		for _, m := range source.Members {
			if m.Written && (m.Name != "") == (n.Text == "**") {
				c.args = append(c.args, argument{m.Name, r.adopt(m.Value, m.Name), r.siteOf(n)})
			}
		}
		if !source.Open {
			return
		}
	}
	if n.Text == "**" {
		c.keywords = v
	} else {
		c.rest = v
	}
}

func (r *run) postpone(n *ir.Node) *flow.Value {
	v := r.value(flow.Function, "")
	v.Meaning = &thunk{func() *flow.Value { return r.await(r.eval(n)) }}
	return v
}

// apply calls a value.
func (r *run) apply(callee *flow.Value, c *call) *flow.Value {
	switch meaning := callee.Meaning.(type) {
	case *closure:
		return r.invoke(meaning, c)
	case *class:
		return r.construct(meaning, c)
	case *thunk:
		return meaning.run()
	case *native:
		return meaning.call(r, c)
	case *wrapped:
		return r.runScope(meaning.wrapper, func(given []*flow.Value) *flow.Value { return r.await(r.apply(r.adopt(meaning.target, ""), c)) })
	case *partial:
		more := *c
		more.args, more.name = slices.Concat(r.adoptArguments(meaning.args), c.args), lastName(meaning.target)
		return r.apply(r.adopt(meaning.target, ""), &more)
	case *parent:
		if constructor, _ := meaning.class.inherited("constructor"); constructor != nil {
			return r.invoke(&closure{fn: constructor, self: meaning.self}, c)
		}
	case *instance:
		if meaning.class != nil {
			if method, _ := meaning.class.find("__call__"); method != nil {
				return r.invoke(&closure{fn: method, self: callee}, c)
			}
		}
	case *object:
		if v := r.callLibrary(meaning, callee, c); v != nil {
			return v
		}
	}
	var owner *flow.Value
	if callee.Op == flow.Field && len(callee.Args) > 0 {
		owner = callee.Args[0]
		if v := r.callBuiltinMethod(owner, callee.Text, c); v != nil {
			return v
		}
		if v := r.decimalSum(owner, callee.Text, c); v != nil {
			return v
		}
	}
	if v := r.guess(owner, callee, c); v != nil {
		return v
	}
	r.runCallbacks(c)
	return r.opaque(callee, owner, c, nil)
}

// decimalSum runs a decimal type's own way of adding to, or taking from, an amount of money. Else it returns nil.
func (r *run) decimalSum(owner *flow.Value, method string, c *call) *flow.Value {
	if len(c.args) != 1 || owner.Op != flow.Field || r.p.language == ir.Python {
		return nil
	}
	adds := r.p.words.Is(method, "decimal-plus")
	if !adds && !r.p.words.Is(method, "decimal-minus") || !r.p.words.EndsIn(owner.Text, "money") {
		return nil
	}
	if adds {
		return r.arithmetic("+", owner, c.args[0].value)
	}
	return r.arithmetic("-", owner, c.args[0].value)
}

// runCallbacks runs the functions that are handed to a wrapper out of view, each as a branch of its own.
func (r *run) runCallbacks(c *call) {
	if r.mode != flowMode || r.act.frame.TopLevel {
		return
	}
	for _, a := range c.args {
		callback, ok := a.value.Meaning.(*closure)
		if !ok || callback.fn.isDeclared() || !callback.fn.matters() || !r.p.words.StartsWith(c.name, "calls-back") || r.p.words.Means(c.name, "guards-callback") {
			continue
		}
		r.rejoin()
		before := r.point
		r.within(flow.Callback, flow.Library{Call: c.name}, func(*flow.Scope) { r.escape(r.await(r.invoke(callback, r.callWith()))) })
		r.point = before
	}
}

func (r *run) adoptArguments(args []argument) []argument {
	own := slices.Clone(args)
	for i := range own {
		own[i].value = r.adopt(own[i].value, "")
	}
	return own
}

// opaque stands for a call that is not followed. fn is its function, if it is the project's.
func (r *run) opaque(callee, owner *flow.Value, c *call, fn *function) *flow.Value {
	values := r.values(c)
	v := r.derive(c.name, values...)
	for i := range c.args {
		if a := &c.args[i]; a.name != "" {
			v.Members = r.arena.members.add(v.Members, flow.Member{Name: a.name, Value: a.value, Site: a.site, Written: true, Saved: true})
		}
	}
	wraps := r.p.language == ir.Go && fn == nil && r.p.words.Is(c.name, "error-wrapper")
	for _, given := range values {
		if fn == nil {
			r.consume(given)
		}
		if wraps {
			v.Errors = r.union(v.Errors, given.Errors)
			continue
		}
		if fn == nil || fn.matters() || given.Promise != nil || len(given.Errors) > 0 || objectOf(given) == nil || fn.result != nil {
			r.escapeUnlessRead(given, c.name, fn)
		}
	}
	if wraps {
		v.Certain = c.name == "Errorf" || c.name == "New" || len(values) > 0 && r.errorState(values[0]) == flow.Yes
		return v
	}
	if owner != nil {
		v.Args = r.arena.valueLists.add(v.Args, owner)
		if o, ok := owner.Meaning.(*object); ok && o.source != nil {
			v.Args = r.arena.valueLists.add(v.Args, o.source.Result)
		}
		if owner.Op == flow.Failure {
			r.heed(owner.Errors, reported)
		} else if r.p.language == ir.Go {
			v.Errors = owner.Errors
		}
	}
	if r.mode == scratchMode || fn == nil && r.isPure(callee, owner) {
		return v
	}
	n := r.node(flow.Call)
	n.Value, n.Args = v, values
	if fn != nil {
		n.Hidden = fn.kinds
	}
	if r.flow.Raises {
		r.raise(n)
	}
	return v
}

// escapeUnlessRead lets an argument escape, except into a standard reader, which never closes or keeps it.
func (r *run) escapeUnlessRead(v *flow.Value, callee string, fn *function) {
	if fn != nil || objectOf(v) == nil && !isPending(v) || !r.p.words.Is(callee, "reader") {
		r.escape(v)
	}
}

// isPure reports whether a call is one of the language's own, or a method of plain text.
func (r *run) isPure(callee, owner *flow.Value) bool {
	if o, ok := callee.Meaning.(*object); ok {
		return o.builtin
	}
	return owner != nil && (isText(owner) || owner.Op == flow.List || owner.Op == flow.Record && owner.Meaning == nil && r.p.language != ir.Go)
}

// callWithType runs Go's make and new, whose first argument is a type.
func (r *run) callWithType(n *ir.Node) *flow.Value {
	callee := n.Kid(0)
	if r.p.language != ir.Go || callee.Op != ir.Name || callee.Depth != ir.Global || callee.Text != "make" && callee.Text != "new" {
		return nil
	}
	if declared := n.Kid(1); declared != nil && declared.Op == ir.Index && declared.Kid(0).Text == "chan" {
		var size *flow.Value
		if n.Kid(2) != nil {
			size = r.eval(n.Kid(2))
		}
		made := r.channel(size)
		made.At = r.at
		return made
	}
	v := r.zero(n.Kid(1), "")
	v.At = r.at
	if o := objectOf(v); o != nil {
		v.Meaning = r.p.fresh(o.t)
	}
	return v
}
