package service

import (
	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
)

// Lookup finds a page of the graph, or the checklist for a task. The language may be written as users write it.
func (s *Service) Lookup(req kernel.LookupRequest) kernel.LookupResult {
	k, failure := s.kernel()
	if failure == nil {
		req.Language, failure = workspace.Language(req.Language)
	}
	if failure != nil {
		return kernel.LookupResult{Header: kernel.NewHeader(failure)}
	}
	return k.Lookup(req)
}

// Principles lists the graph's principles.
func (s *Service) Principles(req kernel.ListRequest) kernel.PrinciplesResult {
	k, failure := s.kernel()
	if failure != nil {
		return kernel.PrinciplesResult{Header: kernel.NewHeader(failure), Principles: []kernel.Principle{}}
	}
	return k.Principles(req)
}

// Failures lists the graph's failure modes.
func (s *Service) Failures(req kernel.ListRequest) kernel.FailuresResult {
	k, failure := s.kernel()
	if failure != nil {
		return kernel.FailuresResult{Header: kernel.NewHeader(failure), Failures: []kernel.Failure{}}
	}
	return k.Failures(req)
}

// Graph returns the graph that the service answers from.
func (s *Service) Graph() (*graph.Graph, *kernel.Error) {
	k, failure := s.kernel()
	if failure != nil {
		return nil, failure
	}
	return k.Graph(), nil
}
