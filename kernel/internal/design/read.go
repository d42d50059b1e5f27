package design

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/once"
	"github.com/faultline/faultline/kernel/internal/plan"
)

const (
	mostParts    = 200
	mostCalls    = 1000
	mostAttempts = 1_000_000
	longestName  = 200
)

// Component has the fields of kernel.Component.
type Component struct {
	Name, Type, Description string
	Replicas                int
	Timeout                 string
	Optional                bool
	Guards                  []string
}

// Flow has the fields of kernel.Flow.
type Flow struct {
	From, To, Description, Timeout string
	Retries                        int
	Async                          bool
	Guards                         []string
}

// Input is a design as it was given.
type Input struct {
	System                   string
	Components, Dependencies []Component
	Flows                    []Flow
}

func invalid(format string, args ...any) error {
	return &plan.Error{Code: "invalid_argument", Message: fmt.Sprintf(format, args...)}
}

// Read makes a system of a design. A fault of the input is a *plan.Error.
func Read(g *graph.Graph, lexicon *plan.Lexicon, in Input) (*System, error) {
	words, err := loadWording(g.FS())
	if err != nil {
		return nil, err
	}
	s := &System{graph: g, lexicon: lexicon, words: words, Whole: Subject{Name: "system"}, Story: Subject{Name: "flows"}}
	if err := in.checkSize(); err != nil {
		return nil, err
	}
	flows := slices.Clone(in.Flows)
	for i, c := range slices.Concat(in.Components, in.Dependencies) {
		if arrow().MatchString(head(c.Name)) {
			flows = append(flows, Flow{Description: c.Name})
		} else if err := s.addPart(c, i >= len(in.Components)); err != nil {
			return nil, err
		}
	}
	if err := s.addFlows(flows); err != nil {
		return nil, err
	}
	if err := s.describe(&s.Whole, "", in.System); err != nil {
		return nil, err
	}
	if len(in.Components) == 0 {
		s.AddMentioned(in.System)
	}
	for _, p := range s.Parts {
		if p.Types == nil && len(p.in) > 0 && len(p.out) > 0 && !s.isOutsider(p.Name) { // it takes calls and makes them
			p.Types = []string{"service"}
		}
	}
	s.markLoops()
	return s, nil
}

var errTooLarge = &plan.Error{Code: "too_large", Message: fmt.Sprintf(
	"the design is over the limit of %d components, %d flows or %d KiB; review it one subsystem at a time", mostParts, mostCalls, plan.MaxBytes>>10)}

func (in Input) checkSize() error {
	size := len(in.System)
	for _, c := range slices.Concat(in.Components, in.Dependencies) {
		size += len(c.Name) + len(c.Description)
	}
	for _, f := range in.Flows {
		size += len(f.From) + len(f.To) + len(f.Description)
	}
	if size > plan.MaxBytes || len(in.Flows) > mostCalls {
		return errTooLarge
	}
	return nil
}

var (
	arrow = once.Regexp(`\s*(?:-+>|=+>|→)\s*`)
	// remark starts what is said after a name: "db (one instance)", "db: one instance", "db - one instance".
	remark = once.Regexp(`\s*\(|:\s|,\s|\s[-–—]\s|\s(?:with|which|that)\s`)
)

func head(text string) string {
	name, _ := splitRemark(text)
	return name
}

func splitRemark(text string) (name, rest string) {
	at := remark().FindStringIndex(text)
	if at == nil {
		return strings.TrimSpace(text), ""
	}
	rest = strings.NewReplacer("(", " ", ")", ", ").Replace(text[at[1]:])
	return strings.TrimSpace(text[:at[0]]), strings.Trim(rest, ",: ")
}

