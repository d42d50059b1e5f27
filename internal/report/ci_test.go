package report

import (
	"bytes"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"pgregory.net/rapid"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/kernel"
)

// reviewSaying has the text in every field that the code under review can reach.
func reviewSaying(text string) kernel.CodeResult {
	return kernel.CodeResult{
		Header: kernel.NewHeader(nil),
		Findings: []kernel.Finding{{
			Mode: "lost-update", Severity: "high", Confidence: 0.9, Path: text, Line: 3, EndLine: 4, Function: text, Message: text, Fix: text,
			Evidence: []kernel.Evidence{{Path: text, Line: 1, Excerpt: text, Note: text}, {Path: text, Line: 3, Excerpt: text, Note: text}},
			Guides:   []kernel.Guide{{ID: "runbook", Summary: text, URL: text}}, Fingerprint: "v1-00",
		}},
		Warnings: []kernel.Warning{{Code: "unused_suppression", Path: text, Line: 9, Message: text}},
		Coverage: kernel.Coverage{
			Skipped: []kernel.Skipped{{Path: text, Reason: "binary", Detail: text}}, ParseErrors: []kernel.ParseError{{Path: text, Line: 2}},
			Unmodelled: []kernel.LibraryUse{{Library: text, Calls: 1}},
		},
	}
}

var awkwardText = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"a", "é", " ", "\n", "\r", "\t", "\x1b[2J", "\u202e", "\u0085", "\xff", "::", "::error ", "%0A", ",line=1", "##[error]", ":", "#", "?", "%",
	"`", "```", "\\", "|", "*", "_", "~~", "<b>", "</code>", "<!--", "&amp;", "[a](b)", "![a](b)", "@team", "#12", "www.example.com", "https://example.com", "{0}", "---", "1.",
}), 1, 8), func(parts []string) string { return strings.Join(parts, "") })

func sarifOf(t rapid.TB, result kernel.CodeResult, folder string) []byte {
	g, err := graph.Builtin()
	var out bytes.Buffer
	if err == nil {
		err = SARIF(&out, result, g, folder)
	}
	if err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestSARIFMeetsTheOfficialSchema(t *testing.T) {
	compiler := jsonschema.NewCompiler()
	compiler.AssertFormat()
	schema, err := compiler.Compile("testdata/sarif-schema-2.1.0.json")
	if err != nil {
		t.Fatal(err)
	}
	validate := func(t rapid.TB, result kernel.CodeResult) string {
		text := sarifOf(t, result, "")
		document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
		if err == nil {
			err = schema.Validate(document)
		}
		if err != nil {
			t.Fatalf("%v\n%s", err, text)
		}
		return string(text)
	}
	if text := validate(t, kernel.CodeResult{}); !strings.Contains(text, `"results": []`) {
		t.Errorf("a clean review must list no results:\n%s", text)
	}
	failed := kernel.CodeResult{Header: kernel.NewHeader(&kernel.Error{Code: "unknown_ref", Message: "no such ref"})}
	if text := validate(t, failed); strings.Contains(text, `"results"`) || !strings.Contains(text, `"executionSuccessful": false`) {
		t.Errorf("a failed review looks clean:\n%s", text)
	}
	rapid.Check(t, func(t *rapid.T) {
		name := "x" + awkwardText.Draw(t, "text")
		if text := validate(t, reviewSaying(name)); !strings.Contains(text, `"threadFlows"`) {
			t.Fatalf("there is no code flow:\n%s", text)
		}
		uri, err := url.Parse(sarifPlace("", strings.ReplaceAll(name, "/", ""), 1, 0).Physical.Artifact.URI)
		if err != nil || strings.TrimPrefix(uri.Path, "./") != strings.ReplaceAll(name, "/", "") {
			t.Fatalf("%q became %v, %v", name, uri, err)
		}
	})
}

func TestAnnotations(t *testing.T) {
	result := reviewSaying("a,b.py")
	result.Warnings, result.Coverage = nil, kernel.Coverage{}
	want := "::error file=api/a%2Cb.py,line=3,endLine=4,title=lost-update (high)::a,b.py%0Aapi/a,b.py:1: a,b.py%0A"
	if got := GitHub(result, "api"); !strings.HasPrefix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestSourceTextCannotForgeAnAnnotation(t *testing.T) {
	command := regexp.MustCompile(`^::(error|warning) file=[^,:]*,(line=\d+,endLine=\d+,)?title=[^,:]*::`)
	rapid.Check(t, func(t *rapid.T) {
		out := GitHub(reviewSaying(awkwardText.Draw(t, "text")), "")
		lines := strings.Split(strings.TrimSpace(out), "\n")
		if len(lines) != 5 || strings.Contains(out, "##[") {
			t.Fatalf("want a finding, three warnings and the verdict:\n%s", out)
		}
		for _, line := range lines[:4] {
			if !command.MatchString(line) {
				t.Fatalf("%q is not one command", line)
			}
		}
	})
}

func TestSourceTextCannotFormatMarkdown(t *testing.T) {
	renderer := goldmark.New(goldmark.WithExtensions(extension.GFM))
	code, tag := regexp.MustCompile(`<code>[^<]*</code>`), regexp.MustCompile(`<[^>]*>|@|#`)
	shape := func(text string) string {
		var html strings.Builder
		if err := renderer.Convert([]byte(Markdown(reviewSaying(text))), &html); err != nil {
			t.Fatal(err)
		}
		return strings.Join(tag.FindAllString(code.ReplaceAllString(html.String(), ""), -1), "")
	}
	want := shape("plain")
	rapid.Check(t, func(t *rapid.T) {
		if got := shape(awkwardText.Draw(t, "text")); got != want {
			t.Fatalf("got  %s\nwant %s", got, want)
		}
	})
}

func TestMarkdownFitsInAComment(t *testing.T) {
	result := reviewSaying(strings.Repeat("word ", 20))
	for range 9 {
		result.Findings = append(result.Findings, result.Findings...)
	}
	if out := Markdown(result); len(out) > 65_536 || !strings.Contains(out, "more findings") {
		t.Errorf("%d bytes end with %s", len(out), out[len(out)-2000:])
	}
}

func TestSourceTextCannotDriveATerminal(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		out := Review(Style{Agent: rapid.Bool().Draw(t, "agent")}, reviewSaying(awkwardText.Draw(t, "text")))
		isControl := func(r rune) bool { return r != '\n' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) }
		if strings.ContainsFunc(out, isControl) || strings.Contains(out, "##[") || regexp.MustCompile(`(?m)^\s*::\w`).MatchString(out) {
			t.Fatalf("%q", out)
		}
	})
}
