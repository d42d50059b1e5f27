package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

// mayBeInTransaction reports whether a caller that is out of view may hold one transaction around both writes.
func mayBeInTransaction(f *flow.Flow, a, b *flow.Effect) bool {
	replaces := a.Verb == flow.Delete && a.Frame == b.Frame && (b.Handle == nil || !b.Handle.Unseen)
	return f.Called || isUnplaced(f) && !replaces && !isAboutMoney(f, a) && !isAboutMoney(f, b)
}

// standsAlone reports whether what the first of two writes leaves is likely to be valid without the second.
func standsAlone(f *flow.Flow, a, b *flow.Effect) bool {
	switch {
	case isAboutMoney(f, a) || isAboutMoney(f, b):
		return false
	case isBackgroundJob(f), a.Site == b.Site, isTally(f, a), isTally(f, b), isBeyond(1, &a.Node, &b.Node):
		return true
	case a.Verb == flow.Delete:
		return f.Project.Words.EndsIn(a.Label, "secret")
	}
	return f.Project.Words.EndsIn(b.Label, "extra")
}

// isTally reports whether a write only moves a count of other rows, as with stars or members.
func isTally(f *flow.Flow, e *flow.Effect) bool {
	return counts(f, e) && !isAboutMoney(f, e) && slices.ContainsFunc(e.Set, func(t flow.Term) bool { return t.Adds() && f.Project.Words.StartsWith(t.Label, "tally") })
}

// isIndependent reports whether the code notes a failure of the first write and goes on to the second.
func isIndependent(f *flow.Flow, a, b *flow.Effect) bool {
	return slices.ContainsFunc(f.Catches, func(c *flow.Catch) bool {
		return c.FallsOut && c.Deeds > 0 && c.Class == flow.AnyError && c.Last < b.ID && slices.Contains(c.Causes, a) && c.Node.Frame == flow.Meet(&a.Node, &b.Node)
	})
}
