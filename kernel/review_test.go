package kernel_test

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/faultline/faultline/content"
	"github.com/faultline/faultline/detectors"
	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/fixture"
	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel"
)

const waitsForever = "import requests\n\ndef fetch(url):\n    return requests.get(url)\n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var reviewer = must(kernel.New(must(graph.Builtin()), detectors.All()))

// twin is one side of one of the detectors' fixtures.
type twin struct {
	name  string
	files []kernel.File
}

func twins(t testing.TB) []twin {
	root := os.DirFS("../detectors/testdata")
	var all []twin
	for _, name := range must(fs.Glob(root, "*/*/*")) {
		all = append(all, twin{name, must(fixture.Read(must(fs.Sub(root, name)))).Files})
	}
	if len(all) == 0 {
		t.Fatal("there are no fixtures")
	}
	return all
}

func review(k *kernel.Kernel, files ...kernel.File) kernel.CodeResult {
	return k.ReviewCode(context.Background(), kernel.CodeRequest{Files: files, MinConfidence: new(0.0)})
}

func file(path, text string) kernel.File { return kernel.File{Path: path, Content: []byte(text)} }

func asJSON(value any) string { return string(must(json.Marshal(value))) }

// edited returns the built-in content with a pattern replaced in the files that match a glob.
func edited(t *testing.T, glob, pattern, replacement string) *graph.Graph {
	t.Helper()
	copied, changed := fstest.MapFS{}, false
	err := fs.WalkDir(content.FS, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		text := must(fs.ReadFile(content.FS, name))
		if must(path.Match(glob, name)) {
			next := regexp.MustCompile(pattern).ReplaceAll(text, []byte(replacement))
			text, changed = next, changed || !slices.Equal(text, next)
		}
		copied[name] = &fstest.MapFile{Data: text}
		return nil
	})
	if err != nil || !changed {
		t.Fatalf("%s was not found in %s: %v", pattern, glob, err)
	}
	g, err := graph.Load(copied)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// wrapped returns every detector, with a hook that runs before that of one mode.
func wrapped(mode string, before func(*flow.Flow)) []kernel.Detector {
	all := detectors.All()
	i := slices.IndexFunc(all, func(d kernel.Detector) bool { return flow.ModeOf(d) == mode })
	inner := all[i]
	all[i] = flow.NewDetector(mode, func(f *flow.Flow) []flow.Report {
		before(f)
		return flow.Check(inner, f)
	})
	return all
}

func TestWithoutItsEdgeADetectorDoesNotRun(t *testing.T) {
	for _, c := range []struct {
		graph *graph.Graph
		runs  bool
	}{
		{must(graph.Builtin()), true},
		{edited(t, "modes/missing-timeout.md", `(?m)^needs: .*$`, "needs: [ack]"), false},
	} {
		ran := false
		result := review(must(kernel.New(c.graph, wrapped("missing-timeout", func(*flow.Flow) { ran = true }))), file("a.py", waitsForever))
		if found := len(result.Findings) > 0; ran != c.runs || found != c.runs {
			t.Errorf("the detector ran: %t, and found: %t; want %t", ran, found, c.runs)
		}
	}
}

func TestRoutingLosesNoFinding(t *testing.T) {
	everyKind := strings.Join((^flow.Kinds(0)).Names(), ", ")
	unrouted := must(kernel.New(edited(t, "modes/*.md", `(?m)^needs: .*$`, "needs: ["+everyKind+"]"), detectors.All()))
	for _, c := range twins(t) {
		if got, want := asJSON(review(reviewer, c.files...)), asJSON(review(unrouted, c.files...)); got != want {
			t.Errorf("%s gives\n%s\nand with every detector run\n%s", c.name, got, want)
		}
	}
}

