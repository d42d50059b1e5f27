package detectors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var partialCommit = flow.NewDetector("partial-commit", once(each(only(flow.DBWrite), func(f *flow.Flow, second *flow.Effect) *flow.Report {
	if runsOnce(f, &second.Node) || asksIfInTransaction(f, second) || second.InTx == flow.Maybe || isBookkeeping(f, second) || second.Within(flow.Spawned, flow.AfterCommit, flow.Cleanup) != nil {
		return nil
	}
	for _, earlier := range slices.Backward(f.Of(flow.DBWrite)) {
		if earlier.ID >= second.ID || second.OnFailure() != nil && (second.OnFailure() != earlier.OnFailure() || !isAboutMoney(f, earlier)) || earlier.Site == second.Site && earlier.Frame == second.Frame || isBookkeeping(f, earlier) || flow.Apart(&earlier.Node, &second.Node) > 2 || flow.Apart(&earlier.Node, &second.Node) > 1 && !counts(f, earlier) && !isAboutMoney(f, earlier) {
			continue
		}
		loss := halfDone(f, earlier, second)
		if loss == "" || !durableBefore(f, earlier, &second.Node) || callsOutBetween(f, earlier, second) {
			continue
		}
		found := reportBetween(&earlier.Node, second, loss, note(earlier, "commits by itself"), commitOf(earlier), note(second, "commits later, or not at all"))
		return doubted(f, found, isIndependent(f, earlier, second), isUndoneOnFailure(f, earlier, second), mayBeInTransaction(f, earlier, second), standsAlone(f, earlier, second))
	}
	return nil
})))

// halfDone says what is left when only the first of two writes happens, or nothing if no sign shows that they belong together.
func halfDone(f *flow.Flow, a, b *flow.Effect) string {
	switch {
	case isMadeIfMissing(f, a, b) || a.Verb == flow.GetOrCreate || a.Merges || a.Table == "" || b.Table == "":
		return "" // running it again finishes the work
	case a.Verb == flow.Delete && f.Project.Words.EndsIn(a.Label, "replaceable"):
		return "" // it is simply asked for, or worked out, again
	case a.Verb == flow.Delete && inserts(b) && a.Table == b.Table && related(a, b) && !clearsLeftovers(a, b):
		return fmt.Sprintf("a failure after the delete leaves %s with the old rows gone and the new ones missing", target(a))
	case inserts(a) && inserts(b) && a.Table != b.Table && (refersTo(b, a) || sharesKey(b, a) && isAboutMoney(f, b)) && isPartOf(f, b, a) && !isCompletedLater(f, a, b):
		return fmt.Sprintf("a failure between the two writes leaves a row in %s without its %s", target(a), target(b))
	case inserts(a) && inserts(b) && a.Table == b.Table && means(f, a.Label+" "+strings.Join(labels(a.Set), " "), "money") && related(b, a):
		return fmt.Sprintf("a failure between the two writes leaves one entry in %s without its counterpart", target(a))
	case a.Row != nil && a.Row == b.Row || means(f, a.Label, "progress") && means(f, b.Label, "progress"):
		return "" // one thing is saved step by step
	case a.Verb == flow.Update && inserts(b) && isTransition(f, a) && !setsInProgress(f, a) && related(a, b):
		return fmt.Sprintf("a failure after the update leaves %s changed with no new row in %s, and a second attempt no longer matches it", target(a), target(b))
	case counts(f, a) && counts(f, b) && a.Table == b.Table && related(a, b):
		return fmt.Sprintf("a failure between the two writes changes one row of %s but not the other, and the figures no longer add up", target(a))
	case (counts(f, a) || counts(f, b)) && flow.Apart(&a.Node, &b.Node) <= 1 && related(a, b) && a.Table != b.Table && !onlyResets(f, a) && !onlyResets(f, b):
		return fmt.Sprintf("a failure between the two writes changes %s but not %s, and the figures no longer add up", target(a), target(b))
	case a.Table != b.Table && (isAboutMoney(f, a) && isAboutMoney(f, b) && b.Verb == flow.Update || isBeside(a, b)) && related(a, b) && (changesStatus(f, a) && (inserts(b) || changesStatus(f, b)) || inserts(a) && changesStatus(f, b)):
		return fmt.Sprintf("a failure between the two writes leaves %s changed and %s not", target(a), target(b))
	}
	return ""
}

// isMadeIfMissing reports whether a row is inserted only when a look-up found none, and what follows runs either way.
func isMadeIfMissing(f *flow.Flow, a, b *flow.Effect) bool {
	skipsOnlyInsert := func(_ *flow.Effect, check *flow.Guard) bool { return !slices.Contains(b.Guards(), check) }
	return insertsAfterLookUp(f, a, skipsOnlyInsert) || inserts(a) && isOneOption(a, b)
}

// refersTo reports whether a new row holds the id of the row that an earlier insert made.
func refersTo(child, parent *flow.Effect) bool {
	id := column(parent.Set, "id")
	return slices.ContainsFunc(child.Set, func(t flow.Term) bool { return t.Value.From(parent) || id != nil && flow.Same(id.Value, t.Value) })
}

