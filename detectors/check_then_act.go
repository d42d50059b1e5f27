package detectors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var checkThenAct = flow.NewDetector("check-then-act", func(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, r := range staleChecks(f) {
		if means(f, f.Root.Site.Path, "back-office") && !counts(f, r.write) {
			continue // two administrators seldom do the same thing in the same instant
		}
		if slices.ContainsFunc(f.Of(flow.DBRead), func(e *flow.Effect) bool { return e.LocksRows && e.Tx != nil && e.Tx == r.read.Tx && e != r.read }) {
			continue // the check was made under a lock, and this write is another matter
		}
		found := r.report(fmt.Sprintf("two requests can both pass the check on %s before either writes, and then both act", target(r.write)),
			note(r.read, "read with no lock"), noteAt(r.check.Node, "decides"), note(r.write, "acts on an answer that may be stale"))
		atStake := counts(f, r.write) && isAboutMoney(f, r.write) || f.Project.Words.EndsIn(r.write.Label, "money") && !isBeyond(1, &r.read.Node, &r.write.Node)
		reports = append(reports, *doubted(f, &found,
			isUnplaced(f) || !servesRequest(f) && !atStake,
			!atStake && isHarmlessTwice(f, r),
			len(r.write.Locks()) > 0 || r.read.LocksRows || hasTraceOf(f, "lock-name", &r.read.Node, &r.write.Node),
			r.followsUpdate(),
			!atStake && isForStaff(f, &r.write.Node),
		))
	}
	for _, w := range f.Of(flow.DBWrite) {
		keys := columns(w.Where)
		if w.Verb != flow.GetOrCreate || len(keys) == 0 || slices.Contains(keys, "") || f.Project.Schema.Unique(w.Table, keys) != flow.No || (race{write: w}).isHeld(f) || f.Entry != nil && f.Entry.Kind == flow.Schedule || runsOnce(f, &w.Node) {
			continue
		}
		found := report(w, fmt.Sprintf("two requests can both find no row and both insert one, since %s has no unique constraint on %s", target(w), strings.Join(labels(w.Where), ", ")),
			note(w, "looks, then inserts"))
		reports = append(reports, *doubted(f, found, true)) // about half of these duplicates do no harm, and nothing tells which
	}
	return oncePerFunction(reports)
})

// isHarmlessTwice reports whether nothing shows that two requests which both pass the check do any damage.
func isHarmlessTwice(f *flow.Flow, r race) bool {
	w := r.write
	switch {
	case isBeyond(1, &r.read.Node, &w.Node):
		return true
	case w.Kind == flow.KVWrite:
		return !means(f, w.Label, "lock-key") && !means(f, w.Label, "marker") && !means(f, w.Label, "claim") && !refusesSecond(f, r)
	case inserts(w):
		id := column(w.Set, "id")
		derivedID := id != nil && id.Value != nil && id.Value.Op == flow.Concat && !id.Value.Has(flow.Random)
		return !mustBeOne(f, r) || derivedID || isCap(r) || isSetUpOnce(f, w, r.read.Where) || mayBeUnique(f, w, columns(r.read.Where)) || f.Project.Words.EndsIn(w.Label, "harmless-twice")
	}
	return !usesUp(f, w) || !hasConsequence(f, w, r.check)
}

// mustBeOne reports whether the code itself treats a second row like the one inserted as a fault, and not just a spare.
func mustBeOne(f *flow.Flow, r race) bool {
	picksLatest := f.Uses(r.read.Frame, func(name string) bool { return f.Project.Words.Is(name, "picks-latest") })
	throttles := slices.ContainsFunc(r.read.Where, func(t flow.Term) bool { return t.Value.Has(flow.Clock) }) || means(f, r.read.Roles.Text(flow.RoleSQL), "sql-clock")
	return !picksLatest && !throttles && refusesSecond(f, r)
}

// refusesSecond reports whether the request that fails the check is answered with an error.
func refusesSecond(f *flow.Flow, r race) bool {
	return slices.ContainsFunc(f.Nodes[r.read.ID:], func(n *flow.Node) bool {
		if n.Guard == nil || n.Guard.Node.Site != r.check.Node.Site || !flow.Excludes(n.Guard, r.write.Guard) {
			return false
		}
		return n.Step == flow.Throw || n.Step == flow.Return && reportsFailure(f, n.Value) || n.Step == flow.Act && n.Effect.Kind == flow.Respond && status(n.Effect) >= 400
	})
}

// isCap reports whether a check holds a count against a limit, which a race oversteps by one.
func isCap(r race) bool {
	limit := r.check.Cond.FindDeciding(isOrdering)
	return limit != nil && isQuota(limit, r.read)
}

// isSetUpOnce reports whether a row is a setting, or is the same for every caller, so that only its first use can race.
func isSetUpOnce(f *flow.Flow, w *flow.Effect, filter []flow.Term) bool {
	return means(f, w.Label, "set-up-table") || !slices.ContainsFunc(filter, func(t flow.Term) bool { return t.Value == nil || isFromCaller(f, t.Value) })
}

// mayBeUnique reports whether a unique key has all of the columns that were checked, and others besides.
func mayBeUnique(f *flow.Flow, w *flow.Effect, checked []string) bool {
	table := f.Project.Schema[w.Table]
	return table != nil && slices.ContainsFunc(table.Uniques, func(key []string) bool {
		return !slices.Equal(key, []string{"id"}) && slices.ContainsFunc(checked, func(name string) bool {
			return slices.Contains(key, name) || slices.Contains(key, name+"id")
		})
	})
}
