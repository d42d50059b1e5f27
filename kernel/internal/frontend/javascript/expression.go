package javascript

import (
	"strings"

	"github.com/faultline/faultline/kernel/internal/frontend/lower"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/syntax"
	"github.com/faultline/faultline/kernel/internal/syntax/kind"
)

// expr never returns nil.
func (l *lowerer) expr(n syntax.Node) *ir.Node {
	switch n.Kind() {
	case kind.Identifier, kind.This:
		if n.Text() == "undefined" {
			return l.Node(ir.Nil, n)
		}
		return l.Use(n, n.Text())
	case kind.Super, kind.Import:
		return l.Global(n, n.Text())
	case kind.MemberExpression:
		if name, exported := exportedName(n); exported {
			return l.Global(n, name)
		}
		return l.link(n.Get(syntax.Object), func(object *ir.Node) *ir.Node { return l.Field(object, n.Get(syntax.Property)) })
	case kind.SubscriptExpression:
		return l.Node(ir.Index, n, l.expr(n.Get(syntax.Object)), l.expr(n.Get(syntax.Index)))
	case kind.CallExpression:
		return l.call(n)
	case kind.NewExpression:
		call := l.invoke(n, l.expr(n.Get(syntax.Constructor)))
		call.Text = "new"
		return call
	case kind.String:
		return l.Text(ir.String, n, stringValue(n))
	case kind.TemplateString:
		return l.Template(n, l.templateParts(n))
	case kind.Number:
		return l.Text(ir.Number, n, n.Text())
	case kind.True, kind.False:
		return l.Text(ir.Bool, n, n.Text())
	case kind.Null, kind.Undefined:
		return l.Node(ir.Nil, n)
	case kind.Regex:
		return l.Text(ir.Other, n, "regex")
	case kind.Array:
		return l.Each(ir.List, n, l.expr)
	case kind.Object:
		return l.Each(ir.Record, n, l.entry)
	case kind.SpreadElement:
		return l.Node(ir.Spread, n, l.expr(n.First()))
	case kind.ArrowFunction, kind.FunctionExpression, kind.GeneratorFunction, kind.Class,
		kind.ParenthesizedExpression, kind.NonNullExpression, kind.InstantiationExpression,
		kind.AsExpression, kind.SatisfiesExpression:
		return l.named(n, "")
	case kind.TypeAssertion:
		return l.Node(ir.Cast, n, l.expr(n.Last()), l.typeExpr(n.First().First()))
	case kind.JSXElement, kind.JSXSelfClosingElement:
		l.File.HasMarkup = true
		return l.Text(ir.Other, n, "jsx", l.appendMarkup(nil, n)...)
	default:
		return l.operation(n)
	}
}

// named lowers a value that is given to name, which an unnamed function or class takes.
func (l *lowerer) named(n syntax.Node, name string) *ir.Node {
	switch n.Kind() {
	case kind.ArrowFunction, kind.FunctionExpression, kind.GeneratorFunction:
		return l.function(n, name)
	case kind.Class:
		return l.class(n, name, nil)
	case kind.ParenthesizedExpression, kind.NonNullExpression, kind.InstantiationExpression, kind.SatisfiesExpression:
		return l.named(n.First(), name)
	case kind.AsExpression:
		value, asserted := l.named(n.First(), name), n.First().Next()
		if !asserted.OK() { // as const
			return value
		}
		return l.Node(ir.Cast, n, value, l.typeExpr(asserted))
	default:
		return l.expr(n)
	}
}

func (l *lowerer) operation(n syntax.Node) *ir.Node {
	switch n.Kind() {
	case kind.AwaitExpression:
		return l.Node(ir.Await, n, l.expr(n.First()))
	case kind.YieldExpression:
		return l.Node(ir.Yield, n, lower.Optional(n.First(), l.expr))
	case kind.BinaryExpression:
		return l.Text(ir.Binary, n, lower.Operator(n.Get(syntax.Operator).Text()), l.expr(n.Get(syntax.Left)), l.expr(n.Get(syntax.Right)))
	case kind.UnaryExpression:
		return l.unary(n, l.expr(n.Get(syntax.Argument)))
	case kind.TernaryExpression:
		return l.Node(ir.If, n, l.expr(n.Get(syntax.Condition)), l.expr(n.Get(syntax.Consequence)), l.expr(n.Get(syntax.Alternative)))
	case kind.AssignmentExpression:
		target := l.pattern(n.Get(syntax.Left), l.Use)
		return l.Assign(n, target, l.named(n.Get(syntax.Right), target.Text))
	case kind.AugmentedAssignmentExpression:
		operator := lower.Operator(strings.TrimSuffix(n.Get(syntax.Operator).Text(), "="))
		return l.Text(ir.Assign, n, operator, l.expr(n.Get(syntax.Left)), l.expr(n.Get(syntax.Right)), nil)
	case kind.UpdateExpression:
		operator := "+"
		if n.Has("--") {
			operator = "-"
		}
		return l.Text(ir.Assign, n, operator, l.expr(n.Get(syntax.Argument)), l.Text(ir.Number, n, "1"), nil)
	default:
		return l.Each(ir.Other, n, l.expr)
	}
}

