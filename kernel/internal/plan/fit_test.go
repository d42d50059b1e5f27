package plan

import (
	"bytes"
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The settings of the fit, chosen by leaving out one set of cases at a time.
const (
	fitCost     = 0.5 // how much an error counts against the size of the weights
	faultWorth  = 10
	twinWorth   = 6
	soundWorth  = 4
	sceneWorth  = 1.4 // a scene is longer than a focus, and damped more
	rarestCue   = 3   // how many examples must have a cue
	mostWeights = 300 // for one mode
	fitRounds   = 8
)

var update = flag.Bool("update", false, "fit the weights to the labelled plans again")

// With -update, this fits the weights to the cases in kernel/testdata/plans. It always fits a small set, to test the method.
func TestFitWeights(t *testing.T) {
	f := newFitter(lexicon(t))
	for _, thing := range []string{"order", "ticket", "parcel", "invoice"} {
		f.learn(labelled{Want: "lost-update", Step: 2,
			Bad:  []string{"Show the " + thing + ".", "Zorp the " + thing + "."},
			Good: []string{"Show the " + thing + ".", "Blarg the " + thing + "."}})
	}
	l := *f.lexicon
	var err error
	if l.model, err = l.parseModel(f.fit()); err != nil {
		t.Fatal(err)
	}
	for verb, want := range map[string]bool{"Zorp": true, "Blarg": false} {
		hits := hitsOfMode(l.read(plainInput("", strings.Repeat("Yes. ", 14), []string{"Show the basket.", verb + " the basket."}), nil), "lost-update")
		if found := len(hits) == 1 && hits[0].Step == 2 && hits[0].Tier == Alike; found != want {
			t.Errorf("%s: %+v", verb, hits)
		}
	}
	if *update {
		f = newFitter(lexicon(t))
		f.learnFixtures(t)
		if err := os.WriteFile("../../../content/"+weightsFile, []byte(f.fit()), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func (f *fitter) learnFixtures(t *testing.T) {
	err := filepath.WalkDir("../../testdata/plans", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		if filepath.Ext(path) == ".md" {
			doc, _ := Split(string(data))
			f.addExamples(Input{Feature: doc.Title, Context: doc.Context, Steps: doc.Steps}, nil, 0)
			return nil
		}
		for line := range bytes.Lines(data) {
			var c labelled
			if err := json.Unmarshal(line, &c); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			f.learn(c)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range f.lexicon.rules {
		f.learn(labelled{Good: []string{rule.Cure}, Want: rule.Mode})
	}
}

// labelled is a faulty plan with its fixed twin, or a sound plan alone.
type labelled struct {
	Feature, Context string
	Bad, Good        []string
	Want             string
	Step             int
}

// example is one focus of a labelled plan.
type example struct {
	features []int32 // twice a cue's number, plus its place
	by       [2]float64
	modes    []string // the fault, or the one that the plan's twin has
	faulty   bool
}

type fitter struct {
	lexicon  *Lexicon
	numbers  map[cue]int32
	cues     []cue
	examples []example
	scale    []float64 // by feature: rare cues count for more
}

func newFitter(l *Lexicon) *fitter { return &fitter{lexicon: l, numbers: map[cue]int32{}} }

func plainInput(feature, context string, steps []string) Input {
	in := Input{Feature: feature, Context: context}
	for _, text := range steps {
		in.Steps = append(in.Steps, Step{Text: text})
	}
	return in
}

// learn takes the faulty step of a faulty plan, and every step of a sound one.
func (f *fitter) learn(c labelled) {
	modes := strings.FieldsFunc(c.Want, func(r rune) bool { return r == '|' })
	f.addExamples(plainInput(c.Feature, c.Context, c.Good), modes, 0)
	if c.Step > 0 {
		f.addExamples(plainInput(c.Feature, c.Context, c.Bad), modes, c.Step)
	}
}

func (f *fitter) addExamples(in Input, modes []string, faultyStep int) {
	r := f.lexicon.read(in, nil)
	foci := r.foci()
	for i, focus := range foci {
		if i == 0 || faultyStep > 0 && focus.step != faultyStep {
			continue
		}
		scene, words := sceneOf(foci, i)
		e := example{by: [2]float64{1 / damping(focus.words), 1 / damping(words)}, modes: modes, faulty: faultyStep > 0}
		for where, parts := range [][]int{inFocus: {i}, inScene: scene} {
			for _, part := range parts {
				r.eachCue(foci[part], func(c cue, _ int) { e.features = append(e.features, 2*f.number(c)+int32(where)) })
			}
		}
		slices.Sort(e.features)
		e.features = slices.Clone(slices.Compact(e.features))
		f.examples = append(f.examples, e)
	}
}

func (f *fitter) number(c cue) int32 {
	n, known := f.numbers[c]
	if !known {
		n = int32(len(f.cues))
		f.numbers[c], f.cues = n, append(f.cues, c)
	}
	return n
}

// fit returns the text of the weights file.
func (f *fitter) fit() string {
	counts := make([]int, len(f.cues))
	for _, e := range f.examples {
		for _, feature := range e.features {
			counts[feature/2] += 1 - int(feature%2)
		}
	}
	f.scale = make([]float64, 2*len(f.cues))
	for i, n := range counts {
		if n >= rarestCue {
			f.scale[2*i] = math.Log(float64(len(f.examples))/float64(n)) / math.Log(float64(len(f.examples))/rarestCue)
			f.scale[2*i+1] = f.scale[2*i] * sceneWorth
		}
	}
	var out strings.Builder
	out.WriteString("# Generated by `go test ./kernel/internal/plan -run FitWeights -update`. docs/plans.md describes the model.\n")
	for _, rule := range f.lexicon.rules {
		f.fitMode(&out, rule.Mode, mostWeights, func(e *example) (bool, float64) {
			switch own := slices.Contains(e.modes, rule.Mode); {
			case own && e.faulty:
				return true, faultWorth
			case own:
				return false, twinWorth
			case len(e.modes) == 0:
				return false, soundWorth
			}
			return false, 1
		})
	}
	f.fitMode(&out, anyFault, 5*mostWeights, func(e *example) (bool, float64) { return e.faulty, 0.7 })
	return out.String()
}

// fitMode fits once with every cue, and again with those that counted most.
func (f *fitter) fitMode(out *strings.Builder, mode string, most int, label func(*example) (bool, float64)) {
	usable := slices.Clone(f.scale)
	for feature := range usable {
		name := f.cues[feature/2].name
		if owner, _, private := strings.Cut(strings.TrimPrefix(name, "@"), "/"); private && name[0] == '@' && owner != mode {
			usable[feature] = 0 // another rule's own words
		}
	}
	weights, _ := f.solve(usable, label)
	ranked := make([]int, len(weights))
	for i := range ranked {
		ranked[i] = i
	}
	slices.SortStableFunc(ranked, func(a, b int) int { return cmp.Compare(math.Abs(weights[b]), math.Abs(weights[a])) })
	ranked = ranked[:min(most, len(ranked))]
	kept := make([]float64, len(f.scale))
	for _, feature := range ranked {
		kept[feature] = usable[feature]
	}
	weights, bias := f.solve(kept, label)
	whole := func(feature int) int { return int(math.Round(weights[feature] * kept[feature] * weightScale)) }
	slices.SortStableFunc(ranked, func(a, b int) int { return whole(b) - whole(a) })
	fmt.Fprintf(out, "%s bias %.0f\n", mode, bias*weightScale)
	for where, name := range placeNames {
		line := ""
		for _, feature := range ranked {
			if feature%2 == where && whole(feature) != 0 {
				line += fmt.Sprintf(" %d %s", whole(feature), f.cues[feature/2])
			}
		}
		if line != "" {
			fmt.Fprintf(out, "%s %s%s\n", mode, name, line)
		}
	}
}

// solve fits a support vector machine with squared hinge loss by coordinate descent on its dual.
func (f *fitter) solve(scale []float64, label func(*example) (bool, float64)) (weights []float64, bias float64) {
	weights = make([]float64, len(scale))
	alphas, random := make([]float64, len(f.examples)), rand.New(rand.NewPCG(1, 1))
	for range fitRounds {
		for _, i := range random.Perm(len(f.examples)) {
			e := &f.examples[i]
			positive, worth := label(e)
			sign, slack := -1.0, 1/(2*fitCost*worth)
			if positive {
				sign = 1
			}
			score, norm := bias, 1.0
			for _, feature := range e.features {
				x := scale[feature] * e.by[feature&1]
				score, norm = score+weights[feature]*x, norm+x*x
			}
			step := max(-alphas[i], (1-sign*score-slack*alphas[i])/(norm+slack))
			if step == 0 {
				continue
			}
			alphas[i] += step
			bias += step * sign
			for _, feature := range e.features {
				weights[feature] += step * sign * scale[feature] * e.by[feature&1]
			}
		}
	}
	return weights, bias
}
