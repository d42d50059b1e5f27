package spelling

import (
	"regexp"
	"strings"
)

// The TOML decoder names the first byte of a character as if it were one, so a no-break space is called Â.
var strayByte = regexp.MustCompile(`U\+00[89A-F][0-9A-F]( '.')?`)

// TOMLCause words a decoder's error for the author of the file.
func TOMLCause(err error) string {
	return strayByte.ReplaceAllString(strings.TrimPrefix(err.Error(), "toml: "), "(not ASCII, such as a no-break space or a curly quote)")
}
