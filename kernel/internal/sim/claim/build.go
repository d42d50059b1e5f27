package claim

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/script"
)

// startingAmount is what each side of a conserved sum is shown to hold at first.
const startingAmount = 10

var opKinds = map[script.Kind]sim.Kind{
	script.Read: sim.Read, script.Test: sim.Branch, script.Choose: sim.Choose, script.Write: sim.Write, script.Call: sim.Write,
	script.Begin: sim.Begin, script.Commit: sim.Commit, script.Rollback: sim.Rollback, script.Lock: sim.Lock, script.Unlock: sim.Unlock,
	script.Ack: sim.Ack, script.Respond: sim.Write,
}

// build makes a variable only for what the invariant counts or some action looks at, which keeps the states few.
func (b *binder) build() {
	if b.Kind == Bounded || b.Kind == Unique || b.Kind == Conserved && slices.ContainsFunc(slices.Concat(b.x, b.y), func(a *script.Action) bool { return a.Is(script.WritesBack) }) {
		b.Model.Jobs = 2
	}
	for _, a := range b.all {
		b.ops[a] = &sim.Op{Kind: opKinds[a.Kind], Text: a.Text, Place: a.Place, Outside: a.Kind != script.Write || a.Is(script.Outside|script.Volatile)}
	}
	b.state()
	for _, a := range b.all {
		switch {
		case a.Works():
			b.guard(a)
		case a.Kind == script.Test:
			b.test(a)
		case a.Kind == script.Choose && a.Is(script.Optional) && b.judgedAtRest():
			b.ops[a].Kind = sim.Goto
			b.assume("Where the code branches on its input, it takes the way that does the work.")
		case a.Kind == script.Begin && a.Is(script.Serializable):
			b.ops[a].Isolation = sim.Serializable
		case a.Kind == script.Begin && a.Is(script.Snapshot):
			b.ops[a].Isolation = sim.Snapshot
		}
	}
	for _, a := range b.all {
		b.lock(a)
		b.undo(a)
	}
	programs := make([]sim.Program, len(b.script.Programs))
	for i, p := range b.script.Programs {
		programs[i] = b.trigger(i, p)
	}
	for i, p := range b.script.Programs {
		programs[i].Ops = b.assemble(p)
	}
	b.Model.Programs = append(programs, b.outside...)
}

func (b *binder) judgedAtRest() bool {
	return b.Kind == Eventually || b.Kind == Together || b.Kind == Conserved
}

func (b *binder) newVar(v sim.Var) sim.VarID {
	b.Model.Vars = append(b.Model.Vars, v)
	return sim.VarID(len(b.Model.Vars) - 1)
}

// count returns the variable that counts how often an action has taken effect.
func (b *binder) count(a *script.Action) sim.VarID {
	if b.counts[a] == 0 {
		v := sim.Var{Name: name(a), Volatile: a.Is(script.Volatile) && b.Kind == Eventually && slices.Contains(b.y, a)}
		b.counts[a] = b.newVar(v)
		b.ops[a].Changes = append(b.ops[a].Changes, sim.Change{Var: b.counts[a]})
	}
	return b.counts[a]
}

