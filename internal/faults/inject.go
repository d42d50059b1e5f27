package faults

import (
	"errors"
	"slices"
	"strconv"

	"go.starlark.net/starlark"

	"github.com/faultline/faultline/internal/faults/eventlog"
	"github.com/faultline/faultline/internal/faults/proxy"
	"github.com/faultline/faultline/internal/faults/seccomp"
)

// activeRule is a rule in a proxy or in a syscall supervisor.
type activeRule interface {
	Hits() int
	Remove()
}

// armed is an injection that was put in force.
type armed struct {
	injection
	active activeRule
	// unscoped is set if only fault_stop or trace_stop lifts it.
	unscoped, lifted bool
}

func (a *armed) traces() bool { return a.Action == proxy.Action(seccomp.Trace) }

// scoped makes a builtin whose faults last while run= does.
func scoped(read func(*call) ([]injection, error)) func(*call) (starlark.Value, error) {
	return func(c *call) (starlark.Value, error) {
		var body starlark.Callable
		if i := slices.IndexFunc(c.kwargs, func(pair starlark.Tuple) bool { return textOf(pair[0]) == "run" }); i >= 0 {
			body, _ = c.kwargs[i][1].(starlark.Callable)
			c.kwargs = slices.Delete(slices.Clone(c.kwargs), i, i+1)
		}
		if body == nil {
			return nil, c.errorf("run= must be the function to run meanwhile, such as run=lambda: api.get()")
		}
		injections, err := read(c)
		if err != nil {
			return nil, err
		}
		all, err := c.run.arm(injections, false)
		defer c.run.lift(func(a *armed) bool { return slices.Contains(all, a) })
		if err != nil {
			return nil, err
		}
		return c.call(body)
	}
}

func unscoped(read func(*call) ([]injection, error)) func(*call) (starlark.Value, error) {
	return func(c *call) (starlark.Value, error) {
		injections, err := read(c)
		if err == nil {
			_, err = c.run.arm(injections, true)
		}
		return nil, err
	}
}

// stopFaults is fault_stop and trace_stop.
func stopFaults(c *call) (starlark.Value, error) {
	var target starlark.Value
	if err := c.unpack("svc??", &target); err != nil {
		return nil, err
	}
	named, isAssumption := target.(*assumption)
	if target != nil && !isAssumption && target.Type() != "service" && target.Type() != "interface" {
		return nil, c.errorf("got %s, want a service or an interface", brief(target))
	}
	c.run.lift(func(a *armed) bool {
		chosen := target == nil || target == a.service || target == a.endpoint || isAssumption && slices.Contains(named.injections, a.injection)
		return chosen && a.unscoped && a.traces() == (c.name == "trace_stop")
	})
	return nil, nil
}

func release(c *call) (starlark.Value, error) {
	var target starlark.Value
	if err := c.unpack("svc??", &target); err != nil {
		return nil, err
	}
	for _, a := range c.run.armedSoFar() {
		if held, ok := a.active.(*proxy.Active); ok && a.Action == proxy.Hold && (target == nil || target == a.service || target == a.endpoint || target == a.origin) {
			held.Release()
		}
	}
	return nil, nil
}

func restart(c *call) (value starlark.Value, err error) {
	var svc *service
	if err := c.unpack("svc", &svc); err != nil {
		return nil, err
	}
	if svc.mock != nil {
		return nil, c.errorf("%s is a mock and has no process", svc.name)
	}
	c.wait(func() { err = c.run.restart(svc, true) })
	return nil, err
}

func (r *run) armedSoFar() []*armed {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(r.armed)
}

// arm puts injections in force, in order. After an error it returns those that it had armed.
func (r *run) arm(injections []injection, unscoped bool) (all []*armed, err error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, in := range injections {
		a := &armed{injection: in, unscoped: unscoped}
		r.note(eventlog.FaultApplied, a)
		if a.active, err = r.install(in); err != nil {
			return all, err
		}
		all, r.armed = append(all, a), append(r.armed, a)
	}
	return all, nil
}

