package report

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/kernel"
)

// mostListed bounds each list in the summary. The JSON has them whole.
const mostListed = 5

// Review words a review's findings, worst first, and then what it did and did not see.
func Review(style Style, result kernel.CodeResult) string {
	if result.Explanation != nil {
		return explained(style, result)
	}
	return ReviewPage(style, result, result.Findings)
}

// ReviewPage is Review with only some of the findings shown. The summary still counts them all.
func ReviewPage(style Style, result kernel.CodeResult, shown []kernel.Finding) string {
	var out strings.Builder
	for _, finding := range shown {
		writeFinding(&out, style, finding)
	}
	writeWarnings(&out, style, result.Coverage, result.Warnings...)
	writeVerdict(&out, style, result)
	for _, line := range coverageLines(style, result) {
		fmt.Fprintf(&out, "  %s\n", style.paint(dim, style.hang(harmless(line), 2)))
	}
	return out.String()
}

func writeWarnings(out *strings.Builder, style Style, coverage kernel.Coverage, more ...kernel.Warning) {
	var skipped, unparsed, others []string
	for _, s := range coverage.Skipped {
		skipped = append(skipped, fmt.Sprintf("skipped %s (%s): %s", s.Path, s.Reason, s.Detail))
	}
	for _, e := range coverage.ParseErrors {
		unparsed = append(unparsed, fmt.Sprintf("%s:%d could not be parsed; the rest of the file was reviewed", e.Path, e.Line))
	}
	for _, w := range more {
		others = append(others, warningText(w))
	}
	if style.Agent {
		others = shortened(others)
	}
	warnings := slices.Concat(shortened(skipped), shortened(unparsed), others)
	for _, warning := range warnings {
		fmt.Fprintf(out, "%s %s\n", style.paint(yellow, "warning:"), harmless(warning))
	}
	if len(warnings) > 0 {
		out.WriteByte('\n')
	}
}

// problems lists all that a result warns of.
func problems(result kernel.CodeResult) []kernel.Warning {
	var all []kernel.Warning
	for _, s := range result.Coverage.Skipped {
		all = append(all, kernel.Warning{Code: s.Reason, Path: s.Path, Message: "skipped: " + s.Detail})
	}
	for _, e := range result.Coverage.ParseErrors {
		all = append(all, kernel.Warning{Code: "parse_error", Path: e.Path, Line: e.Line, Message: "this line could not be parsed; the rest of the file was reviewed"})
	}
	return append(all, result.Warnings...)
}

func warningText(w kernel.Warning) string {
	switch {
	case w.Path == "":
		return w.Message
	case w.Line == 0:
		return w.Path + ": " + w.Message
	}
	return fmt.Sprintf("%s:%d: %s", w.Path, w.Line, w.Message)
}

func shortened(list []string) []string {
	if len(list) <= mostListed+1 {
		return list
	}
	return append(list[:mostListed:mostListed], fmt.Sprintf("and %d more", len(list)-mostListed))
}

func writeVerdict(out *strings.Builder, style Style, result kernel.CodeResult) {
	verdict, color := "passed", green
	if !result.Passed {
		verdict, color = "failed", red
	}
	if result.Status == kernel.StatusPartial {
		verdict += " (partial review)"
		if result.Passed {
			color = yellow
		}
	}
	found := "no findings"
	if len(result.Findings) > 0 {
		bySeverity := map[string]int{}
		for _, f := range result.Findings {
			bySeverity[f.Severity]++
		}
		found = fmt.Sprintf("%s (%s)", counted(len(result.Findings), "finding"), tally(bySeverity, graph.Severities()...))
	}
	fmt.Fprintf(out, "%s %s in %s, %s\n", style.paint(color, verdict+":"), found,
		counted(result.Coverage.Files, "file"), counted(result.Coverage.Lines, "line"))
}

func coverageLines(style Style, result kernel.CodeResult) []string {
	c := result.Coverage
	saw := fmt.Sprintf("saw %s and %s", counted(c.Effects, "effect"), counted(c.Handlers, "handler"))
	if c.Context > 0 {
		saw += fmt.Sprintf("; read %s for context", counted(c.Context, "more file"))
	}
	lines := []string{saw}
	if result.Hidden > 0 {
		option := "--min-confidence"
		if style.Agent {
			option = "min_confidence"
		}
		lines = append(lines, fmt.Sprintf("hid %s, doubtful or repeated; %s 0 shows all", counted(result.Hidden, "finding"), option))
	}
	if o := result.Omitted; o != (kernel.Omitted{}) {
		reasons := []string{"from before the change", "in the baseline", "suppressed by comment", "switched off"}
		counts := map[string]int{reasons[0]: o.Existing, reasons[1]: o.Baseline, reasons[2]: o.Suppressed, reasons[3]: o.Off}
		lines = append(lines, "left out: "+tally(counts, reasons...))
	}
	if len(c.Excluded) > 0 {
		lines = append(lines, "excluded: "+tally(c.Excluded, slices.Sorted(maps.Keys(c.Excluded))...))
	}
	if len(c.Unsupported) > 0 {
		lines = append(lines, "unsupported languages: "+tally(c.Unsupported, slices.Sorted(maps.Keys(c.Unsupported))...))
	}
	if len(c.Unmodelled) > 0 {
		var libraries []string
		for _, use := range c.Unmodelled {
			libraries = append(libraries, fmt.Sprintf("%s (%s)", use.Library, counted(use.Calls, "call")))
		}
		lines = append(lines, "libraries with no model: "+strings.Join(shortened(libraries), ", "))
	}
	return lines
}

func tally(counts map[string]int, order ...string) string {
	var parts []string
	for _, key := range order {
		if counts[key] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", counts[key], key))
		}
	}
	return strings.Join(parts, ", ")
}

// Baseline words what a baseline holds after a change to it.
func Baseline(style Style, path string, findings int, change string, coverage kernel.Coverage) string {
	var out strings.Builder
	writeWarnings(&out, style, coverage)
	fmt.Fprintf(&out, "%s holds %s (%s)\n", harmless(path), counted(findings, "finding"), change)
	return out.String()
}
