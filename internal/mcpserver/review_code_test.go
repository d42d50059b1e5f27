package mcpserver

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/testenv"
	"github.com/faultline/faultline/kernel"
)

// waitsForever returns Python with n calls that have no timeout.
func waitsForever(n int) string {
	var code strings.Builder
	code.WriteString("import requests\n")
	for i := range n {
		fmt.Fprintf(&code, "\ndef fetch_%d(url):\n    return requests.get(url)\n", i)
	}
	return code.String()
}

func TestReviewOfCodeStandsAloneAsText(t *testing.T) {
	c := connect(t, serverCommand(t), "")
	var out reviewCodeOutput
	text, isError := c.call("review_code", fmt.Sprintf(`{"code":%q,"language":"Python","paths":[],"min_confidence":0}`, waitsForever(1)), &out)
	if isError || len(out.Findings) != 1 || out.Findings[0].Mode != "missing-timeout" {
		t.Fatalf("got %s", text)
	}
	f := out.Findings[0]
	wantText(t, text, f.Mode, f.Message, f.Fix, f.Patterns[0], f.Tests[0], "snippet:4")
}

func TestPagesOfAReviewHoldWhatTheServiceFinds(t *testing.T) {
	files := []string{"client.py", waitsForever(80)}
	for i := range 12 {
		files = append(files, fmt.Sprintf("blob%d.py", i), "\x00\x01\x02")
	}
	root := folder(t, files...)
	want := service.New().Review(t.Context(), service.ReviewRequest{Dir: root, Paths: []string{"."}, MinConfidence: new(0.0)})
	c := connect(t, serverCommand(t, root), "")
	var got []kernel.Finding
	pages := 0
	for cursor := ""; pages == 0 || cursor != ""; pages++ {
		var out reviewCodeOutput
		text, isError := c.call("review_code", fmt.Sprintf(`{"paths":["."],"min_confidence":0,"cursor":%q}`, cursor), &out)
		if isError || out.Root != root || out.Passed != want.Passed || out.Status != kernel.StatusPartial || out.Unlisted != 2 {
			t.Fatalf("page %d is wrong: %.500s", pages, text)
		}
		if size := max(len(text), len(mustJSON(out))); float64(size)/bytesPerToken > 6000 {
			t.Errorf("page %d has %d bytes", pages, size)
		}
		wantText(t, text, "80 findings", root, out.NextCursor)
		got, cursor = append(got, out.Findings...), out.NextCursor
	}
	if pages < 2 || string(mustJSON(got)) != string(mustJSON(want.Findings)) {
		t.Errorf("%d pages hold %d findings; the service finds %d", pages, len(got), len(want.Findings))
	}
}

func TestToolsHonourTheProjectsFilesAndHistory(t *testing.T) {
	testenv.Require(t, testenv.Git)
	root := folder(t, "old.py", waitsForever(1), "faultline.toml", `version = 1
min_confidence = 0
modes = { missing-timeout = "critical" }
graph.pattern = [{ id = "slow-partner", summary = "Page the partner desk.", mitigates = ["missing-timeout"] }]
`)
	for _, args := range []string{"init -q", "add .", "-c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -q -m first"} {
		if out, err := exec.Command("git", append([]string{"-C", root}, strings.Fields(args)...)...).CombinedOutput(); err != nil {
			t.Fatalf("git %s: %s", args, out)
		}
	}
	if err := os.WriteFile(filepath.Join(root, "old.py"), []byte(waitsForever(2)), 0o600); err != nil {
		t.Fatal(err)
	}
	c := connect(t, serverCommand(t, root), "")
	var out reviewCodeOutput
	text, _ := c.call("review_code", `{"diff":"HEAD"}`, &out)
	wantText(t, text, "critical[missing-timeout]", "in fetch_1", "see: slow-partner", "failed: 1 finding", "1 from before the change")
	text, _ = c.call("review_code", fmt.Sprintf(`{"code":%q}`, waitsForever(1)), &out)
	wantText(t, text, "critical[missing-timeout]")
	text, _ = c.call("lookup", `{"query":"slow-partner"}`, &kernel.LookupResult{})
	wantText(t, text, "Page the partner desk.")

	service.New().WriteBaseline(t.Context(), service.BaselineRequest{ReviewRequest: service.ReviewRequest{Dir: root, Paths: []string{"."}}})
	text, _ = c.call("review_code", `{"paths":["old.py"]}`, &out)
	wantText(t, text, "passed: no findings", "2 in the baseline")
}
