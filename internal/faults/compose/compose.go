// Package compose turns a Compose file into the text of a fault-test spec.
//
// PostgreSQL and Redis images become local servers, and every other entry a local process. What the
// file cannot tell is marked with a "GAP:" comment, and what has no counterpart is listed at the end.
package compose

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/compose-spec/compose-go/v2/dotenv"
	"github.com/compose-spec/compose-go/v2/loader"
	"github.com/compose-spec/compose-go/v2/template"
	"github.com/compose-spec/compose-go/v2/types"
	"github.com/sirupsen/logrus"

	"github.com/faultline/faultline/internal/workspace"
)

var usualNames = []string{"docker-compose.yml", "docker-compose.yaml", "compose.yaml", "compose.yml"}

// Import returns a spec for a Compose file. If file is a folder, or empty for the current one, it
// looks there for docker-compose.yml and the other usual names. As Compose does, it merges an
// override file, and takes ${VARIABLES} from the environment and from .env. Paths in the spec are
// relative to the Compose file's folder. Nothing is written.
func Import(ctx context.Context, file string) (string, error) {
	file, err := locate(file)
	if err != nil {
		return "", err
	}
	s, err := load(ctx, file)
	if err != nil {
		return "", fmt.Errorf("cannot import %s: %w", file, err)
	}
	if len(s.project.Services) == 0 {
		return "", fmt.Errorf("cannot import %s: it has no service outside a profile; add one, or set COMPOSE_PROFILES", file)
	}
	return s.write(filepath.Base(file)), nil
}

func locate(file string) (string, error) {
	folder := filepath.Clean(file)
	info, err := os.Stat(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return "", fmt.Errorf("there is no file %s; give the path of a Compose file", file)
	}
	if err != nil || !info.IsDir() {
		return file, err
	}
	for _, name := range usualNames {
		if _, err := os.Stat(filepath.Join(folder, name)); err == nil {
			return filepath.Join(folder, name), nil
		}
	}
	return "", fmt.Errorf("folder %s has none of %s; give the path of a Compose file", folder, strings.Join(usualNames, ", "))
}

// A source is a loaded Compose project.
type source struct {
	project *types.Project
	folder  string
	// unset holds the variables that were used with no value and no default.
	unset map[string]bool
}

func load(ctx context.Context, file string) (s *source, err error) {
	// The library's warnings are advice to Compose's users. Those that matter here become gaps.
	logrus.SetOutput(io.Discard)
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a value has the wrong type (%v); check the file with `docker compose config`", cause)
		}
	}()
	if file, err = filepath.Abs(file); err != nil {
		return nil, err
	}
	s = &source{folder: filepath.Dir(file), unset: map[string]bool{}}
	details := types.ConfigDetails{WorkingDir: s.folder, Environment: types.NewMapping(os.Environ())}
	defaults := types.Mapping{}
	if err := readEnvFile(filepath.Join(s.folder, ".env"), "", defaults, details.Environment); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	details.Environment.Merge(defaults)

	extension := filepath.Ext(file)
	for _, name := range []string{file, strings.TrimSuffix(file, extension) + ".override" + extension} {
		text, err := readText(name)
		if name != file && errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		if len(bytes.TrimSpace(text)) == 0 && name == file {
			return nil, errors.New("the file is empty; give one that has services")
		}
		details.ConfigFiles = append(details.ConfigFiles, types.ConfigFile{Filename: name, Content: text})
	}
	s.project, err = loader.LoadWithContext(ctx, details, func(o *loader.Options) {
		o.SetProjectName("faultline", false)
		o.Profiles = strings.FieldsFunc(details.Environment["COMPOSE_PROFILES"], func(r rune) bool { return r == ',' })
		o.SkipResolveEnvironment, o.SkipResolveLabels = true, true
		o.Interpolate.Substitute = s.substitute
	})
	return s, err
}

func (s *source) substitute(text string, lookUp template.Mapping) (string, error) {
	return template.Substitute(text, func(name string) (string, bool) {
		value, ok := lookUp(name)
		hasDefault := func(mark string) bool { return strings.Contains(text, "${"+name+mark) }
		if !ok && !slices.ContainsFunc([]string{":-", "-", ":+", "+"}, hasDefault) {
			s.unset[name] = true
		}
		return value, ok
	})
}

// environment merges an entry's env_file and environment. A file that cannot be read is a gap and
// not an error, as such files are often kept out of version control.
func (s *source) environment(e *entry) {
	e.env = types.Mapping{}
	for _, file := range e.EnvFiles {
		err := readEnvFile(file.Path, file.Format, e.env, s.project.Environment)
		switch {
		case errors.Is(err, fs.ErrNotExist) && bool(file.Required):
			e.gap("env_file %s does not exist; add its variables to env", s.relative(file.Path))
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			e.gap("env_file %s cannot be read; add its variables to env", s.relative(file.Path))
		}
	}
	for _, name := range slices.Sorted(maps.Keys(e.Environment)) {
		if value := e.Environment[name]; value != nil {
			e.env[name] = *value
		} else if value, ok := s.project.Environment[name]; ok {
			e.env[name] = value
		}
	}
}

func readEnvFile(name, format string, into, outer types.Mapping) error {
	// Python's virtual environments are often called .env.
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return fs.ErrNotExist
	}
	text, err := readText(name)
	if err != nil {
		return err
	}
	if format == "raw" {
		for line := range strings.Lines(string(text)) {
			if key, value, ok := strings.Cut(strings.TrimSuffix(line, "\n"), "="); ok && !strings.HasPrefix(key, "#") {
				into[key] = value
			}
		}
		return nil
	}
	return dotenv.ParseWithFormat(bytes.NewReader(text), name, into, outer.Resolve, format)
}

func readText(name string) ([]byte, error) {
	raw, err := os.ReadFile(name)
	if err != nil {
		return nil, err
	}
	return workspace.Decode(raw)
}

// relative spells a path as the spec must.
func (s *source) relative(path string) string {
	if relative, err := filepath.Rel(s.folder, path); err == nil {
		path = relative
	}
	return filepath.ToSlash(path)
}
