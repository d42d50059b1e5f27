package service

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	esbuild "github.com/evanw/esbuild/pkg/api"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/faultline/faultline/internal/testenv"
	"github.com/faultline/faultline/kernel"
)

var (
	gapLine   = regexp.MustCompile(`[\w.]+\("fill in (\w+): .*`)
	longLimit = regexp.MustCompile(`(?i)(limit_?seconds = )35`)
)

// An example's archive in testdata holds fakes/ to copy in; fix/, whose lines are old and new text in turn;
// and, for each "function test", what the test says of the faulty code and what fills its gaps.
func TestGeneratedTestsFailOnTheExamplesUntilTheyAreFixed(t *testing.T) {
	for language, need := range map[string]testenv.Need{
		"python":     testenv.Python("django", "pytest", "requests"),
		"typescript": testenv.Node,
		"go":         testenv.Program("go"),
	} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			testenv.Require(t, need)
			e := newExample(t, language)
			for _, c := range e.cases {
				if len(c.Gaps) > 0 && c.Function == e.cases[len(e.cases)-1].Function {
					e.wantFailure(c.GeneratedTest, c.Source, "fill in arrange")
				}
				e.wantFailure(c.GeneratedTest, c.filled(), c.script["fails"])
			}
			e.fix()
			for _, c := range e.cases {
				if out, err := e.run(c.GeneratedTest, c.filled()); err != nil {
					t.Errorf("%s fails on the fixed code:\n%s", c.Path, out)
				}
			}
		})
	}
}

type example struct {
	t     *testing.T
	dir   string
	fixes []txtar.File
	cases []exampleCase
}

type exampleCase struct {
	kernel.GeneratedTest
	script map[string]string
}

func (c exampleCase) filled() string {
	source := gapLine.ReplaceAllStringFunc(c.Source, func(line string) string { return c.script[gapLine.FindStringSubmatch(line)[1]] })
	return longLimit.ReplaceAllString(source, "${1}3")
}

func newExample(t *testing.T, language string) *example {
	e := &example{t: t, dir: t.TempDir()}
	archive, err := txtar.ParseFile("testdata/" + language + ".txtar")
	if err == nil {
		err = os.CopyFS(e.dir, os.DirFS("../../examples/"+language))
	}
	if err != nil {
		t.Fatal(err)
	}
	result := New().GenerateTests(t.Context(), TestsRequest{ReviewRequest: ReviewRequest{Dir: e.dir, Paths: []string{"."}}})
	for _, file := range archive.Files {
		if name, isFake := strings.CutPrefix(file.Name, "fakes/"); isFake {
			e.write(name, string(file.Data))
			continue
		}
		if strings.HasPrefix(file.Name, "fix/") {
			e.fixes = append(e.fixes, file)
			continue
		}
		i := slices.IndexFunc(result.Tests, func(test kernel.GeneratedTest) bool { return test.Function+" "+test.Test == file.Name })
		if i < 0 {
			t.Fatalf("no test of %s was generated (%v)", file.Name, result.Error)
		}
		c := exampleCase{result.Tests[i], map[string]string{}}
		for line := range strings.Lines(string(file.Data)) {
			key, value, _ := strings.Cut(strings.TrimSpace(line), ": ")
			c.script[key] = value
		}
		e.cases = append(e.cases, c)
	}
	return e
}

func (e *example) write(name, text string) {
	path := filepath.Join(e.dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		e.t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		e.t.Fatal(err)
	}
}

func (e *example) fix() {
	for _, file := range e.fixes {
		name := strings.TrimPrefix(file.Name, "fix/")
		source, err := os.ReadFile(filepath.Join(e.dir, name))
		if err != nil {
			e.t.Fatal(err)
		}
		e.write(name, strings.NewReplacer(strings.Split(strings.TrimSpace(string(file.Data)), "\n")...).Replace(string(source)))
	}
}

func (e *example) wantFailure(test kernel.GeneratedTest, source, said string) {
	if out, err := e.run(test, source); err == nil || !strings.Contains(out, said) {
		e.t.Errorf("%s should fail with %q:\n%s", test.Path, said, out)
	}
}

// run uses the test's own command, but with the tests' Python, and with esbuild doing the work of tsx.
func (e *example) run(test kernel.GeneratedTest, source string) (string, error) {
	e.write(test.Path, source)
	if strings.HasSuffix(test.Path, ".mjs") {
		path := filepath.Join(e.dir, test.Path)
		built := esbuild.Build(esbuild.BuildOptions{EntryPoints: []string{path}, Outfile: path, AllowOverwrite: true, Write: true,
			Bundle: true, Platform: esbuild.PlatformNode, Format: esbuild.FormatESModule})
		if len(built.Errors) > 0 {
			e.t.Fatalf("%s: %s", test.Path, built.Errors[0].Text)
		}
	}
	command := strings.NewReplacer("python -m pytest", testenv.PythonPath()+" -B -m pytest --tb=line", "--import tsx ", "").Replace(test.Run)
	cmd := exec.CommandContext(e.t.Context(), "sh", "-c", command)
	cmd.Dir = e.dir
	out, err := cmd.CombinedOutput()
	return string(out), err
}
