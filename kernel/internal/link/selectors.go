package link

import (
	"slices"
	"strconv"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/model"
)

// arguments names a list that a selector made of a call's arguments.
const arguments = "(arguments)"

// selection takes values out of one call.
type selection struct {
	run  *run
	call *call
	self *flow.Value
	wild string
}

// found is a selected value. One that is not certain is a member that an unseen value may have.
type found struct {
	value   *flow.Value
	site    flow.Site
	certain bool
}

func (s *selection) find(selector model.Selector) found {
	var maybe found
	for _, choice := range selector {
		f := s.choose(choice)
		if f.certain {
			return f
		}
		if maybe.value == nil {
			maybe = f
		}
	}
	return maybe
}

// pick returns the value that a selector is sure of, or nil.
func (s *selection) pick(selector model.Selector) *flow.Value {
	if f := s.find(selector); f.certain {
		return f.value
	}
	return nil
}

func (s *selection) pickText(text string) *flow.Value {
	selector, err := model.ParseSelector(text)
	if err != nil {
		return nil // the model's own check reports it
	}
	if v := s.pick(selector); v != nil {
		return s.run.own(v)
	}
	return nil
}

// own returns a value that the run may change.
func (r *run) own(v *flow.Value) *flow.Value {
	if v.Owner == r.id {
		return v
	}
	own := r.clone(freeze(v, frozenDepth), "")
	own.Shared = false
	return own
}

func (s *selection) choose(choice model.Choice) found {
	f := s.start(choice)
	for i := 0; i < len(choice.Path) && f.value != nil; i++ {
		// A key may itself hold dots.
		if m, ok := f.value.Member(strings.Join(choice.Path[i:], ".")); ok {
			return found{m.Value, m.Site, f.certain}
		}
		name := choice.Path[i]
		holder := core(f.value)
		if m, ok := f.value.Member(name); ok {
			f.value, f.site = m.Value, m.Site
		} else if index, err := strconv.Atoi(name); err == nil && holder.Op == flow.List && index < len(holder.Members) {
			f.value = holder.Members[index].Value
		} else if c, ok := f.value.Meaning.(*class); ok && s.run.p.isWholeModel(c) {
			f.value = s.run.memberOfClass(c, f.value, name)
		} else if isOpaque(f.value) && objectOf(f.value) == nil {
			f.value, f.certain = s.run.field(f.value, name), false
		} else {
			return found{}
		}
	}
	f.certain = f.certain && f.value != nil
	return f
}

func (s *selection) start(choice model.Choice) found {
	r, c := s.run, s.call
	sure := func(v *flow.Value) found { return found{v, c.site, v != nil} }
	switch choice.Source {
	case model.Position, model.Last:
		index := choice.Index
		if choice.Source == model.Last {
			index = c.count() - 1
		}
		if a, ok := c.positional(index); ok {
			return found{a.value, a.site, true}
		}
		if c.rest != nil {
			return found{r.element(c.rest, nil), c.site, false}
		}
	case model.Keyword:
		for _, a := range slices.Backward(c.args) {
			if a.name == choice.Name {
				return found{a.value, a.site, true}
			}
		}
		if c.keywords != nil {
			return found{r.field(c.keywords, choice.Name), c.site, false}
		}
	case model.All, model.Rest:
		return sure(s.all(choice))
	case model.Keywords:
		if v := r.keywordsOf(&call{args: c.args, keywords: c.keywords}, nil); len(v.Members) > 0 || v.Open {
			return sure(v)
		}
	case model.Pair:
		if key, v := c.at(choice.Index), c.at(choice.Second); key != nil && v != nil {
			pair := r.value(flow.Record, c.name, key)
			pair.Members = []flow.Member{{Name: lastName(key), Value: v, Site: c.site, Written: true}}
			return sure(pair)
		}
	case model.Self:
		return sure(s.self)
	case model.MemberName:
		return sure(r.text(c.name))
	case model.Wildcard:
		return sure(r.text(s.wild))
	case model.Literal:
		return found{value: choice.Value, certain: true}
	}
	return found{}
}

func (s *selection) all(choice model.Choice) *flow.Value {
	v := s.run.value(flow.List, arguments)
	skip := choice.Index
	for _, a := range s.call.args {
		switch {
		case a.name == "" && skip > 0:
			skip--
		case a.name == "" || choice.Source == model.All:
			v.Members = s.run.arena.members.add(v.Members, flow.Member{Name: a.name, Value: a.value, Site: a.site, Written: true})
		}
	}
	if s.call.rest != nil {
		s.run.addAll(v, s.call.rest)
		v.Open = true
	}
	if len(v.Members) == 0 && !v.Open {
		return nil
	}
	return v
}

