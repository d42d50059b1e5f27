package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/internal/doctor"
	"github.com/faultline/faultline/internal/mcpserver"
	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/setup"
	"github.com/faultline/faultline/web"
)

func doctorCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use: "doctor", Short: "Check this installation, or a deployed server", Args: cobra.NoArgs,
		Long: "Check the binary, its graph and parsers, each client's entry, the state folder, the cache and the support for\n" +
			"fault tests. With --url, check a running server instead. The exit status is 1 if a check fails.",
		Example: "  faultline doctor\n  faultline doctor --url http://127.0.0.1:7411",
	}
	local := doctor.Installation{Service: a.service, Dir: "."}
	address := cmd.Flags().String("url", "", "check the version, tools, error rate and latency of the server at this address")
	cmd.Flags().BoolVar(&local.Trust, "trust", false, "start whatever command the project's own settings give for the server")
	cmd.MarkFlagsMutuallyExclusive("url", "trust")
	return a.withFormats(cmd, textOrJSON, func(ctx context.Context, _ []string) (_ outcome, err error) {
		var result doctor.Result
		if cmd.Flags().Changed("url") {
			result, err = a.checkDeployed(ctx, *address)
		} else {
			local.Machine, local.BrowserKernel = setup.ThisMachine(), web.HasBrowserKernel()
			result = local.Check(ctx)
		}
		return outcome{result, func(_ string, style report.Style) string { return report.Doctor(style, result) }, !result.Passed}, err
	})
}

func (a *app) checkDeployed(ctx context.Context, address string) (doctor.Result, error) {
	server, err := mcpserver.New(a.service, mcpserver.Options{Groups: web.ToolGroups})
	if err != nil {
		return doctor.Result{}, err
	}
	var tools []string
	for _, tool := range server.Tools() {
		tools = append(tools, tool.Listing.Name)
	}
	return doctor.Deployed(ctx, address, tools)
}
