package plan

import (
	"slices"
	"strings"
	"time"

	"github.com/faultline/faultline/internal/flow"
)

// check is a term that needs arithmetic or the plan's structure. It returns the place that bears it out.
type check func(r *Reading, anchor mention) (mention, bool)

var checks = map[string]check{
	"in-transaction":        func(r *Reading, m mention) (mention, bool) { return opening(r.transactions, m) },
	"in-lock":               func(r *Reading, m mention) (mention, bool) { return opening(r.locks, m) },
	"in-handler":            inHandler,
	"shares-transaction":    sharesTransaction,
	"follows-write":         followsWrite,
	"two-writes":            twoWrites,
	"after-work":            afterWork,
	"after-remote-effects":  afterRemoteEffects,
	"writes-under-lock":     writesUnderLock,
	"read-before-lock":      readBeforeLock,
	"same-target-read":      sameTargetRead,
	"another-layer-retries": retriesInLayers(2),
	"three-layers-retry":    retriesInLayers(3),
	"outlasts-visibility":   outlastsVisibility,
	"outlasts-caller":       outlastsCaller,
	"outlasts-interval":     outlastsInterval,
	"forgotten-too-soon":    forgottenTooSoon,
	"cosmetic":              cosmetic,
	"long-timeout":          longTimeout,
}

// place points at the clause that states a fact.
func (r *Reading) place(f flow.PlanFact) mention {
	tokens := r.passages[f.Step].tokens
	start := slices.IndexFunc(tokens, func(t token) bool { return t.clause == f.Clause })
	return mention{step: f.Step, start: start, end: start + len(r.Steps[f.Step].Clauses[f.Clause].Words)}
}

// longest returns the fact of a name with the greatest duration, in one step or, if step is negative, in any.
func (r *Reading) longest(name string, step int) (best flow.PlanFact, found bool) {
	for _, f := range r.Facts {
		if f.Name == name && (step < 0 || f.Step == step) && f.Duration > best.Duration {
			best, found = f, true
		}
	}
	return best, found
}

// outlastsVisibility holds at a lease or visibility timeout that the work, or the limit on it, exceeds.
func outlastsVisibility(r *Reading, anchor mention) (mention, bool) {
	visibility, ok := r.longest("visibility", anchor.step)
	work, stated := r.longest("work", -1)
	if !stated {
		work, stated = r.longest("timeout", -1)
	}
	if !ok || !stated || work.Duration <= visibility.Duration || !r.inReach(work.Step, anchor) {
		return mention{}, false
	}
	return r.place(work), true
}

// outlastsCaller holds at a timeout that, times its attempts, exceeds the timeout of an outer layer.
func outlastsCaller(r *Reading, anchor mention) (mention, bool) {
	outer := func(f flow.PlanFact) bool {
		_, ok := r.inClause("outer-layer", f.Step, f.Clause)
		if !ok && f.Clause > 0 {
			_, ok = r.inClause("relative-clause", f.Step, f.Clause)
			_, named := r.inClause("outer-layer", f.Step, f.Clause-1)
			ok = ok && named
		}
		return ok
	}
	attempts := 1
	for _, f := range r.Facts {
		if f.Name == "attempts" && (f.Step == anchor.step || f.Step == anchor.step+1) && !outer(f) {
			if strings.Contains(f.Text, "retr") { // they follow a first attempt
				f.Count++
			}
			attempts = min(max(attempts, f.Count), 1000)
		}
	}
	for i, inner := range r.Facts {
		if inner.Step != anchor.step || inner.Name != "timeout" && inner.Name != "work" {
			continue
		}
		total := inner.Duration.Seconds()
		if _, overall := r.inClause("overall", inner.Step, inner.Clause); !overall {
			total *= float64(attempts)
		}
		for _, f := range r.Facts {
			if _, overall := r.inClause("overall", f.Step, f.Clause); overall && f.Step == inner.Step && f.Name == "timeout" && f.Clause > inner.Clause && f.Duration > inner.Duration {
				total = min(total, f.Duration.Seconds()) // a deadline over all the attempts
			}
		}
		for j, caller := range r.Facts {
			// Of two layers that could each be the caller, the one named first is.
			above := outer(caller) && (j < i || !outer(inner)) || j < i && r.waitsFor(caller, inner)
			if i != j && caller.Name == "timeout" && above && r.inReach(caller.Step, anchor) && total > caller.Duration.Seconds() {
				return r.place(caller), true
			}
		}
	}
	return mention{}, false
}

// waitsFor reports whether the words after the first fact name the subject of the second: "A waits 5 s for B", "B waits 9 s".
func (r *Reading) waitsFor(caller, inner flow.PlanFact) bool {
	if caller.Step == inner.Step && caller.Clause == inner.Clause {
		return false
	}
	words, subject := r.Steps[caller.Step].Clauses[caller.Clause].Words, r.Steps[inner.Step].Clauses[inner.Clause].Words
	callee := words[slices.Index(words, "#dur")+1:]
	const subjectWords = 3
	return slices.ContainsFunc(subject[:min(len(subject), subjectWords)], func(word string) bool {
		return len(word) > subjectWords && !r.lexicon.determiners[word] && word != "#dur" && slices.Contains(callee, word)
	})
}

// forgottenTooSoon holds at a retention shorter than the time for which the sender repeats itself.
func forgottenTooSoon(r *Reading, anchor mention) (mention, bool) {
	kept, ok := r.longest("retention", anchor.step)
	window, stated := r.longest("retry-window", -1)
	switch {
	case !ok:
		return mention{}, false
	case stated:
		return r.place(window), kept.Duration < window.Duration && r.inReach(window.Step, anchor)
	}
	// Providers redeliver webhooks for hours or days.
	senders := r.affirmed("webhook")
	if len(senders) == 0 || !r.inReach(senders[0].step, anchor) || kept.Duration > time.Hour {
		return mention{}, false
	}
	return senders[0], true
}

// outlastsInterval holds at a schedule whose work can take longer than its period.
func outlastsInterval(r *Reading, anchor mention) (mention, bool) {
	period, ok := r.longest("interval", anchor.step)
	work, stated := r.longest("work", -1)
	if !ok || !stated || work.Duration <= period.Duration || !r.inReach(work.Step, anchor) {
		return mention{}, false
	}
	return r.place(work), true
}

// cosmetic holds where the plan is about looks, wording or tidying: its title says so, or the anchor's step, or two others.
func cosmetic(r *Reading, anchor mention) (mention, bool) {
	presentation := r.lexicon.is("presentation")
	all := r.mentions[presentation]
	if len(all) == 0 {
		return mention{}, false
	}
	near := r.inSteps(presentation, anchor.step-r.evidenceReach(), anchor.step+r.evidenceReach())
	here := len(r.inStep(presentation, anchor.step)) > 0
	return all[0], here || r.inTitle(all[0]) && len(r.input.Steps) <= shortPlan || len(near) > 0 && near[0].step != near[len(near)-1].step
}

// longTimeout holds when some call may wait long enough to tie up a pool of workers.
func longTimeout(r *Reading, anchor mention) (mention, bool) {
	f, ok := r.longest("timeout", -1)
	if !ok || f.Duration < 20*time.Second || !r.inReach(f.Step, anchor) {
		return mention{}, false
	}
	return r.place(f), true
}
