package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var publishBeforeCommit = flow.NewDetector("publish-before-commit", once(each(only(flow.Publish), func(f *flow.Flow, send *flow.Effect) *flow.Report {
	if len(send.OpenTx()) == 0 || isRelayed(f, send) || isDeferredIfOpen(f, send) || means(f, send.Row.Name(), "repeats-anyway") {
		return nil
	}
	if delay := member(f, send.Value, "postponed"); delay != nil && (!delay.Value.IsConstant() || !f.Project.Excerpt) {
		return nil // it is due at a time of its own, which is not a guess at the commit's
	}
	reach := 3
	if !f.Project.Excerpt && isNotice(f, send) {
		reach = 1 // further down, a mail has been written out and its task reads nothing
	}
	for _, tx := range send.OpenTx() {
		write := pendingAt(f, tx, &send.Node, func(w *flow.Effect) bool { return flow.Apart(&w.Node, &send.Node) <= reach && related(w, send) })
		if write == nil {
			continue
		}
		found := reportBetween(&write.Node, send,
			fmt.Sprintf("the consumer can run before the commit and miss %s, or act on one that is rolled back", noun(write)),
			note(tx.Begin, "the transaction opens"), note(write, "not visible to others yet"), note(send, "sent at once"))
		if send.Fixes["publish-before-commit"] == "" {
			found.FixFrom = &write.Library
		}
		return found
	}
	return nil
})))

// isDeferredIfOpen reports whether a send is the branch that code takes only when no transaction is open.
func isDeferredIfOpen(f *flow.Flow, send *flow.Effect) bool {
	return slices.ContainsFunc(send.Guards(), func(g *flow.Guard) bool { return !g.Holds && means(f, g.Cond.Text, "in-transaction") })
}
