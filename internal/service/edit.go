package service

import (
	"context"
	"path/filepath"

	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
)

// Edit is a change that has been made to one file.
type Edit struct {
	// Dir is the project's folder, and Path the file. Both are absolute.
	Dir, Path string
	// Before is the file's earlier text. It is empty for a new file, and nil if it is unknown.
	Before []byte
}

// Reviewable reports whether a review of the whole project would report in the file, going by its path.
func (e Edit) Reviewable() bool {
	top := e.Dir
	if !isUnder(top, e.Path) {
		top = filepath.Dir(e.Path)
	}
	file, read := workspace.Past(top, e.Path)
	return read && !file.Context
}

// ReviewEdit finds what an edit has brought into its file, or all that is there if the earlier text is unknown.
func (s *Service) ReviewEdit(ctx context.Context, edit Edit) kernel.CodeResult {
	r, failure := s.prepare(ctx, ReviewRequest{Dir: edit.Dir, Paths: []string{edit.Path}})
	if before, err := workspace.Decode(edit.Before); edit.Before != nil && err == nil {
		r.past = &earlier{changed: map[string]bool{}}
		for _, file := range r.selection.Files {
			if !file.Context {
				file.Content, r.past.changed[file.Path] = before, true
			}
			r.past.files = append(r.past.files, file)
		}
	}
	return r.result(ctx, failure)
}
