package service

import (
	"context"
	"strings"

	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
)

// CheckRequest asks whether pasted code or paths have a property.
type CheckRequest struct {
	ReviewRequest
	Property  kernel.Property
	Operation string
}

// Check says whether code is safe to repeat, to retry or to interrupt.
func (s *Service) Check(ctx context.Context, req CheckRequest) kernel.CheckResult {
	k, selection, failure := s.kernelAndFiles(ctx, req.ReviewRequest)
	if failure != nil {
		return kernel.FailedCheck(failure)
	}
	result := k.Check(ctx, kernel.CheckRequest{
		CodeRequest: kernel.CodeRequest{Files: selection.Files, Snippet: req.Code != nil, MinConfidence: req.MinConfidence},
		Property:    req.Property, Operation: req.Operation, Incomplete: selection.Partial,
	})
	result.Coverage = withSelection(kernel.CodeResult{Coverage: result.Coverage}, selection).Coverage
	return result
}

// TestsRequest asks for fault tests of pasted code, of paths, or of a system that is described.
type TestsRequest struct {
	ReviewRequest
	System, Component string
	// Spec, if set, is a fault test spec. The tests are then of the findings in Paths, on its services.
	Spec string
}

// GenerateTests writes fault tests. If there is code, a description of it is not read.
func (s *Service) GenerateTests(ctx context.Context, req TestsRequest) kernel.TestsResult {
	if req.Spec != "" {
		return s.StageFindings(ctx, StageRequest{ReviewRequest: req.ReviewRequest, Spec: req.Spec, Function: req.Component})
	}
	if req.Code == nil && len(req.Paths) == 0 {
		return s.testsOfSystem(ctx, req)
	}
	k, selection, failure := s.kernelAndFiles(ctx, req.ReviewRequest)
	if failure != nil {
		return kernel.FailedTests(failure)
	}
	result := k.GenerateTests(ctx, kernel.TestsRequest{CodeRequest: kernel.CodeRequest{Files: selection.Files, Snippet: req.Code != nil}, Component: req.Component})
	if selection.Partial && result.Status == kernel.StatusOK {
		result.Status = kernel.StatusPartial
	}
	return result
}

func (s *Service) testsOfSystem(ctx context.Context, req TestsRequest) kernel.TestsResult {
	if strings.TrimSpace(req.System) == "" {
		return kernel.FailedTests(InvalidArgument("none of paths, code and system was given; give one of them"))
	}
	language, failure := workspace.Language(req.Language)
	var k *kernel.Kernel
	if failure == nil {
		k, failure = s.kernel()
	}
	if failure != nil {
		return kernel.FailedTests(failure)
	}
	return k.GenerateTests(ctx, kernel.TestsRequest{System: req.System, Component: req.Component, Language: language})
}

func (s *Service) kernelAndFiles(ctx context.Context, req ReviewRequest) (*kernel.Kernel, workspace.Selection, *kernel.Error) {
	r, failure := s.prepare(ctx, req)
	if failure != nil {
		return nil, r.selection, failure
	}
	return r.kernel, r.selection, nil
}
