package faults

import (
	"fmt"
	"strings"

	starjson "go.starlark.net/lib/json"
	"go.starlark.net/starlark"
	"go.starlark.net/starlarkstruct"
	"go.starlark.net/syntax"
)

// phase says when a builtin may be called.
type phase int

const (
	anytime phase = iota
	// loading is for declarations.
	loading
	// running is for what reads a running test.
	running
	// acting is for what injects, waits or asserts, which a monitor or a predicate may not.
	acting
)

type builtin struct {
	when phase
	do   func(*call) (starlark.Value, error)
}

var (
	builtins    map[string]builtin
	predeclared starlark.StringDict
)

// The table is filled here since the builtins that load and inspect code refer back to it.
func init() {
	builtins = map[string]builtin{
		"service":        {loading, declareService},
		"mock_service":   {loading, declareMock},
		"interface":      {loading, declareInterface},
		"free_port":      {loading, freePort},
		"data_dir":       {anytime, dataDir},
		"find_program":   {anytime, findProgram},
		"find_service":   {anytime, findService},
		"find_scenario":  {anytime, findScenario},
		"op":             {anytime, declareOp},
		"tcp":            {anytime, tcpCheck},
		"http":           {anytime, httpCheck},
		"ready":          {anytime, readyCheck},
		"json_response":  {anytime, jsonResponse},
		"text_response":  {anytime, textResponse},
		"status_only":    {anytime, statusOnly},
		"dynamic":        {anytime, dynamicResponse},
		"deny":           {anytime, newRule},
		"allow":          {anytime, newRule},
		"delay":          {anytime, newRule},
		"response":       {anytime, newRule},
		"error":          {anytime, newRule},
		"drop":           {anytime, newRule},
		"duplicate":      {anytime, newRule},
		"lose_response":  {anytime, newRule},
		"hold":           {anytime, newRule},
		"kill":           {anytime, kill},
		"restart":        {acting, restart},
		"release":        {acting, release},
		"fault":          {acting, scoped(faultsOf)},
		"fault_start":    {acting, unscoped(faultsOf)},
		"fault_stop":     {acting, stopFaults},
		"trace":          {acting, scoped(tracesOf)},
		"trace_start":    {acting, unscoped(tracesOf)},
		"trace_stop":     {acting, stopFaults},
		"partition":      {acting, scoped(partitionOf)},
		"watch":          {anytime, watchFiles},
		"parallel":       {acting, parallel},
		"sleep":          {acting, sleep},
		"await_event":    {acting, awaitEvent},
		"await_stable":   {acting, awaitStable},
		"events":         {running, listEvents},
		"assert_eq":      {acting, assertEqual},
		"assert_true":    {acting, assertTrue},
		"assert_never":   {acting, assertNever},
		"assert_before":  {acting, assertBefore},
		"fail":           {anytime, failTest},
		"halt":           {acting, halt},
		"assume":         {acting, assume},
		"eventually":     {anytime, eventually},
		"always":         {anytime, always},
		"monitor":        {anytime, declareMonitor},
		"invariant":      {loading, declareInvariant},
		"test":           {loading, declareTest},
		"scenario":       {loading, declareScenario},
		"fault_scenario": {loading, declareFaultScenario},
		"fault_matrix":   {loading, declareMatrix},
		"hmac_sha256":    {anytime, hmacSHA256},
		"getenv":         {anytime, getenv},
		"now":            {anytime, now},
		"range":          {anytime, boundedRange},

		"assert_eventually":   {acting, assertEventually},
		"fault_assumption":    {anytime, declareAssumption},
		"expect_success":      {anytime, expectSuccess},
		"expect_error_within": {anytime, expectErrorWithin},
		"expect_hang":         {anytime, expectHang},
	}
	predeclared = starlark.StringDict{
		"json":   starjson.Module,
		"struct": starlark.NewBuiltin("struct", starlarkstruct.Make),
		"match": &starlarkstruct.Module{Name: "match", Members: starlark.StringDict{
			"event": builtin{anytime, matchEvent}.named("match.event"),
			"any":   builtin{anytime, matchAny}.named("match.any"),
			"all":   builtin{anytime, matchAll}.named("match.all"),
		}},
	}
	for name, b := range builtins {
		predeclared[name] = b.named(name)
	}
}

// call is one use of a builtin.
type call struct {
	*thread
	name   string
	args   starlark.Tuple
	kwargs []starlark.Tuple
}

func (b builtin) named(name string) *starlark.Builtin {
	return starlark.NewBuiltin(name, func(inner *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		c := &call{inner.Local(threadKey).(*thread), name, args, kwargs}
		if err := c.require(b.when); err != nil {
			return nil, err
		}
		value, err := b.do(c)
		if value == nil && err == nil {
			return starlark.None, nil
		}
		return value, err
	})
}

func (c *call) require(when phase) error {
	switch {
	case when == loading && c.run != nil:
		return c.errorf("this declares something, so call it at the top level and not in a test")
	case when >= running && c.run == nil:
		return c.errorf("no service runs while the spec loads, so call this in a test")
	case when == acting && c.watching != "":
		return forbiddenLambda.errorf("%s may not call %s", c.watching, c.name)
	case when == acting:
		return c.interrupted()
	}
	return nil
}

// readOnly refuses, before anything runs, a callback that names a builtin which acts.
func (c *call) readOnly(role string, callback starlark.Value) (err error) {
	c.reach(callback, func(n syntax.Node) {
		if call, name := builtinCall(n); err == nil && builtins[name].when == acting {
			err = forbiddenLambda.errorf("%s may not call %s", role, name).at(call.Lparen)
		}
	})
	return err
}

func (c *call) errorf(format string, args ...any) error {
	return fmt.Errorf("%s: %w", c.name, fmt.Errorf(format, args...))
}

func (c *call) unpack(pairs ...any) error {
	return starlark.UnpackArgs(c.name, c.args, c.kwargs, pairs...)
}

// rest removes and returns the positional arguments after the first few.
func (c *call) rest(after int) starlark.Tuple {
	after = min(after, len(c.args))
	rest := c.args[after:]
	c.args = c.args[:after]
	return rest
}

// others removes and returns the keyword arguments that are not among some names.
func (c *call) others(names string) (others []starlark.Tuple) {
	var kept []starlark.Tuple
	for _, pair := range c.kwargs {
		if strings.Contains(" "+names+" ", " "+textOf(pair[0])+" ") {
			kept = append(kept, pair)
		} else {
			others = append(others, pair)
		}
	}
	c.kwargs = kept
	return others
}

func (c *call) position() syntax.Position { return userPosition(c.inner.CallStack()) }
