package faults

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/faults/eventlog"
	"github.com/faultline/faultline/internal/faults/proxy"
)

// edge says that one service calls another.
type edge struct{ from, to *service }

// write is a kind of request that changes something. from is nil if the test sent it.
type write struct {
	from *service
	to   *endpoint
	// match is the keywords of a rule that picks it out, and title a name for it.
	match, title string
}

// traffic is what a scenario did when it ran with no fault.
type traffic struct {
	edges  []edge
	writes []write
	// trouble says why the run was no guide, if it was none.
	trouble string
}

// survey runs a scenario once, and reads its traffic in terms of loaded.
func (s *suite) survey(ctx context.Context, loaded *spec, sc *scenario) (seen traffic) {
	s.Events = true
	t, _ := s.runOnce(ctx, testPrefix+strings.TrimPrefix(sc.name, testPrefix), 0, nil)
	if t.Result != Pass {
		seen.trouble = t.Reason
		return seen
	}
	begun := false
	for _, e := range t.Events {
		if begun = begun || e.Type == eventlog.BodyStart; !begun || e.Type != eventlog.Proxy || e.Fields["phase"] != string(proxy.Requested) {
			continue
		}
		from, to := loaded.service(e.Fields["source"]), loaded.service(e.Service)
		if from != nil && !slices.Contains(seen.edges, edge{from, to}) {
			seen.edges = append(seen.edges, edge{from, to})
		}
		w := write{from: from, to: to.interfaces[slices.IndexFunc(to.interfaces, func(i *endpoint) bool { return i.name == e.Fields["interface"] })]}
		w.match, w.title = describeWrite(w.to.protocol, e.Fields)
		// What a test writes straight to a store is its fixture, and no part of the system.
		fixture := from == nil && (w.to.protocol == proxy.Postgres || w.to.protocol == proxy.Redis)
		if e.Fields["write"] == "true" && !fixture && !slices.Contains(seen.writes, w) {
			seen.writes = append(seen.writes, w)
		}
	}
	// Concurrent requests arrive in any order, and the output should not show it.
	slices.SortFunc(seen.edges, func(a, b edge) int { return strings.Compare(a.from.name+" "+a.to.name, b.from.name+" "+b.to.name) })
	slices.SortFunc(seen.writes, func(a, b write) int { return strings.Compare(a.name()+a.match, b.name()+b.match) })
	return seen
}

func (w write) source() string {
	if w.from == nil {
		return testSource
	}
	return w.from.name
}

func (w write) name() string { return w.source() + "_" + w.to.owner.name + "_" + w.title }

var (
	segment = regexp.MustCompile(`[^/:]+`)
	// plainWord may end in one digit, as "v1" and "oauth2" do.
	plainWord = regexp.MustCompile(`^[^\d]{1,23}\d?$`)
	sqlWrite  = regexp.MustCompile(`(?i)^\s*(INSERT\s+INTO|UPDATE|DELETE\s+FROM|MERGE\s+INTO)\s+([^\s(;]+)`)
)

// withoutIDs puts * for each part of a path or a key that another run might not repeat.
func withoutIDs(path string) string {
	return segment.ReplaceAllStringFunc(path, func(part string) string {
		if plainWord.MatchString(part) {
			return part
		}
		return "*"
	})
}

func describeWrite(protocol proxy.Protocol, fields eventlog.Fields) (match, title string) {
	command := fields["command"]
	switch protocol {
	case proxy.HTTP:
		path := withoutIDs(fields["path"])
		return fmt.Sprintf("method = %q, path = %q", fields["method"], path), fields["method"] + "_" + path
	case proxy.Postgres:
		if parts := sqlWrite.FindStringSubmatch(fields["query"]); parts != nil {
			return fmt.Sprintf("query = %q", strings.Join(strings.Fields(strings.ToUpper(parts[1])), " ")+" "+parts[2]+"*"), command + "_" + parts[2]
		}
	case proxy.Redis:
		if key := withoutIDs(fields["key"]); key != "" {
			return fmt.Sprintf("command = %q, key = %q", command, key), command + "_" + key
		}
	default:
		return "", "send"
	}
	return fmt.Sprintf("command = %q", command), command
}

// declaredEdges are those that the spec's text shows.
func (s *spec) declaredEdges() (edges []edge) {
	for _, from := range s.services {
		for _, to := range s.callees(from) {
			edges = append(edges, edge{from, to})
		}
	}
	return edges
}
