package detectors

import (
	"cmp"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var nouns = map[flow.Kind]string{
	flow.Payment: "the payment", flow.Notify: "the message to the user", flow.Publish: "the message", flow.Commit: "the commit",
	flow.Ack: "the acknowledgement", flow.Sleep: "the sleep", flow.Connect: "the connection", flow.Acquire: "the connection",
	flow.FileRead: "the call", flow.Receive: "the receive",
}

// noun names an effect in a message.
func noun(e *flow.Effect) string {
	switch {
	case e.Kind == flow.Sleep && strings.HasSuffix(e.Call, "Sync"):
		return e.Call // work that only takes time
	case nouns[e.Kind] != "":
		return nouns[e.Kind]
	case e.Kind == flow.HTTP && route(e) != "":
		return "the " + cmp.Or(e.Method(), "call") + " to /" + route(e)
	case e.Kind == flow.HTTP:
		return "the " + strings.TrimSpace(e.Method()+" request")
	case e.Is(flow.DBRead, flow.KVRead, flow.BlobRead):
		return "the read of " + target(e)
	}
	return "the write to " + target(e)
}

func target(e *flow.Effect) string { return cmp.Or(strings.Trim(e.Label, flow.Hole+" "), "the store") }

func note(e *flow.Effect, text string) flow.Note { return flow.Note{Node: &e.Node, Text: text} }

func noteAt(n *flow.Node, text string) flow.Note { return flow.Note{Node: n, Text: text} }

// report is a finding at an effect's own line.
func report(e *flow.Effect, message string, notes ...flow.Note) *flow.Report {
	return &flow.Report{At: &e.Node, Subject: e, Message: message, Notes: notes}
}

// reportBetween is a finding about two things, in the function that holds both.
func reportBetween(other *flow.Node, e *flow.Effect, message string, notes ...flow.Note) *flow.Report {
	r := report(e, message, notes...)
	r.In = flow.Meet(other, &e.Node)
	return r
}

func staked(r *flow.Report, stake flow.Stake) *flow.Report {
	r.Stake = stake
	return r
}

// oncePerFunction marks all but the first report in each function as repeats, since one change mends them all.
func oncePerFunction(reports []flow.Report) []flow.Report {
	type group struct {
		function flow.Site
		doubtful bool
	}
	seen := map[group]bool{}
	for i, r := range reports {
		own := group{cmp.Or(r.In, r.At.Frame).Site, r.Tier == flow.Doubtful}
		reports[i].Repeat, seen[own] = seen[own], true
	}
	return reports
}

// each turns a question about one effect into a detector's check. The question returns nothing if all is well.
func each(kinds []flow.Kind, ask func(*flow.Flow, *flow.Effect) *flow.Report) func(*flow.Flow) []flow.Report {
	return func(f *flow.Flow) []flow.Report {
		var reports []flow.Report
		for _, e := range f.Of(kinds...) {
			if r := ask(f, e); r != nil && !isForTests(f, &e.Node) {
				reports = append(reports, *r)
			}
		}
		return reports
	}
}

func once(check func(*flow.Flow) []flow.Report) func(*flow.Flow) []flow.Report {
	return func(f *flow.Flow) []flow.Report { return oncePerFunction(check(f)) }
}

func only(kinds ...flow.Kind) []flow.Kind { return kinds }

// commitOf notes where a write becomes durable, if that is not the write itself.
func commitOf(w *flow.Effect) flow.Note {
	if w.Tx != nil {
		if commit := first(w.Tx.Commits, func(c *flow.Effect) bool { return c.ID > w.ID }); commit != nil {
			return note(commit, "commits")
		}
	}
	return flow.Note{}
}
