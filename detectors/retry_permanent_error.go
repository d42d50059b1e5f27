package detectors

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

var retryPermanentError = flow.NewDetector("retry-permanent-error", func(f *flow.Flow) []flow.Report {
	return retries(f, func(r *flow.Retry, e *flow.Effect) *flow.Report {
		if !e.Is(flow.HTTP, flow.Payment) || isBrief(r) || !repeatsRefusals(f, r, e) || e.Traits.Has(flow.SilentStatus) && !repeatsOnReply(f, r, e) {
			return nil
		}
		found := reportRetry(r, e, fmt.Sprintf("a 400 or 401 reply to %s is retried too, though it can never succeed", noun(e)), flow.RoleFilter)
		if c := first(f.Catches, func(c *flow.Catch) bool {
			return r.Scope != nil && r.Scope.Holds(c.Node) && slices.Contains(c.Causes, e)
		}); c != nil {
			found.Notes = append(found.Notes, noteAt(c.Node, "takes every error"))
		}
		return doubted(f, found,
			isUnplaced(f) && (!mutates(f, e) || r.Scope == nil),
			isSelective(f, r),
			r.Policy == nil && r.Scope.Head.Frame.Depth > 0,                           // the callers of a shared helper choose how often, which may be once
			r.Policy == nil && slices.ContainsFunc(f.Tests(r.Scope), flow.SaysNotYet), // it waits for a result
		)
	})
})

func isPermanent(code int) bool {
	return code < 500 && code != 408 && code != 409 && code != 425 && code != 429
}

func repeatsRefusals(f *flow.Flow, r *flow.Retry, e *flow.Effect) bool {
	var filter *flow.Value
	if r.Policy != nil {
		filter = r.Policy.Roles.Get(flow.RoleFilter)
	}
	if filter != nil && filter.Op == flow.Bool && !filter.IsOff() && r.Scope == nil {
		bound, _ := r.Policy.Roles.Binding(flow.RoleFilter)
		return bound.Site.Line > 0
	}
	if codes := statusCodes(filter); len(codes) > 0 || r.Scope == nil {
		return slices.ContainsFunc(codes, isPermanent)
	}
	broad := func(name string) bool { return f.Project.Words.Is(name, "broad-http-error") }
	if !filter.IsOff() && (filter.Has(flow.Function) || filter.Find(func(v *flow.Value) bool { return broad(v.Text) }) == nil) {
		return false
	}
	inspected := slices.ContainsFunc(f.Of(flow.Inspect), func(look *flow.Effect) bool { return look.Closes == e && r.Scope.Holds(&look.Node) })
	if e.Traits.Has(flow.SilentStatus) && !e.Roles.On(flow.RoleRaises) && !inspected {
		return false // a refusal is no error here
	}
	catches := keep(f.Catches, func(c *flow.Catch) bool { return r.Scope.Holds(c.Node) && slices.Contains(c.Causes, e) })
	if slices.ContainsFunc(catches, func(c *flow.Catch) bool {
		return len(c.Names) > 0 && (!slices.ContainsFunc(c.Names, broad) || len(catches) > 1)
	}) {
		return false
	}
	return !slices.ContainsFunc(f.Tests(r.Scope), func(g *flow.Guard) bool {
		codes := statusCodes(g.Cond)
		return g.OnError && g.Cond.Op != flow.Failure && g.Class != flow.AnyError || slices.ContainsFunc(codes, func(code int) bool { return code != 400 }) ||
			!g.OnError && (mentions(f, g.Cond, "transport-error") || g.Cond.Op == flow.Derived || looksUp(g.Cond, e) || nearby(g.Cond, 1, isDivision) != nil)
	})
}

// looksUp reports whether a condition looks the reply's status up in a set that the program keeps.
func looksUp(cond *flow.Value, call *flow.Effect) bool {
	return cond.FindDeciding(func(v *flow.Value) bool {
		return v.Effect != nil && v.Effect.Kind == flow.MemoryRead && v.Effect.Inputs().From(call)
	}) != nil
}

// isDivision finds the status/100 that gives a reply's class.
func isDivision(v *flow.Value) bool { return v.Op == flow.Arithmetic && v.Text == "/" }
