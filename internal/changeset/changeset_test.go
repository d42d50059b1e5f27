package changeset

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func put(t *testing.T, s *Set, in Folder, name string, text []byte) {
	t.Helper()
	f, err := s.Open(in, name)
	must(t, err)
	f.Put(text)
}

func TestAFailedCommitPutsEverythingBack(t *testing.T) {
	in, s := Folder{Dir: t.TempDir()}, &Set{}
	for _, name := range []string{"updated", "removed", "raced"} {
		must(t, os.WriteFile(filepath.Join(in.Dir, name), []byte("old"), 0o644))
	}
	put(t, s, in, "updated", []byte("new"))
	put(t, s, in, "removed", nil)
	put(t, s, in, "deep/down/created", []byte("new"))
	put(t, s, in, "raced", []byte("new"))
	must(t, os.WriteFile(filepath.Join(in.Dir, "raced"), []byte("theirs"), 0o644))

	if err := s.Commit(); err == nil || !strings.Contains(err.Error(), "another program changed") {
		t.Fatalf("the commit gave %v", err)
	}
	want := map[string]string{"updated": "old", "removed": "old", "raced": "theirs"}
	entries, _ := os.ReadDir(in.Dir)
	for _, entry := range entries {
		if text, err := os.ReadFile(filepath.Join(in.Dir, entry.Name())); err != nil || string(text) != want[entry.Name()] {
			t.Errorf("%s holds %q (%v)", entry.Name(), text, err)
		}
	}
	if len(entries) != len(want) {
		t.Errorf("the folder holds %v", entries)
	}
}

func TestOnlyATrustedFolderIsLeftByALink(t *testing.T) {
	dir, target := t.TempDir(), filepath.Join(t.TempDir(), "settings")
	must(t, os.WriteFile(target, []byte("old"), 0o600))
	must(t, os.Symlink(target, filepath.Join(dir, "link")))
	must(t, os.Symlink(filepath.Dir(target), filepath.Join(dir, "folder")))
	must(t, os.Symlink("nowhere", filepath.Join(dir, "dangling")))
	for _, name := range []string{"link", "folder/new/file", "dangling", "."} {
		if _, err := new(Set).Open(Folder{Dir: dir}, name); err == nil {
			t.Errorf("%s was opened", name)
		}
	}

	s := &Set{}
	put(t, s, Folder{Dir: dir, Trusted: true}, "link", []byte("new"))
	must(t, s.Commit())
	text, _ := os.ReadFile(target)
	info, _ := os.Stat(target)
	if _, err := os.Readlink(filepath.Join(dir, "link")); err != nil || string(text) != "new" || info.Mode().Perm() != 0o600 {
		t.Errorf("the target holds %q with mode %v, and the link gives %v", text, info.Mode(), err)
	}
}
