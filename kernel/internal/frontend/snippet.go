package frontend

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/once"
	"github.com/faultline/faultline/kernel/internal/syntax"
)

// ErrUnknownLanguage reports pasted text that no grammar fits.
var ErrUnknownLanguage = errors.New("the text does not read as Python, JavaScript, TypeScript or Go; name its language")

// ExtractSnippet lowers pasted code, which may be indented, bare statements, or methods without their class.
// Bare statements stand in File.Body. Lines are those of the paste.
// If g is empty the language is detected. The grammar that was used is returned.
func ExtractSnippet(g Grammar, src []byte) (*ir.File, Grammar, error) {
	text := decode(src)
	var best *syntax.Tree
	var chosen reading
	for _, r := range readings(g, text) {
		tree, err := parse(r.grammar, r.text)
		if err != nil {
			return nil, g, fmt.Errorf("cannot parse: %w", err)
		}
		defer tree.Close()
		if best == nil || tree.Damage() < best.Damage() {
			best, chosen = tree, r
		}
		if best.Damage() == 0 {
			break
		}
	}
	if g == "" && best.Damage() > 0 && signs(chosen.grammar, text) == 0 {
		return nil, "", ErrUnknownLanguage
	}
	return salvage(chosen.grammar, best, nil), chosen.grammar, nil
}

// reading is one way to complete a paste. None adds a line before its end.
type reading struct {
	grammar Grammar
	text    string
}

// readings lists the ways to read text, the likeliest first.
func readings(g Grammar, text string) []reading {
	switch g {
	case "":
		var all []reading
		for _, candidate := range candidates(text) {
			all = append(all, readings(candidate, text)...)
		}
		return all
	case Python:
		return pythonReadings(text)
	case JavaScript, TypeScript, TSX:
		all := []reading{{g, text}}
		for _, other := range []Grammar{TypeScript, TSX} {
			if other != g {
				all = append(all, reading{other, text})
			}
		}
		return append(all, reading{TypeScript, inClass(text)}, reading{TSX, inClass(text)})
	default:
		return []reading{{g, text}}
	}
}

var (
	leadingImports = once.Regexp(`\A(?:\s*import\s[^;'"]*['"][^'"\n]*['"];?)*`)
)

// inClass wraps what follows the imports in a class.
func inClass(text string) string {
	imports := leadingImports().FindString(text)
	return imports + ";(class {" + text[len(imports):] + "\n})"
}

// pythonReadings also covers a paste whose first line lost its indentation to the selection.
func pythonReadings(text string) []reading {
	text = dedent(text)
	all := []reading{{Python, text}}
	if first, rest, ok := strings.Cut(text, "\n"); ok && !strings.HasSuffix(strings.TrimSpace(first), ":") {
		all = append(all, reading{Python, strings.TrimSpace(first) + "\n" + dedent(rest)})
	}
	return all
}

// dedent removes the first statement's indentation from every line that has it.
func dedent(text string) string {
	lines := strings.Split(text, "\n")
	for _, line := range lines {
		if code := strings.TrimLeft(line, " \t"); code != "" && code[0] != '#' {
			for i := range lines {
				lines[i] = strings.TrimPrefix(lines[i], line[:len(line)-len(code)])
			}
			break
		}
	}
	return strings.Join(lines, "\n")
}

// Marks that one language has and the others lack. They order the attempts; the parsers decide.
var (
	pythonSigns = once.Regexp(`(?m)^\s*(?:(?:async )?def \w+\(|from [\w.]+ import |import [\w.]+(?: as \w+)?$|raise\b|# )` +
		`|^\s*(?:async )?(?:class|if|elif|else|for|while|with|try|except|finally)\b.*:$|\bself\.|\b(?:None|True|False)\b`)
	goSigns     = once.Regexp(`(?m)^\s*(?:package \w+$|func[ (]|import [("]|defer |go \w|type \w+ (?:struct|interface))|\w := |[!=]= nil\b|\bfunc\(`)
	scriptSigns = once.Regexp(`(?m)^\s*(?:(?:const|let) [\w{\[]|export |import .* from |(?:if|for|while) \(.*\{$)` +
		`|\bfunction\b|=>|[!=]==|\bthis\.|\bnew [A-Z]|\bcatch\b|\basync \w+\(|;$`)
)

func signs(g Grammar, text string) int {
	pattern := scriptSigns
	switch g {
	case Python:
		pattern = pythonSigns
	case Go:
		pattern = goSigns
	default:
	}
	const enough = 200
	return len(pattern().FindAllStringIndex(text, enough))
}

// candidates orders the languages by their signs. One that shows none is left out if another shows some.
func candidates(text string) []Grammar {
	all := []Grammar{Python, TypeScript, Go}
	count := map[Grammar]int{}
	for _, g := range all {
		count[g] = signs(g, text)
	}
	slices.SortStableFunc(all, func(a, b Grammar) int { return count[b] - count[a] })
	most := count[all[0]]
	return slices.DeleteFunc(all, func(g Grammar) bool { return 3*count[g] < most })
}
