package plan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

// MaxSteps is the length of the longest plan that is read.
const MaxSteps = 500

// MaxBytes is the most text that the steps may hold together.
const MaxBytes = 256 << 10

// maxStepBytes bounds one step and the context, since rules compare the mentions in a step pairwise.
const maxStepBytes = 16 << 10

// Step is one step as it was given. Effect, Target and Guards say outright what Text may leave unclear.
type Step struct {
	Text   string
	Effect string
	Target string
	// Guards are pattern ids. "no:" before one refuses it, and "later:" puts it off.
	Guards []string
	// Line is where the step starts in the document that it was cut from, or 0.
	Line int
}

// Input is a plan with its surroundings.
type Input struct {
	Feature string
	Context string
	Steps   []Step
}

// Error says why a plan cannot be read, and what to send in its place.
type Error struct{ Code, Message string }

func (e *Error) Error() string { return e.Message }

// TooLarge is the error for a plan of more than MaxBytes.
func TooLarge() *Error {
	return &Error{"too_large", fmt.Sprintf("the plan is over the limit of %d KiB; review it one feature at a time", MaxBytes>>10)}
}

// Reading is a plan that has been read.
type Reading struct {
	flow.Plan
	lexicon  *Lexicon
	input    Input
	passages []passage   // by step
	mentions [][]mention // by concept
	words    wordIndex
	anchors  []mention // where each of Effects is stated
	// transactions and locks are the stretches during which one is open.
	transactions, locks []stretch
	doubts              []Hit // what Check found too weak to report
}

// Read turns a plan into a flow.Plan, which the Reading embeds:
//
//   - Effects, in the order written, each with its kind, target, store, operation, transaction and branch;
//   - Guards, named by the graph's pattern ids, each with its stance and the effects that it is bound to
//     (Plan.Guard answers "is this effect keyed, locked, conditional, deduplicated, compensated?");
//   - Facts: durations, attempt and replica counts, partition keys;
//   - Steps, whose clauses list every concept of the lexicon found in them, such as "retry", "redelivery",
//     "concurrent" and "many-instances" (PlanStep.Says). Step 0 is the feature's title and the context.
//
// An empty plan, one that is too long, and one with nothing readable in it give an *Error.
func Read(l *Lexicon, in Input) (*Reading, error) {
	if err := l.validate(in); err != nil {
		return nil, err
	}
	r := l.read(in, nil)
	if !slices.ContainsFunc(r.Steps[1:], func(s flow.PlanStep) bool { return s.Recognized }) {
		return nil, &Error{"unreadable_plan", "no step of the plan could be read, so nothing was checked. " + l.HowToRestate()}
	}
	return r, nil
}

// read takes the steps that have not changed from an earlier reading, if there is one.
func (l *Lexicon) read(in Input, earlier *Reading) *Reading {
	r := &Reading{lexicon: l, input: in, mentions: make([][]mention, l.concepts)}
	if earlier != nil {
		r.add(earlier.passages[0])
	} else {
		r.add(l.analyse(0, in.Feature+"\n"+in.Context))
	}
	for i, step := range in.Steps {
		if earlier != nil && step.equal(earlier.input.Steps[i]) {
			r.add(earlier.passages[i+1])
			continue
		}
		p := l.analyse(i+1, step.words())
		l.addDeclared(&p, i+1, step)
		r.add(p)
	}
	r.indexMentions()
	r.indexWords()
	r.findStretches()
	r.findEffects()
	r.bindGuards()
	r.findFacts()
	return r
}

func (s Step) equal(o Step) bool {
	return s.Text == o.Text && s.Effect == o.Effect && s.Target == o.Target && slices.Equal(s.Guards, o.Guards)
}

// inTitle reports whether m is in the feature's title, which names an aim and so proves no guard.
func (r *Reading) inTitle(m mention) bool {
	return m.step == 0 && r.token(m).from < len(r.input.Feature)
}

// adopted reports whether a guard at m is one that the system uses, and not an aim or something that another system offers.
func (r *Reading) adopted(m mention) bool {
	return m.step > 0 || !r.inTitle(m) && !r.token(m).offered && !r.token(m).condition
}

// HowToRestate tells the author of an unread step what the reader understands.
func (l *Lexicon) HowToRestate() string {
	return `Say in English what the step does and to what ("Insert the order in Postgres"), or send it as an object: ` +
		`{"text": "…", "effect": "db-write", "target": "orders", "guards": ["unique-constraint"]}. Effects: ` + l.effectList() + "."
}

func (l *Lexicon) effectList() string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(l.Effects()), "[]"), " ", ", ")
}

func (s Step) words() string {
	if strings.TrimSpace(s.Text) == "" {
		return strings.TrimSpace(s.Effect + " " + s.Target)
	}
	return s.Text
}

func (l *Lexicon) validate(in Input) *Error {
	switch {
	case !slices.ContainsFunc(in.Steps, func(s Step) bool { return s.words() != "" }):
		return &Error{"empty_plan", "the plan has no steps; send a list of steps, or Markdown with one step in each list item"}
	case len(in.Steps) > MaxSteps:
		return &Error{"too_large", fmt.Sprintf("the plan is over the limit of %d steps; review it one feature at a time", MaxSteps)}
	case len(in.Feature)+len(in.Context) > 4*maxStepBytes:
		return &Error{"too_large", fmt.Sprintf("the context is over the limit of %d KiB; keep only what bears on the plan", 4*maxStepBytes>>10)}
	}
	size := 0
	for i, s := range in.Steps {
		if size += len(s.words()); size > MaxBytes {
			return TooLarge()
		}
		if len(s.words()) > maxStepBytes {
			return &Error{"too_large", fmt.Sprintf("step %d is over the limit of %d KiB; split it into several steps", i+1, maxStepBytes>>10)}
		}
		if s.Effect != "" && !slices.Contains(l.effects, flow.Kind(s.Effect)) {
			return &Error{"invalid_argument", fmt.Sprintf("step %d has the unknown effect %q; use one of: %s", i+1, s.Effect, l.effectList())}
		}
		for _, g := range s.Guards {
			if name, _ := declaredGuard(g); l.guards[name] == nil {
				return &Error{"invalid_argument", fmt.Sprintf(`step %d has the unknown guard %q; use one of these, after "no:" or "later:" if it is refused or put off: %s`,
					i+1, g, strings.Join(l.Guards(), ", "))}
			}
		}
	}
	return nil
}

