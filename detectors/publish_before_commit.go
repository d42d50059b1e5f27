package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var publishBeforeCommit = flow.NewDetector("publish-before-commit", once(each(only(flow.Publish), func(f *flow.Flow, send *flow.Effect) *flow.Report {
	if len(send.OpenTx()) == 0 && !f.OnSave || hasOwnSender(f, send) || isRelayed(f, send) || isDeferredIfOpen(f, send) || means(f, send.Row.Name(), "repeats-anyway") {
		return nil
	}
	delay := send.Roles.Get(flow.RoleDelay)
	if option := member(f, send.Value, "postponed"); option != nil {
		delay = option.Value
	}
	if delay != nil && !delay.IsConstant() {
		return nil // it is due at a time of its own, which is not a guess at the commit's
	}
	for _, tx := range send.OpenTx() {
		write := pendingAt(f, tx, &send.Node, func(w *flow.Effect) bool { return flow.Apart(&w.Node, &send.Node) <= 3 && related(w, send) })
		if write == nil {
			continue
		}
		found := reportBetween(&write.Node, send,
			fmt.Sprintf("the consumer can run before the commit and miss %s, or act on one that is rolled back", noun(write)),
			note(tx.Begin, "the transaction opens"), note(write, "not visible to others yet"), note(send, "sent at once"))
		if send.Fixes["publish-before-commit"] == "" {
			found.FixFrom = &write.Library
		}
		return doubted(f, found,
			delay != nil,
			!carriesID(f, send),
			mayUseOutbox(f, send),
			isBackgroundJob(f),
			means(f, send.Row.Name()+" "+send.Label, "telemetry") || means(f, send.Row.Name(), "chat"),
			isUnplaced(f) && write.Verb == flow.Update, // the row is there already, and the task may not need what changed
		)
	}
	if f.OnSave && send.Within(flow.AfterCommit) == nil && delay == nil && carriesID(f, send) {
		found := report(send, "when the row is saved in a transaction, the consumer can run before the commit and miss it, or act on one that is rolled back",
			flow.Note{Site: f.Root.Site, Text: "runs straight after the save, before any commit"}, note(send, "sent at once"))
		return doubted(f, found, true) // most saves are in no transaction, and which ones are is not followed
	}
	return nil
})))

// isDeferredIfOpen reports whether a send is the branch that code takes only when no transaction is open.
func isDeferredIfOpen(f *flow.Flow, send *flow.Effect) bool {
	return slices.ContainsFunc(send.Guards(), func(g *flow.Guard) bool { return !g.Holds && means(f, g.Cond.Text, "in-transaction") })
}

// carriesID reports whether a message names a row by its id, so that its consumer must read it.
func carriesID(f *flow.Flow, send *flow.Effect) bool {
	return send.Value != nil && slices.ContainsFunc(send.Value.Args, func(given *flow.Value) bool {
		return given.Op != flow.Record && nearby(given, 1, func(v *flow.Value) bool { return v.Op == flow.Field && f.Project.Words.EndsIn(v.Text, "identifier") }) != nil ||
			given.Op == flow.Record && len(given.Members) <= 3 && slices.ContainsFunc(given.Members, func(m flow.Member) bool { return f.Project.Words.EndsIn(m.Name, "identifier") })
	})
}

// hasOwnSender reports whether the service replaces how its tasks are sent, which is mostly done to wait for the commit.
func hasOwnSender(f *flow.Flow, send *flow.Effect) bool {
	return f.Project.Settings["task-sender"] && send.Kind == flow.Publish && f.Project.Words.Is(send.Name, "task-queue")
}
