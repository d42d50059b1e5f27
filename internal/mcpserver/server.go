// Package mcpserver is the door for coding agents. A tool is one file here and one line in tools.
package mcpserver

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"github.com/mark3labs/mcp-go/server"

	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/kernel"
)

var tools = append([]func() tool{
	reviewCodeTool,
	reviewPlanTool,
	reviewArchitectureTool,
	analyzeComponentTool,
	checkIdempotencyTool,
	checkRetrySafetyTool,
	checkTransactionSafetyTool,
	failureCasesTool,
	failureTestsTool,
	checkInvariantTool,
	lookupTool,
	principlesTool,
	failuresTool,
}, slices.Concat(fmecaTools, faultTools)...)

const instructions = `Faultline finds how code or a plan fails in production: double charges, lost updates, missing timeouts. It is offline and deterministic.
For work that touches a database, queue, payment or other service, follow this loop:
1. Plan. Call lookup with the task in words for a checklist, and write the steps.
2. Review the plan, and settle its findings and questions.
3. Write the code. lookup gives each pattern with an example.
4. Review the code with review_code, by paths when the files exist. Fix and repeat until passed is true.
5. Test each fix with generate_failure_tests: a test should fail before the fix and pass after it.
No findings is not proof of safety: coverage says what was seen. If a result has next_cursor, repeat the call with it as cursor.`

// Options configure a server.
type Options struct {
	// Root is the folder that paths resolve against. If empty, it is the client's root, or else the
	// working directory.
	Root string
	// Groups names the groups of tools to offer. If empty, all are offered.
	Groups []string
	// Log receives diagnostics. If nil, they are dropped.
	Log io.Writer
	// Admit, if set, sees every call first, and refuses it by returning an error.
	Admit func(ctx context.Context, tool Tool, arguments json.RawMessage) *kernel.Error
	// Observe, if set, sees the structured result of every call.
	Observe func(tool string, result any, took time.Duration)
}

// Server offers the service's operations as tools, and the graph's nodes as resources.
type Server struct {
	service     *service.Service
	root        string
	log         io.Writer
	protocol    *server.MCPServer
	offered     []Tool
	shelf       shelf
	admit       func(context.Context, Tool, json.RawMessage) *kernel.Error
	observe     func(string, any, time.Duration)
	inputClosed atomic.Bool
}

// New returns a server, or a *kernel.Error that says which option is wrong.
func New(svc *service.Service, options Options) (*Server, error) {
	s := &Server{service: svc, log: cmp.Or(options.Log, io.Discard), admit: options.Admit, observe: options.Observe}
	if options.Root != "" {
		root, err := filepath.Abs(options.Root)
		if err != nil || !isFolder(root) {
			return nil, &kernel.Error{Code: "path_not_found", Message: fmt.Sprintf("the root %q is not a folder; give the project's folder", options.Root)}
		}
		s.root = root
	}
	s.protocol = server.NewMCPServer("faultline", kernel.Version,
		server.WithInstructions(instructions),
		server.WithToolCapabilities(false),
		server.WithResourceCapabilities(false, false),
		server.WithResourceRecovery(),
		fmecaAliases(),
	)
	if err := s.addTools(options.Groups); err != nil {
		return nil, err
	}
	s.addResources()
	return s, nil
}

// Protocol returns the server for a transport other than stdio to carry.
func (s *Server) Protocol() *server.MCPServer { return s.protocol }

func (s *Server) addTools(wanted []string) error {
	var groups []string
	for _, build := range tools {
		t := build()
		if !slices.Contains(groups, t.group) {
			groups = append(groups, t.group)
		}
		if len(wanted) == 0 || slices.Contains(wanted, t.group) {
			s.offer(t)
		}
	}
	for _, group := range wanted {
		if !slices.Contains(groups, group) {
			return service.InvalidArgument("there is no group of tools called %q; use %s", group, strings.Join(groups, ", "))
		}
	}
	return nil
}

func isFolder(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
