package detectors

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

// staleChecks lists the reads that decide a write which would change their answer.
func staleChecks(f *flow.Flow) []race {
	return flow.Once(f, "stale checks", func() []race { return openRaces(f, findStaleChecks(f)) })
}

func findStaleChecks(f *flow.Flow) []race {
	var races []race
	for _, w := range f.Of(flow.DBWrite, flow.KVWrite) {
		for _, read := range f.Of(flow.DBRead, flow.KVRead) {
			if read.ID > w.ID || read.Table != w.Table || strings.Trim(w.Table, flow.Hole) == "" || flow.Apart(&read.Node, &w.Node) > 2 {
				continue
			}
			if picksFreeRow(f, read, w) && w.DecidedBy(read) == nil {
				races = append(races, race{read: read, write: w, check: &flow.Guard{Cond: read.Result, Holds: true, Node: &read.Node}})
				break
			}
			if check := first(w.Guards(), func(g *flow.Guard) bool {
				return g.Node.ID > read.ID && isNear(g.Node, read) && g.Reads(read) && invalidates(f, w, read, g)
			}); check != nil {
				races = append(races, race{read: read, write: w, check: check})
				break
			}
		}
	}
	return races
}

// picksFreeRow reports whether a read finds one row whose column is empty, and a write then fills it in without looking again.
func picksFreeRow(f *flow.Flow, read, w *flow.Effect) bool {
	if w.Verb != flow.Update || w.Gated || read.Roles.Get(flow.RoleLimit) == nil || column(read.Where, "id") != nil {
		return false
	}
	return slices.ContainsFunc(w.Where, func(key flow.Term) bool { return key.Value.From(read) }) && slices.ContainsFunc(w.Set, func(t flow.Term) bool {
		free := column(read.Where, t.Column)
		return free != nil && free.Op != "!=" && free.Value.Op == flow.Nil && column(w.Where, t.Column) == nil && !t.Value.Has(flow.Clock, flow.Result) && isFromCaller(f, t.Value)
	})
}

// refusesIfTaken reports whether the flow turns the caller away when a column already has a value.
func refusesIfTaken(f *flow.Flow, read, w *flow.Effect, name string) bool {
	return slices.ContainsFunc(f.Nodes[read.ID:w.ID], func(n *flow.Node) bool {
		refuses := n.Step == flow.Throw || n.Step == flow.Act && n.Effect.Kind == flow.Respond && status(n.Effect) >= 400
		return refuses && n.Guard != nil && !n.Guard.OnError && n.Guard.Cond.Find(isOrdering) == nil && decidesOn(n.Guard.Cond, read, name) && !n.Guard.Cond.Has(flow.String)
	})
}

// isLimitTest reports whether a value is a comparison, other than with the -1 that stands for no limit.
func isLimitTest(v *flow.Value) bool {
	return v.Op == flow.Compare && (isOrdering(v) || !slices.ContainsFunc(v.Args, func(side *flow.Value) bool {
		return side.Text == "-1" || side.Op == flow.Arithmetic && side.Text == "-" && side.Args[len(side.Args)-1].Text == "1" && side.Args[0].IsConstant()
	}))
}

func isOrdering(v *flow.Value) bool {
	return v.Op == flow.Compare && (v.Text[0] == '<' || v.Text[0] == '>')
}

