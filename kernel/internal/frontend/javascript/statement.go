// Package javascript lowers JavaScript, TypeScript and their JSX forms to the IR.
package javascript

import (
	"slices"

	"github.com/faultline/faultline/kernel/internal/frontend/lower"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/syntax"
	"github.com/faultline/faultline/kernel/internal/syntax/kind"
)

type lowerer struct {
	*lower.Builder
	types    map[*ir.Node]bool    // the Assigns that declare an interface or an alias
	bound    []ir.Import          // those that are not yet in required, which few files need
	required map[string]ir.Import // what each local name of a require() or import() stands for
}

// Lower turns a JavaScript, TypeScript or TSX tree into a File.
func Lower(tree *syntax.Tree, recycler *lower.Recycler) *ir.File {
	l := &lowerer{Builder: lower.New(ir.TypeScript, tree, recycler), types: map[*ir.Node]bool{}, required: map[string]ir.Import{}}
	root := tree.Root()
	first := root.First()
	if first.Kind() == kind.HashBangLine {
		first = first.Next()
	}
	for ; first.Kind() == kind.ExpressionStatement && first.First().Kind() == kind.String; first = first.Next() {
		l.File.Directives = append(l.File.Directives, stringValue(first.First()))
	}
	return l.Finish(l.Node(ir.Block, root, l.dropShadowedTypes(l.appendStatements(nil, first))...))
}

// dropShadowedTypes keeps the value where a type and a value share a name, as the IR has one namespace.
func (l *lowerer) dropShadowedTypes(body []*ir.Node) []*ir.Node {
	if len(l.types) == 0 {
		return body
	}
	values := map[string]*ir.Node{}
	for _, n := range slices.Backward(body) {
		if n.Op == ir.Assign && n.Kids[0].Op == ir.Name && !l.types[n] {
			values[n.Kids[0].Text] = n.Kids[0]
		}
	}
	return slices.DeleteFunc(body, func(n *ir.Node) bool {
		if !l.types[n] || values[n.Kids[0].Text] == nil {
			return false
		}
		values[n.Kids[0].Text].Declare = true
		return true
	})
}

// statements makes a Block of first and the siblings after it, in the current scope.
func (l *lowerer) statements(at, first syntax.Node) *ir.Node {
	return l.Node(ir.Block, at, l.appendStatements(make([]*ir.Node, 0, 8), first)...)
}

func (l *lowerer) appendStatements(list []*ir.Node, first syntax.Node) []*ir.Node {
	for n := first; n.OK(); n = n.Next() {
		if resource := usingDeclaration(n); resource.OK() && !l.AtTop() {
			return append(list, l.using(n, resource))
		}
		list = l.appendStatement(list, n)
	}
	return list
}

// appendStatement appends what n lowers to, which may be nothing or several statements.
func (l *lowerer) appendStatement(list []*ir.Node, n syntax.Node) []*ir.Node {
	switch n.Kind() {
	case kind.LexicalDeclaration:
		return l.appendVariables(list, n, l.Declare)
	case kind.VariableDeclaration:
		return l.appendVariables(list, n, l.Hoist)
	case kind.ImportStatement:
		l.importStatement(n)
		return list
	case kind.ExportStatement:
		return l.appendExport(list, n)
	case kind.AmbientDeclaration:
		if inner := n.First(); inner.Kind() == kind.StatementBlock { // declare global
			return l.appendStatements(list, inner.First())
		}
		return l.appendStatement(list, n.First())
	case kind.Error:
		return l.appendStatements(list, n.First())
	case kind.Absent, kind.EmptyStatement, kind.DebuggerStatement, kind.FunctionSignature, kind.Module, kind.HashBangLine:
		return list
	default:
		if statement := l.statement(n); statement != nil {
			return append(list, statement)
		}
		return list
	}
}

