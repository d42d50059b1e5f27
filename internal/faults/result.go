// Package faults runs fault tests: Starlark specs that start real services, break the traffic
// between them, and assert on what follows. docs/fault-tests.md is the language's manual.
package faults

import (
	"github.com/faultline/faultline/internal/faults/eventlog"
	"github.com/faultline/faultline/kernel"
)

// DefaultSpec is the file to run when none is named.
const DefaultSpec = "faultline.star"

// The results of a test.
const (
	Pass         = "pass"
	Fail         = "fail"
	Errored      = "error"
	Inconclusive = "inconclusive"
	Halted       = "halted"
)

// The types of failure.
const (
	byAssertion    = "assertion"
	byTimeout      = "timeout"
	byServiceStart = "service_start"
	byError        = "error"
)

// Result is the outcome of running a spec. Its counts are of runs: a test has several under --runs
// or with interleavings.
type Result struct {
	Schema int `json:"schema"`
	// Version is that of this format, and not Faultline's.
	Version      int           `json:"version"`
	Status       kernel.Status `json:"status"`
	Error        *kernel.Error `json:"error,omitempty"`
	Passed       bool          `json:"passed"`
	StarFile     string        `json:"star_file"`
	Seed         uint64        `json:"seed"`
	DurationMS   int64         `json:"duration_ms"`
	Pass         int           `json:"pass"`
	Fail         int           `json:"fail"`
	Inconclusive int           `json:"inconclusive,omitempty"`
	Halted       int           `json:"halted,omitempty"`
	Tests        []TestResult  `json:"tests"`
	Matrix       *Matrix       `json:"matrix,omitempty"`
	Diagnostics  []Diagnostic  `json:"diagnostics,omitempty"`
	// LeftOut names, for each verifies=, a test with it that the filter did not select.
	LeftOut map[string]string `json:"-"`
	// Recorded is filled by a caller that puts the result in a risk analysis.
	Recorded []Recording `json:"recorded,omitempty"`
}

// The outcomes of a Recording.
const (
	Verified = "verified"
	Reopened = "reopened"
	Refused  = "refused"
)

// Recording says what the tests with one verifies= did to its mitigation.
type Recording struct {
	Verifies   string `json:"verifies"`
	Session    string `json:"session_id,omitempty"`
	Mitigation string `json:"mitigation_id,omitempty"`
	// Outcome is verified, reopened or refused. The last two have a Reason.
	Outcome string `json:"outcome"`
	Reason  string `json:"reason,omitempty"`
}

// TestResult is one run of one test.
type TestResult struct {
	Name        string `json:"name"`
	Result      string `json:"result"`
	Reason      string `json:"reason,omitempty"`
	FailureType string `json:"failure_type,omitempty"`
	// File and Line are where it failed, if that was in the spec.
	File string `json:"file,omitempty"`
	Line int    `json:"line,omitempty"`
	Seed uint64 `json:"seed"`
	// Order is that in which parallel ran its functions, when it ran them in turn.
	Order         string `json:"order,omitempty"`
	DurationMS    int64  `json:"duration_ms"`
	Assertions    int    `json:"assertions"`
	ReplayCommand string `json:"replay_command,omitempty"`
	// Verifies is the finding, or the mitigation, for which a pass is evidence.
	Verifies string `json:"verifies,omitempty"`
	// Mode is the failure mode that the test stages. A failure also has its cure.
	Mode           string                    `json:"mode,omitempty"`
	Fix            string                    `json:"fix,omitempty"`
	Patterns       []string                  `json:"patterns,omitempty"`
	Faults         []Fault                   `json:"faults"`
	SyscallSummary map[string]SyscallSummary `json:"syscall_summary"`
	Diagnostics    []Diagnostic              `json:"diagnostics"`
	// Output has the last lines of each service, if the test did not pass.
	Output []ServiceOutput   `json:"output,omitempty"`
	Events []*eventlog.Event `json:"events,omitempty"`
	// Timeline has the events that led to a failure, less the first Elided of them.
	Timeline []*eventlog.Event `json:"-"`
	Elided   int               `json:"-"`
}

// Failed says that the run counts as a failure.
func (t TestResult) Failed() bool { return t.Result == Fail || t.Result == Errored }

// Fault is a rule that was in force, and how often it fired.
type Fault struct {
	Service   string `json:"service"`
	Syscall   string `json:"syscall,omitempty"`
	Interface string `json:"interface,omitempty"`
	Protocol  string `json:"protocol,omitempty"`
	Source    string `json:"source,omitempty"`
	Action    string `json:"action"`
	Errno     string `json:"errno,omitempty"`
	Hits      int    `json:"hits"`
	Label     string `json:"label,omitempty"`
	// Rule is the rule as a spec would write it.
	Rule string `json:"rule"`
}

// SyscallSummary counts one service's faulted and traced syscalls.
type SyscallSummary struct {
	Total     int            `json:"total"`
	Faulted   int            `json:"faulted"`
	Breakdown map[string]int `json:"breakdown"`
}

// ServiceOutput is the end of what a service printed.
type ServiceOutput struct {
	Service string   `json:"service"`
	Lines   []string `json:"lines"`
}

// Matrix is the grid of every fault_matrix that ran.
type Matrix struct {
	Scenarios []string `json:"scenarios"`
	Faults    []string `json:"faults"`
	Cells     []Cell   `json:"cells"`
	Total     int      `json:"total"`
	Passed    int      `json:"passed"`
	Failed    int      `json:"failed"`
}

// Cell is one scenario under one fault.
type Cell struct {
	Scenario string `json:"scenario"`
	Fault    string `json:"fault"`
	Passed   bool   `json:"passed"`
	// Outcome is passed, failed, errored, inconclusive, halted or fault_bypassed.
	Outcome    string `json:"outcome"`
	Reason     string `json:"reason,omitempty"`
	DurationMS int64  `json:"duration_ms"`
}

// The levels of a diagnostic.
const (
	LevelError   = "error"
	LevelWarning = "warning"
	LevelInfo    = "info"
)

// Diagnostic explains a verdict or doubts it, and never changes it.
type Diagnostic struct {
	Level      string `json:"level"`
	Code       string `json:"code"`
	Message    string `json:"message"`
	Suggestion string `json:"suggestion"`
	Service    string `json:"service,omitempty"`
	Syscall    string `json:"syscall,omitempty"`
	File       string `json:"file,omitempty"`
	Line       int    `json:"line,omitempty"`
}
