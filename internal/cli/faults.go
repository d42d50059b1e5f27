package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/service/risk"
)

func testCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test [SPEC]",
		Short: "Run fault tests on real services",
		Long: "Run the fault tests of a Starlark spec, by default " + faults.DefaultSpec + ". Each test starts the spec's services anew,\n" +
			"injects faults and asserts on what follows. A spec runs programs, so run only those that you trust.",
		Example: "  faultline test\n  faultline test shop.star --test 'lost_*' --runs 20 --show fail\n  faultline test --junit faults.xml",
		Args:    cobra.MaximumNArgs(1),
	}
	var request faults.Request
	flags := cmd.Flags()
	flags.StringVar(&request.Test, "test", "", "tests to run: a name with or without test_, a glob, or ~regex")
	seed := flags.Uint64("seed", 0, "fixes every fault decision (default: the last run's, or else random)")
	flags.IntVar(&request.Runs, "runs", 1, "runs of each test, each with the next seed, up to its first failure")
	show := choiceFlag(cmd, "show", "which runs to print", "all", "fail")
	format := choiceFlag(cmd, "format", "output format", "text", "json", "junit")
	output := flags.String("output", "", "also write the result to this file, as JSON or with --format junit as that")
	junit := flags.String("junit", "", "also write JUnit XML to this file")
	flags.BoolVar(&request.Events, "events", false, "put every event in the JSON result")
	flags.BoolVar(&request.Debug, "debug", false, "print every event, and all that the services print")
	record := flags.Bool("record", false, "verify, in the risk analysis, the mitigations that passing tests name with verifies=")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if request.Runs < 1 || *seed > faults.MaxSeed {
			return service.InvalidArgument("--runs must be 1 or more, and --seed at most %d", uint64(faults.MaxSeed))
		}
		if flags.Changed("seed") {
			request.Seed = seed
		}
		request.Source = specNamed(args)
		text := a.stdout
		if *format != "text" {
			text = a.stderr
		}
		result := a.runSpec(cmd.Context(), request, text, *show == "all", *record)

		write := func(w io.Writer) error { return report.JSON(w, result) }
		writeJUnit := func(w io.Writer) error { return report.FaultsJUnit(w, result) }
		if *format == "junit" {
			write = writeJUnit
		}
		if err := writeFile(*output, write); err != nil {
			return err
		}
		if err := writeFile(*junit, writeJUnit); err != nil {
			return err
		}
		if *format != "text" {
			return written(write(a.stdout))
		}
		return nil
	}
	return cmd
}

// runSpec prints each verdict as it comes, and sets the exit status.
func (a *app) runSpec(ctx context.Context, request faults.Request, text io.Writer, showAll, record bool) faults.Result {
	ctx, stop := interruptible(ctx)
	defer stop()
	style := styleFor(text)
	request.Print = func(line string) { fmt.Fprintln(a.stderr, report.Printed(line)) }
	request.OnResult = func(t faults.TestResult, _, _ int) {
		if showAll || t.Result != faults.Pass {
			fmt.Fprint(text, report.FaultTest(style, t))
		}
	}
	result := faults.Run(ctx, request)
	if result.Error != nil {
		a.exit = exitNotDone
		report.Error(a.stderr, styleFor(a.stderr), result.Error)
		return result
	}
	if record {
		risk.Record(ctx, request.Dir, &result)
	}
	if !result.Passed {
		a.exit = exitGateFailed
	}
	fmt.Fprint(text, report.FaultSummary(style, result))
	if result.Error != nil {
		a.exit = exitNotDone
		report.Error(a.stderr, styleFor(a.stderr), result.Error)
	}
	return result
}

// interruptible gives a run the time to stop its services. A second Ctrl-C does not wait for that.
func interruptible(ctx context.Context) (context.Context, context.CancelFunc) {
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop)
	return ctx, stop
}

func specNamed(args []string) faults.Source {
	if len(args) == 0 {
		return faults.Source{File: faults.DefaultSpec}
	}
	return faults.Source{File: args[0]}
}

// writeFile does nothing if there is no path.
func writeFile(path string, write func(io.Writer) error) error {
	if path == "" {
		return nil
	}
	var content bytes.Buffer
	if err := write(&content); err != nil {
		return written(err)
	}
	return written(os.WriteFile(path, content.Bytes(), 0o666))
}

func checkSpecCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use: "check [SPEC]", Short: "Check a fault test spec, and start nothing", Args: cobra.MaximumNArgs(1),
		Example: "  faultline check shop.star --max-instances 200",
	}
	format := choiceFlag(cmd, "format", "output format", "text", "json")
	most := cmd.Flags().Uint32("max-instances", 0, "fail if the spec takes more runs than this")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		result := faults.Check(cmd.Context(), specNamed(args), int(*most))
		if !result.OK {
			a.exit = exitGateFailed
		}
		return a.print(*format, result, result.Header, func(style report.Style) string { return report.SpecCheck(style, result) })
	}
	return cmd
}
