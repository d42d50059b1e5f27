package proxy

import (
	"iter"
	"regexp"
	"strings"
)

type sqlKind int

const (
	sqlSpace sqlKind = iota // or a comment
	sqlWord
	sqlQuotedName
	sqlLiteral
	sqlPlaceholder
	sqlSymbol
)

var (
	dollarQuote = regexp.MustCompile(`^\$(\pL\w*|_\w*)?\$`)
	// foreignPlaceholder is how drivers let programs write one. The server sees only $1.
	foreignPlaceholder = regexp.MustCompile(`^(%s\b|%\(\w+\)s|[:@][A-Za-z_]\w*)`)
)

// sqlTokens splits SQL as PostgreSQL would, near enough to tell code from strings and comments.
// In a pattern, * is part of any word that it touches.
func sqlTokens(text string, isPattern bool) iter.Seq2[sqlKind, string] {
	return func(yield func(sqlKind, string) bool) {
		for text != "" {
			kind, size := sqlToken(text, isPattern)
			if kind != sqlSpace && !yield(kind, text[:size]) {
				return
			}
			text = text[size:]
		}
	}
}

func sqlToken(text string, isPattern bool) (sqlKind, int) {
	// run is the length of the first byte and of the word characters after it.
	run := func(also byte) int {
		n := 1
		for n < len(text) && (isWordByte(text[n]) || text[n] == also || isPattern && text[n] == '*') {
			n++
		}
		return n
	}
	second := byte(0)
	if len(text) > 1 {
		second = text[1]
	}
	switch c := text[0]; {
	case c <= ' ':
		return sqlSpace, 1
	case c == '-' && second == '-':
		return sqlSpace, through(text, 2, "\n")
	case c == '/' && second == '*':
		return sqlSpace, commentLength(text)
	case c == '\'':
		return sqlLiteral, quotedLength(text, false)
	case (c == 'E' || c == 'e') && second == '\'':
		return sqlLiteral, 1 + quotedLength(text[1:], true)
	case c == '"':
		size := quotedLength(text, false)
		if isPattern && strings.HasPrefix(text[size:], "*") {
			size++
		}
		return sqlQuotedName, size
	case isDigit(c):
		return sqlLiteral, run('.')
	case isWordByte(c):
		return sqlWord, run('$')
	case isPattern && c == '*':
		if second == '"' {
			_, size := sqlToken(text[1:], true)
			return sqlQuotedName, 1 + size
		}
		return sqlWord, run('$')
	case c == '$' && isDigit(second):
		return sqlPlaceholder, len(text) - len(strings.TrimLeft(text[1:], "0123456789"))
	case c == '$':
		if tag := dollarQuote.FindString(text); tag != "" {
			return sqlLiteral, through(text, len(tag), tag)
		}
	case c == '?':
		return sqlPlaceholder, 1
	case c == ':' && second == ':':
		return sqlSymbol, 2
	case isPattern:
		if name := foreignPlaceholder.FindString(text); name != "" {
			return sqlPlaceholder, len(name)
		}
	}
	return sqlSymbol, 1
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isWordByte(c byte) bool {
	return 'a' <= c|0x20 && c|0x20 <= 'z' || isDigit(c) || c == '_' || c >= 0x80
}

// through is the length of text up to the end of the first closer after from, or else all of it.
func through(text string, from int, closer string) int {
	if i := strings.Index(text[from:], closer); i >= 0 {
		return from + i + len(closer)
	}
	return len(text)
}

func quotedLength(text string, backslashEscapes bool) int {
	quote := text[0]
	for i := 1; i < len(text); i++ {
		switch {
		case backslashEscapes && text[i] == '\\', text[i] == quote && i+1 < len(text) && text[i+1] == quote:
			i++
		case text[i] == quote:
			return i + 1
		}
	}
	return len(text)
}

// commentLength allows for nesting.
func commentLength(text string) int {
	depth := 0
	for i := 0; i+1 < len(text); i++ {
		switch text[i : i+2] {
		case "/*":
			depth, i = depth+1, i+1
		case "*/":
			if depth, i = depth-1, i+1; depth == 0 {
				return i + 1
			}
		}
	}
	return len(text)
}
