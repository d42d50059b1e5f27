package detectors

import (
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var unboundedQuery = flow.NewDetector("unbounded-query", once(each(only(flow.DBRead), func(f *flow.Flow, read *flow.Effect) *flow.Report {
	if f.Entry == nil || f.Entry.Kind != flow.Request || read.Verb != flow.Select || read.Lazy || read.Table == "" || read.Frame.Depth > 2 || len(read.Where) > 0 && read.Frame.Depth > 1 {
		return nil
	}
	if read.Roles.Get(flow.RoleLimit) != nil || read.Roles.On(flow.RoleCapacity) || read.Row != nil || strings.Contains(read.Roles.Text(flow.RoleSQL), flow.Hole) {
		return nil
	}
	if len(f.Project.Schema) > 0 && f.Project.Schema[read.Table] == nil || member(f, read.Value, "joins") != nil {
		return nil
	}
	words := f.Project.Words
	narrowed := slices.ContainsFunc(read.Where, func(t flow.Term) bool { return !t.Value.IsConstant() })
	if narrowed || means(f, read.Site.Path, "privileged") && means(f, read.Label, "notice") || words.EndsIn(read.Label, "small-table") || len(read.Where) > 0 && !words.EndsIn(read.Label, "growing-table") {
		return nil
	}
	if !words.EndsIn(read.Label, "growing-table") && (means(f, read.Site.Path, "privileged") || !isSentBack(f, read)) {
		return nil // nothing shows that the table grows with use
	}
	if isStreamed(f, read) || slices.ContainsFunc(f.Nodes[read.ID:], func(n *flow.Node) bool { return n.Step == flow.Call && means(f, n.Value.Text, "paginator") }) {
		return nil
	}
	found := report(read, fmt.Sprintf("each request loads all of %s, so it gets slower and larger as the table grows", target(read)), note(read, "no limit"))
	grows := (words.EndsIn(read.Label, "growing-table") || words.EndsIn(read.Label, "people-table")) && !means(f, read.Label, "notice")
	return doubted(f, found,
		!grows,
		!isSentBack(f, read),
		read.Frame.Depth > 0, // its caller may narrow it
		read.Guard != nil && !read.Guard.OnError && read.Guard.Node.Frame == read.Frame, // another branch may have the limit
		len(read.Where) > 0,
		slices.ContainsFunc(f.Of(flow.DBRead), func(other *flow.Effect) bool { return other != read && other.Table == read.Table }), // a lazy one may be replaced
	)
})))

// isSentBack reports whether a read's rows are what the handler answers with, and not one of a page's ingredients.
func isSentBack(f *flow.Flow, read *flow.Effect) bool {
	return !slices.ContainsFunc(f.Of(flow.DBRead, flow.DBWrite), func(e *flow.Effect) bool { return e.Table != read.Table && e.Within(flow.Each) == nil })
}

// isStreamed reports whether each row of a cursor is written out in its turn, and none is kept.
func isStreamed(f *flow.Flow, read *flow.Effect) bool {
	loop := first(f.Scopes, func(s *flow.Scope) bool { return s.Kind == flow.Loop && isCursor(s.Over) && s.Over.From(read) })
	if loop == nil {
		return false
	}
	fromRows := func(v *flow.Value) bool { return v.From(read) }
	return slices.ContainsFunc(f.In(loop), func(n *flow.Node) bool {
		return n.Step == flow.Call && f.Project.Words.StartsWith(n.Value.Text, "writes-out") && slices.ContainsFunc(n.Args, fromRows) ||
			n.Step == flow.Act && n.Effect.Is(flow.Respond, flow.Log) && n.OnFailure() == nil && fromRows(n.Effect.Value)
	})
}
