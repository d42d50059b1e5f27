package testenv

import (
	"io/fs"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
)

// Example returns an example's files without its saved seeds, which another package's tests may be replacing.
func Example(folder string) fs.FS { return withoutSeeds{os.DirFS(folder)} }

type withoutSeeds struct{ fs.FS }

func (w withoutSeeds) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(w.FS, name)
	return slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return strings.Contains(e.Name(), ".seed") }), err
}

// Each runs a subtest for each name. They mostly wait, so more run at once than t.Parallel would allow.
func Each(t *testing.T, names []string, test func(t *testing.T, name string)) {
	var group errgroup.Group
	group.SetLimit(3 * runtime.GOMAXPROCS(0))
	for _, name := range names {
		group.Go(func() error {
			t.Run(name, func(t *testing.T) { test(t, name) })
			return nil
		})
	}
	_ = group.Wait() // the subtests report for themselves
}
