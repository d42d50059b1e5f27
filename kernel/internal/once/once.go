// Package once puts off work that would otherwise slow the start of every command.
package once

import (
	"regexp"
	"sync"
)

// Regexp returns a function that compiles a pattern when it is first called. It panics if the pattern is wrong.
func Regexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
