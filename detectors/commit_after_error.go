package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var commitAfterError = flow.NewDetector("commit-after-error", func(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, c := range f.Catches {
		if c.Class == flow.Absent || c.Class == flow.Conflict && !c.FallsOut || isRetried(f, c) {
			continue
		}
		w := first(c.Causes, func(e *flow.Effect) bool {
			// An inner transaction block is a savepoint, which undoes only its own part.
			near := e.Frame.Depth <= c.Node.Frame.Depth+1 && e.Verb != flow.GetOrCreate
			return near && e.Kind == flow.DBWrite && e.Tx != nil && !e.Tx.Savepoints && !e.Traits.Has(flow.Buffered) && e.Within(flow.InTransaction) == c.Node.Within(flow.InTransaction)
		})
		if w == nil || len(w.Tx.Writes) == 1 && w.Within(flow.Each, flow.Loop) == nil || c.Class == flow.Refusal && !isBroad(f, c) || rejects(f, c, w) {
			continue
		}
		rest := onward(f, c, w, func(n *flow.Node) bool { return n.Step == flow.Act && n.Effect.Kind == flow.Rollback })
		commit := first(rest, func(n *flow.Node) bool {
			return n.Step == flow.Act && n.Effect.Kind == flow.Commit && n.Effect.Tx == w.Tx
		})
		if commit == nil || c.Deeds > 0 && w.Frame != c.Node.Frame && c.Node.Frame != commit.Frame {
			continue
		}
		found := report(w, commitsWithout(w),
			note(w, "can fail"), noteAt(c.Node, "the error stops here"), noteAt(commit, "commits the rest"))
		found.At = c.Node
		tallies := c.Node.Within(flow.Each, flow.Loop) != nil && c.Deeds > 1 // failures may be counted, and judged after the loop
		reports = append(reports, *doubted(f, found,
			tallies,
			isBookkeeping(f, w),
			w.Tx.Begin.Tier == flow.Guessed,
			c.Deeds > 0 && !isAboutMoney(f, w),               // logged, and passed over on purpose
			w.Handle != nil && w.Handle.Kind == flow.Ambient, // Django marks the block for rollback itself
		))
	}
	return oncePerFunction(append(reports, deferredCommits(f)...))
})

// deferredCommits finds a commit that is deferred with no condition, and so also follows a failed second write.
func deferredCommits(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, commit := range f.Of(flow.Commit) {
		cleanup := commit.Within(flow.Cleanup)
		if f.Raises || cleanup == nil || commit.Implied || commit.Tx == nil || len(commit.Tx.Writes) < 2 || commit.Frame != commit.Tx.Begin.Frame || commit.Guard != nil && cleanup.Holds(commit.Guard.Node) {
			continue
		}
		w := commit.Tx.Writes[1]
		if len(f.Of(flow.Rollback)) == 0 && f.AfterFailure(w, flow.Walk{}).Has(&commit.Node) {
			reports = append(reports, *report(w, commitsWithout(w), note(w, "can fail"), note(commit, "runs on every way out")))
		}
	}
	return reports
}

func commitsWithout(w *flow.Effect) string {
	return fmt.Sprintf("when %s fails, the transaction goes on to commit without it", noun(w))
}

// rejects reports whether the catch raises, is meant to commit, or tells its caller of a failure that left nothing half done.
func rejects(f *flow.Flow, c *flow.Catch, w *flow.Effect) bool {
	alone := !slices.ContainsFunc(w.Tx.Writes, func(other *flow.Effect) bool { return other.ID < w.ID && other.Frame == w.Frame })
	return slices.Contains(flow.Words(c.Node.Frame.Function), "commit") || slices.ContainsFunc(inside(f, c), func(n *flow.Node) bool {
		return n.Step == flow.Throw || n.Step == flow.Call && means(f, n.Value.Text, "keeps") && w.Handle != nil && w.Handle.Kind == flow.Ambient || n.Step == flow.Return && n.Value.Op != flow.Nil && f.Raises && (alone && !isInHelper(c, w.Tx) || w.Tx.Begin.Tier == flow.Guessed)
	})
}

// isInHelper reports whether a catch returns into a transaction's block, which must then look at the answer.
func isInHelper(c *flow.Catch, tx *flow.Tx) bool {
	return !tx.Begin.Implied && c.Node.Frame.Depth > tx.Begin.Frame.Depth
}
