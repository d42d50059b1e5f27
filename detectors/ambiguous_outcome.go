package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var ambiguousOutcome = flow.NewDetector("ambiguous-outcome", each(only(flow.Payment, flow.HTTP), func(f *flow.Flow, call *flow.Effect) *flow.Report {
	if _, keyed := idempotencyKey(f, call); !commits(f, call) && (keyed != flow.Yes || !creates(f, call) || member(f, call.Roles.Get(flow.RoleBody), "amount") == nil) {
		return nil
	}
	looksUp := func(n *flow.Node) bool {
		return n.Step == flow.Act && n.Effect.Kind == flow.HTTP && n.Effect.Method() == "GET"
	}
	after := f.AfterFailure(call, flow.Walk{Errors: true, Stop: looksUp})
	for _, n := range f.Nodes[call.ID+1:] {
		if !after.Has(n) || n.Step != flow.Act && n.Step != flow.Call {
			continue
		}
		verdict, under := treatsAsFailed(f, n, call)
		if verdict == "" || !mayBeLostReply(f, under, call) {
			continue
		}
		found := report(call, fmt.Sprintf("%s may have gone through although its reply was lost, yet it is %s", noun(call), verdict),
			note(call, "a timeout leaves its outcome unknown"), noteAt(under.OnFailureOf(call).Node, "takes timeouts too"), noteAt(n, "acts as if it had failed"))
		found.At, found.In = n, flow.Meet(&call.Node, n)
		return found
	}
	return nil
}))

// mayBeLostReply reports whether e runs on errors of call that include timeouts.
func mayBeLostReply(f *flow.Flow, e *flow.Node, call *flow.Effect) bool {
	if e.OnFailureOf(call) == nil {
		return false
	}
	for _, g := range e.Guards() {
		if g.Node.ID < call.ID {
			break
		}
		if g.OnError && g.Class != flow.AnyError && slices.Contains(g.Errors, call) && g.Holds != (g.Class == flow.Transport) && (g.Holds || g.Class == flow.Transport) {
			return false
		}
		handled := slices.ContainsFunc(f.Catches, func(c *flow.Catch) bool {
			return c.Class == flow.Transport && c.Node.ID < g.Node.ID && slices.Contains(c.Causes, call) && !c.Holds(e)
		})
		if g.Failed() && handled && f.Raises || g.Failed() && mentions(f, g.Cond, "unsent-error") {
			return false
		}
	}
	return true
}

// treatsAsFailed says how a node takes the call for failed, and where that was decided.
func treatsAsFailed(f *flow.Flow, n *flow.Node, call *flow.Effect) (string, *flow.Node) {
	e := n.Effect
	switch {
	case n.Step == flow.Call && n.Within(flow.Cleanup) != nil:
	case n.Step == flow.Call:
		if name := n.Value.Text; f.Project.Words.StartsWith(name, "undoes") || f.Project.Words.StartsWith(name, "marks") && (means(f, name, "failure-state") ||
			slices.ContainsFunc(n.Args, func(v *flow.Value) bool {
				return v.Op == flow.String && len(flow.Words(v.Text)) == 1 && says(f, v, "failure-state")
			})) {
			return "undone on this side", n
		}
	case e.Is(flow.HTTP, flow.Payment):
		otherClient := e.Frame != call.Frame && len(e.Frame.Params) > 0 && len(call.Frame.Params) > 0 && !flow.Same(e.Frame.Params[0], call.Frame.Params[0])
		if commits(f, e) && (otherClient || !flow.Same(e.Roles.Get(flow.RoleURL), call.Roles.Get(flow.RoleURL))) || e.Kind == flow.Payment && e.Name != call.Name {
			return "sent elsewhere, so both can happen", n
		}
	case e.Kind == flow.DBWrite:
		if t := first(e.Set, func(t flow.Term) bool { return says(f, t.Value, "failure-state") && means(f, t.Label, "status") }); t.Guard != nil && n.OnFailureOf(call) == nil {
			return "marked as failed", t.Guard.Node // set in the catch and saved after it
		} else if t.Value != nil {
			return "marked as failed", n
		}
		if counts(f, e) || e.Verb == flow.Delete {
			return "undone on this side", n
		}
	}
	return "", nil
}
