package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/setup"
)

// withClients gives init a flag for each MCP client. With any of those it sets clients up, and does nothing else.
func withClients(a *app, cmd *cobra.Command) *cobra.Command {
	var req setup.Request
	flags := pflag.NewFlagSet("clients", pflag.ContinueOnError)
	for _, client := range setup.Clients {
		flags.Bool(client.Name, false, "set up "+client.Title)
	}
	flags.StringVar(&req.Dir, "project", ".", "with a client: the project's folder")
	flags.BoolVar(&req.User, "user", false, "with a client: set it up for all your projects")
	flags.StringSliceVar(&req.Groups, "tools", nil, "with a client: groups of tools to offer, of "+strings.Join(setup.GroupNames(), ", ")+" or all (default: those in use)")
	flags.StringVar(&req.Command, "command", "", "with a client: the `PROGRAM` that it starts (default: this one)")
	flags.BoolVar(&req.Hook, "hook", false, "with --claude: review each file that it edits")
	flags.BoolVar(&req.Undo, "undo", false, "with a client: remove what init added; with --hook, only the hook")
	flags.BoolVar(&req.Force, "force", false, "with a client: replace or remove what you have edited too")
	flags.BoolVar(&req.DryRun, "dry-run", false, "with a client: say what would change, and change nothing")
	cmd.Flags().AddFlagSet(flags)
	cmd.MarkFlagsMutuallyExclusive("project", "user")
	cmd.Example += "\n  faultline init --claude --hook\n  faultline init --cursor --codex --user --dry-run"

	writeSpec := cmd.RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		req.Clients = slices.DeleteFunc(slices.Clone(setup.Clients), func(c setup.Client) bool { return flags.Lookup(c.Name).Value.String() != "true" })
		forClients, forSpec := false, len(args) > 0
		cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
			ours := flags.Lookup(f.Name) != nil
			forClients, forSpec = forClients || (f.Changed && ours), forSpec || (f.Changed && !ours && f.Name != "format")
		})
		switch {
		case !forClients:
			return writeSpec(cmd, args)
		case len(req.Clients) == 0:
			return errors.New("no client was named; add one, such as --claude")
		case forSpec:
			return errors.New("a client and a spec were both asked for; run init once for each")
		}
		result, err := setup.Apply(setup.ThisMachine(), req)
		if err != nil {
			return err
		}
		return a.print(cmd.Flag("format").Value.String(), result, result.Header, func(style report.Style) string { return report.Setup(style, result) })
	}
	return cmd
}
