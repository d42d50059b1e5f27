package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var uncheckedResponse = flow.NewDetector("unchecked-response", once(each(outside, func(f *flow.Flow, call *flow.Effect) *flow.Report {
	if !call.Traits.Has(flow.SilentStatus) && call.Roles.Get(flow.RoleRaises) == nil || call.Roles.On(flow.RoleRaises) || call.Escapes || call.Unseen && call.Fixes["unchecked-response"] == "" && f.Raises {
		return nil
	}
	if slices.ContainsFunc(f.Of(flow.Inspect), func(e *flow.Effect) bool { return e.Closes == call || e.Row.From(call) }) || means(f, purpose(call)+" "+call.Frame.Function, "telemetry") || isOwnAsset(f, call) {
		return nil
	}
	if slices.ContainsFunc(f.Nodes[call.ID:], func(n *flow.Node) bool {
		return n.Step == flow.Assume && !n.Guard.OnError && n.Guard.Reads(call) && (n.Guard.Cond.Effect == call && f.Threads || mentions(f, n.Guard.Cond, "outcome"))
	}) || isUnawaited(f, call) {
		return nil
	}
	if !mutates(f, call) && call.Method() != "" && call.Method() != "POST" && !isUsed(f, call) {
		return nil // it only shows that the other side answers
	}
	if demandsMember(f, call) || isExamined(f, call) || isForwarded(f, call) {
		return nil
	}
	found := report(call, fmt.Sprintf("a 4xx or 5xx reply to %s is no error to this client, so it is taken for success", noun(call)), note(call, "its status is never looked at"))
	download := f.Raises && !mutates(f, call) && !isIdentityCall(f, call)
	return doubted(f, found,
		isUsed(f, call) && !isIdentityCall(f, call),
		mayFailLater(f, call),
		call.OnFailure() != nil,
		download,
		isReturned(f, call),
		means(f, call.Site.Path, "telemetry"),
	)
})))

// demandsMember reports whether the flow goes on to take a named member of the reply, and fails without it.
// An error's body lacks that member, so it is not taken for success.
func demandsMember(f *flow.Flow, call *flow.Effect) bool {
	return slices.ContainsFunc(f.Demanded, func(v *flow.Value) bool { return v.From(call) })
}

// isExamined reports whether the reply's content is compared with some text, must have some field, or is held against a schema.
func isExamined(f *flow.Flow, call *flow.Effect) bool {
	isText := func(v *flow.Value) bool { return v != nil && v.Op == flow.String }
	return slices.ContainsFunc(f.Nodes[call.ID:], func(n *flow.Node) bool {
		if n.Frame != call.Frame {
			return false
		}
		if n.Step == flow.Call {
			return means(f, n.Value.Text, "validates") && slices.ContainsFunc(n.Args, func(v *flow.Value) bool { return v.From(call) })
		}
		if n.Guard == nil || n.Guard.OnError || !n.Guard.Reads(call) {
			return false
		}
		lacksField := n.Step == flow.Throw && n.Guard.Cond.Op == flow.Field && !n.Guard.Holds
		return lacksField || n.Step == flow.Assume && slices.ContainsFunc(n.Guard.Cond.Args, isText)
	})
}

// mayFailLater reports whether a reply is only asked for its fields, or those fields are tested. In a whole service an
// error's body then mostly fails a step later, while a reply that is thrown away or kept as it is fails nowhere.
func mayFailLater(f *flow.Flow, call *flow.Effect) bool {
	tested := slices.ContainsFunc(f.Nodes[call.ID:], func(n *flow.Node) bool {
		return n.Step == flow.Assume && !n.Guard.OnError && (n.Guard.Reads(call) || call.Roles.Get(flow.RoleInto) != nil && n.Frame == call.Frame)
	})
	decoded := func(v *flow.Value) bool {
		return v.Find(func(x *flow.Value) bool { return f.Project.Words.Is(x.Text, "decodes") && x.From(call) }) != nil
	}
	return tested || !mutates(f, call) && !isIdentityCall(f, call) && slices.ContainsFunc(f.Nodes[call.ID:], func(n *flow.Node) bool {
		return decoded(n.Value) || slices.ContainsFunc(n.Args, decoded) || n.Step == flow.Act && decoded(n.Effect.Inputs())
	})
}

// isReturned reports whether a function hands the whole reply on, which leaves its status to callers that may be out of view.
func isReturned(f *flow.Flow, call *flow.Effect) bool {
	return slices.ContainsFunc(f.Nodes[call.ID:], func(n *flow.Node) bool {
		return n.Step == flow.Return && n.Frame == call.Frame && nearby(n.Value, 1, func(v *flow.Value) bool { return v == call.Result }) != nil && n.Value.Op != flow.Field && n.Value.Op != flow.Derived
	})
}

// isIdentityCall reports whether a call asks who a user is. An empty answer to that is taken for somebody.
func isIdentityCall(f *flow.Flow, call *flow.Effect) bool { return means(f, route(call), "identity") }

// isForwarded reports whether the reply itself is given to the handler's own, which takes its status.
func isForwarded(f *flow.Flow, call *flow.Effect) bool {
	return slices.ContainsFunc(f.Of(flow.Respond), func(reply *flow.Effect) bool {
		return reply.Value != nil && slices.Contains(reply.Value.Args, call.Result)
	})
}
