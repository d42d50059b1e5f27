package link

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// eval returns an expression's value, never nil.
func (r *run) eval(n *ir.Node) *flow.Value { return r.evalLink(n, false) }

// evalLink is eval for an expression that may be a link in a chain of calls, where a lazy query is not yet run.
func (r *run) evalLink(n *ir.Node, chained bool) *flow.Value {
	if n == nil {
		return r.unknown()
	}
	r.steps++
	switch n.Op {
	case ir.Name:
		return r.name(n)
	case ir.String:
		r.noteLiteral(n.Text)
		return r.text(n.Text)
	case ir.Number:
		return r.value(flow.Number, n.Text)
	case ir.Bool:
		return r.value(flow.Bool, n.Text)
	case ir.Nil:
		return r.value(flow.Nil, "")
	case ir.Template:
		return r.value(flow.Concat, "", r.evalAll(n.Kids)...)
	case ir.Field:
		owner := r.receiver(n.Kid(0))
		r.goTo(flow.Site{Line: n.Line})
		if r.p.language == ir.TypeScript && owner.At != nil && owner.At.Frame != r.act.frame && slices.Contains(r.act.params, owner) {
			return r.memberOrAbsent(owner, n.Text) // an option that the caller left out
		}
		return r.member(owner, n.Text)
	case ir.Index:
		return r.index(r.eval(n.Kid(0)), r.eval(n.Kid(1)), n)
	case ir.Slice:
		return r.slice(n, chained)
	case ir.Call:
		return r.endChain(r.call(n), chained)
	case ir.Record, ir.Composite:
		return r.record(n)
	case ir.List:
		return r.listOf(n)
	case ir.Collect:
		return r.collect(n)
	case ir.Binary:
		return r.binary(n)
	case ir.Not:
		return r.value(flow.Not, "", r.eval(n.Kid(0)))
	case ir.Cast:
		return r.cast(n)
	case ir.Closure:
		return r.closure(n)
	case ir.ClassDef:
		c := r.act.fn.unit.classes[n.Slot]
		v := r.value(flow.Input, c.Name)
		v.Meaning = c
		return v
	case ir.Assign:
		return r.assignment(n)
	case ir.If:
		return r.conditional(n, true)
	}
	return r.evalEffectful(n)
}

func (r *run) evalEffectful(n *ir.Node) *flow.Value {
	switch n.Op {
	case ir.Await:
		v := r.eval(n.Kid(0))
		if r.consume(v); v.Effect != nil && v.Effect.Kind == flow.Spawn {
			v.Effect.Awaited = true
		} else if v.Effect != nil {
			v.Effect.Traits &^= flow.Blocking // it was the client's asynchronous twin
		}
		return r.rowsOf(r.await(v))
	case ir.Void:
		if v := r.eval(n.Kid(0)); v.Promise != nil {
			v.Promise.Handled = true
		}
		return r.value(flow.Nil, "")
	case ir.Yield:
		return r.yield(r.eval(n.Kid(0)))
	case ir.Rescue:
		return r.rescue(n)
	case ir.Receive:
		return r.receive(r.eval(n.Kid(0)))
	case ir.Spread, ir.Named:
		return r.eval(n.Kid(0))
	case ir.Entry:
		return r.derive("", r.evalAll(n.Kids)...)
	}
	if n.Op >= ir.Block {
		r.statement(n)
		return r.unknown()
	}
	return r.derive("", r.evalAll(n.Kids)...)
}

func (r *run) evalAll(nodes []*ir.Node) []*flow.Value {
	values := r.arena.valueLists.list(len(nodes))
	for i, n := range nodes {
		values[i] = r.eval(n)
	}
	return values
}

func (r *run) envOf(n *ir.Node) *env {
	e := r.act.env
	for depth := n.Depth; depth > 0 && e != nil; depth-- {
		e = e.outer
	}
	if e == nil || int(n.Slot) >= len(e.slots) {
		return nil
	}
	if e.owner != r.id {
		r.p.journal.spoil() // no cell covers another run's variables, which it may still be changing
	}
	return e
}

