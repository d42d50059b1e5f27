package mcpserver

import (
	"context"

	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/kernel"
)

var forAgent = report.Style{Agent: true}

type lookupInput struct {
	Query    string `json:"query"`
	Language string `json:"language,omitempty" jsonschema:"Of the example: python, typescript or go"`
}

func lookupTool() tool {
	return define(spec{
		name: "lookup", group: "review",
		description: `Explain one failure mode, pattern or test, with example code, by id ("outbox") or symptom ("charged twice"). ` +
			`A task ("Stripe webhooks") gives a ranked checklist.`,
	}, func(ctx context.Context, c *call, in lookupInput) (kernel.LookupResult, string, error) {
		project, err := c.project(ctx)
		if err != nil {
			return kernel.LookupResult{}, "", err
		}
		result := project.Lookup(kernel.LookupRequest(in))
		if err := failed(result.Header); err != nil {
			return result, "", err
		}
		return result, report.Lookup(forAgent, result), nil
	})
}

type principlesInput struct {
	Filter string `json:"filter,omitempty"`
}

func principlesTool() tool {
	return define(spec{
		name: "get_principles", group: "review",
		description: "List the principles of reliable design, each with the question to ask and its failure modes.",
	}, func(ctx context.Context, c *call, in principlesInput) (kernel.PrinciplesResult, string, error) {
		project, err := c.project(ctx)
		if err != nil {
			return kernel.PrinciplesResult{}, "", err
		}
		result := project.Principles(kernel.ListRequest(in))
		return result, report.Principles(forAgent, result.Principles), failed(result.Header)
	})
}

type failuresInput struct {
	Filter string `json:"filter,omitempty" jsonschema:"A principle, severity, component type or words"`
	Cursor string `json:"cursor,omitempty"`
}

type failuresOutput struct {
	kernel.FailuresResult
	Paging
}

func failuresTool() tool {
	return define(spec{
		name: "list_failures", group: "review",
		description: "List the catalog of failure modes, worst first, each with its fix.",
	}, func(ctx context.Context, c *call, in failuresInput) (out failuresOutput, text string, err error) {
		project, err := c.project(ctx)
		if err != nil {
			return out, "", err
		}
		out.FailuresResult = project.Failures(kernel.ListRequest{Filter: in.Filter})
		if err := failed(out.Header); err != nil {
			return out, "", err
		}
		out.Failures, out.Paging, err = page(out.Failures, in.Cursor)
		return out, report.Failures(forAgent, out.Failures) + out.footer(), err
	})
}
