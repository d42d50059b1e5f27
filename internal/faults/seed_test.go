package faults_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/faultline/faultline/internal/faults"
)

const chancy = `
load("lib.star", "new_bank", "new_shop")
bank = new_bank({})
shop = new_shop()
def rolls(step):
    print("".join(["." if step().ok else "x" for _ in range(32)]))
def test_a_proxy():
    fault(bank.main, error(probability = "30%"), drop(probability = 0.3), run = lambda: rolls(lambda: bank.post("/charges")))
def test_b_syscall():
    fault(shop, fsync = deny("EIO", probability = 0.5), run = lambda: rolls(lambda: shop.post("/journal")))
`

func TestTheSameSeedGivesTheSameDecisions(t *testing.T) {
	t.Parallel()
	dir := project(t, faults.DefaultSpec, chancy)
	decisions := func(request faults.Request) (lines []string) {
		request.Dir, request.Print = dir, func(line string) { lines = append(lines, line) }
		if result := faults.Run(t.Context(), request); !result.Passed {
			t.Fatal(dump(result))
		}
		return lines
	}
	first := decisions(faults.Request{Seed: new(uint64(7)), Runs: 2})
	if len(first) != 4 || first[0] == first[1] || first[2] == first[3] {
		t.Fatalf("each run should have a seed of its own: %q", first)
	}
	if saved := decisions(faults.Request{}); saved[0] != first[0] || saved[1] != first[2] {
		t.Errorf("the saved seed gave %q after %q", saved, first)
	}
	for i, test := range []string{"a_*", "~syscall$"} {
		if replayed := decisions(faults.Request{Seed: new(uint64(8)), Test: test}); len(replayed) != 1 || replayed[0] != first[2*i+1] {
			t.Errorf("replaying the second run of %s alone gave %q after %q", test, replayed, first)
		}
	}
}

func TestRunsEndAtTheFirstFailure(t *testing.T) {
	t.Parallel()
	dir := project(t, faults.DefaultSpec, `
web = mock_service("web", interface("main", "http"), default = status_only(200))
def test_luck(): assert_true(fault(web, error(probability = 0.2), run = web.get).ok)
`)
	result := faults.Run(t.Context(), faults.Request{Source: faults.Source{Dir: dir}, Seed: new(uint64(1)), Runs: 500})
	last := result.Tests[len(result.Tests)-1]
	replay := faults.Run(t.Context(), faults.Request{Source: faults.Source{Dir: dir}, Seed: &last.Seed})
	if result.Fail != 1 || !last.Failed() || replay.Fail != 1 {
		t.Error(dump(result), dump(replay))
	}
}

func TestTheSeedFile(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		name, saved  string
		used, intact bool
	}{
		{"as written", `{"format":1,"seed":5000000000}`, true, true},
		{"saved by an editor", "\uFEFF{\"format\": 1,\r\n\"seed\": 5000000000}\r\n", true, true},
		{"newer", `{"format":2,"seed":"5000000000"}`, false, true},
		{"damaged", `{"format":1,"se`, false, false},
		{"empty", ``, false, false},
	} {
		dir := project(t, faults.DefaultSpec, "def test_a(): assert_true(1)", "faultline.star.seed", c.saved)
		result := faults.Run(t.Context(), faults.Request{Source: faults.Source{Dir: dir}})
		after, err := os.ReadFile(filepath.Join(dir, "faultline.star.seed"))
		must(t, err)
		if !result.Passed || (result.Seed == 5000000000) != c.used || (len(result.Diagnostics) == 0) != c.used || (string(after) == c.saved) != c.intact {
			t.Errorf("%s: the file is now %q, and the result %s", c.name, after, dump(result))
		}
	}
}
