package web

import (
	"bytes"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/faultline/faultline/internal/mcpserver"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/kernel"
	"github.com/faultline/faultline/web/internal/guard"
)

// operation is one row of the table from which POST /api/<name>, the OpenAPI document and the tool
// reference are all derived.
type operation struct {
	name, description string
	// tool is set if agents have the operation too.
	tool          *mcpserver.Tool
	input, output json.RawMessage
	// run returns a result that embeds kernel.Header.
	run func(ctx context.Context, arguments json.RawMessage) (any, error)
}

// Tools of the group review touch the disk only when given paths, and those of fmeca always may. Any
// other group stays off HTTP: a fault test runs programs.
const reviewGroup, riskGroup = "review", "fmeca"

// ToolGroups are the groups of tools that a site serves.
var ToolGroups = []string{reviewGroup, riskGroup}

func (op operation) overHTTP() bool {
	return op.tool == nil || slices.Contains(ToolGroups, op.tool.Group)
}

// addTools makes an operation of every MCP tool.
func (s *Site) addTools() (err error) {
	s.mcp, err = mcpserver.New(s.service, mcpserver.Options{Root: s.options.Root, Log: s.options.Log, Admit: admitTool, Observe: s.metrics.Call})
	if err != nil {
		return err
	}
	for _, tool := range s.mcp.Tools() {
		op := operation{
			name: tool.Listing.Name, description: tool.Listing.Description, tool: &tool,
			input: tool.Listing.RawInputSchema, output: tool.Listing.RawOutputSchema, run: tool.Call,
		}
		if s.operations = append(s.operations, op); !op.overHTTP() {
			s.mcp.Protocol().DeleteTools(op.name)
		}
	}
	return nil
}

func admitTool(ctx context.Context, tool mcpserver.Tool, arguments json.RawMessage) *kernel.Error {
	var given struct {
		Paths []json.RawMessage
		Diff  string
		Spec  string
	}
	readable := json.Unmarshal(arguments, &given) == nil
	if given.Spec != "" { // it could read the server's environment, and any file
		return service.InvalidArgument("a spec is not loaded over HTTP; use faultline mcp, or faultline generate --from-finding")
	}
	if tool.Group == reviewGroup && readable && len(given.Paths) == 0 && given.Diff == "" {
		return nil
	}
	return guard.DiskRefusal(ctx)
}

// addOperation adds an operation that only the site needs. It must not touch the disk, since anyone
// may call it. Out embeds kernel.Header.
func addOperation[In, Out any](s *Site, name, description string, run func(context.Context, In) Out) {
	s.operations = append(s.operations, operation{
		name: name, description: description, input: schemaOf[In](), output: openSchema[Out](),
		run: func(ctx context.Context, arguments json.RawMessage) (any, error) {
			var in In
			decoder := json.NewDecoder(bytes.NewReader(arguments))
			decoder.DisallowUnknownFields()
			if err := decoder.Decode(&in); err != nil {
				cause := strings.TrimPrefix(err.Error(), "json: ")
				return kernel.NewHeader(service.InvalidArgument("%.200s; /tools/%s/ lists the arguments", cause, name)), nil
			}
			return run(ctx, in), nil
		},
	})
}

func schemaOf[T any]() json.RawMessage { return mustJSON(infer[T]()) }

// openSchema describes a result, which may gain fields.
func openSchema[T any]() json.RawMessage {
	schema := infer[T]()
	schema.AdditionalProperties = nil
	return mustJSON(schema)
}

// infer falls back to any object for a type that has no schema, such as a recursive one.
func infer[T any]() *jsonschema.Schema {
	if schema, err := jsonschema.For[T](nil); err == nil {
		return schema
	}
	return &jsonschema.Schema{Type: "object"}
}
