package mcpserver

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/faults/compose"
	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/service/risk"
	"github.com/faultline/faultline/kernel"
)

const faultsGroup = "faults"

var faultTools = []func() tool{runTestTool, runSingleTestTool, listTestsTool, checkSpecTool, generateFaultsTool, initFromComposeTool, initSpecTool}

// runsPrograms annotates a tool that starts whatever a spec names, and that may do anything.
var runsPrograms = &mcp.ToolAnnotation{ReadOnlyHint: new(false), DestructiveHint: new(true), IdempotentHint: new(false), OpenWorldHint: new(true)}

type specInput struct {
	File string `json:"file" jsonschema:"Path of the .star spec"`
}

func (c *call) specAt(ctx context.Context, file string) (faults.Source, error) {
	root, err := c.rootFor(ctx, []string{file})
	return faults.Source{Dir: root, File: file}, err
}

// progress tells the client how far a call has come, if it asked.
func (c *call) progress(ctx context.Context, done, total int, message string) {
	meta, protocol := c.request.Params.Meta, server.ServerFromContext(ctx)
	if meta == nil || meta.ProgressToken == nil || protocol == nil {
		return
	}
	params := map[string]any{"progressToken": meta.ProgressToken, "progress": done, "total": total, "message": message}
	if err := protocol.SendNotificationToClient(ctx, "notifications/progress", params); err != nil {
		fmt.Fprintf(c.log, "progress was not sent: %v\n", err)
	}
}

type runInput struct {
	specInput
	Seed   *uint64 `json:"seed,omitempty" jsonschema:"Fixes every fault decision"`
	Events bool    `json:"events,omitempty" jsonschema:"Add the whole event log, which is long"`
	Record bool    `json:"record,omitempty" jsonschema:"Verify the FMECA mitigations that passing tests name with verifies="`
}

func runTestTool() tool {
	return keepingResult(define(spec{
		name: "run_test", group: faultsGroup, annotations: runsPrograms,
		description: "Run every fault test of a spec. Starts the programs that it names, injects faults, and gives each verdict with diagnostics and a replay command.",
	}, func(ctx context.Context, c *call, in runInput) (faults.Result, string, error) {
		return c.runSpec(ctx, in, "")
	}))
}

func runSingleTestTool() tool {
	type input struct {
		runInput
		Test string `json:"test" jsonschema:"A name with or without test_, a glob, or ~regex"`
	}
	return keepingResult(define(spec{
		name: "run_single_test", group: faultsGroup, annotations: runsPrograms,
		description: "Run one fault test of a spec. Starts the programs that it names. Give a failure's seed to replay it.",
	}, func(ctx context.Context, c *call, in input) (faults.Result, string, error) {
		if in.Test == "" {
			return faults.Result{}, "", service.InvalidArgument("test is empty; list_tests gives the names")
		}
		return c.runSpec(ctx, in.runInput, in.Test)
	}))
}

func (c *call) runSpec(ctx context.Context, in runInput, test string) (result faults.Result, _ string, _ error) {
	if in.Seed != nil && *in.Seed > faults.MaxSeed {
		return result, "", service.InvalidArgument("seed must be at most %d", uint64(faults.MaxSeed))
	}
	source, err := c.specAt(ctx, in.File)
	if err != nil {
		return result, "", err
	}
	const timelinesShown = 3
	var text strings.Builder
	style, reported, timelines := report.Style{Agent: true}, 0, 0
	result = faults.Run(ctx, faults.Request{
		Source: source, Test: test, Seed: in.Seed, Events: in.Events,
		Print:   func(line string) { fmt.Fprintln(c.log, report.Printed(line)) },
		OnStart: func(seed uint64, total int) { c.progress(ctx, 0, total, fmt.Sprintf("seed %d", seed)) },
		OnResult: func(t faults.TestResult, done, total int) {
			if t.Timeline != nil {
				if timelines++; timelines > timelinesShown {
					t.Timeline = nil
				}
			}
			text.WriteString(report.FaultTest(style, t))
			if done > reported { // progress must rise, and a test may have several runs
				reported = done
				c.progress(ctx, done, total, t.Name+": "+t.Result)
			}
		},
	})
	if in.Record {
		risk.Record(ctx, source.Dir, &result)
	}
	if result.Error != nil {
		report.Error(&text, style, result.Error)
		return result, text.String(), nil
	}
	return result, text.String() + report.FaultSummary(style, result), nil
}

