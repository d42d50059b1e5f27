package service

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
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
	// Baseline names a file of accepted findings in place of the project's. NoBaseline reports them all.
	Baseline   string
	NoBaseline bool
	// Config names a file in place of the nearest faultline.toml. For Code, that is sought only if Dir is set.
	Config string
	// Explain, if set, is a line to explain. Its path is written as those in Paths are, or is "snippet" for Code.
	Explain *kernel.Place
	// MaxFileSize is in bytes. If zero, it is 2 MiB.
	MaxFileSize int64
	// NoCache keeps the review from reading or writing the cache.
	NoCache bool
	// Progress, if set, is called from several goroutines.
	Progress func(done, total int)
}

// Review finds the ways in which code fails, as the project's configuration, baseline and comments have it.
func (s *Service) Review(ctx context.Context, req ReviewRequest) kernel.CodeResult {
	r, failure := s.prepare(ctx, req)
	return r.result(ctx, failure)
}

// result runs the review, unless its preparation failed.
func (r review) result(ctx context.Context, failure *kernel.Error) kernel.CodeResult {
	var result kernel.CodeResult
	if failure == nil {
		result, failure = r.run(ctx)
	}
	if failure != nil {
		result = FailedReview(failure)
	}
	return withSelection(result, r.selection)
}

// review is a request with its files read and its project's settings filled in.
type review struct {
	*project
	req       ReviewRequest
	selection workspace.Selection
	past      *earlier // to compare with, if it does not come from git
}

// prepare returns what it passed over even if it fails.
func (s *Service) prepare(ctx context.Context, req ReviewRequest) (r review, failure *kernel.Error) {
	go func() { _, _ = s.builtin() }() // the graph loads while the files are read
	if r.selection, failure = req.selection(ctx); failure != nil {
		return r, failure
	}
	if r.project, failure = s.project(ctx, req); failure != nil {
		return r, failure
	}
	req.FailOn, req.MinConfidence = cmp.Or(req.FailOn, r.FailOn), cmp.Or(req.MinConfidence, r.MinConfidence)
	r.req, r.selection = req, r.exclude(r.selection)
	return r, nil
}

func (r review) codeRequest() kernel.CodeRequest {
	return kernel.CodeRequest{
		Files: r.selection.Files, Snippet: r.req.Code != nil, Explain: r.req.explained(r.selection.Files),
		MinConfidence: r.req.MinConfidence, FailOn: r.req.FailOn, Schedules: r.req.Schedules, Progress: r.req.Progress,
		Severity: func(path, mode string) string { return r.Severity(r.fromTop(path), mode) },
	}
}

func (r review) run(ctx context.Context) (result kernel.CodeResult, failure *kernel.Error) {
	gate, failure := kernel.ParseGate(r.req.FailOn)
	if failure != nil {
		return result, failure
	}
	var listed *accepted
	if r.req.Code == nil && !r.req.NoBaseline {
		if listed, failure = r.baseline(ctx, r.req.Baseline, r.req.Baseline != "" || r.Baseline != ""); failure != nil {
			return result, failure
		}
	}
	hasBaseline := listed != nil && listed.text != nil
	past := r.past
	if r.req.Diff != "" {
		limit := cmp.Or(r.req.MaxFileSize, workspace.DefaultMaxFileSize)
		if past, failure = atMergeBase(ctx, r.dir, r.req.Diff, r.selection.Files, limit); failure != nil {
			return result, failure
		}
	}
	if !slices.ContainsFunc(r.selection.Files, func(f kernel.File) bool { return !f.Context }) {
		// A hook hands over whatever file was touched, so this is no error.
		warning := kernel.Warning{Code: "all_excluded", Path: r.file, Message: "every file that was given is excluded, so nothing was reviewed"}
		return kernel.CodeResult{Header: kernel.NewHeader(nil), Passed: true, Warnings: []kernel.Warning{warning}}, nil
	}

	code := r.codeRequest()
	code.Record = past != nil || hasBaseline
	kept, closeCache := r.openCache(ctx)
	defer closeCache()
	code.Cache = kept
	if result = r.kernel.ReviewCode(ctx, code); result.Error != nil {
		return result, nil
	}
	if past != nil {
		if failure := past.apply(ctx, r.kernel, code, &result); failure != nil {
			return result, failure
		}
	}
	if hasBaseline {
		listed.apply(r.dir, code.Files, &result)
	}
	result.Passed, result.Records = gate.Passes(result.Findings), nil
	return result, nil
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
	case req.Code != nil && (req.Diff != "" || req.Baseline != ""):
		failure = InvalidArgument("pasted code has no history to compare with; give paths with a diff or a baseline")
	case req.NoBaseline && req.Baseline != "":
		failure = InvalidArgument("a baseline was both named and refused; do one or the other")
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
