package setup

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// world is a machine and a project in one temporary folder.
type world struct {
	*testing.T
	top string
	env map[string]string
}

func newWorld(t *testing.T) *world {
	w := &world{t, t.TempDir(), map[string]string{}}
	w.write("project/main.py", "")
	w.write("home/config/other", "")
	return w
}

func (w *world) machine() Machine {
	return Machine{
		OS: "darwin", Home: filepath.Join(w.top, "home"), Config: filepath.Join(w.top, "home/config"),
		Getenv: func(name string) string { return w.env[name] }, Executable: "/opt/my tools/faultline",
	}
}

func (w *world) write(name, text string) {
	path := filepath.Join(w.top, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		w.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		w.Fatal(err)
	}
}

// files has the folders too, so that a comparison sees an empty one.
func (w *world) files() map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(w.top), ".", func(name string, _ fs.DirEntry, err error) error {
		text, _ := os.ReadFile(filepath.Join(w.top, name))
		files[name] = string(text)
		return err
	})
	if err != nil {
		w.Fatal(err)
	}
	return files
}

func (w *world) try(req Request, clients ...string) (Result, error) {
	req.Dir = filepath.Join(w.top, "project")
	req.Clients = slices.DeleteFunc(slices.Clone(Clients), func(c Client) bool { return !slices.Contains(clients, c.Name) })
	return Apply(w.machine(), req)
}

func (w *world) apply(req Request, clients ...string) map[string]int {
	w.Helper()
	result, err := w.try(req, clients...)
	if err != nil {
		w.Fatal(err)
	}
	outcomes := map[string]int{}
	for _, change := range result.Files {
		outcomes[change.Outcome]++
	}
	return outcomes
}

func (w *world) entry() Server {
	w.Helper()
	entries := Entries(w.machine(), filepath.Join(w.top, "project"))
	if len(entries) != 1 || entries[0].Err != nil {
		w.Fatalf("the entries are %+v", entries)
	}
	return entries[0].Server
}

func TestEveryClientIsSetUpOnceAndUndoneWhole(t *testing.T) {
	const desktop, cline = "home/config/Claude/claude_desktop_config.json", "home/.cline/data/settings/cline_mcp_settings.json"
	const windsurf, skill = "home/.codeium/windsurf/mcp_config.json", "/skills/faultline-review/SKILL.md"
	want := map[string][2][]string{
		"claude":         {{"project/.mcp.json", "project/.claude" + skill, "project/.claude/commands/fault-diagnose.md"}, {"home/.claude.json", "home/.claude" + skill}},
		"claude-desktop": {{desktop}, {desktop}},
		"cursor":         {{"project/.cursor/mcp.json", "project/.agents" + skill}, {"home/.cursor/mcp.json", "home/.agents" + skill}},
		"copilot":        {{"project/.mcp.json", "project/.agents" + skill}, {"home/.copilot/mcp-config.json", "home/.copilot" + skill}},
		"codex":          {{"project/.codex/config.toml", "project/.agents" + skill}, {"home/.codex/config.toml", "home/.agents" + skill}},
		"gemini":         {{"project/.gemini/settings.json", "project/.agents" + skill}, {"home/.gemini/settings.json"}},
		"cline":          {{cline}, {cline}},
		"windsurf":       {{windsurf, "project/.agents" + skill}, {windsurf, "home/.agents" + skill}},
	}
	for _, client := range Clients {
		for scope, paths := range want[client.Name] {
			w, req := newWorld(t), Request{User: scope == 1, Hook: client.Name == claudeCode, DryRun: true}
			before := w.files()
			planned := w.apply(req, client.Name)
			if !maps.Equal(w.files(), before) {
				t.Fatalf("%s: a dry run wrote", client.Name)
			}
			req.DryRun = false
			if made := w.apply(req, client.Name); !maps.Equal(made, planned) || len(paths) == 0 {
				t.Errorf("%s planned %v and made %v", client.Name, planned, made)
			}
			for _, path := range paths {
				if w.files()[path] == "" {
					t.Errorf("%s did not write %s", client.Name, path)
				}
			}
			if got := w.entry(); got.Command != w.machine().Executable || strings.Join(got.Args, " ") != "mcp --tools review" || (got.Type == "stdio") != client.typed {
				t.Errorf("%s has the entry %+v", client.Name, got)
			}
			if again := w.apply(req, client.Name); !maps.Equal(again, map[string]int{"unchanged": planned["created"]}) {
				t.Errorf("%s: a second run gave %v", client.Name, again)
			}
			if w.apply(Request{User: req.User, Undo: true}, client.Name); !maps.Equal(w.files(), before) {
				t.Errorf("%s: undoing left %v", client.Name, slices.Sorted(maps.Keys(w.files())))
			}
		}
	}
}

func TestGroupsFollowTheProjectAndTheRequest(t *testing.T) {
	w := newWorld(t)
	step := func(asked []string, want string) {
		t.Helper()
		w.apply(Request{Groups: asked}, "claude")
		if got := w.entry().Args[2]; got != want {
			t.Errorf("asked for %v, got %s, want %s", asked, got, want)
		}
	}
	step([]string{"fmeca"}, "review,fmeca")
	step(nil, "review,fmeca")
	w.write("project/faultline.star", "")
	step(nil, "review,fmeca,faults")
	step([]string{"review"}, "review")
	step([]string{"all"}, "review,fmeca,faults")
	if _, err := w.try(Request{Groups: []string{"reveiw"}}, "claude"); err == nil {
		t.Error("an unknown group was accepted")
	}
}

