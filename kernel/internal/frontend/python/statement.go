// Package python lowers Python to the IR.
package python

import (
	"github.com/faultline/faultline/kernel/internal/frontend/lower"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/syntax"
	"github.com/faultline/faultline/kernel/internal/syntax/kind"
)

type lowerer struct{ *lower.Builder }

// Lower turns a Python tree into a File.
func Lower(tree *syntax.Tree, recycler *lower.Recycler) *ir.File {
	l := lowerer{lower.New(ir.Python, tree, recycler)}
	return l.Finish(l.block(tree.Root()))
}

func (l lowerer) block(n syntax.Node) *ir.Node { return l.Each(ir.Block, n, l.statement) }

// statement returns nil for one that does nothing when it runs.
func (l lowerer) statement(n syntax.Node) *ir.Node {
	switch n.Kind() {
	case kind.ExpressionStatement:
		if n.First().Next().OK() {
			return l.Each(ir.List, n, l.expr)
		}
		if k := n.First().Kind(); k == kind.Ellipsis || k == kind.String && !n.First().Find(kind.Interpolation).OK() {
			return nil
		}
		return l.expr(n.First())
	case kind.FunctionDefinition, kind.ClassDefinition, kind.DecoratedDefinition:
		return l.definition(n)
	case kind.ImportStatement, kind.ImportFromStatement:
		l.imports(n)
		return nil
	case kind.ReturnStatement:
		return l.Node(ir.Return, n, lower.Optional(n.First(), l.expr))
	case kind.RaiseStatement:
		return l.Node(ir.Throw, n, lower.Optional(n.First(), l.expr))
	case kind.AssertStatement:
		failed := l.Node(ir.Not, n, l.expr(n.First()))
		return l.Node(ir.If, n, failed, l.Node(ir.Block, n, l.Node(ir.Throw, n, nil)), nil)
	case kind.DeleteStatement:
		if targets := n.First(); targets.Kind() == kind.ExpressionList {
			return l.Each(ir.Block, targets, l.deletion)
		}
		return l.deletion(n.First())
	case kind.BreakStatement:
		return l.Break(n, "")
	case kind.ContinueStatement:
		return l.Node(ir.Continue, n)
	case kind.IfStatement:
		return l.branch(n, n.Get(syntax.Alternative))
	case kind.ForStatement, kind.WhileStatement:
		return l.loop(n)
	case kind.TryStatement:
		return l.try(n)
	case kind.WithStatement:
		return l.with(n, n.Find(kind.WithClause).First())
	case kind.MatchStatement:
		return l.match(n)
	case kind.GlobalStatement:
		for name := range n.Children() {
			l.MarkGlobal(name.Text())
		}
		return nil
	case kind.NonlocalStatement:
		for name := range n.Children() {
			l.MarkOuter(name.Text())
		}
		return nil
	case kind.TypeAliasStatement:
		return l.typeAlias(n)
	case kind.Block, kind.Error:
		return l.block(n)
	case kind.PassStatement, kind.FutureImportStatement:
		return nil
	default:
		return l.expr(n)
	}
}

func (l lowerer) deletion(target syntax.Node) *ir.Node {
	return l.Node(ir.Delete, target, l.expr(target))
}

// branch lowers an if or elif; next is the clause after it.
func (l lowerer) branch(n, next syntax.Node) *ir.Node {
	branch := l.Node(ir.If, n, l.expr(n.Get(syntax.Condition)), l.block(n.Get(syntax.Consequence)), nil)
	for next.Kind() == kind.Error {
		next = next.Next()
	}
	if next.Kind() == kind.ElifClause {
		branch.Kids[2] = l.branch(next, next.Next())
	} else if next.OK() {
		branch.Kids[2] = l.block(next.Get(syntax.Body))
	}
	return branch
}

// loop lowers for and while. An else clause shares a labelled Block with the loop, so that a break skips it.
func (l lowerer) loop(n syntax.Node) *ir.Node {
	otherwise, label := n.Get(syntax.Alternative), ""
	if otherwise.OK() {
		label = l.Label()
	}
	outer := l.BreakTo(label)
	var loop *ir.Node
	if n.Kind() == kind.WhileStatement {
		loop = l.Node(ir.Loop, n, l.expr(n.Get(syntax.Condition)), l.block(n.Get(syntax.Body)), nil)
	} else {
		iterable := l.iterable(n)
		loop = l.Node(ir.Each, n, l.target(n.Get(syntax.Left), l.Hoist), iterable, l.block(n.Get(syntax.Body)))
	}
	l.BreakTo(outer)
	if !otherwise.OK() {
		return loop
	}
	loop.EndLine = n.Get(syntax.Body).EndLine()
	return l.Text(ir.Block, n, label, loop, l.block(otherwise.Get(syntax.Body)))
}

func (l lowerer) iterable(loop syntax.Node) *ir.Node {
	source := loop.Get(syntax.Right)
	if loop.Has("async") {
		return l.Node(ir.Await, source, l.expr(source))
	}
	return l.expr(source)
}

func (l lowerer) try(n syntax.Node) *ir.Node {
	kids := []*ir.Node{l.block(n.Get(syntax.Body)), nil, nil}
	for clause := range n.Children() {
		switch clause.Kind() {
		case kind.ElseClause:
			kids[1] = l.block(clause.Get(syntax.Body))
		case kind.FinallyClause:
			kids[2] = l.block(clause.Find(kind.Block))
		case kind.ExceptClause, kind.ExceptGroupClause:
			kids = append(kids, l.catch(clause))
		default:
		}
	}
	return l.Node(ir.Try, n, kids...)
}

func (l lowerer) catch(clause syntax.Node) *ir.Node {
	var types []*ir.Node
	var list, target *ir.Node
	for c := clause.First(); c.OK() && c.Kind() != kind.Block; c = c.Next() {
		caught, alias := c, c.Get(syntax.Alias)
		if c.Kind() == kind.AsPattern {
			caught = c.First()
			target = l.target(alias.First(), l.Hoist)
		}
		lowered := l.expr(caught)
		if lowered.Op == ir.Spread { // the grammar reads except* so
			lowered = lowered.Kids[0]
		}
		if lowered.Op == ir.List {
			types = append(types, lowered.Kids...)
		} else {
			types = append(types, lowered)
		}
		list = l.Node(ir.List, caught, types...)
	}
	return l.Node(ir.Catch, clause, list, target, l.block(clause.Find(kind.Block)))
}

// with nests the items from item on.
func (l lowerer) with(n, item syntax.Node) *ir.Node {
	value := item.Get(syntax.Value)
	for value.Kind() == kind.ParenthesizedExpression {
		value = value.First()
	}
	var alias syntax.Node
	if value.Kind() == kind.AsPattern {
		value, alias = value.First(), value.Get(syntax.Alias).First()
	}
	with := l.Node(ir.With, n, l.expr(value), nil, nil)
	if n.Has("async") {
		with.Text = "async"
	}
	if alias.OK() {
		with.Kids[1] = l.target(alias, l.Hoist)
	}
	if item.Next().OK() {
		with.Kids[2] = l.Node(ir.Block, n, l.with(n, item.Next()))
	} else {
		with.Kids[2] = l.block(n.Get(syntax.Body))
	}
	return with
}
