package plan

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"
)

const (
	weightsFile = "lexicon/plan/weights.txt"
	// anyFault names the part of the model that tells a faulty step from a sound one, whatever its mode.
	anyFault = "any-fault"
	// weightScale makes the weights whole numbers.
	weightScale = 100
)

// place says where a cue was found.
type place uint8

const (
	inFocus place = iota
	inScene
)

var placeNames = []string{"focus", "scene"}

// model is a linear classifier for each rule, and one more for anyFault. It is fitted to labelled plans by TestFitWeights.
type model struct {
	bias    []int32 // by rule
	rows    map[cue]int32
	weights [][2][]weight // by row and place
}

type weight struct{ rule, value int32 }

func (l *Lexicon) loadModel(content fs.FS) error {
	weights, err := fs.ReadFile(content, weightsFile)
	if err != nil {
		return err
	}
	if l.evidence == nil {
		return errors.New("no file of the plan lexicon has the key evidence")
	}
	if l.model, err = l.parseModel(string(weights)); err != nil {
		return fmt.Errorf("%s: %w", weightsFile, err)
	}
	return nil
}

// parseModel reads lines of a mode and "bias" with a number, or of a mode and a place with pairs of a weight and a cue.
func (l *Lexicon) parseModel(text string) (*model, error) {
	m := &model{bias: make([]int32, len(l.rules)+1), rows: map[cue]int32{}}
	for line := range strings.Lines(text) {
		fields := strings.Fields(line)
		if len(fields) == 0 || fields[0] == "#" {
			continue
		}
		rule := slices.IndexFunc(l.rules, func(r *Rule) bool { return r.Mode == fields[0] })
		if fields[0] == anyFault {
			rule = len(l.rules)
		}
		if rule < 0 || len(fields) < 3 {
			return nil, fmt.Errorf("the line of %q names no rule, or has no weights", fields[0])
		}
		where := slices.Index(placeNames, fields[1])
		for i := 2; i < len(fields); i += 2 {
			value, err := strconv.ParseInt(fields[i], 10, 32)
			switch {
			case err == nil && fields[1] == "bias":
				m.bias[rule] = int32(value)
			case err == nil && where >= 0 && i+1 < len(fields):
				m.add(cue{fields[i+1][0], fields[i+1][1:]}, place(where), weight{int32(rule), int32(value)})
			default:
				return nil, fmt.Errorf("%s %s: %q is not a weight with a place and a cue", fields[0], fields[1], fields[i])
			}
		}
	}
	return m, nil
}

func (m *model) add(c cue, where place, w weight) {
	row, known := m.rows[c]
	if !known {
		row = int32(len(m.weights))
		m.rows[c], m.weights = row, append(m.weights, [2][]weight{})
	}
	m.weights[row][where] = append(m.weights[row][where], w)
}

// damping keeps a long text from scoring by its length alone, and a very short one from scoring by one word.
func damping(words int) float64 {
	const padding = 8
	return math.Sqrt(float64(words + padding))
}

// likeness holds how much each focus of a plan is like the faulty steps of each mode.
type likeness struct {
	foci   []focus
	scores [][]float64 // by focus and rule; about -1 for an unrelated step, and above 0 for a typical fault
	words  int
}

func (r *Reading) measureLikeness() likeness {
	const shareOfAnyFault, mostOfAnyFault = 0.3, 0.3
	m, k := r.lexicon.model, likeness{foci: r.foci()}
	rows := make([][]int32, len(k.foci))
	for i, f := range k.foci {
		r.eachCue(f, func(c cue, _ int) {
			if row, known := m.rows[c]; known {
				rows[i] = append(rows[i], row)
			}
		})
		k.words += f.words
	}
	counted, round := make([]int32, len(m.weights)), int32(0)
	sums := make([]int32, len(m.bias))
	add := func(scores []float64, where place, foci []int, words int) {
		round++
		clear(sums)
		for _, i := range foci {
			for _, row := range rows[i] {
				if counted[row] != round {
					counted[row] = round
					for _, w := range m.weights[row][where] {
						sums[w.rule] += w.value
					}
				}
			}
		}
		by := damping(words) * weightScale
		for rule, sum := range sums {
			scores[rule] += float64(sum) / by
		}
	}
	k.scores = make([][]float64, len(k.foci))
	for i := 1; i < len(k.foci); i++ {
		scores := make([]float64, len(m.bias))
		for rule, bias := range m.bias {
			scores[rule] = float64(bias) / weightScale
		}
		scene, words := sceneOf(k.foci, i)
		add(scores, inFocus, []int{i}, k.foci[i].words)
		add(scores, inScene, scene, words)
		last := len(scores) - 1
		faulty := shareOfAnyFault * min(scores[last], mostOfAnyFault)
		for rule := range last {
			scores[rule] += faulty
		}
		k.scores[i] = scores[:last]
	}
	return k
}

// unlike is the score of words that the model does not look at.
const unlike = -2

// at returns a rule's score at the focus that holds a mention.
func (k *likeness) at(rule *Rule, m mention) float64 {
	i, found := slices.BinarySearchFunc(k.foci, m, func(f focus, m mention) int {
		switch {
		case f.step != m.step:
			return f.step - m.step
		case m.start >= f.end:
			return -1
		}
		return max(f.start-m.start, 0)
	})
	if !found || i == 0 {
		return unlike
	}
	return k.scores[i][rule.index]
}

// best returns the focus that is most like a rule's fault, or 0 if the plan has no prose.
func (k *likeness) best(rule *Rule) (at int, score float64) {
	score = unlike
	for i := 1; i < len(k.foci); i++ {
		if s := k.scores[i][rule.index]; s > score {
			at, score = i, s
		}
	}
	return at, score
}

// weightiest returns the sentence of a focus that does most to make it like a rule's fault.
func (r *Reading) weightiest(rule *Rule, f focus) mention {
	m, tokens := r.lexicon.model, r.passages[f.step].tokens[f.start:f.end]
	sums := make([]int32, tokens[len(tokens)-1].sentence-tokens[0].sentence+1)
	r.eachCue(f, func(c cue, token int) {
		if row, known := m.rows[c]; known {
			for _, w := range m.weights[row][inFocus] {
				if int(w.rule) == rule.index && w.value > 0 {
					sums[tokens[token-f.start].sentence-tokens[0].sentence] += w.value
				}
			}
		}
	})
	sentence := tokens[0].sentence + slices.Index(sums, slices.Max(sums))
	start := slices.IndexFunc(tokens, func(t token) bool { return t.sentence == sentence })
	end := start
	for end < len(tokens) && tokens[end].sentence == sentence {
		end++
	}
	return mention{step: f.step, start: f.start + start, end: f.start + end}
}
