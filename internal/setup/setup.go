package setup

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/changeset"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/service/skills"
	"github.com/faultline/faultline/kernel"
)

// group is a group of MCP tools.
type group struct {
	name string
	// sign matches a file that shows the group to be in use. With none, the group is always offered.
	sign string
	// skills starts the names of the skills that go with it.
	skills string
}

var groups = []group{
	{"review", "", "faultline-review"},
	{"fmeca", ".fmeca", "faultline-fmeca"},
	{"faults", "faultline.star", "faultline-fault-tests"},
}

// GroupNames are the groups of tools that an entry can offer.
func GroupNames() (names []string) {
	for _, g := range groups {
		names = append(names, g.name)
	}
	return names
}

// Request asks for clients to be set up, or with Undo for that to be taken back.
type Request struct {
	Clients []Client
	// Dir is the project's folder.
	Dir string
	// Groups are the tools to offer besides review. If nil, they are those in use and those offered already.
	Groups []string
	// Command starts Faultline. If empty, it is the running program.
	Command string
	// User sets up all of the user's projects.
	User bool
	// Force replaces or removes what the user has edited.
	Hook, Undo, Force, DryRun bool
}

// Result lists the changes, which under DryRun were not made.
type Result struct {
	kernel.Header
	DryRun bool               `json:"dry_run"`
	Files  []changeset.Change `json:"files"`
	// Notes say what is left for the user to do.
	Notes []string `json:"notes"`
}

// Apply makes all the changes or none. Its error is a *kernel.Error.
func Apply(m Machine, req Request) (Result, error) {
	if failure := req.validate(); failure != nil {
		return Result{}, failure
	}
	p := planner{Request: req, machine: m, notes: []string{}}
	var err error
	for _, client := range req.Clients {
		if err = p.plan(client); err != nil {
			break
		}
	}
	if err == nil && !req.DryRun {
		err = p.set.Commit()
	}
	if failure, ok := errors.AsType[*kernel.Error](err); ok {
		return Result{}, failure
	}
	if err != nil {
		return Result{}, &kernel.Error{Code: "write_failed", Message: fmt.Sprintf("%v; nothing was changed, so mend that and run the command again", err)}
	}
	changes := p.set.Changes()
	if slices.ContainsFunc(changes, func(c changeset.Change) bool { return c.Outcome == "kept" }) {
		p.note("what you have edited was kept; --force overrides that")
	}
	return Result{kernel.NewHeader(nil), req.DryRun, changes, p.notes}, nil
}

func (req Request) validate() *kernel.Error {
	for _, name := range req.Groups {
		if name != "all" && !slices.Contains(GroupNames(), name) {
			return service.InvalidArgument("there is no group of tools called %.40q; use %s or all", name, strings.Join(GroupNames(), ", "))
		}
	}
	if req.Hook && !slices.ContainsFunc(req.Clients, func(c Client) bool { return c.Name == claudeCode }) {
		return service.InvalidArgument("the hook is for Claude Code; add --claude")
	}
	if info, err := os.Stat(req.Dir); err != nil || !info.IsDir() {
		return &kernel.Error{Code: "path_not_found", Message: fmt.Sprintf("%q is not a folder; give the project's folder", req.Dir)}
	}
	return nil
}

type planner struct {
	Request
	machine Machine
	set     changeset.Set
	notes   []string
}

func (p *planner) note(format string, args ...any) {
	if note := fmt.Sprintf(format, args...); !slices.Contains(p.notes, note) {
		p.notes = append(p.notes, note)
	}
}

func (p *planner) plan(client Client) error {
	places := client.userFiles(p.machine)
	if !p.User && client.projectFile != "" {
		places = []place{{changeset.Folder{Dir: p.Dir}, client.projectFile}}
	}
	if len(places) == 0 {
		if p.machine.Home == "" {
			return service.InvalidArgument("the home folder is unknown, so the settings of %s cannot be found; set HOME", client.Title)
		}
		return service.InvalidArgument("%s has no known settings file on %s; set up another client, or add `faultline mcp` by hand", client.Title, p.machine.OS)
	}
	if p.Undo && p.Hook {
		return p.planHook(client)
	}
	var offered []group
	for _, at := range places {
		var err error
		if offered, err = p.planServer(client, at); err != nil {
			return err
		}
	}
	if !p.Undo {
		p.note("%s; `faultline doctor` checks the entry", client.afterwards)
	}
	return p.planFolder(client, offered)
}

