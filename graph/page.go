package graph

import (
	"errors"
	"io/fs"
	"slices"
	"strconv"
	"strings"

	"github.com/faultline/faultline/graph/internal/frontmatter"
)

// page reads typed values from one file's front matter, and reports what is wrong with them.
type page struct {
	l      *loader
	node   Node
	fields []frontmatter.Field
	// known holds the keys that were asked for; any other is a mistake.
	known []string
}

// openPage returns nil when the file cannot be read.
func (l *loader) openPage(kind Kind, id string) *page {
	file := kind.Folder() + "/" + id + ".md"
	data, err := fs.ReadFile(l.g.fsys, file)
	if err != nil {
		l.problemf(file, 1, "cannot read the page: %v", err)
		return nil
	}
	parsed, err := frontmatter.Parse(string(data))
	if fault, failed := errors.AsType[*frontmatter.Error](err); failed {
		l.problemf(file, fault.Line, "%s", fault.Message)
		return nil
	}
	p := &page{l: l, fields: parsed.Fields, known: make([]string, 0, len(parsed.Fields))}
	p.node = Node{Kind: kind, ID: id, Body: parsed.Body, File: file, Line: 1, bodyLine: parsed.BodyLine}
	p.node.Title, p.node.Summary, p.node.Aliases = p.required("title"), p.required("summary"), p.list("aliases")
	return p
}

// field returns the key's field. An absent key gives an empty one on the first line.
func (p *page) field(key string) frontmatter.Field {
	if !slices.Contains(p.known, key) {
		p.known = append(p.known, key)
	}
	for _, field := range p.fields {
		if field.Key == key {
			return field
		}
	}
	return frontmatter.Field{Line: 1}
}

func (p *page) problemf(key, format string, args ...any) {
	p.l.problemf(p.node.File, p.field(key).Line, format, args...)
}

func (p *page) remember(key string) { p.l.lines[pageKey{p.node.File, key}] = p.field(key).Line }

func (p *page) text(key string) string {
	field := p.field(key)
	if field.IsList {
		p.problemf(key, "%q takes one value, not a list", key)
	}
	return strings.TrimSpace(field.Text)
}

func (p *page) required(key string) string {
	text := p.text(key)
	if text == "" && !p.field(key).IsList {
		p.problemf(key, "%q is missing: every %s needs one", key, p.node.Kind)
	}
	return text
}

func (p *page) number(key string) int {
	text := p.required(key)
	n, err := strconv.Atoi(text)
	if err != nil && text != "" {
		p.problemf(key, "%q must be a whole number, not %q", key, text)
	}
	return n
}

func (p *page) oneOf(key, value string, allowed ...string) string {
	if value != "" && !slices.Contains(allowed, value) {
		p.problemf(key, "%q cannot be %q: use %s", key, value, strings.Join(allowed, ", "))
	}
	return value
}

func (p *page) list(key string) []string {
	field := p.field(key)
	if field.Text != "" {
		p.problemf(key, "%q takes a list: write [%s]", key, field.Text)
	}
	for i, item := range field.Items {
		if slices.Contains(field.Items[:i], item) {
			p.problemf(key, "duplicate %q under %q: remove one", item, key)
		}
	}
	return slices.Clip(field.Items)
}

// edges reads a list of ids, and records an edge from the page's node to each.
func (p *page) edges(key string, relation Relation, target Kind) []string {
	ids := p.list(key)
	for _, id := range ids {
		p.edge(key, Edge{p.node.Ref(), relation, Ref{target, id}})
	}
	return ids
}

func (p *page) edge(key string, edge Edge) {
	p.l.edges = append(p.l.edges, writtenEdge{Edge: edge, file: p.node.File, line: p.field(key).Line})
}

func (p *page) rejectUnreadKeys() {
	for _, field := range p.fields {
		if !slices.Contains(p.known, field.Key) {
			p.l.problemf(p.node.File, field.Line, "unknown key %q: a %s takes %s", field.Key, p.node.Kind, strings.Join(p.known, ", "))
		} else if first := p.field(field.Key); first.Line != field.Line {
			p.l.problemf(p.node.File, field.Line, "duplicate key %q: it is also on line %d", field.Key, first.Line)
		}
	}
}
