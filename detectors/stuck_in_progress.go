package detectors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var stuckInProgress = flow.NewDetector("stuck-in-progress", each(only(flow.DBWrite), func(f *flow.Flow, mark *flow.Effect) *flow.Report {
	state := first(mark.Set, func(t flow.Term) bool {
		return says(f, t.Value, "in-progress") || t.Value != nil && t.Value.Op == flow.Bool && t.Value.Text == "true" && (means(f, t.Label, "in-progress") || isOngoing(f, t.Label)) ||
			t.Value != nil && t.Value.Op == flow.String && means(f, t.Label, "status") && isOngoing(f, t.Value.Text)
	})
	if state.Column == "" || slices.ContainsFunc(append(slices.Clone(mark.Set), mark.Where...), func(t flow.Term) bool { return means(f, t.Label, "lease") || t.Op == "<" }) || !blocksOthers(f, mark, state) {
		return nil
	}
	clears := func(n *flow.Node) bool {
		return n.Hidden&flow.KindsOf(flow.DBWrite) != 0 && n.OnFailure() != nil || n.Step == flow.Act && n.Effect != mark && n.Effect.Kind == flow.DBWrite && n.Effect.Table == mark.Table
	}
	done := first(f.Nodes[mark.ID:], clears)
	if done == nil {
		return nil // it is finished elsewhere
	}
	marked := f.After(&mark.Node, flow.Walk{Stop: clears})
	work := first(f.Nodes[mark.ID+1:], func(n *flow.Node) bool {
		risky := n.Step == flow.Act && n.Fail != nil && n.Effect.Is(flow.HTTP, flow.Payment, flow.Notify, flow.Publish, flow.BlobRead, flow.BlobWrite, flow.FileRead) || n.Step == flow.Call && n.Fail != nil && len(n.Args) > 0
		gaveUp := n.Step == flow.Assume && n.Guard.Failed() && !f.Raises && !slices.Contains(n.Guard.Errors, mark)
		if !risky && !gaveUp || n.Step != flow.Act && n.Frame.Depth > flow.Meet(&mark.Node, done).Depth+1 || gaveUp && n.Frame != flow.Meet(&mark.Node, done) || !marked.Has(n) || n.ID > done.ID || !durableBefore(f, mark, n) {
			return false
		}
		start := n
		if risky {
			start = &flow.Node{Next: []*flow.Node{n.Fail}}
		}
		after := f.After(start, flow.Walk{Stop: clears})
		return !slices.ContainsFunc(f.Nodes, func(x *flow.Node) bool { return after.Has(x) && clears(x) })
	})
	if work == nil {
		return nil
	}
	found := reportBetween(work, mark, fmt.Sprintf("if the work fails, the row in %s stays marked as in progress and is never picked up again", target(mark)),
		note(mark, "marked and committed"), noteAt(work, "a failure here leaves the mark"))
	isCaught := f.Raises && slices.ContainsFunc(f.Catches, func(c *flow.Catch) bool { return c.Node.ID > work.ID && c.Deeds > 1 })
	return doubted(f, found, mark.Frame.Depth > 1, isBeyond(1, &mark.Node, work), isCaught, f.Called, state.Value.Op == flow.Bool && !means(f, state.Label, "in-progress"))
}))

// blocksOthers reports whether only rows without the mark are taken up.
func blocksOthers(f *flow.Flow, mark *flow.Effect, state flow.Term) bool {
	return column(mark.Where, state.Column) != nil || mark.Gated || slices.ContainsFunc(mark.Where, func(t flow.Term) bool { return t.Relative }) ||
		slices.ContainsFunc(f.Of(flow.DBRead), func(read *flow.Effect) bool {
			return read.ID < mark.ID && read.Table == mark.Table && (column(read.Where, state.Column) != nil ||
				slices.ContainsFunc(mark.Guards(), func(g *flow.Guard) bool { return testsColumn(g.Cond, read, state.Column) }))
		})
}

// isOngoing reports whether a name is an -ing word for work, and not for waiting.
func isOngoing(f *flow.Flow, name string) bool {
	return strings.HasSuffix(strings.ToLower(name), "ing") && !means(f, name, "waiting")
}
