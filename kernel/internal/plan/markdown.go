package plan

import (
	"bytes"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"github.com/faultline/faultline/kernel/internal/once"
)

// Document is a plan in Markdown or plain text, cut into steps.
type Document struct {
	Title   string
	Context string
	Steps   []Step
}

const (
	// longestSnippet is the most lines of a fence that is read like a sentence. A longer one is a listing.
	longestSnippet = 8
	// longestSection is the size at which a section goes on in a new step, with room left for cures.
	longestSection = maxStepBytes * 3 / 4
)

var (
	stepLabel      = once.Regexp(`(?i)^(?:(?:step|phase|stage|task)\s*\d+\s*[.:)—–-]?|\d+(?:\.\d+)*[.):])\s*`)
	checkbox       = once.Regexp(`^\[[ xX]\]\s*`)
	contextHeading = once.Regexp(`(?i)^(?:context|background|assumptions?|constraints?|goals?|overview|summary|problem|requirements?|current \w+|motivation)(?: statement| frame| \(.*\))?\W*$`)
	asideHeading   = once.Regexp(`(?i)^(?:` + asideNames + `)\W*$`)
	frontMatter    = once.Regexp(`\A---\n(?:[\w-]+:.*\n(?:[ \t].*\n)*)+---\n`)
	laterHeading   = once.Regexp(`(?i)^(?:out of scope|non[- ]goals?|(?:what we.re )?not doing|not in scope|later|future(?: work)?|follow[- ]ups?|deferred)\W*$`)
	sentenceEnd    = once.Regexp(`[.!?]\s+\p{Lu}`)
	tableRule      = once.Regexp(`^[|:\s-]*$`)
	// The parser takes time quadratic in the depth of nesting, and no plan is this deep.
	deepNesting = once.Regexp(`(?m)^(?:[ \t]*(?:>|[-*+][ \t]|\d+[.)][ \t])){20,}`)
)

// Split cuts a plan into steps. A step is a top-level list item with all that is nested in it, or a numbered heading
// with all that is under it. With neither, it is a line, or a sentence if there is only one line.
func Split(source string) (Document, *Error) {
	if len(source) > MaxBytes {
		return Document{}, TooLarge()
	}
	source = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "•", "-").Replace(source)
	source = frontMatter().ReplaceAllStringFunc(source, func(s string) string { return strings.Repeat("\n", strings.Count(s, "\n")) })
	s := splitter{source: []byte(deepNesting().ReplaceAllString(source, "- "))}
	blocks := children(goldmark.DefaultParser().Parse(text.NewReader(s.source)))
	if len(blocks) == 1 && (blocks[0].Kind() == ast.KindFencedCodeBlock || blocks[0].Kind() == ast.KindCodeBlock) {
		// A plan that was pasted whole inside a fence, or indented.
		s.source = blocks[0].Lines().Value(s.source)
		blocks = children(goldmark.DefaultParser().Parse(text.NewReader(s.source)))
	}
	s.listed = slices.ContainsFunc(blocks, func(n ast.Node) bool { return n.Kind() == ast.KindList || s.numbered(n) })
	for _, block := range blocks {
		s.block(block)
	}
	if len(s.Steps) == 1 && !s.listed {
		s.Steps = sentences(s.Steps[0])
	}
	if len(s.Steps) == 0 && strings.TrimSpace(s.Context) != "" {
		s.Steps, s.Context = sentences(Step{Text: strings.TrimSpace(s.Context), Line: 1}), ""
	}
	return s.Document, nil
}

type splitter struct {
	Document
	source []byte
	listed bool // the steps are list items or numbered headings
	// level is that of the heading that opened the section in hand, if the section is one step, context, or put off.
	level   int
	section func(n ast.Node)
}

func children(n ast.Node) []ast.Node {
	var all []ast.Node
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		all = append(all, child)
	}
	return all
}

func (s *splitter) numbered(n ast.Node) bool {
	return n.Kind() == ast.KindHeading && stepLabel().MatchString(s.text(n))
}

func (s *splitter) block(n ast.Node) {
	const belowHeadings = 7
	words := s.text(n)
	heading, isHeading := n.(*ast.Heading)
	level := belowHeadings
	if isHeading {
		level = heading.Level
	}
	// A short line such as "Out of scope:" serves as a heading.
	label := isHeading || n.Kind() == ast.KindParagraph && strings.HasSuffix(words, ":") && len(words) < 40
	if label && (level <= s.level || s.numbered(n)) {
		s.section, s.level = nil, 0
	}
	switch {
	case n.Kind() == ast.KindHTMLBlock && strings.HasPrefix(words, "<!--"):
	case s.section != nil:
		s.section(n)
	case s.numbered(n):
		s.add(n, stepLabel().ReplaceAllString(words, ""))
		s.level, s.section = level, s.extend
	case label && contextHeading().MatchString(words):
		s.level, s.section = level, func(n ast.Node) {
			if list, ok := n.(*ast.List); ok && list.IsOrdered() {
				s.items(n, "")
			} else {
				s.Context += s.text(n) + "\n"
			}
		}
	case label && laterHeading().MatchString(words):
		s.level, s.section = level, func(n ast.Node) { s.items(n, "Out of scope: ") }
	case label && asideHeading().MatchString(words):
		s.level, s.section = level, func(ast.Node) {}
		if !isHeading { // a label speaks for one block
			s.section = func(ast.Node) { s.section, s.level = nil, 0 }
		}
	case isHeading && s.Title == "" && len(s.Steps) == 0:
		s.Title = words
	case label:
	case n.Kind() == ast.KindList:
		s.items(n, "")
	case n.Kind() != ast.KindParagraph && len(s.Steps) > 0:
		s.extend(n)
	case s.listed && len(s.Steps) == 0:
		s.Context += words + "\n"
	default:
		s.lines(n)
	}
}

