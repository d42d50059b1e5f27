package frontend

import (
	"regexp"
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/frontend/lower"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/once"
	"github.com/faultline/faultline/kernel/internal/syntax"
)

// salvage lowers a tree. The parser usually confines an error to its function, but a lost bracket or quote
// can swallow what follows. So the file is also read without the declarations that fail on their own,
// which indentation tells apart, and the reading with more whole functions is kept.
func salvage(g Grammar, tree *syntax.Tree, recycler *lower.Recycler) *ir.File {
	file := lowerTree(g, tree, recycler)
	if len(file.ErrorLines) == 0 || len(tree.Source()) > largestRetry {
		return file
	}
	s := surgeon{grammar: g, lines: strings.Split(tree.Source(), "\n")}
	s.removeFaults()
	if len(s.errorLines) == 0 {
		return file
	}
	cut, err := parse(g, strings.Join(s.lines, "\n"))
	if err != nil {
		return file
	}
	defer cut.Close()
	rest := lowerTree(g, cut, recycler)
	before, after := wholeFunctions(file), wholeFunctions(rest)
	if after == 0 || after < before || after == before && errorsConfined(file) {
		return file
	}
	rest.ErrorLines = slices.Compact(slices.Sorted(slices.Values(append(rest.ErrorLines, s.errorLines...))))
	return rest
}

// wholeFunctions scores a reading. A method counts for more than a function, since it may lose its class.
func wholeFunctions(f *ir.File) int {
	score := 0
	for _, fn := range f.Funcs {
		if fn.Broken || fn.Name == "" || fn.Parent != nil {
			continue
		}
		if score++; fn.Class != nil {
			score++
		}
	}
	return score
}

func errorsConfined(f *ir.File) bool {
	for _, line := range f.ErrorLines {
		if !slices.ContainsFunc(f.Funcs, func(fn *ir.Func) bool { return fn.Broken && int(fn.Line) <= line && line <= int(fn.EndLine) }) {
			return false
		}
	}
	return true
}

var (
	declarationStart = once.Regexp(`^(?:@|(?:def|async|class|func|function|type|var|const|let|export|import|from|interface|enum|abstract|if|for) |[\w$]+(?:\.\w|\(| = ))`)
	memberStart      = once.Regexp(`^(?:[@\w$]|#\w)`)
	classHead        = once.Regexp(`^(?:(?:export|default|abstract) )*class `)
)

// surgeon blanks the lines of the declarations that do not parse.
type surgeon struct {
	grammar    Grammar
	lines      []string
	errorLines []int
}

// span is a range of indexes into the lines.
type span struct{ from, to int }

func (s *surgeon) removeFaults() {
	for _, declaration := range s.split(span{0, len(s.lines)}, "", declarationStart()) {
		if line, faulty := s.fault(declaration, "", ""); faulty && !s.removeFaultyMembers(declaration) {
			s.remove(declaration, line)
		}
	}
}

// removeFaultyMembers reports whether the declaration is a class that parses without its faulty members.
func (s *surgeon) removeFaultyMembers(declaration span) bool {
	body, ok := s.classBody(declaration)
	if !ok {
		return false
	}
	head, tail := "class A {\n", "\n}"
	if s.grammar == Python {
		head, tail = "class A:\n", ""
	}
	for _, member := range s.split(body, indentation(s.lines[body.from]), memberStart()) {
		if line, faulty := s.fault(member, head, tail); faulty {
			s.remove(member, line)
		}
	}
	_, faulty := s.fault(declaration, "", "")
	return !faulty
}

// classBody returns the lines from a class's first member to its last.
func (s *surgeon) classBody(declaration span) (body span, ok bool) {
	head := slices.IndexFunc(s.lines[declaration.from:declaration.to], classHead().MatchString)
	if head < 0 {
		return body, false
	}
	body = span{declaration.from + head, declaration.to}
	for opened := false; body.from < body.to && (!opened || indentation(s.lines[body.from]) == ""); body.from++ {
		line := strings.TrimSpace(s.lines[body.from])
		opened = opened || strings.HasSuffix(line, "{") || strings.HasSuffix(line, ":")
	}
	for body.from < body.to && indentation(s.lines[body.to-1]) == "" {
		body.to--
	}
	return body, body.from < body.to
}

// indentation is empty for a blank line.
func indentation(line string) string {
	if code := strings.TrimLeft(line, " \t"); code != "" {
		return line[:len(line)-len(code)]
	}
	return ""
}

// split cuts before each line that has the indentation and starts something new. Decorators stay with what follows.
func (s *surgeon) split(within span, indent string, start *regexp.Regexp) []span {
	var parts []span
	from, decorated := within.from, false
	for i := within.from; i < within.to; i++ {
		code, ok := strings.CutPrefix(s.lines[i], indent)
		if !ok || !start.MatchString(code) {
			continue
		}
		if !decorated && i > from {
			parts, from = append(parts, span{from, i}), i
		}
		decorated = code[0] == '@' && !strings.HasSuffix(code, ";")
	}
	return append(parts, span{from, within.to})
}

// fault parses a part alone, between head and tail, and returns the line of its first error.
func (s *surgeon) fault(part span, head, tail string) (line int, faulty bool) {
	tree, err := parse(s.grammar, head+strings.Join(s.lines[part.from:part.to], "\n")+tail)
	if err != nil {
		return part.from + 1, true
	}
	defer tree.Close()
	lines := tree.ErrorLines()
	if len(lines) == 0 {
		return 0, false
	}
	return min(max(part.from+lines[0]-strings.Count(head, "\n"), part.from+1), part.to), true
}

func (s *surgeon) remove(part span, errorLine int) {
	clear(s.lines[part.from:part.to])
	s.errorLines = append(s.errorLines, errorLine)
}
