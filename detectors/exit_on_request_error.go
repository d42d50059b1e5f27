package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var exitOnRequestError = flow.NewDetector("exit-on-request-error", once(each(only(flow.Exit), func(f *flow.Flow, exit *flow.Effect) *flow.Report {
	arrival := deliveryOf(f, &exit.Node)
	switch {
	case exit.Guard == nil || means(f, callers(&exit.Node, nil), "shutdown"):
		return nil
	case arrival != nil && arrival.at.Effect != nil && !arrival.webhook:
		if failed := exit.OnFailure(); failed == nil || slices.Contains(failed.Errors, arrival.at.Effect) && len(failed.Errors) == 1 || exit.Within(flow.Loop, flow.Each) == nil {
			return nil // losing the broker is not one message's error
		}
	case exit.Frame.Depth > 0 && !slices.ContainsFunc(exit.Guards(), func(g *flow.Guard) bool { return g.Failed() || g.Node.Frame == exit.Frame && isFromRequest(f, g.Cond) }):
		return nil // it checks the set-up, which is the same for every request
	case exit.Frame.Depth > 0 && f.Project.Words.Is(shortName(exit.Frame), "constructor"):
		return nil // a shared object is built at start-up
	case exit.Frame.Depth > 2 && !followsRequestFailure(f, exit):
		return nil // nothing shows that a request can get here
	case f.Entry == nil || f.Entry.Kind == flow.Schedule:
		return nil
	}
	found := report(exit, "one failing request or message ends the whole process, and all the others in flight with it",
		flow.Note{Site: f.Root.Site, Text: "handles requests or messages"}, note(exit, "ends the process"))
	return doubted(f, found, !followsRequestFailure(f, exit), isFirstUse(exit), isChosenByCaller(exit), means(f, callers(&exit.Node, nil), "singleton"), f.Project.Words.StartsWith(shortName(exit.Frame), "start-up"), isBackgroundJob(f) && exit.Frame.Depth > 0)
})))

// followsRequestFailure reports whether an exit answers an effect's error, or a failed test of what the request brought.
func followsRequestFailure(f *flow.Flow, exit *flow.Effect) bool {
	failed := exit.OnFailure()
	return failed != nil && (len(failed.Errors) > 0 || isFromRequest(f, failed.Cond))
}

func isFromRequest(f *flow.Flow, v *flow.Value) bool {
	return v.FindDeciding(func(x *flow.Value) bool {
		return slices.Contains(f.Root.Params, x) && !x.Shared || x.Effect != nil && x.Effect.Kind != flow.FileRead
	}) != nil
}

// isFirstUse reports whether an effect runs only while something shared is still unset, as it is at start-up.
func isFirstUse(e *flow.Effect) bool {
	return slices.ContainsFunc(e.Guards(), func(g *flow.Guard) bool {
		cond := g.Cond
		if cond.Op == flow.Compare && cond.Args[1].Op == flow.Nil {
			return !g.OnError && cond.Args[0].Shared && g.Holds == (cond.Text == "==")
		}
		return !g.OnError && cond.Shared && !g.Holds
	})
}

// isChosenByCaller reports whether a helper exits only for one value of an argument, as a logger does for its highest level.
func isChosenByCaller(exit *flow.Effect) bool {
	g := exit.Guard
	return exit.Frame.Depth > 0 && !g.OnError && g.Node.Frame == exit.Frame && g.Cond.Op == flow.Compare && g.Cond.Args[1].Op != flow.Nil
}
