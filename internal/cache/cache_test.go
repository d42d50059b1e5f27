package cache

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func keyFor(n int) key { return key{byte(n), byte(n >> 8)} }

func valueFor(n int) string { return strings.Repeat(fmt.Sprint(n, " "), n%50) }

// review stands for a new process that needs these entries. It returns how many it found.
func review(t rapid.TB, dir, project string, from, to int) (found int) {
	session := New(dir).Open(project)
	defer session.Close()
	for n := from; n < to; n++ {
		switch value, ok := session.Get(keyFor(n)); {
		case !ok:
			session.Put(keyFor(n), valueFor(n))
		case value != valueFor(n):
			t.Errorf("entry %d is %q", n, value)
		default:
			found++
		}
	}
	return found
}

func TestEntriesLastForOneProjectAndBuild(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "new")
	if got := fmt.Sprint(review(t, dir, "a", 0, 10), review(t, dir, "a", 5, 15), review(t, dir, "a", 0, 15), review(t, dir, "b", 0, 10)); got != "0 5 15 0" {
		t.Errorf("found %s", got)
	}
	other := New(dir)
	other.build += "later"
	if _, found := other.Open("a").Get(keyFor(1)); found {
		t.Error("another build's entry was used")
	}
	if usage, err := Check(dir); err != nil || usage.Projects != 2 || usage.Bytes == 0 {
		t.Errorf("got %+v, %v", usage, err)
	}
}

func TestDamageCostsEntriesOnceAndNeverChangesOne(t *testing.T) {
	dir := t.TempDir()
	review(t, dir, "a", 0, 30)
	path := filesIn(dir)[0].path
	whole, _ := os.ReadFile(path)
	rapid.Check(t, func(t *rapid.T) {
		at := rapid.IntRange(0, len(whole)-1).Draw(t, "at")
		damaged := append(append([]byte{}, whole[:at]...), rapid.SliceOfN(rapid.Byte(), 0, 8).Draw(t, "junk")...)
		damaged = append(damaged, whole[rapid.IntRange(at, len(whole)).Draw(t, "resume"):]...)
		if err := os.WriteFile(path, damaged, 0o600); err != nil {
			t.Fatal(err)
		}
		if review(t, dir, "a", 0, 30); review(t, dir, "a", 0, 30) != 30 {
			t.Error("the pack was not rebuilt")
		}
	})
}

func TestProcessesShareAPack(t *testing.T) {
	dir := t.TempDir()
	var all sync.WaitGroup
	for i := range 8 {
		all.Go(func() {
			for round := range 10 {
				review(t, dir, "a", 10*i, 10*i+40*round)
			}
		})
	}
	all.Wait()
	if review(t, dir, "a", 0, 400); review(t, dir, "a", 0, 400) != 400 || len(filesIn(dir)) != 1 {
		t.Errorf("the folder holds %v", filesIn(dir))
	}
}

func TestAPackDropsWhatReviewsNoLongerUse(t *testing.T) {
	dir := t.TempDir()
	for round := range 30 {
		review(t, dir, "a", 1000*round, 1000*round+1000)
	}
	if size := filesIn(dir)[0].size; size > 1<<20 {
		t.Errorf("the pack has grown to %d bytes", size)
	}
}

func TestTrimmingTakesTheOldestPacksAndNothingElse(t *testing.T) {
	dir := t.TempDir()
	foreign := filepath.Join(dir, "notes.txt")
	review(t, dir, "old", 0, 100)
	old, long := filesIn(dir)[0], time.Now().Add(-time.Hour)
	if err := errors.Join(os.WriteFile(foreign, make([]byte, 1<<16), 0o600), os.Chtimes(old.path, long, long), os.Chtimes(foreign, long, long)); err != nil {
		t.Fatal(err)
	}
	review(t, dir, "new", 0, 100)
	store := New(dir)
	store.limit = old.size
	store.trim()
	if _, err := os.Stat(foreign); err != nil || review(t, dir, "new", 0, 100) != 100 || review(t, dir, "old", 0, 100) != 0 {
		t.Errorf("the folder holds %v; %v", filesIn(dir), err)
	}
}

func TestAStoreStaysWarmWithNoFolderToWriteTo(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	if err := os.WriteFile(file, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	store := New(file)
	first := store.Open("a")
	first.Put(keyFor(1), "one")
	first.Close()
	if value, _ := store.Open("a").Get(keyFor(1)); value != "one" {
		t.Errorf("got %q", value)
	}
	if _, err := Check(file); err == nil || !strings.Contains(err.Error(), FolderVariable) {
		t.Errorf("got %v", err)
	}
}
