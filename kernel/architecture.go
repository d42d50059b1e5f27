package kernel

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"

	"github.com/faultline/faultline/kernel/internal/design"
	"github.com/faultline/faultline/kernel/internal/plan"
)

// ReviewArchitecture finds the failures that a system's components and flows show, and asks about what they leave open.
func (k *Kernel) ReviewArchitecture(a Architecture) DesignResult {
	system, failure := k.readDesign(a)
	if failure != nil {
		return FailedDesign(failure)
	}
	result := FailedDesign(nil)
	result.Findings = k.designFindings(system)
	result.Questions = k.designQuestions(append(system.Raised(), system.Typical()...), result.Findings)
	result.Coverage = designCoverage(system)
	if result.Coverage.Hint != "" {
		result.Status = StatusPartial
	}
	return result
}

// FailedDesign is the result of a review that could not be done.
func FailedDesign(failure *Error) DesignResult {
	return DesignResult{Header: NewHeader(failure), Findings: []DesignFinding{}, Questions: []DesignQuestion{},
		Coverage: DesignCoverage{Components: []TypedComponent{}, Unrecognized: []string{}}}
}

// readDesign refuses a design in which it knows no component and no flow, so that none passes for sound.
func (k *Kernel) readDesign(a Architecture) (*design.System, *Error) {
	lexicon, failure := k.lexicon()
	if failure != nil {
		return nil, failure
	}
	in := design.Input{System: a.System}
	for _, c := range a.Components {
		in.Components = append(in.Components, design.Component(c))
	}
	for _, c := range a.Dependencies {
		in.Dependencies = append(in.Dependencies, design.Component(c))
	}
	for _, f := range a.Flows {
		in.Flows = append(in.Flows, design.Flow(f))
	}
	system, err := design.Read(k.graph, lexicon, in)
	if refusal, ok := errors.AsType[*plan.Error](err); ok {
		return nil, &Error{Code: refusal.Code, Message: refusal.Message}
	} else if err != nil {
		return nil, &Error{Code: "internal_error", Message: err.Error()}
	}
	if len(system.Calls) == 0 && !slices.ContainsFunc(system.Parts, func(p *design.Part) bool { return len(p.Types) > 0 }) {
		return nil, &Error{Code: "nothing_to_review", Message: "no component was recognised, so nothing was checked; name the products in use, such as Postgres, or these types: " + system.TypeList()}
	}
	return system, nil
}

func designCoverage(system *design.System) DesignCoverage {
	coverage := DesignCoverage{Flows: len(system.Calls), Hint: system.Hint(), Unrecognized: append(append([]string{}, system.Untyped()...), system.Unread...)}
	for _, p := range system.Parts {
		coverage.Components = append(coverage.Components, TypedComponent{p.Name, append([]string{}, p.Types...)})
	}
	return coverage
}

// designFindings joins what the shape shows, what the plan reader finds in each description, and what
// refused guards let in. Where two say the same of one place, the earlier is the more exact.
func (k *Kernel) designFindings(system *design.System) []DesignFinding {
	found := []DesignFinding{}
	add := func(f DesignFinding, anywhere bool) {
		for i, earlier := range found {
			if !anywhere && !design.Related(earlier.Component, f.Component) {
				continue
			}
			if earlier.Mode == f.Mode && (anywhere || earlier.Component == f.Component || f.Step > 0) || slices.Contains(earlier.Also, f.Mode) {
				return
			}
			if k.graph.Supersedes(earlier.Mode, f.Mode) {
				found[i].Also = append(earlier.Also, f.Mode)
				return
			}
		}
		sum := sha256.Sum256(fmt.Appendf(nil, "design/1\x00%s\x00%s", f.Mode, f.Component))
		f.Fingerprint, f.Step = fmt.Sprintf("%x", sum[:8]), 0
		found = append(found, f)
	}
	for _, hit := range system.Check() {
		add(k.designFinding(hit), false)
	}
	for _, subject := range system.Subjects() {
		if subject.Reading == nil {
			continue
		}
		for _, f := range k.planFindings(subject.Reading, subject.Reading.Check(subject.Reading.Route(k.graph))) {
			if mode, _ := k.graph.Mode(f.Mode); system.Excuses(subject, mode) {
				continue
			}
			subject.Discredit(f.Patterns)
			for i := range f.Evidence {
				f.Evidence[i].Step = 0
			}
			add(DesignFinding{f, subject.Name}, subject == &system.Whole || subject == &system.Story)
		}
	}
	for _, hit := range system.Refusals() {
		add(k.designFinding(hit), false)
	}
	slices.SortStableFunc(found, func(a, b DesignFinding) int {
		return cmp.Or(severityOrder(a.Severity, b.Severity), cmp.Compare(b.Confidence, a.Confidence))
	})
	return found
}

func (k *Kernel) designFinding(hit design.Hit) DesignFinding {
	const mostEvidence = 6
	mode, _ := k.graph.Mode(hit.Mode)
	f := Finding{Mode: mode.ID, Dimension: mode.Dimension, Severity: mode.Severity, Confidence: hit.Confidence, Message: hit.Message,
		Also: []string{}, Fix: mode.Fix, Guides: k.guides(mode.ID), Patterns: slices.Clone(mode.Patterns), Tests: slices.Clone(mode.Tests)}
	for _, note := range hit.Notes[:min(len(hit.Notes), mostEvidence)] {
		f.Evidence = append(f.Evidence, Evidence{Excerpt: note.Excerpt, Note: note.Text})
	}
	return DesignFinding{f, hit.At}
}

// designQuestions asks of each mode once, and of none that a finding covers.
func (k *Kernel) designQuestions(open []design.Open, findings []DesignFinding) []DesignQuestion {
	questions := []DesignQuestion{}
	for _, o := range open {
		covers := func(mode string) bool { return mode == o.Mode.ID || k.graph.Supersedes(mode, o.Mode.ID) }
		if len(questions) < mostQuestions &&
			!slices.ContainsFunc(findings, func(f DesignFinding) bool { return covers(f.Mode) }) &&
			!slices.ContainsFunc(questions, func(q DesignQuestion) bool { return covers(q.Mode) }) {
			blocking := severityOrder(o.Mode.Severity, "high") <= 0
			questions = append(questions, DesignQuestion{Question{Mode: o.Mode.ID, Text: o.Mode.Question, Blocking: blocking}, o.At})
		}
	}
	return questions
}
