package link

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// Budgets count steps, never time, so that a result does not depend on the machine.
const (
	stepsPerFlow  = 9000 // past this, no more named functions are unfolded
	deepestCall   = 7    // calls of named functions
	deepestNest   = 40   // closures too
	smallFunction = 70   // is followed even with no effect, for the values that it passes on
	smallHelper   = 400  // is followed when it is handed a library's value or a function
)

// refer notes in the survey that the present function uses another.
func (r *run) refer(fn *function) {
	if r.mode == surveyMode && fn != r.owner && fn.isDeclared() {
		r.p.addCallee(r.owner, fn)
	}
}

// noteRun marks a closure that this run made. Those of other runs are shared.
func (r *run) noteRun(c *closure) {
	if c.owner == r.id {
		c.ran = true
	}
}

// wrappersOf evaluates a function's decorators, outermost first.
func (p *program) wrappersOf(fn *function) []*flow.Value {
	if len(fn.Decorators) == 0 || !fn.isDeclared() {
		return nil
	}
	if p.journal.use(fn.cell); fn.decorated {
		return fn.wrappers
	}
	fn.decorated = true
	p.journal.note(decoratorsEntry).function(fn)
	defer p.journal.resume(p.journal.setOff(fn.cell))
	p.scratch(fn.unit, func(r *run) {
		r.mode = surveyMode // so that a decorator's factory is followed
		for _, decorator := range fn.Decorators {
			v := r.eval(decorator)
			r.goTo(r.siteOf(decorator))
			if o, ok := v.Meaning.(*object); ok && o.scope == nil && decorator.Op != ir.Call {
				v = r.apply(v, &call{site: r.site(), name: decorator.Text})
			} else if v.Meaning == nil && decorator.Op != ir.Call && decorator.Op == ir.Field {
				v = r.apply(v, &call{site: r.site(), name: decorator.Text})
			}
			v = freeze(v, frozenDepth)
			fn.wrappers = append(fn.wrappers, v)
			p.journal.change(fn.cell, p.journal.digest(0, v))
		}
	})
	return fn.wrappers
}

// gained returns the library type that a function has from its decorators, as a task has.
func (p *program) gained(fn *function) *object {
	for _, v := range p.wrappersOf(fn) {
		if o := objectOf(v); o != nil && o.scope != nil && o.scope.kind.IsEntry() && o.scope.gains {
			name := &flow.Value{Op: flow.String, Text: fn.Name}
			return &object{t: o.t, roles: o.t.Roles.With(flow.Binding{Role: flow.RoleTable, Value: name})}
		}
	}
	return nil
}

// invoke calls a function of the project, through its decorators.
func (r *run) invoke(target *closure, c *call) *flow.Value {
	fn := target.fn
	isRoot := r.root == fn
	r.p.read(fn.unit.fact)
	if !isRoot && !target.bare && fn.isDeclared() {
		r.refer(fn)
		if r.mode == surveyMode && fn != r.owner {
			r.p.noteCalled(fn)
		}
		if !fn.started {
			r.finishLearning() // the callee may use a field that has just been set
		}
		r.p.survey(fn)
		if r.repeats(fn, c) {
			return r.unknown()
		}
		if !r.follows(target, c) {
			return r.skip(target, c)
		}
		if r.mode == flowMode && fn.tellsLittle() {
			return r.enterOnce(target, c)
		}
	}
	if target.bare || len(r.p.wrappersOf(fn)) == 0 {
		return r.enter(target, c)
	}
	bare := r.arena.closures.hold(*target)
	bare.bare, bare.ran = true, false
	return r.throughWrappers(bare, c, 0, isRoot)
}

