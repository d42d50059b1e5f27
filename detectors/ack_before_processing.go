package detectors

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var ackBeforeProcessing = flow.NewDetector("ack-before-processing", once(each(changes, func(f *flow.Flow, work *flow.Effect) *flow.Report {
	if !mutates(f, work) || work.OnFailure() != nil || isCache(f, work) || work.Kind == flow.KVWrite && work.Verb == flow.Delete {
		return nil
	}
	ack, site := earlyAck(f, work)
	if ack == nil {
		return nil
	}
	// What follows the ack is an extra if the work itself was done before it.
	if slices.ContainsFunc(f.Of(changes...), func(e *flow.Effect) bool {
		return e.ID < ack.ID && mutates(f, e) && e.Within(flow.Spawned) == nil && !isIncidental(f, e) && e.OnFailure() == nil && f.Precedes(&e.Node, ack) && e.Within(flow.Loop, flow.Each) != nil == (ack.Within(flow.Loop, flow.Each) != nil) && (e.Tx == nil || durableBefore(f, e, ack))
	}) {
		return nil
	}
	found := report(work, fmt.Sprintf("the message is given up before %s is safe, so a crash or an error there loses it", noun(work)),
		flow.Note{Site: site, Text: "acknowledged"}, noteAt(ack, "the message is given up"), note(work, "can still fail"))
	found.At, found.Site = ack, site
	if ack.Effect != nil {
		found.FixFrom = &ack.Effect.Library
	} else {
		found.FixFrom = &f.Entry.Library
	}
	return doubted(f, found,
		means(f, ack.Site.Path, "telemetry"),
		work.Within(flow.Cleanup) != nil,
		means(f, callers(&work.Node, nil), "telemetry"),
		work.Is(outside...) && !commits(f, work) && (isUnplaced(f) || isBeyond(1, ack, &work.Node)), // a reply or a notice after the work
	)
})))

// earlyAck returns where the message that work handles is acknowledged, if that is before the work is durable.
func earlyAck(f *flow.Flow, work *flow.Effect) (*flow.Node, flow.Site) {
	arrival := deliveryOf(f, &work.Node)
	if arrival != nil && !arrival.task && !arrival.webhook {
		if auto, ok := arrival.library.Roles.Binding(flow.RoleAutoack); ok && !auto.Value.IsOff() && (auto.Value.IsConstant() || arrival.at.Effect != nil) && (!isIncidental(f, work) || isOwed(f, work)) {
			if arrival.at.Effect != nil && !auto.Value.IsConstant() || auto.Value.Op == flow.String {
				return arrival.at, arrival.at.Site
			}
			return arrival.at, cmp.Or(auto.Site, arrival.at.Site)
		}
	}
	ack := first(f.Effects, func(e *flow.Effect) bool {
		switch {
		case e.Kind == flow.Respond:
			return arrival != nil && arrival.webhook && !f.Threads && isSuccess(status(e)) && f.Precedes(&e.Node, &work.Node)
		case e.Is(flow.DBWrite, flow.KVWrite):
			return e != work && isCheckpoint(f, e) && !isCheckpoint(f, work) && durableBefore(f, e, &work.Node)
		case e.Kind != flow.Ack:
			return false
		case e.ID > work.ID:
			return isUnwaited(f, work) && work.Within(flow.Spawned) != e.Within(flow.Spawned) || work.Tx != nil && pendingAt(f, work.Tx, &e.Node, anyEffect) != nil
		}
		return f.Precedes(&e.Node, &work.Node)
	})
	if ack == nil {
		return nil, flow.Site{}
	}
	return &ack.Node, ack.In(flow.Meet(&ack.Node, &work.Node))
}

// isCheckpoint reports whether a write saves how far a feed has been read.
func isCheckpoint(f *flow.Flow, e *flow.Effect) bool {
	return e.Is(flow.DBWrite, flow.KVWrite) && f.Project.Words.EndsIn(e.Label, "checkpoint") && f.Project.Read[e.Table] && e.Does(flow.Update, flow.Upsert)
}

// isOwed reports whether a notice is one that its reader is waiting for.
func isOwed(f *flow.Flow, e *flow.Effect) bool {
	return e.Is(outside...) && means(f, e.Label+" "+shortName(e.Frame), "owed-notice")
}
