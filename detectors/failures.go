package detectors

import (
	"slices"
	"strconv"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

// failureOf returns a change whose failure a catch handles, or nil.
func failureOf(f *flow.Flow, c *flow.Catch, wanted func(*flow.Effect) bool) *flow.Effect {
	if c.Class == flow.Absent || c.Class == flow.Conflict {
		return nil
	}
	return first(c.Causes, func(e *flow.Effect) bool {
		return e.Step == flow.Act && (mutates(f, e) || e.Kind == flow.Commit) && e.OnFailure() == nil && e.Within(flow.Cleanup) == nil && wanted(e)
	})
}

// isRetried reports whether a catch leads to another attempt.
func isRetried(f *flow.Flow, c *flow.Catch) bool {
	return slices.ContainsFunc(f.Retries(), func(r *flow.Retry) bool { return r.Policy == nil && r.Scope.Holds(c.Node) })
}

// isBroad reports whether a catch takes the errors of an outage, not only one refusal that it expects.
func isBroad(f *flow.Flow, c *flow.Catch) bool {
	return c.Class == flow.AnyError || c.Class == flow.Transport || slices.ContainsFunc(c.Names, func(name string) bool { return name == "Error" || means(f, name, "outage-error") })
}

// inside returns the nodes of a catch, after its first.
func inside(f *flow.Flow, c *flow.Catch) []*flow.Node {
	if c.Last <= c.Node.ID {
		return nil
	}
	return f.Nodes[c.Node.ID+1 : c.Last+1]
}

// onward returns what runs after a failure has been caught or ignored, short of the nodes at which stop says so.
// It does not pass a test of which error it was, since that may be what makes the rest right.
func onward(f *flow.Flow, c *flow.Catch, cause *flow.Effect, stop func(*flow.Node) bool) []*flow.Node {
	walk := flow.Walk{Stop: func(n *flow.Node) bool {
		if n.Step == flow.Assume && n != c.Node {
			g := n.Guard
			narrows := g.Failed() && g.Class != flow.AnyError && g.Class != flow.Transport
			contradicts := g.OnError && !g.Holds && c.Node.Step == flow.Assume && g.Class == flow.AnyError && (g.Cond == c.Node.Guard.Cond || !f.Raises && g.Node.Frame == c.Node.Frame && slices.Contains(g.Errors, cause))
			isNoError := !g.Holds && g.Cond.Text == "instanceof" && len(g.Cond.Args) == 2 && g.Cond.Args[1].Name() == "Error" // what a library throws is an Error
			return narrows || contradicts || isNoError || !g.OnError && (c.Holds(n) || g.Cond.FindDeciding(func(v *flow.Value) bool { return v.Op == flow.Failure || v.Op == flow.Choice || v.Op == flow.Carried }) != nil)
		}
		return n.Step == flow.Throw || n.Step == flow.Act && n.Effect.Implied && n.Effect.Call == "reject" || stop(n)
	}}
	start := c.Node
	if c.Ignored {
		start = f.Nodes[c.Node.ID]
	}
	reach := f.After(start, walk)
	return keep(f.Nodes[min(cause.ID, start.ID):], func(n *flow.Node) bool { return reach.Has(n) && !walk.Stop(n) })
}

// status returns the code of a reply, or 0 if it is not known.
func status(reply *flow.Effect) int {
	given := reply.Roles.Get(flow.RoleStatus)
	if reply.Result != nil { // a reply that is an object can have its status set afterwards
		if later := first(reply.Result.Members, func(m flow.Member) bool { return m.Written && m.Name == "status_code" }); later.Value != nil {
			given = later.Value
		}
	}
	if given == nil {
		return 200
	}
	return codeOf(given)
}

// codeOf returns the status code that a number or a named constant stands for, or 0.
func codeOf(given *flow.Value) int {
	if code, ok := given.Float(); ok {
		return int(code)
	}
	for part := range strings.SplitSeq(given.Text, "_") { // as in HTTP_204_NO_CONTENT, or "204 No Content"
		if len(part) >= 3 && part[0] >= '1' && part[0] <= '5' {
			if code, err := strconv.Atoi(part[:3]); err == nil {
				return code
			}
		}
	}
	return 0
}

func isSuccess(code int) bool { return code >= 200 && code < 300 }

// reportsFailure reports whether a returned value or a reply's body says that something went wrong.
func reportsFailure(f *flow.Flow, v *flow.Value) bool {
	return v.Find(func(x *flow.Value) bool {
		code, _ := x.Float()
		return x.Op == flow.Failure || x.Op == flow.Bool && x.Text == "false" || x.Op == flow.Number && code >= 400 && code < 600 ||
			x.Op != flow.Result && means(f, x.Text, "failure-state") ||
			slices.ContainsFunc(x.Members, func(m flow.Member) bool { return m.Written && means(f, m.Name, "failure-state") })
	}) != nil
}

// claimsSuccess reports whether a returned value says in so many words that all went well.
func claimsSuccess(f *flow.Flow, v *flow.Value) bool {
	if v == nil || reportsFailure(f, v) {
		return false
	}
	return v.Op == flow.Bool || v.Op == flow.String && says(f, v, "success-state") || slices.ContainsFunc(v.Members, func(m flow.Member) bool {
		return m.Written && (m.Value.Op == flow.Bool && means(f, m.Name, "success-state") || m.Value.Op == flow.String && says(f, m.Value, "success-state"))
	})
}

// keepsWork reports whether a node stores failed work, or hands it back, so that it is not lost.
func keepsWork(n *flow.Node) bool {
	kept := flow.KindsOf(flow.DBWrite, flow.KVWrite, flow.BlobWrite, flow.FileWrite, flow.Publish, flow.Nack, flow.Exit, flow.MemoryWrite)
	return n.Hidden&kept != 0 || n.Step == flow.Act && flow.KindsOf(n.Effect.Kind)&kept != 0 && n.OnFailure() != nil
}
