package plan

import (
	"cmp"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/faultline/faultline/kernel/internal/once"
)

// pause is the strength of the punctuation before a token.
type pause uint8

const (
	noPause pause = iota
	bracket
	comma
	semicolon
	fullStop
)

type token struct {
	word, stem string
	from, to   int // bytes of the step's text
	pause      pause
	quoted     bool
	prefix     bool // a hyphen follows
	inName     bool // part of a path or of a name_with_underscores
	number     float64
	isNumber   bool
	duration   time.Duration

	clause, sentence int
	condition        bool
	called           bool // opens a name that is followed by "("
	labelled         bool // follows a colon, which a phrase may cross: "timeout: 5s"
	cited            bool // inside a quotation of several words
	offered          bool // follows a word such as "accepts" in its sentence
	aside            bool // part of a test or a document, not of the system
	bookkeeping      bool // part of a command, a file name or a line on testing
	listed           bool // part of a code listing, where only guards count
	onSurface        bool // a verb that acts on what is shown or written, and so stores nothing: "add a button"
	negator          int  // 1 + the index of the word that negates this one
}

// stem strips inflection only, so that "retries" meets "retried" and "processor" stays apart from "process".
func (l *Lexicon) stem(w string) string {
	if base, ok := l.irregular[w]; ok {
		w = base
	}
	if len(w) <= 3 {
		return w
	}
	hasVowel := func(s string) bool { return strings.ContainsAny(s, "aeiouy") }
	switch {
	case strings.HasSuffix(w, "ies"), strings.HasSuffix(w, "ied"):
		return w[:len(w)-3] + "y"
	case w[len(w)-1] == 's' && !strings.ContainsRune("sui", rune(w[len(w)-2])):
		w = w[:len(w)-1]
	}
	base, cut := strings.CutSuffix(w, "ing")
	if !cut && !strings.HasSuffix(w, "eed") {
		base, cut = strings.CutSuffix(w, "ed")
	}
	if cut = cut && len(base) > 2 && hasVowel(base); cut {
		w = base
	}
	// A short word keeps its silent e, or "note" would be "not".
	short := len(w) >= 3 && hasVowel(w[1:2]) && !strings.ContainsRune("aeiouwxy", rune(w[2]))
	switch n := len(w); {
	case short && n == 3 && cut:
		w += "e"
	case short && n == 4 && w[3] == 'e':
	case n > 3 && (w[n-1] == 'e' || w[n-1] == w[n-2] && w[n-1] > '9' && w[n-1] != 's' && w[n-1] < utf8.RuneSelf):
		w = w[:n-1]
	}
	return strings.Replace(w, "iz", "is", 1)
}

// tokenize cuts text into words, numbers and durations. Punctuation becomes the next token's pause.
func (l *Lexicon) tokenize(text string) []token {
	tokens := make([]token, 0, len(text)/4)
	pending, inCode := fullStop, false
	add := func(word string, from, to int) {
		before, _ := utf8.DecodeLastRuneInString(text[:from])
		tokens = append(tokens, token{word: word, stem: l.stem(word), from: from, to: to, pause: pending,
			quoted: strings.ContainsRune("'\"‘“", before) || before == '`' && strings.HasPrefix(text[to:], "`") && text[from] >= 'a' || isStateName(text[from:to]), labelled: pending == comma && strings.HasSuffix(text[:from], ": "), prefix: strings.HasPrefix(text[to:], "-"),
			inName: before == '/' || from > 0 && unicode.IsLower(before) && unicode.IsUpper(rune(text[from])) ||
				unicode.IsUpper(rune(text[from])) && to < len(text) && unicode.IsUpper(rune(text[to])) || before == '_' || strings.HasPrefix(text[to:], "_")})
		pending = noPause
	}
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			end := wordEnd(text, i)
			if word, after := l.compound(text, i, end); after > 0 {
				add(cmp.Or(l.expansions[word], word), i, after)
				i = after
				continue
			}
			first := len(tokens)
			l.splitWord(text[i:end], i, add)
			tokens[first].called = !strings.HasSuffix(text[:i], "_") && isCall(text[end:])
			i = end
			continue
		}
		if minutes := cronLine(text[i:]); minutes != nil {
			for _, word := range []string{"every", cmp.Or(minutes[1], "1"), "minutes"} {
				add(word, i, i+len(minutes[0]))
			}
			i += len(minutes[0])
			continue
		}
		if r == '`' {
			inCode = !inCode && strings.Contains(text[i+1:], "`")
		}
		if r == '_' && strings.HasPrefix(text[i:], "_ ") && (i == 0 || strings.ContainsRune(" `(", rune(text[i-1]))) {
			add("blank", i, i+1)
		}
		path := r == '/' && i > 0 && text[i-1] == ' ' && !strings.HasPrefix(text[i:], "/ ")
		star := r == '*' && i > 0 && text[i-1] == ' ' && strings.HasPrefix(text[i:], "* ") // and not emphasis
		if r == '-' && i > 0 && strings.ContainsRune(" =:", rune(text[i-1])) && strings.HasPrefix(text[i:], "-1") && wordEnd(text, i+1) == i+2 {
			add("unlimited", i, i+2) // as a setting
			i += 2
			continue
		}
		if r == '&' && strings.HasPrefix(text[i:], "& ") {
			add("and", i, i+1)
		} else if path || star || strings.ContainsRune("=+<>", r) && (i == 0 || text[i-1] != '-') {
			add(string(r), i, i+size)
		}
		if !inCode {
			pending = max(pending, pauseAt(text, i, r, size))
		}
		i += size
	}
	markQuotations(text, tokens)
	markLayout(text, tokens)
	return l.readQuantities(tokens)
}