// invalidates reports whether two actors that both pass the check do harm by both writing.
func invalidates(f *flow.Flow, w, read *flow.Effect, check *flow.Guard) bool {
	if w.Kind == flow.KVWrite {
		claims := len(w.Set) > 0 && !w.Set[0].Value.Has(flow.Result) && !w.Merges && !w.Does(flow.Delete, flow.Expire, flow.Script, flow.Append)
		return read.Kind == flow.KVRead && claims && (!isCache(f, w) || means(f, w.Label, "lock-key")) && (check.Cond.Find(isOrdering) != nil ||
			w.Verb != flow.Increment && (means(f, w.Label, "lock-key") || means(f, w.Label, "marker") || means(f, w.Label, "claim") || w.Set[0].Value.Op == flow.Input && !w.Set[0].Value.Shared || hasConsequence(f, w, check)))
	}
	if inserts(w) {
		return insertsPastCheck(f, w, read, check)
	}
	if frame := flow.Meet(&read.Node, &w.Node); w.Verb != flow.Update || w.Gated || expectsConflict(f, w) || w.Frame.Depth > frame.Depth+2 || w.Frame.Depth > frame.Depth+1 && !slices.ContainsFunc(w.Set, flow.Term.Adds) || check.Node.Frame.Depth > frame.Depth+1 {
		return false
	}
	return slices.ContainsFunc(w.Set, func(t flow.Term) bool {
		filtered := column(read.Where, t.Column) != nil && t.Column != "id"
		if t.Keeps || means(f, t.Label, "trivial-column") || column(w.Where, t.Column) != nil || !filtered && !decidesOn(check.Cond, read, t.Column) {
			return false
		}
		if t.Adds() || t.Value != nil && t.Value.Op == flow.Arithmetic && recomputes(f, w, t) != nil {
			return !means(f, t.Label, "attempts") && (filtered || means(f, t.Label, "money") || check.Cond.FindDeciding(isLimitTest) != nil)
		}
		if check.Cond.Find(func(v *flow.Value) bool {
			return v.Op == flow.Compare && !t.Value.IsConstant() && !isOrdering(v) && slices.Contains(v.Args, t.Value)
		}) != nil {
			return false // it only skips a write that would change nothing
		}
		if t.Value.Has(flow.Result) && !t.Value.IsConstant() && !means(f, t.Label, "claim") {
			return false
		}
		takesOver := f.Project.Words.EndsIn(t.Label, "holder") && (t.Value.Op == flow.Input || t.Value.Op == flow.Field && refusesIfTaken(f, read, w, t.Column)) && (check.Cond.Op == flow.Field || nearby(check.Cond, 2, func(v *flow.Value) bool { return v.Op == flow.Nil }) != nil)
		fillsIn := filtered && column(read.Where, t.Column).Op != "!=" && column(read.Where, t.Column).Value.Op == flow.Nil && read.Does(flow.Exists, flow.Count) && t.Value.Op == flow.Input
		takesOver = takesOver || fillsIn || picksFreeRow(f, read, w) || t.Value.Op == flow.Input && !t.Value.Shared && !isCompared(check.Cond, t.Value) && refusesIfTaken(f, read, w, t.Column)
		return takesOver || means(f, t.Label, "claim") || says(f, t.Value, "claim") || says(f, t.Value, "in-progress") || hasConsequence(f, w, check)
	})
}

func isCompared(cond, v *flow.Value) bool {
	return cond.Find(func(x *flow.Value) bool { return x == v }) != nil
}

// hasConsequence reports whether the check also lets through something that must not happen twice.
func hasConsequence(f *flow.Flow, w *flow.Effect, check *flow.Guard) bool {
	return slices.ContainsFunc(f.Of(changes...), func(e *flow.Effect) bool {
		return e != w && flow.Apart(&e.Node, &w.Node) <= 2 && slices.Contains(e.Guards(), check) && e.Kind != flow.Notify && !inserts(e) && accumulates(f, e)
	})
}

func insertsPastCheck(f *flow.Flow, w, read *flow.Effect, check *flow.Guard) bool {
	if w.Merges || w.Gated || len(read.Where) == 0 || isIncidental(f, w) || f.Project.Words.EndsIn(w.Label, "attachment") || isOnTimer(f, w) {
		return false
	}
	matched := keep(read.Where, func(t flow.Term) bool {
		isOwnField := t.Value != nil && t.Value.Op == flow.Field && t.Value.Args[0] == w.Roles.Get(flow.RoleData)
		return isOwnField || column(w.Set, t.Column) != nil || column(w.Set, t.Column+"id") != nil || column(w.Set, strings.TrimSuffix(t.Column, "id")) != nil
	})
	if len(matched) == 0 || column(read.Where, "id") != nil || slices.ContainsFunc(matched, func(t flow.Term) bool { return isJustMade(t.Value, read) || isMadeUp(t.Value) }) {
		return false
	}
	if slices.ContainsFunc(matched, func(t flow.Term) bool { return excludes(t, column(w.Set, t.Column)) }) || needsRows(check, read) {
		return false
	}
	if limit := check.Cond.FindDeciding(isOrdering); limit != nil && isQuota(limit, read) {
		return !f.Project.Words.EndsIn(w.Label, "small-table") // a count or sum against a limit, which no unique index keeps
	}
	if !check.OnError && !testsPresence(f, check.Cond, read, 7) {
		return false
	}
	unique := f.Project.Schema.Unique(w.Table, append(columns(read.Where), columns(keep(w.Set, func(t flow.Term) bool { return t.Column != "id" && !t.Value.Has(flow.Random) }))...))
	if table := f.Project.Schema[w.Table]; table != nil && slices.Contains(columns(w.Set), "") && slices.ContainsFunc(table.Uniques, func(key []string) bool { return column(matched, key[0]) != nil }) {
		return false // the columns that are out of view may complete a unique key
	}
	return !expectsConflict(f, w) && (unique == flow.No || unique == flow.Maybe && hasNoSchema(f))
}

