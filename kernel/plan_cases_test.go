package kernel

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/faultline/faultline/graph"
)

// planKernel is shared, so that the lexicon is compiled once.
var planKernel = sync.OnceValues(func() (*Kernel, error) {
	g, err := graph.Builtin()
	return &Kernel{graph: g}, err
})

func planner(t testing.TB) *Kernel {
	t.Helper()
	k, err := planKernel()
	if err != nil {
		t.Fatal(err)
	}
	return k
}

// planCase is a model-labelled pair of a faulty and a fixed plan, or a sound plan alone.
type planCase struct {
	Name, Feature, Context string
	Bad, Good              Plan
	Want                   string // modes, any of which will do
	Step                   int
}

func (c planCase) request(p Plan) PlanRequest {
	return PlanRequest{Feature: c.Feature, Context: c.Context, Plan: p}
}

func planCases(t testing.TB) []planCase {
	t.Helper()
	return planCasesIn(t, "testdata/plans/*.jsonl")
}

func planCasesIn(t testing.TB, pattern string) []planCase {
	t.Helper()
	files, err := filepath.Glob(pattern)
	if err != nil || len(files) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	var cases []planCase
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range bytes.Lines(data) {
			var c planCase
			if err := json.Unmarshal(line, &c); err != nil {
				t.Fatalf("%s: %v", file, err)
			}
			cases = append(cases, c)
		}
	}
	return cases
}

func planOf(steps ...string) Plan {
	var p Plan
	for _, text := range steps {
		p.Steps = append(p.Steps, PlanStep{Text: text})
	}
	return p
}

func findingsOfMode(result PlanResult, modes string) []Finding {
	return slices.DeleteFunc(slices.Clone(result.Findings), func(f Finding) bool {
		return !slices.ContainsFunc(strings.Split(modes, "|"), func(m string) bool { return f.Mode == m || slices.Contains(f.Also, m) })
	})
}

// flaw says how the reader gets a case wrong, or "", and returns the review of its faulty plan.
func (c planCase) flaw(k *Kernel) (flaw string, bad PlanResult) {
	good := k.ReviewPlan(c.request(c.Good))
	if c.Want == "" {
		if len(good.Findings) > 0 {
			return fmt.Sprintf("it is sound, and got %+v", good.Findings), bad
		}
		return "", bad
	}
	if still := findingsOfMode(good, c.Want); len(still) > 0 {
		return fmt.Sprintf("the fixed plan got %+v", still), bad
	}
	bad = k.ReviewPlan(c.request(c.Bad))
	if !slices.ContainsFunc(findingsOfMode(bad, c.Want), func(f Finding) bool {
		return slices.ContainsFunc(f.Evidence[:min(3, len(f.Evidence))], func(e Evidence) bool { return e.Step == c.Step })
	}) {
		return fmt.Sprintf("no %s at step %d in %+v", c.Want, c.Step, bad.Findings), bad
	}
	return "", bad
}

func (c planCase) checkSuggestion(t *testing.T, result PlanResult) {
	t.Helper()
	if len(result.Findings) == 0 {
		return
	}
	if again := planner(t).ReviewPlan(c.request(Plan{Steps: result.SuggestedPlan})); again.Error != nil || len(again.Findings) > 0 {
		t.Errorf("%s: the suggested plan got %v %+v: %+v", c.Name, again.Error, again.Findings, result.SuggestedPlan)
	}
}

// The unsolved cases are those that the reader gets wrong. One that starts to pass must join the others, to stay solved.
func TestPlanCasesThatAreUnsolved(t *testing.T) {
	for _, c := range planCasesIn(t, "testdata/plans/unsolved/*.jsonl") {
		flaw, bad := c.flaw(planner(t))
		c.checkSuggestion(t, bad)
		if t.Logf("%s: %s", c.Name, flaw); flaw == "" {
			t.Errorf("%s passes now; move it to the file of the same name in testdata/plans", c.Name)
		}
	}
}

func TestPlanCases(t *testing.T) {
	k, covered := planner(t), map[string]bool{}
	for _, c := range planCases(t) {
		covered[c.Want] = true
		flaw, bad := c.flaw(k)
		if flaw != "" {
			t.Errorf("%s: %s", c.Name, flaw)
		}
		c.checkSuggestion(t, bad)
	}
	for _, mode := range k.graph.Modes() {
		if !covered[mode.ID] {
			t.Errorf("no case has the mode %s", mode.ID)
		}
	}
}

func TestPlanExamplesOnModePages(t *testing.T) {
	k, ran := planner(t), 0
	for _, mode := range k.graph.Modes() {
		for _, example := range mode.Examples() {
			if example.Language != "plan" {
				continue
			}
			ran++
			result := k.ReviewPlan(PlanRequest{Plan: Plan{Text: example.Code}})
			if flagged := len(findingsOfMode(result, mode.ID)) > 0; result.Error != nil || flagged != (example.Section == "Faulty") {
				t.Errorf("%s:%d: %v, findings %+v", mode.File, example.Line, result.Error, result.Findings)
			}
		}
	}
	if ran == 0 {
		t.Error("no page has a plan")
	}
}

// The documents are sound plans as coding agents write them. A fault is then added to the end of each.
func TestPlanDocuments(t *testing.T) {
	const fault = "\n## Step 9: Billing\n\nInsert a pending order, then charge the card through Stripe. No idempotency key is needed.\n"
	files, err := filepath.Glob("testdata/plans/documents/*.md")
	if err != nil || len(files) == 0 {
		t.Fatalf("no documents: %v", err)
	}
	k := planner(t)
	for _, file := range files {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if got := k.ReviewPlan(PlanRequest{Plan: Plan{Text: string(data)}}); got.Error != nil || len(got.Findings) > 0 {
			t.Errorf("%s: %v %+v", file, got.Error, got.Findings)
		}
		got := k.ReviewPlan(PlanRequest{Plan: Plan{Text: string(data) + fault}})
		if len(findingsOfMode(got, "missing-idempotency-key")) == 0 && !strings.Contains(string(data), "idempotency key") {
			t.Errorf("%s: the added fault was missed: %+v", file, got.Findings)
		}
		if again := k.ReviewPlan(PlanRequest{Plan: Plan{Steps: got.SuggestedPlan}}); len(again.Findings) > 0 {
			t.Errorf("%s: the suggested plan got %+v", file, again.Findings)
		}
	}
}