// block lowers a block, or a lone statement as if it were in one.
func (l *lowerer) block(n syntax.Node) *ir.Node {
	l.Open()
	defer l.Close()
	if n.Kind() == kind.StatementBlock {
		return l.statements(n, n.First())
	}
	return l.Node(ir.Block, n, l.appendStatement(nil, n)...)
}

func (l *lowerer) statement(n syntax.Node) *ir.Node {
	switch n.Kind() {
	case kind.ExpressionStatement:
		return l.expressionStatement(n.First())
	case kind.ReturnStatement:
		return l.Node(ir.Return, n, lower.Optional(n.First(), l.expr))
	case kind.ThrowStatement:
		return l.Node(ir.Throw, n, l.expr(n.First()))
	case kind.IfStatement:
		branch := l.Node(ir.If, n, l.expr(n.Get(syntax.Condition)), l.block(n.Get(syntax.Consequence)), nil)
		if otherwise := n.Get(syntax.Alternative).First(); otherwise.Kind() == kind.IfStatement {
			branch.Kids[2] = l.statement(otherwise)
		} else {
			branch.Kids[2] = lower.Optional(otherwise, l.block)
		}
		return branch
	case kind.StatementBlock:
		return l.block(n)
	case kind.ForStatement, kind.ForInStatement, kind.WhileStatement, kind.DoStatement:
		return l.loop(n, "")
	case kind.SwitchStatement:
		return l.switchStatement(n)
	case kind.TryStatement:
		return l.try(n)
	case kind.BreakStatement:
		return l.Break(n, n.First().Text())
	case kind.ContinueStatement:
		return l.Text(ir.Continue, n, n.First().Text())
	case kind.LabeledStatement:
		label, body := n.Get(syntax.Label).Text(), n.Get(syntax.Body)
		if k := body.Kind(); k == kind.ForStatement || k == kind.ForInStatement || k == kind.WhileStatement || k == kind.DoStatement {
			return l.loop(body, label)
		}
		return l.Text(ir.Block, n, label, l.appendStatement(nil, body)...)
	case kind.WithStatement:
		return l.Node(ir.Block, n, l.expr(n.Get(syntax.Object)), l.block(n.Get(syntax.Body)))
	default:
		return l.declaration(n, nil)
	}
}

func (l *lowerer) expressionStatement(n syntax.Node) *ir.Node {
	if n.Kind() == kind.InternalModule {
		return l.namespace(n)
	}
	lowered := l.expr(n)
	if lowered.Op == ir.Assign && lowered.Text == "" {
		// `exports.a = a` exports a name that is there already.
		if target, value := lowered.Kids[0], lowered.Kids[1]; l.AtTop() && target.Op == ir.Name && value.Op == ir.Name && target.Text == value.Text {
			return nil
		}
	}
	return lowered
}

func (l *lowerer) appendVariables(list []*ir.Node, n syntax.Node, bind binder) []*ir.Node {
	for c := range n.Children() {
		name, value := c.Get(syntax.Name), c.Get(syntax.Value)
		if c.Kind() != kind.VariableDeclarator || l.requireAs(name, value) {
			continue
		}
		target := l.pattern(name, bind)
		assign := l.Node(ir.Assign, c, target, nil, l.annotation(c.Get(syntax.Type)))
		if value.OK() {
			assign.Kids[1] = l.named(value, target.Text)
		}
		list = append(list, assign)
	}
	return list
}

// usingDeclaration returns the assignment of a `using x = …` statement, which is how the grammar reads it.
func usingDeclaration(n syntax.Node) syntax.Node {
	if n.Kind() != kind.ExpressionStatement {
		return syntax.Node{}
	}
	if n = n.First(); n.Kind() == kind.AwaitExpression {
		n = n.First()
	}
	if n.Kind() != kind.AssignmentExpression || !n.Has("using") {
		return syntax.Node{}
	}
	return n
}

