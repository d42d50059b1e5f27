package link

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/model"
)

// guess calls a method whose receiver could not be resolved, if its text or names say what it is. Else it returns nil.
func (r *run) guess(owner, callee *flow.Value, c *call) *flow.Value {
	if r.mode == scratchMode {
		return nil
	}
	if v := r.guessSQL(owner, callee, c); v != nil {
		return v
	}
	if owner != nil {
		if o, ok := owner.Meaning.(*object); ok && (o.path == "" && o.t != nil || o.builtin) || isText(owner) || owner.Op == flow.List || owner.Op == flow.Record && !owner.Open {
			return nil
		}
		if v := r.guessMethod(owner, callee.Text, c); v != nil {
			return v
		}
	}
	if r.p.language == ir.TypeScript && callee.Meaning == nil {
		if t := r.p.guessType(c.name, "()"); t != nil {
			o := r.p.unseen(t)
			o.tier, o.handle = flow.Inferred, r.handleFor(callee, t.Handle)
			rule, wild := t.Rule("()")
			return r.applyRule(o, callee, rule, wild, c)
		}
	}
	path, receiver := c.name, owner
	for hops := 0; hops < 3; hops++ {
		if t := r.p.guessType(lastName(receiver), path); t != nil && (receiver != nil || callee.Op == flow.Input) {
			o := r.p.unseen(t)
			if o.tier = flow.Inferred; t.Loose {
				o.tier, o.unseen = flow.Guessed, !r.p.snippet
			}
			self := r.orUnknown(receiver)
			if t.Row != "" || strings.Contains(path, ".") || t.Handle != "" {
				o = o.with(flow.Binding{Role: flow.RoleTable, Value: self})
			}
			if o.handle != nil && o.handle != r.p.ambient {
				o.handle = r.handleFor(self, o.handle.Kind)
			}
			rule, wild := t.Rule(path)
			if rule.Property {
				return nil
			}
			return r.applyRule(o, self, rule, wild, c)
		}
		if receiver == nil || receiver.Op != flow.Field || len(receiver.Args) == 0 {
			break
		}
		path, receiver = receiver.Text+"."+path, receiver.Args[0]
	}
	return nil
}

func (p *program) guessType(receiver, member string) *model.Type {
	return p.guesses.answer(receiver, member, func() *model.Type { return p.models.Guess(receiver, member, p.snippet) })
}

// handleFor returns the one handle of a receiver that is known only by its name.
func (r *run) handleFor(receiver *flow.Value, kind flow.HandleKind) *flow.Handle {
	name := receiver.Name()
	if r.handles == nil {
		r.handles = map[string]*flow.Handle{}
	}
	if r.handles[name] == nil {
		r.handles[name] = &flow.Handle{Kind: kind, Unseen: true}
	}
	return r.handles[name]
}

// guessSQL takes any call that is handed a whole SQL statement to run it.
func (r *run) guessSQL(owner, callee *flow.Value, c *call) *flow.Value {
	if !slices.ContainsFunc(c.args, func(a argument) bool { return isText(a.value) }) || !r.p.words.StartsWith(c.name, "sql-runner") {
		return nil
	}
	for i := range min(c.count(), 3) {
		text := c.at(i)
		if !isText(text) || len(r.p.parse(text.Spelling())) == 0 {
			continue
		}
		t := r.p.models.Type("guess.Cursor")
		o := &object{t: t, tier: flow.Inferred, unseen: true}
		s := &selection{run: r, call: &call{site: c.site, args: c.args[i+1:], rest: c.rest}}
		o.roles = flow.Roles{{Role: flow.RoleSQL, Value: text, Site: c.site}, {Role: flow.RoleArgs, Value: s.pickText("*")}}
		name := lastName(r.orUnknown(owner))
		if owner == nil {
			name = callee.Text
		}
		switch words := r.p.words; {
		case words.EndsIn(name, "transaction-name"):
			o.handle = r.handleFor(r.orUnknown(owner), flow.Transaction)
			if open := r.openOn(nil); open != nil {
				o.handle = open.Handle
			}
		case words.EndsIn(name, "pool-name") && owner != nil && r.openOn(nil) != nil && r.openOn(nil).Handle.IsTransaction():
			o.handle = r.handleFor(owner, flow.Pool)
		}
		library := o.library(c.name)
		if !r.p.snippet && o.handle == nil && !r.p.words.EndsIn(name, "pool-name") && r.openOn(nil) == nil {
			o.handle = r.handleFor(r.value(flow.Input, "connection"), flow.Connection)
		}
		return r.promised(r.p.language == ir.TypeScript && r.p.snippet && r.act.fn.Async, func() *flow.Value {
			e := r.runSQL(text, o.handle, library)
			if e == nil {
				return r.unknown()
			}
			o.source, e.Result.Meaning = e, o
			if owner != nil && owner.Owner == r.id && owner.Meaning == nil && r.p.words.EndsIn(name, "cursor-name") {
				owner.Meaning = o
			}
			return e.Result
		})
	}
	return nil
}

