package faults

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/faultline/faultline/graph"
)

const (
	testPrefix     = "test_"
	defaultTimeout = duration(30 * time.Second)
)

// test is anything that runs as one: a test_ function, a declared test, a scenario or a matrix cell.
type test struct {
	name          string
	body, setup   starlark.Callable
	expect        expectations
	assume        many[starlark.Value]
	terminateWhen starlark.Value
	timeout       duration
	faults        many[*assumption]
	monitors      many[*monitor]
	mode          mode
	verifies      string
	// cell is set for a matrix's test, and mustFire if that matrix has require_faults_fire.
	cell     *Cell
	mustFire bool
	position syntax.Position
}

// expectations is an expect= argument.
type expectations many[starlark.Value]

func (e *expectations) Unpack(v starlark.Value) error {
	err := (*many[starlark.Value])(e).Unpack(v)
	for _, item := range *e {
		switch item.(type) {
		case *expectation, *property, starlark.Callable:
		default:
			return fmt.Errorf("got %s, want a function, eventually(), always() or an expect_...()", item.Type())
		}
	}
	return err
}

// mode is an argument that names a failure mode of the graph.
type mode string

func (m *mode) Unpack(v starlark.Value) error {
	g, err := graph.Builtin()
	if err != nil {
		return err
	}
	id := strings.ToLower(textOf(v))
	if _, ok := g.Mode(id); ok {
		*m = mode(id)
		return nil
	}
	for _, hit := range g.Search(id).Hits {
		if hit.Kind == graph.KindMode {
			return fmt.Errorf("there is no failure mode %s (did you mean %q?)", brief(v), hit.ID)
		}
	}
	return fmt.Errorf("there is no failure mode %s; faultline explain finds their ids", brief(v))
}

func (c *call) register(t *test) error {
	const most = 10_000
	t.name, t.position = testPrefix+strings.TrimPrefix(t.name, testPrefix), c.position()
	switch {
	case c.tests[t.name] != nil:
		return c.errorf("there are two tests called %s; rename one", t.name)
	case len(c.tests) == most:
		return c.errorf("a spec may have %d tests at most", most)
	case t.timeout == 0:
		return c.errorf("the timeout must be above zero")
	}
	for _, m := range t.monitors {
		m.scoped = true
	}
	c.tests[t.name] = t
	return nil
}

// discoverTests adds the main file's test_ functions, but not one that test() has already declared.
func (s *spec) discoverTests() error {
	for _, name := range s.globals.Keys() {
		fn, ok := s.globals[name].(*starlark.Function)
		if !ok || !strings.HasPrefix(name, testPrefix) {
			continue
		}
		if declared := s.tests[name]; declared == nil {
			s.tests[name] = &test{name: name, body: fn, timeout: defaultTimeout, position: fn.Position()}
		} else if declared.body != fn {
			return loadFailed.errorf("there are two tests called %s; rename one", name).at(fn.Position())
		}
	}
	return nil
}

func declareTest(c *call) (starlark.Value, error) {
	t := &test{timeout: defaultTimeout}
	err := c.unpack("name", &t.name, "body??", &t.body, "setup??", &t.setup, "expect?", &t.expect, "timeout?", &t.timeout,
		"terminate_when??", &t.terminateWhen, "assume?", &t.assume, "faults?", &t.faults, "monitors?", &t.monitors, "mode??", &t.mode,
		"verifies?", &t.verifies)
	if err != nil {
		return nil, err
	}
	switch condition := t.terminateWhen.(type) {
	case nil, *property, *matcher:
	case starlark.Callable:
		t.terminateWhen = &property{name: "eventually", predicate: condition}
		err = c.readOnly("terminate_when", condition)
	default:
		err = c.errorf("terminate_when is a predicate, eventually() or a matcher, not %s", condition.Type())
	}
	for i := 0; err == nil && i < len(t.assume); i++ {
		err = c.readOnly("an assume callback", t.assume[i])
	}
	if err != nil {
		return nil, err
	}
	return nil, c.register(t)
}

// scenario is a happy path. As an argument it is a function, or the name of a registered one.
type scenario struct {
	name string
	fn   starlark.Callable
}

func declareScenario(c *call) (starlark.Value, error) {
	s := &scenario{}
	t := &test{timeout: defaultTimeout}
	if err := c.unpack("fn", &s.fn, "name?", (*identifier)(&s.name), "timeout?", &t.timeout); err != nil {
		return nil, err
	}
	if s.name == "" {
		s.name = s.fn.Name()
	}
	t.name, t.body, c.scenarios = s.name, s.fn, append(c.scenarios, s)
	return s.fn, c.register(t)
}

func (s *spec) scenarioOf(v starlark.Value) (*scenario, error) {
	for _, known := range s.scenarios {
		if sameFunction(known.fn, v) || v == starlark.String(known.name) {
			return known, nil
		}
	}
	if fn, ok := v.(starlark.Callable); ok {
		return &scenario{fn.Name(), fn}, nil
	}
	return nil, fmt.Errorf("%s is not a scenario; give its function", brief(v))
}

