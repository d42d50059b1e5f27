package detectors

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

// doubted lowers a report to the doubtful tier if any of the signs holds. In a whole service each sign has mostly
// come with a guard out of view, or with a fault that does no harm. An excerpt is all there is, and must stand by itself.
func doubted(f *flow.Flow, r *flow.Report, signs ...bool) *flow.Report {
	if !f.Project.Excerpt && slices.Contains(signs, true) {
		r.Tier = flow.Doubtful
	}
	return r
}

var (
	// localModes show in one call, whoever makes it.
	localModes = []string{"blocked-event-loop", "connection-leak", "dropped-deadline", "missing-timeout", "transaction-left-open", "unbounded-read", "unchecked-response"}
	// mildModes have mostly done no harm in real services, except to money.
	mildModes = []string{"lock-held-across-io", "nested-retries", "retry-permanent-error", "retry-without-jitter", "unbounded-fanout", "unbounded-poll", "unchecked-write-result", "worker-dies-on-error"}
)

// withSharedDoubts adds the doubts that hold for every mode.
func withSharedDoubts(d flow.Detector) flow.Detector {
	isLocal, isMild := slices.Contains(localModes, flow.ModeOf(d)), slices.Contains(mildModes, flow.ModeOf(d))
	return flow.NewDetector(flow.ModeOf(d), func(f *flow.Flow) []flow.Report {
		if f.Browser {
			return nil
		}
		reports := flow.Check(d, f)
		for i := range reports {
			r := &reports[i]
			if !f.Project.Excerpt && isUnplaced(f) {
				r.Tier = max(r.Tier, flow.Inferred) // that it runs at all is inferred
			}
			if doubted(f, r, isSideCommand(f, r.At), isAside(f, r.At.Site.Path), isAside(f, f.Root.Site.Path), isStandIn(f), f.Tooling); isLocal {
				continue
			}
			doubted(f, r, restsOnRemoteBranch(r), isFarFlung(r))
			if e := r.Subject; e == nil || !movesMoney(f, e) && !isAboutMoney(f, e) {
				doubted(f, r, isMild, isOutOfContext(f, r), isBackgroundJob(f) && deliveryOf(f, r.At) == nil)
			}
		}
		return reports
	})
}

// isOutOfContext reports whether a finding is in a helper that no known handler reaches.
// A guard, or the reason why none is needed, may then lie with its callers.
func isOutOfContext(f *flow.Flow, r *flow.Report) bool {
	return !r.Unguarded && (f.Called || isUnplaced(f) && cmp.Or(r.In, r.At.Frame).Depth > 0 && deliveryOf(f, r.At) == nil)
}

// restsOnRemoteBranch reports whether a finding needs an effect that its callers' arguments may well rule out.
func restsOnRemoteBranch(r *flow.Report) bool {
	return r.In != nil && slices.ContainsFunc(r.Notes, func(n flow.Note) bool {
		return n.Node != nil && n.Node.Effect != nil && n.Node.Effect.Kind != flow.Begin && isRemoteBranch(n.Node.Effect, r.In)
	})
}

// isFarFlung reports whether a finding's evidence spans three calls or more, any of which may have been misread.
func isFarFlung(r *flow.Report) bool {
	from := cmp.Or(r.In, r.At.Frame)
	var calls []*flow.Frame
	for _, n := range r.Notes {
		if n.Node == nil || n.Node.Effect != nil && n.Node.Effect.Is(flow.Begin, flow.Commit) {
			continue
		}
		for at := n.Node.Frame; at != nil && at.Depth > from.Depth && !slices.Contains(calls, at); at = at.Parent {
			calls = append(calls, at)
		}
	}
	return len(calls) >= 3 && (r.Subject == nil || r.Subject.Kind != flow.Payment)
}

// isUnplaced reports whether a flow is reached in a way that was not followed, so that how often it runs,
// and inside what, is unknown.
func isUnplaced(f *flow.Flow) bool { return f.Entry == nil }

func servesRequest(f *flow.Flow) bool { return f.Entry != nil && f.Entry.Kind == flow.Request }

// servesRead reports whether a request only asks for something. What it writes on the way is done again the next time.
func servesRead(f *flow.Flow) bool {
	if !servesRequest(f) {
		return false
	}
	name := shortName(f.Root)
	return strings.EqualFold(f.Entry.Roles.Text(flow.RoleMethod), "GET") || f.Project.Words.StartsWith(name, "asks-for") || f.Project.Words.EndsIn(name, "asks-for")
}

// isBackgroundJob reports whether a flow is a task or a timer's work, which seldom races with itself.
func isBackgroundJob(f *flow.Flow) bool {
	if f.Entry != nil {
		return f.Entry.Kind == flow.Schedule || f.Entry.Kind == flow.Task
	}
	return hasPathPart(f, "job-file")
}

// hasPathPart reports whether the flow starts in a folder or file whose whole name is one of the concept's.
func hasPathPart(f *flow.Flow, concept string) bool {
	parts := strings.Split(strings.TrimSuffix(f.Root.Site.Path, path.Ext(f.Root.Site.Path)), "/")
	return slices.ContainsFunc(parts, func(part string) bool { return f.Project.Words.Is(part, concept) })
}

// isBeyond reports whether two nodes are more than so many calls apart.
func isBeyond(calls int, a, b *flow.Node) bool { return flow.Apart(a, b) > calls }

// isRemoteBranch reports whether a call is several calls down from a function, and behind conditions there that may never hold for it.
func isRemoteBranch(call *flow.Effect, from *flow.Frame) bool {
	return call.Frame.Depth > from.Depth+1 && len(conditionsBelow(call, from)) > 1
}

// conditionsBelow lists the conditions in a function's helpers that must hold for an effect to run.
func conditionsBelow(e *flow.Effect, from *flow.Frame) []*flow.Guard {
	return keep(e.Guards(), func(g *flow.Guard) bool {
		return !g.OnError && g.Holds && g.Cond.Op != flow.Logic && g.Node.Frame.Depth > from.Depth
	})
}
