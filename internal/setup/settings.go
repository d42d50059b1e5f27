package setup

import (
	"bytes"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/faultline/faultline/internal/changeset"
	"github.com/faultline/faultline/kernel"
)

// serverName has no underscore, which Gemini CLI would take for the start of a tool's name.
const serverName = "faultline"

// Server is an entry in a client's list of MCP servers.
type Server struct {
	Type     string            `json:"type,omitempty" toml:"type,omitempty"`
	Command  string            `json:"command" toml:"command"`
	Args     []string          `json:"args" toml:"args"`
	Env      map[string]string `json:"env,omitempty" toml:"env,omitempty"`
	URL      string            `json:"url,omitempty" toml:"url,omitempty"`
	Disabled bool              `json:"disabled,omitempty" toml:"-"`
}

// Groups returns the groups of tools that an entry names, and whether its arguments are of the plain
// kind that Apply writes. Any others are the user's own work.
func (s Server) Groups() (groups []string, plain bool) {
	if len(s.Args) == 3 && s.Args[0] == "mcp" && s.Args[1] == "--tools" {
		return strings.Split(s.Args[2], ","), true
	}
	return nil, slices.Equal(s.Args, []string{"mcp"})
}

// serverList is a file of settings that is edited in place, so that all else in it stays as it is.
type serverList interface {
	// server returns Faultline's entry, or nil if there is none.
	server() (*Server, error)
	// setServer sets the command and arguments, and keeps the entry's other keys.
	setServer(Server) error
	removeServer() error
	// text is nil if nothing is left in the file.
	text() []byte
}

func parseServerList(path string, text []byte) (serverList, error) {
	if filepath.Ext(path) == ".toml" {
		return &tomlSettings{source: text}, nil
	}
	return parseJSON(text)
}

// rewrite plans an edit of a file's text, keeping its encoding and line ends.
func rewrite(file *changeset.File, edit func(text []byte) ([]byte, error)) error {
	text, encode, err := decode(file.Text())
	if err != nil {
		return unreadable(file.Path, err)
	}
	edited, err := edit(bytes.Clone(text))
	switch {
	case err != nil:
		return unreadable(file.Path, err)
	case bytes.Equal(edited, text):
		return nil
	case edited != nil:
		if edited, err = encode(edited); err != nil {
			return unreadable(file.Path, fmt.Errorf("its encoding cannot hold the entry (%w)", err))
		}
	}
	file.Put(edited)
	return nil
}

func unreadable(path string, cause error) *kernel.Error {
	return &kernel.Error{
		Code:    "bad_settings",
		Message: fmt.Sprintf("%s cannot be edited: %.300s; nothing was changed, so mend the file and run the command again", path, cause),
	}
}

var lf, crlf = []byte("\n"), []byte("\r\n")

// decode gives UTF-8 text, and the way back to the file's own form.
func decode(raw []byte) (text []byte, encode func([]byte) ([]byte, error), err error) {
	form := encoding.Nop
	switch {
	case bytes.HasPrefix(raw, []byte{0xFF, 0xFE}):
		form = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(raw, []byte{0xFE, 0xFF}):
		form = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case bytes.HasPrefix(raw, []byte("\uFEFF")):
		form = unicode.UTF8BOM
	case !utf8.Valid(raw):
		form = charmap.ISO8859_1
	}
	if text, err = form.NewDecoder().Bytes(raw); err != nil {
		return nil, nil, err
	}
	lineEnd := lf
	if lines := bytes.Count(text, lf); lines > 0 && lines == bytes.Count(text, crlf) {
		text, lineEnd = bytes.ReplaceAll(text, crlf, lf), crlf
	}
	encode = func(text []byte) ([]byte, error) { return form.NewEncoder().Bytes(bytes.ReplaceAll(text, lf, lineEnd)) }
	if again, err := encode(text); err != nil || !bytes.Equal(again, raw) {
		return nil, nil, errors.New("its text is damaged")
	}
	return text, encode, nil
}
