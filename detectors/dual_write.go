package detectors

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var dualWrite = flow.NewDetector("dual-write", once(each(only(flow.Publish, flow.HTTP), func(f *flow.Flow, send *flow.Effect) *flow.Report {
	if !othersDependOn(f, send) || send.OnFailure() != nil || send.Within(flow.AfterCommit) != nil || deliveryOf(f, &send.Node) != nil || isRelayed(f, send) {
		return nil
	}
	if f.Entry == nil && means(f, path.Dir(send.In(f.Root).Path), "job-folder") {
		return nil // a job that crashes is run again
	}
	writes := f.Of(flow.DBWrite)
	if slices.ContainsFunc(writes, func(w *flow.Effect) bool { return means(f, w.Label, "outbox") || w.OnFailureOf(send) != nil }) {
		return nil // something is kept from which it can be sent again
	}
	write := first(writes, func(w *flow.Effect) bool {
		return w.ID < send.ID && !isIncidental(f, w) && flow.Apart(&w.Node, &send.Node) <= 3 && related(w, send) && durableBefore(f, w, &send.Node)
	})
	if write == nil || following(f, &send.Node, only(flow.DBWrite), func(w *flow.Effect) bool { return w.Table == write.Table }) != nil {
		return nil // or the row records whether it was sent
	}
	found := reportBetween(&write.Node, send,
		fmt.Sprintf("a crash after %s is committed loses %s for good, and whatever depends on it never hears of the change", target(write), noun(send)),
		note(write, "committed"), note(send, "sent afterwards, with nothing to send it again"))
	found.FixFrom = &write.Library
	return doubted(f, found,
		send.Kind == flow.Publish && isBeyond(2, &write.Node, &send.Node),
		flow.Meet(&write.Node, &send.Node).Depth > 1,
		isBroadcast(f, send),
		f.Called,
		send.Kind == flow.Publish && !f.Project.Words.Is(send.Name, "task-queue") && !isAboutMoney(f, write), // nothing in view needs the event
		send.Tier == flow.Guessed && send.Call == "Publish",                                                  // mostly a bus inside the process
	)
})))

// othersDependOn reports whether a send feeds other work or another store, as a notification does not.
func othersDependOn(f *flow.Flow, send *flow.Effect) bool {
	words := f.Project.Words
	if send.Kind == flow.HTTP {
		return words.Is(send.Name, "search-store") && mutates(f, send)
	}
	if words.Is(send.Name, "task-queue") {
		name := send.Label + " " + send.Row.Name()
		return !isNotice(f, send) && !strings.Contains(name, shortName(send.Frame)) && (means(f, name, "money-call") || means(f, name, "order-call") || means(f, name, "fulfils"))
	}
	return !isNotice(f, send)
}

// isRelayed reports whether a send passes on stored rows and then marks them, as an outbox's relay does.
func isRelayed(f *flow.Flow, send *flow.Effect) bool {
	given := send.Inputs()
	return slices.ContainsFunc(f.Of(flow.DBRead, flow.DBWrite), func(read *flow.Effect) bool {
		if read.ID > send.ID || inserts(read) || !given.From(read) {
			return false
		}
		pending := means(f, read.Label, "outbox") || column(read.Where, "id") == nil && read.Kind == flow.DBRead
		return pending && slices.ContainsFunc(f.Of(flow.DBWrite), func(w *flow.Effect) bool { return w.Table == read.Table && !inserts(w) })
	})
}
