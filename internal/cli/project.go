package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/internal/service"
)

// inProject makes the service answer with the graph nodes of the project around the working directory.
func (a *app) inProject(ctx context.Context) error {
	in, failure := a.service.In(ctx, ".")
	if failure != nil {
		return failure
	}
	a.service = in
	return nil
}

func projectFlags(cmd *cobra.Command, req *service.ReviewRequest) {
	cmd.Flags().StringVar(&req.Baseline, "baseline", "", "the `FILE` of accepted findings (default: the project's faultline.baseline)")
	cmd.Flags().StringVar(&req.Config, "config", "", "the configuration `FILE` (default: the nearest faultline.toml)")
}

// noEmptyFlags refuses what an unset variable leaves in a script, which would else pass for the default.
func noEmptyFlags(cmd *cobra.Command, names ...string) error {
	for _, name := range names {
		if flag := cmd.Flags().Lookup(name); flag.Changed && flag.Value.String() == "" {
			return service.InvalidArgument("--%s is empty; give it a value, or leave it out", name)
		}
	}
	return nil
}
