package claim

import (
	"slices"

	"github.com/faultline/faultline/kernel/internal/sim"
	"github.com/faultline/faultline/kernel/internal/sim/phrase"
	"github.com/faultline/faultline/kernel/internal/sim/script"
)

// doubt gives a reason not to trust a search of a plan that finds nothing, or "" if there is none.
func (b *binder) doubt() string {
	if b.y[0].Step == 0 {
		return "" // code leaves nothing to be understood
	}
	y := b.topic(b.Y)
	for _, reason := range []func(topic) string{b.misreadSentence, b.unknownVerb, b.secondPath, b.looseOrder, b.looseObligation, b.missingLeg,
		b.looseKey, b.looseLock, b.looseConstraint, b.looseStore, b.unequalLegs, b.strayAction, b.looseEvidence,
		b.fallsThrough, b.onlyStarted, b.untiedCondition, b.oddControl, b.looseCheck, b.looseRelay, b.oddQueue, b.alteredValue, b.unreadQualifier} {
		if text := reason(y); text != "" {
			return text
		}
	}
	return ""
}

func (b *binder) misreadSentence(y topic) string {
	for _, d := range b.script.Doubts {
		switch {
		case !slices.Contains(b.Endangers[d.Hazard], string(b.Kind)):
		case (d.Hazard == script.Remark) && !b.touches(d.Words):
		case d.Hazard != script.PassedOver:
			return d.String() + " may weaken a guard, and how was not understood; say it in the step that it is about, or leave it out"
		case d.Words.Shared(y.verbs) > 0 || slices.Contains(d.Words, b.y[0].Verb) || b.Kind == Conserved && b.Has(stem(d.Words[0]), "moves-amount"):
			return d.String() + " may do what the invariant speaks of, and was not read as a step; make it a step of its own, which opens with its verb"
		}
	}
	return ""
}

// unknownVerb finds a step whose verb was not understood, in a place where its effect decides the verdict.
func (b *binder) unknownVerb(y topic) string {
	for _, a := range b.works {
		if !a.Is(script.Guessed|script.Inferred) || (phrase.Words{a.Verb}).Shared(b.Content(b.Whole)) > 0 {
			continue
		}
		isY := slices.Contains(b.y, a)
		mayAcknowledge := b.Kind == Eventually && b.program[a].Trigger == sim.Message && b.Has(a.About, "receipt")
		rivalled := slices.ContainsFunc(without(b.works, b.y), func(o *script.Action) bool {
			return b.score(y, o) >= forNoun && b.precedes(a, o) && o.Kind == script.Write
		})
		undone := isY && slices.ContainsFunc(b.works, func(o *script.Action) bool { return !onMainLine(o) && b.Has(o.About, "undoes") })
		early := isY && b.Kind == Eventually && len(b.x) > 0 && b.precedes(a, b.x[0])
		if mayAcknowledge || undone || early || isY && (a.Is(script.Guessed) && b.Kind != AtMostOnce && b.Kind != OnlyAfter || b.Kind == Unique && rivalled) {
			return name(a) + " was not understood well enough; say what it does with a plainer verb"
		}
	}
	return ""
}

// touches reports whether some words speak of the invariant's subject, or of a step that does or guards it.
func (b *binder) touches(words phrase.Words) bool {
	return words.Shared(b.topic(b.Whole).words) > 0 || slices.ContainsFunc(b.all, func(a *script.Action) bool {
		matters := slices.Contains(b.x, a) || slices.Contains(b.y, a) || a.Guarded() || !a.Works() && a.Kind != script.Pass && a.Kind != script.Respond
		return matters && words.Shared(a.Words) > 0
	})
}

func stem(word string) phrase.Text { return phrase.Text{{Word: word, Stem: word}} }

