package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/kernel"
)

func explainCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "explain [QUERY]",
		Short: "Explain a failure mode, pattern, test or principle",
		Long: "Find a page by its id, an alias or a symptom. A task gives a checklist of the ways it can fail.\n" +
			"With no query, list the principles and their failure modes.",
		Example: "  faultline explain lost-update\n  faultline explain outbox --language go\n" +
			"  faultline explain customers charged twice\n  faultline explain Stripe subscriptions with webhooks",
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	format := choiceFlag(cmd, "format", "output format", "text", "json")
	language := cmd.Flags().String("language", "", "show examples in python, typescript or go, where a page has a choice")
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		if err := a.inProject(cmd.Context()); err != nil {
			return err
		}
		if len(words) == 0 {
			result := a.service.Principles(kernel.ListRequest{})
			return a.print(*format, result, result.Header, func(style report.Style) string { return report.Principles(style, result.Principles) })
		}
		result := a.service.Lookup(kernel.LookupRequest{Query: strings.Join(words, " "), Language: *language})
		return a.print(*format, result, result.Header, func(style report.Style) string { return report.Lookup(style, result) })
	}
	return cmd
}
