//go:build unix

package workspace

import (
	"os"
	"path/filepath"
	"syscall"
	"testing"
)

// A pipe stands for every unreadable file, since permissions mean nothing when the tests run as root.
func TestAPipeIsSkippedAndNotWaitedOn(t *testing.T) {
	dir := tree(t, "a.py")
	for _, name := range []string{"b.py", ".gitignore"} {
		if err := syscall.Mkfifo(filepath.Join(dir, name), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	got, _ := Load(t.Context(), Request{Dir: dir, Paths: []string{"."}})
	if want := "a.py unreadable:b.py partial"; describe(got) != want {
		t.Errorf("got %s, want %s", describe(got), want)
	}
}

func TestAFileIsReadWholeThoughItsSizeHasChanged(t *testing.T) {
	const text = "print(1)\n"
	path := filepath.Join(t.TempDir(), "a.py")
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	for _, size := range []int{0, len(text) - 1, len(text), len(text) + 1} {
		if got, err := readWhole(path, int64(size)); err != nil || string(got) != text {
			t.Errorf("expecting %d bytes, got %q, %v", size, got, err)
		}
	}
}