// secondPath finds another step that does what Y does. It may be a way round Y's guards.
func (b *binder) secondPath(t topic) string {
	y := b.y[len(b.y)-1]
	for _, a := range without(b.works, slices.Concat(b.x, b.y)) {
		if b.Kind == Bounded && !onMainLine(a) && !isAmount(a) && (phrase.Words{a.Verb}).Shared(t.words) > 0 {
			return name(a) + " is done after a failure, and was not counted; say whether it uses up what is limited"
		}
		if first := b.y[0]; b.Kind == Bounded && onMainLine(a) && a.Change == script.Takes && first.Change == script.Takes && a.Step != first.Step && a.Verb == first.Verb && !a.Guarded() && !b.inTransaction(b.program[a], a) {
			return name(a) + " may use up what is limited too, and only " + name(first) + " was followed; check each path as a plan of its own"
		}
		if !b.judgedAtRest() && a.Step != y.Step && a.Verb == y.Verb && a.State == y.State && min(len(a.Words), len(y.Words)) > 1 &&
			a.Words[1] == y.Words[1] && a.Words.Shared(y.Words) > min(len(a.Words), len(y.Words))-1 {
			return name(a) + " and " + name(y) + " seem to do the same, and only the second was followed; check each path as a plan of its own"
		}
	}
	return ""
}

func (b *binder) looseOrder(y topic) string {
	if b.Kind == OnlyAfter && b.Has(b.X, "i-several") && !slices.ContainsFunc(b.script.Words, func(w string) bool { return b.Has(stem(w), "distinct") }) {
		return "“" + b.X.String() + "” asks for several, and the plan does not say how it tells them from one that is repeated; say so"
	}
	if b.Kind != OnlyAfter {
		return ""
	}
	if len(b.x) == 0 {
		return b.earlyWitness()
	}
	x := b.topic(b.X)
	if first := b.x[0]; !b.gated(first) {
		return "the plan does not say that it waits for " + name(first) + " to succeed; say what it does on a failure and on a timeout"
	}
	if first := b.x[0]; first.Kind == script.Write && first.State != "" && !b.names(x, first) {
		return "it is not clear that " + name(first) + " means “" + b.X.String() + "”; use the same verb or status in the invariant and the step"
	}
	for _, a := range b.all {
		waits := a.Kind == script.Pass && b.Opens(a.About, "waits") && b.precedes(b.x[0], a) && b.precedes(a, b.y[0])
		waits = waits && !slices.ContainsFunc(b.all, func(t *script.Action) bool {
			return t.Kind == script.Test && b.precedes(a, t) && t.Words.Shared(x.words) > 0
		})
		forAnswer := b.x[0].Kind == script.Call && b.x[0].Is(script.Checked) && b.mentions("timeout")
		if waits && !forAnswer && !b.Has(a.About, "answer-word") && b.Content(a.About).Shared(x.words) == 0 {
			return name(a) + " may not last until " + name(b.x[0]) + " is done; say what the plan checks before it goes on"
		}
		if a.Works() && b.y[0].Works() && !b.names(y, b.y[0]) && b.precedes(a, b.x[0]) && a.Change != script.Inserts && !b.isBookkeeping(a) {
			return b.ambiguous(b.y[0], a)
		}
	}
	return ""
}

// gated reports whether the plan says that Y waits for x, as against only putting it later.
func (b *binder) gated(x *script.Action) bool {
	y := b.y[0]
	together := x.Kind == script.Write && y.Kind == script.Write && b.inTransaction(b.program[y], y)
	return together || x.Is(script.Checked) || b.Has(y.About, "waiting-word") || b.program[x] != b.program[y] || slices.ContainsFunc(b.all, func(a *script.Action) bool {
		between := !b.precedes(a, x) && b.precedes(a, y)
		return between && (a.Kind == script.Test && b.ops[a].Var != 0 || a.Kind == script.Commit && x.Kind == script.Write || a.Is(script.Checked) && a.Kind != script.Test && b.vouches(a, x) || b.Has(a.About, "awaiting"))
	})
}

// vouches reports whether the success of a later step speaks for x's.
func (b *binder) vouches(a, x *script.Action) bool {
	return !a.Works() || a.Words.Shared(slices.Concat(x.Words, b.Content(b.X))) > 0 || a.Kind == script.Call && !b.names(b.topic(b.X), x)
}

func (b *binder) ambiguous(one, other *script.Action) string {
	return "it is not clear whether “" + b.Y.String() + "” means " + name(one) + " or " + name(other) + "; use the same verb in the invariant and the step"
}

