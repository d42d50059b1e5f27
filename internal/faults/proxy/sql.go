package proxy

import (
	"slices"
	"strings"
	"sync"

	"github.com/faultline/faultline/internal/faults/internal/pick"
)

// A statement is the SQL of one Query or Parse message. That of a Query may have several parts.
type statement struct {
	text string
	// verbs has one entry for each part. It is empty if there are only comments.
	verbs  []string
	writes bool
	// endsTransaction is set if the first part is a plain COMMIT or ROLLBACK.
	endsTransaction bool

	// forms are the spellings that a pattern may match, worked out only if a rule asks.
	once  sync.Once
	forms []string
}

var (
	synonyms = map[string]string{"END": "COMMIT", "ABORT": "ROLLBACK", "START": "BEGIN"}
	// readVerbs change no data. What a function does inside a SELECT cannot be seen from here.
	readVerbs = []string{
		"SELECT", "BEGIN", "ROLLBACK", "SET", "SHOW", "RESET", "SAVEPOINT", "RELEASE", "VALUES", "TABLE", "WITH", "COPY", "LOCK",
		"DECLARE", "FETCH", "MOVE", "CLOSE", "LISTEN", "UNLISTEN", "PREPARE", "DEALLOCATE", "DISCARD", "EXPLAIN",
	}
)

func parseStatement(text string) *statement {
	s := &statement{text: text}
	verb, previous, depth := "", "", 0
	finish := func() {
		if verb == "WITH" {
			verb = "SELECT"
		}
		if verb != "" {
			s.verbs = append(s.verbs, verb)
			s.writes = s.writes || !slices.Contains(readVerbs, verb)
		}
		verb, depth = "", 0
	}
	for kind, token := range sqlTokens(text, false) {
		is := func(word string) bool { return strings.EqualFold(token, word) }
		switch {
		case token == ";":
			finish()
		case token == "(":
			depth++
		case token == ")":
			depth--
		case kind != sqlWord:
		case verb == "":
			if verb = strings.ToUpper(token); synonyms[verb] != "" {
				verb = synonyms[verb]
			}
			s.endsTransaction = s.endsTransaction || len(s.verbs) == 0 && (verb == "COMMIT" || verb == "ROLLBACK")
		case len(s.verbs) == 0 && s.endsTransaction && (is("TO") || is("PREPARED")):
			s.endsTransaction = false
		case verb == "WITH" && (previous == "(" || previous == ")") && (is("INSERT") || is("UPDATE") || is("DELETE") || is("MERGE")):
			verb = strings.ToUpper(token)
		case depth == 0 && (verb == "COPY" && is("FROM") || (verb == "SELECT" || verb == "WITH") && is("INTO")):
			s.writes = true
		}
		previous = token
	}
	finish()
	return s
}

func (s *statement) request(source string) *Request {
	return &Request{Source: source, Query: s.text, Command: s.verbs[0], Write: s.writes}
}

func (s *statement) matches(a *Active) bool {
	return (s.writes || !a.Rule.Write) &&
		slices.ContainsFunc(s.verbs, func(verb string) bool { return glob(a.verb, verb) }) &&
		(a.query == "" || slices.ContainsFunc(s.spellings(), func(form string) bool {
			// The space lets "a = ? *" match where nothing follows.
			return pick.Glob(a.query, form) || strings.HasSuffix(a.query, " *") && pick.Glob(a.query, form+" ")
		}))
}

func (s *statement) shape() string { return pick.Shape(s.spellings()[0]) }

// spellings are the whole text and each part, with literals as placeholders and as they are.
// Some drivers fill placeholders in themselves, and a pattern should not have to know.
func (s *statement) spellings() []string {
	s.once.Do(func() {
		for _, hideLiterals := range []bool{true, false} {
			parts := normalSQL(s.text, false, hideLiterals)
			s.forms = append(s.forms, strings.Join(parts, " ; "))
			if len(parts) > 1 {
				s.forms = append(s.forms, parts...)
			}
		}
	})
	return s.forms
}

// sqlPattern puts a rule's glob into the form that statements are compared in.
func sqlPattern(pattern string) string {
	normal := strings.Join(normalSQL(pattern, true, false), " ; ")
	if normal == "" {
		return pattern // only a comment: it matches nothing
	}
	return normal
}

// normalSQL returns each part with one space between tokens, names in lower case and unquoted,
// every placeholder as ?, and no comments.
func normalSQL(text string, isPattern, hideLiterals bool) []string {
	var parts, tokens []string
	finish := func() {
		if len(tokens) > 0 {
			parts, tokens = append(parts, strings.Join(tokens, " ")), nil
		}
	}
	for kind, token := range sqlTokens(text, isPattern) {
		switch {
		case token == ";":
			finish()
			continue
		case kind == sqlPlaceholder || kind == sqlLiteral && hideLiterals:
			token = "?"
		case kind == sqlWord || kind == sqlQuotedName:
			token = strings.ToLower(strings.ReplaceAll(token, `"`, ""))
		}
		tokens = append(tokens, token)
	}
	finish()
	return parts
}
