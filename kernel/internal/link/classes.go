package link

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// class is a class, struct or interface of the project. As a value's meaning, it is the class itself.
type class struct {
	*ir.Class
	id       wire.Hash
	key      string // its name, as TableKey gives it
	facts    []fact // that a flow reads with it
	unit     *unit
	program  *program // as it is surveyed
	methods  map[string]*function
	fields   map[string]*field
	declared []*field // those of its fields that have a member, in order
	parents  []*class
	children []*class
	library  *object // the modelled type that it inherits from
	foreign  bool    // it inherits from something out of view
	linked   bool
	only     *class // an interface's one implementation
	searched bool

	methodSieve, fieldSieve sieve
}

// instance is an object of a class, or a row of a table, or both.
type instance struct {
	class   *class
	table   string
	library *object
	read    *flow.Effect // that loaded it
	handle  *flow.Handle // the session that writes its changes
	fresh   bool         // built here and not yet stored
}

func (p *program) newClass(declared *ir.Class, u *unit) *class {
	c := &class{Class: declared, unit: u, program: p, methods: map[string]*function{}, fields: map[string]*field{}}
	c.id, c.key = u.id.Text(c.Name), flow.TableKey(c.Name)
	if others := p.byName[c.Name]; len(others) > 0 && others[len(others)-1].unit == u {
		c.id = c.id.And(others[len(others)-1].id)
	}
	for i := range declared.Fields {
		member := &declared.Fields[i]
		c.declare(member)
	}
	p.classes = append(p.classes, c)
	p.byName[c.Name] = append(p.byName[c.Name], c)
	return c
}

func (p *program) addMethod(c *class, fn *function) {
	if fn.Parent != nil && !slices.Contains(c.Methods, fn.Func) {
		return
	}
	fn.class, fn.isAbstract = c, fn.isAbstract || fn.Stub
	if known := c.methods[fn.Name]; known != nil && known.HasBody && (known.Getter || !fn.HasBody) {
		return
	}
	if c.methods[fn.Name] == nil && !c.Interface {
		p.byMethod[fn.Name] = append(p.byMethod[fn.Name], c)
	}
	c.methodSieve.add(fn.Name)
	c.methods[fn.Name] = fn
	for _, param := range fn.Params {
		if param.Property {
			c.declare(&ir.Member{Name: param.Name, Type: param.Type, Decorators: param.Decorators})
		}
	}
}

func (p *program) attachMethods(u *unit) {
	for _, method := range u.file.Methods {
		for _, c := range p.byName[method.Receiver] {
			if c.unit.scope == u.scope {
				p.addMethod(c, u.functions[method.Index])
				break
			}
		}
	}
}

// link resolves what a class inherits.
func (p *program) link(c *class) {
	if p.readClass(c); c.linked {
		return
	}
	c.linked = true
	bases := c.Bases
	for _, decorator := range c.Decorators {
		if decorator.Op == ir.Call && p.words.Is(decorator.Kid(0).Text, "makes-base") {
			bases = appendNew(bases, decorator)
		}
	}
	if len(bases)+len(c.Implements) == 0 {
		return
	}
	p.scratch(c.unit, func(r *run) {
		for i, base := range slices.Concat(bases, c.Implements) {
			declared := base
			for base.Op == ir.Index && base.Kid(0).Text != "map" {
				base = base.Kid(0)
			}
			switch meaning := r.eval(base).Meaning.(type) {
			case *class:
				p.inherit(c, meaning, i < len(bases))
			case *object:
				if meaning.t != nil && meaning.path == "" && c.library == nil && i < len(bases) {
					c.library = p.unseen(meaning.t)
					if meaning.handle != nil && meaning.handle.Kind == flow.Session && c.library.handle == nil {
						c.library.handle = meaning.handle // the base class of one session's models
					}
				}
				c.foreign = c.foreign || meaning.t == nil
			default:
				c.foreign = true
			}
			if declared != base && c.library != nil && i < len(bases) && p.words.EndsIn(base.Text, "store-of-rows") {
				r.bindRows(c, declared.Kid(1))
			}
		}
	})
}

// bindRows gives a repository the table that it names, as in `extends Repository<Order>`.
func (r *run) bindRows(c *class, argument *ir.Node) {
	if argument == nil || argument.Op != ir.Name {
		return
	}
	if row, ok := r.eval(argument).Meaning.(*class); ok && row != c {
		c.library = c.library.with(flow.Binding{Role: flow.RoleTable, Value: &flow.Value{Op: flow.Input, Text: row.Name, Meaning: row}})
	}
}

