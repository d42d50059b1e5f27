package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var poisonMessage = flow.NewDetector("poison-message", each(only(flow.Nack, flow.Publish, flow.KVWrite), func(f *flow.Flow, nack *flow.Effect) *flow.Report {
	failed := first(nack.Guards(), (*flow.Guard).Failed)
	if failed == nil || !requeues(f, nack) || f.Project.Settings["delivery-limit"] {
		return nil
	}
	if attempts := nack.Roles.Get(flow.RoleAttempts); nack.Kind == flow.Nack && attempts != nil && attempts.Op != flow.Nil && attempts.Text != "unlimited" {
		return nil
	}
	counted := slices.ContainsFunc(nack.Guards(), func(g *flow.Guard) bool {
		return !g.OnError && (g.Node.ID > failed.Node.ID || nearby(g.Cond, 3, func(v *flow.Value) bool { return means(f, v.Text, "redelivery") }) != nil) || g.OnError && g.Class == flow.Transport && g.Holds && nack.Roles.Get(flow.RoleAttempts) == nil
	})
	if counted {
		return nil
	}
	found := report(nack, "a message that can never succeed goes back on the queue for ever and holds up the others", noteAt(failed.Node, "any failure"), note(nack, "requeued with no cap"))
	return doubted(f, found, nack.Kind == flow.Nack && f.Project.Words.Is(nack.Name, "task-queue") && (isUnplaced(f) || failed.Class != flow.AnyError))
}))

// requeues reports whether an effect puts a message back on the queue that it came from.
func requeues(f *flow.Flow, e *flow.Effect) bool {
	if e.Kind == flow.Nack {
		return e.Roles.On(flow.RoleRequeue) && e.Roles.Get(flow.RoleRequeue).IsConstant()
	}
	arrival := deliveryOf(f, &e.Node)
	if arrival == nil || e.Kind == flow.KVWrite && e.Verb != flow.Append {
		return false
	}
	from := arrival.library.Roles.Get(flow.RoleURL)
	return from != nil && (flow.Same(from, e.Roles.Get(flow.RoleURL)) || flow.Same(from, e.Row))
}
