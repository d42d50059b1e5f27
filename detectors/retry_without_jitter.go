package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var retryWithoutJitter = flow.NewDetector("retry-without-jitter", func(f *flow.Flow) []flow.Report {
	return retries(f, func(r *flow.Retry, e *flow.Effect) *flow.Report {
		if isBrief(r) || e.Is(flow.Connect, flow.Acquire, flow.DBRead, flow.Notify) || means(f, callers(&e.Node, nil), "telemetry") || e.Frame.Depth > 2 {
			return nil
		}
		noCrowd := e.Frame.Depth > 0 || !servesRequest(f)
		message := fmt.Sprintf("every client waits the same time, so after an outage they all retry %s together", noun(e))
		if r.Policy != nil {
			delay, set := r.Policy.Roles.Binding(flow.RoleDelay)
			if !set || delay.Value.IsOff() || r.Policy.Roles.On(flow.RoleJitter) || r.Policy.Unseen || !isFixed(delay.Value) || r.Scope != nil && r.Scope.Kind == flow.Task && delay.Site.Line == 0 {
				return nil
			}
			return doubted(f, reportRetry(r, e, message, flow.RoleDelay, flow.RoleJitter), noCrowd, !e.Is(outside...))
		}
		sleeps, _ := pauses(f, r.Scope)
		if len(sleeps) == 0 || means(f, r.Scope.Head.Frame.Function, "waits-for-work") || runsOnce(f, r.Scope.Head) || slices.ContainsFunc(sleeps, func(s *flow.Effect) bool { return !isFixed(s.Roles.Get(flow.RoleDelay)) }) {
			return nil
		}
		found := reportRetry(r, e, message)
		found.At, found.In = &sleeps[0].Node, r.Scope.Head.Frame
		found.Notes = append(found.Notes, note(sleeps[0], "no randomness in the delay"))
		return doubted(f, found, noCrowd)
	})
})

// isFixed reports whether a delay is seen to be the same for every client.
func isFixed(delay *flow.Value) bool {
	return delay != nil && delay.Find(func(v *flow.Value) bool {
		unseenCall := v.Op == flow.Derived && !v.Sorted && !slices.Contains([]string{"pow", "Pow", "Duration", "timedelta", "total_seconds", "float", "int"}, v.Text)
		return v.Op == flow.Random || v.Op == flow.Result || v.Op == flow.Function || v.Op == flow.Failure || unseenCall
	}) == nil
}
