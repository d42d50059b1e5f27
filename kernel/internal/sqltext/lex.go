package sqltext

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

const (
	holeText = string(Hole)
	bom      = "\uFEFF"
	// maxDepth bounds every recursion in the package. Deeper brackets stay flat symbols.
	maxDepth = 32
)

type lexer struct {
	src         string
	pos         int
	positionals int  // placeholders numbered by their order so far
	holes       int  // holes before counted
	counted     int  // the offset up to which holes were counted
	numbered    bool // $1 is in use, so ? is PostgreSQL's JSON operator
}

// lex turns text into a tree in which brackets and CASE expressions are single tokens.
func lex(text string) tokens {
	l := lexer{src: text, numbered: strings.Contains(text, "$1")}
	return l.level(0, "")
}

func (l *lexer) level(depth int, closer string) tokens {
	ts := make(tokens, 0, 24) // copied once it is whole, since a token is large
	for l.skipBlank(); l.pos < len(l.src); l.skipBlank() {
		start := l.pos
		t := l.next(ts.at(len(ts) - 1))
		switch {
		case closer != "" && t.is(closer):
			return append(tokens(nil), ts...)
		case closer != "" && t.is(";"), closer == "end" && t.is(")"):
			// An unclosed bracket must not swallow what follows.
			l.pos = start
			return append(tokens(nil), ts...)
		case t.is("::"):
			l.skipType()
			continue
		case depth >= maxDepth:
		case t.is("("):
			t = token{kind: kindGroup, inner: l.level(depth+1, ")")}
		case t.is("["):
			t = token{kind: kindGroup, inner: l.level(depth+1, "]")}
		case t.is("case"):
			t = token{kind: kindCase, inner: l.level(depth+1, "end")}
		}
		ts = append(ts, t)
	}
	return append(tokens(nil), ts...)
}

func (l *lexer) peek(n int) byte {
	if l.pos+n < len(l.src) {
		return l.src[l.pos+n]
	}
	return 0
}

// through moves past the next end, or to the end of the text, and returns what lay before it.
func (l *lexer) through(end string) string {
	body, rest, _ := strings.Cut(l.src[l.pos:], end)
	l.pos = len(l.src) - len(rest)
	return body
}

func (l *lexer) run(accept func(byte) bool) string {
	start := l.pos
	for l.pos < len(l.src) && accept(l.src[l.pos]) {
		l.pos++
	}
	return l.src[start:l.pos]
}

func (l *lexer) skipBlank() {
	for l.pos < len(l.src) {
		switch c := l.peek(0); {
		case c <= ' ':
			l.pos++
		case c == '-' && l.peek(1) == '-', c == '#' && l.peek(1) == ' ':
			l.through("\n")
		case c == '/' && l.peek(1) == '*':
			l.through("*/")
		case strings.HasPrefix(l.src[l.pos:], bom):
			l.pos += len(bom)
		default:
			return
		}
	}
}

// skipType drops the type of a :: cast, which says nothing about the value.
func (l *lexer) skipType() {
	l.skipBlank()
	if startsName(l.peek(0)) {
		l.name()
	}
	if l.peek(0) == '(' && isDigit(l.peek(1)) {
		l.through(")")
	}
	for l.peek(0) == '[' && l.peek(1) == ']' {
		l.pos += 2
	}
}

// next reads one token and always advances.
func (l *lexer) next(previous *token) token {
	c := l.peek(0)
	switch {
	case c == '\'':
		return l.stringConstant(false)
	case l.peek(1) == '\'' && strings.IndexByte("eEnNxXbB", c) >= 0:
		l.pos++
		return l.stringConstant(c == 'e' || c == 'E')
	case isDigit(c):
		return token{kind: kindNumber, text: l.run(func(c byte) bool { return isAlphanumeric(c) || c == '.' })}
	case startsName(c), c == '[' && startsName(l.peek(1)) && !l.subscripts(previous):
		return l.name()
	}
	if t, ok := l.placeholder(); ok {
		return t
	}
	for _, symbol := range longSymbols {
		if strings.HasPrefix(l.src[l.pos:], symbol) {
			l.pos += len(symbol)
			return token{kind: kindSymbol, key: symbol}
		}
	}
	l.pos++
	return token{kind: kindSymbol, key: l.src[l.pos-1 : l.pos]}
}

var longSymbols = []string{"->>", "#>>", "<=>", "::", "->", "#>", "<=", ">=", "<>", "!=", "!~", "==", "||", "&&", "@>", "<@", "@@", "%%", ":="}

// subscripts tells tags[i] and ARRAY[a] from SQLite's [quoted name].
func (l *lexer) subscripts(previous *token) bool {
	return previous.is("array") || l.pos > 0 && (isWordByte(l.src[l.pos-1]) || l.src[l.pos-1] == ')')
}

