package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var nestedRetries = flow.NewDetector("nested-retries", func(f *flow.Flow) []flow.Report {
	return retries(f, func(outer *flow.Retry, e *flow.Effect) *flow.Report {
		if outer.Scope == nil {
			return nil
		}
		inner := first(f.Retries(), func(r *flow.Retry) bool {
			return r != outer && !r.Polls && slices.Contains(r.Effects, e) && (r.Scope == nil || outer.Scope.Holds(r.Scope.Head))
		})
		if inner == nil {
			return nil
		}
		found := reportRetry(outer, e, fmt.Sprintf("two layers both retry %s, so their attempts multiply during an outage", noun(e)))
		found.Notes = append(found.Notes, reportRetry(inner, e, "").Notes...)
		return doubted(f, found,
			!e.Is(outside...),
			isBeyond(3, outer.Scope.Head, &e.Node),
			isSelective(f, outer),
			outer.Policy == nil && isUnplaced(f),
			inner.Scope == nil && e.Method() == "POST" && inner.Policy.Roles.Get(flow.RoleMethods) == nil && f.Raises && f.Threads, // urllib3 leaves POST out by default
		)
	})
})
