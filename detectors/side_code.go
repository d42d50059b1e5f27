package detectors

import (
	"path"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

// isSideCommand reports whether a node is in a command that runs once, where whoever runs it sees it fail.
func isSideCommand(f *flow.Flow, n *flow.Node) bool {
	if isInOwnProgram(f, f.Root.Site.Path) && isInOwnProgram(f, n.Site.Path) {
		return true
	}
	if f.Entry != nil || deliveryOf(f, n) != nil || f.Root.TopLevel && runsForEver(f, n) {
		return false
	}
	owner, _, _ := strings.Cut(f.Root.Function, ".")
	subcommand := shortName(f.Root) == "Run" && f.Project.Words.EndsIn(owner, "subcommand")
	return subcommand || f.Project.Words.Is(shortName(f.Root), "command-function") || f.Root.TopLevel || hasPathPart(f, "tool-folder") || means(f, f.Root.Site.Path, "command-line")
}

// runsForEver reports whether a node is in a worker's endless loop.
func runsForEver(f *flow.Flow, n *flow.Node) bool {
	loop := n.Within(flow.Loop)
	return n.Effect != nil && loop != nil && !loop.Counted && (loop.Over == nil || loop.Over.IsConstant()) && isOnTimer(f, n.Effect)
}

// isInOwnProgram reports whether a Go file is under cmd/NAME. A service keeps only its wiring there, and a tool all of its code.
func isInOwnProgram(f *flow.Flow, name string) bool {
	_, below, found := strings.Cut("/"+path.Dir(name), "/cmd/")
	return found && path.Ext(name) == ".go" && !holdsWord(f, below, "serving-program")
}

// isAside reports whether a file's path says that it is no part of what is deployed.
func isAside(f *flow.Flow, name string) bool {
	folders, file := strings.Split(path.Dir(name), "/"), path.Base(name)
	cannotBeImported := path.Ext(file) == ".py" && strings.Contains(file, "-")
	return cannotBeImported || f.Project.Words.Is(folders[0], "top-tool-folder") || means(f, file, "stand-in-code") || holdsWord(f, path.Dir(name), "stand-in-folder")
}

// holdsWord finds a concept's word anywhere in a name, as Go's are run together.
func holdsWord(f *flow.Flow, name, concept string) bool {
	return slices.ContainsFunc(f.Project.Words.List(concept), func(word string) bool { return strings.Contains(name, word) })
}

// isStandIn reports whether a flow starts in a type or function that is named as a fake of some service, for tests to talk to.
func isStandIn(f *flow.Flow) bool {
	owner, _, _ := strings.Cut(f.Root.Function, ".")
	return f.Project.Words.StartsWith(owner, "fake") && f.Project.Words.EndsIn(owner, "served-thing")
}
