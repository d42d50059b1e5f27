package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var unsynchronizedState = flow.NewDetector("unsynchronized-state", once(each(only(flow.MemoryWrite), func(f *flow.Flow, w *flow.Effect) *flow.Report {
	spawned := w.Within(flow.Spawned)
	many := f.Entry != nil && f.Entry.Kind == flow.Request || spawned != nil && spawned.Head.Within(flow.Each, flow.Loop) != nil
	if pool := w.Within(flow.Each); !many && (pool == nil || !pool.Traits.Has(flow.Concurrent)) || w.Traits.Has(flow.Concurrent) || isExclusive(f, w) || slices.ContainsFunc(f.Nodes[:w.ID], func(n *flow.Node) bool { return n.Step == flow.Call && means(f, n.Value.Text, "lock-name") }) {
		return nil
	}
	if f.Threads && f.Raises && (f.Project.Words.StartsWith(w.Label, "request-local") || w.Row.Op == flow.Field && f.Project.Words.EndsIn(w.Row.Args[0].Text, "request-local")) {
		return nil
	}
	if !w.Row.Shared && w.Verb == flow.Increment && spawned != nil && spawned.Head.Frame.Depth < w.Frame.Depth && w.Row.Op != flow.Field {
		return nil // a local variable of a function that the goroutine calls is the goroutine's own
	}
	read := first(f.Of(flow.MemoryRead), func(read *flow.Effect) bool {
		return read.ID < w.ID && read.Label == w.Label && len(w.Set) > 0 && modifies(w.Set[0].Value, true, func(v *flow.Value) bool { return v.Effect == read }) != nil
	})
	switch {
	case !f.Raises: // no runtime lock protects even one write
		found := report(w, fmt.Sprintf("concurrent goroutines change %s with no lock, which loses updates or crashes the process", w.Label), note(w, "no mutex is held for writing"))
		return doubted(f, found, w.Verb != flow.Insert && w.Verb != flow.Delete, len(w.Locks()) == 0 && hasTraceOf(f, "lock-name", &w.Node), means(f, shortName(w.Frame), "start-up"))
	case f.Threads && !f.Root.Async && (read != nil || w.Verb == flow.Increment):
		found := report(w, fmt.Sprintf("two threads can read the same value of %s, and one update is lost", w.Label), note(w, "read and written with no lock"))
		return doubted(f, found, true) // many servers run one thread in each process
	case read != nil && slices.ContainsFunc(f.Effects, func(e *flow.Effect) bool {
		return e.ID > read.ID && e.ID < w.ID && e.Traits.Has(flow.Async) && f.Precedes(&e.Node, &w.Node)
	}):
		found := reportBetween(&read.Node, w, fmt.Sprintf("another request can change %s during the await, and its update is lost", w.Label), note(read, "read"), note(w, "written back after an await"))
		return doubted(f, found, read.Frame != w.Frame)
	case w.CopiedAt != nil && slices.ContainsFunc(f.Nodes[w.CopiedAt.ID+1:w.ID], func(n *flow.Node) bool { return waitsOn(n, w.Frame) && f.Precedes(n, &w.Node) }):
		return report(w, fmt.Sprintf("another request can change %s during the await, and its update is lost", w.Label), noteAt(w.CopiedAt, "read"), note(w, "written back after an await"))
	}
	return nil
})))

// isExclusive reports whether a write holds a lock that keeps other writers out, or the one place of a channel.
func isExclusive(f *flow.Flow, w *flow.Effect) bool {
	return slices.ContainsFunc(w.Locks(), func(lock *flow.Effect) bool { return !f.Project.Words.Is(lock.Call, "shared-lock") }) ||
		w.Within(flow.Spawned) == nil && slices.ContainsFunc(f.Of(flow.Acquire), func(e *flow.Effect) bool {
			return e.Frame == w.Frame && e.ID < w.ID && e.Roles.On(flow.RoleCapacity)
		})
}

// waitsOn reports whether a node is asynchronous work, or is in an asynchronous function that a frame calls.
func waitsOn(n *flow.Node, caller *flow.Frame) bool {
	return n.Step == flow.Act && n.Effect.Traits.Has(flow.Async) || n.Frame.Async && n.Frame.Parent == caller
}
