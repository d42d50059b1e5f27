package claim

import (
	"slices"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/script"
)

// mutex returns a lock by its name. One in memory is each process's own.
func (b *binder) mutex(a *script.Action, key string) sim.VarID {
	if b.locks[key] == 0 {
		b.locks[key] = b.newVar(sim.Var{})
	}
	v := &b.Model.Vars[b.locks[key]]
	if a.Is(script.Volatile) && !b.program[a].OneProcess && a.Kind == script.Lock {
		v.Scope = sim.PerProcess
	}
	if a.Is(script.Expiring) && a.Kind == script.Lock {
		v.Expiry = "stalls for so long that its lock expires"
	}
	return b.locks[key]
}

func (b *binder) lock(a *script.Action) {
	op := b.ops[a]
	switch {
	case a.Kind == script.Unlock:
		op.Var = b.mutex(a, "lock")
	case a.Kind == script.Lock && !a.Is(script.Locking):
		op.Var = b.mutex(a, "lock")
		b.narrow(a, op.Var)
	case a.Is(script.Locking) && b.y[0].Change == script.Inserts && a.Table == "" && b.Model.Jobs == 2 && b.locksFellows(a):
		if a.Kind == script.Lock {
			op.Kind = sim.Goto
		}
		// Locking the rows that are there does not keep out a new one.
	case a.Kind == script.Lock, a.Kind == script.Read && a.Is(script.Locking) && len(op.Reads) == 0:
		op.Kind, op.Var, op.Locking = sim.Lock, b.mutex(a, "row"), true
		b.narrow(a, op.Var)
	case a.Kind == script.Read && a.Is(script.Locking):
		// A row that is not there yet cannot be locked, but its parent can.
		absent := where(b.works, func(w *script.Action) bool {
			return w.Change == script.Inserts && slices.Contains(op.Reads, b.values[w])
		})
		op.Locking = len(absent) == 0 || a.Table == "" && (len(a.Words) < 2 || len(absent[0].Words) < 2 || a.Words[1:min(4, len(a.Words))].Shared(absent[0].Words[1:2]) == 0)
	}
}

// narrow finds the lock that two contending requests do not share, being on what is each one's own.
func (b *binder) narrow(a *script.Action, id sim.VarID) {
	if b.Model.Jobs == 1 || b.Has(a.About, "both-legs") || b.Model.Vars[id].Scope != sim.Shared {
		return
	}
	own := b.Has(a.About, "own-lock") && !b.Has(b.Whole, "f-person") && !b.isOfOneOwner(a)
	own = own || b.Kind != Conserved && b.Has(a.About, "ones-own") || b.Kind == Bounded && b.Has(a.About, "one-of-several") && b.Has(b.Whole, "i-combined")
	own = own || b.Kind == Bounded && (b.locksWhatIsCounted(a) || b.locksOneOfMany(a))
	if b.Kind == Conserved {
		legs := best(slices.Concat(b.x, b.y), 1, func(w *script.Action) int { return w.Words.Shared(a.Words) })
		own = len(legs) == 1 && (!legs[0].Is(script.WritesBack) || len(b.x) > 0 && slices.Contains(b.x, legs[0]) && b.Has(a.About, "takes"))
	}
	if own {
		b.Model.Vars[id].Scope = sim.PerJob
	}
}

// locksWhatIsCounted reports whether a lock is on one of the things that are counted, and not on what holds them.
func (b *binder) locksWhatIsCounted(lock *script.Action) bool {
	return lock.Step > 0 && len(lock.Words) > 1 && slices.ContainsFunc(b.all, func(a *script.Action) bool {
		_, end := b.Find(a.About, "counted")
		return a.Kind == script.Read && end > 1 && a.About[end-2].Stem == lock.Words[1] && a.About[end-2].Word != lock.Words[1] && lock.Words.Shared(b.Content(a.About[end:])) == 0
	})
}

// locksOneOfMany reports whether a lock is on the one row that a request changes, while its check counts others.
func (b *binder) locksOneOfMany(lock *script.Action) bool {
	y := b.y[0]
	if lock.Step == 0 || y.Change != script.Sets || isAmount(y) || len(lock.Words) < 2 || len(y.Words) < 2 || lock.Words[1] != y.Words[1] {
		return false
	}
	return slices.ContainsFunc(b.all, func(a *script.Action) bool {
		return a.Kind == script.Read && b.Has(a.About, "counts-rows") && len(a.Words) > 1 && a.Words[1] != lock.Words[1]
	})
}

// isOfOneOwner reports whether the plan says that the rivals belong to one person, and the lock is on that person.
func (b *binder) isOfOneOwner(lock *script.Action) bool {
	return slices.ContainsFunc(b.script.Sentences, func(s script.Sentence) bool {
		_, end := b.Find(s.Text, "one-owner")
		return end > 0 && slices.Contains(lock.Words, s.Text[end-1].Stem)
	})
}

// locksFellows reports whether a lock is on the rows to which Y adds one.
func (b *binder) locksFellows(lock *script.Action) bool {
	_, end := b.Find(lock.About, "rows-of")
	return b.Has(lock.About, "many-rows") || end > 1 && len(b.y[0].Words) > 1 && lock.About[end-2].Stem == b.y[0].Words[1]
}
