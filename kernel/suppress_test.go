package kernel_test

import (
	"strings"
	"testing"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel"
)

func TestSuppressionComments(t *testing.T) {
	const ignore = "faultline: ignore missing-timeout -- the proxy bounds it"
	python := func(body string) kernel.File { return file("a.py", "import requests\ndef fetch(url):\n"+body+"\n") }
	script := func(name, body string) kernel.File {
		return file(name, "import axios from 'axios'\nexport async function load(url) {\n"+body+"\n}\n")
	}
	golang := func(body string) kernel.File {
		return file("a.go", "package a\nimport \"net/http\"\nfunc Load(u string) (*http.Response, error) {\n"+body+"\n}\n")
	}
	for name, c := range map[string]struct {
		file       kernel.File
		suppressed bool
		warning    string
	}{
		"after the code":      {python("    return requests.get(url)  # noqa # " + ignore), true, ""},
		"above, with more":    {python("    # " + ignore + "\n    # and more\n\n    return requests.get(url)"), true, ""},
		"carried to the end":  {python("    return requests.get(\n        url,\n    )  # " + ignore), true, ""},
		"the whole file":      {python("    return requests.get(url)\n# FAULTLINE: Ignore-File Missing-Timeout: a tool"), true, ""},
		"one of two is idle":  {python("    return requests.get(url)  # faultline:ignore lost-update, missing-timeout -- why"), true, "no lost-update finding"},
		"on another line":     {python("    log(url)  # " + ignore + "\n    return requests.get(url)"), false, "no missing-timeout finding"},
		"on a block's header": {python("    if url:  # " + ignore + "\n        return requests.get(url)"), false, "no missing-timeout finding"},
		"no reason":           {python("    return requests.get(url)  # faultline: ignore missing-timeout -- "), false, "gives no reason"},
		"no mode":             {python("    return requests.get(url)  # faultline: ignore -- why"), false, "names no mode"},
		"a mistyped mode":     {python("    return requests.get(url)  # faultline: ignore missing-timeot -- why"), false, `did you mean "missing-timeout"`},
		"another tool's word": {python("    return requests.get(url)  # faultline: disable missing-timeout -- why"), false, "is no directive"},
		"a string":            {python("    return requests.get(url + ' # " + ignore + "')"), false, ""},
		"a docstring":         {python("    '''\n    # " + ignore + "\n    '''; return requests.get(url)"), false, ""},
		"a script's comment":  {script("a.ts", "// "+ignore+"\nreturn await axios.get(url)"), true, ""},
		"a block comment":     {script("a.js", "/* "+ignore+" */ return await axios.get(url)"), true, ""},
		"a template":          {script("a.ts", "return await axios.get(`${url} // "+ignore+"`)"), false, ""},
		"markup":              {script("a.tsx", "return <p>{await axios.get(url)} // "+ignore+"\n</p>"), false, ""},
		"a comment in Go":     {golang("//" + ignore + "\nreturn http.Get(u)"), true, ""},
		"a string in Go":      {golang("return http.Get(u + \"\\n // " + ignore + "\")"), false, ""},
		"a raw string in Go":  {golang("return http.Get(u + `\n// " + ignore + "`)"), false, ""},
	} {
		result := review(reviewer, c.file)
		if c.suppressed != (result.Omitted.Suppressed == 1) || c.suppressed && len(result.Findings) > 0 {
			t.Errorf("%s: %d suppressed and %d shown", name, result.Omitted.Suppressed, len(result.Findings))
		}
		if warnings := asJSON(result.Warnings); len(result.Warnings) != min(1, len(c.warning)) || c.warning != "" && !strings.Contains(result.Warnings[0].Message, c.warning) {
			t.Errorf("%s: warned %s, want %q", name, warnings, c.warning)
		}
	}
}

func TestARepeatIsShownOnceThoseBeforeItAreAccepted(t *testing.T) {
	g := must(graph.Builtin())
	var all []kernel.Detector
	for _, mode := range reviewer.CodeModes() {
		all = append(all, flow.NewDetector(mode, func(f *flow.Flow) (reports []flow.Report) {
			for i, call := range f.Of(flow.HTTP) {
				if mode == "missing-timeout" {
					reports = append(reports, flow.Report{At: &call.Node, Subject: call, Repeat: i > 0})
				}
			}
			return reports
		}))
	}
	k := must(kernel.New(g, all))
	const call = "    requests.get(url)"
	for comment, line := range map[string]int{"": 3, " # faultline: ignore missing-timeout -- why": 4} {
		result := review(k, file("a.py", "import requests\ndef fetch(url):\n"+call+comment+"\n"+call+"\n"+call+"\n"))
		if len(result.Findings) != 1 || result.Findings[0].Line != line {
			t.Errorf("want one finding at line %d, got %s", line, asJSON(result.Findings))
		}
	}
}

func FuzzSuppression(f *testing.F) {
	f.Add("# faultline: ignore missing-timeout -- why")
	f.Add("'''\n/* faultline: ignore-file */")
	f.Fuzz(func(t *testing.T, text string) {
		result := review(reviewer, file("a.py", waitsForever+text), file("a.ts", text))
		if result.Error != nil || result.Omitted.Suppressed > 0 && !strings.Contains(strings.ToLower(text), "ignore") {
			t.Errorf("got %s", asJSON(result))
		}
	})
}
