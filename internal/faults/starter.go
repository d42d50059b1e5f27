package faults

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/faultline/faultline/kernel"
)

// Starter describes the one service of a first spec. Its zero values are myapp, 8080 and http.
type Starter struct {
	Binary, Name, Protocol string
	Port                   int
}

// SpecText is the result of an operation that writes a spec.
type SpecText struct {
	kernel.Header
	Code string `json:"code"`
}

const starterTemplate = `# Run with: faultline test

%[1]s = service(
    %[2]q,
    %[3]q,
    interface("main", %[4]q, %[5]d),
    env = {"PORT": "%[5]d"},
    healthcheck = %[6]s,
)

def happy_path():
    reply = %[7]s
    assert_true(%[8]s, "%[2]s answers")
    return reply

# This runs as a test, and faultline generate crosses it with faults.
scenario(happy_path)

def test_answers_after_a_lost_reply():
    lost = fault(%[1]s.main, lose_response(), run = lambda: %[7]s)
    assert_true(not %[9]s, "the reply is lost")
    happy_path()

def test_answers_after_a_restart():
    restart(%[1]s)
    happy_path()
`

// Spec returns the text of the spec.
func (s Starter) Spec() (string, *kernel.Error) {
	name, protocol, port := cmp.Or(s.Name, "myapp"), strings.ToLower(cmp.Or(s.Protocol, "http")), cmp.Or(s.Port, 8080)
	complaint := ""
	switch {
	case strings.TrimSpace(s.Binary) == "":
		complaint = "no program was named; give the path of the service's binary"
	case !isIdentifier(name) || name == testSource:
		complaint = fmt.Sprintf("%q cannot name a service; use letters, digits, _, . and -, and not the word test", name)
	case port < 1 || port > 65535:
		complaint = fmt.Sprintf("%d is no port; give one from 1 to 65535", port)
	case protocol != "http" && protocol != "tcp":
		complaint = fmt.Sprintf("the protocol is %q; use http or tcp", protocol)
	}
	if complaint != "" {
		return "", &kernel.Error{Code: "invalid_argument", Message: complaint}
	}
	variable := slug(name)
	if !freeName(variable) || variable == "reply" || variable == "lost" || variable == "happy_path" {
		variable += "_service"
	}
	health, step, ok := fmt.Sprintf(`http("localhost:%d/health")`, port), variable+`.get(path = "/health")`, ".ok"
	if protocol == "tcp" {
		health, step, ok = fmt.Sprintf(`tcp("localhost:%d")`, port), variable+`.send(data = "PING")`, ""
	}
	return fmt.Sprintf(starterTemplate, variable, name, s.Binary, protocol, port, health, step, "reply"+ok, "lost"+ok), nil
}

// freeName says that a global of this name parses and hides no builtin.
func freeName(name string) bool {
	_, err := dialect.Parse("", name+" = 0", 0)
	return err == nil && !predeclared.Has(name)
}
