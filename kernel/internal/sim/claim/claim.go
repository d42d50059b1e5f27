// Package claim reads an invariant in plain words, finds the actions of a script that it speaks of,
// and builds the model in which package sim tries to break it.
package claim

import (
	"slices"

	"github.com/faultline/faultline/kernel/internal/sim/phrase"
)

// Kind is the sort of promise that an invariant makes.
type Kind string

// The kinds.
const (
	AtMostOnce Kind = "at-most-once"
	Eventually Kind = "eventually"
	Together   Kind = "both-or-neither"
	Bounded    Kind = "bounded"
	OnlyAfter  Kind = "only-after"
	Unique     Kind = "unique"
	Conserved  Kind = "conserved"
)

// Claim is an invariant that has been read. Y is what must or must not happen, and X what it is owed to or waits for.
type Claim struct {
	Kind  Kind
	X, Y  phrase.Text
	Whole phrase.Text
}

// MaxBytes is the length of the longest invariant that is read.
const MaxBytes = 2000

// Read returns the claims that an invariant makes: two for "exactly once", and none if it cannot be read.
func Read(l *phrase.Lexicon, invariant string) []Claim {
	if len(invariant) > MaxBytes {
		return nil
	}
	var claims []Claim
	for _, sentence := range l.Read(invariant).Split(".", ";") {
		parts := []phrase.Text{sentence}
		if start, end := l.Find(sentence, "second-claim"); end > 0 && readOne(l, sentence[:start]) != nil && readOne(l, sentence[start+1:]) != nil {
			parts = []phrase.Text{sentence[:start], sentence[start+1:]}
		}
		for _, part := range parts {
			found := readOne(l, part)
			if found == nil {
				return nil
			}
			for i := range found {
				found[i].Whole = sentence
			}
			claims = append(claims, found...)
		}
	}
	return claims
}

func readOne(l *phrase.Lexicon, t phrase.Text) []Claim {
	if start, end := l.Find(t, "i-aside"); end > 0 && start > 2 {
		t = t[:start]
	}
	negative := l.Has(t, "i-never")
	split := func(concept string) (before, after phrase.Text, found bool) {
		start, end := l.Find(t, concept)
		return t[:start], t[end:], end > 0
	}
	one := func(kind Kind, x, y phrase.Text) []Claim { return []Claim{{Kind: kind, X: x, Y: y}} }
	if x, y, found := split("i-iff"); found {
		return one(Together, x, y)
	}
	if l.Has(t, "i-both") {
		if x, y, found := split("i-and"); found {
			return one(Together, x, y)
		}
	}
	switch {
	case l.Has(t, "i-exactly-once") && !l.Has(t, "i-unique"):
		x, y := obligation(l, t)
		return []Claim{{Kind: AtMostOnce, Y: t}, {Kind: Eventually, X: x, Y: y}}
	case l.Has(t, "i-conserved") && (!negative || !l.Has(t, "i-over") && !l.Has(t, "i-second-time")):
		return one(Conserved, nil, t)
	case l.Has(t, "i-unique") && !l.Has(t, "i-results"):
		return one(Unique, nil, t)
	case l.Has(t, "i-once") || negative && l.Has(t, "i-twice"):
		return one(AtMostOnce, nil, t)
	}
	if y, x, found := split("i-only-after"); found {
		if len(x) > 0 && len(y) > 0 && !l.Has(t, "i-eventually") {
			return one(OnlyAfter, x, y)
		}
	}
	if l.Has(t, "i-bound") || negative && l.Has(t, "i-excess") {
		return one(Bounded, nil, t)
	}
	if start, end := l.Find(t, "i-un"); negative && end > 0 && start < 2 && !l.Has(t, "i-lost") { // "an unpaid order is never shipped"
		return one(OnlyAfter, l.Read(t[start].Word[len("un"):]), t[end:])
	}
	if first, second, found := split("i-before"); found && len(first) > 0 && len(second) > 0 && !l.Has(t, "i-eventually") {
		switch {
		case negative && l.Has(second, "i-never-lost"): // "the event for a saved order is never lost"
			return one(Eventually, second, first)
		case negative && (l.Has(first, "i-left") || l.Has(first, "i-dropped")): // "no order is left without its invoice"
			return one(Eventually, first, second)
		case negative:
			return one(OnlyAfter, second, first)
		case l.Has(t, "i-precedes"):
			return one(OnlyAfter, first, second)
		}
	}
	if y, x, found := split("i-presupposes"); found && !l.Has(t, "i-eventually") {
		return one(OnlyAfter, x, y)
	}
	if l.Opens(t, "i-every") && l.Has(t, "i-first") && !l.Has(t, "i-eventually") {
		y, x := obligation(l, t)
		return one(OnlyAfter, x, y)
	}
	if l.Opens(t, "i-only") {
		if x, y, found := split("i-predicate"); found {
			return one(OnlyAfter, x, y)
		}
	}
	if l.Has(t, "i-eventually") || negative && l.Has(t, "i-lost") || !negative && l.Opens(t, "i-every") && l.Has(t, "i-outcome") {
		x, y := obligation(l, t)
		return one(Eventually, x, y)
	}
	if l.Has(t, "i-sum") {
		return one(Conserved, nil, t)
	}
	return nil
}

// obligation cuts "every X gets its Y" in two.
func obligation(l *phrase.Lexicon, t phrase.Text) (x, y phrase.Text) {
	if start, end := l.Find(t, "i-for-every"); end > 0 && start > 1 {
		return t[end:], t[:start]
	}
	if l.Opens(t, "i-once-that") {
		if comma := slices.IndexFunc(t, func(token phrase.Token) bool { return token.Word == "," }); comma > 0 {
			return t[:comma], t[comma+1:]
		}
	}
	if start, end := l.Find(t, "i-eventually"); end > 0 && start > 1 && end < len(t) {
		return t[:start], t[start:]
	}
	// The main verb is the last one that no "that" or "whose" has claimed.
	relative := false
	for i := 1; i < len(t); i++ {
		switch {
		case l.At(t, i, "i-relative") > 0:
			relative = true
		case l.At(t, i, "i-outcome") > 0 && relative:
			relative = false
		case l.At(t, i, "i-outcome") > 0:
			return t[:i], t[i:]
		}
	}
	return t, t
}
