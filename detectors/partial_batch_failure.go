package detectors

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var partialBatchFailure = flow.NewDetector("partial-batch-failure", each(flow.AllKinds, func(f *flow.Flow, batch *flow.Effect) *flow.Report {
	if !batch.Traits.Has(flow.PartialFailure) || batch.Is(flow.Inspect, flow.Release) || readsFailures(f, batch) {
		return nil
	}
	found := report(batch, "the call succeeds even when some items fail, and those items are lost unnoticed", note(batch, "its list of failed items is never read"))
	return doubted(f, found, batch.Verb == flow.Delete && batch.Within(flow.Each, flow.Loop) == nil && isUnplaced(f))
}))

// readsFailures reports whether the reply is used, and not only for its other fields.
func readsFailures(f *flow.Flow, batch *flow.Effect) bool {
	fields := keep(batch.Result.Members, func(m flow.Member) bool { return !m.Written })
	if len(fields) > 0 && !slices.ContainsFunc(fields, func(m flow.Member) bool {
		return m.Name[0] == '[' || means(f, m.Name, "item-failures") && !strings.Contains(m.Name, "Metadata")
	}) {
		return slices.ContainsFunc(f.Nodes[batch.ID:], func(n *flow.Node) bool { return n.Step == flow.Return && n.Final && n.Value == batch.Result })
	}
	return isUsed(f, batch) || batch.Within(flow.Loop) != nil && slices.ContainsFunc(fields, func(m flow.Member) bool { return means(f, m.Name, "failed-items") })
}
