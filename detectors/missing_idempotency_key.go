package detectors

import (
	"fmt"

	"github.com/faultline/faultline/internal/flow"
)

var missingIdempotencyKey = flow.NewDetector("missing-idempotency-key", each(only(flow.Payment, flow.HTTP), func(f *flow.Flow, call *flow.Effect) *flow.Report {
	key, keyed := idempotencyKey(f, call)
	if constant := key != nil && key.Value.Op == flow.String; keyed != flow.No && !constant || !movesMoney(f, call) || call.Traits.Has(flow.Idempotent) {
		return nil
	}
	if call.Kind == flow.HTTP && means(f, shortName(call.Frame), "asks-for-money") {
		return nil
	}
	found := report(call, fmt.Sprintf("if the reply to %s is lost and the operation is tried again, the money moves twice", noun(call)),
		note(call, "carries no key that ties it to the operation"))
	return doubted(f, found, isUnplaced(f) && call.Frame.Depth > 0, call.Frame.Depth > 2, f.Called, member(f, call.Inputs(), "amount") == nil, onlyPrepares(f, call))
}))

// onlyPrepares reports whether a call makes something that the payer has yet to confirm: an intent, a checkout, or a line of an invoice.
func onlyPrepares(f *flow.Flow, call *flow.Effect) bool {
	if call.Kind == flow.HTTP {
		return means(f, call.Name, "payment-library") || means(f, route(call), "awaits-payer")
	}
	return member(f, call.Roles.Get(flow.RoleBody), "unconfirmed") != nil
}
