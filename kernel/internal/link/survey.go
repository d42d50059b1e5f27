package link

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// deepestSurvey bounds how far one survey may start others, so that a long chain of calls cannot exhaust the stack.
const deepestSurvey = 120

// function is a function of the project, with what the survey learned of it.
type function struct {
	*ir.Func
	unit  *unit
	class *class

	declared bool
	// These are asked at every call, and the IR is further from the processor.
	isAbstract, isEmpty, returnsError bool
	cell                              fact          // covers what its survey gives, its wrappers and its types
	record                            string        // of its survey
	journalled                        bool          // that record is its own
	types                             []*flow.Value // by number

	kinds   flow.Kinds // of its effects and its callees'
	callees []*function
	result  *flow.Value
	called  bool
	hosts   bool // registers a handler, or holds a closure that has effects

	large, huge bool // by the steps of its own: over smallFunction, and over smallHelper

	wrappers  []*flow.Value // its decorators
	decorated bool
	started   bool
	covered   atomic.Bool // some flow has run all of it
	ordered   bool
}

func newFunction(f *ir.Func, u *unit) *function {
	fn := &function{Func: f, unit: u, declared: f.Index >= 0 && isDeclared(f), isAbstract: !f.HasBody, isEmpty: f.Empty}
	last := len(f.Results) - 1
	fn.cell, fn.returnsError = factOf(functionKey, fn.id(), ""), last >= 0 && f.Results[last] != nil && f.Results[last].Text == "error"
	return fn
}

func (fn *function) id() wire.Hash { return fn.unit.id.Int(int(fn.Index)) }

// Body hides the field of that name, which is not set in a file from the cache.
func (fn *function) Body() *ir.Node { return fn.Code() }

// incidental effects are no reason to follow a call.
var incidental = flow.KindsOf(flow.Log, flow.MemoryRead)

func (fn *function) matters() bool { return fn.kinds&^incidental != 0 }

// isDeclared reports whether fn stands at the top of a file or class under a name.
func (fn *function) isDeclared() bool {
	return fn.declared
}

func isDeclared(f *ir.Func) bool {
	return f.HasBody && (f.Parent == nil && f.Name != "" || f.Class != nil && slices.Contains(f.Class.Methods, f))
}

func (fn *function) isConstructor() bool { return fn.Name == "__init__" || fn.Name == "constructor" }

// builds reports whether fn looks like set-up code, which gives long-lived objects their fields.
func (fn *function) builds() bool {
	return fn.isConstructor() || fn == fn.unit.body || fn.Name == "main" || fn.Name == "init" || fn.Name == "__post_init__" ||
		strings.HasPrefix(fn.Name, "New") || strings.HasPrefix(fn.Name, "new")
}

func (fn *function) arity() int {
	if fn.HasSelf {
		return len(fn.Params) - 1
	}
	return len(fn.Params)
}

func (p *program) surveyAll(ctx context.Context) {
	for _, c := range p.classes {
		p.guarded(c.unit, func() { p.link(c) })
	}
	for _, c := range p.classes {
		p.guarded(c.unit, func() { p.readModel(c) })
	}
	p.noteOwnSenders()
	if p.store != nil {
		p.facts = p.digestDeclarations()
	}
	if p.journal != nil {
		p.journal.open(p, p.facts, p.store)
	}
	all := make([]*function, 0, len(p.units)+len(p.functions))
	for _, u := range p.units {
		all = append(all, u.body)
	}
	// Set-up code goes first, since it says what the fields that the rest uses hold.
	for _, setUp := range []bool{true, false} {
		for _, fn := range p.functions {
			if fn.builds() == setUp {
				all = append(all, fn)
			}
		}
	}
	for _, fn := range all {
		if ctx.Err() == nil {
			p.guarded(fn.unit, func() { p.survey(fn) })
		}
	}
	if p.journal != nil && ctx.Err() == nil {
		p.journal.save(p)
	}
	p.journal = nil
	all = append(all, p.closures...)
	for changed := true; changed; {
		changed = false
		for _, fn := range all {
			for _, callee := range fn.callees {
				changed = changed || callee.kinds&^fn.kinds != 0
				fn.kinds |= callee.kinds
			}
		}
	}
	p.shareSchemas()
	p.joinConstraints()
}

