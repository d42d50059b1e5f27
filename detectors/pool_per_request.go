package detectors

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var poolPerRequest = flow.NewDetector("pool-per-request", each(only(flow.Connect), func(f *flow.Flow, build *flow.Effect) *flow.Report {
	if f.Entry == nil || f.Entry.Kind != flow.Request && f.Entry.Kind != flow.Message || build.Kept || isProbe(f, build) || build.Frame.Depth > 1 && build.Name == "net/http" {
		return nil
	}
	if slices.ContainsFunc(build.Guards(), func(g *flow.Guard) bool {
		return g.Cond.Find(func(v *flow.Value) bool { return v.Shared && !v.IsConstant() && v.Op != flow.Field }) != nil && build.Escapes
	}) {
		return nil // built on first use
	}
	isClosed := slices.ContainsFunc(f.Of(flow.Release), func(e *flow.Effect) bool { return e.Closes == build })
	if isClosed && isGivenAddress(f, build) || isForListening(f, build) {
		return nil // it cannot be shared
	}
	found := report(build, "every request builds its own pool or client, which pays for new connections each time and can exhaust the server's",
		flow.Note{Site: f.Root.Site, Text: "runs for every request"}, note(build, "built anew"))
	seldom := means(f, f.Root.Site.Path, "privileged") || means(f, f.Root.Site.Path+" "+build.Site.Path, "start-up")
	return doubted(f, found,
		f.Project.Words.Is(build.Name, "light-client"),
		seldom,
		build.Frame.Depth > 3 && f.Raises,
		isGivenAddress(f, build),
		mayBeKept(f, build),
		isClosed,
		means(f, build.Name, "cloud-client"), // it is slow to build, but holds no place at a server
		means(f, callers(&build.Node, nil), "sets-up"),
	)
}))

// isProbe reports whether a client is built to try a connection, by the names of the two functions nearest to it.
func isProbe(f *flow.Flow, build *flow.Effect) bool {
	until := build.Frame.Parent
	if until != nil {
		until = until.Parent
	}
	return means(f, callers(&build.Node, until), "probes")
}

// mayBeKept reports whether a client is built only when something that outlives the request is found empty.
func mayBeKept(f *flow.Flow, build *flow.Effect) bool {
	isGetter := build.Escapes && strings.Contains(build.Frame.Function, ".") && build.Frame != f.Root && f.Project.Words.StartsWith(shortName(build.Frame), "asks-for")
	return isGetter || means(f, callers(&build.Node, nil), "singleton") || slices.ContainsFunc(build.Guards(), func(g *flow.Guard) bool {
		tested, empty := g.Cond, !g.Holds
		if tested.Op == flow.Compare && tested.Args[1].Op == flow.Nil {
			tested, empty = tested.Args[0], g.Holds == (tested.Text == "==")
		}
		stored := tested.Effect != nil && tested.Effect.Kind == flow.MemoryRead || (tested.Shared || tested.Op == flow.Field) && f.Project.Words.EndsIn(tested.Text, "kept-client")
		return !g.OnError && empty && stored
	})
}

// isGivenAddress reports whether a database client is built for an address that comes with the request, and so cannot be shared.
func isGivenAddress(f *flow.Flow, build *flow.Effect) bool {
	return build.Handle != nil && build.Value != nil && slices.ContainsFunc(build.Value.Args, func(given *flow.Value) bool {
		isContext := given != nil && (given == build.Roles.Get(flow.RoleContext) || given.Find(func(v *flow.Value) bool { return v == build.Frame.Context }) != nil)
		return !isContext && isFromCaller(f, given)
	})
}

// isForListening reports whether a client is built to block on, by its function or by the one that it is returned to.
func isForListening(f *flow.Flow, build *flow.Effect) bool {
	listens := func(name string) bool { return f.Project.Words.Is(name, "holds-connection") }
	return f.Uses(build.Frame, listens) || build.Frame.Parent != nil && f.Uses(build.Frame.Parent, listens)
}
