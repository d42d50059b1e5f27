package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var unboundedRetry = flow.NewDetector("unbounded-retry", func(f *flow.Flow) []flow.Report {
	return retries(f, func(r *flow.Retry, e *flow.Effect) *flow.Report {
		if e.Is(flow.Connect, flow.Acquire) && f.Entry == nil {
			return nil // a process may wait for its dependencies for as long as it takes
		}
		if r.Policy == nil && f.IsBounded(r.Scope) || r.Policy != nil && !isUnlimited(f, r) {
			return nil
		}
		found := reportRetry(r, e, fmt.Sprintf("while the other side is down, %s is retried for ever and its caller never gets an answer", noun(e)), flow.RoleDeadline)
		return doubted(f, found, !mutates(f, e) && !servesRequest(f), r.Scope != nil && isBeyond(1, r.Scope.Head, &e.Node), means(f, callers(&e.Node, nil), "start-up"))
	})
})

func isUnlimited(f *flow.Flow, r *flow.Retry) bool {
	roles := r.Policy.Roles
	attempts := roles.Get(flow.RoleAttempts)
	if attempts == nil || r.Policy.Unseen || roles.On(flow.RoleDeadline) || r.Scope != nil && r.Scope.Head.Within(flow.Deadline) != nil {
		return false
	}
	if isCancellable(f, roles) {
		return false
	}
	return slices.Contains([]string{"unlimited", "Infinity", "inf", "-1"}, attempts.Text) || attempts.Op == flow.Nil || attempts.IsOff() && r.Policy.Traits.Has(flow.ZeroIsUnlimited)
}
