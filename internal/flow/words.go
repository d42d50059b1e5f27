package flow

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Lexicon holds, for each concept, the words and phrases that mean it.
// It is a table of its own kind, since finding the concept in a map takes longer than most questions do.
type Lexicon []*concept

// placeOf returns where a concept is, or would be.
func (l Lexicon) placeOf(name string) int {
	place := 0
	if n := len(name); n > 0 {
		place = n*131 + int(name[0])*37 + int(name[n/2])*11 + int(name[n-1])
	}
	for ; ; place++ {
		if place &= len(l) - 1; l[place] == nil || l[place].name == name {
			return place
		}
	}
}

type concept struct {
	name    string
	entries []string
	exact   wordSet // as written
	words   wordSet
}

// wordSet turns most strangers away by their first byte and length alone.
type wordSet struct {
	lengths [64]uint32 // a bit for each, by first byte
	all     map[string]bool
}

func (s *wordSet) add(word string) {
	if s.all[word] = true; word != "" {
		s.lengths[word[0]%64] |= 1 << (len(word) % 32)
	}
}

func holds[T string | []byte](s *wordSet, word T) bool {
	return (len(word) == 0 || s.lengths[word[0]%64]&(1<<(len(word)%32)) != 0) && s.all[string(word)]
}

// NewLexicon indexes lists of words. A phrase has up to three words.
func NewLexicon(concepts map[string][]string) Lexicon {
	size := 1
	for size < 16*len(concepts) {
		size *= 2
	}
	lexicon := make(Lexicon, size)
	for name, entries := range concepts {
		c := &concept{name: name, entries: entries}
		c.exact.all, c.words.all = make(map[string]bool, len(entries)), make(map[string]bool, len(entries))
		for _, entry := range entries {
			c.exact.add(entry)
			if key := TableKey(entry); key != "" {
				c.words.add(key)
			}
		}
		lexicon[lexicon.placeOf(name)] = c
	}
	return lexicon
}

// Concepts returns the names of the concepts, in order.
func (l Lexicon) Concepts() []string {
	var names []string
	for _, c := range l {
		if c != nil {
			names = append(names, c.name)
		}
	}
	slices.Sort(names)
	return names
}

// Is reports whether text is, letter for letter, one of the concept's entries.
func (l Lexicon) Is(text, concept string) bool { return holds(&l.concept(concept).exact, text) }

// List returns the concept's entries as written.
func (l Lexicon) List(concept string) []string { return l.concept(concept).entries }

// Means reports whether any word or run of words in a name, path or phrase means the concept.
func (l Lexicon) Means(text, concept string) bool {
	known := &l.concept(concept).words
	var room spelled
	letters, ends := room.split(text)
	for i, end := range ends {
		for first := i; first >= 0 && first > i-longestPhrase; first-- {
			if holds(known, letters[startOf(ends, first):end]) {
				return true
			}
		}
	}
	return false
}

const longestPhrase = 3

// EndsIn is Means for the last word or two, which say what a compound name is.
func (l Lexicon) EndsIn(text, concept string) bool {
	known := &l.concept(concept).words
	var room spelled
	letters, ends := room.split(text)
	n := len(ends)
	return n > 0 && holds(known, letters[startOf(ends, n-1):]) || n > 1 && holds(known, letters[startOf(ends, n-2):])
}

// StartsWith is Means for the first word, which is a function's verb.
func (l Lexicon) StartsWith(text, concept string) bool {
	known := &l.concept(concept).words
	if text != "" && isLower(text[0]|0x20) && text[0] < utf8.RuneSelf && known.lengths[(text[0]|0x20)%64] == 0 {
		return false
	}
	var room spelled
	letters, ends := room.splitUpTo(text, 1)
	return len(ends) > 0 && holds(known, letters)
}

func (l Lexicon) concept(name string) *concept {
	known := l[l.placeOf(name)]
	if known == nil {
		panic("the code lexicon has no concept " + name)
	}
	return known
}

// spelled is room for the words of one name, so that splitting it allocates nothing.
type spelled struct {
	letters [96]byte
	ends    [16]int
}

func startOf(ends []int, word int) int {
	if word == 0 {
		return 0
	}
	return ends[word-1]
}

func isUpper(c byte) bool { return c >= 'A' && c <= 'Z' }

