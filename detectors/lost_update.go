package detectors

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var lostUpdate = flow.NewDetector("lost-update", func(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, r := range lostUpdates(f) {
		what := cmp.Or(r.term.Label, "value")
		found := r.report(fmt.Sprintf("two requests can read the same %s of %s, and the second write erases the first one's change", what, target(r.write)))
		if r.read != nil {
			found.Notes = append(found.Notes, note(r.read, "read with no lock"))
		}
		found.Notes = append(found.Notes, flow.Note{Site: r.term.Site, Text: "computed from the old value"}, note(r.write, "written back"))
		found.Stake, found.Unguarded = stakeOf(f, r.write), isUnlockedFigure(f, r.write, r.term)
		reports = append(reports, *doubted(f, &found, losesLittle(f, r), len(r.spanning()) > 0 || hasTraceOf(f, "lock-name", &r.write.Node), r.write.OnFailure() != nil && r.write.Kind == flow.KVWrite))
	}
	return oncePerFunction(reports)
})

// losesLittle reports whether nothing shows that an update is both raced for and worth keeping.
func losesLittle(f *flow.Flow, r race) bool {
	w, t := r.write, r.term
	figure := nearby(t.Value, 3, isArithmetic) != nil
	if w.Kind != flow.DBWrite {
		return !servesRequest(f) || !figure || means(f, w.Site.Path, "telemetry")
	}
	if t.Value.Op == flow.Arithmetic {
		if means(f, t.Label, "money") {
			return isUnplaced(f) && (r.read == nil || f.Called) && !isUnlockedFigure(f, w, t)
		}
		if means(f, t.Label, "allowance") && isUnlockedFigure(f, w, t) {
			return false
		}
		if r.read != nil && r.read.Frame == w.Frame && (servesRequest(f) || f.Entry != nil && f.Entry.Kind != flow.Schedule) && f.Project.Words.EndsIn(t.Label, "counted") && !isMinorChange(f, w, t) && !means(f, t.Label, "failure-count") {
			return false
		}
		return !servesRequest(f) || !means(f, t.Label, "attempts") && !means(f, t.Label, "allowance")
	}
	// A change that is made far from the save is seldom one to a stored column.
	distant := w.Row != nil && (r.read == nil || w.Frame.Depth > flow.Meet(&r.read.Node, &w.Node).Depth && t.Site.Path != w.Site.Path)
	replaces := t.Value.Op == flow.Concat || t.Value.Op == flow.Field
	return !servesRequest(f) || servesRead(f) || distant || replaces && !slices.ContainsFunc(t.Value.Members, isAddedItem) || isMinorChange(f, w, t) || r.read != nil && isBeyond(2, &r.read.Node, &w.Node) || w.Frame.Depth > 3
}

// isMinorChange reports whether a column only keeps statistics or one person's choices, or is tidied up after something else was deleted.
func isMinorChange(f *flow.Flow, w *flow.Effect, t flow.Term) bool {
	tidies := f.Project.Words.StartsWith(shortName(w.Frame), "removes") && shortName(w.Frame) == shortName(f.Root) && (w.Within(flow.Each) != nil || t.Value.Has(flow.Element))
	return !means(f, t.Label, "money") && (tidies || means(f, t.Label, "trivial-column") || means(f, t.Label, "own-notes") || f.Project.Words.EndsIn(w.Label, "diary"))
}

func isAddedItem(m flow.Member) bool { return m.Written && m.Name == "" }
