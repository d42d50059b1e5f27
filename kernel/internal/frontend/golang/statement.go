// Package golang lowers Go to the IR.
package golang

import (
	"github.com/faultline/faultline/kernel/internal/frontend/lower"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/syntax"
	"github.com/faultline/faultline/kernel/internal/syntax/kind"
)

type lowerer struct{ *lower.Builder }

// Lower turns a Go tree into a File.
func Lower(tree *syntax.Tree, recycler *lower.Recycler) *ir.File {
	l := lowerer{lower.New(ir.Go, tree, recycler)}
	return l.Finish(l.statements(tree.Root(), tree.Root().First()))
}

// statements makes a Block of first and the siblings after it, in the current scope.
func (l lowerer) statements(at, first syntax.Node) *ir.Node {
	return l.Node(ir.Block, at, l.appendStatements(make([]*ir.Node, 0, 8), first)...)
}

func (l lowerer) appendStatements(list []*ir.Node, first syntax.Node) []*ir.Node {
	for n := first; n.OK(); n = n.Next() {
		switch n.Kind() {
		case kind.VarDeclaration, kind.VarSpecList, kind.ConstDeclaration, kind.TypeDeclaration,
			kind.ImportDeclaration, kind.ImportSpecList, kind.Error:
			list = l.appendStatements(list, n.First())
		default:
			if statement := l.statement(n); statement != nil {
				list = append(list, statement)
			}
		}
	}
	return list
}

func (l lowerer) block(n syntax.Node) *ir.Node {
	l.Open()
	defer l.Close()
	return l.statements(n, n.First())
}

// statement returns nil for one that does nothing when it runs.
func (l lowerer) statement(n syntax.Node) *ir.Node {
	switch n.Kind() {
	case kind.ExpressionStatement:
		return l.expr(n.First())
	case kind.ShortVarDeclaration, kind.AssignmentStatement, kind.ReceiveStatement:
		return l.assignment(n)
	case kind.IncStatement:
		return l.Text(ir.Assign, n, "+", l.expr(n.First()), l.Text(ir.Number, n, "1"), nil)
	case kind.DecStatement:
		return l.Text(ir.Assign, n, "-", l.expr(n.First()), l.Text(ir.Number, n, "1"), nil)
	case kind.ReturnStatement:
		return l.Node(ir.Return, n, lower.Optional(n.First(), l.expr))
	case kind.IfStatement:
		return l.branch(n)
	case kind.ForStatement:
		return l.loop(n, "")
	case kind.ExpressionSwitchStatement, kind.TypeSwitchStatement:
		return l.switchStatement(n)
	case kind.SelectStatement:
		return l.selectStatement(n)
	case kind.Block:
		return l.block(n)
	case kind.LabeledStatement:
		return l.labelled(n)
	case kind.BreakStatement:
		return l.Break(n, n.First().Text())
	case kind.ContinueStatement:
		return l.Text(ir.Continue, n, n.First().Text())
	case kind.GotoStatement:
		return l.Text(ir.Other, n, "goto")
	case kind.DeferStatement:
		return l.Node(ir.Defer, n, l.expr(n.First()))
	case kind.GoStatement:
		return l.Node(ir.Spawn, n, l.expr(n.First()))
	case kind.SendStatement:
		return l.Node(ir.Send, n, l.expr(n.Get(syntax.Channel)), l.expr(n.Get(syntax.Value)))
	case kind.Absent, kind.EmptyStatement, kind.FallthroughStatement:
		return nil
	default:
		return l.declaration(n)
	}
}

func (l lowerer) assignment(n syntax.Node) *ir.Node {
	left := n.Get(syntax.Left)
	if !left.OK() {
		return l.expr(n.Get(syntax.Right))
	}
	value := l.value(n.Get(syntax.Right), left.First())
	assign := l.Assign(n, l.oneOrList(left, l.targets(left, n.Has(":="))), value)
	if operator := n.Get(syntax.Operator).Text(); len(operator) > 1 {
		assign.Text = lower.Operator(operator[:len(operator)-1])
	}
	return assign
}

func (l lowerer) targets(list syntax.Node, declares bool) []*ir.Node {
	var targets []*ir.Node
	for c := range list.Children() {
		if c.Kind() == kind.Identifier && (declares || c.Text() == "_") {
			targets = append(targets, l.variable(c))
		} else {
			targets = append(targets, l.expr(c))
		}
	}
	return targets
}

// variable declares a name. Each blank is a local variable of its own.
func (l lowerer) variable(name syntax.Node) *ir.Node {
	if name.Text() == "_" {
		return l.Fresh(name, "_")
	}
	return l.Declare(name, name.Text())
}