var cronMinutes = once.Regexp(`^\*(?:/(\d+))? \* \* \* \*`)

// cronLine matches a schedule of every so many minutes, with the number as its group.
func cronLine(text string) []string {
	if text[0] != '*' {
		return nil
	}
	return cronMinutes().FindStringSubmatch(text)
}

// isStateName reports whether a word is written as the value of a status is: GENERATING, but not SQL's RETURNING or NOTHING.
func isStateName(word string) bool {
	return len(word) > len("USING") && strings.HasSuffix(word, "ING") && word == strings.ToUpper(word) && word != "RETURNING" && word != "NOTHING"
}

// isCall reports whether the rest of a name is followed by an opening bracket.
func isCall(rest string) bool {
	const longestName = 60
	rest = strings.TrimLeftFunc(rest[:min(len(rest), longestName)], func(r rune) bool { return r == '_' || unicode.IsLetter(r) })
	return strings.HasPrefix(rest, "(")
}

var quotation = once.Regexp(`"[^"\n]* [^"\n]*"|"[^" \n]*"|“[^”\n]*”`)

// markQuotations marks the words of a message or a label, which say nothing about the design.
func markQuotations(text string, tokens []token) {
	if !strings.ContainsAny(text, `"“`) {
		return
	}
	i := 0
	for _, at := range quotation().FindAllStringIndex(text, -1) {
		for ; i < len(tokens) && tokens[i].from < at[1]; i++ {
			tokens[i].cited = tokens[i].from > at[0] && strings.Contains(text[at[0]:at[1]], " ")
		}
	}
}

// compound reads "Retry-After" as one word, and returns where it ends, or 0.
func (l *Lexicon) compound(text string, start, end int) (string, int) {
	if end == len(text) || !strings.ContainsRune("-_/", rune(text[end])) {
		return "", 0
	}
	after := wordEnd(text, end+1)
	if word := strings.ToLower(text[start:end] + text[end+1:after]); l.compounds[word] {
		return word, after
	}
	return "", 0
}

func pauseAt(text string, i int, r rune, size int) pause {
	spaceAfter := i+size == len(text) || strings.ContainsRune(" \t\r\n\"')*", rune(text[i+size]))
	switch r {
	case '(', ')':
		if strings.HasPrefix(text[i:], "()") || strings.HasSuffix(text[:i+1], "()") {
			return noPause
		}
		if open := strings.LastIndexByte(text[max(i-80, 0):i+1], '(') + max(i-80, 0); open > 0 && text[open-1] != ' ' {
			return noPause
		}
		return bracket
	case ',', '→':
		return comma
	case '>':
		if i > 0 && text[i-1] == '-' {
			return comma
		}
	case ':':
		if spaceAfter {
			return comma
		}
	case ';', '—':
		return semicolon
	case '\n':
		return fullStop
	case '.', '!', '?':
		before := text[:i]
		if spaceAfter && (r != '?' || !isPlaceholder(before)) && !strings.HasSuffix(before, ".") && !strings.HasSuffix(before, "e.g") && !strings.HasSuffix(before, "i.e") {
			return fullStop
		}
	}
	return noPause
}

// isPlaceholder reports whether a question mark after this text is SQL's, as in "id = ?".
func isPlaceholder(before string) bool {
	return strings.HasSuffix(before, " ") || strings.HasSuffix(before, "=")
}

