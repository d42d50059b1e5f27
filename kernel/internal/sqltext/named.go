package sqltext

import (
	"strings"

	"github.com/faultline/faultline/kernel/internal/once"
)

// queryName stops before sqlc's " :one" and before aiosql's parameter list and operator.
var queryName = once.Regexp(`(?im)^[ \t\x{FEFF}]*(?:--|/\*|#)[ \t]*name[ \t]*:[ \t]*([\w.-]+).*$`)

// NamedQueries returns the text under each "-- name: x" line, by name as written, or nil if there
// is none. This is the file format of sqlc, goyesql and aiosql.
func NamedQueries(text string) map[string]string {
	marks := queryName().FindAllStringSubmatchIndex(text, -1)
	if marks == nil {
		return nil
	}
	queries := make(map[string]string, len(marks))
	for i, mark := range marks {
		end := len(text)
		if i+1 < len(marks) {
			end = marks[i+1][0]
		}
		queries[text[mark[2]:mark[3]]] = strings.TrimSpace(text[mark[1]:end])
	}
	return queries
}
