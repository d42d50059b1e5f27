package report

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/faultline/faultline/kernel"
)

// Plan words the review of a plan: some of its findings, its questions, the suggested plan and the verdict.
func Plan(style Style, result kernel.PlanResult, shown []kernel.Finding) string {
	var out strings.Builder
	for _, finding := range shown {
		writePlanFinding(&out, style, finding)
	}
	writeQuestions(&out, style, result.Questions)
	if len(result.SuggestedPlan) > 0 {
		fmt.Fprintln(&out, style.paint(bold, "suggested plan:"))
		for i, step := range result.SuggestedPlan {
			fmt.Fprintf(&out, "%3d. %s\n", i+1, style.hang(harmless(planStep(step)), 5))
		}
		out.WriteByte('\n')
	}
	if unread := result.Coverage.Unrecognized; len(unread) > 0 {
		var numbers []string
		for _, n := range unread {
			numbers = append(numbers, strconv.Itoa(n))
		}
		warning := fmt.Sprintf("nothing was recognised in step %s. %s", strings.Join(shortened(numbers), ", "), result.Coverage.Hint)
		fmt.Fprintf(&out, "%s %s\n\n", style.paint(yellow, "warning:"), style.hang(warning, len("warning: ")))
	}
	writePlanVerdict(&out, style, result)
	return out.String()
}

func planStep(step kernel.PlanStep) string {
	text := strings.Join(strings.Fields(step.Text), " ")
	if declared := strings.Fields(step.Effect + " " + step.Target + " " + strings.Join(step.Guards, " ")); len(declared) > 0 {
		text += " [" + strings.Join(declared, " ") + "]"
	}
	return strings.TrimSpace(text)
}

func writePlanFinding(out *strings.Builder, style Style, f kernel.Finding) {
	w := findingWriter{Style: style, out: out, finding: f, gutter: len("step 100")}
	label := fmt.Sprintf("%s[%s]", f.Severity, f.Mode)
	fmt.Fprintf(out, "%s%s\n", w.paint(severityColors[f.Severity], label), w.paint(bold, ": "+harmless(f.Message)))
	for _, e := range f.Evidence {
		place := "context"
		if e.Step > 0 {
			place = fmt.Sprintf("step %d", e.Step)
		}
		note := e.Note
		if e.Line > 0 {
			note = fmt.Sprintf("line %d: %s", e.Line, note)
		}
		excerpt := widths.Truncate(harmless(strings.Join(strings.Fields(e.Excerpt), " ")), longestExcerpt, "…")
		w.row(place, excerpt+" "+w.paint(dim, "("+note+")"))
	}
	w.ending()
}

func writeQuestions(out *strings.Builder, style Style, questions []kernel.Question) {
	if len(questions) == 0 {
		return
	}
	fmt.Fprintln(out, style.paint(bold, "questions (answer them in the plan or its context):"))
	for _, q := range questions {
		about := q.Mode
		if q.Step > 0 {
			about = fmt.Sprintf("step %d, %s", q.Step, about)
		}
		if q.Blocking {
			about += ", blocking"
		}
		fmt.Fprintf(out, "  - %s\n", style.hang(fmt.Sprintf("%s (%s)", q.Text, about), 4))
	}
	out.WriteByte('\n')
}

func writePlanVerdict(out *strings.Builder, style Style, result kernel.PlanResult) {
	verdict, color := "passed", green
	if result.Status == kernel.StatusPartial {
		color = yellow
	}
	if !result.Passed {
		verdict, color = "failed", red
	}
	if result.Status == kernel.StatusPartial {
		verdict += " (partial review)"
	}
	fmt.Fprintf(out, "%s %s and %s in %s\n", style.paint(color, verdict+":"),
		counted(len(result.Findings), "finding"), counted(len(result.Questions), "question"), counted(result.Coverage.Steps, "step"))
}
