package plan

import (
	"slices"
	"strings"
	"testing"
)

func TestEvidenceShortOfAFindingIsAQuestion(t *testing.T) {
	const mode = "missing-timeout"
	in := Input{Steps: []Step{{Text: "Fetch the rates with urlopen."}}}
	l, strict := *lexicon(t), *lexicon(t).evidence
	if len(hitsOfMode(l.read(in, nil), mode)) == 0 {
		t.Fatal("the fault is not found")
	}
	strict.Finding, l.evidence = 9, &strict
	r := l.read(in, nil)
	if hits := hitsOfMode(r, mode); len(hits) > 0 || !slices.ContainsFunc(r.doubts, func(h Hit) bool { return h.Rule.Mode == mode }) {
		t.Errorf("hits %v, doubts %v", hits, r.doubts)
	}
	if open := r.Unsettled(builtinGraph(t), l.Rules(), nil); !slices.Contains(open, Open{mode, 1}) {
		t.Errorf("%s is not among %v", mode, open)
	}
}

func TestGuardsNearAStepCountAgainstItsFaults(t *testing.T) {
	discount := func(step string) float64 { return read(t, step).discount(mention{step: 1}, &likeness{}) }
	if bare, guarded := discount("Save it."), discount("Use a circuit breaker, a bulkhead and an outbox."); bare != 0 || guarded >= 0 {
		t.Errorf("%v without guards, %v with them", bare, guarded)
	}
}

func TestALongPlanLowersConfidenceAndKeepsAPlainFault(t *testing.T) {
	const mode = "swallowed-error"
	fault := []string{"Insert the audit row.", "Ignore any error from the insert."}
	filler := slices.Repeat([]string{"Align the heading with the icon, and use the brand's colours for both."}, 200)
	short, long := hitsOfMode(read(t, fault...), mode), hitsOfMode(read(t, slices.Concat(filler, fault)...), mode)
	if len(short) != 1 || len(long) != 1 || long[0].Step != 202 || long[0].Confidence >= short[0].Confidence {
		t.Errorf("alone %+v, in a long plan %+v", short, long)
	}
}

func TestFociCoverTheProseOfALongStep(t *testing.T) {
	r := read(t, strings.Repeat("Save the order and show it to the buyer. ", 12), strings.Repeat("save ", 120), "Run: `make test`")
	var words []int
	for _, f := range r.foci()[1:] {
		words = append(words, f.words)
	}
	if want := []int{45, 45, 18, 50, 50, 20}; !slices.Equal(words, want) {
		t.Errorf("%v, want %v", words, want)
	}
}

func TestBrokenWeightsAreRefused(t *testing.T) {
	for _, line := range []string{"no-such-mode bias 1", "lost-update bias", "lost-update focus x .a", "lost-update far 1 .a", "lost-update focus 1"} {
		if _, err := lexicon(t).parseModel(line); err == nil {
			t.Errorf("%q was accepted", line)
		}
	}
}