// looseObligation asks that the plan says what brings unfinished work back.
func (b *binder) looseObligation(y topic) string {
	if b.Kind != Eventually {
		return ""
	}
	if b.y[0].Change == script.Deletes && !b.names(y, b.y[0]) {
		return Unmatched(b.Claim)
	}
	p := b.program[b.y[len(b.y)-1]]
	if claim := slices.IndexFunc(p.Actions, (*script.Action).Works); p.Trigger == sim.Poll && !p.Reclaims && !slices.Contains(b.y, p.Actions[claim]) &&
		p.Actions[claim].Kind == script.Write && p.Actions[claim].Change == script.Inserts && p.Actions[claim].Words.Shared(b.Content(p.Cause)) > 1 && !b.inTransaction(p, p.Actions[claim]) {
		return name(p.Actions[claim]) + " may hide the work from a later run; say what frees it after a crash"
	}
	if p.Trigger == sim.Message && !p.Persists {
		return "the plan does not say that the " + p.Name + " gets its message again after a failure; say when it acknowledges, and what redelivers"
	}
	if p.Trigger == sim.Poll && !p.Persists {
		return "the plan does not say that the " + p.Name + " keeps running and picks what is still undone; say how it finds its work after a crash"
	}
	return ""
}

// missingLeg finds the other side of a sum, of which only one side was read.
func (b *binder) missingLeg(topic) string {
	if y := b.y[0]; b.Kind == Conserved && len(b.x) == 0 && b.Has(y.About, "less") && b.Has(y.About, "more") {
		return name(y) + " may change both sides of the sum; make each change a step of its own"
	}
	if b.Kind == Conserved && len(b.x) == 0 && (b.y[0].Change == script.Takes || b.Has(b.Whole, "i-two-sides")) && !b.Has(b.y[0].About, "both-legs") {
		return "nothing that was read makes up for " + name(b.y[0]) + "; make each change a step of its own"
	}
	for _, a := range b.x {
		if b.Kind == Conserved && slices.Contains(b.y, a) && !b.inTransaction(b.program[a], a) && !b.Has(a.About, "atomic") && !b.Has(a.About, "one-statement") {
			return name(a) + " changes both sides of the sum, and may not do so at once; name its statement or its transaction"
		}
		read := slices.ContainsFunc(b.all, func(r *script.Action) bool { return r.Kind == script.Read && b.precedes(r, a) && !r.Is(script.Locking) })
		if b.Kind == Conserved && a.Change == script.Sets && !isAmount(a) && !countsOnce(a) && !a.Guarded() && read {
			return "how much " + name(a) + " takes may depend on an earlier read; say what it subtracts"
		}
	}
	for _, a := range without(b.works, b.y) {
		redoes := !onMainLine(a) && a.Kind == script.Write && a.Change == script.Acts && !slices.Contains(b.x, a)
		if b.Kind == Conserved && (redoes || len(b.x) == 0 && b.Affirms(a.About, "moves-amount")) {
			return name(a) + " may change the sum, and how was not understood; make each change a step of its own"
		}
	}
	return ""
}

// names reports whether a topic has an action's verb, a verb of its family or its status, and not only its nouns.
func (b *binder) names(t topic, a *script.Action) bool {
	return (phrase.Words{a.Verb, a.State}).Shared(t.words) > 0 || a.Families.Shared(t.families) > 0 ||
		len(a.Words) > 1 && a.Words[1:2].Shared(t.verbs) > 0 && a.Words.Shared(t.words) > 1
}

// earlyWitness finds a check that only asks whether a row exists, when the plan makes that row before X has happened.
func (b *binder) earlyWitness() string {
	for _, test := range where(b.all, func(a *script.Action) bool {
		return a.Kind == script.Test && b.ops[a].Var == b.awaited && b.Has(a.About, "was-there")
	}) {
		for _, a := range b.works {
			if b.Opens(stem(a.State), "not-yet") && a.Change == script.Inserts && a.Words.Shared(test.Words) > 0 {
				return name(test) + " may be met by " + name(a) + " alone; say which status it asks for"
			}
		}
	}
	return ""
}
