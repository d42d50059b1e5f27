package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var abandonedWork = flow.NewDetector("abandoned-work", once(each(changes, func(f *flow.Flow, work *flow.Effect) *flow.Report {
	if !mutates(f, work) || isIncidental(f, work) || promisesWork(f) {
		return nil
	}
	wait := givesUpOn(f, work)
	if wait == nil || isCancellable(f, work.Roles) && !outlastsTimer(wait, work) {
		return nil
	}
	found := report(work, fmt.Sprintf("the caller is told of a timeout while %s runs on and may still succeed", noun(work)),
		noteAt(wait, "stops waiting"), note(work, "is not cancelled"))
	found.At = wait
	return doubted(f, found, !inserts(work) && !creates(f, work) && !counts(f, work), isBeyond(2, wait, &work.Node))
})))

// givesUpOn returns where the flow stops waiting for work that it cannot stop, or nil.
func givesUpOn(f *flow.Flow, work *flow.Effect) *flow.Node {
	shielded := false
	for s := work.Scope; s != nil; s = s.Outer {
		shielded = shielded || s.Kind == flow.Offloaded || s.Traits.Has(flow.Abandons)
		if s.Kind == flow.Deadline && shielded {
			return s.Head
		}
	}
	spawned := work.Within(flow.Spawned)
	if spawned == nil {
		return nil
	}
	return first(f.Nodes[spawned.Last+1:], func(n *flow.Node) bool {
		if n.Frame != spawned.Head.Frame {
			return false
		}
		if n.Step == flow.Call {
			cancels := slices.ContainsFunc(f.Nodes[n.ID:], func(later *flow.Node) bool { return later.Step == flow.Call && later.Value.Text == "cancel" })
			return len(n.Args) > 0 && (n.Value.Text == "result" || n.Value.Text == "wait" && !cancels)
		}
		// One arm of a select gives up, and another takes the result.
		return n.Step == flow.Assume && n.Guard.Cond.Text == "select" && n.Within(flow.Loop) == nil &&
			n.Guard.Cond.Find(func(v *flow.Value) bool {
				return v.Text == "Done" || v.Text == "C" || v.Effect != nil && v.Effect.Kind == flow.Sleep
			}) != nil
	})
}

// outlastsTimer reports whether a select gives up by a timer of its own, while the work has only the caller's context.
func outlastsTimer(wait *flow.Node, work *flow.Effect) bool {
	return wait.Step == flow.Assume && work.Roles.Get(flow.RoleContext) == wait.Frame.Context && wait.Guard.Cond.Find(func(v *flow.Value) bool { return v.Text == "Done" }) == nil
}
