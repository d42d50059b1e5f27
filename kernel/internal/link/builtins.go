package link

import (
	"strconv"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// native is a function whose behaviour is part of the language, and so is written here and not in a model.
type native struct {
	name string // empty if it works only in the run that made it
	call func(*run, *call) *flow.Value
	of   *function // the project's function that it stands for inside a decorator
}

var builtinModule = map[ir.Language]string{ir.Python: "builtins", ir.TypeScript: "global", ir.Go: "builtin"}

// builtin returns what a name means when no file defines it.
func (p *program) builtin(name string) *flow.Value {
	v := p.knownExternal(qualified{"?", name})
	if v != nil {
		return v
	}
	p.journal.note(builtinEntry).text(name)
	defer p.journal.resume(p.journal.setOff(qualified{"?", name}.fact()))
	v = p.externalMember(builtinModule[p.language], name)
	if o, ok := v.Meaning.(*object); ok && !o.isModelled() && !p.words.Is(name, "builtin") {
		v = &flow.Value{Op: flow.Input, Text: name}
	} else if ok {
		own, marked := *v, *o
		v, own.Meaning, marked.builtin = &own, &marked, true
	}
	p.nameExternal(qualified{"?", name}, v)
	return v
}

// nativeNamed returns the behaviour of a standard function that moves values or control.
func nativeNamed(name string) func(*run, *call) *flow.Value {
	switch name {
	case "builtins.super":
		return func(r *run, _ *call) *flow.Value { return r.super() }
	case "functools.partial":
		return func(r *run, c *call) *flow.Value { return r.partialOf(c.at(0), c.args[min(1, len(c.args)):]) }
	case "functools.wraps":
		return func(r *run, _ *call) *flow.Value {
			return &flow.Value{Op: flow.Function, Meaning: &native{name: "wraps", call: firstArgument}, Owner: r.id}
		}
	case "builtin.string", "builtin.int", "builtin.int64", "builtin.float64", "builtin.any", "global.Object.freeze", "util.promisify":
		return firstArgument
	case "inspect.iscoroutinefunction", "asyncio.iscoroutinefunction":
		return isCoroutine
	case "typing.cast", "typing.NewType":
		return func(r *run, c *call) *flow.Value { return r.orUnknown(c.at(1)) }
	case "builtins.list", "builtins.tuple", "builtins.sorted", "builtins.reversed", "builtins.iter", "global.Array.from", "slices.Sorted", "slices.Clone":
		return copyList
	case "contextlib.closing", "contextlib.aclosing":
		return closing
	case "builtins.dict":
		return makeDict
	case "builtins.getattr":
		return getAttribute
	case "builtins.setattr":
		return setAttribute
	case "builtins.min", "builtins.max", "builtin.min", "builtin.max", "global.Math.min", "global.Math.max":
		return extreme
	case "sort.Strings", "sort.Ints", "sort.Slice", "sort.SliceStable", "sort.Sort", "slices.Sort", "slices.SortFunc":
		return func(r *run, c *call) *flow.Value { return r.sorted(r.orUnknown(c.at(0))) }
	case "builtin.append":
		return appendItems
	case "builtin.delete", "builtin.clear", "maps.DeleteFunc":
		return func(r *run, c *call) *flow.Value {
			r.memory(r.orUnknown(c.at(0)), flow.MemoryWrite, flow.Delete, c.at(1), nil)
			return r.unknown()
		}
	case "builtin.len", "builtins.len":
		return length
	case "builtin.panic":
		return panicking
	case "fmt.Sprintf":
		return func(r *run, c *call) *flow.Value {
			if template := r.orUnknown(c.at(0)); template.Op == flow.String {
				return r.format(template.Text, '%', r.values(c)[1:])
			}
			return r.value(flow.Concat, "", r.values(c)...)
		}
	case "path.join", "path.resolve", "path.Join", "path/filepath.Join", "os.path.join":
		return joinPath
	case "global.Object.assign":
		return assignMembers
	case "global.Promise":
		return (*run).newPromise
	case "global.Promise.race":
		return (*run).race
	}
	return nil
}

func (r *run) orUnknown(v *flow.Value) *flow.Value {
	if v == nil {
		return r.unknown()
	}
	return v
}

func firstArgument(r *run, c *call) *flow.Value { return r.orUnknown(c.at(0)) }

func (r *run) partialOf(target *flow.Value, args []argument) *flow.Value {
	v := r.value(flow.Function, lastName(target))
	if target != nil {
		v.Meaning = &partial{target, args}
		if c, ok := target.Meaning.(*closure); ok {
			r.refer(c.fn)
		}
	}
	return v
}

func (r *run) sorted(v *flow.Value) *flow.Value {
	if v.Owner == r.id {
		v.Sorted, v.Open = true, true
		for i, m := range v.Members {
			v.Members[i].Value = r.derive("sorted", m.Value)
			v.Members[i].Value.Sorted, v.Members[i].Value.Meaning = true, m.Value.Meaning
		}
	}
	return v
}

func copyList(r *run, c *call) *flow.Value {
	v := r.value(flow.List, "")
	source := c.at(0)
	if source == nil {
		return v
	}
	if c.count() > 1 && c.at(1).Op == flow.Function { // Array.from(items, make)
		return r.overItems(source, "map", &call{site: c.site, args: c.args[1:]})
	}
	r.addAll(v, source)
	if o := objectOf(source); o != nil {
		if item := r.element(source, nil); item.Meaning != nil {
			v.Meaning = &sequence{item.Meaning}
		}
	}
	if c.name == "sorted" || c.name == "Sorted" {
		return r.sorted(v)
	}
	v.Sorted = source.Sorted
	return v
}

func joinPath(r *run, c *call) *flow.Value {
	v := r.value(flow.Concat, "")
	for i, part := range r.values(c) {
		if i > 0 {
			v.Args = append(v.Args, r.text("/"))
		}
		v.Args = append(v.Args, part)
	}
	return v
}

func makeDict(r *run, c *call) *flow.Value {
	v := r.keywordsOf(c, nil)
	if source := c.at(0); source != nil {
		r.addAll(v, source)
	}
	return v
}

func getAttribute(r *run, c *call) *flow.Value {
	if name := c.at(1); name != nil && name.Op == flow.String {
		return r.member(c.at(0), name.Text)
	}
	return r.derive("getattr", r.values(c)...)
}

func setAttribute(r *run, c *call) *flow.Value {
	if c.count() == 3 {
		r.setMember(c.at(0), c.at(1).Spelling(), c.at(2))
	}
	return r.unknown()
}

func extreme(r *run, c *call) *flow.Value {
	v := r.derive(c.name, r.values(c)...)
	v.Sorted = true
	for _, given := range v.Args {
		r.consume(given)
	}
	return v
}

func appendItems(r *run, c *call) *flow.Value {
	v := r.value(flow.List, "")
	for i, item := range r.values(c) {
		if i == 0 || item == c.rest {
			r.addAll(v, item)
			v.Args = appendNew(v.Args, item)
			continue
		}
		r.heed(item.Errors, reported)
		r.add(v, item)
	}
	v.Open = true
	if list := c.at(0); list != nil && lastFailure(r.guard, nil) != nil && r.p.words.Means(list.Text, "failed-items") {
		r.append(&flow.Node{Step: flow.Call, Value: r.derive(c.name, list), Args: r.values(c)}) // what failed is kept in a list
	}
	return v
}

func length(r *run, c *call) *flow.Value {
	of := r.orUnknown(c.at(0))
	r.consume(of)
	if e := r.memory(of, flow.MemoryRead, flow.Count, nil, nil); e != nil {
		return e.Result
	}
	if of.Op == flow.List && of.Text == variadic && !of.Open {
		return r.derive(variadic, r.value(flow.Number, strconv.Itoa(len(of.Members))))
	}
	return r.derive("len", of)
}

func panicking(r *run, c *call) *flow.Value {
	v := r.orUnknown(c.at(0))
	r.escape(v)
	r.append(&flow.Node{Step: flow.Throw, Value: v})
	r.point = point{}
	return v
}

func assignMembers(r *run, c *call) *flow.Value {
	target := r.orUnknown(c.at(0))
	for _, source := range r.values(c)[min(1, len(c.args)):] {
		for _, m := range core(source).Members {
			if m.Written {
				r.setMember(target, m.Name, m.Value)
			}
		}
		if isOpaque(source) {
			r.put(target, "", source, r.site())
			target.Open = true
		}
	}
	return target
}

// callBuiltinMethod runs a method that the language's own lists, maps, strings, functions and promises have.
func (r *run) callBuiltinMethod(owner *flow.Value, name string, c *call) *flow.Value {
	if o := r.containerType(owner); o != nil && owner.Shared && isContainer(owner) {
		if rule, _ := o.t.Rule(name); rule != nil && !rule.Property {
			if _, isSetting := owner.Member(r.orUnknown(c.at(0)).Text); !isSetting {
				return r.applyRule(o, owner, rule, "", c)
			}
		}
	}
	first := c.at(0)
	switch holder := core(owner); {
	case r.p.language == ir.Go:
	case r.p.language == ir.TypeScript && isPromiseMethod(name):
		return r.chain(owner, name, c)
	case owner.Op == flow.Function && name == "bind":
		return r.partialOf(owner, c.args[min(1, len(c.args)):])
	case owner.Op == flow.Function && (name == "call" || name == "apply"):
		return r.apply(owner, &call{site: c.site, name: owner.Text, args: c.args[min(1, len(c.args)):], unknown: name == "apply"})
	case name == "format" && holder.Op == flow.String:
		return r.format(holder.Text, '{', r.values(c))
	case name == "join" && first != nil:
		return r.joined(owner, first)
	case (name == "strip" || name == "trim" || name == "encode") && isText(owner):
		return owner
	case (name == "get" || name == "pop" && r.p.language == ir.Python) && first != nil && first.Op == flow.String && holder.Op == flow.Record && holder.Meaning == nil:
		return r.memberOrDefault(owner, first.Text, c.at(1))
	case name == "setdefault" && first != nil && first.Op == flow.String && c.at(1) != nil:
		r.put(holder, first.Text, c.at(1), c.site)
		return c.at(1)
	case name == "sort" || name == "toSorted":
		return r.sorted(owner)
	case first != nil && first.Op == flow.Function && r.p.language == ir.TypeScript && r.p.words.Is(name, "array-callback"):
		return r.overItems(owner, name, c)
	case r.p.words.Is(name, "in-place") && r.isPlainData(holder) && (!isPending(holder) || r.p.words.Is(name, "list-change")):
		return r.changeInPlace(holder, name, c)
	}
	return nil
}

func (r *run) isPlainData(v *flow.Value) bool {
	switch meaning := v.Meaning.(type) {
	case nil, *sequence:
		return v.Op == flow.List || v.Op == flow.Record || v.Op != flow.Input && v.Find(func(x *flow.Value) bool { return x.Op == flow.Result }) != nil
	case *object:
		return isContainer(v) || meaning.path != ""
	}
	return false
}

func (r *run) changeInPlace(holder *flow.Value, name string, c *call) *flow.Value {
	if r.isRelation(holder, name, c) {
		return r.derive(name, holder)
	}
	if holder.Op == flow.Record && name == "update" {
		for _, source := range append(r.values(c)[:c.count()], r.keywordsOf(c, nil)) {
			r.addAll(holder, source)
		}
		return holder
	}
	for _, item := range r.values(c) {
		if r.gatherChunk(item); name == "extend" && holder.Op == flow.List {
			r.addAll(holder, item)
		} else {
			r.put(holder, "", item, c.site)
		}
		if holder.Op != flow.List || holder.Shared || item.Promise != nil || item == c.rest {
			r.escape(item)
		}
	}
	if len(c.args) == 0 {
		r.put(holder, "", r.unknown(), c.site)
	}
	if lastFailure(r.guard, nil) != nil {
		r.append(&flow.Node{Step: flow.Call, Value: r.derive(name, holder), Args: r.values(c)}) // what failed is kept in a list
	}
	for s := r.scope; s != nil && c.at(0) != nil && c.at(0).Promise != nil; s = s.Outer {
		if s.Kind == flow.Each {
			s.Concurrent = true // the promises are gathered to be awaited together
			break
		}
	}
	holder.Open = holder.Open || r.scope != nil || r.guard != nil
	return r.derive(name, holder)
}

// isRelation reports whether a change to a row's field links another row or is sent by itself, and so rewrites no column.
func (r *run) isRelation(holder *flow.Value, method string, c *call) bool {
	if holder.Op != flow.Field || len(holder.Args) == 0 {
		return false
	}
	row, ok := holder.Args[0].Meaning.(*instance)
	if !ok || row.library == nil {
		return false
	}
	if item, ok := r.orUnknown(c.at(0)).Meaning.(*instance); ok && item.library != nil || r.p.language == ir.Python && r.p.words.Is(method, "set-change") || r.p.words.Is(row.library.t.Library+"."+method, "atomic-change") {
		return true
	}
	if row.class == nil {
		return false
	}
	_, f := row.class.find(holder.Text)
	return f != nil && f.member != nil && f.member.Value != nil && f.member.Value.Op == ir.Call && r.p.words.Is(f.member.Value.Kid(0).Text, "relation-field")
}

// joined runs sep.join(items) or items.join(sep).
func (r *run) joined(a, b *flow.Value) *flow.Value {
	items, separator := a, b
	if r.p.language == ir.Python {
		items, separator = b, a
	}
	r.consume(items)
	if items.Op != flow.List || items.Open {
		return r.derive("join", items, separator)
	}
	v := r.value(flow.Concat, "")
	for i, m := range items.Members {
		if i > 0 {
			v.Args = r.arena.valueLists.add(v.Args, separator)
		}
		v.Args = r.arena.valueLists.add(v.Args, m.Value)
	}
	return v
}

// overItems runs an array's map, forEach and the like.
func (r *run) overItems(items *flow.Value, name string, c *call) *flow.Value {
	result := r.value(flow.List, "", items)
	result.Open = true
	first := len(r.flow.Promises)
	var item, returned *flow.Value
	s := r.eachOf(items, flow.Library{Call: name}, func(next *flow.Value) {
		given := r.callWith(next)
		if name == "reduce" {
			given = r.callWith(r.orUnknown(c.at(1)), next)
		}
		item, returned = next, r.apply(c.at(0), given)
	})
	s.Concurrent = s.Concurrent || r.anyUnsettled(first)
	switch name {
	case "map":
		r.add(result, returned)
	case "flatMap":
		r.add(result, returned)
		r.addAll(result, returned)
		if returned.Promise == nil {
			r.escapeTo(returned, 6) // its lists may be nested, or chosen by a condition
		}
	case "filter":
		result.Args, result.Meaning, result.Sorted = append(result.Args, returned), items.Meaning, items.Sorted
		result.Text = name
		r.add(result, item)
	case "find", "findLast":
		found := r.value(flow.Element, "", items, r.value(flow.Choice, "", returned))
		found.Meaning = ownCopy(item.Meaning)
		return found
	case "reduce":
		s.Concurrent = false
		r.escape(returned)
		return r.derive(name, items, returned)
	case "some", "every", "findIndex":
		return r.derive(name, items, returned)
	}
	return result
}

// closing makes a with block release its value, whatever the value's own with block does.
func closing(r *run, c *call) *flow.Value {
	inner := r.orUnknown(c.at(0))
	if objectOf(inner) == nil {
		return inner
	}
	v := r.derive(c.name, inner)
	v.Meaning = &closer{inner}
	return v
}
