package report

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/faultline/faultline/kernel"
)

// longestExcerpt, in columns, keeps a line of packed data from filling the screen.
const longestExcerpt = 160

// headlineIndent is for the later lines of a headline that a terminal is too narrow for.
const headlineIndent = 2

var severityColors = map[string]string{"critical": purple, "high": red, "medium": yellow, "low": cyan}

// findingWriter lays out one finding as compilers do: a headline, the lines, and then advice.
type findingWriter struct {
	Style
	out     *strings.Builder
	finding kernel.Finding
	gutter  int // the width of the line numbers
}

func writeFinding(out *strings.Builder, style Style, f kernel.Finding) {
	w := findingWriter{Style: style, out: out, finding: f, gutter: len(strconv.Itoa(f.Line))}
	for _, e := range f.Evidence {
		w.gutter = max(w.gutter, len(strconv.Itoa(e.Line)))
	}
	label := fmt.Sprintf("%s[%s]", f.Severity, f.Mode)
	headline := w.wrap(label+": "+harmless(f.Message), headlineIndent)
	message := strings.TrimPrefix(strings.Join(headline, "\n"+strings.Repeat(" ", headlineIndent)), label)
	fmt.Fprintf(out, "%s%s\n", w.paint(severityColors[f.Severity], label), w.paint(bold, message))
	place := fmt.Sprintf("%s:%d", f.Path, f.Line)
	if f.Function != "" {
		place += " in " + f.Function
	}
	if f.Advisory {
		place += " (advisory)"
	}
	if style.Agent {
		w.forAgent(place)
		return
	}
	w.location("-->", place)
	w.evidence()
	w.ending()
}

// ending follows the evidence with the advice, and the schedule if there is one.
func (w findingWriter) ending() {
	f := w.finding
	w.advice("fix", f.Fix)
	for _, guide := range f.Guides {
		w.advice("see", guideText(guide))
	}
	w.advice("also", strings.Join(f.Also, ", "))
	w.advice("note", fmt.Sprintf("confidence %.2f; more with `faultline explain %s`", f.Confidence, f.Mode))
	writeSchedule(w.out, w.Style, f.Schedule)
	w.out.WriteByte('\n')
}

// forAgent spends no tokens on gutters and underlines, and names the pages to look up.
func (w findingWriter) forAgent(place string) {
	f := w.finding
	lines := []string{fmt.Sprintf("at %s, confidence %.2f", place, f.Confidence)}
	for _, e := range f.Evidence {
		lines = append(lines, fmt.Sprintf("%s:%d `%s`: %s", e.Path, e.Line, firstLine(e.Excerpt), e.Note))
	}
	for _, item := range [][2]string{
		{"fix", f.Fix}, {"also", strings.Join(f.Also, ", ")}, {"patterns", strings.Join(f.Patterns, ", ")}, {"tests", strings.Join(f.Tests, ", ")},
	} {
		if item[1] != "" {
			lines = append(lines, item[0]+": "+item[1])
		}
	}
	for _, guide := range f.Guides {
		lines = append(lines, "see: "+guideText(guide))
	}
	for _, line := range lines {
		w.out.WriteString("  " + harmless(line) + "\n")
	}
	writeSchedule(w.out, w.Style, f.Schedule)
	w.out.WriteByte('\n')
}

func guideText(g kernel.Guide) string {
	return strings.TrimSpace(g.ID + ": " + g.Summary + " " + g.URL)
}

func firstLine(excerpt string) string {
	first, _, _ := strings.Cut(strings.TrimSpace(excerpt), "\n")
	return widths.Truncate(harmless(first), longestExcerpt, "…")
}

func (w findingWriter) location(arrow, place string) {
	fmt.Fprintf(w.out, "%*s%s %s\n", w.gutter, "", w.paint(blue, arrow), harmless(place))
}

func (w findingWriter) row(number, text string) {
	row := w.paint(blue, fmt.Sprintf("%*s |", w.gutter, number)) + " " + text
	w.out.WriteString(strings.TrimRight(row, " ") + "\n")
}

// evidence shows the finding's own file first, and each file's lines from the top down.
func (w findingWriter) evidence() {
	files := []string{w.finding.Path}
	for _, e := range w.finding.Evidence {
		if !slices.Contains(files, e.Path) {
			files = append(files, e.Path)
		}
	}
	lines := slices.Clone(w.finding.Evidence)
	slices.SortStableFunc(lines, func(a, b kernel.Evidence) int {
		return cmp.Or(slices.Index(files, a.Path)-slices.Index(files, b.Path), a.Line-b.Line)
	})
	w.row("", "")
	last := kernel.Evidence{Path: w.finding.Path}
	for _, e := range lines {
		switch {
		case e.Path != last.Path:
			w.row("", "")
			w.location(":::", fmt.Sprintf("%s:%d", e.Path, e.Line))
			w.row("", "")
		case last.Line > 0 && e.Line > last.Line+1:
			w.out.WriteString(w.paint(blue, "...") + "\n")
		}
		w.excerpt(e, e.Path == last.Path && e.Line == last.Line)
		last = e
	}
	if len(lines) > 0 {
		w.row("", "")
	}
}

func (w findingWriter) excerpt(e kernel.Evidence, shown bool) {
	code, note := firstLine(e.Excerpt), harmless(e.Note)
	mark, color := "-", blue
	if e.Path == w.finding.Path && e.Line == w.finding.Line {
		mark, color = "^", severityColors[w.finding.Severity]
	}
	if !shown {
		w.row(strconv.Itoa(e.Line), code)
		underline := strings.Repeat(mark, max(1, columns(code)))
		if beside := strings.TrimSpace(underline + " " + note); w.gutter+3+columns(beside) <= cmp.Or(w.Width, 120) {
			w.row("", w.paint(color, beside))
			return
		}
		w.row("", w.paint(color, underline))
	}
	for _, line := range w.wrap(note, w.gutter+3) {
		w.row("", w.paint(color, line))
	}
}

func (w findingWriter) advice(label, text string) {
	if text != "" {
		text = w.hang(harmless(text), w.gutter+len(" = : ")+len(label))
		fmt.Fprintf(w.out, "%*s %s %s %s\n", w.gutter, "", w.paint(blue, "="), w.paint(bold, label+":"), text)
	}
}
