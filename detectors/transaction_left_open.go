package detectors

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var transactionLeftOpen = flow.NewDetector("transaction-left-open", each(only(flow.Begin), func(f *flow.Flow, begin *flow.Effect) *flow.Report {
	if begin.Implied || begin.Escapes || begin.Scope != nil && begin.Scope.Kind == flow.InTransaction {
		return nil
	}
	ends := func(n *flow.Node) bool {
		if n.Step == flow.Assume { // a flag or a state that says whether it is still open
			if isBorrowedIf(f, n.Guard) {
				return true
			}
			return !n.Guard.OnError && !mentions(f, n.Guard.Cond, "recovers") && (n.Within(flow.Cleanup) != nil || n.OnFailure() != nil) && slices.ContainsFunc(f.Of(flow.Rollback), func(e *flow.Effect) bool {
				return e.Guard != nil && n.Guard.Cond.Find(func(v *flow.Value) bool { return v == e.Guard.Cond }) != nil
			})
		}
		if n.Step != flow.Act {
			closes := n.Step == flow.Call && (begin.Tier == flow.Guessed && strings.EqualFold(n.Value.Text, "close") || n.Hidden == 0 && f.Project.Words.StartsWith(n.Value.Text, "ends-transaction"))
			return closes || n.Hidden&flow.KindsOf(flow.Commit, flow.Rollback) != 0
		}
		e := n.Effect
		return e.Is(flow.Commit, flow.Rollback, flow.Exit) || e.Kind == flow.Release && e.Handle == begin.Handle && (f.Threads || e.Implied)
	}
	if !slices.ContainsFunc(f.Of(flow.Commit, flow.Rollback), func(e *flow.Effect) bool {
		return e.Frame == begin.Frame || e.Tx == begin.Tx && (begin.Handle.IsTransaction() || begin.Frame.Parent == e.Frame)
	}) {
		return nil // someone else ends it
	}
	if slices.ContainsFunc(f.Of(flow.Rollback), func(e *flow.Effect) bool { return e.Tx == begin.Tx && e.Within(flow.Cleanup) != nil }) && begin.Roles.On(flow.RoleDeadline) {
		return nil // the context's end rolls back what the deferred call misses
	}
	leak := wayOut(f, begin, ends)
	if leak == nil {
		return nil
	}
	found := report(begin, "on this path the transaction is neither committed nor rolled back, so it keeps its locks and its connection",
		note(begin, "the transaction opens"), noteAt(leak, "leaves it open"))
	atStartUp := isUnplaced(f) && means(f, begin.Site.Path+" "+begin.Frame.Function, "start-up")
	endsItToo := slices.ContainsFunc(f.Of(flow.Commit, flow.Rollback), func(e *flow.Effect) bool { return e.Under(leak.Frame) })
	elsewhere := !endsItToo && leak.Frame.Depth > 1 || f.Raises && (leak.Frame != begin.Frame || leak.Within(flow.Cleanup) != nil)
	return doubted(f, found,
		atStartUp,
		elsewhere,
		isCancellable(f, begin.Roles) && begin.Frame.Depth > 1,
		leak.Step == flow.Act && leak.Effect.Is(flow.Begin, flow.Acquire, flow.Connect), // only a broken connection gets out this way
		f.Project.Words.Is(begin.Name, "begins-lazily"),
	)
}))

// isBorrowedIf reports whether a guard says that the caller gave a transaction, which is then the caller's to end.
func isBorrowedIf(f *flow.Flow, g *flow.Guard) bool {
	return !g.OnError && g.Holds && slices.Contains(g.Node.Frame.Params, g.Cond) && slices.ContainsFunc(f.Of(flow.Commit, flow.Rollback), func(end *flow.Effect) bool {
		return end.Guard != nil && end.Guard.Cond == g.Cond && !end.Guard.Holds
	})
}
