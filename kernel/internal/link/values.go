package link

import (
	"cmp"
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// sequence is the meaning of a list or map whose items have a meaning.
type sequence struct{ of any }

// closure is a function as a value.
type closure struct {
	fn     *function
	env    *env
	frame  *flow.Frame // of the function around it
	owner  int32
	self   *flow.Value
	bare   bool // its decorators have been applied
	ran    bool
	handed bool // to code that was not followed
}

// partial is a function or library call with some arguments given.
type partial struct {
	target *flow.Value
	args   []argument
}

func (r *run) value(op flow.Op, text string, args ...*flow.Value) *flow.Value {
	v := r.arena.values.next()
	v.Op, v.Text, v.Owner = op, text, r.id
	if len(args) > 0 {
		v.Args = r.arena.valueLists.list(len(args))
		for i, arg := range args { //nolint:staticcheck // too few to repay a call of copy
			v.Args[i] = arg
		}
	}
	return v
}

func (r *run) unknown() *flow.Value { return r.value(flow.Unknown, "") }

func (r *run) text(s string) *flow.Value { return r.value(flow.String, s) }

func (r *run) derive(name string, args ...*flow.Value) *flow.Value {
	return r.value(flow.Derived, name, args...)
}

func (r *run) function(c *closure) *flow.Value {
	v := r.value(flow.Function, c.fn.Name)
	v.Meaning = c
	return v
}

func (r *run) list(items ...*flow.Value) *flow.Value {
	v := r.value(flow.List, "")
	for _, item := range items {
		v.Members = r.arena.members.add(v.Members, flow.Member{Value: item, Written: true})
	}
	return v
}

// either returns a value that is one of several, with the meaning of the most telling.
func (r *run) either(choice *flow.Value, options ...*flow.Value) *flow.Value {
	distinct := make([]*flow.Value, 0, 8)
	for _, option := range options {
		if !option.IsConstant() || !slices.ContainsFunc(distinct, func(v *flow.Value) bool { return flow.Same(v, option) }) {
			distinct = pushNew(distinct, option)
		}
	}
	switch len(distinct) {
	case 0:
		return nil
	case 1:
		return distinct[0]
	}
	slices.SortStableFunc(distinct, func(a, b *flow.Value) int { return rank(b) - rank(a) })
	first := distinct[0]
	v := r.value(flow.Either, "", distinct...)
	v.Meaning, v.Promise, v.Shared, v.Certain = first.Meaning, first.Promise, first.Shared, true
	for _, option := range distinct {
		v.Certain = v.Certain && option.Certain
		v.Errors, v.Promise = r.union(v.Errors, option.Errors), cmp.Or(v.Promise, option.Promise)
		if a, b := objectOf(v), objectOf(option); a != nil && b != nil && a != b {
			v.Meaning = r.arena.objects.hold(a.mergedWith(b))
		} else if a != nil && b == nil && isOpaque(option) && a.handle != nil && a.handle.Kind != flow.Ambient {
			v.Meaning = r.arena.objects.hold(a.mergedWith(&object{handle: &flow.Handle{Kind: flow.Connection, Unseen: true}}))
		} else if client := poolOf(v); client != nil && option != first && option.Op == flow.Derived && poolOf(option) == nil {
			// A subclass of a client falls back on itself where no transaction is kept for the request.
			v.Meaning = r.arena.objects.hold(client.mergedWith(&object{handle: &flow.Handle{Kind: flow.Connection, Unseen: true}}))
			v.Args[0] = r.derive(first.Text, first)
		}
	}
	if choice != nil && len(choice.Args) > 0 {
		v.Args = r.arena.valueLists.add(v.Args, choice)
	}
	return v
}

// poolOf returns the database client that an object of the project's inherits from, or nil.
func poolOf(v *flow.Value) *object {
	if i, ok := v.Meaning.(*instance); ok && v.Shared && i.library != nil && i.library.handle != nil && i.library.handle.Kind == flow.Pool {
		return i.library
	}
	return nil
}

// core looks through a merge or a loop variable to the object that it most likely is.
func core(v *flow.Value) *flow.Value {
	for hops := 0; hops < 8 && (v.Op == flow.Either || v.Op == flow.Carried); hops++ {
		if v.Args[0].IsConstant() && v.Args[0].Op != flow.String {
			break
		}
		v = v.Args[0]
	}
	return v
}

// clone gives this run its own copy of a frozen value.
func (r *run) clone(v *flow.Value, name string) *flow.Value {
	own := r.arena.values.hold(*v)
	own.Owner, own.Members, own.Args = r.id, r.arena.members.clone(v.Members), slices.Clip(v.Args)
	if !v.IsConstant() && v.Op != flow.Arithmetic && name != "" && v.Op != flow.Function {
		own.Text = name
	}
	return own
}

// adopt gives this run its one copy of a value that outlives it.
func (r *run) adopt(v *flow.Value, name string) *flow.Value {
	if v.Owner == r.id {
		return v
	}
	if own := r.adopted[v]; own != nil {
		return own
	}
	frozen := v
	if v.Owner != 0 {
		frozen = freeze(v, frozenDepth)
	}
	own := r.clone(frozen, name)
	own.Shared = true
	if r.adopted == nil {
		r.adopted = map[*flow.Value]*flow.Value{}
	}
	r.adopted[v] = own
	r.remember(own, frozen)
	return own
}

// remember notes where a copy came from, so that the survey can see a shared client being configured.
func (r *run) remember(own, origin *flow.Value) {
	if r.surveying() && objectOf(own) != nil {
		if r.origins == nil {
			r.origins = map[*flow.Value]*flow.Value{}
		}
		r.origins[own] = origin
	}
}

// keepForLater notes that a client is stored where later flows find it.
func keepForLater(v *flow.Value) {
	note := func(kept *flow.Value) {
		if o := objectOf(kept); o != nil && o.opened != nil {
			o.opened.Kept = true
		}
	}
	for _, option := range unfold(v, func(v *flow.Value) bool { return v.Op == flow.Either || v.Promise != nil }) {
		note(option)
		for _, m := range core(option).Members {
			note(m.Value)
		}
	}
}

// mostUnfolded bounds unfold, since values that share their parts can hold more paths than could ever be walked.
const mostUnfolded = 64

// unfold lists v and what it was made from, once each, going only through the values that open.
func unfold(v *flow.Value, opens func(*flow.Value) bool) []*flow.Value {
	all := []*flow.Value{v}
	for i := 0; i < len(all) && len(all) < mostUnfolded; i++ {
		if opens(all[i]) {
			for _, part := range all[i].Args {
				all = pushNew(all, part)
			}
		}
	}
	return all
}

// escape notes that a value has gone where the run cannot follow it.
func (r *run) escape(v *flow.Value) { r.escapeTo(v, 3) }

func (r *run) escapeTo(v *flow.Value, depth int) {
	if v == nil || v.IsConstant() {
		return
	}
	r.heed(v.Errors, reported)
	if v.Promise != nil {
		v.Promise.Settled = true
	}
	switch meaning := v.Meaning.(type) {
	case *closure:
		if meaning.owner == r.id {
			meaning.handed = true
		}
		if r.surveying() && r.p.language == ir.Python && !r.act.frame.TopLevel {
			r.p.noteCalled(meaning.fn)
		}
		r.refer(meaning.fn)
		r.escapeCaptured(meaning)
	case *object:
		if meaning.opened != nil && (meaning.path == "" || r.p.words.Is(meaning.path, "stream-member") || r.p.words.Is(meaning.path, "closer")) {
			meaning.opened.Escapes = true
		}
	}
	if depth == 0 || v.Shared {
		return
	}
	for _, m := range v.Members {
		if m.Written {
			r.escapeTo(m.Value, depth-1)
		}
	}
	if v.Op == flow.Either || v.Op == flow.Carried || v.Op == flow.Element || v.Promise != nil {
		for _, option := range v.Args {
			r.escapeTo(option, depth-1)
		}
	}
}

// escapeCaptured leaves to a closure that is handed on the connections that it can see, if it closes anything.
func (r *run) escapeCaptured(c *closure) {
	if r.mode != flowMode || c.env == nil || c.owner != r.id || c.fn.isDeclared() || !r.p.uses(c.fn, func(name string) bool { return r.p.words.Is(name, "closer") }) {
		return
	}
	for _, slot := range c.env.captured {
		if o := objectOf(c.env.slots[slot]); o != nil && o.opened != nil {
			o.opened.Escapes = true
		}
	}
}

// lastName is what a value is called, or the text that it holds.
func lastName(v *flow.Value) string {
	for hops := 0; hops < 4 && v != nil; hops++ {
		if v.Text != "" && v.Op != flow.Logic && v.Op != flow.Arithmetic && v.Op != flow.Compare {
			return v.Text
		}
		if len(v.Args) == 0 {
			break
		}
		v = v.Args[0]
	}
	return ""
}

// isOpaque reports whether a value may have members that the run has not seen.
func isOpaque(v *flow.Value) bool {
	v = core(v)
	switch v.Op {
	case flow.Record:
		return v.Open
	case flow.Input, flow.Field, flow.Element, flow.Derived, flow.Result:
		_, isFunction := v.Meaning.(*closure)
		return !isFunction
	}
	return false
}
