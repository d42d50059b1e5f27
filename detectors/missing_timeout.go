package detectors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var missingTimeout = flow.NewDetector("missing-timeout", once(each(flow.AllKinds, func(f *flow.Flow, call *flow.Effect) *flow.Report {
	if !call.Traits.Has(flow.NoDefaultTimeout) || call.Unseen || call.Roles.On(flow.RoleTimeout) || call.Within(flow.Deadline) != nil {
		return nil
	}
	if call.Is(flow.Inspect, flow.Release, flow.Respond, flow.Receive) || call.Roles.On(flow.RoleContext) && !isBackground(call) {
		return nil
	}
	if f.Entry != nil && (f.Entry.Roles.On(flow.RoleTimeout) || f.Entry.Roles.On(flow.RoleDeadline)) || f.Project.Settings["default-timeout"] || f.Project.Settings["default-timeout "+call.Name] {
		return nil
	}
	if call.Kind == flow.HTTP && (call.Roles.Get(flow.RoleURL) == nil || strings.HasPrefix(call.Label, "/") && call.Name == "fetch") {
		return nil // the request was built out of view, or a browser sends it
	}
	if call.Method() == "GET" && (isLoneErrand(f, call) || isOwnAsset(f, call)) {
		return nil // nobody waits for it, or nobody else serves it
	}
	if f.Entry != nil && f.Entry.Kind == flow.Schedule && means(f, call.Frame.Function, "telemetry") {
		return nil // nobody waits for a report
	}
	if call.Name == "fetch" {
		if f.Entry == nil && (f.Called || call.Frame.Depth > 2) || f.Entry != nil && f.Entry.Kind != flow.Request && call.Frame.Depth > 2 {
			return nil // five minutes matter where a person is known to wait
		}
		found := report(call, fmt.Sprintf("if the other side stops answering, %s holds up its caller for five minutes, and for ever if the reply trickles", noun(call)),
			note(call, "no signal, so only Node's own limits apply"))
		return doubted(f, found,
			!servesRequest(f) && call.Frame.Depth > 0 && !creates(f, call),
			isPlatformFunction(f),
			isLoopback(f, call),
			isUnawaited(f, call),
		)
	}
	found := report(call, fmt.Sprintf("if the other side stops answering, %s waits with no limit and holds up its caller", noun(call)),
		note(call, "no timeout on the call, its client or its context"))
	bound, _ := call.Roles.Binding(flow.RoleTimeout)
	switchedOff := bound.Site.Line > 0 && bound.Value != nil && bound.Value.Op == flow.Nil
	mayBeInLimitedTask := isUnplaced(f) && f.Project.Settings["task-timeout"]
	return doubted(f, found,
		isLocalSocket(call) || isLoopback(f, call),
		isUnplaced(f) && !f.Threads && strings.HasPrefix(call.Label, "/"), // a page may send it
		means(f, call.Site.Path, "phones-home"),
		switchedOff,
		isPlatformFunction(f),
		isUnawaited(f, call),
		mayBeInLimitedTask,
		isUnplaced(f) && f.Called,
	)
})))

// isCancellable reports whether a call was given a context that something can end.
func isCancellable(f *flow.Flow, roles flow.Roles) bool {
	context := roles.Get(flow.RoleContext)
	return !context.IsOff() && !f.Project.Words.Is(context.Text, "endless-context")
}

// isBackground reports whether a call's context is known to have no deadline and no caller.
func isBackground(call *flow.Effect) bool {
	deadline := call.Roles.Get(flow.RoleDeadline)
	return deadline != nil && deadline.IsOff()
}

// isLocalSocket reports whether a call dials a socket on the same machine or with no handshake, and so ends at once.
func isLocalSocket(call *flow.Effect) bool {
	return call.Kind == flow.Acquire && call.Value != nil && len(call.Value.Args) > 0 && (call.Value.Args[0].Text == "unix" || call.Value.Args[0].Text == "udp")
}

// isLoopback reports whether a call's address is written out as this machine's, as it is in development.
func isLoopback(f *flow.Flow, call *flow.Effect) bool {
	address := call.Roles.Get(flow.RoleURL)
	for address != nil && address.Op == flow.Concat {
		address = address.Args[0]
	}
	return address != nil && address.Op == flow.String && slices.ContainsFunc(f.Project.Words.List("loopback"), func(host string) bool { return strings.Contains(address.Text, "://"+host) })
}

// isLoneErrand reports whether a goroutine makes a call for itself, so that stalled ones do not pile up with the callers.
func isLoneErrand(f *flow.Flow, call *flow.Effect) bool {
	spawned := call.Within(flow.Spawned)
	if spawned == nil || f.Raises || call.Within(flow.Each) != nil && !call.Within(flow.Each).Stream {
		return false
	}
	return call.Within(flow.Each, flow.Loop) != nil || !isFromCaller(f, call.Roles.Get(flow.RoleURL))
}

// isPlatformFunction reports whether a flow runs on a serverless platform, which ends every call in time.
func isPlatformFunction(f *flow.Flow) bool {
	return hasPathPart(f, "function-platform") || f.Root.Function == "fetch" || f.Serverless
}
