// Package phrase cuts English into tokens and finds in them the concepts of content/lexicon/invariants.
package phrase

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Token is a word, a number or a sign.
type Token struct {
	Word, Stem string // in lower case
	Source     string // from this token to the end of the text, as written
	Length     int    // of the token in Source
	Quoted     bool
	Capitals   bool // as SQL keywords are written
	Joined     bool // continues a name_with_parts or a hyphenated-word
	Depth      int  // of parentheses
}

// Text is a run of tokens.
type Text []Token

// IsWord reports whether the token is neither a number nor a sign.
func (t Token) IsWord() bool {
	r, _ := utf8.DecodeRuneInString(t.Word)
	return unicode.IsLetter(r)
}

// IsNumber reports whether the token starts with a digit.
func (t Token) IsNumber() bool { return t.Word[0] >= '0' && t.Word[0] <= '9' }

// String returns the text as it was written.
func (t Text) String() string {
	if len(t) == 0 {
		return ""
	}
	last := t[len(t)-1]
	end := len(t[0].Source) - len(last.Source) + last.Length
	if last.Quoted && end < len(t[0].Source) && strings.ContainsRune(`'"`, rune(t[0].Source[end])) {
		end++
	}
	return strings.Join(strings.Fields(t[0].Source[:end]), " ")
}

var plainSigns = strings.NewReplacer("’", "'", "‘", "'", "“", `"`, "”", `"`, "—", ";", "–", "-", "−", "-", "→", ",", "->", ",", "≥", ">=", "≤", "<=",
	"…", " ", "...", " ", "`", "", "**", "", "e.g.", "say", "i.e.", "say", "\r", "")

// Read cuts text into tokens. A full stop, a question mark and a line break all become ".".
func (l *Lexicon) Read(source string) Text {
	source = plainSigns.Replace(strings.ToValidUTF8(source, " "))
	text := make(Text, 0, len(source)/4)
	depth := 0
	for i := 0; i < len(source); {
		r, size := utf8.DecodeRuneInString(source[i:])
		if isPart(r) {
			end := wordEnd(source, i)
			text = l.addWord(text, source, i, end, depth)
			i = end
			continue
		}
		if sign := signAt(source, i, r); sign != "" {
			if r == '(' {
				depth++
			}
			text = append(text, Token{Word: sign, Stem: sign, Source: source[i:], Length: size, Depth: depth})
			if r == ')' || sign == "." {
				depth = max(depth-1, 0)
			}
		}
		i += size
	}
	return text
}

func isPart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

func signAt(source string, i int, r rune) string {
	spaceAfter := i+1 >= len(source) || strings.ContainsRune(" \n\t'\")", rune(source[i+1]))
	switch {
	case r == '\n', spaceAfter && (r == '.' || r == '!' || r == '?' && !strings.HasSuffix(source[:i], " ")):
		return "."
	case r == ':' && spaceAfter, r == '-' && (i > 0 && source[i-1] == ' ' || strings.HasPrefix(source[i+1:], "=")), strings.ContainsRune(",;()=<>+", r):
		return string(r)
	}
	return ""
}

// wordEnd stops where camelCase turns and where a number meets its unit, and keeps "don't" and "1.5" whole.
func wordEnd(source string, start int) int {
	last, size := utf8.DecodeRuneInString(source[start:])
	for i := start + size; i < len(source); i += size {
		var r rune
		r, size = utf8.DecodeRuneInString(source[i:])
		next, _ := utf8.DecodeRuneInString(source[i+size:])
		inside := r == '\'' && unicode.IsLetter(next) || (r == '.' || r == ',') && unicode.IsDigit(last) && unicode.IsDigit(next)
		turns := unicode.IsLower(last) && unicode.IsUpper(r) && unicode.IsLower(next) || unicode.IsDigit(last) && unicode.IsLetter(r)
		if turns || !isPart(r) && !inside {
			return i
		}
		last = r
	}
	return len(source)
}

