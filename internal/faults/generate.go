package faults

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"go.starlark.net/starlark"

	"github.com/faultline/faultline/internal/faults/proxy"
	"github.com/faultline/faultline/internal/faults/seccomp"
	"github.com/faultline/faultline/kernel"
)

// GenerateRequest asks for fault tests of a spec's scenarios.
type GenerateRequest struct {
	Source
	// Scenario, if set, is the only one to take.
	Scenario string
	// Static starts nothing, and goes by the spec's text alone.
	Static bool
	// OnScenario, if set, is called after each scenario.
	OnScenario func(name string, done, total int)
}

// Generated is a spec of fault tests, to be saved beside the spec that it loads. Its status is partial
// if a scenario could not be run; Notes says why.
type Generated struct {
	kernel.Header
	File      string   `json:"file"`
	Scenarios int      `json:"scenarios"`
	Services  int      `json:"services"`
	Mutations int      `json:"mutations"`
	Code      string   `json:"code"`
	Notes     []string `json:"notes,omitempty"`
	// Files has the same tests as Code, split by scenario.
	Files []GeneratedFile `json:"-"`
}

// GeneratedFile is the tests of one scenario.
type GeneratedFile struct {
	Path, Code string
	Mutations  int
}

// Generate runs each scenario once, and crosses it with the faults that its traffic allows.
func Generate(ctx context.Context, request GenerateRequest) Generated {
	s := newSuite(Request{Source: request.Source})
	defer s.close()
	failed := func(failure *kernel.Error) Generated {
		return Generated{Header: kernel.NewHeader(failure), File: s.program.File}
	}
	loaded, problem := s.program.load(ctx)
	if problem != nil {
		return failed(problem.failure())
	}
	scenarios, failure := loaded.chooseScenarios(request.Scenario)
	if failure == nil && !request.Static {
		failure = s.open()
	}
	if failure != nil {
		return failed(failure)
	}
	result := Generated{Header: kernel.NewHeader(nil), File: s.program.File, Scenarios: len(scenarios), Services: len(loaded.services)}
	whole := newDraft(loaded)
	for i, sc := range scenarios {
		var seen traffic
		if !request.Static {
			seen = s.survey(ctx, loaded, sc)
		}
		if ctx.Err() != nil {
			return failed(errCancelled)
		}
		if seen.trouble != "" {
			result.Status = kernel.StatusPartial
			result.Notes = append(result.Notes, fmt.Sprintf("%s does not pass without faults, so its requests are unknown and only the declared edges were used: %s", sc.name, seen.trouble))
		}
		own := newDraft(loaded)
		mutations := own.cross(sc, seen)
		result.Mutations += whole.cross(sc, seen)
		result.Files = append(result.Files, GeneratedFile{filepath.Join(filepath.Dir(s.program.File), sc.name+".faults.star"), own.text(), mutations})
		if mutations == 0 {
			result.Notes = append(result.Notes, sc.name+" has nothing to fault: it wrote nothing, and no service depends on another")
		}
		if request.OnScenario != nil {
			request.OnScenario(sc.name, i+1, len(scenarios))
		}
	}
	if len(loaded.invariants)+len(loaded.monitors) == 0 {
		result.Notes = append(result.Notes, "the spec has no invariant() or monitor(), so only a crash, a hang or the scenario's own assertions can fail these tests")
	}
	result.Code = whole.text()
	return result
}

func (s *spec) chooseScenarios(name string) ([]*scenario, *kernel.Error) {
	var names []string
	for _, sc := range s.scenarios {
		if names = append(names, sc.name); sc.name == name || testPrefix+sc.name == name {
			return []*scenario{sc}, nil
		}
	}
	switch {
	case len(names) == 0:
		return nil, &kernel.Error{Code: "no_scenarios", Message: s.File + " has no scenario; register a happy path with scenario(fn)"}
	case name != "":
		return nil, &kernel.Error{Code: "invalid_argument", Message: fmt.Sprintf("there is no scenario %q; the spec has %s", name, strings.Join(names, ", "))}
	}
	return s.scenarios, nil
}

// draft is a spec being written, which loads another.
type draft struct {
	source *spec
	loads  map[string]bool
	// names has the variable of each assumption, by its arguments.
	names              map[string]string
	assumptions, tests strings.Builder
}

func newDraft(source *spec) *draft {
	return &draft{source: source, loads: map[string]bool{}, names: map[string]string{}}
}

// refer writes a value of the source spec as the global that holds it, or else as fallback.
func (d *draft) refer(v starlark.Value, fallback string) string {
	if name := d.source.globalFor(v); name != "" {
		d.loads[name] = true
		return name
	}
	return fallback
}

func (d *draft) service(svc *service) string {
	return d.refer(svc, fmt.Sprintf("find_service(%q)", svc.name))
}

var (
	notInName = regexp.MustCompile(`[^a-z0-9]+`)
	plainName = regexp.MustCompile(`^[A-Za-z_]\w*$`)
)

func (d *draft) endpoint(e *endpoint) string {
	if !plainName.MatchString(e.name) {
		return fmt.Sprintf("getattr(%s, %q)", d.service(e.owner), e.name)
	}
	return d.service(e.owner) + "." + e.name
}

