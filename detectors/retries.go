package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

// retries lists the loops and policies that repeat a call to another service after it fails, each with that call.
func retries(f *flow.Flow, ask func(*flow.Retry, *flow.Effect) *flow.Report) []flow.Report {
	var reports []flow.Report
	for _, r := range f.Retries() {
		e := first(r.Effects, func(e *flow.Effect) bool { return e.Is(outside...) || e.Is(flow.BlobRead, flow.BlobWrite) })
		if e == nil && !isContention(f, r) {
			e = r.Effects[0]
		}
		if e == nil || r.Polls || renewsCredentials(f, r) {
			continue
		}
		if found := ask(r, e); found != nil {
			reports = append(reports, *found)
		}
	}
	return reports
}

// isContention reports whether a loop on a store repeats after losing a race, which is not an outage.
func isContention(f *flow.Flow, r *flow.Retry) bool {
	if r.Policy != nil {
		return r.Scope == nil || r.Scope.Kind == flow.Task || mentions(f, r.Policy.Roles.Get(flow.RoleFilter), "conflict-error")
	}
	return slices.ContainsFunc(f.Tests(r.Scope), func(g *flow.Guard) bool {
		return g.OnError && g.Class != flow.AnyError && g.Class != flow.Transport || !g.OnError && slices.ContainsFunc(r.Effects, g.Reads)
	})
}

// reportRetry is a finding at a loop, or at the setting of a policy that causes it.
func reportRetry(r *flow.Retry, e *flow.Effect, message string, roles ...flow.Role) *flow.Report {
	found := report(e, message)
	if r.Scope != nil {
		found.At = r.Scope.Head
		found.Notes = append(found.Notes, noteAt(r.Scope.Head, "attempts start here"))
	}
	if r.Policy != nil {
		found.FixFrom = r.Policy
		for _, role := range append(roles, flow.RoleAttempts) {
			if bound, ok := r.Policy.Roles.Binding(role); ok && bound.Site.Line > 0 {
				found.Notes = append(found.Notes, flow.Note{Site: bound.Site, Text: "the policy's " + string(role)})
				if r.Scope == nil && found.Site.Line == 0 {
					found.Site = bound.Site
				}
			}
		}
	}
	for _, n := range r.Rounds {
		if r.Scope.Recursive {
			found.Notes = append(found.Notes, noteAt(n, "calls itself again"))
		}
	}
	found.Notes = append(found.Notes, note(e, "is tried again"))
	return found
}

// pauses returns the sleeps between a loop's attempts, and whether a call out of view may be one too.
func pauses(f *flow.Flow, s *flow.Scope) (sleeps []*flow.Effect, unseen bool) {
	for _, n := range f.In(s) {
		if n.Step == flow.Act && n.Effect.Kind == flow.Sleep {
			sleeps = append(sleeps, n.Effect)
		}
		unseen = unseen || n.Step == flow.Call && (n.Hidden&flow.KindsOf(flow.Sleep) != 0 || means(f, n.Value.Text, "waits"))
	}
	if head := s.Head; s.Recursive {
		unseen = unseen || slices.ContainsFunc(f.In(s), func(n *flow.Node) bool {
			return n.Step == flow.Repeat && n.Within(flow.Spawned) != head.Within(flow.Spawned)
		})
	}
	return sleeps, unseen
}

// isBrief reports whether there is at most one more attempt.
func isBrief(r *flow.Retry) bool {
	var limit *flow.Value
	if r.Policy != nil {
		limit = r.Policy.Roles.Get(flow.RoleAttempts)
	} else if r.Scope.Over != nil {
		limit = r.Scope.Over.Find(func(v *flow.Value) bool { return v.Op == flow.Number && v.Text != "0" && v.Text != "1" })
	}
	count, known := limit.Float()
	return known && count <= 2 && count > 0
}

// statusCodes lists the HTTP status codes that a value mentions.
func statusCodes(v *flow.Value) []int {
	var codes []int
	v.FindDeciding(func(x *flow.Value) bool {
		if code, ok := x.Float(); ok && code >= 400 && code < 600 {
			codes = append(codes, int(code))
		}
		return false
	})
	return codes
}

// renewsCredentials reports whether a loop goes round only to sign in again after a 401.
func renewsCredentials(f *flow.Flow, r *flow.Retry) bool {
	if r.Policy != nil {
		return false
	}
	var codes []int
	for _, g := range f.Tests(r.Scope) {
		if !g.OnError || g.Cond.Op != flow.Failure {
			codes = append(codes, statusCodes(g.Cond)...)
		}
	}
	return slices.Contains(codes, 401) && slices.Max(codes) < 429 && slices.ContainsFunc(f.In(r.Scope), func(n *flow.Node) bool {
		return means(f, shortName(n.Frame), "credential") || n.Step == flow.Call && means(f, n.Value.Text, "credential")
	})
}

// isSelective reports whether a loop may go round for something other than an outage: it calls itself, or it
// looks at the answer, as one does that signs in again or waits for a result.
func isSelective(f *flow.Flow, r *flow.Retry) bool {
	return r.Policy == nil && (r.Scope.Recursive || slices.ContainsFunc(f.Tests(r.Scope), func(g *flow.Guard) bool {
		return g.Node.Frame == r.Scope.Head.Frame && (g.OnError && g.Cond.Op != flow.Failure && g.Class != flow.AnyError || !g.OnError && g.Cond.Has(flow.String) && slices.ContainsFunc(r.Effects, g.Reads))
	}))
}

// repeatsOnError reports whether a call that gets no reply at all is tried again.
func repeatsOnError(f *flow.Flow, r *flow.Retry, e *flow.Effect) bool {
	return r.Policy != nil || slices.ContainsFunc(r.Rounds, f.AfterFailure(e, flow.Walk{Errors: true}).Has)
}

// repeatsOnReply reports whether a call that gets some reply can be tried again.
func repeatsOnReply(f *flow.Flow, r *flow.Retry, e *flow.Effect) bool {
	failed := func(n *flow.Node) bool {
		return n.Step == flow.Assume && n.Guard.Failed() && slices.Contains(n.Guard.Errors, e) && n.Frame == e.Frame
	}
	return r.Policy != nil || f.Raises || slices.ContainsFunc(r.Rounds, f.After(&e.Node, flow.Walk{Stop: failed}).Has)
}