func (r *run) throughWrappers(target *closure, c *call, next int, isRoot bool) *flow.Value {
	wrappers := target.fn.wrappers
	if next == len(wrappers) {
		target.ran = true
		return r.enter(target, c)
	}
	inner := func(c *call) *flow.Value { return r.throughWrappers(target, c, next+1, isRoot) }
	if r.p.words.Is(decoratorName(target.fn.Decorators[next]), "memoizer") {
		return r.memoized(target.fn, next, c, inner)
	}
	meaning := wrappers[next].Meaning
	if o, _ := meaning.(*object); r.p.language == ir.TypeScript && (o == nil || o.scope == nil) && r.p.words.StartsWith(decoratorName(target.fn.Decorators[next]), "transaction-name") {
		// A decorator that only leaves a mark for the framework is known by its name.
		meaning = &object{scope: &wrapper{kind: flow.InTransaction, Library: flow.Library{Tier: flow.Guessed}}}
	}
	if o, _ := meaning.(*object); (o == nil || o.scope == nil) && r.p.words.EndsIn(decoratorName(target.fn.Decorators[next]), "lock-name") {
		meaning = &object{scope: &wrapper{kind: flow.Locked, Library: flow.Library{Tier: flow.Guessed, Traits: flow.Distributed}}}
	}
	switch meaning := meaning.(type) {
	case *object:
		w := meaning.scope
		switch {
		case w == nil || w.kind.IsEntry() && !isRoot:
		case w.kind.IsEntry():
			r.p.noteHost(r.owner)
			if len(c.args) > 0 {
				return r.handle(&wrapper{kind: w.kind, Library: w.Library}, c, func() *flow.Value { return inner(c) })
			}
			return r.handle(w, c, func() *flow.Value { return inner(c) })
		default:
			return r.promised(target.fn.Async, func() *flow.Value {
				return r.runScope(w, func([]*flow.Value) *flow.Value { return r.await(inner(c)) })
			})
		}
	case *manager:
		r.refer(meaning.function.fn)
		result, given := r.unknown(), *meaning.call
		given.args, given.site = r.adoptArguments(given.args), r.site()
		r.withGenerator(&manager{meaning.function, &given}, func(*flow.Value) { result = inner(c) })
		return result
	case *closure:
		r.refer(meaning.fn)
		if r.mode == flowMode && r.p.language == ir.Python {
			if r.p.words.StartsWith(decoratorName(target.fn.Decorators[next]), "transaction-decorator") {
				inner = r.inSomeTransaction(inner)
			}
			if v := r.throughDecorator(meaning, target, c, inner); target.ran {
				return r.orUnknown(v) // a decorator may call the function and give no wrapper
			}
		}
	}
	return inner(c)
}

// throughDecorator runs a decorator of the project's own around a function.
func (r *run) throughDecorator(decorator, target *closure, c *call, inner func(*call) *flow.Value) *flow.Value {
	if r.p.read(decorator.fn.unit.fact); decorator.fn.huge || !r.alive() {
		return nil
	}
	before := r.point
	function := r.value(flow.Function, target.fn.Name)
	function.Meaning = &native{of: target.fn, call: func(_ *run, given *call) *flow.Value {
		if given.rest != nil || given.keywords != nil || target.self != nil {
			return inner(c)
		}
		return inner(given)
	}}
	var v *flow.Value
	if r.isContextManager(decorator.fn) {
		return nil
	}
	decorated := r.enter(decorator, r.callWith(function))
	if wrapping, ok := decorated.Meaning.(*closure); ok {
		v = r.enter(wrapping, c)
	}
	if !target.ran {
		r.point = before
	}
	return v
}

// repeats turns a function's call of itself into another round of a loop.
func (r *run) repeats(fn *function, c *call) bool {
	entered := false
	for act := r.act; act != nil; act = act.caller {
		if act.fn != fn {
			continue
		}
		// A wrapper may be entered again from the function that it was handed.
		if act.loop == nil && !entered && slices.ContainsFunc(c.args, func(a argument) bool { return a.value.Op == flow.Function }) {
			entered = true
			continue
		}
		if act.loop != nil && r.alive() {
			first := len(act.params) - fn.arity()
			for i, param := range act.params[first:] {
				given := c.at(i)
				if j := slices.IndexFunc(c.args, func(a argument) bool { return a.name == fn.Params[first+i].Name }); j >= 0 {
					given = c.args[j].value
				}
				carry(param, given)
			}
			r.repeat(act.loop)
		}
		return true
	}
	return false
}

