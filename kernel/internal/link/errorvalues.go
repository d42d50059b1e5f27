package link

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// This file handles errors that are values, as Go's are.

// split is the path on which a call that has just returned has failed. If its error is tested at once,
// each outcome continues into its own branch, as if the error had been raised.
type split struct {
	err    *flow.Value
	failed point
}

type heeding uint8

const (
	unheeded heeding = iota
	tested
	reported // logged, stored, or returned from the flow
)

// errorFate is what has become of an effect's error, and where it was last in hand.
type errorFate struct {
	fate  heeding
	site  flow.Site
	frame *flow.Frame
	after int
}

// rejoin gives up on keeping a call's outcomes apart.
func (r *run) rejoin() {
	s := r.split
	if s == nil {
		return
	}
	r.split = nil
	r.guard, r.held = flow.CommonGuard(r.guard, s.failed.guard), r.union(r.held, s.failed.held)
	s.failed.at.Next = r.arena.nodeLists.add(s.failed.at.Next, r.node(flow.Join))
}

// hand notes that errors have just been given to the present function.
func (r *run) hand(errors []*flow.Effect, site flow.Site) {
	if r.errors == nil {
		r.errors = map[*flow.Effect]errorFate{}
	}
	for _, e := range errors {
		if r.errors[e].fate != reported {
			r.errors[e] = errorFate{site: site, frame: r.act.frame, after: r.lastID()}
		}
	}
}

func (r *run) heed(errors []*flow.Effect, how heeding) {
	for _, e := range errors {
		if seen, ok := r.errors[e]; ok && seen.fate < how {
			seen.fate = how
			r.errors[e] = seen
		}
	}
}

func (r *run) failure(errors []*flow.Effect) *flow.Value {
	v := r.value(flow.Failure, "")
	v.Errors = errors
	return v
}

func (r *run) isError(v *flow.Value, n *ir.Node) bool {
	if o := objectOf(v); o != nil && o.handle.IsTransaction() && !r.p.words.Is(n.Text, "error-variable") {
		return false // a handle that carries its error with it
	}
	return len(v.Errors) > 0 || v.Op == flow.Failure || v.Certain || v.Op == flow.Derived && v.Text == "" && len(v.Args) == 1 || r.p.words.Is(n.Text, "error-variable") || n.Op == ir.Name && strings.HasSuffix(n.Text, "Err")
}

// errorState says whether an error is known to be set on this path.
func (r *run) errorState(err *flow.Value) flow.Fact {
	if err.Op == flow.Nil {
		return flow.No
	}
	if err.Certain || err.Op == flow.Record {
		return flow.Yes
	}
	for g := r.guard; g != nil; g = g.Outer {
		if g.OnError && (g.Cond == err || g.Holds && failureIn(g.Cond, 4) == err && g.Cond.Op != flow.Logic) && (g.Holds || g.Class == flow.AnyError) {
			return flow.Known(g.Holds)
		}
	}
	return flow.Maybe
}

// testError sets the paths on which err is, and is not, an error of this class.
func (r *run) testError(err, cond *flow.Value, class flow.ErrorClass, yes, no *path) {
	if class == flow.AnyError && cond != err {
		class = flow.Transport // a test for a broad type still lets other errors by
	}
	if class == flow.AnyError || r.p.language != ir.Go {
		r.heed(err.Errors, tested)
	}
	g := flow.Guard{Cond: cond, OnError: true, Errors: err.Errors, Class: class}
	failed := g
	failed.Holds = true
	if s := r.split; s != nil && s.err == err {
		r.split = nil
		well := r.save()
		r.point = s.failed
		r.assume(failed)
		r.leaveTo(yes)
		if class != flow.AnyError {
			r.point = s.failed
			r.assume(g)
			well.split = &split{err, r.point}
		}
		r.resume(well)
		r.split = nil
		r.assume(g)
		r.split = well.split
		r.leaveTo(no)
		return
	}
	state := r.errorState(err)
	r.rejoin()
	var start path
	r.saveTo(&start)
	*yes, *no = path{}, path{}
	if state != flow.No {
		r.assume(failed)
		r.leaveTo(yes)
	}
	if r.resumeFrom(&start); state != flow.Yes || class != flow.AnyError {
		r.assume(g)
		r.leaveTo(no)
	}
}

