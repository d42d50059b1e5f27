package wire

import (
	"encoding/binary"
	"math/bits"
)

// Hash digests a sequence of values. It is quick, the same in every process, and not made to withstand forgery.
type Hash uint64

// With returns the digest with one more number.
func (h Hash) With(n uint64) Hash {
	high, low := bits.Mul64(uint64(h)^n^0x9e3779b97f4a7c15, 0xd6e8feb86659fd93)
	return Hash(high ^ low + bits.RotateLeft64(uint64(h), 23))
}

// And returns the digest with another digest.
func (h Hash) And(other Hash) Hash { return h.With(uint64(other)) }

// Int returns the digest with a small number.
func (h Hash) Int(n int) Hash { return h.With(uint64(n)) }

// Flags returns the digest with some truth values.
func (h Hash) Flags(flags ...bool) Hash { return h.Int(pack(flags)) }

// Text returns the digest with a string.
func (h Hash) Text(text string) Hash { return withText(h, text) }

// Bytes is Text for bytes.
func (h Hash) Bytes(text []byte) Hash { return withText(h, text) }

// withText reads a short text, and a long one's end, in overlapping pieces, which the length tells apart.
func withText[T string | []byte](h Hash, text T) Hash {
	n := len(text)
	switch h = h.Int(n); {
	case n == 0:
		return h
	case n < 4:
		return h.With(uint64(text[0]) | uint64(text[n/2])<<8 | uint64(text[n-1])<<16)
	case n < 8:
		return h.With(uint64(binary.LittleEndian.Uint32([]byte(text[:4]))) | uint64(binary.LittleEndian.Uint32([]byte(text[n-4:])))<<32)
	}
	for at := 0; at < n-8; at += 8 {
		h = h.With(binary.LittleEndian.Uint64([]byte(text[at : at+8])))
	}
	return h.With(binary.LittleEndian.Uint64([]byte(text[n-8:])))
}
