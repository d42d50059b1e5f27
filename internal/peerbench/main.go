// Command peerbench measures a review's speed as ratios, which carry from one machine to another.
// docs/speed.md gives the method and the figures.
package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/faultline/faultline/internal/cache"
	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
)

var (
	faultline = flag.String("faultline", "bin/faultline", "the binary to measure")
	astGrep   = flag.String("ast-grep", "ast-grep", "ast-grep's native binary; npm's wrapper would add node's time to it")
	rules     = flag.String("rules", "internal/peerbench/rules", "folder of rules, in files that end in python.yml, typescript.yml and go.yml")
	dir       = flag.String("dir", "examples", "the code to review")
	runs      = flag.Int("runs", 5, "runs of each program, of which the median counts")
	edits     = flag.Int("edits", 20, "files to edit, one at a time")
	copies    = flag.Int("copies", 0, "also review this many copies of the code as one project")
)

func main() {
	flag.Parse()
	if err := compare(); err != nil {
		fmt.Fprintln(os.Stderr, "error:", err)
		os.Exit(2)
	}
}

func compare() error {
	scratch, err := os.MkdirTemp("", "peerbench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	selection, failure := workspace.Load(context.Background(), workspace.Request{Dir: *dir, Paths: []string{"."}})
	if failure != nil {
		return failure
	}
	if err := os.Setenv(cache.FolderVariable, filepath.Join(scratch, "cache")); err != nil {
		return err
	}
	for _, language := range []string{"python", "typescript", "go"} {
		s := newSubject(selection.Files, language, filepath.Join(scratch, language))
		if len(s.sources) == 0 {
			continue
		}
		fmt.Printf("%s, %d files, %d lines\n", language, len(s.sources), s.lines)
		for _, step := range []func() error{s.prepare, s.cold, s.afterMoves, s.afterAdditions, s.overMCP, s.alone, s.multiplied} {
			if err := step(); err != nil {
				return err
			}
		}
	}
	return nil
}

// subject is the code of one language. Both programs get a copy of it, so neither reads what the other skips.
type subject struct {
	language, folder string
	rules            string
	files            []kernel.File // with the manifests and schemas
	sources          []kernel.File
	lines            int
}

func newSubject(all []kernel.File, language, folder string) *subject {
	s := &subject{language: language, folder: folder}
	for _, f := range all {
		switch {
		case !f.Context && f.Language == language:
			s.files, s.sources, s.lines = append(s.files, f), append(s.sources, f), s.lines+linesOf(f)
		case f.Language == "" && !strings.HasPrefix(f.Path, "../"):
			s.files = append(s.files, f)
		}
	}
	return s
}

func linesOf(f kernel.File) int { return bytes.Count(f.Content, []byte("\n")) }

func (s *subject) prepare() error {
	found, _ := filepath.Glob(filepath.Join(*rules, "*"+s.language+".yml"))
	if len(found) != 1 {
		return fmt.Errorf("%s must hold one file that ends in %s.yml", *rules, s.language)
	}
	s.rules = found[0]
	return s.copyTo(s.folder, nil)
}

// copyTo writes the files, through rewrite if there is one.
func (s *subject) copyTo(folder string, rewrite func([]byte) []byte) error {
	for _, f := range s.files {
		if rewrite != nil {
			f.Content = rewrite(f.Content)
		}
		if err := write(filepath.Join(folder, f.Path), f.Content); err != nil {
			return err
		}
	}
	return nil
}

func write(path string, content []byte) error {
	return errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644))
}
