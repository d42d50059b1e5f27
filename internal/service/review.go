package service

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
)

// snippetPath stands for a file name in the findings of pasted code.
const snippetPath = "snippet"

// ReviewRequest asks for a review of pasted code or of paths, but not both.
type ReviewRequest struct {
	// Code is pasted source in any encoding that a file may have. It is nil if Paths are given.
	Code  []byte
	Paths []string
	// Dir is where relative paths start, in the request and the result. Empty is the working directory.
	Dir           string
	Language      string
	MinConfidence *float64
	FailOn        string
	Schedules     bool
	// Diff, if set, is a git ref. Only what has been introduced since its merge base with HEAD is reported.
	Diff string
	// Explain, if set, is a line to explain. Its path is written as those in Paths are, or is "snippet" for Code.
	Explain *kernel.Place
	// MaxFileSize is in bytes. If zero, it is 2 MiB.
	MaxFileSize int64
	// Progress, if set, is called from several goroutines.
	Progress func(done, total int)
}

// Review finds the ways in which code fails.
func (s *Service) Review(ctx context.Context, req ReviewRequest) kernel.CodeResult {
	go func() { _, _ = s.kernel() }() // the graph loads while the files are read
	selection, failure := req.selection(ctx)
	var k *kernel.Kernel
	if failure == nil {
		k, failure = s.kernel()
	}
	if failure != nil {
		return withSelection(FailedReview(failure), selection)
	}
	result, failure := req.review(ctx, k, selection.Files)
	if failure != nil {
		return withSelection(FailedReview(failure), selection)
	}
	return withSelection(result, selection)
}

func (req ReviewRequest) review(ctx context.Context, k *kernel.Kernel, files []kernel.File) (result kernel.CodeResult, failure *kernel.Error) {
	gate, failure := kernel.ParseGate(req.FailOn)
	var past *earlier
	if failure == nil && req.Diff != "" {
		dir, _ := filepath.Abs(req.Dir)
		dir, _ = filepath.EvalSymlinks(dir)
		past, failure = atMergeBase(ctx, dir, req.Diff, files, cmp.Or(req.MaxFileSize, workspace.DefaultMaxFileSize))
	}
	if failure != nil {
		return result, failure
	}
	code := kernel.CodeRequest{
		Files: files, Snippet: req.Code != nil, Explain: req.explained(files), Record: past != nil,
		MinConfidence: req.MinConfidence, FailOn: req.FailOn, Schedules: req.Schedules, Progress: req.Progress,
	}
	if result = k.ReviewCode(ctx, code); result.Error != nil || past == nil {
		return result, nil
	}
	known, failure := past.anchors(ctx, k, code, result.Records)
	result.Omitted.Existing = dropKnown(&result, known)
	result.Passed = gate.Passes(result.Findings)
	return result, failure
}

// FailedReview is the result of a review that could not be done.
func FailedReview(failure *kernel.Error) kernel.CodeResult {
	return withSelection(kernel.CodeResult{Header: kernel.NewHeader(failure)}, workspace.Selection{})
}

func (req ReviewRequest) selection(ctx context.Context) (workspace.Selection, *kernel.Error) {
	language, failure := workspace.Language(req.Language)
	switch c := req.MinConfidence; {
	case failure != nil:
	case c != nil && !(*c >= 0 && *c <= 1):
		failure = InvalidArgument("the minimum confidence is %v; give a number from 0 to 1", *c)
	case req.Code != nil && len(req.Paths) > 0:
		failure = InvalidArgument("both code and paths were given; give one of them")
	case req.Code != nil && req.Diff != "":
		failure = InvalidArgument("pasted code has no history to compare with; give paths with a diff")
	case req.Code != nil:
		return snippet(req.Code, language, cmp.Or(req.MaxFileSize, workspace.DefaultMaxFileSize))
	case len(req.Paths) == 0:
		failure = InvalidArgument("neither code nor paths were given; give one of them")
	default:
		return workspace.Load(ctx, workspace.Request{Dir: req.Dir, Paths: req.Paths, Language: language, MaxFileSize: req.MaxFileSize})
	}
	return workspace.Selection{}, failure
}

func snippet(code []byte, language string, limit int64) (workspace.Selection, *kernel.Error) {
	if int64(len(code)) > limit {
		message := fmt.Sprintf("the code is over the limit of %s for one file; send the part that matters", workspace.FormatSize(limit))
		return workspace.Selection{}, &kernel.Error{Code: "too_large", Message: message}
	}
	text, err := workspace.Decode(code)
	if err != nil {
		return workspace.Selection{}, InvalidArgument("the code cannot be read: %v; send source text", err)
	}
	if len(bytes.TrimSpace(text)) == 0 {
		return workspace.Selection{}, &kernel.Error{Code: "nothing_to_review", Message: "the code is empty; send the source to review"}
	}
	return workspace.Selection{Files: []kernel.File{{Path: snippetPath, Content: text, Language: language}}}, nil
}

// withSelection adds what only the workspace knows, and makes every list a JSON array.
func withSelection(result kernel.CodeResult, selection workspace.Selection) kernel.CodeResult {
	coverage := &result.Coverage
	coverage.Excluded = sum(coverage.Excluded, selection.Excluded)
	coverage.Unsupported = sum(coverage.Unsupported, selection.Unsupported)
	coverage.Skipped = orEmpty(slices.Concat(coverage.Skipped, selection.Skipped))
	slices.SortStableFunc(coverage.Skipped, func(a, b kernel.Skipped) int { return cmp.Compare(a.Path, b.Path) })
	coverage.ParseErrors = orEmpty(coverage.ParseErrors)
	result.Findings = orEmpty(result.Findings)
	if selection.Partial && result.Status == kernel.StatusOK {
		result.Status = kernel.StatusPartial
	}
	return result
}

func sum(total, more map[string]int) map[string]int {
	for key, n := range more {
		if total == nil {
			total = map[string]int{}
		}
		total[key] += n
	}
	return total
}

func orEmpty[T any](list []T) []T {
	if list == nil {
		return []T{}
	}
	return list
}
