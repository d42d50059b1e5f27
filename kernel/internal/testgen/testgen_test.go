package testgen

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/testenv"
	"github.com/faultline/faultline/kernel/internal/frontend"
	"github.com/faultline/faultline/kernel/internal/ir"
)

var grammars = map[ir.Language]frontend.Grammar{ir.Python: frontend.Python, ir.TypeScript: frontend.JavaScript, ir.Go: frontend.Go}

func generator(t *testing.T) *Generator {
	t.Helper()
	g, err := graph.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	generator, err := Load(g)
	if err != nil {
		t.Fatal(err)
	}
	return generator
}

func source(t *testing.T, name, code string) Source {
	t.Helper()
	file, err := frontend.Extract(frontend.GrammarOf(name), []byte(code))
	if err != nil {
		t.Fatal(err)
	}
	return Source{Path: name, Name: name, Content: []byte(code), IR: file}
}

func TestHarnessesNameWhatTheGraphHas(t *testing.T) {
	g := generator(t)
	for _, h := range g.Harnesses {
		for _, id := range h.Exposes {
			_, isMode := g.graph.Mode(id)
			if _, isTest := g.graph.Test(h.Test); !isMode || !isTest {
				t.Errorf("the harness %s exposes %s, and one of them has no page", h.Test, id)
			}
		}
	}
}

func TestEveryModeGivesATestThatParses(t *testing.T) {
	g := generator(t)
	for language, grammar := range grammars {
		for _, mode := range g.graph.Modes() {
			for _, name := range []string{"billing.charge", "class", "\"x\"\n*/ `é` \\\u2028%s"} {
				file, err := g.Write(Order{Mode: mode, Subject: Described(language, name)})
				if err != nil {
					t.Fatal(err)
				}
				parsed, err := frontend.Extract(grammar, []byte(file.Source))
				if err != nil || len(parsed.ErrorLines) > 0 || strings.Count(file.Source, `("fill in `) != len(file.Gaps) || len(file.Gaps) == 0 {
					t.Fatalf("%v, gaps %v in:\n%s", err, file.Gaps, file.Source)
				}
			}
		}
	}
}

func TestCallsUseTheCallersNames(t *testing.T) {
	for _, c := range []struct{ file, code, call, needs string }{
		{"src/shop/pay.py", "def f(): pass\ndef pay(order: str, n: int, fast=True): pass", `subject.pay("1", 1)`, ""},
		{"pay.py", "class Till:\n    def pay(self, order: Order): pass", "instance.pay(order)", "make instance, a subject.Till; give values to order"},
		{"my-app/pay.py", "\ndef pay(): pass", "subject.pay()", "import the module of pay as subject"},
		{"pay.ts", "\nasync function pay({ id }: Order) {}", "subject.pay(argument1)", "export pay; give values to argument1"},
		{"pay.js", "\nfunction pay() {}\nmodule.exports = { pay };", "subject.default.pay()", ""},
		{"pay.js", "\napp.post('/pay', async () => {});", "", "return a call that runs pay.js line 2, such as a request to its route"},
		{"pay.go", "package p; import \"database/sql\"\nfunc (s *S) Pay(sql *sql.DB, n int) (int, error) {}", "_, err := s.Pay(sqlValue, 1)\nreturn err", "give values to s, sqlValue"},
		{"pay.go", "package p\nfunc Pay[T any](x T) {}", "", "return a call of Pay that fails when it does"},
	} {
		src := source(t, c.file, c.code)
		if s := src.Subject(src.Holder(2), 2, true); s.Call != c.call || s.Needs != c.needs {
			t.Errorf("%s: got %q, which needs %q", c.code, s.Call, s.Needs)
		}
	}
}

// failures gives, for a mode of each harness, what the harness says of the faulty code.
var failures = map[string]string{
	"missing-timeout": "still waiting on a silent server", "unsafe-retry": "took effect 2 times", "unchecked-response": "taken for success",
	"unbounded-retry": "went past the cap", "duplicate-delivery": "an effect of its own", "lost-update": "another state together",
	"partial-commit": "outlived the failure", "false-success": "was not reported",
}

var (
	gapLine   = regexp.MustCompile(`[\w.]+\("fill in (\w+): .*`)
	longLimit = regexp.MustCompile(`(?i)(limit_?seconds = )35`)
)

func TestHarnessesTellFaultyFromFixed(t *testing.T) {
	for language, c := range map[ir.Language]struct {
		library string
		need    testenv.Need
		command []string
	}{
		ir.Python:     {"requests", testenv.Python("pytest", "requests"), []string{testenv.PythonPath(), "-m", "pytest", "-q", "--tb=line", "-p", "no:cacheprovider"}},
		ir.TypeScript: {"fetch", testenv.Node, []string{"node", "--test"}},
		ir.Go:         {"net/http", testenv.Program("go"), []string{"go", "test", "-count=1"}},
	} {
		t.Run(string(language), func(t *testing.T) {
			t.Parallel()
			testenv.Require(t, c.need)
			dir := writeBank(t, language, c.library)
			run := func(fixed string) (string, error) {
				cmd := exec.CommandContext(t.Context(), c.command[0], c.command[1:]...)
				cmd.Dir, cmd.Env = dir, append(os.Environ(), "FIXED="+fixed)
				out, err := cmd.CombinedOutput()
				return string(out), err
			}
			if out, err := run("yes"); err != nil {
				t.Errorf("the fixed code fails:\n%s", out)
			}
			out, _ := run("")
			for mode, said := range failures {
				if !strings.Contains(out, said) {
					t.Fatalf("the test of %s did not say %q:\n%s", mode, said, out)
				}
			}
		})
	}
}

// writeBank writes a language's fixture with a test for each of its functions that is named after a mode.
// The fixture's files without a dot fill the gaps of the same name.
func writeBank(t *testing.T, language ir.Language, library string) string {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/" + string(language) + ".txtar")
	if err != nil {
		t.Fatal(err)
	}
	g, dir, fills := generator(t), t.TempDir(), map[string]string{}
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, file := range archive.Files {
		fills[file.Name] = strings.TrimSpace(string(file.Data))
		write(file.Name, string(file.Data))
	}
	bank := archive.Files[len(archive.Files)-1]
	src := source(t, bank.Name, string(bank.Data))
	for _, f := range src.IR.Funcs {
		mode, ok := g.graph.Mode(strings.Join(wordsOf(f.Name), "-"))
		if !ok || f.Parent != nil {
			continue
		}
		samples := slices.Contains([]string{"hang", "refusal", "outage", "lost-reply"}, g.harness(mode).Template)
		file, err := g.Write(Order{Mode: mode, Subject: src.Subject(f, int(f.Line), samples), Libraries: []string{library}})
		if err != nil || samples && len(file.Gaps) > 0 {
			t.Fatalf("%s: %v, gaps %v", mode.ID, err, file.Gaps)
		}
		filled := gapLine.ReplaceAllStringFunc(file.Source, func(line string) string { return fills[gapLine.FindStringSubmatch(line)[1]] })
		write(file.Path, longLimit.ReplaceAllString(filled, "${1}3"))
	}
	return dir
}
