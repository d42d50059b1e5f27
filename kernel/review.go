package kernel

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/link"
)

// mostUnmodelled is how many libraries with no model a result names.
const mostUnmodelled = 10

// ReviewCode finds the ways in which the request's files fail.
func (k *Kernel) ReviewCode(ctx context.Context, req CodeRequest) CodeResult {
	if req.Schedules {
		return k.reviewWithSchedules(ctx, req)
	}
	return k.reviewCode(ctx, req, nil)
}

// reviewCode also hands each flow to watch, if there is one, before the detectors see it.
func (k *Kernel) reviewCode(ctx context.Context, req CodeRequest, watch func(*project, *flow.Flow)) CodeResult {
	gate, failure := ParseGate(req.FailOn)
	if failure != nil {
		return failedCode(failure)
	}
	if len(k.detectors) == 0 {
		return failedCode(&Error{Code: "no_detectors", Message: "this kernel has no detectors; pass detectors.All() to kernel.New"})
	}
	explaining, failure := newExplainer(k, req)
	if failure != nil {
		return failedCode(failure)
	}
	found := newFindings(k)
	tracing := newTracer(k, req)
	p, failure := k.link(ctx, req, func(p *project) link.Reader {
		return link.Reader{
			Keeps: watch != nil || tracing != nil || explaining != nil,
			Store: req.Cache, Salt: found.salt(p),
			Study: func(f *flow.Flow) string {
				if watch != nil {
					watch(p, f)
				}
				tracing.add(p, f)
				explaining.add(p, f)
				return found.study(p, f)
			},
			Take: func(study string, use link.Use) { found.take(p, study, use) },
		}
	})
	if failure != nil {
		return failedCode(failure)
	}
	result := CodeResult{Header: NewHeader(nil), Coverage: p.coverage, Trace: tracing.result(), Explanation: explaining.result(p)}
	found.list(p, req, &result)
	result.Passed = gate.Passes(result.Findings)
	if p.partial {
		result.Status = StatusPartial
	}
	return result
}

func failedCode(failure *Error) CodeResult {
	return CodeResult{Header: NewHeader(failure), Findings: []Finding{}, Coverage: Coverage{Skipped: []Skipped{}, ParseErrors: []ParseError{}}}
}

// eachFlow extracts and links a request's files, and visits every flow. Sites in a flow go by File.Name;
// the project turns them into paths and excerpts.
func (k *Kernel) eachFlow(ctx context.Context, req CodeRequest, visit func(*project, *flow.Flow)) (*project, *Error) {
	return k.link(ctx, req, func(p *project) link.Reader {
		return link.Reader{Keeps: true, Study: func(f *flow.Flow) string { visit(p, f); return "" }, Take: func(string, link.Use) {}}
	})
}

func (k *Kernel) link(ctx context.Context, req CodeRequest, reader func(*project) link.Reader) (*project, *Error) {
	knowledge, err := k.code.get(k, req.Cache)
	if err != nil {
		return nil, &Error{Code: "bad_content", Message: fmt.Sprintf("the code lexicon cannot be read: %v; mend the content", err)}
	}
	p, failure := extract(ctx, req)
	if failure != nil {
		return nil, failure
	}
	input := link.Input{Sources: p.sources, Texts: p.texts, Snippet: req.Snippet, Catalogs: knowledge.catalogs, Words: knowledge.words}
	summary, err := link.Link(ctx, input, reader(p))
	switch {
	case ctx.Err() != nil:
		return nil, &Error{Code: "cancelled", Message: "the review was cancelled before it ended; run it again"}
	case err != nil:
		return nil, &Error{Code: "bad_content", Message: fmt.Sprintf("a library model cannot be read: %v; mend the content", err)}
	}
	for _, name := range slices.Sorted(maps.Keys(summary.Panics)) {
		p.skip(p.files[name], "internal_error", "linking failed: "+summary.Panics[name])
	}
	for library, calls := range summary.Unmodelled {
		p.coverage.Unmodelled = append(p.coverage.Unmodelled, LibraryUse{library, calls})
	}
	slices.SortFunc(p.coverage.Unmodelled, func(a, b LibraryUse) int { return cmp.Or(b.Calls-a.Calls, cmp.Compare(a.Library, b.Library)) })
	p.coverage.Unmodelled = p.coverage.Unmodelled[:min(len(p.coverage.Unmodelled), mostUnmodelled)]
	return p, nil
}
