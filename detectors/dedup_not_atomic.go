package detectors

import (
	"github.com/faultline/faultline/internal/flow"
)

var dedupNotAtomic = flow.NewDetector("dedup-not-atomic", once(each(only(flow.DBWrite), func(f *flow.Flow, work *flow.Effect) *flow.Report {
	if work.InTx == flow.Maybe || work.OnFailure() != nil || !accumulates(f, work) && (!inserts(work) || work.Merges || isUnique(f, work) == flow.Yes) {
		return nil
	}
	marker := dedupOf(f, work)
	if marker != nil && marker.Is(flow.DBRead, flow.KVRead) {
		marker = markerFor(f, marker, work)
	}
	if marker == nil || marker.Table == work.Table || marker.Does(flow.Delete, flow.Update) || flow.Apart(&marker.Node, &work.Node) > 2 || isBookkeeping(f, work) && !counts(f, work) {
		return nil
	}
	if arrival := deliveryOf(f, &work.Node); !means(f, marker.Label, "marker-only") && !means(f, marker.Label, "idempotency-key") && (arrival == nil || means(f, marker.Label, "lock-key") || !means(f, marker.Label, "marker") && !marker.Merges && marker.Verb != flow.GetOrCreate) {
		return nil
	}
	earlier, later, loss := marker, work, "a crash between them marks the event done without its effect, and the redelivery is skipped"
	if work.ID < marker.ID {
		earlier, later, loss = work, marker, "a crash between them leaves the effect unmarked, and the redelivery applies it again"
	}
	if marker.Kind == flow.DBWrite && !durableBefore(f, earlier, &later.Node) {
		return nil
	}
	found := reportBetween(&earlier.Node, later, "the marker and the work commit separately: "+loss, note(marker, "marks it as processed"), note(work, "does the work"), commitOf(earlier))
	found.FixFrom = &work.Library
	return doubted(f, found, !means(f, marker.Label, "marker") && !means(f, marker.Label, "marker-only") && !means(f, marker.Label, "idempotency-key"))
})))
