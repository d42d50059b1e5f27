package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var retryExhaustionIgnored = flow.NewDetector("retry-exhaustion-ignored", func(f *flow.Flow) []flow.Report {
	return retries(f, func(r *flow.Retry, e *flow.Effect) *flow.Report {
		message := fmt.Sprintf("when the last attempt at %s fails, the code goes on as if it had worked", noun(e))
		if r.Policy != nil {
			if reraise := r.Policy.Roles.Get(flow.RoleReraise); reraise == nil || !reraise.IsOff() || r.Scope == nil {
				return nil
			}
			return doubted(f, reportRetry(r, e, message, flow.RoleReraise), isBeyond(1, r.Scope.Head, &e.Node))
		}
		next := afterExhaustion(f, r, e)
		if next == nil {
			return nil
		}
		found := reportRetry(r, e, message)
		found.Notes = append(found.Notes, noteAt(next, "runs although every attempt failed"))
		return doubted(f, found, r.Scope.Head.Frame.Depth > 3)
	})
})

// afterExhaustion returns what runs, with no test in between, once a loop has used up its attempts. It is nil if that reports the failure.
func afterExhaustion(f *flow.Flow, r *flow.Retry, e *flow.Effect) *flow.Node {
	s := r.Scope
	counted := func(v *flow.Value) bool {
		return v.Op == flow.Carried && v.At == s.Head && !v.Has(flow.Result, flow.Failure)
	}
	if s.After == nil || !f.IsBounded(s) || slices.ContainsFunc(f.In(s), func(n *flow.Node) bool {
		return (n.Step == flow.Throw || n.Step == flow.Return) && slices.ContainsFunc(n.Guards(), func(g *flow.Guard) bool {
			return g.Node.ID > e.ID && g.Cond.Text != "select" && g.Cond.FindDeciding(counted) != nil
		})
	}) {
		return nil // the last attempt raises
	}
	logged := false
	for n := s.After; n != nil && n.Step != flow.Throw && n.Step != flow.Assume; n = n.Next[0] {
		switch {
		case n.Step == flow.Act && n.Effect.Kind == flow.Log:
			logged = true
		case n.Step == flow.Act && n.Effect.Is(changes...):
			if reportsFailure(f, n.Effect.Inputs()) || means(f, n.Effect.Label, "keeps") || !slices.ContainsFunc(f.In(s), func(x *flow.Node) bool { return x.Step == flow.Break }) && n.Frame == s.Head.Frame {
				return nil
			}
			return n
		case n.Step == flow.Act && n.Effect.Kind == flow.Respond:
			return first([]*flow.Node{n}, func(*flow.Node) bool { return isSuccess(status(n.Effect)) })
		case n.Step == flow.Return && reportsFailure(f, n.Value), n.Step == flow.Act && n.Effect.Is(flow.Exit, flow.Nack, flow.Inspect):
			return nil
		case n.Step == flow.Return && (claimsSuccess(f, n.Value) || n.Fallible || n.Final && !logged && mutates(f, e) && !n.Value.Has(flow.Carried, flow.Result)):
			return n
		}
		if len(n.Next) != 1 {
			break
		}
	}
	return nil
}
