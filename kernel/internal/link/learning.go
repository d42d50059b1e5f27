package link

// Every change that a function's survey makes to the program is made here, or by work that it sets off. Each is
// noted twice: as an entry, so that play can make it again, and in its cell, so that those who read it can tell.

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// entry is a kind of thing that a tape holds.
type entry byte

const (
	// Work that is done on first use.
	surveyEntry entry = iota
	decoratorsEntry
	symbolEntry
	fieldEntry
	importEntry
	implementationEntry
	builtinEntry
	externalEntry
	qualifiedEntry

	// Changes.
	calleeEntry
	calledEntry
	hostEntry
	closureEntry
	summaryEntry
	resultEntry
	typeEntry
	variableEntry
	assignedEntry
	newFieldEntry
	learnedEntry
	settingEntry
	usageEntry
	unmodelledEntry
)

// play does to the program what a function's survey did.
func (p *program) play(fn *function, entries string) {
	in := playback{Reader: *wire.NewReader(entries), p: p}
	for p.depth++; !in.AtEnd(); {
		if e := entry(in.Byte()); e < calleeEntry {
			p.playWork(e, &in)
		} else {
			p.playChange(e, &in, fn)
		}
	}
	p.depth--
}

func (p *program) playWork(e entry, in *playback) {
	switch e {
	case surveyEntry:
		p.survey(in.function())
	case decoratorsEntry:
		p.wrappersOf(in.function())
	case symbolEntry:
		p.valueOf(in.symbol())
	case fieldEntry:
		p.settleField(in.field())
	case importEntry:
		u := in.unit()
		p.followImport(u, u.imports[in.Text()])
	case implementationEntry:
		p.implementation(in.class())
	case builtinEntry:
		p.builtin(in.Text())
	case externalEntry:
		p.externalMember(in.Text(), in.Text())
	default:
		p.byQualifiedName(in.Text(), in.Text(), in.Text())
	}
}

func (p *program) playChange(e entry, in *playback, fn *function) {
	switch e {
	case calleeEntry:
		p.addCallee(fn, in.function())
	case calledEntry:
		p.noteCalled(in.function())
	case hostEntry:
		p.noteHost(in.function())
	case closureEntry:
		p.noteClosure(in.function(), fn, flow.Kinds(in.Int()))
	case summaryEntry:
		p.summarise(fn, flow.Kinds(in.Int()), in.Int())
	case resultEntry:
		p.teach(fn, in.whole())
	case typeEntry:
		p.noteType(in.function(), int32(in.Int()), in.whole())
	case variableEntry:
		p.noteVariable(in.symbol())
	case assignedEntry:
		p.teach(in.symbol(), in.whole())
	case newFieldEntry:
		p.addField(in.class(), in.Text())
	case learnedEntry:
		p.teach(in.field(), in.whole())
	case settingEntry:
		p.noteServiceSetting(in.unit(), in.Text())
	case usageEntry:
		p.noteUsage(usage(in.Int()), in.Text())
	default:
		p.noteUnmodelled(in.Text())
	}
}

// addCallee notes that the function being surveyed uses another.
func (p *program) addCallee(fn, callee *function) {
	known := slices.Contains(fn.callees, callee)
	if !known {
		fn.callees = append(fn.callees, callee)
	}
	if !known || fn == fn.unit.body { // which its functions' decorators also add to
		p.journal.note(calleeEntry).function(callee)
	}
}

func (p *program) noteCalled(fn *function) {
	p.journal.note(calledEntry).function(fn)
	if p.journal.useKey(calledKey, fn.id(), ""); !fn.called {
		fn.called = true
		p.journal.change(factOf(calledKey, fn.id(), ""), 1)
	}
}

func (p *program) noteHost(fn *function) {
	if !p.settled {
		p.journal.note(hostEntry).function(fn)
		fn.hosts = true
	}
}

// noteClosure gives a closure the callees of the function around it, which stand in for its own.
func (p *program) noteClosure(fn, around *function, kinds flow.Kinds) {
	p.journal.note(closureEntry).function(fn).number(int(kinds))
	fn.kinds, fn.callees = fn.kinds|kinds, slices.Clip(around.callees)
	if !fn.started {
		fn.started, p.closures = true, append(p.closures, fn)
		p.journal.change(fn.cell, 1)
	}
}

