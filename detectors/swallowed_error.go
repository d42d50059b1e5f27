package detectors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var swallowedError = flow.NewDetector("swallowed-error", func(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, c := range f.Catches {
		if c.Deeds > 0 && !onlyRollsBack(f, c) || !isBroad(f, c) || isRetried(f, c) || followsOtherFailure(c) {
			continue
		}
		lost := failureOf(f, c, func(e *flow.Effect) bool { return !isBestEffort(f, e) && !isExpendable(f, e, c) })
		if lost == nil || tellsCaller(f, c) || !c.Ignored && !f.Raises && !c.Unheard || isLoggedBelow(f, lost, c) {
			continue
		}
		found := report(lost, fmt.Sprintf("when %s fails, nobody finds out: the error is not logged, counted or passed on", noun(lost)),
			note(lost, "can fail"), noteAt(c.Node, "the error is dropped"))
		found.At = c.Node
		tidies := lost.Verb == flow.Delete || lost.Method() == "DELETE" || lost.Is(flow.FileWrite, flow.KVWrite) && !counts(f, lost)
		atStake := isAboutMoney(f, lost) || lost.Kind == flow.Payment
		reports = append(reports, *doubted(f, found,
			tidies,
			isRoutine(f, lost),
			c.Class != flow.AnyError && !lost.Is(outside...), // the clause is for some other error
			means(f, shortName(lost.Frame), "makes-folder"),
			lost.Kind == flow.Commit && lost.Frame == c.Node.Frame && !slices.ContainsFunc(lost.Tx.Writes, func(w *flow.Effect) bool { return w.Frame == lost.Frame }),
			f.Project.Words.Is(lost.Name, "logs-own-errors"),
			lost.Name == "" && !f.Raises, // the unknown library may log it
			isBeyond(1, c.Node, &lost.Node),
			!atStake && (lost.Kind != flow.DBWrite && (!servesRequest(f) || c.Node.Frame.Depth > 0) || servesRead(f) || lost.Tier == flow.Guessed || c.Class != flow.AnyError || lost.Implied), // it may be best effort
		))
	}
	return oncePerFunction(reports)
})

// isBestEffort reports whether a change is one whose failure is commonly, and harmlessly, ignored.
func isBestEffort(f *flow.Flow, e *flow.Effect) bool {
	tidies := e.Is(flow.FileWrite, flow.KVWrite) && e.Does(flow.Delete, flow.Expire)
	tidies = tidies || e.Verb == flow.Delete && e.Roles.On(flow.RoleRaises) || e.Kind == flow.Commit && (e.Tx == nil || len(e.Tx.Writes) == 0)
	trivial := len(e.Set) > 0 && !slices.ContainsFunc(e.Set, func(t flow.Term) bool { return !means(f, t.Label, "trivial-column") })
	return tidies || e.Verb == flow.Update && isBookkeeping(f, e) || trivial || means(f, e.Frame.Function, "telemetry") && e.Kind != flow.DBWrite || isCache(f, e) || e.Kind == flow.KVWrite && (e.Roles.On(flow.RoleExpiry) || e.Verb == flow.Upsert && e.Frame.Depth > 0 && means(f, e.Frame.Function, "status")) || e.Is(outside...) && means(f, purpose(e), "telemetry")
}

// isExpendable reports whether nothing shows that dropping this error loses anything.
func isExpendable(f *flow.Flow, e *flow.Effect, c *flow.Catch) bool {
	switch {
	case c.Ignored && e.Tier == flow.Guessed && e.Unseen && c.Node.Frame == e.Frame:
		return true // a call that is known only by its name may return no error
	case f.Entry == nil && f.Project.Words.Is(shortName(f.Root), "command-function") && c.Node.Frame.Depth > 2:
		return true // start-up code, which runs again at the next start
	case f.Project.Words.Is(e.Name, "logs-own-errors"):
		return e.Verb == flow.Delete || c.Node.Frame.Depth < e.Frame.Depth && !isAboutMoney(f, e) && !counts(f, e)
	case e.Kind == flow.KVWrite:
		return f.Entry != nil && f.Entry.Kind == flow.Schedule || means(f, e.Frame.Function+" "+e.Label, "limiter")
	case e.Kind == flow.FileWrite:
		return runsOnce(f, &e.Node) || f.Entry == nil && f.Root.TopLevel
	}
	return isBroadcast(f, e) || e.Kind == flow.DBWrite && f.Project.Words.EndsIn(e.Label, "telemetry")
}

