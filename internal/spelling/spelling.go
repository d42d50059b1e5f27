// Package spelling suggests what a mistyped name was meant to be. It is pure.
package spelling

import (
	"fmt"
	"strings"

	"github.com/hbollon/go-edlib"
)

// Nearest returns the known name that a word most likely stands for, or "" if none is close.
func Nearest(word string, known []string) string {
	const longest = 100
	if len(word) > longest {
		return ""
	}
	word = plain(word)
	best, slips := "", max(1, len(word)/3)+1
	for _, name := range known {
		distance := edlib.OSADamerauLevenshteinDistance(word, plain(name))
		if len(word) > 3 && (strings.Contains(plain(name), word) || len(name) > 3 && strings.Contains(word, plain(name))) {
			distance = min(distance, max(1, len(word)/3))
		}
		if distance < slips {
			best, slips = name, distance
		}
	}
	return best
}

// Hint words the next step after an unknown name: the nearest known one, or else all of them if
// they are few, or else the advice given.
func Hint(word string, known []string, otherwise string) string {
	const few = 20
	if nearest := Nearest(word, known); nearest != "" {
		return fmt.Sprintf("did you mean %q?", nearest)
	}
	if len(known) <= few || otherwise == "" {
		return "use one of " + strings.Join(known, ", ")
	}
	return otherwise
}

func plain(name string) string {
	return strings.NewReplacer("-", "", "_", "", " ", "").Replace(strings.ToLower(name))
}
