package mcpserver

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/testenv"
	"github.com/faultline/faultline/kernel"
)

func TestAnAgentProvesAFindingAndRecordsItsFix(t *testing.T) {
	t.Parallel()
	testenv.Require(t, testenv.SyscallFaults)
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	dir := folder(t, "uploads/bad.star", "x = (")
	for to, from := range map[string]string{"uploads": "uploads", "uploads/app": "uploads/naive"} {
		must(os.CopyFS(filepath.Join(dir, to), testenv.Example("../../examples/services/"+from)))
	}
	copyExample := func(from, to string) {
		text, err := os.ReadFile("../../examples/services/" + from)
		must(err)
		must(os.WriteFile(filepath.Join(dir, to), text, 0o644))
	}
	copyExample("solution.star", "solution.star")
	server := serverCommand(t, dir)
	server.Env = append(server.Env, "SOLUTION=app")
	c := connect(t, server, "")

	var staged kernel.TestsResult
	for arguments, cause := range map[string]string{
		`{"paths": ["uploads/app"], "spec": "uploads/bad.star"}`:                              "bad.star:1",
		`{"code": "import os", "spec": "uploads/faultline.star"}`:                             "give paths",
		`{"paths": ["uploads/app"], "spec": "uploads/faultline.star", "component": "nobody"}`: "matches no finding",
	} {
		if text, isError := c.call("generate_failure_tests", arguments, &staged); !isError || !strings.Contains(text, cause) {
			t.Errorf("%s gave isError %v: %s", arguments, isError, text)
		}
	}
	text, _ := c.call("generate_failure_tests", `{"paths": ["uploads/app"], "spec": "uploads/faultline.star"}`, &staged)
	if len(staged.Tests) != 1 || len(staged.Tests[0].Gaps) > 0 {
		t.Fatal(text)
	}
	test := staged.Tests[0]
	must(os.WriteFile(filepath.Join(dir, test.Path), []byte(test.Source), 0o644))
	if text, isError := c.call("fmeca_import_findings", `{"paths": ["uploads/app"]}`, &struct{}{}); isError {
		t.Fatal(text)
	}

	run := func(outcome string, parts ...string) {
		t.Helper()
		var result faults.Result
		text, _ := c.call("run_single_test", `{"file": "`+test.Path+`", "test": "torn*", "seed": 3, "record": true}`, &result)
		if len(result.Recorded) != 1 || result.Recorded[0].Outcome != outcome {
			t.Errorf("want %s, got %+v:\n%s", outcome, result.Recorded, text)
		}
		wantText(t, text, parts...)
	}
	run(faults.Refused, "the file has 0 bytes", "mode: torn-file-write", "patterns: ")
	copyExample("uploads/hardened/main.go", "uploads/app/main.go")
	run(faults.Verified, "is verified")
}
