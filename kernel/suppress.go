package kernel

import (
	"bytes"
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/internal/spelling"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/syntax"
)

const suppressionForm = "write `faultline: ignore MODE -- REASON`"

// The groups are the comment's opening, the directive, and the rest of the line.
var suppressionPattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile("(?im)(?:^|[^`'\"])(#|//|/\\*+)[ \\t]*faultline[ \\t]*:[ \\t]*((?:ignore|disable|suppress|skip)[\\w-]*)(.*)$")
})

// suppression is one mode that a comment silences on some lines.
type suppression struct {
	mode        string
	line        int32 // of the comment
	first, last int32
	used        bool
}

// suppressions are the comments of the files under review.
type suppressions struct {
	byFile  map[string][]*suppression
	invalid []Warning
}

func (fs *findings) readSuppressions(p *project) *suppressions {
	all := &suppressions{byFile: map[string][]*suppression{}}
	for name, file := range p.files {
		if file.Context || file.ir == nil || !mentionsFaultline(file.Content) {
			continue
		}
		for _, c := range commentsOf(file) {
			modes, problem := fs.modesOf(c)
			if problem != "" {
				all.invalid = append(all.invalid, Warning{"invalid_suppression", file.Path, int(c.line), "this comment suppresses nothing: " + problem})
				continue
			}
			first, last := c.target, c.target
			if c.directive == "ignore-file" {
				first, last = 1, math.MaxInt32
			} else if s := fs.statementAt(p, flow.Site{Path: name, Line: c.target}); s != nil {
				first, last = s.first, s.last // a formatter may carry the comment to any line of its statement
			}
			for _, mode := range modes {
				all.byFile[name] = append(all.byFile[name], &suppression{mode: mode, line: c.line, first: first, last: last})
			}
		}
	}
	return all
}

// mentionsFaultline spares nearly every file the pattern and a second parse.
func mentionsFaultline(content []byte) bool {
	// A search is quick if it starts at a rare letter, and that is not the a.
	for rest, found := content, true; found; {
		if _, rest, found = bytes.Cut(rest, []byte("ult")); bytes.HasPrefix(rest, []byte("line")) || bytes.HasPrefix(rest, []byte("Line")) {
			return true
		}
	}
	return bytes.Contains(content, []byte("ULTLINE"))
}

// comment is a directive as it is written.
type comment struct {
	directive, rest string
	line            int32
	target          int32 // its own line if that has code, or else the next that has
}

func commentsOf(file *sourceFile) []comment {
	source := string(file.Content)
	matches := suppressionPattern().FindAllStringSubmatchIndex(source, -1)
	if len(matches) == 0 {
		return nil
	}
	grammar := cmp.Or(file.Language, string(file.ir.Language))
	if file.Language == "" && file.ir.HasMarkup {
		grammar = syntax.TSX
	}
	tree, err := syntax.Parse(grammar, source)
	if err != nil {
		return nil // the findings are then shown, which is the safe side
	}
	defer tree.Close()
	lines := strings.Split(source, "\n")
	opener := "//"
	if file.ir.Language == ir.Python {
		opener = "#"
	}
	var comments []comment
	for _, m := range matches {
		if source[m[2]] != opener[0] || tree.InLiteral(m[4]) {
			continue
		}
		c := comment{directive: strings.ToLower(source[m[4]:m[5]]), rest: source[m[6]:m[7]], line: int32(strings.Count(source[:m[2]], "\n") + 1)}
		code := source[strings.LastIndexByte(source[:m[2]], '\n')+1 : m[2]]
		if source[m[3]-1] == '*' {
			var after string
			c.rest, after, _ = strings.Cut(c.rest, "*/")
			code = strings.Trim(code+after, "{} \t") // JSX wraps a comment in braces
		}
		for c.target = c.line; !isCode(code, opener) && int(c.target) < len(lines); c.target++ {
			code = lines[c.target]
		}
		comments = append(comments, c)
	}
	return comments
}

func isCode(line, opener string) bool {
	line = strings.TrimSpace(line)
	isBlockComment := strings.HasPrefix(line, "/*") && strings.HasSuffix(line, "*/")
	return line != "" && !strings.HasPrefix(line, opener) && !isBlockComment
}

// modesOf returns the modes that a comment names, or else what is wrong with it.
func (fs *findings) modesOf(c comment) (modes []string, problem string) {
	if c.directive != "ignore" && c.directive != "ignore-file" {
		return nil, fmt.Sprintf("%.40q is no directive; %s, or ignore-file", c.directive, suppressionForm)
	}
	list, reason, _ := strings.Cut(strings.NewReplacer("—", "--", "–", "--", " - ", "--", ":", "--").Replace(c.rest), "--")
	modes = strings.FieldsFunc(strings.ToLower(list), func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",[]()", r) })
	switch {
	case len(modes) == 0:
		return nil, "it names no mode; " + suppressionForm
	case lettersOf(reason) == "":
		return nil, "it gives no reason; " + suppressionForm
	}
	for _, mode := range modes {
		if _, known := fs.kernel.graph.Mode(mode); !known {
			return nil, fmt.Sprintf("there is no mode %.60q; %s", mode, spelling.Hint(mode, fs.kernel.CodeModes(), "`faultline explain` lists them"))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(modes))), ""
}

// cover reports whether a comment silences a candidate, and marks those that do as used.
func (all *suppressions) cover(c *candidate) (covered bool) {
	for _, s := range all.byFile[c.site.Path] {
		if s.mode == c.mode.ID && s.first <= c.site.Line && c.site.Line <= s.last {
			s.used, covered = true, true
		}
	}
	return covered
}

func (all *suppressions) warnings(p *project) []Warning {
	warnings := all.invalid
	for _, name := range slices.Sorted(maps.Keys(all.byFile)) {
		for _, s := range all.byFile[name] {
			if !s.used && !p.isBroken(flow.Site{Path: name, Line: s.line}) {
				message := fmt.Sprintf("there is no %s finding here to suppress; remove the comment, or move it to the finding's line", s.mode)
				warnings = append(warnings, Warning{"unused_suppression", p.files[name].Path, int(s.line), message})
			}
		}
	}
	slices.SortStableFunc(warnings, func(a, b Warning) int { return cmp.Or(cmp.Compare(a.Path, b.Path), a.Line-b.Line) })
	return warnings
}
