package workspace

import (
	"bytes"
	"io/fs"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// reason says why nothing is reported in a file. It is a key of Coverage.Excluded.
type reason string

const (
	included      reason = ""
	isTest        reason = "test"
	vendored      reason = "vendored"
	ignored       reason = "ignored"
	generated     reason = "generated"
	migration     reason = "migration"
	linkedFolder  reason = "link"
	otherLanguage reason = "other_language"
)

// read reports whether such a file still holds facts that the rest of the project depends on.
func (r reason) read() bool { return r == included || r == generated || r == migration }

// and returns the stronger of two reasons: a test among migrations is a test.
func (r reason) and(other reason) reason {
	if r == included || (r.read() && !other.read()) {
		return other
	}
	return r
}

// neverSource names folders that are not worth a mention in the coverage.
var neverSource = []string{".git", ".hg", ".svn", ".jj", "__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache"}

// folderReason judges a folder by its name alone.
func folderReason(dir string) reason {
	switch name := strings.ToLower(filepath.Base(dir)); name {
	case "node_modules", "bower_components", "jspm_packages", "site-packages", "dist-packages", "__pypackages__",
		"third_party", "third-party", "_vendor", "vendored", "venv", ".venv", ".tox", ".nox", ".eggs",
		".yarn", ".next", ".nuxt", ".output", ".svelte-kit", ".turbo", ".vercel", ".serverless", ".terraform", "cdk.out":
		return vendored
	case "test", "tests", "__tests__", "__test__", "__mocks__", "__fixtures__", "testdata", "e2e", "cypress",
		"mocks", "testutil", "testutils", "test_utils", "test-utils":
		return isTest
	case "generated", "__generated__":
		return generated
	case "migrations", "alembic":
		return migration
	default:
		if testSuiteFolder().MatchString(name) {
			return isTest
		}
		return included
	}
}

// Only kinds of testing count: lab_tests and ab-tests are somebody's product.
var testSuiteFolder = lazyRegexp(`^(unit|integration|functional|acceptance|smoke|e2e|app|api|load)[-_]?tests?$`)

// holdsForeignCode judges the folders whose name is not enough: a shop has a vendor module, and a
// CI service has a build package.
func holdsForeignCode(dir string, entries []fs.DirEntry, atTop bool) bool {
	has := func(match func(name string) bool) bool {
		return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return !e.IsDir() && match(e.Name()) })
	}
	isPackage := func(name string) bool { return name == "__init__.py" || strings.HasSuffix(name, ".go") }
	switch parent := filepath.Dir(dir); strings.ToLower(filepath.Base(dir)) {
	case "vendor":
		return !has(func(name string) bool {
			name = strings.ToLower(name)
			return name == "models.py" || strings.HasSuffix(name, ".go") ||
				(strings.HasPrefix(name, "vendor") && (extension(name) == ".ts" || extension(name) == ".py"))
		})
	case "dist":
		return !has(isPackage)
	case "build", "out":
		return !has(isPackage) && !hasManifest(parent, golang) && (atTop || hasManifest(parent, python|javascript))
	}
	return has(func(name string) bool { return name == "pyvenv.cfg" })
}

// fileReason judges a source file by its name.
func fileReason(name string) reason {
	name = strings.ToLower(name)
	ext := filepath.Ext(name)
	stem := strings.TrimSuffix(name, ext)
	ends := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(s string) bool { return strings.HasSuffix(stem, s) })
	}
	switch {
	case ext == ".py" && (strings.HasPrefix(stem, "test_") || stem == "tests" || stem == "conftest"),
		ends("_test", ".test", ".spec", ".e2e-spec", ".e2e", ".cy", ".stories", ".test-d"):
		return isTest
	case ends(".min", "-min", ".bundle", ".d"):
		return vendored
	case ends(".pb", ".pb.gw", "_pb", "_pb2", "_pb2_grpc", ".gen", ".generated", "_generated"):
		return generated
	}
	return included
}

var generatedMark = lazyRegexp(`(?i)@generated\b|\bgenerated\b.*\bdo not (edit|modify)|` +
	`^\W*(this (file|code|module) (is|was|has been) )?(auto-?|automatically )generated( (by|from|with|file|code)\b|\W*$)|` +
	`^\W*this file (is|was|has been) generated\b`)

// contentReason recognises generated code by its opening comments, and a bundle by its long lines.
func contentReason(language string, content []byte) reason {
	const bundleLine = 400 // mean length; written code stays far below it, even with a table of data
	if language == "javascript" && len(content) > 4096 && len(content)/(bytes.Count(content, []byte("\n"))+1) > bundleLine {
		return vendored
	}
	if language == "python" && bytes.Contains(content[:min(len(content), 4096)], []byte("from alembic import op")) {
		return migration
	}
	for line := range bytes.Lines(content[:min(len(content), 4096)]) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 {
			continue
		}
		if !strings.ContainsRune(`#/*"'`, rune(line[0])) {
			break
		}
		if bytes.Contains(bytes.ToLower(line), []byte("generated")) && generatedMark().Match(line) {
			return generated
		}
	}
	return included
}

// lazyRegexp keeps compilation out of the program's start.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
