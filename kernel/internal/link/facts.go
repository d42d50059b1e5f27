package link

import (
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

	// The journal's cells also have these.
	everythingKey
	functionKey
	calledKey
	valueKey
	importKey
	fieldKey
	fieldNameKey
	implementationKey
	typeKey
	tableKey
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
	room []byte // to encode an outcome in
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
	p.journal.use(f)
}

func (p *program) notesReads() bool { return p.readings != nil || p.journal.isRecording() }

func (p *program) readModule(m *module) {
	if m.unit != nil {
		p.read(m.unit.fact)
	}
}

func (p *program) readKey(kind int, owner wire.Hash, name string) {
	if p.notesReads() {
		p.read(factOf(kind, owner, name))
	}
}

func (fn *function) codeFact() fact { return factOf(codeKey, fn.id(), "") }

// readCode must come before a flow uses a function's statements or lines.
func (p *program) readCode(fn *function) {
	if p.notesReads() {
		p.read(fn.unit.fact)
		p.read(fn.codeFact())
		p.journal.use(fn.cell)
	}
}

// readText must come before a flow evaluates a file's code outside a function that it has entered.
func (p *program) readText(u *unit) {
	p.read(u.fact)
	p.readKey(textKey, u.id, "")
}

// readLinesOf must come before a flow takes a line of one file for a line of another, which no landmark can place.
func (p *program) readLinesOf(u *unit, other string) {
	if p.notesReads() {
		p.readText(u)
		p.readKey(textKey, wire.Hash(0).Text(other), "")
	}
}

func (p *program) readClass(c *class) {
	if p.notesReads() && c != nil {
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

func (q qualified) fact() fact { return factOf(externalKey, wire.Hash(0).Text(q.owner), q.name) }
