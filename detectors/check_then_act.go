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
		reports = append(reports, *doubted(f, found,
			!servesRequest(f) || means(f, f.Root.Site.Path, "back-office") || isForStaff(f, &w.Node),
			mayBeUnique(f, w, keys),
			f.Project.Words.EndsIn(w.Label, "harmless-twice") || f.Project.Words.EndsIn(w.Label, "diary"),
			isSetUpOnce(f, w, w.Where),
			means(f, strings.Join(labels(w.Where), " "), "loose-key"),
			isOwnParent(f, w),
			w.Frame.Depth > 2 || w.Within(flow.Each) != nil,
		))
	}
	return oncePerFunction(reports)
})

// isHarmlessTwice reports whether nothing shows that two requests which both pass the check do any damage.
func isHarmlessTwice(f *flow.Flow, r race) bool {
	w := r.write
	switch {
	case w.Kind == flow.KVWrite:
		return isBeyond(1, &r.read.Node, &w.Node) || !means(f, w.Label, "lock-key") && !means(f, w.Label, "marker") && !means(f, w.Label, "claim") && !refusesSecond(f, r)
	case inserts(w):
		id := column(w.Set, "id")
		derivedID := id != nil && id.Value != nil && id.Value.Op == flow.Concat && !id.Value.Has(flow.Random)
		return !mustBeOne(f, r) || isBeyond(1, &r.read.Node, &w.Node) || derivedID || isCap(r) || isSetUpOnce(f, w, r.read.Where) || mayBeUnique(f, w, columns(r.read.Where)) || f.Project.Words.EndsIn(w.Label, "harmless-twice")
	}
	if isBeyond(2, &r.read.Node, &w.Node) {
		return true
	}
	return !(usesUp(f, w) && grantsSomething(f, r) || drawsOnAllowance(f, w) && r.check.Cond.FindDeciding(isOrdering) != nil || changesStatus(f, w) && hasConsequence(f, w, r.check) && isAboutMoney(f, w))
}

func drawsOnAllowance(f *flow.Flow, w *flow.Effect) bool {
	return counts(f, w) && means(f, strings.Join(labels(w.Set), " "), "allowance")
}

// grantsSomething reports whether the check lets another change through, besides the one that spoils it.
func grantsSomething(f *flow.Flow, r race) bool {
	return slices.ContainsFunc(f.Nodes[r.check.Node.ID:], func(n *flow.Node) bool {
		other := n.Step == flow.Act && n.Effect != r.write && mutates(f, n.Effect) && !isIncidental(f, n.Effect) || n.Hidden&flow.KindsOf(changes...) != 0
		return other && slices.Contains(n.Guards(), r.check)
	})
}

// isOwnParent reports whether a filter holds a row that the flow has just written, which another request is unlikely to share.
func isOwnParent(f *flow.Flow, w *flow.Effect) bool {
	return slices.ContainsFunc(f.Of(flow.DBWrite), func(parent *flow.Effect) bool {
		return parent.ID < w.ID && parent.Verb != flow.GetOrCreate && slices.ContainsFunc(w.Where, func(t flow.Term) bool {
			return parent.Row != nil && t.Value == parent.Row || isJustMade(t.Value, w)
		})
	})
}

// mustBeOne reports whether anything shows that a second row like the one inserted is a fault, and not just a spare.
func mustBeOne(f *flow.Flow, r race) bool {
	picksLatest := f.Uses(r.read.Frame, func(name string) bool { return f.Project.Words.Is(name, "picks-latest") })
	throttles := slices.ContainsFunc(r.read.Where, func(t flow.Term) bool { return t.Value.Has(flow.Clock) })
	if picksLatest || throttles {
		return false
	}
	return refusesSecond(f, r) || f.Project.Words.EndsIn(r.write.Label, "one-of-a-kind") || isAboutMoney(f, r.write) || callsOutBetween(f, r.read, r.write)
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
