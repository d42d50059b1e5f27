package plan

import (
	"slices"
	"strings"
	"testing"
)

func TestIdeasMeet(t *testing.T) {
	for _, c := range []struct {
		meeting, plan string // steps are parted by " | "
		holds         bool
	}{
		{"delete & key", "The key is deleted.", true},
		{"delete & key", "Delete the row. Keep the key.", false},
		{"delete & (step) key", "Delete the row. Keep the key.", true},
		{"delete & key", "Never delete the key.", false},
		{"(no) delete & key", "The key is not deleted.", true},
		{"lock & lock", "Lock it.", false},
		{"delete & (on) key", "The key is deleted.", false},
		{"delete & (by) key", "The key is deleted.", true},
		{"delete & (by) key", "Delete the oldest of all the rows under that key.", false},
		{"replica & (on) 1", "replicas: 1", true},
		{"commit & (before) send", "Commit and send.", false},
		{"commit & (prev) send", "Commit and send.", true},
		{"commit & (prev) send", "Send it. | Wait. | Commit.", false},
		{"commit & (any,lacks) send", "Commit. | Send it.", false},
		{"commit & (any,lacks) send", "Commit. | Do not send it.", true},
		{"show & (quoted) =saved", `Show "Changes saved".`, true},
		{"show & =saved", `Show "Changes saved".`, false},
		{"$duration & keep & (any,longer) resend", "Keep ids for an hour. | They resend for three days.", true},
		{"$duration & keep & (any,longer) resend", "Keep ids for a week. | They resend for three days.", false},
		{"send & (in-transaction)", "Begin a transaction. | Send it. | Commit.", true},
		{"acknowledge & finally", "Call basicAck in finally.", true},
	} {
		l := lexicon(t)
		known := len(l.names)
		m, err := l.compileMeeting(c.meeting, wantEither)
		if err != nil || len(l.names) > known {
			t.Fatalf("%s: %v, or it adds words to the shared lexicon", c.meeting, err)
		}
		var in Input
		for text := range strings.SplitSeq(c.plan, " | ") {
			in.Steps = append(in.Steps, Step{Text: text})
		}
		if holds := l.read(in, nil).eachMeeting([]meeting{m}, 1, MaxSteps, func([]mention) bool { return true }); holds != c.holds {
			t.Errorf("%q in %q: %v", c.meeting, c.plan, holds)
		}
	}
}

func TestAGapYieldsToACureAnywhereAndAFaultOnlyInItsStep(t *testing.T) {
	outlined := func(mode string, steps ...string) bool {
		r := read(t, steps...)
		ways, _ := r.outlined(r.lexicon.rules[slices.IndexFunc(r.lexicon.rules, func(r *Rule) bool { return r.Mode == mode })])
		return len(ways) > 0
	}
	const gap, fault = "The standby promotes itself when heartbeats stop.", "Upload the file, and errors are swallowed."
	if !outlined("split-brain", gap) || outlined("split-brain", gap, "Storage checks a fencing token.") {
		t.Error("the gap is not found, or outlasts its cure")
	}
	if !outlined("swallowed-error", fault, "Log each sign-in.") || outlined("swallowed-error", fault+" They are logged first.") {
		t.Error("the fault yields to another step's cure, or not to its own")
	}
}
