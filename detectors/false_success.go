package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var falseSuccess = flow.NewDetector("false-success", func(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, c := range f.Catches {
		work := failureOf(f, c, func(e *flow.Effect) bool {
			return isMainWork(f, e, c) && !isBestEffort(f, e) && e.Frame.Depth <= c.Node.Frame.Depth+2 && e.Under(c.Node.Frame)
		})
		if work == nil || !isBroad(f, c) || isRetried(f, c) || (c.Node.Within(flow.Each) != nil || servesRead(f) && work.Is(flow.DBWrite, flow.KVWrite)) && c.Deeds > 0 {
			continue
		}
		rest := onward(f, c, work, func(n *flow.Node) bool {
			return keepsWork(n) || n.Step == flow.Act && (n.Effect.Kind == flow.Respond && !isSuccess(status(n.Effect)) || n.OnFailure() != nil && n.Effect.Is(outside...)) ||
				n.Step == flow.Return && reportsFailure(f, n.Value) || n.Step == flow.Call && c.Holds(n) && (means(f, n.Value.Text, "keeps") || warnsUser(f, n)) ||
				n.Step == flow.Act && n.Effect.Kind == flow.Log && n.Effect.Roles.On(flow.RoleStatus)
		})
		if claim := first(rest, func(n *flow.Node) bool { return saysAllIsWell(f, n, c) }); claim != nil {
			found := report(work, fmt.Sprintf("when %s fails, the caller is still told that it worked", noun(work)),
				note(work, "can fail"), noteAt(c.Node, "the error stops here"), noteAt(claim, "reports success"))
			found.At = c.Node
			// An error that is logged and passed over is mostly that of an extra, and true then says "go on".
			deliberate := (c.Deeds > 0 || c.Ignored) && claim.Step == flow.Return && claim.Value.Op == flow.Bool || c.Deeds > 0 && (f.Raises && c.Node.Frame.Depth > 0 || !isOnlyWork(f, c))
			reports = append(reports, *doubted(f, found,
				work.Is(flow.KVWrite, flow.FileWrite),
				deliberate,
				work.Verb == flow.Delete && work.Kind == flow.BlobWrite, // it tidies up
				c.Class != flow.AnyError && !work.Is(outside...),        // the clause is for some other error
				isBookkeeping(f, work) || servesRead(f),
				work.Tier == flow.Guessed && c.Ignored,
				c.Ignored && slices.ContainsFunc(f.Nodes[work.ID:], func(n *flow.Node) bool { return n.Step == flow.Assume && n.Frame == work.Frame && n.Guard.Reads(work) }), // its count of rows shows the failure
				followsOtherFailure(c) || work.OnFailure() != nil,
			))
		}
	}
	return oncePerFunction(append(reports, returnsNilError(f)...))
})

// returnsNilError finds the branch for a bad status that returns an earlier call's error, which is nil by then.
func returnsNilError(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, look := range f.Of(flow.Inspect) {
		exit := first(f.Nodes[look.ID:], func(n *flow.Node) bool {
			return n.Cleared && n.Frame == look.Frame && !n.Guard.OnError && n.Guard.Reads(look) && saysBadStatus(n.Guard)
		})
		if exit != nil && look.Closes != nil {
			found := report(look.Closes, fmt.Sprintf("when %s is refused, the error that is returned is nil, so the caller is told that it worked", noun(look.Closes)),
				note(look.Closes, "can be refused"), noteAt(exit, "err is nil here"))
			found.At = exit
			reports = append(reports, *found)
		}
	}
	return reports
}

// saysBadStatus reports whether a guard holds for every failure: the status is not a given success, or is at least 300.
func saysBadStatus(g *flow.Guard) bool {
	if g.Cond.Op != flow.Compare {
		return false
	}
	code := codeOf(g.Cond.Args[1])
	switch g.Cond.Text {
	case "==", "!=":
		return isSuccess(code) && g.Holds == (g.Cond.Text == "!=")
	case ">", ">=":
		return code >= 299 && g.Holds
	}
	return false
}

// passesOn reports whether a return hands on some other call's error, which is nil only if that call goes well.
func passesOn(f *flow.Flow, exit *flow.Node) bool {
	g := exit.Guard
	return g.Node.Frame == exit.Frame && g.Node.Site.Line == exit.Site.Line && g.OnError && !g.Holds
}

func saysAllIsWell(f *flow.Flow, n *flow.Node, c *flow.Catch) bool {
	switch {
	case n.Frame.Depth > c.Node.Frame.Depth || n.Frame.Depth < c.Node.Frame.Depth-1:
		return false
	case n.Step == flow.Act:
		return n.Effect.Kind == flow.Respond && (!reportsFailure(f, n.Effect.Roles.Get(flow.RoleBody)) || c.Ignored && echoesRow(n.Effect, c.Causes[0]))
	case n.Step != flow.Return:
		return false
	case !f.Raises && n.Frame == c.Node.Frame && n.Fallible:
		return c.Holds(n) && !passesOn(f, n) || c.Ignored && c.Causes[0].Kind == flow.Commit
	}
	return (n.Frame == c.Node.Frame || n.Final) && claimsSuccess(f, n.Value) || n.Final && f.Entry != nil && f.Entry.Kind == flow.Request && n.Value.Op == flow.Record && len(n.Value.Members) > 0
}

// warnsUser reports whether a call puts a message for the user on the next page.
func warnsUser(f *flow.Flow, call *flow.Node) bool {
	return f.Project.Words.Is(call.Value.Text, "flashes") || f.Project.Words.EndsIn(call.Value.Text, "warns") && slices.ContainsFunc(call.Args, func(v *flow.Value) bool {
		return f.Project.Words.Is(v.Text, "request-parameter")
	})
}

// isOnlyWork reports whether a catch covers all that a request is seen to do, and does no more than log.
func isOnlyWork(f *flow.Flow, c *flow.Catch) bool {
	return servesRequest(f) && !servesRead(f) && !slices.ContainsFunc(f.Nodes, func(n *flow.Node) bool {
		if n.Step == flow.Act {
			return mutates(f, n.Effect) && !slices.Contains(c.Causes, n.Effect) && !flow.Excludes(n.Guard, c.Node.Guard) || c.Holds(n) && n.Effect.Kind != flow.Log
		}
		return n.Hidden&flow.KindsOf(changes...) != 0 || n.Step == flow.Call && c.Holds(n)
	})
}

// echoesRow reports whether a reply is the very row that was to be written, whose own flags say nothing of the write.
func echoesRow(reply, write *flow.Effect) bool {
	return inserts(write) && reply.Roles.Get(flow.RoleBody).From(write)
}
