package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var unboundedFanout = flow.NewDetector("unbounded-fanout", once(each(slices.Concat(outside, only(flow.BlobRead, flow.BlobWrite, flow.DBRead, flow.DBWrite, flow.KVWrite)), func(f *flow.Flow, call *flow.Effect) *flow.Report {
	loop := fanOut(call)
	if spawned := call.Within(flow.Spawned); loop == nil || spawned != nil && spawned.Head.Frame.Depth > loop.Head.Frame.Depth+1 || call.Within(flow.Limited) != nil || loop.Roles.On(flow.RoleCapacity) || loop.Traits.Has(flow.Concurrent) || call.Kind == flow.KVWrite && !f.Threads || !isUnbounded(f, loop, call) {
		return nil
	}
	if slices.ContainsFunc(f.In(loop), func(n *flow.Node) bool {
		return n.Step == flow.Act && n.Effect.Is(flow.Acquire, flow.Spawn) && n.Effect.Roles.On(flow.RoleCapacity) || n.Step == flow.Act && n.Effect.Kind == flow.Sleep && n.Within(flow.Spawned) == loop.Head.Within(flow.Spawned) && !loop.Concurrent || n.Step == flow.Call && means(f, n.Value.Text, "limiter")
	}) {
		return nil
	}
	found := report(call, fmt.Sprintf("%s starts once for every item at the same time, so a large collection exhausts connections and floods the other side", noun(call)),
		noteAt(loop.Head, "no limit on how many run at once"), note(call, "one for each item"))
	found.At = loop.Head
	rows := loop.Over.Find(func(v *flow.Value) bool { return v.Effect != nil && v.Effect.Kind == flow.DBRead })
	grows := rows != nil && (f.Project.Words.EndsIn(rows.Effect.Label, "growing-table") || f.Project.Words.EndsIn(rows.Effect.Label, "people-table") || f.Project.Words.EndsIn(rows.Effect.Label, "attachment"))
	return doubted(f, found,
		rows == nil && (!servesRequest(f) || loop.Head.Frame.Depth > 0),
		rows != nil && !grows,
		call.Is(flow.DBRead, flow.DBWrite) && f.Raises, // the pool is a limit
	)
})))

// fanOut returns the loop whose rounds run e side by side, or nil.
func fanOut(e *flow.Effect) *flow.Scope {
	spawned := false
	for s := e.Scope; s != nil; s = s.Outer {
		if s.Kind == flow.Each && (s.Concurrent || spawned) || s.Kind == flow.Loop && spawned && isCursor(s.Over) {
			return s
		}
		spawned = spawned || s.Kind == flow.Spawned && !s.Roles.On(flow.RoleCapacity)
	}
	return nil
}

// isUnbounded reports whether nothing in view caps how many items a loop has.
func isUnbounded(f *flow.Flow, loop *flow.Scope, call *flow.Effect) bool {
	items := loop.Over
	if pages := loop.Head.Within(flow.Loop); pages != nil && call.Within(flow.Spawned) != nil && !f.Raises && pages.Over != nil && mentions(f, pages.Over, "pagination") {
		// Pages bound nothing unless each is waited for.
		return !slices.ContainsFunc(f.In(pages), func(n *flow.Node) bool { return n.Step == flow.Call && n.Value.Text == "Wait" && n.OnFailure() == nil })
	}
	if items.Shared || items.Op == flow.List && !items.Open || mentions(f, items, "pagination") {
		return false
	}
	if slices.ContainsFunc(loop.Head.Guards(), func(g *flow.Guard) bool {
		limit := g.Cond.Find(isOrdering)
		return limit != nil && mentions(f, limit, "size") && !slices.ContainsFunc(limit.Args, (*flow.Value).IsOff)
	}) {
		return false
	}
	remote := !call.Is(flow.DBRead, flow.DBWrite, flow.KVWrite, flow.Publish)
	source := items.Find(func(v *flow.Value) bool { return v.Effect != nil })
	if source == nil {
		given := items.Find(func(v *flow.Value) bool { return slices.Contains(f.Root.Params, v) }) != nil
		return (remote || !f.Raises) && given && !f.Called && !mentions(f, items, "query-string") && loop.Head.Frame.Depth <= 1
	}
	read := source.Effect
	if flow.Apart(&read.Node, loop.Head) > 1 {
		return false
	}
	if read.Kind != flow.DBRead || read.Roles.On(flow.RoleLimit) || read.Roles.On(flow.RoleCapacity) {
		return read.Kind == flow.BodyRead && remote || read.Kind == flow.KVRead && means(f, read.Call, "whole-key")
	}
	few := f.Project.Words.EndsIn(read.Label, "small-table") && (!f.Project.Words.EndsIn(read.Label, "one-person") || means(f, read.Label, "membership"))
	piles := f.Project.Words.EndsIn(read.Label, "attachment") // even one person has many
	return !few && !slices.ContainsFunc(read.Where, func(t flow.Term) bool {
		return t.Column == "id" || !t.Value.IsConstant() && (!remote || means(f, t.Label, "one-person") && !piles)
	})
}

// isCursor reports whether a loop's condition steps through the rows of a query.
func isCursor(cond *flow.Value) bool {
	return cond != nil && len(cond.Args) == 1 && cond.Args[0].Text == "Next" && cond.Has(flow.Result)
}