// spread turns one call's result into as many values as a Go assignment takes. The last is its error.
func (r *run) spread(v *flow.Value, count int) []*flow.Value {
	values := r.arena.valueLists.list(count)
	if v.Op == flow.List && len(v.Members) == count && v.Text == tuple {
		for i, m := range v.Members {
			values[i] = m.Value
		}
		return values
	}
	values[0] = v
	for i := 1; i < count; i++ {
		values[i] = r.derive("", v)
	}
	if count > 1 && len(v.Errors) > 0 {
		values[count-1], v.Errors = r.failure(v.Errors), nil
	}
	return values
}

const tuple = "(tuple)"

func (r *run) tuple(values []*flow.Value) *flow.Value {
	if len(values) == 1 {
		return values[0]
	}
	v := r.list(values...)
	v.Text = tuple
	return v
}

func (r *run) namedResults() []*flow.Value {
	var values []*flow.Value
	for _, name := range r.act.fn.ResultVars {
		values = append(values, r.eval(name))
	}
	return values
}

// returnsClearedError reports whether a return ends in an error variable that a test on this path has found to be nil.
func (r *run) returnsClearedError(results *ir.Node) bool {
	if results != nil && results.Op == ir.List {
		results = results.Kid(len(results.Kids) - 1)
	}
	if results == nil || results.Op != ir.Name || results.Depth != 0 || !r.act.fn.returnsError {
		return false
	}
	err := r.eval(results)
	return err.Op != flow.Nil && r.errorState(err) == flow.No
}

func (r *run) returnGo(v *flow.Value, cleared bool) {
	fn := r.act.fn
	count := len(fn.Results)
	if count == 0 || v == nil && len(fn.ResultVars) != count {
		r.exit(nil, false)
		return
	}
	values := r.namedResults()
	if v != nil {
		values = r.spread(v, count)
	}
	leave := func(failed bool) {
		for i, name := range fn.ResultVars[:min(count, len(fn.ResultVars))] {
			r.bind(name, values[i])
		}
		r.exit(r.tuple(values), failed)
	}
	if !fn.returnsError {
		leave(false)
		return
	}
	err := values[count-1]
	state := r.errorState(err)
	if state == flow.Maybe && (err.Shared || err.Op == flow.Derived && (err.Text == "New" || r.p.words.Means(err.Text, "error-maker") || slices.ContainsFunc(err.Args, r.isKnownFailure))) {
		state = flow.Yes
	}
	var yes, no path
	r.saveTo(&yes)
	r.saveTo(&no)
	if state == flow.Maybe {
		r.testError(err, err, flow.AnyError, &yes, &no)
	}
	if r.resumeFrom(&yes); state != flow.No {
		values[count-1] = r.certain(err)
		leave(true)
	}
	if r.resumeFrom(&no); state != flow.Yes {
		values[count-1] = r.value(flow.Nil, "")
		next := len(r.flow.Nodes)
		if leave(false); cleared && next < len(r.flow.Nodes) {
			r.flow.Nodes[len(r.flow.Nodes)-1].Cleared = true
		}
	}
	r.point = point{}
}

// isKnownFailure reports whether a value is an error that a test on this path has found to be set.
func (r *run) isKnownFailure(v *flow.Value) bool {
	return v != nil && v.Op != flow.Record && r.errorState(v) == flow.Yes
}

// certain returns an error that is known to be set, with the failures that led to it in this function.
func (r *run) certain(err *flow.Value) *flow.Value {
	v := r.failure(err.Errors)
	v.Certain, v.Args, v.Text = true, r.arena.valueLists.add(nil, err), err.Text
	if g := lastFailure(r.guard, nil); g != nil && g.Node.Frame == r.act.frame {
		v.Errors = r.union(v.Errors, g.Errors)
	}
	return v
}

// deferred is a call that waits for its function's end. callee is nil if it is only evaluated then.
type deferred struct {
	node   *ir.Node
	callee *flow.Value
	call   *call
}

