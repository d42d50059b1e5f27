package plan

import (
	"strings"

	"github.com/faultline/faultline/kernel/internal/once"
)

// asideNames are the parts of a plan that tell how the work is checked or where to read on, and not what the system does.
const asideNames = `(?:(?:unit|integration|manual|e2e|end-to-end|automated) )?(?:tests?|testing|verification|verify|qa)` +
	`(?: (?:plan|strategy|scenarios?|cases?|approach|steps?|coverage|commands?|checklist|notes?|contract))?|` +
	`validation commands|(?:sources?|references?|research|links)(?: (?:&|and|/) (?:references|research))?|` +
	`alternatives?(?: approaches)?(?: considered)?|rejected \w+|patterns to follow|progress(?: tracking)?|definition of done|` +
	`(?:project|directory|file) (?:structure|layout|map)|development approach`

const sourcePath = "`?[\\w./@~*\\[\\]-]*\\w\\.(?:go|py|[cm]?[jt]sx?|rb|rs|java|kt|cs|php|swift|vue|svelte|s?css|html|mdx?|sh)\\b(?::[\\d,-]+)?`?"

var (
	asideLine = once.Regexp(`(?im)^(?:` + asideNames + `|expected):.*|^(?:run:? ` + "`" + `|git (?:add|commit) ).*`)
	// A source file is named to say where the work is done: "Create: billing/refund.py" creates no refund.
	sourceFile = once.Regexp(`(?m)(?:^(?i:create|modify|edit|update|add|new|delete|remove|rename|move):? )?` + sourcePath)
	listing    = once.Regexp("(?ms)^```+(\\w*).*?^```+")
	notSource  = once.Regexp(`^(?:bash|sh|shell|zsh|console|markdown|md|mermaid|html|css|diff|dot)$`)
	testCode   = once.Regexp(`\b(?:assert|expect\(|def test_|func Test)|[├└]─`)
)

// markLayout sets aside the words of a step that are commands, tests or names of source files, and marks those of a code listing.
func markLayout(text string, tokens []token) {
	mark := func(places [][]int, set func(t *token, at []int)) {
		i := 0
		for _, at := range places {
			for ; i < len(tokens) && tokens[i].from < at[1]; i++ {
				if tokens[i].from >= at[0] {
					set(&tokens[i], at)
				}
			}
		}
	}
	setAside := func(t *token, _ []int) { t.bookkeeping = true }
	if strings.ContainsAny(text, ":`") {
		mark(asideLine().FindAllStringIndex(text, -1), setAside)
	}
	if hasExtension(text) {
		mark(sourceFile().FindAllStringIndex(text, -1), func(t *token, at []int) {
			t.bookkeeping = t.bookkeeping || !strings.EqualFold(text[at[0]:at[1]], "node.js")
		})
	}
	if strings.Contains(text, "```") {
		var source, other [][]int
		for _, at := range listing().FindAllStringSubmatchIndex(text, -1) {
			if describesSystem(text[at[2]:at[3]], text[at[0]:at[1]]) {
				source = append(source, at)
			} else {
				other = append(other, at)
			}
		}
		mark(source, func(t *token, _ []int) { t.listed = true })
		mark(other, setAside)
	}
}

// describesSystem reports whether a fence holds the system's own code, and not a command, a test or a document.
func describesSystem(language, code string) bool {
	return !notSource().MatchString(language) && !testCode().MatchString(code)
}

// hasExtension spares most steps the search for file names.
func hasExtension(text string) bool {
	for i := 0; i+1 < len(text); i++ {
		if text[i] == '.' && text[i+1] >= 'a' && text[i+1] <= 'z' {
			return true
		}
	}
	return false
}
