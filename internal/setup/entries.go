package setup

import (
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

func readServer(at place) (*Server, error) {
	file, err := new(changeset.Set).Open(at.folder, at.name)
	if err != nil {
		return nil, err
	}
	text, _, err := decode(file.Text())
	if err != nil {
		return nil, err
	}
	list, err := parseServerList(at.name, text)
	if err != nil {
		return nil, err
	}
	return list.server()
}
