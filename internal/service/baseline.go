package service

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/natefinch/atomic"

	"github.com/faultline/faultline/internal/baseline"
	"github.com/faultline/faultline/kernel"
)

const defaultBaseline = baseline.FileName

// accepted is a baseline on disk. Its findings have paths as the request's result does.
type accepted struct {
	baseline.Baseline
	path, name string // absolute, and as results name it
	text       []byte // nil if there is no such file
}

// baseline reads the file that is given, or else the project's. That may be absent unless it is configured.
func (p *project) baseline(ctx context.Context, given string, mustExist bool) (*accepted, *kernel.Error) {
	b := &accepted{path: absolute(p.top, cmp.Or(p.Baseline, defaultBaseline))}
	if given != "" {
		b.path = absolute(p.dir, given)
	}
	b.path = filepath.Join(resolved(filepath.Dir(b.path)), filepath.Base(b.path))
	b.name = relative(p.dir, b.path)
	if given == "" && !isUnder(p.top, resolved(b.path)) {
		return nil, &kernel.Error{Code: "bad_baseline", Message: fmt.Sprintf("the baseline %s leads out of the project; keep it inside, or name it with --baseline", b.name)}
	}
	var err error
	switch b.text, err = readText(ctx, b.path); {
	case errors.Is(err, fs.ErrNotExist) && !mustExist:
		return b, nil
	case errors.Is(err, fs.ErrNotExist):
		err = fmt.Errorf("the baseline %s does not exist; check its path, or make it with `faultline baseline write`", b.name)
	case err != nil:
		err = fmt.Errorf("the baseline %s cannot be read (%w); restore it from git, or name another file", b.name, err)
	default:
		b.Baseline, err = baseline.Parse(b.name, b.text)
	}
	if err != nil {
		return nil, &kernel.Error{Code: "bad_baseline", Message: err.Error()}
	}
	for i, a := range b.Findings {
		b.Findings[i].Path = relative(p.dir, absolute(filepath.Dir(b.path), a.Path))
	}
	return b, nil
}

// CheckProject returns the fault in a folder's configuration or baseline that would stop a review there.
func (s *Service) CheckProject(ctx context.Context, dir string) *kernel.Error {
	p, failure := s.project(ctx, ReviewRequest{Dir: dir, Paths: []string{"."}})
	if failure == nil {
		_, failure = p.baseline(ctx, "", p.Baseline != "")
	}
	return failure
}

// split parts the findings that a review of some files can speak for from those that it cannot: the
// ones in files that are still there and that it did not read.
func (b *accepted) split(dir string, read func(path string) bool) (inView, outOfView []kernel.Anchor) {
	for _, a := range b.Findings {
		if read(a.Path) || isGone(absolute(dir, a.Path)) {
			inView = append(inView, a)
		} else {
			outOfView = append(outOfView, a)
		}
	}
	return inView, outOfView
}

// apply leaves the baseline's findings out of a result, and marks those of modes that it never knew.
func (b *accepted) apply(dir string, files []kernel.File, result *kernel.CodeResult) {
	read := map[string]bool{}
	for _, file := range files {
		read[file.Path] = true
	}
	known, _ := b.split(dir, func(path string) bool { return read[path] })
	dropKnown(result, known, kernel.InBaseline)
	var newer []string
	for i, f := range result.Findings {
		if !slices.Contains(b.Modes, f.Mode) {
			result.Findings[i].Advisory, newer = true, append(newer, f.Mode)
		}
	}
	slices.Sort(newer)
	for _, mode := range slices.Compact(newer) {
		message := mode + " is newer than the baseline, so its findings do not fail the gate; fix them or accept them, and run `faultline baseline write`"
		result.Warnings = append(result.Warnings, kernel.Warning{Code: "new_mode", Path: b.name, Message: message})
	}
}

// BaselineRequest asks for the findings in some paths to be recorded. What the baseline holds for
// other paths is kept.
type BaselineRequest struct {
	ReviewRequest
	// Prune drops the findings that are gone, and adds none.
	Prune bool
}

// BaselineResult says what a baseline now holds.
type BaselineResult struct {
	kernel.Header
	Path     string `json:"path,omitempty"`
	Findings int    `json:"entries"`
	// Shown counts the findings that a review without it shows. It holds those that are hidden too.
	Shown    int             `json:"shown"`
	Added    int             `json:"added"`
	Removed  int             `json:"removed"`
	Coverage kernel.Coverage `json:"coverage,omitzero"`
}

// WriteBaseline records today's findings. If it fails, the file is as it was.
func (s *Service) WriteBaseline(ctx context.Context, req BaselineRequest) BaselineResult {
	result, failure := s.writeBaseline(ctx, req)
	if failure != nil {
		return BaselineResult{Header: kernel.NewHeader(failure)}
	}
	return result
}

func (s *Service) writeBaseline(ctx context.Context, req BaselineRequest) (out BaselineResult, failure *kernel.Error) {
	r, failure := s.prepare(ctx, req.ReviewRequest)
	if failure != nil {
		return out, failure
	}
	b, failure := r.baseline(ctx, req.Baseline, req.Prune)
	if failure != nil {
		return out, failure
	}
	code := r.codeRequest()
	code.Record = true
	review := withSelection(r.kernel.ReviewCode(ctx, code), r.selection)
	if review.Error != nil {
		return out, review.Error
	}
	out = BaselineResult{Header: review.Header, Path: b.name, Shown: len(review.Findings), Coverage: review.Coverage}

	whole := reviewedWhole(r.selection.Files, review.Coverage)
	known, kept := b.split(r.dir, func(path string) bool { return whole[path] })
	isKnown, wasKnown := baseline.Match(known, review.Records), baseline.Match(b.Findings, review.Records)
	survivors := 0
	for i, record := range review.Records {
		switch {
		case record.Fate == kernel.Suppressed:
		case isKnown[i]: // under today's names, so that later moves start from here
			kept, survivors = append(kept, record.Anchor), survivors+1
		case req.Prune, record.Fate != kernel.Open && record.Fate != kernel.Hidden, wasKnown[i] && !whole[record.Path]:
		default:
			kept, out.Added = append(kept, record.Anchor), out.Added+1
		}
	}
	out.Findings, out.Removed = len(kept), max(0, len(known)-survivors)
	if !req.Prune {
		b.Modes = r.kernel.CodeModes()
	}
	return out, b.save(r.dir, kept)
}

// reviewedWhole returns the paths of the files in which a missing finding means that it is gone.
func reviewedWhole(files []kernel.File, coverage kernel.Coverage) map[string]bool {
	whole := map[string]bool{}
	for _, file := range files {
		whole[file.Path] = !file.Context
	}
	for _, skipped := range coverage.Skipped {
		whole[skipped.Path] = false
	}
	for _, broken := range coverage.ParseErrors {
		whole[broken.Path] = false
	}
	return whole
}

func (b *accepted) save(dir string, findings []kernel.Anchor) *kernel.Error {
	for i, a := range findings {
		findings[i].Path = relative(filepath.Dir(b.path), absolute(dir, a.Path))
	}
	text := baseline.Baseline{Modes: b.Modes, Findings: findings}.Format()
	if bytes.Equal(text, b.text) {
		return nil
	}
	err := atomic.WriteFile(resolved(b.path), bytes.NewReader(text))
	if err == nil && b.text == nil {
		err = os.Chmod(b.path, 0o644) // it was made as a temporary file, which only its owner can read
	}
	if err != nil {
		return &kernel.Error{Code: "write_failed", Message: fmt.Sprintf("%s cannot be written (%v); check that its folder exists and may be written to", b.name, err)}
	}
	return nil
}
