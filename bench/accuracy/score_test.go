package main

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/faultline/faultline/bench"
	"github.com/faultline/faultline/graph"
)

func load(t *testing.T) (*graph.Graph, []bench.Scenario) {
	g, err := graph.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	scenarios, err := bench.Scenarios()
	if err != nil {
		t.Fatal(err)
	}
	return g, scenarios
}

func TestFaultlineTellsTheTwinsApart(t *testing.T) {
	g, scenarios := load(t)
	dir := t.TempDir()
	if err := write(dir, scenarios); err != nil {
		t.Fatal(err)
	}
	c, err := score(g, scenarios, faultline(scenarios), dir)
	if err != nil || len(c.rows) != len(g.Principles())+1 {
		t.Fatalf("the scenarios must cover every dimension: %v, %v", c.rows, err)
	}
	for _, mistake := range c.mistakes {
		t.Error(mistake)
	}
}

func TestRecordedFindingsAreScored(t *testing.T) {
	g, scenarios := load(t)
	i := slices.IndexFunc(scenarios, func(s bench.Scenario) bool { return s.Name == "inventory-locked-in-name" })
	names := strings.NewReplacer("NAIVE", scenarios[i].Naive.Folder, "HARDENED", scenarios[i].Hardened.Folder)
	scored := func(text string) (card, error) {
		file := filepath.Join(t.TempDir(), "other.json")
		if err := os.WriteFile(file, []byte(names.Replace(text)), 0o644); err != nil {
			t.Fatal(err)
		}
		return score(g, scenarios[i:i+1], recorded(file), "")
	}
	for findings, want := range map[string]string{
		``: "0/1 (0)",
		`{"path": "out/NAIVE/depot/models.py", "line": 1, "mode": "lost-update"}`:          "1/1 (0)",
		`{"path": "NAIVE\\depot\\intake.py", "line": 12}`:                                  "1/1 (0)",
		`{"path": "NAIVE/depot/intake.py", "line": 1}`:                                     "0/1 (0)",
		`{"path": "NAIVE/depot/intake.py", "line": 13, "mode": "dual-write"}`:              "0/1 (0)",
		`{"path": "NAIVE/depot/intake.py", "mode": "lock-scope", "also": ["lost-update"]}`: "1/1 (0)",
		`{"path": "HARDENED/a.py", "mode": "dual-write"}, {"path": "HARDENED/b.py"}`:       "0/1 (1)",
	} {
		c, err := scored(`{"findings": [` + findings + `]}`)
		var out strings.Builder
		if err != nil || report(&out, []card{c}) != nil || !strings.Contains(out.String(), "concurrency   "+want) {
			t.Errorf("%s gives %v, want %s:\n%s", findings, err, want, &out)
		}
	}
	for _, text := range []string{`[]`, `{}`, `none`, `{"findings": [{"path": "elsewhere/a.py"}]}`} {
		if _, err := scored(text); err == nil {
			t.Errorf("%s passes for findings", text)
		}
	}
}
