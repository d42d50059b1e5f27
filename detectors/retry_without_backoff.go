package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var retryWithoutBackoff = flow.NewDetector("retry-without-backoff", func(f *flow.Flow) []flow.Report {
	return retries(f, func(r *flow.Retry, e *flow.Effect) *flow.Report {
		if isBrief(r) || r.Policy != nil && (r.Policy.Roles.On(flow.RoleDelay) || r.Policy.Unseen) {
			return nil
		}
		if r.Scope != nil {
			if sleeps, unseen := pauses(f, r.Scope); len(sleeps) > 0 || unseen {
				return nil
			}
		}
		found := reportRetry(r, e, fmt.Sprintf("attempts at %s follow each other at once, which uses them up in an instant and hammers a service that is already failing", noun(e)), flow.RoleDelay)
		return doubted(f, found,
			isSelective(f, r),
			e.Kind == flow.Publish,
			r.Policy == nil && f.Raises && e.Roles.On(flow.RoleRaises) && !slices.ContainsFunc(f.Catches, func(c *flow.Catch) bool { return r.Scope.Holds(c.Node) }), // a bad status leaves the loop
			isUnplaced(f) && !mutates(f, e),
			r.Scope != nil && isBeyond(2, r.Scope.Head, &e.Node),
		)
	})
})
