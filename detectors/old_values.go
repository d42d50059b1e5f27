package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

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
	budget := mostNearby
	return nearbyWithin(&budget, v, steps, match)
}

// mostNearby bounds the values that one search meets, as they can share their parts many times over.
const mostNearby = 150

func nearbyWithin(budget *int, v *flow.Value, steps int, match func(*flow.Value) bool) *flow.Value {
	if *budget--; *budget < 0 || v == nil || v.Op == flow.Choice {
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
			if found := nearbyWithin(budget, part, steps-1, match); found != nil {
				return found
			}
		}
	}
	return nil
}

// modifies finds the old value that v was computed from by arithmetic or by a change in place.
// Setting a named member counts only for a whole document; in a column it is seldom meant to be merged.
func modifies(v *flow.Value, document bool, isOld func(*flow.Value) bool) (old *flow.Value) {
	budget := 6 * mostNearby // for all of the searches, which nest
	nearbyWithin(&budget, v, 5, func(x *flow.Value) bool {
		if x.Op == flow.Either && document && slices.ContainsFunc(x.Args[0].Members, func(m flow.Member) bool { return m.Written && isArithmetic(m.Value) }) {
			old = nearbyWithin(&budget, x, 10, isOld) // what was stored, or else a default
			return old != nil
		}
		literal := (x.Op == flow.Record || x.Op == flow.List) && len(x.Args) == 0
		if x.Op == flow.Arithmetic && x.Text != "*" || !literal && (document || x.Text != "filter") && slices.ContainsFunc(x.Members, func(m flow.Member) bool {
			return m.Changed() && !m.Saved && (document || m.Name == "" || m.Written && m.Value.Op != flow.Field && nearbyWithin(&budget, m.Value, 6, isOld) != nil && (m.Value.Op == flow.Arithmetic || m.Value.Op == flow.List))
		}) {
			old = nearbyWithin(&budget, x, 10, isOld)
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
		if f.Raises && v.Op == flow.Field && flow.HasKey(v.Text, t.Column) && isCapitalised(v.Text) && !isCapitalised(t.Label) {
			return false // a nested class of choices, such as Status
		}
		named := v.Op == flow.Field && len(v.Args) > 0 && flow.HasKey(v.Text, t.Column)
		if !named && (v.Op != flow.Derived || v.Text != "get") && v.Effect == nil && (v.Op != flow.Element || len(v.Args) < 2 || v.Args[1].Op != flow.Number) {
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

func isCapitalised(name string) bool { return name != "" && name[0] >= 'A' && name[0] <= 'Z' }
