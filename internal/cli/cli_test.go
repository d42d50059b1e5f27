package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/faultline/faultline/kernel"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){
		"faultline": func() { os.Exit(Run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr)) },
	})
}

// TestScripts runs each file of testdata as a session at a shell. Beside testscript's own commands,
// `exits N faultline ...` checks an exit status and `json` that stdout holds one JSON document.
// `[!exec:PROGRAM] skip` comes before a step that needs another program.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		"exits": func(ts *testscript.TestScript, _ bool, args []string) {
			status, err := 0, ts.Exec(args[1], args[2:]...)
			if exit, ok := errors.AsType[*exec.ExitError](err); ok {
				status, err = exit.ExitCode(), nil
			}
			ts.Check(err)
			if strconv.Itoa(status) != args[0] {
				ts.Fatalf("the exit status is %d", status)
			}
		},
		"json": func(ts *testscript.TestScript, _ bool, _ []string) {
			if !json.Valid([]byte(ts.ReadFile("stdout"))) {
				ts.Fatalf("stdout is not one JSON document")
			}
		},
	}})
}

func TestReviewExit(t *testing.T) {
	result := func(status kernel.Status, passed bool, skipped string) kernel.CodeResult {
		return kernel.CodeResult{Header: kernel.Header{Status: status}, Passed: passed, Coverage: kernel.Coverage{Skipped: []kernel.Skipped{{Reason: skipped}}}}
	}
	for _, c := range []struct {
		result          kernel.CodeResult
		lenient, strict int
	}{
		{result(kernel.StatusOK, true, ""), 0, 0},
		{result(kernel.StatusOK, false, ""), 1, 1},
		{result(kernel.StatusPartial, true, "binary"), 0, 2},
		{result(kernel.StatusPartial, false, "binary"), 1, 2},
		{result(kernel.StatusPartial, true, "internal_error"), 2, 2},
		{result(kernel.StatusError, false, ""), 2, 2},
	} {
		if lenient, strict := reviewExit(c.result, false), reviewExit(c.result, true); lenient != c.lenient || strict != c.strict {
			t.Errorf("%+v exits with %d, or %d if strict; want %d and %d", c.result, lenient, strict, c.lenient, c.strict)
		}
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left on device") }

func TestOutputThatIsLostIsAFailure(t *testing.T) {
	for _, args := range []string{"version", "explain outbox --format json", "export graph"} {
		var stderr bytes.Buffer
		if status := Run(t.Context(), strings.Fields(args), nil, fullDisk{}, &stderr); status != exitNotDone || !strings.Contains(stderr.String(), "no space left") {
			t.Errorf("%s exits with %d and says %q", args, status, &stderr)
		}
	}
}

func TestByteSize(t *testing.T) {
	for text, want := range map[string]byteSize{"4096": 4096, "512KiB": 512 << 10, "8 mb": 8 << 20, "0": 0, "-1k": 0, "1.5M": 0, "big": 0, "": 0} {
		var size byteSize
		if err := size.Set(text); size != want || (err != nil) != (want == 0) {
			t.Errorf("%q gave %d, %v; want %d", text, size, err, want)
		}
	}
}

func TestProgressShowsOnlyOnASlowReviewAndIsErased(t *testing.T) {
	var screen strings.Builder
	slow := &progress{out: &screen} // its wait is already over
	slow.update(1, 2)
	slow.update(2, 2)
	slow.erase()
	if want := eraseLine + "Reading 1/2 files" + eraseLine + "Following calls across 2 files" + eraseLine; screen.String() != want {
		t.Errorf("got %q, want %q", screen.String(), want)
	}
	screen.Reset()
	newProgress(&screen).erase()
	if screen.Len() > 0 {
		t.Errorf("a review that showed nothing wrote %q", screen.String())
	}
}
