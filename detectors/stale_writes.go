package detectors

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

// lostUpdates lists the values that are read, changed in memory and written back.
func lostUpdates(f *flow.Flow) []race {
	return flow.Once(f, "lost updates", func() []race { return slices.Clip(openRaces(f, findLostUpdates(f))) })
}

func findLostUpdates(f *flow.Flow) []race {
	var races []race
	for _, w := range f.Of(flow.DBWrite, flow.KVWrite, flow.BlobWrite) {
		if w.Kind != flow.DBWrite {
			if read := rewrites(f, w); read != nil {
				races = append(races, race{read: read, write: w, term: w.Set[0]})
			}
			continue
		}
		if id := column(w.Set, "id"); id != nil && id.Value != nil && id.Value.Op == flow.Nil || w.Verb == flow.GetOrCreate {
			continue // it makes a new row, as a save does once the id is cleared
		}
		for _, t := range w.Set {
			old := recomputes(f, w, t)
			related := t.Value != nil && t.Value.Op != flow.Arithmetic && (f.Project.Schema[t.Column] != nil || f.Project.Schema[w.Table+t.Column] != nil)
			if old == nil || related || means(f, t.Label, "attempts") && !means(f, t.Label, "sign-in") && len(w.Set) > 3 || w.Verb == flow.Insert || means(f, t.Label, "version") && len(w.Set) > 1 {
				continue
			}
			if f.Project.Words.EndsIn(t.Label, "identifier") && t.Value.Op != flow.List && !strings.HasSuffix(t.Label, "s") || f.Entry == nil && means(f, t.Label, "failure-count") && !means(f, t.Label+" "+w.Frame.Function, "sign-in") {
				continue // an id is only converted, and a job's own count of failures has one writer
			}
			if t.Value.Op != flow.Arithmetic && f.Project.Words.EndsIn(w.Label, "settings-table") {
				continue // the last edit is meant to win
			}
			if t.Value.Op == flow.Field && !slices.ContainsFunc(t.Value.Members, flow.Member.Changed) {
				continue // it is copied as it was, or taken from something else
			}
			r := race{write: w, term: t}
			if read := old.Find(func(x *flow.Value) bool { return loads(x.Effect, w) }); read != nil {
				if r.read = read.Effect; w.Frame.Depth > flow.Meet(&r.read.Node, &w.Node).Depth+2 || isAboutOtherRows(f, r.read, t) || isOtherRow(old, w) || isSaveHook(w) && t.Value.Op != flow.Arithmetic {
					continue
				}
			} else if isSaveHook(w) || (f.Called || old.Has(flow.Derived, flow.Result) || w.Tx != nil && w.Tx.Outside) && !isUnlockedFigure(f, w, t) && !cannotBeLocked(f, w, t) {
				continue // whoever loaded the row may have locked it
			}
			races = append(races, r)
			break
		}
	}
	return races
}

// isAboutOtherRows reports whether a read finds a column's neighbours or its maximum, and not the value that is replaced.
func isAboutOtherRows(f *flow.Flow, read *flow.Effect, t flow.Term) bool {
	ranks := f.Project.Words.EndsIn(t.Label, "position") && column(read.Where, "id") == nil && read.Roles.Get(flow.RoleLimit) != nil
	return read.Verb == flow.Count || ranks
}

// isUnlockedFigure reports whether a row's own method saves a sum, and nothing in the whole service locks rows of its table.
func isUnlockedFigure(f *flow.Flow, w *flow.Effect, t flow.Term) bool {
	if f.Project.Excerpt || t.Value.Op != flow.Arithmetic || w.Row == nil || !slices.Contains(w.Frame.Params, w.Row) {
		return false
	}
	for table := range f.Project.Locked {
		if strings.Contains(w.Table, table) || f.Project.Schema[table] == nil {
			return false
		}
	}
	return true
}

// cannotBeLocked reports whether a request saves a sum outside any transaction, where no row lock can be held.
func cannotBeLocked(f *flow.Flow, w *flow.Effect, t flow.Term) bool {
	return servesRequest(f) && w.InTx == flow.No && t.Value.Op == flow.Arithmetic && w.Frame.Depth <= 1 && t.Value.Find(func(v *flow.Value) bool {
		return v.Effect != nil && v.Effect.Kind == flow.DBRead
	}) != nil
}

// isOtherRow reports whether a value is a column of a row that was loaded apart from the one that w writes back.
func isOtherRow(old *flow.Value, w *flow.Effect) bool {
	if w.Row == nil || old.Op != flow.Field || len(old.Args) == 0 || old.Args[0].Op == flow.Either {
		return false
	}
	loaded := func(row *flow.Value) *flow.Value {
		return nearby(row, 2, func(v *flow.Value) bool { return loads(v.Effect, w) })
	}
	own, other := loaded(w.Row), loaded(old.Args[0])
	return own != nil && other != nil && own.Effect != other.Effect && !slices.EqualFunc(own.Effect.Where, other.Effect.Where, func(a, b flow.Term) bool { return flow.Same(a.Value, b.Value) })
}

// isSaveHook reports whether a write is a model's own save, called from the method that overrides it.
func isSaveHook(w *flow.Effect) bool {
	return shortName(w.Frame) == w.Call && len(w.Frame.Params) > 0 && w.Frame.Params[0] == w.Row
}

// rewrites returns the read of a key whose changed value w writes back, or nil.
func rewrites(f *flow.Flow, w *flow.Effect) *flow.Effect {
	if len(w.Set) == 0 || !w.Does(flow.Upsert, flow.Update, flow.Insert, flow.Save, "") || w.Merges {
		return nil
	}
	return first(f.Of(flow.KVRead, flow.BlobRead), func(read *flow.Effect) bool {
		missed := slices.ContainsFunc(w.Guards(), func(g *flow.Guard) bool { return g.OnError && g.Holds && slices.Contains(g.Errors, read) })
		return read.ID < w.ID && !missed && sameKey(read, w) && modifies(w.Set[0].Value, true, func(v *flow.Value) bool { return v.Effect == read }) != nil
	})
}