func (p *program) inherit(c, parent *class, extends bool) {
	p.link(parent)
	if parent.descendsFrom(c) {
		return
	}
	parent.children = append(parent.children, c)
	if !extends {
		return
	}
	c.parents = append(c.parents, parent)
	c.foreign = c.foreign || parent.foreign
	if c.library == nil {
		c.library = parent.library
	}
}

func (c *class) descendsFrom(other *class) bool {
	return c == other || slices.ContainsFunc(c.parents, func(parent *class) bool { return parent.descendsFrom(other) })
}

// find returns the nearest method or field with this name.
func (c *class) find(name string) (*function, *field) {
	c.useMember(name)
	return c.search(name)
}

// useMember tells the journal of a search, which a field that is added later could change.
func (c *class) useMember(name string) {
	if j := c.program.journal; j.isRecording() {
		c.program.readClass(c)
		j.useKey(fieldNameKey, 0, name)
	}
}

func (c *class) search(name string) (*function, *field) {
	if c.methodSieve.mayHold(name) {
		if method := c.methods[name]; method != nil {
			return method, nil
		}
	}
	if c.fieldSieve.mayHold(name) {
		if f := c.fields[name]; f != nil {
			return nil, f
		}
	}
	return c.searchParents(name)
}

func (c *class) inherited(name string) (*function, *field) {
	c.useMember(name)
	return c.searchParents(name)
}

func (c *class) searchParents(name string) (*function, *field) {
	for _, parent := range c.parents {
		if method, f := parent.search(name); method != nil || f != nil {
			return method, f
		}
	}
	return nil, nil
}

func (c *class) constructor() *function {
	for _, name := range []string{"__init__", "constructor"} {
		if method, _ := c.find(name); method != nil {
			return method
		}
	}
	return nil
}

// override returns the one real implementation of an abstract method, or nil.
func (p *program) override(c *class, name string) *function {
	var found []*function
	var visit func(*class, int)
	visit = func(at *class, depth int) {
		p.readKey(childrenKey, at.id, "")
		for _, child := range at.children {
			p.readClass(child)
			if method := child.methods[name]; method != nil && method.HasBody && !p.isStandIn(child) && !slices.Contains(found, method) {
				found = append(found, method)
			}
			if depth > 0 {
				visit(child, depth-1)
			}
		}
	}
	visit(c, 4)
	if len(found) == 1 {
		return found[0]
	}
	return nil
}

func (p *program) isStandIn(c *class) bool { return p.words.Means(c.Name, "stand-in") }

// implementation returns the one class that implements an interface, or else the interface.
func (p *program) implementation(c *class) *class {
	p.link(c)
	if !c.Interface && (len(c.Bases) == 0 || c.Bases[0].Text != "Protocol") {
		return c
	}
	if p.journal.useKey(implementationKey, c.id, ""); !c.searched {
		c.searched = true
		cell := factOf(implementationKey, c.id, "")
		p.journal.note(implementationEntry).class(c)
		defer p.journal.resume(p.journal.setOff(cell))
		wanted := c.methodNames(4)
		if len(wanted) == 0 {
			return c
		}
		candidates := slices.DeleteFunc(slices.Clone(p.classesWith(wanted[0])), func(candidate *class) bool {
			p.link(candidate)
			return candidate == c || p.isStandIn(candidate) || !c.fits(candidate, wanted)
		})
		if len(candidates) == 1 {
			c.only = candidates[0]
			p.journal.change(cell, c.only.id)
		}
	}
	if c.only != nil {
		return c.only
	}
	return c
}

func (c *class) fits(candidate *class, wanted []string) bool {
	return !slices.ContainsFunc(wanted, func(name string) bool {
		own, _ := candidate.find(name)
		declared, _ := c.find(name)
		return own == nil || !own.HasBody || declared != nil && own.arity() != declared.arity()
	})
}

func (c *class) methodNames(depth int) []string {
	var names []string
	for _, method := range c.Methods {
		if c.methods[method.Name] != nil {
			names = append(names, method.Name)
		}
	}
	for _, parent := range c.parents {
		if depth > 0 {
			names = append(names, parent.methodNames(depth-1)...)
		}
	}
	return names
}

func (r *run) construct(c *class, arguments *call) *flow.Value {
	r.p.link(c)
	if r.p.language == ir.Go { // a conversion
		return r.derive(c.Name, r.values(arguments)...)
	}
	v := r.value(flow.Record, c.Name)
	v.Meaning = &instance{class: c, table: c.Name, library: r.libraryFor(c, arguments), fresh: true}
	v.Open, v.At = true, r.at
	if constructor := c.constructor(); constructor != nil {
		v.Args = r.values(arguments)
		r.invoke(&closure{fn: constructor, self: v}, arguments)
		return v
	}
	for i, a := range arguments.args {
		name := a.name
		if name == "" && i < len(c.Fields) && c.library == nil {
			name = c.Fields[i].Name
		}
		r.consume(a.value)
		r.put(v, name, a.value, a.site)
		r.learn(c, name, a.value)
	}
	v.Args = appendNew(appendNew(v.Args, arguments.rest), arguments.keywords)
	return v
}

