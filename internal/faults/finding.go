package faults

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/shell"
	"github.com/faultline/faultline/kernel"
)

// mostStaged bounds the tests of one request.
const mostStaged = 40

// StageRequest asks for a test of each finding, on a spec's services.
type StageRequest struct {
	Source
	// Findings and Effects come from one traced review. Their paths start at Dir.
	Findings []kernel.Finding
	Effects  []kernel.TracedEffect
	// Scenario and Recipe, if set, are used in place of those that would be chosen.
	Scenario, Recipe string
}

// Stage fits the recipe of each finding's mode to a spec, and starts nothing. Each test is a spec to
// save beside that one. What the spec does not say is a gap, at which the test fails.
func Stage(ctx context.Context, request StageRequest) kernel.TestsResult {
	p := newProgram(request.Source)
	defer p.close()
	loaded, problem := p.load(ctx)
	if problem != nil {
		return kernel.FailedTests(problem.failure())
	}
	if loaded.services == nil {
		return kernel.FailedTests(&kernel.Error{Code: "no_services", Message: p.File + " has no service; declare the one that the finding is in"})
	}
	g, err := graph.Builtin()
	if err != nil {
		return kernel.FailedTests(&kernel.Error{Code: "bad_content", Message: err.Error()})
	}
	scenarios, failure := loaded.chooseScenarios(request.Scenario)
	if failure != nil && request.Scenario != "" {
		return kernel.FailedTests(failure)
	}
	if test, _ := g.Test(request.Recipe); request.Recipe != "" && test.Recipe == nil {
		return kernel.FailedTests(unknownRecipe(g, request.Recipe))
	}

	result := kernel.TestsResult{Header: kernel.NewHeader(nil), Tests: []kernel.GeneratedTest{}, Omitted: max(0, len(request.Findings)-mostStaged)}
	for _, finding := range request.Findings[:len(request.Findings)-result.Omitted] {
		s := &staging{draft: newDraft(loaded), finding: finding, flow: flowOf(finding, request.Effects)}
		s.test, s.recipe = chooseTest(g, finding, request.Recipe)
		_, s.knownMode = g.Mode(finding.Mode)
		s.subject, s.scenario = s.chooseSubject(), s.chooseScenario(scenarios)
		result.Tests = append(result.Tests, s.generated())
	}
	return result
}

func unknownRecipe(g *graph.Graph, id string) *kernel.Error {
	var ids []string
	for _, test := range g.Tests() {
		if test.Recipe != nil {
			ids = append(ids, test.ID)
		}
	}
	return &kernel.Error{Code: "invalid_argument", Message: fmt.Sprintf("there is no recipe %.60q; use one of %s", id, strings.Join(ids, ", "))}
}

// chooseTest gives no recipe for a mode that none exposes. One that merely suits the mode could pass
// on the faulty code, and would then be recorded as proof.
func chooseTest(g *graph.Graph, finding kernel.Finding, named string) (graph.Test, *graph.Recipe) {
	if test, found := g.Test(named); found {
		return test, test.Recipe
	}
	if test, found := g.RecipeFor(finding.Mode); found {
		return test, test.Recipe
	}
	for _, id := range finding.Tests {
		if test, found := g.Test(id); found {
			return test, nil
		}
	}
	return graph.Test{}, nil
}

// staging is one finding being fitted to a spec. What could not be chosen is nil.
type staging struct {
	*draft
	finding   kernel.Finding
	knownMode bool
	flow      flow
	test      graph.Test
	recipe    *graph.Recipe
	subject   *service
	scenario  *scenario
	// gaps holds what the reader must write, in the order in which the test reaches it.
	gaps []gap
}

type gap struct{ name, variable, advice string }

func (s *staging) generated() kernel.GeneratedTest {
	digits := s.finding.Fingerprint[strings.LastIndex(s.finding.Fingerprint, "-")+1:]
	name := slug(fmt.Sprintf("%s_%.6s", s.finding.Mode, digits))
	test := kernel.GeneratedTest{
		Test: s.test.ID, Mode: s.finding.Mode, Function: s.finding.Function, Finding: s.finding.Message, Gaps: []string{},
		Path: filepath.ToSlash(filepath.Join(filepath.Dir(s.source.File), name+".faults.star")), Source: s.write(name),
	}
	test.Run = fmt.Sprintf("faultline test %s --test '%s*'", shell.Word(test.Path), name)
	for _, g := range s.gaps {
		test.Gaps = append(test.Gaps, g.name)
	}
	return test
}

// Absolute resolves a path from a folder, which is the working directory if it is empty.
func Absolute(dir, path string) string { return (&program{Source: Source{Dir: dir}}).absolute(path) }

// best returns the one item with the highest score, or nil if there is a tie or no item.
func best[T any](items []*T, score func(*T) int) (winner *T) {
	highest := -1
	for _, item := range items {
		if n := score(item); n > highest {
			winner, highest = item, n
		} else if n == highest {
			winner = nil
		}
	}
	return winner
}

// chooseSubject finds the service that runs the finding's file.
func (s *staging) chooseSubject() *service {
	file := s.source.absolute(filepath.FromSlash(s.finding.Path))
	return best(s.ownServices(), func(svc *service) (score int) {
		home := Absolute(s.source.folder, svc.cwd)
		paths := []string{home, filepath.Dir(s.source.programPath(svc.binary))}
		for _, arg := range svc.args {
			paths = append(paths, Absolute(home, string(arg)))
		}
		// The longest path that holds the file wins, and the service's name breaks a tie.
		for _, path := range paths {
			if path == file || strings.HasPrefix(file, path+string(filepath.Separator)) {
				score = max(score, 2*len(path))
			}
		}
		if mentions(s.finding.Path, svc.name) {
			score++
		}
		return score
	})
}

// ownServices leaves out mocks and data stores.
func (s *staging) ownServices() []*service {
	return slices.DeleteFunc(slices.Clone(s.source.services), func(svc *service) bool {
		return svc.mock != nil || slices.ContainsFunc(svc.interfaces, (*endpoint).isStore)
	})
}

// mentions says whether a name's words appear together in a text, in any case and with any separator.
func mentions(text, name string) bool {
	return len(wordsOf(name)) > 0 && strings.Contains(" "+strings.Join(wordsOf(text), " ")+" ", " "+strings.Join(wordsOf(name), " ")+" ")
}

// chooseScenario goes by the names of the functions that lead to the finding.
func (s *staging) chooseScenario(scenarios []*scenario) *scenario {
	functions := []string{s.finding.Function}
	if len(s.flow) > 0 {
		functions = append(functions, s.flow[0].From)
	}
	return best(scenarios, func(sc *scenario) (score int) {
		for _, function := range functions {
			if function = function[strings.LastIndex(function, ".")+1:]; mentions(sc.name, function) {
				score++
			}
			if mentions(function, sc.name) {
				score++
			}
		}
		return score
	})
}
