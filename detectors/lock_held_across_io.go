package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var lockHeldAcrossIO = flow.NewDetector("lock-held-across-io", once(each(only(flow.HTTP, flow.Payment, flow.Notify, flow.BlobRead, flow.BlobWrite), func(f *flow.Flow, call *flow.Effect) *flow.Report {
	if len(call.Held) == 0 || means(f, purpose(call)+" "+shortName(call.Frame), "credential") || isRelayed(f, call) {
		return nil // one caller fetches for all on purpose
	}
	lock := first(call.Locks(), func(lock *flow.Effect) bool {
		return !lock.Traits.Has(flow.Distributed) && !f.Project.Words.StartsWith(lock.Call, "attempts")
	})
	if lock == nil {
		lock = first(f.Of(flow.DBRead), func(read *flow.Effect) bool {
			return read.LocksRows && (read.Verb != "lock" || f.Entry != nil) && !read.Lazy && read.ID < call.ID && slices.Contains(call.OpenTx(), read.Tx)
		})
	}
	if lock == nil || flow.Apart(&lock.Node, &call.Node) > 3 || lock.Kind == flow.Lock && means(f, lock.Label, "memo") && f.Raises {
		return nil
	}
	releases := func(n *flow.Node) bool {
		return n.Step == flow.Act && (n.Effect.Closes == lock && n.Effect.Kind == flow.Unlock || lock.Tx != nil && n.Effect.Is(flow.Commit, flow.Rollback) && n.Effect.Tx == lock.Tx)
	}
	if !f.After(&lock.Node, flow.Walk{Stop: releases}).Has(&call.Node) {
		return nil
	}
	found := reportBetween(&lock.Node, call, fmt.Sprintf("while %s is slow, everyone who needs the lock waits for it too", noun(call)),
		note(lock, "the lock is taken"), note(call, "runs while it is held"))
	found.FixFrom = &lock.Library
	refills := means(f, lock.Label+" "+callers(&lock.Node, nil)+" "+lock.Site.Path, "memo")
	return doubted(f, found,
		lock.Kind == flow.Lock && !means(f, call.Name, "payment-library") && (isUnplaced(f) || lock.Frame.Depth > 0), // the mutex may be there to order these very calls
		refills,
		isBackgroundJob(f) || call.Kind == flow.Notify, // few others want the row
		isBeyond(1, &lock.Node, &call.Node),
	)
})))
