package heap

import (
	"strings"
	"testing"
)

func TestHeapGrowsFastOnlyWhileSmall(t *testing.T) {
	for _, c := range []struct{ liveMiB, percent int }{{0, 1600}, {1, 1600}, {8, 700}, {50, 200}, {390, 100}, {700, 33}, {4000, 75}} {
		if got := growthPercent(int64(c.liveMiB) << 20); got != c.percent {
			t.Errorf("with %d MiB live the heap may grow by %d%%, want %d%%", c.liveMiB, got, c.percent)
		}
	}
}

func TestOnlyCommandsThatReviewAreTuned(t *testing.T) {
	for command, want := range map[string]bool{"faultline review .": true, "faultline mcp": true, "faultline test review": false, "faultline": false} {
		if got := reviews(strings.Fields(command)); got != want {
			t.Errorf("%q is tuned: %t, want %t", command, got, want)
		}
	}
}
