package phrase

import (
	"bytes"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"
)

const files = "lexicon/invariants/*.yaml"

// Lexicon is the compiled vocabulary. It is safe for concurrent use. docs/invariants.md describes its files.
type Lexicon struct {
	Data
	concepts map[string]*concept
}

// Data is what the lexicon's files hold between them.
type Data struct {
	Irregular  map[string]string        `yaml:"irregular"`
	Expansions map[string]string        `yaml:"expansions"`
	Numbers    map[string]float64       `yaml:"numbers"`
	Units      map[string]time.Duration `yaml:"units"`
	Concepts   map[string]string        `yaml:"concepts"`
	// Families names the concepts whose members can stand for each other in an invariant and a step.
	Families []string `yaml:"families"`
	// Declared words the effects and guards of a structured step.
	Declared map[string]string `yaml:"declared"`
	// Endangers gives, by the concept that warns of a fault, the kinds of invariant that the fault can break.
	Endangers map[string][]string `yaml:"endangers"`
	// Protects gives, by the concept that promises a guard, the kinds of invariant that the guard can keep.
	Protects map[string][]string `yaml:"protects"`
	// Schedules gives, by failure mode, the kinds of invariant that the mode breaks.
	Schedules map[string][]string `yaml:"schedules"`
}

// concept lists its phrases under the stem that opens them, or under "" if something else does.
type concept map[string][][]element

type element struct {
	stems, words        []string
	concepts            []*concept
	number, start, end  bool
	optional, forbidden bool
	ahead, anyWord      bool
	gap                 int
}

var gaps = map[string]int{"~": 3, "~~": 7, "...": 24}

