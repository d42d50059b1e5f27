// Package shell writes the words of commands for sh, which on Windows is Git Bash.
package shell

import (
	"regexp"
	"strings"
)

var bare = regexp.MustCompile(`^[\w./:@+-]+$`)

// Word quotes text if it needs it.
func Word(text string) string {
	if bare.MatchString(text) {
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
