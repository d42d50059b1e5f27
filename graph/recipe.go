package graph

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
)

// Recipe says how to stage a test against running services. docs/graph.md defines each value.
type Recipe struct {
	// Inject is the fault, by its name in a spec, and With its arguments.
	Inject string     `json:"inject"`
	With   []Argument `json:"with,omitempty"`
	// At is the request that gets the fault.
	At string `json:"at"`
	// Drive is how the operation is run meanwhile.
	Drive string `json:"drive"`
	// Expect lists what must be true afterwards.
	Expect []string `json:"expect"`
	// Exposes lists the modes whose faulty code fails it. A mode has at most one such recipe.
	Exposes []string `json:"exposes,omitempty"`
}

// Argument is one argument of a fault. Each of several values makes a test of its own.
type Argument struct {
	Name   string   `json:"name"`
	Values []string `json:"values"`
}

// Where a recipe's fault acts.
const (
	AtRequest = "request"
	AtEffect  = "effect"
	AtNext    = "next"
	AtCommit  = "commit"
	AtFile    = "file"
)

// How a recipe runs the operation.
const (
	DriveOnce        = "once"
	DriveRetried     = "retried"
	DriveRedelivered = "redelivered"
	DriveTogether    = "together"
)

// What a recipe expects.
const (
	ExpectInvariants  = "invariants"
	ExpectAnswer      = "answer"
	ExpectFailure     = "failure"
	ExpectOneAttempt  = "one-attempt"
	ExpectFewAttempts = "few-attempts"
	ExpectPauses      = "pauses"
)

// faultArguments lists the faults, each with the arguments that it takes.
var faultArguments = map[string][]string{
	"delay":         {"delay", "phase", "times"},
	"deny":          {"errno"},
	"drop":          {"times"},
	"duplicate":     {"times"},
	"error":         {"status", "times"},
	"hold":          {"phase"},
	"kill":          {"phase", "times"},
	"lose_response": {"times"},
}

var validArgument = map[string]func(string) bool{
	"delay":  func(v string) bool { d, err := time.ParseDuration(v); return err == nil && d > 0 },
	"errno":  func(v string) bool { return v == "EIO" || v == "ENOSPC" },
	"phase":  func(v string) bool { return v == "request" || v == "response" },
	"status": func(v string) bool { n, err := strconv.Atoi(v); return err == nil && n >= 400 && n <= 599 },
	"times":  func(v string) bool { n, err := strconv.Atoi(v); return err == nil && n > 0 },
}

// RecipeFor returns the test whose recipe exposes a mode.
func (g *Graph) RecipeFor(mode string) (Test, bool) {
	for _, test := range g.tests.rows {
		if test.Recipe != nil && slices.Contains(test.Recipe.Exposes, mode) {
			return test, true
		}
	}
	return Test{}, false
}

// recipe returns nil for a test that cannot be staged.
func (p *page) recipe() *Recipe {
	r := &Recipe{
		Inject:  p.oneOf("inject", p.text("inject"), slices.Sorted(maps.Keys(faultArguments))...),
		At:      p.oneOf("at", p.text("at"), AtRequest, AtEffect, AtNext, AtCommit, AtFile),
		Drive:   p.oneOf("drive", p.text("drive"), DriveOnce, DriveRetried, DriveRedelivered, DriveTogether),
		Expect:  p.list("expect"),
		Exposes: p.list("exposes"),
	}
	with := p.list("with")
	if r.Inject+r.At+r.Drive == "" && len(r.Expect)+len(r.Exposes)+len(with) == 0 {
		return nil
	}
	if r.Inject == "" || r.At == "" || r.Drive == "" || len(r.Expect) == 0 {
		p.problemf("inject", `a recipe needs all of "inject", "at", "drive" and "expect": add what is missing`)
		return nil
	}
	if (r.Inject == "deny") != (r.At == AtFile) {
		p.problemf("at", `only a file's write can be denied, and it takes no other fault: use "deny" with %q`, AtFile)
	}
	for _, expected := range r.Expect {
		p.oneOf("expect", expected, ExpectInvariants, ExpectAnswer, ExpectFailure, ExpectOneAttempt, ExpectFewAttempts, ExpectPauses)
	}
	r.With = p.arguments(r.Inject, with)
	p.remember("exposes")
	return r
}

func (p *page) arguments(fault string, written []string) (arguments []Argument) {
	takes, known := faultArguments[fault]
	if !known {
		return nil
	}
	given := func(name string) bool {
		return slices.ContainsFunc(arguments, func(a Argument) bool { return a.Name == name })
	}
	for _, text := range written {
		name, values, _ := strings.Cut(text, "=")
		if !slices.Contains(takes, name) || given(name) {
			p.problemf("with", "%s cannot take %q: give each of %s once at most, as name=value", fault, text, strings.Join(takes, ", "))
			continue
		}
		argument := Argument{name, strings.Split(values, "|")}
		if slices.ContainsFunc(argument.Values, func(v string) bool { return !validArgument[name](v) }) {
			p.problemf("with", "%q is not a value of %s: see docs/graph.md", values, name)
		}
		arguments = append(arguments, argument)
	}
	for _, needed := range []string{"delay", "errno"} {
		if slices.Contains(takes, needed) && !given(needed) {
			p.problemf("inject", `%s needs a value: add %s= under "with"`, fault, needed)
		}
	}
	return arguments
}

// checkRecipes runs once each mode knows its tests.
func (l *loader) checkRecipes() {
	for _, test := range l.g.tests.rows {
		if test.Recipe == nil {
			continue
		}
		line := l.lines[pageKey{test.File, "exposes"}]
		for _, id := range test.Recipe.Exposes {
			mode, known := l.g.Mode(id)
			switch first, _ := l.g.RecipeFor(id); {
			case !known:
				l.problemf(test.File, line, "there is no mode %q: correct the id", id)
			case !slices.Contains(mode.Tests, test.ID):
				l.problemf(test.File, line, `the test verifies no pattern of %q: list it under one's "verified_by"`, id)
			case first.ID != test.ID:
				l.problemf(test.File, line, "%q is already exposed by %s: remove one", id, first.File)
			}
		}
	}
}
