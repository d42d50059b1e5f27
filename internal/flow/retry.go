package flow

import (
	"slices"
	"strings"
)

// Retry is a loop or policy that runs an effect again after it fails, or a loop that polls it.
type Retry struct {
	Scope   *Scope    // nil for a client's own policy
	Effects []*Effect // whose failure, or whose answer, starts another round
	Policy  *Library  // nil for a loop
	Rounds  []*Node   // where a loop goes round again
	Polls   bool      // it goes round because the answer was "not yet"
}

var remoteKinds = []Kind{HTTP, Payment, Notify, Publish, BlobRead, BlobWrite, DBRead, DBWrite, KVRead, KVWrite, Connect, Acquire, Commit}

// Method returns an HTTP call's method in capitals, or nothing if it is not known.
func (e *Effect) Method() string {
	if method := e.Roles.Text(RoleMethod); !strings.Contains(method, Hole) && (e.Kind == HTTP || e.Kind == Payment) {
		return strings.ToUpper(method)
	}
	return ""
}

// Retries returns the flow's retrying and polling loops and its retry policies.
func (f *Flow) Retries() []*Retry {
	if f.studied {
		return f.retries
	}
	if f.studied = true; !slices.ContainsFunc(f.Scopes, func(s *Scope) bool { return s.Kind == Loop || s.Kind == Retried || s.Kind == Task }) && len(f.Of(HTTP)) == 0 {
		return nil
	}
	remote := slices.DeleteFunc(slices.Clone(f.Of(remoteKinds...)), func(e *Effect) bool { return e.Traits.Has(Infallible | Buffered) })
	for _, s := range f.Scopes {
		if s.Kind != Loop && s.Kind != Retried && (s.Kind != Task || !s.Roles.On(RoleFilter)) {
			continue
		}
		inside := slices.DeleteFunc(slices.Clone(remote), func(e *Effect) bool { return !s.Holds(&e.Node) || e.Within(Spawned) != s.Head.Within(Spawned) })
		switch {
		case len(inside) == 0:
		case s.Kind != Loop:
			f.retries = append(f.retries, &Retry{Scope: s, Effects: inside, Policy: &s.Library})
		default:
			f.studyLoop(s, inside)
		}
	}
	f.studyRequeues(remote)
	for _, e := range remote {
		if bound, ok := e.Roles.Binding(RoleAttempts); ok && bound.Site.Line > 0 && !bound.Value.IsOff() && e.Kind == HTTP {
			f.retries = append(f.retries, &Retry{Effects: []*Effect{e}, Policy: &e.Library})
		}
	}
	return f.retries
}

// studyRequeues finds the calls whose failure makes a task ask to be run again.
func (f *Flow) studyRequeues(remote []*Effect) {
	if f.Entry == nil || f.Entry.Kind != Task || f.Entry.Roles.On(RoleFilter) {
		return
	}
	for _, again := range f.Of(Nack) {
		failed := slices.DeleteFunc(slices.Clone(remote), func(e *Effect) bool { return again.OnFailureOf(e) == nil })
		if len(failed) > 0 && again.Roles.On(RoleRequeue) {
			policy := f.Entry.Library
			policy.Roles = policy.Roles.With(again.Roles...)
			f.retries = append(f.retries, &Retry{Scope: f.Entry, Effects: failed, Policy: &policy})
			return
		}
	}
}

// In returns the nodes of a scope.
func (f *Flow) In(s *Scope) []*Node {
	return f.Nodes[s.Head.ID:min(max(s.Last, s.Head.ID)+1, len(f.Nodes))]
}

// mostAttempted is how many calls one attempt may hold; a longer loop is a worker.
const mostAttempted = 12

