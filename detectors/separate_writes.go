package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

// mayBeInTransaction reports whether a caller that is out of view may hold one transaction around both writes.
func mayBeInTransaction(f *flow.Flow, a, b *flow.Effect) bool {
	replaces := a.Verb == flow.Delete && a.Frame == b.Frame && (b.Handle == nil || !b.Handle.Unseen)
	return f.Called || slices.ContainsFunc(b.OpenTx(), func(tx *flow.Tx) bool { return tx != b.Tx }) || hasTraceOfTransaction(f, callerOfOwnTransaction(a, b), callerOfOwnTransaction(b, a)) || isUnplaced(f) && !replaces && (flow.Meet(&a.Node, &b.Node).Depth > 0 && f.Raises || !isAboutMoney(f, a) && !isAboutMoney(f, b))
}

// callerOfOwnTransaction returns a write's place, or the call of the helper that is seen to open a transaction for it alone.
func callerOfOwnTransaction(w, other *flow.Effect) *flow.Node {
	if shared := flow.Meet(&w.Node, &other.Node); w.Tx != nil && w.Tx.Begin.Frame.Depth > shared.Depth {
		return &flow.Node{Frame: shared}
	}
	return &w.Node
}

// standsAlone reports whether what the first of two writes leaves is likely to be valid without the second.
func standsAlone(f *flow.Flow, a, b *flow.Effect) bool {
	switch {
	case isAboutMoney(f, a) || isAboutMoney(f, b):
		return false
	case isBackgroundJob(f), a.Site == b.Site, isBeyond(1, &a.Node, &b.Node):
		return true
	case !inserts(b) || a.Verb == flow.Update:
		return !usesUp(f, a) && !drawsNumber(a, b) // a count or a status that drifts has mostly done no harm
	case a.Verb == flow.Delete:
		return f.Project.Words.EndsIn(a.Label, "secret") || f.Project.Words.EndsIn(a.Label, "one-task") || !addsMany(f, b, a) // a single row is replaced by asking again
	}
	return f.Project.Words.EndsIn(b.Label, "extra") || a.Frame.Depth > b.Frame.Depth || isIncidental(f, a) || means(f, b.Label, "diary")
}

// usesUp reports whether a write marks something that can be had only once.
func usesUp(f *flow.Flow, e *flow.Effect) bool {
	return slices.ContainsFunc(e.Set, func(t flow.Term) bool {
		return means(f, t.Label, "single-use") && (!t.Value.IsOff() || means(f, t.Label, "still-free")) || says(f, t.Value, "single-use")
	})
}

// isIndependent reports whether the code notes a failure of just one of the writes, and goes on.
func isIndependent(f *flow.Flow, a, b *flow.Effect) bool {
	return hasTraceOf(f, "tolerates-failure", &b.Node) || slices.ContainsFunc(f.Catches, func(c *flow.Catch) bool {
		return c.FallsOut && c.Deeds > 0 && c.Class == flow.AnyError && (c.Last < b.ID && slices.Contains(c.Causes, a) || f.Raises && slices.Contains(c.Causes, b) && !slices.Contains(c.Causes, a) && !isAboutMoney(f, b)) && c.Node.Frame == flow.Meet(&a.Node, &b.Node)
	})
}

// isUndoneOnFailure reports whether the code answers a failure of the second write by going back to the first one's table.
func isUndoneOnFailure(f *flow.Flow, a, b *flow.Effect) bool {
	return slices.ContainsFunc(f.Of(flow.DBWrite), func(undo *flow.Effect) bool {
		return undo.ID > b.ID && undo.Table == a.Table && undo.OnFailureOf(b) != nil
	})
}

// clearsLeftovers reports whether a delete picks only rows in some other state than the new ones, or of a parent just made.
func clearsLeftovers(clear, insert *flow.Effect) bool {
	return slices.ContainsFunc(clear.Where, func(t flow.Term) bool {
		set := column(insert.Set, t.Column)
		return isJustMade(t.Value, clear) || t.Column == "status" && (set == nil || !flow.Same(set.Value, t.Value))
	})
}

// onlyResets reports whether an update sets nothing but constants that are no status, so that it keeps no figure.
func onlyResets(f *flow.Flow, e *flow.Effect) bool {
	return e.Verb == flow.Update && len(e.Set) > 0 && !changesStatus(f, e) && !slices.ContainsFunc(e.Set, func(t flow.Term) bool {
		return t.Relative || !t.Value.IsOff() && t.Value.Op != flow.Clock && !means(f, t.Label, "moment")
	})
}

// drawsNumber reports whether a new row takes its number from a count that an earlier write raised.
func drawsNumber(count, row *flow.Effect) bool {
	return inserts(row) && slices.ContainsFunc(row.Set, func(t flow.Term) bool {
		return t.Value != nil && slices.ContainsFunc(count.Set, func(raised flow.Term) bool {
			return raised.Adds() && (raised.Value == t.Value || t.Value.Op == flow.Field && flow.HasKey(t.Value.Text, raised.Column))
		})
	})
}

func setsInProgress(f *flow.Flow, e *flow.Effect) bool {
	return slices.ContainsFunc(e.Set, func(t flow.Term) bool { return says(f, t.Value, "in-progress") || means(f, t.Label, "lease") })
}
