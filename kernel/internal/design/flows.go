package design

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

func (s *System) addFlows(flows []Flow) error {
	var story []string
	for _, f := range flows {
		var err error
		switch hops := arrow().Split(f.Description, -1); {
		case f.From != "" && f.To != "":
			err = s.addCall(f)
		case f.From != "" || f.To != "" || strings.TrimSpace(f.Description) == "":
			err = invalid(`a flow lacks from or to; give both, or a string such as "api -> db"`)
		case len(hops) > 1:
			err = s.addChain(hops, f)
		default:
			story = append(story, strings.Join(strings.Fields(f.Description), " "))
			err = s.addSentence(f)
		}
		if err != nil {
			return err
		}
	}
	return s.read(&s.Story, "", story)
}

// addChain reads "checkout: web -> api (5s timeout) -> db". A remark is about the call that leads to it.
func (s *System) addChain(hops []string, f Flow) error {
	if _, first, titled := strings.Cut(hops[0], ": "); titled {
		hops[0] = first
	}
	f.To = head(hops[0])
	for _, hop := range hops[1:] {
		f.From = f.To
		f.To, f.Description = splitRemark(hop)
		if f.From == "" || f.To == "" {
			return invalid(`the flow %.80q has an arrow with no name beside it; write it as "api -> db"`, strings.Join(hops, " -> "))
		}
		if err := s.addCall(f); err != nil {
			return err
		}
	}
	return nil
}

// addSentence takes "The API calls Stripe" as a call: it opens with one part, and names others.
func (s *System) addSentence(f Flow) error {
	text := " " + strings.TrimPrefix(strings.Join(flow.Words(f.Description), " "), "the ") + " "
	var from, to []*Part
	for _, p := range s.Parts {
		if at := strings.Index(text, " "+strings.Join(flow.Words(p.Name), " ")+" "); at == 0 {
			from = append(from, p)
		} else if at > 0 {
			to = append(to, p)
		}
	}
	if len(from) != 1 {
		return nil
	}
	if len(to) > 1 {
		f.Description = "" // its numbers could be about any of them
	}
	for _, p := range to {
		f.From, f.To = from[0].Name, p.Name
		if err := s.addCall(f); err != nil {
			return err
		}
		s.Calls[len(s.Calls)-1].Reading = nil // the story reviews these words, with their neighbours
	}
	return nil
}

func (s *System) addCall(f Flow) error {
	if f.Retries < 0 || f.Retries > mostAttempts {
		return invalid("the flow from %.60q has %d retries; give a number from 0 to %d", f.From, f.Retries, mostAttempts)
	}
	if len(s.Calls) == mostCalls {
		return errTooLarge
	}
	from, err := s.endpoint(f.From)
	if err != nil {
		return err
	}
	to, err := s.endpoint(f.To)
	if err != nil {
		return err
	}
	c := &Call{Subject: Subject{Name: from.Name + " -> " + to.Name}, from: from, to: to, attempts: f.Retries + 1}
	var unbounded bool
	if c.timeout, unbounded, err = parseTimeout(c.Name, f.Timeout); err != nil {
		return err
	}
	if unbounded {
		c.guards = append(c.guards, guard{pattern: "explicit-timeout", declared: true, words: "timeout: " + f.Timeout})
	}
	if err := s.describe(&c.Subject, strings.Join(append([]string{from.Name, "calls", to.Name}, to.Types...), " "), f.Description); err != nil {
		return err
	}
	c.async = f.Async || from.holdsMessages || slices.Contains(to.Types, "webhook") || saysAsync().MatchString(f.Description)
	s.takeCallFacts(c, f.Description)
	s.Calls, from.out, to.in = append(s.Calls, c), append(from.out, c), append(to.in, c)
	return s.declare(&c.Subject, f.Guards)
}

// endpoint finds the part that a flow names, and adds one that was not listed.
func (s *System) endpoint(name string) (*Part, error) {
	if p := s.Named(head(name)); p != nil {
		return p, nil
	}
	if p := s.shortened(name); p != nil {
		return p, nil
	}
	if err := s.addPart(Component{Name: name}, false); err != nil {
		return nil, err
	}
	return s.Parts[len(s.Parts)-1], nil
}

// markLoops marks each call that closes a circle, as a reply or a callback does when it is drawn as a flow.
func (s *System) markLoops() {
	onPath := map[*Part]bool{}
	var visit func(*Part)
	visit = func(p *Part) {
		if _, seen := onPath[p]; seen {
			return
		}
		onPath[p] = true
		for _, c := range p.out {
			if c.loops = !c.async && onPath[c.to]; c.waits() {
				visit(c.to)
			}
		}
		onPath[p] = false
	}
	for _, c := range s.Calls {
		if len(c.from.in) == 0 {
			visit(c.from)
		}
	}
	for _, c := range s.Calls {
		visit(c.from)
	}
}

// Surround joins a part to each of the others that no call reaches yet. A broker feeds a worker,
// a provider calls a webhook, and the part calls all else.
func (s *System) Surround(center *Part) {
	for _, p := range s.Parts {
		if p == center || len(p.in)+len(p.out) > 0 {
			continue
		}
		from, to := center, p
		if p.holdsMessages && slices.Contains(center.Types, "worker") || s.plays(p, "remote") && slices.Contains(center.Types, "webhook") {
			from, to = p, center
		}
		c := &Call{Subject: Subject{Name: from.Name + " -> " + to.Name}, from: from, to: to, attempts: 1, async: to == center}
		s.takeCallFacts(c, "")
		s.Calls, from.out, to.in = append(s.Calls, c), append(from.out, c), append(to.in, c)
	}
	s.markLoops()
}