func slug(text string) string {
	name := strings.Trim(notInName.ReplaceAllString(strings.ToLower(fmt.Sprintf("%.150s", text)), "_"), "_")
	if !plainName.MatchString(name) {
		return "fault_" + name
	}
	return name
}

// assume declares an assumption, once, and returns its variable.
func (d *draft) assume(title, format string, args ...any) string {
	arguments := fmt.Sprintf(format, args...)
	if name, known := d.names[arguments]; known {
		return name
	}
	name := slug(title)
	taken := func() bool {
		return slices.Contains(slices.Collect(maps.Values(d.names)), name) || d.source.globals.Has(name) ||
			slices.ContainsFunc(d.source.assumptions, func(a *assumption) bool { return a.name == name })
	}
	for n := 2; taken(); n++ {
		name = fmt.Sprintf("%s_%d", slug(title), n)
	}
	d.names[arguments] = name
	fmt.Fprintf(&d.assumptions, "%s = fault_assumption(%q, %s)\n", name, name, arguments)
	return name
}

// cross adds a scenario's tests, and returns how many.
func (d *draft) cross(sc *scenario, seen traffic) int {
	edges := seen.edges
	if len(edges) == 0 { // it was not run, or its calls went round the proxies
		edges = d.source.declaredEdges()
	}
	var faults []string
	for _, e := range edges {
		faults = append(faults, d.edgeFaults(e, len(seen.edges) > 0)...)
	}
	for _, w := range seen.writes {
		faults = append(faults, d.writeFaults(w)...)
	}
	var distinct []string
	for _, name := range faults {
		if !slices.Contains(distinct, name) {
			distinct = append(distinct, name)
		}
	}
	body, count := d.refer(sc.fn, fmt.Sprintf("find_scenario(%q)", sc.name)), len(distinct)
	if count > 0 {
		fmt.Fprintf(&d.tests, "\nfault_matrix(\n    scenarios = [%s],\n    faults = [\n        %s,\n    ],\n)\n", body, strings.Join(distinct, ",\n        "))
	}
	for _, e := range edges {
		if len(e.from.interfaces)+len(e.to.interfaces) > 0 {
			count++
			fmt.Fprintf(&d.tests, "\ndef test_%s_partition():\n    partition(%s, %s, run = %s)\n",
				slug(sc.name+"_"+e.from.name+"_"+e.to.name), d.service(e.from), d.service(e.to), body)
		}
	}
	return count
}

// edgeFaults has the caller's network fail, and the callee's disk. A mock has neither.
func (d *draft) edgeFaults(e edge, proxied bool) (names []string) {
	if seccomp.Supported() != nil {
		return nil
	}
	from, to, pair := d.service(e.from), d.service(e.to), e.from.name+"_"+e.to.name
	if e.from.mock == nil {
		only := ""
		if proxied && len(e.to.interfaces) == 1 {
			only = ", path = " + d.endpoint(e.to.interfaces[0]) + ".addr"
		}
		names = append(names,
			d.assume(pair+"_refused", `target = %s, connect = deny("ECONNREFUSED"%s)`, from, only),
			d.assume(pair+"_slow", `target = %s, connect = delay("5s"%s)`, from, only),
			d.assume(e.from.name+"_read_reset", `target = %s, read = deny("ECONNRESET", path = "socket")`, from))
	}
	if e.to.mock == nil {
		names = append(names,
			d.assume(e.to.name+"_write_error", `target = %s, write = deny("EIO", path = "/*")`, to),
			d.assume(e.to.name+"_disk_full", `target = %s, write = deny("ENOSPC", path = "/*")`, to),
			d.assume(e.to.name+"_fsync_error", `target = %s, fsync = deny("EIO")`, to))
	}
	return names
}

// writeFaults strike a write at its worst moment: done, and not yet known to be.
func (d *draft) writeFaults(w write) (names []string) {
	source, victim := fmt.Sprintf("%q", testSource), w.to.owner
	if w.from != nil {
		source, victim = d.service(w.from), w.from
	}
	add := func(what, rule string) {
		match := strings.TrimPrefix(w.match+", times = 1", ", ")
		names = append(names, d.assume(what+"_"+w.name(), "target = %s, source = %s, rules = [%s%s)]", d.endpoint(w.to), source, rule, match))
	}
	add("lost", "lose_response(")
	if w.to.protocol == proxy.HTTP {
		add("duplicate", "duplicate(")
	}
	if victim.mock == nil {
		add("kill_after", fmt.Sprintf(`kill(%s, phase = "response", restart = True, `, d.service(victim)))
	}
	return names
}

func (d *draft) text() string {
	return fmt.Sprintf("# Fault tests for %s, from faultline generate. Its invariants and monitors are checked in every test.\n%s\n\n%s%s",
		filepath.Base(d.source.File), d.loadStatement(), &d.assumptions, &d.tests)
}

func (d *draft) loadStatement() string {
	base := filepath.Base(d.source.File)
	if len(d.loads) == 0 { // a load must name something
		for _, name := range d.source.globals.Keys() {
			if len(d.loads) == 0 && name[0] != '_' && !strings.HasPrefix(name, testPrefix) {
				d.loads[name] = true
			}
		}
	}
	load := fmt.Sprintf("load(%q", base)
	for _, name := range slices.Sorted(maps.Keys(d.loads)) {
		load += fmt.Sprintf(", %q", name)
	}
	return load + ")"
}
