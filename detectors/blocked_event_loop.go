package detectors

import (
	"fmt"

	"github.com/faultline/faultline/internal/flow"
)

var blockedEventLoop = flow.NewDetector("blocked-event-loop", once(each(flow.AllKinds, func(f *flow.Flow, call *flow.Effect) *flow.Report {
	if !call.Traits.Has(flow.Blocking) || call.Traits.Has(flow.Async|flow.Buffered) || call.Implied || call.Lazy || call.Kept {
		return nil
	}
	if !call.Is(changes...) && !call.Is(flow.Sleep, flow.DBRead, flow.KVRead, flow.BlobRead, flow.FileRead) || f.Project.Words.Is(call.Name, "embedded-database") && !f.Threads {
		return nil
	}
	frame := call.Frame
	for frame != nil && !frame.Async && f.Threads {
		frame = frame.Parent
	}
	spawned := call.Within(flow.Spawned, flow.Offloaded)
	if frame == nil || spawned != nil && frame.Depth <= spawned.Head.Frame.Depth || !f.Threads && (f.Entry == nil || f.Entry.Kind != flow.Request || call.Frame.Depth > 2 || call.Frame.Depth > 0 && call.Kind != flow.Sleep && call.Row != nil && call.Row.Find(func(v *flow.Value) bool { return v.Op == flow.Input && !v.Shared }) == nil) {
		return nil
	}
	if f.Threads && (!f.Root.Async && !f.Root.TopLevel && f.Entry != nil || f.Entry != nil && f.Entry.Kind == flow.Schedule) {
		return nil // a synchronous caller or a job runs a loop of its own
	}
	found := report(call, fmt.Sprintf("%s blocks the event loop, and every other request waits until it ends", noun(call)),
		flow.Note{Site: frame.Site, Text: "runs on the event loop"}, note(call, "blocks"))
	found.In = frame
	return doubted(f, found, !servesRequest(f), isBriefPause(f, call), isRemoteBranch(call, frame))
})))

// isBriefPause reports whether a blocking call takes too little time, or is made too seldom, for anyone to notice.
func isBriefPause(f *flow.Flow, call *flow.Effect) bool {
	switch {
	case call.Is(flow.FileRead, flow.FileWrite):
		return !means(f, callers(&call.Node, nil)+" "+call.Site.Path, "large-file")
	case call.Kind == flow.Sleep && !f.Threads:
		return f.Project.Words.StartsWith(shortName(f.Root), "makes-anew") || f.Project.Words.StartsWith(shortName(call.Frame), "makes-anew")
	}
	return call.Is(flow.KVRead, flow.KVWrite, flow.Publish)
}
