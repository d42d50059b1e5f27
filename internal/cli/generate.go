package cli

import (
	"crypto/sha256"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
)

func generateCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "generate [SPEC]",
		Short: "Write fault tests for the scenarios of a spec",
		Long: "Run each scenario of a spec once, and write SCENARIO.faults.star beside the spec: the scenario under\n" +
			"failures of each dependency that it used, and under a lost response, a duplicate and a kill at each write.\n" +
			"With --from-finding, start nothing, and write the one test that should expose a finding of the review.",
		Example: "  faultline generate && faultline test checkout.faults.star\n  faultline generate --from-finding shop/views.py:22",
		Args:    cobra.MaximumNArgs(1),
	}
	var request faults.GenerateRequest
	format := choiceFlag(cmd, "format", "output format", "text", "json")
	cmd.Flags().StringVar(&request.Scenario, "scenario", "", "the only scenario to take")
	cmd.Flags().BoolVar(&request.Static, "static", false, "start nothing, and go by depends_on, env and args alone")
	dryRun := cmd.Flags().Bool("dry-run", false, "print the tests and write no file")
	force := cmd.Flags().Bool("force", false, "replace a file that has been edited")
	staged := findingFlags(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if flags := cmd.Flags(); flags.Changed("from-finding") || flags.Changed("recipe") || flags.Changed("path") {
			staged.Spec, staged.Scenario = specNamed(args).File, request.Scenario
			return a.generateFromFinding(cmd.Context(), *staged, *format, *dryRun, *force)
		}
		ctx, stop := interruptible(cmd.Context())
		defer stop()
		request.Source = specNamed(args)
		result := faults.Generate(ctx, request)
		for _, note := range result.Notes {
			fmt.Fprintf(a.stderr, "note: %s\n", report.Printed(note))
		}
		text := result.Code
		if !*dryRun {
			var err error
			if text, err = saveGenerated(result.Files, *force); err != nil {
				return err
			}
		}
		return a.print(*format, result, result.Header, func(report.Style) string { return text })
	}
	return cmd
}

const sealPrefix = "# faultline generate replaces this file unless it has been edited: "

// sealed ends a generated file with its checksum, by which a later run knows that no work would be lost.
func sealed(code string) string {
	sum := sha256.Sum256([]byte(code))
	return fmt.Sprintf("%s\n%s%x\n", code, sealPrefix, sum[:4])
}

func edited(path string) bool {
	raw, err := os.ReadFile(path)
	if err != nil {
		return false
	}
	text, _ := workspace.Decode(raw)
	code, _, _ := strings.Cut(string(text), "\n"+sealPrefix)
	return sealed(code) != string(text)
}

func saveGenerated(files []faults.GeneratedFile, force bool) (summary string, err error) {
	for _, file := range files {
		if !force && edited(file.Path) {
			return "", &kernel.Error{Code: "file_exists", Message: file.Path + " has been edited; rename it, or pass --force to replace it"}
		}
	}
	for _, file := range files {
		if err := os.WriteFile(file.Path, []byte(sealed(file.Code)), 0o666); err != nil {
			return "", written(err)
		}
		summary += fmt.Sprintf("wrote %s with %d fault tests\n", report.Printed(file.Path), file.Mutations)
	}
	return summary, nil
}
