package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/graph"
)

var exports = []func(*app) *cobra.Command{
	exportGraphCommand,
	exportSiteCommand,
}

func exportCommand(a *app) *cobra.Command {
	return group(a, "export", "Write out what Faultline knows", exports)
}

// group makes a command that only holds others. Cobra alone would answer a misspelt one with help and exit 0.
func group(a *app, name, short string, members []func(*app) *cobra.Command) *cobra.Command {
	cmd := &cobra.Command{Use: name, Short: short, Args: cobra.NoArgs}
	var names []string
	for _, build := range members {
		member := build(a)
		cmd.AddCommand(member)
		names = append(names, member.Name())
	}
	cmd.RunE = func(*cobra.Command, []string) error {
		return errors.New(name + " needs a command: " + strings.Join(names, ", "))
	}
	return cmd
}

func exportGraphCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use: "graph", Short: "Print the knowledge graph, with the project's own pages", Args: cobra.NoArgs,
		Example: "  faultline export graph --format dot | dot -Tsvg > graph.svg",
	}
	format := choiceFlag(cmd, "format", "output format", graph.FormatNQuads, graph.FormatDOT, graph.FormatJSON)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := a.inProject(cmd.Context()); err != nil {
			return err
		}
		g, failure := a.service.Graph()
		if failure != nil {
			return failure
		}
		return written(g.Export(a.stdout, *format))
	}
	return cmd
}
