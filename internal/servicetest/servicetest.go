// Package servicetest serves the tests that run real services.
package servicetest

import (
	"context"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"
)

// Python is the interpreter that the system's packages install for.
const Python = "/usr/bin/python3"

// A Need is a program or a library that a test runs.
type Need struct {
	install string
	present func() bool
}

// The needs, each named by its Debian packages.
var (
	Postgres = Need{"postgresql", func() bool {
		offPath, _ := filepath.Glob("/usr/lib/postgresql/*/bin/initdb")
		return len(offPath) > 0 || runs("initdb", "--version")()
	}}
	Redis           = Need{"redis-server", runs("redis-server", "--version")}
	Node            = Need{"nodejs npm", runs("npm", "--version")}
	PythonLibraries = Need{"python3-flask python3-psycopg2 python3-redis python3-requests", runs(Python, "-c", "import flask, psycopg2, redis, requests")}
)

func runs(command ...string) func() bool {
	return sync.OnceValue(func() bool { return exec.CommandContext(context.Background(), command[0], command[1:]...).Run() == nil })
}

// Require skips a test on a machine that lacks something, and says what to install.
func Require(t *testing.T, needs ...Need) {
	t.Helper()
	if i := slices.IndexFunc(needs, func(n Need) bool { return !n.present() }); i >= 0 {
		t.Skipf("this test runs real services; install %s (Debian's names)", needs[i].install)
	}
}

// Each runs a subtest for each name. They mostly wait, so more run at once than t.Parallel would allow.
func Each(t *testing.T, names []string, test func(t *testing.T, name string)) {
	var group errgroup.Group
	group.SetLimit(2 * runtime.GOMAXPROCS(0))
	for _, name := range names {
		group.Go(func() error {
			t.Run(name, func(t *testing.T) { test(t, name) })
			return nil
		})
	}
	_ = group.Wait() // the subtests report for themselves
}