// deferCall fixes a method's receiver, or makes the call that gives the function, now, as Go does, since its variable may be given another value before the end.
func (r *run) deferCall(n *ir.Node) deferred {
	d := deferred{node: n}
	if n.Op == ir.Call && len(n.Kids) == 1 && (n.Kid(0).Op == ir.Field || n.Kid(0).Op == ir.Call) {
		d.callee, d.call = r.prepare(n)
	}
	return d
}

func (r *run) runDeferred(d deferred) {
	if d.callee == nil {
		r.eval(d.node)
		return
	}
	r.callPrepared(d.callee, d.call)
}

// settleErrors writes what this path knows of the errors that deferred closures can see into the variables
// themselves, since exits are merged, and their conditions lost, before those closures run.
func (r *run) settleErrors() (anySet bool) {
	for _, slot := range r.act.fn.Captured {
		err := r.act.env.slots[slot]
		if err == nil || objectOf(err) != nil {
			continue
		}
		if r.isKnownFailure(err) {
			r.set(r.act.env, slot, r.certain(err))
			anySet = true
		}
	}
	return anySet
}

// runDefers runs a Go function's deferred calls on each kind of exit.
func (r *run) runDefers(exits []jump) []jump {
	act := r.act
	if len(act.defers) == 0 {
		return exits
	}
	var done []jump
	for len(exits) > 0 {
		first := exits[0]
		var alike []jump
		alike, exits = r.part(exits, func(j *jump) bool {
			return j.failed == first.failed && j.errorSet == first.errorSet && j.defers == first.defers
		})
		first.value = r.gather(alike)
		named := len(act.fn.ResultVars) == len(act.fn.Results) && act.fn.returnsError
		if named && first.failed {
			last := act.fn.ResultVars[len(act.fn.ResultVars)-1]
			r.bind(last, r.certain(r.eval(last)))
		}
		r.within(flow.Cleanup, flow.Library{}, func(*flow.Scope) {
			for _, d := range slices.Backward(act.defers[:first.defers]) {
				if r.alive() {
					r.act.line = d.node.Line
					r.runDeferred(d)
				}
			}
		})
		if named {
			first.value = r.tuple(r.namedResults())
		}
		if first.path = r.leave(); first.at != nil {
			done = r.arena.jumps.add(done, first)
		}
	}
	return done
}

// finishGo joins a Go function's exits, and keeps the failed ones apart for the caller to test.
func (r *run) finishGo(exits []jump) *flow.Value {
	fn := r.act.fn
	exits = r.runDefers(exits)
	failures, successes := r.part(exits, func(j *jump) bool { return j.failed })
	if len(failures) == 0 || len(successes) == 0 {
		either := successes
		if len(failures) > 0 {
			either = failures
		}
		if len(either) == 0 {
			r.point = point{}
			return nil
		}
		return r.asTuple(r.gather(either), fn)
	}
	bad := r.spread(r.asTuple(r.gather(failures), fn), len(fn.Results))
	r.rejoin()
	failed := r.point
	values := r.spread(r.asTuple(r.gather(successes), fn), len(fn.Results))
	r.rejoin()
	last := len(values) - 1
	err := r.failure(r.union(bad[last].Errors, values[last].Errors))
	err.Args = []*flow.Value{r.choiceOf([]path{{point: r.point}}, flow.CommonGuard(r.guard, failed.guard))}
	for i := range values[:last] {
		if bad[i].Op == flow.Bool || bad[i].Op == flow.Either && bad[i].Meaning == nil || values[i].IsConstant() {
			values[i] = r.either(nil, values[i], bad[i])
		}
	}
	values[last], r.split = err, &split{err, failed}
	return r.tuple(values)
}

func (r *run) asTuple(v *flow.Value, fn *function) *flow.Value {
	if v != nil && len(fn.Results) > 1 && v.Op == flow.List {
		v.Text = tuple
	}
	return v
}

// errorsOf lists the failures that a call's results report.
func errorsOf(v *flow.Value) []*flow.Effect {
	if v.Op == flow.List && v.Text == tuple && len(v.Members) > 0 {
		return v.Members[len(v.Members)-1].Value.Errors
	}
	return v.Errors
}
