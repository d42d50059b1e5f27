package plan

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// symbol stands for a stem, an exact word ("=paid"), a class ("#dur") or a concept ("@retry"). None is 0.
type symbol int32

// bigNumber is the least number that "#big" matches. It is above any year, status code or batch size.
const bigNumber = 5000

// gap is how far the next element of a phrase may lie from the last.
type gap struct {
	words int
	pause pause
}

var gaps = map[string]gap{"~": {3, bracket}, "~~": {8, comma}, "...": {40, semicolon}}

// sieve is a lossy set of symbols, which rules most comparisons out cheaply.
type sieve [8]uint64

func (v *sieve) add(s symbol)          { v[s>>6&7] |= 1 << (s & 63) }
func (v *sieve) mayHold(s symbol) bool { return v[s>>6&7]&(1<<(s&63)) != 0 }

func (v *sieve) mayMeet(o *sieve) bool {
	return v[0]&o[0]|v[1]&o[1]|v[2]&o[2]|v[3]&o[3]|v[4]&o[4]|v[5]&o[5]|v[6]&o[6]|v[7]&o[7] != 0
}

type element struct {
	symbols   []symbol
	sieve     sieve
	gap       gap
	optional  bool
	forbidden bool // the next word must not be one of symbols
}

type phrase struct {
	concept  symbol
	verb     bool // the first word must stand where a verb can
	elements []element
}

// index lists phrases under each symbol that can open them.
type index map[symbol][]*phrase

func (l *Lexicon) intern(name string) symbol {
	s, ok := l.symbols[name]
	if !ok {
		s = symbol(len(l.names))
		l.symbols[name] = s
		l.names = append(l.names, name)
	}
	return s
}

// bothOrders spells out "a & b" and "a && b", whose halves may come in either order.
func bothOrders(source string) []string {
	for _, join := range [...][2]string{{" & ", " ~~ "}, {" && ", " ... "}} {
		if a, b, ok := strings.Cut(source, join[0]); ok {
			return []string{a + join[1] + b, b + join[1] + a}
		}
	}
	return []string{source}
}

// compile adds one phrase of a concept. The notation is described in docs/plans.md.
func (l *Lexicon) compile(into index, concept symbol, source string) error {
	p := &phrase{concept: concept}
	source, p.verb = strings.CutPrefix(source, "^")
	next := gap{0, bracket}
	for field := range strings.FieldsSeq(source) {
		if g, ok := gaps[field]; ok {
			next = g
			continue
		}
		e := element{gap: next}
		next = gap{0, bracket}
		field, e.optional = strings.CutSuffix(field, "?")
		field, e.forbidden = strings.CutPrefix(field, "!")
		for word := range strings.SplitSeq(field, "|") {
			s, err := l.compileWord(into, word)
			if err != nil {
				return fmt.Errorf("%q: %w", source, err)
			}
			e.symbols = append(e.symbols, s)
			e.sieve.add(s)
		}
		p.elements = append(p.elements, e)
	}
	if len(p.elements) == 0 || p.elements[0].optional || p.elements[0].forbidden {
		return fmt.Errorf("%q: a phrase must open with a word or a concept", source)
	}
	for _, s := range p.elements[0].symbols {
		into[s] = append(into[s], p)
	}
	return nil
}

func (l *Lexicon) compileWord(into index, word string) (symbol, error) {
	switch {
	case word == "":
		return 0, fmt.Errorf("an alternative is empty")
	case word[0] == '@':
		return l.concept(word[1:])
	case l.expansions[word] != "":
		return l.compileWord(into, strings.ReplaceAll(l.expansions[word], " ", "_"))
	case strings.Contains(word, "_"), word[0] == '^':
		if s, ok := l.symbols[word]; ok {
			return s, nil
		}
		s := l.intern(word)
		return s, l.compile(into, s, strings.ReplaceAll(word, "_", " "))
	case word[0] == '#', word[0] >= '0' && word[0] <= '9', word[0] == '=' && len(word) > 1:
		return l.intern(word), nil
	case strings.ContainsAny(word, "-.'?!^~") || word != strings.ToLower(word):
		return 0, fmt.Errorf("%q can never match: write lower-case words with no punctuation", word)
	}
	return l.intern(l.stem(word)), nil
}

func (l *Lexicon) concept(name string) (symbol, error) {
	if s := cmp.Or(l.symbols["@"+l.compiling+name], l.symbols["@"+name]); s != 0 {
		return s, nil
	}
	return 0, fmt.Errorf("no concept is called %q", name)
}

