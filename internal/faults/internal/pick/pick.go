// Package pick decides whether a fault rule fires: by glob, and by seeded chance.
package pick

import (
	"crypto/sha256"
	"encoding/binary"
	"strings"
	"unicode"
)

// Glob reports whether text matches pattern, in which * stands for any run of characters,
// slashes included. Nothing else is special.
func Glob(pattern, text string) bool {
	prefix, pattern, wild := strings.Cut(pattern, "*")
	if !wild {
		return text == prefix
	}
	text, ok := strings.CutPrefix(text, prefix)
	for ok {
		var part string
		if part, pattern, wild = strings.Cut(pattern, "*"); !wild {
			return strings.HasSuffix(text, part)
		}
		_, text, ok = strings.Cut(text, part)
	}
	return false
}

// Dice give each subject its own sequence of rolls, so that the order in which different subjects
// arrive changes no outcome. They are not safe for concurrent use.
type Dice struct {
	seed  uint64
	name  string
	rolls map[string]uint64
}

// NewDice returns dice whose rolls depend on seed and name alone.
func NewDice(seed uint64, name string) *Dice {
	return &Dice{seed: seed, name: name, rolls: map[string]uint64{}}
}

// Roll returns the subject's next number, in [0, 1).
func (d *Dice) Roll(subject string) float64 {
	d.rolls[subject]++
	input := binary.BigEndian.AppendUint64(nil, d.seed)
	input = binary.BigEndian.AppendUint64(input, d.rolls[subject])
	sum := sha256.Sum256(append(input, d.name+"\x00"+subject...))
	return float64(binary.BigEndian.Uint64(sum[:])>>11) / (1 << 53)
}

// Shape removes what is likely to differ between two runs of a program: words that hold a digit,
// and long words, which may be random letters.
func Shape(text string) string {
	const longestOrdinaryWord = 19
	var kept []string
	separates := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '-' && r != '_' }
	for word := range strings.FieldsFuncSeq(text, separates) {
		if len(word) <= longestOrdinaryWord && !strings.ContainsAny(word, "0123456789") {
			kept = append(kept, word)
		}
	}
	return strings.Join(kept, " ")
}
