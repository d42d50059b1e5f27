package kernel

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/plan"
)

const mostQuestions = 5

// lazyLexicon spares a review of code the cost of compiling the plan reader's lexicon.
type lazyLexicon struct {
	once    sync.Once
	lexicon *plan.Lexicon
	err     error
}

func (k *Kernel) lexicon() (*plan.Lexicon, *Error) {
	k.plans.once.Do(func() { k.plans.lexicon, k.plans.err = plan.Load(k.graph.FS()) })
	if k.plans.err != nil {
		return nil, &Error{Code: "internal_error", Message: fmt.Sprintf("the plan lexicon cannot be loaded: %v; mend that file", k.plans.err)}
	}
	return k.plans.lexicon, nil
}

// readPlan reads a plan in either of its forms.
func (k *Kernel) readPlan(feature, context string, p Plan) (*plan.Reading, *Error) {
	lexicon, failure := k.lexicon()
	if failure != nil {
		return nil, failure
	}
	in := plan.Input{Feature: feature, Context: context}
	for _, s := range p.Steps {
		in.Steps = append(in.Steps, plan.Step{Text: s.Text, Effect: s.Effect, Target: s.Target, Guards: s.Guards})
	}
	if len(p.Steps) == 0 {
		doc, err := plan.Split(p.Text)
		if err != nil {
			return nil, &Error{Code: err.Code, Message: err.Message}
		}
		in = plan.Input{Feature: cmp.Or(feature, doc.Title), Context: doc.Context + context, Steps: doc.Steps}
	}
	reading, err := plan.Read(lexicon, in)
	if refusal, ok := errors.AsType[*plan.Error](err); ok {
		return nil, &Error{Code: refusal.Code, Message: refusal.Message}
	}
	return reading, nil
}

// FailedPlan is the result of a review that could not be done.
func FailedPlan(failure *Error) PlanResult { return emptyPlanResult(failure) }

func emptyPlanResult(failure *Error) PlanResult {
	return PlanResult{Header: NewHeader(failure), Findings: []Finding{}, Questions: []Question{}, SuggestedPlan: []PlanStep{},
		Coverage: PlanCoverage{Unrecognized: []int{}}}
}

// ReviewPlan finds the ways in which a plan fails, asks about what it leaves open, and suggests a better one.
func (k *Kernel) ReviewPlan(req PlanRequest) PlanResult {
	gate, failure := ParseGate(req.FailOn)
	if failure != nil {
		return FailedPlan(failure)
	}
	reading, failure := k.readPlan(req.Feature, req.Context, req.Plan)
	if failure != nil {
		return FailedPlan(failure)
	}
	rules := reading.Route(k.graph)
	hits := reading.Check(rules)

	result := emptyPlanResult(nil)
	result.Findings = k.planFindings(reading, hits)
	if req.Schedules {
		if failure := k.addPlanSchedules(req, result.Findings); failure != nil {
			return FailedPlan(failure)
		}
	}
	result.Passed = gate.Passes(result.Findings)
	result.Questions = k.planQuestions(reading.Unsettled(k.graph, rules, hits), hits)
	if len(hits) > 0 {
		steps, _ := reading.Suggest(k.graph, rules, hits)
		if reading.Steps[0].Text != req.Feature+"\n"+req.Context {
			steps = k.standAlone(req, steps)
		}
		for _, s := range steps {
			result.SuggestedPlan = append(result.SuggestedPlan, PlanStep{Text: s.Text, Effect: s.Effect, Target: s.Target, Guards: s.Guards})
		}
	}
	result.Coverage.Steps, result.Coverage.Effects = len(reading.Steps)-1, len(reading.Effects)
	for _, step := range reading.Steps[1:] {
		if !step.Recognized {
			result.Coverage.Unrecognized = append(result.Coverage.Unrecognized, step.Number)
			result.Status, result.Coverage.Hint = StatusPartial, k.plans.lexicon.HowToRestate()
		}
	}
	return result
}

// standAlone mends steps once more without their document's title and context, which the suggested plan does not carry.
func (k *Kernel) standAlone(req PlanRequest, steps []plan.Step) []plan.Step {
	reading, err := plan.Read(k.plans.lexicon, plan.Input{Feature: req.Feature, Context: req.Context, Steps: steps})
	if err != nil {
		return steps
	}
	rules := reading.Route(k.graph)
	steps, _ = reading.Suggest(k.graph, rules, reading.Check(rules))
	return steps
}

