package plan

import (
	"maps"
	"slices"
	"strings"
)

// The sizes, in words, of what the likeness model looks at.
const (
	longestFocus = 50
	sceneReach   = 70 // on each side of the focus
	sceneContext = 60 // from the start of the title and the context
)

// cue is one thing that the likeness model can weigh: a mark, and a word, a concept or a class.
type cue struct {
	mark byte
	name string
}

const (
	markWord     = '.' // a word as written, whatever is said of it
	markNegated  = '!'
	markAsserted = '+'
	markRefused  = '-'
	markUnstated = '?'
)

func (c cue) String() string { return string(c.mark) + c.name }

// focus is a short step, or some sentences of a long one.
type focus struct {
	step, start, end int // tokens
	words            int
}

func (t *token) isProse() bool { return !t.bookkeeping && !t.listed }

// foci cuts the plan into pieces that each could hold one fault. The first piece is the title and the start of the context.
func (r *Reading) foci() []focus {
	context := min(len(r.passages[0].tokens), sceneContext)
	all := []focus{{end: context, words: context}}
	for step := 1; step < len(r.passages); step++ {
		f, tokens := focus{step: step}, r.passages[step].tokens
		for start, end := 0, 0; start < len(tokens); start = end {
			words := 0
			for ; end < len(tokens) && words < longestFocus && (end == start || tokens[end].pause < fullStop); end++ {
				if tokens[end].isProse() {
					words++
				}
			}
			if f.words+words > longestFocus {
				all, f = append(all, f), focus{step: step, start: start}
			}
			f.end, f.words = end, f.words+words
		}
		if f.words > 0 {
			all = append(all, f)
		}
	}
	return all
}

// sceneOf lists the context and the foci near one of them, itself included.
func sceneOf(foci []focus, at int) (scene []int, words int) {
	scene, words = []int{0, at}, foci[0].words+foci[at].words
	for _, direction := range [...]int{-1, 1} {
		for i, seen := at+direction, 0; i > 0 && i < len(foci) && seen < sceneReach; i += direction {
			scene, seen, words = append(scene, i), seen+foci[i].words, words+foci[i].words
		}
	}
	return scene, words
}

// eachCue visits the cues of a focus, each with its token.
func (r *Reading) eachCue(f focus, visit func(c cue, token int)) {
	p := &r.passages[f.step]
	for i := f.start; i < f.end; i++ {
		const statusDigits = 3
		if t := &p.tokens[i]; t.isProse() && t.stem != "" && (!t.isNumber || len(t.word) == statusDigits) {
			visit(cue{markWord, t.stem}, i)
			if t.negator > 0 {
				visit(cue{markNegated, t.stem}, i)
			}
		}
	}
	for _, mentions := range [...][]mention{p.mentions, p.plain} {
		for _, m := range mentions {
			if m.start < f.start || m.start >= f.end || !r.topical(m) {
				continue
			}
			mark := byte(markUnstated)
			if m.refused() {
				mark = markRefused
			} else if asserted(m) {
				mark = markAsserted
			}
			visit(cue{mark, r.lexicon.names[m.concept]}, m.start)
			for _, class := range r.lexicon.classesOf[m.concept] {
				visit(cue{mark, class}, m.start)
			}
		}
	}
}

// indexClasses lets a word stand for each class that holds it, so that the model can weigh words that it was never shown.
func (l *Lexicon) indexClasses() error {
	l.classesOf = map[symbol][]string{}
	for _, name := range slices.Sorted(maps.Keys(l.classes)) {
		words, err := l.compileClass(strings.Fields(l.classes[name]), 0)
		if err != nil {
			return err
		}
		for _, word := range words {
			l.classesOf[word] = append(l.classesOf[word], "$"+name)
		}
	}
	return nil
}
