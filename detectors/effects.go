package detectors

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var (
	stores  = []flow.Kind{flow.DBWrite, flow.KVWrite, flow.BlobWrite, flow.FileWrite}
	outside = []flow.Kind{flow.HTTP, flow.Payment, flow.Notify, flow.Publish}
	changes = slices.Concat(stores, outside)
)

func means(f *flow.Flow, text, concept string) bool { return f.Project.Words.Means(text, concept) }

func keep[T any](items []T, wanted func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if wanted(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

// first returns the first item that is wanted, or the zero value.
func first[T any](items []T, wanted func(T) bool) (found T) {
	if i := slices.IndexFunc(items, wanted); i >= 0 {
		return items[i]
	}
	return found
}

// route returns the last part of a call's address that is written out, which says what it does.
func route(e *flow.Effect) string {
	address, _, _ := strings.Cut(e.Roles.Text(flow.RoleURL), "?")
	if _, rest, absolute := strings.Cut(address, "://"); absolute {
		_, address, _ = strings.Cut(rest, "/")
	}
	for _, part := range slices.Backward(strings.Split(address, "/")) {
		if part = strings.ReplaceAll(part, flow.Hole, ""); len(flow.TableKey(part)) > 1 {
			return part
		}
	}
	return ""
}

// purpose returns the words that say what an outside call is for: its route, or failing that the names around it.
func purpose(e *flow.Effect) string {
	if written := route(e); written != "" {
		return written
	}
	names := shortName(e.Frame)
	for _, hole := range e.Roles.Get(flow.RoleURL).Holes() {
		names += " " + hole.Name()
	}
	return names + " " + e.Label
}

func shortName(frame *flow.Frame) string {
	return frame.Function[strings.LastIndexByte(frame.Function, '.')+1:]
}

// callers joins the names of the functions that lead to a node, up to a frame.
func callers(n *flow.Node, until *flow.Frame) string {
	var names []string
	for at := n.Frame; at != nil && at != until; at = at.Parent {
		names = append(names, at.Function)
	}
	return strings.Join(names, " ")
}

// mutates reports whether an effect changes something outside the process.
func mutates(f *flow.Flow, e *flow.Effect) bool {
	if e.Kind != flow.HTTP {
		return e.Is(changes...)
	}
	method := e.Method()
	return method == "PUT" || method == "PATCH" || method == "DELETE" || method == "POST" && !means(f, purpose(e), "reading-call")
}

// creates reports whether an outside call does its work again when it is repeated.
func creates(f *flow.Flow, e *flow.Effect) bool {
	if e.Traits.Has(flow.Idempotent) || !e.Is(outside...) {
		return false
	}
	return e.Kind != flow.HTTP || e.Method() == "POST" && mutates(f, e) && !means(f, route(e), "once-only-call")
}

func movesMoney(f *flow.Flow, e *flow.Effect) bool {
	if e.Kind != flow.HTTP {
		return e.Kind == flow.Payment
	}
	if !creates(f, e) || isCatalogueCall(f, e) || !f.Project.Words.EndsIn(route(e), "money-call") && (route(e) != "" || !means(f, purpose(e), "money-call")) {
		return false
	}
	return route(e) != "" || member(f, e.Roles.Get(flow.RoleBody), "amount") != nil
}

// commits reports whether a call binds the business to something that is costly to take back.
func commits(f *flow.Flow, e *flow.Effect) bool {
	return movesMoney(f, e) || e.Kind == flow.HTTP && creates(f, e) && means(f, route(e), "order-call")
}

// isNotice reports whether a send only tells someone, so that nothing else depends on it.
func isNotice(f *flow.Flow, e *flow.Effect) bool {
	return e.Kind == flow.Notify || e.Is(outside...) && means(f, e.Label+" "+e.Roles.Text(flow.RoleTable)+" "+e.Row.Name()+" "+shortName(e.Frame), "notice")
}

// isIncidental reports whether losing a change would cost little.
func isIncidental(f *flow.Flow, e *flow.Effect) bool {
	if e.Is(outside...) {
		return isNotice(f, e)
	}
	trivial := len(e.Set) > 0 && !slices.ContainsFunc(e.Set, func(t flow.Term) bool { return !means(f, t.Label, "trivial-column") })
	return isCache(f, e) || trivial || e.Kind == flow.DBWrite && f.Project.Words.EndsIn(e.Label, "journal")
}

func isCache(f *flow.Flow, e *flow.Effect) bool {
	return e.Is(flow.KVRead, flow.KVWrite) && (e.Traits.Has(flow.Cache) || means(f, e.Label+" "+shortName(e.Frame), "memo"))
}

// member finds an entry, anywhere inside a value, whose name means the concept.
func member(f *flow.Flow, v *flow.Value, concept string) (found *flow.Member) {
	v.Find(func(x *flow.Value) bool {
		if i := slices.IndexFunc(x.Members, func(m flow.Member) bool { return m.Written && f.Project.Words.Means(m.Name, concept) }); i >= 0 && x.Op != flow.Result {
			found = &x.Members[i]
		}
		return found != nil
	})
	return found
}

// mentions reports whether a value is built from anything whose name means the concept.
func mentions(f *flow.Flow, v *flow.Value, concept string) bool {
	return v.FindDeciding(func(x *flow.Value) bool { return x.Text != "" && len(x.Text) < 64 && means(f, x.Text, concept) }) != nil
}

// says reports whether a value is a constant, or a named one, that means the concept.
func says(f *flow.Flow, v *flow.Value, concept string) bool {
	for v != nil && (v.Op == flow.Derived && len(v.Args) == 1 || v.Op == flow.Field && v.Text == "value") {
		v = v.Args[0]
	}
	return v != nil && v.Op != flow.Either && !v.Has(flow.Result) && means(f, v.Text, concept)
}

// idempotencyKey returns the key that a call carries. With none, it says whether one could be hidden from view.
func idempotencyKey(f *flow.Flow, e *flow.Effect) (key *flow.Member, present flow.Fact) {
	if bound, ok := e.Roles.Binding(flow.RoleKey); ok && !bound.Value.IsOff() {
		return &flow.Member{Name: "idempotency key", Value: bound.Value, Site: bound.Site}, flow.Yes
	}
	present = flow.No
	for _, concept := range []string{"idempotency-key", "reference"} {
		for _, bound := range append(e.Roles.All(flow.RoleHeaders), e.Roles.All(flow.RoleBody)...) {
			if key = member(f, bound.Value, concept); key != nil && !key.Value.IsOff() {
				return key, flow.Yes
			}
			if v := bound.Value; bound.Role == flow.RoleHeaders && !v.IsConstant() && (v.Op != flow.Record || v.Open) && v.Op != flow.Either {
				present = flow.Maybe
			}
		}
	}
	if e.Tier == flow.Guessed && (mentions(f, e.Inputs(), "idempotency-key") || mentions(f, e.Inputs(), "reference")) {
		return nil, flow.Maybe
	}
	return nil, present
}

// related reports whether one effect was given what another wrote or was given.
func related(earlier, later *flow.Effect) bool {
	given := later.Inputs()
	return given.Find(func(v *flow.Value) bool {
		return v.Effect == earlier || earlier.Row != nil && v == earlier.Row || shares(earlier, v)
	}) != nil
}

// shares reports whether an effect filters by v or writes it.
func shares(e *flow.Effect, v *flow.Value) bool {
	if v.IsConstant() || v.Op == flow.Clock || v.Op == flow.Unknown {
		return false
	}
	same := func(t flow.Term) bool {
		return flow.Same(t.Value, v) || t.Value != nil && t.Value.Op == flow.Field && t.Value.Args[0] == v && (t.Column == "id" || strings.EqualFold(t.Value.Text, "id")) || t.Relative && t.Value.Find(func(part *flow.Value) bool { return !part.Shared && flow.Same(part, v) }) != nil
	}
	// A statement with named parameters is given one struct that holds them all.
	args := e.Roles.Get(flow.RoleArgs)
	isWholeRow := args != nil && len(args.Members) == 1 && args.Members[0].Value == v
	return isWholeRow || slices.ContainsFunc(e.Where, same) || slices.ContainsFunc(e.Set, same)
}

func column(terms []flow.Term, name string) *flow.Term {
	if i := slices.IndexFunc(terms, func(t flow.Term) bool { return t.Column == name && name != "" }); i >= 0 {
		return &terms[i]
	}
	return nil
}

func columns(terms []flow.Term) []string {
	var names []string
	for _, t := range terms {
		names = append(names, t.Column)
	}
	return names
}

func inserts(e *flow.Effect) bool { return e.Kind == flow.DBWrite && e.Verb == flow.Insert }

// insertsAfterLookUp reports whether w is an insert that a read of its own table decides, by a check that is wanted.
func insertsAfterLookUp(f *flow.Flow, w *flow.Effect, wanted func(read *flow.Effect, check *flow.Guard) bool) bool {
	return inserts(w) && slices.ContainsFunc(f.Of(flow.DBRead), func(read *flow.Effect) bool {
		if read.Table != w.Table {
			return false
		}
		check := w.DecidedBy(read)
		return check != nil && wanted(read, check)
	})
}

func sameKey(a, b *flow.Effect) bool {
	return flow.Same(a.Row, b.Row) || a.Table == b.Table && strings.Trim(a.Table, flow.Hole) != ""
}

// durableBefore reports whether a write can have been committed by the time that a later node runs.
func durableBefore(f *flow.Flow, write *flow.Effect, later *flow.Node) bool {
	if write.Tx == nil {
		return write.InTx != flow.Maybe && f.Precedes(&write.Node, later) || write.Kind != flow.DBWrite && f.Precedes(&write.Node, later)
	}
	return slices.ContainsFunc(write.Tx.Commits, func(c *flow.Effect) bool {
		return c.ID > write.ID && f.Precedes(&write.Node, &c.Node) && f.Precedes(&c.Node, later)
	})
}

// pendingAt returns a write of the transaction that can still be uncommitted when n runs, or nil.
func pendingAt(f *flow.Flow, tx *flow.Tx, n *flow.Node, wanted func(*flow.Effect) bool) *flow.Effect {
	ends := func(x *flow.Node) bool {
		return x == n || x.Effect != nil && x.Effect.Is(flow.Commit, flow.Rollback) && x.Effect.Tx == tx
	}
	return first(tx.Writes, func(w *flow.Effect) bool {
		return w.ID < n.ID && wanted(w) && f.After(&w.Node, flow.Walk{Stop: ends}).Has(n)
	})
}

func anyEffect(*flow.Effect) bool { return true }

// following returns the first effect of these kinds that can run after n has gone well and is wanted, or nil.
func following(f *flow.Flow, n *flow.Node, kinds []flow.Kind, wanted func(*flow.Effect) bool) *flow.Effect {
	var after flow.Reach
	return first(f.Of(kinds...), func(e *flow.Effect) bool {
		if e.ID <= n.ID || !wanted(e) {
			return false
		}
		if after == nil {
			after = f.After(n, flow.Walk{})
		}
		return after.Has(&e.Node)
	})
}

// isUsed reports whether anything looks at what an effect returned, other than at its error.
func isUsed(f *flow.Flow, e *flow.Effect) bool {
	from := func(v *flow.Value) bool {
		return v.FindDeciding(func(x *flow.Value) bool { return x.Effect == e }) != nil
	}
	for _, n := range f.Nodes[e.ID+1:] {
		switch {
		case n.Step == flow.Assume && !n.Guard.OnError && from(n.Guard.Cond),
			n.Step == flow.Return && n.Final && from(n.Value),
			n.Step == flow.Call && slices.ContainsFunc(n.Args, from),
			n.Step == flow.Act && n.Effect.Kind != flow.Inspect && n.Effect.Kind != flow.Release && from(n.Effect.Inputs()):
			return true
		}
	}
	return slices.ContainsFunc(f.Scopes, func(s *flow.Scope) bool { return s.Head.ID > e.ID && from(s.Over) })
}

// stakeOf raises the severity of a finding about money or stock, and lowers that of one about a journal.
func stakeOf(f *flow.Flow, e *flow.Effect) flow.Stake {
	switch {
	case movesMoney(f, e):
		return flow.HighStake
	case isIncidental(f, e):
		return flow.LowStake
	}
	return 0
}

// isOwnAsset reports whether a call fetches a font, picture or other static file by a fixed name.
func isOwnAsset(f *flow.Flow, e *flow.Effect) bool {
	return strings.Contains(route(e), ".") && !strings.Contains(e.Label[strings.LastIndexByte(e.Label, '/')+1:], flow.Hole) && f.Project.Words.EndsIn(route(e), "asset")
}

// isCatalogueCall reports whether a call to a payment provider names no amount to pay, as for a product or a price.
func isCatalogueCall(f *flow.Flow, e *flow.Effect) bool {
	if !means(f, e.Name, "payment-library") {
		return false
	}
	amount := member(f, e.Roles.Get(flow.RoleBody), "amount")
	return amount == nil || !f.Project.Words.StartsWith(amount.Name, "amount")
}
