package cache

import (
	"encoding/binary"
	"errors"
	"hash/crc32"
	"os"
	"path/filepath"
	"sync"
	"time"
	"unsafe"
)

// A pack is one project's entries. On disk it is a run of records, each a checksum, a length, a key and a value.
// New records are appended whole, and a later one replaces an earlier, so several processes can share a
// pack with no lock: the worst that they can do to each other is to lose an entry.
type pack struct {
	path string

	mu      sync.RWMutex
	entries map[key]string
	size    int  // of the file, as far as this process knows
	damaged bool // appending to the file would be of no use
}

type key = [16]byte

const (
	checksumSize = 4
	headSize     = checksumSize + 4 + len(key{})
)

var checksums = sync.OnceValue(func() *crc32.Table { return crc32.MakeTable(crc32.Castagnoli) })

// readPack keeps the records that come before any damage.
func readPack(path string) *pack {
	p := &pack{path: path, entries: map[key]string{}}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > MaxSize {
		p.damaged = true
		return p
	}
	data, err := os.ReadFile(path)
	p.size = len(data)
	for len(data) >= headSize {
		length := uint64(binary.LittleEndian.Uint32(data[checksumSize:]))
		if length > uint64(len(data)-headSize) {
			break
		}
		record := data[:headSize+int(length)]
		if crc32.Checksum(record[checksumSize:], checksums()) != binary.LittleEndian.Uint32(record) {
			break
		}
		value := record[headSize:] // which nothing writes to again
		p.entries[key(record[headSize-len(key{}):])] = unsafe.String(unsafe.SliceData(value), len(value))
		data = data[len(record):]
	}
	p.damaged = err != nil || len(data) > 0
	return p
}

func appendRecord(data []byte, k key, value string) []byte {
	start := len(data)
	data = binary.LittleEndian.AppendUint32(append(data, 0, 0, 0, 0), uint32(len(value)))
	data = append(append(data, k[:]...), value...)
	binary.LittleEndian.PutUint32(data[start:], crc32.Checksum(data[start+checksumSize:], checksums()))
	return data
}

func sizeOf(entries map[key]string) int {
	size := 0
	for _, value := range entries {
		size += headSize + len(value)
	}
	return size
}

// save writes what one review added. Once most of the file is of no use to that review, it writes it anew.
// It reports whether the file has grown.
func (p *pack) save(used, added map[key]string) (grown bool) {
	const slack = 256 << 10
	p.mu.Lock()
	defer p.mu.Unlock()
	if !p.damaged && p.size+sizeOf(added) <= 2*sizeOf(used)+slack && p.extend(added) == nil {
		return len(added) > 0
	}
	p.entries, p.size = used, sizeOf(used)
	p.damaged = p.size > MaxSize || p.replace(used) != nil
	return true
}

func (p *pack) extend(entries map[key]string) error {
	if len(entries) == 0 {
		now := time.Now()
		return os.Chtimes(p.path, now, now) // which keeps it from being trimmed
	}
	file, err := os.OpenFile(p.path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	p.size += sizeOf(entries)
	return writeAndClose(file, entries)
}

func (p *pack) replace(entries map[key]string) error {
	file, err := createIn(filepath.Dir(p.path))
	if err != nil {
		return err
	}
	if err = writeAndClose(file, entries); err == nil {
		err = os.Rename(file.Name(), p.path)
	}
	if err != nil {
		_ = os.Remove(file.Name()) // or else trimming takes it
	}
	return err
}

// writeAndClose writes whole records at a time, so that another process's can only come between two.
func writeAndClose(file *os.File, entries map[key]string) error {
	const batchSize = 256 << 10
	batch := make([]byte, 0, min(sizeOf(entries), 2*batchSize))
	left := len(entries)
	for k, value := range entries {
		batch, left = appendRecord(batch, k, value), left-1
		if len(batch) < batchSize && left > 0 {
			continue
		}
		if _, err := file.Write(batch); err != nil {
			return errors.Join(err, file.Close())
		}
		batch = batch[:0]
	}
	return file.Close()
}
