package workspace

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/faultline/faultline/kernel"
)

// candidate is a file chosen for reading, and then what came of that.
type candidate struct {
	path     string // absolute
	shown    string // as results name it
	language string // empty for a manifest or schema
	target   bool   // findings are wanted in it
	explicit bool   // named by the user, so never excluded
	isLink   bool

	content []byte
	why     reason          // what its content says of it
	skipped *kernel.Skipped // without its path
}

// readAll shares the files among a few goroutines, since one for each file would grow its stack anew.
func readAll(ctx context.Context, files []*candidate, limit int64) {
	var readers sync.WaitGroup
	var begun atomic.Int64
	for range min(2*runtime.GOMAXPROCS(0), len(files)) {
		readers.Go(func() {
			for i := begun.Add(1); i <= int64(len(files)) && ctx.Err() == nil; i = begun.Add(1) {
				if file := files[i-1]; file.skipped == nil {
					file.read(limit)
				}
			}
		})
	}
	readers.Wait()
}

func (c *candidate) read(limit int64) {
	raw, size, err := readHead(c.path, limit)
	if err != nil {
		c.skipped = &kernel.Skipped{Reason: "unreadable", Detail: cause(err)}
		return
	}
	content, err := Decode(raw)
	if err != nil {
		c.skipped = &kernel.Skipped{Reason: "binary", Detail: err.Error()}
		return
	}
	if c.language != "" && !c.explicit {
		c.why = contentReason(c.language, content)
	}
	if size > limit {
		detail := fmt.Sprintf("%d bytes is over the limit of %s; raise it with --max-file-size", size, FormatSize(limit))
		c.skipped = &kernel.Skipped{Reason: "too_large", Detail: detail}
		return
	}
	c.content = content
}

// readHead returns a file's size and its bytes, or only the first few if it is over the limit.
func readHead(path string, limit int64) ([]byte, int64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, 0, err
	}
	if !info.Mode().IsRegular() { // opening a pipe would wait for ever
		return nil, 0, errors.New("not a regular file")
	}
	if info.Size() <= limit {
		raw, err := readWhole(path, info.Size())
		return raw, int64(len(raw)), err
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, 0, err
	}
	defer file.Close()
	raw, err := io.ReadAll(io.LimitReader(file, 16<<10))
	return raw, info.Size(), err
}

// cause drops the absolute path from an error, so that results are the same in every checkout.
func cause(err error) string {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err.Error()
	}
	return err.Error()
}

// FormatSize writes a limit in the largest unit that divides it.
func FormatSize(bytes int64) string {
	switch {
	case bytes%(1<<20) == 0:
		return fmt.Sprintf("%d MiB", bytes>>20)
	case bytes%(1<<10) == 0:
		return fmt.Sprintf("%d KiB", bytes>>10)
	}
	return fmt.Sprintf("%d bytes", bytes)
}
