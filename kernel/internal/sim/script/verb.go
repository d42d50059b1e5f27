package script

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/sim/phrase"
)

func thirdPerson(t phrase.Token) bool {
	return strings.HasSuffix(t.Word, "s") && !strings.HasSuffix(t.Word, "ss") && !t.Capitals
}

// verbIn finds the verb by which a clause has the system do something, or returns -1.
// A word that the lexicon lacks is guessed to be a verb if an article follows it.
func (r *reader) verbIn(t phrase.Text, mayHaveSubject bool) (at int, guessed bool) {
	for end := r.At(t, 0, "lead-in"); end > at; end = r.At(t, at, "lead-in") {
		at = end
	}
	if at >= len(t) || r.At(t, at, "no-deed") > 0 {
		return -1, false
	}
	if r.At(t, at, "verb") > 0 && r.readsAsVerb(t, at) && (at == 0 || r.At(t, at, "runs") == 0 || !r.Has(t, "schedule")) {
		return at, false
	}
	if t[at].IsWord() && r.At(t, at, "no-verb") == 0 && r.At(t, at, "runs") == 0 && r.At(t, at+1, "object") > 0 && !strings.HasSuffix(t[at].Word, "ing") && !strings.HasSuffix(t[at].Word, "ed") {
		return at, true
	}
	if r.At(t, at, "pronoun") > 0 && at+1 < len(t) && thirdPerson(t[at+1]) && r.At(t, at+1, "no-effect") == 0 {
		if end := r.At(t, at+1, "lead-in"); end > 0 && r.At(t, end, "verb") > 0 {
			return end, false
		}
		if known := r.At(t, at+1, "verb") > 0; known || r.At(t, at+2, "definite-object") > 0 {
			return at + 1, !known
		}
	}
	if end := r.At(t, at, "lead-phrase"); end > 0 && end < len(t) && thirdPerson(t[end]) && r.At(t, end, "verb") > 0 && r.At(t, end, "no-effect") == 0 {
		return end, false
	}
	if verb := r.verbAfterPhrase(t, at); verb >= 0 {
		return verb, false
	}
	if r.At(t, at, "outside-subject") > 0 && !r.Has(t[at:min(at+5, len(t))], "background") {
		return -1, false
	}
	if r.At(t, at, "article") == 0 && !mayHaveSubject && r.At(t, at, "actor") == 0 {
		return -1, false
	}
	return r.verbAfterSubject(t, at), false
}

// verbAfterPhrase finds the verb in "In the same transaction insert the row", which has no comma to show it.
func (r *reader) verbAfterPhrase(t phrase.Text, from int) int {
	for i := from + 2; r.At(t, from, "preposition") > 0 && i < min(from+7, len(t)) && r.At(t, i, "predicate") == 0; i++ {
		bare := !thirdPerson(t[i]) && !strings.HasSuffix(t[i].Word, "ing") && !t[i].Joined && t[i].Depth == 0
		if bare && r.At(t, i, "verb") > 0 && r.readsAsVerb(t, i) && r.At(t, i-1, "before-noun") == 0 && r.At(t, i+1, "definite-object") > 0 {
			return i
		}
	}
	return -1
}

// readsAsVerb tells "Charge the card" from "Charges are retried" and "using the key".
func (r *reader) readsAsVerb(t phrase.Text, i int) bool {
	word := t[i].Word
	switch {
	case !t[i].Quoted && i+2 < len(t) && t[i+1].Word == "is" && t[i+2].Joined: // "set is_default"
		return true
	case t[i].Quoted || r.At(t, i+1, "predicate") > 0 && r.At(t, i+1, "article") == 0 && !t[i].Capitals:
		return false
	case strings.HasSuffix(word, "tion") && r.At(t, i+1, "definite-object") == 0, i <= 1 && r.isSubject(t, i):
		return false
	case strings.HasSuffix(word, "ed") && !strings.HasSuffix(word, "eed"):
		return false
	case strings.HasSuffix(word, "ing") && len(word) > 4:
		return r.At(t, i, "manner") == 0
	case thirdPerson(t[i]) && r.At(t, i+1, "noun-follower") > 0:
		return false
	case thirdPerson(t[i]) && t[i].Source[0] < 'a': // "Requests arrive" opens with a noun
		return r.At(t, i+1, "article") > 0
	case i+1 < len(t) && t[i+1].Joined:
		return r.At(t, i, "verb") > i+1
	}
	return i+2 >= len(t) || r.At(t, i+1, "filler") > 0 || r.At(t, i+2, "predicate") == 0
}

// isSubject reports whether a plural or a gerund opens the subject of a later verb, as in "Sending it again is harmless".
func (r *reader) isSubject(t phrase.Text, i int) bool {
	at, end := r.Find(t[i:], "copula")
	if !strings.HasSuffix(t[i].Word, "ing") && (!thirdPerson(t[i]) && t[i+at].Stem == "is" || r.At(t, i+1, "article") > 0) {
		return false
	}
	return end > 0 && !r.Has(t[i:i+at], "subordinator") && !t[i+at].Capitals && t[i+at].Depth == 0
}

