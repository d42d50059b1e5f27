package detectors

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var invalidateBeforeCommit = flow.NewDetector("invalidate-before-commit", once(each(only(flow.KVWrite), func(f *flow.Flow, drop *flow.Effect) *flow.Report {
	caches := drop.Verb == flow.Delete || drop.Verb == flow.Upsert && (isCache(f, drop) || drop.Roles.On(flow.RoleExpiry))
	if !caches || drop.Merges || means(f, drop.Label, "lock-key") || means(f, drop.Label, "marker") || drop.OnFailure() != nil {
		return nil
	}
	matters := func(w *flow.Effect) bool {
		return !isIncidental(f, w) && (flow.Apart(&w.Node, &drop.Node) <= 1 && related(w, drop) || flow.Apart(&w.Node, &drop.Node) <= 2 && isNamedAfter(drop.Label, w.Table))
	}
	var write *flow.Effect
	for _, tx := range drop.OpenTx() {
		write = cmp.Or(write, pendingAt(f, tx, &drop.Node, matters), pendingAt(f, tx, &drop.Node, func(w *flow.Effect) bool {
			return drop.Verb == flow.Delete && !isIncidental(f, w) && flow.Apart(&w.Node, &drop.Node) <= 1 && flow.Meet(&w.Node, &drop.Node) == tx.Begin.Frame && w.Frame == tx.Begin.Frame
		}))
	}
	if write == nil && len(drop.OpenTx()) == 0 && slices.ContainsFunc(f.Of(flow.DBWrite), func(w *flow.Effect) bool { return matters(w) && f.Precedes(&w.Node, &drop.Node) }) {
		return nil // it follows the write that it is for
	}
	if write == nil && (drop.Verb == flow.Delete || len(drop.OpenTx()) > 0) {
		write = following(f, &drop.Node, only(flow.DBWrite), func(w *flow.Effect) bool { return matters(w) && !inserts(w) })
	}
	again := following(f, &drop.Node, only(flow.KVWrite), func(e *flow.Effect) bool { return sameKey(e, drop) && len(e.OpenTx()) == 0 })
	if again == nil {
		again = first(f.Of(flow.KVWrite), func(e *flow.Effect) bool {
			return e.ID > drop.ID && e.Within(flow.Spawned, flow.AfterCommit) != nil && sameKey(e, drop)
		})
	}
	if write == nil || again != nil {
		return nil
	}
	found := reportBetween(&write.Node, drop, fmt.Sprintf("the cache changes before %s commits, so it can end up holding a value that the database does not", noun(write)),
		note(drop, "the cache changes now"), note(write, "commits later"))
	return doubted(f, found, drop.Verb == flow.Upsert && drop.Frame.Depth > 1, inserts(write) && drop.Verb == flow.Delete && isAboutNewRow(drop, write), isConsumed(f, drop), write.Verb == flow.Delete, means(f, drop.Label, "limiter"), f.Project.Words.EndsIn(drop.Label, "diary"), len(conditionsBelow(drop, f.Root)) > 0 && drop.Frame.Depth > 1)
})))

// isNamedAfter reports whether a key is named after a table.
func isNamedAfter(key, table string) bool { return slices.Contains(flow.Words(key), table) }

// isAboutNewRow reports whether a key is made from a row that nobody else can know yet.
func isAboutNewRow(drop, insert *flow.Effect) bool { return drop.Row.From(insert) }

// isConsumed reports whether a key is one that the flow has read and now uses up, as with a one-time code.
func isConsumed(f *flow.Flow, drop *flow.Effect) bool {
	return drop.Verb == flow.Delete && (means(f, drop.Label+" "+shortName(drop.Frame), "one-time") || slices.ContainsFunc(f.Of(flow.KVRead), func(read *flow.Effect) bool {
		return read.ID < drop.ID && sameKey(read, drop)
	}))
}
