package cli

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/setup"
	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
)

// hookEvent is the part that matters of PostToolUseHookInput, FileEditOutput and FileWriteOutput in
// @anthropic-ai/claude-agent-sdk.
type hookEvent struct {
	Cwd   string `json:"cwd"`
	Input struct {
		Path string `json:"file_path"`
	} `json:"tool_input"`
	Response json.RawMessage `json:"tool_response"`
}

type hookReply struct {
	Output struct {
		Event   string `json:"hookEventName"`
		Context string `json:"additionalContext"`
	} `json:"hookSpecificOutput"`
}

func reviewEditCommand(a *app) *cobra.Command {
	cmd := &cobra.Command{
		Use: setup.HookCommand, Short: "Review the edit that Claude Code describes on standard input", Args: cobra.NoArgs,
		Hidden: true, // `init --claude --hook` installs it
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		edit, made, err := readEdit(a.stdin)
		if err != nil {
			return service.InvalidArgument("standard input is not a PostToolUse event (%.200s), so nothing was reviewed; `faultline init --claude --hook` sets this command up", err)
		}
		if !made || !edit.Reviewable() {
			return nil
		}
		var reply hookReply
		reply.Output.Event, reply.Output.Context = "PostToolUse", editAdvice(edit, a.service.ReviewEdit(cmd.Context(), edit))
		if reply.Output.Context == "" {
			return nil
		}
		return written(report.JSON(a.stdout, reply))
	}
	return cmd
}

// readEdit also says whether a file has really changed.
func readEdit(stdin io.Reader) (edit service.Edit, made bool, err error) {
	const maxEventSize = 8 * service.MaxRequestSize // it holds the file several times over
	text, err := io.ReadAll(io.LimitReader(stdin, maxEventSize))
	if err == nil {
		text, err = workspace.Decode(text)
	}
	var event hookEvent
	if err == nil {
		err = json.Unmarshal(text, &event)
	}
	if err != nil {
		return edit, false, err
	}
	if event.Input.Path == "" {
		return edit, false, errors.New("it has no tool_input.file_path")
	}
	var response struct {
		Type         string
		OriginalFile *string
		Staged       bool
	}
	_ = json.Unmarshal(event.Response, &response) // with another shape, the earlier text is simply unknown
	switch {
	case response.OriginalFile != nil:
		edit.Before = append([]byte{}, *response.OriginalFile...)
	case response.Type == "create":
		edit.Before = []byte{}
	}
	if edit.Path = event.Input.Path; !filepath.IsAbs(edit.Path) {
		if edit.Path, err = filepath.Abs(filepath.Join(event.Cwd, edit.Path)); err != nil {
			return edit, false, err
		}
	}
	edit.Dir, err = filepath.Abs(cmp.Or(os.Getenv("CLAUDE_PROJECT_DIR"), event.Cwd))
	return edit, !response.Staged, err
}

// editAdvice is empty only if the file was reviewed whole and has nothing new.
func editAdvice(edit service.Edit, result kernel.CodeResult) string {
	const mostShown = 5
	const judge = " Read the evidence, as a finding can be wrong. Fix what is real, and tell the user about the rest.\n\n"
	var lead string
	switch {
	case result.Error != nil:
		return fmt.Sprintf("Faultline could not review %q, so this edit is unchecked: %s", edit.Path, result.Error)
	case len(result.Findings) == 0 && result.Status == kernel.StatusOK:
		return ""
	case len(result.Findings) == 0:
		lead = "Faultline could not review all of the edited file.\n\n"
	case edit.Before == nil:
		lead = "Faultline found these ways to fail in the edited file. Some may be older than the edit." + judge
	default:
		lead = "Faultline found that this edit brings in a way to fail in production." + judge
	}
	return lead + report.ReviewPage(report.Style{Agent: true}, result, result.Findings[:min(len(result.Findings), mostShown)])
}