// The sizes of function.
const (
	small = iota
	large
	huge
)

func sizeOf(steps int) int {
	switch {
	case steps > smallHelper:
		return huge
	case steps > smallFunction:
		return large
	}
	return small
}

// summarise notes the kinds of a function's own effects, and its size.
func (p *program) summarise(fn *function, kinds flow.Kinds, size int) {
	p.journal.note(summaryEntry).number(int(kinds)).number(size)
	fn.kinds, fn.large, fn.huge = fn.kinds|kinds, size >= large, size == huge
	p.journal.change(fn.cell, wire.Hash(kinds).Int(size))
}

// declaredValue stands for what a field is declared with, where the field itself stands for what it is given.
type declaredValue struct{ *field }

// teach gives one more frozen value to a function's result, a symbol, a field or a declaredValue.
func (p *program) teach(pupil any, v *flow.Value) {
	var place **flow.Value
	var cell fact
	var side int
	switch to := pupil.(type) {
	case *function:
		place, cell = &to.result, to.cell
		p.journal.note(resultEntry).whole(v)
	case *symbol:
		place, cell = &to.value, to.cell
		p.journal.note(assignedEntry).symbol(to).whole(v)
	case *field:
		place, cell = &to.learned, to.cell
		p.journal.note(learnedEntry).field(to).whole(v)
	case declaredValue:
		place, cell, side = &to.declared, to.cell, 1+len(to.columns)
	}
	p.journal.use(cell)
	if best := p.better(*place, v); best != *place {
		*place = best
		p.journal.change(cell, p.journal.digest(wire.Hash(side), best))
	}
}

// noteType keeps what a type of a function's own comes to.
func (p *program) noteType(fn *function, number int32, v *flow.Value) {
	p.journal.note(typeEntry).function(fn).number(int(number)).whole(v)
	if fn.types == nil {
		fn.types = make([]*flow.Value, fn.Types)
	}
	digest := wire.Hash(number)
	if fn.types[number-1] = v; v != plainInput {
		digest = p.journal.digest(digest, v)
	}
	p.journal.change(fn.cell, digest)
}

func (p *program) noteVariable(s *symbol) {
	p.journal.note(variableEntry).symbol(s)
	if p.journal.use(s.cell); !s.variable {
		s.variable = true
		p.journal.change(s.cell, 2)
	}
}

// addField gives a class a field that it does not declare.
func (p *program) addField(c *class, name string) *field {
	p.journal.note(newFieldEntry).class(c).text(name)
	p.journal.change(factOf(fieldNameKey, 0, name), c.id)
	return c.add(name)
}

// requestTransaction is the setting that wraps each request in a transaction.
const requestTransaction = "request-transaction"

// noteServiceSetting notes a setting that holds for all of a file's service.
func (p *program) noteServiceSetting(u *unit, name string) {
	p.journal.note(settingEntry).unit(u).text(name)
	s := u.service
	switch {
	case name == requestTransaction && !s.atomicRequests:
		s.atomicRequests = true
	case name != requestTransaction && !s.Settings[name]:
		s.Settings[name] = true
	default:
		return
	}
	p.journal.change(everyCell, s.id.Text(name))
}

// usage is what some code does to a table, key, file or container.
type usage int

const (
	isRead usage = iota
	isWritten
	isEvicted
	isLocked
)

// noteUsage needs no cell, since the survey never asks.
func (p *program) noteUsage(how usage, name string) {
	p.journal.note(usageEntry).number(int(how)).text(name)
	shared := p.nowhere.service.Project // every service has the same sets
	[...]map[string]bool{shared.Read, shared.Written, shared.Evicted, shared.Locked}[how][name] = true
}

func (p *program) noteUnmodelled(module string) {
	p.journal.note(unmodelledEntry).text(module)
	p.summary.Unmodelled[module]++
}

// configure changes a value that any number of cells may hold.
func (r *run) configure(shared *flow.Value, meaning *object) {
	shared.Meaning = meaning
	j := r.p.journal
	j.refuse()
	j.change(everyCell, j.digest(r.owner.id(), shared))
}