func (r *run) install(in injection) (active activeRule, err error) {
	if in.endpoint != nil {
		rule := in.Rule
		if in.victim != nil {
			rule.Kill = func() { r.strike(in.rule) }
		}
		return r.proxies[in.endpoint].Add(rule)
	}
	err = seccomp.ErrNotFilterable
	if supervisor := r.supervisors[in.service]; supervisor != nil {
		rule := in.syscallRule()
		rule.Path = r.reroute(in.service, "", rule.Path) // a connect goes to the proxy
		active, err = supervisor.Add(rule)
	}
	if errors.Is(err, seccomp.ErrNotFilterable) {
		p := notFilterable.errorf("%s is not in the syscall filter that %s started with", in.keyword, in.service.name).about(in.service.name)
		p.Syscall = in.keyword
		return nil, p
	}
	return active, err
}

// strike is what a kill rule does.
func (r *run) strike(rule *rule) {
	r.kill(rule.victim)
	if rule.restart {
		go func() {
			if err := r.restart(rule.victim, false); err != nil {
				r.end(err)
			}
		}()
	}
}

func (r *run) lift(chosen func(*armed) bool) {
	for _, a := range r.armedSoFar() {
		r.mu.Lock()
		lifting := !a.lifted && chosen(a)
		a.lifted = a.lifted || lifting
		r.mu.Unlock()
		if lifting {
			r.note(eventlog.FaultRemoved, a)
			a.active.Remove()
		}
	}
}

func (r *run) note(kind string, a *armed) {
	if f := a.describe(); !a.traces() {
		r.log.Add(kind, f.Service, eventlog.Fields{"rule": f.Rule, "interface": f.Interface, "label": f.Label})
	}
}

// faults lists the rules with their hits. A partition is one, and so is a rule that was armed again and again.
func (r *run) faults() []Fault {
	list := []Fault{}
	type identity struct {
		Fault
		message, body string // which a rule's text leaves out
	}
	places := map[identity]int{}
	for _, a := range r.armedSoFar() {
		if a.traces() {
			continue
		}
		f := a.describe()
		if a.group != nil {
			f = *a.group
		}
		id := identity{f, a.Message, a.Body}
		if _, seen := places[id]; !seen {
			places[id], list = len(list), append(list, f)
		}
		list[places[id]].Hits += a.active.Hits()
	}
	return list
}

func (r *run) onProxyEvent(e *endpoint, happened proxy.Event) {
	if happened.Kind == proxy.Faulted {
		r.log.Add(eventlog.Proxy, e.owner.name, e.fields(happened))
		return
	}
	r.log.AddTraffic(e.owner.name, happened.Time, 1, func(yield func(eventlog.Fields) bool) { yield(e.fields(happened)) })
}

func (r *run) onProxyBatch(e *endpoint, batch proxy.Batch) {
	r.log.AddTraffic(e.owner.name, batch.Time, batch.Len, func(yield func(eventlog.Fields) bool) {
		for happened := range batch.Events() {
			if !yield(e.fields(happened)) {
				return
			}
		}
	})
}

func (e *endpoint) fields(happened proxy.Event) eventlog.Fields {
	request := happened.Request
	fields := eventlog.Fields{
		"phase": string(happened.Kind), "interface": e.name, "protocol": string(e.protocol), "source": request.Source,
		"method": request.Method, "path": request.Path, "query": request.Query, "command": request.Command, "key": request.Key,
		"status": nonZero(happened.Status), "body": happened.Body, "error": happened.Error,
	}
	if happened.Kind == proxy.Requested {
		fields["body"], fields["write"] = request.Body, strconv.FormatBool(request.Write)
	}
	if happened.Kind == proxy.Faulted {
		rule := happened.Rule.Rule
		fields["action"], fields["decision"], fields["label"] = string(rule.Action), string(rule.Action), rule.Label
	}
	return fields
}

func (r *run) onSyscall(svc *service, happened seccomp.Event) {
	fields := eventlog.Fields{"syscall": happened.Family, "call": happened.Syscall, "path": happened.Path, "decision": happened.Decision}
	all := r.armedSoFar()
	i := slices.IndexFunc(all, func(a *armed) bool { return a.active == happened.Rule })
	if i >= 0 {
		fields["label"] = all[i].Label
		if all[i].keyword != happened.Family && all[i].keyword != happened.Syscall {
			fields["op"] = all[i].keyword
		}
		if all[i].victim != nil {
			fields["decision"] = string(proxy.Kill)
			defer r.strike(all[i].rule)
		}
	}
	r.log.Add(eventlog.Syscall, svc.name, fields)
}
