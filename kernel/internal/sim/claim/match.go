package claim

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/sim/phrase"
	"github.com/faultline/faultline/kernel/internal/sim/script"
)

// The weights by which words pick out an action. A verb or a state is worth more than any one noun.
const (
	forState  = 6
	forVerb   = 5
	forFamily = 4
	forNoun   = 2
)

// topic is a part of an invariant, ready to be compared with actions.
type topic struct {
	words, verbs, families phrase.Words
	text                   phrase.Text
}

func (b *binder) topic(t phrase.Text) topic {
	if start, end := b.Find(t, "i-scope"); end > 0 && start > 1 { // "per order" says which, not what
		t = t[:start]
	}
	words := slices.DeleteFunc(b.Content(t), func(w string) bool { return b.Opens(stem(w), "i-word") })
	for _, word := range words {
		if done, ok := strings.CutPrefix(word, "un"); ok && b.Kind == Eventually && b.Opens(stem(done), "verb") { // "never left unscanned"
			words = append(words, done)
		}
	}
	doing := t
	if start, end := b.Find(t, "i-passive"); end > 0 { // in "the scanned file is stored", the deed is to store
		doing = slices.DeleteFunc(slices.Clone(t), func(token phrase.Token) bool {
			return len(token.Source) > len(t[start].Source) && len(token.Source) < len(t[0].Source) && strings.HasSuffix(token.Word, "ed")
		})
	}
	return topic{words, b.Content(doing), b.FamiliesIn(doing), t}
}

// score says how well a topic describes an action.
func (b *binder) score(t topic, a *script.Action) int {
	score := forNoun * a.Words.Shared(t.words)
	if len(a.Words) > 1 && a.Words[1:2].Shared(t.words) > 0 {
		score++ // its direct object
	}
	doing := b.FamiliesIn(stem(a.Verb))
	switch {
	case (phrase.Words{a.Verb}).Shared(t.words) > 0 && (phrase.Words{a.Verb}).Shared(t.verbs) > 0:
		score += forVerb
	case doing.Shared(t.families) > 0, a.Kind == script.Call && a.Families.Shared(t.families) > 0 && !a.Is(script.Publishes):
		score += forFamily
	case len(a.Words) > 1 && b.Opens(stem(a.Verb), "light-verb") && b.Opens(stem(a.Words[1]), "verb") && a.Words[1:2].Shared(t.verbs) > 0:
		score += forNoun // "run the closing task" closes
	case a.Families.Shared(t.families) > 0:
		score++
	}
	// Where one program only asks and another acts, the invariant means the act.
	if a.Is(script.Publishes) && (len(b.script.Programs) > 1 || a.Table != "" || a.Step == 0 || a.Words.Shared(t.words) < 2) && !b.Has(t.text, "f-publish") && !b.Has(t.text, "outbox") {
		score = min(score, 1)
	}
	if a.Is(script.Outbox) && !b.Has(t.text, "outbox") {
		score = min(score, 1)
	}
	return score
}

// stateScore is score for what an invariant says has happened, which a status can stand for: "every paid order".
func (b *binder) stateScore(t topic, a *script.Action) int {
	if a.State != "" && (phrase.Words{a.State}).Shared(t.words) > 0 {
		return b.score(t, a) + forState
	}
	return b.score(t, a)
}

// effectScore is score for the effect itself, as against the record that is kept of it.
func (b *binder) effectScore(t topic, a *script.Action) int {
	score := b.score(t, a)
	switch {
	case b.Has(t.text, "i-marked") || slices.ContainsFunc(t.text, func(token phrase.Token) bool { return token.Quoted }):
		return b.stateScore(t, a)
	case b.isBookkeeping(a):
		return min(score, 3)
	case score > 0 && (a.Kind == script.Call || a.Change == script.Adds || a.Change == script.Takes):
		return score + 1
	}
	return score
}

// isBookkeeping reports whether a write only notes that other work is under way or done.
func (b *binder) isBookkeeping(a *script.Action) bool {
	return a.Kind == script.Write && a.Change != script.Adds && a.Change != script.Takes && !a.Is(script.WritesBack) &&
		(a.State != "" || b.Has(a.About, "bookkeeping"))
}