func (f *Flow) studyLoop(s *Scope, inside []*Effect) {
	repeats := slices.DeleteFunc(slices.Clone(f.In(s)), func(n *Node) bool { return n.Step != Repeat || n.Loop != s })
	takesItems := slices.ContainsFunc(f.In(s), func(n *Node) bool {
		return n.Effect != nil && (n.Effect.Kind == Receive || n.Effect.Kind == MemoryWrite && n.Effect.Verb == Delete)
	})
	if takesItems || walksList(s, inside) || len(repeats) == 0 || s.Recursive && len(inside) > 3 {
		return
	}
	retry, poll := &Retry{Scope: s, Rounds: repeats}, &Retry{Scope: s, Rounds: repeats, Polls: true}
	if len(inside) > mostAttempted || slices.ContainsFunc(inside, func(e *Effect) bool { return f.varies(e, s) }) {
		return
	}
	for _, e := range inside {
		if items := e.Within(Each); items != nil && s.Holds(items.Head) && items.Over.FindDeciding(func(v *Value) bool { return f.Project.Words.StartsWith(v.Text, "asks-for") }) != nil {
			continue // each round fetches the items that it works on
		}
		switch again, onAnswer := f.repeatsAfter(e, s, repeats); {
		case onAnswer:
			poll.Effects = append(poll.Effects, e)
		case again:
			retry.Effects = append(retry.Effects, e)
		}
	}
	if len(poll.Effects) > 0 {
		f.retries = append(f.retries, poll)
	} else if len(retry.Effects) > 0 {
		f.retries = append(f.retries, retry)
	}
}

// walksList reports whether a loop counts up to the length of something that its calls are given.
func walksList(s *Scope, inside []*Effect) bool {
	if s.Over == nil || s.Over.Op != Compare || s.Over.Text != "<" {
		return false
	}
	length := s.Over.Args[1]
	return (length.Text == "len" || length.Text == "length") && len(length.Args) > 0 && slices.ContainsFunc(inside, func(e *Effect) bool {
		return e.Inputs().Find(func(v *Value) bool { return v.Op == Element && Same(v.Args[0], length.Args[0]) }) != nil
	})
}

// varies reports whether an effect works on something else in each round.
func (f *Flow) varies(e *Effect, s *Scope) bool {
	inputs := &Value{Op: Derived, Args: []*Value{e.Roles.Get(RoleURL), e.Roles.Get(RoleBody), e.Roles.Get(RoleOffset), e.Roles.Get(RoleArgs)}}
	for _, t := range e.Where {
		inputs.Args = append(inputs.Args, t.Value)
	}
	if e.Kind == HTTP && e.Value != nil {
		inputs.Args = append(inputs.Args, e.Value)
	}
	changes := func(v *Value) bool {
		return v.Op == Carried && v.At == s.Head && slices.ContainsFunc(v.Args[1:], func(next *Value) bool { return next != v && !Same(next, v.Args[0]) })
	}
	// A wrapper may lose sight of its argument, so an address or a query that the loop hands to it counts too.
	turnsPage := func(given *Value) bool {
		return given != nil && (given.Op == Concat || given.Op == Record) && given.Find(changes) != nil
	}
	for at := e.Frame; at != nil && at.Depth > s.Head.Frame.Depth; at = at.Parent {
		if slices.ContainsFunc(at.Params, turnsPage) {
			return true
		}
	}
	return inputs.Find(changes) != nil
}

// repeatsAfter says whether the loop goes round when e fails but not when it succeeds, or else on what e answered.
func (f *Flow) repeatsAfter(e *Effect, s *Scope, repeats []*Node) (onFailure, onAnswer bool) {
	reaches := func(r Reach) bool { return slices.ContainsFunc(repeats, r.Has) }
	roundEnds := func(n *Node) bool { return n.Step == Repeat && n.Loop == s || !s.Holds(n) }
	var byStatus, byData bool
	isStatus := func(x *Effect) bool { return x.Kind == Inspect && x.Closes == e && !x.Roles.On(RoleRaises) }
	tests := func(from *sources) bool {
		data := slices.Contains(from.data(), e) && !slices.ContainsFunc(from.data(), isStatus)
		status := !data && slices.ContainsFunc(from.deciding, isStatus)
		data = data || !status && slices.Contains(from.deciding, e)
		byStatus, byData = byStatus || status, byData || data
		return status || data
	}
	success := f.After(&e.Node, Walk{Stop: roundEnds})
	endsItself := s.Over != nil && !s.Counted && (tests(sourcesOf(s.Over)) || s.Over.FindDeciding(func(v *Value) bool {
		return v.Op == Carried && v.At == s.Head && (v.Args[0].Op == Bool || slices.Contains(v.Errors, e))
	}) != nil)
	leaves := func(n *Node) bool {
		return success.Has(n) && (n.Step == Break && n.Loop == s || n.Step == Return && n.Frame == s.Head.Frame)
	}
	if !endsItself && !slices.ContainsFunc(f.In(s), leaves) {
		return false, false
	}
	var deciding []*Guard
	for _, n := range f.In(s) {
		if g := n.Guard; n.Step == Assume && success.Has(g.Node) && (g.Failed() || !g.OnError && tests(g.traced())) {
			deciding = append(deciding, g)
		}
	}
	decides := func(n *Node) bool { return roundEnds(n) || n.Step == Assume && slices.Contains(deciding, n.Guard) }
	if !endsItself && reaches(f.After(&e.Node, Walk{Stop: decides})) {
		return false, false
	}
	if byData && e.Kind != DBWrite && e.Kind != KVWrite && reaches(success) {
		return false, true
	}
	onFailure = reaches(f.AfterFailure(e, Walk{Stop: roundEnds, Errors: true}))
	onStatus := byStatus && e.Kind == HTTP && reaches(success)
	if onStatus && !onFailure && slices.ContainsFunc(f.Tests(s), SaysNotYet) {
		return false, true
	}
	return onStatus || onFailure, false
}

