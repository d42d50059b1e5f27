// Package cache keeps what reviews have worked out, so that the next review redoes only what changed.
// Everything in it can be rebuilt: a cache that is missing, damaged or read-only costs time and nothing else.
package cache

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
)

// FolderVariable is the environment variable that moves the cache.
const FolderVariable = "FAULTLINE_CACHE_DIR"

// MaxSize is the most bytes that the folder holds. The projects that were reviewed longest ago go first.
const MaxSize = 512 << 20

// packEnding marks the files that are the cache's own. Nothing else in the folder is counted or removed.
const packEnding = ".faultline-pack"

// Folder returns where the cache is kept. It creates nothing.
func Folder() (string, error) {
	if dir := os.Getenv(FolderVariable); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("there is no cache folder (%w); set %s to one", err, FolderVariable)
	}
	return filepath.Join(dir, "faultline"), nil
}

// Usage is what a cache folder holds.
type Usage struct {
	Projects int
	Bytes    int64
}

// Check reports what the cache in dir holds, or why reviews cannot write to it. It creates the folder if need be.
func Check(dir string) (Usage, error) {
	probe, err := createIn(dir)
	if err != nil {
		return Usage{}, fmt.Errorf("the cache cannot be written (%w); mend the folder's permissions, or set %s to another", err, FolderVariable)
	}
	_ = probe.Close()           // it is empty
	_ = os.Remove(probe.Name()) // or else trimming takes it
	var usage Usage
	for _, file := range filesIn(dir) {
		usage.Projects++
		usage.Bytes += file.size
	}
	return usage, nil
}

// createIn makes a file that only the user can read, since a pack holds their source's names and strings.
func createIn(dir string) (*os.File, error) {
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	return os.CreateTemp(dir, "new-*"+packEnding)
}

type storedFile struct {
	path string
	size int64
	used time.Time
}

// filesIn lists the cache's files, those used last first.
func filesIn(dir string) []storedFile {
	entries, _ := os.ReadDir(dir) // a folder that cannot be listed holds nothing of use
	var files []storedFile
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && info.Mode().IsRegular() && strings.HasSuffix(entry.Name(), packEnding) {
			files = append(files, storedFile{filepath.Join(dir, entry.Name()), info.Size(), info.ModTime()})
		}
	}
	slices.SortFunc(files, func(a, b storedFile) int { return b.used.Compare(a.used) })
	return files
}
