package changeset

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Commit makes the changes. Each file is replaced whole, and if one fails the others are put back.
func (s *Set) Commit() error {
	var done []*File
	for _, f := range s.files {
		if !f.differs() {
			continue
		}
		if err := f.replace(f.before, f.after); err != nil {
			for _, undone := range done {
				err = errors.Join(err, undone.replace(undone.after, undone.before))
			}
			return err
		}
		done = append(done, f)
	}
	return nil
}

func (f *File) replace(from, to []byte) error {
	defer f.prune()
	temporary := f.real + "." + rand.Text() + ".tmp"
	if to != nil {
		defer os.Remove(temporary)
		if err := f.stage(temporary, to); err != nil {
			return err
		}
	}
	// A running client rewrites its own settings, and its change must not be lost.
	switch present, _, err := read(f.real); {
	case err != nil:
		return err
	case !same(present, from):
		return fmt.Errorf("another program changed %s meanwhile", f.Path)
	case to == nil:
		return os.Remove(f.real)
	}
	return os.Rename(temporary, f.real)
}

func (f *File) stage(temporary string, text []byte) error {
	if err := os.MkdirAll(filepath.Dir(temporary), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, f.mode)
	if err != nil {
		return err
	}
	_, err = file.Write(text)
	if err == nil && f.before != nil {
		err = file.Chmod(f.mode) // the umask is for new files only
	}
	return errors.Join(err, file.Sync(), file.Close())
}

// prune removes the folders that a removal has left empty. It stops at the first that holds anything.
func (f *File) prune() {
	for dir := filepath.Dir(f.real); within(f.top, dir) && os.Remove(dir) == nil; {
		dir = filepath.Dir(dir)
	}
}
