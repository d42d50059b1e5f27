package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/faults/compose"
	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/kernel"
)

func initCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "init [BINARY | --from-compose [FILE]]",
		Short:   "Write a first fault test spec, or set up an MCP client",
		Example: "  faultline init ./bin/api --port 3000 --output faultline.star\n  faultline init --from-compose --output faultline.star",
		Args:    cobra.MaximumNArgs(1),
	}
	var starter faults.Starter
	flags := cmd.Flags()
	flags.StringVar(&starter.Name, "name", "myapp", "the service's name")
	flags.IntVar(&starter.Port, "port", 8080, "the port that it listens on")
	protocol := choiceFlag(cmd, "protocol", "what it speaks", "http", "tcp")
	fromCompose := flags.Bool("from-compose", false, "import a Compose file (default: docker-compose.yml)")
	output := flags.String("output", "", "write the spec to this file, and not to standard output")
	format := choiceFlag(cmd, "format", "output format", "text", "json")

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		named := append(args, "")[0]
		var spec string
		switch {
		case *fromCompose:
			var err error
			if spec, err = compose.Import(cmd.Context(), named); err != nil {
				return &kernel.Error{Code: "invalid_compose_file", Message: err.Error()}
			}
		case len(args) == 0:
			return errors.New("give a service's binary, --from-compose, or a client such as --claude")
		case starter.Port == 0:
			return errors.New("the port must be from 1 to 65535")
		default:
			starter.Binary, starter.Protocol = named, *protocol
			var failure *kernel.Error
			if spec, failure = starter.Spec(); failure != nil {
				return failure
			}
		}
		if err := a.saveSpec(spec, *output); err != nil {
			return err
		}
		result := faults.SpecText{Header: kernel.NewHeader(nil), Code: spec}
		return a.print(*format, result, result.Header, func(report.Style) string {
			if *output != "" {
				return ""
			}
			return spec
		})
	}
	return withClients(a, cmd)
}

func (a *app) saveSpec(spec, path string) error {
	if path == "" {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		return &kernel.Error{Code: "file_exists", Message: path + " exists; delete it, or choose another name"}
	}
	if err := os.WriteFile(path, []byte(spec), 0o666); err != nil {
		return written(err)
	}
	fmt.Fprintf(a.stderr, "wrote %s; run it with: faultline test %s\n", path, path)
	return nil
}