// using holds the resource for the rest of the block.
func (l *lowerer) using(statement, resource syntax.Node) *ir.Node {
	value, target := l.expr(resource.Get(syntax.Right)), l.pattern(resource.Get(syntax.Left), l.Declare)
	body := l.statements(statement, statement.Next())
	if count := len(body.Kids); count > 0 {
		body.EndLine = max(body.EndLine, body.Kids[count-1].EndLine)
	}
	with := l.Node(ir.With, statement, value, target, body)
	with.EndLine = body.EndLine
	if statement.First().Kind() == kind.AwaitExpression {
		with.Text = "async"
	}
	return with
}

func (l *lowerer) loop(n syntax.Node, label string) *ir.Node {
	l.Open()
	defer l.Close()
	defer l.BreakTo(l.BreakTo(""))
	condition, body := n.Get(syntax.Condition), n.Get(syntax.Body)
	switch n.Kind() {
	case kind.ForInStatement:
		return l.each(n, label)
	case kind.WhileStatement:
		return l.Text(ir.Loop, n, label, l.expr(condition), l.block(body), nil)
	case kind.DoStatement:
		lowered := l.block(body)
		leave := l.Node(ir.Block, condition, l.Node(ir.Break, condition))
		return l.Text(ir.Loop, n, label, nil, lowered, l.Node(ir.If, condition, l.Node(ir.Not, condition, l.expr(condition)), leave, nil))
	default:
		init := l.appendStatement(nil, n.Get(syntax.Initializer))
		loop := l.Text(ir.Loop, n, label, lower.Optional(condition.First(), l.expr), l.block(body), lower.Optional(n.Get(syntax.Increment), l.expr))
		if len(init) == 0 {
			return loop
		}
		return l.Node(ir.Block, n, append(init, loop)...)
	}
}

func (l *lowerer) each(n syntax.Node, label string) *ir.Node {
	source := n.Get(syntax.Right)
	iterable := l.expr(source)
	if n.Has("await") {
		iterable = l.Node(ir.Await, source, iterable)
	}
	l.Open()
	defer l.Close()
	bind := l.Declare
	switch n.Get(syntax.Kind).Text() {
	case "":
		bind = l.Use
	case "var":
		bind = l.Hoist
	}
	return l.Text(ir.Each, n, label, l.pattern(n.Get(syntax.Left), bind), iterable, l.block(n.Get(syntax.Body)))
}

func (l *lowerer) switchStatement(n syntax.Node) *ir.Node {
	setup, read := l.Subject(n.Get(syntax.Value), l.expr)
	l.Open()
	defer l.Close()
	label := l.Label()
	defer l.BreakTo(l.BreakTo(label))
	var cases []lower.Case
	for c := range n.Get(syntax.Body).Children() {
		if c.Kind() == kind.Error {
			continue
		}
		arm := lower.Case{At: c}
		if value := c.Get(syntax.Value); value.OK() {
			arm.Condition = l.expr(value)
			if subject := read(); subject.Op != ir.Bool || subject.Text != "true" {
				arm.Condition = l.Join(value, "==", subject, arm.Condition)
			}
		}
		arm.Body = l.statements(c, c.Get(syntax.Body))
		arm.FallsThrough = !lower.Leaves(arm.Body)
		cases = append(cases, arm)
	}
	return l.Switch(n, label, setup, cases)
}

func (l *lowerer) try(n syntax.Node) *ir.Node {
	kids := append(make([]*ir.Node, 0, 4), l.block(n.Get(syntax.Body)), nil, nil)
	if clause := n.Get(syntax.Handler); clause.OK() {
		l.Open()
		var target *ir.Node
		if parameter := clause.Get(syntax.Parameter); parameter.OK() {
			target = l.pattern(parameter, l.Declare)
		}
		kids = append(kids, l.Node(ir.Catch, clause, nil, target, l.block(clause.Get(syntax.Body))))
		l.Close()
	}
	kids[2] = lower.Optional(n.Get(syntax.Finalizer).Get(syntax.Body), l.block)
	return l.Node(ir.Try, n, kids...)
}
