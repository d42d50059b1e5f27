package plan

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Tier says how plainly a plan shows a fault.
type Tier string

// The tiers, plainest first.
const (
	// Outright: a step states the fault, so that the rule's Unless does not excuse it.
	Outright Tier = "outright"
	// Wrong: a step does something that must be replaced.
	Wrong Tier = "wrong"
	// Lacks: the step can stay, and the plan shows that it needs a guard.
	Lacks Tier = "lacks"
	// Weighed: no condition holds, but the signs of the fault add up.
	Weighed Tier = "weighed"
	// Outlined: only the ideas of the mode's outline meet.
	Outlined Tier = "outlined"
)

// Rule says how one failure mode shows in a plan. docs/plans.md describes the notation of its conditions.
type Rule struct {
	Mode string `yaml:"mode"`
	// Message says what goes wrong, and Cure is a sentence for the plan that prevents it.
	Message string `yaml:"message"`
	Cure    string `yaml:"cure"`
	// Keeps says that the cure goes beside a wrong step, whose action is still wanted.
	Keeps bool `yaml:"keeps"`
	// Words are concepts that only this rule uses.
	Words    map[string]string `yaml:"words"`
	Outright []string          `yaml:"outright"`
	Wrong    []string          `yaml:"wrong"`
	Lacks    []string          `yaml:"lacks"`
	// Ask is the condition under which the plan leaves the matter open.
	Ask string `yaml:"ask"`
	// Unless lists terms of which any one silences the rule.
	Unless string `yaml:"unless"`
	// Cite lists terms that add evidence when they hold.
	Cite string `yaml:"cite"`

	signs        *Signs
	outline      *Outline
	conditions   []condition
	ask          condition
	unless, cite []term
}

// condition holds at a mention of its first term when all the others hold.
type condition struct {
	tier  Tier
	terms []term
}

// term asks for one of some concepts, somewhere relative to the mention that the condition is anchored on.
type term struct {
	concepts []symbol
	scope    scope
	check    check
	absent   bool // "!"
	refused  bool // "no:"
	done     bool // "do:", an action and not a condition
}

type scope uint8

const (
	inStep scope = iota
	inClause
	inSentence
	inNear
	inAny
	inPlan
	inBefore
	inAfter
	inNext
	inPrevious
	inOwn
	inCondition
	inOther
	inThen   // after the mention that the last term found
	inWith   // in the step of the mention that the last term found
	inPhrase // a few words to either side, in the same clause
	inLast   // in this step or the one before, in any order
	inComing // in this step or the next, in any order
	inObject // a few words on, in the same clause
)

var scopeNames = []string{"step", "clause", "sent", "near", "any", "plan", "before", "after", "next", "prev", "own", "if", "other", "then", "with"}

func (l *Lexicon) compileRule(r *Rule) error {
	l.compiling = r.Mode + "/"
	defer func() { l.compiling = "" }()
	errs := []error{l.compileAll(l.phrases, r.Words)}
	terms := func(source string) []term {
		var list []term
		for field := range strings.FieldsSeq(source) {
			t, err := l.compileTerm(field)
			list, errs = append(list, t), append(errs, err)
		}
		return list
	}
	add := func(tier Tier, sources []string) {
		for _, source := range sources {
			c := condition{tier, terms(source)}
			if len(c.terms) == 0 || c.terms[0].absent || c.terms[0].check != nil {
				errs = append(errs, fmt.Errorf("%q: a condition must open with a concept", source))
			}
			r.conditions = append(r.conditions, c)
		}
	}
	add(Outright, r.Outright)
	add(Wrong, r.Wrong)
	add(Lacks, r.Lacks)
	r.ask, r.unless, r.cite = condition{terms: terms(r.Ask)}, terms(r.Unless), terms(r.Cite)
	if r.Message == "" || r.Cure == "" || len(r.conditions) == 0 {
		errs = append(errs, errors.New("a rule needs a message, a cure and a condition"))
	}
	return errors.Join(errs...)
}

func (l *Lexicon) compileTerm(source string) (term, error) {
	var t term
	source, t.absent = strings.CutPrefix(source, "!")
	if name, ok := strings.CutPrefix(source, "is:"); ok {
		if t.check = checks[name]; t.check == nil {
			return t, fmt.Errorf("no check is called %q", name)
		}
		return t, nil
	}
	parts := strings.Split(source, ":")
	for _, prefix := range parts[:len(parts)-1] {
		switch i := slices.Index(scopeNames, prefix); {
		case prefix == "no":
			t.refused = true
		case prefix == "do":
			t.done = true
		case i >= 0:
			t.scope = scope(i)
		default:
			return t, fmt.Errorf("no scope is called %q", prefix)
		}
	}
	for name := range strings.SplitSeq(parts[len(parts)-1], "|") {
		concept, err := l.concept(name)
		if err != nil {
			return t, err
		}
		t.concepts = append(t.concepts, concept)
	}
	return t, nil
}
