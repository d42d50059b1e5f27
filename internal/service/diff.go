package service

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/git"
	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
)

// earlier is the files of a review as they were at the merge base.
type earlier struct {
	files []kernel.File
	// changed holds the paths of the files that were edited, added or removed since.
	changed map[string]bool
}

// atMergeBase takes today's files back to where the history left a ref. Paths are relative to dir.
func atMergeBase(ctx context.Context, dir, ref string, today []kernel.File, limit int64) (*earlier, *kernel.Error) {
	first := today[max(0, slices.IndexFunc(today, func(f kernel.File) bool { return !f.Context }))]
	repository, failure := git.Open(ctx, filepath.Dir(absolute(dir, first.Path)))
	if failure != nil {
		return nil, failure
	}
	// The first file may be in a submodule of the repository that the ref belongs to.
	if outer, failure := git.Open(ctx, dir); failure == nil && isUnder(outer.Top, repository.Top) && isSubmodule(repository.Top) {
		repository = outer
	}
	for _, file := range today {
		if !file.Context && !isUnder(repository.Top, absolute(dir, file.Path)) {
			return nil, InvalidArgument("%s and %s are not in one git repository; review one repository at a time", first.Path, file.Path)
		}
	}
	commit, failure := repository.MergeBase(ctx, ref)
	if failure != nil {
		return nil, failure
	}
	tree, err := repository.Tree(ctx, commit)
	if err != nil {
		return nil, unreadableHistory(err)
	}

	past := &earlier{changed: map[string]bool{}}
	var stale []kernel.File // whose content is to come from git
	var blobs []git.Blob
	for _, file := range today {
		path := absolute(dir, file.Path)
		blob, existed := tree[path]
		delete(tree, path)
		switch {
		case !existed:
			past.changed[file.Path] = true
		case blob.IsLink || blob.Holds(file.Content):
			past.files = append(past.files, file)
		default:
			stale, blobs = append(stale, file), append(blobs, blob)
		}
	}
	top := strings.TrimSuffix(absolute(dir, first.Path), filepath.FromSlash(first.Name)) // that names start from
	for _, path := range slices.Sorted(maps.Keys(tree)) {
		if file, read := workspace.Past(repository.Top, path); read && !tree[path].IsLink && isGone(path) && workspace.Reaches(ctx, path) {
			file.Path, file.Name = relative(dir, path), relative(top, path)
			stale, blobs = append(stale, file), append(blobs, tree[path])
		}
	}
	contents, err := git.Read(ctx, blobs)
	if err != nil {
		return nil, unreadableHistory(err)
	}
	for i, file := range stale {
		text, err := workspace.Decode(contents[blobs[i].ID])
		if !bytes.Equal(text, file.Content) {
			past.changed[file.Path] = true
		}
		if file.Content = text; err == nil && int64(len(text)) <= limit { // a review then would have skipped it too
			past.files = append(past.files, file)
		}
	}
	slices.SortFunc(past.files, func(a, b kernel.File) int { return cmp.Compare(a.Path, b.Path) })
	return past, nil
}

// apply leaves out of a result what was there before the change.
func (past *earlier) apply(ctx context.Context, k *kernel.Kernel, req kernel.CodeRequest, result *kernel.CodeResult) *kernel.Error {
	result.Warnings = slices.DeleteFunc(result.Warnings, func(w kernel.Warning) bool { return !past.changed[w.Path] })
	if len(result.Findings) == 0 && result.Hidden == 0 {
		return nil
	}
	known, failure := past.anchors(ctx, k, req, result.Records)
	dropKnown(result, known, kernel.Existing)
	return failure
}

// anchors reviews the earlier files as today's were, and returns what was there to be found.
func (past *earlier) anchors(ctx context.Context, k *kernel.Kernel, req kernel.CodeRequest, today []kernel.Record) ([]kernel.Anchor, *kernel.Error) {
	records := today
	if len(past.changed) > 0 {
		req.Files, req.Explain, req.Schedules = slices.Clone(past.files), nil, false
		for i, file := range req.Files {
			// Code may have moved out of any changed file, and its comments count.
			req.Files[i].Context = file.Context && (file.Language == "" || !past.changed[file.Path])
		}
		result := k.ReviewCode(ctx, req)
		if result.Error != nil && result.Error.Code != "nothing_to_review" {
			return nil, result.Error
		}
		records = result.Records
	}
	var anchors []kernel.Anchor
	for _, r := range records {
		if r.Fate != kernel.Suppressed { // to remove the comment is to introduce the finding
			anchors = append(anchors, r.Anchor)
		}
	}
	return anchors, nil
}

func unreadableHistory(err error) *kernel.Error {
	return &kernel.Error{Code: "git_failed", Message: fmt.Sprintf("git cannot read the merge base (%v); fetch the whole history and try again", err)}
}

// isSubmodule relies on git keeping a submodule's history in its parent's.
func isSubmodule(top string) bool {
	link, _ := os.ReadFile(filepath.Join(top, ".git")) // in other repositories it is a folder
	return bytes.Contains(link, []byte("/modules/"))
}

func isGone(path string) bool {
	_, err := os.Lstat(path)
	return err != nil
}

func isUnder(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

func absolute(dir, path string) string {
	if path = filepath.FromSlash(path); filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

// relative writes a path as results do.
func relative(dir, path string) string {
	if rel, err := filepath.Rel(dir, path); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}
