package link

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

type mode uint8

const (
	scratchMode mode = iota // declarations, outside any function
	surveyMode              // one function, with few calls followed
	flowMode
)

// run is one symbolic execution. It visits each statement once, and builds a flow as it goes.
type run struct {
	point
	p     *program
	id    int32
	mode  mode
	flow  *flow.Flow
	arena *arena

	owner       *function // what is being surveyed or run
	root        *function // set until the flow's first function has been entered
	act         *activation
	scope       *flow.Scope
	catcher     *catcher
	steps       int
	busy        int  // counts the statements that do something
	limitedBody bool // the request's body has been wrapped in a limit
	defining    bool // top-level assignments give their symbols' values

	globals   map[*symbol]*flow.Value
	adopted   map[*flow.Value]*flow.Value
	origins   map[*flow.Value]*flow.Value
	errors    map[*flow.Effect]errorFate
	handles   map[string]*flow.Handle // of receivers known only by name
	openers   map[*flow.Handle]*flow.Effect
	closures  []*closure
	declared  []declaration
	preserved []*env
	lessons   []lesson
	covered   []*function
	jobs      []*job
	visits    []visit
	copies    []copied
	scoped    []scopedVariable
}

// point is where a run has got to on one path. With no node, the path has ended.
type point struct {
	at    *flow.Node
	guard *flow.Guard
	held  []*flow.Effect
	split *split
}

// path is a point with the local variables that hold there.
type path struct {
	point
	slots []*flow.Value
}

// activation is one call of a function or closure.
type activation struct {
	fn      *function
	env     *env
	frame   *flow.Frame
	caller  *activation
	depth   int
	line    int32
	endLine int32
	final   bool // returning from it ends the flow
	cut     int  // the least depth at which a call that mattered was not followed
	jumps   []jump
	defers  []deferred
	params  []*flow.Value
	loop    *flow.Scope // if it calls itself
	yield   func(*flow.Value)
	yielded *flow.Value
}

// env holds a function's variables. The slots are copied when a saved path still uses them.
type env struct {
	slots    []*flow.Value
	borrowed bool
	outer    *env
	owner    int32
	captured []int32
	lasting  bool // it is not in the arena, since a closure has it
}

func (p *program) newRun(fn *function, m mode, a *arena) *run {
	u := fn.unit
	r := p.spareRun()
	r.p, r.id, r.mode, r.arena, r.owner, r.adopted = p, p.runs.Add(1), m, a, fn, a.adopted
	r.flow.Nodes, r.flow.Project, r.flow.Browser = a.order, u.service.Project, u.browser
	r.flow.Threads, r.flow.Raises = p.language != ir.TypeScript, p.language != ir.Go
	r.flow.Root = r.newFrame(fn, nil, flow.Site{})
	return r
}

func (r *run) newFrame(fn *function, parent *flow.Frame, from flow.Site) *flow.Frame {
	frame := r.arena.frames.next()
	frame.Function, frame.Site = fn.Qualified, flow.Site{Path: fn.unit.name, Line: fn.Line, EndLine: fn.EndLine}
	frame.Meaning = fn
	frame.Call, frame.Parent, frame.Async, frame.TopLevel = from, parent, fn.Async, fn == fn.unit.body
	if parent != nil {
		frame.Depth = parent.Depth + 1
	}
	return frame
}

func (r *run) surveying() bool { return !r.p.surveyed }

func (r *run) newEnv(fn *function, outer *env) *env {
	e := r.arena.envs.next()
	e.slots, e.outer, e.owner, e.captured = r.arena.valueLists.list(int(fn.Slots)), outer, r.id, fn.Captured
	return e
}

func (r *run) set(e *env, slot int32, v *flow.Value) {
	if e.borrowed {
		e.slots, e.borrowed = r.arena.valueLists.clone(e.slots), false
	}
	e.slots[slot] = v
}

func (r *run) site() flow.Site {
	return flow.Site{Path: r.act.fn.unit.name, Line: r.act.line, EndLine: max(r.act.line, r.act.endLine)}
}

