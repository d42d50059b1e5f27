package detectors

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var fireAndForget = flow.NewDetector("fire-and-forget", once(each(changes, func(f *flow.Flow, work *flow.Effect) *flow.Report {
	if f.Entry == nil || f.Entry.Kind != flow.Request || !mutates(f, work) || isIncidental(f, work) || work.OnFailure() != nil || work.Is(flow.KVWrite, flow.FileWrite) || work.Kind == flow.HTTP && !commits(f, work) && work.Frame.Depth > 1 {
		return nil
	}
	var start *flow.Node
	if isUnwaited(f, work) {
		start = work.Within(flow.Spawned).Head
	} else if p := first(f.Promises, func(p *flow.Promise) bool { return p.Handled && slices.Contains(p.Effects, work) }); p != nil && !holdsReply(f, p, work) {
		start = p.Node
	}
	if start == nil || means(f, callers(&work.Node, start.Frame), "notice") || means(f, callers(&work.Node, start.Frame), "repeats-anyway") || work.Verb == flow.Delete && !promisesWork(f) {
		return nil
	}
	if slices.ContainsFunc(f.Of(flow.DBWrite), func(w *flow.Effect) bool { return w.ID < start.ID && means(f, w.Label, "outbox") }) {
		return nil
	}
	if work.Kind == flow.Publish && work.Within(flow.Spawned) == nil {
		return nil // it is on its way to a queue before the reply is sent
	}
	what := noun(work)
	if task := calledFrom(start.Frame, &work.Node); task != nil {
		what = "the work of " + shortName(task)
	}
	found := report(work, fmt.Sprintf("the caller is told that all is well while %s lives only in this process, so a restart loses it", what),
		noteAt(start, "left to run in the background"), note(work, "must happen"))
	found.At, found.FixFrom = start, &cmp.Or(work.Within(flow.Spawned), &flow.Scope{}).Library
	madeOnFirstUse := insertsAfterLookUp(f, work, func(read *flow.Effect, _ *flow.Guard) bool { return read.Frame == work.Frame })
	loop := work.Within(flow.Loop)
	keepsWatch := loop != nil && !loop.Counted && !loop.Holds(start)
	atStake := commits(f, work) || isAboutMoney(f, work) || isWebhook(f)
	tallies := counts(f, work) && !isAboutMoney(f, work)
	return doubted(f, found,
		!atStake && (isRecordedFirst(f, start) || work.Kind == flow.HTTP || work.Verb == flow.Update),
		madeOnFirstUse,
		keepsWatch,
		tallies,
		work.Tier == flow.Guessed,
		servesRead(f),
		f.Project.Words.StartsWith(shortName(start.Frame), "removes") && !promisesWork(f), // it tidies up after what was asked for
		start.Frame.Depth > 1,
		isBeyond(4, start, &work.Node),
		means(f, callers(&work.Node, nil), "recomputes"),
	)
})))

// calledFrom returns the named function that a frame calls on the way to n, or nil.
func calledFrom(frame *flow.Frame, n *flow.Node) (outermost *flow.Frame) {
	for at := n.Frame; at != nil && at.Depth > frame.Depth; at = at.Parent {
		if at.Function != "" && at.Site.Path != "" && !slices.Contains(flow.Words(at.Function), "wrapper") {
			outermost = at
		}
	}
	return outermost
}

// isUnwaited reports whether an effect runs in the background and nothing later waits for it.
func isUnwaited(f *flow.Flow, e *flow.Effect) bool {
	s := e.Within(flow.Spawned)
	if s == nil || s.Traits.Has(flow.Waits) && s.Call != "after" {
		return false
	}
	spawn := f.Nodes[s.Head.ID-1].Effect
	if spawn != nil && (spawn.Traits.Has(flow.Waits) && s.Call != "after" || spawn.Awaited) {
		return false
	}
	return !slices.ContainsFunc(f.Nodes[s.Last+1:], func(n *flow.Node) bool {
		return n.Step == flow.Call && means(f, n.Value.Text, "waits-for-work") || n.Step == flow.Assume && n.Guard.Cond.Find(func(v *flow.Value) bool { return v.Text == "receive" }) != nil
	})
}

// promisesWork reports whether the reply is 202, which says that the work left running is what was asked for.
func promisesWork(f *flow.Flow) bool {
	return f.Entry != nil && f.Entry.Roles.Text(flow.RoleStatus) == "202" || slices.ContainsFunc(f.Of(flow.Respond), func(reply *flow.Effect) bool { return status(reply) == 202 })
}

// holdsReply reports whether a promise is the handler itself, started by a wrapper that passes on its errors.
func holdsReply(f *flow.Flow, p *flow.Promise, work *flow.Effect) bool {
	if answersItself(f, p, work) {
		return true
	}
	var task *flow.Frame
	for at := work.Frame; at != nil && at != p.Node.Frame; at = at.Parent {
		task = at
	}
	return task != nil && len(f.Root.Params) > 1 && slices.Contains(task.Params, f.Root.Params[1])
}

// isRecordedFirst reports whether a row is written before the work starts, from which lost work can be seen and begun again.
func isRecordedFirst(f *flow.Flow, start *flow.Node) bool {
	return slices.ContainsFunc(f.Of(flow.DBWrite), func(w *flow.Effect) bool { return w.ID < start.ID && !isBookkeeping(f, w) })
}