// isOnTimer reports whether an effect is part of a loop that runs by the clock, one round at a time.
func isOnTimer(f *flow.Flow, e *flow.Effect) bool {
	return f.Entry == nil && slices.ContainsFunc(f.Of(flow.Sleep), func(tick *flow.Effect) bool {
		loop := tick.Within(flow.Loop, flow.Each)
		return loop != nil && !loop.Counted && loop.Holds(&e.Node) && deliveryOf(f, &e.Node) == nil
	})
}

// expectsConflict reports whether the code handles a constraint's refusal of the write.
func expectsConflict(f *flow.Flow, w *flow.Effect) bool {
	return slices.ContainsFunc(f.Nodes[w.ID:], func(n *flow.Node) bool {
		return n.Step == flow.Assume && n.Guard.OnError && n.Guard.Class == flow.Conflict && slices.Contains(n.Guard.Errors, w)
	})
}

// testsPresence reports whether a condition asks if a read found anything, and not what it found.
func testsPresence(f *flow.Flow, v *flow.Value, read *flow.Effect, steps int) bool {
	if v.Effect == read {
		return true
	}
	if steps == 0 || v.Op == flow.Field && read.Verb == flow.Select && !means(f, v.Text, "presence") {
		return false
	}
	return slices.ContainsFunc(v.Args, func(part *flow.Value) bool { return part != nil && testsPresence(f, part, read, steps-1) })
}

// isQuota reports whether a comparison holds the number or sum of a read's rows against a limit.
func isQuota(limit *flow.Value, read *flow.Effect) bool {
	if slices.ContainsFunc(limit.Args, func(v *flow.Value) bool { return v.IsOff() || v.Text == "1" }) {
		return false
	}
	return read.Verb == flow.Count || nearby(limit, 2, func(v *flow.Value) bool {
		return (v.Text == "len" || v.Text == "length") && len(v.Args) > 0 && (v.Args[0].Effect == read || v.Args[0].Text == "rows")
	}) != nil
}

// isNear reports whether a test is made by a function that the read is in, or by a helper of one.
func isNear(test *flow.Node, read *flow.Effect) bool {
	return test.Frame.Depth <= flow.Meet(test, &read.Node).Depth+1
}

// isJustMade reports whether a value is the id of a row that this flow has inserted, which no other request knows yet.
func isJustMade(v *flow.Value, before *flow.Effect) bool {
	for v != nil && v.Op == flow.Field && v.Text == "id" {
		v = v.Args[0]
	}
	return v != nil && v.Op != flow.Either && v.Effect != nil && v.Effect.ID < before.ID && inserts(v.Effect) && !v.Effect.Merges
}

// isMadeUp reports whether a value is a new random id, which no other request can have.
func isMadeUp(v *flow.Value) bool {
	return v != nil && v.Op != flow.Either && !v.Has(flow.Result) && nearby(v, 3, func(x *flow.Value) bool { return x.Op == flow.Random }) != nil
}

// excludes reports whether a filter surely leaves out a row with this value, whose insert then changes no answer.
func excludes(filter flow.Term, written *flow.Term) bool {
	return written != nil && filter.Op == "=" && filter.Value.Op == flow.String && written.Value != nil && written.Value.Op == flow.String && !flow.Same(filter.Value, written.Value)
}

// needsRows reports whether a check lets a write through only if the read found something: a precondition, which
// another insert cannot spoil.
func needsRows(check *flow.Guard, read *flow.Effect) bool {
	cond := check.Cond
	if check.OnError || read.Verb != flow.Select {
		return false
	}
	if cond.Op == flow.Compare && cond.Text == "==" && cond.Args[0].Text == "len" && cond.Args[1].Text == "0" {
		return !check.Holds
	}
	if cond.Op == flow.Compare && cond.Text == ">" && (cond.Args[0].Text == "len" || cond.Args[0].Text == "length") && cond.Args[1].Text == "0" {
		return check.Holds
	}
	return check.Holds && cond.Op == flow.List
}
