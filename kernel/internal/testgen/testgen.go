// Package testgen writes fault tests for pytest, go test and node:test, from the templates in content/testgen.
// What it cannot know is left as a gap: a statement that fails the test and says what to write in its place.
package testgen

import (
	"encoding/json"
	"fmt"
	"go/format"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"
	"text/template"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/shell"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// Generator writes tests.
type Generator struct {
	graph     *graph.Graph
	Harnesses []harness
	Redirects map[ir.Language]map[string]string
}

type harness struct {
	Test, Template, Inject, Observe string
	Exposes                         []string
}

// Load reads the list of harnesses.
func Load(g *graph.Graph) (*Generator, error) {
	generator := &Generator{graph: g}
	data, err := fs.ReadFile(g.FS(), "testgen/harnesses.yaml")
	if err == nil {
		err = yaml.Unmarshal(data, generator)
	}
	if err != nil {
		return nil, fmt.Errorf("testgen/harnesses.yaml cannot be loaded: %w; mend that file", err)
	}
	return generator, nil
}

func (g *Generator) harness(mode graph.Mode) harness {
	if i := slices.IndexFunc(g.Harnesses, func(h harness) bool { return slices.Contains(h.Exposes, mode.ID) }); i >= 0 {
		return g.Harnesses[i]
	}
	return harness{Test: mode.Tests[0], Template: "outline"}
}

// TestOf names the test that best exposes a mode, and says whether it has a harness.
func (g *Generator) TestOf(mode graph.Mode) (id string, harnessed bool) {
	h := g.harness(mode)
	return h.Test, h.Exposes != nil
}

// Order asks for one test.
type Order struct {
	Mode    graph.Mode
	Subject Subject
	// Libraries are those through which the subject calls other services.
	Libraries []string
	// Suffix tells the test from another of the same name.
	Suffix string
}

// File is a test.
type File struct {
	Path, Source, Run string
	Gaps              []string
}

// page is what a template sees.
type page struct {
	harness
	Name, Purpose, Summary, Redirect string
	SetUp, Fault, Assertion          string
	Subject                          Subject
	Imports                          []string
}

// Write fills the template that exposes the order's mode.
func (g *Generator) Write(o Order) (File, error) {
	p := &page{harness: g.harness(o.Mode), Subject: o.Subject, Summary: o.Mode.Summary, Imports: slices.Clone(o.Subject.imports)}
	test, _ := g.graph.Test(p.Test)
	p.SetUp, p.Fault, p.Assertion = test.Section("Set-up"), test.Section("Fault"), test.Section("Assertion")
	p.Purpose = fmt.Sprintf("%s: fails if %s has the fault %s.", test.Title, o.Subject.Name, o.Mode.ID)
	// One library that cannot be redirected would reach its real service, so it takes all of them.
	if len(o.Libraries) > 0 {
		p.Redirect = g.Redirects[o.Subject.Language][o.Libraries[0]]
	}
	if slices.ContainsFunc(o.Libraries, func(name string) bool { return g.Redirects[o.Subject.Language][name] != p.Redirect }) {
		p.Redirect = ""
	}
	file := p.name(o.Suffix)
	source, err := p.render(g.graph.FS(), &file)
	if err == nil && o.Subject.Language == ir.Go {
		source, err = format.Source(source)
	}
	if err != nil {
		return File{}, fmt.Errorf("the %s test of %s cannot be written: %w", p.Test, o.Subject.Name, err)
	}
	file.Source = string(source)
	return file, nil
}

// name names the test and its file, which goes beside the source.
func (p *page) name(suffix string) File {
	words := append(wordsOf(p.Subject.Name), wordsOf(p.Test+" "+suffix)...)
	dir, snake := path.Dir(p.Subject.Path), strings.Join(words, "_")
	switch p.Subject.Language {
	case ir.Python:
		p.Name = snake
		file := path.Join(dir, "test_"+snake+".py")
		return File{Path: file, Run: "python -m pytest " + pathWord(file)}
	case ir.Go:
		for _, word := range words {
			p.Name += strings.ToUpper(word[:1]) + word[1:]
		}
		return File{Path: path.Join(dir, snake+"_test.go"), Run: fmt.Sprintf("go test -C %s -run '^Test%s$'", pathWord(dir), p.Name)}
	}
	p.Name = strings.Join(words, " ")
	file, node := path.Join(dir, strings.Join(words, "-")+".test.mjs"), "node --test "
	if strings.Contains(path.Ext(p.Subject.Path), "ts") {
		node = "node --import tsx --test "
	}
	return File{Path: file, Run: node + pathWord(file)}
}

// render writes the body first, since the head lists what the body imports.
func (p *page) render(content fs.FS, file *File) ([]byte, error) {
	language := p.Subject.Language
	var templates *template.Template
	include := func(name string) (string, error) {
		var out strings.Builder
		err := templates.ExecuteTemplate(&out, name, p)
		return out.String(), err
	}
	templates, err := template.New("").Funcs(template.FuncMap{
		"include": include,
		"comment": oneLine,
		"quote":   func(text string) string { return quote(language, text) },
		"use": func(modules ...string) string {
			for _, module := range modules {
				if language == ir.Go {
					module = strconv.Quote(module)
				}
				p.Imports = append(p.Imports, module)
			}
			return ""
		},
		"gap": func(name, what string) string {
			file.Gaps = append(file.Gaps, name)
			fail := map[ir.Language]string{ir.Python: "pytest.fail", ir.Go: "t.Fatal", ir.TypeScript: "assert.fail"}[language]
			return fail + "(" + quote(language, "fill in "+name+": "+oneLine(what)) + ")"
		},
	}).ParseFS(content, "testgen/"+string(language)+".tmpl")
	if err != nil {
		return nil, err
	}
	body, err := include(p.Template)
	if err != nil {
		return nil, err
	}
	if language == ir.Go {
		p.Imports = append(p.Imports, `"testing"`)
	}
	slices.Sort(p.Imports)
	p.Imports = slices.Compact(p.Imports)
	later := file.Gaps
	file.Gaps = []string{}
	head, err := include("head")
	file.Gaps = append(file.Gaps, later...)
	return []byte(head + body), err
}

// oneLine keeps text inside a comment.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "?"), func(r rune) bool { return r == ' ' || !unicode.IsPrint(r) }), " ")
}

func quote(language ir.Language, text string) string {
	if language == ir.Go {
		return strconv.Quote(text)
	}
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(text) // a string always encodes
	return strings.TrimSpace(out.String())
}

// pathWord keeps a path from being read as a flag.
func pathWord(text string) string {
	if strings.HasPrefix(text, "-") {
		text = "./" + text
	}
	return shell.Word(text)
}

func isAlphanumeric(r rune) bool {
	return r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

// wordsOf cuts a name into lower-case words that are safe in an identifier and in a file's name.
func wordsOf(name string) []string {
	const mostWords = 8
	var spaced strings.Builder
	var last rune
	for _, r := range name {
		if unicode.IsUpper(r) && unicode.IsLower(last) {
			spaced.WriteByte(' ')
		}
		spaced.WriteRune(r)
		last = r
	}
	words := strings.FieldsFunc(strings.ToLower(spaced.String()), func(r rune) bool { return !isAlphanumeric(r) })
	return words[:min(len(words), mostWords)]
}
