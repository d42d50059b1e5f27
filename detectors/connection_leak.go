package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var connectionLeak = flow.NewDetector("connection-leak", each(flow.AllKinds, func(f *flow.Flow, open *flow.Effect) *flow.Report {
	if open.Escapes && open.Traits.Has(flow.MustRelease) {
		return leaksOnRefusal(f, open)
	}
	if !open.Traits.Has(flow.MustRelease) || listens(f, open) || open.Is(flow.Release, flow.Inspect) || open.Frame.TopLevel || shortName(open.Frame) == "main" || runsOnce(f, &open.Node) {
		return nil
	}
	if !f.Raises && open.Tx != nil && (open.Kind == flow.DBRead || open.Implied) {
		return nil // the end of the transaction closes its cursors
	}
	isResource := func(v *flow.Value) bool { return v.Effect == open }
	released := func(n *flow.Node) bool {
		if n.Step == flow.Assume { // `if conn:` before closing it, or reading to the end
			g := n.Guard
			tested := g.Cond.Op == flow.Either || g.Cond.Op == flow.Result || g.Cond.Op == flow.Compare && g.Cond.Args[1].Op == flow.Nil && g.Cond.Args[0].Op != flow.Field && (f.Raises || g.Holds == (g.Cond.Text == "==")) || g.Cond.Text == "Next" && !g.Holds
			hasBody := g.Cond.Op == flow.Compare && g.Cond.Args[1].Op == flow.Nil && f.Project.Words.Is(g.Cond.Args[0].Text, "stream-member")
			endedAlready := g.Holds && f.Project.Words.EndsIn(g.Cond.Text, "ended")
			return !g.OnError && g.Cond.Find(isResource) != nil && (endedAlready || tested && !g.Cond.Has(flow.Field) || hasBody && g.Holds == (g.Cond.Text == "=="))
		}
		return n.Step == flow.Act && (ends(n.Effect, open) || n.Effect.Kind == flow.Exit || drains(n.Effect, open))
	}
	release := first(f.Of(flow.Release), func(e *flow.Effect) bool { return ends(e, open) })
	if release != nil && isReleasedByOwner(open, release) {
		return nil
	}
	if f.Project.Words.Is(open.Name, "embedded-database") && (release == nil || f.Entry == nil) {
		return nil // it is only a file
	}
	leak := wayOut(f, open, released)
	if leak == nil || leak.Frame.Depth < open.Frame.Depth-1 || release == nil && needsNoRelease(f, open) {
		return nil
	}
	found := reportLeak(open, leak)
	endsWithContext := open.Kind == flow.HTTP && (isCancellable(f, open.Roles) || open.Roles.On(flow.RoleTimeout))
	rareError := f.Raises && leak.Step != flow.Return && (isUnplaced(f) || leak.Step == flow.Act) || f.Raises && leak.Frame.Depth < open.Frame.Depth
	collected := f.Raises && f.Threads // the collector returns what a function drops
	handedOn := !f.Raises && leak.Step == flow.Return && release != nil && (release.Frame != open.Frame || leak.OnFailure() == nil && leak.ID > release.ID)
	cleansUp := slices.ContainsFunc(f.Of(flow.Release), func(e *flow.Effect) bool {
		return e.Frame == open.Frame && e.Within(flow.Cleanup) != nil && e.Guard != nil && e.Within(flow.Cleanup).Holds(e.Guard.Node) && !e.Guard.OnError
	})
	scanFails := open.Kind == flow.DBRead && (leak.Within(flow.Loop) != nil || slices.ContainsFunc(f.Scopes, func(s *flow.Scope) bool {
		return isCursor(s.Over) && s.Over.From(open) && s.Head.ID < leak.ID
	}))
	return doubted(f, found,
		endsWithContext,
		rareError,
		collected,
		cleansUp,
		handedOn,
		isReturned(f, open),
		scanFails,
		slices.ContainsFunc(f.Catches, func(c *flow.Catch) bool { return c.Ignored && c.Causes[0] == open }), // the test that leaves is of another error
		open.Method() == "PUT", // the reply mostly has no body
		open.Frame.Depth > 2,
		f.Called,
		open.Kind != flow.HTTP && isUnplaced(f) && open.Frame.Depth > 0, // it may run once, at start-up
	)
}))

func reportLeak(open *flow.Effect, leak *flow.Node) *flow.Report {
	return report(open, fmt.Sprintf("%s is not released on every path, so connections run out over time", resource(open)), note(open, "opened"), noteAt(leak, "leaves without releasing it"))
}

// leaksOnRefusal finds a body that is handed on after a good reply, and dropped after a bad one.
func leaksOnRefusal(f *flow.Flow, open *flow.Effect) *flow.Report {
	if f.Raises || open.Kind != flow.HTTP || slices.ContainsFunc(f.Of(flow.Release), func(e *flow.Effect) bool { return ends(e, open) && e.Under(open.Frame) }) {
		return nil
	}
	isReply := func(v *flow.Value) bool {
		return v == open.Result || v != nil && v.Op == flow.Field && v.Args[0] == open.Result && f.Project.Words.Is(v.Text, "stream-member")
	}
	holdsReply := func(v *flow.Value) bool {
		return slices.ContainsFunc(v.Members, func(m flow.Member) bool { return m.Written && isReply(m.Value) })
	}
	for _, n := range f.Nodes[open.ID+1:] {
		switch {
		case n.OnFailureOf(open) != nil:
		case n.Frame != open.Frame, slices.ContainsFunc(n.Args, isReply), n.Step == flow.Act && n.Effect.Kind == flow.BodyRead, n.Value.Find(holdsReply) != nil:
			return nil // someone else may see to it
		case n.Step == flow.Throw && n.Guard != nil && !n.Guard.OnError && n.Guard.Cond.Op == flow.Compare && n.Guard.Cond.Args[1].Op != flow.Nil && n.Guard.Reads(open):
			return reportLeak(open, n)
		}
	}
	return nil
}