// memberOfClass reads a method or field that the class declares or was seen to have.
func (r *run) memberOfClass(c *class, self *flow.Value, name string) *flow.Value {
	r.p.link(c)
	if r.surveying() {
		if constructor := c.constructor(); constructor != nil {
			r.p.survey(constructor)
		}
	}
	if _, onClass := self.Meaning.(*class); name == "constructor" && !onClass {
		own := r.value(flow.Input, c.Name)
		own.Meaning = c
		return own
	}
	method, f := c.find(name)
	if r.p.language == ir.Go && (method != nil && method.class != c || f != nil && f.owner != c) {
		if embedded := embeddedWith(c, self, name); embedded != nil {
			return r.member(r.adopt(embedded, ""), name)
		}
	}
	if method != nil {
		return r.method(c, method, self)
	}
	if f == nil {
		return r.promoted(c, self, name)
	}
	known := r.p.fieldValue(f)
	if len(f.columns) > 0 {
		return r.column(f, self)
	}
	if known == nil || c.library != nil && c.library.hasProperty(name) {
		return nil
	}
	if known.Meaning == nil && known.Op != flow.Record && known.Op != flow.List && (f.member == nil || f.member.Value == nil || known.Op == flow.Nil || known.Op == flow.Bool) {
		if known.Op != flow.Concat {
			return nil
		}
	}
	_, onClass := self.Meaning.(*class)
	if known.Op == flow.Number && !onClass && name != strings.ToUpper(name) {
		return nil // a counter's first value
	}
	v := r.clone(known, name)
	if v.Shared = self.Shared || onClass; v.Op == flow.Record || v.Op == flow.List {
		v.Text, v.Args = f.owner.Name+"."+name, []*flow.Value{self}
	} else if !v.IsConstant() && v.Op != flow.Concat {
		v.Op, v.Text, v.Args = flow.Field, name, []*flow.Value{self}
	}
	r.remember(v, known)
	return v
}

// embeddedWith returns the struct that a literal was given to embed, if a member comes from it.
func embeddedWith(c *class, self *flow.Value, name string) *flow.Value {
	for _, parent := range c.parents {
		if method, f := parent.search(name); method != nil || f != nil {
			if m, given := self.Member(parent.Name); given && m.Value.Meaning != nil {
				return m.Value
			}
			break
		}
	}
	return nil
}

// promoted finds a member of a Go struct's embedded library value.
func (r *run) promoted(c *class, self *flow.Value, name string) *flow.Value {
	if r.p.language != ir.Go || c.library == nil || len(c.Bases) == 0 {
		return nil
	}
	for _, base := range c.Bases {
		if c.useMember(base.Text); base.Text == name || c.fields[base.Text] == nil {
			continue
		}
		if embedded := r.member(self, base.Text); objectOf(embedded) != nil {
			return r.member(embedded, name)
		}
	}
	return nil
}

func (r *run) method(c *class, method *function, self *flow.Value) *flow.Value {
	if method.isAbstract {
		if method = r.p.override(c, method.Name); method == nil {
			return nil
		}
	}
	bound := r.arena.closures.hold(closure{fn: method, self: self})
	if _, onClass := self.Meaning.(*class); onClass && !method.Static {
		bound.self = nil
	}
	if method.Getter {
		return r.invoke(bound, r.arena.calls.hold(call{site: r.site(), name: method.Name}))
	}
	return r.function(bound)
}

// overridesFunnel reports whether a subclass of a client replaces the method that all its calls go through,
// where it may add a timeout or a check.
func (p *program) overridesFunnel(c *class) bool {
	return c.library != nil && slices.ContainsFunc(p.words.List("funnel"), func(name string) bool {
		method, _ := c.find(name)
		return method != nil
	})
}

// libraryFor is what a new instance has from its library. A repository that is built on a transaction runs in it.
func (r *run) libraryFor(c *class, arguments *call) *object {
	if c.library == nil || c.library.roles.Get(flow.RoleTable) == nil {
		return c.library
	}
	for _, a := range arguments.args {
		if o := objectOf(a.value); o != nil && o.handle != nil && o.handle.Kind == flow.Transaction {
			bound := *c.library
			bound.handle = o.handle
			return &bound
		}
	}
	return c.library
}
