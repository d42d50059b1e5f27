package detectors

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var unboundedRead = flow.NewDetector("unbounded-read", once(each(only(flow.BodyRead), func(f *flow.Flow, read *flow.Effect) *flow.Report {
	if !read.Traits.Has(flow.RequestBody) || read.Roles.On(flow.RoleCapacity) || f.Project.Settings["body-limit"] || f.Entry != nil && f.Entry.Roles.On(flow.RoleCapacity) {
		return nil
	}
	if means(f, callers(&read.Node, nil), "sends-request") {
		return nil // the body is this process's own, on its way out
	}
	if means(f, read.Frame.Function+" "+read.Site.Path, "privileged") {
		return nil
	}
	measured := func(n *flow.Node) bool {
		inTime := n.ID < read.ID || read.Roles.Get(flow.RoleVerb) != nil && n.Frame == read.Frame || read.Scope != nil && n.Scope == read.Scope && read.Scope.Kind == flow.Each
		return n.Step == flow.Assume && !n.Guard.OnError && inTime && flow.Once(f, n.Guard.Cond, func() bool { return measuresSize(f, n.Guard.Cond) })
	}
	if slices.ContainsFunc(f.Nodes, measured) {
		return nil
	}
	storage, _ := read.Roles.Binding(flow.RoleTable)
	found := report(read, "one very large upload is taken in whole and can exhaust the process's memory or disk", flow.Note{Site: storage.Site, Text: "set up with no limit"}, note(read, "no limit on its size"))
	return doubted(f, found,
		isUnplaced(f) && (f.Raises || f.Project.Words.Is(shortName(read.Frame), "sends-it")),
		read.Frame.Depth > 1,
		isSpooledFile(f, read),
		isForStaff(f, &read.Node),
		f.Project.Settings["proxy-body-limit"],
	)
})))

// isSpooledFile reports whether a read is of an upload that the framework has already put on disk, mostly for a trusted user.
func isSpooledFile(f *flow.Flow, read *flow.Effect) bool {
	return f.Project.Words.Is(read.Name, "spools-uploads") && read.Call == "read" && !isWebhook(f)
}

// measuresSize is mentions for a size, but passes over addresses, which can hold any word.
func measuresSize(f *flow.Flow, cond *flow.Value) bool {
	return cond.FindDeciding(func(v *flow.Value) bool { return !strings.Contains(v.Text, "/") && means(f, v.Text, "size") }) != nil
}