func (l *lowerer) unary(n syntax.Node, operand *ir.Node) *ir.Node {
	switch operator := n.Get(syntax.Operator).Text(); operator {
	case "!":
		return l.Node(ir.Not, n, operand)
	case "-":
		return l.Negate(n, operand)
	case "+":
		return operand
	case "void":
		return l.Node(ir.Void, n, operand)
	case "delete":
		return l.Node(ir.Delete, n, operand)
	default:
		return l.Text(ir.Other, n, operator, operand)
	}
}

func (l *lowerer) call(n syntax.Node) *ir.Node {
	if module, ok := loadedModule(n); ok {
		return l.moduleName(n, module)
	}
	return l.callOf(n, n.Get(syntax.Function))
}

// callOf undoes the grammar's habit of taking `await f<T>(x)` for `(await f)<T>(x)`.
func (l *lowerer) callOf(n, callee syntax.Node) *ir.Node {
	switch callee.Kind() {
	case kind.AwaitExpression:
		return l.Node(ir.Await, n, l.callOf(n, callee.First()))
	case kind.UnaryExpression:
		return l.unary(callee, l.callOf(n, callee.Get(syntax.Argument)))
	case kind.BinaryExpression:
		return l.Text(ir.Binary, n, lower.Operator(callee.Get(syntax.Operator).Text()), l.expr(callee.Get(syntax.Left)), l.callOf(n, callee.Get(syntax.Right)))
	default:
	}
	return l.link(callee, func(function *ir.Node) *ir.Node { return l.settle(n, l.invoke(n, function)) })
}

// link adds to a chain. An await that stands on its head with no brackets was misplaced, and belongs to the whole.
func (l *lowerer) link(head syntax.Node, add func(*ir.Node) *ir.Node) *ir.Node {
	lowered := l.expr(head)
	if k := head.Kind(); lowered.Op != ir.Await || k != kind.CallExpression && k != kind.MemberExpression {
		return add(lowered)
	}
	lowered.Kids[0] = add(lowered.Kids[0])
	return lowered
}

// settle turns a call that gives a promise its error handler into a Rescue.
func (l *lowerer) settle(n syntax.Node, call *ir.Node) *ir.Node {
	switch method := call.Kids[0]; {
	case method.Op != ir.Field:
	case method.Text == "catch" && len(call.Kids) == 2:
		call.Op, call.Kids[0] = ir.Rescue, method.Kids[0]
	case method.Text == "then" && len(call.Kids) == 3:
		rescue := l.Node(ir.Rescue, n, call, call.Kids[2])
		rescue.Line, call.Kids = call.Line, call.Kids[:2:2]
		return rescue
	}
	return call
}

func (l *lowerer) invoke(n syntax.Node, callee *ir.Node) *ir.Node {
	arguments := n.Get(syntax.Arguments)
	if arguments.Kind() == kind.TemplateString {
		return l.Call(n, callee, l.Node(ir.Template, arguments, l.templateParts(arguments)...))
	}
	parts := append(make([]*ir.Node, 0, 8), callee)
	for c := range arguments.Children() {
		parts = append(parts, l.expr(c))
	}
	return l.Call(n, parts...)
}

// appendMarkup appends the expressions that stand in braces anywhere in an element.
func (l *lowerer) appendMarkup(list []*ir.Node, n syntax.Node) []*ir.Node {
	for c := range n.Children() {
		if c.Kind() != kind.JSXExpression {
			list = l.appendMarkup(list, c)
		} else if value := c.First(); value.Kind() == kind.SpreadElement {
			list = append(list, l.expr(value.First()))
		} else if value.OK() {
			list = append(list, l.expr(value))
		}
	}
	return list
}
