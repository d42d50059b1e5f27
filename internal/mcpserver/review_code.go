package mcpserver

import (
	"context"
	"errors"
	"fmt"

	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/kernel"
)

// source is embedded in the arguments of every tool that reads code.
type source struct {
	Paths    []string `json:"paths,omitempty" jsonschema:"Files or folders; preferred to code"`
	Code     string   `json:"code,omitempty" jsonschema:"Source text"`
	Language string   `json:"language,omitempty" jsonschema:"python, javascript, typescript, tsx or go"`
}

// reviewRequest resolves the source. For paths, the request's Dir is the root that the result names.
func (c *call) reviewRequest(ctx context.Context, in source) (req service.ReviewRequest, err error) {
	req = service.ReviewRequest{Paths: in.Paths, Language: in.Language}
	if in.Code != "" {
		req.Code = []byte(in.Code)
	} else if len(in.Paths) > 0 {
		req.Dir, err = c.rootFor(ctx, in.Paths)
	}
	return req, err
}

// project returns the service as the root's faultline.toml has taught it.
func (c *call) project(ctx context.Context) (*service.Service, error) {
	root, err := c.rootFor(ctx, nil)
	if err != nil {
		return nil, err
	}
	in, failure := c.service.In(ctx, root)
	if failure != nil {
		return nil, failure
	}
	return in, nil
}

// failedIn is failed for an operation on paths: a wrong root is the usual cause, so it is named.
func failedIn(root string, header kernel.Header) error {
	err := failed(header)
	if failure, ok := errors.AsType[*kernel.Error](err); ok && root != "" {
		return &kernel.Error{Code: failure.Code, Message: fmt.Sprintf("%s (paths are relative to %s)", failure.Message, root)}
	}
	return err
}

type reviewCodeInput struct {
	source
	Diff          string   `json:"diff,omitempty" jsonschema:"Git ref: report only what is new since it. HEAD for uncommitted work"`
	MinConfidence *float64 `json:"min_confidence,omitempty" jsonschema:"0 to 1; 0 shows every finding"`
	Schedules     bool     `json:"schedules,omitempty" jsonschema:"Add how each finding happens"`
	Cursor        string   `json:"cursor,omitempty"`
}

type reviewCodeOutput struct {
	kernel.CodeResult
	Paging
	Root string `json:"root,omitempty"`
	// Unlisted counts what was cut from warnings, coverage.skipped and coverage.parse_errors.
	Unlisted int `json:"coverage_unlisted,omitempty"`
}

func reviewCodeTool() tool {
	return define(spec{
		name: "review_code", group: "review",
		description: "Find how written code fails in production: races, double charges, partial commits, bad retries, missing timeouts. " +
			"Give paths or code. Returns findings with lines and fixes, and passed.",
	}, reviewCode)
}

func reviewCode(ctx context.Context, c *call, in reviewCodeInput) (out reviewCodeOutput, text string, err error) {
	if in.Diff != "" && in.Code == "" && len(in.Paths) == 0 {
		in.Paths = []string{"."}
	}
	req, err := c.reviewRequest(ctx, in.source)
	if err != nil {
		return out, "", err
	}
	req.MinConfidence, req.Schedules, req.Diff = in.MinConfidence, in.Schedules, in.Diff
	root := req.Dir
	if req.Code != nil { // it has no paths, but the project's models and settings hold for it
		if req.Dir, err = c.rootFor(ctx, nil); err != nil {
			return out, "", err
		}
	}
	result := c.service.Review(ctx, req)
	if err := failedIn(root, result.Header); err != nil {
		return out, "", err
	}
	out = reviewCodeOutput{CodeResult: result, Root: root}
	if out.Findings, out.Paging, err = page(result.Findings, in.Cursor); err != nil {
		return out, "", err
	}
	out.Unlisted = cut(&out.Coverage.Skipped) + cut(&out.Coverage.ParseErrors) + cut(&out.Warnings)
	text = report.ReviewPage(forAgent, result, out.Findings)
	if out.Root != "" {
		text += fmt.Sprintf("  paths are relative to %s\n", out.Root)
	}
	return out, text + out.footer(), nil
}

// cut shortens a list that every page repeats, and returns how many it dropped.
func cut[T any](list *[]T) int {
	const most = 10
	dropped := max(0, len(*list)-most)
	*list = (*list)[:len(*list)-dropped]
	return dropped
}