// name reads a dotted name and keeps its last two parts.
func (l *lexer) name() token {
	start := l.pos
	t := token{kind: kindName}
	for first := true; ; first = false {
		t.qualifier, t.key = t.text, ""
		switch c := l.peek(0); c {
		case '"', '`':
			l.pos++
			t.text = l.through(string(c))
		case '[':
			l.pos++
			t.text = l.through("]")
		case '*':
			l.pos++
			t.text = "*"
		default:
			t.written = l.run(isWordByte)
			t.text = strings.ToLower(t.written)
			if first {
				t.key = t.text
			}
		}
		if after := l.peek(1); l.peek(0) != '.' || !startsName(after) && after != '*' && after != '[' {
			break
		}
		l.pos++
	}
	if t.qualifier == "sqlc" && l.peek(0) == '(' && t.text != "embed" {
		return parameter(Param{Name: strings.Trim(l.through(")"), `('" `)})
	}
	if strings.Contains(t.text, holeText) {
		return token{kind: kindHole, params: l.holesSince(start)}
	}
	return t
}

// holesSince numbers the holes from start to here. Those in comments take a number too.
func (l *lexer) holesSince(start int) []Param {
	l.holes += strings.Count(l.src[l.counted:start], holeText)
	l.counted = l.pos
	var params []Param
	for range strings.Count(l.src[start:l.pos], holeText) {
		params = append(params, Param{Index: l.holes, Hole: true})
		l.holes++
	}
	return params
}

func (l *lexer) stringConstant(backslashEscapes bool) token {
	l.pos++
	start := l.pos
	for ; l.pos < len(l.src); l.pos++ {
		c := l.peek(0)
		// MySQL escapes with a backslash and the others do not: 'it\'s' against ESCAPE '\'.
		escape := c == '\\' && (backslashEscapes || l.peek(1) == '\\' || isAlphanumeric(l.peek(2)))
		if escape || c == '\'' && l.peek(1) == '\'' {
			l.pos++
		} else if c == '\'' {
			break
		}
	}
	l.pos = min(l.pos, len(l.src))
	body, holes := l.src[start:l.pos], l.holesSince(start)
	l.pos = min(l.pos+1, len(l.src))
	switch {
	case holes != nil:
		return token{kind: kindParam, params: holes}
	case body == "%s":
		return l.positional()
	}
	return token{kind: kindString, text: strings.ReplaceAll(body, "''", "'")}
}

func parameter(p Param) token { return token{kind: kindParam, params: []Param{p}} }

func (l *lexer) positional() token {
	l.positionals++
	return parameter(Param{Index: l.positionals - 1})
}

// placeholder reads a parameter in any driver's style, or a dollar-quoted string.
func (l *lexer) placeholder() (token, bool) {
	c, after := l.peek(0), l.peek(1)
	switch {
	case (c == '$' || c == '?' || c == ':') && isDigit(after):
		l.pos++
		n, err := strconv.Atoi(l.run(isDigit))
		if err != nil || n == 0 {
			return token{kind: kindParam}, true
		}
		return parameter(Param{Index: n - 1}), true
	case c == '?' && !l.numbered:
		l.run(func(c byte) bool { return c == '?' }) // ?? is one placeholder, for a name
		return l.positional(), true
	case c == '%' && strings.IndexByte("sdvqfbtIL", after) >= 0 && !isAlphanumeric(l.peek(2)):
		l.pos += 2
		return l.positional(), true
	case (c == '%' || c == '$') && after == '(':
		l.pos += 2
		name := l.through(")")
		l.run(isAlphanumeric)
		return parameter(Param{Name: name}), true
	case c == '$' && after == '{':
		l.pos += 2
		return parameter(Param{Name: l.through("}")}), true
	case c == '{':
		l.through("}")
		return token{kind: kindHole}, true
	case c == '$':
		return l.dollar(), true
	case (c == ':' || c == '@') && isAlphanumeric(after):
		l.pos++
		return parameter(Param{Name: l.run(func(c byte) bool { return isAlphanumeric(c) || c == '.' })}), true
	}
	return token{}, false
}

func (l *lexer) dollar() token {
	start := l.pos
	l.pos++
	tag := l.run(isAlphanumeric)
	switch {
	case l.peek(0) == '$':
		l.pos++
		return token{kind: kindString, text: l.through(l.src[start:l.pos])}
	case tag != "":
		return parameter(Param{Name: tag})
	case strings.HasPrefix(l.src[l.pos:], holeText):
		// A computed number, as in `$${n}`: the hole is not the value.
		l.pos += len(holeText)
	}
	return token{kind: kindParam}
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isAlphanumeric(c byte) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' || isDigit(c) || c == '_' }

func isWordByte(c byte) bool { return isAlphanumeric(c) || c >= utf8.RuneSelf }

func startsName(c byte) bool { return isWordByte(c) && !isDigit(c) || c == '"' || c == '`' }
