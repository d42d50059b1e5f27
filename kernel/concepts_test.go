package kernel

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/faultline/faultline/content"
)

// conceptUses holds what the Go source says of the code lexicon.
type conceptUses struct {
	asked    map[string]token.Position // the concepts that are passed to it by name
	prefixes []string                  // of concepts whose names are put together
	literals map[string]bool           // every string, since some concepts reach it through a table
}

func readConceptUses(t *testing.T) conceptUses {
	positions := token.NewFileSet()
	var files []*ast.File
	for _, folder := range []string{".", "internal/link", "internal/safety", "internal/testgen", "../detectors", "../internal/flow"} {
		names, _ := filepath.Glob(folder + "/*.go")
		for _, name := range slices.DeleteFunc(names, func(name string) bool { return strings.HasSuffix(name, "_test.go") }) {
			file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
	}
	uses := conceptUses{asked: map[string]token.Position{}, literals: map[string]bool{}}
	askers := conceptAskers(files)
	for _, file := range files {
		for node := range ast.Preorder(file) {
			if text, ok := stringOf(node); ok {
				uses.literals[text] = true
			}
			call, ok := node.(*ast.CallExpr)
			if !ok || !askers[signature{calleeOf(call), len(call.Args)}] {
				continue
			}
			last := call.Args[len(call.Args)-1]
			if text, ok := stringOf(last); ok {
				uses.asked[text] = positions.Position(last.Pos())
			} else if sum, ok := last.(*ast.BinaryExpr); ok {
				if prefix, ok := stringOf(sum.X); ok {
					uses.prefixes = append(uses.prefixes, prefix)
				}
			}
		}
	}
	return uses
}

type signature struct {
	name       string
	parameters int
}

// conceptAskers finds the functions whose last parameter is called concept.
func conceptAskers(files []*ast.File) map[signature]bool {
	askers := map[signature]bool{}
	for _, file := range files {
		for _, declaration := range file.Decls {
			if f, ok := declaration.(*ast.FuncDecl); ok && f.Type.Params.NumFields() > 0 {
				names := f.Type.Params.List[len(f.Type.Params.List)-1].Names
				if len(names) > 0 && names[len(names)-1].Name == "concept" {
					askers[signature{f.Name.Name, f.Type.Params.NumFields()}] = true
				}
			}
		}
	}
	return askers
}

func calleeOf(call *ast.CallExpr) string {
	switch callee := call.Fun.(type) {
	case *ast.Ident:
		return callee.Name
	case *ast.SelectorExpr:
		return callee.Sel.Name
	}
	return ""
}

func stringOf(node ast.Node) (string, bool) {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return "", false
	}
	text, err := strconv.Unquote(literal.Value)
	return text, err == nil
}

// A concept that is missing panics only when some user's code leads to it, so the source is checked instead.
func TestTheCodeLexiconAndTheSourceNameTheSameConcepts(t *testing.T) {
	known, err := loadKnowledge(content.FS, nil)
	if err != nil {
		t.Fatal(err)
	}
	uses := readConceptUses(t)
	concepts := known.words.Concepts()
	if len(uses.asked) < len(concepts)/2 {
		t.Fatalf("only %d of %d concepts were seen in calls", len(uses.asked), len(concepts))
	}
	for concept, position := range uses.asked {
		if !slices.Contains(concepts, concept) {
			t.Errorf("%s: the lexicon has no concept %q", position, concept)
		}
	}
	for _, concept := range concepts {
		if !uses.literals[concept] && !slices.ContainsFunc(uses.prefixes, func(prefix string) bool { return strings.HasPrefix(concept, prefix) }) {
			t.Errorf("nothing asks for the concept %q", concept)
		}
	}
}
