package mcpserver

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/report"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/kernel"
)

const markdownType = "text/markdown"

// shelf is the graph whose nodes are on offer as resources.
type shelf struct {
	mu    sync.Mutex
	graph *graph.Graph
	uris  map[string]bool
}

// addResources looks at the project before each request, since its own pages can change while the server runs.
func (s *Server) addResources() {
	hooks := s.protocol.GetHooks()
	hooks.AddBeforeListResources(func(ctx context.Context, _ any, _ *mcp.ListResourcesRequest) { s.restock(ctx) })
	hooks.AddBeforeReadResource(func(ctx context.Context, _ any, _ *mcp.ReadResourceRequest) { s.restock(ctx) })
}

func (s *Server) ownProject(ctx context.Context) (*service.Service, *kernel.Error) {
	return s.service.In(ctx, cmp.Or(s.root, "."))
}

// restock offers both ends of every edge. The graph admits no page without one.
func (s *Server) restock(ctx context.Context) {
	project, failure := s.ownProject(ctx)
	if failure != nil { // a hook cannot fail its request, but reading any page will give the cause
		fmt.Fprintf(s.log, "the project's own pages are not offered: %v\n", failure)
		project = s.service
	}
	g, failure := project.Graph()
	s.shelf.mu.Lock()
	defer s.shelf.mu.Unlock()
	if failure != nil || g == s.shelf.graph {
		return
	}
	uris := map[string]bool{}
	for _, edge := range g.Edges() {
		for _, ref := range []graph.Ref{edge.From, edge.To} {
			if node, _ := g.Node(ref.Kind, ref.ID); !uris[ref.URI()] {
				uris[ref.URI()] = true
				delete(s.shelf.uris, ref.URI())
				resource := mcp.NewResource(ref.URI(), ref.Kind.Folder()+"/"+ref.ID, mcp.WithResourceDescription(node.Summary), mcp.WithMIMEType(markdownType))
				resource.Title = node.Title
				s.protocol.AddResource(resource, s.readResource)
			}
		}
	}
	s.protocol.DeleteResources(slices.Collect(maps.Keys(s.shelf.uris))...)
	s.shelf.graph, s.shelf.uris = g, uris
}

func (s *Server) readResource(ctx context.Context, request mcp.ReadResourceRequest) ([]mcp.ResourceContents, error) {
	project, failure := s.ownProject(ctx)
	if failure != nil {
		return nil, failure
	}
	result := project.Lookup(kernel.LookupRequest{Query: request.Params.URI})
	if err := failed(result.Header); err != nil {
		return nil, err
	}
	return []mcp.ResourceContents{mcp.TextResourceContents{URI: request.Params.URI, MIMEType: markdownType, Text: report.Lookup(forAgent, result)}}, nil
}
