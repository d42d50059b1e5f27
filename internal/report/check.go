package report

import (
	"strings"

	"github.com/faultline/faultline/kernel"
)

// Check words a verdict for an agent: its checks, and some of its findings.
func Check(result kernel.CheckResult, shown []kernel.Finding) string {
	var out strings.Builder
	cite := func(lines []kernel.Evidence) {
		for _, e := range lines {
			line(&out, "  %s:%d `%s`: %s", e.Path, e.Line, firstLine(e.Excerpt), e.Note)
		}
	}
	line(&out, "%s: %s", result.Verdict, result.Reason)
	out.WriteByte('\n')
	for _, check := range result.Checks {
		line(&out, "%s[%s]: %s", check.Verdict, check.ID, check.Question)
		cite(check.Evidence)
		if check.Unlisted > 0 {
			line(&out, "  and %s", counted(check.Unlisted, "more line"))
		}
	}
	if len(result.Unfollowed) > 0 {
		line(&out, "calls that were not followed:")
		cite(result.Unfollowed)
	}
	out.WriteByte('\n')
	for _, f := range shown {
		writeFinding(&out, Style{Agent: true}, f)
	}
	coverage := result.Coverage
	if result.Status == kernel.StatusPartial {
		line(&out, "warning: the check is partial, with %s and %s; review_code lists them", counted(len(coverage.Skipped), "skipped file"), counted(len(coverage.ParseErrors), "syntax error"))
	}
	line(&out, "read %s with %s", counted(coverage.Files, "file"), counted(coverage.Effects, "effect"))
	return out.String()
}

// Tests words some generated tests for an agent.
func Tests(result kernel.TestsResult, shown []kernel.GeneratedTest) string {
	var out strings.Builder
	for _, test := range shown {
		line(&out, "file: %s", test.Path)
		if test.Finding != "" {
			line(&out, "should fail now, on %s: %s", test.Mode, test.Finding)
		} else {
			line(&out, "guards against %s", test.Mode)
		}
		if len(test.Gaps) > 0 {
			line(&out, `first replace each "fill in" line: %s`, strings.Join(test.Gaps, ", "))
		}
		line(&out, "run: %s", test.Run)
		out.WriteString("```\n" + test.Source + "```\n\n")
	}
	if result.Status == kernel.StatusPartial {
		line(&out, "warning: some of the code could not be read; review_code says which")
	}
	line(&out, "%s; no file was written", counted(len(result.Tests), "test"))
	if result.Omitted > 0 {
		line(&out, "%d more were left out; narrow paths, or name a component", result.Omitted)
	}
	return out.String()
}

// Staged says what to do with the fault tests of findings, once they are saved.
func Staged(result kernel.TestsResult) string {
	var out strings.Builder
	for _, test := range result.Tests {
		line(&out, "wrote %s, which stages %s", test.Path, test.Mode)
		if len(test.Gaps) > 0 {
			line(&out, `  first replace each "fill in" line: %s`, strings.Join(test.Gaps, ", "))
		}
		line(&out, "  run: %s", test.Run)
	}
	return out.String()
}
