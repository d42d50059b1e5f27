package link

// Guards that a call or a handler gets from what surrounds it: its client's parts, its class, or a setting.

import (
	"cmp"
	"go/token"
	"maps"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/model"
)

// fieldRoles returns the roles that a library's value gets when one of its fields is set to v.
func (r *run) fieldRoles(role flow.Role, v *flow.Value, site flow.Site) flow.Roles {
	if role != model.Merge {
		return flow.Roles{{Role: role, Value: v, Site: site}}
	}
	if o := objectOf(v); o != nil {
		return o.roles
	}
	if r.boundsCalls(v, 3) {
		return flow.Roles{{Role: flow.RoleTimeout, Value: r.unknown(), Site: site}}
	}
	return nil
}

// boundsCalls reports whether a transport of the project's own sets a time limit, or wraps one that may have it.
func (r *run) boundsCalls(v *flow.Value, depth int) (bounded bool) {
	if o := objectOf(v); o != nil {
		return o.roles.On(flow.RoleTimeout)
	}
	own, ok := v.Meaning.(*instance)
	if !ok || own.class == nil || depth == 0 {
		return false
	}
	r.p.readClass(own.class)
	method, _ := own.class.find("RoundTrip")
	if method == nil {
		return false
	}
	r.p.readCode(method)
	walk(method.Body(), func(n *ir.Node) {
		bounded = bounded || n.Op == ir.Field && r.p.words.Means(n.Text, "time-limit")
	})
	return bounded || core(v).Op != flow.Record || slices.ContainsFunc(core(v).Members, func(m flow.Member) bool { return r.boundsCalls(m.Value, depth-1) })
}

// attributeRoles returns the roles that a subclass of a library's type sets by its attributes.
func (r *run) attributeRoles(c *class) (roles flow.Roles) {
	fields := c.library.t.Fields
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if _, f := c.find(name); f != nil && fields[name] != model.Merge {
			if v := r.p.fieldValue(f); v != nil {
				roles = append(roles, flow.Binding{Role: fields[name], Value: v})
			}
		}
	}
	return roles
}

// withTaskLimit gives a task the time limit that the service's settings put on every task.
func (r *run) withTaskLimit(entry *wrapper) flow.Library {
	library := entry.Library
	if entry.kind == flow.Task && r.flow.Project.Settings["task-timeout"] && !library.Roles.On(flow.RoleTimeout) {
		library.Roles = library.Roles.With(flow.Binding{Role: flow.RoleTimeout, Value: r.unknown()})
	}
	return library
}

// noteOwnSenders finds the services that replace how a task is sent, which is mostly done to wait for the commit.
func (p *program) noteOwnSenders() {
	for _, name := range p.words.List("task-sender") {
		for _, c := range p.byMethod[name] {
			c.unit.service.Settings["task-sender"] = true
		}
	}
}

// receivesSave reports whether a decorator ties a function to the signal that follows a save.
func (p *program) receivesSave(fn *function) bool {
	return slices.ContainsFunc(fn.Decorators, func(n *ir.Node) bool {
		return n.Op == ir.Call && n.Kid(1) != nil && p.words.Is(n.Kid(1).Text, "save-signal")
	})
}

// transactionAround returns the transaction that a framework holds when it calls a method, or nil.
func (r *run) transactionAround(fn *function, isHandler bool) *wrapper {
	switch c := fn.class; {
	case c != nil && r.p.words.Is(fn.Name, "hook-in-transaction") && (r.p.language == ir.Go && fn.arity() == 1 || c.foreign || c.library != nil):
		return &wrapper{kind: flow.InTransaction, Library: flow.Library{Tier: flow.Inferred}}
	case c != nil && c.library != nil && isHandler:
		return r.viewTransaction(c, fn.Name, 4)
	}
	return nil
}

// viewTransaction returns the transaction that a view's class puts around a handler method, or nil.
// It comes from a decorator of the class that names the method or the dispatcher, or from the dispatcher itself.
func (r *run) viewTransaction(c *class, method string, depth int) (found *wrapper) {
	if c == nil || r.p.language != ir.Python || depth == 0 {
		return nil
	}
	consider := func(decorator *flow.Value, named string) {
		if o, ok := decorator.Meaning.(*object); ok && o.scope != nil && o.scope.kind == flow.InTransaction {
			if named = cmp.Or(named, o.scope.Roles.Text(flow.RoleMethod)); named == method || r.p.words.Is(named, "dispatcher") {
				found = o.scope
			}
		}
	}
	if len(c.Decorators) > 0 {
		r.p.scratch(c.unit, func(inner *run) {
			for _, decorator := range c.Decorators {
				consider(freeze(inner.eval(decorator), frozenDepth), "")
			}
		})
	}
	dispatchers := r.p.words.List("dispatcher")
	if action, isStep := strings.CutPrefix(method, "perform_"); isStep || r.p.words.Is(method, "form-step") {
		dispatchers = append([]string{action, "post"}, dispatchers...)
	}
	for _, name := range dispatchers {
		if dispatcher := c.methods[name]; dispatcher != nil && name != method {
			for _, decorator := range r.p.wrappersOf(dispatcher) {
				consider(decorator, name)
			}
			if found == nil && r.p.uses(dispatcher, func(name string) bool { return r.p.words.Is(name, "transaction-decorator") }) {
				found = &wrapper{kind: flow.InTransaction, Library: flow.Library{Tier: flow.Guessed}}
			}
		}
	}
	for _, parent := range c.parents {
		if found == nil {
			found = r.viewTransaction(parent, method, depth-1)
		}
	}
	return found
}

// joinedHandle returns the handle that a statement runs on where a setting makes it join the transaction whose callback it is in.
func (r *run) joinedHandle(h *flow.Handle, library flow.Library) *flow.Handle {
	if h == nil || h.Kind != flow.Pool || len(r.held) == 0 || !r.flow.Project.Settings["joined-transaction"] {
		return h
	}
	for _, open := range slices.Backward(r.held) {
		if open.Kind == flow.Begin && open.Name == library.Name && open.Tx.Handle != nil && open.Scope != nil && open.Scope.Kind == flow.InTransaction {
			return open.Tx.Handle
		}
	}
	return h
}

// isRPCMethod reports whether fn is a unary method of a Go struct that embeds a generated Unimplemented…Server.
func (r *run) isRPCMethod(fn *function) bool {
	if r.p.language != ir.Go || fn.class == nil || fn.arity() != 2 || len(fn.Results) != 2 || !fn.returnsError || !token.IsExported(fn.Name) {
		return false
	}
	i := slices.IndexFunc(fn.class.Bases, func(base *ir.Node) bool {
		return r.p.words.StartsWith(base.Text, "server-stub") && r.p.words.EndsIn(base.Text, "server-kind")
	})
	if i < 0 {
		return false
	}
	for _, stub := range fn.class.parents {
		if stub.Name == fn.class.Bases[i].Text {
			return stub.methods[fn.Name] != nil
		}
	}
	context, request := fn.Params[len(fn.Params)-2].Type, fn.Params[len(fn.Params)-1].Type
	return context != nil && context.Text == "Context" && request != nil && request.Op == ir.Field
}

// routeRoles describes the handler that a route file exports under a method's name.
func (r *run) routeRoles(u *unit, method string) flow.Roles {
	roles := flow.Roles{{Role: flow.RoleMethod, Value: r.text(method)}}
	if slices.ContainsFunc(u.symbols, func(s *symbol) bool { return r.p.words.Is(s.name, "route-time-limit") }) {
		roles = append(roles, flow.Binding{Role: flow.RoleTimeout, Value: r.unknown()})
	}
	return roles
}
