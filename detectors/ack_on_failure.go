package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var ackOnFailure = flow.NewDetector("ack-on-failure", func(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, c := range f.Catches {
		work := failureOf(f, c, func(e *flow.Effect) bool { return isMainWork(f, e, c) && !isBestEffort(f, e) })
		if work == nil || !isBroad(f, c) || isRetried(f, c) {
			continue
		}
		arrival := deliveryOf(f, &work.Node)
		if arrival == nil || arrival.library.Roles.On(flow.RoleAutoack) {
			continue
		}
		rest := onward(f, c, work, func(n *flow.Node) bool {
			return keepsWork(n) || n.Step == flow.Act && n.Effect.Kind == flow.Respond && !isSuccess(status(n.Effect)) || n.Step == flow.Call && c.Holds(n) && (means(f, n.Value.Text, "keeps") || callsBackWithError(f, n))
		})
		if slices.ContainsFunc(rest, func(n *flow.Node) bool {
			return n.Step == flow.Act && n.ID > c.Last && mutates(f, n.Effect) && c.Deeds == 0
		}) {
			continue // it was only a note before the work
		}
		if ack := first(rest, func(n *flow.Node) bool { return acknowledges(f, n, arrival) }); ack != nil {
			found := report(work, fmt.Sprintf("when %s fails, the %s is still acknowledged, so it is never delivered again", noun(work), arrival.noun),
				note(work, "can fail"), noteAt(c.Node, "the error stops here"), noteAt(ack, "tells the sender that it was handled"))
			found.At, found.FixFrom = c.Node, arrival.library
			raisedLater := slices.ContainsFunc(f.Nodes[c.Last+1:], func(n *flow.Node) bool {
				return n.Step == flow.Throw && n.Frame == c.Node.Frame && n.Value.Has(flow.Failure)
			})
			reports = append(reports, *doubted(f, found, raisedLater, c.Node.Frame.Depth > 0 && (c.Node.Frame.Depth > 1 || !isAboutMoney(f, work) && !arrival.task), means(f, f.Root.Site.Path, "timer-file") || arrival.task && work.Kind == flow.DBWrite && work.Verb == flow.Update, arrival.task && ack.Step == flow.Return && reportsFailure(f, ack.Value)))
		}
	}
	return oncePerFunction(append(reports, acksInCleanup(f)...))
})

func acknowledges(f *flow.Flow, n *flow.Node, arrival *delivery) bool {
	if n.Step == flow.Act {
		return n.Effect.Kind == flow.Ack || n.Effect.Kind == flow.Respond && arrival.webhook
	}
	return n.Step == flow.Return && n.Final && !listsFailedItems(f, n.Value) && (arrival.library.Traits.Has(flow.AckOnReturn) || arrival.webhook && f.Entry != nil && f.Threads && f.Raises && len(statusCodes(n.Value)) == 0 && !n.Value.Has(flow.Result))
}

// acksInCleanup finds an ack in a finally block or a defer, which runs on failure too.
func acksInCleanup(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, ack := range f.Of(flow.Ack) {
		work := first(f.Of(changes...), func(e *flow.Effect) bool {
			return ack.Within(flow.Cleanup) != nil && e.ID < ack.ID && mutates(f, e) && !isCache(f, e) && f.AfterFailure(e, flow.Walk{Stop: keepsWork}).Has(&ack.Node)
		})
		if work != nil {
			found := report(work, fmt.Sprintf("when %s fails, the message is still acknowledged, so it is never delivered again", noun(work)), note(work, "can fail"), note(ack, "runs on failure too"))
			found.At, found.FixFrom = &ack.Node, &ack.Library
			reports = append(reports, *found)
		}
	}
	return reports
}

// isMainWork reports whether a change is what its flow is for, and not an extra beside that.
func isMainWork(f *flow.Flow, e *flow.Effect, c *flow.Catch) bool {
	if e.Within(flow.Spawned, flow.AfterCommit) != nil && len(f.Of(flow.Receive)) == 0 || isCache(f, e) || e.Frame.Depth > c.Node.Frame.Depth+3 {
		return false
	}
	if e.Is(flow.Commit, flow.Payment) {
		return true
	}
	return !slices.ContainsFunc(f.Of(changes...), func(other *flow.Effect) bool {
		if slices.Contains(c.Causes, other) || other.Tx != nil && other.Tx == e.Tx || !mutates(f, other) || other.OnFailure() != nil || flow.Excludes(other.Guard, e.Guard) {
			return false
		}
		weighs := !isIncidental(f, other) && !means(f, other.Label, "marker") || e.Kind == flow.Notify && other.Kind == flow.DBWrite
		return weighs && (other.ID < e.ID || isIncidental(f, e) || e.Kind == flow.HTTP && other.ID > c.Last && c.Deeds > 0 && other.Verb == flow.Delete)
	})
}

// callsBackWithError reports whether a call hands an error to the handler's own callback, which fails the delivery.
func callsBackWithError(f *flow.Flow, call *flow.Node) bool {
	return f.Project.Words.Is(call.Value.Text, "callback-name") && len(call.Args) > 0 && call.Args[0].Has(flow.Failure)
}

// listsFailedItems reports whether a batch's answer names messages that are to come again.
func listsFailedItems(f *flow.Flow, answer *flow.Value) bool {
	return answer != nil && slices.ContainsFunc(answer.Members, func(m flow.Member) bool {
		isEmpty := m.Value.Op == flow.List && len(m.Value.Members) == 0 && len(m.Value.Args) == 0
		return m.Written && f.Project.Words.Is(m.Name, "failed-items") && !isEmpty
	})
}
