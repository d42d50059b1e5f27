package faults

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"
	"text/template"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/faults/proxy"
)

//go:embed finding.tmpl
var findingText string

var findingTemplate = template.Must(template.New("finding").Parse(findingText))

// The variables of a generated test. Those after the first hold what fills a gap.
const (
	resultVariable   = "result"
	subjectVariable  = "under_test"
	targetVariable   = "target"
	scenarioVariable = "operation"
)

// stagedPage is what finding.tmpl sees. Its texts are source code, or single lines for comments.
type stagedPage struct {
	Mode, Place, Message, Test     string
	Load, Parameter                string
	Gaps, Tests                    []string
	Fault, Hits, Subject, Scenario string
	Drive                          string
	Kills                          bool
	expect                         []string
}

func (p stagedPage) Expects(what string) bool { return slices.Contains(p.expect, what) }

func (p stagedPage) Retries() bool {
	return p.Drive == graph.DriveRetried || p.Drive == graph.DriveRedelivered
}

func (p stagedPage) ReadsResult() bool {
	return p.Retries() || p.Expects(graph.ExpectAnswer) || p.Expects(graph.ExpectFailure)
}

func (s *staging) write(name string) string {
	page := stagedPage{Mode: s.finding.Mode, Place: oneLine(fmt.Sprintf("%s:%d", s.finding.Path, s.finding.Line)), Message: oneLine(s.finding.Message)}
	if s.test.ID != "" {
		page.Test = oneLine(s.test.Title + ": " + s.test.Summary)
	}
	page.Scenario = s.scenarioText()
	var varied graph.Argument
	if s.recipe != nil {
		varied = s.writeFault(&page)
	}
	if page.Fault == "" {
		s.gap("fault", "", "call "+page.Scenario+"() under this fault. "+s.section("Fault"))
		s.gap("assertion", "", s.section("Assertion"))
		varied = graph.Argument{}
	} else {
		s.writeExpectations(&page)
	}
	page.Parameter, page.Tests, page.Load = varied.Name, s.declarations(name, varied, page), s.loadStatement()
	for _, g := range s.gaps {
		statement := "fail(" + syntax.Quote("fill in "+g.name+": "+g.advice, false) + ")"
		if g.variable != "" {
			statement = g.variable + " = " + statement
		}
		page.Gaps = append(page.Gaps, statement)
	}
	var out strings.Builder
	if err := findingTemplate.Execute(&out, page); err != nil {
		panic(err) // the template and its data are both ours
	}
	return out.String()
}

// gap notes what the reader must write, once, and returns the variable that will hold it.
func (s *staging) gap(name, variable, advice string) string {
	if !slices.ContainsFunc(s.gaps, func(g gap) bool { return g.name == name }) {
		s.gaps = append(s.gaps, gap{name, variable, strings.TrimSpace(advice)})
	}
	return variable
}

func (s *staging) section(heading string) string {
	for _, section := range s.test.Sections() {
		if section.Heading == heading {
			return oneLine(section.Text)
		}
	}
	return "write the test's " + strings.ToLower(heading) + " here"
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }

// name writes a value of the spec, by its global unless that would hide a name that the test uses.
func (s *staging) name(v starlark.Value, fallback string) string {
	global := s.source.globalFor(v)
	ours := []string{resultVariable, subjectVariable, targetVariable, scenarioVariable, "phase"}
	if predeclared.Has(global) || starlark.Universe.Has(global) || slices.Contains(ours, global) {
		return fallback
	}
	return s.refer(v, fallback)
}

func findServiceText(svc *service) string {
	return "find_service(" + syntax.Quote(svc.name, false) + ")"
}

func findScenarioText(sc *scenario) string {
	return "find_scenario(" + syntax.Quote(sc.name, false) + ")"
}

func interfaceText(owner string, e *endpoint) string {
	if !plainName.MatchString(e.name) {
		return fmt.Sprintf("getattr(%s, %s)", owner, syntax.Quote(e.name, false))
	}
	return owner + "." + e.name
}

// oneOf writes the choices for a gap, or what to do if there are none.
func oneOf[T any](items []*T, text func(*T) string, otherwise string) string {
	var texts []string
	for _, item := range items {
		texts = append(texts, strings.ReplaceAll(text(item), `"`, "'"))
	}
	if len(texts) == 0 {
		return otherwise
	}
	return "write " + strings.Join(texts, " or ")
}

func (s *staging) scenarioText() string {
	if s.scenario != nil {
		return s.name(s.scenario.fn, findScenarioText(s.scenario))
	}
	return s.gap("scenario", scenarioVariable, "the function that reaches the finding and returns the response; "+
		oneOf(s.source.scenarios, findScenarioText, "write one here, or register it in the spec with scenario(fn)"))
}

