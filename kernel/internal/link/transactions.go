package link

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// openOn returns the transaction that a statement on h is part of, or nil.
func (r *run) openOn(h *flow.Handle) *flow.Tx {
	for _, e := range slices.Backward(r.held) {
		if e.Kind == flow.Begin && (e.Tx.Handle == h || e.Tx.Handle == nil || h == nil) {
			return e.Tx
		}
	}
	return nil
}

// transactionOn says which transaction a statement on h runs in, opening the one that a session opens by itself.
func (r *run) transactionOn(h *flow.Handle, library flow.Library) (*flow.Tx, flow.Fact) {
	if tx := r.openOn(h); tx != nil {
		return tx, flow.Yes
	}
	switch {
	case h == nil || h.Kind == flow.Ambient:
		if r.flow.Called || r.flow.Entry == nil && r.act.fn.unit.service.atomicRequests && !r.flow.Root.TopLevel || slices.ContainsFunc(r.held, func(e *flow.Effect) bool { return e.Kind == flow.Begin }) && h == nil {
			return nil, flow.Maybe
		}
	case h.Kind == flow.Connection && h.Unseen:
		return nil, flow.Maybe
	case h.Kind == flow.Session && !library.Roles.On(flow.RoleAutocommit), h.Kind == flow.Transaction:
		library.Traits |= flow.Infallible
		e := r.begin(h, library)
		e.Implied, e.Tx.Outside = true, h.Unseen
		return e.Tx, flow.Yes
	}
	return nil, flow.No
}

// inSomeTransaction gives a function the transaction that its decorator is named for, if that was not seen to open.
func (r *run) inSomeTransaction(function func(*call) *flow.Value) func(*call) *flow.Value {
	return func(c *call) *flow.Value {
		if r.openOn(nil) != nil {
			return function(c)
		}
		guessed := &wrapper{kind: flow.InTransaction, Library: flow.Library{Tier: flow.Guessed}}
		return r.runScope(guessed, func([]*flow.Value) *flow.Value { return function(c) })
	}
}

// lend notes the open transactions that a constructor out of view is given.
func (r *run) lend(c *call) {
	for _, a := range c.args {
		if h := objectOf(a.value).handleOrNil(); h.IsTransaction() {
			if tx := r.openOn(h); tx != nil {
				tx.Lent = true
			}
		}
	}
}

func isSerializable(level *flow.Value) bool {
	name := strings.ToLower(lastName(level))
	return strings.Contains(name, "serializable") || strings.Contains(name, "repeatable") || strings.Contains(name, "snapshot")
}

func (r *run) begin(h *flow.Handle, library flow.Library) *flow.Effect {
	if h == r.p.ambient {
		h = nil
	}
	e := r.effect(flow.Effect{Kind: flow.Begin, Library: library, Handle: h, InTx: flow.Yes})
	e.Tx = &flow.Tx{Begin: e, Handle: h, Serializable: isSerializable(library.Roles.Get(flow.RoleIsolation))}
	r.emit(e)
	r.held = appendNew(r.held, e)
	return e
}

// beginOn starts a transaction by an explicit call. One that is already open on the connection is taken over.
func (r *run) beginOn(h *flow.Handle, library flow.Library) *flow.Effect {
	if tx := r.openOn(h); tx != nil && tx.Handle == h && h != nil && h.Kind != flow.Pool {
		r.held = without(r.held, func(e *flow.Effect) bool { return e == tx.Begin })
	}
	return r.begin(h, library)
}

// end commits or rolls back what is open on h.
func (r *run) end(kind flow.Kind, h *flow.Handle, library flow.Library) *flow.Effect {
	e := r.effect(flow.Effect{Kind: kind, Library: library, Handle: h, Tx: r.openOn(h), InTx: flow.Yes})
	if e.Tx == nil && kind == flow.Commit && (h == nil || h.Unseen && h.Kind != flow.Pool) {
		e.Tx = r.adoptEarlier(h, library)
	}
	r.emit(e)
	r.held = without(r.held, func(open *flow.Effect) bool {
		ends := open.Kind == flow.Begin && (open.Tx == e.Tx || open.Tx.Handle == h)
		if ends && kind == flow.Commit {
			open.Tx.Commits = append(open.Tx.Commits, e)
		}
		return ends
	})
	return e
}