// state sets the invariant, and words it and its breach.
func (b *binder) state() {
	inv := &b.Model.Invariant
	of := b.count
	if b.Kind == Conserved {
		of = b.value
	}
	for _, a := range b.x {
		inv.X = append(inv.X, slices.Repeat([]sim.VarID{of(a)}, b.shares(b.y))...)
	}
	for _, a := range b.y {
		if onMainLine(a) {
			inv.Y = append(inv.Y, slices.Repeat([]sim.VarID{of(a)}, b.shares(b.x))...)
		} else {
			inv.Y = append(inv.Y, slices.Repeat([]sim.VarID{of(a)}, b.shares(b.y))...)
		}
	}
	x, y := names(b.x), names(b.y)
	switch b.Kind {
	case AtMostOnce:
		inv.Form, b.Reading, inv.Breach = sim.AtMostOne, y+" takes effect at most once for one request or message", y+" has taken effect twice"
	case Unique:
		inv.Form, b.Reading, inv.Breach = sim.AtMostOne, "of two requests for the same value, at most one gets through "+y, "both requests got through "+y+" with the same value"
	case Bounded:
		y = strings.ReplaceAll(y, ") or “", ") and “")
		inv.Form, b.Reading, inv.Breach = sim.EachAtMost, "with room for one more, at most one of two requests gets through "+y, "there was room for one, and two got through "+y
	case OnlyAfter:
		if len(b.x) == 0 {
			x = "“" + b.X.String() + "”"
			inv.X = []sim.VarID{b.await(x)}
		}
		inv.Form, b.Reading, inv.Breach = sim.OnlyAfter, y+" takes effect only after "+x, y+" has taken effect, and "+x+" has not"
	case Together:
		inv.Form, b.Reading, inv.Breach = sim.Together, "in the end, "+x+" and "+y+" have both taken effect, or neither", "nothing is left to run, and only one of "+x+" and "+y+" has taken effect"
	case Eventually:
		inv.Form, b.Reading, inv.Breach = sim.Eventually, "in the end, "+y+" has taken effect", "nothing is left to run, and "+y+" has not taken effect"
		if len(b.x) > 0 {
			b.Reading, inv.Breach = b.Reading+" if "+x+" has", inv.Breach+", though "+x+" has"
		}
	case Conserved:
		inv.Form, b.Reading, inv.Breach = sim.Balanced, "in the end, "+x+" is matched by "+y, "nothing is left to run, and "+x+" and "+y+" do not balance"
		if len(b.x) == 0 {
			for _, a := range b.y {
				inv.X = append(inv.X, b.count(a))
			}
			b.Reading, inv.Breach = "no update by "+y+" is lost", y+" ran twice, and only one of the two changes is left"
		}
	}
}

// shares counts the legs between which one side of a sum is split, as a payment is between a payee and a fee.
// Weighting each side by the other's shares makes them equal. Legs in code may be alternatives, so they count once.
func (b *binder) shares(legs []*script.Action) int {
	main := where(legs, onMainLine)
	if b.Kind != Conserved || len(b.x) == 0 || len(main) == 0 || main[0].Table != "" {
		return 1
	}
	return len(where(main, func(a *script.Action) bool { return b.program[a] == b.program[main[0]] }))
}

// await makes an X that no action brings about. Unless it is what starts the program, it may come at any time, or never.
func (b *binder) await(x string) sim.VarID {
	b.awaited = b.newVar(sim.Var{Name: x})
	t := b.topic(b.X)
	p := b.program[b.y[0]]
	cause := b.topic(p.Cause)
	if p.Trigger == sim.Message && cause.words.Shared(t.words)+cause.families.Shared(t.families) > 1 && b.Affirms(p.Cause, "success") {
		entry := b.ops[p.Actions[0]]
		entry.Kind, entry.Text, entry.Changes = sim.Write, "is told of "+x, []sim.Change{{Var: b.awaited}}
	} else {
		event := sim.Op{Kind: sim.Write, Text: x, Changes: []sim.Change{{Var: b.awaited}}, Next: sim.Done, Miss: sim.Never, Fail: sim.Never, Timeout: sim.Never}
		b.outside = []sim.Program{{Name: "outside", Copies: 1, Seeded: true, Inbox: b.newVar(sim.Var{}), Ops: []sim.Op{event}}}
	}
	return b.awaited
}

