package cache

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// Store is the cache as one process sees it. It is safe for concurrent use.
type Store struct {
	dir   string
	build string
	limit int64

	mu   sync.Mutex
	warm []*pack // those opened last come first
}

// mostWarm is how many projects a process that lives on keeps in memory.
const mostWarm = 3

// New returns the cache in dir, for the program that is running. It returns nil if that cannot be told from other builds.
func New(dir string) *Store {
	build, err := buildID()
	if err != nil {
		return nil
	}
	return &Store{dir: dir, build: build, limit: MaxSize}
}

// buildID digests the start of the executable, where Go's linker puts a hash of all that went into it.
// It is read at once, since the file may be replaced while a server runs.
func buildID() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	info, err := file.Stat()
	if err != nil {
		return "", err
	}
	head, err := io.ReadAll(io.LimitReader(file, 32<<10))
	id := fmt.Sprintf("%x %d", sha256.Sum256(head), info.Size())
	const inELF, elsewhere = "\x53\x00\x00\x00\x04\x00\x00\x00Go\x00\x00", "\xff Go build ID: \""
	if !bytes.Contains(head, []byte(inELF)) && !bytes.Contains(head, []byte(elsewhere)) {
		id += fmt.Sprint(" ", info.ModTime().UnixNano()) // it was linked without one
	}
	return id, err
}

type storeKey struct{}

// With returns a context in which reviews use the store. Without one they keep nothing.
func With(ctx context.Context, s *Store) context.Context {
	return context.WithValue(ctx, storeKey{}, s)
}

// From returns the context's store, or nil.
func From(ctx context.Context) *Store {
	s, _ := ctx.Value(storeKey{}).(*Store)
	return s
}

// Open returns a project's part of the cache, for one review. The name only groups entries: it decides no result.
func (s *Store) Open(project string) *Session {
	name := sha256.Sum256([]byte(s.build + "\n" + project))
	path := filepath.Join(s.dir, hex.EncodeToString(name[:12])+packEnding)
	s.mu.Lock()
	defer s.mu.Unlock()
	var p *pack
	if i := slices.IndexFunc(s.warm, func(warm *pack) bool { return warm.path == path }); i >= 0 {
		p = s.warm[i]
		s.warm = slices.Delete(s.warm, i, i+1)
	} else {
		p = readPack(path)
	}
	s.warm = append([]*pack{p}, s.warm[:min(len(s.warm), mostWarm-1)]...)
	p.mu.RLock()
	defer p.mu.RUnlock()
	return &Session{store: s, pack: p, used: make(map[key]string, len(p.entries)), added: map[key]string{}}
}

// trim removes the packs that were used longest ago, until the rest fit.
func (s *Store) trim() {
	var total int64
	for _, file := range filesIn(s.dir) {
		if total += file.size; total > s.limit {
			_ = os.Remove(file.path) // another process may have been first
		}
	}
}

// Session is one review's use of the cache. It is a kernel.Cache.
type Session struct {
	store *Store
	pack  *pack

	mu          sync.Mutex
	used, added map[key]string
}

// Get returns what was last put under a key.
func (s *Session) Get(k [16]byte) (string, bool) {
	s.pack.mu.RLock()
	value, found := s.pack.entries[k]
	s.pack.mu.RUnlock()
	if found {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.used[k] = value
	}
	return value, found
}

// Put keeps a value.
func (s *Session) Put(k [16]byte, value string) {
	s.pack.mu.Lock()
	s.pack.entries[k] = value
	s.pack.mu.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.used[k], s.added[k] = value, value
}

// Close writes what was put, and ends the session. A failure only costs a later review time, so it is not reported.
func (s *Session) Close() {
	if len(s.used) > 0 && s.pack.save(s.used, s.added) {
		s.store.trim()
	}
}
