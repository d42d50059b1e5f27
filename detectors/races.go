package detectors

import (
	"cmp"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

// race is a read whose answer goes into a write, by its value or by deciding that it runs.
type race struct {
	read, write *flow.Effect // read is nil if the row was loaded out of view
	term        flow.Term    // the column that is worked out from its old value, if any
	check       *flow.Guard
}

// testsColumn reports whether a value looks at one column of what a read returned.
func testsColumn(v *flow.Value, read *flow.Effect, name string) bool {
	if name == "" {
		return false
	}
	return v.FindDeciding(func(x *flow.Value) bool { return isColumn(x, read, name) }) != nil
}

// decidesOn is testsColumn for a condition that is about the column itself, and not about something worked out from the row.
func decidesOn(cond *flow.Value, read *flow.Effect, name string) bool {
	var near func(*flow.Value, int) bool
	near = func(v *flow.Value, steps int) bool {
		if v == nil || steps < 0 || v.Op == flow.Derived && len(v.Args) > 3 {
			return false
		}
		return isColumn(v, read, name) || v.Op != flow.Field && slices.ContainsFunc(v.Args, func(part *flow.Value) bool { return near(part, steps-1) })
	}
	return name != "" && near(cond, 4)
}

func isColumn(v *flow.Value, read *flow.Effect, name string) bool {
	if v.Op == flow.Field {
		return flow.HasKey(v.Text, name) && v.From(read)
	}
	if v.Op == flow.Derived && v.Text == "get" && len(v.Args) > 1 && v.Args[0].Op == flow.String {
		return flow.HasKey(v.Args[0].Text, name) && v.From(read)
	}
	// A row with no names is read by position.
	if v.Op == flow.Element && len(v.Args) == 2 && v.Args[0].From(read) {
		position, ok := v.Args[1].Float()
		return ok && int(position) >= 0 && int(position) < len(read.Columns) && flow.TableKey(read.Columns[int(position)]) == name
	}
	return v.Effect == read && len(read.Columns) == 1 && flow.TableKey(read.Columns[0]) == name
}

// nearby finds a value that v was computed from in a few steps, without looking into the members of objects on the way.
func nearby(v *flow.Value, steps int, match func(*flow.Value) bool) *flow.Value {
	if v == nil || v.Op == flow.Choice {
		return nil
	}
	if match(v) {
		return v
	}
	parts := v.Args
	switch v.Op {
	case flow.Derived:
		steps -= len(parts) / 2
	case flow.Element:
		parts = parts[:1]
	}
	for _, m := range v.Members {
		if m.Written && (v.Op == flow.List || v.Op == flow.Record && v.Meaning == nil) {
			parts = append(slices.Clip(parts), m.Value)
		}
	}
	for _, part := range parts[:min(len(parts), 8)] {
		if steps > 0 {
			if found := nearby(part, steps-1, match); found != nil {
				return found
			}
		}
	}
	return nil
}

// modifies finds the old value that v was computed from by arithmetic or by a change in place.
// Setting a named member counts only for a whole document; in a column it is seldom meant to be merged.
func modifies(v *flow.Value, document bool, isOld func(*flow.Value) bool) (old *flow.Value) {
	nearby(v, 5, func(x *flow.Value) bool {
		if x.Op == flow.Either && document && slices.ContainsFunc(x.Args[0].Members, func(m flow.Member) bool { return m.Written && isArithmetic(m.Value) }) {
			old = nearby(x, 10, isOld) // what was stored, or else a default
			return old != nil
		}
		literal := (x.Op == flow.Record || x.Op == flow.List) && len(x.Args) == 0
		if x.Op == flow.Arithmetic && x.Text != "*" || !literal && (document || x.Text != "filter") && slices.ContainsFunc(x.Members, func(m flow.Member) bool {
			return m.Changed() && !m.Saved && (document || m.Name == "" || m.Written && m.Value.Op != flow.Field && nearby(m.Value, 6, isOld) != nil && (m.Value.Op == flow.Arithmetic || m.Value.Op == flow.List))
		}) {
			old = nearby(x, 10, isOld)
		}
		return old != nil
	})
	return old
}

// recomputes returns the old value of a row's column that a write's new value was worked out from, or nil.
func recomputes(f *flow.Flow, w *flow.Effect, t flow.Term) *flow.Value {
	if t.Relative || t.Column == "" || w.Kind != flow.DBWrite || w.Verb == flow.Insert || t.Value == nil || t.Value.IsConstant() {
		return nil
	}
	type question struct {
		write *flow.Effect
		value *flow.Value
	}
	return flow.Once(f, question{w, t.Value}, func() *flow.Value { return oldValue(f, w, t) })
}

func oldValue(f *flow.Flow, w *flow.Effect, t flow.Term) *flow.Value {
	return modifies(t.Value, false, func(v *flow.Value) bool {
		named := v.Op == flow.Field && len(v.Args) > 0 && flow.HasKey(v.Text, t.Column)
		if !named && v.Effect == nil && (v.Op != flow.Element || len(v.Args) < 2 || v.Args[1].Op != flow.Number) {
			return false
		}
		if read := v.Find(func(x *flow.Value) bool { return loads(x.Effect, w) }); read != nil {
			return isColumn(v, read.Effect, t.Column)
		}
		return named && v.Args[0] == w.Row
	})
}

// loads reports whether an effect reads rows of the table that w writes.
func loads(e, w *flow.Effect) bool {
	return e != nil && (e.Kind == flow.DBRead || e.Verb == flow.GetOrCreate) && e.Table == w.Table && e.ID < w.ID
}

// lostUpdates lists the values that are read, changed in memory and written back.
func lostUpdates(f *flow.Flow) []race {
	return flow.Once(f, "lost updates", func() []race { return slices.Clip(openRaces(f, findLostUpdates(f))) })
}

func findLostUpdates(f *flow.Flow) []race {
	var races []race
	for _, w := range f.Of(flow.DBWrite, flow.KVWrite, flow.BlobWrite) {
		if w.Kind != flow.DBWrite {
			if read := rewrites(f, w); read != nil && (f.Project.Excerpt || !isCache(f, w) || nearby(w.Set[0].Value, 3, isArithmetic) != nil) {
				races = append(races, race{read: read, write: w, term: w.Set[0]})
			}
			continue
		}
		if id := column(w.Set, "id"); id != nil && id.Value != nil && id.Value.Op == flow.Nil {
			continue // a row whose id is cleared is saved as a copy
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
			if t.Value.Op != flow.Arithmetic && (f.Project.Words.EndsIn(w.Label, "settings-table") || isUnplaced(f) && means(f, w.Label, "one-task") || isBackgroundJob(f) && means(f, w.Label, "one-task")) {
				continue // the last edit is meant to win
			}
			if t.Value.Op == flow.Field && !slices.ContainsFunc(t.Value.Members, flow.Member.Changed) && t.Value != old {
				continue // it is taken from something else
			}
			r := race{write: w, term: t}
			if read := old.Find(func(x *flow.Value) bool { return loads(x.Effect, w) }); read != nil {
				if r.read = read.Effect; w.Frame.Depth > flow.Meet(&r.read.Node, &w.Node).Depth+2 || isAboutOtherRows(f, r.read, t) || isSaveHook(w) && t.Value.Op != flow.Arithmetic {
					continue
				}
			} else if f.Called || isSaveHook(w) || old.Has(flow.Derived, flow.Result) || w.Tx != nil && w.Tx.Outside {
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

// staleChecks lists the reads that decide a write which would change their answer.
func staleChecks(f *flow.Flow) []race {
	return flow.Once(f, "stale checks", func() []race { return openRaces(f, findStaleChecks(f)) })
}

func findStaleChecks(f *flow.Flow) []race {
	var races []race
	for _, w := range f.Of(flow.DBWrite, flow.KVWrite) {
		for _, read := range f.Of(flow.DBRead, flow.KVRead) {
			if read.ID > w.ID || read.Table != w.Table || strings.Trim(w.Table, flow.Hole) == "" || flow.Apart(&read.Node, &w.Node) > 2 {
				continue
			}
			if picksFreeRow(f, read, w) && w.DecidedBy(read) == nil {
				races = append(races, race{read: read, write: w, check: &flow.Guard{Cond: read.Result, Holds: true, Node: &read.Node}})
				break
			}
			if check := first(w.Guards(), func(g *flow.Guard) bool {
				return g.Node.ID > read.ID && isNear(g.Node, read) && g.Reads(read) && invalidates(f, w, read, g)
			}); check != nil {
				races = append(races, race{read: read, write: w, check: check})
				break
			}
		}
	}
	return races
}

// picksFreeRow reports whether a read finds one row whose column is empty, and a write then fills it in without looking again.
func picksFreeRow(f *flow.Flow, read, w *flow.Effect) bool {
	if w.Verb != flow.Update || w.Gated || read.Roles.Get(flow.RoleLimit) == nil || column(read.Where, "id") != nil {
		return false
	}
	return slices.ContainsFunc(w.Where, func(key flow.Term) bool { return key.Value.From(read) }) && slices.ContainsFunc(w.Set, func(t flow.Term) bool {
		free := column(read.Where, t.Column)
		return free != nil && free.Op != "!=" && free.Value.Op == flow.Nil && column(w.Where, t.Column) == nil && !t.Value.Has(flow.Clock, flow.Result) && isFromCaller(f, t.Value)
	})
}

// refusesIfTaken reports whether the flow turns the caller away when a column already has a value.
func refusesIfTaken(f *flow.Flow, read, w *flow.Effect, name string) bool {
	return slices.ContainsFunc(f.Nodes[read.ID:w.ID], func(n *flow.Node) bool {
		refuses := n.Step == flow.Throw || n.Step == flow.Act && n.Effect.Kind == flow.Respond && status(n.Effect) >= 400
		return refuses && n.Guard != nil && !n.Guard.OnError && n.Guard.Cond.Find(isOrdering) == nil && decidesOn(n.Guard.Cond, read, name) && !n.Guard.Cond.Has(flow.String)
	})
}

func isOrdering(v *flow.Value) bool {
	return v.Op == flow.Compare && (v.Text[0] == '<' || v.Text[0] == '>')
}

// invalidates reports whether two actors that both pass the check do harm by both writing.
func invalidates(f *flow.Flow, w, read *flow.Effect, check *flow.Guard) bool {
	if w.Kind == flow.KVWrite {
		claims := len(w.Set) > 0 && !w.Set[0].Value.Has(flow.Result) && !w.Merges && !w.Does(flow.Delete, flow.Expire, flow.Script, flow.Append)
		return read.Kind == flow.KVRead && claims && (!isCache(f, w) || means(f, w.Label, "lock-key")) && (check.Cond.Find(isOrdering) != nil ||
			w.Verb != flow.Increment && (means(f, w.Label, "lock-key") || means(f, w.Label, "marker") || means(f, w.Label, "claim") || w.Set[0].Value.Op == flow.Input && !w.Set[0].Value.Shared || hasConsequence(f, w, check)))
	}
	if inserts(w) {
		return insertsPastCheck(f, w, read, check)
	}
	if frame := flow.Meet(&read.Node, &w.Node); w.Verb != flow.Update || w.Gated || expectsConflict(f, w) || w.Frame.Depth > frame.Depth+2 || w.Frame.Depth > frame.Depth+1 && !slices.ContainsFunc(w.Set, flow.Term.Adds) || check.Node.Frame.Depth > frame.Depth+1 {
		return false
	}
	return slices.ContainsFunc(w.Set, func(t flow.Term) bool {
		filtered := column(read.Where, t.Column) != nil && t.Column != "id"
		if t.Keeps || means(f, t.Label, "trivial-column") || column(w.Where, t.Column) != nil || !filtered && !decidesOn(check.Cond, read, t.Column) {
			return false
		}
		if t.Adds() || t.Value != nil && t.Value.Op == flow.Arithmetic && recomputes(f, w, t) != nil {
			return !means(f, t.Label, "attempts") && (filtered || means(f, t.Label, "money") || check.Cond.FindDeciding(func(v *flow.Value) bool { return v.Op == flow.Compare }) != nil)
		}
		if check.Cond.Find(func(v *flow.Value) bool {
			return v.Op == flow.Compare && !t.Value.IsConstant() && !isOrdering(v) && slices.Contains(v.Args, t.Value)
		}) != nil {
			return false // it only skips a write that would change nothing
		}
		if t.Value.Has(flow.Result) && !t.Value.IsConstant() && !means(f, t.Label, "claim") {
			return false
		}
		takesOver := f.Project.Words.EndsIn(t.Label, "holder") && t.Value.Op == flow.Input && (check.Cond.Op == flow.Field || nearby(check.Cond, 2, func(v *flow.Value) bool { return v.Op == flow.Nil }) != nil)
		takesOver = takesOver || picksFreeRow(f, read, w) || t.Value.Op == flow.Input && !t.Value.Shared && !isCompared(check.Cond, t.Value) && refusesIfTaken(f, read, w, t.Column)
		return takesOver || means(f, t.Label, "claim") || says(f, t.Value, "claim") || says(f, t.Value, "in-progress") || hasConsequence(f, w, check)
	})
}

func isCompared(cond, v *flow.Value) bool {
	return cond.Find(func(x *flow.Value) bool { return x == v }) != nil
}

// hasConsequence reports whether the check also lets through something that must not happen twice.
func hasConsequence(f *flow.Flow, w *flow.Effect, check *flow.Guard) bool {
	return slices.ContainsFunc(f.Of(changes...), func(e *flow.Effect) bool {
		return e != w && flow.Apart(&e.Node, &w.Node) <= 2 && slices.Contains(e.Guards(), check) && e.Kind != flow.Notify && !inserts(e) && accumulates(f, e)
	})
}

func insertsPastCheck(f *flow.Flow, w, read *flow.Effect, check *flow.Guard) bool {
	if w.Merges || w.Gated || len(read.Where) == 0 || isIncidental(f, w) || f.Project.Words.EndsIn(w.Label, "attachment") || isOnTimer(f, w) {
		return false
	}
	matched := keep(read.Where, func(t flow.Term) bool {
		return column(w.Set, t.Column) != nil || column(w.Set, t.Column+"id") != nil || column(w.Set, strings.TrimSuffix(t.Column, "id")) != nil
	})
	if len(matched) == 0 || column(read.Where, "id") != nil || slices.ContainsFunc(matched, func(t flow.Term) bool { return isJustMade(t.Value, read) }) {
		return false
	}
	if limit := check.Cond.FindDeciding(isOrdering); limit != nil && isQuota(limit, read) {
		return !f.Project.Words.EndsIn(w.Label, "small-table") // a count or sum against a limit, which no unique index keeps
	}
	if !check.OnError && !testsPresence(f, check.Cond, read, 7) {
		return false
	}
	unique := f.Project.Schema.Unique(w.Table, append(columns(read.Where), columns(keep(w.Set, func(t flow.Term) bool { return t.Column != "id" && !t.Value.Has(flow.Random) }))...))
	if table := f.Project.Schema[w.Table]; table != nil && slices.Contains(columns(w.Set), "") && slices.ContainsFunc(table.Uniques, func(key []string) bool { return column(matched, key[0]) != nil }) {
		return false // the columns that are out of view may complete a unique key
	}
	return !expectsConflict(f, w) && (unique == flow.No || unique == flow.Maybe && hasNoSchema(f))
}

// isOnTimer reports whether an effect is part of a loop that runs by the clock, one round at a time.
func isOnTimer(f *flow.Flow, e *flow.Effect) bool {
	return f.Entry == nil && slices.ContainsFunc(f.Of(flow.Sleep), func(tick *flow.Effect) bool {
		loop := tick.Within(flow.Loop, flow.Each)
		return loop != nil && !loop.Counted && loop.Holds(&e.Node) && deliveryOf(f, &e.Node) == nil
	})
}

// expectsConflict reports whether the code handles a constraint's refusal of the write.
func expectsConflict(f *flow.Flow, w *flow.Effect) bool {
	return slices.ContainsFunc(f.Nodes[w.ID:], func(n *flow.Node) bool {
		return n.Step == flow.Assume && n.Guard.OnError && n.Guard.Class == flow.Conflict && slices.Contains(n.Guard.Errors, w)
	})
}

// testsPresence reports whether a condition asks if a read found anything, and not what it found.
func testsPresence(f *flow.Flow, v *flow.Value, read *flow.Effect, steps int) bool {
	if v.Effect == read {
		return true
	}
	if steps == 0 || v.Op == flow.Field && read.Verb == flow.Select && !means(f, v.Text, "presence") {
		return false
	}
	return slices.ContainsFunc(v.Args, func(part *flow.Value) bool { return part != nil && testsPresence(f, part, read, steps-1) })
}

// isQuota reports whether a comparison holds the number or sum of a read's rows against a limit.
func isQuota(limit *flow.Value, read *flow.Effect) bool {
	if slices.ContainsFunc(limit.Args, func(v *flow.Value) bool { return v.IsOff() || v.Text == "1" }) {
		return false
	}
	return read.Verb == flow.Count || nearby(limit, 2, func(v *flow.Value) bool {
		return (v.Text == "len" || v.Text == "length") && len(v.Args) > 0 && (v.Args[0].Effect == read || v.Args[0].Text == "rows")
	}) != nil
}

// isHeld reports whether the store, or a lock that all processes share, keeps others out between the read and the write.
func (r race) isHeld(f *flow.Flow) bool {
	w := r.write
	if w.Within(flow.Watched) != nil || w.Tx != nil && w.Tx.Serializable || r.isCompared(f) {
		return true
	}
	if slices.ContainsFunc(r.spanning(), func(lock *flow.Effect) bool { return lock.Traits.Has(flow.Distributed) }) {
		return true
	}
	if r.read != nil && r.read.LocksRows && !surelyLocks(r.read) || r.check != nil && means(f, r.check.Cond.Text, "lock-name") {
		return true
	}
	if r.check != nil && means(f, callers(&r.read.Node, flow.Meet(&r.read.Node, &w.Node)), "lock-name") {
		return true // the read is part of taking a lock, which the write then runs under
	}
	start := cmp.Or(r.read, w)
	return slices.ContainsFunc(f.Effects, func(e *flow.Effect) bool {
		switch {
		case e.ID > start.ID && !e.LocksRows || e.ID >= w.ID:
			return false
		case e.Kind == flow.KVWrite:
			return e.Merges && w.DecidedBy(e) != nil
		case e.Kind == flow.KVRead:
			return strings.EqualFold(e.Call, "watch")
		}
		locks := e.LocksRows || e.Kind == flow.DBWrite && e.Table == w.Table && e.Does(flow.Update, flow.Upsert) && !e.Traits.Has(flow.Buffered)
		return locks && (e.Tx != nil && e.Tx == w.Tx || e.InTx == flow.Maybe || e.Verb == "lock")
	}) || slices.ContainsFunc(f.Nodes[:w.ID], func(n *flow.Node) bool { return n.Step == flow.Call && means(f, n.Value.Text, "lock-name") })
}

// isCompared reports whether the write only applies if the row is as it was read.
func (r race) isCompared(f *flow.Flow) bool {
	w := r.write
	if table := f.Project.Schema[w.Table]; table != nil && table.Versioned || w.Roles.On(flow.RoleVersion) || w.Kind == flow.BlobWrite && w.Roles.Get(flow.RoleWhere) != nil {
		return true
	}
	return w.Kind == flow.DBWrite && slices.ContainsFunc(w.Where, func(t flow.Term) bool {
		return t.Column != "id" && (means(f, t.Label, "version") || column(w.Set, t.Column) != nil && (t.Op == "=" || r.check != nil))
	})
}

// spanning returns the locks that are held from the read to the write.
func (r race) spanning() []*flow.Effect {
	return keep(r.write.Locks(), func(lock *flow.Effect) bool { return r.read == nil || slices.Contains(r.read.Held, lock) })
}

// openRaces lists the races that nothing shared between processes guards.
func openRaces(f *flow.Flow, races []race) []race {
	return keep(races, func(r race) bool {
		return !f.Browser && !runsOnce(f, &r.write.Node) && (f.Entry == nil || f.Entry.Kind != flow.Schedule || r.check == nil) && !r.isHeld(f)
	})
}

func (r race) report(message string, notes ...flow.Note) flow.Report {
	if r.read == nil {
		return *report(r.write, message, notes...)
	}
	return *reportBetween(&r.read.Node, r.write, message, notes...)
}

// isNear reports whether a test is made by a function that the read is in, or by a helper of one.
func isNear(test *flow.Node, read *flow.Effect) bool {
	return test.Frame.Depth <= flow.Meet(test, &read.Node).Depth+1
}

// isJustMade reports whether a value is the id of a row that this flow has inserted, which no other request knows yet.
func isJustMade(v *flow.Value, before *flow.Effect) bool {
	for v != nil && v.Op == flow.Field && v.Text == "id" {
		v = v.Args[0]
	}
	return v != nil && v.Op != flow.Either && v.Effect != nil && v.Effect.ID < before.ID && inserts(v.Effect) && !v.Effect.Merges
}