// hasOwnSubject reports whether token i is a verb with an object, whose subject is part of the system.
// Any subject is, unless it is known to be a person or another system. A plan's first sentence may only set the scene.
func (r *reader) hasOwnSubject(t phrase.Text, i int) bool {
	agrees := thirdPerson(t[i]) || i == 2 && r.Opens(t, "plural") && thirdPerson(t[1])
	if !agrees || t[i].Joined || r.At(t, i, "verb") == 0 || r.At(t, i, "no-effect") > 0 && r.At(t, i, "gets-from") == 0 || r.At(t, i-1, "before-noun") > 0 ||
		r.Has(t[:i], "not-ours") && !r.isProtagonist(t, i) || r.Has(t[:i], "subordinator") && !r.Has(t[:i], "winner") || r.Opens(t, "preposition") {
		return false
	}
	if r.At(t, i-1, "atomically") > 0 || !thirdPerson(t[i]) && t[0].Word == "both" && len(r.sentences) > 1 {
		return true
	}
	if r.At(t, i+1, "article") == 0 && r.At(t, i, "v-read") == 0 && r.At(t, i, "v-stop") == 0 || r.Has(t[max(i-1, 0):i], "f-person") {
		return false
	}
	kind, change := r.kindOf(t[i:])
	inStore := kind == Write && change != Acts && r.At(t, i, "store-verb") > 0 || kind == Commit || r.At(t, i, "starts-only") > 0
	return inStore || len(r.sentences) > 1 && kind != Respond
}

// verbAfterSubject finds the verb in "The worker sends it", "A job that sends it" and "The row is then inserted".
func (r *reader) verbAfterSubject(t phrase.Text, from int) int {
	actor := false
	for i := from; i < len(t) && i < from+16; i++ {
		if t[i].Depth > 0 {
			continue
		}
		if end := r.At(t, i, "actor-clause"); actor && end > 0 && end < len(t) && thirdPerson(t[end]) && r.At(t, end, "verb") > 0 {
			return end
		}
		if end := r.passiveAt(t, from, i); end > 0 {
			return end
		}
		if r.At(t, i, "predicate") > 0 && (!actor || r.At(t, i-1, "that") == 0) || r.At(t, i, "negator") > 0 {
			return -1
		}
		if i > from+1 && thirdPerson(t[i]) && r.At(t, i, "anyone-does") > 0 && r.At(t, i-1, "before-noun") == 0 {
			return i + min(r.At(t, i, "lead-in"), 1)
		}
		if i > from && i < from+7 && t[0].Word != "so" && r.hasOwnSubject(t[from:], i-from) {
			return i
		}
		if actor {
			at := i
			for end := r.At(t, at, "lead-in"); end > at; end = r.At(t, at, "lead-in") {
				at = end
			}
			plain := at < len(t) && (thirdPerson(t[at]) || thirdPerson(t[i-1]) && r.At(t, i-1, "actor") > 0 || at > i)
			if plain && r.At(t, at, "runs") > 0 && !r.Has(t[at:], "that") {
				return -1
			}
			if plain && !strings.HasSuffix(t[at].Word, "ed") && r.At(t, at, "verb") > 0 && r.At(t, at, "runs") == 0 && r.At(t, i-1, "before-noun") == 0 && !t[at].Joined {
				return at
			}
		}
		actor = actor || r.At(t, i, "actor") > 0 || r.isAgent(t, i) || i == from && t[i].Word == "it"
	}
	return -1
}

// passiveAt returns the participle of a passive that starts at token i and is a step, or 0.
func (r *reader) passiveAt(t phrase.Text, from, i int) int {
	end := r.At(t, i, "passive")
	if end == 0 || r.Has(t[:i], "that") || r.At(t, end, "verb") == 0 || r.At(t, end, "no-passive") > 0 {
		return 0
	}
	describes := thirdPerson(t[from]) && i > from+2 && r.At(t, end, "v-lock") == 0 // "rows stuck in a state are reported"
	if describes || t[end].Word == t[end].Stem || thirdPerson(t[end]) || strings.HasSuffix(t[end].Word, "ing") {
		return 0
	}
	return end
}

// isProtagonist reports whether a subject that is often another system is the plan's own, being the first to write anything.
func (r *reader) isProtagonist(t phrase.Text, verb int) bool {
	subject := t[verb-1].Stem
	if r.At(t, verb-1, "maybe-ours") == 0 {
		return false
	}
	kind, change := r.kindOf(t[verb:])
	writes := kind == Write && change != Acts || kind == Begin || kind == Lock
	if r.protagonist == "" && writes && !r.ordersFollow && !r.Has(t, "honoured") && len(r.threads) == 1 && !slices.ContainsFunc(r.thread.main, (*Action).Works) {
		r.protagonist = subject
	}
	return r.protagonist == subject
}