// trigger says when a program runs, and how many of it.
func (b *binder) trigger(index int, p *script.Program) sim.Program {
	out := sim.Program{Name: p.Name, Trigger: p.Trigger, Copies: 1}
	acts := slices.ContainsFunc(b.y, func(a *script.Action) bool { return b.program[a] == p })
	if b.Kind == Conserved {
		acts = p.Trigger != sim.Request || p.Repeats == script.Stated && slices.ContainsFunc(slices.Concat(b.x, b.y), func(a *script.Action) bool {
			return countsOnce(a) || a.Is(script.Merges)
		})
	}
	doubles := b.Kind == AtMostOnce || b.Kind == Conserved && b.Model.Jobs == 1
	if doubles && acts && !p.Serial && (p.Repeats != script.RuledOut || p.Trigger == sim.Poll) {
		out.Copies = 2
	}
	if b.Model.Jobs == 2 && p.Serial {
		b.serialize(p)
	}
	if p.Trigger == sim.Poll {
		out.Patient = index > 0 && b.Kind != AtMostOnce
		b.poll(index, p)
		return out
	}
	out.Inbox = b.newVar(sim.Var{Scope: sim.PerJob})
	sender := b.sender(index, p)
	if out.Seeded = sender == nil; sender != nil {
		b.Model.Vars[out.Inbox].Volatile = sender.Is(script.Volatile)
		b.ops[sender].Changes = append(b.ops[sender].Changes, sim.Change{Var: out.Inbox})
	}
	switch {
	case !doubles:
	case p.Repeats == script.RuledOut:
		b.assume("The " + p.Name + " is not handed the same work twice.")
	case p.Trigger == sim.Message:
		out.Duplicate = "the same message is delivered again"
	case acts || p.Repeats == script.Stated && b.Kind == AtMostOnce && len(b.script.Programs) == 1:
		out.Duplicate = "the same request is sent again"
	}
	if p.Trigger == sim.Request && b.judgedAtRest() {
		b.assume("A caller does not repeat a request that failed.")
	} else if p.Trigger == sim.Message {
		b.assume("A message comes again until it is acknowledged, and a crashed " + p.Name + " is restarted.")
	}
	return out
}

// sender is the action of an earlier program that starts this one.
func (b *binder) sender(index int, p *script.Program) *script.Action {
	earlier := where(b.works, func(a *script.Action) bool {
		return onMainLine(a) && a.Kind == script.Call && slices.Contains(b.script.Programs[:index], b.program[a])
	})
	found := best(earlier, 0, func(a *script.Action) int {
		score := a.Words.Shared(b.Content(p.Cause))
		if a.Is(script.Publishes) {
			score += 10 + 10*slices.Index(b.script.Programs, b.program[a])
		}
		return score
	})
	if len(found) == 0 {
		return nil
	}
	return found[len(found)-1]
}

// serialize makes the runs of a program take turns.
func (b *binder) serialize(p *script.Program) {
	if entry := b.ops[p.Actions[0]]; entry.Kind == sim.Goto {
		entry.Kind, entry.Text, entry.Var = sim.Lock, "takes its turn", b.newVar(sim.Var{})
		b.assume("The " + p.Name + " handles one at a time, as the plan says.")
	}
}