func (s *splitter) items(n ast.Node, prefix string) {
	items := []ast.Node{n}
	if n.Kind() == ast.KindList {
		items = children(n)
	}
	for _, item := range items {
		s.add(item, prefix+s.text(item))
	}
}

// lines makes a step of each line of a paragraph, except one that goes on with a wrapped sentence.
func (s *splitter) lines(n ast.Node) {
	if n.Lines().Len() == 0 {
		s.add(n, s.text(n))
	}
	for i := range n.Lines().Len() {
		segment := n.Lines().At(i)
		line := strings.TrimSpace(string(segment.Value(s.source)))
		switch last := len(s.Steps) - 1; {
		case tableRule().MatchString(line):
		case i > 0 && last >= 0 && wrapped(s.Steps[last].Text, line):
			s.Steps[last].Text += " " + line
		default:
			s.Steps = append(s.Steps, Step{Text: stepLabel().ReplaceAllString(strings.Trim(line, "| "), ""), Line: s.lineAt(segment.Start)})
		}
	}
}

func wrapped(before, line string) bool {
	const shortestWrapped = 60
	return len(before) >= shortestWrapped && !strings.ContainsAny(before[len(before)-1:], ".!?") && line[0] != '|' && !stepLabel().MatchString(line)
}

func (s *splitter) add(n ast.Node, words string) {
	for n.Lines().Len() == 0 && n.HasChildren() {
		n = n.FirstChild()
	}
	if n.Lines().Len() > 0 && len(s.Steps) <= MaxSteps {
		s.Steps = append(s.Steps, Step{Text: words, Line: s.lineAt(n.Lines().At(0).Start)})
	}
}

func (s *splitter) extend(n ast.Node) {
	if last, words := len(s.Steps)-1, s.labelled(n); last >= 0 && len(s.Steps[last].Text)+len(words) < longestSection {
		s.Steps[last].Text = strings.TrimSpace(s.Steps[last].Text + "\n" + words)
	} else {
		s.add(n, words)
	}
}

func (s *splitter) lineAt(offset int) int {
	if len(s.Steps) > MaxSteps { // the plan will be refused
		return 0
	}
	return 1 + bytes.Count(s.source[:offset], []byte("\n"))
}

// text returns a block's words, with a line for each block inside it.
func (s *splitter) text(n ast.Node) string {
	if fence, ok := n.(*ast.FencedCodeBlock); ok {
		language, code := string(fence.Language(s.source)), string(n.Lines().Value(s.source))
		if len(code) > longestSection/2 {
			code = code[:strings.LastIndexByte(code[:longestSection/2], '\n')+1] + "…"
		}
		if n.Lines().Len() > longestSnippet || !describesSystem(language, code) {
			return "```" + language + "\n" + strings.ReplaceAll(strings.TrimRight(code, "\n"), "```", "'''") + "\n```"
		}
	}
	if n.Lines().Len() > 0 {
		words := strings.Join(strings.Fields(string(n.Lines().Value(s.source))), " ")
		return checkbox().ReplaceAllString(strings.ReplaceAll(words, "**", ""), "")
	}
	var parts []string
	for _, child := range children(n) {
		if child.Type() == ast.TypeBlock {
			parts = append(parts, s.labelled(child))
		}
	}
	return strings.TrimSpace(strings.Join(parts, "\n"))
}

// labelled returns a block's words. A list under a label such as "Test scenarios:" repeats the label on each line,
// so that the step reads the same when it is sent back as plain text.
func (s *splitter) labelled(n ast.Node) string {
	words, before := s.text(n), n.PreviousSibling()
	if n.Kind() != ast.KindList || before == nil || before.Lines().Len() != 1 || !asideHeading().MatchString(s.text(before)) {
		return words
	}
	label := strings.TrimRight(s.text(before), ": ") + ": "
	lines, fenced := strings.Split(words, "\n"), false
	for i, line := range lines {
		if strings.HasPrefix(line, "```") {
			fenced = !fenced
		} else if !fenced {
			lines[i] = label + line
		}
	}
	return strings.Join(lines, "\n")
}

func sentences(step Step) []Step {
	var steps []Step
	from := 0
	for _, at := range sentenceEnd().FindAllStringIndex(step.Text, -1) {
		steps = append(steps, Step{Text: strings.TrimSpace(step.Text[from : at[0]+1]), Line: step.Line})
		from = at[0] + 1
	}
	return append(steps, Step{Text: strings.TrimSpace(step.Text[from:]), Line: step.Line})
}
