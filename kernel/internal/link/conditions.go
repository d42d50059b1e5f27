package link

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// branch evaluates a condition, and sets the paths on which it holds and on which it does not.
func (r *run) branch(n *ir.Node, yes, no *path) {
	switch {
	case n.Op == ir.Not:
		r.branch(n.Kid(0), no, yes)
		return
	case n.Op == ir.Binary && n.Text == "&&":
		var early path
		r.branch(n.Kid(0), yes, &early)
		r.resumeFrom(yes)
		r.branch(n.Kid(1), yes, no)
		*no = r.meet(early, *no)
		return
	case n.Op == ir.Binary && n.Text == "||":
		var early path
		r.branch(n.Kid(0), &early, no)
		r.resumeFrom(no)
		r.branch(n.Kid(1), yes, no)
		*yes = r.meet(early, *yes)
		return
	case !r.alive():
		*yes, *no = path{}, path{}
		return
	}
	v := r.eval(n)
	r.goTo(flow.Site{Line: n.Line, EndLine: max(n.Line, n.EndLine)})
	r.consume(v)
	if n.Op == ir.Binary && r.p.language == ir.Go && v.Op == flow.Compare && len(v.Args) == 2 && v.Args[1].Op == flow.Nil && r.isError(v.Args[0], n.Kid(0)) {
		if v.Text == "==" {
			yes, no = no, yes
		}
		r.testError(v.Args[0], v.Args[0], flow.AnyError, yes, no)
		return
	}
	r.test(v, yes, no)
}

// meet joins two ways for a condition to come out, and keeps what either tested.
func (r *run) meet(a, b path) path {
	if a.at == nil || b.at == nil {
		r.join(a, b)
		return r.leave()
	}
	common := flow.CommonGuard(a.guard, b.guard)
	either := r.value(flow.Logic, "||", appendConditions(appendConditions(nil, a.guard, common), b.guard, common)...)
	g := flow.Guard{Cond: either, Holds: true}
	if x, y := lastFailure(a.guard, common), lastFailure(b.guard, common); x != nil && y != nil {
		g.OnError, g.Errors, g.Class = true, r.union(x.Errors, y.Errors), min(x.Class, y.Class)
	}
	r.join(a, b)
	r.assume(g)
	return r.leave()
}

func lastFailure(from, until *flow.Guard) *flow.Guard {
	for g := from; g != nil && g != until; g = g.Outer {
		if g.Failed() {
			return g
		}
	}
	return nil
}

func (r *run) test(v *flow.Value, yes, no *path) {
	for v.Op == flow.Not {
		v, yes, no = v.Args[0], no, yes
	}
	if known := truth(v); known != flow.Maybe {
		if known == flow.No {
			yes, no = no, yes
		}
		r.leaveTo(yes)
		*no = path{}
		return
	}
	if failure := failureIn(v, 5); failure != nil && failure != v {
		if v.Op == flow.Compare && v.Text == "!=" {
			yes, no = no, yes
		}
		r.testError(failure, v, r.classify(v, flow.Refusal), yes, no)
		return
	}
	r.rejoin()
	r.saveTo(no)
	r.assume(flow.Guard{Cond: v, Holds: true})
	r.leaveTo(yes)
	r.resumeFrom(no)
	r.assume(flow.Guard{Cond: v})
	r.leaveTo(no)
}

// truth folds a condition on literals. A shared setting is never folded, since a deployment may change it.
func truth(v *flow.Value) flow.Fact {
	switch {
	case v.Shared:
	case v.Op == flow.Nil:
		return flow.No
	case v.Op == flow.Bool:
		return flow.Known(v.Text == "true")
	case v.Op == flow.Function, isGivenHandle(v):
		return flow.Yes
	case v.Op == flow.Compare && len(v.Args) == 2 && v.Args[0].Op == flow.Derived && v.Args[0].Text == variadic:
		return compareNumbers(v.Args[0].Args[0], v.Text, v.Args[1])
	case v.Op == flow.Compare && (v.Text == "==" || v.Text == "!=") && len(v.Args) == 2:
		a, b := v.Args[0], v.Args[1]
		if a.Shared && a.Op != flow.String || b.Shared && b.Op != flow.String {
			break
		}
		if a.IsConstant() && b.IsConstant() && a.Op != flow.Number && b.Op != flow.Number && (a.Op == b.Op || a.Op == flow.Nil || b.Op == flow.Nil) {
			return flow.Known(flow.Same(a, b) == (v.Text == "=="))
		}
		if b.Op == flow.Nil && isGivenHandle(a) {
			return flow.Known(v.Text == "!=")
		}
	}
	return flow.Maybe
}