// sharesKey reports whether two rows that are made side by side start with the same column and value.
func sharesKey(a, b *flow.Effect) bool {
	if len(a.Set) == 0 || len(b.Set) == 0 || !isBeside(b, a) {
		return false
	}
	return a.Set[0].Column != "" && a.Set[0].Column == b.Set[0].Column && !a.Set[0].Value.IsConstant() && flow.Same(a.Set[0].Value, b.Set[0].Value)
}

// counts reports whether a write adds to or takes from a figure.
func counts(f *flow.Flow, e *flow.Effect) bool {
	return slices.ContainsFunc(e.Set, func(t flow.Term) bool {
		return (t.Adds() || recomputes(f, e, t) != nil && nearby(t.Value, 2, isArithmetic) != nil) && !means(f, t.Label, "version") && !means(f, t.Label, "attempts") && !means(f, t.Label, "no-figure")
	})
}

func changesStatus(f *flow.Flow, e *flow.Effect) bool {
	return e.Verb == flow.Update && slices.ContainsFunc(e.Set, func(t flow.Term) bool {
		return (means(f, t.Label, "status") || means(f, t.Label, "claim")) && !says(f, t.Value, "in-progress") && (t.Value == nil || t.Value.Op != flow.String || t.Value.Text != "")
	})
}

// callsOutBetween recognises a pending record, an outside call and its result, which must commit apart.
func callsOutBetween(f *flow.Flow, a, b *flow.Effect) bool {
	return slices.ContainsFunc(f.Nodes[a.ID:b.ID], func(n *flow.Node) bool {
		return n.Step == flow.Act && n.Effect.Is(flow.HTTP, flow.Payment, flow.BlobWrite) || n.Hidden&flow.KindsOf(flow.HTTP, flow.Payment) != 0
	})
}

// isBookkeeping reports whether a write only notes what happened, or draws the next number.
func isBookkeeping(f *flow.Flow, e *flow.Effect) bool {
	return isIncidental(f, e) || f.Project.Words.EndsIn(e.Label, "bookkeeping") && !means(f, e.Label, "marker-only")
}

// isPartOf reports whether a parent row is incomplete without its child, and not merely something that the child uses.
func isPartOf(f *flow.Flow, child, parent *flow.Effect) bool {
	many := addsMany(f, child, parent)
	if flow.Apart(&child.Node, &parent.Node) > 1 || parent.Frame.Depth > child.Frame.Depth && !isAboutMoney(f, child) && !many || means(f, parent.Label, "attachment") {
		return false
	}
	return strings.Contains(child.Table, parent.Table) || many && child.Frame == parent.Frame || isAboutMoney(f, child) || isBeside(parent, child) && !f.Project.Words.EndsIn(parent.Label, "small-table")
}

func isAboutMoney(f *flow.Flow, e *flow.Effect) bool {
	return slices.ContainsFunc(e.Set, func(t flow.Term) bool { return means(f, t.Label, "money") })
}

// besideLines is how near two statements of one function are when they read as one step.
const besideLines = 12

func isBeside(a, b *flow.Effect) bool {
	frame := flow.Meet(&a.Node, &b.Node)
	return a.Frame.Depth == b.Frame.Depth && flow.Apart(&a.Node, &b.Node) <= 1 && b.In(frame).Line-a.In(frame).EndLine <= besideLines
}

// isCompletedLater reports whether a new row has a flag that stays off until its children are written.
func isCompletedLater(f *flow.Flow, parent, child *flow.Effect) bool {
	return slices.ContainsFunc(f.Of(flow.DBWrite), func(w *flow.Effect) bool {
		return w.ID > child.ID && w.Table == parent.Table && !inserts(w) && slices.ContainsFunc(w.Set, func(t flow.Term) bool {
			before := column(parent.Set, t.Column)
			return before != nil && before.Value.IsConstant() && before.Value.IsOff() && t.Value.IsConstant() && !t.Value.IsOff()
		})
	})
}

func isArithmetic(v *flow.Value) bool { return v.Op == flow.Arithmetic }

// isOneOption reports whether a later write takes either the row that was just made or some other, which is then valid alone.
func isOneOption(made, user *flow.Effect) bool {
	return slices.ContainsFunc(user.Set, func(t flow.Term) bool {
		return nearby(t.Value, 2, func(v *flow.Value) bool {
			return v.Op == flow.Either && v.From(made) && slices.ContainsFunc(v.Args, func(other *flow.Value) bool {
				return other.Op != flow.Choice && !other.IsConstant() && !other.From(made)
			})
		}) != nil
	})
}

// addsMany reports whether an insert makes several rows for one earlier write.
func addsMany(f *flow.Flow, insert, earlier *flow.Effect) bool {
	data := insert.Roles.Get(flow.RoleData)
	return insert.Within(flow.Each) != earlier.Within(flow.Each) || data != nil && data.Op == flow.List || means(f, insert.Call, "in-bulk")
}
