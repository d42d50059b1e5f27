package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var uncheckedWriteResult = flow.NewDetector("unchecked-write-result", each(only(flow.DBWrite), func(f *flow.Flow, w *flow.Effect) *flow.Report {
	condition := first(w.Where, func(t flow.Term) bool {
		expected := t.Op != "=" || t.Value.IsConstant() || t.Value.Shared || means(f, t.Label, "status")
		return t.Column != "id" && !means(f, t.Label, "soft-delete") && !means(f, t.Label, "trivial-column") && (column(w.Set, t.Column) != nil && expected || means(f, t.Label, "version") && t.Op == "=")
	})
	keys := keep(w.Where, func(t flow.Term) bool { return t.Op == "=" && t.Column != condition.Column && !t.Value.IsConstant() })
	if w.Verb != flow.Update || w.Roles.Text(flow.RoleVerb) == string(flow.Save) && (f.Raises || w.Roles.Get(flow.RoleWhere) == nil) || condition.Column == "" || !picksOneRow(f, w, keys, condition) || w.Roles.On(flow.RoleRaises) || w.OnFailure() != nil || isUsed(f, w) {
		return nil
	}
	if slices.ContainsFunc(f.Nodes[w.ID:], func(n *flow.Node) bool {
		return n.Step == flow.Assume && n.Guard.Reads(w) || n.Step == flow.Return && nearby(n.Value, 2, func(v *flow.Value) bool { return v.Op == flow.Compare && v.From(w) }) != nil
	}) || w.Result.Scanned {
		return nil
	}
	if set := column(w.Set, condition.Column); condition.Op != "=" && condition.Op != "is" && set != nil && !counts(f, w) && !means(f, condition.Label, "status") {
		return nil // it only ever moves the value one way, and doing nothing is fine
	}
	message := fmt.Sprintf("the update of %s may match no row, yet the code goes on as if it had won", target(w))
	mayBeMany := w.Roles.Get(flow.RoleSQL) != nil && w.Name == "" || column(keys, "id") == nil && f.Project.Schema.Unique(w.Table, columns(keys)) != flow.Yes
	next := following(f, &w.Node, changes, func(e *flow.Effect) bool {
		return mutates(f, e) && !isCache(f, e) && (e.Kind != flow.DBWrite || inserts(e) || counts(f, e) || counts(f, w)) && e.OnFailure() == nil && flow.Apart(&e.Node, &w.Node) <= 2
	})
	if next != nil {
		return doubted(f, report(w, message, note(w, "its row count is not looked at"), note(next, "runs either way")), mayBeMany, w.Frame.Depth > 1)
	}
	// With nothing after it, it matters only where losing means that the caller's change was refused.
	set := column(w.Set, condition.Column)
	if refusable := set != nil && set.Adds() && means(f, set.Label+" "+w.Label, "money") || means(f, condition.Label, "version") && condition.Op == "=" || means(f, condition.Label, "claim") || set != nil && says(f, set.Value, "claim"); refusable && deliveryOf(f, &w.Node) == nil {
		return doubted(f, report(w, message, note(w, "its row count is not looked at")), mayBeMany, !isAboutMoney(f, w) && !servesRequest(f))
	}
	return nil
}))

// picksOneRow reports whether a filter picks one row. With no schema any key will do, except the rows' owner.
func picksOneRow(f *flow.Flow, w *flow.Effect, keys []flow.Term, condition flow.Term) bool {
	if len(keys) == 0 {
		return false
	}
	unique := f.Project.Schema.Unique(w.Table, columns(keys))
	if column(keys, "id") != nil || unique == flow.Yes {
		return true
	}
	movesFigure := counts(f, w) && !f.Project.Words.EndsIn(condition.Label, "position")
	mayBeKey := unique == flow.Maybe && (len(keys) == 1 || !means(f, keys[0].Label, "one-person"))
	return movesFigure || mayBeKey
}
