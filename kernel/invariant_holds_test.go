package kernel

import (
	"slices"
	"strings"
	"testing"
)

// The reader gets one plan of each of these pairs wrong, or cannot read it.
func TestAFaultyPlanThatIsHardToReadDoesNotHold(t *testing.T) {
	for _, pair := range pairsIn(t, "testdata/invariants/unsolved") {
		if check := checkPlan(t, pair.Bad, pair.Invariant); check.Verdict == Holds {
			t.Errorf("%s holds: %s, by %v", pair.Name, check.Reading, check.Guards)
		}
	}
}

func TestHoldsNamesTheGuardThatItNeeds(t *testing.T) {
	p := stepsPlan("Acquire the order's lock in Redis.", "Charge the card with the order id as the idempotency key.", "Release the lock.")
	want := []string{"the key of “charge the card with the order id as the idempotency key” (step 2)"}
	if check := checkPlan(t, p, "A card is charged at most once."); check.Verdict != Holds || !slices.Equal(check.Guards, want) {
		t.Errorf("%s, by %q", check.Verdict, check.Guards)
	}
}

func TestADoubtTurnsHoldsIntoUnknown(t *testing.T) {
	const once, keyed = "A card is charged at most once.", "Charge the card with an idempotency key."
	for _, c := range []struct {
		invariant, reason string
		plan              Plan
	}{
		{once, "(step 2) may weaken a guard", stepsPlan(keyed, "The idempotency cache has a TTL.")},
		{once, "(step 2) may weaken a guard", stepsPlan(keyed, "The card might be on file elsewhere.")},
		{"A mailbox is deleted only after it has been copied.", "does not say that it waits", stepsPlan("Copy the mailbox.", "Delete the mailbox.")},
		{"The total of all entries never changes.", "nothing was recognised that protects it", stepsPlan("Insert the debit entry.")},
	} {
		if check := checkPlan(t, c.plan, c.invariant); check.Verdict != Unknown || !strings.Contains(check.Reason, c.reason) {
			t.Errorf("%v: %s, %s", c.plan.Steps, check.Verdict, check.Reason)
		}
	}
}

func TestAFaultyPlanDoesNotHoldOnceItsVerbIsUnknown(t *testing.T) {
	for _, pair := range invariantPairs(t) {
		for i, step := range pair.Bad.Steps {
			_, object, _ := strings.Cut(step.Text, " ")
			if !strings.HasPrefix(object, "the ") || strings.HasPrefix(step.Text, "I") || strings.HasPrefix(step.Text, "W") {
				continue // only an imperative opens with its verb, and "If", "In" and "When" are none
			}
			garbled := Plan{Steps: slices.Clone(pair.Bad.Steps)}
			garbled.Steps[i].Text = "Zorp " + object
			if result := planner(t).CheckInvariant(t.Context(), InvariantRequest{Invariants: []string{pair.Invariant}, Plan: &garbled}); result.Passed {
				t.Errorf("%s holds without the verb of %q, by %v", pair.Name, step.Text, result.Results[0].Guards)
			}
		}
	}
}
