package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var unawaitedEffect = flow.NewDetector("unawaited-effect", func(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, p := range f.Promises {
		e := first(p.Effects, func(e *flow.Effect) bool {
			return e.Step == flow.Act && (mutates(f, e) || e.Is(flow.Commit, flow.Ack)) && !canBeLost(f, e) && e.Within(flow.Spawned) == p.Node.Within(flow.Spawned)
		})
		if e == nil || p.Handled || p.Node.Frame == f.Root && f.Root.TopLevel || !f.Threads && (isLeftRunning(f, p, e) || answersItself(f, p, e) || passesCallback(f, e)) {
			continue
		}
		found := report(e, fmt.Sprintf("nothing waits for %s, so the caller goes on as if it were done and never learns that it failed", noun(e)),
			noteAt(p.Node, "started and not awaited"), note(e, "may not have happened yet, or at all"))
		found.At = p.Node
		reports = append(reports, *doubted(f, found, seemsDetached(f, p, e)))
	}
	return append(reports, ungathered(f)...)
})

// canBeLost reports whether a change only keeps a copy fresh, or tells those who happen to be listening.
func canBeLost(f *flow.Flow, e *flow.Effect) bool {
	if e.Kind != flow.KVWrite || !f.Raises || f.Threads {
		return isBroadcast(f, e) && !f.Threads
	}
	beside := len(f.Of(flow.DBWrite, flow.DBRead)) > 0 && e.Does(flow.Delete, flow.Upsert)
	return isCache(f, e) || beside || e.Roles.On(flow.RoleExpiry) || means(f, e.Label, "lock-key")
}

// ungathered finds goroutines that are put in a local group on which nothing waits.
func ungathered(f *flow.Flow) []flow.Report {
	calls := func(nodes []*flow.Node, name string) *flow.Node {
		return first(nodes, func(n *flow.Node) bool { return n.Step == flow.Call && n.Value.Text == name })
	}
	if f.Raises || f.Called || calls(f.Nodes, "Wait") != nil {
		return nil
	}
	var reports []flow.Report
	for _, e := range f.Of(changes...) {
		s := e.Within(flow.Spawned)
		if s == nil || !mutates(f, e) {
			continue
		}
		spawn := f.Nodes[s.Head.ID-1].Effect
		group := spawn.Row
		if done := calls(f.In(s), "Done"); done != nil && group == nil {
			group = done.Value.Args[len(done.Value.Args)-1]
		} else if !spawn.Traits.Has(flow.Waits) {
			continue
		}
		if group != nil && !group.Shared && (group.Op == flow.Unknown || group.Op == flow.Record || group.Op == flow.Derived && spawn.Row != nil) && !slices.Contains(spawn.Frame.Params, group) && !spawn.Awaited {
			found := report(e, fmt.Sprintf("nothing waits for %s, so the caller goes on as if it were done and never learns that it failed", noun(e)),
				note(spawn, "started in a group that is never waited for"), note(e, "may not have happened yet, or at all"))
			found.At = &spawn.Node
			reports = append(reports, *found)
		}
	}
	return oncePerFunction(reports)
}

// isLeftRunning reports whether a promise is a worker, or a function that handles its own errors, started on purpose.
func isLeftRunning(f *flow.Flow, p *flow.Promise, e *flow.Effect) bool {
	if loop := e.Within(flow.Loop); loop != nil && !loop.Holds(p.Node) && !loop.Counted {
		return true
	}
	if loop := p.Node.Within(flow.Each); loop != nil && loop.Call != "" {
		return false // an array method drops it, whatever it handles
	}
	return slices.ContainsFunc(f.Catches, func(c *flow.Catch) bool {
		return c.Node.ID > e.ID && c.Node.ID <= p.Node.ID && slices.Contains(c.Causes, e)
	})
}

// answersItself reports whether the promise goes on to send the reply or call the callback, or no caller waits at all.
func answersItself(f *flow.Flow, p *flow.Promise, e *flow.Effect) bool {
	if slices.ContainsFunc(p.Effects, func(reply *flow.Effect) bool { return reply.Kind == flow.Respond && reply.ID > e.ID }) {
		return true
	}
	if p.Node.Frame == f.Root && f.Entry != nil && f.Entry.Kind == flow.Schedule && p.Node.Within(flow.Each) == nil && !f.Root.Async {
		return true
	}
	return slices.ContainsFunc(f.Nodes[e.ID:max(e.ID, p.Node.ID+1)], func(n *flow.Node) bool {
		return n.Step == flow.Call && n.Frame == p.Node.Frame && f.Project.Words.Is(n.Value.Text, "callback-name")
	})
}

// seemsDetached reports whether a promise is likely to be left running on purpose, or by a caller that cannot wait.
func seemsDetached(f *flow.Flow, p *flow.Promise, e *flow.Effect) bool {
	handlesItself := slices.ContainsFunc(f.Catches, func(c *flow.Catch) bool {
		return c.Node.ID > e.ID && c.Node.ID <= p.Node.ID && slices.Contains(c.Causes, e) && c.FallsOut
	})
	returned := slices.ContainsFunc(f.Nodes[p.Node.ID:], func(n *flow.Node) bool {
		return n.Step == flow.Return && n.Frame == p.Node.Frame && n.Frame != f.Root && n.Site.EndLine >= p.Node.Site.Line && n.Value.Op != flow.Derived && n.Value.Find(func(v *flow.Value) bool { return v.Promise == p }) != nil
	})
	if f.Threads {
		return returned || isUnplaced(f) || isBeyond(3, p.Node, &e.Node) // a coroutine that nothing awaits never starts
	}
	if returned || handlesItself || p.Node.OnFailure() != nil || f.Project.Words.Is(shortName(p.Node.Frame), "constructor") && isUnplaced(f) {
		return true
	}
	if loop := p.Node.Within(flow.Each); loop != nil && loop.Call != "" && loop.Head.Frame == p.Node.Frame {
		return false
	}
	callsBack := e.Value != nil && slices.ContainsFunc(e.Value.Args, func(v *flow.Value) bool { return v.Op == flow.Function })
	isNudge := e.Kind == flow.DBWrite && f.Project.Words.EndsIn(e.Label, "one-task")
	return callsBack || isNudge || !p.Node.Frame.Async && e.Kind != flow.Notify || isIncidental(f, e) && e.Kind == flow.DBWrite ||
		!e.Is(flow.DBWrite, flow.Publish, flow.Payment, flow.Commit, flow.Notify) || isBeyond(2, p.Node, &e.Node) || p.Node.Within(flow.Spawned) != nil
}

// isUnawaited reports whether an effect belongs to a promise that nobody waits for.
func isUnawaited(f *flow.Flow, e *flow.Effect) bool {
	return slices.ContainsFunc(f.Promises, func(p *flow.Promise) bool { return slices.Contains(p.Effects, e) })
}

// passesCallback reports whether a call is handed the caller's own callback, and so gives no promise.
func passesCallback(f *flow.Flow, e *flow.Effect) bool {
	return e.Value != nil && slices.ContainsFunc(e.Value.Args, func(v *flow.Value) bool { return v.Op == flow.Input && f.Project.Words.Is(v.Text, "callback-name") })
}