func (l lowerer) oneOrList(at syntax.Node, nodes []*ir.Node) *ir.Node {
	if len(nodes) == 1 {
		return nodes[0]
	}
	return l.Node(ir.List, at, nodes...)
}

func (l lowerer) branch(n syntax.Node) *ir.Node {
	l.Open()
	defer l.Close()
	init := l.statement(n.Get(syntax.Initializer))
	return l.After(n, init, l.Node(ir.If, n,
		l.expr(n.Get(syntax.Condition)), l.block(n.Get(syntax.Consequence)), l.statement(n.Get(syntax.Alternative))))
}

func (l lowerer) labelled(n syntax.Node) *ir.Node {
	label, inner := n.First().Text(), n.First().Next()
	if inner.Kind() == kind.ForStatement {
		return l.loop(inner, label)
	}
	return l.Text(ir.Block, n, label, l.appendStatements(nil, inner)...)
}

func (l lowerer) loop(n syntax.Node, label string) *ir.Node {
	l.Open()
	defer l.Close()
	defer l.BreakTo(l.BreakTo(""))
	body := n.Get(syntax.Body)
	switch clause := n.First(); clause.Kind() {
	case kind.RangeClause:
		iterable := l.expr(clause.Get(syntax.Right))
		var target *ir.Node
		if left := clause.Get(syntax.Left); left.OK() {
			target = l.Node(ir.List, left, nil, nil)
			copy(target.Kids, l.targets(left, clause.Has(":=")))
		}
		return l.Text(ir.Each, n, label, target, iterable, l.block(body))
	case kind.ForClause:
		init := l.statement(clause.Get(syntax.Initializer))
		condition := lower.Optional(clause.Get(syntax.Condition), l.expr)
		return l.After(n, init, l.Text(ir.Loop, n, label, condition, l.block(body), l.statement(clause.Get(syntax.Update))))
	case kind.Block:
		return l.Text(ir.Loop, n, label, nil, l.block(body), nil)
	default:
		return l.Text(ir.Loop, n, label, l.expr(clause), l.block(body), nil)
	}
}

func (l lowerer) switchStatement(n syntax.Node) *ir.Node {
	l.Open()
	defer l.Close()
	label := l.Label()
	defer l.BreakTo(l.BreakTo(label))
	init := l.statement(n.Get(syntax.Initializer))
	var setup *ir.Node
	read := func() *ir.Node { return nil }
	if subject := n.Get(syntax.Value); subject.OK() {
		setup, read = l.Subject(subject, l.expr)
	}
	var cases []lower.Case
	for c := range n.Children() {
		if k := c.Kind(); k == kind.ExpressionCase || k == kind.TypeCase || k == kind.DefaultCase {
			cases = append(cases, l.arm(c, n.Get(syntax.Alias).First(), read))
		}
	}
	return l.After(n, init, l.Switch(n, label, setup, cases))
}

// arm lowers one case. In a type switch, alias is the variable that each arm declares.
func (l lowerer) arm(n, alias syntax.Node, read func() *ir.Node) lower.Case {
	l.Open()
	defer l.Close()
	arm := lower.Case{At: n, FallsThrough: n.Last().Kind() == kind.FallthroughStatement}
	first := n.First()
	if n.Kind() == kind.ExpressionCase {
		for value := range first.Children() {
			arm.Condition = l.Join(first, "||", arm.Condition, l.Join(value, "==", read(), l.expr(value)))
		}
		first = first.Next()
	}
	for ; first.Field() == syntax.Type; first = first.Next() {
		test := l.Join(first, "instanceof", read(), l.expr(first))
		if first.Text() == "nil" {
			test = l.Join(first, "==", read(), l.Node(ir.Nil, first))
		}
		arm.Condition = l.Join(first, "||", arm.Condition, test)
	}
	var body []*ir.Node
	if alias.OK() {
		value := read()
		if arm.Condition != nil && arm.Condition.Text == "instanceof" {
			value = l.Node(ir.Cast, n.First(), value, l.expr(n.First()))
		}
		body = append(body, l.Assign(alias, l.variable(alias), value))
	}
	arm.Body = l.Node(ir.Block, n, l.appendStatements(body, first)...)
	return arm
}

func (l lowerer) selectStatement(n syntax.Node) *ir.Node {
	label := l.Label()
	defer l.BreakTo(l.BreakTo(label))
	choice := l.Each(ir.Select, n, func(c syntax.Node) *ir.Node {
		if c.Kind() == kind.Error {
			return nil
		}
		l.Open()
		defer l.Close()
		communication, first := c.Get(syntax.Communication), c.First()
		if communication.OK() {
			first = communication.Next()
		}
		return l.Node(ir.If, c, l.statement(communication), l.statements(c, first), nil)
	})
	choice.Text = label
	return choice
}