// SaysNotYet reports whether a test is for a status that means "accepted" or "not there yet".
func SaysNotYet(g *Guard) bool {
	return g.Cond.Find(func(v *Value) bool { return v.IsConstant() && (v.Text == "202" || v.Text == "404") }) != nil
}

// splitsLoop reports whether a test has an outcome that leaves the loop for certain.
func (f *Flow) splitsLoop(n *Node, s *Scope, repeats func(*Node) bool) bool {
	return slices.ContainsFunc(f.In(s), func(other *Node) bool {
		if other.Step != Assume || other.Guard.Cond != n.Guard.Cond {
			return false
		}
		after := f.After(other, Walk{Stop: func(x *Node) bool { return repeats(x) || x.Step == Assume && x.Guard.Failed() }})
		return !slices.ContainsFunc(f.In(s), func(x *Node) bool { return repeats(x) && after.Has(x) })
	})
}

// Tests returns the conditions that are tested inside a scope.
func (f *Flow) Tests(s *Scope) []*Guard {
	var guards []*Guard
	for _, n := range f.In(s) {
		if n.Step == Assume {
			guards = append(guards, n.Guard)
		}
	}
	return guards
}

// IsBounded reports whether a count, a clock or a cancellation can end a loop.
func (f *Flow) IsBounded(s *Scope) bool {
	abortable := slices.ContainsFunc(f.In(s), func(n *Node) bool { return n.Step == Act && n.Effect.Kind == Sleep && n.Effect.Roles.On(RoleContext) })
	if s.Counted || abortable || s.Head.Within(Deadline) != nil {
		return true
	}
	limits := func(v *Value) bool {
		return v.Op == Clock || v.Effect != nil && v.Effect.Kind == Sleep && v.Effect.ID < s.Head.ID || v.Op == Carried && v.At == s.Head && slices.ContainsFunc(v.Args[1:], func(next *Value) bool {
			return next.Has(Arithmetic) && next.Find(func(x *Value) bool { return x == v }) != nil
		})
	}
	repeats := func(n *Node) bool { return n.Step == Repeat && n.Loop == s }
	helperGivesUp := slices.ContainsFunc(f.In(s), func(n *Node) bool {
		return n.Step == Throw && n.Frame != s.Head.Frame && n.OnFailure() != nil && n.Guard.Cond.Op == Compare && n.Guard.Cond.Text[0] == '>' && n.Guard.Cond.Has(Arithmetic)
	})
	return helperGivesUp || s.Over.FindDeciding(limits) != nil || f.namesLimit(s.Over, 4) || slices.ContainsFunc(f.Tests(s), func(g *Guard) bool {
		return (g.Cond.FindDeciding(limits) != nil || f.namesLimit(g.Cond, 0) || !g.OnError && f.namesLimit(g.Cond, 3)) && f.splitsLoop(g.Node, s, repeats)
	})
}

// namesLimit reports whether a condition is directly about attempts, time or cancellation.
func (f *Flow) namesLimit(v *Value, steps int) bool {
	if v == nil || v.Op == String || v.Op == Failure {
		return false
	}
	if v.Op == Compare && v.Text == "==" && v.Args[0].Find(func(x *Value) bool { return x.Effect != nil && x.Effect.Kind == HTTP }) != nil {
		return false // the other side's answer, even one called Cancelled, may never come
	}
	return f.Project.Words.Means(v.Text, "loop-limit") || steps > 0 && slices.ContainsFunc(v.Args, func(part *Value) bool { return f.namesLimit(part, steps-1) })
}
