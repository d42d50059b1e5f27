package link

import (
	slashed "path"
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/ir"
)

// Use says whether a flow's first function ever runs.
type Use uint8

// What is known of a function's callers.
const (
	Used    Use = iota
	Unwired     // nothing in view leads to it, though a string, an outsider or the next commit may
	Unused      // it cannot run
)

// leastHandlers is how many handlers show that a project is an application, whose functions no outsider calls.
const leastHandlers = 10

func (s *schedule) useOf(fn *function, out outcome) Use {
	p := s.p
	switch {
	case p.isShadowed(fn.unit):
		return Unused
	case len(s.queued)+len(out.jobs)+s.declaredHandlers < leastHandlers:
		return Used
	case !out.hasEntry && p.isUnnamed(fn), p.language == ir.Go && !p.isImported(fn.unit), !out.hasEntry && p.isStrayScript(fn):
		return Unwired
	}
	return Used
}

// countDeclaredHandlers counts those that no call registers: by a decorator, or by taking a request.
func (p *program) countDeclaredHandlers() (count int) {
	for _, fn := range p.functions {
		takesRequest := p.language == ir.Python && fn.arity() > 0 && p.words.Is(fn.Params[len(fn.Params)-fn.arity()].Name, "request-parameter")
		if takesRequest || p.isHandler(fn) {
			count++
		}
	}
	return count
}

// isShadowed reports whether a Python file stands beside a package of its name, which is imported in its place.
func (p *program) isShadowed(u *unit) bool {
	stem, isPython := strings.CutSuffix(u.name, ".py")
	return isPython && p.isPackage(stem)
}

// isUnnamed reports whether nothing names a function, and no framework can know it by convention.
func (p *program) isUnnamed(fn *function) bool {
	if fn.called || !fn.isDeclared() || len(fn.Decorators) > 0 || p.isKnownByConvention(fn) {
		return false
	}
	if p.mentioned == nil {
		p.mentioned = make(map[string]bool, 2*len(p.functions))
		for _, u := range p.units {
			for _, name := range u.file.Mentions {
				p.mentioned[name] = true
			}
		}
	}
	return !p.mentioned[fn.Name]
}

func (p *program) isKnownByConvention(fn *function) bool {
	c := fn.class
	switch {
	case fn.Name == "main" || fn.Name == "init" || p.words.Is(fn.Name, "handler-method"):
		return true
	case p.language == ir.Go:
		return false
	case p.language == ir.Python:
		isRow := c != nil && c.library != nil && c.unit.service.Schema[c.key] != nil
		return strings.HasPrefix(fn.Name, "__") || p.words.StartsWith(fn.Name, "looked-up") || c != nil && !isRow && (c.foreign || c.library != nil)
	case c == nil:
		return fn.HasSelf || p.words.Is(fn.Name, "route-export")
	}
	isService := len(c.Decorators) == 1 && p.words.Is(decoratorName(c.Decorators[0]), "plain-decorator") && len(c.Implements) == 0 && !p.words.StartsWith(fn.Name, "looked-up")
	return fn.isConstructor() || c.foreign || c.library != nil || len(c.Decorators) > 0 && !isService || p.words.Is(fn.Name, "route-export")
}

// isStrayScript reports whether a function is in a JavaScript file whose name ends no import anywhere.
func (p *program) isStrayScript(fn *function) bool {
	if p.language != ir.TypeScript || !fn.isDeclared() || len(fn.Decorators) > 0 || p.isKnownByConvention(fn) {
		return false
	}
	stem := func(name string) string { return strings.TrimSuffix(slashed.Base(name), slashed.Ext(name)) }
	if p.importedStems == nil {
		p.importedStems = map[string]bool{"index": true, "main": true}
		for _, u := range p.units {
			for _, imported := range u.file.Imports {
				p.importedStems[slashed.Base(imported.Module)], p.importedStems[stem(imported.Module)] = true, true
			}
		}
	}
	return !p.importedStems[stem(fn.unit.name)]
}

// isImported reports whether a Go file is part of a program, or of a package that some other file imports.
func (p *program) isImported(u *unit) bool {
	if p.imported == nil {
		p.imported = map[*scope]bool{}
		for _, user := range p.units {
			for _, imported := range user.file.Imports {
				if m := p.resolveGo(imported.Module); m != nil {
					p.imported[m.scope] = true
				}
			}
		}
	}
	return u.file.Package == "main" || p.imported[u.scope] || u.folder == "."
}

// imports reports whether a file imports one of a concept's modules.
func (p *program) imports(u *unit, concept string) bool {
	return slices.ContainsFunc(u.file.Imports, func(imported ir.Import) bool { return p.words.Is(imported.Module, concept) })
}