func (l *Lexicon) addWord(text Text, source string, start, end, depth int) Text {
	written := source[start:end]
	word := strings.ToLower(written)
	t := Token{Source: source[start:], Length: end - start, Depth: depth, Capitals: len(word) > 1 && written != word && written == strings.ToUpper(written)}
	if start > 0 {
		before, _ := utf8.DecodeLastRuneInString(source[:start])
		t.Joined = len(text) > 0 && (isPart(before) || strings.ContainsRune("_-./", before) && start > 1 && source[start-2] != ' ')
		t.Quoted = before == '\'' || before == '"' || t.Joined && text[len(text)-1].Quoted
	}
	if long, ok := l.Expansions[word]; ok {
		word = long
	} else if short, ok := strings.CutSuffix(word, "n't"); ok {
		word = short + " not"
	}
	for part := range strings.FieldsSeq(strings.TrimSuffix(word, "'s")) {
		t.Word, t.Stem = part, l.Stem(part)
		text = append(text, t)
	}
	return text
}

// Stem strips inflection, so that "charges", "charged" and "charging" meet.
func (l *Lexicon) Stem(word string) string {
	if base, ok := l.Irregular[word]; ok {
		word = base
	}
	if len(word) <= 3 {
		return word
	}
	if strings.HasSuffix(word, "ies") || strings.HasSuffix(word, "ied") {
		return word[:len(word)-3] + "y"
	}
	if word[len(word)-1] == 's' && !strings.ContainsRune("sui", rune(word[len(word)-2])) {
		word = word[:len(word)-1]
	}
	for _, ending := range []string{"ing", "ed"} {
		if base, ok := strings.CutSuffix(word, ending); ok && len(base) > 2 && strings.ContainsAny(base, "aeiouy") && !strings.HasSuffix(word, "eed") {
			word = base
			break
		}
	}
	if n := len(word); n > 3 && (word[n-1] == 'e' && word != "note" || word[n-1] == word[n-2] && strings.ContainsRune("bdglmnprt", rune(word[n-1])) && word != "fill") {
		word = word[:n-1]
	}
	return strings.Replace(word, "iz", "is", 1)
}

// Split cuts the text at these signs, outside parentheses, and drops empty parts.
func (t Text) Split(signs ...string) []Text { return t.split(0, signs) }

// Cut is Split inside parentheses too.
func (t Text) Cut(signs ...string) []Text { return t.split(len(t), signs) }

func (t Text) split(depth int, signs []string) []Text {
	var parts []Text
	start := 0
	for i := 0; i <= len(t); i++ {
		if i == len(t) || t[i].Depth <= depth && slices.Contains(signs, t[i].Word) {
			if i > start {
				parts = append(parts, t[start:i])
			}
			start = i + 1
		}
	}
	return parts
}

// Words is a set of stems, in the order of their first use.
type Words []string

// Content returns the stems that carry meaning.
func (l *Lexicon) Content(t Text) Words {
	var words Words
	for i, token := range t {
		if token.IsWord() && len(token.Stem) > 1 && l.At(t[i:i+1], 0, "filler") == 0 && !slices.Contains(words, token.Stem) {
			words = append(words, token.Stem)
		}
	}
	return words
}

// Shared counts the words that are in both sets.
func (w Words) Shared(other Words) int {
	n := 0
	for _, word := range w {
		if slices.ContainsFunc(other, func(o string) bool { return akin(word, o) }) {
			n++
		}
	}
	return n
}

// akin lets a noun meet its verb: "approval" and "approv", "reservation" and "reserv".
func akin(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	ending, ok := strings.CutPrefix(b, a)
	return ok && (ending == "" || len(a) > 2 && slices.Contains([]string{"al", "ation", "ion", "ment", "y", "ly", "er", "ner", "ery", "ance", "abl"}, ending))
}
