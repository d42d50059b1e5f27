package service

import (
	"context"

	"github.com/faultline/faultline/kernel"
)

// CheckInvariant simulates the plan or the architecture in req, or else the source, if that is not nil.
func (s *Service) CheckInvariant(ctx context.Context, req kernel.InvariantRequest, source *ReviewRequest) kernel.InvariantResult {
	k, failure := s.kernel()
	if failure != nil {
		return kernel.FailedInvariants(failure)
	}
	if source == nil {
		return k.CheckInvariant(ctx, req)
	}
	k, selection, failure := s.kernelAndFiles(ctx, *source)
	if failure != nil {
		return kernel.FailedInvariants(failure)
	}
	req.Code = &kernel.CodeRequest{Files: selection.Files, Snippet: source.Code != nil}
	result := k.CheckInvariant(ctx, req)
	for i := range result.Results {
		if check := &result.Results[i]; selection.Partial && check.Verdict == kernel.Holds {
			check.Verdict, check.Reason = kernel.Unknown, "some of the files could not be read, and may break the invariant; `faultline review` lists them"
			result.Status, result.Passed = kernel.StatusPartial, false
		}
	}
	return result
}

// Step makes some moves in a plan, and returns the state and the moves that are possible there.
func (s *Service) Step(req kernel.StepRequest) kernel.StepResult {
	k, failure := s.kernel()
	if failure != nil {
		return kernel.FailedStep(failure)
	}
	return k.Step(req)
}