func (r *run) name(n *ir.Node) *flow.Value {
	if n.Depth == ir.Global {
		if n.Text == "super" && r.p.language == ir.TypeScript {
			return r.super()
		}
		return r.global(n.Text)
	}
	e := r.envOf(n)
	if e == nil || e.slots[n.Slot] == nil {
		return r.value(flow.Input, n.Text)
	}
	v := e.slots[n.Slot]
	if e.owner == r.id {
		return v
	}
	v = r.adopt(v, n.Text)
	// What a handler captures lasts as long as the server. What another callback captures may be one call's own.
	if v.Shared = v.Shared && (r.flow.Entry != nil || e.slots[n.Slot].Shared); v.IsConstant() && v.Op != flow.String {
		v.Op, v.Text = flow.Input, n.Text // another call of the closure may have changed it
	}
	return v
}

func (r *run) closure(n *ir.Node) *flow.Value {
	fn := r.act.fn.unit.functions[n.Slot]
	if !r.act.env.lasting {
		own := *r.act.env
		own.lasting, r.act.env = true, &own
	}
	c := r.arena.closures.hold(closure{fn: fn, env: r.act.env, frame: r.act.frame, owner: r.id})
	if fn.isDeclared() {
		return r.function(c)
	}
	r.closures = append(r.closures, c)
	v := r.function(c)
	for i := len(fn.Decorators) - 1; i >= 0; i-- {
		r.p.readCode(fn)
		site := r.siteOf(fn.Decorators[i])
		decorated := r.apply(r.eval(fn.Decorators[i]), &call{site: site, args: []argument{{value: v, site: site}}})
		if _, ok := decorated.Meaning.(*wrapped); ok {
			v = decorated
		}
	}
	return v
}

func (r *run) cast(n *ir.Node) *flow.Value {
	v := r.eval(n.Kid(0))
	if v.Meaning != nil || v.IsConstant() || v.Op == flow.Record || v.Op == flow.List || v.Promise != nil {
		return v
	}
	if o := objectOf(r.retype(v, n.Kid(1))); o != nil && o.handle != nil && o.handle.Kind == flow.Pool && v.Owner == r.id {
		// A client that is taken out of a context or a store may be a transaction's.
		v.Meaning = mergeObjects(o, &object{handle: &flow.Handle{Kind: flow.Connection, Unseen: true}})
	}
	return v
}

// retype gives a value of unknown meaning that of its declared type.
func (r *run) retype(v *flow.Value, declared *ir.Node) *flow.Value {
	if declared == nil || v.Op == flow.Nil {
		return v
	}
	if o, ok := v.Meaning.(*object); v.Meaning != nil && (!ok || o.t != nil && o.path == "") || v.Owner != r.id {
		return v
	}
	if typed := r.typed(declared, ""); typed.Meaning != nil && !v.IsConstant() && v.Op != flow.Function {
		v.Meaning = typed.Meaning
	}
	return v
}

func (r *run) listOf(n *ir.Node) *flow.Value {
	v := r.value(flow.List, n.Text)
	if r.p.language == ir.Go {
		v.Text = tuple
	}
	for _, kid := range n.Kids {
		if kid != nil && kid.Op == ir.Spread {
			r.addAll(v, r.eval(kid.Kid(0)))
		} else {
			r.add(v, r.eval(kid))
		}
	}
	return v
}

func (r *run) add(list, item *flow.Value) {
	list.Members = r.arena.members.add(list.Members, flow.Member{Value: item, Site: r.site(), Written: true})
}

