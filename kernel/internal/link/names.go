package link

import (
	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// frameUses answers flow.Flow.Uses.
func (p *program) frameUses(frame *flow.Frame, wanted func(string) bool) bool {
	fn, _ := frame.Meaning.(*function)
	return fn != nil && !frame.TopLevel && p.uses(fn, wanted)
}

// uses reports whether a function, or a closure in it, has a wanted name for a member, global, keyword or type.
// Strings and local variables do not count, as they can be called anything.
func (p *program) uses(fn *function, wanted func(string) bool) (found bool) {
	p.readCode(fn)
	visit := func(n *ir.Node) {
		switch {
		case found:
		case n.Op == ir.Closure:
			found = p.uses(fn.unit.functions[n.Slot], wanted)
		case n.Op == ir.Field, n.Op == ir.Named, n.Op == ir.Name && n.Depth == ir.Global:
			found = wanted(n.Text)
		}
	}
	for _, decorator := range fn.Decorators {
		walk(decorator, visit)
	}
	for _, param := range fn.Params {
		walk(param.Type, visit)
	}
	walk(fn.Body(), visit)
	return found
}
