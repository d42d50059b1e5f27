// Package servicetest serves the tests that run real services.
package servicetest

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/faultline/faultline/internal/faults/seccomp"
)

// A Need is something that a test cannot run without.
type Need struct {
	remedy  string
	present func() bool
}

// The needs. Packages have Debian's names.
var (
	Postgres = Need{"install postgresql", func() bool {
		offPath, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
		return len(offPath) > 0 || runs("initdb", "--version")()
	}}
	Redis           = Need{"install redis-server", runs("redis-server", "--version")}
	PythonLibraries = Need{
		"install python3-flask, python3-psycopg2, python3-redis and python3-requests",
		runs(cmp.Or(os.Getenv("PYTHON"), "/usr/bin/python3"), "-c", "import flask, psycopg2, redis, requests"),
	}
	SyscallFaults = Need{"run it on Linux, with seccomp", func() bool { return seccomp.Supported() == nil }}
)

// NodePackages needs Node.js, and the npm packages of a folder.
func NodePackages(folder string) Need {
	return Need{"install nodejs and npm, and run make services", func() bool {
		_, err := os.Stat(filepath.Join(folder, "node_modules", ".package-lock.json"))
		return err == nil && runs("node", "--version")()
	}}
}

func runs(command ...string) func() bool {
	return sync.OnceValue(func() bool { return exec.CommandContext(context.Background(), command[0], command[1:]...).Run() == nil })
}

// Require skips a test on a machine that lacks something, and says what to install.
func Require(t *testing.T, needs ...Need) {
	t.Helper()
	if i := slices.IndexFunc(needs, func(n Need) bool { return !n.present() }); i >= 0 {
		t.Skipf("this test runs real services; %s", needs[i].remedy)
	}
}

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
