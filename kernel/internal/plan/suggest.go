package plan

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/flow"
)

// mostRounds bounds the rewriting. A round gives every faulty step a cure or takes words away from it.
const mostRounds = 12

// draft is a step under revision: what is left of the author's words, then the cures.
type draft struct {
	step  Step
	cures []string
	// replaced holds, by cure, the words that it takes the place of.
	replaced map[string]string
}

var quotable = strings.NewReplacer(`"`, "'", "“", "'", "”", "'", "\n", " ", "`", "")

func (d draft) whole() Step {
	s := d.step
	s.Text = strings.TrimSpace(s.Text)
	if s.Text != "" && len(d.cures) > 0 && !strings.ContainsAny(s.Text[len(s.Text)-1:], ".!?") {
		s.Text += "."
	}
	for _, cure := range d.cures {
		if words := d.replaced[cure]; words != "" {
			// The reader takes a quotation for a name, and not for something that the plan does.
			cure = `Instead of "` + quotable.Replace(words) + `": ` + strings.ToLower(cure[:1]) + cure[1:]
		}
		s.Text = strings.TrimSpace(s.Text + " " + cure)
	}
	return s
}

// Suggest returns the plan with a cure worked in for each hit, step for step. It reviews its own result, and takes
// more of a step's words away only while the fault remains. Clean is false if some hit outlasted every round.
func (r *Reading) Suggest(g *graph.Graph, rules []*Rule, hits []Hit) (steps []Step, clean bool) {
	drafts := make([]draft, len(r.input.Steps))
	for i, s := range r.input.Steps {
		drafts[i] = draft{step: s, replaced: map[string]string{}}
	}
	current := r
	for round := 0; len(hits) > 0 && round < mostRounds; round++ {
		cut := map[int]bool{} // a cut moves the words that the step's other hits point at
		for i, h := range hits {
			// One cure often ends the hits that it supersedes, and the other hits of its rule.
			covered := func(o Hit) bool { return o.Step == h.Step && g.Supersedes(o.Rule.Mode, h.Rule.Mode) }
			if round > 0 || (i == 0 || hits[i-1].Rule != h.Rule) && !slices.ContainsFunc(hits, covered) {
				current.mend(drafts, h, cut)
			}
		}
		in := current.input
		in.Steps = make([]Step, len(drafts))
		for i, d := range drafts {
			in.Steps[i] = d.whole()
		}
		current = r.lexicon.read(in, current)
		hits = current.Check(rules)
	}
	return current.input.Steps, len(hits) == 0
}

func (r *Reading) mend(drafts []draft, h Hit, cut map[int]bool) {
	d := &drafts[h.Step-1]
	tried := slices.Contains(d.cures, h.Rule.Cure)
	if !tried {
		d.cures = append(d.cures, h.Rule.Cure)
	}
	remove := func(m mention) bool {
		if m.step == 0 || cut[m.step] {
			return cut[m.step]
		}
		var words string
		words, cut[m.step] = r.remove(&drafts[m.step-1].step, m)
		if !tried && !m.refused() && m.step == h.Step {
			d.replaced[h.Rule.Cure] = words
		}
		return cut[m.step]
	}
	refused := false
	for _, m := range h.way {
		if m.refused() {
			refused = remove(m) || refused
		}
	}
	if refused || !tried && h.keepsStep() {
		return
	}
	for _, m := range h.way {
		if remove(m) || !tried {
			return
		}
	}
}

// keepsStep reports whether the cure goes beside the faulty statement, and not in its place.
func (h Hit) keepsStep() bool {
	switch h.Tier {
	case Outright:
		return false
	case Wrong:
		return h.Rule.Keeps
	case Outlined:
		return !h.stated && (h.Rule.Keeps || len(h.Rule.Lacks) > 0)
	case Weighed:
		signs := h.Rule.signs
		return h.way[0].concept != signs.strong || !signs.Stated && (h.Rule.Keeps || len(h.Rule.Lacks) > 0)
	}
	return true
}

// remove takes the statement at m out of a step, and returns its words and whether the step changed.
func (r *Reading) remove(s *Step, m mention) (string, bool) {
	if name := r.lexicon.names[m.concept]; m.concept > 0 {
		guards := slices.DeleteFunc(slices.Clone(s.Guards), func(g string) bool {
			declared, stance := declaredGuard(g)
			return "@"+declared == name && stance != flow.StancePresent
		})
		if len(guards) < len(s.Guards) {
			s.Guards = guards
			return "", true
		}
	}
	// The passage may hold cures after the author's words, and those stay.
	own, tokens := strings.TrimRight(s.Text, " \t\r\n"), r.passages[m.step].tokens
	if !strings.HasPrefix(r.passages[m.step].text, own) {
		own = strings.TrimSpace(own)
	}
	if tokens[m.start].from >= len(own) {
		return "", false
	}
	start, end := r.removable(m)
	head, tail := own[:tokens[start].from], ""
	if end < len(tokens) && tokens[end].from < len(own) {
		tail = own[tokens[end].from:]
	}
	words := strings.TrimRight(own[len(head):len(own)-len(tail)], " \t\r\n.;")
	if head = strings.TrimRight(head, " \t\r\n,;:(—–-'\"`*"); head != "" && !strings.ContainsAny(head[len(head)-1:], ".!?") {
		head += "."
	}
	s.Text = strings.TrimSpace(head + " " + tail)
	return strings.TrimPrefix(words, "and "), true
}

// removable gives the tokens from the start of m's statement to the end of its sentence. The statement
// starts at a comma, a conjunction or "and", and takes a condition before it along.
func (r *Reading) removable(m mention) (start, end int) {
	tokens := r.passages[m.step].tokens
	start, end = m.start, m.end
	if m.refused() {
		start = m.from
	}
	for start > 0 && tokens[start].clause == tokens[start-1].clause && tokens[start].word != "and" {
		start--
	}
	sentence := r.sentenceOf(m)
	const fewestKept = 5
	if first := sentence.from.start; start > first && (tokens[start-1].condition || start-first < fewestKept) {
		start = first
	}
	for end < len(tokens) && tokens[end].pause < fullStop {
		end++
	}
	return start, end
}
