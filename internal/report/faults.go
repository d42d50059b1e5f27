package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/faults/eventlog"
)

var resultColors = map[string]string{faults.Pass: green, faults.Fail: red, faults.Errored: red, faults.Inconclusive: yellow, faults.Halted: dim}

// FaultTest writes one run of a fault test: its verdict and, unless it passed, what led to that.
func FaultTest(style Style, t faults.TestResult) string {
	var out strings.Builder
	details := []string{fmt.Sprintf("%d ms", t.DurationMS), counted(t.Assertions, "assertion"), fmt.Sprintf("seed %d", t.Seed)}
	if t.Order != "" {
		details = append(details, "order "+t.Order)
	}
	fmt.Fprintf(&out, "%s %s %s\n", style.paint(resultColors[t.Result], fmt.Sprintf("%-5s", strings.ToUpper(t.Result))),
		harmless(t.Name), style.paint(dim, "("+strings.Join(details, ", ")+")"))
	if t.Reason != "" {
		writeIndented(&out, "  ", t.Reason)
	}
	writeTimeline(&out, style, t)
	for _, output := range t.Output {
		if last := output.Lines[len(output.Lines)-1]; !style.Agent && !strings.HasSuffix(t.Reason, last) && t.Result != faults.Halted {
			const shown = 5
			fmt.Fprintf(&out, "  %s\n", style.paint(dim, "last output of "+output.Service+":"))
			writeIndented(&out, "    ", strings.Join(output.Lines[max(0, len(output.Lines)-shown):], "\n"))
		}
	}
	note := func(label, text string) {
		fmt.Fprintf(&out, "  %s %s\n", style.paint(blue, "= "+label+":"), harmless(text))
	}
	for _, fault := range t.Faults {
		if t.Failed() && fault.Hits > 0 {
			note("fault", fmt.Sprintf("%s on %s, %s", fault.Rule, fault.Target(), counted(fault.Hits, "hit")))
		}
	}
	for _, d := range t.Diagnostics {
		switch {
		case d.Message != t.Reason:
			writeDiagnostic(&out, style, "  ", d)
		case t.FailureType != "assertion":
			note(d.Code, d.Suggestion)
		}
	}
	if t.Fix != "" {
		note("mode", t.Mode)
		note("fix", t.Fix)
		note("patterns", strings.Join(t.Patterns, ", "))
	}
	if t.ReplayCommand != "" {
		note("replay", t.ReplayCommand)
		out.WriteString("\n")
	}
	return out.String()
}

func writeIndented(out *strings.Builder, indent, text string) {
	for line := range strings.SplitSeq(text, "\n") {
		fmt.Fprintf(out, "%s%s\n", indent, harmless(line))
	}
}

func writeTimeline(out *strings.Builder, style Style, t faults.TestResult) {
	if len(t.Timeline) == 0 {
		return
	}
	width := 0
	for _, e := range t.Timeline {
		width = max(width, columns(e.Service))
	}
	room := 140
	if style.Width > 0 {
		room = max(40, style.Width-width-16)
	}
	out.WriteString("\n")
	if t.Elided > 0 {
		fmt.Fprintf(out, "  %s\n", style.paint(dim, fmt.Sprintf("(%s before these)", counted(t.Elided, "event"))))
	}
	for _, e := range t.Timeline {
		mark, color := " ", ""
		if e.Fields["decision"] != "" && e.Fields["decision"] != "allow" || e.Type == eventlog.ServiceKilled || e.Type == eventlog.ServiceExited {
			mark, color = "!", red
		}
		text := widths.Truncate(harmless(e.Summary()), room, "…")
		if color != "" {
			mark, text = style.paint(color, mark), style.paint(color, text)
		}
		when := fmt.Sprintf("%6.0f ms", e.TimeMS-t.Timeline[0].TimeMS)
		fmt.Fprintf(out, "  %s %s %s  %s\n", style.paint(dim, when), mark, style.paint(cyan, widths.FillRight(e.Service, width)), text)
	}
	out.WriteString("\n")
}

