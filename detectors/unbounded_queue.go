package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var unboundedQueue = flow.NewDetector("unbounded-queue", each(only(flow.MemoryWrite), func(f *flow.Flow, put *flow.Effect) *flow.Report {
	if put.Verb != flow.Append || f.Entry == nil || f.Entry.Kind == flow.Schedule || !put.Row.Shared || means(f, put.Label, "registry") {
		return nil
	}
	if means(f, put.Label+" "+put.Frame.Function, "privileged") || len(put.Set) > 0 && !isFromCaller(f, put.Set[0].Value) {
		return nil // nothing shows that each request adds an item of its own
	}
	// A full channel holds its sender back, unless each send has a goroutine of its own.
	parked := put.Call == "send" && put.Within(flow.Spawned) != nil && !put.Gated && !put.Set[0].Value.Shared && len(f.In(put.Within(flow.Spawned))) <= 4
	if !parked && (put.Roles.On(flow.RoleCapacity) || put.Unseen || isMeasured(f, put) || !put.Traits.Has(flow.Concurrent) && !isBacklog(f, put)) {
		return nil
	}
	made, _ := put.Roles.Binding(flow.RoleCapacity)
	found := report(put, fmt.Sprintf("when requests come faster than %s is drained, it grows until memory runs out", put.Label),
		flow.Note{Site: made.Site, Text: "made with no capacity"}, note(put, "never refuses and never waits"))
	return doubted(f, found, put.Frame.Depth > 1, !means(f, put.Label, "backlog") && !put.Traits.Has(flow.Concurrent), parked && !servesRequest(f))
}))

// isBacklog reports whether a plain list holds work that waits its turn.
func isBacklog(f *flow.Flow, put *flow.Effect) bool {
	return put.Frame.Depth <= 2 && (means(f, put.Label, "backlog") || f.Project.Evicted[put.Table] && (put.Site.Path == f.Root.Site.Path || means(f, put.Frame.Function, "enqueues")))
}

// isMeasured reports whether the flow looks at how full the container is.
func isMeasured(f *flow.Flow, put *flow.Effect) bool {
	return slices.ContainsFunc(testedSizes(f), func(v *flow.Value) bool {
		return v.Effect != nil && v.Effect.Verb == flow.Count && v.Effect.Label == put.Label || len(v.Args) > 0 && v.Args[0] == put.Row
	})
}

// testedSizes lists the counts and lengths that the flow's conditions rest on.
func testedSizes(f *flow.Flow) []*flow.Value {
	return flow.Once(f, "tested sizes", func() (sizes []*flow.Value) {
		for _, n := range f.Nodes {
			if n.Step != flow.Assume {
				continue
			}
			n.Guard.Cond.Find(func(v *flow.Value) bool {
				if v.Effect != nil && v.Effect.Verb == flow.Count || v.Text != "" && len(v.Args) > 0 && means(f, v.Text, "size") {
					sizes = append(sizes, v)
				}
				return false
			})
		}
		return sizes
	})
}