func findScenario(c *call) (starlark.Value, error) {
	var name starlark.String
	if err := c.unpack("name", &name); err != nil {
		return nil, err
	}
	s, err := c.scenarioOf(name)
	if err != nil {
		return nil, c.errorf("%w", err)
	}
	return s.fn, nil
}

func sameFunction(a, b starlark.Value) bool {
	equal, _ := starlark.Equal(a, b)
	return equal
}

// assumption is a named set of faults.
type assumption struct {
	opaque
	name       string
	injections []injection
	monitors   many[*monitor]
}

func (a *assumption) String() string { return "<fault_assumption " + a.name + ">" }
func (a *assumption) Type() string   { return "fault_assumption" }

func declareAssumption(c *call) (starlark.Value, error) {
	a := &assumption{}
	var target, source starlark.Value
	var rules many[*rule]
	var parts many[*assumption]
	syscalls := c.others("name target rules faults monitors source description")
	err := c.unpack("name", (*identifier)(&a.name), "target??", &target, "rules?", &rules, "faults?", &parts, "monitors?", &a.monitors,
		"source??", &source, "description?", new(string))
	if err != nil {
		return nil, err
	}
	if len(rules)+len(syscalls) > 0 {
		if target == nil {
			return nil, c.errorf("%s needs a target=, the service or interface to fault", a.name)
		}
		if a.injections, err = c.bind(target, rules, source, syscalls); err != nil {
			return nil, err
		}
	}
	for _, part := range parts {
		a.injections, a.monitors = append(a.injections, part.injections...), append(a.monitors, part.monitors...)
	}
	for _, m := range a.monitors {
		m.scoped = true
	}
	c.assumptions = append(c.assumptions, a)
	return a, nil
}

func declareFaultScenario(c *call) (starlark.Value, error) {
	t := &test{timeout: defaultTimeout}
	var given starlark.Value
	err := c.unpack("name", &t.name, "scenario", &given, "faults?", &t.faults, "expect?", &t.expect, "monitors?", &t.monitors,
		"timeout?", &t.timeout, "mode??", &t.mode, "verifies?", &t.verifies)
	if err != nil {
		return nil, err
	}
	s, err := c.scenarioOf(given)
	if err != nil {
		return nil, c.errorf("%w", err)
	}
	t.body = s.fn
	return nil, c.register(t)
}

func declareMatrix(c *call) (starlark.Value, error) {
	model := test{timeout: defaultTimeout}
	var scenarios, excluded many[starlark.Value]
	var faults many[*assumption]
	overrides := starlark.NewDict(0)
	err := c.unpack("scenarios", &scenarios, "faults", &faults, "default_expect?", &model.expect, "overrides??", &overrides, "exclude?", &excluded,
		"monitors?", &model.monitors, "require_faults_fire?", &model.mustFire, "timeout?", &model.timeout, "mode??", &model.mode)
	if err != nil {
		return nil, err
	}
	cells := map[Cell]*test{}
	var order []Cell
	for _, given := range scenarios {
		s, err := c.scenarioOf(given)
		if err != nil {
			return nil, c.errorf("%w", err)
		}
		for _, fault := range faults {
			t, key := model, Cell{Scenario: s.name, Fault: fault.name}
			t.name, t.body, t.faults, t.cell = "matrix_"+s.name+"_"+fault.name, s.fn, []*assumption{fault}, &key
			cells[key], order = &t, append(order, key)
		}
	}
	for pair, expect := range overrides.Entries() {
		key, err := c.cellOf(pair, order)
		if err == nil {
			cells[key].expect = nil
			err = cells[key].expect.Unpack(expect)
		}
		if err != nil {
			return nil, c.errorf("overrides: %w", err)
		}
	}
	for _, pair := range excluded {
		key, err := c.cellOf(pair, order)
		if err != nil {
			return nil, c.errorf("exclude: %w", err)
		}
		delete(cells, key)
	}
	for _, key := range order {
		if t := cells[key]; t != nil {
			if err := c.register(t); err != nil {
				return nil, err
			}
		}
	}
	return nil, nil
}

// cellOf reads a (scenario, fault) tuple, each given as its value or its name.
func (s *spec) cellOf(v starlark.Value, cells []Cell) (key Cell, err error) {
	if pair, ok := v.(starlark.Tuple); ok && len(pair) == 2 {
		key = Cell{Scenario: textOf(pair[0]), Fault: textOf(pair[1])}
		if known, err := s.scenarioOf(pair[0]); err == nil {
			key.Scenario = known.name
		}
		if fault, ok := pair[1].(*assumption); ok {
			key.Fault = fault.name
		}
	}
	if !slices.Contains(cells, key) {
		return key, fmt.Errorf("%s is not a (scenario, fault) pair of this matrix", brief(v))
	}
	return key, nil
}

// invariant is a check of the stored state, made at the end of every test.
type invariant struct {
	name  string
	check starlark.Callable
	mode  mode
}

func declareInvariant(c *call) (starlark.Value, error) {
	in := &invariant{}
	if err := c.unpack("fn", &in.check, "name?", &in.name, "mode??", &in.mode); err != nil {
		return nil, err
	}
	if in.name == "" {
		in.name = in.check.Name()
	}
	c.invariants = append(c.invariants, in)
	return in.check, nil
}
