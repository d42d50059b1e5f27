package cli

import (
	"errors"
	"os"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/kernel"
)

func planCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "plan FILE",
		Short: "Review a plan before its code is written",
		Long: "Review a plan in Markdown or plain text, or a JSON array of steps. FILE may be - for standard input.\n" +
			"The answer has the steps that fail, questions about what is left open, and the plan with the fixes worked in.",
		Example: "  faultline plan PLAN.md\n  faultline plan PLAN.md --context 'The API runs on six pods.' --format json",
		Args:    cobra.ExactArgs(1),
	}
	format := choiceFlag(cmd, "format", "output format", "text", "json")
	failOn := choiceFlag(cmd, "fail-on", "least severity that exits with 1", "high", "critical", "medium", "low", "never")
	feature := cmd.Flags().String("feature", "", "what the plan is for (default: its first heading)")
	context := cmd.Flags().String("context", "", "facts about the system, and answers to earlier questions")
	invariants := cmd.Flags().StringArray("invariant", nil, "a rule to simulate, such as 'A card is charged at most once per order'; may repeat")
	schedules := cmd.Flags().Bool("schedules", false, "add to each finding the shortest schedule that brings it about")
	strict := cmd.Flags().Bool("strict", false, "exit with 2 if any step could not be read")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		plan, failure := a.readPlan(args[0])
		if failure != nil {
			return failure
		}
		if err := a.inProject(cmd.Context()); err != nil {
			return err
		}
		result := a.service.ReviewPlan(kernel.PlanRequest{Feature: *feature, Plan: plan, Context: *context, FailOn: *failOn, Schedules: *schedules})
		switch {
		case *strict && result.Status == kernel.StatusPartial:
			a.exit = exitNotDone
		case !result.Passed:
			a.exit = exitGateFailed
		}
		if len(*invariants) > 0 && result.Error == nil {
			return a.printCheckedPlan(cmd.Context(), *format, result, kernel.InvariantRequest{Invariants: *invariants, Plan: &plan, Context: *context})
		}
		return a.print(*format, result, result.Header, func(style report.Style) string { return report.Plan(style, result, result.Findings) })
	}
	return cmd
}

func (a *app) readPlan(path string) (kernel.Plan, *kernel.Error) {
	if path == "-" {
		return service.ReadPlan("standard input", a.stdin)
	}
	file, err := os.Open(path)
	if err != nil {
		return kernel.Plan{}, service.InvalidArgument("%s cannot be opened (%v); give the path of a plan, or - for standard input", path, errors.Unwrap(err))
	}
	defer file.Close()
	return service.ReadPlan(path, file)
}