// isBroadcast reports whether a message goes only to whoever is listening now, so that losing one is provided for.
func isBroadcast(f *flow.Flow, e *flow.Effect) bool {
	return e.Kind == flow.Publish && strings.EqualFold(e.Call, "publish") && means(f, e.Name, "lossy-broker")
}

// isLoggedBelow reports whether a function that the error came through has logged it.
func isLoggedBelow(f *flow.Flow, e *flow.Effect, c *flow.Catch) bool {
	return slices.ContainsFunc(f.Of(flow.Log, flow.Respond), func(log *flow.Effect) bool {
		return log.ID > e.ID && log.ID <= c.Node.ID && log.Frame != c.Node.Frame && log.OnFailureOf(e) != nil
	})
}

// tellsCaller reports whether a catch signals the failure by what it returns or throws.
func tellsCaller(f *flow.Flow, c *flow.Catch) bool {
	return slices.ContainsFunc(inside(f, c), func(n *flow.Node) bool {
		if n.Step != flow.Return {
			return n.Step == flow.Throw || n.Step == flow.Act && n.Effect.Kind != flow.Rollback
		}
		if n.Frame.Depth > c.Node.Frame.Depth {
			return false
		}
		if v := n.Value; v.Op != flow.Nil {
			return !claimsSuccess(f, v) && (f.Raises || v.Op != flow.List || v.Members[0].Value.Op == flow.Bool)
		}
		// Nothing, where success gives something, is a signal too.
		return f.Raises && n.Frame == c.Node.Frame && slices.ContainsFunc(f.Nodes, func(other *flow.Node) bool {
			return other.Step == flow.Return && other.Frame == n.Frame && other.Final == n.Final && other.Value.Op != flow.Nil && n.Site.Line != c.Node.Site.Line
		})
	})
}

// onlyRollsBack reports whether a catch undoes the transaction and does nothing else, which tells nobody.
func onlyRollsBack(f *flow.Flow, c *flow.Catch) bool {
	steps := keep(inside(f, c), func(n *flow.Node) bool { return n.Step == flow.Act || n.Step == flow.Call })
	return f.Raises && c.Deeds == 1 && len(steps) == 1 && steps[0].Step == flow.Act && steps[0].Effect.Kind == flow.Rollback && !steps[0].Effect.Value.Has(flow.Failure)
}

// followsOtherFailure reports whether a catch is inside the handling of another error, which is the one that matters.
func followsOtherFailure(c *flow.Catch) bool {
	if c.Ignored || c.Node.Guard == nil || c.Node.Guard.Outer == nil {
		return false
	}
	outer := c.Node.Guard.Outer.Node.OnFailure()
	return outer != nil && (outer.Node.Frame.Depth <= c.Node.Frame.Depth || !slices.Equal(outer.Errors, c.Causes))
}

// isRoutine reports whether a write only seeds a table, keeps a log, or notes when something last happened.
func isRoutine(f *flow.Flow, w *flow.Effect) bool {
	if w.Kind != flow.DBWrite {
		return false
	}
	if inserts(w) {
		return means(f, w.Label, "diary") || !servesRequest(f) && !isFromCaller(f, w.Inputs()) || means(f, shortName(f.Root), "start-up")
	}
	saysMore := slices.ContainsFunc(w.Set, func(t flow.Term) bool { return !f.Project.Words.StartsWith(t.Label, "latest") })
	return !saysMore || !servesRequest(f) && !isAboutMoney(f, w)
}