// addAll spreads one list or record into another.
func (r *run) addAll(into, from *flow.Value) {
	r.consume(from)
	source := core(from)
	if from.Op == flow.Either && source.Op == flow.List {
		for _, other := range from.Args[1:] {
			r.settleItems(other)
		}
	}
	for _, m := range source.Members {
		if into.Open = into.Open || len(into.Members) >= mostFrozenMembers; m.Written && len(into.Members) < mostFrozenMembers {
			into.Members = r.arena.members.add(into.Members, m)
		}
	}
	if source.Op != flow.Record && source.Op != flow.List && !source.IsConstant() || source.Open {
		into.Open = true
	}
	if into.Open || source != from {
		into.Args = append(into.Args, from)
	}
	if _, ok := from.Meaning.(*sequence); ok && into.Meaning == nil {
		into.Meaning = from.Meaning
	}
}

func (r *run) record(n *ir.Node) *flow.Value {
	v := r.value(flow.Record, "")
	entries := n.Kids
	if n.Op == ir.Composite {
		entries = n.Kids[1:]
	}
	for _, entry := range entries {
		switch {
		case entry == nil:
		case entry.Op == ir.Named:
			item := r.eval(entry.Kid(0))
			r.noteSetting(entry.Text, item)
			r.noteDispatch(item)
			v.Members = r.arena.members.add(v.Members, flow.Member{Name: entry.Text, Value: item, Site: r.siteOf(entry), Written: true})
		case entry.Op == ir.Entry:
			key, item := r.eval(entry.Kid(0)), r.eval(entry.Kid(1))
			r.noteDispatch(item)
			v.Args, v.Open = append(v.Args, key), v.Open || key.Op != flow.String
			v.Members = r.arena.members.add(v.Members, flow.Member{Name: lastName(key), Value: item, Site: r.siteOf(entry), Written: true})
		case entry.Op == ir.Spread:
			r.addAll(v, r.eval(entry.Kid(0)))
		default:
			r.add(v, r.eval(entry))
		}
	}
	if v.At = r.at; n.Op == ir.Composite {
		return r.composite(n, v)
	}
	return v
}

// composite gives a Go literal the meaning of its type.
func (r *run) composite(n *ir.Node, v *flow.Value) *flow.Value {
	typed := r.typed(n.Kid(0), "")
	if typed.Op == flow.List || n.Kid(0) == nil && len(v.Members) > 0 && v.Members[0].Name == "" {
		v.Op, v.Meaning = flow.List, typed.Meaning
		return v
	}
	if name := n.Kid(0); typed.Meaning == nil && name != nil && name.Op == ir.Field {
		// A model may describe a literal as a member of its package.
		if builder := r.eval(name); isPending(builder) && builder.Meaning.(*object).isModelled() {
			c := &call{site: r.siteOf(n), name: name.Text}
			r.spreadArgument(c, v, &ir.Node{Text: "**", Line: n.Line})
			return r.apply(builder, c)
		}
	}
	switch meaning := typed.Meaning.(type) {
	case *instance:
		own := *meaning
		own.fresh = true
		v.Meaning, v.Text = &own, own.table
		for i, m := range v.Members {
			if m.Name == "" && i < len(own.class.Fields) {
				v.Members[i].Name = own.class.Fields[i].Name
			}
			r.learn(own.class, v.Members[i].Name, m.Value)
		}
	case *object:
		r.goTo(r.siteOf(n))
		return r.libraryLiteral(meaning, v)
	case *sequence:
		v.Meaning = meaning
	}
	return v
}

func (r *run) binary(n *ir.Node) *flow.Value {
	if n.Text == "&&" || n.Text == "||" || n.Text == "??" {
		return r.logic(n)
	}
	left, right := r.eval(n.Kid(0)), r.eval(n.Kid(1))
	switch n.Text {
	case "in":
		r.goTo(r.siteOf(n))
		r.consume(right)
		if e := r.memory(right, flow.MemoryRead, flow.Exists, left, nil); e != nil {
			return e.Result
		}
		return r.value(flow.Compare, n.Text, left, right)
	case "==", "!=", "<", "<=", ">", ">=", "instanceof":
		return r.value(flow.Compare, n.Text, left, right)
	}
	return r.arithmetic(n.Text, left, right)
}

