package detectors

import (
	"github.com/faultline/faultline/internal/flow"
)

var lockWithoutExpiry = flow.NewDetector("lock-without-expiry", each(only(flow.KVWrite, flow.Lock), func(f *flow.Flow, take *flow.Effect) *flow.Report {
	if take.Roles.On(flow.RoleExpiry) || take.Unseen && take.Kind == flow.Lock && take.Roles.Get(flow.RoleTable) == nil || take.Tier == flow.Guessed && take.Kind == flow.Lock {
		return nil
	}
	later := func(verb flow.Verb) *flow.Effect {
		return first(f.Of(flow.KVWrite), func(e *flow.Effect) bool { return e.ID > take.ID && e.Verb == verb && sameKey(e, take) })
	}
	switch {
	case take.Kind == flow.Lock && (!take.Traits.Has(flow.Distributed) || take.Fixes["lock-without-expiry"] == ""):
		return nil
	case take.Kind == flow.KVWrite && (!take.Merges || later(flow.Delete) == nil && !isReleasedByScript(f, take) && !means(f, take.Label+" "+take.Frame.Function, "lock-key")):
		return nil
	}
	if expire := later(flow.Expire); expire != nil {
		return report(take, "a crash between taking the lock and setting its expiry leaves it held for ever", note(take, "taken with no expiry"), note(expire, "a second step"))
	}
	return report(take, "if the holder crashes, the lock is never released and the work never runs again", note(take, "taken with no expiry"))
}))

// isReleasedByScript reports whether the flow ends with a script, as one does that deletes a lock only if it still owns it.
func isReleasedByScript(f *flow.Flow, take *flow.Effect) bool {
	return first(f.Of(flow.KVWrite), func(e *flow.Effect) bool {
		return e.ID > take.ID && e.Verb == flow.Script && e.Within(flow.Cleanup) != nil
	}) != nil
}
