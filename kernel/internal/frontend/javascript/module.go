package javascript

import (
	"cmp"

	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/syntax"
	"github.com/faultline/faultline/kernel/internal/syntax/kind"
)

func (l *lowerer) importStatement(n syntax.Node) {
	if clause := n.Find(kind.ImportRequireClause); clause.OK() {
		l.bindImport(clause.First().Text(), stringValue(clause.Get(syntax.Source)), "")
		return
	}
	module, clause := stringValue(n.Get(syntax.Source)), n.Find(kind.ImportClause)
	if !clause.OK() {
		l.Import("", module, "")
	}
	for c := range clause.Children() {
		switch c.Kind() {
		case kind.Identifier:
			l.bindImport(c.Text(), module, "default")
		case kind.NamespaceImport:
			l.bindImport(c.First().Text(), module, "")
		default:
			for specifier := range c.Children() {
				if name, alias := specifierNames(specifier); name != "" {
					l.bindImport(alias, module, name)
				}
			}
		}
	}
}

func (l *lowerer) bindImport(local, module, member string) {
	l.Import(local, module, member)
	l.bound = append(l.bound, ir.Import{Local: local, Module: module, Member: member})
	l.MarkGlobal(local)
}

// specifierNames reads `name as alias`. Without an alias the two are the same.
func specifierNames(n syntax.Node) (name, alias string) {
	name, _ = constantKey(n.Get(syntax.Name))
	alias, _ = constantKey(n.Get(syntax.Alias))
	return name, cmp.Or(alias, name)
}

func (l *lowerer) appendExport(list []*ir.Node, n syntax.Node) []*ir.Node {
	if source := n.Get(syntax.Source); source.OK() {
		l.reexport(n, stringValue(source))
		return list
	}
	if declaration := n.Get(syntax.Declaration); declaration.OK() {
		if n.Get(syntax.Decorator).OK() {
			list = append(list, l.declaration(declaration, l.decorators(n)))
		} else {
			list = l.appendStatement(list, declaration)
		}
		if name := declaration.Get(syntax.Name); n.Has("default") && declaration.Kind() != kind.FunctionSignature {
			list = append(list, l.Assign(name, l.Declare(name, "default"), l.Use(name, name.Text())))
		}
		return list
	}
	if n.Has("default") || n.Has("=") {
		value := n.Last()
		if value.Kind() == kind.Class {
			return append(list, l.Assign(n, l.Declare(n, "default"), l.class(value, "default", l.decorators(n))))
		}
		return append(list, l.Assign(n, l.Declare(n, "default"), l.named(value, "default")))
	}
	for specifier := range n.Find(kind.ExportClause).Children() {
		if name, alias := specifierNames(specifier); name != alias {
			list = append(list, l.Assign(specifier, l.Declare(specifier, alias), l.Use(specifier, name)))
		}
	}
	return list
}

func (l *lowerer) reexport(n syntax.Node, module string) {
	switch clause := n.First(); clause.Kind() {
	case kind.NamespaceExport:
		name, _ := constantKey(clause.First())
		l.Import(cmp.Or(name, "default"), module, "")
	case kind.ExportClause:
		for specifier := range clause.Children() {
			if name, alias := specifierNames(specifier); name != "" {
				l.Import(alias, module, name)
			}
		}
	default:
		l.Import("*", module, "")
	}
}

// exportedName returns the name that a member expression has if it is a CommonJS export.
func exportedName(target syntax.Node) (string, bool) {
	if object := target.First().Text(); object == "exports" || object == "module.exports" {
		return target.Get(syntax.Property).Text(), true
	}
	return "default", target.Text() == "module.exports"
}

// loadedModule recognises require("m") and import("m").
func loadedModule(n syntax.Node) (string, bool) {
	if n.Kind() != kind.CallExpression {
		return "", false
	}
	if callee := n.First().Text(); callee != "require" && callee != "import" {
		return "", false
	}
	argument := n.Get(syntax.Arguments).First()
	return stringValue(argument), argument.Kind() == kind.String
}

// moduleName stands for a module that is loaded in the middle of an expression.
func (l *lowerer) moduleName(at syntax.Node, module string) *ir.Node {
	local := "#" + module
	l.Import(local, module, "")
	return l.Global(at, local)
}

// requireAs turns the declaration of target as a loaded module, or as members of one, into imports.
// It reports false, having done nothing, for any other declaration.
func (l *lowerer) requireAs(target, value syntax.Node) bool {
	member := ""
	if value.Kind() == kind.MemberExpression {
		value, member = value.Get(syntax.Object), value.Get(syntax.Property).Text()
	}
	awaited := false
	for k := value.Kind(); k == kind.ParenthesizedExpression || k == kind.AwaitExpression; k = value.Kind() {
		value, awaited = value.First(), awaited || k == kind.AwaitExpression
	}
	module, ok := loadedModule(value)
	if !ok || !awaited && value.First().Text() == "import" {
		return false
	}
	var imports []ir.Import
	switch {
	case target.Kind() == kind.Identifier:
		imports = []ir.Import{{Local: target.Text(), Module: module, Member: member}}
	case target.Kind() == kind.ObjectPattern && member == "":
		for c := range target.Children() {
			key, local := cmp.Or(c.Get(syntax.Key), c), cmp.Or(c.Get(syntax.Value), c)
			name, constant := constantKey(key)
			if k := local.Kind(); !constant || k != kind.Identifier && k != kind.ShorthandPropertyIdentifierPattern {
				return false
			}
			imports = append(imports, ir.Import{Local: local.Text(), Module: module, Member: name})
		}
	default:
		return false
	}
	for _, i := range l.bound {
		l.required[i.Local] = i
	}
	l.bound = l.bound[:0]
	for _, i := range imports {
		// Imports are file-wide, so a name that already means something else stays a variable.
		if earlier, taken := l.required[i.Local]; taken && earlier != i {
			return false
		}
	}
	for _, i := range imports {
		l.bindImport(i.Local, i.Module, i.Member)
	}
	return true
}

// namespace runs the body in a block, and gives the name a Record of what it exports.
func (l *lowerer) namespace(n syntax.Node) *ir.Node {
	name := n.Get(syntax.Name)
	target := l.Hoist(name, name.Text())
	l.Open()
	defer l.Close()
	var body, exports []*ir.Node
	for c := range n.Get(syntax.Body).Children() {
		from := len(body)
		body = l.appendStatement(body, c)
		for _, statement := range body[from:] {
			if c.Kind() == kind.ExportStatement && statement.Op == ir.Assign && statement.Kids[0].Op == ir.Name {
				member := statement.Kids[0].Text
				exports = append(exports, l.Text(ir.Named, c, member, l.Use(c, member)))
			}
		}
	}
	assign := l.Assign(n, target, l.Node(ir.Record, n, exports...))
	if !target.Declare { // it adds to a class or function of the same name, which must keep its value
		assign = nil
	}
	return l.Sequence(n, append(body, assign)...)
}
