package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var poolPerRequest = flow.NewDetector("pool-per-request", each(only(flow.Connect), func(f *flow.Flow, build *flow.Effect) *flow.Report {
	if f.Entry == nil || f.Entry.Kind != flow.Request && f.Entry.Kind != flow.Message || build.Kept || isProbe(f, build) || build.Frame.Depth > 1 && build.Name == "net/http" {
		return nil
	}
	if !f.Project.Excerpt && (build.Name == "net/http" || means(f, f.Root.Site.Path, "privileged") || means(f, f.Root.Site.Path, "start-up")) {
		return nil // a transport of its own is mostly made for its own settings, and such routes are seldom called
	}
	if slices.ContainsFunc(build.Guards(), func(g *flow.Guard) bool {
		return g.Cond.Find(func(v *flow.Value) bool { return v.Shared && !v.IsConstant() && v.Op != flow.Field }) != nil && build.Escapes
	}) {
		return nil // built on first use
	}
	return report(build, "every request builds its own pool or client, which pays for new connections each time and can exhaust the server's",
		flow.Note{Site: f.Root.Site, Text: "runs for every request"}, note(build, "built anew"))
}))

// isProbe reports whether a client is built to try a connection, by the names of the two functions nearest to it.
func isProbe(f *flow.Flow, build *flow.Effect) bool {
	until := build.Frame.Parent
	if until != nil {
		until = until.Parent
	}
	return means(f, callers(&build.Node, until), "probes")
}