func writeDiagnostic(out *strings.Builder, style Style, indent string, d faults.Diagnostic) {
	color := map[string]string{faults.LevelError: red, faults.LevelWarning: yellow, faults.LevelInfo: blue}[d.Level]
	first, rest, _ := strings.Cut(d.Message, "\n")
	fmt.Fprintf(out, "%s%s %s\n", indent, style.paint(color, d.Level+"["+d.Code+"]:"), harmless(first))
	if rest != "" {
		writeIndented(out, indent+"    ", rest)
	}
	fmt.Fprintf(out, "%s  %s\n", indent, style.paint(dim, harmless(d.Suggestion)))
}

// FaultSummary writes what follows the tests: the matrix, the suite's diagnostics and the counts.
func FaultSummary(style Style, result faults.Result) string {
	var out strings.Builder
	if m := result.Matrix; m != nil {
		out.WriteString("\n")
		writeMatrix(&out, style, m)
	}
	for _, d := range result.Diagnostics {
		writeDiagnostic(&out, style, "", d)
	}
	counts, color := fmt.Sprintf("%d passed, %d failed", result.Pass, result.Fail), green
	if result.Inconclusive > 0 {
		counts += fmt.Sprintf(", %d inconclusive", result.Inconclusive)
	}
	if result.Halted > 0 {
		counts += fmt.Sprintf(", %d halted", result.Halted)
	}
	if !result.Passed {
		color = red
	}
	fmt.Fprintf(&out, "%s in %.1f s, seed %d\n", style.paint(color, counts), float64(result.DurationMS)/1000, result.Seed)
	for _, r := range result.Recorded {
		switch r.Outcome {
		case faults.Verified:
			line(&out, "recorded: %s is verified in %s", r.Mitigation, r.Session)
		case faults.Reopened:
			line(&out, "recorded: %s is planned again in %s, as %s", r.Mitigation, r.Session, r.Reason)
		default:
			line(&out, "not recorded for %s: %s", r.Verifies, r.Reason)
		}
	}
	return out.String()
}

// writeMatrix has a row for each fault, since there are usually more of those than scenarios.
func writeMatrix(out *strings.Builder, style Style, m *faults.Matrix) {
	width := 0
	for _, fault := range m.Faults {
		width = max(width, columns(fault))
	}
	row := func(title string, cell func(scenario string) (text, color string)) {
		line := widths.FillRight(title, width)
		for _, scenario := range m.Scenarios {
			text, color := cell(scenario)
			line += "  " + style.paint(color, text) + strings.Repeat(" ", max(columns(scenario), len("fault_bypassed"))-columns(text))
		}
		out.WriteString(strings.TrimRight(line, " ") + "\n")
	}
	row("", func(scenario string) (string, string) { return scenario, bold })
	for _, fault := range m.Faults {
		row(fault, func(scenario string) (string, string) {
			i := slices.IndexFunc(m.Cells, func(c faults.Cell) bool { return c.Scenario == scenario && c.Fault == fault })
			switch {
			case i < 0:
				return "-", dim
			case m.Cells[i].Passed:
				return m.Cells[i].Outcome, green
			}
			return m.Cells[i].Outcome, red
		})
	}
	out.WriteString("\n")
}

// SpecCheck writes what loading a spec has shown.
func SpecCheck(style Style, result faults.CheckResult) string {
	var out strings.Builder
	for _, d := range result.Findings {
		writeDiagnostic(&out, style, "", d)
	}
	if result.OK {
		for _, name := range result.Tests {
			fmt.Fprintf(&out, "  %s\n", harmless(name))
		}
		fmt.Fprintf(&out, "%s %s: %s in %s\n", style.paint(green, "ok"), harmless(result.Spec), counted(len(result.Tests), "test"), counted(result.PlanInstances, "run"))
	}
	return out.String()
}
