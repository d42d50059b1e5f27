package report

import (
	"fmt"
	"strings"

	"github.com/faultline/faultline/internal/doctor"
	"github.com/faultline/faultline/internal/setup"
)

// Doctor words each check, and what to do about those that did not pass.
func Doctor(style Style, result doctor.Result) string {
	const indent = len("warning ")
	colors := map[doctor.Verdict]string{doctor.OK: green, doctor.Warning: yellow, doctor.Failed: red}
	var out strings.Builder
	for _, check := range result.Checks {
		verdict := style.paint(colors[check.Verdict], fmt.Sprintf("%-*s", indent, check.Verdict))
		fmt.Fprintf(&out, "%s%s\n", verdict, style.hang(harmless(check.Name+": "+check.Detail), indent))
		if check.Fix != "" {
			fmt.Fprintf(&out, "%*s%s\n", indent, "", style.hang("fix: "+harmless(check.Fix), indent))
		}
	}
	return out.String()
}

// Setup words what became of each file, and what is left to do.
func Setup(style Style, result setup.Result) string {
	var out strings.Builder
	for _, file := range result.Files {
		fmt.Fprintf(&out, "%-9s %s\n", file.Outcome, harmless(file.Path))
	}
	if len(result.Files) == 0 {
		out.WriteString("there was nothing to undo\n")
	}
	for _, note := range result.Notes {
		fmt.Fprintf(&out, "%s %s\n", style.paint(cyan, "note:"), style.hang(harmless(note), len("note: ")))
	}
	if result.DryRun {
		out.WriteString("dry run: nothing was changed\n")
	}
	return out.String()
}
