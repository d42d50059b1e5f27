package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var unstableIdempotencyKey = flow.NewDetector("unstable-idempotency-key", each(outside, func(f *flow.Flow, call *flow.Effect) *flow.Report {
	key, _ := idempotencyKey(f, call)
	if key == nil || !means(f, key.Name, "idempotency-key") && !movesMoney(f, call) {
		return nil
	}
	fresh := key.Value.Find(func(v *flow.Value) bool { return (v.Op == flow.Random || v.Op == flow.Clock) && v.At != nil })
	if fresh == nil || fresh.Op == flow.Clock && isDate(f, key.Value) || key.Value.Op == flow.Either {
		return nil
	}
	stored := slices.ContainsFunc(f.Of(flow.DBWrite, flow.KVWrite), func(w *flow.Effect) bool {
		return w.ID < call.ID && w.Inputs().Find(func(v *flow.Value) bool { return v == fresh }) != nil
	})
	retried := keep(f.Retries(), func(r *flow.Retry) bool { return slices.Contains(r.Effects, call) })
	anew := slices.ContainsFunc(retried, func(r *flow.Retry) bool { return r.Scope != nil && r.Scope.Holds(fresh.At) })
	if !anew && (stored || deliveryOf(f, &call.Node) == nil && (len(retried) > 0 || !movesMoney(f, call))) {
		return nil // one key serves all the attempts
	}
	found := report(call, fmt.Sprintf("each attempt sends a new key, so the other side takes a repeat of %s for a new one", noun(call)),
		noteAt(fresh.At, "a new value each time"), flow.Note{Site: key.Site, Text: "used as the key"}, note(call, "sent"))
	found.At = fresh.At
	return doubted(f, found, !anew && call.Kind != flow.Payment) // the id may only match a reply to its request
}))

// isDate reports whether a time is cut down to a day or longer, which is the same for all attempts.
func isDate(f *flow.Flow, v *flow.Value) bool {
	return v.Find(func(x *flow.Value) bool {
		return (x.Op == flow.Derived || x.Op == flow.Clock) && means(f, x.Text, "calendar")
	}) != nil
}
