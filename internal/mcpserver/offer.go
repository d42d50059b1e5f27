package mcpserver

import (
	"context"
	"encoding/json"
	"time"

	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
)

// Tool is a tool on offer. The HTTP API and the site's reference are derived from these.
type Tool struct {
	Listing mcp.Tool
	Group   string
	handle  server.ToolHandlerFunc
}

// Tools returns the tools on offer, in the order of their table.
func (s *Server) Tools() []Tool { return s.offered }

// Call runs the tool outside any MCP session and returns its structured result, which may be a failure's.
func (t Tool) Call(ctx context.Context, arguments json.RawMessage) (any, error) {
	var request mcp.CallToolRequest
	request.Params.Name, request.Params.RawArguments = t.Listing.Name, arguments
	result, err := t.handle(ctx, request)
	if err != nil {
		return nil, err
	}
	return result.StructuredContent, nil
}

func (s *Server) offer(t tool) {
	offered, handle := Tool{Listing: t.listing, Group: t.group}, s.handler(t)
	offered.handle = func(ctx context.Context, request mcp.CallToolRequest) (result *mcp.CallToolResult, _ error) {
		defer func(start time.Time) {
			if s.observe != nil && result != nil && result.StructuredContent != nil { // a request for roots is not yet a result
				s.observe(t.listing.Name, result.StructuredContent, time.Since(start))
			}
		}(time.Now())
		if s.admit != nil {
			arguments := request.Params.RawArguments
			if len(arguments) == 0 {
				arguments = mustJSON(request.Params.Arguments)
			}
			if refusal := s.admit(ctx, offered, arguments); refusal != nil {
				return t.errorResult(refusal), nil
			}
		}
		return handle(ctx, request)
	}
	s.offered = append(s.offered, offered)
	s.protocol.AddTool(t.listing, offered.handle)
}
