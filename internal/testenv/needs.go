// Package testenv serves the tests that run other programs. On a machine that lacks one, they skip.
package testenv

import (
	"cmp"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/faultline/faultline/internal/faults/seccomp"
)

// A Need is something that a test cannot run without.
type Need struct {
	name    string
	present func() bool
}

// The needs that several packages have.
var (
	Git           = Program("git")
	Node          = Program("node")
	Redis         = Program("redis-server")
	Postgres      = Need{"PostgreSQL's initdb", func() bool { return PostgresPath("initdb") != "" }}
	Chromium      = Need{"chromium, or its path in CHROMIUM", func() bool { return ChromiumPath() != "" }}
	WebPython     = Python("flask", "psycopg2", "redis", "requests")
	SyscallFaults = Need{"Linux, with seccomp", func() bool { return seccomp.Supported() == nil }}
)

// Require skips a test on a machine that lacks something, and names what it lacks.
func Require(t testing.TB, needs ...Need) {
	t.Helper()
	var missing []string
	for _, need := range needs {
		if !need.present() {
			missing = append(missing, need.name)
		}
	}
	if len(missing) > 0 {
		t.Skip("needs " + strings.Join(missing, "; "))
	}
}

// Program needs any one of the programs on the PATH.
func Program(names ...string) Need {
	return Need{strings.Join(names, " or "), func() bool { return find(names...) != "" }}
}

// Python needs the interpreter at PythonPath, with modules.
func Python(modules ...string) Need {
	list := strings.Join(modules, ", ")
	return Need{PythonPath() + ", or another in PYTHON, with " + list, sync.OnceValue(func() bool {
		return exec.Command(PythonPath(), "-c", "import "+list).Run() == nil
	})}
}

// NodePackages needs the npm packages of a folder, which `make test` fetches where there is npm.
func NodePackages(folder string) Need {
	return Need{"npm, for the packages in " + filepath.Join(folder, "package.json"), func() bool {
		_, err := os.Stat(filepath.Join(folder, "node_modules", ".package-lock.json"))
		return err == nil
	}}
}

// PythonPath prefers the system's interpreter to the PATH's, since that one has the system's packages.
func PythonPath() string { return cmp.Or(os.Getenv("PYTHON"), "/usr/bin/python3") }

// ChromiumPath is empty if there is no browser.
func ChromiumPath() string {
	return cmp.Or(os.Getenv("CHROMIUM"), find("chromium", "chromium-browser", "google-chrome"))
}

// PostgresPath finds one of PostgreSQL's programs, which Debian keeps off the PATH. It is empty if there is none.
func PostgresPath(name string) string {
	offPath, _ := filepath.Glob("/usr/lib/postgresql/*/bin/" + name)
	slices.Reverse(offPath) // the last is the newest
	return find(append([]string{name}, offPath...)...)
}

func find(names ...string) string {
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}
