package faults

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"
)

// halted ends a test with no verdict.
type halted struct{ reason string }

func (h *halted) Error() string { return h.reason }

// assert counts an assertion, and returns its failure if it does not hold.
func (c *call) assert(holds bool, note starlark.Value, format string, args ...any) error {
	c.run.assertions.Add(1)
	if holds {
		return nil
	}
	message := c.name + " failed: " + fmt.Sprintf(format, args...)
	if note != nil && textOf(note) != "" {
		message = fmt.Sprintf("%s (%s)", textOf(note), message)
	}
	return assertionMismatch.errorf("%s", message)
}

func assertEqual(c *call) (starlark.Value, error) {
	var a, b, note starlark.Value
	if err := c.unpack("a", &a, "b", &b, "msg??", &note); err != nil {
		return nil, err
	}
	equal, err := starlark.Equal(a, b)
	if err != nil {
		return nil, c.errorf("%w", err)
	}
	return nil, c.assert(equal, note, "%s != %s", brief(a), brief(b))
}

func assertTrue(c *call) (starlark.Value, error) {
	var condition, note starlark.Value
	if err := c.unpack("cond", &condition, "msg??", &note); err != nil {
		return nil, err
	}
	return nil, c.assert(bool(condition.Truth()), note, "got %s", brief(condition))
}

// note removes msg= from a call whose other keywords are filters.
func (c *call) note() (note starlark.Value) {
	c.kwargs = slices.DeleteFunc(slices.Clone(c.kwargs), func(pair starlark.Tuple) bool {
		if textOf(pair[0]) == "msg" {
			note = pair[1]
		}
		return textOf(pair[0]) == "msg"
	})
	return note
}

func assertEventually(c *call) (starlark.Value, error) {
	note := c.note()
	m, found, err := c.search(c.history(), 1)
	if err != nil {
		return nil, err
	}
	return nil, c.assert(len(found) > 0, note, "no event so far matches %s", m)
}

func assertNever(c *call) (starlark.Value, error) {
	note := c.note()
	m, found, err := c.search(c.history(), 1)
	if err != nil {
		return nil, err
	}
	return nil, c.assert(len(found) == 0, note, "%s is matched by %s", m, strings.Trim(starlark.NewList(found).String(), "[]"))
}

func assertBefore(c *call) (starlark.Value, error) {
	var pair [2]matcher
	var note starlark.Value
	if err := c.unpack("first", &pair[0], "then", &pair[1], "msg??", &note); err != nil {
		return nil, err
	}
	var earliest [2]event
	for i := range pair {
		found, err := c.find(&pair[i], c.history(), 1)
		if err != nil {
			return nil, err
		}
		if len(found) == 0 {
			return nil, c.assert(false, note, "no event so far matches %s", &pair[i])
		}
		earliest[i] = found[0].(event)
	}
	return nil, c.assert(earliest[0].Seq < earliest[1].Seq, note, "%s did not come before %s", earliest[0], earliest[1])
}

// failTest is Starlark's fail, which in a test is a failed assertion.
func failTest(c *call) (starlark.Value, error) {
	_, err := starlark.Universe["fail"].(*starlark.Builtin).CallInternal(c.inner, c.args, c.kwargs)
	if c.run == nil {
		return nil, err
	}
	c.run.assertions.Add(1)
	return nil, assertionMismatch.errorf("%s", strings.TrimPrefix(err.Error(), "fail: "))
}

func halt(c *call) (starlark.Value, error) {
	reason := "the test called halt"
	if err := c.unpack("reason?", &reason); err != nil {
		return nil, err
	}
	return nil, &halted{reason}
}

func assume(c *call) (starlark.Value, error) {
	var condition starlark.Value
	if err := c.unpack("cond", &condition); err != nil {
		return nil, err
	}
	return nil, c.assume(condition)
}

func (t *thread) assume(condition starlark.Value) (err error) {
	if _, ok := condition.(starlark.Callable); ok {
		log := t.history()
		t.watching, t.visible = "an assume callback", len(log)
		condition, err = t.offer(condition, traceOf(log))
		t.watching = ""
	}
	if err == nil && !condition.Truth() {
		return &halted{"an assumption does not hold"}
	}
	return err
}

// expectation judges what a scenario returned.
type expectation struct {
	opaque
	name string
	// complain returns "" if the outcome is as expected. It is nil for expect_hang.
	complain func(result starlark.Value, elapsed time.Duration) string
}

func (e *expectation) String() string { return e.name + "()" }
func (e *expectation) Type() string   { return "expectation" }

// errorIn returns the first response within a result that is an error or has a status from 500.
func errorIn(result starlark.Value) starlark.Value {
	var items many[starlark.Value]
	_ = items.Unpack(result) // any value will do
	for _, item := range items {
		if r, ok := item.(*response); ok && (r.reply.Error != "" || r.reply.Status >= http.StatusInternalServerError) {
			return r
		}
	}
	return nil
}

func expectSuccess(c *call) (starlark.Value, error) {
	return &expectation{name: c.name, complain: func(result starlark.Value, _ time.Duration) string {
		if result == starlark.None || result == starlark.String("") {
			return "the scenario returned nothing"
		}
		if bad := errorIn(result); bad != nil {
			return "got " + brief(bad)
		}
		return ""
	}}, c.unpack()
}

func expectErrorWithin(c *call) (starlark.Value, error) {
	var limit int64
	return &expectation{name: c.name, complain: func(result starlark.Value, elapsed time.Duration) string {
		switch {
		case errorIn(result) == nil && result != starlark.String(""):
			return "got " + brief(result) + ", which is no error"
		case elapsed.Milliseconds() > limit:
			return fmt.Sprintf("the error came after %d ms, and the limit is %d", elapsed.Milliseconds(), limit)
		}
		return ""
	}}, c.unpack("ms", &limit)
}

func expectHang(c *call) (starlark.Value, error) { return &expectation{name: c.name}, c.unpack() }

// judge applies one expect= value to what the body returned.
func (t *thread) judge(expect, result starlark.Value, elapsed time.Duration) error {
	switch e := expect.(type) {
	case *expectation:
		t.run.assertions.Add(1)
		complaint := fmt.Sprintf("the scenario returned %s after %d ms", brief(result), elapsed.Milliseconds())
		if e.complain != nil {
			complaint = e.complain(result, elapsed)
		}
		if complaint != "" {
			return assertionMismatch.errorf("%s failed: %s", e.name, complaint)
		}
	case starlark.Callable:
		verdict, err := t.offer(e, result)
		if err != nil {
			return err
		}
		return t.verdict(verdict, e, "expect is false of "+brief(result))
	}
	return nil
}

// verdict counts a function's answer of True or False as an assertion.
func (t *thread) verdict(answer starlark.Value, fn starlark.Callable, complaint string) error {
	if _, ok := answer.(starlark.Bool); ok {
		t.run.assertions.Add(1)
	}
	if answer != starlark.False {
		return nil
	}
	p := assertionMismatch.errorf("%s", complaint)
	if f, ok := fn.(*starlark.Function); ok {
		return p.at(f.Position())
	}
	return p
}
