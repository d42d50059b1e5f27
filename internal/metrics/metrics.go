// Package metrics counts what a server does, and writes and reads that in Prometheus's text format.
// It keeps counts alone, and sends them nowhere.
package metrics

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/faultline/faultline/kernel"
)

// ContentType is that of Recorder.Text.
const ContentType = "text/plain; version=0.0.4; charset=utf-8"

const (
	callsName      = "faultline_calls_total"
	errorsName     = "faultline_errors_total"
	refusalsName   = "faultline_refusals_total"
	durationName   = "faultline_call_duration_seconds"
	confidenceName = "faultline_finding_confidence"
)

var (
	durationBounds   = []float64{0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60}
	confidenceBounds = []float64{0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1}
)

// Recorder is safe for concurrent use. Its labels are the program's own words and never a caller's, so
// their number is bounded and they need no escaping.
type Recorder struct {
	started                 time.Time
	mu                      sync.Mutex
	calls, errors, refusals counter
	durations, confidences  histogram
}

// New returns a recorder that has seen nothing.
func New() *Recorder {
	return &Recorder{
		started: time.Now(), calls: counter{}, errors: counter{}, refusals: counter{},
		durations: histogram{durationBounds, map[string]*series{}}, confidences: histogram{confidenceBounds, map[string]*series{}},
	}
}

// Call records an operation's result, which opens with a kernel.Header.
func (r *Recorder) Call(tool string, result any, took time.Duration) {
	var seen struct {
		kernel.Header
		Findings []struct{ Confidence *float64 }
	}
	if data, err := json.Marshal(result); err == nil {
		_ = json.Unmarshal(data, &seen) // findings of another shape leave the header read, and no header is an error
	}
	label := fmt.Sprintf("tool=%q", tool)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.calls[fmt.Sprintf("%s,status=%q", label, cmp.Or(seen.Status, kernel.StatusError))]++
	if seen.Error != nil {
		r.errors[fmt.Sprintf("%s,code=%q", label, seen.Error.Code)]++
	}
	r.durations.observe(label, took.Seconds())
	for _, finding := range seen.Findings {
		if finding.Confidence != nil {
			r.confidences.observe(label, *finding.Confidence)
		}
	}
}

// Refusal records a request that was turned away before it reached an operation.
func (r *Recorder) Refusal(code string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.refusals[fmt.Sprintf("code=%q", code)]++
}

// Text returns all that was recorded.
func (r *Recorder) Text() string {
	var out strings.Builder
	describe := func(name, kind, help string) {
		fmt.Fprintf(&out, "# HELP %s %s\n# TYPE %[1]s %[3]s\n", name, help, kind)
	}
	describe("faultline_build_info", "gauge", "The version that is running.")
	fmt.Fprintf(&out, "faultline_build_info{version=%q} 1\n", kernel.Version)
	describe("faultline_start_time_seconds", "gauge", "When counting began, in Unix time.")
	fmt.Fprintf(&out, "faultline_start_time_seconds %d\n", r.started.Unix())
	r.mu.Lock()
	defer r.mu.Unlock()
	describe(callsName, "counter", "Calls over MCP and the API, by the status of their result.")
	r.calls.write(&out, callsName)
	describe(errorsName, "counter", "Calls that failed, by the code of their error.")
	r.errors.write(&out, errorsName)
	describe(refusalsName, "counter", "Requests turned away before any work.")
	r.refusals.write(&out, refusalsName)
	describe(durationName, "histogram", "How long a call took, once admitted.")
	r.durations.write(&out, durationName)
	describe(confidenceName, "histogram", "The confidence of each finding returned.")
	r.confidences.write(&out, confidenceName)
	return out.String()
}

// counter is keyed by labels, as they are written.
type counter map[string]int

func (c counter) write(out *strings.Builder, name string) {
	for _, labels := range slices.Sorted(maps.Keys(c)) {
		fmt.Fprintf(out, "%s{%s} %d\n", name, labels, c[labels])
	}
}

type histogram struct {
	bounds []float64
	series map[string]*series
}

type series struct {
	// atMost counts, for each bound, the values that do not exceed it.
	atMost []int
	count  int
	sum    float64
}

func (h histogram) observe(labels string, value float64) {
	if h.series[labels] == nil {
		h.series[labels] = &series{atMost: make([]int, len(h.bounds))}
	}
	s := h.series[labels]
	s.count, s.sum = s.count+1, s.sum+value
	for i, bound := range h.bounds {
		if value <= bound {
			s.atMost[i]++
		}
	}
}

func (h histogram) write(out *strings.Builder, name string) {
	for _, labels := range slices.Sorted(maps.Keys(h.series)) {
		s := h.series[labels]
		for i, bound := range h.bounds {
			fmt.Fprintf(out, "%s_bucket{%s,le=\"%g\"} %d\n", name, labels, bound, s.atMost[i])
		}
		fmt.Fprintf(out, "%s_bucket{%s,le=\"+Inf\"} %d\n%[1]s_sum{%[2]s} %[4]g\n%[1]s_count{%[2]s} %[3]d\n", name, labels, s.count, s.sum)
	}
}