// follows decides whether a call is unfolded in place.
func (r *run) follows(target *closure, c *call) bool {
	fn := target.fn
	if fn.Generator || r.act.depth >= deepestNest {
		return false
	}
	handed := slices.ContainsFunc(c.args, func(a argument) bool { return isTelling(a.value) })
	if r.mode != flowMode {
		if fn.kinds&flow.KindsOf(flow.FileRead) != 0 && !fn.large && r.act.depth < 3 {
			return true // to learn which file it reads
		}
		if fn.arity() == 0 && fn.kinds == 0 && !fn.large && r.act.depth < 3 && r.p.words.EndsIn(fn.Name, "names-file") {
			return true // to learn which path it spells
		}
		builds := fn.isConstructor() || fn.result != nil && fn.result.Meaning != nil || fn.kinds == 0 && !fn.large && slices.ContainsFunc(c.args, isClient)
		return builds && r.act.depth < 3 && !fn.huge && r.steps < stepsPerFlow && (handed || r.owner.builds() && len(c.args) > 0)
	}
	if r.steps > stepsPerFlow || r.act.frame.Depth >= deepestCall {
		if fn.matters() {
			r.act.cut = 1
		}
		return false
	}
	return fn.matters() || fn.hosts || !fn.large && fn.kinds&flow.KindsOf(flow.Log) == 0 || !fn.huge && (handed || fn.kinds&flow.KindsOf(flow.MemoryRead) != 0)
}

// isClient reports whether an argument is a library's client, which a helper may configure.
func isClient(a argument) bool {
	o := objectOf(a.value)
	return o != nil && o.source == nil && !o.unseen && o.name == ""
}

// isTelling reports whether a value could make a function do something that it does not do alone.
func isTelling(v *flow.Value) bool {
	switch meaning := v.Meaning.(type) {
	case *object:
		return meaning.t != nil && (meaning.path == "" || meaning.source != nil)
	case *closure, *native, *partial, *wrapped:
		return true
	}
	return v.Op == flow.Failure || v.Promise != nil
}

// skip stands for a call of the project's that is not unfolded.
func (r *run) skip(target *closure, c *call) *flow.Value {
	fn := target.fn
	if fn.Generator && r.isContextManager(fn) {
		v := r.derive(fn.Name, r.values(c)...)
		v.Meaning = &manager{target, c}
		return v
	}
	if r.mode == flowMode && fn.kinds == flow.KindsOf(flow.Log) && (fn.result == nil || fn.result.Op == flow.Nil) {
		r.emit(r.effect(flow.Effect{Kind: flow.Log, Library: flow.Library{Traits: flow.Infallible}}))
	}
	self := target.self
	if self != nil {
		self = r.adopt(self, "")
	}
	v := r.opaque(r.function(target), self, c, fn)
	v.Errors = nil
	if fn.result != nil && fn.result.Meaning != nil {
		r.lend(c)
		result := r.clone(fn.result, fn.Name)
		result.Args = v.Args
		if result.Op != flow.Function {
			result.Op = flow.Derived
		}
		r.remember(result, fn.result)
		return result
	}
	return v
}

// enter unfolds a function's body in place.
func (r *run) enter(target *closure, c *call) *flow.Value { return r.enterWith(target, c, nil) }

