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
		if (isBackgroundJob(f) || isUnplaced(f) && (inserts(r.write) || r.write.Kind == flow.KVWrite)) && !counts(f, r.write) && !f.Project.Words.EndsIn(r.write.Label, "money") {
			continue // nothing shows that two of these run at once, and little is at stake
		}
		if !f.Project.Excerpt && inserts(r.write) && flow.Apart(&r.read.Node, &r.write.Node) > 1 {
			continue // so far apart, the check is often about something else
		}
		if slices.ContainsFunc(f.Of(flow.DBRead), func(e *flow.Effect) bool { return e.LocksRows && e.Tx != nil && e.Tx == r.read.Tx && e != r.read }) {
			continue // the check was made under a lock, and this write is another matter
		}
		reports = append(reports, r.report(fmt.Sprintf("two requests can both pass the check on %s before either writes, and then both act", target(r.write)),
			note(r.read, "read with no lock"), noteAt(r.check.Node, "decides"), note(r.write, "acts on an answer that may be stale")))
	}
	for _, w := range f.Of(flow.DBWrite) {
		keys := columns(w.Where)
		if w.Verb != flow.GetOrCreate || len(keys) == 0 || slices.Contains(keys, "") || f.Project.Schema.Unique(w.Table, keys) != flow.No || (race{write: w}).isHeld(f) || isBackgroundJob(f) || isUnplaced(f) || runsOnce(f, &w.Node) {
			continue
		}
		reports = append(reports, *report(w, fmt.Sprintf("two requests can both find no row and both insert one, since %s has no unique constraint on %s", target(w), strings.Join(labels(w.Where), ", ")),
			note(w, "looks, then inserts")))
	}
	return oncePerFunction(reports)
})
