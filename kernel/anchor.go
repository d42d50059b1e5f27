package kernel

import (
	"crypto/sha256"
	"encoding/hex"
	"slices"
	"strings"
	"unicode"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// Anchor is what a finding is known by in another version of the code. Its hashes are taken from the
// syntax, so layout, comments and the style of quotes do not change them.
type Anchor struct {
	Mode, Path, Function string
	// Code hashes the whole statement, and Shape the statement without the names of variables and functions.
	Code, Shape string
	// Text hashes the letters and digits of the line, which tells apart two findings in one statement.
	Text string
	// Before and After are the shapes of the statements on either side.
	// Where the function starts or ends they are NoNeighbour.
	Before, After string
}

// NoNeighbour stands in an Anchor for a statement that is not there.
const NoNeighbour = "00000000"

// statement is a simple statement, or the header of a compound one.
type statement struct {
	nodes         []*ir.Node // its own, in order: none from a nested statement
	first, last   int32      // lines
	before, after *statement // in the same function
}

// outline is a file's statements, each before those nested in it.
type outline struct {
	file       *ir.File
	statements []*statement
	inlined    map[*ir.Func]bool
	previous   *statement
}

func newOutline(file *ir.File) *outline {
	o := &outline{file: file, inlined: map[*ir.Func]bool{}}
	for _, f := range slices.Concat([]*ir.Func{file.Body}, file.Funcs) {
		if f == nil || o.inlined[f] {
			continue
		}
		o.previous = nil
		for _, decorator := range f.Decorators {
			o.add(decorator)
		}
		o.add(f.Body)
	}
	return o
}

func (o *outline) add(n *ir.Node) {
	if n == nil {
		return
	}
	nested := n.Kids
	if n.Op != ir.Block {
		s := &statement{first: n.Line, last: n.Line, before: o.previous}
		nested = o.gather(s, n, nil)
		if len(nested) == 0 && !o.opensFunction(s) {
			s.last = max(s.last, n.EndLine)
		}
		if o.previous != nil {
			o.previous.after = s
		}
		o.statements, o.previous = append(o.statements, s), s
	}
	for _, kid := range nested {
		o.add(kid)
	}
}

// gather gives a statement the nodes under n, and appends to nested the blocks that it stops at.
func (o *outline) gather(s *statement, n *ir.Node, nested []*ir.Node) []*ir.Node {
	switch {
	case n == nil:
		return nested
	case len(s.nodes) > 0 && (n.Op == ir.Block || n.Op == ir.Catch || n.Op == ir.If && n.Kid(1) != nil && n.Kid(1).Op == ir.Block):
		return append(nested, n)
	}
	s.nodes, s.last = append(s.nodes, n), max(s.last, n.Line)
	if n.Op == ir.Closure {
		// A formatter moves a short callback on and off its caller's line, so the two count as one statement.
		if f := o.file.Funcs[n.Slot]; f.Name == "" && f.Body != nil && len(f.Body.Kids) == 1 && f.Body.Kids[0].Op == ir.Return {
			o.inlined[f] = true
			return o.gather(s, f.Body.Kids[0], nested)
		}
	}
	for _, kid := range n.Kids {
		nested = o.gather(s, kid, nested)
	}
	return nested
}

func (o *outline) opensFunction(s *statement) bool {
	return slices.ContainsFunc(s.nodes, func(n *ir.Node) bool {
		return n.Op == ir.ClassDef || n.Op == ir.Closure && !o.inlined[o.file.Funcs[n.Slot]]
	})
}

// at returns the statement that a line belongs to. Of several on one line it prefers one that calls.
func (o *outline) at(line int32) *statement {
	var best *statement
	bestRank := 0
	for _, s := range o.statements {
		if line < s.first || line > s.last {
			continue
		}
		rank := 1
		for _, n := range s.nodes {
			if n.Line == line && n.Op == ir.Call {
				rank = 3
			} else if n.Line == line {
				rank = max(rank, 2)
			}
		}
		if rank > bestRank || rank == 1 && bestRank == 1 {
			best, bestRank = s, rank
		}
	}
	return best
}

func (s *statement) hash(withNames bool) string {
	if s == nil {
		return NoNeighbour
	}
	var text strings.Builder
	for _, n := range s.nodes {
		word := lettersOf(n.Text)
		switch {
		case n.Op == ir.String && word == "": // formatters add and drop {" "} in JSX
			continue
		case n.Op == ir.Name && !withNames, strings.HasPrefix(n.Text, "#") && n.Op != ir.String: // invented names are numbered through the file
			word = ""
		case n.Op == ir.Binary, n.Op == ir.Assign:
			word = n.Text
		}
		text.WriteString(n.Op.String() + " " + word + "\n")
	}
	return shortHash(text.String())
}

func lettersOf(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, text)
}

func shortHash(text string) string {
	sum := sha256.Sum256([]byte(text))
	return hex.EncodeToString(sum[:len(NoNeighbour)/2])
}

// statementAt returns nil for a line that no statement holds, such as a class's field.
func (fs *findings) statementAt(p *project, site flow.Site) *statement {
	if fs.outlines[site.Path] == nil {
		fs.outlines[site.Path] = newOutline(p.files[site.Path].ir.Unpacked())
	}
	return fs.outlines[site.Path].at(site.Line)
}

// anchor also returns the first line of the candidate's statement.
func (fs *findings) anchor(p *project, c *candidate) (Anchor, int) {
	text := shortHash(lettersOf(p.evidence(c.site, "").Excerpt))
	a := Anchor{
		Mode: c.mode.ID, Path: p.files[c.site.Path].Path, Function: c.function,
		Code: text, Shape: text, Text: text, Before: NoNeighbour, After: NoNeighbour,
	}
	s := fs.statementAt(p, c.site)
	if s == nil {
		return a, int(c.site.Line)
	}
	a.Code, a.Shape, a.Before, a.After = s.hash(true), s.hash(false), s.before.hash(false), s.after.hash(false)
	return a, int(s.first)
}
