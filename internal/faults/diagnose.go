package faults

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/faultline/faultline/kernel"
)

// code is a kind of diagnostic.
type code struct{ name, level, suggestion string }

var (
	assertionMismatch  = code{"ASSERTION_MISMATCH", LevelError, "read the timeline up to the assertion, then run the replay command"}
	noAssertions       = code{"TEST_NO_ASSERTIONS", LevelWarning, "assert on the answer and on the stored state, or this test passes whatever happens"}
	firedButSuccess    = code{"FAULT_FIRED_BUT_SUCCESS", LevelWarning, "assert that the service reported the error or recovered from it"}
	notFired           = code{"FAULT_NOT_FIRED", LevelWarning, "compare the rule with the traffic in --debug; a service must reach the interface by an address from its env or args"}
	syscallNotFired    = code{"FAULT_NOT_FIRED", LevelWarning, "trace() shows the syscalls that the service makes meanwhile; it may have connected, or opened its files, before the fault began"}
	serviceCrashed     = code{"SERVICE_CRASHED", LevelError, "read the service's last output for an error that it did not handle"}
	timeoutDuringFault = code{"TIMEOUT_DURING_FAULT", LevelError, "give the faulted call a deadline and its retries a bound"}
	timeoutNoneFired   = code{"TIMEOUT_NO_FAULT_FIRED", LevelError, "the test stalled before it reached a fault: see the last event of the timeline"}
	timeoutNoFaults    = code{"TIMEOUT_NO_FAULTS", LevelError, "see what the last event of the timeline waits for, or raise timeout="}
	severalFaults      = code{"MULTIPLE_FAULTS_INTERACTION", LevelInfo, "run each fault alone to learn which of them it takes"}
	noPositiveControl  = code{"NO_POSITIVE_CONTROL", LevelWarning, "add a test in which a step on it succeeds, or a broken service would pass too"}
	specSyntax         = code{"SPEC_SYNTAX", LevelError, "correct that line; a spec is Starlark, a small dialect of Python"}
	loadFailed         = code{"SPEC_LOAD_FAILED", LevelError, "correct that line, then run faultline check"}
	specUnreadable     = code{"SPEC_LOAD_FAILED", LevelError, "name a spec, or write one with faultline init"}
	forbiddenLambda    = code{"SPEC_FORBIDDEN_LAMBDA", LevelError, "a callback may only read: inject, wait and assert in the test's body"}
	recipeNotFound     = code{"SPEC_RECIPE_NOT_FOUND", LevelError, "load @faultline/servers.star, or a file of your own by its path"}
	noTests            = code{"NO_TESTS_DISCOVERED", LevelWarning, "define a function whose name starts with test_, or call test() or scenario()"}
	costExceeded       = code{"PLAN_COST_EXCEEDED", LevelError, "exclude matrix cells, run fewer interleavings, or raise the cap"}
	launchFailed       = code{"LAUNCH_FAILED", LevelError, "run the program by hand, from the spec's folder, with the same args and env"}
	portTaken          = code{"LAUNCH_FAILED", LevelError, "stop what listens there, or use free_port()"}
	neverHealthy       = code{"HEALTHCHECK_TIMEOUT", LevelError, "check that the service listens where its healthcheck looks, or raise the check's timeout="}
	neverRecovered     = code{"HEALTHCHECK_TIMEOUT", LevelError, "make the service recover from the failed call, or exit so that it can be restarted"}
	notFilterable      = code{"FAULT_NOT_FILTERABLE", LevelError, "write the syscall as a plain keyword of fault(), or list it in an op() of the service"}
	noContainers       = code{"DOCKER_UNAVAILABLE", LevelError, "give the path of a local program as binary; @faultline/servers.star has PostgreSQL and Redis"}
	noFileWatching     = code{"TRACE_HOST_NOT_REGISTERED", LevelError, "use trace() to log a local service's syscalls"}
	logTruncated       = code{"EVENT_LOG_TRUNCATED", LevelInfo, "rules and their hits are not affected; send less traffic to see all of it in the events and the timeline"}
	seedUnusable       = code{"SEED_FILE_UNUSABLE", LevelWarning, "pass --seed to repeat a run"}
)

func (c code) diagnostic(format string, args ...any) Diagnostic {
	return Diagnostic{Level: c.level, Code: c.name, Message: fmt.Sprintf(format, args...), Suggestion: c.suggestion}
}

