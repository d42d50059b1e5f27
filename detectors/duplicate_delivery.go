package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var duplicateDelivery = flow.NewDetector("duplicate-delivery", func(f *flow.Flow) []flow.Report {
	e, arrival := repeatable(f)
	if e == nil || dedupOf(f, e) != nil || decidedOutOfView(f, &e.Node) {
		return nil
	}
	found := staked(report(e, fmt.Sprintf("when the %s is delivered twice, %s is applied twice", arrival.noun, noun(e)),
		noteAt(arrival.at, "may be delivered more than once"), note(e, "not idempotent, and nothing records that it was done"),
		flow.Note{Site: first(e.Set, func(t flow.Term) bool { return t.Relative }).Site, Text: "adds to the old value"}), stakeOf(f, e))
	addsUp := e.Verb == flow.Increment || counts(f, e) || commits(f, e) || isAboutMoney(f, e)
	return []flow.Report{*doubted(f, found, !addsUp, isSaveHook(e) && !slices.ContainsFunc(e.Set, isFigure(f)), e.Kind == flow.KVWrite && e.Frame.Depth > 0 && !servesRequest(f) && !isAboutMoney(f, e), arrival.task && inserts(e) && (means(f, e.Label, "journal") || means(f, e.Label, "one-task")))}
})

// repeatable returns the change in a delivery's handler that does most harm when it runs again, or nil.
func repeatable(f *flow.Flow) (worst *flow.Effect, arrival *delivery) {
	harm := func(e *flow.Effect) int {
		switch {
		case e == nil:
			return 0
		case e.Kind == flow.Notify:
			return 1
		case inserts(e):
			return 2
		}
		return 3
	}
	for _, e := range f.Of(changes...) {
		d := deliveryOf(f, &e.Node)
		if d == nil || d.library.Roles.On(flow.RoleAutoack) || e.OnFailure() != nil || e.Frame.Depth > 3 || inserts(e) && means(f, e.Label, "webhook") || harm(e) <= harm(worst) || !accumulates(f, e) {
			continue
		}
		if d.task && (e.Kind == flow.Notify || e.Frame.Depth > 2 || isBookkeeping(f, e)) {
			continue // a task exists to retry its send
		}
		worst, arrival = e, d
	}
	return worst, arrival
}

// isFigure picks the columns that a write adds to or takes from.
func isFigure(f *flow.Flow) func(flow.Term) bool {
	return func(t flow.Term) bool {
		return t.Adds() || t.Value != nil && t.Value.Op == flow.Arithmetic && !f.Project.Words.EndsIn(t.Label, "position")
	}
}
