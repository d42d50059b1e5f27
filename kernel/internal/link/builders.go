package link

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// dropResult runs a call whose result is not used. A builder's method is then called for what it does to the builder.
func (r *run) dropResult(n *ir.Node) {
	effects := len(r.flow.Effects)
	result := r.eval(n)
	built := builderIn(result)
	if built == nil || !built.t.Fluent || r.p.language == ir.Python {
		return
	}
	name := r.builderVariable(n, built)
	switch {
	case name == nil:
	case built.lazy == nil && effects == len(r.flow.Effects):
		r.change(r.eval(name), built)
	case built.lazy != nil && r.p.language == ir.TypeScript:
		if slices.ContainsFunc(r.act.fn.Params, func(param ir.Param) bool { return param.Name == name.Text }) {
			r.escape(result) // it is the caller's to await
		}
		r.setName(name, result) // it runs, as it now is, where the variable is awaited
	}
}

// builderVariable returns the local variable that a chain starts from, or that a helper is given, if it holds such a builder.
func (r *run) builderVariable(call *ir.Node, built *object) *ir.Node {
	head := call
	for head.Op == ir.Call && head.Kid(0).Op == ir.Field {
		head = head.Kid(0).Kid(0)
	}
	candidates := []*ir.Node{head}
	if built.lazy != nil {
		candidates = append(candidates, call.Kids[1:]...)
	}
	for _, n := range candidates {
		if n != nil && n.Op == ir.Name && n.Depth != ir.Global {
			if before := builderIn(r.eval(n)); before != nil && before.t == built.t {
				return n
			}
		}
	}
	return nil
}

// builderIn returns the library value that v is, or that it promises.
func builderIn(v *flow.Value) *object {
	if v = core(v); v.Promise != nil && v.Op == flow.Derived {
		v = v.Args[0]
	}
	return objectOf(v)
}