// listens reports whether a connection waits for the database's notifications, for which it is held on purpose.
func listens(f *flow.Flow, open *flow.Effect) bool {
	return open.Kind == flow.Acquire && slices.ContainsFunc(f.Effects, func(e *flow.Effect) bool {
		return e.Handle == open.Handle && f.Project.Words.StartsWith(e.Roles.Text(flow.RoleSQL), "holds-connection")
	})
}

// isReleasedByOwner reports whether a resource is left to an object, a goroutine or a clean-up that knows if it owns it.
func isReleasedByOwner(open, release *flow.Effect) bool {
	if release.Within(flow.Spawned) != open.Within(flow.Spawned) {
		return true
	}
	guard := release.Guard
	if guard == nil || guard.Node.Frame != release.Frame {
		return false
	}
	cleanup := release.Within(flow.Cleanup)
	return !open.Under(release.Frame) || cleanup != nil && !guard.OnError && cleanup.Holds(guard.Node) && open.Guard != nil && !open.Guard.OnError && open.Guard.Node.Frame == open.Frame
}

// needsNoRelease reports whether something that the code never releases holds no connection for long.
func needsNoRelease(f *flow.Flow, open *flow.Effect) bool {
	if open.Kind == flow.HTTP {
		// A body that is read is mostly read to its end, and the client's timeout frees the rest.
		bodies := f.Project.Words.List("stream-member")
		return open.Roles.On(flow.RoleTimeout) && slices.ContainsFunc(f.Nodes[open.ID:], func(n *flow.Node) bool {
			return n.Value.Find(func(v *flow.Value) bool { return slices.Contains(bodies, v.Text) && v.From(open) }) != nil
		})
	}
	borrowed := open.Kind == flow.Acquire && open.Value != nil && slices.ContainsFunc(open.Value.Args, func(v *flow.Value) bool { return f.Project.Words.EndsIn(v.Text, "connection-name") })
	callsBack := !f.Threads && slices.ContainsFunc(f.Effects, func(e *flow.Effect) bool {
		return e.Handle == open.Handle && e.Value != nil && slices.ContainsFunc(e.Value.Args, func(v *flow.Value) bool { return v.Op == flow.Function })
	})
	return borrowed || callsBack || isIdle(f, open)
}

// ends reports whether e releases what open opened, or a variable that holds it on some paths.
func ends(e, open *flow.Effect) bool {
	return e.Kind == flow.Release && (e.Closes == open || e.Row.Op == flow.Either && e.Row.From(open))
}

func resource(open *flow.Effect) string {
	switch open.Kind {
	case flow.HTTP, flow.BlobRead:
		return "the response body"
	case flow.DBRead, flow.DBWrite:
		return "the cursor"
	}
	return "the connection"
}

// wayOut returns a place from which the flow can end, after open, without passing a node that closes it.
func wayOut(f *flow.Flow, open *flow.Effect, closes func(*flow.Node) bool) *flow.Node {
	if open.Within(flow.Spawned) != nil {
		return nil // a side branch has no end of its own in the flow
	}
	for _, errors := range []bool{false, true} {
		reach := f.After(&open.Node, flow.Walk{Errors: errors, Stop: closes})
		if !reach.Has(f.Done) && !reach.Has(f.Failed) {
			continue
		}
		exit := first(f.Nodes[open.ID+1:], func(n *flow.Node) bool {
			if !reach.Has(n) || closes(n) || n.Step != flow.Return && n.Step != flow.Throw && (!errors || n.Step != flow.Act || n.Fail == nil) {
				return false
			}
			if n.Step == flow.Act && (isCaughtAndClosed(f, n.Effect, closes) || n.Effect.Is(flow.Acquire, flow.Connect) && n.Effect.Handle == open.Handle) {
				return false
			}
			start := n
			if n.Step == flow.Act {
				start = &flow.Node{Next: []*flow.Node{n.Fail}}
			} else if n.Frame.Depth > open.Frame.Depth || n.Frame == open.Frame && !n.Final && n.Step == flow.Return && n.Frame.Depth > 0 && n.Value.From(open) {
				return false
			}
			after := f.After(start, flow.Walk{Stop: closes})
			return after.Has(f.Done) || after.Has(f.Failed)
		})
		if exit != nil {
			return exit
		}
	}
	return nil
}

// isCaughtAndClosed reports whether a catch of all the errors that a library raises does the closing.
func isCaughtAndClosed(f *flow.Flow, e *flow.Effect, closes func(*flow.Node) bool) bool {
	return slices.ContainsFunc(f.Catches, func(c *flow.Catch) bool {
		return slices.Contains(c.Causes, e) && slices.Contains(c.Names, "Error") && e.Is(flow.DBRead, flow.DBWrite, flow.Commit) && slices.ContainsFunc(inside(f, c), closes)
	})
}

// drains reports whether e reads a reply's body to its end, which frees the connection too.
func drains(e, open *flow.Effect) bool {
	body := e.Roles.Get(flow.RoleBody)
	return e.Kind == flow.BodyRead && open.Kind == flow.HTTP && body != nil && body.Op == flow.Field && body.From(open)
}

// isIdle reports whether nothing runs on a connection, which many pools only open on first use.
func isIdle(f *flow.Flow, open *flow.Effect) bool {
	return open.Kind == flow.Acquire && !slices.ContainsFunc(f.Effects, func(e *flow.Effect) bool { return e != open && e.Handle == open.Handle })
}
