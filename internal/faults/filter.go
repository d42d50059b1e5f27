package faults

import (
	"maps"
	"slices"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/faultline/faultline/internal/faults/seccomp"
)

// filters has the syscalls that each service's filter must hold.
type filters map[*service][]string

// filters works them out before a test, since a filter is fixed when its service starts. Each costs
// time, so a service that the test cannot fault gets none.
func (s *spec) filters(t *test) filters {
	f := filters{}
	for _, svc := range s.services {
		for _, entry := range svc.ops {
			f.add(svc, entry.key)
		}
	}
	f.addAssumptions(t.faults)
	for _, path := range slices.Sorted(maps.Keys(s.files)) {
		globals, tree := s.modules[s.moduleKey(path)], s.files[path].tree
		mentions := map[string]int{}
		walk(tree, func(n syntax.Node) {
			if ident, ok := n.(*syntax.Ident); ok {
				mentions[ident.Name]++
			}
		})
		for _, statement := range tree.Stmts {
			if def, ok := statement.(*syntax.DefStmt); ok {
				name := def.Name.Name
				if other := s.tests[name]; other != nil && other != t && mentions[name] == 1 && sameFunction(other.body, globals[name]) {
					continue // another test's function, which nothing calls
				}
			}
			walk(statement, func(n syntax.Node) { f.addCall(s, n, statement, globals) })
		}
	}
	return f
}

func (f filters) add(svc *service, keyword string) {
	syscalls := svc.operation(keyword).syscalls
	if _, err := seccomp.Expand(syscalls...); err == nil && svc.mock == nil && seccomp.Supported() == nil {
		f[svc] = append(f[svc], syscalls...)
	}
}

func (f filters) addAssumptions(assumptions []*assumption) {
	for _, a := range assumptions {
		for _, in := range a.injections {
			if in.endpoint == nil {
				f.add(in.service, in.keyword)
			}
		}
	}
}

// addCall reads a call, within a top-level statement, that may inject or trace. A target that is no
// plain global may be any service.
func (f filters) addCall(s *spec, n, statement syntax.Node, globals starlark.StringDict) {
	call, name := builtinCall(n)
	traces := name == "trace" || name == "trace_start"
	if !traces && name != "fault" && name != "fault_start" {
		return
	}
	targets, injects := s.services, false
	var words []string
	for i, argument := range call.Args {
		switch keyword, value := keywordOf(argument); {
		case i == 0 && keyword == "" || keyword == "svc":
			if svc, ok := globalValue(value, globals).(*service); ok {
				targets = []*service{svc}
			}
		case keyword == "run":
		case isSpread(value) || traces && hasLocal(value):
			words = append(words, s.candidateWords(statement, globals)...)
		case traces:
			words = append(words, stringsIn(value, globals)...)
		default:
			words, injects = append(words, keyword), true
		}
	}
	for _, word := range words {
		for _, svc := range targets {
			f.add(svc, word)
		}
	}
	if !traces && !injects { // its target is an assumption, which may have been made on the spot
		f.addAssumptions(s.assumptions)
		s.eachAssumedKeyword(f.add)
	}
}

func (s *spec) eachAssumedKeyword(visit func(*service, string)) {
	for _, file := range s.files {
		walk(file.tree, func(n syntax.Node) {
			if call, name := builtinCall(n); name == "fault_assumption" {
				for _, argument := range call.Args {
					for _, svc := range s.services {
						keyword, _ := keywordOf(argument)
						visit(svc, keyword)
					}
				}
			}
		})
	}
}

func isSpread(argument syntax.Expr) bool {
	unary, ok := argument.(*syntax.UnaryExpr)
	return ok && unary.Op == syntax.STARSTAR
}

func hasLocal(expr syntax.Expr) (found bool) {
	walk(expr, func(n syntax.Node) {
		scope := scopeOf(n)
		found = found || scope == resolve.Local || scope == resolve.Cell || scope == resolve.Free
	})
	return found
}

// candidateWords returns what a statement could mean by syscalls that it holds in a variable: the text
// and keywords in it, and in the calls of the function that it defines.
func (s *spec) candidateWords(statement syntax.Node, globals starlark.StringDict) (words []string) {
	gather := func(root syntax.Node, globals starlark.StringDict) {
		words = append(words, stringsIn(root, globals)...)
		walk(root, func(n syntax.Node) {
			if pair, ok := n.(*syntax.BinaryExpr); ok {
				keyword, _ := keywordOf(pair)
				words = append(words, keyword)
			}
		})
	}
	gather(statement, globals)
	def, ok := statement.(*syntax.DefStmt)
	if !ok {
		return words
	}
	for path, file := range s.files {
		walk(file.tree, func(n syntax.Node) {
			if call, ok := n.(*syntax.CallExpr); ok {
				if callee, ok := call.Fn.(*syntax.Ident); ok && callee.Name == def.Name.Name {
					gather(call, s.modules[s.moduleKey(path)])
				}
			}
		})
	}
	return words
}

// stringsIn returns the text that an expression writes out, or takes from a global.
func stringsIn(expr syntax.Node, globals starlark.StringDict) (found []string) {
	walk(expr, func(n syntax.Node) {
		var names many[string]
		if literal, ok := n.(*syntax.Literal); ok && literal.Token == syntax.STRING {
			found = append(found, literal.Value.(string))
		} else if dict, ok := globalValue(n, globals).(*starlark.Dict); ok {
			for _, key := range dict.Keys() {
				found = append(found, textOf(key))
			}
		} else if global := globalValue(n, globals); global != nil && names.Unpack(global) == nil {
			found = append(found, names...)
		}
	})
	return found
}
