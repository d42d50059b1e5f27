package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var writeEscapesTransaction = flow.NewDetector("write-escapes-transaction", once(each(only(flow.DBWrite), func(f *flow.Flow, w *flow.Effect) *flow.Report {
	if isBegunOnPool(w) {
		return report(w, commitsAlone(w), note(w.Tx.Begin, "runs on one of the pool's connections"), note(w, "may get another"))
	}
	if w.Handle == nil || w.InTx == flow.Maybe || w.Handle.Kind == flow.Ambient || w.OnFailure() != nil || w.Tx != nil && w.Handle.Unseen {
		return nil
	}
	tx := first(w.OpenTx(), func(tx *flow.Tx) bool {
		if tx == w.Tx || tx.Handle == nil || w.Tx != nil && tx.Handle.Unseen && w.Tx.Begin.Frame.Depth > 2 || w.Tx != nil && tx.Begin.Tier != flow.Resolved || w.Tx != nil && w.Tx.Begin.ID < tx.Begin.ID {
			return false
		}
		if !tx.Outside && !slices.ContainsFunc(tx.Commits, func(c *flow.Effect) bool { return c.ID > w.ID }) || flow.Apart(&tx.Begin.Node, &w.Node) > 3 {
			return false
		}
		if w.Handle == tx.Handle.From && w.Handle.Kind == flow.Connection {
			return false // the transaction is on this very connection
		}
		if tx.Begin.Implied && (tx.Begin.Frame.Depth > flow.Meet(&tx.Begin.Node, &w.Node).Depth && tx.Outside || w.Handle.Kind == flow.Session && !isAcquired(f, w.Handle)) {
			return false // nothing shows that this function holds a transaction apart from the write's
		}
		own, other := w.Handle.Origin(), tx.Handle.Origin()
		if own != other && own.Kind == flow.Pool && other.Kind == flow.Pool && !own.Unseen && !other.Unseen || w.Name != tx.Begin.Name && tx.Begin.Name != "" && w.Name != "" {
			return false // another database
		}
		return !tx.Begin.Implied || tx.Handle.Kind == flow.Transaction || pendingAt(f, tx, &w.Node, anyEffect) != nil
	})
	if tx == nil {
		return lacksOption(f, w)
	}
	anchor := &tx.Begin.Node
	if sibling := first(tx.Writes, anyEffect); sibling != nil && flow.Meet(&sibling.Node, &w.Node).Depth > flow.Meet(anchor, &w.Node).Depth {
		anchor = &sibling.Node
	}
	found := reportBetween(anchor, w, commitsAlone(w),
		note(tx.Begin, "the transaction opens"), note(w, "runs on another connection"))
	nothingToUndo := len(tx.Writes) == 0 && !tx.Outside && following(f, &w.Node, changes, func(e *flow.Effect) bool { return e.Tx == nil || e.Tx != w.Tx }) == nil
	return doubted(f, found,
		w.Handle.Kind == flow.Session,
		isBeyond(1, anchor, &w.Node),
		isIncidental(f, w),
		tx.Lent,
		w.Tx != nil && w.Guard != nil && w.Guard.Node.Frame == w.Frame && w.Frame != tx.Begin.Frame, // a helper opens its own only if it is given none
		nothingToUndo,
		tx.Begin.Tier == flow.Guessed,
		f.Project.Settings["context-storage"] && w.Frame != tx.Begin.Frame, // the client may look the transaction up
	)
})))

func commitsAlone(w *flow.Effect) string {
	return fmt.Sprintf("%s commits by itself, so it stays when the transaction around it rolls back", noun(w))
}

// isAcquired reports whether the flow is seen to open a session, which is then surely not the one that it already has.
func isAcquired(f *flow.Flow, session *flow.Handle) bool {
	return slices.ContainsFunc(f.Of(flow.Acquire, flow.Connect), func(e *flow.Effect) bool { return e.Handle == session })
}

// lacksOption finds a write that is not given the transaction which its function gives to an earlier statement.
func lacksOption(f *flow.Flow, w *flow.Effect) *flow.Report {
	if w.Roles.Get(flow.RoleTransaction) != nil || w.Handle.Kind != flow.Pool || w.Tx != nil || f.Project.Settings["joined-transaction"] || isGivenOptions(w) {
		return nil
	}
	sibling := first(f.Of(flow.DBRead, flow.DBWrite), func(e *flow.Effect) bool {
		given := e.Roles.On(flow.RoleTransaction) && e.Handle != nil && e.Handle.Unseen && e.Tx == nil
		return given && e.Frame == w.Frame && e.Name == w.Name && (e.LocksRows || e.Kind == flow.DBWrite) && e.Within(flow.Spawned, flow.AfterCommit, flow.Callback) == w.Within(flow.Spawned, flow.AfterCommit, flow.Callback) && f.Precedes(&e.Node, &w.Node)
	})
	if sibling == nil || slices.ContainsFunc(f.Nodes[sibling.ID:w.ID], func(n *flow.Node) bool {
		return n.Step == flow.Call && means(f, n.Value.Text, "ends-transaction") || n.Step == flow.Act && n.Effect.Kind == flow.Commit
	}) {
		return nil
	}
	found := report(w, commitsAlone(w),
		note(sibling, "is given the transaction"), note(w, "is not given it"))
	found.Unguarded = true
	return doubted(f, found, isIncidental(f, w))
}

// isGivenOptions reports whether a call's last argument may hold options that were not seen.
func isGivenOptions(w *flow.Effect) bool {
	if w.Value == nil || len(w.Value.Args) == 0 {
		return w.Value == nil
	}
	last := w.Value.Args[len(w.Value.Args)-1]
	return last.Op != flow.Record || last.Open
}

// isBegunOnPool reports whether a write counts on a BEGIN statement that was sent to a pool, which lends a connection for each statement.
func isBegunOnPool(w *flow.Effect) bool {
	if w.Tx == nil || w.Tx.Handle == nil || w.Tx.Handle.Kind != flow.Pool || w.Tx.Handle.Unseen || w.Tier != flow.Resolved {
		return false
	}
	return w.Tx.Begin.Roles.Get(flow.RoleSQL) != nil && w.Tx.Begin.Handle == w.Handle && !w.Roles.On(flow.RoleCapacity)
}
