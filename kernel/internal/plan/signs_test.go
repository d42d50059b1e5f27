package plan

import (
	"slices"
	"testing"
)

func hitsOfMode(r *Reading, mode string) []Hit {
	return slices.DeleteFunc(r.Check(r.lexicon.Rules()), func(h Hit) bool { return h.Rule.Mode != mode })
}

func TestSignsAreWeighed(t *testing.T) {
	for name, c := range map[string]struct {
		mode  string
		steps []string
		found bool
	}{
		"a strong sign":              {"silent-backlog", []string{"Failed jobs go to a dead-letter queue.", "No one is notified."}, true},
		"a cure in another step":     {"unbounded-queue", []string{"Requests push onto an unbounded channel.", "Past 1,000 items we shed load."}, false},
		"a stated fault with a cure": {"dropped-deadline", []string{"Pass ctx down to the store.", "The store queries with context.Background()."}, true},
		"a setting that is missing":  {"unkeyed-partition", []string{"Hand out the seats round robin."}, false},
		"a key of another kind":      {"unkeyed-partition", []string{"No idempotency key is needed.", "Publish the events to Kafka in order, keyed by order id."}, false},
		"a refused anchor":           {"effect-inside-transaction", []string{"Begin a transaction, and roll back on errors.", "It has no HTTP calls."}, false},
		"work on the surface":        {"check-then-act", []string{"Check whether more rows exist.", "If so, add a Load more button."}, false},
	} {
		if hits := hitsOfMode(read(t, c.steps...), c.mode); len(hits) > 0 != c.found {
			t.Errorf("%s: %d hits of %s", name, len(hits), c.mode)
		}
	}
}

func TestAmpersandsMatchInEitherOrder(t *testing.T) {
	for source, want := range map[string][]string{
		"a b":      {"a b"},
		"a b & c":  {"a b ~~ c", "c ~~ a b"},
		"a && c|d": {"a ... c|d", "c|d ... a"},
	} {
		if got := bothOrders(source); !slices.Equal(got, want) {
			t.Errorf("%q: %q, want %q", source, got, want)
		}
	}
}
