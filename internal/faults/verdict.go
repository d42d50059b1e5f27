package faults

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/faults/eventlog"
	"github.com/faultline/faultline/internal/shell"
)

// specError is a mistake in a test's own code. It has no diagnostic.
var specError = code{level: LevelError}

// conclude turns the way in which the run ended into its result. late is a watcher's error, which may
// have come after that.
func (r *run) conclude(parent context.Context, late error, crashes []*problem) TestResult {
	t := TestResult{Name: r.test.name, Result: Pass, Seed: r.seed, Faults: r.faults(), SyscallSummary: map[string]SyscallSummary{}, Diagnostics: []Diagnostic{}}
	if len(r.supervisors) > 0 { // reading a long log is dear
		t.SyscallSummary = summarize(r.log.Events())
	}
	cause := context.Cause(r.ctx)
	ended := errors.Is(cause, errFinished) || errors.Is(cause, errTimedOut)
	switch {
	case ended && len(crashes) > 0:
		cause = crashes[0]
	case ended && late != nil:
		cause = late
	}
	stop, isHalt := errors.AsType[*halted](cause)
	switch {
	case parent.Err() != nil:
		t.Result, t.Reason = Halted, "the run was interrupted"
	case isHalt:
		t.Result, t.Reason = Halted, stop.reason
	case errors.Is(cause, errTimedOut):
		r.judgeTimeout(&t)
	case !errors.Is(cause, errFinished):
		t.fail(explain(cause, specError))
	default:
		if unmet := r.unmetProperty(); unmet != nil {
			t.fail(unmet)
		}
	}
	for _, crash := range crashes {
		if !slices.Contains(t.Diagnostics, crash.Diagnostic) {
			t.Diagnostics = append(t.Diagnostics, crash.Diagnostic)
		}
	}
	if unused := slices.IndexFunc(t.Faults, func(f Fault) bool { return f.Hits == 0 }); t.Result == Pass && r.test.mustFire && unused >= 0 {
		t.Result, t.Reason = Inconclusive, fmt.Sprintf("%s: %s never fired", faultBypassed, t.Faults[unused].Rule)
	}
	t.Assertions = int(r.assertions.Load())
	if t.Result != Halted {
		t.Diagnostics = append(t.Diagnostics, diagnose(t)...)
	}
	if dropped := r.log.Dropped(); dropped > 0 {
		t.Diagnostics = append(t.Diagnostics, logTruncated.diagnostic("the log kept the first %d events of traffic, and not %d more", eventlog.Limit, dropped))
	}

	r.mu.Lock()
	defer r.mu.Unlock()
	t.Order, t.Mode, t.Verifies = strings.Join(r.orders, " "), string(r.mode), r.test.verifies
	if r.suite.Events {
		t.Events = r.log.Events()
	}
	if t.Failed() || t.Result == Inconclusive {
		t.ReplayCommand = t.Replay(r.spec.File)
		t.Timeline, t.Elided = timeline(r.log.Events())
	}
	if t.Result == Fail && t.FailureType != byServiceStart && t.Mode != "" {
		if g, err := graph.Builtin(); err == nil {
			staged, _ := g.Mode(t.Mode)
			t.Fix, t.Patterns = staged.Fix, staged.Patterns
		}
	}
	return t
}

// Replay returns the command that repeats the run, from the spec at a path.
func (t TestResult) Replay(spec string) string {
	return fmt.Sprintf("faultline test %s --test %s --seed %d", shell.Word(spec), shell.Word(strings.TrimPrefix(t.Name, testPrefix)), t.Seed)
}

const faultBypassed = "fault_bypassed"

func (t *TestResult) fail(p *problem) {
	t.Result, t.Reason, t.File, t.Line = Fail, p.Message, p.File, p.Line
	switch p.Code {
	case assertionMismatch.name:
		t.FailureType = byAssertion
	case launchFailed.name, neverHealthy.name:
		t.FailureType = byServiceStart
	case serviceCrashed.name:
		t.FailureType = byError
	default:
		t.Result, t.FailureType = Errored, byError
	}
	if p.Code != "" {
		t.Diagnostics = append(t.Diagnostics, p.Diagnostic)
	}
}

func (r *run) judgeTimeout(t *TestResult) {
	r.mu.Lock()
	stalled, returned := r.stalled, r.returned
	r.mu.Unlock()
	shouldHang := slices.ContainsFunc(r.test.expect, func(v starlark.Value) bool {
		e, ok := v.(*expectation)
		return ok && e.complain == nil
	})
	limit := time.Duration(r.test.timeout)
	switch unmet := r.unmetProperty(); {
	case unmet != nil:
		t.Result, t.File, t.Line = Inconclusive, unmet.File, unmet.Line
		t.Reason = fmt.Sprintf("%s:%d: the property was still open at the timeout of %s", unmet.File, unmet.Line, limit)
	case shouldHang && !returned:
		r.assertions.Add(1)
	default:
		t.Result, t.FailureType, t.Reason = Fail, byTimeout, fmt.Sprintf("the test timed out after %s", limit)
		if stalled != nil && stalled.File != "" {
			t.File, t.Line = stalled.File, stalled.Line
			t.Reason = fmt.Sprintf("%s:%d: %s", t.File, t.Line, t.Reason)
		} else if returned && r.test.terminateWhen != nil {
			t.Reason += ", as terminate_when was never met"
		}
	}
}

// unmetProperty returns the first property that is still open.
func (r *run) unmetProperty() *problem {
	found := make(chan *problem, 1)
	go func() { // a thread that was left behind may keep the turn for good
		r.spec.turn.Lock()
		defer r.spec.turn.Unlock()
		defer close(found)
		for _, c := range r.cursors {
			if w, ok := c.watcher.(*propertyWatch); ok && w.unmet() != nil {
				found <- w.unmet()
				return
			}
		}
	}()
	select {
	case unmet := <-found:
		return unmet
	case <-time.After(unwinding):
		return specError.errorf("the spec did not stop")
	}
}

func summarize(log []*eventlog.Event) map[string]SyscallSummary {
	summaries := map[string]SyscallSummary{}
	for _, e := range log {
		if e.Type != eventlog.Syscall {
			continue
		}
		s := summaries[e.Service]
		if s.Total++; s.Breakdown == nil {
			s.Breakdown = map[string]int{}
		}
		if s.Breakdown[e.Fields["syscall"]]++; e.Fields["decision"] != actionAllow {
			s.Faulted++
		}
		summaries[e.Service] = s
	}
	return summaries
}

// timeline keeps the end of a test's story, without what another event already tells.
func timeline(log []*eventlog.Event) (kept []*eventlog.Event, elided int) {
	const most = 40
	begun := false
	for _, e := range log {
		phase := e.Fields["phase"]
		switch {
		case e.Type == eventlog.BodyStart:
			begun = true
		case !begun && e.Type != eventlog.FaultApplied, e.Type == eventlog.BodyEnd, e.Type == eventlog.Mock:
		case e.Type == eventlog.Proxy && e.Fields["source"] == testSource && (phase == "request" || phase == "response"):
		default:
			kept = append(kept, e)
		}
	}
	elided = max(0, len(kept)-most)
	return slices.Clone(kept[elided:]), elided
}
