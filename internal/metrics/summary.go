package metrics

import (
	"errors"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// serverFaults are the errors that no change to the request would have avoided.
var serverFaults = []string{"internal_error", "busy", "timeout", "STORE_ERROR"}

// Summary is a server's record since it started.
type Summary struct {
	// Requests counts calls and refusals, Errors those that failed, and Faults those that were the server's fault.
	Requests, Errors, Faults int
	// Median and P95 are the least bucket bounds, in seconds, within which that share of calls ended.
	Median, P95 float64
}

// Summarize reads what Recorder.Text wrote.
func Summarize(text string) (Summary, error) {
	if !strings.Contains(text, "\nfaultline_build_info{") {
		return Summary{}, errors.New("the reply is not Faultline's metrics")
	}
	var s Summary
	within := map[float64]int{}
	sample := regexp.MustCompile(`(?m)^(\w+)\{.*?(\w+)="([^"]*)"\} (\d{1,15})\r?$`) // with its last label
	for _, match := range sample.FindAllStringSubmatch(text, -1) {
		name, last := match[1], match[3]
		n, _ := strconv.Atoi(match[4]) // the pattern admits only what fits
		if name == callsName || name == refusalsName {
			s.Requests += n
		}
		if name == errorsName || name == refusalsName {
			s.Errors += n
			if slices.Contains(serverFaults, last) {
				s.Faults += n
			}
		}
		if bound, err := strconv.ParseFloat(last, 64); err == nil && name == durationName+"_bucket" {
			within[bound] += n
		}
	}
	s.Median, s.P95 = quantile(within, 0.5), quantile(within, 0.95)
	return s, nil
}

func quantile(within map[float64]int, share float64) float64 {
	for _, bound := range slices.Sorted(maps.Keys(within)) {
		if float64(within[bound]) >= share*float64(within[math.Inf(1)]) {
			return bound
		}
	}
	return 0
}
