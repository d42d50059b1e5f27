package heap

import "testing"

func TestHeapGrowsFastOnlyWhileSmall(t *testing.T) {
	for _, c := range []struct{ liveMiB, percent int }{{0, 1600}, {1, 1600}, {8, 700}, {50, 200}, {390, 100}, {700, 33}, {4000, 33}} {
		if got := growthPercent(int64(c.liveMiB) << 20); got != c.percent {
			t.Errorf("with %d MiB live the heap may grow by %d%%, want %d%%", c.liveMiB, got, c.percent)
		}
	}
}
