package faults

import (
	"embed"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/faultline/faultline/internal/faults/process"
	"github.com/faultline/faultline/internal/workspace"
)

//go:embed bundled/*.star
var bundled embed.FS

const (
	bundledPrefix = "@faultline/"
	maxSpecSize   = 2 << 20
)

var dialect = &syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true, Recursion: true}

// Source names a spec.
type Source struct {
	// Dir is the folder that File is relative to. If empty, it is the working directory.
	Dir  string
	File string
	// Text, if set, stands in for the file's contents.
	Text string
}

// program is a spec's files, compiled once. Each test evaluates them anew, so that none sees what
// another left in a global, and each evaluation is handed the same ports and folders.
type program struct {
	Source
	// folder is the absolute path of the spec's folder, and temp that of the run's scratch space.
	folder, temp string
	files        map[string]*file
	ports        []int
	// printLoading, if set, hears what top-level code prints.
	printLoading func(string)
	claims       []io.Closer
}

type file struct {
	tree     *syntax.File
	compiled *starlark.Program
}

func newProgram(source Source) *program {
	if source.File == "" {
		source.File = DefaultSpec
	}
	p := &program{Source: source, temp: process.TempPath(), files: map[string]*file{}}
	p.folder = filepath.Dir(p.absolute(source.File))
	return p
}

func (p *program) close() {
	for _, claim := range p.claims {
		claim.Close()
	}
}

func (p *program) absolute(name string) string {
	if !filepath.IsAbs(name) {
		name = filepath.Join(p.Dir, name)
	}
	if path, err := filepath.Abs(name); err == nil {
		return path
	}
	return name
}

// port returns the nth port that an evaluation asks for.
func (p *program) port(n int) (int, error) {
	const most = 500
	if n >= most {
		return 0, fmt.Errorf("a spec may use %d ports at most", most)
	}
	if n == len(p.ports) {
		port, claim, err := process.ClaimPort()
		if err != nil {
			return 0, err
		}
		p.ports, p.claims = append(p.ports, port), append(p.claims, claim)
	}
	return p.ports[n], nil
}

func (p *program) dataDir(service string) string { return filepath.Join(p.temp, "data", service) }

func (p *program) compile(name string) (*file, error) {
	if f := p.files[name]; f != nil {
		return f, nil
	}
	text, err := p.read(name)
	if err != nil {
		return nil, err
	}
	tree, compiled, err := starlark.SourceProgramOptions(dialect, name, text, predeclared.Has)
	if err != nil {
		return nil, err
	}
	p.files[name] = &file{tree, compiled}
	return p.files[name], nil
}

func (p *program) read(name string) ([]byte, error) {
	if strings.HasPrefix(name, "@") {
		text, err := bundled.ReadFile("bundled/" + strings.TrimPrefix(name, bundledPrefix))
		if err != nil {
			return nil, recipeNotFound.errorf("there is no bundled module %s; bundled recipes are not supported yet", name)
		}
		return text, nil
	}
	raw := []byte(p.Text)
	var err error
	if name != filepath.Clean(p.File) || p.Text == "" {
		raw, err = readSmallFile(p.absolute(name))
	}
	if err == nil {
		raw, err = workspace.Decode(raw)
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathError.Err
	}
	if err != nil {
		return nil, specUnreadable.errorf("%s cannot be read: %v", name, err)
	}
	return raw, nil
}

func readSmallFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	case info.Size() > maxSpecSize:
		return nil, fmt.Errorf("it is over the limit of %s", workspace.FormatSize(maxSpecSize))
	}
	return os.ReadFile(path)
}