func TestNewRefusesDetectorsThatDoNotMatchTheGraph(t *testing.T) {
	with := func(mode string) []kernel.Detector { return append(detectors.All(), flow.NewDetector(mode, nil)) }
	lacking := slices.DeleteFunc(detectors.All(), func(d kernel.Detector) bool { return flow.ModeOf(d) == "lost-update" })
	for want, list := range map[string][]kernel.Detector{
		`no-such-mode has no code mode`:                            with("no-such-mode"),
		`split-brain has no code mode`:                             with("split-brain"),
		`modes/lost-update.md:\d+: .* lost-update has no detector`: lacking,
	} {
		if _, err := kernel.New(must(graph.Builtin()), list); err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	if _, err := kernel.New(edited(t, "modes/lost-update.md", `seen_in: code`, "seen_in: code\ndetector: planned"), lacking); err != nil {
		t.Errorf("a planned mode needs no detector, but: %v", err)
	}
}

func TestAReviewThatCannotBeDoneIsAnError(t *testing.T) {
	files := []kernel.File{file("a.py", waitsForever)}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for code, result := range map[string]kernel.CodeResult{
		"no_detectors":      review(must(kernel.New(must(graph.Builtin()), nil)), files...),
		"nothing_to_review": review(reviewer, file("schema.sql", "CREATE TABLE a (id int);")),
		"unknown_language":  review(reviewer, kernel.File{Path: "a", Language: "ruby"}),
		"invalid_argument":  reviewer.ReviewCode(t.Context(), kernel.CodeRequest{Files: files, FailOn: "grave"}),
		"cancelled":         reviewer.ReviewCode(cancelled, kernel.CodeRequest{Files: files}),
		"bad_content":       review(must(kernel.New(edited(t, "confidence.tsv", `^`, "broken\n"), detectors.All())), files...),
	} {
		if result.Status != kernel.StatusError || result.Error.Code != code || result.Passed || asJSON(result.Findings) != "[]" {
			t.Errorf("want %s, got %s", code, asJSON(result))
		}
	}
}

func TestAPanicInADetectorMakesTheReviewPartial(t *testing.T) {
	k := must(kernel.New(must(graph.Builtin()), wrapped("missing-timeout", func(f *flow.Flow) {
		if f.Root.Site.Path == "a.py" {
			panic("out of range")
		}
	})))
	result := review(k, file("a.py", waitsForever), file("b.py", waitsForever))
	skipped := result.Coverage.Skipped
	if result.Status != kernel.StatusPartial || len(skipped) != 1 || skipped[0].Path != "a.py" || skipped[0].Reason != "internal_error" ||
		!strings.Contains(skipped[0].Detail, "missing-timeout") || len(result.Findings) != 1 || result.Findings[0].Path != "b.py" {
		t.Errorf("got %s", asJSON(result))
	}
}

// measured returns a kernel whose table of confidence holds only these lines.
func measured(t *testing.T, table string) *kernel.Kernel {
	return must(kernel.New(edited(t, "confidence.tsv", `(?s)^.*$`, table), detectors.All()))
}

func TestASyntaxErrorCostsOnlyItsFunction(t *testing.T) {
	k := measured(t, "missing-timeout resolved 99 100\n")
	for name, text := range map[string]string{
		"a.py": "import requests\ndef broken(url):\n    requests.get(url)\n    x = = 1\n\ndef whole(url):\n    return requests.get(url)\n",
		"a.ts": "import axios from 'axios';\nexport async function broken(url: string) {\n  await axios.get(url);\n  const x = = 1;\n}\nexport function whole(url: string) {\n  return axios.get(url);\n}\n",
		"a.go": "package a; import \"net/http\"\nfunc Broken(url string) (*http.Response, error) {\n\tr, err := http.Get(url)\n\tx := := 1\n\treturn r, err }\nfunc Whole(url string) (*http.Response, error) {\n\treturn http.Get(url)\n}\n",
	} {
		result := review(k, file(name, text))
		confidence := map[int]float64{}
		for _, f := range result.Findings {
			confidence[f.Line] = max(confidence[f.Line], f.Confidence)
		}
		if result.Status != kernel.StatusPartial || !slices.Equal(result.Coverage.ParseErrors, []kernel.ParseError{{Path: name, Line: 4}}) ||
			confidence[3] != 0.5 || confidence[7] < 0.9 {
			t.Errorf("%s gives %s", name, asJSON(result))
		}
	}
}

func TestAWeakKindOfFindingIsHiddenAndCounted(t *testing.T) {
	k := measured(t, "missing-timeout resolved 10 20\n")
	files := []kernel.File{file("a.py", waitsForever)}
	for _, c := range []struct {
		name   string
		req    kernel.CodeRequest
		hidden int
	}{
		{"by default", kernel.CodeRequest{Files: files}, 1},
		{"in a snippet", kernel.CodeRequest{Files: files, Snippet: true}, 0},
		{"at its confidence", kernel.CodeRequest{Files: files, MinConfidence: new(0.5)}, 0},
		{"above its confidence", kernel.CodeRequest{Files: files, MinConfidence: new(0.51)}, 1},
	} {
		if result := k.ReviewCode(t.Context(), c.req); result.Hidden != c.hidden || len(result.Findings) != 1-c.hidden {
			t.Errorf("%s: got %s", c.name, asJSON(result))
		}
	}
}

func TestSameBytesAtAnyCoreCountAndInAnyOrder(t *testing.T) {
	var files []kernel.File
	for _, c := range twins(t) {
		for _, f := range c.files {
			if path.Base(c.name) == "bad" {
				files = append(files, kernel.File{Path: path.Join(c.name, f.Path), Content: f.Content})
			}
		}
	}
	run := func(cores int) string {
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(cores))
		return string(must(json.MarshalIndent(reviewer.ReviewCode(t.Context(), kernel.CodeRequest{Files: files, Trace: true}), "", "")))
	}
	want := strings.Split(run(1), "\n")
	for _, cores := range []int{2, 8} {
		slices.Reverse(files)
		for i, line := range strings.Split(run(cores), "\n") {
			if line != want[i] {
				t.Fatalf("on %d cores, %s stands for the last line of\n%s", cores, line, strings.Join(want[max(0, i-12):i+1], "\n"))
			}
		}
	}
}