// span is a symbol found at some token, and the index of the token after it.
type span struct {
	symbol symbol
	end    int
}

// chart holds, for each token, all that starts there.
type chart struct {
	tokens []token
	at     [][]span
	sieves []sieve // of at
}

func (c *chart) add(i int, s span) {
	if !c.sieves[i].mayHold(s.symbol) || !slices.Contains(c.at[i], s) {
		c.at[i] = append(c.at[i], s)
		c.sieves[i].add(s.symbol)
	}
}

// parse works from the last token to the first, so that a phrase finds the concepts to its right already there.
func (l *Lexicon) parse(tokens []token, phrases ...index) chart {
	c := chart{tokens, make([][]span, len(tokens)), make([]sieve, len(tokens))}
	usual := 4 // spans at a token, when only the grammar is read
	if len(phrases) > 1 {
		usual = 16
	}
	room := make([]span, usual*len(tokens))
	for i := len(tokens) - 1; i >= 0; i-- {
		t := &tokens[i]
		c.at[i] = room[usual*i : usual*i : usual*(i+1)]
		for _, s := range [...]symbol{l.symbols[t.stem], l.symbols["="+t.word]} {
			if s != 0 {
				c.add(i, span{s, i + 1})
			}
		}
		if t.isNumber && t.word != "one" { // which is more often a pronoun, or the opposite of many
			c.add(i, span{l.number, i + 1})
		}
		if t.number >= bigNumber && t.isNumber {
			c.add(i, span{l.big, i + 1})
		}
		if t.quoted && strings.HasSuffix(t.word, "ing") && t.word != "pending" {
			c.add(i, span{l.state, i + 1})
		}
		verb := l.canBeVerb(tokens, i)
		for n := 0; n < len(c.at[i]); n++ {
			first := c.at[i][n]
			for _, list := range phrases {
				for _, p := range list[first.symbol] {
					if p.verb && !verb {
						continue
					}
					if end := c.match(p.elements[1:], first.end); end > 0 {
						c.add(i, span{p.concept, end})
					}
				}
			}
		}
	}
	return c
}

var beforeVerbs = []string{"and", "then", "to", "we", "i", "will", "it"}

// canBeVerb tells "charge the card" from "the charge", "a failed charge", "'charged'" and "POST /charge".
func (l *Lexicon) canBeVerb(tokens []token, i int) bool {
	t := &tokens[i]
	switch {
	case t.called:
		return true
	case t.quoted || t.inName:
		return false
	case t.pause > noPause, slices.Contains(beforeVerbs, tokens[i-1].word):
		return true
	case l.determiners[tokens[i-1].word] || l.prepositions[tokens[i-1].word] && !strings.HasSuffix(t.word, "ing"):
		return false
	case i < 2 || tokens[i-1].pause > noPause || !l.determiners[tokens[i-2].word]:
		return true
	}
	inflected := strings.HasSuffix(t.word, "s") || strings.HasSuffix(t.word, "ed") || strings.HasSuffix(t.word, "ing")
	return inflected || i+1 < len(tokens) && l.determiners[tokens[i+1].word]
}

// match returns where the elements end if they follow from token i, else 0.
func (c *chart) match(elements []element, i int) int {
	if len(elements) == 0 {
		return i
	}
	e := &elements[0]
	for j := i; j < len(c.tokens) && j <= i+e.gap.words && (c.tokens[j].pause <= e.gap.pause || c.tokens[j].labelled); j++ {
		if !e.sieve.mayMeet(&c.sieves[j]) || c.tokens[j].negator > i { // "retry ~ delay" is not what "retry with no delay" says
			continue
		}
		for _, s := range c.at[j] {
			if !e.sieve.mayHold(s.symbol) || !slices.Contains(e.symbols, s.symbol) {
				continue
			}
			if e.forbidden {
				return 0
			}
			if end := c.match(elements[1:], s.end); end > 0 {
				return end
			}
		}
	}
	if e.optional || e.forbidden {
		return c.match(elements[1:], i)
	}
	return 0
}

// longest returns the end of the longest s that starts at token i, or 0.
func (c *chart) longest(i int, s symbol) int {
	end := 0
	for _, found := range c.at[i] {
		if found.symbol == s {
			end = max(end, found.end)
		}
	}
	return end
}
