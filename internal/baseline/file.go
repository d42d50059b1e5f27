package baseline

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/faultline/faultline/kernel"
)

// FileName is where a project keeps its baseline, unless it says otherwise.
const FileName = "faultline.baseline"

const (
	magic   = "faultline-baseline"
	version = "1"
	preface = "# Findings that are known, and so are not reported. `faultline baseline write` and `prune` keep this file.\n"
)

// Baseline is the findings that a project has accepted.
type Baseline struct {
	// Modes are those that were looked for. A finding of any other is newer than the baseline.
	Modes []string
	// Findings have paths from the file's folder.
	Findings []kernel.Anchor
}

// Format writes one sorted line for each finding. It holds no line numbers, dates or totals, so two
// branches that change different findings change different lines.
func (b Baseline) Format() []byte {
	var lines []string
	twins := map[kernel.Anchor]int{}
	for _, a := range b.Findings {
		twins[a]++ // numbered, so that a line which a merge has doubled counts once
		marks := strings.Join([]string{a.Code, a.Text, a.Before, a.After, a.Shape, strconv.Itoa(twins[a])}, ".")
		lines = append(lines, strings.Join([]string{quote(a.Path), quote(a.Function), a.Mode, marks}, " ")+"\n")
	}
	slices.Sort(lines)
	// The modes come last, so that a file which was cut short is known by their absence.
	modes := slices.Compact(slices.Sorted(slices.Values(b.Modes)))
	return fmt.Appendf(nil, "%s%s %s\n\n%s\nmodes: %s;\n", preface, magic, version, strings.Join(lines, ""), strings.Join(modes, " "))
}

func quote(field string) string {
	isPlain := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune("/._-@$+()[]", r)
	}
	if field == "" || strings.ContainsFunc(field, func(r rune) bool { return r > unicode.MaxASCII || !isPlain(r) }) {
		return strconv.QuoteToASCII(field)
	}
	return field
}

var findingLine = sync.OnceValue(func() *regexp.Regexp {
	const field, hash = `("(?:[^"\\]|\\.)*"|[^\s"]+)\s+`, `([0-9a-f]{8})\.`
	return regexp.MustCompile(`^` + field + field + `([a-z0-9_-]+)\s+` + strings.Repeat(hash, 5) + `([0-9]+)$`)
})

// Parse reads a baseline from UTF-8 text, whatever the order of its findings. Its errors start with name.
func Parse(name string, text []byte) (Baseline, error) {
	const cure = "restore it from git, or delete it and run `faultline baseline write`"
	var b Baseline
	opened, closed := false, false
	seen := map[string]bool{}
	for i, line := range strings.Split(string(text), "\n") {
		line = strings.TrimSpace(line)
		words := strings.Fields(line)
		problem := ""
		switch {
		case line == "" || line[0] == '#' || seen[strings.Join(words, " ")]:
		case strings.HasPrefix(line, "<<<<<<<") || strings.HasPrefix(line, ">>>>>>>") || line == "=======":
			problem = "a merge conflict is left here; keep the lines of both sides, delete the markers, and run `faultline baseline prune`"
		case len(words) == 2 && words[0] == magic && words[1] != version:
			problem = fmt.Sprintf("its format is %.20q, and Faultline %s reads format %s; upgrade Faultline, or %s", words[1], kernel.Version, version, cure)
		case len(words) == 2 && words[0] == magic:
			opened = true
		case !opened:
			problem = "this is not a Faultline baseline; name another file, or " + cure
		case words[0] == "modes:" && strings.HasSuffix(line, ";"):
			b.Modes, closed = append(b.Modes, strings.Fields(strings.TrimSuffix(line, ";"))[1:]...), true
		default:
			a, ok := parseFinding(line)
			if b.Findings = append(b.Findings, a); !ok {
				problem = "this line is damaged; " + cure
			}
		}
		if problem != "" {
			return Baseline{}, fmt.Errorf("%s:%d: %s", name, i+1, problem)
		}
		seen[strings.Join(words, " ")] = true
	}
	if !closed {
		return Baseline{}, fmt.Errorf("%s is empty or cut short: it does not end with its list of modes; %s", name, cure)
	}
	return b, nil
}

func parseFinding(line string) (a kernel.Anchor, ok bool) {
	m := findingLine().FindStringSubmatch(line)
	if m == nil {
		return a, false
	}
	for i := 1; i <= 2; i++ {
		if m[i][0] == '"' {
			var err error
			if m[i], err = strconv.Unquote(m[i]); err != nil {
				return a, false
			}
		}
	}
	return kernel.Anchor{Path: m[1], Function: m[2], Mode: m[3], Code: m[4], Text: m[5], Before: m[6], After: m[7], Shape: m[8]}, true
}
