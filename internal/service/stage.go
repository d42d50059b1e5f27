package service

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/kernel"
)

// StageRequest asks for fault tests of findings, on the services of a spec. With no Paths, Dir is reviewed.
type StageRequest struct {
	ReviewRequest
	Spec string
	// Finding is the only one to take: its fingerprint, the start of that, or FILE:LINE for those at a line.
	Finding string
	// Function, if set, keeps the findings in one function.
	Function string
	// Scenario and Recipe, if set, are used in place of those that would be chosen.
	Scenario, Recipe string
}

// StageFindings reviews code, and writes a spec for each finding. It starts nothing and saves nothing.
func (s *Service) StageFindings(ctx context.Context, req StageRequest) kernel.TestsResult {
	if req.Code != nil {
		return kernel.FailedTests(InvalidArgument("pasted code is in none of the spec's services; give paths, or leave out the spec"))
	}
	if len(req.Paths) == 0 {
		req.Paths = []string{"."}
	}
	if req.Finding != "" { // one that is named is wanted, however unsure
		req.MinConfidence = new(0.0)
	}
	r, failure := s.prepare(ctx, req.ReviewRequest)
	if failure != nil {
		return kernel.FailedTests(failure)
	}
	code := r.codeRequest()
	code.Trace = true
	review := withSelection(r.kernel.ReviewCode(ctx, code), r.selection)
	if review.Error != nil {
		return kernel.FailedTests(review.Error)
	}
	findings, failure := req.choose(review.Findings)
	if failure != nil {
		return kernel.FailedTests(failure)
	}
	result := faults.Stage(ctx, faults.StageRequest{
		Source: faults.Source{Dir: req.Dir, File: req.Spec}, Findings: findings, Effects: review.Trace.Effects,
		Scenario: req.Scenario, Recipe: req.Recipe,
	})
	if result.Error == nil {
		result.Status = review.Status
	}
	return result
}

func (req StageRequest) choose(all []kernel.Finding) ([]kernel.Finding, *kernel.Error) {
	function := strings.TrimSuffix(req.Function, "()")
	chosen := slices.DeleteFunc(slices.Clone(all), func(f kernel.Finding) bool {
		inFunction := function == "" || f.Function == function || strings.HasSuffix(f.Function, "."+function)
		return !inFunction || !strings.HasPrefix(f.Fingerprint, strings.ToLower(req.Finding)) && !req.isAt(f)
	})
	switch {
	case len(chosen) == 0 && req.Finding+function != "":
		return nil, &kernel.Error{Code: "finding_not_found", Message: fmt.Sprintf("%.200q matches no finding in %s; %s",
			req.Finding+function, strings.Join(req.Paths, ", "), choices(all))}
	case len(chosen) > 1 && req.Finding != "" && !req.isAt(chosen[0]):
		return nil, InvalidArgument("%q is the start of several fingerprints; %s", req.Finding, choices(chosen))
	}
	return chosen, nil
}

func (req StageRequest) isAt(f kernel.Finding) bool {
	path, named := strings.CutSuffix(req.Finding, fmt.Sprintf(":%d", f.Line))
	return named && faults.Absolute(req.Dir, path) == faults.Absolute(req.Dir, filepath.FromSlash(f.Path))
}

func choices(findings []kernel.Finding) string {
	const most = 10
	if len(findings) == 0 {
		return "there are none, so generate the test before the fix, or name the code's path"
	}
	text := "choose one of:"
	for _, f := range findings[:min(most, len(findings))] {
		text += fmt.Sprintf("\n  %s  %s in %s:%d", f.Fingerprint, f.Mode, f.Path, f.Line)
	}
	if len(findings) > most {
		text += fmt.Sprintf("\n  and %d more, which faultline review --format json lists", len(findings)-most)
	}
	return text
}
