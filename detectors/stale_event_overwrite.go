package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var staleEventOverwrite = flow.NewDetector("stale-event-overwrite", once(each(only(flow.DBWrite), func(f *flow.Flow, w *flow.Effect) *flow.Report {
	arrival := deliveryOf(f, &w.Node)
	if arrival == nil || arrival.task && !mentions(f, w.Inputs(), "event") && !means(f, arrival.library.Roles.Text(flow.RoleURL), "event") || !w.Does(flow.Update, flow.Upsert) || w.OnFailure() != nil || isTransition(f, w) || w.Roles.On(flow.RoleVersion) {
		return nil
	}
	copied := first(w.Set, func(t flow.Term) bool {
		adds := slices.ContainsFunc(w.Set, func(other flow.Term) bool { return other.Column == t.Column && other.Adds() })
		return !t.Relative && !adds && (means(f, t.Label, "mirrored") || means(f, t.Label, "version")) && column(w.Where, t.Column) == nil && isFromEvent(t.Value)
	})
	holdsOnlyItsKey := len(w.Set)+len(w.Where) == 1 && w.Verb == flow.Upsert
	if copied.Value == nil || holdsOnlyItsKey || slices.ContainsFunc(w.Where, func(t flow.Term) bool { return t.Op != "=" && t.Op != "in" || means(f, t.Label, "version") }) {
		return nil
	}
	if slices.ContainsFunc(w.Guards(), func(g *flow.Guard) bool {
		return !g.OnError && g.Cond.FindDeciding(func(v *flow.Value) bool { return v.Effect != nil && v.Effect.Is(flow.DBRead, flow.KVRead) }) != nil &&
			(g.Cond.FindDeciding(isOrdering) != nil || mentions(f, g.Cond, "version") || mentions(f, g.Cond, "status") || mentions(f, g.Cond, "ordering-call"))
	}) {
		return nil
	}
	found := report(w, fmt.Sprintf("an older %s that arrives late overwrites the newer %s in %s", arrival.noun, copied.Label, target(w)),
		noteAt(arrival.at, "may arrive out of order"), flow.Note{Site: copied.Site, Text: "copied from the event"}, note(w, "written with no check of version or time"))
	return doubted(f, found, nearby(copied.Value, 2, func(v *flow.Value) bool { return v.Op == flow.Field }) == nil, isBookkeeping(f, w), f.Project.Words.EndsIn(w.Label, "one-task"), w.Frame.Depth > 2)
})))

// isFromEvent reports whether a value is taken from the delivery, and not fetched or worked out afresh.
func isFromEvent(v *flow.Value) bool {
	fetched := v.Find(func(x *flow.Value) bool {
		return x.Op == flow.Clock || x.Effect != nil && x.Effect.Is(flow.HTTP, flow.Payment, flow.DBRead, flow.KVRead)
	})
	return fetched == nil && v.Op != flow.Arithmetic && v.Find(func(x *flow.Value) bool {
		return x.Op == flow.Input && !x.Shared || x.Effect != nil && x.Effect.Is(flow.Verify, flow.Receive, flow.BodyRead)
	}) != nil
}
