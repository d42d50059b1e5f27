package labs

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel"
)

type fixRules struct {
	// Function must do the work. Its letter case and underscores may differ from language to language.
	Function string `json:"function" yaml:"function"`
	// Cure holds the modes that the lab teaches, and Forbid those that a wrong cure brings.
	Cure   []string `json:"cure" yaml:"-"`
	Forbid []string `json:"forbid,omitempty" yaml:"forbid"`
	Keep   []duty   `json:"keep" yaml:"keep"`
}

// duty is work that the fixed code must still do, since code that does nothing has no faults.
type duty struct {
	// Does finishes the sentence "It …".
	Does  string `json:"does" yaml:"does"`
	shape `yaml:",inline"`
	// Or lists other shapes that do the same work.
	Or []shape `json:"or,omitempty" yaml:"or"`
}

// shape describes effects in the words of a trace. Any one item of a list is enough.
type shape struct {
	Effect []string `json:"effect" yaml:"effect"`
	Table  string   `json:"table,omitempty" yaml:"table"`
	Guard  []string `json:"guard,omitempty" yaml:"guard"`
	// KeyFrom is a parameter that the idempotency key must be made from.
	KeyFrom string `json:"key_from,omitempty" yaml:"key_from"`
	Times   int    `json:"times,omitempty" yaml:"times"`
}

func (p page) readFix() error {
	p.lab.Exercise.Fix = &fixRules{Cure: p.lab.Teaches}
	p.lab.Starts, p.lab.Solutions = p.texts("Start"), p.texts("Solution")
	if len(p.lab.Starts) == 0 {
		return errors.New(`the lab has no code: put a fenced block for each language under "## Start"`)
	}
	for _, block := range slices.Concat(p.blocks["Start"], p.blocks["Solution"]) {
		if err := checkLanguage(block.Language); err != nil {
			return p.fault(block, "%v", err)
		}
	}
	return p.decode("Rules", p.lab.Exercise.Fix)
}

func (r *fixRules) validate(g *graph.Graph) error {
	if r.Function == "" || len(r.Keep) == 0 {
		return errors.New("an empty file would pass: name the function, and list under keep what it must still do")
	}
	for _, duty := range r.Keep {
		for _, shape := range duty.shapes() {
			if duty.Does == "" || len(shape.Effect) == 0 {
				return errors.New("each item of keep needs does and effect")
			}
			for _, kind := range shape.Effect {
				if _, ok := g.Node(graph.KindEffect, kind); !ok {
					return fmt.Errorf("there is no kind of effect %.60q: the playground shows those of your code", kind)
				}
			}
		}
	}
	return checkModes(g, slices.Concat(r.Cure, r.Forbid))
}

func (r *fixRules) grade(ctx context.Context, e *Engine, answer Answer, v *Verdict) *kernel.Error {
	// A fault counts however unsure the review is: the lab knows what it is looking for.
	review := e.review(ctx, CodeRequest{answer.Language, answer.Text}, kernel.CodeRequest{MinConfidence: new(0.0), Schedules: true})
	if review.Error != nil {
		return review.Error
	}
	if unread := unreadPart(review.Coverage); unread != "" {
		v.require("The code can be read", unread)
		return nil
	}

	banned := slices.Concat(r.Cure, r.Forbid)
	var titles []string
	for _, finding := range review.Findings {
		if !slices.Contains(banned, finding.Mode) && !overlap(banned, finding.Also) {
			v.Remarks = append(v.Remarks, finding)
			continue
		}
		mode, _ := e.graph.Mode(finding.Mode)
		v.Findings, titles = append(v.Findings, finding), append(titles, fmt.Sprintf("%s, on line %d", mode.Title, finding.Line))
		if v.Failure == nil && finding.Schedule != nil {
			v.Failure = eventsOf(finding.Schedule)
		} else if v.Failure == nil {
			v.Failure = mode.Timeline()
		}
	}
	if review.Omitted.Suppressed > 0 {
		titles = append(titles, "a suppression comment hides a finding, which mends nothing")
	}
	v.require("The fault is gone, and the fix brings no other", strings.Join(titles, "; "))

	done := slices.DeleteFunc(review.Trace.Effects, func(effect kernel.TracedEffect) bool {
		reached := plainName(effect.From) == plainName(r.Function) ||
			slices.ContainsFunc(effect.Via, func(call kernel.TracedCall) bool { return plainName(call.Function) == plainName(r.Function) })
		return !reached || slices.Contains(effect.Guards, "never committed")
	})
	for _, duty := range r.Keep {
		objection := ""
		if !slices.ContainsFunc(duty.shapes(), func(s shape) bool { return s.isAmong(done) }) {
			objection = fmt.Sprintf("the analyser does not see a function named %s do this", r.Function)
		}
		v.require("It "+duty.Does, objection)
	}
	return nil
}

func unreadPart(coverage kernel.Coverage) string {
	switch {
	case len(coverage.ParseErrors) > 0:
		return fmt.Sprintf("line %d has a syntax error", coverage.ParseErrors[0].Line)
	case len(coverage.Skipped) > 0:
		return coverage.Skipped[0].Detail
	}
	return ""
}

func (d duty) shapes() []shape { return append([]shape{d.shape}, d.Or...) }

func (s shape) isAmong(effects []kernel.TracedEffect) bool {
	seen := 0
	for _, effect := range effects {
		keyed := s.KeyFrom == "" || slices.ContainsFunc(effect.KeyFrom, func(input string) bool { return plainName(input) == plainName(s.KeyFrom) })
		if slices.Contains(s.Effect, effect.Kind) && (s.Table == "" || flow.TableKey(s.Table) == flow.TableKey(effect.Target)) &&
			(len(s.Guard) == 0 || overlap(s.Guard, effect.Guards)) && keyed {
			seen++
		}
	}
	return seen >= max(s.Times, 1)
}

// plainName makes pay_order, payOrder and Billing.PayOrder one name.
func plainName(function string) string {
	return strings.ToLower(strings.ReplaceAll(function[strings.LastIndex(function, ".")+1:], "_", ""))
}

func overlap(a, b []string) bool {
	return slices.ContainsFunc(a, func(item string) bool { return slices.Contains(b, item) })
}
