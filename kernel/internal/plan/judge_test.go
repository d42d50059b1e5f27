package plan

import (
	"slices"
	"testing"
)

func TestWeakEvidenceIsAQuestion(t *testing.T) {
	const mode = "missing-timeout"
	const fault = "Fetch the rates with urlopen."
	if len(hitsOfMode(read(t, fault), mode)) == 0 {
		t.Fatal("the fault alone is not found")
	}
	for name, rest := range map[string][]string{
		"among guards":   {"Use a circuit breaker, a bulkhead, a rate limit, a semaphore, a dead-letter queue, a fencing token, a saga, an outbox and an alarm."},
		"in a long plan": filler(40),
	} {
		r := read(t, append([]string{fault}, rest...)...)
		if hits := hitsOfMode(r, mode); len(hits) > 0 || !slices.ContainsFunc(r.doubts, func(h Hit) bool { return h.Rule.Mode == mode }) {
			t.Errorf("%s: hits %v, doubts %v", name, hits, r.doubts)
		}
		if open := r.Unsettled(builtinGraph(t), r.lexicon.Rules(), nil); !slices.Contains(open, Open{mode, 1}) {
			t.Errorf("%s: %s is not among %v", name, mode, open)
		}
	}
}

func filler(steps int) []string {
	return slices.Repeat([]string{"Work out the tax on each line, and round the sum to the nearest cent."}, steps)
}

func TestALongPlanKeepsAPlainFault(t *testing.T) {
	r := read(t, append(filler(200), "Insert the audit row.", "Ignore any error from the insert.")...)
	if hits := hitsOfMode(r, "swallowed-error"); len(hits) != 1 || hits[0].Step != 202 {
		t.Errorf("%+v", hits)
	}
}

func TestALongerPlanNeedsMoreSupport(t *testing.T) {
	for name, c := range map[string]struct {
		support
		want [3]bool // in a short, a long and a very long plan
	}{
		"an outline alone":             {support{outline: true, stated: true}, [3]bool{true, false, false}},
		"a condition and firm signs":   {support{condition: true, signs: true, firmSigns: true}, [3]bool{true, false, false}},
		"an outright condition, signs": {support{condition: true, outright: true, signs: true}, [3]bool{true, true, false}},
		"an outline and signs":         {support{outline: true, signs: true}, [3]bool{true, true, false}},
		"an outline and firm signs":    {support{outline: true, signs: true, firmSigns: true}, [3]bool{true, true, true}},
		"a stated fault, a condition":  {support{outline: true, stated: true, condition: true}, [3]bool{true, true, true}},
		"a guard turned down":          {support{outline: true, turnedDown: true}, [3]bool{true, true, false}},
		"turned down, with signs":      {support{condition: true, signs: true, turnedDown: true}, [3]bool{true, true, true}},
		"with a cure elsewhere":        {support{outline: true, stated: true, condition: true, cured: true}, [3]bool{true, true, false}},
		"among many guards":            {support{outline: true, stated: true, condition: true, guards: guardsOverLongPlan}, [3]bool{true, true, false}},
	} {
		if got := [3]bool{c.sufficesFor(longPlanWords), c.sufficesFor(veryLongPlanWords), c.sufficesFor(veryLongPlanWords + 1)}; got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestCommandsAndFileNamesDoNotLengthenAPlan(t *testing.T) {
	if got := read(t, "Save the order in billing/orders.py", "Run: `make test`").proseWords(); got != 4 {
		t.Errorf("%d words, want 4", got)
	}
}
