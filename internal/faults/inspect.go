package faults

import (
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// globalValue returns the value of a node that names a global, or nil.
func globalValue(n syntax.Node, globals starlark.StringDict) starlark.Value {
	if scopeOf(n) != resolve.Global {
		return nil
	}
	return globals[n.(*syntax.Ident).Name]
}

func walk(root syntax.Node, visit func(syntax.Node)) {
	syntax.Walk(root, func(n syntax.Node) bool {
		if n != nil {
			visit(n)
		}
		return true
	})
}

// definition returns the def or lambda of a function, or nil for a builtin.
func (p *program) definition(callable starlark.Value) (found syntax.Node) {
	fn, ok := callable.(*starlark.Function)
	if !ok {
		return nil
	}
	walk(p.files[fn.Position().Filename()].tree, func(n syntax.Node) {
		switch n.(type) {
		case *syntax.DefStmt, *syntax.LambdaExpr:
			if samePlace(syntax.Start(n), fn.Position()) {
				found = n
			}
		}
	})
	return found
}

// reach visits the nodes of a function and of the global functions that it names.
func (p *program) reach(callable starlark.Value, visit func(syntax.Node)) {
	seen := map[*starlark.Function]bool{}
	var follow func(starlark.Value)
	follow = func(v starlark.Value) {
		fn, ok := v.(*starlark.Function)
		if !ok || seen[fn] {
			return
		}
		seen[fn] = true
		definition, globals := p.definition(fn), fn.Globals()
		if definition == nil {
			return
		}
		walk(definition, func(n syntax.Node) {
			visit(n)
			follow(globalValue(n, globals))
		})
	}
	follow(callable)
}

func samePlace(a, b syntax.Position) bool { return a.Line == b.Line && a.Col == b.Col }

func scopeOf(n syntax.Node) resolve.Scope {
	if ident, ok := n.(*syntax.Ident); ok {
		if binding, ok := ident.Binding.(*resolve.Binding); ok {
			return binding.Scope
		}
	}
	return resolve.Undefined
}

// builtinCall returns a node as a call of one of Faultline's builtins, with that builtin's name.
func builtinCall(n syntax.Node) (*syntax.CallExpr, string) {
	if call, ok := n.(*syntax.CallExpr); ok && scopeOf(call.Fn) == resolve.Predeclared {
		return call, call.Fn.(*syntax.Ident).Name
	}
	return nil, ""
}

// keywordOf splits an argument that is written name=value.
func keywordOf(argument syntax.Expr) (name string, value syntax.Expr) {
	if pair, ok := argument.(*syntax.BinaryExpr); ok && pair.Op == syntax.EQ {
		return pair.X.(*syntax.Ident).Name, pair.Y
	}
	return "", argument
}

// runaway returns the loop that a stack is stuck in. The interpreter knows only the last operation that
// could have failed, and a loop that does nothing has none, so then it is the next loop in the text.
func (p *program) runaway(stack starlark.CallStack) syntax.Position {
	at := userPosition(stack)
	f := p.files[at.Filename()]
	if f == nil {
		return at
	}
	var around, next syntax.Position
	walk(f.tree, func(n syntax.Node) {
		if loop, ok := n.(*syntax.WhileStmt); ok {
			start, end := loop.Span()
			if slices.ContainsFunc(stack, func(frame starlark.CallFrame) bool {
				return frame.Pos.Filename() == at.Filename() && start.Line <= frame.Pos.Line && frame.Pos.Line <= end.Line
			}) {
				around = start
			} else if _, constant := loop.Cond.(*syntax.Ident); constant && next.Line == 0 && start.Line > at.Line {
				next = start
			}
		}
	})
	for _, found := range []syntax.Position{around, next} {
		if found.Line > 0 {
			return found
		}
	}
	return at
}
