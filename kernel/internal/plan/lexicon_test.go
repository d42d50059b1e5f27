package plan

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/faultline/faultline/content"
	"github.com/faultline/faultline/graph"
)

func builtinGraph(t *testing.T) *graph.Graph {
	t.Helper()
	g, err := graph.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestLexiconAgreesWithTheGraph(t *testing.T) {
	g, l := builtinGraph(t), lexicon(t)
	var ruled, modes []string
	for _, rule := range l.Rules() {
		ruled = append(ruled, rule.Mode)
	}
	for _, mode := range g.Modes() {
		modes = append(modes, mode.ID)
	}
	if slices.Sort(ruled); !slices.Equal(ruled, modes) {
		t.Errorf("rules %v\nmodes %v", ruled, modes)
	}
	for _, guard := range l.Guards() {
		if _, ok := g.Pattern(guard); !ok || l.is(guard) == 0 {
			t.Errorf("the guard %s has no pattern or no phrases", guard)
		}
	}
}

func TestEveryCureSilencesItsRuleAndWakesNoOther(t *testing.T) {
	l := lexicon(t)
	for _, rule := range l.Rules() {
		r := l.read(Input{Steps: []Step{{Text: rule.Cure}}}, nil)
		for _, hit := range r.Check(l.Rules()) {
			t.Errorf("the cure of %s has the fault %s at %q", rule.Mode, hit.Rule.Mode, hit.Cited[0].Words)
		}
		if len(rule.outline.gaps) > 0 && !r.curedIn(rule, 1, 1) && !r.excused(rule, Lacks, mention{step: 1, end: 1}) {
			t.Errorf("the cure of %s closes no gap of its outline", rule.Mode)
		}
		if len(rule.Lacks) > 0 && !r.excused(rule, Lacks, mention{step: 1, end: 1}) {
			t.Errorf("the cure of %s is none of its guards", rule.Mode)
		}
	}
}

func TestDeclaredEffectsRouteRules(t *testing.T) {
	routed := func(effect string) bool {
		rules := lexicon(t).read(Input{Steps: []Step{{Effect: effect}}}, nil).Route(builtinGraph(t))
		return slices.ContainsFunc(rules, func(r *Rule) bool { return r.Mode == "torn-file-write" })
	}
	if !routed("file-write") || routed("payment") {
		t.Errorf("torn-file-write is routed for a file write: %v; for a payment: %v", routed("file-write"), routed("payment"))
	}
}

// YAML would drop the rest of an unquoted line at " #num".
func TestNoPhraseIsTakenForAComment(t *testing.T) {
	names, _ := fs.Glob(content.FS, lexiconFiles)
	for _, name := range names {
		data, err := fs.ReadFile(content.FS, name)
		if line := regexp.MustCompile(`(?m)^ +[a-z-]+: [^'>\n].* #.*`).Find(data); err != nil || line != nil {
			t.Errorf("%s: %v: quote %q", name, err, line)
		}
	}
}

func TestABrokenLexiconNamesItsFileAndFault(t *testing.T) {
	const outline = "concepts: {a: word}\nrules: [{mode: m, message: x, cure: y, wrong: [a]}]\noutlines: {m: {setting: a, cures: [b], gaps: ['%']}}"
	const rule = "concepts: {a: word}\nrules: [{mode: m, message: x, cure: y, wrong: ['%']}]"
	for source, want := range map[string]string{
		"concepts: {a: '@b'}":                                         `no concept is called "b"`,
		"concepts: {a: Upper}":                                        "can never match",
		"concepts: {a: 'the? word'}":                                  "must open with a word",
		"concept: {}":                                                 "field concept not found",
		strings.Replace(rule, "%", "far:a", 1):                        `no scope is called "far"`,
		strings.Replace(rule, "%", "a is:odd", 1):                     `no check is called "odd"`,
		strings.Replace(rule, "%", "!a", 1):                           "must open with a concept",
		strings.Replace(outline, "%", "a & (far) b", 1):               `no label is called "far"`,
		strings.Replace(outline, "%", "a & $b", 1):                    `no class is called "b"`,
		strings.Replace(outline, "%", "a & (near)", 1):                "either words or a check",
		strings.Replace(outline, "%", "(lacks) a", 1):                 "must open with words",
		strings.Replace(outline, "%", "$c", 1) + "\nclasses: {c: $c}": "holds itself",
		"outlines: {m: {setting: a}}":                                 "needs a rule of the same mode",
	} {
		_, err := Load(fstest.MapFS{"lexicon/plan/x.yaml": {Data: []byte("version: 1\n" + source)}})
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "x.yaml") {
			t.Errorf("%s: %v, want %s", source, err, want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := Load(content.FS); err != nil {
			b.Fatal(err)
		}
	}
}

func TestTheLexiconHasEveryConceptThatTheReaderNames(t *testing.T) {
	named := regexp.MustCompile(`\.(?:is|inClause|affirmed)\("([a-z-]+)"[,)]`)
	files, _ := filepath.Glob("*.go")
	for _, file := range files {
		source, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range named.FindAllStringSubmatch(string(source), -1) {
			if lexicon(t).is(match[1]) == 0 {
				t.Errorf("%s names the concept %s, which the lexicon lacks", file, match[1])
			}
		}
	}
}
