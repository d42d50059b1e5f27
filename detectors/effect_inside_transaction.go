package detectors

import (
	"fmt"

	"github.com/faultline/faultline/internal/flow"
)

var effectInsideTransaction = flow.NewDetector("effect-inside-transaction", once(each(outside, func(f *flow.Flow, call *flow.Effect) *flow.Report {
	if !creates(f, call) || call.Kind == flow.HTTP && (call.Roles.Get(flow.RoleURL) == nil || means(f, call.Name, "payment-library")) || len(call.OpenTx()) == 0 || isRelayed(f, call) || isDeferredIfOpen(f, call) || hasOwnSender(f, call) {
		return nil
	}
	if call.Kind == flow.Publish && f.Project.Words.Is(call.Name, "task-queue") && !isNotice(f, call) && !othersDependOn(f, call) {
		return nil // nothing shows that running the task for nothing does harm
	}
	for _, tx := range call.OpenTx() {
		write := pendingAt(f, tx, &call.Node, anyEffect)
		if write == nil && !tx.Begin.Implied && tx.Begin.Call != "request" {
			write = following(f, &call.Node, only(flow.DBWrite), func(w *flow.Effect) bool { return w.Tx == tx })
		}
		if write == nil || call.Frame.Depth > flow.Meet(&write.Node, &call.Node).Depth+4 {
			continue
		}
		found := reportBetween(&write.Node, call,
			fmt.Sprintf("if the transaction rolls back, %s has already gone out but %s is undone", noun(call), noun(write)),
			note(tx.Begin, "the transaction opens"), note(call, "cannot be rolled back"), note(write, "can still be rolled back"))
		found.FixFrom = &write.Library
		onlyCommitFollows := call.Kind == flow.Notify && following(f, &call.Node, only(flow.DBWrite), func(w *flow.Effect) bool { return w.Tx == tx }) == nil
		return doubted(f, staked(found, stakeOf(f, call)),
			onlyCommitFollows,
			mayUseOutbox(f, call),
			call.Kind == flow.Publish && !othersDependOn(f, call),
			isBeyond(3, &write.Node, &call.Node),
		)
	}
	return nil
})))