func (r *run) siteOf(n *ir.Node) flow.Site {
	return flow.Site{Path: r.act.fn.unit.name, Line: n.Line, EndLine: max(n.Line, n.EndLine)}
}

func (r *run) goTo(site flow.Site) {
	if r.act.line, r.act.endLine = site.Line, site.EndLine; site.Path != "" && site.Path != r.act.fn.unit.name {
		r.p.readLinesOf(r.act.fn.unit, site.Path)
	}
}

func (r *run) alive() bool { return r.at != nil }

// node adds a step to the path.
func (r *run) node(step flow.Step) *flow.Node {
	n := r.arena.nodes.next()
	n.Step = step
	return r.append(n)
}

func (r *run) append(n *flow.Node) *flow.Node {
	r.rejoin()
	r.register(n)
	if r.at != nil {
		r.at.Next = r.arena.nodeLists.add(r.at.Next, n)
	}
	if r.at != nil || n.ID == 0 {
		r.at = n
	}
	return n
}

// register gives a node its place in the flow, without linking to it.
func (r *run) register(n *flow.Node) *flow.Node {
	act := r.act
	n.ID, n.Frame, n.Guard, n.Scope = len(r.flow.Nodes), act.frame, r.guard, r.scope
	n.Site.Path, n.Site.Line, n.Site.EndLine = act.fn.unit.name, act.line, max(act.line, act.endLine)
	r.flow.Nodes = append(r.flow.Nodes, n)
	return n
}

func (r *run) lastID() int { return len(r.flow.Nodes) - 1 }

func (r *run) save() (saved path) {
	r.saveTo(&saved)
	return saved
}

// saveTo copies field by field, since the processor stalls on copying in bulk what it has only just written in parts.
func (r *run) saveTo(p *path) {
	e := r.act.env
	p.at, p.guard, p.held, p.split, p.slots, e.borrowed = r.at, r.guard, r.held, r.split, e.slots, true
}

// leave saves the path and ends it.
func (r *run) leave() (saved path) {
	r.leaveTo(&saved)
	return saved
}

func (r *run) leaveTo(p *path) {
	r.saveTo(p)
	r.point = point{}
}

func (r *run) resume(p path) { r.resumeFrom(&p) }

func (r *run) resumeFrom(p *path) {
	r.at, r.guard, r.held, r.split = p.at, p.guard, p.held, p.split
	if p.slots != nil {
		r.act.env.slots, r.act.env.borrowed = p.slots, true
	}
}

// join continues from all the paths that are still alive.
func (r *run) join(paths ...path) {
	alive := 0
	for i := range paths {
		if paths[i].at != nil {
			if alive != i {
				paths[alive] = paths[i]
			}
			alive++
		}
	}
	switch paths = paths[:alive]; alive {
	case 0:
		r.point = point{}
		return
	case 1:
		r.resumeFrom(&paths[0])
		return
	}
	for i := range paths {
		if paths[i].split != nil {
			r.point = paths[i].point
			r.rejoin()
			paths[i].point = r.point
		}
	}
	joined := paths[0]
	for i := 1; i < len(paths); i++ {
		p := &paths[i]
		joined.guard = flow.CommonGuard(joined.guard, p.guard)
		joined.held = r.union(joined.held, p.held)
	}
	joined.slots = r.joinSlots(paths, joined.guard)
	r.resumeFrom(&joined)
	n := r.node(flow.Join)
	for i := 1; i < len(paths); i++ {
		from := paths[i].at
		from.Next = r.arena.nodeLists.add(from.Next, n)
	}
}

func (r *run) joinSlots(paths []path, common *flow.Guard) []*flow.Value {
	slots, own := paths[0].slots, false
	var choice *flow.Value
	for i := range slots {
		differs := false
		for j := 1; j < len(paths) && !differs; j++ {
			differs = paths[j].slots[i] != slots[i]
		}
		if !differs {
			continue
		}
		if !own {
			slots, own, choice = r.arena.valueLists.clone(slots), true, r.choiceOf(paths, common)
		}
		options := r.arena.valueLists.list(len(paths))
		for j := range paths {
			options[j] = paths[j].slots[i]
		}
		slots[i] = r.either(choice, options...)
	}
	return slots
}