func TestAFileAloneGetsItsFindingsOfTheWholeReview(t *testing.T) {
	for _, c := range twins(t) {
		whole := review(reviewer, c.files...).Findings
		if len(c.files) == 1 {
			continue
		}
		for _, alone := range c.files {
			files := slices.Clone(c.files)
			for i := range files {
				files[i].Context = files[i].Path != alone.Path
			}
			want := slices.DeleteFunc(slices.Clone(whole), func(f kernel.Finding) bool { return f.Path != alone.Path })
			if got := review(reviewer, files...).Findings; asJSON(got) != asJSON(want) {
				t.Errorf("%s/%s alone gives %s, want %s", c.name, alone.Path, asJSON(got), asJSON(want))
			}
		}
	}
}

func FuzzReviewCode(f *testing.F) {
	for i, c := range twins(f) {
		if i%7 == 0 {
			f.Add(path.Ext(c.files[0].Path), string(c.files[0].Content), i%2 == 0)
		}
	}
	f.Add("", "def a():\n    return a() or b()\nb = a\nclass C(C): pass", true)
	f.Fuzz(func(t *testing.T, extension, code string, snippet bool) {
		req := kernel.CodeRequest{Files: []kernel.File{file("a"+extension, code)}, Snippet: snippet, Trace: true}
		result := reviewer.ReviewCode(t.Context(), req)
		if slices.ContainsFunc(result.Coverage.Skipped, func(s kernel.Skipped) bool { return s.Reason == "internal_error" }) {
			t.Fatal(result.Coverage.Skipped)
		}
		for _, found := range result.Findings {
			if found.Line < 1 || found.EndLine < found.Line || found.Line > strings.Count(code, "\n")+1 ||
				found.Message == "" || found.Fix == "" || len(found.Evidence) == 0 || !(found.Confidence > 0 && found.Confidence <= 1) {
				t.Fatalf("the finding is not well formed: %+v", found)
			}
		}
		if first, second := asJSON(result), asJSON(reviewer.ReviewCode(t.Context(), req)); first != second {
			t.Fatalf("two runs differ:\n%s\n%s", first, second)
		}
	})
}

func TestAScriptsFindingsAreHiddenOnlyBesideServiceCode(t *testing.T) {
	k := measured(t, "")
	script := file("scripts/a.py", waitsForever)
	if alone := k.ReviewCode(t.Context(), kernel.CodeRequest{Files: []kernel.File{script}}); len(alone.Findings) != 1 {
		t.Errorf("alone: got %s", asJSON(alone))
	}
	beside := k.ReviewCode(t.Context(), kernel.CodeRequest{Files: []kernel.File{script, file("app.py", "x = 1\n")}})
	if len(beside.Findings) != 0 || beside.Hidden != 1 {
		t.Errorf("beside service code: got %s", asJSON(beside))
	}
}

func TestAFileShowsThreeFindingsOfAModeByDefault(t *testing.T) {
	k := measured(t, "")
	code := "import requests\n"
	for _, name := range []string{"a", "b", "c", "d", "e"} {
		code += "def " + name + "(url):\n    requests.get(url).raise_for_status()\n"
	}
	files := []kernel.File{file("a.py", code), file("b.py", code)}
	for _, c := range []struct {
		name          string
		req           kernel.CodeRequest
		shown, hidden int
	}{
		{"by default", kernel.CodeRequest{Files: files}, 6, 4},
		{"in a snippet", kernel.CodeRequest{Files: files[:1], Snippet: true}, 5, 0},
		{"with a least confidence", kernel.CodeRequest{Files: files, MinConfidence: new(0.0)}, 10, 0},
	} {
		if result := k.ReviewCode(t.Context(), c.req); len(result.Findings) != c.shown || result.Hidden != c.hidden {
			t.Errorf("%s: got %s", c.name, asJSON(result))
		}
	}

	// Once the first ones are accepted, the next take their places.
	result := k.ReviewCode(t.Context(), kernel.CodeRequest{Files: files[:1], Record: true})
	for i := range result.Records[:4] {
		result.Records[i].Fate = kernel.InBaseline
	}
	if result.Settle(); len(result.Findings) != 1 || result.Hidden != 0 {
		t.Errorf("with a baseline: got %s", asJSON(result))
	}
}
