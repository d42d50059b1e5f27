package kernel

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/testgen"
)

// testSurvey learns from the flows which functions are worth a test, and what each of them reaches.
type testSurvey struct {
	operation *operation
	project   *project
	risks     []testRisk
	reach     map[flow.Site]*testReach // by where a function starts
}

// testRisk is a mode that an effect is open to, whether or not it has it, and the function to call to find out.
type testRisk struct {
	mode         string
	effect, call flow.Site
}

type testReach struct {
	libraries []string
	// stateful is set if it does more than make HTTP requests, so that made-up arguments could do harm.
	stateful bool
}

func (k *Kernel) testsOfCode(ctx context.Context, generator *testgen.Generator, req TestsRequest) ([]testOrder, Header) {
	survey := &testSurvey{operation: newOperation(req.Component), reach: map[flow.Site]*testReach{}}
	review := k.reviewCode(ctx, req.CodeRequest, survey.watch)
	if review.Error != nil {
		return nil, review.Header
	}
	if failure := survey.operation.missing("component"); failure != nil {
		return nil, NewHeader(failure)
	}
	var orders []testOrder
	written := map[[3]string]bool{}
	testOf := func(id string) string {
		mode, _ := k.graph.Mode(id)
		test, _ := generator.TestOf(mode)
		return test
	}
	add := func(id string, site flow.Site, finding string) {
		order := survey.order(site, req.Snippet)
		order.Mode, _ = k.graph.Mode(id)
		if key := [3]string{site.Path, order.Subject.Name, testOf(id)}; !written[key] {
			written[key] = true
			orders = append(orders, testOrder{order, finding})
		}
	}
	// A test with a harness is nearly ready to run, so it goes before an outline.
	var ready, outlines []Finding
	for _, f := range review.Findings {
		mode, _ := k.graph.Mode(f.Mode)
		if _, harnessed := generator.TestOf(mode); harnessed {
			ready = append(ready, f)
		} else {
			outlines = append(outlines, f)
		}
	}
	for _, f := range append(ready, outlines...) {
		if !survey.operation.has(f) {
			continue
		}
		site := survey.siteOf(f)
		if i := slices.IndexFunc(survey.risks, func(r testRisk) bool {
			return r.effect.Path == site.Path && r.effect.Line == site.Line && testOf(r.mode) == testOf(f.Mode)
		}); i >= 0 {
			site = survey.risks[i].call
		}
		add(f.Mode, site, f.Message)
	}
	for _, risk := range survey.risks {
		add(risk.mode, risk.call, "")
	}
	if len(orders) == 0 {
		return nil, NewHeader(&Error{Code: "nothing_to_test", Message: "nothing was recognised that a fault could be injected into: no call to a service, " +
			"pair of writes or message handler; pass the code that makes them, or describe it as system"})
	}
	return orders, review.Header
}

func (s *testSurvey) watch(p *project, f *flow.Flow) {
	s.project = p
	holds := s.operation.in(p, f)
	risk := func(mode string, e *flow.Effect, call *flow.Frame) {
		if site := e.In(call); holds(&e.Node) && p.reports(site) {
			s.risks = append(s.risks, testRisk{mode, e.Site, site})
		}
	}
	for _, e := range f.Effects {
		s.noteReach(p, e)
		retrier := e.Frame
		for _, r := range f.Retries() {
			if !r.Polls && r.Scope != nil && e.Is(flow.HTTP, flow.Payment) && slices.Contains(r.Effects, e) {
				retrier = flow.Meet(r.Scope.Head, &e.Node)
				risk("unbounded-retry", e, retrier)
			}
		}
		if e.Kind == flow.Payment && !e.Traits.Has(flow.Idempotent) || e.Method() == "POST" {
			risk("unsafe-retry", e, retrier)
		}
		if e.Kind == flow.HTTP {
			risk("missing-timeout", e, e.Frame)
		}
		if f.Entry != nil && f.Entry.Kind == flow.Message && e.Is(flow.DBWrite, flow.KVWrite, flow.Notify) {
			risk("duplicate-delivery", e, f.Root)
		}
		for _, earlier := range f.Of(flow.DBRead, flow.DBWrite) {
			if earlier.ID >= e.ID {
				break
			}
			if mode := riskBetween(earlier, e); mode != "" && holds(&earlier.Node) && f.Precedes(&earlier.Node, &e.Node) {
				risk(mode, e, flow.Meet(&earlier.Node, &e.Node))
			}
		}
	}
}