// choiceOf gathers the conditions that tell paths apart.
func (r *run) choiceOf(paths []path, common *flow.Guard) *flow.Value {
	conditions := make([]*flow.Value, 0, mostConditions)
	for i := range paths {
		conditions = appendConditions(conditions, paths[i].guard, common)
	}
	return r.value(flow.Choice, "", conditions...)
}

const mostConditions = 24

// choice gathers all the conditions that hold at present.
func (r *run) choice() *flow.Value { return r.choiceOf([]path{{point: r.point}}, nil) }

// appendConditions may write to the spare room of the list.
func appendConditions(conditions []*flow.Value, from, until *flow.Guard) []*flow.Value {
	for g := from; g != nil && g != until && len(conditions) < mostConditions; g = g.Outer {
		conditions = pushNew(conditions, g.Cond)
		if g.OnError && (g.Class == flow.Absent || g.Class == flow.Conflict) {
			for _, e := range g.Errors {
				conditions = pushNew(conditions, e.Result)
			}
		}
	}
	return conditions
}

// appendNew never writes to the list's array, which others may share.
func appendNew[T comparable](list []T, item T) []T { return pushNew(slices.Clip(list), item) }

func pushNew[T comparable](list []T, item T) []T {
	var none T
	if item == none || slices.Contains(list, item) {
		return list
	}
	return append(list, item)
}

func union[T comparable](a, b []T) []T {
	if len(b) == 0 || len(a) >= len(b) && &a[0] == &b[0] {
		return a
	}
	a = slices.Clip(a)
	for _, item := range b {
		a = pushNew(a, item)
	}
	return a
}

// union is union within the arena.
func (r *run) union(a, b []*flow.Effect) []*flow.Effect {
	if len(b) == 0 || len(a) >= len(b) && &a[0] == &b[0] {
		return a
	}
	all := slices.Clip(a)
	for _, e := range b {
		if e != nil && !slices.Contains(all, e) {
			all = r.arena.effectLists.add(all, e)
		}
	}
	return slices.Clip(all)
}

func without[T comparable](list []T, drop func(T) bool) []T {
	if !slices.ContainsFunc(list, drop) {
		return list
	}
	return slices.DeleteFunc(slices.Clone(list), drop)
}

// assume continues on the condition that g describes.
func (r *run) assume(guard flow.Guard) {
	if !r.alive() {
		return
	}
	n, g := r.node(flow.Assume), r.arena.guards.hold(guard)
	g.Node, g.Outer = n, r.guard
	if r.guard != nil {
		g.Depth = r.guard.Depth + 1
	}
	r.guard, n.Guard = g, g
	if g.Failed() && len(g.Errors) == 1 {
		r.held = without(r.held, func(e *flow.Effect) bool { return e == g.Errors[0] })
	}
}

// within runs body inside a new scope.
func (r *run) within(kind flow.ScopeKind, library flow.Library, body func(*flow.Scope)) {
	s := r.open(kind, library)
	body(s)
	r.close(s)
}

func (r *run) open(kind flow.ScopeKind, library flow.Library) *flow.Scope {
	r.rejoin()
	s := r.arena.scopes.next()
	s.Kind, s.Library, s.Outer = kind, library, r.scope
	r.scope = s
	s.Head = r.node(flow.Join)
	r.flow.Scopes = append(r.flow.Scopes, s)
	return s
}

func (r *run) close(s *flow.Scope) { s.Last, r.scope = r.lastID(), s.Outer }

// aside runs work that goes on beside the path: its errors and its end lead nowhere.
func (r *run) aside(work func()) {
	r.rejoin()
	main, catching := r.point, r.catcher
	r.held, r.catcher = nil, &catcher{}
	work()
	r.point, r.catcher = main, catching
}