// Load compiles the lexicon in a content tree.
func Load(content fs.FS) (*Lexicon, error) {
	names, err := fs.Glob(content, files)
	if err != nil || len(names) == 0 {
		return nil, fmt.Errorf("the content has no %s", files)
	}
	l := &Lexicon{concepts: map[string]*concept{}}
	for _, name := range names {
		data, err := fs.ReadFile(content, name)
		if err != nil {
			return nil, err
		}
		decoder := yaml.NewDecoder(bytes.NewReader(data))
		decoder.KnownFields(true)
		if err := decoder.Decode(&l.Data); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	for name := range l.Concepts {
		l.concepts[name] = &concept{}
	}
	for _, name := range slices.Sorted(maps.Keys(l.Concepts)) {
		for source := range strings.SplitSeq(l.Concepts[name], ", ") {
			if err := l.compile(l.concepts[name], source); err != nil {
				return nil, fmt.Errorf("%s: concept %s: %q: %w", files, name, source, err)
			}
		}
	}
	return l, nil
}

func (l *Lexicon) compile(into *concept, source string) error {
	var elements []element
	gap := 0
	for field := range strings.FieldsSeq(source) {
		if width, ok := gaps[field]; ok {
			gap = width
			continue
		}
		e := element{gap: gap}
		field, e.optional = strings.CutSuffix(field, "?")
		field, e.forbidden = strings.CutPrefix(field, "!")
		field, e.ahead = strings.CutPrefix(field, "&")
		for word := range strings.SplitSeq(field, "|") {
			if err := l.compileWord(&e, word); err != nil {
				return err
			}
		}
		elements, gap = append(elements, e), 0
	}
	if len(elements) == 0 {
		return fmt.Errorf("the phrase is empty")
	}
	first := elements[0]
	openers := first.stems
	if first.optional || first.forbidden || first.number || first.anyWord || first.start || len(first.concepts) > 0 {
		openers = []string{""}
	} else {
		for _, word := range first.words {
			openers = append(slices.Clip(openers), l.Stem(word))
		}
	}
	for _, stem := range openers {
		(*into)[stem] = append((*into)[stem], elements)
	}
	return nil
}

func (l *Lexicon) compileWord(e *element, word string) error {
	switch {
	case word == "" || word != strings.ToLower(word):
		return fmt.Errorf("write each alternative as one lower-case word")
	case word == "#":
		e.number = true
	case word == "*":
		e.anyWord = true
	case word == "^":
		e.start = true
	case word == "$":
		e.end = true
	case word[0] == '@':
		c := l.concepts[word[1:]]
		if c == nil {
			return fmt.Errorf("no concept is called %s", word[1:])
		}
		e.concepts = append(e.concepts, c)
	case word[0] == '=' && len(word) > 1:
		e.words = append(e.words, word[1:])
	default:
		e.stems = append(e.stems, l.Stem(word))
	}
	return nil
}

// At returns the end of the longest phrase of a concept that starts at token i, or 0.
func (l *Lexicon) At(t Text, i int, name string) int {
	c := l.concepts[name]
	if c == nil {
		panic("the invariant lexicon has no concept called " + name)
	}
	return l.longest(t, i, c)
}

func (l *Lexicon) longest(t Text, i int, c *concept) int {
	if i < 0 || i >= len(t) {
		return 0
	}
	end := 0
	for _, opener := range [...]string{t[i].Stem, ""} {
		for _, elements := range (*c)[opener] {
			end = max(end, l.match(t, i, elements))
		}
	}
	return end
}

// match returns where the elements end if they follow from token i, and else -1.
func (l *Lexicon) match(t Text, i int, elements []element) int {
	if len(elements) == 0 {
		return i
	}
	e := &elements[0]
	for j := i; j <= min(i+e.gap, len(t)); j++ {
		if end := l.element(t, j, e); end >= 0 {
			if e.forbidden {
				return -1
			}
			if e.ahead {
				end = j
			}
			if end = l.match(t, end, elements[1:]); end >= 0 {
				return end
			}
		}
		// "retry ~ key" is not what "retry with no key" says.
		if j < len(t) && e.gap > 0 && e.gap < gaps["..."] && (t[j].Word == "no" || t[j].Word == "not" || t[j].Word == "never" || t[j].Word == "without") {
			break
		}
	}
	if e.optional || e.forbidden {
		return l.match(t, i, elements[1:])
	}
	return -1
}

func (l *Lexicon) element(t Text, i int, e *element) int {
	if e.start && i == 0 || e.end && i == len(t) {
		return i
	}
	if i >= len(t) {
		return -1
	}
	end := -1
	if e.anyWord && t[i].IsWord() || slices.Contains(e.stems, t[i].Stem) || slices.Contains(e.words, t[i].Word) || e.number && (t[i].IsNumber() || l.Numbers[t[i].Word] > 0) {
		end = i + 1
	}
	for _, c := range e.concepts {
		if found := l.longest(t, i, c); found > 0 {
			end = max(end, found)
		}
	}
	return end
}

// Find returns the first mention of a concept. End is 0 if there is none.
func (l *Lexicon) Find(t Text, name string) (start, end int) {
	for i := range t {
		if end := l.At(t, i, name); end > 0 {
			return i, end
		}
	}
	return 0, 0
}

// Has reports whether the text mentions a concept, in whatever stance.
func (l *Lexicon) Has(t Text, name string) bool {
	_, end := l.Find(t, name)
	return end > 0
}

// Opens reports whether the text starts with a concept.
func (l *Lexicon) Opens(t Text, name string) bool { return l.At(t, 0, name) > 0 }

// Affirms reports whether the text mentions a concept without denying it or putting it off.
func (l *Lexicon) Affirms(t Text, name string) bool { return l.says(t, name, false) }

// Denies reports whether the text turns a concept down or puts it off.
func (l *Lexicon) Denies(t Text, name string) bool { return l.says(t, name, true) }

func (l *Lexicon) says(t Text, name string, denied bool) bool {
	for i := 0; i < len(t); i++ {
		if end := l.At(t, i, name); end > 0 {
			if (l.Negated(t, i) || l.At(t, end, "dismissal") > 0) == denied {
				return true
			}
			i = end - 1
		}
	}
	return false
}

// Negated reports whether a negation shortly before token i covers it.
func (l *Lexicon) Negated(t Text, i int) bool {
	const reach = 6
	for j := i - 1; j >= max(i-reach, 0); j-- {
		if l.At(t, j, "negator") > 0 && (t[j].Word != "non" || j == i-1) {
			return true
		}
		if l.At(t, j, "negation-end") > 0 || t[j].Word == "," {
			break
		}
	}
	return false
}

// Duration returns the longest span of time that the text names, or 0.
func (l *Lexicon) Duration(t Text) time.Duration {
	var longest time.Duration
	for i := 1; i < len(t); i++ {
		n, err := strconv.ParseFloat(strings.ReplaceAll(t[i-1].Word, ",", ""), 64)
		if err != nil || !t[i-1].IsNumber() {
			n = l.Numbers[t[i-1].Word]
		}
		if t[i-1].Stem == "a" || t[i-1].Word == "next" {
			n = 1
		}
		if n == 0 && i+1 < len(t) && t[i+1].Word == "later" { // "months later"
			n = 2
		}
		const century = 100 * 365 * 24 * time.Hour
		longest = max(longest, time.Duration(min(n*float64(l.Units[strings.TrimSuffix(t[i].Word, "s")]), float64(century))))
	}
	return longest
}

// FamiliesIn lists the families that the text mentions.
func (l *Lexicon) FamiliesIn(t Text) Words {
	var found Words
	for _, family := range l.Families {
		if l.Has(t, family) {
			found = append(found, family)
		}
	}
	return found
}
