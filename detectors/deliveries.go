package detectors

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

// delivery is the arrival of something that its sender may send again.
type delivery struct {
	at      *flow.Node
	library *flow.Library
	noun    string
	webhook bool
	task    bool
}

// deliveryOf returns the delivery that a node helps to handle, or nil.
func deliveryOf(f *flow.Flow, n *flow.Node) *delivery {
	for _, e := range slices.Backward(f.Of(flow.Receive)) {
		if e.ID < n.ID && f.After(&e.Node, flow.Walk{Errors: true}).Has(n) {
			return &delivery{at: &e.Node, library: &e.Library, noun: "message"}
		}
	}
	entry := f.Entry
	switch {
	case entry != nil && entry.Kind == flow.Message:
		return &delivery{at: entry.Head, library: &entry.Library, noun: "message"}
	case entry != nil && entry.Kind == flow.Task:
		if entry.Roles.On(flow.RoleDurable) || entry.Roles.On(flow.RoleFilter) || entry.Traits.Has(flow.AckOnReturn) || len(f.Of(flow.Nack)) > 0 {
			return &delivery{at: entry.Head, library: &entry.Library, noun: "task", task: true}
		}
	case isWebhook(f):
		at := f.Nodes[0]
		if check := first(f.Of(flow.Verify), anyEffect); check != nil {
			at = &check.Node
		}
		return &delivery{at: at, library: &flow.Library{}, noun: "webhook", webhook: true}
	}
	return nil
}

// isWebhook reports whether a flow receives webhooks, as opposed to sending or managing them.
func isWebhook(f *flow.Flow) bool {
	name, address := f.Root.Function, ""
	if f.Entry != nil {
		address = f.Entry.Roles.Text(flow.RoleURL)
		if method := strings.ToUpper(f.Entry.Roles.Text(flow.RoleMethod)); f.Entry.Kind != flow.Request || slices.Contains([]string{"GET", "PUT", "PATCH", "DELETE"}, method) {
			return false
		}
	}
	for _, check := range f.Of(flow.Verify) {
		if f.Entry != nil && (means(f, check.Frame.Function, "signature") || mentions(f, check.Value, "signature")) || means(f, check.Call, "marker") {
			return true
		}
	}
	named := means(f, address, "webhook") && !means(f, address, "webhook-admin") || means(f, name, "webhook") && !means(f, name, "webhook-admin")
	if f.Entry == nil {
		return named && !f.Called && f.Project.Words.StartsWith(shortName(f.Root), "handles")
	}
	return named || means(f, f.Root.Site.Path, "webhook") && name == "POST"
}

// accumulates reports whether applying a change twice leaves something other than applying it once.
func accumulates(f *flow.Flow, e *flow.Effect) bool {
	switch e.Kind {
	case flow.KVWrite:
		return e.Does(flow.Increment, flow.Append) && !isCache(f, e) && !means(f, e.Label, "attempts")
	case flow.DBWrite:
		if inserts(e) {
			return !e.Merges && !e.Gated && len(e.Set) > 0 && allowsDuplicates(f, e) && !isIncidental(f, e)
		}
		adds := first(e.Set, func(t flow.Term) bool {
			return (t.Adds() || recomputes(f, e, t) != nil) && !means(f, t.Label, "version") && !means(f, t.Label, "attempts")
		})
		return adds.Op != "" && !e.Gated && !isTransition(f, e)
	}
	_, keyed := idempotencyKey(f, e)
	return creates(f, e) && keyed == flow.No && (commits(f, e) || e.Kind == flow.Notify)
}

// isUnique says whether the database refuses a second row like the one that e inserts.
func isUnique(f *flow.Flow, e *flow.Effect) flow.Fact {
	stable := keep(append(slices.Clone(e.Set), e.Where...), func(t flow.Term) bool { return !t.Value.Has(flow.Random) })
	unique := f.Project.Schema.Unique(e.Table, columns(stable))
	if unique == flow.No && slices.Contains(columns(stable), "") {
		return flow.Maybe
	}
	return unique
}

