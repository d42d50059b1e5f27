package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var workerDiesOnError = flow.NewDetector("worker-dies-on-error", func(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, n := range f.Nodes {
		if n.Scope == nil || f.Entry != nil || f.Project.Words.Is(shortName(f.Root), "handler-method") && shortName(f.Root) != "Run" || !handlesItem(f, n) || n.OnFailure() != nil {
			continue
		}
		loop := workerLoop(f, n)
		if loop == nil || f.Project.Words.StartsWith(shortName(loop.Head.Frame), "waits-for-work") || n.Within(flow.Spawned) != loop.Head.Within(flow.Spawned) || survives(f, n, loop) || !goesOn(f, n, loop) || isUpkeep(f, n, loop) {
			continue
		}
		reports = append(reports, *doubted(f, &flow.Report{
			At: n, In: flow.Meet(loop.Head, n), Subject: n.Effect, FixFrom: &loop.Library,
			Message: "one item's error ends the worker's loop, and nothing after it is handled",
			Notes:   []flow.Note{noteAt(loop.Head, "meant to run for ever"), noteAt(n, "its error leaves the loop")},
		}, isBeyond(1, loop.Head, n), n.Effect != nil && n.Effect.Verb == flow.Delete, f.Project.Words.StartsWith(shortName(loop.Head.Frame), "limiter")))
	}
	return oncePerFunction(reports)
})

// handlesItem reports whether a node is a change, or a call out of view on an item from a queue, that can fail.
func handlesItem(f *flow.Flow, n *flow.Node) bool {
	if n.Step == flow.Act {
		return mutates(f, n.Effect) && !n.Effect.Traits.Has(flow.Buffered|flow.Infallible)
	}
	return n.Step == flow.Call && n.Fail != nil && n.Within(flow.Loop, flow.Each) != nil && slices.ContainsFunc(n.Args, func(arg *flow.Value) bool {
		return arg.Effect != nil && (arg.Effect.Kind == flow.Receive || arg.Effect.Kind == flow.MemoryWrite)
	})
}

// survives reports whether the loop, or one around it, goes on after n fails, or the process ends to be restarted.
func survives(f *flow.Flow, n *flow.Node, loop *flow.Scope) bool {
	var after flow.Reach
	if n.Step == flow.Act {
		after = f.AfterFailure(n.Effect, flow.Walk{})
	} else {
		after = f.After(&flow.Node{Next: []*flow.Node{n.Fail}}, flow.Walk{})
	}
	return slices.ContainsFunc(f.Nodes, func(x *flow.Node) bool {
		return after.Has(x) && (x.Step == flow.Repeat && x.Loop.Holds(loop.Head) || x.Step == flow.Act && x.Effect.Kind == flow.Exit)
	})
}

// workerLoop returns the endless loop that takes the items of which e handles one, or nil.
func workerLoop(f *flow.Flow, e *flow.Node) (worker *flow.Scope) {
	for s := e.Scope; s != nil; s = s.Outer {
		if s.Kind != flow.Loop && s.Kind != flow.Each || s.Counted || s.Recursive || slices.ContainsFunc(f.Retries(), func(r *flow.Retry) bool { return r.Scope == s }) {
			continue
		}
		streams := s.Kind == flow.Each && (s.Stream || s.Over.Effect != nil && s.Over.Effect.Kind == flow.Receive && s.Head.Within(flow.Loop) == nil)
		endless := s.Kind == flow.Loop && s.After == nil && !slices.ContainsFunc(f.In(s), func(n *flow.Node) bool { return n.Step == flow.Break && n.Loop == s && n.OnFailure() == nil }) || s.Kind == flow.Loop && mentions(f, s.Over, "keeps-running")
		takes := slices.ContainsFunc(f.In(s), func(n *flow.Node) bool {
			return n.Step == flow.Act && (n.Effect.Is(flow.Receive, flow.Sleep) || n.Effect.Kind == flow.MemoryWrite && n.Effect.Verb == flow.Delete) || n.Step == flow.Assume && n.Guard.Cond.Text == "select"
		})
		if slices.ContainsFunc(f.In(s), func(n *flow.Node) bool {
			return n.Step == flow.Return && n.Frame == s.Head.Frame && n.Value.Has(flow.Result)
		}) {
			continue // it waits for one answer
		}
		if streams || takes && (endless || s.Kind == flow.Each && f.In(s)[min(1, len(f.In(s))-1)].Effect != nil && f.In(s)[1].Effect.Kind == flow.Receive) {
			worker = s
		}
	}
	return worker
}

// goesOn reports whether the loop takes another item when n goes well, as it does not while shutting down.
func goesOn(f *flow.Flow, n *flow.Node, loop *flow.Scope) bool {
	after := f.After(n, flow.Walk{})
	return slices.ContainsFunc(f.In(loop), func(x *flow.Node) bool { return x.Step == flow.Repeat && x.Loop == loop && after.Has(x) })
}

// isUpkeep reports whether n is the worker's own bookkeeping, whose failure is an outage and not one item's.
func isUpkeep(f *flow.Flow, n *flow.Node, loop *flow.Scope) bool {
	guarded := f.Raises && slices.ContainsFunc(f.Catches, func(c *flow.Catch) bool {
		onlyReceives := len(c.Causes) > 0 && !slices.ContainsFunc(c.Causes, func(e *flow.Effect) bool { return e.Kind != flow.Receive })
		return loop.Holds(c.Node) && c.Class == flow.AnyError && !onlyReceives
	})
	queued := loop.Kind == flow.Each || slices.ContainsFunc(f.Of(flow.Receive, flow.MemoryWrite), func(e *flow.Effect) bool { return loop.Holds(&e.Node) })
	return guarded || f.Raises && !queued && n.Effect != nil && n.Effect.Kind == flow.DBWrite
}
