// Package web is Faultline's site: the graph's pages, the manual, the labs, the JSON API and MCP over
// HTTP. One registry of routes is both served and exported.
package web

import (
	"cmp"
	"fmt"
	"io"
	"io/fs"
	"slices"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/mcpserver"
	"github.com/faultline/faultline/internal/metrics"
	"github.com/faultline/faultline/internal/service"
)

// sections add the site's routes and operations. They run in this order, and pages are rendered only
// after all have run, so a page may link to whatever any section adds.
var sections = []func(*Site) error{
	(*Site).addLabGraph,
	(*Site).addStatic,
	(*Site).addHome,
	(*Site).addCatalog,
	(*Site).addMap,
	(*Site).addManual,
	(*Site).addTools,
	(*Site).addGraphQueries,
	(*Site).addLabs,
	(*Site).addPlayground,
}

// indexes describe what the sections have added.
var indexes = []func(*Site) error{
	(*Site).addReference,
	(*Site).addSearch,
}

// Options configure a site.
type Options struct {
	// Labs is a folder of further labs, laid out as content/labs is.
	Labs fs.FS
	// NoSolutions keeps the labs' solutions out of every page and file.
	NoSolutions bool
	// Root is the project's folder, which the API's paths cannot leave. If empty, it is the working directory.
	Root string
	// Hosts are the names by which the server may be reached, besides localhost and addresses in numbers.
	Hosts []string
	// Token, if set, must come with every request that touches the disk. Without one, such requests are
	// served only on a loopback address, and only if Hosts is empty.
	Token string
	// Base is the path at which an export will be hosted. Only its 404.html needs to know.
	Base string
	// Log receives diagnostics. If nil, they are dropped.
	Log io.Writer
}

// Site holds every route and operation. Only its metrics change once it is made, and it is safe for concurrent use.
type Site struct {
	options    Options
	service    *service.Service
	graph      *graph.Graph
	mcp        *mcpserver.Server
	metrics    *metrics.Recorder
	routes     map[string]*route
	operations []operation
	// chapters are the pages of the manual, in reading order.
	chapters []link
	// labLinks are in teaching order. The graph's pages link to the labs that teach their modes.
	labLinks []labLink
}

// New returns a site, or an error that says which option or content is wrong.
func New(options Options) (*Site, error) {
	options.Log, options.Root = cmp.Or(options.Log, io.Discard), cmp.Or(options.Root, ".")
	s := &Site{options: options, service: service.New(), metrics: metrics.New(), routes: map[string]*route{}}
	g, failure := s.service.Graph()
	if failure != nil {
		return nil, failure
	}
	s.graph = g
	for _, add := range slices.Concat(sections, indexes) {
		if err := add(s); err != nil {
			return nil, err
		}
	}
	return s, nil
}

func (s *Site) logf(format string, args ...any) {
	fmt.Fprintf(s.options.Log, format+"\n", args...)
}
