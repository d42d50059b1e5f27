package claim

import (
	"slices"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/script"
)

// mostGuards is the most guards that are taken away one at a time.
const mostGuards = 12

// guard is something in the model that may be what protects the invariant.
type guard struct {
	text   string
	remove func(*sim.Model)
}

// Protection names the guards without which the invariant breaks. If it survives the loss of them all,
// the model cannot show the fault at all, and there are none. Each search stops at a limit of states.
func (b *Binding) Protection(limit int) []string {
	breaks := func(guards ...guard) bool {
		model := b.Model.Clone()
		for _, g := range guards {
			g.remove(model)
		}
		return sim.New(model).Search(limit).Broken
	}
	var needed, all []string
	for _, g := range b.guards {
		if slices.Contains(all, g.text) {
			continue
		}
		if all = append(all, g.text); len(b.guards) <= mostGuards && breaks(g) {
			needed = append(needed, g.text)
		}
	}
	if needed == nil && breaks(b.guards...) {
		return all // each covers for another
	}
	return needed
}

func (b *binder) listGuards() {
	for i, p := range b.script.Programs {
		for j, a := range p.Actions {
			b.listGuardsOf(a, b.Model.Programs[i].Ops[j], func(text string, remove func(*sim.Model, *sim.Op)) {
				b.guards = append(b.guards, guard{text, func(m *sim.Model) { remove(m, &m.Programs[i].Ops[j]) }})
			})
		}
		add := func(text string, remove func(*sim.Program)) {
			b.guards = append(b.guards, guard{text, func(m *sim.Model) { remove(&m.Programs[i]) }})
		}
		switch {
		case b.Kind == AtMostOnce && p.Repeats == script.RuledOut && p.Trigger != sim.Poll:
			add("the "+p.Name+" is not repeated", func(p *sim.Program) { p.Duplicate = "it comes again" })
		case b.judgedAtRest() && p.Trigger == sim.Message:
			add("the "+p.Name+" gets its message until it acknowledges it", func(p *sim.Program) { p.Trigger = sim.Request })
		case b.judgedAtRest() && p.Trigger == sim.Poll:
			add("the "+p.Name+" keeps running", func(p *sim.Program) { p.Ops[0] = sim.Op{Next: sim.Done} })
		}
	}
}

func (b *binder) listGuardsOf(a *script.Action, op sim.Op, add func(string, func(*sim.Model, *sim.Op))) {
	pass := func(_ *sim.Model, op *sim.Op) { op.Kind, op.Test = sim.Goto, sim.Always }
	switch {
	case op.Kind == sim.Lock && a.Kind == script.Pass:
		add("one runs at a time", pass)
	case op.Kind == sim.Write && a.Kind == script.Pass && len(op.Changes) > 0:
		add("the run starts only on word that it has happened", func(_ *sim.Model, op *sim.Op) { op.Changes = nil })
	case op.Kind == sim.Write && a.Kind == script.Pass && op.Test == sim.Present && b.Kind == OnlyAfter && b.selectsOnly(b.program[a]):
		add("the "+b.program[a].Name+" acts only on what an earlier step has committed", func(_ *sim.Model, op *sim.Op) { op.Test = sim.Always })
	case op.Kind == sim.Lock:
		add("the lock in "+name(a), pass)
	case op.Kind == sim.Read && op.Locking:
		add("the lock in "+name(a), func(_ *sim.Model, op *sim.Op) { op.Locking = false })
	case op.Kind == sim.Begin:
		add("the transaction from "+script.Where(a.Place), pass)
	case op.Kind == sim.Branch:
		add("the check "+name(a), pass)
	case a.Works() && op.Test != sim.Always && op.Test != sim.Perhaps:
		add("the condition or constraint on "+name(a), func(_ *sim.Model, op *sim.Op) { op.Test = sim.Always })
	}
	if op.Key != 0 {
		add("the key of "+name(a), func(_ *sim.Model, op *sim.Op) { op.Key = 0 })
	}
	inX, inY := slices.Contains(b.x, a), slices.Contains(b.y, a)
	switch {
	case b.Kind == OnlyAfter && inX, b.Kind == Eventually && inY:
		add("the run does not go on unless "+name(a)+" succeeds", func(_ *sim.Model, op *sim.Op) { op.Fail = op.Next })
	case b.Kind == Conserved && inX && inY:
		add("both sides change in "+name(a), func(m *sim.Model, _ *sim.Op) { m.Invariant.X = nil })
	case b.Kind == Conserved && inY && len(b.x) == 0 && isAmount(a) && !a.Is(script.WritesBack):
		add("the store does the sum in "+name(a), func(m *sim.Model, op *sim.Op) {
			m.Jobs, m.Vars[b.values[a]].Scope = 2, sim.Shared
			for i, c := range op.Changes {
				if c.Var == b.values[a] {
					op.Changes[i].How = sim.WriteBack
				}
			}
		})
	}
}

// selectsOnly reports whether a poller is said to keep to the work for which X has happened.
func (b *binder) selectsOnly(p *script.Program) bool {
	if len(b.x) > 0 && b.x[0].State != "" && slices.ContainsFunc(p.Actions, func(a *script.Action) bool {
		return a.Kind == script.Read && a.State == b.x[0].State && !b.Has(a.About, "negator") && !b.Has(a.About, "or")
	}) {
		return true
	}
	return len(b.x) > 0 && b.Has(p.Cause, "only") && b.Content(p.Cause).Shared(b.x[0].Words[min(1, len(b.x[0].Words)):]) > 0
}