func isText(v *flow.Value) bool {
	v = core(v)
	return v.Op == flow.String || v.Op == flow.Concat
}

func (r *run) arithmetic(op string, left, right *flow.Value) *flow.Value {
	switch {
	case op == "+" && (isText(left) || isText(right)):
		return r.value(flow.Concat, "", left, right)
	case op == "%" && left.Op == flow.String:
		if right.Op == flow.List {
			return r.format(left.Text, '%', (&call{rest: right}).items())
		}
		return r.format(left.Text, '%', []*flow.Value{right})
	case op == "+" && left.Op == flow.List && right.Op == flow.List || op == "|" && (left.Op == flow.Record || right.Op == flow.Record):
		v := r.value(max(left.Op, right.Op), "")
		if op == "|" {
			v.Op = flow.Record
		}
		r.addAll(v, left)
		r.addAll(v, right)
		return v
	}
	v := r.value(flow.Arithmetic, op, left, right)
	switch a, b := objectOf(left), objectOf(right); {
	case a != nil && a.t.Has("__truediv__") && op == "/":
		rule, _ := a.t.Rule("__truediv__")
		joined := r.applyRule(a, left, rule, "", r.callWith(right))
		joined.Op, joined.Args = flow.Concat, []*flow.Value{left, r.text("/"), right}
		return joined
	case a != nil && b != nil:
		v.Meaning = mergeObjects(a, b)
	case a != nil && a.roles.On(flow.RoleRelative):
		v.Meaning = a
	case b != nil && b.roles.On(flow.RoleRelative):
		v.Meaning = b
	}
	return v
}

// format fills a printf-style or brace-style template.
func (r *run) format(template string, marker byte, values []*flow.Value) *flow.Value {
	v := r.value(flow.Concat, "")
	for len(values) > 0 {
		start := strings.IndexByte(template, marker)
		if start < 0 {
			break
		}
		length := strings.IndexByte(template[start:], '}')
		if marker == '%' {
			length = strings.IndexAny(template[start+1:], "%abcdefgopqrstvwxTX") + 1
		}
		if length <= 0 {
			break
		}
		if template[start+length] == '%' {
			v.Args = append(v.Args, r.text(template[:start+1]))
		} else {
			v.Args, values = append(v.Args, r.text(template[:start]), values[0]), values[1:]
		}
		template = template[start+length+1:]
	}
	v.Args = append(append(v.Args, r.text(template)), values...)
	return v
}

func (r *run) slice(n *ir.Node, chained bool) *flow.Value {
	whole := r.evalLink(n.Kid(0), true)
	low, high := r.eval(n.Kid(1)), r.eval(n.Kid(2))
	v := r.derive("slice", whole, low, high)
	v.Meaning, v.Sorted = whole.Meaning, whole.Sorted
	o := objectOf(whole)
	if o == nil {
		return v
	}
	if n.Kid(2) != nil {
		o = o.with(flow.Binding{Role: flow.RoleLimit, Value: high, Site: r.siteOf(n)})
	}
	if n.Kid(1) != nil {
		o = o.with(flow.Binding{Role: flow.RoleOffset, Value: low, Site: r.siteOf(n)})
	}
	v.Meaning = r.extend(o)
	return r.endChain(v, chained)
}

func (r *run) yield(v *flow.Value) *flow.Value {
	if hook := r.act.yield; hook != nil {
		hook(v)
	} else {
		r.escape(v)
		r.act.yielded = r.either(nil, r.act.yielded, v)
	}
	return r.unknown()
}

// noteDispatch notes that a function stands in a table, from which callers out of view may take it.
func (r *run) noteDispatch(item *flow.Value) {
	if c, ok := item.Meaning.(*closure); ok && r.surveying() && r.p.language == ir.Python {
		r.p.noteCalled(c.fn)
	}
}
