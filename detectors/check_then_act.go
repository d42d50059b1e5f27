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
		reports = append(reports, *doubted(f, &found, !servesRequest(f) && !atStake, !atStake && isHarmlessTwice(f, r), len(r.write.Locks()) > 0, r.followsUpdate(), r.read.LocksRows))
	}
	for _, w := range f.Of(flow.DBWrite) {
		keys := columns(w.Where)
		if w.Verb != flow.GetOrCreate || len(keys) == 0 || slices.Contains(keys, "") || f.Project.Schema.Unique(w.Table, keys) != flow.No || (race{write: w}).isHeld(f) || f.Entry != nil && f.Entry.Kind == flow.Schedule || runsOnce(f, &w.Node) {
			continue
		}
		found := report(w, fmt.Sprintf("two requests can both find no row and both insert one, since %s has no unique constraint on %s", target(w), strings.Join(labels(w.Where), ", ")),
			note(w, "looks, then inserts"))
		reports = append(reports, *doubted(f, found, !servesRequest(f), mayBeUnique(f, w, keys), f.Project.Words.EndsIn(w.Label, "harmless-twice"), isSetUpOnce(f, w, w.Where), f.Project.Words.EndsIn(w.Label, "diary"), means(f, strings.Join(labels(w.Where), " "), "loose-key")))
	}
	return oncePerFunction(reports)
})

// isHarmlessTwice reports whether nothing shows that two requests which both pass the check do any damage.
func isHarmlessTwice(f *flow.Flow, r race) bool {
	w := r.write
	switch {
	case w.Kind == flow.KVWrite:
		return isBeyond(1, &r.read.Node, &w.Node) || !means(f, w.Label, "lock-key") && !means(f, w.Label, "marker") && !means(f, w.Label, "claim") && r.check.Cond.Find(isOrdering) == nil
	case inserts(w):
		id := column(w.Set, "id")
		derivedID := id != nil && id.Value != nil && id.Value.Op == flow.Concat && !id.Value.Has(flow.Random)
		return isBeyond(1, &r.read.Node, &w.Node) || derivedID || isCap(r) || isSetUpOnce(f, w, r.read.Where) || mayBeUnique(f, w, columns(r.read.Where)) || f.Project.Words.EndsIn(w.Label, "harmless-twice")
	}
	usesUp := slices.ContainsFunc(w.Set, func(t flow.Term) bool {
		return decidesOn(r.check.Cond, r.read, t.Column) || column(r.read.Where, t.Column) != nil && t.Column != "id"
	}) && slices.ContainsFunc(w.Set, func(t flow.Term) bool {
		return means(f, t.Label, "single-use") || says(f, t.Value, "single-use") || t.Adds()
	})
	return isBeyond(1, &r.read.Node, &w.Node) && !slices.ContainsFunc(w.Set, func(t flow.Term) bool { return means(f, t.Label, "single-use") }) || !usesUp && (!changesStatus(f, w) || !hasConsequence(f, w, r.check))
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