// isGivenHandle reports whether a value is surely a transaction or connection, so that no fallback to the pool runs.
func isGivenHandle(v *flow.Value) bool {
	h := objectOf(v).handleOrNil()
	if h == nil || v.Op == flow.Either || v.Op == flow.Carried || v.Op == flow.Unknown {
		return false
	}
	if h.Unseen {
		return h.IsTransaction() && v.Op == flow.Derived
	}
	return h.IsTransaction() || h.Kind != flow.Pool && h.Kind != flow.Ambient && !v.Shared
}

func compareNumbers(a *flow.Value, op string, b *flow.Value) flow.Fact {
	x, _ := a.Float()
	y, known := b.Float()
	if !known {
		return flow.Maybe
	}
	return flow.Known(x < y && strings.ContainsAny(op, "<!") || x > y && strings.ContainsAny(op, ">!") || x == y && op != "!=" && strings.Contains(op, "="))
}

// failureIn finds the error that a condition looks at.
func failureIn(v *flow.Value, depth int) *flow.Value {
	if v.Op == flow.Failure || len(v.Errors) > 0 && v.Op != flow.Result && v.Op != flow.Derived && depth < 5 {
		return v
	}
	if depth == 0 || v.Op == flow.Result || v.Op == flow.Carried || v.Op == flow.Choice || v.Op == flow.Concat {
		return nil
	}
	for _, arg := range v.Args {
		if arg == nil || arg.Op == flow.Derived && objectOf(arg).handleOrNil().IsTransaction() && v.Op == flow.Compare && v.Args[len(v.Args)-1].Op == flow.String {
			continue // a handle carries its error with it, but this asks about something else
		}
		if len(arg.Errors) > 0 && (v.Op == flow.Compare && v.Text != "<" && v.Text != ">" && v.Args[len(v.Args)-1].Op != flow.Number || v.Op == flow.Derived && (strings.HasPrefix(strings.ToLower(v.Text), "is") || v.Text == "As")) {
			return arg
		}
		if found := failureIn(arg, depth-1); found != nil {
			return found
		}
	}
	return nil
}

// errorConcepts are in order: an earlier one decides.
var errorConcepts = []struct {
	concept string
	class   flow.ErrorClass
	inPart  bool // a word of a name is enough
}{
	{"any-error", flow.AnyError, false}, {"transport-type", flow.Transport, false},
	{"transport-error", flow.Transport, true}, {"conflict-error", flow.Conflict, true}, {"absent-error", flow.Absent, true},
}

// classify says which errors a test or a list of types picks out, from the names in it.
func (r *run) classify(cond *flow.Value, otherwise flow.ErrorClass) flow.ErrorClass {
	names := r.p.names[:0]
	var gather func(*flow.Value, int)
	gather = func(v *flow.Value, depth int) {
		if v == nil || depth == 0 || v.Op == flow.Failure || v.Op == flow.Result {
			return
		}
		names = append(names, v.Text)
		if i, ok := v.Meaning.(*instance); ok {
			names = append(names, i.table)
		}
		for _, arg := range v.Args {
			gather(arg, depth-1)
		}
		for _, m := range v.Members {
			gather(m.Value, depth-1)
		}
	}
	gather(cond, 5)
	r.p.names = names
	return r.classOf(names, otherwise)
}

func (r *run) classOf(names []string, otherwise flow.ErrorClass) flow.ErrorClass {
	best := len(errorConcepts)
	for _, name := range names {
		if name != "" {
			best = min(best, r.p.errorNames.answer(name, "", func() int { return r.p.errorConceptOf(name) }))
		}
	}
	if best == len(errorConcepts) {
		return otherwise
	}
	return errorConcepts[best].class
}