// guessMethod calls the one method of the project that has this name, if the receiver's name fits its class.
func (r *run) guessMethod(owner *flow.Value, name string, c *call) *flow.Value {
	if owner.Meaning != nil && !isPending(owner) || r.p.language == ir.Go {
		return nil
	}
	candidates := r.p.classesWith(name)
	if len(candidates) == 0 {
		return nil
	}
	var found *class
	if distinct := len(candidates) == 1 && owner.Op != flow.Derived && !isPending(owner) && len(flow.Words(name)) > 1; !distinct {
		receiver, all := lastName(owner), candidates
		candidates = r.p.namesakes.answer(receiver, name, func() []*class { return namesakesOf(flow.TableKey(receiver), all) })
	}
	for _, candidate := range candidates {
		if !r.p.isStandIn(candidate) && candidate.methods[name].arity() >= min(c.count(), 1) {
			if found != nil {
				return nil
			}
			found = candidate
		}
	}
	if found == nil || found.methods[name].isAbstract {
		return nil
	}
	if r.p.link(found); owner.Owner == r.id && !owner.IsConstant() {
		owner.Meaning = &instance{class: found, table: found.Name, library: found.library}
	}
	return r.invoke(&closure{fn: found.methods[name], self: owner}, c)
}

// namesakesOf returns the classes whose names fit a receiver's.
func namesakesOf(receiver string, classes []*class) (fitting []*class) {
	for _, c := range classes {
		if len(receiver) > 2 && (strings.HasSuffix(c.key, receiver) || len(classes) == 1 && strings.HasPrefix(c.key, receiver)) {
			fitting = append(fitting, c)
		}
	}
	return fitting
}

// guessScope recognises a with block on a lock or transaction that is known only by its name.
func (r *run) guessScope(v *flow.Value) *wrapper {
	w := &wrapper{Library: flow.Library{Tier: flow.Guessed, Call: lastName(v)}, self: v}
	switch name := lastName(v); {
	case r.p.words.EndsIn(name, "transaction-name"), name == "begin", r.p.snippet && r.p.words.EndsIn(name, "connection-name"):
		w.kind = flow.InTransaction
	case r.p.words.Means(name, "lock-name"):
		if w.kind = flow.Locked; v.Op == flow.Derived {
			w.Traits = flow.Distributed // taken by a call, so nothing says that it is only a mutex
		}
	default:
		return nil
	}
	return w
}

// guessProperty reads a member that only one library's values have, from a value that could not be resolved.
func (r *run) guessProperty(owner *flow.Value, name string) *flow.Value {
	t := r.p.models.GuessProperty(name)
	if t == nil {
		return nil
	}
	switch meaning := owner.Meaning.(type) {
	case nil:
	case *object:
		if meaning.t != nil && meaning.path == "" {
			return nil
		}
	case *class:
		if r.p.readClass(meaning); meaning.library != nil || !meaning.foreign {
			return nil
		}
	default:
		return nil
	}
	o := r.p.fresh(t).with(flow.Binding{Role: flow.RoleTable, Value: owner})
	o.tier = flow.Inferred
	rule, _ := t.Rule(name)
	return r.applyRule(o, owner, rule, "", &call{site: r.site(), name: name})
}
