package kernel

import (
	"cmp"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

// Trace is what a review saw: the effects that it recognised, and the modes that they led it to check.
type Trace struct {
	Effects []TracedEffect `json:"effects"`
	Routing []Route        `json:"routing"`
}

// TracedEffect is one effect as one handler or outermost function reaches it.
type TracedEffect struct {
	Path    string       `json:"path"`
	Line    int          `json:"line"`
	EndLine int          `json:"end_line"`
	From    string       `json:"from"`          // the handler or outermost function
	Via     []TracedCall `json:"via,omitempty"` // the calls that lead from there, outermost first
	Kind    string       `json:"kind"`
	Verb    string       `json:"verb,omitempty"`
	Target  string       `json:"target,omitempty"` // a table, key, address or topic
	Library string       `json:"library,omitempty"`
	Tier    string       `json:"tier"`
	Guards  []string     `json:"guards"` // such as transaction, timeout, key, retry
	// KeyFrom names the inputs that its idempotency key is made from.
	KeyFrom []string `json:"key_from,omitempty"`
	// In a Trace, the effects of one flow share a Flow, which From may not tell apart. Handler is as in Route.
	Flow    int    `json:"-"`
	Handler string `json:"-"`
}

// TracedCall is a call on the way to an effect.
type TracedCall struct {
	Function string `json:"function"`
	Line     int    `json:"line"`
}

// Route lists the modes that a function's kinds of effect select.
type Route struct {
	Path     string   `json:"path"`
	Line     int      `json:"line"`
	Function string   `json:"function"`
	Handler  string   `json:"handler,omitempty"` // request, message, task or schedule
	Kinds    []string `json:"kinds"`
	Modes    []string `json:"modes"`
}

// tracer builds a Trace. A nil one does nothing.
type tracer struct {
	kernel *Kernel
	trace  Trace
}

func newTracer(k *Kernel, req CodeRequest) *tracer {
	if !req.Trace {
		return nil
	}
	return &tracer{k, Trace{Effects: []TracedEffect{}, Routing: []Route{}}}
}

func (t *tracer) add(p *project, f *flow.Flow) {
	if t == nil {
		return
	}
	var effects []TracedEffect
	for i, e := range f.Effects {
		if p.reports(e.Site) {
			effects = appendNew(effects, tracedEffect(p, f, i))
		}
	}
	for i := range effects {
		if effects[i].Flow = len(t.trace.Effects); f.Entry != nil {
			effects[i].Handler = string(f.Entry.Kind)
		}
	}
	t.trace.Effects = append(t.trace.Effects, effects...)
	if p.reports(f.Root.Site) && f.Kinds != 0 {
		t.trace.Routing = append(t.trace.Routing, t.kernel.routeOf(p, f))
	}
}

// tracedEffect describes f.Effects[i].
func tracedEffect(p *project, f *flow.Flow, i int) TracedEffect {
	e := f.Effects[i]
	traced := TracedEffect{
		Path: p.files[e.Site.Path].Path, Line: int(e.Site.Line), EndLine: int(e.Site.EndLine), From: functionName(f.Root),
		Kind: string(e.Kind), Verb: cmp.Or(string(e.Verb), e.Method()), Target: strings.ReplaceAll(e.Label, flow.Hole, "…"),
		Library: e.Name, Tier: e.Tier.String(), Guards: guardsOf(e),
	}
	for frame := e.Frame; frame != nil && frame.Parent != nil; frame = frame.Parent {
		traced.Via = slices.Insert(traced.Via, 0, TracedCall{functionName(frame), int(frame.Call.Line)})
	}
	if e.Is(flow.DBWrite) && followsCheck(f, e, f.Effects[max(i-checkReach, 0):i]) {
		traced.Guards = append(traced.Guards, "after a check")
	}
	if e.Is(flow.Payment, flow.HTTP) && e.Roles.On(flow.RoleKey) {
		traced.KeyFrom = inputsOf(e.Roles.Get(flow.RoleKey))
	}
	return traced
}

func (k *Kernel) routeOf(p *project, f *flow.Flow) Route {
	route := Route{Path: p.files[f.Root.Site.Path].Path, Line: int(f.Root.Site.Line), Function: functionName(f.Root), Kinds: f.Kinds.Names()}
	if route.Modes = append([]string{}, k.graph.Route(route.Kinds)...); f.Entry != nil {
		route.Handler = string(f.Entry.Kind)
	}
	return route
}

func appendNew(effects []TracedEffect, e TracedEffect) []TracedEffect {
	if slices.ContainsFunc(effects, e.equals) {
		return effects
	}
	return append(effects, e)
}

func (e TracedEffect) equals(other TracedEffect) bool {
	return e.Path == other.Path && e.Line == other.Line && e.Kind == other.Kind && e.Target == other.Target &&
		slices.Equal(e.Guards, other.Guards) && slices.Equal(e.Via, other.Via)
}

func (t *tracer) result() *Trace {
	if t == nil {
		return nil
	}
	return &t.trace
}

// checkReach is how many effects back a check is looked for.
const checkReach = 8

// followsCheck reports whether e runs only if the answer to one of the earlier effects was right.
func followsCheck(f *flow.Flow, e *flow.Effect, earlier []*flow.Effect) bool {
	return slices.ContainsFunc(earlier, func(before *flow.Effect) bool {
		if slices.ContainsFunc(e.Guards(), func(g *flow.Guard) bool { return !g.OnError && g.Reads(before) }) {
			return true
		}
		failsIfWrong := before.Is(flow.HTTP) && !before.Traits.Has(flow.SilentStatus) ||
			before.Is(flow.HTTP, flow.Inspect) && before.Roles.On(flow.RoleRaises) || before.Result != nil && before.Result.Scanned
		return failsIfWrong && e.OnFailure() == nil && f.Dominates(&before.Node, &e.Node)
	})
}

func inputsOf(value *flow.Value) []string {
	var names []string
	value.Find(func(v *flow.Value) bool {
		if v.Op == flow.Input {
			names = append(names, v.Text)
		}
		return false
	})
	slices.Sort(names)
	return slices.Compact(names)
}

func guardsOf(e *flow.Effect) []string {
	guards := []string{}
	add := func(holds bool, name string) {
		if holds && !slices.Contains(guards, name) {
			guards = append(guards, name)
		}
	}
	add(e.Tx != nil || len(e.OpenTx()) > 0 && !e.Is(flow.DBRead, flow.DBWrite), "transaction")
	add(e.Tx == nil && len(e.OpenTx()) > 0 && e.Is(flow.DBRead, flow.DBWrite), "outside the open transaction")
	add(e.Tx != nil && e.Tx.Serializable, "serializable")
	add(e.Tx != nil && !e.Tx.Outside && len(e.Tx.Commits) == 0 && e.Is(flow.DBWrite), "never committed")
	add(e.LocksRows, "row lock")
	add(slices.ContainsFunc(e.Where, func(filter flow.Term) bool {
		return slices.ContainsFunc(e.Set, func(set flow.Term) bool { return set.Column == filter.Column })
	}), "conditional")
	add(len(e.Locks()) > 0, "lock")
	add(e.Merges, "on conflict")
	add(slices.ContainsFunc(e.Set, func(t flow.Term) bool { return t.Relative }), "computed by the store")
	for _, role := range []flow.Role{flow.RoleTimeout, flow.RoleContext, flow.RoleKey, flow.RoleLimit, flow.RoleExpiry} {
		add(e.Roles.On(role), string(role))
	}
	add(e.OnFailure() != nil, "on failure")
	for s := e.Scope; s != nil; s = s.Outer {
		add(s.Kind != flow.InTransaction && !s.Kind.IsEntry(), string(s.Kind))
	}
	return guards
}