// errorConceptOf returns the place of the first of errorConcepts that a name has, or else their number.
func (p *program) errorConceptOf(name string) int {
	for i, known := range errorConcepts {
		if p.words.Is(name, known.concept) || known.inPart && p.words.Means(name, known.concept) {
			return i
		}
	}
	return len(errorConcepts)
}

// conditional runs an if statement or expression.
func (r *run) conditional(n *ir.Node, wanted bool) *flow.Value {
	outer := r.guard
	var starts, ends [2]path
	r.branch(n.Kid(0), &starts[0], &starts[1])
	if yes, no := starts[0].guard, starts[1].guard; starts[0].at != nil && starts[1].at != nil && yes != outer && no != outer && yes != no {
		yes.Rival, no.Rival = no, yes
	}
	values, extra := make([]*flow.Value, 0, 2), make([]*flow.Value, 0, 8)
	for i := range starts {
		start := &starts[i]
		if r.resumeFrom(start); !r.alive() {
			continue
		}
		arm := n.Kid(i + 1)
		failure := lastFailure(r.guard, outer)
		switch {
		case wanted && arm != nil:
			values = append(values, r.eval(arm))
		case failure != nil && r.p.language == ir.Go && (arm != nil || starts[1].at == nil):
			class := failure.Class
			if class == flow.AnyError && failure != r.guard {
				class = flow.Refusal // the rest of the condition picks out some errors
			}
			r.catching(&flow.Catch{Node: failure.Node, Causes: failure.Errors, Class: class}, func() { r.statement(arm) })
		default:
			r.statement(arm)
		}
		if r.alive() && flow.CommonGuard(r.guard, start.guard) == start.guard {
			extra = appendTests(extra, r.guard, start.guard)
		}
		r.leaveTo(&ends[i])
	}
	both := ends[0].at != nil && ends[1].at != nil
	var choice *flow.Value
	if wanted || both && len(extra) > 0 {
		choice = r.choiceOf(starts[:], outer)
	}
	r.join(ends[:]...)
	if both && len(extra) > 0 {
		// One arm can leave early, so what follows still depends on what it tested.
		r.assume(flow.Guard{Cond: r.value(flow.Logic, "||", append(extra, choice.Args...)...), Holds: true})
	}
	if v := r.either(choice, values...); v != nil {
		return v
	}
	return r.unknown()
}

// appendTests adds the conditions on data, leaving out those that only say that nothing failed.
func appendTests(conditions []*flow.Value, from, until *flow.Guard) []*flow.Value {
	for g := from; g != until; g = g.Outer {
		if !g.OnError || g.Class == flow.Absent || g.Class == flow.Conflict {
			conditions = appendConditions(conditions, g, g.Outer)
		}
	}
	return conditions
}

// logic evaluates &&, || and ?? for their value.
func (r *run) logic(n *ir.Node) *flow.Value {
	left := r.eval(n.Kid(0))
	switch known := truth(left); {
	case left.Op == flow.Nil && !left.Shared && n.Text != "&&", known == flow.Yes && n.Text == "&&", known == flow.No && n.Text == "||":
		return r.eval(n.Kid(1))
	case known != flow.Maybe:
		return left
	}
	if o := objectOf(left); o != nil && o.handle != nil && !o.handle.Unseen && n.Text != "&&" && left.Op != flow.Either {
		return left
	}
	var right *flow.Value
	if hasCall(n.Kid(1), 3) && r.alive() {
		r.rejoin()
		skipped := r.save()
		r.assume(flow.Guard{Cond: left, Holds: n.Text == "&&"})
		right = r.eval(n.Kid(1))
		r.join(r.leave(), skipped)
	} else {
		right = r.eval(n.Kid(1))
	}
	if n.Text == "&&" || left.Op == flow.Compare || left.Op == flow.Not {
		v := r.value(flow.Logic, n.Text, left, right)
		v.Promise, v.Meaning = right.Promise, right.Meaning
		return v
	}
	return r.either(nil, left, right)
}

func hasCall(n *ir.Node, depth int) bool {
	return n != nil && (n.Op == ir.Call || n.Op == ir.Assign || depth > 0 && slices.ContainsFunc(n.Kids, func(kid *ir.Node) bool { return hasCall(kid, depth-1) }))
}
