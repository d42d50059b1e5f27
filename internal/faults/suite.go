package faults

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/faultline/faultline/internal/faults/internal/pick"
	"github.com/faultline/faultline/internal/faults/process"
	"github.com/faultline/faultline/kernel"
)

const resultVersion = 2

var errCancelled = &kernel.Error{Code: "cancelled", Message: "the run was interrupted, and its services were stopped; run it again for a result"}

// Request says which tests to run, and how.
type Request struct {
	Source
	// Test is a name with or without test_, a glob, or ~ and a regular expression. If empty, all run.
	Test string
	// Seed is by default the one that the last run saved, or else random.
	Seed *uint64
	// Runs is how often to run each test, each time with the next seed. Zero is once.
	Runs int
	// Events adds the whole event log to each test's result.
	Events bool
	// Debug prints every event and every line of every service.
	Debug bool
	// Print, if set, hears what a spec prints.
	Print func(line string)
	// OnStart, if set, is called once the spec has loaded, and OnResult after each run. Both count tests.
	OnStart  func(seed uint64, total int)
	OnResult func(result TestResult, done, total int)
}

// suite is one use of a spec: what its runs share.
type suite struct {
	Request
	program *program
	keeper  *process.Keeper
	// kept has the services that reuse= carries from one test to the next.
	kept          map[string]*instance
	setupFailures map[string]*problem
	doors         map[doorKey]int
	// controls says of each interface that was stepped whether a passing test has shown it to work.
	controls map[string]bool
	printing sync.Mutex
}

type doorKey struct{ caller, endpoint string }

func newSuite(request Request) *suite {
	return &suite{
		Request: request, program: newProgram(request.Source), kept: map[string]*instance{},
		setupFailures: map[string]*problem{}, doors: map[doorKey]int{}, controls: map[string]bool{},
	}
}

// open readies the suite to start processes.
func (s *suite) open() (failure *kernel.Error) {
	var err error
	if s.keeper, err = process.NewKeeper(s.program.temp); err != nil {
		return &kernel.Error{Code: "launch_failed", Message: fmt.Sprintf("no service can start: %v; check the temporary folder, TMPDIR", err)}
	}
	return nil
}

func (s *suite) close() {
	for _, in := range s.kept {
		l := in.current.Load()
		l.watched.Store(false)
		l.Stop(stopGrace)
	}
	if s.keeper != nil {
		s.keeper.Close()
	}
	s.program.close()
}

// door returns the port on which a caller reaches an interface. It is the same in every test, since
// a service that is kept remembers it.
func (s *suite) door(caller string, e *endpoint, public bool) (int, error) {
	key := doorKey{caller, e.path()}
	if s.doors[key] == 0 && public {
		s.doors[key] = e.proxyPort
	}
	if s.doors[key] == 0 {
		port, claim, err := process.ClaimPort()
		if err != nil {
			return 0, err
		}
		s.doors[key], s.program.claims = port, append(s.program.claims, claim)
	}
	return s.doors[key], nil
}

// Run runs a spec's tests in name order. When it returns, nothing that it started is left.
func Run(ctx context.Context, request Request) (result Result) {
	began := time.Now()
	s := newSuite(request)
	result = Result{Schema: 1, Version: resultVersion, Status: kernel.StatusOK, StarFile: s.program.File, Tests: []TestResult{}}
	if result.Error = s.runAll(ctx, &result); ctx.Err() != nil {
		result.Error = errCancelled
	}
	s.close()
	if result.Error != nil {
		result.Status = kernel.StatusError
	}
	result.Passed = result.Error == nil && result.Fail+result.Inconclusive == 0
	result.DurationMS = time.Since(began).Milliseconds()
	return result
}

func (s *suite) runAll(ctx context.Context, result *Result) *kernel.Error {
	s.program.printLoading = s.Print
	loaded, failure := s.program.load(ctx)
	if failure == nil {
		s.program.printLoading = nil // once is enough
	}
	if failure == nil && len(loaded.tests) == 0 {
		failure = noTests.errorf("%s has no tests", s.program.File)
	}
	if failure != nil {
		result.Diagnostics = append(result.Diagnostics, failure.Diagnostic)
		return failure.failure()
	}
	names, err := selectTests(loaded.testNames(), s.Test)
	if err == nil {
		err = s.open()
	}
	if err != nil {
		return err
	}
	result.LeftOut = loaded.leftOut(names)
	result.Seed, result.Diagnostics = s.program.chooseSeed(s.Seed)
	if s.OnStart != nil {
		s.OnStart(result.Seed, len(names))
	}
	for done, name := range names {
		first := len(result.Tests)
		s.runTest(ctx, name, result.Seed, func(t TestResult) {
			result.add(t)
			if s.OnResult != nil {
				s.OnResult(t, done+1, len(names))
			}
		})
		if cell := loaded.tests[name].cell; cell != nil {
			result.addCell(*cell, result.Tests[first:])
		}
	}
	for _, e := range loaded.endpoints() {
		// A filter may well have left the control out.
		if shown, stepped := s.controls[e.path()]; stepped && !shown && len(names) == len(loaded.tests) {
			d := noPositiveControl.diagnostic("no passing test with an assertion has a step on %s that succeeded", e.path())
			d.Service = e.owner.name
			result.Diagnostics = append(result.Diagnostics, d)
		}
	}
	return nil
}