// adoptEarlier learns from a commit that the statements before it were in a transaction.
func (r *run) adoptEarlier(h *flow.Handle, library flow.Library) *flow.Tx {
	first := len(r.flow.Effects)
	for first > 0 && (r.flow.Effects[first-1].Kind != flow.Commit || r.flow.Effects[first-1].Handle != h) {
		first--
	}
	var begin *flow.Effect
	for _, e := range r.flow.Effects[first:] {
		if e.Is(flow.DBRead, flow.DBWrite) && e.Handle == h && e.Tx == nil {
			if begin == nil {
				begin = &flow.Effect{Node: e.Node, Kind: flow.Begin, Library: library, Handle: h, Implied: true}
				begin.Tx = &flow.Tx{Begin: begin, Handle: h}
			}
			e.Tx, e.InTx = begin.Tx, flow.Yes
			if e.Kind == flow.DBWrite {
				e.Tx.Writes = append(e.Tx.Writes, e)
			}
		}
		if begin != nil {
			e.Held = appendNew(e.Held, begin)
		}
	}
	if begin == nil {
		return nil
	}
	r.held = appendNew(r.held, begin)
	return begin.Tx
}

// enlist moves statements that were only prepared into the transaction that is now open.
func (r *run) enlist(statements []*flow.Effect) {
	if len(r.held) == 0 || r.held[len(r.held)-1].Kind != flow.Begin {
		return
	}
	tx := r.held[len(r.held)-1].Tx
	for _, e := range statements {
		e.Tx, e.InTx, e.Held, e.Handle = tx, flow.Yes, r.held, tx.Handle
		if e.Kind == flow.DBWrite {
			tx.Writes = append(tx.Writes, e)
		}
	}
}

// transaction runs body in a transaction that commits if it ends well. In Go, outcome is the error that body returned.
func (r *run) transaction(w *wrapper, body func(handle *flow.Value), outcome ...**flow.Value) {
	var h *flow.Handle
	given := r.unknown()
	if w.on != nil {
		h = w.on.handle
	}
	nested := r.isNested(w, h)
	for _, name := range w.gives {
		if t := r.p.models.Type(name); t != nil && w.on != nil && t.Handle != "" && t.Handle != flow.Ambient {
			if !nested {
				h = &flow.Handle{Kind: t.Handle, From: h}
			}
			given.Meaning = &object{t: t, handle: h}
			break
		}
	}
	library := w.Library
	library.Traits &^= flow.Async
	r.within(flow.InTransaction, library, func(*flow.Scope) {
		if nested {
			body(given)
			return
		}
		r.beginOn(h, library).Implied = false
		finish := func(failed bool) {
			kind := flow.Commit
			if failed {
				kind = flow.Rollback
			}
			r.end(kind, h, library).Implied = true
		}
		if r.p.language != ir.Go {
			r.protect(func() { body(given) }, finish)
			return
		}
		body(given)
		r.finishByError(outcome, finish)
	})
}

func (r *run) isNested(w *wrapper, h *flow.Handle) bool {
	open := r.openOn(h)
	if open == nil || h != nil && h.Kind == flow.Pool && open.Handle != nil {
		return h != nil && h.Kind == flow.Transaction
	}
	return !open.Begin.Implied || r.p.words.Means(w.Call, "savepoint") || h != nil && h.Kind == flow.Transaction
}