// poll lets a later program's run go on only if an earlier one has left it work.
func (b *binder) poll(index int, p *script.Program) {
	b.assume("The " + p.Name + " keeps running, and is restarted if it crashes.")
	read := slices.IndexFunc(p.Actions, func(a *script.Action) bool { return a.Kind == script.Read })
	words := b.Content(p.Cause)
	if read >= 0 {
		words = p.Actions[read].Words
	}
	source := best(where(b.works, func(a *script.Action) bool {
		return onMainLine(a) && slices.Contains(b.script.Programs[:index], b.program[a]) && (b.Kind != Eventually || !slices.Contains(b.y, a)) &&
			!slices.ContainsFunc(p.Actions, func(own *script.Action) bool {
				return own.State != "" && own.State == a.State && own.Change == a.Change
			})
	}), 0, func(a *script.Action) int {
		score := 2 * a.Words.Shared(words)
		if a.Is(script.Outbox) || a.State != "" && slices.Contains(words, a.State) {
			score += 12
		}
		if b.Kind == OnlyAfter && slices.Contains(b.x, a) && score > 0 && b.Has(p.Cause, "only") {
			score += 12
		}
		if remote := read >= 0 && b.Has(p.Actions[read].About, "elsewhere"); remote == (a.Kind == script.Call && !a.Is(script.Volatile)) {
			score += 5
		}
		if len(a.Words) > 1 && slices.ContainsFunc(p.Actions, func(own *script.Action) bool {
			return own.Kind != script.Test && own.About != nil && len(own.Words) > 1 && own.Words[1] == a.Words[1]
		}) {
			score += 6
		}
		return score
	})
	entry := b.ops[p.Actions[0]]
	if len(source) > 0 {
		entry.Kind, entry.Text, entry.Var, entry.Test = sim.Write, "looks for work", b.value(source[0]), sim.Present
		entry.Place = p.Actions[min(1, len(p.Actions)-1)].Place
		if p.Skips != "" {
			b.Model.Vars[entry.Var].Expiry = p.Skips
		}
		b.assume("The " + p.Name + " finds what " + name(source[0]) + " leaves behind.")
	} else if p.Skips != "" && b.Kind == Eventually && len(b.x) == 0 {
		b.supply(entry, p)
	}
}

// supply stores the row that a lone poller is to find, so that the poller can lose sight of it.
func (b *binder) supply(entry *sim.Op, p *script.Program) {
	stored, visible := b.newVar(sim.Var{Name: "the row"}), b.newVar(sim.Var{Expiry: p.Skips})
	store := sim.Op{Kind: sim.Write, Text: "stores a row", Changes: []sim.Change{{Var: stored}, {Var: visible}}, Next: sim.Done, Miss: sim.Never, Fail: sim.Never, Timeout: sim.Never}
	b.outside = []sim.Program{{Name: "outside", Copies: 1, Seeded: true, Inbox: b.newVar(sim.Var{}), Ops: []sim.Op{store}}}
	b.Model.Invariant.X = []sim.VarID{stored}
	entry.Kind, entry.Text, entry.Var, entry.Test = sim.Write, "looks for work", visible, sim.Present
	entry.Place = p.Actions[min(1, len(p.Actions)-1)].Place
}

// assemble turns a program's actions into ops. Those that touch no variable and change no course are passed over.
func (b *binder) assemble(p *script.Program) []sim.Op {
	index := map[*script.Action]int{nil: sim.Never, script.Done: sim.Done, script.Failed: sim.Failed}
	for i, a := range p.Actions {
		index[a] = i
	}
	ops := make([]sim.Op, len(p.Actions))
	for i, a := range p.Actions {
		op := *b.ops[a]
		op.Next, op.Miss, op.Fail, op.Timeout = index[a.Next], index[a.Miss], index[a.Fail], index[a.Timeout]
		if op.Miss == sim.Never && op.Test != sim.Always {
			op.Miss = sim.Done
		}
		if op.Kind == sim.Write && !op.Outside && op.Timeout >= 0 && b.inTransaction(p, a) {
			op.Timeout = sim.Never // only the commit's reply matters
		}
		matters := len(op.Changes)+len(op.Reads) > 0 || op.Test != sim.Always || op.Fail >= 0 || op.Timeout >= 0
		if (op.Kind == sim.Read || op.Kind == sim.Write || op.Kind == sim.Branch) && !matters {
			op.Kind = sim.Goto
		}
		if op.Kind == sim.Branch && op.Test == sim.Perhaps {
			op.Kind = sim.Choose
		}
		ops[i] = op
	}
	return ops
}

func (b *binder) inTransaction(p *script.Program, a *script.Action) bool {
	for _, earlier := range slices.Backward(p.Actions[:slices.Index(p.Actions, a)]) {
		if earlier.Kind == script.Begin || earlier.Kind == script.Commit {
			return earlier.Kind == script.Begin
		}
	}
	return false
}
