package detectors

import (
	"fmt"

	"github.com/faultline/faultline/internal/flow"
)

var processLocalLock = flow.NewDetector("process-local-lock", func(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, r := range append(lostUpdates(f), staleChecks(f)...) {
		lock := first(r.spanning(), anyEffect)
		if lock == nil || r.read == nil {
			continue
		}
		found := r.report(fmt.Sprintf("the mutex covers one process, so a second replica can change %s between the read and the write", target(r.write)),
			note(lock, "held in this process only"), note(r.read, "read"), note(r.write, "written"))
		found.At, found.In, found.FixFrom = &lock.Node, flow.Meet(&lock.Node, &r.write.Node), &lock.Library
		reports = append(reports, *doubted(f, &found, true)) // a service that relies on a mutex mostly runs as one process
	}
	return oncePerFunction(reports)
})
