package report

import (
	"fmt"
	"regexp"
	"strings"
	"sync"

	"github.com/faultline/faultline/kernel"
)

// longestComment leaves room for the summary within the 65,536 characters of a comment on GitHub.
const longestComment = 55_000

// Markdown writes a review for a pull request's comment or a job's summary. Whatever comes from the
// code under review is either a plain word or inside a code span, so it cannot link, mention or format.
func Markdown(result kernel.CodeResult) string {
	if result.Error != nil {
		return "## Faultline could not review\n\nCause: " + prose(result.Error.Message) + "\n"
	}
	var out strings.Builder
	out.WriteString("## Faultline ")
	writeVerdict(&out, Style{}, result)
	for i, f := range result.Findings {
		section := findingSection(f)
		if out.Len()+len(section) > longestComment {
			fmt.Fprintf(&out, "\nThere is no room for %s; `faultline review` lists them all.\n", counted(len(result.Findings)-i, "more finding"))
			break
		}
		out.WriteString(section)
	}
	out.WriteString("\n---\n\n")
	var warnings []string
	for _, w := range problems(result) {
		warnings = append(warnings, warningText(w))
	}
	for _, warning := range shortened(warnings) {
		out.WriteString("- Warning: " + prose(warning) + "\n")
	}
	for _, line := range coverageLines(Style{}, result) {
		out.WriteString("- " + prose(line) + "\n")
	}
	return out.String()
}

func findingSection(f kernel.Finding) string {
	var out strings.Builder
	severity := f.Severity
	if f.Advisory {
		severity += ", advisory"
	}
	fmt.Fprintf(&out, "\n### %s (%s) at %s\n\n", f.Mode, severity, codeSpan(fmt.Sprintf("%s:%d", f.Path, f.Line)))
	fmt.Fprintf(&out, "**Risk:** %s\n\n", prose(f.Message))
	for _, e := range f.Evidence {
		fmt.Fprintf(&out, "- %s %s: %s\n", codeSpan(fmt.Sprintf("%s:%d", e.Path, e.Line)), codeSpan(firstLine(e.Excerpt)), prose(e.Note))
	}
	fmt.Fprintf(&out, "\n**Fix:** %s\n", prose(f.Fix))
	for _, guide := range f.Guides {
		fmt.Fprintf(&out, "\n**See:** %s\n", prose(guideText(guide)))
	}
	return out.String()
}

var plainWord = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^\(?([\pL\pN'’…-]+|[\d,.]+)[.,;:)?]*$`) })

// prose keeps plain words as they are, and sets each run of any others as code.
func prose(text string) string {
	var parts, run []string
	open := 0 // parentheses in the run, so that a call stays whole
	flush := func() {
		if len(run) > 0 {
			whole := strings.Join(run, " ")
			code := strings.TrimRight(whole, ".,;") // the sentence's own punctuation
			parts, run = append(parts, codeSpan(code)+whole[len(code):]), nil
		}
	}
	for word := range strings.FieldsSeq(harmless(text)) {
		if open > 0 || !plainWord().MatchString(word) {
			run, open = append(run, word), max(0, open+strings.Count(word, "(")-strings.Count(word, ")"))
			continue
		}
		flush()
		parts = append(parts, word)
	}
	flush()
	return strings.Join(parts, " ")
}

// codeSpan fences text with more backticks than it holds in a row.
func codeSpan(text string) string {
	text = harmless(text)
	fence := "`"
	for strings.Contains(text, fence) {
		fence += "`"
	}
	if len(fence) > 1 || text == "" {
		text = " " + text + " "
	}
	return fence + text + fence
}
