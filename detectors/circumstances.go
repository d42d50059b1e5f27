package detectors

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

// runsOnce reports whether a node belongs to a command that does its work and exits, so that nothing builds up or races.
func runsOnce(f *flow.Flow, n *flow.Node) bool {
	command := f.Root.TopLevel && f.Threads || f.Project.Words.Is(shortName(f.Root), "command-function") || means(f, f.Root.Site.Path, "command-line") && !strings.HasPrefix(f.Root.Function, "Command.")
	if f.Entry != nil || !command || n.Within(flow.Spawned, flow.Loop) != nil {
		return false
	}
	items := n.Within(flow.Each)
	return deliveryOf(f, n) == nil && (items == nil || !items.Stream)
}

// isForTests reports whether a node runs only in a route for tests, or when a switch says that tests or a developer are running it.
func isForTests(f *flow.Flow, n *flow.Node) bool {
	if f.Entry != nil && f.Entry.Kind == flow.Request && means(f, f.Entry.Roles.Text(flow.RoleURL), "sample-data") {
		return true
	}
	return slices.ContainsFunc(n.Guards(), func(g *flow.Guard) bool {
		return g.Holds && (g.Cond.Shared || g.Cond.Op == flow.Field) && f.Project.Words.EndsIn(g.Cond.Text, "test-switch")
	})
}

// hasNoSchema reports whether code is shown without any tables. A whole service has them somewhere, even if they were not found.
func hasNoSchema(f *flow.Flow) bool { return len(f.Project.Schema) == 0 && f.Project.Excerpt }

// isFromCaller reports whether a value differs from one request to the next.
func isFromCaller(f *flow.Flow, v *flow.Value) bool {
	return v.Find(func(x *flow.Value) bool {
		return x.Op == flow.Input && (!x.Shared || f.Project.Words.Is(x.Text, "request-parameter")) || x.Op == flow.Random || x.Op == flow.Result
	}) != nil
}
