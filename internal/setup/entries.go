package setup

import (
	"path/filepath"
	"slices"

	"github.com/faultline/faultline/internal/changeset"
)

// Entry is what one file of settings says of Faultline.
type Entry struct {
	Client Client
	Path   string
	// InProject says that the file came with the project, so anyone may have written it.
	InProject bool
	Server    Server
	// Err says why the file could not be read, in which case it may or may not have an entry.
	Err error
}

// Entries finds Faultline in the settings of every client, the project's and the user's.
func Entries(m Machine, dir string) (entries []Entry) {
	for _, client := range Clients {
		places := client.userFiles(m)
		if client.projectFile != "" {
			places = slices.Insert(places, 0, place{changeset.Folder{Dir: dir}, client.projectFile})
		}
		for _, at := range places {
			if slices.ContainsFunc(entries, func(e Entry) bool { return SameFile(e.Path, at.path()) }) {
				continue
			}
			entry := Entry{Client: client, Path: at.path(), InProject: !at.folder.Trusted}
			server, err := readServer(at)
			if server != nil {
				entry.Server = *server
			}
			if entry.Err = err; server != nil || err != nil {
				entries = append(entries, entry)
			}
		}
	}
	return entries
}

// Hook is Faultline's hook in one file of Claude Code's settings.
type Hook struct {
	Path      string
	InProject bool
	// Program is empty if the command is not of the form that init writes.
	Program string
	// Err says why the file could not be read.
	Err error
}

// Hooks finds the hook in the project's settings and in the user's.
func Hooks(m Machine, dir string) (hooks []Hook) {
	claude := Clients[slices.IndexFunc(Clients, func(c Client) bool { return c.Name == claudeCode })]
	for _, user := range []bool{false, true} {
		p := planner{Request: Request{Dir: dir, User: user}, machine: m}
		for _, at := range p.folderOf(claude) {
			at.name = filepath.Join(at.name, hookFile)
			if len(hooks) > 0 && SameFile(hooks[0].Path, at.path()) {
				continue
			}
			if command, err := readHook(at); command != "" || err != nil {
				hooks = append(hooks, Hook{at.path(), !user, hookProgram(command), err})
			}
		}
	}
	return hooks
}

func readHook(at place) (command string, err error) {
	text, err := read(at)
	if err != nil {
		return "", err
	}
	settings, err := parseJSON(text)
	if err != nil {
		return "", err
	}
	return settings.hookCommand()
}

func read(at place) ([]byte, error) {
	file, err := new(changeset.Set).Open(at.folder, at.name)
	if err != nil {
		return nil, err
	}
	text, _, err := decode(file.Text())
	return text, err
}

func readServer(at place) (*Server, error) {
	text, err := read(at)
	if err != nil {
		return nil, err
	}
	list, err := parseServerList(at.name, text)
	if err != nil {
		return nil, err
	}
	return list.server()
}
