package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
)

func reviewCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "review [PATH... | -]",
		Short: "Review Python, JavaScript, TypeScript or Go code",
		Long: "Review files and folders (by default the current one), or code on standard input with -.\n" +
			"Findings are reported in the paths given; the project around them is read as well.",
		Example: "  faultline review\n  faultline review shop/stock.py --format json\n  faultline review --diff origin/main --format github\n  faultline review - --language go < handler.go\n  faultline review --explain shop/stock.py:14",
	}
	flags := cmd.Flags()
	format := choiceFlag(cmd, "format", "output format", "text", "json", "sarif", "github", "markdown")
	failOn := choiceFlag(cmd, "fail-on", "least severity that exits with 1", "high", "critical", "medium", "low", "never")
	language := flags.String("language", "", "python, javascript, typescript, tsx or go: the language of standard input, or the one to review in folders")
	minConfidence := flags.Float64("min-confidence", 0, "hide findings below this confidence, from 0 to 1 (default: hide the weak kinds)")
	schedules := flags.Bool("schedules", false, "add to each finding the shortest schedule that brings it about")
	explain := flags.String("explain", "", "show the effects and guards seen at `FILE:LINE`")
	req := service.ReviewRequest{Dir: "."}
	projectFlags(cmd, &req)
	flags.BoolVar(&req.NoBaseline, "no-baseline", false, "report the baseline's findings too")
	flags.StringVar(&req.Diff, "diff", "", "report only what has been introduced since the merge base with this git `REF`")
	strict := flags.Bool("strict", false, "exit with 2 if any file could not be reviewed")
	flags.BoolVar(&req.NoCache, "no-cache", false, "neither read nor write the cache")
	maxFileSize := byteSize(workspace.DefaultMaxFileSize)
	flags.Var(&maxFileSize, "max-file-size", "skip larger files")

	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		req.Paths, req.Language, req.Schedules, req.MaxFileSize = paths, *language, *schedules, int64(maxFileSize)
		if err := noEmptyFlags(cmd, "diff", "baseline", "config"); err != nil {
			return err
		}
		if flags.Changed("fail-on") { // or else the configuration sets it
			req.FailOn = *failOn
		}
		if flags.Changed("min-confidence") {
			req.MinConfidence = minConfidence
		}
		if flags.Changed("explain") {
			var failure *kernel.Error
			if req.Explain, failure = service.ParsePlace(*explain); failure != nil {
				return failure
			}
		}
		if err := a.chooseInput(&req); err != nil {
			return err
		}
		result := a.review(cmd.Context(), req)
		a.exit = reviewExit(result, *strict)
		return a.printReview(*format, result)
	}
	return cmd
}

// printReview writes a failure in the formats for CI too, so that their readers never take it for a pass.
func (a *app) printReview(format string, result kernel.CodeResult) (err error) {
	switch format {
	case "sarif":
		g, failure := a.service.Graph()
		if failure != nil {
			return failure
		}
		err = report.SARIF(a.stdout, result, g, folderInCheckout())
	case "github":
		_, err = io.WriteString(a.stdout, report.GitHub(result, folderInCheckout()))
	case "markdown":
		_, err = io.WriteString(a.stdout, report.Markdown(result))
	default:
		return a.print(format, result, result.Header, func(style report.Style) string { return report.Review(style, result) })
	}
	if err == nil && result.Error != nil {
		return result.Error
	}
	return written(err)
}

// folderInCheckout returns the working directory from the top of GitHub's workspace, where GitHub's paths start.
func folderInCheckout() string {
	top := os.Getenv("GITHUB_WORKSPACE")
	dir, _ := os.Getwd() // the review has already failed if it is gone
	if folder, err := filepath.Rel(top, dir); top != "" && err == nil && filepath.IsLocal(folder) {
		return filepath.ToSlash(folder)
	}
	return ""
}

func (a *app) chooseInput(req *service.ReviewRequest) error {
	switch {
	case len(req.Paths) == 0 && req.Explain != nil:
		req.Paths = []string{req.Explain.Path}
	case len(req.Paths) == 0:
		req.Paths = []string{"."}
	case !slices.Contains(req.Paths, "-"):
	case len(req.Paths) > 1:
		return service.InvalidArgument("- (standard input) was given with other paths; give one or the other")
	default:
		code, err := io.ReadAll(io.LimitReader(a.stdin, req.MaxFileSize+1))
		if err != nil {
			return service.InvalidArgument("standard input cannot be read (%v); pipe source text in, or give a path", err)
		}
		req.Code, req.Paths = code, nil
	}
	return nil
}

func (a *app) review(ctx context.Context, req service.ReviewRequest) kernel.CodeResult {
	if _, ok := terminal(a.stderr); ok {
		line := newProgress(a.stderr)
		defer line.erase()
		req.Progress = line.update
	}
	return a.service.Review(ctx, req)
}

func reviewExit(result kernel.CodeResult, strict bool) int {
	crashed := slices.ContainsFunc(result.Coverage.Skipped, func(s kernel.Skipped) bool { return s.Reason == "internal_error" })
	switch {
	case result.Status == kernel.StatusError, crashed, strict && result.Status == kernel.StatusPartial:
		return exitNotDone
	case !result.Passed:
		return exitGateFailed
	}
	return exitPassed
}