// runTest runs one test with each seed and in each order, up to its first failure.
func (s *suite) runTest(ctx context.Context, name string, seed uint64, report func(TestResult)) {
	for i := range uint64(max(1, s.Runs)) {
		for choices := []choice{}; choices != nil && ctx.Err() == nil; {
			var t TestResult
			t, choices = s.runOnce(ctx, name, seed+i, choices)
			if report(t); t.Failed() {
				return
			}
		}
	}
}

func (s *suite) runOnce(ctx context.Context, name string, seed uint64, choices []choice) (t TestResult, next []choice) {
	loaded, failure := s.program.load(ctx)
	if failure == nil && loaded.tests[name] == nil {
		failure = loadFailed.errorf("the spec declared other tests when it was evaluated again")
	}
	if failure != nil {
		t = TestResult{Name: name, Seed: seed, Faults: []Fault{}, SyscallSummary: map[string]SyscallSummary{}}
		t.fail(failure)
		return t, nil
	}
	r := s.newRun(ctx, loaded, name, seed, choices)
	t = r.execute(ctx)
	r.mu.Lock()
	defer r.mu.Unlock()
	for path, succeeded := range r.steps {
		s.controls[path] = s.controls[path] || succeeded && t.Result == Pass && t.Assertions > 0
	}
	return t, nextChoices(r.choices)
}

func selectTests(names []string, filter string) ([]string, *kernel.Error) {
	if filter == "" {
		return names, nil
	}
	matches := func(name string) bool { return pick.Glob(filter, name) }
	if source, ok := strings.CutPrefix(filter, "~"); ok {
		pattern, err := regexp.Compile(source)
		if err != nil {
			return nil, &kernel.Error{Code: "invalid_argument", Message: fmt.Sprintf("the test filter is no regular expression (%v); correct it, or drop the ~", err)}
		}
		matches = pattern.MatchString
	}
	chosen := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return !matches(name) && !matches(strings.TrimPrefix(name, testPrefix))
	})
	if len(chosen) == 0 {
		return nil, &kernel.Error{Code: "no_test_matches", Message: fmt.Sprintf("no test matches %q; the spec has %s", filter, shorten(strings.Join(names, ", "), 600))}
	}
	return chosen, nil
}

func (s *spec) leftOut(selected []string) map[string]string {
	byVerifies := map[string]string{}
	for _, name := range s.testNames() {
		if verifies := s.tests[name].verifies; verifies != "" && !slices.Contains(selected, name) {
			byVerifies[verifies] = name
		}
	}
	return byVerifies
}

func (r *Result) add(t TestResult) {
	r.Tests = append(r.Tests, t)
	switch t.Result {
	case Pass:
		r.Pass++
	case Inconclusive:
		r.Inconclusive++
	case Halted:
		r.Halted++
	default:
		r.Fail++
	}
}

// addCell records a matrix's cell by the worst of its runs.
func (r *Result) addCell(cell Cell, runs []TestResult) {
	if len(runs) == 0 {
		return
	}
	worst := runs[0]
	for _, t := range runs {
		if cell.DurationMS += t.DurationMS; t.Result != Pass {
			worst = t
		}
	}
	cell.Passed, cell.Reason, cell.Outcome = worst.Result == Pass, worst.Reason, worst.Result
	if past, ok := map[string]string{Pass: "passed", Fail: "failed", Errored: "errored"}[worst.Result]; ok {
		cell.Outcome = past
	} else if strings.HasPrefix(worst.Reason, faultBypassed) {
		cell.Outcome = faultBypassed
	}
	if r.Matrix == nil {
		r.Matrix = &Matrix{}
	}
	m := r.Matrix
	if !slices.Contains(m.Scenarios, cell.Scenario) {
		m.Scenarios = append(m.Scenarios, cell.Scenario)
	}
	if !slices.Contains(m.Faults, cell.Fault) {
		m.Faults = append(m.Faults, cell.Fault)
	}
	m.Cells, m.Total = append(m.Cells, cell), m.Total+1
	if cell.Passed {
		m.Passed++
	} else if worst.Failed() {
		m.Failed++
	}
}
