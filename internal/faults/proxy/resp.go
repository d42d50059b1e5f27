package proxy

import (
	"bytes"
	"strconv"
)

const errNotRESP = opaqueError("a message is not in Redis's protocol")

// A respScanner finds the end of a RESP2 or RESP3 value. It resumes where it stopped, so a large
// value that arrives in pieces is read once.
type respScanner struct {
	at, pending int
	// words are the places of the value's strings and numbers, in order.
	words []span
}

type span struct{ start, end int }

func (s span) of(value []byte) []byte { return value[s.start:s.end] }

// scan returns the length of the value that starts data, or zero if it is not all there.
// It notes the first few words, up to most.
func (s *respScanner) scan(data []byte, most int) (int, error) {
	if s.pending == 0 {
		s.at, s.pending, s.words = 0, 1, s.words[:0]
	}
	for s.pending > 0 {
		rest := data[s.at:]
		if len(rest) == 0 {
			return 0, nil
		}
		var word span
		var children, size int
		switch kind := rest[0]; kind {
		case '+', '-', ':', '_', ',', '#', '(':
			if size = bytes.IndexByte(rest, '\n') + 1; size == 0 {
				return 0, nil
			}
			word = span{s.at + 1, s.at + max(1, size-len("\r\n"))}
		case '$', '!', '=', '*', '~', '>', '%', '|':
			count, header, err := respCount(rest)
			if header == 0 {
				return 0, err
			}
			switch size = header; {
			case count < 0: // nil
				word = span{s.at + header, s.at + header}
			case kind == '$' || kind == '!' || kind == '=':
				if size += count + len("\r\n"); size > len(rest) {
					return 0, nil
				}
				word = span{s.at + header, s.at + header + count}
			case kind == '%':
				children = 2 * count
			case kind == '|': // attributes, and then the value that they describe
				children = 2*count + 1
			default:
				children = count
			}
		default:
			return 0, errNotRESP
		}
		if word.start > 0 && len(s.words) < most {
			s.words = append(s.words, word)
		}
		s.at, s.pending = s.at+size, s.pending+children-1
	}
	return s.at, nil
}

// respCount reads the number after a type byte. The header's length is zero if it is not all there.
func respCount(data []byte) (count, header int, err error) {
	const largest = 1 << 29
	sign := 1
	for i := 1; i < len(data); i++ {
		switch c := data[i]; {
		case isDigit(c) && count <= largest/10:
			count = count*10 + int(c-'0')
		case c == '-' && i == 1:
			sign = -1
		case c == '\r' && i > 1:
			if i+1 == len(data) {
				return 0, 0, nil
			}
			return sign * count, i + len("\r\n"), nil
		default:
			return 0, 0, errNotRESP
		}
	}
	return 0, 0, nil
}

// scanInline reads a command as it is typed into telnet. Quotes are not interpreted.
func (s *respScanner) scanInline(data []byte) (int, error) {
	const longest = 64 << 10 // the server's own limit
	size := bytes.IndexByte(data, '\n') + 1
	if size == 0 && len(data) > longest {
		return 0, errNotRESP
	}
	s.words = s.words[:0]
	start := 0
	for i, c := range data[:size] {
		if c == ' ' || c == '\t' || c == '\r' || c == '\n' {
			if i > start {
				s.words = append(s.words, span{start, i})
			}
			start = i + 1
		}
	}
	return size, nil
}

func respCommand(words ...string) []byte {
	command := []byte("*" + strconv.Itoa(len(words)) + "\r\n")
	for _, word := range words {
		command = append(command, "$"+strconv.Itoa(len(word))+"\r\n"+word+"\r\n"...)
	}
	return command
}
