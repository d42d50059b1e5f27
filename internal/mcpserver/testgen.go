package mcpserver

import (
	"context"

	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/kernel"
)

type testsInput struct {
	source
	System    string `json:"system,omitempty" jsonschema:"A description, if there is no code yet"`
	Component string `json:"component,omitempty" jsonschema:"The function to test"`
	Spec      string `json:"spec,omitempty" jsonschema:"A .star spec: test findings on its services"`
	Cursor    string `json:"cursor,omitempty"`
}

type testsOutput struct {
	kernel.TestsResult
	Paging
	Root string `json:"root,omitempty"`
}

func failureTestsTool() tool {
	return define(spec{
		name: "generate_failure_tests", group: "review",
		description: "Write test code (pytest, Go, node:test) that injects faults into your functions, to prove a finding or its fix. " +
			"Returns source to save; marked gaps fail until you fill them.",
	}, func(ctx context.Context, c *call, in testsInput) (out testsOutput, text string, err error) {
		req, err := c.reviewRequest(ctx, in.source)
		if err != nil {
			return out, "", err
		}
		result := c.service.GenerateTests(ctx, service.TestsRequest{ReviewRequest: req, System: in.System, Component: in.Component, Spec: in.Spec})
		if err := failedIn(req.Dir, result.Header); err != nil {
			return out, "", err
		}
		out = testsOutput{TestsResult: result, Root: req.Dir}
		out.Tests, out.Paging, err = page(result.Tests, in.Cursor)
		return out, report.Tests(result, out.Tests) + rootNote(out.Root) + out.footer(), err
	})
}
