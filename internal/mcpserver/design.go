package mcpserver

import (
	"context"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/kernel"
)

// orString lets each item of a list be a string as well as its object.
func orString(list *jsonschema.Schema, description string) {
	list.Items.AdditionalProperties = nil
	list.Description, list.Items = description, &jsonschema.Schema{AnyOf: []*jsonschema.Schema{{Type: "string"}, list.Items}}
}

// names lists only the short form of components, to spare tokens. Objects are read too.
func names(description string) *jsonschema.Schema {
	return &jsonschema.Schema{Type: "array", Items: &jsonschema.Schema{Type: "string"}, Description: description}
}

type architectureInput struct {
	System       string             `json:"system" jsonschema:"What it is and must do"`
	Components   []kernel.Component `json:"components,omitempty"`
	Flows        []kernel.Flow      `json:"flows,omitempty"`
	Dependencies []kernel.Component `json:"dependencies,omitempty"`
	Cursor       string             `json:"cursor,omitempty"`
}

type architectureOutput struct {
	kernel.DesignResult
	Paging
}

func reviewArchitectureTool() tool {
	return define(spec{
		name: "review_architecture", group: "review",
		description: "Review a design of several services and the calls between them: single points of failure, " +
			"timeout and retry budgets along call chains. Returns findings and questions.",
		refine: func(input *jsonschema.Schema) {
			component, flow := input.Properties["components"].Items.Properties, input.Properties["flows"].Items.Properties
			component["type"].Description = "api, database, queue, worker… or a product"
			component["guards"].Description = "Pattern ids; no:ID refuses one"
			flow["timeout"].Description = "Per attempt: 2s, or none"
			orString(input.Properties["components"], `As "Postgres: one instance"`)
			orString(input.Properties["flows"], `As "web -> api (5s timeout, 2 retries) -> db"`)
			input.Properties["dependencies"] = names("Outside services")
		},
	}, func(ctx context.Context, c *call, in architectureInput) (out architectureOutput, text string, err error) {
		project, err := c.project(ctx)
		if err != nil {
			return out, "", err
		}
		result := project.ReviewArchitecture(kernel.Architecture{System: in.System, Components: in.Components, Flows: in.Flows, Dependencies: in.Dependencies})
		if err := failed(result.Header); err != nil {
			return out, "", err
		}
		out.DesignResult = result
		out.Findings, out.Paging, err = page(result.Findings, in.Cursor)
		return out, report.Design(result, out.Findings) + out.footer(), err
	})
}

type componentInput struct {
	Type         string             `json:"component_type" jsonschema:"webhook, queue, cache, worker, payment… or a product"`
	Description  string             `json:"description" jsonschema:"What it does, and its guards"`
	Dependencies []kernel.Component `json:"dependencies,omitempty"`
	Cursor       string             `json:"cursor,omitempty"`
}

type componentOutput struct {
	kernel.ComponentResult
	Paging
}

func analyzeComponentTool() tool {
	return define(spec{
		name: "analyze_component", group: "review",
		description: "Review one component from a description, without code. Returns findings, questions, and a checklist of what fails in its type.",
		refine:      func(input *jsonschema.Schema) { input.Properties["dependencies"] = names("What it uses") },
	}, func(ctx context.Context, c *call, in componentInput) (out componentOutput, text string, err error) {
		project, err := c.project(ctx)
		if err != nil {
			return out, "", err
		}
		result := project.AnalyzeComponent(kernel.ComponentRequest{Type: in.Type, Description: in.Description, Dependencies: in.Dependencies})
		if err := failed(result.Header); err != nil {
			return out, "", err
		}
		out.ComponentResult = result
		out.Findings, out.Paging, err = page(result.Findings, in.Cursor)
		return out, report.Component(result, out.Findings) + out.footer(), err
	})
}

type casesInput struct {
	System     string             `json:"system" jsonschema:"What it does, and with which products"`
	Components []kernel.Component `json:"components,omitempty"`
	Focus      string             `json:"focus,omitempty" jsonschema:"A component, principle or symptom"`
	Cursor     string             `json:"cursor,omitempty"`
}

type casesOutput struct {
	kernel.CasesResult
	Paging
}

func failureCasesTool() tool {
	return define(spec{
		name: "generate_failure_cases", group: "review",
		description: "List what could go wrong in a system as step-by-step scenarios in words, worst first, for a pre-mortem, game day or test plan. Writes no code.",
		refine:      func(input *jsonschema.Schema) { input.Properties["components"] = names("") },
	}, func(ctx context.Context, c *call, in casesInput) (out casesOutput, text string, err error) {
		project, err := c.project(ctx)
		if err != nil {
			return out, "", err
		}
		result := project.FailureCases(kernel.CasesRequest{Architecture: kernel.Architecture{System: in.System, Components: in.Components}, Focus: in.Focus})
		if err := failed(result.Header); err != nil {
			return out, "", err
		}
		out.CasesResult = result
		out.Cases, out.Paging, err = page(result.Cases, in.Cursor)
		return out, report.Cases(result, out.Cases) + out.footer(), err
	})
}