func TestAFileThatCannotBeParsedStopsEverything(t *testing.T) {
	for _, c := range []struct{ path, text, cause string }{
		{".gemini/settings.json", `{"mcpServers": {`, "unexpected EOF"},
		{".gemini/settings.json", `[]`, "not a JSON object"},
		{".gemini/settings.json", `{"mcpServers": []}`, "mcpServers is not an object"},
		{".gemini/settings.json", `{"mcpServers": {}, "mcpServers": {}}`, "twice"},
		{".gemini/settings.json", `{"mcpServers": {"faultline": 3}}`, "not a server's entry"},
		{".gemini/settings.json", "\xff\xfe{\x00}", "damaged"},
		{".claude/settings.json", `{"hooks": {"PostToolUse": {}}}`, "not an array"},
		{".codex/config.toml", "model = 'a'\nmodel\n", "line 2"},
		{".codex/config.toml", "mcp_servers = {other = {command = 'a'}}\n", "inline tables"},
	} {
		w := newWorld(t)
		w.write("project/"+c.path, c.text)
		before := w.files()
		_, err := w.try(Request{Hook: true}, "claude", "codex", "gemini")
		if err == nil || !strings.Contains(err.Error(), c.cause) || !strings.Contains(err.Error(), filepath.Base(c.path)) || !maps.Equal(w.files(), before) {
			t.Errorf("%q gave %v", c.text, err)
		}
	}
}

func TestWhatTheUserWroteIsKeptUnlessForced(t *testing.T) {
	w := newWorld(t)
	const own, command = `{"mcpServers": {"faultline": {"type": "http", "url": "https://faultline.example/mcp"}}}`, "project/.claude/commands/fault-test.md"
	w.write("project/.mcp.json", own)
	w.write(command, "mine")
	for _, undo := range []bool{false, true} {
		if got := w.apply(Request{Undo: undo}, "claude"); got["kept"] != 2 || w.files()["project/.mcp.json"] != own || w.files()[command] != "mine" {
			t.Errorf("the outcomes are %v", got)
		}
	}
	if w.apply(Request{Force: true}, "claude"); w.entry().URL != "" || w.entry().Type != "stdio" || w.files()[command] == "mine" {
		t.Errorf("forced, the entry is %+v", w.entry())
	}
}

func TestTheHookJoinsOtherHooksAndLeavesAlone(t *testing.T) {
	w := newWorld(t)
	const path = "project/.claude/settings.json"
	const own = "{\n  \"hooks\": {\n    \"PostToolUse\": [\n      {\"matcher\": \"Write\", \"hooks\": [{\"type\": \"command\", \"command\": \"fmt\"}]} // ours\n    ]\n  }\n}\n"
	w.write(path, own)
	w.apply(Request{Hook: true, Command: "faultline"}, "claude")
	w.apply(Request{Hook: true}, "claude")
	if got := w.files()[path]; strings.Count(got, HookCommand) != 1 || !strings.Contains(got, `"'/opt/my tools/faultline' review-edit"`) || !strings.Contains(got, `"fmt"}]}, // ours`) {
		t.Errorf("the settings are %s", got)
	}
	if got := w.apply(Request{Hook: true, Undo: true}, "claude"); !maps.Equal(got, map[string]int{"updated": 1}) || w.files()[path] != own {
		t.Errorf("undoing the hook gave %v and %s", got, w.files()[path])
	}
	if _, err := w.try(Request{Hook: true}, "cursor"); err == nil {
		t.Error("Cursor was given a hook")
	}
}

func TestVariablesAndInstalledEditorsMoveTheFiles(t *testing.T) {
	w := newWorld(t)
	for _, name := range []string{"CLAUDE_CONFIG_DIR", "COPILOT_HOME", "CODEX_HOME"} {
		w.env[name] = filepath.Join(w.top, name)
	}
	const extension = "home/config/Code/User/globalStorage/saoudrizwan.claude-dev/"
	w.write(extension+"state", "")
	w.apply(Request{User: true, Hook: true}, "claude", "copilot", "codex", "cline")
	for _, path := range []string{
		"CLAUDE_CONFIG_DIR/.claude.json", "CLAUDE_CONFIG_DIR/settings.json", "CLAUDE_CONFIG_DIR/commands/fault-test.md",
		"COPILOT_HOME/mcp-config.json", "CODEX_HOME/config.toml", extension + "settings/cline_mcp_settings.json",
	} {
		if w.files()[path] == "" {
			t.Errorf("%s was not written", path)
		}
	}
}

func TestTheLauncherOnPathIsNamedOnlyInAProject(t *testing.T) {
	w := newWorld(t)
	w.write("bin/faultline", "#!/usr/bin/env node\n")
	w.env[launcherVariable] = filepath.Join(w.top, "bin/faultline")
	if err := os.Chmod(w.env[launcherVariable], 0o755); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", filepath.Join(w.top, "bin"))
	w.apply(Request{}, "cursor", "windsurf")
	for name, want := range map[string]string{"project/.cursor/mcp.json": serverName, "home/.codeium/windsurf/mcp_config.json": w.machine().Executable} {
		if text := w.files()[name]; !strings.Contains(text, `"command": "`+want+`"`) {
			t.Errorf("%s does not start %s:\n%s", name, want, text)
		}
	}
}
