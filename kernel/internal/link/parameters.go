package link

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

func (r *run) bindParameters(target *closure, c *call) {
	fn, act := target.fn, r.act
	position := 0
	var room [8]string
	used := room[:0]
	act.params = r.arena.valueLists.list(len(fn.Params))[:0]
	for i := range fn.Params {
		param := &fn.Params[i]
		var v *flow.Value
		switch {
		case i == 0 && fn.HasSelf && (target.self != nil || r.p.language == ir.TypeScript || c.count() == 0 || act.final):
			v = r.self(target)
		case param.Rest:
			v = r.value(flow.List, variadic)
			for ; c.at(position) != nil; position++ {
				r.add(v, c.at(position))
			}
			if c.rest != nil {
				r.addAll(v, c.rest)
			}
			v.Open = v.Open || c.unknown
		case param.Keywords:
			v = r.keywordsOf(c, used)
		default:
			if j := slices.IndexFunc(c.args, func(a argument) bool { return a.name == param.Name && a.name != "" }); j >= 0 {
				v, used = c.args[j].value, append(used, param.Name)
			} else if v = c.at(position); v != nil {
				position++
			}
			v = r.parameter(param, v, c)
		}
		if act.loop != nil && (i > 0 || !fn.HasSelf) {
			v = r.carried(v, act.loop)
		}
		if o := objectOf(v); o != nil && act.frame.Context == nil && r.p.words.Is(o.t.ID, "cancellation-type") && act.frame.Site.Line == fn.Line {
			act.frame.Context = v
		}
		act.params = append(act.params, v)
		r.bind(param.Target, v)
		if param.Property {
			r.setMember(act.params[0], param.Name, v)
		}
	}
	if len(act.frame.Params) == 0 {
		act.frame.Params = act.params
	}
}

func (r *run) keywordsOf(c *call, used []string) *flow.Value {
	v := r.value(flow.Record, "")
	for _, a := range c.args {
		if a.name != "" && !slices.Contains(used, a.name) {
			v.Members = r.arena.members.add(v.Members, flow.Member{Name: a.name, Value: a.value, Site: a.site, Written: true})
		}
	}
	if v.Open = c.unknown || c.keywords != nil; c.keywords != nil {
		v.Args = r.arena.valueLists.add(v.Args, c.keywords)
	}
	return v
}

// self is the receiver. One that came from out of view is taken to outlive the flow, unless it is a row.
func (r *run) self(target *closure) *flow.Value {
	fn := target.fn
	if target.self != nil {
		return r.adopt(target.self, "")
	}
	v := r.value(flow.Input, fn.Params[0].Name)
	if c := fn.class; c != nil {
		r.p.link(c)
		r.p.journal.useKey(tableKey, c.unit.service.id, c.key)
		if v.Meaning = c; !fn.Static {
			v.Meaning = &instance{class: c, table: c.Name, library: c.library}
		}
		v.Shared = !fn.isConstructor() && (c.library == nil || c.library.t.Handle != flow.Ambient) && c.unit.service.Schema[c.key] == nil
	}
	return v
}

// parameter returns what a parameter holds, given its argument or nil.
func (r *run) parameter(param *ir.Param, given *flow.Value, c *call) *flow.Value {
	open := c.unknown || c.rest != nil || c.keywords != nil
	switch {
	case given != nil:
		if given.Op == flow.Input && given.Text == "" && given.Owner == r.id {
			given.Text = param.Name
			if typed := r.typed(param.Type, param.Name); given.Meaning == nil {
				return typed
			}
		}
		return r.retype(given, param.Type)
	case !open && param.Default != nil:
		return r.eval(param.Default)
	case !open:
		return r.value(flow.Nil, "")
	}
	v := r.typed(param.Type, param.Name)
	for _, decorator := range param.Decorators {
		v = r.decorateValue(v, r.eval(decorator))
	}
	if param.Default != nil && (param.Default.Op == ir.Call && r.p.language == ir.Python || v.Meaning == nil && param.Default.Op == ir.Name) {
		// An injected or default client is what the parameter is likely to be.
		injected := r.await(r.eval(param.Default))
		if o := objectOf(injected); o != nil && param.Default.Op == ir.Name {
			v.Meaning = r.p.unseen(o.t)
		} else if _, isObject := injected.Meaning.(*instance); isObject || o != nil && o.scope == nil {
			return injected
		}
	}
	return v
}
