package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var lockOrderDeadlock = flow.NewDetector("lock-order-deadlock", once(each(only(flow.Lock, flow.DBRead, flow.DBWrite), func(f *flow.Flow, second *flow.Effect) *flow.Report {
	inner := lockedBy(second)
	if inner == nil || second.Kind != flow.Lock && (f.Called || slices.ContainsFunc(f.Effects, func(e *flow.Effect) bool {
		return e.ID < second.ID && (e.Kind == flow.KVWrite && e.Merges || e.Kind == flow.Lock)
	})) {
		return nil
	}
	if loop := second.Within(flow.Each); loop != nil && second.LocksRows && !loop.Holds(&second.Tx.Begin.Node) {
		given := loop.Over
		if given.Shared || given.Has(flow.Result) || isOrdered(given) || !given.Has(flow.Input) && !slices.Contains(f.Root.Params, given) || f.Called || slices.ContainsFunc(f.Of(flow.DBRead), func(e *flow.Effect) bool { return e.LocksRows && e.ID < loop.Head.ID }) || inner.Find(func(v *flow.Value) bool { return v == given }) == nil {
			return nil
		}
		found := report(second, "rows are locked in the order that the caller lists them, so two calls can each hold one and wait for the other",
			noteAt(loop.Head, "in the caller's order"), note(second, "locks one more row each round"))
		return doubted(f, found, !means(f, second.Label, "money"))
	}
	held := second.Locks()
	if second.Kind != flow.Lock {
		held = keep(f.Of(flow.DBRead, flow.DBWrite), func(e *flow.Effect) bool {
			return e.ID < second.ID && e.Tx == second.Tx && e.Table == second.Table && e.Kind == second.Kind && (e.LocksRows || e.Verb == flow.Update)
		})
	}
	if second.Kind == flow.DBWrite && slices.ContainsFunc(f.Of(flow.DBRead), func(e *flow.Effect) bool { return e.LocksRows && e.Tx == second.Tx }) {
		return nil // the order is that of the locking reads
	}
	earlier := first(held, func(e *flow.Effect) bool {
		return e.Kind != flow.Lock || e.Row.Text == second.Row.Text && e.Name == second.Name && slices.Equal(e.Tables, second.Tables) && e.Row.Op == second.Row.Op
	})
	if earlier == nil || second.Within(flow.Each) != nil || earlier.Within(flow.Each) != nil {
		return nil
	}
	outer := lockedBy(earlier)
	if outer == nil || flow.Same(outer, inner) || inner.Name() != "" && inner.Name() == outer.Name() || flow.Apart(&earlier.Node, &second.Node) > 2 || inner.From(earlier) || isOrdered(outer) || isOrdered(inner) || !f.Precedes(&earlier.Node, &second.Node) {
		return nil
	}
	if slices.ContainsFunc(second.Guards(), func(g *flow.Guard) bool {
		compared := g.Cond.Find(isOrdering)
		return g.Node.ID < earlier.ID && compared != nil && !slices.ContainsFunc(compared.Args, (*flow.Value).IsConstant) && compared.Args[0].Text != "" && !compared.Args[0].Has(flow.Result)
	}) {
		return nil // a branch has put them in order
	}
	found := reportBetween(&earlier.Node, second, "two calls with the same pair in opposite order each hold one lock and wait for the other",
		note(earlier, "first lock, chosen by the caller"), note(second, "second lock"))
	movesBetween := isAboutMoney(f, second) || means(f, second.Label+" "+flow.Meet(&earlier.Node, &second.Node).Function, "money") || means(f, flow.Meet(&earlier.Node, &second.Node).Function, "money-call")
	return doubted(f, found, !movesBetween)
})))

// lockedBy returns the value that picks the one mutex or row that an effect locks, or nil.
func lockedBy(e *flow.Effect) *flow.Value {
	if e.Kind == flow.Lock {
		if key := e.Roles.Get(flow.RoleTable); key != nil && !key.IsConstant() {
			return key
		}
		if e.Row.Op == flow.Record && len(e.Row.Args) == 1 && !e.Row.Shared {
			return e.Row.Args[0] // the object whose class made the mutex
		}
		if e.Row.Op == flow.Field && e.Row.Args[0].Shared && e.Row.Args[0].Op == flow.Input && e.Frame.Depth > 0 || e.Row.Op == flow.Input {
			return nil
		}
		return e.Row
	}
	if e.Tx == nil || !e.LocksRows && (e.Verb != flow.Update || e.Row != nil) {
		return nil
	}
	key := first(e.Where, func(t flow.Term) bool { return t.Op == "=" && !t.Value.IsConstant() && t.Value.Op != flow.List })
	if len(e.Where) > 2 || key.Value == nil || key.Value.Has(flow.Result) && !e.LocksRows {
		return nil
	}
	return key.Value
}

func isOrdered(v *flow.Value) bool {
	return v.FindDeciding(func(x *flow.Value) bool { return x.Sorted || x.Op == flow.Choice && x.FindDeciding(isOrdering) != nil }) != nil
}
