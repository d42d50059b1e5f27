package service

import (
	"cmp"
	"errors"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/testenv"
	"github.com/faultline/faultline/kernel"
)

// club returns a folder with the club's spec and one version of its code.
func club(t *testing.T, version string) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "my club")
	spec, err := os.ReadFile("testdata/recipes/faultline.star")
	err = errors.Join(err, os.CopyFS(filepath.Join(dir, "club"), os.DirFS("testdata/recipes/"+version)))
	if err = errors.Join(err, os.WriteFile(filepath.Join(dir, faults.DefaultSpec), spec, 0o644)); err != nil {
		t.Fatal(err)
	}
	return dir
}

func stageOne(t *testing.T, dir, mode string, req StageRequest) kernel.GeneratedTest {
	t.Helper()
	req.Dir = dir
	result := New().StageFindings(t.Context(), req)
	i := slices.IndexFunc(result.Tests, func(test kernel.GeneratedTest) bool { return test.Mode == mode })
	if i < 0 {
		t.Fatalf("no test of %s was generated: %+v", mode, result)
	}
	return result.Tests[i]
}

func runStaged(t *testing.T, dir string, test kernel.GeneratedTest) faults.Result {
	t.Helper()
	source := faults.Source{Dir: dir, File: test.Path, Text: test.Source}
	return faults.Run(t.Context(), faults.Request{Source: source, Test: strings.TrimSuffix(test.Path, ".faults.star") + "*"})
}

// The example services cover the other recipes.
func TestRecipesFailOnTheFaultAndPassOnTheFix(t *testing.T) {
	t.Parallel()
	testenv.Require(t, testenv.Postgres, testenv.WebPython)
	// A recipe with no reason exposes no mode, and is used only by name.
	cases := map[string]struct{ mode, reason string }{
		"hung-dependency":        {"missing-timeout", "timed out"},
		"error-status":           {"unchecked-response", "the caller was told"},
		"persistent-failure":     {"retry-without-backoff", "made 20 times"},
		"failing-write":          {"false-success", "the caller was told"},
		"fail-second-write":      {"partial-commit", "70 != 100"},
		"rollback-after-effect":  {"effect-inside-transaction", "no member"},
		"restart-then-redeliver": {"in-memory-dedup", "booked twice"},
		"dependency-down":        {"missing-timeout", ""},
		"duplicate-request":      {"in-memory-dedup", ""},
		"fast-consumer":          {"effect-inside-transaction", ""},
	}
	testenv.Each(t, slices.Sorted(maps.Keys(cases)), func(t *testing.T, recipe string) {
		c, naive := cases[recipe], club(t, "naive")
		var req StageRequest
		if c.reason == "" {
			req.Recipe = recipe
		}
		test := stageOne(t, naive, c.mode, req)
		if test.Test != recipe || len(test.Gaps) > 0 {
			t.Fatalf("the recipe is %s, with the gaps %v", test.Test, test.Gaps)
		}
		fixed := runStaged(t, club(t, "fixed"), test)
		if !fixed.Passed || fixed.Tests[0].Faults[0].Hits == 0 {
			t.Errorf("on the fixed code: %+v\n%s", fixed, test.Source)
		}
		if c.reason == "" {
			return
		}
		test.Source = strings.Replace(test.Source, `"35s"`, `"2s"`, 1) // a hang is a hang however long one waits
		result := runStaged(t, naive, test)
		if !slices.ContainsFunc(result.Tests, func(run faults.TestResult) bool {
			return run.Result == faults.Fail && strings.Contains(run.Reason, c.reason) && run.Mode == c.mode && len(run.Patterns) > 0
		}) {
			t.Errorf("on the faulty code, want %q: %+v\n%s", c.reason, result, test.Source)
		}
	})
}

func TestWhatASpecDoesNotSayIsAGapAtWhichTheTestFails(t *testing.T) {
	t.Parallel()
	const (
		app      = `app = service("club", "sleep", args = ["600"])` + "\n"
		gate     = `gate = mock_service("gate", interface("main", "http"))` + "\n"
		scenario = "def visit(): pass\nscenario(visit)\n"
		twoMocks = `[mock_service(name, interface("main", "http")) for name in ("north", "south")]` + "\n"
		twoApps  = `[service(name, "sleep", args = ["600"]) for name in ("north", "south")]` + "\n"
	)
	for _, c := range []struct{ name, spec, mode, recipe, gap string }{
		{"no scenario", app + gate, "missing-timeout", "", "scenario"},
		{"two services", twoApps + gate + scenario, "missing-timeout", "", "service"},
		{"two dependencies", app + twoMocks + scenario, "missing-timeout", "", "target"},
		{"no database", app + gate + scenario, "false-success", "", "target"},
		{"no invariant", app + gate + scenario, "missing-timeout", "lost-reply", "invariant"},
		{"no files", app + scenario, "missing-timeout", "full-disk", "files"},
		{"no recipe", app + scenario, "unbounded-cache", "", "fault"},
		{"a scenario that misses the code", app + gate + scenario, "missing-timeout", "", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			dir := club(t, "naive")
			if err := os.WriteFile(filepath.Join(dir, faults.DefaultSpec), []byte(c.spec), 0o644); err != nil {
				t.Fatal(err)
			}
			test := stageOne(t, dir, c.mode, StageRequest{Recipe: c.recipe})
			want := "fill in " + c.gap + ": "
			if c.gap == "" {
				want, test.Source = "the fault never fired", strings.Replace(test.Source, `"50ms"`, `"1ms"`, 1)
			}
			result := runStaged(t, dir, test)
			if cmp.Or(test.Gaps...) != c.gap || result.Fail != 1 || !strings.Contains(result.Tests[0].Reason, want) {
				t.Errorf("the gaps are %v, and the run gave %+v\n%s", test.Gaps, result, test.Source)
			}
		})
	}
}
