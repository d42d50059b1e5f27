// Package changeset plans changes to several of the user's files, and then makes all of them or none.
package changeset

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
)

// maxFileSize keeps a device or a stray dump from being read as a configuration.
const maxFileSize = 64 << 20

// Folder is where names start from.
type Folder struct {
	Dir string
	// Trusted lets links lead out of Dir. A user's own dotfiles may; a cloned project's files may not.
	Trusted bool
}

// Change says what becomes of a file: created, updated, unchanged, removed, or kept as the user left it.
type Change struct {
	Path    string `json:"path"`
	Outcome string `json:"outcome"`
}

// File is a file as it is and as it is planned. A nil text is no file.
type File struct {
	// Path is the file as the user knows it, which may go through links.
	Path          string
	top, real     string
	mode          fs.FileMode
	before, after []byte
	kept          bool
}

// Text returns the planned content, which at first is the present one. It is nil if there is no file.
func (f *File) Text() []byte { return f.after }

// Put plans new content, or with nil the file's removal.
func (f *File) Put(text []byte) { f.after = text }

// Keep records that the file was left alone because the user has changed it.
func (f *File) Keep() { f.kept = true }

// Private makes a file that is new readable by its owner alone, as secrets may be added to it.
func (f *File) Private() {
	if f.before == nil {
		f.mode = 0o600
	}
}

func (f *File) differs() bool { return !same(f.before, f.after) }

func same(a, b []byte) bool { return (a == nil) == (b == nil) && bytes.Equal(a, b) }

func (f *File) outcome() string {
	switch {
	case !f.differs() && f.kept:
		return "kept"
	case !f.differs():
		return "unchanged"
	case f.before == nil:
		return "created"
	case f.after == nil:
		return "removed"
	}
	return "updated"
}

// Set is a plan. The zero Set is empty.
type Set struct {
	files []*File
}

// Open reads a file into the plan. Opening it again, by whatever link, gives the same File.
func (s *Set) Open(in Folder, name string) (*File, error) {
	f := &File{Path: filepath.Join(in.Dir, name)}
	var err error
	if f.top, err = resolve(in.Dir); err != nil {
		return nil, err
	}
	if f.real, err = resolve(f.Path); err != nil {
		return nil, err
	}
	if !in.Trusted && !within(f.top, f.real) {
		return nil, fmt.Errorf("%s escapes from %s through a link", f.Path, in.Dir)
	}
	if i := slices.IndexFunc(s.files, func(other *File) bool { return other.real == f.real }); i >= 0 {
		return s.files[i], nil
	}
	if f.before, f.mode, err = read(f.real); err != nil {
		return nil, err
	}
	f.after = f.before
	s.files = append(s.files, f)
	return f, nil
}

// Changes lists the files that exist or will, in the order in which they were opened.
func (s *Set) Changes() []Change {
	changes := []Change{}
	for _, f := range s.files {
		if f.before != nil || f.after != nil {
			changes = append(changes, Change{filepath.ToSlash(f.Path), f.outcome()})
		}
	}
	return changes
}

// resolve follows the links in a path whose end need not exist.
func resolve(path string) (string, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	target, err := filepath.EvalSymlinks(path)
	if !errors.Is(err, fs.ErrNotExist) || path == filepath.Dir(path) {
		return target, err
	}
	if _, err := os.Lstat(path); err == nil {
		return "", fmt.Errorf("%s is a link to nothing", path)
	}
	parent, err := resolve(filepath.Dir(path))
	return filepath.Join(parent, filepath.Base(path)), err
}

func within(dir, path string) bool {
	relative, err := filepath.Rel(dir, path)
	return err == nil && relative != "." && filepath.IsLocal(relative)
}

func read(path string) ([]byte, fs.FileMode, error) {
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, 0o666, nil
	case err != nil:
		return nil, 0, err
	case !info.Mode().IsRegular() || info.Size() > maxFileSize:
		return nil, 0, fmt.Errorf("%s is not a text file of ordinary size", path)
	}
	text, err := os.ReadFile(path)
	return append([]byte{}, text...), info.Mode().Perm(), err
}
