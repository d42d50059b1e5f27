package setup

import (
	"errors"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/faultline/faultline/internal/shell"
)

// HookCommand is the subcommand that Claude Code runs after an edit.
const HookCommand = "review-edit"

const (
	hookFile           = "settings.json"
	hookEvent          = "PostToolUse"
	hookTimeoutSeconds = 60
)

// hookGroup and hook follow the type Settings in the declarations of @anthropic-ai/claude-agent-sdk.
type hookGroup struct {
	Matcher string `json:"matcher"`
	Hooks   []hook `json:"hooks"`
}

type hook struct {
	Type    string `json:"type"`
	Command string `json:"command"`
	Timeout int    `json:"timeout"`
}

// setHook adds the hook, or points the one that is there at the program.
func (d *jsonSettings) setHook(program string) error {
	command := shell.Word(program) + " " + HookCommand
	group := hookGroup{"Edit|MultiEdit|Write", []hook{{"command", command, hookTimeoutSeconds}}}
	groups, err := d.hookGroups()
	if err != nil {
		return err
	}
	if groups == nil {
		return d.set([]hookGroup{group}, "hooks", hookEvent)
	}
	if _, hooks, i := findHook(groups); hooks != nil {
		return d.replace(hooks.Value.(*hujson.Array).Elements[i].Find("/command"), command, 0)
	}
	return d.push(groups, group, 2)
}

func (d *jsonSettings) removeHook() (removed bool, err error) {
	groups, err := d.hookGroups()
	if groups == nil {
		return false, err
	}
	for group, hooks, i := findHook(groups); hooks != nil; group, hooks, i = findHook(groups) {
		if removeItem(hooks, i); hollow(hooks) {
			removeItem(groups, group)
		}
		removed = true
	}
	if removed && hollow(groups) {
		return true, d.unset("hooks", hookEvent)
	}
	return removed, nil
}

// hookCommand is empty if there is no hook.
func (d *jsonSettings) hookCommand() (command string, err error) {
	groups, err := d.hookGroups()
	if groups == nil {
		return "", err
	}
	if _, hooks, i := findHook(groups); hooks != nil {
		err = unpack(hooks.Value.(*hujson.Array).Elements[i].Find("/command"), &command)
	}
	return command, err
}

// hookProgram gives the program of a command that setHook could have written, or else "".
func hookProgram(command string) string {
	word := strings.TrimSuffix(command, " "+HookCommand)
	program := strings.ReplaceAll(strings.TrimSuffix(strings.TrimPrefix(word, "'"), "'"), `'\''`, "'")
	if shell.Word(program) != word {
		return ""
	}
	return program
}

func (d *jsonSettings) hookGroups() (*hujson.Value, error) {
	groups, err := d.find("hooks", hookEvent)
	if groups != nil && groups.Value.Kind() != '[' {
		return nil, errors.New("hooks." + hookEvent + " is not an array")
	}
	return groups, err
}

// findHook returns the list of hooks that holds ours, or nil, with its group's index and its own.
func findHook(groups *hujson.Value) (group int, hooks *hujson.Value, index int) {
	all := groups.Value.(*hujson.Array).Elements
	for group := range all {
		hooks := all[group].Find("/hooks")
		if hooks == nil || hooks.Value.Kind() != '[' {
			continue
		}
		index := slices.IndexFunc(hooks.Value.(*hujson.Array).Elements, func(element hujson.Value) bool {
			var command string
			given := element.Find("/command")
			return given != nil && unpack(given, &command) == nil &&
				strings.Contains(strings.ToLower(command), serverName) && strings.HasSuffix(command, " "+HookCommand)
		})
		if index >= 0 {
			return group, hooks, index
		}
	}
	return 0, nil, 0
}