// riskBetween names the mode that a database statement and a later effect are open to.
func riskBetween(first, then *flow.Effect) string {
	switch {
	case first.Kind == flow.DBRead && then.Kind == flow.DBWrite && then.Verb == flow.Update && first.Table == then.Table &&
		slices.ContainsFunc(then.Set, func(t flow.Term) bool { return t.Value.From(first) && t.Value.Has(flow.Arithmetic) }):
		return "lost-update"
	case first.Kind != flow.DBWrite || first.Tx == nil:
		return "" // writes with no transaction may be meant to commit apart, so they get a test only from a finding
	case then.Kind == flow.DBWrite && then.Tx == first.Tx:
		return "partial-commit"
	case then.Is(flow.Notify, flow.Publish):
		return "publish-before-commit"
	}
	return ""
}

// noteReach credits an effect to each function that it runs under.
func (s *testSurvey) noteReach(p *project, e *flow.Effect) {
	for frame := e.Frame; frame != nil; frame = frame.Parent {
		site := e.In(frame)
		if !p.reports(site) {
			continue
		}
		key := startOf(site, s.source(site, false).Holder(int(site.Line)))
		if s.reach[key] == nil {
			s.reach[key] = &testReach{}
		}
		reach := s.reach[key]
		if e.Is(flow.HTTP, flow.Payment) && !slices.Contains(reach.libraries, e.Name) {
			reach.libraries = append(reach.libraries, e.Name)
		}
		reach.stateful = reach.stateful || !e.Is(flow.HTTP, flow.Inspect, flow.BodyRead, flow.Release, flow.Log, flow.Sleep)
	}
}

func startOf(site flow.Site, f *ir.Func) flow.Site {
	if f != nil {
		site.Line = f.Line
	}
	return flow.Site{Path: site.Path, Line: site.Line}
}

func (s *testSurvey) source(site flow.Site, pasted bool) testgen.Source {
	file := s.project.files[site.Path]
	source := testgen.Source{Path: file.Path, Name: s.importName(file.Name), Content: file.Content, IR: file.ir.Unpacked()}
	if pasted {
		source.Name = ""
	}
	return source
}

// importName cuts a file's name down to what Python imports it by: from its outermost package, or else from its project's manifest.
func (s *testSurvey) importName(name string) string {
	holds := func(dir string, names ...string) bool {
		return slices.ContainsFunc(names, func(base string) bool { return s.project.files[path.Join(dir, base)] != nil })
	}
	dir := path.Dir(name)
	inPackage := holds(dir, "__init__.py")
	for dir != path.Dir(dir) && !holds(dir, "pyproject.toml", "setup.py", "setup.cfg") && (!inPackage || holds(dir, "__init__.py")) {
		dir = path.Dir(dir)
	}
	return strings.TrimPrefix(name, dir+"/")
}

// siteOf turns a finding's path back into the name that flows go by.
func (s *testSurvey) siteOf(f Finding) flow.Site {
	site := flow.Site{Line: int32(f.Line)}
	for name, file := range s.project.files {
		if file.Path == f.Path {
			site.Path = max(site.Path, name)
		}
	}
	return site
}

func (s *testSurvey) order(site flow.Site, pasted bool) testgen.Order {
	source := s.source(site, pasted)
	function := source.Holder(int(site.Line))
	var reach testReach
	if known := s.reach[startOf(site, function)]; known != nil {
		reach = *known
	}
	samples := len(reach.libraries) > 0 && !reach.stateful
	return testgen.Order{Subject: source.Subject(function, int(site.Line), samples), Libraries: reach.libraries}
}
