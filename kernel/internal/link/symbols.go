package link

import (
	slashed "path"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// scope holds the top-level names of a file or a Go package.
type scope struct {
	id      wire.Hash
	name    string
	symbols map[string]*symbol
	names   sieve
}

// symbol is a top-level name. Its value is worked out when it is first needed.
type symbol struct {
	name     string
	unit     *unit
	cell     fact
	assigns  []*ir.Node
	value    *flow.Value
	started  bool
	variable bool // a function assigns it, so its first value is no constant
}

// binding is an imported name.
type binding struct {
	ir.Import
	name    string // in its file
	cell    fact
	symbol  *symbol
	value   *flow.Value
	started bool
}

func (p *program) declare(u *unit) {
	file := u.file
	u.scope = &scope{id: u.id, name: file.Package, symbols: map[string]*symbol{}}
	if p.language == ir.Go {
		if shared := p.packages[u.folder]; shared == nil {
			p.packages[u.folder], u.scope.id = u.scope, wire.Hash(0).Text(u.folder)
		} else if shared.name == file.Package {
			u.scope = shared
		}
	}
	u.body = newFunction(file.Body, u)
	for _, c := range file.Classes {
		u.classes = append(u.classes, p.newClass(c, u))
	}
	for _, f := range file.Funcs {
		fn := newFunction(f, u)
		u.functions = append(u.functions, fn)
		if f.Class != nil {
			p.addMethod(u.classes[f.Class.Index], fn)
		}
		if fn.isDeclared() {
			p.functions = append(p.functions, fn)
		}
	}
	walk(file.Body.Body, func(n *ir.Node) {
		if n.Op == ir.Assign {
			u.declareTargets(n.Kid(0), n)
		}
	})
	u.browser = p.language == ir.TypeScript && (p.isBrowserFolder(u.name) || p.usesBrowser(file)) || slices.Contains(file.Directives, "use client") || file.HasMarkup && !slices.Contains(file.Directives, "use server")
}

// isBrowserFolder reports whether a script's place, or its package's dependencies, say that a browser runs it.
func (p *program) isBrowserFolder(name string) bool {
	for _, folder := range ancestors(name) {
		if name := slashed.Base(folder); p.words.Is(name[strings.LastIndexByte(name, '-')+1:], "browser-folder") {
			return true
		}
		if needs, ok := p.dependencies[folder]; ok {
			uses := func(concept string) bool {
				return slices.ContainsFunc(needs, func(module string) bool {
					return p.words.Is(module, concept) && (!p.words.Is(module, "test-server") || !slices.Contains(p.developedWith[folder], module))
				})
			}
			isPage := uses("page-bundler") && uses("page-renderer")
			return uses("browser-module") && !uses("server-module") && (isPage || !uses("typed-client"))
		}
	}
	return false
}

// usesBrowser reports whether a script reads members of the browser's own globals, and nothing from the server's.
func (p *program) usesBrowser(file *ir.File) bool {
	holds := func(names []string, concept string) bool {
		return slices.ContainsFunc(names, func(name string) bool { return p.words.Is(name, concept) })
	}
	usesUnimported := len(file.Imports) == 0 && holds(file.Mentions, "page-library")
	return (usesUnimported || holds(file.Mentions, "browser-only") || holds(file.Keys, "browser-option") || holds(file.Owners, "browser-global")) && !slices.Contains(file.Owners, "process")
}

func (u *unit) declareTargets(target, assign *ir.Node) {
	switch {
	case target == nil:
	case target.Op == ir.Name && target.Depth == ir.Global:
		s := u.scope.symbols[target.Text]
		if s == nil {
			s = &symbol{name: target.Text, unit: u, cell: factOf(valueKey, u.id, target.Text)}
			u.scope.names.add(s.name)
			u.scope.symbols[target.Text], u.symbols = s, append(u.symbols, s)
		}
		if s.unit == u {
			s.assigns = append(s.assigns, assign)
		}
	case target.Op == ir.List || target.Op == ir.Record || target.Op == ir.Named || target.Op == ir.Spread:
		for _, kid := range target.Kids {
			u.declareTargets(kid, assign)
		}
	}
}

func (p *program) bindImports(u *unit) {
	for _, imported := range u.file.Imports {
		local := imported.Local
		if local == "" && p.language == ir.Go {
			local = p.goPackageName(imported.Module)
		}
		switch {
		case local == "*" || local == ".":
			u.wildcards = append(u.wildcards, imported)
		case local != "" && u.imports[local] == nil:
			u.bind(local, imported)
		}
		if p.language == ir.TypeScript && p.words.Is(imported.Module, "browser-module") && !slices.Contains(u.file.Directives, "use server") {
			u.browser = true
		}
	}
}

func (u *unit) bind(local string, imported ir.Import) {
	u.importNames.add(local)
	u.imports[local], u.imported = &binding{Import: imported, name: local, cell: factOf(importKey, u.id, local)}, append(u.imported, local)
}

func (u *unit) importOf(name string) *binding {
	if !u.importNames.mayHold(name) {
		return nil
	}
	return u.imports[name]
}

// implyImports binds well-known names that pasted code uses without importing them, and returns their modules.
func (p *program) implyImports(u *unit) []string {
	var implied []string
	seen := map[string]bool{}
	visit := func(n *ir.Node) {
		if n.Op == ir.Name && n.Depth == ir.Global && u.imports[n.Text] == nil && u.scope.symbols[n.Text] == nil {
			if module, isMember := strings.CutSuffix(p.catalog.Implied(n.Text), "."+n.Text); isMember {
				u.bind(n.Text, ir.Import{Local: n.Text, Module: module, Member: n.Text})
				implied = append(implied, module)
			}
		}
		if n.Op != ir.Field {
			return
		}
		owner := n.Kid(0)
		if !seen[n.Text] {
			seen[n.Text] = true
			implied = append(implied, p.catalog.Implied(n.Text))
		}
		if owner.Op != ir.Name || seen["."+owner.Text] {
			return
		}
		name := owner.Text
		seen["."+name] = true
		module := p.catalog.Implied(name)
		implied = append(implied, module)
		if owner.Depth != ir.Global || u.imports[name] != nil || u.scope.symbols[name] != nil {
			return
		}
		switch library := p.catalog.Importable(name); {
		case strings.HasSuffix(module, "."+name), p.language == ir.Go && module != "" && !p.words.EndsIn(name, "client-variable"):
			u.bind(name, ir.Import{Local: name, Module: module})
		case module == "" && library != "":
			u.bind(name, ir.Import{Local: name, Module: library})
			implied = append(implied, library)
		}
	}
	walk(u.file.Body.Body, visit)
	for _, f := range u.file.Funcs {
		walk(f.Code(), visit)
		for _, param := range f.Params {
			walk(param.Type, visit)
		}
		for _, decorator := range f.Decorators {
			walk(decorator, visit)
		}
	}
	return implied
}

// lookup finds what a top-level name means in a file: a symbol of the project, or else a value.
func (p *program) lookup(u *unit, name string) (*symbol, *flow.Value) {
	p.read(u.fact)
	if b := u.importOf(name); b != nil {
		if p.followImport(u, b); b.symbol != nil || b.value != nil {
			return b.symbol, b.value
		}
	}
	if s := p.symbolIn(u.scope, name); s != nil {
		return s, nil
	}
	for _, wildcard := range u.wildcards {
		if p.journal.reach(p.depth); p.depth > deepestSurvey {
			break
		}
		if m := p.wildcardModule(u, wildcard.Module); m != nil {
			p.depth++
			s, v := p.exported(m, name)
			p.depth--
			if s != nil || v != nil {
				return s, v
			}
		}
	}
	return nil, nil
}

func (p *program) followImport(u *unit, b *binding) {
	if p.journal.use(b.cell); b.started {
		return
	}
	b.started = true
	p.journal.note(importEntry).unit(u).text(b.name)
	outer := p.journal.setOff(b.cell)
	b.symbol, b.value = p.follow(u, b.Import)
	p.journal.change(b.cell, p.journal.digest(b.symbol.id(), b.value))
	p.journal.resume(outer)
}

func (s *symbol) id() wire.Hash {
	if s == nil {
		return 0
	}
	return s.unit.id.Text(s.name)
}

func (p *program) wildcardModule(u *unit, name string) *module {
	b := u.imports["*"+name]
	if b == nil {
		b = &binding{value: &flow.Value{Meaning: p.resolve(u, name)}}
		u.imports["*"+name] = b
	}
	m, _ := b.value.Meaning.(*module)
	return m
}

func (p *program) follow(u *unit, imported ir.Import) (*symbol, *flow.Value) {
	m := p.resolve(u, imported.Module)
	switch {
	case m == nil && p.isLocalName(imported.Module):
		return nil, &flow.Value{Op: flow.Input, Text: imported.Local}
	case m == nil && (imported.Member == "" || imported.Member == "default"):
		return nil, p.external(p.libraryName(imported.Module))
	case m == nil:
		return nil, p.externalMember(p.libraryName(imported.Module), imported.Member)
	}
	if imported.Member != "" {
		if s, v := p.exported(m, imported.Member); s != nil || v != nil {
			return s, v
		}
		if imported.Member != "default" {
			return nil, &flow.Value{Op: flow.Input, Text: imported.Member}
		}
	} else if p.readModule(m); p.language == ir.TypeScript && m.scope.symbols["default"] != nil && !strings.Contains(slashed.Ext(m.unit.name), "ts") {
		return m.scope.symbols["default"], nil // require() of a module that replaced its exports
	}
	return nil, &flow.Value{Op: flow.Input, Text: imported.Local, Meaning: m}
}

// exported finds a member of a module of the project.
func (p *program) exported(m *module, name string) (*symbol, *flow.Value) {
	if v := p.modelled(m, name); v != nil {
		return nil, v
	}
	if m.unit == nil && m.scope != nil {
		return p.symbolIn(m.scope, name), nil
	}
	if m.unit != nil {
		if s, v := p.lookup(m.unit, name); s != nil || v != nil {
			return s, v
		}
		if whole := m.scope.symbols["default"]; whole != nil && name != "default" {
			if member, ok := p.valueOf(whole).Member(name); ok {
				return nil, member.Value
			}
		}
	}
	if m.folder != "" {
		if inner := p.pythonAt(slashed.Join(m.folder, name)); inner != nil {
			return nil, &flow.Value{Op: flow.Input, Text: name, Meaning: inner}
		}
	}
	return nil, nil
}

// valueOf returns a symbol's value, running its assignments if nothing has yet.
func (p *program) valueOf(s *symbol) *flow.Value {
	if p.journal.use(s.cell); !s.started && !p.settled && !p.isTooDeep() {
		s.started = true
		p.journal.note(symbolEntry).symbol(s)
		defer p.journal.resume(p.journal.setOff(s.cell))
		p.define(s.unit, func(r *run) {
			r.defining = true
			for _, assign := range s.assigns[:min(len(s.assigns), 3)] {
				r.assignment(assign)
			}
		})
	}
	if s.value == nil {
		return &flow.Value{Op: flow.Input, Text: s.name}
	}
	return s.value
}

func (r *run) global(name string) *flow.Value {
	s, v := r.p.lookup(r.act.fn.unit, name)
	if s == nil && v == nil {
		v = r.p.builtin(name)
	}
	return r.topLevel(s, v, name)
}

func (r *run) topLevel(s *symbol, v *flow.Value, name string) *flow.Value {
	if s == nil {
		return r.adopt(v, name)
	}
	r.p.read(s.unit.fact)
	if own := r.globals[s]; own != nil {
		return own
	}
	v = r.adopt(r.p.valueOf(s), s.name)
	if s.variable && v.IsConstant() {
		v.Op, v.Text = flow.Input, s.name
	}
	return v
}

func (r *run) setGlobal(n *ir.Node, v *flow.Value) {
	s, _ := r.p.lookup(r.act.fn.unit, n.Text)
	if s == nil {
		return
	}
	if r.globals == nil {
		r.globals = map[*symbol]*flow.Value{}
	}
	inFunction := r.act.fn != r.act.fn.unit.body
	if !inFunction && r.mode != scratchMode && r.p.language == ir.TypeScript && r.p.words.Is(n.Text, "http-method") {
		// A route file exports its handler, perhaps wrapped, under the method's name.
		route := r.routeRoles(r.act.fn.unit, n.Text).With(flow.Binding{Role: flow.RoleURL, Value: r.text(r.act.fn.unit.name)})
		r.registerHandler(&wrapper{kind: flow.Request, site: r.site(), Library: flow.Library{Roles: route}}, r.handlerIn(v, 3))
	}
	switch {
	case r.defining && !inFunction:
		s.started = true
		r.p.journal.change(s.cell, 1)
		r.globals[s] = v
		r.keep(s, v)
	case !inFunction && (v.Meaning != nil || v.Op == flow.Record || v.Op == flow.List):
		// The file's own statements change the value that everyone else imports.
		r.globals[s] = r.adopt(r.p.valueOf(s), s.name)
	case inFunction:
		if !r.p.settled {
			r.p.noteVariable(s)
		}
		keepForLater(v)
		r.escape(v)
		r.globals[s] = v
		if r.surveying() && v.Meaning != nil {
			r.p.valueOf(s)
			r.keep(s, v)
		}
	}
}
