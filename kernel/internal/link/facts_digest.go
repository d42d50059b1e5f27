package link

import (
	"reflect"
	"strings"

	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// digestDeclarations gives the facts all that holds once classes are linked, and that the survey does not change.
func (p *program) digestDeclarations() *facts {
	f := &facts{common: p.models.Digest().Text(string(p.language))}
	f.common = digestData(digestData(f.common, reflect.ValueOf(p.queries)), reflect.ValueOf(p.goModules))
	d := newDigester(p)
	for _, u := range p.units {
		d.declaredUnit(f, u)
	}
	for _, c := range p.classes {
		d.declaredClass(f, c)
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
	for folder := range p.folders {
		f.add(factOf(placeKey, 0, folder), wire.Hash(0).Text(folder))
	}
	return f
}

func (d *digester) declaredUnit(f *facts, u *unit) {
	f.add(factOf(textKey, u.id, ""), u.id.And(u.content))
	if d.p.language == ir.Python {
		f.add(factOf(placeKey, 0, strings.TrimSuffix(strings.TrimSuffix(u.name, ".py"), "/__init__")), u.id)
	}
	h := u.id.And(u.file.Shape).And(u.service.id).And(u.scope.id).Flags(u.browser)
	if len(d.p.units) <= mostFilesWithoutImports {
		for _, name := range u.imported {
			h = h.Text(name).Text(u.imports[name].Module)
		}
	}
	for _, s := range u.symbols {
		if h = h.Text(s.name); d.p.language == ir.Go {
			f.add(factOf(symbolKey, u.scope.id, s.name), s.id())
		}
	}
	f.add(u.body.codeFact(), u.body.Digest.And(u.id))
	for _, fn := range u.functions {
		f.add(fn.codeFact(), fn.Digest.And(u.id))
		h = digestClass(h.Flags(fn.HasBody, fn.Empty, fn.Stub, fn.Agrees), fn.class)
	}
	f.add(u.fact, h)
}

func (d *digester) declaredClass(f *facts, c *class) {
	d.begin()
	h := d.object(c.id.Flags(c.foreign), c.library)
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

// digestLearned adds to the facts all that the survey learned.
func (p *program) digestLearned(salt wire.Hash) {
	f, d := p.facts, newDigester(p)
	var services wire.Hash
	for _, s := range p.services {
		project := *s.Project
		project.Words = nil
		services += digestData(s.id.Flags(s.atomicRequests), reflect.ValueOf(project))
	}
	f.common = f.common.And(salt).And(services)
	for _, u := range p.units {
		d.learnedUnit(f, u)
	}
	for _, c := range p.classes {
		f.add(c.unit.fact, digestClass(c.id, c.only))
		for name, field := range c.fields {
			f.add(c.unit.fact, d.of(d.of(c.id.Text(name).Int(len(field.columns)), field.declared), field.learned))
		}
	}
	for key, v := range p.named.shared {
		f.add(key.fact(), d.of(wire.Hash(0).Text(key.owner).Text(key.name), v))
	}
}

func (d *digester) learnedUnit(f *facts, u *unit) {
	for name, b := range u.imports {
		f.add(u.fact, d.of(u.id.Text(name).And(b.symbol.id()), b.value))
	}
	h := u.id
	for _, s := range u.symbols {
		h = d.of(h.Flags(s.variable), s.value)
	}
	for _, t := range u.types {
		h = d.of(h.Int(int(t.in)).Text(t.Text), d.p.types.shared[t.Node])
	}
	h = d.learnedFunction(f, h, u.body)
	for _, fn := range u.functions {
		h = d.learnedFunction(f, h, fn)
	}
	f.add(u.fact, h)
}

func (d *digester) learnedFunction(f *facts, h wire.Hash, fn *function) wire.Hash {
	if fn.types != nil {
		types := fn.id()
		for _, v := range fn.types {
			if types = types.Flags(v == plainInput); v != plainInput {
				types = d.of(types, v)
			}
		}
		f.add(fn.codeFact(), types)
	}
	h = d.of(h.With(uint64(fn.kinds)).Flags(fn.large, fn.huge, fn.called, fn.hosts), fn.result)
	for _, v := range fn.wrappers {
		h = d.of(h, v)
	}
	return h
}
