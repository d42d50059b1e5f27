package claim

import (
	"slices"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/script"
)

// Misgiving gives a reason not to trust a schedule that breaks a plan, or "" if there is none.
func (b *Binding) Misgiving(schedule []sim.Move) string {
	if b.misgiving == "" && b.needsFault && !slices.ContainsFunc(schedule, sim.Move.IsFault) {
		return "as it was read, the plan breaks the invariant when nothing goes wrong, so a step may have been misread; " +
			"use the same verb and noun in the invariant and the step, and give each action a step"
	}
	return b.misgiving
}

// findMisgivings looks for signs of a guard that the model lacks.
func (b *binder) findMisgivings() {
	if b.y[0].Step == 0 {
		return // code leaves nothing to be understood
	}
	b.needsFault = b.Kind == Eventually && slices.ContainsFunc(b.y, onMainLine)
	for _, reason := range []func() string{b.unusedGuard, b.idleProgram, b.looseBinding, b.untiedCheck} {
		if b.misgiving = reason(); b.misgiving != "" {
			return
		}
	}
}

// unusedGuard finds a sentence that promises protection and gave the script none.
func (b *binder) unusedGuard() string {
	for _, d := range b.script.Doubts {
		if slices.Contains(b.Protects[d.Hazard], string(b.Kind)) {
			return d.String() + " may guard against the schedule that was found, and how was not understood; name the guard in the step that it is about"
		}
	}
	return ""
}

// idleProgram finds a later program that does nothing that is owed. It may be there to make up for a failure.
func (b *binder) idleProgram() string {
	last := b.script.Programs[len(b.script.Programs)-1]
	if b.Kind != Eventually || len(b.script.Programs) == 1 || last.Trigger != sim.Poll || slices.ContainsFunc(b.y, func(a *script.Action) bool { return b.program[a] == last }) {
		return ""
	}
	return "the " + last.Name + " may make up for a failure, and what it does was not tied to the invariant; use the invariant's verb and noun in its step"
}

// looseBinding finds an invariant that was tied to its step by little more than elimination.
func (b *binder) looseBinding() string {
	if y := b.topic(b.Y); b.Kind == OnlyAfter && len(b.x) == 0 && b.y[0].Works() && !b.names(y, b.y[0]) {
		return Unmatched(b.Claim)
	}
	return ""
}

// untiedCheck finds a check that holds Y back, and that nothing was seen to satisfy.
func (b *binder) untiedCheck() string {
	for _, a := range b.all {
		if b.Kind == OnlyAfter && len(b.x) == 0 && a.Kind == script.Test && !a.Is(script.Lenient) && b.ops[a].Var != b.awaited && b.precedes(a, b.y[0]) && b.Opens(a.About, "only") {
			return name(a) + " may wait for “" + b.X.String() + "”; use the same words in the invariant and the check"
		}
	}
	return ""
}