func (p *planner) planServer(client Client, at place) (offered []group, err error) {
	file, err := p.set.Open(at.folder, at.name)
	if err != nil {
		return nil, err
	}
	if at.folder.Trusted {
		file.Private()
	}
	err = rewrite(file, func(text []byte) ([]byte, error) {
		list, err := parseServerList(at.name, text)
		if err != nil {
			return nil, err
		}
		present, err := list.server()
		if err != nil {
			return nil, err
		}
		offered = p.offered(present)
		if present == nil && p.Undo {
			return text, nil
		}
		if present != nil {
			switch _, plain := present.Groups(); {
			case !plain && !p.Force:
				file.Keep()
				return text, nil
			case !plain || p.Undo:
				if err := list.removeServer(); err != nil || p.Undo {
					return list.text(), err
				}
			}
		}
		err = list.setServer(p.server(client, at, offered))
		return list.text(), err
	})
	return offered, err
}

func (p *planner) offered(present *Server) []group {
	names := p.Groups
	if names == nil && present != nil {
		var plain bool
		if names, plain = present.Groups(); plain && names == nil {
			names = []string{"all"}
		}
	}
	return slices.DeleteFunc(slices.Clone(groups), func(g group) bool {
		inUse := p.Groups == nil && !p.User && exists(filepath.Join(p.Dir, g.sign))
		return g.sign != "" && !p.Undo && !inUse && !slices.Contains(names, g.name) && !slices.Contains(names, "all")
	})
}

func (p *planner) server(client Client, at place, offered []group) Server {
	var names []string
	for _, g := range offered {
		names = append(names, g.name)
	}
	server := Server{Command: p.program(at), Args: []string{"mcp", "--tools", strings.Join(names, ",")}}
	if client.typed {
		server.Type = "stdio"
	}
	return server
}

// launcherVariable names the npm package's script, if that started this program.
const launcherVariable = "FAULTLINE_LAUNCHER"

// program is a bare name in a project's settings, which a team shares, and a whole path in a user's,
// since a desktop application does not see the PATH of a shell.
func (p *planner) program(at place) string {
	found, err := exec.LookPath(serverName)
	onPath := err == nil && SameFile(found, p.machine.Executable)
	launched := err == nil && SameFile(found, p.machine.Getenv(launcherVariable))
	switch {
	case p.Command != "":
		return p.Command
	case onPath && at.folder.Trusted:
		return found // it may be a link that outlives an upgrade
	case onPath, launched && !at.folder.Trusted: // a desktop application may not find the launcher's node either
		return serverName
	case !at.folder.Trusted:
		p.note("this program is not the faultline on PATH, so its whole path was written; before you commit that, use --command faultline")
	}
	return cmp.Or(p.machine.Executable, serverName)
}

// SameFile reports whether two paths lead to one file.
func SameFile(a, b string) bool {
	x, errX := os.Stat(a)
	y, errY := os.Stat(b)
	return errX == nil && errY == nil && os.SameFile(x, y)
}

// folderOf returns where a client keeps its skills and commands, if anywhere.
func (p *planner) folderOf(client Client) []place {
	if client.skills == "" {
		return nil
	}
	root := skills.Roots(client.skills, p.User)[0]
	if p.User {
		return p.machine.movable(client.home, root, "")
	}
	return []place{{changeset.Folder{Dir: p.Dir}, root}}
}

func (p *planner) planFolder(client Client, offered []group) error {
	var patterns []string
	for _, g := range offered {
		patterns = append(patterns, skills.Named(g.skills))
	}
	if client.Name == claudeCode {
		patterns = append(patterns, "commands/*.md")
	}
	for _, at := range p.folderOf(client) {
		for _, pattern := range patterns {
			if err := (skills.Copy{Pattern: pattern, Folder: at.folder, Root: at.name, Remove: p.Undo, Force: p.Force}).Plan(&p.set); err != nil {
				return err
			}
		}
	}
	if p.Hook || p.Undo {
		return p.planHook(client)
	}
	return nil
}

func (p *planner) planHook(client Client) error {
	if client.Name != claudeCode {
		return nil
	}
	at := p.folderOf(client)[0] // its user's file was found, so the folder is known
	file, err := p.set.Open(at.folder, filepath.Join(at.name, hookFile))
	if err != nil {
		return err
	}
	return rewrite(file, func(text []byte) ([]byte, error) {
		settings, err := parseJSON(text)
		if err != nil {
			return nil, err
		}
		if !p.Undo {
			err = settings.setHook(filepath.ToSlash(p.program(at)))
			return settings.text(), err
		}
		if removed, err := settings.removeHook(); !removed {
			return text, err
		}
		return settings.text(), nil
	})
}
