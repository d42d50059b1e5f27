package faults

import (
	"context"
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/faultline/faultline/kernel"
)

// CheckResult says whether a spec loads, and what it would run.
type CheckResult struct {
	kernel.Header
	SchemaVersion int      `json:"schema_version"`
	Spec          string   `json:"spec"`
	OK            bool     `json:"ok"`
	Tests         []string `json:"tests"`
	// PlanInstances is the number of runs: one for each test, times its interleavings.
	PlanInstances int          `json:"plan_instances"`
	Findings      []Diagnostic `json:"findings"`
}

// Check loads a spec and starts nothing. A cap of zero is none. Its header has an error only if the
// spec cannot be read; a mistake in it is a finding.
func Check(ctx context.Context, source Source, maxInstances int) CheckResult {
	p := newProgram(source)
	defer p.close()
	result := CheckResult{Header: kernel.NewHeader(nil), SchemaVersion: 1, Spec: p.File, Tests: []string{}, Findings: []Diagnostic{}}
	loaded, failure := p.load(ctx)
	if failure != nil {
		if result.Findings = append(result.Findings, failure.Diagnostic); failure.File == "" {
			result.Header = kernel.NewHeader(failure.failure())
		}
		return result
	}
	for _, name := range loaded.testNames() {
		result.Tests = append(result.Tests, name)
		result.PlanInstances += loaded.instances(loaded.tests[name])
	}
	result.OK = maxInstances <= 0 || result.PlanInstances <= maxInstances
	if !result.OK {
		result.Findings = append(result.Findings, costExceeded.diagnostic("the spec takes %d runs, and the cap is %d", result.PlanInstances, maxInstances))
	}
	if len(result.Tests) == 0 {
		result.Findings = append(result.Findings, noTests.diagnostic("%s has no tests", p.File))
	}
	return result
}

// instances counts a test's runs from the calls of parallel that its text shows.
func (s *spec) instances(t *test) int {
	const ceiling = 1_000_000_000
	runs := 1
	s.reach(t.body, func(n syntax.Node) {
		call, name := builtinCall(n)
		if name != "parallel" {
			return
		}
		branches, interleavings := 0, "1"
		for _, argument := range call.Args {
			keyword, value := keywordOf(argument)
			if list, ok := value.(*syntax.ListExpr); ok {
				branches += len(list.List)
			} else if keyword == "" {
				branches++
			} else if literal, ok := value.(*syntax.Literal); ok {
				interleavings = fmt.Sprint(literal.Value)
			}
		}
		if orders, err := countOrders(interleavings, branches); err == nil {
			runs = min(ceiling, runs*orders)
		}
	})
	return runs
}

// Listing names a spec's tests.
type Listing struct {
	kernel.Header
	File  string       `json:"file"`
	Tests []ListedTest `json:"tests"`
	Count int          `json:"count"`
}

// ListedTest is a test that has not run.
type ListedTest struct {
	Name string `json:"name"`
	Mode string `json:"mode,omitempty"`
}

// List loads a spec and names its tests, in the order in which they run.
func List(ctx context.Context, source Source) Listing {
	p := newProgram(source)
	defer p.close()
	listing := Listing{Header: kernel.NewHeader(nil), File: p.File, Tests: []ListedTest{}}
	loaded, failure := p.load(ctx)
	if failure != nil {
		listing.Header = kernel.NewHeader(failure.failure())
		return listing
	}
	for _, name := range loaded.testNames() {
		listing.Tests = append(listing.Tests, ListedTest{name, string(loaded.tests[name].mode)})
	}
	listing.Count = len(listing.Tests)
	return listing
}

// globalFor returns the name by which another file can load a value, or "".
func (s *spec) globalFor(v starlark.Value) string {
	for _, name := range s.globals.Keys() {
		if name[0] != '_' && s.globals[name].Type() == v.Type() && sameFunction(s.globals[name], v) {
			return name
		}
	}
	return ""
}
