package detectors

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var droppedDeadline = flow.NewDetector("dropped-deadline", once(each(flow.AllKinds, func(f *flow.Flow, call *flow.Effect) *flow.Report {
	if !call.Traits.Has(flow.TakesContext) || call.Implied || call.Traits.Has(flow.Infallible) || call.Is(flow.Inspect, flow.Release, flow.Commit, flow.Rollback) || call.OnFailure() != nil {
		return nil
	}
	if call.Within(flow.Spawned, flow.Cleanup) != nil || call.Kind == flow.HTTP && call.Roles.Get(flow.RoleURL) == nil {
		return nil // work that outlives its caller is detached on purpose
	}
	if f.Entry == nil && means(f, callers(&call.Node, nil)+" "+call.Site.Path, "start-up") {
		return nil
	}
	if f.Entry == nil && call.Kind == flow.DBRead && slices.ContainsFunc(call.Guards(), func(g *flow.Guard) bool { return g.Cond.Text == "select" }) {
		return nil // a worker's context only says when to shut down
	}
	frame := call.Frame
	if frame.Context == nil && frame.Parent != nil && call.Kind == flow.HTTP && (!call.Roles.On(flow.RoleTimeout) || f.Entry == nil || f.Entry.Kind == flow.Request) {
		frame = frame.Parent
	}
	given := call.Roles.Get(flow.RoleContext)
	handed := cmp.Or(frame.Context, signalOf(f, frame))
	if handed == nil || !given.IsOff() && (!isBackground(call) && f.Threads || given.Find(func(v *flow.Value) bool { return flow.Same(v, handed) }) != nil) {
		return nil
	}
	if !given.IsOff() && !f.Threads && slices.ContainsFunc(f.Nodes[:call.ID], func(n *flow.Node) bool { return n.Step == flow.Call && slices.Contains(n.Value.Args, handed) }) {
		return nil // the caller's signal is tied to one of its own
	}
	if call.Is(flow.DBWrite, flow.Begin) && given == nil {
		return nil // a write that outlives its caller is short, and often meant to finish
	}
	if slices.ContainsFunc(call.Guards(), func(g *flow.Guard) bool {
		return g.Cond.Op == flow.Compare && g.Cond.Args[0] == handed && g.Cond.Args[1].Op == flow.Nil && g.Holds == (g.Cond.Text == "==")
	}) {
		return nil // there is none to pass on
	}
	if slices.ContainsFunc(f.Effects, func(e *flow.Effect) bool {
		return e.Frame == call.Frame && e.Kind == call.Kind && isCancellable(f, e.Roles) && flow.Excludes(e.Guard, call.Guard) && strings.HasPrefix(e.Call, call.Call) && e.Call != call.Call
	}) {
		return nil // it stands in for the form that takes a context, where that cannot be used
	}
	if call.Tx != nil && call.Tx.Begin != call && call.Tx.Begin.Roles.On(flow.RoleContext) {
		return nil // the transaction's context ends it
	}
	found := report(call, fmt.Sprintf("%s goes on after the caller has given up, since it is not given the caller's context", noun(call)),
		flow.Note{Site: frame.Site, Text: "is handed a context or signal"}, note(call, "does not get it"))
	inCommand := isUnplaced(f) && means(f, path.Dir(f.Root.Site.Path), "command-folder")
	return doubted(f, found,
		endsSoon(call),
		isLocalSocket(call),
		!f.Threads && !given.IsOff(), // the two signals may have been joined
		call.Is(flow.Begin, flow.DBWrite) || mutates(f, call) && means(f, call.Site.Path, "notifies"), // it is meant to finish
		inCommand,
		f.Project.Words.Is(handed.Text, "endless-context"),
		frame != call.Frame && (f.Called || call.Frame.Depth > 1),
		call.Frame.Depth > 3,
	)
})))

// signalOf returns an untyped parameter, or a member of one, that the function uses as an abort signal.
func signalOf(f *flow.Flow, frame *flow.Frame) *flow.Value {
	for _, param := range frame.Params {
		if f.Threads {
			break
		}
		if param.Text == "signal" {
			return param
		}
		if m := first(param.Members, func(m flow.Member) bool { return m.Name == "signal" && !m.Written }); m.Value != nil && param.Op == flow.Input && !param.Shared {
			return m.Value
		}
	}
	return nil
}

// endsSoon reports whether a call reads a table of the service's own, or has a limit of its own.
func endsSoon(call *flow.Effect) bool {
	written := call.Roles.Get(flow.RoleSQL) != nil && call.Verb == flow.Select && call.Frame.Depth < 2 && len(call.Where) == 0 && !call.Roles.On(flow.RoleLimit) && !call.Does(flow.Count, flow.Exists)
	return call.Kind == flow.DBRead && !written || call.Roles.On(flow.RoleTimeout)
}
