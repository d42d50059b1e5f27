// Package cli is the command line. A command is one file here and one line in commands.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"runtime/pprof"
	"strings"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/kernel"
)

var commands = []func(*app) *cobra.Command{
	reviewCommand,
	baselineCommand,
	planCommand,
	explainCommand,
	labCommand,
	exportCommand,
	fmecaCommand,
	testCommand,
	checkSpecCommand,
	generateCommand,
	initCommand,
	mcpCommand,
	serveCommand,
	doctorCommand,
	reviewEditCommand,
	versionCommand,
}

// The exit statuses of every command.
const (
	exitPassed     = 0
	exitGateFailed = 1
	exitNotDone    = 2
)

// app is what every command works with. A command that has printed its result sets exit; one that
// has printed nothing returns an error, which Run prints as text or JSON.
type app struct {
	service        *service.Service
	stdin          io.Reader
	stdout, stderr io.Writer
	exit           int
}

// Run runs one command line and returns its exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	a := &app{service: service.New(), stdin: stdin, stdout: stdout, stderr: stderr}
	command, err := a.execute(ctx, args)
	if err == nil {
		return a.exit
	}
	failure, ok := errors.AsType[*kernel.Error](err)
	if !ok {
		failure = service.InvalidArgument("%s; see `%s --help`", strings.Join(strings.Fields(err.Error()), " "), command)
	}
	// A failed review is a header and empty lists, so it serves for a command of any kind.
	if wantsJSON(args) && report.JSON(stdout, service.FailedReview(failure)) == nil {
		return exitNotDone
	}
	report.Error(stderr, styleFor(stderr), failure)
	return exitNotDone
}

// execute returns the name of the command that ran, or that the arguments came closest to.
func (a *app) execute(ctx context.Context, args []string) (command string, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			fmt.Fprintf(a.stderr, "%s", debug.Stack())
			err = service.InternalError(cause)
		}
	}()
	root := &cobra.Command{
		Use:   "faultline",
		Short: "Find out how your code fails in production",
		Long: "Faultline finds the ways in which code fails in production: lost updates, double charges,\n" +
			"missing timeouts and their kin. It works offline, and the same input gives the same answer.\n\n" +
			"Exit status: 0 passed, 1 the gate failed, 2 the work could not be done.",
		Version:       kernel.Version,
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.SetVersionTemplate("faultline {{.Version}}\n")
	profile := root.PersistentFlags().String("cpuprofile", "", "write a CPU profile to this file")
	root.PersistentFlags().Lookup("cpuprofile").Hidden = true
	stopProfile := func() {}
	defer func() { stopProfile() }()
	root.PersistentPreRunE = func(*cobra.Command, []string) error {
		if *profile == "" {
			return nil
		}
		file, err := os.Create(*profile)
		if err != nil {
			return err
		}
		stopProfile = func() {
			pprof.StopCPUProfile()
			file.Close()
		}
		return pprof.StartCPUProfile(file)
	}
	for _, build := range commands {
		root.AddCommand(build(a))
	}
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	ran, err := root.ExecuteContextC(ctx)
	return ran.CommandPath(), err
}

// print writes a result as JSON or as text. It calls text only if the result is no error.
func (a *app) print(format string, result any, header kernel.Header, text func(report.Style) string) error {
	if header.Error != nil {
		a.exit = exitNotDone
	}
	switch {
	case format == "json":
		return written(report.JSON(a.stdout, result))
	case header.Error != nil:
		return header.Error
	}
	_, err := io.WriteString(a.stdout, text(styleFor(a.stdout)))
	return written(err)
}

// wantsJSON reads the raw arguments, since a wrong flag stops the parser before it sees --format.
func wantsJSON(args []string) bool {
	for i, arg := range args {
		if arg == "--format=json" || (arg == "json" && i > 0 && args[i-1] == "--format") {
			return true
		}
	}
	return false
}

// written turns a failure to print, such as a full disk, into the command's failure.
func written(err error) error {
	if err == nil {
		return nil
	}
	return &kernel.Error{Code: "write_failed", Message: fmt.Sprintf("the output could not be written (%v); check where it goes", err)}
}
