package doctor

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/faultline/faultline/internal/setup"
	"github.com/faultline/faultline/internal/smoke"
	"github.com/faultline/faultline/kernel"
)

// startTimeout is about as long as a client waits for a server.
const startTimeout = 30 * time.Second

func (in Installation) clients(ctx context.Context) (checks []Check) {
	for _, entry := range setup.Entries(in.Machine, in.Dir) {
		checks = append(checks, in.client(ctx, entry))
	}
	if checks == nil {
		return []Check{warning("clients", "run `faultline init --claude`, or see `faultline init --help` for other clients", "no coding agent is set up to use Faultline")}
	}
	return checks
}

func (in Installation) client(ctx context.Context, entry setup.Entry) Check {
	name, server := "client "+entry.Client.Name, entry.Server
	again := "run `faultline init --" + entry.Client.Name
	if !entry.InProject {
		again += " --user"
	}
	if _, plain := server.Groups(); !plain {
		again += " --force"
	}
	again += "`"
	switch {
	case entry.Err != nil:
		return failed(name, "mend the file, which the client cannot read either", "%s cannot be read: %.300s", entry.Path, entry.Err)
	case server.Disabled:
		return warning(name, "enable it in "+entry.Client.Title, "the server is disabled in %s", entry.Path)
	case server.Command == "":
		return warning(name, "check a deployed server with `faultline doctor --url URL`", "%s names no command, so nothing was started", entry.Path)
	}
	program := expand(server.Command)
	if filepath.Base(program) != program && !filepath.IsAbs(program) {
		dir, _ := filepath.Abs(in.Dir) // on failure the lookup below fails too
		program = filepath.Join(dir, program)
	}
	program, err := exec.LookPath(program)
	if err != nil {
		return failed(name, again, "%s starts %.200q, which is missing or not a program", entry.Path, server.Command)
	}
	if entry.InProject && !in.Trust && !in.harmless(program, server) {
		return warning(name, "read the entry, and if you trust it run `faultline doctor --trust`",
			"%s was not started, since it came with the project and is no plain `faultline mcp`", entry.Path)
	}
	answer, err := in.start(ctx, program, server)
	switch {
	case err != nil:
		return failed(name, again, "the server in %s does not work: %v", entry.Path, err)
	case answer.Version != kernel.Version:
		return warning(name, again, "%s starts version %.40s, and this is %s", entry.Path, answer.Version, kernel.Version)
	}
	return ok(name, "%s starts a server with %d tools", entry.Path, len(answer.Tools))
}

// harmless reports whether an entry only starts a Faultline that the user installed.
func (in Installation) harmless(program string, server setup.Server) bool {
	installed, _ := exec.LookPath("faultline")
	_, plain := server.Groups()
	return plain && len(server.Env) == 0 && (setup.SameFile(program, in.Machine.Executable) || setup.SameFile(program, installed))
}

func (in Installation) start(ctx context.Context, program string, server setup.Server) (smoke.Server, error) {
	ctx, stop := context.WithTimeout(ctx, startTimeout)
	defer stop()
	cmd := exec.CommandContext(ctx, program)
	cmd.Dir, cmd.Env = in.Dir, os.Environ()
	for _, arg := range server.Args {
		cmd.Args = append(cmd.Args, expand(arg))
	}
	for key, value := range server.Env {
		cmd.Env = append(cmd.Env, key+"="+expand(value))
	}
	answer, err := smoke.Stdio(cmd)
	if ctx.Err() != nil {
		return answer, ctx.Err()
	}
	return answer, err
}

// expand fills in ${NAME} and ${NAME:-default}, as several clients do.
func expand(text string) string {
	before, rest, _ := strings.Cut(text, "${")
	variable, after, closed := strings.Cut(rest, "}")
	if !closed {
		return text
	}
	name, fallback, _ := strings.Cut(variable, ":-")
	if value := os.Getenv(name); value != "" {
		return before + value + expand(after)
	}
	return before + fallback + expand(after)
}