// isLower counts every letter outside ASCII as lower case.
func isLower(c byte) bool { return c >= 'a' && c <= 'z' || c >= utf8.RuneSelf }

// split returns a name's singular lower-case words, joined, and where each ends.
func (s *spelled) split(text string) (letters []byte, ends []int) {
	return s.splitUpTo(text, len(text))
}

func startsWithHole(text string) bool { return text[0] == Hole[0] && strings.HasPrefix(text, Hole) }

func (s *spelled) splitUpTo(text string, words int) (letters []byte, ends []int) {
	letters, ends = s.letters[:0], s.ends[:0]
	for i := 0; i < len(text) && len(ends) < words; {
		if startsWithHole(text[i:]) {
			i += len(Hole)
			continue
		}
		if !isUpper(text[i]) && !isLower(text[i]) {
			i++
			continue
		}
		start := len(letters)
		for ; i < len(text) && isUpper(text[i]); i++ {
			// The last capital of an acronym starts the next word, as in HTTPServer, but not in IDs.
			if len(letters) > start && i+1 < len(text) && isLower(text[i+1]) && text[i+1:] != "s" && text[i+1] < utf8.RuneSelf {
				break
			}
			letters = append(letters, text[i]-'A'+'a')
		}
		for ; i < len(text) && isLower(text[i]) && !startsWithHole(text[i:]); i++ {
			letters = append(letters, text[i])
		}
		letters = letters[:start+singular(letters[start:])]
		ends = append(ends, len(letters))
	}
	return letters, ends
}

// singular makes a word singular in place, and returns its new length.
func singular(word []byte) int {
	n := len(word)
	endsIn := func(suffix string) bool { return n >= len(suffix) && string(word[n-len(suffix):]) == suffix }
	switch {
	case n < 3 || word[n-1] != 's' || endsIn("ss") || endsIn("us") || endsIn("is"):
		return n
	case n > 4 && endsIn("ies"):
		word[n-3] = 'y'
		return n - 2
	case endsIn("sses") || endsIn("xes") || endsIn("tches") || endsIn("shes"):
		return n - 2
	}
	return n - 1
}

// Words splits a name at case changes and punctuation into singular lower-case words.
func Words(text string) []string {
	var room spelled
	letters, ends := room.split(text)
	joined := string(letters)
	words := make([]string, len(ends))
	for i, end := range ends {
		words[i] = joined[startOf(ends, i):end]
	}
	return words
}

// Endings returns the last of a name's Words, and the last two joined. It appends their letters to a buffer.
func Endings(buffer []byte, name string) (last, lastTwo []byte) {
	var room spelled
	letters, ends := room.split(name)
	lastStart, start := startOf(ends, max(len(ends)-1, 0)), startOf(ends, max(len(ends)-2, 0))
	lastTwo = append(buffer, letters[start:]...)[len(buffer):]
	return lastTwo[lastStart-start:], lastTwo
}

// TableKey makes the names of one table or column equal: OrderLine, order_lines and orderLine.
func TableKey(name string) string {
	var room spelled
	if letters, _ := room.split(name); string(letters) != name {
		return string(letters)
	}
	return name
}

// HasKey reports whether TableKey(name) is key.
func HasKey(name, key string) bool {
	var room spelled
	if name == "" || key == "" || name[0]|0x20 != key[0] && name[0] != '_' {
		return false
	}
	letters, _ := room.split(name)
	return string(letters) == key
}

// Schema holds the tables that a project declares, by TableKey.
type Schema map[string]*Table

// Table is what is known of one table.
type Table struct {
	Whole     bool       // its definition was seen, so a constraint that is not listed does not exist
	Uniques   [][]string // column keys
	Versioned bool       // the ORM checks a version column on each write
}

// Unique reports whether rows with equal values in these columns are refused.
func (s Schema) Unique(table string, columns []string) Fact {
	t := s[table]
	if t == nil {
		return Maybe
	}
	covers := func(column string) bool {
		return slices.Contains(columns, column) || slices.Contains(columns, column+"id") || slices.Contains(columns, strings.TrimSuffix(column, "id"))
	}
	for _, unique := range t.Uniques {
		if len(unique) > 0 && !slices.ContainsFunc(unique, func(column string) bool { return !covers(column) }) {
			return Yes
		}
	}
	if t.Whole {
		return No
	}
	return Maybe
}
