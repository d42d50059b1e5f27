package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var unboundedPoll = flow.NewDetector("unbounded-poll", func(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, r := range f.Retries() {
		if !r.Polls || f.IsBounded(r.Scope) {
			continue
		}
		e := r.Effects[0]
		sleeps, unseen := pauses(f, r.Scope)
		drains := slices.ContainsFunc(f.Of(changes...), func(w *flow.Effect) bool {
			return r.Scope.Holds(&w.Node) && mutates(f, w) && f.Precedes(&w.Node, r.Rounds[len(r.Rounds)-1])
		})
		pages := e.Inputs().Find(func(v *flow.Value) bool { return v.Op == flow.Carried && v.At == r.Scope.Head && v.From(e) }) != nil
		pages = pages || slices.ContainsFunc(f.Tests(r.Scope), func(g *flow.Guard) bool {
			return g.Node.Frame == r.Scope.Head.Frame && nearby(g.Cond, 3, func(v *flow.Value) bool { return means(f, v.Text, "page-marker") }) != nil
		})
		if pages || drains || len(sleeps) == 0 && !unseen || endsWithContext(r.Scope, e) {
			continue
		}
		found := report(e, "if the awaited state never comes, this loop never ends", noteAt(r.Scope.Head, "no deadline and no cap"), note(e, "asked again and again"))
		found.At = r.Scope.Head
		asksState := slices.ContainsFunc(f.Tests(r.Scope), func(g *flow.Guard) bool {
			return !g.OnError && g.Node.Frame == r.Scope.Head.Frame && nearby(g.Cond, 3, func(v *flow.Value) bool { return means(f, v.Text, "status") || means(f, v.Text, "finished") }) != nil
		})
		reports = append(reports, *doubted(f, found,
			r.Scope.Recursive,
			isBeyond(2, r.Scope.Head, &e.Node),
			!asksState,
			f.Project.Settings["task-timeout"] && !servesRequest(f),
		))
	}
	return append(reports, pollsOutOfView(f)...)
})

// endsWithContext reports whether a loop's call is given a context that outlasts one round and that something can end.
func endsWithContext(loop *flow.Scope, e *flow.Effect) bool {
	context := e.Roles.Get(flow.RoleContext)
	return !context.IsOff() && e.Roles.On(flow.RoleDeadline) && (context.At == nil || !loop.Holds(context.At))
}

// pollsOutOfView finds a loop that sleeps until a call with no model says that something is ready.
func pollsOutOfView(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, s := range f.Scopes {
		if s.Kind != flow.Loop || slices.ContainsFunc(f.Of(changes...), func(e *flow.Effect) bool { return s.Holds(&e.Node) }) {
			continue
		}
		sleeps, _ := pauses(f, s)
		ask := first(f.In(s), func(n *flow.Node) bool {
			if n.Step != flow.Call || len(sleeps) == 0 || !means(f, n.Value.Text, "asks-state") || len(n.Args) == 0 {
				return false
			}
			return slices.ContainsFunc(f.Tests(s), func(g *flow.Guard) bool {
				return !g.OnError && g.Cond.Find(func(v *flow.Value) bool { return v == n.Value }) != nil
			})
		})
		ends := s.After != nil || slices.ContainsFunc(f.In(s), func(n *flow.Node) bool {
			return n.Step == flow.Break || n.Step == flow.Return && n.Frame == s.Head.Frame
		})
		if ask != nil && ends && !f.IsBounded(s) {
			reports = append(reports, *doubted(f, &flow.Report{
				At: s.Head, Message: "if the awaited state never comes, this loop never ends", Tier: flow.Guessed,
				Notes: []flow.Note{noteAt(s.Head, "no deadline and no cap"), noteAt(ask, "asked again and again")},
			}, true))
		}
	}
	return reports
}
