package kernel

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/graph"
)

// severities are listed worst first.
var severities = graph.Severities()

func severityRank(severity string) int { return slices.Index(severities, severity) }

func severityOrder(a, b string) int { return severityRank(a) - severityRank(b) }

// Gate is the least severity that fails a review.
type Gate struct {
	rank int // no severity has the rank of "never"
}

// ParseGate reads critical, high, medium, low or never. The empty gate is high.
func ParseGate(failOn string) (Gate, *Error) {
	rank := severityRank(cmp.Or(failOn, "high"))
	if rank < 0 && failOn != "never" {
		return Gate{}, &Error{Code: "invalid_argument", Message: fmt.Sprintf("%.40q is not a gate; use one of %s, never", failOn, strings.Join(severities, ", "))}
	}
	return Gate{rank}, nil
}

// fails reports whether one finding is enough to fail the gate.
func (g Gate) fails(f Finding) bool { return !f.Advisory && severityRank(f.Severity) <= g.rank }

// Passes reports whether no finding fails the gate.
func (g Gate) Passes(findings []Finding) bool { return !slices.ContainsFunc(findings, g.fails) }
