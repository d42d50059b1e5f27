// Package setup connects coding agents to Faultline: it edits their settings, and gives them skills,
// commands and a hook.
package setup

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/faultline/faultline/internal/changeset"
)

// Client is a program that can use an MCP server.
type Client struct {
	// Name is the client's flag.
	Name, Title string
	// projectFile holds a project's servers. It is empty if the client has only a user's.
	projectFile string
	userFiles   func(Machine) []place
	// typed says that an entry names its transport.
	typed bool
	// skills is the client's target in package skills, or empty if it reads no folder of ours.
	skills string
	// home is a variable that moves the client's own folder, in which its user's skills are.
	home string
	// afterwards is what the user must still do.
	afterwards string
}

const claudeCode = "claude"

// Clients are those that can be set up.
var Clients = []Client{
	{
		Name: claudeCode, Title: "Claude Code", projectFile: ".mcp.json", typed: true, skills: "claude", home: "CLAUDE_CONFIG_DIR",
		userFiles:  func(m Machine) []place { return m.movable("CLAUDE_CONFIG_DIR", "", ".claude.json") },
		afterwards: "restart Claude Code and approve the server if it asks",
	},
	{Name: "claude-desktop", Title: "Claude Desktop", userFiles: claudeDesktopFiles, afterwards: "restart Claude Desktop"},
	{
		Name: "cursor", Title: "Cursor", projectFile: ".cursor/mcp.json", typed: true, skills: "cursor",
		userFiles: underHome(".cursor/mcp.json"), afterwards: "restart Cursor",
	},
	{
		Name: "copilot", Title: "GitHub Copilot and VS Code", projectFile: ".mcp.json", typed: true, skills: "copilot", home: "COPILOT_HOME",
		userFiles:  func(m Machine) []place { return m.movable("COPILOT_HOME", ".copilot", "mcp-config.json") },
		afterwards: "restart Copilot or VS Code",
	},
	{
		Name: "codex", Title: "Codex", projectFile: ".codex/config.toml", skills: "codex",
		userFiles:  func(m Machine) []place { return m.movable("CODEX_HOME", ".codex", "config.toml") },
		afterwards: "restart Codex, which reads a project's settings only if you trust the project",
	},
	{
		Name: "gemini", Title: "Gemini CLI", projectFile: ".gemini/settings.json", skills: "gemini",
		userFiles: underHome(".gemini/settings.json"), afterwards: "restart Gemini CLI",
	},
	{Name: "cline", Title: "Cline", userFiles: clineFiles, afterwards: "restart Cline"},
	{
		Name: "windsurf", Title: "Windsurf", skills: "agents-md",
		userFiles: underHome(".codeium/windsurf/mcp_config.json"), afterwards: "restart Windsurf",
	},
}

// Machine is what setting up needs to know of its surroundings.
type Machine struct {
	// Home and Config, the system's folder for applications' settings, are empty if unknown.
	OS, Home, Config string
	Getenv           func(string) string
	// Executable is the running program.
	Executable string
}

// ThisMachine describes the machine that the process runs on.
func ThisMachine() Machine {
	// Each of these is empty on failure, which is reported where it is needed.
	home, _ := os.UserHomeDir()
	config, _ := os.UserConfigDir()
	executable, _ := os.Executable()
	return Machine{OS: runtime.GOOS, Home: home, Config: config, Getenv: os.Getenv, Executable: executable}
}

// place is a file or folder of settings.
type place struct {
	folder changeset.Folder
	name   string
}

func (p place) path() string { return filepath.Join(p.folder.Dir, p.name) }

// under gives no place if the folder is unknown.
func under(dir, name string) []place {
	if dir == "" {
		return nil
	}
	return []place{{changeset.Folder{Dir: dir, Trusted: true}, name}}
}

func underHome(name string) func(Machine) []place {
	return func(m Machine) []place { return under(m.Home, name) }
}

// movable is a name in the folder that a variable gives, or else in the usual one under the home folder.
func (m Machine) movable(variable, usual, name string) []place {
	if dir := m.Getenv(variable); dir != "" {
		return under(dir, name)
	}
	return under(m.Home, filepath.Join(usual, name))
}

func claudeDesktopFiles(m Machine) []place {
	if m.OS != "darwin" && m.OS != "windows" {
		return nil
	}
	return under(m.Config, "Claude/claude_desktop_config.json")
}

// clineFiles are those of the VS Code extension and of the command line, whichever are installed.
func clineFiles(m Machine) []place {
	if path := m.Getenv("CLINE_MCP_SETTINGS_PATH"); path != "" {
		return under(filepath.Dir(path), filepath.Base(path))
	}
	const name = "settings/cline_mcp_settings.json"
	terminal := under(m.Home, ".cline/data/"+name)
	extension := filepath.Join(m.Config, "Code/User/globalStorage/saoudrizwan.claude-dev")
	switch {
	case m.Config == "" || !exists(extension):
		return terminal
	case exists(filepath.Join(m.Home, ".cline")):
		return append(under(extension, name), terminal...)
	}
	return under(extension, name)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
