package services

import (
	"flag"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/testenv"
	"github.com/faultline/faultline/kernel"
)

var runs = flag.Uint64("runs", 1, "how often TestSpecsJudgeTheSolutions runs each solution")

type example struct {
	needs []testenv.Need
	// failures has each test that the naive solution fails. It passes the others.
	failures map[string]failure
}

type failure struct{ mode, reason string }

const chargedTwice, creditedTwice, emptied = "[4200, 4200] != [4200]", "the balance after deposits", "the file has 0 bytes"

var examples = map[string]example{
	"payments": {[]testenv.Need{testenv.Postgres, testenv.WebPython}, map[string]failure{
		"test_reply_is_lost":          {"unsafe-retry", chargedTwice},
		"test_crash_after_the_charge": {"missing-idempotency-key", chargedTwice},
		"test_paid_twice_at_once":     {"check-then-act", chargedTwice},
	}},
	"inventory": {[]testenv.Need{testenv.Postgres}, map[string]failure{
		"test_orders_race": {"lost-update", "[201, 201, 201, 201, "},
	}},
	"webhooks": {[]testenv.Need{testenv.Postgres, testenv.Node, testenv.NodePackages("webhooks")}, map[string]failure{
		"test_delivered_again":                  {"duplicate-delivery", creditedTwice},
		"test_crash_before_the_acknowledgement": {"duplicate-delivery", creditedTwice},
	}},
	"uploads": {[]testenv.Need{testenv.SyscallFaults}, map[string]failure{
		"test_disk_is_full":        {"torn-file-write", emptied},
		"test_crash_while_writing": {"torn-file-write", emptied},
	}},
	"worker": {[]testenv.Need{testenv.Redis, testenv.WebPython}, map[string]failure{
		"test_crash_in_a_job": {"ack-before-processing", `[] != ["order-1"]`},
	}},
	"outbox": {[]testenv.Need{testenv.Postgres, testenv.Redis, testenv.Node, testenv.NodePackages("outbox")}, map[string]failure{
		"test_crash_before_publishing": {"dual-write", "the warehouse never heard of it"},
	}},
}

func TestTheReviewFindsWhatTheSpecsProve(t *testing.T) {
	for name, e := range examples {
		if findings := review(t, name, "hardened"); len(findings) > 0 {
			t.Errorf("%s/hardened has findings: %+v", name, findings)
		}
		var proven, found []string
		for _, f := range e.failures {
			proven = append(proven, f.mode)
		}
		for _, f := range review(t, name, "naive") {
			if found = slices.Concat(found, []string{f.Mode}, f.Also); !slices.Contains(proven, f.Mode) {
				t.Errorf("%s/naive: no test proves the %s at line %d", name, f.Mode, f.Line)
			}
		}
		for _, mode := range proven {
			if !slices.Contains(found, mode) {
				t.Errorf("%s/naive: the review misses %s, and finds %v", name, mode, found)
			}
		}
	}
}

func review(t *testing.T, name, solution string) []kernel.Finding {
	t.Helper()
	result := service.New().Review(t.Context(), service.ReviewRequest{Dir: name, Paths: []string{solution}})
	if result.Status != kernel.StatusOK {
		t.Fatalf("the review of %s/%s is %s (error %v)", name, solution, result.Status, result.Error)
	}
	return result.Findings
}

func TestSpecsJudgeTheSolutions(t *testing.T) {
	eachSolution(t, func(t *testing.T, name string, naive bool) {
		var failures map[string]failure
		if naive {
			failures = examples[name].failures
		}
		right := 0
		// A failure ends the runs of a test, so Request.Runs would try a naive solution only once.
		for seed := range *runs {
			result := faults.Run(t.Context(), faults.Request{Source: faults.Source{Dir: name}, Seed: &seed})
			ok := result.Error == nil && result.Fail == len(failures)
			for _, run := range result.Tests {
				want, fails := failures[run.Name]
				ok = judged(t, run, fails, want) && ok
			}
			if ok {
				right++
			} else {
				t.Errorf("seed %d: %d tests failed (error %v), want %d", seed, result.Fail, result.Error, len(failures))
			}
		}
		t.Logf("%s: as expected in %d of %d runs", t.Name(), right, *runs)
	})
}

func TestGeneratedTestsProveEachFindingAndItsFix(t *testing.T) {
	eachSolution(t, func(t *testing.T, name string, naive bool) {
		staged := service.New().StageFindings(t.Context(), service.StageRequest{ReviewRequest: service.ReviewRequest{Dir: name, Paths: []string{"naive"}}})
		if staged.Error != nil || len(staged.Tests) == 0 {
			t.Fatalf("no test was generated (error %v)", staged.Error)
		}
		for _, test := range staged.Tests {
			result := faults.Run(t.Context(), faults.Request{
				Source: faults.Source{Dir: name, File: test.Path, Text: test.Source},
				Test:   strings.TrimSuffix(test.Path, ".faults.star") + "*", Seed: new(uint64(1)),
			})
			if len(test.Gaps) > 0 || result.Error != nil || result.Passed == naive {
				t.Errorf("gaps %v, error %v, passed %v:\n%s", test.Gaps, result.Error, result.Passed, test.Source)
			}
			for _, run := range result.Tests {
				// Of a recipe's variants, one that fails is enough.
				judged(t, run, naive && run.Failed(), failure{mode: test.Mode})
			}
		}
	})
}

// eachSolution takes the naive ones first, since the specs read their choice from the environment.
func eachSolution(t *testing.T, test func(t *testing.T, name string, naive bool)) {
	for _, solution := range []string{"naive", "hardened"} {
		t.Run(solution, func(t *testing.T) {
			t.Setenv("SOLUTION", solution)
			testenv.Each(t, slices.Sorted(maps.Keys(examples)), func(t *testing.T, name string) {
				testenv.Require(t, examples[name].needs...)
				test(t, name, solution == "naive")
			})
		})
	}
}

// judged reports whether a run had all its faults fire, and then passed or failed as it should.
func judged(t *testing.T, run faults.TestResult, fails bool, want failure) bool {
	t.Helper()
	ok := run.Result == faults.Pass && run.Assertions > 0
	if fails {
		ok = run.FailureType == "assertion" && run.Mode == want.mode && strings.Contains(run.Reason, want.reason) && len(run.Patterns) > 0
	}
	if ok = ok && !slices.ContainsFunc(run.Faults, func(f faults.Fault) bool { return f.Hits == 0 }); !ok {
		t.Errorf("%s, seed %d: %s %s\nwant a failure: %v %v\nfaults: %+v\noutput: %v", run.Name, run.Seed, run.Result, run.Reason, fails, want, run.Faults, run.Output)
	}
	return ok
}