// best returns the candidates that score highest, if that is at least the threshold.
func best(candidates []*script.Action, threshold int, score func(*script.Action) int) []*script.Action {
	var found []*script.Action
	for _, a := range candidates {
		if n := score(a); n > threshold {
			found, threshold = []*script.Action{a}, n
		} else if n == threshold {
			found = append(found, a)
		}
	}
	return found
}

func where(actions []*script.Action, keep func(*script.Action) bool) []*script.Action {
	return slices.DeleteFunc(slices.Clone(actions), func(a *script.Action) bool { return !keep(a) })
}

func without(actions, others []*script.Action) []*script.Action {
	return where(actions, func(a *script.Action) bool { return !slices.Contains(others, a) })
}

func onMainLine(a *script.Action) bool { return !a.Is(script.Recovers) }

// effects finds the actions that bring about what a topic names, in every program that has one.
func (b *binder) effects(t topic, candidates []*script.Action) []*script.Action {
	candidates = where(candidates, func(a *script.Action) bool { return onMainLine(a) || !a.Is(script.Guessed) })
	found := best(candidates, forNoun, func(a *script.Action) int { return b.effectScore(t, a) })
	if len(found) == 0 || b.effectScore(t, found[0]) < forFamily {
		// "Each message is processed once" names no action, so it means the work that the plan exists for.
		work := where(candidates, func(a *script.Action) bool { return onMainLine(a) && !b.isBookkeeping(a) && !a.Is(script.Outbox) })
		stated := best(candidates, forState, func(a *script.Action) int { return b.stateScore(t, a) })
		switch named := where(work, func(a *script.Action) bool { return slices.Contains(found, a) }); {
		case len(named) > 0:
			found = named
		case len(work) > 0 && (len(found) > 0 || len(stated) > 0 || b.Has(t.text, "i-vague") || b.Kind != OnlyAfter && len(b.weightiest(work)) == 1):
			found = b.weightiest(work)
		case len(stated) > 0:
			found = stated
		case len(found) == 0 && b.Has(t.text, "i-vague"):
			found = b.weightiest(where(candidates, onMainLine))
		}
	}
	if len(found) == 0 {
		return nil
	}
	// Of equals, the last is the effect and the others prepare for it.
	chosen := found[len(found)-1]
	if main := where(found, onMainLine); len(main) > 0 {
		chosen = main[len(main)-1]
	}
	if b.score(t, chosen) < forFamily && b.Has(t.text, "i-specific") && b.Has(chosen.About[:min(len(chosen.About), 2)], "i-specific") {
		return nil // a refund is no charge, though both name the customer
	}
	if chosen.Table != "" && b.score(t, chosen) < forNoun && b.Has(t.text, "i-specific") {
		return nil // nor is a write to some other table
	}
	return where(candidates, func(a *script.Action) bool { return a == chosen || b.sameEffect(a, chosen, t) })
}

func (b *binder) weightiest(work []*script.Action) []*script.Action {
	return best(work, 0, func(a *script.Action) int {
		switch {
		case a.Is(script.Publishes):
			return 1
		case a.Kind == script.Call, a.Change == script.Adds, a.Change == script.Takes, a.Is(script.WritesBack):
			return 3
		case a.Guarded():
			return 0
		}
		return 2
	})
}

// sameEffect reports whether a does again, in a handler or another program, what chosen does.
func (b *binder) sameEffect(a, chosen *script.Action, t topic) bool {
	if b.program[a] == b.program[chosen] && onMainLine(a) && onMainLine(chosen) && a.Table == "" || a.Kind != chosen.Kind || a.Is(script.Publishes) != chosen.Is(script.Publishes) {
		return false
	}
	if a.Table != "" || chosen.Table != "" {
		return a.Table == chosen.Table && a.Change == chosen.Change && a.State == chosen.State && a.Verb == chosen.Verb
	}
	return a.State == chosen.State && a.Change == chosen.Change &&
		(a.Verb == chosen.Verb && a.Words.Shared(chosen.Words) > 1 || b.score(t, a) >= max(forFamily, b.score(t, chosen)-forNoun))
}

// alternatives cuts "paid or released" in two.
func (b *binder) alternatives(t phrase.Text) []phrase.Text {
	return t.Split("or")
}
