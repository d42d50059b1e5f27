package workspace

import (
	"bytes"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/faultline/faultline/kernel"
)

// family is a set of languages. Those that can import one another share a bit.
type family uint8

const (
	python family = 1 << iota
	javascript
	golang
	anyFamily = python | javascript | golang
)

var (
	languageByExtension = map[string]string{
		".py": "python", ".go": "go",
		".js": "javascript", ".jsx": "javascript", ".mjs": "javascript", ".cjs": "javascript",
		".ts": "typescript", ".mts": "typescript", ".cts": "typescript", ".tsx": "tsx",
	}
	familyByLanguage = map[string]family{
		"python": python, "go": golang, "javascript": javascript, "typescript": javascript, "tsx": javascript,
	}
	// supportFiles are the manifests, schemas and proxy settings that the kernel reads, by name or extension.
	supportFiles = map[string]family{
		"go.mod": golang, "package.json": javascript,
		"pyproject.toml": python, "setup.py": python, "setup.cfg": python,
		".sql": anyFamily, ".prisma": anyFamily, ".conf": anyFamily,
	}
	unsupportedByExtension = map[string]string{
		".java": "java", ".kt": "kotlin", ".scala": "scala", ".groovy": "groovy", ".clj": "clojure",
		".rb": "ruby", ".php": "php", ".rs": "rust", ".cs": "csharp", ".fs": "fsharp", ".swift": "swift",
		".c": "c", ".h": "c", ".cc": "cpp", ".cpp": "cpp", ".cxx": "cpp", ".hpp": "cpp", ".m": "objective-c",
		".ex": "elixir", ".exs": "elixir", ".erl": "erlang", ".hs": "haskell", ".ml": "ocaml", ".zig": "zig",
		".dart": "dart", ".lua": "lua", ".pl": "perl", ".r": "r", ".jl": "julia", ".sh": "shell",
		".vue": "vue", ".svelte": "svelte", ".astro": "astro", ".ipynb": "notebook", ".pyx": "cython",
	}
)

// Language returns the kernel's name for a language as a user may write it: "Python", "ts",
// "golang". The empty name stays empty.
func Language(name string) (string, *kernel.Error) {
	lower := strings.ToLower(strings.TrimSpace(name))
	switch {
	case lower == "" || familyByLanguage[lower] != 0:
		return lower, nil
	case lower == "golang":
		return "go", nil
	case languageByExtension["."+lower] != "":
		return languageByExtension["."+lower], nil
	}
	return "", &kernel.Error{
		Code:    "unknown_language",
		Message: fmt.Sprintf("the language %q is not supported; use python, javascript, typescript, tsx or go", name),
	}
}

func extension(name string) string { return strings.ToLower(filepath.Ext(name)) }

// supports returns the languages whose review needs this manifest or schema, if it is one.
func supports(name string) family {
	if extension(name) == ".json" && (strings.HasPrefix(name, "tsconfig.") || strings.HasPrefix(name, "jsconfig.")) {
		return javascript // tsconfig.base.json and the like, which tsconfig.json extends
	}
	return supportFiles[name] | supportFiles[extension(name)]
}

// scriptLanguage reads the #! line of a script that has no telling extension.
func scriptLanguage(content []byte) string {
	line, _, _ := bytes.Cut(content, []byte("\n"))
	switch {
	case !bytes.HasPrefix(line, []byte("#!")):
		return ""
	case bytes.Contains(line, []byte("python")):
		return "python"
	case bytes.Contains(line, []byte("ts-node")), bytes.Contains(line, []byte("tsx")), bytes.Contains(line, []byte("deno")):
		return "typescript"
	case bytes.Contains(line, []byte("node")):
		return "javascript"
	}
	return ""
}
