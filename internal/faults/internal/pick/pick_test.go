package pick

import (
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestGlobAgreesWithARegexp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pattern := rapid.StringMatching(`[a/?*]{0,6}`).Draw(t, "pattern")
		text := rapid.StringMatching(`[a/?]{0,6}`).Draw(t, "text")
		want := regexp.MustCompile("^" + strings.ReplaceAll(regexp.QuoteMeta(pattern), `\*`, ".*") + "$").MatchString(text)
		if Glob(pattern, text) != want {
			t.Fatalf("want %v", want)
		}
	})
}

func TestDiceIgnoreTheOrderOfSubjects(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		mixed, alone := NewDice(seed, "rule"), NewDice(seed, "rule")
		for _, subject := range rapid.SliceOf(rapid.SampledFrom([]string{"a", "b", "c"})).Draw(t, "subjects") {
			if roll := mixed.Roll(subject); roll < 0 || roll >= 1 || subject == "a" && roll != alone.Roll("a") {
				t.Fatalf("%s rolled %v", subject, roll)
			}
		}
	})
}

func TestShape(t *testing.T) {
	got := Shape("/orders/6f1c2d3e-abcd-4abc-beef-0123456789ab/line_items/7/qwertyuiopasdfghjklzxcvbnm")
	if want := "orders line_items"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