// allowsDuplicates reports whether a second insert of the same row would go in. With no schema in view at all,
// code that neither gives an id nor expects a conflict is taken to have no constraint.
func allowsDuplicates(f *flow.Flow, e *flow.Effect) bool {
	if !hasNoSchema(f) {
		return isUnique(f, e) == flow.No
	}
	expected := slices.ContainsFunc(f.Nodes[e.ID:], func(n *flow.Node) bool {
		return n.Step == flow.Assume && n.Guard.OnError && n.Guard.Class == flow.Conflict
	})
	return !expected && column(e.Set, "id") == nil && !means(f, e.Label+" "+strings.Join(labels(e.Set), " "), "marker")
}

// isTransition reports whether an update only matches rows that it then stops matching.
func isTransition(f *flow.Flow, e *flow.Effect) bool {
	return slices.ContainsFunc(e.Where, func(t flow.Term) bool {
		set := column(e.Set, t.Column)
		return set != nil && (!set.Relative || means(f, t.Label, "version")) || t.Op == "!=" && !t.Value.IsConstant()
	})
}

// dedupOf returns the durable check or marker that keeps e from being applied twice, or nil.
func dedupOf(f *flow.Flow, e *flow.Effect) *flow.Effect {
	return first(f.Of(flow.DBRead, flow.DBWrite, flow.KVRead, flow.KVWrite), func(guard *flow.Effect) bool {
		if guard == e {
			return false
		}
		if guard.Is(flow.DBRead, flow.KVRead) {
			return markerFor(f, guard, e) != nil
		}
		if guard.ID < e.ID && e.DecidedBy(guard) != nil && (guard.Merges || guard.Does(flow.GetOrCreate, flow.Insert, flow.Upsert, flow.Delete, flow.Script) || isTransition(f, guard) || guard.Kind == flow.KVWrite) {
			return true
		}
		// A plain insert of a unique key fails the second time, and takes the work down with it.
		unique := isUnique(f, guard)
		together := guard.ID < e.ID || guard.Tx != nil && guard.Tx == e.Tx
		return inserts(guard) && !guard.Merges && together && (unique == flow.Yes || unique == flow.Maybe && means(f, guard.Label+" "+strings.Join(labels(guard.Set), " "), "marker"))
	})
}

func labels(terms []flow.Term) []string {
	var names []string
	for _, t := range terms {
		names = append(names, t.Label)
	}
	return names
}

// markerFor returns the write that changes what a read answers, if that read decides whether e runs.
func markerFor(f *flow.Flow, read, e *flow.Effect) *flow.Effect {
	if read.ID > e.ID {
		return nil
	}
	guards := keep(e.Guards(), func(g *flow.Guard) bool { return g.Node.ID > read.ID && g.Reads(read) })
	return first(f.Of(flow.DBWrite, flow.KVWrite), func(w *flow.Effect) bool {
		if w.Table != read.Table || w.ID < read.ID {
			return false
		}
		if len(guards) > 0 && (w.Kind == flow.KVWrite || w.Does(flow.Insert, flow.Upsert, flow.GetOrCreate, flow.Delete)) {
			return true
		}
		return slices.ContainsFunc(w.Set, func(t flow.Term) bool {
			return !t.Relative && recomputes(f, w, t) == nil && (column(read.Where, t.Column) != nil && t.Column != "id" ||
				slices.ContainsFunc(guards, func(g *flow.Guard) bool { return testsColumn(g.Cond, read, t.Column) }))
		})
	})
}

// decidedOutOfView reports whether a call that was not followed may be what keeps n from running twice.
func decidedOutOfView(f *flow.Flow, n *flow.Node) bool {
	stored := flow.KindsOf(flow.DBRead, flow.DBWrite, flow.KVRead, flow.KVWrite)
	return slices.ContainsFunc(f.Nodes[:n.ID], func(call *flow.Node) bool {
		if call.Step != flow.Call || call.Hidden&stored == 0 && !means(f, call.Value.Text, "dedup-call") {
			return false
		}
		return slices.ContainsFunc(n.Guards(), func(g *flow.Guard) bool {
			return g.Cond.FindDeciding(func(v *flow.Value) bool { return v == call.Value }) != nil
		})
	})
}
