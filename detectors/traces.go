package detectors

import (
	"slices"

	"github.com/faultline/faultline/internal/flow"
)

// Projects build their guards in more ways than the linker can follow. So before a guard is called missing in a
// whole service, the functions on the way are searched for a trace of one: a call, member or type that is named for it.

// hasTrace reports whether a function on the way to any of the nodes uses a name that is wanted.
func hasTrace(f *flow.Flow, wanted func(name string) bool, nodes ...*flow.Node) bool {
	if f.Project.Excerpt {
		return false
	}
	var searched []*flow.Frame
	for _, n := range nodes {
		for at := n.Frame; at != nil && !slices.Contains(searched, at); at = at.Parent {
			if searched = append(searched, at); f.Uses(at, wanted) {
				return true
			}
		}
	}
	return false
}

func hasTraceOf(f *flow.Flow, concept string, nodes ...*flow.Node) bool {
	return hasTrace(f, func(name string) bool { return means(f, name, concept) }, nodes...)
}

// hasTraceOfTransaction leaves out the bare word in a service that keeps a table of transactions.
func hasTraceOfTransaction(f *flow.Flow, nodes ...*flow.Node) bool {
	isTable := f.Project.Schema["transaction"] != nil
	return hasTrace(f, func(name string) bool {
		return means(f, name, "opens-transaction") || !isTable && flow.TableKey(name) == "transaction"
	}, nodes...)
}

// isForStaff reports whether a request is let in only for administrators, who are few and trusted.
func isForStaff(f *flow.Flow, n *flow.Node) bool {
	return hasTrace(f, func(name string) bool {
		return f.Project.Words.EndsIn(name, "admin-only") || f.Project.Words.Is(name, "admin-only")
	}, n)
}

// mayUseOutbox reports whether a send is in code that mostly stores the message, and sends it at once only as a fallback.
func mayUseOutbox(f *flow.Flow, send *flow.Effect) bool {
	return means(f, send.Site.Path, "outbox-name") || hasTraceOf(f, "outbox-name", &send.Node)
}
