package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var unsafeLockRelease = flow.NewDetector("unsafe-lock-release", each(only(flow.KVWrite), func(f *flow.Flow, release *flow.Effect) *flow.Report {
	if release.Verb != flow.Delete || release.Within(flow.Watched) != nil {
		return nil
	}
	take := first(f.Of(flow.KVWrite), func(e *flow.Effect) bool { return e.ID < release.ID && e.Merges && sameKey(e, release) })
	named := means(f, release.Label, "lock-key") || f.Project.Words.Means(shortName(release.Frame), "unlocks") && means(f, release.Frame.Function, "lock-key")
	switch {
	case take == nil && (!named || f.Entry != nil), take != nil && !named && release.OnFailure() != nil:
		return nil // not a lock, or a marker that is withdrawn after a failure
	case take != nil && !take.Roles.On(flow.RoleExpiry):
		return nil // it cannot have passed to anyone else
	}
	found := report(release, "if the lock expires first and another worker takes it, this deletes that worker's lock and a third gets in")
	if take != nil {
		found.Notes = append(found.Notes, note(take, "taken with an expiry"))
	}
	found.Notes = append(found.Notes, note(release, "deleted with no atomic check of its owner"))
	checked := release.Guard != nil && !release.Guard.OnError && release.Guard.Node.Frame == release.Frame && (take == nil || !release.Guard.Reads(take))
	timed := slices.ContainsFunc(release.Guards(), func(g *flow.Guard) bool { return g.Node.Frame == release.Frame && g.Cond.Has(flow.Clock) })
	return doubted(f, found, checked, timed, take == nil && !means(f, shortName(release.Frame), "unlocks"), release.Frame.Depth > 1, take != nil && isBackgroundJob(f) && !take.Roles.Get(flow.RoleExpiry).IsConstant())
}))
