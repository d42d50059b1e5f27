package proxy

import (
	"encoding/binary"
	"iter"
	"strings"
	"time"
)

// A Batch is a run of uneventful events, packed: Redis commands that no rule fired on, or answers to
// them that are not errors. A pipeline brings a million a second, which leaves time to keep their
// bytes but not to build an Event for each.
type Batch struct {
	// Len is the number of events.
	Len  int
	Time time.Time

	kind           Kind
	source, packed string
}

// Events unpacks the batch.
func (b Batch) Events() iter.Seq[Event] {
	return func(yield func(Event) bool) {
		for rest := b.packed; rest != ""; {
			var request *Request
			if request, rest = unpack(b.source, rest); !yield(Event{Kind: b.kind, Time: b.Time, Request: request}) {
				return
			}
		}
	}
}

// A packed command is a byte that says whether it writes, the lengths of its name and key, and both.
const packedHeader = 1 + 4 + 4

// A packer writes commands one after another in chunks, so that a run of them needs no copy.
type packer struct {
	text  strings.Builder
	chunk int32
}

// A packing is a run of packed commands: the text of a chunk, from start on.
type packing struct {
	text         string
	chunk, start int32
}

func (p packing) String() string { return p.text[p.start:] }

func (p *packer) pack(name string, key []byte, write bool) packing {
	const smallest, largest = 128, 16 << 10 // most connections send little
	size := packedHeader + len(name) + len(key)
	if p.text.Cap()-p.text.Len() < size {
		next := min(max(smallest, 2*p.text.Cap()), largest)
		p.chunk++
		p.text.Reset()
		p.text.Grow(max(next, size))
	}
	var header [packedHeader]byte
	if write {
		header[0] = 1
	}
	binary.LittleEndian.PutUint32(header[1:], uint32(len(name)))
	binary.LittleEndian.PutUint32(header[5:], uint32(len(key)))
	p.text.Write(header[:])
	p.text.WriteString(name)
	p.text.Write(key)
	return packing{p.text.String(), p.chunk, int32(p.text.Len() - size)}
}

func unpack(source, packed string) (request *Request, rest string) {
	header := []byte(packed[:packedHeader])
	nameEnd := packedHeader + int(binary.LittleEndian.Uint32(header[1:]))
	end := nameEnd + int(binary.LittleEndian.Uint32(header[5:]))
	return &Request{Source: source, Command: packed[packedHeader:nameEnd], Key: packed[nameEnd:end], Write: header[0] == 1}, packed[end:]
}

// A batcher gathers one direction's events until the next write, or the next event of another sort.
type batcher struct {
	kind   Kind
	count  int
	packed packing
}

func (p *pipe) gather(kind Kind, next packing) {
	b := &p.batch
	if b.count > 0 && next.chunk == b.packed.chunk && int(next.start) == len(b.packed.text) {
		b.count, b.packed.text = b.count+1, next.text
		return
	}
	p.reportBatch()
	*b = batcher{kind, 1, next}
}

func (p *pipe) reportBatch() {
	if b := &p.batch; b.count > 0 {
		p.proxy.config.OnBatch(Batch{Len: b.count, Time: p.now, kind: b.kind, source: p.source, packed: b.packed.String()})
		b.count = 0
	}
}
