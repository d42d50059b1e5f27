// Package heap suits Go's heap to a review. A program imports it for that effect, which comes early,
// so that other packages' start-up gains from it too. It does nothing for a command that reviews
// no projects, or if the user has set GOGC or GOMEMLIMIT.
package heap

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
)

// A review keeps much of what it allocates until it ends, so collecting early wastes time. The heap
// may therefore grow fast up to largeHeap, and then only by a third for as long as that keeps it within 1 GB.
// A fixed memory limit would instead make the collector run without pause on a project that needs more.
const (
	firstHeap = 380 << 20 // leaves room within 500 MB for the parsers, stacks and program
	smallHeap = 64 << 20  // what a server comes down to
	largeHeap = 780 << 20 // leaves room within 1 GB

	// The first collection comes at 4 MiB times the ratio.
	firstGrowthPercent = 100 * firstHeap / (4 << 20)
	mostGrowthPercent  = 100 * smallHeap / (4 << 20)
	leastGrowthPercent = 33
	hugeGrowthPercent  = 75
)

func init() {
	if reviews(os.Args) && os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		debug.SetGCPercent(-1)
		useLargePages(firstHeap)
		retune(firstGrowthPercent)
	}
}

func reviews(args []string) bool {
	return len(args) > 1 && slices.Contains([]string{"review", "review-edit", "baseline", "mcp", "serve"}, args[1])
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
	if live > largeHeap {
		return hugeGrowthPercent
	}
	goal := min(max(3*live, smallHeap), largeHeap)
	return int(min(max(100*(goal-live)/max(live, 1), leastGrowthPercent), mostGrowthPercent))
}