// merge takes over the roles of the library values that a selector picks.
func (s *selection) merge(into *object, selector model.Selector) {
	for _, choice := range selector {
		if f := s.choose(choice); f.certain && s.mergeValue(into, f.value, 2) {
			return
		}
	}
}

func (s *selection) mergeValue(into *object, v *flow.Value, depth int) (merged bool) {
	if v.Promise != nil && objectOf(v.Args[0]) != nil {
		v = s.run.await(v)
	}
	if o := objectOf(v); o != nil {
		o = s.run.extend(o)
		// A default never overrides what was set.
		given := without(o.roles, func(b flow.Binding) bool {
			set, _ := into.roles.Binding(b.Role)
			return set.Site.Line > 0 && b.Site.Line == 0 && slices.Contains(settingRoles, b.Role)
		})
		into.roles, into.unseen = into.roles.With(given...), into.unseen || o.unseen && o.handle == nil
		return true
	}
	if own, ok := v.Meaning.(*instance); ok && own.class != nil && s.run.p.overridesFunnel(own.class) {
		into.unseen = true
	}
	if holder := core(v); holder.Op == flow.List && depth > 0 {
		for _, m := range holder.Members {
			merged = m.Written && s.mergeValue(into, m.Value, depth-1) || merged
		}
	}
	return merged
}

// bind gives an object the roles that a rule takes from the call.
func (s *selection) bind(o *object, rule *model.Rule) {
	bound := make(flow.Roles, 0, 8)
	for _, wanted := range rule.Bindings {
		f := s.find(wanted.Selector)
		if f.value == nil {
			continue
		}
		if wanted.Role == flow.RoleSQL && objectOf(f.value) != nil {
			if rule.Merge == nil {
				s.mergeValue(o, f.value, 0)
			}
			continue
		}
		if accepts, ok := f.value.Meaning.(*closure); ok && wanted.Role == flow.RoleRaises { // a test of which statuses are good
			f.value = s.run.value(flow.Bool, strconv.FormatBool(truth(s.run.enter(accepts, s.run.callWith())) != flow.Yes))
		}
		if accepts, ok := f.value.Meaning.(*closure); ok && wanted.Role == flow.RoleFilter && accepts.fn.Agrees {
			f.value = s.run.value(flow.Bool, "true")
		}
		if wanted.Role == flow.RoleWhere || wanted.Role == flow.RoleData {
			s.run.dropFragments(f.value, 3)
		}
		if bound = append(bound, flow.Binding{Role: wanted.Role, Value: f.value, Site: f.site}); rule.Mutates {
			bound[len(bound)-1].Guard = s.run.guard
		}
	}
	o.roles = s.run.withRoles(o.roles, bound)
}

// withRoles is Roles.With, in the run's memory.
func (r *run) withRoles(roles, more flow.Roles) flow.Roles {
	if len(more) == 0 || len(roles)+len(more) > flow.MostBindings {
		return roles.With(more...)
	}
	all := r.arena.bindings.list(len(roles) + len(more))
	copy(all[copy(all, roles):], more)
	return all
}

// dropFragments withdraws the effects of lazy queries that turn out to be parts of another.
func (r *run) dropFragments(v *flow.Value, depth int) {
	if v.Promise != nil && len(v.Promise.Effects) == 1 && v.Promise.Effects[0].Lazy {
		v = r.await(v)
	}
	if o := objectOf(v); o != nil {
		r.extend(o)
	}
	if depth > 0 && (v.Op == flow.List || v.Op == flow.Record) && v.Meaning == nil {
		for _, m := range v.Members {
			r.dropFragments(m.Value, depth-1)
		}
	}
}

func (s *selection) holds(rule *model.Rule, roles flow.Roles) bool {
	for _, condition := range rule.Conditions {
		v := roles.Get(condition.Role)
		if condition.Role == "" {
			v = s.pick(condition.Selector)
		}
		if v == nil || !matches(v, condition.Want) {
			return false
		}
	}
	return true
}

func matches(v *flow.Value, want string) bool {
	switch want {
	case "*":
		return true
	case "?":
		return v.Op == flow.Function
	}
	if v.Op == flow.Derived && len(v.Args) > 0 && v.Args[0].IsConstant() {
		v = v.Args[0] // a pointer helper, such as Bool(true)
	}
	if isFlags := func(x *flow.Value) bool { return x.Op == flow.Arithmetic && x.Text == "|" }; isFlags(v) {
		return slices.ContainsFunc(unfold(v, isFlags), func(flag *flow.Value) bool { return !isFlags(flag) && matches(flag, want) })
	}
	if v.Op == flow.Nil {
		return strings.EqualFold(want, "none") || want == "null" || want == "nil"
	}
	return strings.EqualFold(core(v).Text, want)
}
