package syntax

import (
	"iter"
	"strings"

	"github.com/faultline/faultline/kernel/internal/syntax/kind"
)

// Node is a position in a Tree. The zero Node stands for an absent one:
// every method accepts it, and answers with nothing.
type Node struct {
	tree  *Tree
	index uint32
	limit uint32 // where its siblings end
}

var absent record

func (n Node) record() *record {
	if n.tree == nil {
		return &absent
	}
	return &n.tree.records[n.index]
}

// OK reports whether the node exists.
func (n Node) OK() bool { return n.tree != nil }

// Kind returns the rule that the node matches. It means the same in every grammar.
func (n Node) Kind() kind.Kind {
	if n.tree == nil {
		return kind.Absent
	}
	if symbol, kinds := int(n.tree.records[n.index].symbol), n.tree.words.kinds; symbol < len(kinds) {
		return kinds[symbol]
	}
	return kind.Error
}

// symbol returns the grammar's own name for the node. A token's is its text.
func (n Node) symbol() string {
	if symbol, names := int(n.record().symbol), n.tree.words.names; symbol < len(names) {
		return names[symbol]
	}
	return "ERROR"
}

// Field returns the node's role in its parent.
func (n Node) Field() Field {
	if n.tree == nil {
		return NoField
	}
	return n.tree.words.fields[n.record().field]
}

// Named reports whether the node is a rule of the grammar, not a keyword or an operator.
func (n Node) Named() bool { return n.record().flags&flagNamed != 0 }

// HasError reports whether the node is or holds a syntax error.
func (n Node) HasError() bool { return n.record().flags&flagHasError != 0 }

// Line returns the node's first line, counted from 1.
func (n Node) Line() int32 { return int32(n.record().line) }

// EndLine returns the node's last line.
func (n Node) EndLine() int32 { return int32(n.record().endLine) }

// Start returns the offset of the node's first byte.
func (n Node) Start() int { return int(n.record().start) }

// End returns the offset after the node's last byte.
func (n Node) End() int { return int(n.record().end) }

// Text returns the node's source, without copying it.
func (n Node) Text() string {
	if n.tree == nil {
		return ""
	}
	r := n.record()
	return n.tree.src[r.start:r.end]
}

// FirstToken returns the first child, named or not.
func (n Node) FirstToken() Node {
	if after := n.record().after; n.index+1 < after {
		return Node{n.tree, n.index + 1, after}
	}
	return Node{}
}

// NextToken returns the next sibling, named or not.
func (n Node) NextToken() Node {
	if after := n.record().after; after < n.limit {
		return Node{n.tree, after, n.limit}
	}
	return Node{}
}

// First returns the first named child.
func (n Node) First() Node { return n.FirstToken().skipTokens() }

// Next returns the next named sibling.
func (n Node) Next() Node { return n.NextToken().skipTokens() }

func (n Node) skipTokens() Node {
	for n.tree != nil && !n.Named() {
		n = n.NextToken()
	}
	return n
}

// Last returns the last named child.
func (n Node) Last() Node {
	var last Node
	for c := n.First(); c.OK(); c = c.Next() {
		last = c
	}
	return last
}

// Children yields the named children.
func (n Node) Children() iter.Seq[Node] {
	return func(yield func(Node) bool) {
		for c := n.First(); c.OK() && yield(c); c = c.Next() {
		}
	}
}

// Get returns the first child in the given role.
func (n Node) Get(field Field) Node {
	if n.tree == nil {
		return Node{}
	}
	records, fields := n.tree.records, &n.tree.words.fields
	limit := records[n.index].after
	for i := n.index + 1; i < limit; i = records[i].after {
		if fields[records[i].field] == field {
			return Node{n.tree, i, limit}
		}
	}
	return Node{}
}

// Find returns the first named child of a kind.
func (n Node) Find(k kind.Kind) Node {
	c := n.First()
	for c.OK() && c.Kind() != k {
		c = c.Next()
	}
	return c
}

// Has reports whether a child is the given keyword or operator.
func (n Node) Has(token string) bool {
	for c := n.FirstToken(); c.OK(); c = c.NextToken() {
		if !c.Named() && c.Text() == token {
			return true
		}
	}
	return false
}

// String prints the subtree as an S-expression.
func (n Node) String() string {
	var b strings.Builder
	n.print(&b)
	return b.String()
}

func (n Node) print(b *strings.Builder) {
	if !n.OK() {
		return
	}
	if field := n.Field(); field != NoField {
		b.WriteString(fieldNames[field] + ":")
	}
	if !n.Named() {
		b.WriteString("'" + n.symbol() + "'")
		return
	}
	b.WriteString("(" + n.symbol())
	for c := n.FirstToken(); c.OK(); c = c.NextToken() {
		b.WriteByte(' ')
		c.print(b)
	}
	b.WriteByte(')')
}

// Preceded reports whether the byte just before the node is c.
func (n Node) Preceded(c byte) bool { return n.Start() > 0 && n.tree.src[n.Start()-1] == c }

// Holds reports whether a descendant, at any depth, has the kind.
func (n Node) Holds(k kind.Kind) bool {
	for i := n.index + 1; i < n.record().after; i++ {
		if (Node{tree: n.tree, index: i}).Kind() == k {
			return true
		}
	}
	return false
}