func (r *run) enterWith(target *closure, c *call, yield func(*flow.Value)) *flow.Value {
	fn, caller := target.fn, r.act
	r.p.readCode(fn)
	if !r.alive() || !fn.HasBody || caller.depth >= deepestNest || r.steps > 20*stepsPerFlow && caller.depth > 1 || r.root != fn && yield == nil && !fn.isDeclared() && r.repeats(fn, c) {
		return r.unknown()
	}
	r.noteRun(target)
	act := r.arena.activations.next()
	act.fn, act.env, act.caller, act.depth, act.line, act.yield = fn, r.newEnv(fn, target.env), caller, caller.depth+1, fn.Line, yield
	switch {
	case r.root == fn:
		act.frame, act.final, r.root = r.flow.Root, true, nil
	case target.frame != nil && target.owner == r.id && !fn.isDeclared():
		act.frame = target.frame
	default:
		act.frame = r.newFrame(fn, caller.frame, c.site)
	}
	r.rejoin()
	kinds := r.flow.Kinds
	r.flow.Kinds, r.act = 0, act
	result := r.promised(fn.Async && !fn.Generator && !act.final && !r.p.isMadeBlocking(fn), func() *flow.Value {
		v := r.body(target, c)
		r.act = caller
		r.goTo(c.site)
		return v
	})
	if p := result.Promise; p != nil && !fn.Async && c.name != "" {
		// It is the caller's promise now. A callback's is left to whoever calls callbacks.
		p.Node, p.Handled = r.here(), p.Handled || c.name != fn.Name
	}
	if r.mode == surveyMode && !fn.isDeclared() && fn != fn.unit.body {
		r.p.noteClosure(fn, r.owner, r.flow.Kinds)
	}
	r.flow.Kinds |= kinds
	if act.cut > 0 && (caller.cut == 0 || caller.cut > act.cut+1) {
		caller.cut = act.cut + 1
	}
	// A function is run again by itself if a call near its top was left out here.
	if r.mode == flowMode && (act.cut == 0 || act.cut > 3) {
		r.cover(fn)
	}
	if r.p.language == ir.Go && !act.final && fn.returnsError {
		r.hand(errorsOf(result), c.site)
	}
	return result
}

func (r *run) body(target *closure, c *call) *flow.Value {
	act, fn := r.act, target.fn
	if fn.Recursive {
		act.loop = r.open(flow.Loop, flow.Library{})
		act.loop.Recursive = true
	}
	r.bindParameters(target, c)
	for i, name := range fn.ResultVars {
		if i < len(fn.Results) {
			r.bind(name, r.zero(fn.Results[i], name.Text))
		}
	}
	r.statement(fn.Body())
	r.goTo(flow.Site{Line: fn.EndLine})
	r.exit(nil, false)
	exits := act.jumps
	for i := range exits {
		if exits[i].op != ir.Return { // which is rare, and a jump is large to hand to a test
			exits = slices.DeleteFunc(exits, func(j jump) bool { return j.op != ir.Return })
			break
		}
	}
	act.jumps = nil
	var result *flow.Value
	if r.p.language == ir.Go {
		result = r.finishGo(exits)
	} else if len(exits) > 0 {
		result = r.gather(exits)
	}
	if act.loop != nil {
		r.close(act.loop)
	}
	switch {
	case fn.Generator && act.yielded != nil:
		return r.generated(fn, act.yielded)
	case result == nil:
		return r.typedResult(r.unknown())
	}
	return r.typedResult(result)
}

// generated is what a generator gives: its one value if it manages a resource, and else a sequence.
func (r *run) generated(fn *function, yielded *flow.Value) *flow.Value {
	if o := objectOf(yielded); o != nil && o.handle != nil || r.isContextManager(fn) {
		return yielded
	}
	v := r.derive(fn.Name, yielded)
	if yielded.Meaning != nil {
		v.Meaning = &sequence{yielded.Meaning}
	}
	return v
}

func (r *run) typedResult(v *flow.Value) *flow.Value {
	results := r.act.fn.Results
	switch {
	case len(results) == 0:
	case len(results) > 1 && v.Op == flow.List && len(v.Members) == len(results):
		r.retype(v.Members[0].Value, results[0])
	default:
		r.retype(v, results[0])
	}
	return v
}

// variadic names the list of a call's last arguments, and its length.
const variadic = "(variadic)"

// isMadeBlocking reports whether a decorator turns a coroutine into a plain function.
func (p *program) isMadeBlocking(fn *function) bool {
	return slices.ContainsFunc(fn.Decorators, func(n *ir.Node) bool { return p.words.EndsIn(decoratorName(n), "runs-coroutine") })
}

func decoratorName(n *ir.Node) string {
	if n.Op == ir.Call {
		return n.Kid(0).Text
	}
	return n.Text
}
