package report

import (
	"cmp"
	"encoding/xml"
	"fmt"
	"io"

	"github.com/faultline/faultline/internal/faults"
)

type junitCounts struct {
	Name     string `xml:"name,attr"`
	Tests    int    `xml:"tests,attr"`
	Failures int    `xml:"failures,attr"`
	Errors   int    `xml:"errors,attr"`
	Skipped  int    `xml:"skipped,attr"`
	Time     string `xml:"time,attr"`
}

type junitSuite struct {
	junitCounts
	Cases []junitCase `xml:"testcase"`
}

type junitCase struct {
	Name    string        `xml:"name,attr"`
	Class   string        `xml:"classname,attr"`
	Time    string        `xml:"time,attr"`
	File    string        `xml:"file,attr,omitempty"`
	Line    int           `xml:"line,attr,omitempty"`
	Failure *junitProblem `xml:"failure"`
	Error   *junitProblem `xml:"error"`
	Skipped *junitProblem `xml:"skipped"`
}

type junitProblem struct {
	Message string `xml:"message,attr"`
	Type    string `xml:"type,attr,omitempty"`
	Text    string `xml:",chardata"`
}

// FaultsJUnit writes a result as JUnit XML. Whatever fails the gate shows as a failure or an error,
// an inconclusive test and a spec that did not load among them.
func FaultsJUnit(w io.Writer, result faults.Result) error {
	seconds := func(ms int64) string { return fmt.Sprintf("%.3f", float64(ms)/1000) }
	suite := junitSuite{junitCounts: junitCounts{Name: result.StarFile, Time: seconds(result.DurationMS)}}
	for _, t := range result.Tests {
		c := junitCase{Name: t.Name, Class: result.StarFile, Time: seconds(t.DurationMS), File: t.File, Line: t.Line}
		if t.Seed != result.Seed { // CI systems merge cases of one name
			c.Name += fmt.Sprintf(" (run %d)", t.Seed-result.Seed+1)
		}
		if t.Order != "" {
			c.Name += " (order " + t.Order + ")"
		}
		problem := &junitProblem{Message: t.Reason, Type: cmp.Or(t.FailureType, t.Result), Text: FaultTest(Style{}, t)}
		switch t.Result {
		case faults.Fail, faults.Inconclusive:
			c.Failure, suite.Failures = problem, suite.Failures+1
		case faults.Errored:
			c.Error, suite.Errors = problem, suite.Errors+1
		case faults.Halted:
			c.Skipped, suite.Skipped = &junitProblem{Message: t.Reason}, suite.Skipped+1
		}
		suite.Cases = append(suite.Cases, c)
	}
	if result.Error != nil {
		failure := &junitProblem{Message: result.Error.Message, Type: result.Error.Code}
		suite.Cases, suite.Errors = append(suite.Cases, junitCase{Name: "spec", Class: result.StarFile, Time: seconds(0), Error: failure}), suite.Errors+1
	}
	suite.Tests = len(suite.Cases)
	document, err := xml.MarshalIndent(struct {
		XMLName xml.Name `xml:"testsuites"`
		junitCounts
		Suite junitSuite `xml:"testsuite"`
	}{junitCounts: suite.junitCounts, Suite: suite}, "", "  ")
	if err != nil {
		return err
	}
	_, err = fmt.Fprintf(w, "%s%s\n", xml.Header, document)
	return err
}

// Printed makes a line from a spec or a service safe to show.
func Printed(line string) string { return harmless(line) }