// problem is an error that has a diagnostic of its own.
type problem struct{ Diagnostic }

func (c code) errorf(format string, args ...any) *problem {
	return &problem{c.diagnostic(format, args...)}
}

func (p *problem) Error() string { return p.Message }

// about and at return copies, since one problem may end several threads.
func (p problem) about(service string) *problem {
	p.Service = service
	return &p
}

func (p problem) at(position syntax.Position) *problem {
	if p.File == "" && position.Line > 0 {
		p.File, p.Line = position.Filename(), int(position.Line)
		p.Message = fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
	}
	return &p
}

// failure is the problem as the error of a whole operation.
func (p *problem) failure() *kernel.Error {
	return &kernel.Error{Code: strings.ToLower(p.Code), Message: p.Message + "; " + p.Suggestion}
}

// explain turns any error from a spec into a problem that names its file and line.
func explain(err error, fallback code) *problem {
	p, known := errors.AsType[*problem](err)
	if syntaxError, ok := errors.AsType[syntax.Error](err); ok && !known {
		return specSyntax.errorf("%s", syntaxError.Msg).at(syntaxError.Pos)
	}
	if list, ok := errors.AsType[resolve.ErrorList](err); ok && !known {
		return specSyntax.errorf("%s", list[0].Msg).at(list[0].Pos)
	}
	var position syntax.Position
	message := err.Error()
	for ; err != nil; err = errors.Unwrap(err) { // an error in a loaded file lies inside the error of load
		if eval, ok := err.(*starlark.EvalError); ok { //nolint:errorlint // each layer is visited
			message = eval.Msg
			if inner := userPosition(eval.CallStack); inner.Line > 0 {
				position = inner
			}
		}
	}
	if !known {
		p = fallback.errorf("%s", strings.TrimPrefix(message, "Starlark computation cancelled: "))
	}
	return p.at(position)
}

// userPosition is the innermost place in a stack that the user wrote.
func userPosition(stack starlark.CallStack) syntax.Position {
	for _, frame := range slices.Backward(stack) {
		if frame.Pos.Line > 0 && !strings.HasPrefix(frame.Pos.Filename(), bundledPrefix) {
			return frame.Pos
		}
	}
	return syntax.Position{}
}

// diagnose gives the diagnostics that follow from a finished test's verdict and hit counts.
func diagnose(t TestResult) []Diagnostic {
	var found []Diagnostic
	var fired []string
	for _, fault := range t.Faults {
		var d Diagnostic
		switch {
		case fault.Hits == 0 && fault.Action != actionAllow && fault.Syscall != "":
			d = syscallNotFired.diagnostic("%s on %s never fired", fault.Rule, fault.Target())
		case fault.Hits == 0 && fault.Action != actionAllow:
			d = notFired.diagnostic("%s on %s never fired", fault.Rule, fault.Target())
		case fault.Action == actionDeny && t.Result == Pass && t.Assertions == 0:
			d = firedButSuccess.diagnostic("%s on %s fired, and the test passed with no assertion", fault.Rule, fault.Target())
		}
		if d.Code != "" {
			d.Service, d.Syscall = fault.Service, fault.Syscall
			found = append(found, d)
		}
		if fault.Hits > 0 && fault.Action != actionAllow {
			fired = append(fired, fault.Rule)
		}
	}
	switch {
	case t.Result == Pass && t.Assertions == 0:
		found = append(found, noAssertions.diagnostic("the test passed and asserted nothing"))
	case t.FailureType != byTimeout:
	case len(fired) > 0:
		found = append(found, timeoutDuringFault.diagnostic("the test timed out after %s fired", strings.Join(fired, " and ")))
	case len(t.Faults) > 0:
		found = append(found, timeoutNoneFired.diagnostic("the test timed out, and none of its faults had fired"))
	default:
		found = append(found, timeoutNoFaults.diagnostic("the test timed out with no fault in force"))
	}
	if t.Failed() && len(fired) > 1 {
		found = append(found, severalFaults.diagnostic("%d faults fired before the test failed: %s", len(fired), strings.Join(fired, ", ")))
	}
	return found
}

// Target names what the fault acts on.
func (f Fault) Target() string {
	if f.Interface == "" {
		return cmp.Or(f.Service, "the network")
	}
	return f.Service + "." + f.Interface
}
