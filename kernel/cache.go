package kernel

import (
	"crypto/sha256"
	"encoding/binary"

	"github.com/faultline/faultline/kernel/internal/frontend"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// Cache keeps files' intermediate forms and flows' outcomes, under keys that cover what they were made from.
// It is used from several goroutines. It may forget anything, but what it returns must be what this same
// build of the program last put under that key.
type Cache interface {
	Get(key [16]byte) (value string, found bool)
	Put(key [16]byte, value string)
}

func (f *sourceFile) extractThrough(cache Cache) {
	hash := sha256.New()
	hash.Write([]byte(f.Language + "\n"))
	hash.Write(f.Content)
	key := [16]byte(hash.Sum(nil))
	f.digest = wire.Hash(binary.LittleEndian.Uint64(key[:]))
	if kept, found := cache.Get(key); found {
		if f.ir = ir.Decode(kept); f.ir != nil {
			return
		}
	}
	var encoded string
	if encoded, f.err = frontend.ExtractEncoded(frontend.Grammar(f.Language), f.Content); f.err == nil {
		cache.Put(key, encoded)
		f.ir = ir.Decode(encoded) // which takes less memory, and is laid out in the order in which it runs
	}
}

// salt digests what a study depends on apart from its flow and the build.
func (fs *findings) salt(p *project) wire.Hash {
	var h, generated wire.Hash
	for i := range fs.routes {
		route := &fs.routes[i]
		h = h.Text(route.mode.ID).With(uint64(route.needs))
		for j := range fs.routes {
			h = h.Flags(fs.kernel.graph.Supersedes(route.mode.ID, fs.routes[j].mode.ID))
		}
	}
	for name, file := range p.files {
		if file.Generated {
			generated += wire.Hash(0).Text(name)
		}
	}
	return h.And(generated)
}
