// Package doctor checks an installation or a deployed server, and says what is wrong and what to do.
package doctor

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/kernel"
)

// Verdict is the outcome of a check.
type Verdict string

// A warning is a limit or an oddity that stops no review.
const (
	OK      Verdict = "ok"
	Warning Verdict = "warning"
	Failed  Verdict = "failed"
)

// Check is one thing that was tried.
type Check struct {
	Name    string  `json:"name"`
	Verdict Verdict `json:"verdict"`
	Detail  string  `json:"detail"`
	// Fix is set unless the verdict is OK.
	Fix string `json:"fix,omitempty"`
}

// Result passes if no check failed.
type Result struct {
	kernel.Header
	Passed bool    `json:"passed"`
	Checks []Check `json:"checks"`
}

func resultOf(checks []Check) Result {
	return Result{kernel.NewHeader(nil), !slices.ContainsFunc(checks, func(c Check) bool { return c.Verdict == Failed }), checks}
}

func ok(name, format string, args ...any) Check {
	return Check{Name: name, Verdict: OK, Detail: fmt.Sprintf(format, args...)}
}

func warning(name, fix, format string, args ...any) Check {
	return Check{name, Warning, fmt.Sprintf(format, args...), fix}
}

func failed(name, fix, format string, args ...any) Check {
	return Check{name, Failed, fmt.Sprintf(format, args...), fix}
}