// planFindings makes one finding of each cause: a hit goes into the finding of a mode that supersedes it at the same step.
func (k *Kernel) planFindings(reading *plan.Reading, hits []plan.Hit) []Finding {
	winner := func(i int) int {
		for {
			over := slices.IndexFunc(hits, func(h plan.Hit) bool {
				return k.graph.Supersedes(h.Rule.Mode, hits[i].Rule.Mode) && (h.Cites(hits[i].Step) || hits[i].Cites(h.Step))
			})
			if over < 0 {
				return i
			}
			i = over
		}
	}
	losers := map[int][]plan.Hit{}
	for i, h := range hits {
		if w := winner(i); w != i {
			losers[w] = append(losers[w], h)
		}
	}
	findings, ordinals := []Finding{}, map[string]int{}
	for i, h := range hits {
		if winner(i) != i {
			continue
		}
		f := k.planFinding(reading, h, losers[i])
		identity := f.Mode + "\x00" + strings.Join(k.plans.lexicon.Words(reading.Steps[h.Step].Text), " ")
		sum := sha256.Sum256(fmt.Appendf(nil, "plan/1\x00%s\x00%d", identity, ordinals[identity]))
		ordinals[identity]++
		f.Fingerprint = fmt.Sprintf("%x", sum[:8])
		findings = append(findings, f)
	}
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(severityRank(a.Severity)-severityRank(b.Severity), cmp.Compare(b.Confidence, a.Confidence), a.Step-b.Step, cmp.Compare(a.Mode, b.Mode))
	})
	return findings
}

func (k *Kernel) planFinding(reading *plan.Reading, h plan.Hit, losers []plan.Hit) Finding {
	const mostEvidence = 4
	mode, _ := k.graph.Mode(h.Rule.Mode)
	f := Finding{Mode: mode.ID, Dimension: mode.Dimension, Severity: mode.Severity, Confidence: h.Confidence, Step: h.Step,
		Message: h.Rule.Message, Also: []string{}, Fix: mode.Fix, Guides: k.guides(mode.ID), Patterns: slices.Clone(mode.Patterns), Tests: slices.Clone(mode.Tests)}
	cited := slices.Clone(h.Cited)
	for _, loser := range losers {
		f.Also = append(f.Also, loser.Rule.Mode)
		cited = slices.Insert(cited, 1, loser.Cited[0])
	}
	slices.Sort(f.Also)
	f.Also = slices.Compact(f.Also)
	for i, c := range cited {
		if len(f.Evidence) == mostEvidence || slices.ContainsFunc(f.Evidence, func(e Evidence) bool { return e.Step == c.Step }) {
			continue
		}
		f.Evidence = append(f.Evidence, Evidence{Step: c.Step, Line: reading.Line(c.Step), Excerpt: c.Words, Note: citationNote(c, i == 0)})
	}
	return f
}

func citationNote(c plan.Citation, first bool) string {
	switch {
	case c.Stance == flow.StanceRefused:
		return "the guard is turned down"
	case c.Stance == flow.StanceDeferred:
		return "the guard is put off"
	case c.Step == 0:
		return "from the context"
	case first:
		return "it goes wrong here"
	}
	return "together with this"
}

// planQuestions keeps the worst open matters, leaving out those that a finding already covers.
func (k *Kernel) planQuestions(open []plan.Open, hits []plan.Hit) []Question {
	questions, ranks := []Question{}, map[string]int{}
	for _, o := range open {
		if slices.ContainsFunc(hits, func(h plan.Hit) bool { return k.graph.Supersedes(h.Rule.Mode, o.Mode) }) {
			continue
		}
		mode, _ := k.graph.Mode(o.Mode)
		ranks[o.Mode] = severityRank(mode.Severity)
		questions = append(questions, Question{Mode: o.Mode, Step: o.Step, Text: mode.Question, Blocking: ranks[o.Mode] <= severityRank("high")})
	}
	slices.SortStableFunc(questions, func(a, b Question) int { return cmp.Or(ranks[a.Mode]-ranks[b.Mode], a.Step-b.Step) })
	return questions[:min(len(questions), mostQuestions)]
}