// finishByError ends a Go callback's transaction, and keeps the two outcomes apart for the caller.
func (r *run) finishByError(outcome []**flow.Value, finish func(failed bool)) {
	if len(outcome) == 0 || !r.alive() {
		finish(false)
		return
	}
	err := *outcome[0]
	if err.Text == tuple {
		err = err.Members[len(err.Members)-1].Value
	}
	var yes, no path
	r.testError(err, err, flow.AnyError, &yes, &no)
	if r.resume(yes); r.alive() {
		finish(true)
	}
	failed := r.leave()
	errors := err.Errors
	if r.resume(no); r.alive() {
		finish(false)
		commit := r.flow.Effects[len(r.flow.Effects)-1]
		errors = r.union(errors, commit.Result.Errors)
	}
	result := r.failure(errors)
	switch {
	case !r.alive():
		r.resume(failed)
	case failed.at != nil:
		r.split = &split{result, failed.point}
	}
	if r.hand(errors, r.site()); (*outcome[0]).Text == tuple {
		(*outcome[0]).Members[len((*outcome[0]).Members)-1].Value = result
		return
	}
	*outcome[0] = result
}

// release gives back a connection, cursor or body. A transaction that is still open on it is lost.
func (r *run) release(o *object, self *flow.Value, library flow.Library) *flow.Effect {
	if given := objectOf(library.Roles.Get(flow.RoleTransaction)); given != nil && (o.opened == nil || o.opened.Kind == flow.Connect) {
		o = given
	}
	library.Traits |= flow.Infallible
	e := r.emit(r.effect(flow.Effect{Kind: flow.Release, Library: library, Handle: o.handle, Closes: o.opened, Row: self}))
	if o.opened == nil || o.opened.Kind == flow.Acquire {
		r.held = without(r.held, func(open *flow.Effect) bool {
			return open.Kind == flow.Begin && open.Tx.Handle == o.handle && o.handle != nil && o.t.Handle != ""
		})
	}
	return e
}

// isClosed reports whether a session has been closed on the way here, which detaches its rows.
func (r *run) isClosed(session *flow.Handle) bool {
	for _, e := range slices.Backward(r.flow.Effects) {
		if e.Handle == session && (e.Kind != flow.Release || e.OnFailure() == nil) {
			return e.Kind == flow.Release && e.Closes != nil && e.Closes.Handle == session && !flow.Excludes(e.Guard, r.guard) || e.Kind == flow.Release && e.Implied
		}
	}
	return false
}

func (r *run) lock(mutex *flow.Value, library flow.Library) *flow.Effect {
	mutex = core(mutex)
	if !library.Traits.Has(flow.Distributed) {
		library.Traits |= flow.Infallible
	}
	e := r.emit(r.effect(flow.Effect{Kind: flow.Lock, Library: library, Row: mutex, Label: mutex.Name(), Table: library.Roles.Text(flow.RoleTable)}))
	if mutex.Op == flow.Field {
		if owner, ok := mutex.Args[0].Meaning.(*instance); ok {
			e.Tables = []string{owner.table}
		}
	}
	r.held = appendNew(r.held, e)
	return e
}

// unlock ends the lock that is given, or else the newest on the same mutex.
func (r *run) unlock(mutex *flow.Value, lock *flow.Effect, library flow.Library) *flow.Effect {
	mutex = core(mutex)
	for _, e := range slices.Backward(r.held) {
		if lock == nil && e.Kind == flow.Lock && (flow.Same(e.Row, mutex) || e.Label == mutex.Name()) {
			lock = e
		}
	}
	library.Traits |= flow.Infallible
	e := r.emit(r.effect(flow.Effect{Kind: flow.Unlock, Library: library, Row: mutex, Label: mutex.Name(), Closes: lock}))
	r.held = without(r.held, func(open *flow.Effect) bool { return open == lock })
	return e
}

// noteFallback finds a helper that runs one statement on a transaction if it has one, and else on the pool.
// Which of the two it has was not followed, so the pool's statement is not known to be outside.
func (r *run) noteFallback(e *flow.Effect) {
	if e.Guard == nil || e.Frame.Depth == 0 {
		return
	}
	for _, other := range slices.Backward(r.flow.Effects) {
		switch {
		case other.Frame != e.Frame:
			return
		case other.Kind != e.Kind || other.Table != e.Table || other.Verb != e.Verb || (other.Tx == nil) == (e.Tx == nil) || !flow.Excludes(other.Guard, e.Guard):
		case e.Tx == nil:
			e.InTx = flow.Maybe
		default:
			other.InTx = flow.Maybe
		}
	}
}
