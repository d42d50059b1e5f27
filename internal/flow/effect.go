package flow

import "slices"

// Verb is what an effect does to a store.
type Verb string

// The verbs of library models. Save never reaches a detector: it becomes Insert or Update.
const (
	Select      Verb = "select"
	Count       Verb = "count"
	Exists      Verb = "exists"
	Insert      Verb = "insert"
	Update      Verb = "update"
	Upsert      Verb = "upsert"
	Delete      Verb = "delete"
	Save        Verb = "save"
	GetOrCreate Verb = "get-or-create"
	Increment   Verb = "increment"
	Append      Verb = "append"
	Expire      Verb = "expire"
	Rename      Verb = "rename"
	Script      Verb = "script"
)

// Library is what a model says of one call.
type Library struct {
	Name   string // of the library
	Call   string // the member that was called
	Roles  Roles
	Traits Traits
	Tier   Tier
	Unseen bool              // the client was built out of view, so more roles may be set
	Fixes  map[string]string // by mode
}

// Effect is one thing that code does to the world.
type Effect struct {
	Node
	Library
	Kind      Kind
	Verb      Verb
	Table     string   // as TableKey gives it; a key's or path's spelling; a container's name
	Label     string   // Table as the user wrote it
	Tables    []string // the others that it joins
	Columns   []string // read
	Where     []Term
	Set       []Term
	Row       *Value // the loaded object that is written back, or the container or lock
	LocksRows bool
	Merges    bool // a duplicate is ignored or merged, not inserted
	Gated     bool // the statement makes itself depend on another row
	Handle    *Handle
	Tx        *Tx
	InTx      Fact
	Held      []*Effect // the Begin and Lock effects that are in force
	Result    *Value
	Lazy      bool    // a query that was built, and not seen to be used
	Kept      bool    // what it built is stored for later flows
	Awaited   bool    // a Spawn whose work is waited for
	Escapes   bool    // what it opened is returned, stored or handed to code out of view
	CopiedAt  *Node   // where the shared value that it builds on was put in a local variable
	Closes    *Effect // what a Release or Unlock ends, or an Inspect looks at
	Implied   bool    // no call of its own: the end of a with block, a session's first statement
}

// Term is one column in a filter or a write.
type Term struct {
	Column   string // as TableKey gives it, without the singular
	Label    string
	Op       string // "=" in a write
	Value    *Value
	Relative bool // the store computes it from the old value
	Keeps    bool // it is relative only in that the old value may be kept, as with COALESCE
	Site     Site
	Guard    *Guard // under which a row's member was set
}

// Adds reports whether the store adds to, or takes from, the old value.
func (t Term) Adds() bool { return t.Relative && !t.Keeps }

// HandleKind says when the statements on a handle commit.
type HandleKind string

// The kinds of handle; docs/library-models.md defines them.
const (
	Pool        HandleKind = "pool"
	Connection  HandleKind = "connection"
	Session     HandleKind = "session"
	Transaction HandleKind = "transaction"
	Ambient     HandleKind = "ambient"
)

// Handle is a pool, connection, session or transaction.
type Handle struct {
	Kind   HandleKind
	From   *Handle // what it was taken from
	Unseen bool    // it was made out of view, so a transaction may be open on it
}

// IsTransaction reports whether h is a transaction's own handle.
func (h *Handle) IsTransaction() bool { return h != nil && h.Kind == Transaction }

// Origin returns the pool or client that h came from.
func (h *Handle) Origin() *Handle {
	for h != nil && h.From != nil {
		h = h.From
	}
	return h
}

// Tx is one transaction.
type Tx struct {
	Begin        *Effect
	Handle       *Handle // nil if it takes in every statement of the thread
	Outside      bool    // it was opened by a caller that is out of view
	Serializable bool    // a concurrent change to what it read makes it fail
	Savepoints   bool    // part of it can be undone alone
	Lent         bool    // an object was built on it out of view, through which statements may join it
	Writes       []*Effect
	Commits      []*Effect
}

