// Package heap suits Go's heap to a review. A program imports it for that effect, which comes early,
// so that other packages' start-up gains from it too. It does nothing if the user has set GOGC or GOMEMLIMIT.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// A review keeps much of what it allocates until it ends, so collecting early wastes time. The heap
// may therefore grow fast while it is small, and only by half once it is large. A fixed memory limit
// would instead make the collector run without pause on a project that needs more.
const (
	firstHeap = 256 << 20 // most reviews end before it; a server comes down to smallHeap
	smallHeap = 64 << 20
	largeHeap = 340 << 20 // leaves room within 500 MB for the parsers, stacks and program

	// The first collection comes at 4 MiB times the ratio.
	firstGrowthPercent = 100 * firstHeap / (4 << 20)
	mostGrowthPercent  = 100 * smallHeap / (4 << 20)
	leastGrowthPercent = 50
)

func init() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(-1)
		useLargePages(largeHeap)
		retune(firstGrowthPercent)
	}
}

// retune sets the heap's growth, and does so again after every collection.
func retune(percent int) {
	debug.SetGCPercent(percent)
	runtime.AddCleanup(new(*byte), func(struct{}) {
		live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
		metrics.Read(live)
		retune(growthPercent(int64(live[0].Value.Uint64())))
	}, struct{}{})
}

func growthPercent(live int64) int {
	goal := min(max(4*live, smallHeap), largeHeap)
	return int(min(max(100*(goal-live)/max(live, 1), leastGrowthPercent), mostGrowthPercent))
}