func (s *staging) subjectText() string {
	if s.subject != nil {
		return s.name(s.subject, findServiceText(s.subject))
	}
	return s.gap("service", subjectVariable, "the service that runs "+s.finding.Path+"; "+oneOf(s.ownServices(), findServiceText, "declare it in the spec"))
}

func (s *staging) targetText(a aim) string {
	candidates := s.candidates(a)
	if e := best(candidates, func(e *endpoint) int { return s.score(a, e) }); e != nil {
		return interfaceText(s.name(e.owner, findServiceText(e.owner)), e)
	}
	what := "that the finding's code calls"
	if a.inbound {
		what = "on which the request arrives"
	}
	return s.gap("target", targetVariable, fmt.Sprintf("the %s interface %s; %s", a.protocol, what,
		oneOf(candidates, func(e *endpoint) string { return interfaceText(findServiceText(e.owner), e) }, "the spec has none, so declare it there")))
}

// writeFault leaves page.Fault empty if the recipe does not suit the finding. It returns the argument
// that has a test for each of its values, if there is one.
func (s *staging) writeFault(page *stagedPage) (varied graph.Argument) {
	r := s.recipe
	a, aimed := s.aim()
	if !aimed && r.At != graph.AtFile {
		return varied
	}
	var arguments []string
	if page.Drive, page.Kills = r.Drive, r.Inject == string(proxy.Kill); page.Kills {
		page.Subject = s.subjectText()
		arguments = append(arguments, page.Subject)
	}
	if r.Drive == graph.DriveRedelivered {
		page.Subject = s.subjectText()
	}
	for _, with := range r.With {
		value := argumentText(with.Values[0])
		if len(with.Values) > 1 {
			varied, value = with, with.Name
		}
		if with.Name != "status" || a.protocol == proxy.HTTP {
			arguments = append(arguments, with.Name+" = "+value)
		}
	}
	rule := func(match []string) string {
		return r.Inject + "(" + strings.Join(append(arguments, match...), ", ") + ")"
	}

	if r.At == graph.AtFile {
		subject := s.subjectText()
		keyword, match := s.fileOperation()
		if keyword == "" {
			keyword, match = "write", []string{"path = " + s.gap("files", targetVariable, "a glob for the full paths of the files that the service writes")}
		}
		page.Fault, page.Hits = fmt.Sprintf("fault_start(%s, %s = %s)", subject, keyword, rule(match)), `events(type = "syscall", decision = "deny*")`
		return varied
	}
	source := syntax.Quote(testSource, false)
	if !a.inbound {
		source = s.subjectText()
	}
	page.Fault = fmt.Sprintf("fault_start(%s, %s, source = %s)", s.targetText(a), rule(a.match), source)
	page.Hits = `events(type = "proxy", phase = "fault")`
	return varied
}

func argumentText(value string) string {
	if strings.Trim(value, "0123456789") == "" {
		return value
	}
	return syntax.Quote(value, false)
}

// writeExpectations keeps those that can be judged, and leaves a gap where nothing would judge the outcome.
func (s *staging) writeExpectations(page *stagedPage) {
	// The answer to a scenario that only queues work says nothing of the work.
	answers := len(s.flow) == 0 || s.flow[0].Handler == "request" ||
		s.flow[0].Handler == "" && (s.subject == nil || len(s.subject.interfaces) > 0)
	page.expect = slices.DeleteFunc(slices.Clone(s.recipe.Expect), func(what string) bool {
		return !answers && (what == graph.ExpectAnswer || what == graph.ExpectFailure)
	})
	if len(page.expect) < len(s.recipe.Expect) {
		s.gap("assertion", "", "no caller waits for this work, so assert this at the end of the function: "+s.section("Assertion"))
	}
	if page.Expects(graph.ExpectInvariants) && len(s.source.invariants)+len(s.source.monitors) == 0 {
		s.gap("invariant", "", "declare invariant(fn) in the spec to check this, then remove this line: "+s.section("Assertion"))
	}
}

func (s *staging) declarations(name string, varied graph.Argument, page stagedPage) []string {
	options := "verifies = " + syntax.Quote(s.finding.Fingerprint, false)
	if s.knownMode {
		options = "mode = " + syntax.Quote(s.finding.Mode, false) + ", " + options
	}
	if page.Expects(graph.ExpectAnswer) { // it leaves room for the common timeout of 30 s
		options += `, timeout = "35s"`
	}
	if varied.Name == "" {
		return []string{fmt.Sprintf("test(%q, _stage, %s)", name, options)}
	}
	var tests []string
	for _, value := range varied.Values {
		tests = append(tests, fmt.Sprintf("test(%q, lambda: _stage(%s), %s)", slug(name+"_at_"+value), argumentText(value), options))
	}
	return tests
}
