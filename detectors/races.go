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

// isHeld reports whether the store, or a lock that all processes share, keeps others out between the read and the write.
func (r race) isHeld(f *flow.Flow) bool {
	w := r.write
	if w.Within(flow.Watched) != nil || w.Kind == flow.KVWrite && w.Roles.On(flow.RoleIsolation) || w.Tx != nil && w.Tx.Serializable || r.isCompared(f) {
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
	if w.Tx != nil && slices.ContainsFunc(f.Effects, func(e *flow.Effect) bool {
		return e.ID < start.ID && e.Tx == w.Tx && e.Frame != w.Frame && f.Project.Words.StartsWith(shortName(e.Frame), "lock-name")
	}) {
		return true // a helper has locked something in this transaction, in a way that was not read
	}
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
		return !runsOnce(f, &r.write.Node) && (f.Entry == nil || f.Entry.Kind != flow.Schedule || r.check == nil) && !r.isHeld(f)
	})
}

func (r race) report(message string, notes ...flow.Note) flow.Report {
	if r.read == nil {
		return *report(r.write, message, notes...)
	}
	return *reportBetween(&r.read.Node, r.write, message, notes...)
}

// followsUpdate reports whether the transaction has already updated a row, which makes two requests for it take turns.
func (r race) followsUpdate() bool {
	return r.write.Tx != nil && slices.ContainsFunc(r.write.Tx.Writes, func(w *flow.Effect) bool { return w.ID < r.read.ID && w.Verb == flow.Update })
}
