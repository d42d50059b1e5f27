package mcpserver

import (
	"context"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/kernel"
)

type reviewPlanInput struct {
	Feature   string      `json:"feature,omitempty" jsonschema:"What is being built"`
	Plan      kernel.Plan `json:"plan"`
	Context   string      `json:"context,omitempty" jsonschema:"Facts about the system; answers to earlier questions"`
	Schedules bool        `json:"schedules,omitempty" jsonschema:"Add how each finding happens"`
	Cursor    string      `json:"cursor,omitempty"`
}

type reviewPlanOutput struct {
	kernel.PlanResult
	Paging
}

// planSchema describes a kernel.Plan, which no struct can.
func planSchema() *jsonschema.Schema {
	return &jsonschema.Schema{Description: "Markdown, or steps", AnyOf: []*jsonschema.Schema{{Type: "string"}, {Type: "array", Items: stepSchema()}}}
}

func stepSchema() *jsonschema.Schema {
	return &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Type: "string"}, {Type: "object", Properties: map[string]*jsonschema.Schema{
		"text":   {Type: "string"},
		"effect": {Type: "string", Description: "db-write, payment, http, publish, ack…"},
		"target": {Type: "string"},
		"guards": {Type: "array", Items: &jsonschema.Schema{Type: "string"}, Description: "Pattern ids; no:ID refuses one"},
	}}}}
}

func reviewPlanTool() tool {
	t := define(spec{
		name: "review_plan", group: "review",
		description: "Review the steps of a feature before writing its code. " +
			"Returns the steps that fail in production, questions to settle, and suggested_plan with the fixes worked in.",
		refine: func(input *jsonschema.Schema) { input.Properties["plan"] = planSchema() },
	}, reviewPlan)
	output := outputSchema[reviewPlanOutput]()
	output.Properties["suggested_plan"].Items = stepSchema()
	t.listing.RawOutputSchema = mustJSON(output)
	return t
}

func reviewPlan(ctx context.Context, c *call, in reviewPlanInput) (out reviewPlanOutput, text string, err error) {
	project, err := c.project(ctx)
	if err != nil {
		return out, "", err
	}
	result := project.ReviewPlan(kernel.PlanRequest{Feature: in.Feature, Plan: in.Plan, Context: in.Context, Schedules: in.Schedules})
	if err := failed(result.Header); err != nil {
		return out, "", err
	}
	if in.Cursor != "" { // the first page has carried it
		result.SuggestedPlan = []kernel.PlanStep{}
	}
	out = reviewPlanOutput{PlanResult: result}
	if out.Findings, out.Paging, err = page(result.Findings, in.Cursor); err != nil {
		return out, "", err
	}
	return out, report.Plan(forAgent, result, out.Findings) + out.footer(), nil
}
