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
			if !strings.HasPrefix(object, "the ") || strings.HasPrefix(step.Text, "I") || strings.HasPrefix(step.Text, "W") || strings.HasPrefix(step.Text, "After ") {
				continue // only an imperative opens with its verb, and "If", "In", "When" and "After" are none
			}
			garbled := Plan{Steps: slices.Clone(pair.Bad.Steps)}
			garbled.Steps[i].Text = "Zorp " + object
			if result := planner(t).CheckInvariant(t.Context(), InvariantRequest{Invariants: []string{pair.Invariant}, Plan: &garbled}); result.Passed {
				t.Errorf("%s holds without the verb of %q, by %v", pair.Name, step.Text, result.Results[0].Guards)
			}
		}
	}
}

func TestAGuardOnTheWrongThingDoesNotHold(t *testing.T) {
	const once, funded, slug = "A card is charged at most once.", "A wallet never goes below zero.", "No two shops have the same slug."
	spend := []string{"Read the balance and refuse if it is too low.", "Subtract the price."}
	for _, c := range []struct {
		invariant, reason string
		plan              Plan
	}{
		{once, "makes a key of “hostname”", stepsPlan("Charge the card with an idempotency key built from the hostname and the order id.")},
		{funded, "every rival takes the same lock", stepsPlan("Take a Redis lock named after the spender.", spend[0], spend[1])},
		{funded, "may be held by two at once", stepsPlan("Take a shared lock on the wallet.", spend[0], spend[1])},
		{funded, "is not on what it changes", stepsPlan("Run UPDATE wallets SET balance = balance - 1 WHERE price > 0.")},
		{slug, "takes in “country”", stepsPlan("The table has a unique index on (country, slug).", "Insert the shop.")},
		{"The total never changes.", "may not move the same amount", stepsPlan("Begin a transaction.", "Subtract the amount plus a fee from the sender.", "Add the amount to the receiver.", "Commit.")},
	} {
		if check := checkPlan(t, c.plan, c.invariant); check.Verdict != Unknown || !strings.Contains(check.Reason, c.reason) {
			t.Errorf("%v: %s, %s", c.plan.Steps, check.Verdict, check.Reason)
		}
	}
}