func declaredGuard(guard string) (string, flow.Stance) {
	if name, ok := strings.CutPrefix(guard, "no:"); ok {
		return name, flow.StanceRefused
	}
	if name, ok := strings.CutPrefix(guard, "later:"); ok {
		return name, flow.StanceDeferred
	}
	return guard, flow.StancePresent
}

// addDeclared lets a structured step's fields overrule its prose.
func (l *Lexicon) addDeclared(p *passage, number int, s Step) {
	if len(p.tokens) == 0 {
		p.tokens = []token{{to: len(p.text), pause: fullStop}}
	}
	declare := func(name string, stance flow.Stance) {
		concept := l.is(name)
		p.mentions = slices.DeleteFunc(p.mentions, func(m mention) bool { return m.concept == concept })
		for _, c := range l.withBroader(concept) {
			p.mentions = slices.Insert(p.mentions, 0, mention{concept: c, step: number, end: 1, to: 1, stance: stance})
		}
	}
	if s.Effect != "" {
		declare(s.Effect, flow.StancePresent)
	}
	for _, g := range s.Guards {
		declare(declaredGuard(g))
	}
}

// withBroader returns a concept and those that list it as a phrase of their own.
func (l *Lexicon) withBroader(concept symbol) []symbol {
	all := []symbol{concept}
	for i := 0; i < len(all); i++ {
		for _, p := range l.phrases[all[i]] {
			if len(p.elements) == 1 && !slices.Contains(all, p.concept) {
				all = append(all, p.concept)
			}
		}
	}
	return all
}

func (r *Reading) add(p passage) {
	step := flow.PlanStep{Number: len(r.Steps), Text: p.text}
	for start, end := 0, 0; start < len(p.tokens); start = end {
		first := p.tokens[start]
		clause := flow.PlanClause{Sentence: first.sentence, Condition: first.condition}
		for ; end < len(p.tokens) && p.tokens[end].clause == first.clause; end++ {
			clause.Words = append(clause.Words, p.tokens[end].stem)
		}
		clause.Text = p.words(start, end)
		step.Clauses = append(step.Clauses, clause)
	}
	step.Recognized = slices.ContainsFunc(p.tokens, func(t token) bool { return t.bookkeeping })
	known := r.lexicon.is("understood")
	for _, m := range p.mentions {
		if r.lexicon.private[m.concept] {
			continue
		}
		name := r.lexicon.names[m.concept][1:]
		clause := &step.Clauses[p.tokens[m.start].clause]
		clause.Concepts = append(clause.Concepts, flow.PlanConcept{Name: name, Text: p.words(m.start, m.end), Stance: m.stance})
		if m.concept == known || r.lexicon.guards[name] != nil || slices.Contains(r.lexicon.effects, flow.Kind(name)) {
			step.Recognized = true
		}
	}
	r.Steps, r.passages = append(r.Steps, step), append(r.passages, p)
}

// indexMentions lists the mentions by concept, in one allocation.
func (r *Reading) indexMentions() {
	counts, total := make([]int32, r.lexicon.concepts), 0
	for _, p := range r.passages {
		total += len(p.mentions)
		for _, m := range p.mentions {
			counts[m.concept]++
		}
	}
	room := make([]mention, total)
	for concept, n := range counts {
		r.mentions[concept], room = room[:0:n], room[n:]
	}
	for _, p := range r.passages {
		for _, m := range p.mentions {
			r.mentions[m.concept] = append(r.mentions[m.concept], m)
		}
	}
}

func (r *Reading) token(m mention) *token { return &r.passages[m.step].tokens[m.start] }

func (r *Reading) text(m mention) string { return r.passages[m.step].words(m.start, m.end) }

// affirmed lists the mentions of a concept that the plan asserts, in order.
func (r *Reading) affirmed(concept string) []mention {
	var found []mention
	for _, m := range r.mentions[r.lexicon.is(concept)] {
		if m.stance == flow.StancePresent {
			found = append(found, m)
		}
	}
	return found
}

// inStep lists the mentions of a concept in one step.
func (r *Reading) inStep(concept symbol, step int) []mention { return r.inSteps(concept, step, step) }

func (r *Reading) inSteps(concept symbol, first, last int) []mention {
	all := r.mentions[concept]
	byStep := func(m mention, step int) int { return m.step - step }
	from, _ := slices.BinarySearchFunc(all, first, byStep)
	to, _ := slices.BinarySearchFunc(all, last+1, byStep)
	return all[from:to]
}

// inClause finds an affirmed concept in a clause.
func (r *Reading) inClause(concept string, step, clause int) (mention, bool) {
	for _, m := range r.inStep(r.lexicon.is(concept), step) {
		if m.stance == flow.StancePresent && r.token(m).clause == clause {
			return m, true
		}
	}
	return mention{}, false
}

// Line returns the line of the document on which a step starts, or 0 if the plan was not given as one.
func (r *Reading) Line(step int) int {
	if step == 0 {
		return 0
	}
	return r.input.Steps[step-1].Line
}
