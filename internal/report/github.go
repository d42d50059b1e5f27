package report

import (
	"fmt"
	"path"
	"strings"

	"github.com/faultline/faultline/kernel"
)

var (
	commandData     = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A")
	commandProperty = strings.NewReplacer("%", "%25", "\r", "%0D", "\n", "%0A", ":", "%3A", ",", "%2C")
)

// GitHub writes a review as the workflow commands that annotate a pull request, one to a line.
// Folder is the working directory from the top of the checkout.
func GitHub(result kernel.CodeResult, folder string) string {
	if result.Error != nil {
		return "::error title=Faultline could not review::" + commandData.Replace(harmless(result.Error.Message)) + "\n"
	}
	var out strings.Builder
	annotate := func(level, file string, line, endLine int, title string, lines []string) {
		fmt.Fprintf(&out, "::%s ", level)
		if file != "" {
			fmt.Fprintf(&out, "file=%s,", commandProperty.Replace(harmless(path.Join(folder, file))))
		}
		if line > 0 {
			fmt.Fprintf(&out, "line=%d,endLine=%d,", line, max(line, endLine))
		}
		for i := range lines {
			lines[i] = harmless(lines[i])
		}
		fmt.Fprintf(&out, "title=%s::%s\n", commandProperty.Replace(title), commandData.Replace(strings.Join(lines, "\n")))
	}
	for _, f := range result.Findings {
		lines := []string{f.Message}
		for _, e := range f.Evidence {
			lines = append(lines, fmt.Sprintf("%s:%d: %s", path.Join(folder, e.Path), e.Line, e.Note))
		}
		lines = append(lines, "Fix: "+f.Fix)
		for _, guide := range f.Guides {
			lines = append(lines, "See "+guideText(guide))
		}
		annotate(strings.Replace(levelOf(f), "note", "notice", 1), f.Path, f.Line, f.EndLine, fmt.Sprintf("%s (%s)", f.Mode, f.Severity), lines)
	}
	for _, w := range problems(result) {
		annotate("warning", w.Path, w.Line, w.Line, "Faultline", []string{w.Message})
	}
	writeVerdict(&out, Style{}, result)
	return out.String()
}

// levelOf is a finding's level as SARIF words it.
func levelOf(f kernel.Finding) string {
	switch {
	case f.Severity == "low":
		return "note"
	case f.Severity == "medium", f.Advisory:
		return "warning"
	}
	return "error"
}
