package detectors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var unboundedCache = flow.NewDetector("unbounded-cache", each(only(flow.MemoryWrite), func(f *flow.Flow, put *flow.Effect) *flow.Report {
	if put.Verb != flow.Insert || len(put.Where) == 0 || !put.Row.Shared || put.Unseen && !f.Project.Words.Is(put.Name, "plain-containers") || put.Roles.On(flow.RoleCapacity) || put.Roles.On(flow.RoleExpiry) {
		return nil
	}
	perRequest := f.Entry != nil && f.Entry.Kind != flow.Schedule || f.Entry == nil && !f.Called && !f.Root.TopLevel && means(f, put.Label, "memo")
	fromCaller := isFromCaller(f, put.Where[0].Value)
	if put.Frame.Depth > 2 || f.Entry == nil && put.Frame.Depth > 1 {
		return nil // too far from the request to tell how many keys there are
	}
	present := slices.ContainsFunc(put.Guards(), func(g *flow.Guard) bool {
		return g.Holds && g.Cond.Op != flow.Compare && nearby(g.Cond, 1, func(v *flow.Value) bool {
			return v.Effect != nil && v.Effect.Kind == flow.MemoryRead && v.Effect.Label == put.Label
		}) != nil
	})
	if present || means(f, put.Site.Path, "translations") || !perRequest || !fromCaller || f.Project.Evicted[put.Table] || isMeasured(f, put) || means(f, put.Label, "few-values") && means(f, put.Label, "memo") || hasFewValues(f, put) {
		return nil
	}
	found := report(put, fmt.Sprintf("%s gains an entry for every new key and never loses one, so memory grows until the process is killed", put.Label), note(put, "nothing removes entries"))
	return doubted(f, found, isUnplaced(f), put.Frame.Depth > 0, !means(f, put.Label, "memo") || means(f, put.Label, "secret"))
}))

// hasFewValues reports whether a key, or what is kept under it, is something of which there are only a few.
func hasFewValues(f *flow.Flow, put *flow.Effect) bool {
	name := strings.TrimSuffix(strings.TrimSuffix(put.Where[0].Value.Name(), "ID"), "Id")
	listed := slices.ContainsFunc(put.Guards(), func(g *flow.Guard) bool {
		return g.Cond.Op == flow.Compare && g.Cond.Text == "in" && g.Holds && g.Cond.Args[0] == put.Where[0].Value && g.Cond.Args[1].Op == flow.List
	})
	return listed || f.Project.Words.EndsIn(name, "few-values") || f.Project.Words.EndsIn(put.Label, "machinery")
}
