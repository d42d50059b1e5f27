package detectors

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var lockScope = flow.NewDetector("lock-scope", func(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, r := range append(lostUpdates(f), staleChecks(f)...) {
		if r.read == nil || len(r.spanning()) > 0 {
			continue
		}
		if lock := first(append(r.read.Locks(), r.write.Locks()...), anyEffect); lock != nil {
			found := r.report(fmt.Sprintf("the lock does not span the read and the write, so %s can change between them", target(r.write)),
				note(lock, "the lock is taken"), note(r.read, "read"), note(r.write, "written"))
			reports = append(reports, *doubted(f, &found, isBeyond(1, &r.read.Node, &r.write.Node), isReadAgain(f, r)))
		} else if surelyLocks(r.read) && r.write.InTx != flow.Maybe && r.read.InTx != flow.Maybe && (r.check == nil || r.read.Frame == r.write.Frame) && flow.Apart(&r.read.Node, &r.write.Node) <= 1 && !isPartOfWrite(f, r.read) {
			reports = append(reports, looseRowLock(f, r.read, r.write))
		}
	}
	for _, read := range f.Of(flow.DBRead) {
		if surelyLocks(read) && read.InTx == flow.No && !read.Lazy && read.Verb != "lock" && !isPartOfWrite(f, read) && !asksIfInTransaction(f, read) {
			// A finder that always locks is harmless for the callers that only read.
			write := following(f, &read.Node, only(flow.DBWrite), anyEffect)
			refused := servesRequest(f) && read.Handle != nil && read.Handle.Kind == flow.Ambient // Django raises on such a read
			found := looseRowLock(f, read, cmp.Or(write, read))
			reports = append(reports, *doubted(f, &found, !refused && read.Frame.Depth > 0 && (write == nil || isBeyond(1, &read.Node, &write.Node)), write == nil && !refused && isUnplaced(f), read.Name == ""))
		}
	}
	return oncePerFunction(append(reports, splitLocks(f)...))
})

func looseRowLock(f *flow.Flow, read, write *flow.Effect) flow.Report {
	found := reportBetween(&read.Node, write, fmt.Sprintf("the row lock on %s ends with its own transaction, before the work that it should protect", target(read)),
		note(read, "locks the row, but not in the transaction that writes"), note(write, "unprotected"))
	found.At = &read.Node
	notFollowed := f.Project.Settings["joined-transaction"] || len(read.OpenTx()) > 0 && read.Tx == nil || len(f.Of(flow.Begin)) == 0 && (isUnplaced(f) || hasTraceOfTransaction(f, &read.Node))
	return *doubted(f, found, notFollowed, isUnplaced(f) && read.Frame.Depth > 1, len(conditionsBelow(read, f.Root)) > 0 && read == write)
}

// splitLocks finds shared memory that is read under one hold of a mutex and written from that reading under another.
func splitLocks(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, w := range f.Of(flow.MemoryWrite) {
		read := first(f.Of(flow.MemoryRead), func(read *flow.Effect) bool {
			return read.ID < w.ID && read.Label == w.Label && len(w.Set) > 0 && modifies(w.Set[0].Value, true, func(v *flow.Value) bool { return v.Effect == read }) != nil
		})
		if r := (race{read: read, write: w}); read != nil && len(r.spanning()) == 0 && len(read.Locks())+len(w.Locks()) > 0 {
			found := r.report(fmt.Sprintf("the lock does not span the read and the write, so %s can change between them", w.Label), note(read, "read"), note(w, "written"))
			reports = append(reports, *doubted(f, &found,
				isBeyond(1, &read.Node, &w.Node),
				flow.Meet(&read.Node, &w.Node).Depth > 1,
				means(f, w.Label, "memo"),
			))
		}
	}
	return reports
}

// isPartOfWrite reports whether a locking read is inside a statement that also writes.
func isPartOfWrite(f *flow.Flow, read *flow.Effect) bool {
	return slices.ContainsFunc(f.Of(flow.DBWrite), func(w *flow.Effect) bool { return w.Site == read.Site })
}

// surelyLocks leaves out a read whose lock is an option that its caller may not have set.
func surelyLocks(read *flow.Effect) bool {
	bound, _ := read.Roles.Binding(flow.RoleLock)
	option := bound.Value
	return read.LocksRows && flow.CommonGuard(bound.Guard, read.Guard) == bound.Guard && (option == nil || option.IsConstant() || option.Op == flow.Record || option.Shared)
}

func asksIfInTransaction(f *flow.Flow, e *flow.Effect) bool {
	return slices.ContainsFunc(e.Guards(), func(g *flow.Guard) bool { return g.Holds && means(f, g.Cond.Text, "in-transaction") })
}

// isReadAgain reports whether the table is read afresh under the write's lock.
func isReadAgain(f *flow.Flow, r race) bool {
	return slices.ContainsFunc(f.Of(r.read.Kind), func(again *flow.Effect) bool {
		return again.ID > r.read.ID && again.ID < r.write.ID && again.Table == r.read.Table && len(again.Locks()) > 0
	})
}
