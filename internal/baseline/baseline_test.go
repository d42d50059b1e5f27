package baseline

import (
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/faultline/faultline/detectors"
	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/testenv"
	"github.com/faultline/faultline/kernel"
)

func records(t *testing.T, path, source string) []kernel.Record {
	g, err := graph.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	k, err := kernel.New(g, detectors.All())
	if err != nil {
		t.Fatal(err)
	}
	result := k.ReviewCode(t.Context(), kernel.CodeRequest{Files: []kernel.File{{Path: path, Content: []byte(source)}}, Record: true})
	if len(result.Records) == 0 {
		t.Fatalf("nothing was found in:\n%s", source)
	}
	return result.Records
}

func TestMatch(t *testing.T) {
	const python = "import requests\ndef load(url):\n    log(url)\n    return requests.get(url, headers={'a': 'b'})\n"
	const script = "import axios from 'axios'\nexport async function load(urls) {\n  return Promise.all(urls.slice(0, 3).map(u => axios.get(u)))\n}\n"
	const golang = "package a\nimport \"net/http\"\nfunc Load(u string) (*http.Response, error) { return http.Get(u) }\n"
	for _, c := range []struct {
		name, from, before, to, after string
		new                           []int // the statements' lines
	}{
		{"reformatted", "a.py", python, "a.py", "import requests\n\n\ndef load(url):\n    log(url)\n    # why\n    return requests.get(\n        url,\n        headers={\"a\": \"b\"},\n    )\n", nil},
		{"file and function renamed", "a.py", python, "b/c.py", strings.Replace(python, "load", "fetch", 1), nil},
		{"variable renamed", "a.py", python, "a.py", strings.ReplaceAll(python, "url", "address"), nil},
		{"all renamed", "a.py", python, "b.py", strings.NewReplacer("url", "address", "load", "fetch").Replace(python), nil},
		{"edited in place", "a.py", python, "a.py", strings.Replace(python, "'b'", "'c'", 1), nil},
		{"copied above", "a.py", python, "a.py", strings.Replace(python, "import requests\n", strings.Replace(python, "load", "copy", 1), 1), []int{4}},
		{"another put first", "a.py", python, "a.py", strings.Replace(python, "    log", "    requests.get(url + '/x')\n    log", 1), []int{3}},
		{"another put last", "a.py", strings.Replace(python, "return ", "", 1), "a.py", strings.Replace(python, "return ", "", 1) + "    return requests.get(url + '/x')\n", []int{5}},
		{"fixed, and another added", "a.py", python, "a.py", strings.Replace(python, "return requests.get(url,", "requests.get(url, timeout=1,", 1) + "    return requests.get(url + '/x')\n", []int{5}},
		{"callback put on its own line", "a.ts", script, "b.ts", "import axios from \"axios\";\nexport async function load(urls) {\n  return Promise.all(\n    urls\n      .slice(0, 3)\n      .map((u) =>\n        axios.get(u),\n      ),\n  );\n}\n", nil},
		{"one line made three", "a.go", golang, "b.go", strings.NewReplacer("{ ", "{\n\t", " }", "\n}").Replace(golang), nil},
	} {
		t.Run(c.name, func(t *testing.T) {
			var known []kernel.Anchor
			for _, r := range records(t, c.from, c.before) {
				known = append(known, r.Anchor)
			}
			today := records(t, c.to, c.after)
			var got []int
			for i, isKnown := range Match(known, today) {
				if !isKnown {
					got = append(got, today[i].Statement)
				}
			}
			if !slices.Equal(got, c.new) {
				t.Errorf("new at %v, want %v", got, c.new)
			}
		})
	}
}

func anchor(path, function string) kernel.Anchor {
	const hash = "0123abcd"
	return kernel.Anchor{Mode: "lost-update", Path: path, Function: function, Shape: hash, Code: hash, Text: hash, Before: hash, After: hash}
}

func TestAFileHoldsAnyNamesInOneOrder(t *testing.T) {
	name := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{"", "a b.py", "#a", "modes:", "=======", magic, "\xff", `"`}))
	finding := rapid.Custom(func(t *rapid.T) kernel.Anchor { return anchor(name.Draw(t, "path"), name.Draw(t, "function")) })
	rapid.Check(t, func(t *rapid.T) {
		b := Baseline{Modes: []string{"lost-update"}, Findings: rapid.SliceOf(finding).Draw(t, "findings")}
		text := b.Format()
		read, err := Parse("b", text)
		slices.Reverse(read.Findings)
		if err != nil || len(read.Findings) != len(b.Findings) || string(read.Format()) != string(text) {
			t.Fatalf("%v\n%s\n%s", err, text, read.Format())
		}
		if _, err := Parse("b", text[:rapid.IntRange(0, len(text)-2).Draw(t, "cut")]); err == nil {
			t.Fatal("a file that was cut short was read")
		}
	})
}

func TestGitMergesTwoBranches(t *testing.T) {
	testenv.Require(t, testenv.Git)
	dir := t.TempDir()
	write := func(name string, paths ...string) Baseline {
		b := Baseline{Modes: []string{"lost-update"}}
		for _, path := range paths {
			b.Findings = append(b.Findings, anchor(path, "f"))
		}
		if err := os.WriteFile(filepath.Join(dir, name), b.Format(), 0o600); err != nil {
			t.Fatal(err)
		}
		return b
	}
	write("base", "a", "b", "c", "d")
	write("ours", "b", "c", "d")
	write("theirs", "a", "b", "c", "e")
	merge := exec.Command("git", "merge-file", "-p", "ours", "base", "theirs")
	merge.Dir = dir
	text, err := merge.Output()
	if err != nil {
		t.Fatal(err)
	}
	if got, err := Parse("merged", text); err != nil || !reflect.DeepEqual(got, write("want", "b", "c", "e")) {
		t.Errorf("%v\n%s", err, text)
	}
}

func TestDamageIsNamed(t *testing.T) {
	whole := string(Baseline{Modes: []string{"lost-update"}, Findings: []kernel.Anchor{anchor("a.py", "f")}}.Format())
	for text, want := range map[string]string{
		"":   "b is empty or cut short",
		"{}": "b:1: this is not a Faultline baseline",
		strings.Replace(whole, "baseline 1", "baseline 2", 1): "b:2: its format is \"2\"",
		strings.Replace(whole, "0123abcd.", "", 1):            "b:4: this line is damaged",
		strings.Replace(whole, "a.py", "=======\na.py", 1):    "b:4: a merge conflict",
	} {
		if _, err := Parse("b", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add(Baseline{Modes: []string{"lost-update"}, Findings: []kernel.Anchor{anchor("a b.py", "")}}.Format())
	f.Fuzz(func(t *testing.T, text []byte) {
		if b, err := Parse("b", text); err == nil {
			if again, err := Parse("b", b.Format()); err != nil || len(again.Findings) != len(b.Findings) {
				t.Errorf("%v\n%s", err, b.Format())
			}
		}
	})
}
