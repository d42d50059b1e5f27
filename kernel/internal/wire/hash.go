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

func withText[T string | []byte](h Hash, text T) Hash {
	h = h.Int(len(text))
	for ; len(text) >= 8; text = text[8:] {
		h = h.With(binary.LittleEndian.Uint64([]byte(text[:8])))
	}
	var rest uint64
	for i := range len(text) {
		rest = rest<<8 | uint64(text[i])
	}
	return h.With(rest)
}
