package config

import (
	"io/fs"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/faultline/faultline/detectors"
	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/kernel"
)

// load checks a configuration as a review does.
func load(text string) error {
	c, err := Parse("c", []byte(text))
	if err != nil {
		return err
	}
	g, err := graph.Builtin()
	if err != nil {
		return err
	}
	k, err := kernel.New(g, detectors.All())
	if err != nil {
		return err
	}
	if err := c.CheckModes(k.CodeModes()); err != nil || !c.Teaches() {
		return err
	}
	knowledge, err := c.Knowledge(func(file string) ([]byte, error) {
		if file == "gone.md" {
			return nil, fs.ErrNotExist
		}
		return []byte("Text."), nil
	})
	if err != nil {
		return err
	}
	if _, err := k.With(knowledge.Nodes, knowledge.Libraries); err != nil {
		return c.Blame(err)
	}
	return nil
}

const (
	head    = "version = 1\n"
	library = head + "[[library]]\nname = 'pay'\nlanguage = 'python'\nimports = ['pay']\n[library.types.pay.members]\n"
	pattern = head + "[[graph.pattern]]\nsummary = 'Do it.'\n"
)

func TestMistakesAreNamedWithTheirCure(t *testing.T) {
	for _, c := range [][2]string{
		{"", "c:1: the file does not say which format it has"},
		{"version = 2\nlater = 1", "c:1: version 2 is newer"},
		{head + "exclude = [", "c:2: "},
		{head + "exclude = 'a'", "c:2: this takes a list"},
		{head + "min_confidence = 'high'", "c:2: this takes a number"},
		{head + "min_confidence = 80", "c:2: the minimum confidence is 80"},
		{head + "fail_on = 'severe'", `c:2: "severe" is not a gate`},
		{head + "excludes = []", `c:2: unknown key "excludes"; did you mean "exclude"?`},
		{head + "[[overrides]]", `c:2: unknown key "overrides"; did you mean "override"?`},
		{head + "[override]\npaths = ['a']", "c:"},
		{head + "[[override]]\npath = ['a']", `c:3: unknown key "override.path"; did you mean "paths"?`},
		{head + "[[override]]\nexclude = ['a']", "move it above the first table"},
		{head + "\n[[override]]\npaths = ['a']", "c:3: an override needs both"},
		{head + "fail_on = “high”", "c:2: unexpected character (not ASCII, such as a no-break space or a curly quote)"},
		{head + "[[pattern]]", "did you mean [[graph.pattern]]?"},
		{head + "exclude = ['a[']", `c:2: "a[" is not a pattern`},
		{head + "[modes]\nlost-update = false", "c:3: this takes text in quotes"},
		{head + "[modes]\nlost-update = 'hgih'", `c:3: lost-update cannot be "hgih"; did you mean "high"?`},
		{head + "[modes]\nlost_update = 'off'", `c:3: a review of code has no mode "lost_update"; did you mean "lost-update"?`},
		{library + "charge = {efect = 'payment'}", `c:7: model of pay: unknown key "efect" in a rule; did you mean "effect"?`},
		{library + "charge = {effect = 'paymnet'}", `unknown effect "paymnet"; did you mean "payment"?`},
		{library + "charge = {with = {timeot = 0}}", `unknown role "timeot"; did you mean "timeout"?`},
		{library + "charge = 'payment'", "c:7: model of pay: the value `payment` is of the wrong kind; write a table"},
		{strings.Replace(library, "python", "pyhton", 1), `c:2: the language of pay cannot be "pyhton"; did you mean "python"?`},
		{pattern + "id = 'a'\nmitigate = []", `c:5: unknown key "graph.pattern.mitigate"; did you mean "mitigates"?`},
		{pattern + "id = 'a'\nmitigates = ['lost-updates']", `c:2: there is no mode "lost-updates": did you mean "lost-update"?`},
		{pattern + "id = 'a'", `c:2: nothing leads to the pattern "a"`},
		{pattern + "id = 'atomic-update'", "is built in"},
		{pattern + "id = 'a'\nfile = 'gone.md'", `c:2: the page "gone.md" cannot be read`},
	} {
		if err := load(c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%s\ngot  %v\nwant %s", c[0], err, c[1])
		}
	}
}

func TestTheManualsExamplesLoad(t *testing.T) {
	page, err := os.ReadFile("../../docs/configuration.md")
	examples := regexp.MustCompile("(?s)```toml\n(.*?)```").FindAllStringSubmatch(string(page), -1)
	if err != nil || len(examples) == 0 {
		t.Fatalf("there are no examples: %v", err)
	}
	for _, example := range examples {
		if err := load(head + strings.TrimPrefix(example[1], head)); err != nil {
			t.Errorf("%v\n%s", err, example[1])
		}
	}
}

func TestSeverityByPath(t *testing.T) {
	c, err := Parse("c", []byte(head+`
modes = { a = "LOW" }
override = [
  { paths = ["/pay", "*.gen.go"], modes = { "*" = "off", a = "critical" } },
  { paths = ["./pay/old/"], modes = { a = "default" } },
]`))
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range [][3]string{
		{"x.py", "a", "low"}, {"x.py", "b", ""}, {"pay/x.py", "a", "critical"}, {"pay/y/x.py", "b", "off"}, {"payroll/x.py", "a", "low"},
		{"api/pay/x.py", "a", "low"}, {"api/x.gen.go", "b", "off"}, {"pay/old/x.py", "a", ""}, {"pay/old/x.py", "b", "off"}, {"../x.gen.go", "b", ""},
	} {
		if got := c.Severity(want[0], want[1]); got != want[2] {
			t.Errorf("%s in %s is %q, want %q", want[1], want[0], got, want[2])
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(library + "charge = {effect = 'payment', cases = [{when = {0 = 'a'}}]}")
	f.Add(pattern + "id = 'a'\nmitigates = ['lost-update']\n[[override]]\npaths = ['a']\nmodes = {'*' = 'off'}")
	f.Fuzz(func(t *testing.T, text string) {
		if err := load(text); err != nil && !strings.HasPrefix(err.Error(), "c:") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