// survey runs a function alone, on unknown arguments.
func (p *program) survey(fn *function) {
	if p.journal.use(fn.cell); fn.started || p.isTooDeep() || !fn.isDeclared() && fn != fn.unit.body {
		return
	}
	if j := p.journal; j != nil && j.store != nil {
		j.note(surveyEntry).function(fn)
		j.survey(p, fn)
		return
	}
	p.beginSurvey(fn)
	p.runSurvey(fn)
}

func (p *program) isTooDeep() bool {
	p.journal.reach(p.depth)
	return p.depth >= deepestSurvey
}

func (p *program) beginSurvey(fn *function) {
	fn.started = true
	p.journal.change(fn.cell, 1)
}

func (p *program) runSurvey(fn *function) {
	p.depth++
	r := p.newRun(fn, surveyMode, p.borrowArena())
	result := r.start(task{closure: r.arena.closures.hold(closure{fn: fn})})
	size, own := sizeOf(r.steps), r.flow.Kinds
	p.summarise(fn, 0, size)
	r.runLeftovers()
	if r.flow.Kinds&^own&^incidental != 0 {
		p.noteHost(fn)
	}
	if own != 0 {
		p.summarise(fn, own, size)
	}
	if result != nil && result.Meaning == nil && result.Promise == nil && !fn.Generator {
		result = freeze(result, 0) // callers ask only whether it is nil
	}
	r.keep(fn, result)
	r.finishLearning()
	r.freezeEnvs()
	if p.journal.isRecording() {
		r.readMeanings()
	}
	p.giveBack(r)
	p.depth--
}

// scratch evaluates declarations of a file, outside any flow.
func (p *program) scratch(u *unit, work func(*run)) { p.retire(p.runScratch(u, heap, work)) }

// define is scratch for work that hands on nothing but its lessons and declarations.
func (p *program) define(u *unit, work func(*run)) {
	r := p.runScratch(u, p.borrowArena(), work)
	if len(r.declared) > 0 || slices.ContainsFunc(r.preserved, func(e *env) bool { return len(e.captured) > 0 }) {
		for _, s := range r.arena.slabs() { // neither of those is frozen
			s.surrender()
		}
	}
	p.giveBack(r)
}

func (p *program) runScratch(u *unit, a *arena, work func(*run)) *run {
	p.depth++
	r := p.newRun(u.body, scratchMode, a)
	p.readText(u)
	r.act = a.activations.hold(activation{fn: u.body, env: r.newEnv(u.body, nil), frame: r.flow.Root})
	r.node(flow.Join)
	work(r)
	r.finishLearning()
	p.depth--
	return r
}

// lesson is a value to remember once the run that made it has finished changing it.
type lesson struct {
	pupil any // as teach takes it
	value *flow.Value
}

func (r *run) keep(pupil any, v *flow.Value) {
	r.lessons = append(r.lessons, lesson{pupil, v})
}

func (r *run) finishLearning() {
	for _, l := range r.lessons {
		r.p.teach(l.pupil, r.preserve(l.value))
	}
}

// better picks between two values that one name can have.
func (p *program) better(known, seen *flow.Value) *flow.Value {
	if known == nil || seen == nil {
		if known == nil {
			return seen
		}
		return known
	}
	a, b := objectOf(known), objectOf(seen)
	if a != nil && b != nil && !a.unseen && !b.unseen {
		// A guard that either has is credited, since it is not known which one a flow gets.
		both := *known
		both.Meaning = mergeObjects(a, b)
		return &both
	}
	if rank(seen) > rank(known) {
		return seen
	}
	if known.IsConstant() && (seen.Op != known.Op || seen.Text != known.Text) && known.Op != flow.String {
		return &flow.Value{Op: flow.Input}
	}
	return known
}

// rank says how much a value tells.
func rank(v *flow.Value) int {
	switch meaning := v.Meaning.(type) {
	case *object:
		switch {
		case meaning.t == nil && meaning.scope == nil || meaning.path != "":
			return 2
		case meaning.unseen:
			return 5
		}
		return 7
	case *instance:
		if meaning.class != nil && meaning.class.Interface {
			return 3
		}
		return 5 + min(len(v.Members), 1)
	case nil:
	default:
		return 4
	}
	switch v.Op {
	case flow.Nil:
		return 0
	case flow.Record, flow.List, flow.Concat, flow.String:
		return 2
	}
	return 1
}
