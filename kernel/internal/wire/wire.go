// Package wire writes, reads and digests the numbers and text of what the cache keeps.
// Its bytes mean something only to the build that wrote them.
package wire

import (
	"encoding/binary"
	"strings"
)

// Writer appends values to its bytes.
type Writer struct{ Bytes []byte }

// Int writes a number, in one byte if it is near zero.
func (w *Writer) Int(n int) {
	if uint(n) < 64 {
		w.Bytes = append(w.Bytes, byte(n<<1))
	} else {
		w.Bytes = binary.AppendVarint(w.Bytes, int64(n))
	}
}

// Hash writes a digest.
func (w *Writer) Hash(h Hash) { w.Bytes = binary.LittleEndian.AppendUint64(w.Bytes, uint64(h)) }

// Flags writes truth values.
func (w *Writer) Flags(flags ...bool) { w.Int(pack(flags)) }

func pack(flags []bool) int {
	bits := 0
	for i, flag := range flags {
		if flag {
			bits |= 1 << i
		}
	}
	return bits
}

// Text writes a string.
func (w *Writer) Text(text string) {
	w.Int(len(text))
	w.Bytes = append(w.Bytes, text...)
}

// Turned returns the bytes from a place to the end, and then those before it. It serves for a head that is known last.
func (w *Writer) Turned(place int) string {
	var all strings.Builder
	all.Grow(len(w.Bytes))
	all.Write(w.Bytes[place:])
	all.Write(w.Bytes[:place])
	return all.String()
}

const partLengthSize = 4

// BeginPart starts bytes that Reader.Part passes over whole. What it returns is for EndPart.
func (w *Writer) BeginPart() int {
	w.Bytes = append(w.Bytes, make([]byte, partLengthSize)...)
	return len(w.Bytes)
}

// EndPart ends a part.
func (w *Writer) EndPart(start int) {
	binary.LittleEndian.PutUint32(w.Bytes[start-partLengthSize:], uint32(len(w.Bytes)-start))
}

// Reader reads values in the order in which they were written. Once the data ends early it gives only zeros.
type Reader struct {
	data   string
	at     int
	broken bool
}

// NewReader reads data. The text that it returns is part of data.
func NewReader(data string) *Reader { return &Reader{data: data} }

// Whole reports whether all of the data was read, and no more.
func (r *Reader) Whole() bool { return !r.broken && r.at == len(r.data) }

// AtEnd reports whether nothing is left to read.
func (r *Reader) AtEnd() bool { return r.at == len(r.data) }

// Rest returns what has not been read.
func (r *Reader) Rest() string { return r.data[r.at:] }

// Refuse ends the reading of data that makes no sense.
func (r *Reader) Refuse() { r.broken, r.at = true, len(r.data) }

// Byte reads a byte that was appended to a writer's own.
func (r *Reader) Byte() byte {
	if r.at >= len(r.data) {
		r.broken = true
		return 0
	}
	r.at++
	return r.data[r.at-1]
}

// Part returns the bytes of a part.
func (r *Reader) Part() string {
	length := 0
	for i := range partLengthSize {
		length |= int(r.Byte()) << (8 * i)
	}
	if length < 0 || length > len(r.data)-r.at {
		r.Refuse()
		return ""
	}
	r.at += length
	return r.data[r.at-length : r.at]
}

// Int reads a number.
func (r *Reader) Int() int {
	var n uint64
	for shift := 0; r.at < len(r.data); shift += 7 {
		b := r.data[r.at]
		r.at++
		if n |= uint64(b&0x7f) << (shift & 63); b < 0x80 {
			return int(n>>1) ^ -int(n&1)
		}
	}
	r.Refuse()
	return 0
}

// Count reads how many items follow, each of which takes at least a byte.
func (r *Reader) Count() int {
	n := r.Int()
	if n < 0 || n > len(r.data)-r.at {
		r.Refuse()
		return 0
	}
	return n
}

// Hash reads what Writer.Hash wrote.
func (r *Reader) Hash() Hash {
	const size = 8
	if len(r.data)-r.at < size {
		r.Refuse()
		return 0
	}
	r.at += size
	return Hash(binary.LittleEndian.Uint64([]byte(r.data[r.at-size : r.at])))
}

// Flags reads truth values.
func (r *Reader) Flags(flags ...*bool) {
	bits := r.Int()
	for i, flag := range flags {
		*flag = bits&(1<<i) != 0
	}
}

// Text reads a string.
func (r *Reader) Text() string {
	n := r.Count()
	r.at += n
	return r.data[r.at-n : r.at]
}
