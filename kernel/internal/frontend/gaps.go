package frontend

import (
	"regexp"
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/once"
	"github.com/faultline/faultline/kernel/internal/syntax"
)

// gap is valid syntax that a grammar does not know, with a spelling that it does know and that lowers the same.
type gap struct {
	pattern  func() *regexp.Regexp
	spelling string
}

func respell(pattern, spelling string) gap { return gap{once.Regexp(pattern), spelling} }

// brackets matches [...] with up to two more levels inside.
const brackets = `\[(?:[^\[\]]|\[(?:[^\[\]]|\[[^\[\]]*\])*\])*\]`

var (
	pythonGaps = []gap{
		respell(`(^|[\s(\[{=,+])(?:[tT]([rR]?)|([rR])[tT])(["'])`, `${1}f$2$3$4`), // template strings
		respell(`\b((?:def|class|type) +\w+)`+brackets, `$1`),                     // defaults of type parameters
		respell(`\bexcept\*? +([\w.]+(?: *, *[\w.]+)+) *:`, `except ($1):`),
		respell(`\blazy +(import|from)\b`, `$1`),
	}
	goGaps = []gap{
		respell(`\b(\w+)`+brackets+`( *= )`, `$1$2`),                                    // generic aliases
		respell(`\bnew(\((?:["'\x60\d!&(+-]|[\w.]+(?:[({]| *[-+*/<>=!|&%])|\n))`, `$1`), // new(value) is &value
		respell(`\bnew(\((?:map)?\[[^\]]*\][\w.*\[\]]+[({])`, `$1`),
		respell(`\b((?:var|const|type) *\(.*[^;\s]) *\)(\n)`, `$1;)$2`),
		respell(`\b(func *\([^()]*\) *\w+)`+brackets, `$1`), // generic methods
	}
	scriptGaps = []gap{
		respell(`([^&])&([^&#\w]|\w+[^;\w])`, `$1|$2`), // a bare & in JSX
		respell(`\b(export|import) +(?:type|defer) +\*`, `$1 *`),
		respell(`([<,]\s*)(?:in +out|in|out) +(\w+\s*(?:[,>=]|extends\b))`, `$1$2`), // variance
		respell(`\( *(?:await +)?using +(\w+ +of)\b`, `(const $1`),
		respell(`(\bfrom *["'][^"'\n]*["']) *(?:with|assert) *\{[^{}]*\}`, `$1`),
		respell(`\btypeof +import\([^()]*\)`, `any`),
		respell(`\bimport\([^()]*\)\.([\w.]+[<\[])`, `$1`),
		respell(`\b(abstract)(\??:)`, `"$1"$2`),
	}
)

func gapsOf(g Grammar) []gap {
	switch g {
	case Python:
		return pythonGaps
	case Go:
		return goGaps
	default:
		return scriptGaps
	}
}

// apply respells the matches that touch a faulty line. Every line keeps its number.
func (g gap) apply(src string, faulty []bool) string {
	var out []byte
	done, counted, line := 0, 0, 1
	for _, match := range g.pattern().FindAllStringSubmatchIndex(src, -1) {
		line += strings.Count(src[counted:match[0]], "\n")
		counted = match[0]
		breaks := strings.Count(src[match[0]:match[1]], "\n")
		if !slices.Contains(faulty[line:line+breaks+1], true) {
			continue
		}
		spelling := string(g.pattern().ExpandString(nil, g.spelling, src, match))
		out = append(append(out, src[done:match[0]]...), spelling...)
		out = append(out, strings.Repeat("\n", breaks-strings.Count(spelling, "\n"))...)
		done = match[1]
	}
	if done == 0 {
		return src
	}
	return string(out) + src[done:]
}

// largestRetry bounds the source that is parsed more than once. Beyond it code is generated, and errors are slow to parse.
const largestRetry = 256 << 10

// parse parses src. If that meets errors it tries what might fill the grammar's gaps, and keeps what helps.
func parse(g Grammar, src string) (*syntax.Tree, error) {
	if !strings.HasSuffix(src, "\n") {
		src += "\n" // Go's grammar needs it
	}
	tree, err := syntax.Parse(string(g), src)
	if err != nil || tree.Damage() == 0 || len(src) > largestRetry {
		return tree, err
	}
	tree = bridgeGaps(g, tree)
	if g == JavaScript && tree.Damage() > 0 {
		// TypeScript's grammar knows `using`, `accessor` and most of Flow's annotations.
		if typed, err := parse(TSX, src); err == nil {
			tree = lessDamaged(tree, typed)
		}
	}
	return tree, nil
}

func bridgeGaps(g Grammar, tree *syntax.Tree) *syntax.Tree {
	const rounds = 3 // one error can hide the next
	for range rounds {
		before := tree
		for _, gap := range gapsOf(g) {
			if tree.Damage() == 0 {
				return tree
			}
			if src := gap.apply(tree.Source(), tree.FaultyLines()); src != tree.Source() {
				if respelled, err := syntax.Parse(string(g), src); err == nil {
					tree = lessDamaged(tree, respelled)
				}
			}
		}
		if tree == before {
			break
		}
	}
	return tree
}

// lessDamaged returns the better tree, or the first of equals, and closes the other.
func lessDamaged(first, second *syntax.Tree) *syntax.Tree {
	if second.Damage() < first.Damage() {
		first, second = second, first
	}
	second.Close()
	return first
}