// wordEnd keeps "don't", "1.5" and "6,000" whole.
func wordEnd(text string, i int) int {
	for i < len(text) {
		r, size := utf8.DecodeRuneInString(text[i:])
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			last, _ := utf8.DecodeLastRuneInString(text[:i])
			next, _ := utf8.DecodeRuneInString(text[i+size:])
			apostrophe := (r == '\'' || r == '’') && unicode.IsLetter(next)
			separator := (r == '.' || r == ',' || r == '_') && unicode.IsDigit(last) && unicode.IsDigit(next)
			if !apostrophe && !separator {
				break
			}
		}
		i += size
	}
	return i
}

// splitWord opens contractions, "30s" and camelCase, unless the lexicon knows the word whole.
func (l *Lexicon) splitWord(raw string, at int, add func(string, int, int)) {
	word, end := strings.ReplaceAll(strings.ToLower(raw), "’", "'"), at+len(raw)
	if parts, ok := l.expansions[word]; ok {
		for _, part := range strings.Fields(parts) {
			add(part, at, end)
		}
		return
	}
	if head, tail, ok := strings.Cut(word, "'"); ok {
		if tail == "t" {
			add(strings.TrimSuffix(head, "n"), at, end)
			add("not", at, end)
			return
		}
		add(head, at, end)
		return
	}
	if unit := strings.TrimLeft(raw, "0123456789.,"); unit != raw && l.magnitudes[unit] != "" {
		for _, part := range []string{strings.TrimSuffix(raw, unit), l.magnitudes[unit]} {
			add(part, at, end)
		}
		return
	}
	if unit := strings.TrimLeft(word, "0123456789.,"); unit != word && l.units[unit] > 0 {
		add(strings.TrimSuffix(word, unit), at, end)
		add(unit, at, end)
		return
	}
	if word == raw || l.symbols[l.stem(word)] != 0 {
		add(word, at, end)
		return
	}
	start := 0
	part := func(to int) {
		word := strings.ToLower(raw[start:to])
		for word := range strings.FieldsSeq(cmp.Or(l.expansions[word], word)) {
			add(word, at+start, at+to)
		}
		start = to
	}
	for i := 1; i < len(raw); i++ {
		if raw[i] >= 'A' && raw[i] <= 'Z' && raw[i-1] >= 'a' && raw[i-1] <= 'z' {
			part(i)
		}
	}
	part(len(raw))
}

// readQuantities marks numbers, and folds a number with its unit of time into one token.
func (l *Lexicon) readQuantities(tokens []token) []token {
	const longest = 100 * 365 * 24 * time.Hour
	out := tokens[:0]
	for _, t := range tokens {
		t.number, t.isNumber = l.numbers[t.word]
		if t.word != "" && t.word[0] >= '0' && t.word[0] <= '9' {
			if n, err := strconv.ParseFloat(digitSeparators.Replace(t.word), 64); err == nil {
				t.number, t.isNumber = n, true
			}
		}
		if n := len(out); n > 1 && l.units[t.word] > 0 && l.unitAdjectives[out[n-1].word] && out[n-2].isNumber {
			out = out[:n-1] // "five business days"
		}
		if unit := l.units[t.word]; unit > 0 && len(out) > 0 && t.pause == noPause {
			last := &out[len(out)-1]
			article := (last.word == "a" || last.word == "an") && unit > time.Second
			if last.isNumber || article {
				if article {
					last.number = 1
				}
				last.duration = time.Duration(min(last.number*float64(unit), float64(longest)))
				last.word, last.stem, last.isNumber, last.to = "#dur", "#dur", false, t.to
				continue
			}
		}
		out = append(out, t)
	}
	for i := range out {
		for j := i + 1; l.impliedUnits[out[i].word] > 0 && j < len(out) && j <= i+3 && out[j].pause < semicolon && out[j].duration == 0; j++ {
			unit := l.impliedUnits[out[i].word]
			// A number of milliseconds is large, and a number of seconds comes at once.
			if t := &out[j]; t.isNumber && (unit < time.Second && t.number >= 1000 || j == i+1 || out[j-1].word == "=" || out[j-1].word == "of") {
				t.duration = time.Duration(min(t.number*float64(unit), float64(longest)))
				t.word, t.stem, t.isNumber = "#dur", "#dur", false
				break
			}
		}
	}
	return out
}

var digitSeparators = strings.NewReplacer(",", "", "_", "")
