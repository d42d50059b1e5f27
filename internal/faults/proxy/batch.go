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

// A packer allocates in bulk.
type packer struct{ text strings.Builder }

func (p *packer) pack(name string, key []byte, write bool) string {
	const atOnce = 2048
	size := packedHeader + len(name) + len(key)
	if p.text.Cap()-p.text.Len() < size {
		p.text.Reset()
		p.text.Grow(max(atOnce, size))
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
	return p.text.String()[p.text.Len()-size:]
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
	packed []byte
}

func (b *batcher) add(kind Kind, packed string) {
	b.kind, b.count, b.packed = kind, b.count+1, append(b.packed, packed...)
}

func (p *pipe) reportBatch() {
	if b := &p.batch; b.count > 0 {
		p.proxy.config.OnBatch(Batch{Len: b.count, Time: p.now, kind: b.kind, source: p.source, packed: string(b.packed)})
		b.count, b.packed = 0, b.packed[:0]
	}
}
