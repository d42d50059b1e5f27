package frontend

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
	"unsafe"
)

// decode returns src as UTF-8 with no byte order mark and with plain line feeds.
func decode(src []byte) string { return decodeShared(bytes.Clone(src)) }

// decodeShared is decode, but its result may be the very bytes of src.
func decodeShared(src []byte) string {
	var text string
	if order := utf16Order(src); order != nil {
		units := make([]uint16, len(src)/2)
		for i := range units {
			units[i] = order.Uint16(src[2*i:])
		}
		text = strings.TrimPrefix(string(utf16.Decode(units)), "\uFEFF")
	} else if src = bytes.TrimPrefix(src, []byte("\uFEFF")); utf8.Valid(src) {
		text = unsafe.String(unsafe.SliceData(src), len(src))
	} else {
		text = fromLatin1(src)
	}
	if !strings.Contains(text, "\n") {
		return strings.ReplaceAll(text, "\r", "\n")
	}
	return strings.ReplaceAll(text, "\r\n", "\n")
}

// utf16Order goes by the byte order mark or, as source begins in ASCII, by where the zero byte is.
func utf16Order(src []byte) binary.ByteOrder {
	switch {
	case len(src) < 2:
		return nil
	case src[0] == 0xFF && src[1] == 0xFE, src[0] != 0 && src[1] == 0:
		return binary.LittleEndian
	case src[0] == 0xFE && src[1] == 0xFF, src[0] == 0 && src[1] != 0:
		return binary.BigEndian
	}
	return nil
}

// fromLatin1 reads as Latin-1 each byte that is no part of a UTF-8 sequence.
func fromLatin1(src []byte) string {
	var text strings.Builder
	for len(src) > 0 {
		r, size := utf8.DecodeRune(src)
		if size == 1 {
			r = rune(src[0])
		}
		text.WriteRune(r)
		src = src[size:]
	}
	return text.String()
}
