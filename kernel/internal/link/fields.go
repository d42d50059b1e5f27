package link

import (
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// field is what is declared and learned of one field.
type field struct {
	name     string
	owner    *class
	cell     fact
	member   *ir.Member
	declared *flow.Value
	learned  *flow.Value
	best     *flow.Value // of those two, once settled, unless they must be merged
	columns  []declaration
	started  bool
}

func (c *class) declare(member *ir.Member) {
	f := c.add(member.Name)
	f.member, c.declared = member, append(c.declared, f)
}

func (c *class) add(name string) *field {
	f := &field{name: name, owner: c, cell: factOf(fieldKey, c.id, name)}
	c.fieldSieve.add(name)
	c.fields[name] = f
	return f
}

// fieldValue returns the most telling value that a field is declared with or was seen to get.
func (p *program) fieldValue(f *field) *flow.Value {
	if f.best != nil {
		return f.best
	}
	p.settleField(f)
	return p.better(f.declared, f.learned)
}

func (p *program) settleField(f *field) {
	if p.journal.use(f.cell); !f.started && !p.settled && f.member != nil && !p.isTooDeep() {
		f.started = true
		p.journal.note(fieldEntry).field(f)
		defer p.journal.resume(p.journal.setOff(f.cell))
		p.define(f.owner.unit, func(r *run) {
			v := r.declaredValue(f)
			f.columns = r.declared
			r.keep(declaredValue{f}, v)
		})
	}
}

func (r *run) declaredValue(f *field) *flow.Value {
	typed := r.typed(f.member.Type, f.name)
	for _, decorator := range f.member.Decorators {
		v := r.eval(decorator)
		r.declareBare(v)
		typed = r.decorateValue(typed, v)
	}
	if o, ok := typed.Meaning.(*object); ok && f.member.Tag != "" {
		if _, quoted, _ := strings.Cut(f.member.Tag, `:"`); r.p.queries[strings.TrimSuffix(quoted, `"`)] != "" {
			typed.Meaning = o.with(flow.Binding{Role: flow.RoleSQL, Value: r.text(r.p.queries[strings.TrimSuffix(quoted, `"`)])})
		}
	}
	if f.member.Value == nil {
		return typed
	}
	v := r.eval(f.member.Value)
	if v.Meaning == nil && (typed.Meaning != nil || v.Op == flow.Nil) {
		return typed
	}
	return v
}

// learn notes what a field is given, for the flows that find the object already built.
func (r *run) learn(c *class, name string, v *flow.Value) {
	if !r.surveying() {
		return
	}
	_, f := c.find(name)
	if f == nil {
		f = r.p.addField(c, name)
	}
	if v.Meaning != nil || (v.Op == flow.Record || v.Op == flow.List || v.Op == flow.Concat) && r.act.fn.builds() {
		r.keep(f, v)
	}
}
