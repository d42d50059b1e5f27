package model

import (
	"go/token"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

func (s *Set) addGuess(guess Guess) {
	t := s.byID[guess.As]
	if len(guess.Members) == 1 {
		if rule, _ := t.Rule(guess.Members[0]); rule != nil && rule.Property {
			s.properties[guess.Members[0]] = t
			return
		}
	}
	for _, word := range guess.Receivers {
		s.guessesFor[word] = append(s.guessesFor[word], len(s.guesses))
	}
	if guess.Receivers == nil {
		s.guessesForAny = append(s.guessesForAny, len(s.guesses))
	}
	s.guesses = append(s.guesses, guess)
}

// GuessProperty returns the type that an unresolved value seems to have when this member is read from it, or nil.
func (s *Set) GuessProperty(member string) *Type { return s.properties[member] }

// Guess returns the type that an unresolved receiver seems to have, given its name and the member path called.
func (s *Set) Guess(receiver, member string, snippet bool) *Type {
	var room [16]int
	candidates := append(room[:0], s.guessesForAny...)
	var letters [64]byte
	last, lastTwo := flow.Endings(letters[:0], receiver)
	candidates = append(append(candidates, s.guessesFor[string(last)]...), s.guessesFor[string(lastTwo)]...)
	slices.Sort(candidates)
	first, method, _ := strings.Cut(member, ".")
	for _, i := range candidates {
		guess := &s.guesses[i]
		if guess.Snippet && !snippet || (receiver == "") != guess.Bare || guess.Capital && !token.IsExported(receiver) {
			continue
		}
		if (guess.Members != nil || member == "()") && !slices.Contains(guess.Members, first) {
			continue
		}
		if guess.Calls != nil && (!slices.Contains(guess.Calls, method) || !strings.HasSuffix(first, "s") && !strings.HasSuffix(first, "_set")) {
			continue
		}
		t := s.byID[guess.As]
		if rule, _ := t.Rule(member); rule != nil {
			return t
		}
	}
	return nil
}
