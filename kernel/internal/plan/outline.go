package plan

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// Outline describes a mode by the ideas that meet in it, in whatever order or voice they are told. docs/plans.md
// describes the notation.
type Outline struct {
	// Setting is what the plan or its context must be about.
	Setting string `yaml:"setting"`
	// Faults state the fault, so that only a cure in the same step undoes one. Gaps yield to a cure anywhere.
	Faults []string `yaml:"faults"`
	Gaps   []string `yaml:"gaps"`
	Cures  []string `yaml:"cures"`

	setting             meeting
	faults, gaps, cures []meeting
}

// meeting holds at a word of its first idea when all the other ideas stand where they should.
type meeting []idea

// idea is a class of words, and where one of them must stand.
type idea struct {
	words  []symbol
	check  check
	scope  scope
	stance wantedStance
	absent bool
	longer bool // the word's sentence holds a longer duration than the first idea
}

type wantedStance uint8

const (
	wantAsserted wantedStance = iota
	wantDenied
	wantEither
	wantQuoted
)

var ideaScopes = map[string]scope{"by": inPhrase, "on": inObject, "clause": inClause, "step": inStep, "near": inNear, "prev": inLast,
	"next": inComing, "before": inBefore, "after": inAfter, "other": inOther, "plan": inPlan, "any": inAny}

func (l *Lexicon) compileOutline(mode string, o *Outline) error {
	i := slices.IndexFunc(l.rules, func(r *Rule) bool { return r.Mode == mode })
	if i < 0 || o == nil || o.Setting == "" || len(o.Faults)+len(o.Gaps) == 0 || len(o.Cures) == 0 {
		return errors.New("an outline needs a rule of the same mode, and the keys setting, cures, and faults or gaps")
	}
	l.rules[i].outline, l.compiling = o, mode+"/"
	defer func() { l.compiling = "" }()
	var errs []error
	compile := func(rest wantedStance, sources ...string) (all []meeting) {
		for _, source := range sources {
			m, err := l.compileMeeting(source, rest)
			all, errs = append(all, m), append(errs, err)
		}
		return all
	}
	o.setting, o.cures = compile(wantEither, o.Setting)[0], compile(wantAsserted, o.Cures...)
	o.faults, o.gaps = compile(wantEither, o.Faults...), compile(wantEither, o.Gaps...)
	for i := range o.setting {
		o.setting[i].scope, o.setting[i].stance = inAny, wantEither
	}
	return errors.Join(errs...)
}

// compileMeeting gives the stance rest to each idea after the first that must be there and names no stance.
func (l *Lexicon) compileMeeting(source string, rest wantedStance) (meeting, error) {
	var m meeting
	for part := range strings.SplitSeq(source, " & ") {
		i, err := l.compileIdea(strings.Fields(part))
		if err != nil {
			return nil, fmt.Errorf("%q: %w", part, err)
		}
		if len(m) > 0 && !i.absent && i.stance == wantAsserted {
			i.stance = rest
		}
		m = append(m, i)
	}
	if m[0].absent || m[0].check != nil {
		return nil, fmt.Errorf("%q: a meeting must open with words", source)
	}
	return m, nil
}

func (l *Lexicon) compileIdea(fields []string) (idea, error) {
	i := idea{scope: inSentence}
	if len(fields) > 0 && strings.HasPrefix(fields[0], "(") {
		for label := range strings.SplitSeq(strings.Trim(fields[0], "()"), ",") {
			scope, isScope := ideaScopes[label]
			switch {
			case isScope:
				i.scope = scope
			case label == "no":
				i.stance = wantDenied
			case label == "said":
				i.stance = wantEither
			case label == "quoted":
				i.stance = wantQuoted
			case label == "longer":
				i.longer = true
			case label == "lacks":
				i.absent = true
			case checks[label] != nil:
				i.check = checks[label]
			default:
				return i, fmt.Errorf("no label is called %q", label)
			}
		}
		fields = fields[1:]
	}
	var err error
	if i.words, err = l.compileClass(fields, 0); err == nil && (len(i.words) == 0) == (i.check == nil) {
		err = errors.New("an idea is either words or a check")
	}
	return i, err
}

// compileClass spells out the named classes among some words, so that they cost nothing while a plan is parsed.
func (l *Lexicon) compileClass(words []string, depth int) ([]symbol, error) {
	const deepest = 5
	var class []symbol
	for _, word := range words {
		name, named := strings.CutPrefix(word, "$")
		if !named {
			s, err := l.compileWord(l.phrases, word)
			if err != nil {
				return nil, err
			}
			class = append(class, s)
			continue
		}
		if l.classes[name] == "" || depth == deepest {
			return nil, fmt.Errorf("no class is called %q, or it holds itself", name)
		}
		more, err := l.compileClass(strings.Fields(l.classes[name]), depth+1)
		if err != nil {
			return nil, err
		}
		class = append(class, more...)
	}
	slices.Sort(class)
	return slices.Compact(class), nil
}
