package doctor

import (
	"os/exec"

	"github.com/faultline/faultline/internal/setup"
)

// hooks starts nothing, as a hook's command is a line of shell. Claude Code goes on when one cannot start.
func (in Installation) hooks() (checks []Check) {
	for _, hook := range setup.Hooks(in.Machine, in.Dir) {
		checks = append(checks, hookCheck(hook))
	}
	return checks
}

func hookCheck(hook setup.Hook) Check {
	const name = "edit hook"
	again := "run `faultline init --claude --hook --user`"
	if hook.InProject {
		again = "run `faultline init --claude --hook`"
	}
	switch {
	case hook.Err != nil:
		return failed(name, "mend the file, which Claude Code cannot read either", "%s cannot be read: %.300s", hook.Path, hook.Err)
	case hook.Program == "":
		return warning(name, "try the command yourself, or "+again, "%s has a command of your own, which was not checked", hook.Path)
	}
	if _, err := exec.LookPath(hook.Program); err != nil {
		return failed(name, again, "%s starts %.200q, which is missing or not a program, so no edit is reviewed", hook.Path, hook.Program)
	}
	return ok(name, "%s names a program that is there", hook.Path)
}
