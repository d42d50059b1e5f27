package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
)

func baselineCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "baseline",
		Short:   "Accept today's findings, so that a review reports only new ones",
		Example: "  faultline baseline write\n  faultline baseline prune",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return service.InvalidArgument("say what to do with the baseline: write or prune")
		},
	}
	cmd.AddCommand(
		baselineAction(a, "write", "Record today's findings", false),
		baselineAction(a, "prune", "Drop the findings that are gone, and add none", true),
	)
	return cmd
}

func baselineAction(a *app, name, short string, prune bool) *cobra.Command {
	cmd := &cobra.Command{Use: name + " [PATH...]", Short: short, Long: short + ". What the baseline holds for other paths is kept."}
	req := service.BaselineRequest{Prune: prune}
	format := choiceFlag(cmd, "format", "output format", "text", "json")
	projectFlags(cmd, &req.ReviewRequest)
	maxFileSize := byteSize(workspace.DefaultMaxFileSize)
	cmd.Flags().Var(&maxFileSize, "max-file-size", "skip larger files")
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if req.Paths, req.MaxFileSize = paths, int64(maxFileSize); len(paths) == 0 {
			req.Paths = []string{"."}
		}
		if err := noEmptyFlags(cmd, "baseline", "config"); err != nil {
			return err
		}
		result := a.service.WriteBaseline(cmd.Context(), req)
		if reviewExit(kernel.CodeResult{Header: result.Header, Passed: true, Coverage: result.Coverage}, false) == exitNotDone {
			a.exit = exitNotDone
		}
		return a.print(*format, result, result.Header, func(style report.Style) string {
			summary := fmt.Sprintf("%d added, %d removed", result.Added, result.Removed)
			if !prune && result.Added > result.Shown {
				summary += fmt.Sprintf("; a review shows %d and hides the rest", result.Shown)
			}
			return report.Baseline(style, result.Path, result.Findings, summary, result.Coverage)
		})
	}
	return cmd
}
