package config

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/spelling"
	"github.com/faultline/faultline/kernel"
)

// Library is a model as docs/library-models.md describes it.
type Library struct {
	Name     string   `toml:"name"`
	Language string   `toml:"language"`
	Imports  []string `toml:"imports"`
	Uses     []string `toml:"uses"`
	// Types are handed on as they are. The kernel checks them, so that their keys are listed in one place.
	Types map[string]map[string]any `toml:"types"`
}

// Graph is the project's own nodes.
type Graph struct {
	Modes      []Mode      `toml:"mode"`
	Patterns   []Pattern   `toml:"pattern"`
	Tests      []Page      `toml:"test"`
	Components []Component `toml:"component"`
}

// Page is what every node has.
type Page struct {
	ID      string   `toml:"id"`
	Title   string   `toml:"title"`
	Summary string   `toml:"summary"`
	Aliases []string `toml:"aliases"`
	URL     string   `toml:"url"`
	Body    string   `toml:"body"`
	File    string   `toml:"file"` // of Markdown, which follows Body
}

// Mode is a way to fail that only this project has.
type Mode struct {
	Page
	Dimension string   `toml:"dimension"`
	Severity  string   `toml:"severity"`
	Fix       string   `toml:"fix"`
	Question  string   `toml:"question"`
	Symptoms  []string `toml:"symptoms"`
	Patterns  []string `toml:"patterns"`
	AppliesTo []string `toml:"applies_to"`
}

// Pattern is a house cure, or a runbook.
type Pattern struct {
	Page
	Mitigates  []string `toml:"mitigates"`
	VerifiedBy []string `toml:"verified_by"`
	Introduces []string `toml:"introduces"`
}

// Component is a part of the project's system.
type Component struct {
	Page
	Modes []string `toml:"modes"`
}

// Knowledge is what a project teaches the kernel.
type Knowledge struct {
	Nodes     graph.Extension
	Libraries []kernel.Library
}

// Teaches reports whether the configuration has any Knowledge.
func (c *Config) Teaches() bool {
	return len(c.Libraries)+len(c.Graph.Modes)+len(c.Graph.Patterns)+len(c.Graph.Tests)+len(c.Graph.Components) > 0
}

func (c *Config) checkLibraries() error {
	languages := []string{"python", "typescript", "javascript", "go"}
	isName := func(name string) bool { return regexp.MustCompile(`^[\pL\pN@~#._/ -]+$`).MatchString(name) }
	for i := range c.Libraries {
		l := &c.Libraries[i]
		var problem string
		switch l.Language = strings.ToLower(l.Language); {
		case !isName(l.Name):
			problem = "a library needs a name of letters, digits and ./-_@"
		case !slices.Contains(languages, l.Language):
			problem = fmt.Sprintf("the language of %s cannot be %.40q; %s", l.Name, l.Language, spelling.Hint(l.Language, languages, ""))
		case len(l.Imports) == 0 || slices.ContainsFunc(l.Imports, func(module string) bool { return !isName(module) }):
			problem = l.Name + ` needs the modules that code imports, such as imports = ["acme_pay"]`
		case len(l.Types) == 0:
			problem = l.Name + ` describes nothing; add a table such as [library.types."acme_pay.Client".members]`
		default:
			continue
		}
		return fmt.Errorf("%s:%d: %s", c.name, c.lineOfTable("library", i), problem)
	}
	return nil
}

// Knowledge gathers the project's nodes and models. It calls read for the file of each page that names one.
func (c *Config) Knowledge(read func(file string) ([]byte, error)) (Knowledge, error) {
	var k Knowledge
	var problems []error
	node := func(kind string, i int, p Page) graph.Node {
		n := graph.Node{
			ID: p.ID, Title: oneLine(p.Title), Summary: oneLine(p.Summary), Aliases: eachOneLine(p.Aliases), URL: oneLine(p.URL),
			File: c.name, Line: c.lineOfTable("graph."+kind, i),
		}
		parts := []string{n.URL, p.Body}
		if p.File != "" {
			text, err := read(p.File)
			if err != nil {
				problems = append(problems, fmt.Errorf("%s:%d: the page %.100q cannot be read (%w); give a path from this file's folder", n.File, n.Line, p.File, err))
			}
			parts = append(parts, string(text))
		}
		n.Body = printable(strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n\n"))
		return n
	}
	for i, m := range c.Graph.Modes {
		k.Nodes.Modes = append(k.Nodes.Modes, graph.Mode{
			Node: node("mode", i, m.Page), Dimension: m.Dimension, Severity: strings.ToLower(m.Severity), Fix: oneLine(m.Fix),
			Question: oneLine(m.Question), Symptoms: eachOneLine(m.Symptoms), Patterns: m.Patterns, AppliesTo: m.AppliesTo,
		})
	}
	for i, p := range c.Graph.Patterns {
		k.Nodes.Patterns = append(k.Nodes.Patterns, graph.Pattern{Node: node("pattern", i, p.Page), Mitigates: p.Mitigates, VerifiedBy: p.VerifiedBy, Introduces: p.Introduces})
	}
	for i, t := range c.Graph.Tests {
		k.Nodes.Tests = append(k.Nodes.Tests, graph.Test{Node: node("test", i, t)})
	}
	for i, component := range c.Graph.Components {
		k.Nodes.Components = append(k.Nodes.Components, graph.Component{Node: node("component", i, component.Page), Modes: component.Modes})
	}
	for _, l := range c.Libraries {
		library, err := l.forKernel()
		k.Libraries, problems = append(k.Libraries, library), append(problems, err)
	}
	return k, errors.Join(problems...)
}

func (l Library) forKernel() (kernel.Library, error) {
	for id, t := range l.Types {
		if t == nil {
			t = map[string]any{}
			l.Types[id] = t
		}
		if _, named := t["names"]; !named {
			t["names"] = []string{id}
		}
	}
	model, err := yaml.Marshal(map[string]any{"uses": l.Uses, "types": l.Types})
	return kernel.Library{Name: l.Name, Language: strings.Replace(l.Language, "javascript", "typescript", 1), Imports: l.Imports, Model: model}, err
}

// Blame gives an error from the kernel about the project's Knowledge its place in the file.
func (c *Config) Blame(err error) error {
	if problem, ok := errors.AsType[*graph.Problem](err); ok {
		return problem
	}
	word := ""
	if quoted := regexp.MustCompile("[\"`](.*?)[\"`]").FindStringSubmatch(err.Error()); quoted != nil {
		word = quoted[1]
	}
	return c.errorAt(word, "%v", err)
}

// printable drops what could move a terminal's cursor or reverse its text, since pages are shown as written.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return -1
		}
		return r
	}, text)
}

func oneLine(text string) string { return strings.Join(strings.Fields(printable(text)), " ") }

func eachOneLine(texts []string) (lines []string) {
	for _, text := range texts {
		lines = append(lines, oneLine(text))
	}
	return lines
}
