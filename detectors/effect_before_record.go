package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var effectBeforeRecord = flow.NewDetector("effect-before-record", each(only(flow.Payment, flow.HTTP), func(f *flow.Flow, call *flow.Effect) *flow.Report {
	if !commits(f, call) || slices.ContainsFunc(call.OpenTx(), func(tx *flow.Tx) bool { return pendingAt(f, tx, &call.Node, anyEffect) != nil }) || f.Called || call.OnFailure() != nil {
		return nil
	}
	recorded := slices.ContainsFunc(f.Nodes[:call.ID], func(n *flow.Node) bool {
		return n.Hidden&flow.KindsOf(flow.DBWrite) != 0 || n.Step == flow.Act && n.Effect.Is(flow.DBWrite, flow.KVWrite) && durableBefore(f, n.Effect, &call.Node)
	})
	key, _ := idempotencyKey(f, call)
	if recorded || key != nil && deliveryOf(f, &call.Node) != nil {
		return nil // a redelivery repeats the keyed call and then records it
	}
	record := following(f, &call.Node, only(flow.DBWrite), func(w *flow.Effect) bool {
		return w.Does(flow.Insert, flow.GetOrCreate, flow.Upsert) && w.OnFailure() == nil && w.Frame.Depth-flow.Meet(&w.Node, &call.Node).Depth <= 2 && !isBookkeeping(f, w)
	})
	if record == nil {
		return nil
	}
	found := reportBetween(&record.Node, call,
		fmt.Sprintf("a crash right after %s leaves it done with no row in %s to show for it", noun(call), target(record)),
		note(call, "cannot be taken back"), note(record, "the first record of it"))
	found.FixFrom = &record.Library
	return doubted(f, found, isBeyond(1, &record.Node, &call.Node), onlyPrepares(f, call), isUnplaced(f) && call.Frame.Depth > 0)
}))