func (s *System) addPart(c Component, external bool) error {
	name, rest := splitRemark(cmp.Or(strings.TrimSpace(c.Name), c.Type))
	switch {
	case name == "" || len(name) > longestName:
		return invalid("a component has no name, or one of over %d bytes; give each a short name, such as \"orders-db\"", longestName)
	case s.Named(name) != nil:
		return invalid("two components are called %.60q; give each its own name", name)
	case c.Replicas < 0:
		return invalid("%.60q has %d replicas; give 1 or more, or leave replicas out", name, c.Replicas)
	case len(s.Parts) == mostParts:
		return errTooLarge
	}
	description := strings.TrimSpace(rest + "\n" + c.Description)
	p := &Part{Subject: Subject{Name: name}, key: nameKey(name), replicas: c.Replicas, optional: c.Optional, external: external}
	s.Parts = append(s.Parts, p)
	var err error
	if p.Types, err = s.typesOf(name, c.Type, description, external); err != nil {
		return err
	}
	if p.limit, _, err = parseTimeout(name, c.Timeout); err != nil {
		return err
	}
	if err := s.describe(&p.Subject, strings.Join(append([]string{name}, p.Types...), " "), description); err != nil {
		return err
	}
	s.takeFacts(p, description)
	return s.declare(&p.Subject, c.Guards)
}

// AddMentioned makes a part of each type that the prose names and that no part has yet.
func (s *System) AddMentioned(text string) {
	mentions := s.mentions(text)
	for _, m := range mentions {
		// A capital inside the text marks a product, which is a better name than the type's.
		name := m.kind
		if i := slices.IndexFunc(mentions, func(o mention) bool {
			return o.kind == m.kind && o.words != strings.ToLower(o.words) && !strings.HasPrefix(text, o.words)
		}); i >= 0 {
			name = mentions[i].words
		}
		if s.Named(name) == nil && !slices.ContainsFunc(s.Parts, func(p *Part) bool { return slices.Contains(p.Types, m.kind) }) {
			s.Parts = append(s.Parts, &Part{Subject: Subject{Name: name}, key: nameKey(name), Types: []string{m.kind}})
		}
	}
}

// describe reads a subject's prose, sentence by sentence.
func (s *System) describe(subject *Subject, title, prose string) error {
	var steps []string
	for _, sentence := range sentenceEnd().Split(prose, -1) {
		if sentence = strings.Trim(sentence, " \t\r-*#\ufeff"); sentence != "" {
			steps = append(steps, sentence)
		}
	}
	return s.read(subject, title, steps)
}

var sentenceEnd = once.Regexp(`[.!?]\s+|\n`)

func (s *System) read(subject *Subject, title string, sentences []string) error {
	if len(sentences) == 0 {
		return nil
	}
	in := plan.Input{Feature: title}
	for _, sentence := range sentences {
		in.Steps = append(in.Steps, plan.Step{Text: sentence})
	}
	reading, err := plan.Read(s.lexicon, in)
	if refusal, ok := errors.AsType[*plan.Error](err); ok && refusal.Code == "too_large" {
		return &plan.Error{Code: refusal.Code, Message: fmt.Sprintf("the description of %.60q is too long to read; shorten it, or split it among components", subject.Name)}
	}
	if subject == &s.Story { // a component's description may be a mere label, but a flow is there to be read
		for i, sentence := range sentences {
			if reading == nil || !reading.Steps[i+1].Recognized {
				s.Unread = append(s.Unread, sentence)
			}
		}
	}
	if reading == nil {
		return nil
	}
	subject.Reading = reading
	for _, g := range reading.Guards {
		if g.Step > 0 {
			subject.guards = append(subject.guards, guard{pattern: g.Pattern, adopted: g.Stance == flow.StancePresent, words: reading.Steps[g.Step].Text})
		}
	}
	return nil
}

func (s *System) declare(subject *Subject, ids []string) error {
	for _, id := range ids {
		stance, name, refused := strings.Cut(strings.ToLower(id), ":")
		if !refused {
			name = stance
		}
		name = strings.NewReplacer("_", "-", " ", "-").Replace(strings.TrimSpace(name))
		if _, known := s.graph.Pattern(name); !known || refused && stance != "no" && stance != "later" {
			var all []string
			for _, p := range s.graph.Patterns() {
				all = append(all, p.ID)
			}
			return invalid("%.60q has the unknown guard %.60q; use one of these, with no: or later: before it to refuse it: %s", subject.Name, id, strings.Join(all, ", "))
		}
		subject.guards = append(subject.guards, guard{pattern: name, adopted: !refused, declared: true, words: id})
	}
	return nil
}