// Is reports whether e is of one of these kinds.
func (e *Effect) Is(kinds ...Kind) bool { return slices.Contains(kinds, e.Kind) }

// Does reports whether e has one of these verbs.
func (e *Effect) Does(verbs ...Verb) bool { return slices.Contains(verbs, e.Verb) }

// OpenTx returns the transactions that are open when e runs, whether or not it is part of them.
func (e *Effect) OpenTx() []*Tx {
	var open []*Tx
	for _, held := range e.Held {
		if held.Kind == Begin {
			open = append(open, held.Tx)
		}
	}
	return open
}

// Locks returns the locks that are held when e runs.
func (e *Effect) Locks() []*Effect {
	var locks []*Effect
	for _, held := range e.Held {
		if held.Kind == Lock {
			locks = append(locks, held)
		}
	}
	return locks
}

// Inputs returns everything that e is given, as one value.
func (e *Effect) Inputs() *Value {
	all := &Value{Op: Derived}
	for _, bound := range e.Roles {
		all.Args = append(all.Args, bound.Value)
	}
	for _, terms := range [][]Term{e.Where, e.Set} {
		for _, term := range terms {
			all.Args = append(all.Args, term.Value)
		}
	}
	if e.Value != nil {
		all.Args = append(all.Args, e.Value)
	}
	return all
}

// Of returns the flow's effects of these kinds, in order.
// The list is shared, and must not be changed.
func (f *Flow) Of(kinds ...Kind) []*Effect {
	wanted := f.Kinds & KindsOf(kinds...)
	found, known := f.byKinds[wanted]
	if known || wanted == 0 {
		return found
	}
	for _, e := range f.Effects[len(f.bits):] {
		f.bits = append(f.bits, e.Kind.bit())
	}
	for i, bit := range f.bits {
		if bit&wanted != 0 {
			found = append(found, f.Effects[i])
		}
	}
	if f.byKinds == nil {
		f.byKinds = map[Kinds][]*Effect{}
	}
	f.byKinds[wanted] = slices.Clip(found)
	return f.byKinds[wanted]
}

// Kinds is a set of effect kinds.
type Kinds uint64

// AllKinds lists every kind of effect.
var AllKinds = []Kind{
	DBRead, DBWrite, KVRead, KVWrite, BlobRead, BlobWrite, FileRead, FileWrite, MemoryRead, MemoryWrite,
	Begin, Commit, Rollback, HTTP, Payment, Notify, Publish, Receive, Ack, Nack, Lock, Unlock,
	Spawn, Sleep, Log, Respond, Exit, Connect, Acquire, Release, BodyRead, Verify, Inspect,
}

// kindBits is indexed by what tells the kinds' names apart, which is quicker than a map.
var kindBits = func() (bits [1 << 9]struct {
	kind Kind
	bit  Kinds
}) {
	for i, kind := range AllKinds {
		place := kind.place()
		for bits[place].bit != 0 {
			place++
		}
		bits[place].kind, bits[place].bit = kind, 1<<i
	}
	return bits
}()

func (k Kind) place() int { return int(k[0]*7+k[len(k)-1]*3) + len(k)%16 }

func (k Kind) bit() Kinds {
	if k == "" {
		return 0
	}
	place := k.place()
	for kindBits[place].bit != 0 && kindBits[place].kind != k {
		place++
	}
	return kindBits[place].bit
}

// KindsOf makes a set.
func KindsOf(kinds ...Kind) Kinds {
	var set Kinds
	for _, kind := range kinds {
		set |= kind.bit()
	}
	return set
}

// Names lists the set's members.
func (k Kinds) Names() []string {
	var names []string
	for i, kind := range AllKinds {
		if k&(1<<i) != 0 {
			names = append(names, string(kind))
		}
	}
	return names
}
