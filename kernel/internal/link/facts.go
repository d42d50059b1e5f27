package link

import (
	"reflect"
	"strings"

	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// A fact is a part of the settled program that a flow may read: a file's declarations with all that the survey
// learned of it, a function's code, or what a name leads to. A flow's outcome is used again for as long as
// the facts that it read keep their digests. Facts are numbered by their keys' hashes. Two that share a number
// only make a flow run when it need not.
type fact uint32

const factCount = 1 << 17

// The kinds of key.
const (
	unitKey = iota // holds no lines, and of a function's body only its Surface
	textKey        // the whole file
	codeKey
	symbolKey
	placeKey
	classNameKey
	methodKey
	childrenKey
	externalKey
)

func factOf(kind int, owner wire.Hash, name string) fact {
	return fact(owner.Int(kind).Text(name) % factCount)
}

// facts holds the digests of a settled program.
type facts struct {
	digests [factCount]wire.Hash
	common  wire.Hash // of what every flow is taken to read
}

// add digests a part of a fact. The parts' order does not matter.
func (f *facts) add(to fact, part wire.Hash) { f.digests[to] += part }

func (f *facts) digestOf(read []fact) (h wire.Hash) {
	for _, one := range read {
		h = h.And(f.digests[one])
	}
	return h
}

// readings is the facts that one flow has read.
type readings struct {
	seen [factCount / 64]uint64
	all  []fact
}

func (s *readings) clear() {
	for _, f := range s.all {
		s.seen[f/64] = 0
	}
	s.all = s.all[:0]
}

func (p *program) read(f fact) {
	if s := p.readings; s != nil && s.seen[f/64]&(1<<(f%64)) == 0 {
		s.seen[f/64] |= 1 << (f % 64)
		s.all = append(s.all, f)
	}
}

func (p *program) readKey(kind int, owner wire.Hash, name string) {
	if p.readings != nil {
		p.read(factOf(kind, owner, name))
	}
}

func (fn *function) codeFact() fact { return factOf(codeKey, fn.unit.id.Int(int(fn.Index)), "") }

// readCode must come before a flow uses a function's statements or lines.
func (p *program) readCode(fn *function) {
	if p.readings != nil {
		p.read(fn.unit.fact)
		p.read(fn.codeFact())
	}
}

// readText must come before a flow evaluates a file's code outside a function that it has entered.
func (p *program) readText(u *unit) {
	p.read(u.fact)
	p.readKey(textKey, u.id, "")
}

// readLinesOf must come before a flow takes a line of one file for a line of another, which no landmark can place.
func (p *program) readLinesOf(u *unit, other string) {
	if p.readings != nil {
		p.readText(u)
		p.readKey(textKey, wire.Hash(0).Text(other), "")
	}
}

func (p *program) readClass(c *class) {
	if p.readings != nil && c != nil {
		for _, f := range c.facts {
			p.read(f)
		}
	}
}

// readMeanings reads the classes and functions that a flow's values stand for, which it may have looked into.
func (r *run) readMeanings() {
	for _, chunk := range r.arena.values.inUse() {
		for i := range chunk {
			if chunk[i].Meaning != nil {
				r.p.readMeaning(chunk[i].Meaning)
			}
		}
	}
}

func (p *program) readMeaning(meaning any) {
	switch m := meaning.(type) {
	case *class:
		p.readClass(m)
	case *instance:
		p.readClass(m.class)
	case *parent:
		p.readClass(m.class)
	case *object:
		p.readClass(m.extension)
	case *closure:
		p.read(m.fn.unit.fact)
	case *manager:
		p.read(m.function.fn.unit.fact)
	case *sequence:
		p.readMeaning(m.of)
	}
}

// classesNamed returns the project's classes that have a name.
func (p *program) classesNamed(name string) []*class {
	p.readKey(classNameKey, 0, name)
	return p.byName[name]
}

// classesWith returns the project's classes that define a method.
func (p *program) classesWith(method string) []*class {
	p.readKey(methodKey, 0, method)
	return p.byMethod[method]
}

// symbolIn returns a scope's own top-level name, or nil.
func (p *program) symbolIn(s *scope, name string) *symbol {
	if p.language == ir.Go { // in the others a scope is one file
		p.readKey(symbolKey, s.id, name)
	}
	if !s.names.mayHold(name) {
		return nil
	}
	found := s.symbols[name]
	if found != nil {
		p.read(found.unit.fact)
	}
	return found
}

func (p *program) digest(salt wire.Hash) *facts {
	f := &facts{common: salt.Text(string(p.language)).And(p.models.Digest())}
	d := newDigester(p)
	var services wire.Hash
	for folder, s := range p.services {
		project := *s.Project
		project.Words = nil
		s.id = wire.Hash(0).Text(folder)
		services += digestData(s.id.Flags(s.atomicRequests), reflect.ValueOf(project))
	}
	f.common = digestData(digestData(f.common.And(services), reflect.ValueOf(p.queries)), reflect.ValueOf(p.goModules))
	for _, u := range p.units {
		d.unit(f, u)
	}
	for _, c := range p.classes {
		d.class(f, c)
	}
	for name, classes := range p.byName {
		var h wire.Hash
		for _, c := range classes {
			h = h.And(c.id).Flags(c.library != nil)
		}
		f.add(factOf(classNameKey, 0, name), h)
	}
	for name, classes := range p.byMethod {
		h := wire.Hash(0).Text(name)
		for _, c := range classes {
			h = digestSignature(h.And(c.id), c.methods[name])
		}
		f.add(factOf(methodKey, 0, name), h)
	}
	for key, v := range p.named.shared {
		f.add(key.fact(), d.of(wire.Hash(0).Text(key.owner).Text(key.name), v))
	}
	for folder := range p.folders {
		f.add(factOf(placeKey, 0, folder), wire.Hash(0).Text(folder))
	}
	return f
}

func (q qualified) fact() fact { return factOf(externalKey, wire.Hash(0).Text(q.owner), q.name) }

func (d *digester) unit(f *facts, u *unit) {
	f.add(factOf(textKey, u.id, ""), u.id.And(u.content))
	f.add(u.fact, u.id.And(u.file.Shape).And(u.service.id).And(u.scope.id).Flags(u.browser))
	if d.p.language == ir.Python {
		f.add(factOf(placeKey, 0, strings.TrimSuffix(strings.TrimSuffix(u.name, ".py"), "/__init__")), u.id)
	}
	for name, b := range u.imports {
		h := u.id.Text(name)
		if b.symbol != nil {
			h = h.And(b.symbol.unit.id).Text(b.symbol.name)
		}
		f.add(u.fact, d.of(h, b.value))
	}
	for _, s := range u.symbols {
		f.add(u.fact, d.of(u.id.Text(s.name).Flags(s.variable), s.value))
		if d.p.language == ir.Go {
			f.add(factOf(symbolKey, u.scope.id, s.name), u.id.Text(s.name))
		}
	}
	for i, t := range u.types {
		f.add(u.fact, d.of(u.id.Int(i).Int(int(t.in)).Text(t.Text), d.p.types.shared[t.Node]))
	}
	h := d.function(f, u.id, u.body)
	for _, fn := range u.functions {
		h = d.function(f, h, fn)
	}
	f.add(u.fact, h)
}

func (d *digester) function(f *facts, h wire.Hash, fn *function) wire.Hash {
	f.add(fn.codeFact(), fn.Digest.And(fn.unit.id))
	h = h.Flags(fn.HasBody, fn.Empty, fn.Stub, fn.Agrees)
	h = d.of(digestClass(h.With(uint64(fn.kinds)).Flags(fn.large, fn.huge, fn.called, fn.hosts), fn.class), fn.result)
	for _, v := range fn.wrappers {
		h = d.of(h, v)
	}
	return h
}

func (d *digester) class(f *facts, c *class) {
	d.begin()
	h := d.object(digestClass(c.id.Flags(c.foreign), c.only), c.library)
	for _, parent := range c.parents {
		h = h.And(parent.id)
	}
	f.add(c.unit.fact, h)
	for _, child := range c.children {
		f.add(factOf(childrenKey, c.id, ""), c.id.And(child.id))
	}
	for _, fn := range c.methods {
		f.add(c.unit.fact, digestSignature(c.id, fn))
	}
	for name, field := range c.fields {
		f.add(c.unit.fact, d.of(d.of(c.id.Text(name).Int(len(field.columns)), field.declared), field.learned))
	}
	c.facts = c.appendFacts(nil)
}

// appendFacts lists the files that say what a class has: its own and its ancestors'.
func (c *class) appendFacts(all []fact) []fact {
	if c.facts != nil {
		return union(all, c.facts)
	}
	all = append(all, c.unit.fact)
	for _, parent := range c.parents {
		all = parent.appendFacts(all)
	}
	return all
}
