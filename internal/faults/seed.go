package faults

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"

	"github.com/faultline/faultline/internal/workspace"
)

const (
	seedSuffix = ".seed"
	seedFormat = 1
	// MaxSeed leaves room for --runs below the largest integer that every JSON reader keeps exact.
	MaxSeed = 1 << 52
)

// savedSeed is the file beside a spec.
type savedSeed struct {
	Format int     `json:"format"`
	Seed   *uint64 `json:"seed"`
}

var errNewerFormat = errors.New("a newer Faultline wrote it")

// chooseSeed takes the given seed, else the saved one, else a random one, and saves it. Trouble with
// the file is only a warning, since the seed is in the result either way.
func (p *program) chooseSeed(given *uint64) (seed uint64, warnings []Diagnostic) {
	name := p.File + seedSuffix
	saved, err := readSeed(p.absolute(name))
	switch {
	case given != nil:
		seed = *given
	case err == nil:
		seed = saved
	default:
		seed = uint64(rand.Int32())
		if !errors.Is(err, fs.ErrNotExist) {
			warnings = append(warnings, seedUnusable.diagnostic("%s was not used, and the seed is a new one: %v", name, err))
		}
	}
	if p.Text != "" || errors.Is(err, errNewerFormat) || err == nil && saved == seed {
		return seed, warnings
	}
	if err := writeSeed(p.absolute(name), seed); err != nil {
		warnings = append(warnings, seedUnusable.diagnostic("the seed could not be saved in %s: %v", name, errors.Unwrap(err)))
	}
	return seed, warnings
}

func readSeed(path string) (uint64, error) {
	text, err := readSmallFile(path)
	if err == nil {
		text, err = workspace.Decode(text)
	}
	if err != nil {
		return 0, err
	}
	var saved savedSeed
	err = json.Unmarshal(text, &saved)
	switch {
	case saved.Format > seedFormat:
		return 0, fmt.Errorf("%w, in format %d", errNewerFormat, saved.Format)
	case err != nil || saved.Format != seedFormat || saved.Seed == nil:
		return 0, errors.New("it is damaged")
	}
	return *saved.Seed, nil
}

// writeSeed renames into place, so that runs side by side never see half a file.
func writeSeed(path string, seed uint64) error {
	file, err := os.CreateTemp(filepath.Dir(path), ".seed-*")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	_ = file.Chmod(0o644) // not every file system has modes
	err = json.NewEncoder(file).Encode(savedSeed{seedFormat, &seed})
	if closed := file.Close(); err == nil {
		err = closed
	}
	if err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}
