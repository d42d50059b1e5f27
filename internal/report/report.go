// Package report writes results for people and for programs.
package report

import (
	"encoding/json"
	"fmt"
	"io"
	"strconv"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"

	"github.com/faultline/faultline/kernel"
)

// Style says what the reader's screen can show. The zero Style is plain text, unwrapped.
type Style struct {
	Color bool
	Width int // in columns
	// Agent words the text for a model: it names tools and not commands, and draws nothing.
	Agent bool
}

// ANSI select-graphic-rendition parameters.
const (
	bold   = "1"
	dim    = "2"
	red    = "1;31"
	green  = "1;32"
	yellow = "1;33"
	blue   = "1;34"
	purple = "1;35"
	cyan   = "1;36"
)

// JSON writes a result as one document.
func JSON(w io.Writer, result any) error {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	return encoder.Encode(result)
}

// Error writes why the work could not be done.
func Error(w io.Writer, style Style, failure *kernel.Error) {
	fmt.Fprintf(w, "%s %s\n", style.paint(red, "error:"), harmless(failure.Message))
}

func (s Style) paint(color, text string) string {
	if !s.Color || text == "" {
		return text
	}
	return "\x1b[" + color + "m" + text + "\x1b[0m"
}

// wrap breaks text between words so that it fits to the right of an indent.
func (s Style) wrap(text string, indent int) []string {
	const narrowest = 30
	room := s.Width - indent
	if room < narrowest {
		return []string{text}
	}
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && columns(lines[last])+1+columns(word) <= room {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// hang wraps text that starts at a column, and keeps its later lines at that column.
func (s Style) hang(text string, column int) string {
	return strings.Join(s.wrap(text, column), "\n"+strings.Repeat(" ", column))
}

// The locale is left out of widths, so that output is the same on every machine.
var widths = runewidth.Condition{StrictEmojiNeutral: true}

func columns(text string) int { return widths.StringWidth(text) }

// harmless spells out the characters with which source text or a file name could move the cursor,
// forge a line or reverse the text.
func harmless(text string) string {
	var out strings.Builder
	if strings.HasPrefix(strings.TrimSpace(text), "::") { // a workflow command, if it starts a line
		out.WriteByte('\\')
	}
	for _, r := range text {
		switch {
		case r == '\t':
			out.WriteString("    ")
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp):
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			out.WriteRune(r)
		}
	}
	return logCommands.Replace(out.String())
}

// GitHub Actions and Azure Pipelines obey these wherever they stand in a line of a job's log.
var logCommands = strings.NewReplacer("##[", `##\[`, "##vso[", `##vso\[`)

// counted writes "1 file" or "1,200 files".
func counted(n int, noun string) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	if n != 1 {
		noun += "s"
	}
	return digits + " " + noun
}