// keepingResult marks a run that could not be done as an error, and keeps its diagnostics. The
// schema must also admit the common error result, whose version is Faultline's and so a string.
func keepingResult(t tool) tool {
	var output jsonschema.Schema
	if err := json.Unmarshal(t.listing.RawOutputSchema, &output); err != nil {
		panic(err)
	}
	output.Properties["version"] = &jsonschema.Schema{Types: []string{"integer", "string"}}
	t.listing.RawOutputSchema = mustJSON(&output)
	run := t.run
	t.run = func(ctx context.Context, c *call) (*mcp.CallToolResult, error) {
		result, err := run(ctx, c)
		if err == nil {
			result.IsError = result.StructuredContent.(faults.Result).Error != nil
		}
		return result, err
	}
	return t
}

func listTestsTool() tool {
	return define(spec{
		name: "list_tests", group: faultsGroup, description: "Name the fault tests of a spec. Starts nothing.",
	}, func(ctx context.Context, c *call, in specInput) (listing faults.Listing, text string, err error) {
		source, err := c.specAt(ctx, in.File)
		if err != nil {
			return listing, "", err
		}
		listing = faults.List(ctx, source)
		text = fmt.Sprintf("Tests in %s: %d\n", listing.File, listing.Count)
		for _, t := range listing.Tests {
			text += report.Printed(t.Name) + "\n"
		}
		return listing, text, failed(listing.Header)
	})
}

func checkSpecTool() tool {
	type input struct {
		specInput
		MaxInstances uint32 `json:"max_instances,omitempty" jsonschema:"The most runs to allow"`
	}
	return define(spec{
		name: "check_spec", group: faultsGroup, description: "Check a fault test spec, and give each mistake with its line. Starts nothing.",
	}, func(ctx context.Context, c *call, in input) (result faults.CheckResult, text string, err error) {
		source, err := c.specAt(ctx, in.File)
		if err != nil {
			return result, "", err
		}
		result = faults.Check(ctx, source, int(in.MaxInstances))
		return result, report.SpecCheck(report.Style{Agent: true}, result), failed(result.Header)
	})
}

func generateFaultsTool() tool {
	type input struct {
		specInput
		Scenario string `json:"scenario,omitempty" jsonschema:"The only scenario to take"`
	}
	return define(spec{
		name: "generate_faults", group: faultsGroup, annotations: runsPrograms,
		description: "Run a spec's scenarios once, starting its programs, and return a spec that crosses them with dependency failures, lost responses, duplicates and kills. Save it beside the first.",
	}, func(ctx context.Context, c *call, in input) (result faults.Generated, text string, err error) {
		source, err := c.specAt(ctx, in.File)
		if err != nil {
			return result, "", err
		}
		result = faults.Generate(ctx, faults.GenerateRequest{
			Source: source, Scenario: in.Scenario,
			OnScenario: func(name string, done, total int) { c.progress(ctx, done, total, name) },
		})
		for _, note := range result.Notes {
			text += "# Note: " + report.Printed(note) + "\n"
		}
		return result, text + result.Code, failed(result.Header)
	})
}

func initFromComposeTool() tool {
	type input struct {
		ComposeFile string `json:"compose_file" jsonschema:"Path of the Compose file"`
	}
	return define(spec{
		name: "init_from_compose", group: faultsGroup,
		description: "Turn a Compose file into a fault test spec of local processes. Fill each GAP, and save it beside that file. Writes nothing.",
	}, func(ctx context.Context, c *call, in input) (out faults.SpecText, text string, err error) {
		path := in.ComposeFile
		root, err := c.rootFor(ctx, []string{path})
		if err != nil {
			return out, "", err
		}
		if !filepath.IsAbs(path) {
			path = filepath.Join(root, path)
		}
		if text, err = compose.Import(ctx, path); err != nil {
			return out, "", &kernel.Error{Code: "invalid_compose_file", Message: err.Error()}
		}
		return faults.SpecText{Header: kernel.NewHeader(nil), Code: text}, text, nil
	})
}

func initSpecTool() tool {
	type input struct {
		Binary   string `json:"binary" jsonschema:"Path of the service's program"`
		Name     string `json:"name,omitempty" jsonschema:"Default myapp"`
		Port     int    `json:"port,omitempty" jsonschema:"Default 8080"`
		Protocol string `json:"protocol,omitempty" jsonschema:"http (default) or tcp"`
	}
	return define(spec{
		name: "init_spec", group: faultsGroup, description: "Return a first fault test spec for one service. Writes nothing.",
	}, func(_ context.Context, _ *call, in input) (faults.SpecText, string, error) {
		text, failure := faults.Starter{Binary: in.Binary, Name: in.Name, Port: in.Port, Protocol: in.Protocol}.Spec()
		out := faults.SpecText{Header: kernel.NewHeader(failure), Code: text}
		return out, text, failed(out.Header)
	})
}
