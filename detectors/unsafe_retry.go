package detectors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var unsafeRetry = flow.NewDetector("unsafe-retry", func(f *flow.Flow) []flow.Report {
	var reports []flow.Report
	for _, r := range f.Retries() {
		if r.Polls || renewsCredentials(f, r) || repeatsOnlyUnsent(f, r) {
			continue
		}
		if e := first(r.Effects, func(e *flow.Effect) bool { return isUnsafeToRepeat(f, r, e) }); e != nil {
			found := reportRetry(r, e, fmt.Sprintf("if %s succeeds and its reply is lost, the retry does it a second time", noun(e)), flow.RoleMethods)
			found.FixFrom = nil
			makesAnother := e.Kind != flow.HTTP && e.Kind != flow.Notify || commits(f, e) || f.Project.Words.EndsIn(route(e), "made-thing")
			reports = append(reports, *doubted(f, staked(found, stakeOf(f, e)), !makesAnother, !repeatsOnError(f, r, e)))
		}
	}
	return reports
})

func isUnsafeToRepeat(f *flow.Flow, r *flow.Retry, e *flow.Effect) bool {
	if r.Scope == nil {
		methods := r.Policy.Roles.Get(flow.RoleMethods)
		allowed := methods.IsOff() && methods != nil || methods.Find(func(v *flow.Value) bool {
			return v.Op == flow.String && strings.Contains(strings.ToUpper(v.Text), "POST")
		}) != nil
		if methods != nil && !allowed {
			return false
		}
	}
	if e.Is(flow.DBWrite, flow.KVWrite) {
		return r.Scope != nil && r.Scope.Kind != flow.Task && e.Tx == nil && e.InTx != flow.Maybe && !inserts(e) && accumulates(f, e) && !isContention(f, r)
	}
	if _, keyed := idempotencyKey(f, e); keyed != flow.No || !creates(f, e) {
		return false
	}
	if e.Is(flow.Notify, flow.Publish) {
		// Sending again until it goes is the usual price; repeating it for another step's failure is not.
		return e.Kind == flow.Notify && slices.ContainsFunc(r.Effects, func(later *flow.Effect) bool { return later.ID > e.ID && later.Is(flow.HTTP, flow.Payment) })
	}
	return e.Kind == flow.Payment || route(e) != "" && !means(f, route(e), "callback") && !means(f, route(e), "telemetry")
}

// repeatsOnlyUnsent reports whether attempts are repeated only when the request is known not to have been acted on.
func repeatsOnlyUnsent(f *flow.Flow, r *flow.Retry) bool {
	var names []string
	gather := func(v *flow.Value) bool {
		if code, ok := v.Float(); ok && code >= 400 || v.Op != flow.Number && (means(f, v.Text, "transport-error") || f.Project.Words.Is(v.Text, "transport-type") || f.Project.Words.Is(v.Text, "unsent-error")) {
			names = append(names, v.Text)
		}
		return false
	}
	if r.Policy != nil {
		r.Policy.Roles.Get(flow.RoleFilter).Find(gather)
		for _, c := range keep(f.Catches, func(*flow.Catch) bool { return r.Scope != nil && r.Scope.Kind == flow.Task }) {
			names = append(names, c.Names...)
		}
	} else {
		for _, g := range f.Tests(r.Scope) {
			g.Cond.Find(gather)
		}
		for _, c := range keep(f.Catches, func(c *flow.Catch) bool {
			return r.Scope.Holds(c.Node) && f.Precedes(c.Node, r.Rounds[len(r.Rounds)-1])
		}) {
			if names = append(names, c.Names...); len(c.Names) == 0 && len(names) == 0 {
				return false
			}
		}
	}
	return len(names) > 0 && !slices.ContainsFunc(names, func(name string) bool { return !f.Project.Words.Is(name, "unsent-error") })
}
