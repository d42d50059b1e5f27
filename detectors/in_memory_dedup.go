package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var inMemoryDedup = flow.NewDetector("in-memory-dedup", once(each(only(flow.MemoryRead, flow.MemoryWrite), func(f *flow.Flow, check *flow.Effect) *flow.Report {
	if len(check.Where) == 0 || check.Kind == flow.MemoryWrite && !check.Merges {
		return nil
	}
	key := check.Where[0].Value
	writes := keep(f.Of(flow.MemoryWrite), func(w *flow.Effect) bool {
		return w.Label == check.Label && w.Inputs().Find(func(v *flow.Value) bool { return flow.Same(v, key) }) != nil
	})
	remembered := first(writes, func(w *flow.Effect) bool { return w.Verb != flow.Delete })
	if remembered == nil || slices.ContainsFunc(writes, func(w *flow.Effect) bool { return w.Verb == flow.Delete && w.OnFailure() == nil }) {
		return nil // or it only marks work that is under way
	}
	if len(remembered.Set) > 0 && remembered.Set[0].Value.Effect != nil && remembered.Set[0].Value.Effect.Kind == flow.Connect {
		return nil // it keeps clients
	}
	decided := func(e *flow.Effect) bool {
		return e != nil && mutates(f, e) && !isCache(f, e) && e.DecidedBy(check) != nil
	}
	work, _ := repeatable(f)
	if !decided(work) {
		work = first(f.Of(changes...), decided)
	}
	if work == nil || dedupOf(f, work) != nil || work.Merges && !counts(f, work) || work.Traits.Has(flow.Idempotent) || inserts(work) && isUnique(f, work) == flow.Yes {
		return nil
	}
	if deliveryOf(f, &work.Node) == nil && !means(f, check.Label, "event-id") && !means(f, key.Name(), "event-id") || flow.Apart(&check.Node, &work.Node) > 2 {
		return nil
	}
	found := report(work, fmt.Sprintf("%s is empty after a restart and differs on each replica, so a repeat gets through and %s happens again", check.Label, noun(work)),
		note(check, "looks in this process's memory"), note(work, "runs if the id is not there"), note(remembered, "remembered only in memory"))
	found.At, found.In, found.FixFrom = &check.Node, flow.Meet(&check.Node, &work.Node), &check.Library
	return doubted(f, found, !means(f, check.Label+" "+key.Name(), "event-id")) // it may be a cache, or only slow a caller down
})))
