package cli

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/faultline/faultline/docs"
	"github.com/faultline/faultline/internal/testenv"
)

// fence matches a block of the page, and the file that the sentence before it ends by naming.
var fence = regexp.MustCompile("(?s)(?:`([\\w.]+)`:\n\n)?```(\\w+)\n(.*?)```")

// TestTutorial follows the page as a reader would. A line under a command must be in its output, with … for any text.
func TestTutorial(t *testing.T) {
	t.Parallel()
	testenv.Require(t, testenv.Postgres)
	page, err := docs.FS.ReadFile("tutorial.md")
	r := reader{t: t, dir: filepath.Join(t.TempDir(), "checkout")}
	if err == nil {
		const example = "examples/services/inventory"
		err = os.CopyFS(filepath.Join(r.dir, example), testenv.Example("../../"+example))
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, block := range fence.FindAllStringSubmatch(string(page), -1) {
		switch file, language, text := block[1], block[2], block[3]; language {
		case "console":
			for _, step := range strings.Split("\n"+text, "\n$ ")[1:] {
				command, shown, _ := strings.Cut(step, "\n")
				r.run(command, shown)
			}
		case "diff":
			r.patch(file, text)
		default:
			r.save(file, []byte(text))
		}
	}
	log, err := os.ReadFile(filepath.Join(r.dir, ".fmeca", "code-implementation.jsonl"))
	if evidence := regexp.MustCompile(`"kind":"test","reference":"faultline test \w+\.faults\.star --test \w+ --seed 7"`); !evidence.Match(log) {
		t.Errorf("the log has no evidence with the seed (%v):\n%s", err, log)
	}
}

type reader struct {
	t      *testing.T
	dir    string
	status int
}

func (r *reader) run(command, shown string) {
	if folder, isCD := strings.CutPrefix(command, "cd "); isCD {
		r.dir = filepath.Join(r.dir, folder)
		return
	}
	cmd := exec.CommandContext(r.t.Context(), "sh", "-c", fmt.Sprintf("(exit %d); %s", r.status, command))
	cmd.Dir, cmd.Env = r.dir, append(os.Environ(), "FMECA_STATE_DIR=", "FAULTLINE_CACHE_DIR="+r.t.TempDir())
	output, err := cmd.CombinedOutput()
	r.t.Logf("$ %s\n%s", command, output)
	if r.status = cmd.ProcessState.ExitCode(); r.status != exitPassed && (r.status != exitGateFailed || !strings.HasPrefix(command, "faultline")) {
		r.t.Fatal(err)
	}
	for line := range strings.Lines(shown) {
		pattern := strings.ReplaceAll(regexp.QuoteMeta(strings.TrimSuffix(line, "\n")), "…", ".*")
		if !regexp.MustCompile("(?m)^" + pattern).Match(output) {
			r.t.Fatalf("the output has no line %q", line)
		}
	}
}

func (r *reader) patch(file, diff string) {
	var before, after []byte
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before = append(before, line[1:]...)
		}
		if line[0] != '-' {
			after = append(after, line[1:]...)
		}
	}
	source, err := os.ReadFile(filepath.Join(r.dir, file))
	if bytes.Count(source, before) != 1 {
		r.t.Fatalf("the change does not apply to %s (%v)", file, err)
	}
	r.save(file, bytes.Replace(source, before, after, 1))
}

func (r *reader) save(file string, content []byte) {
	if err := os.WriteFile(filepath.Join(r.dir, file), content, 0o644); err != nil {
		r.t.Fatal(err)
	}
}
