// Package kernel holds Faultline's pure operations: no disk, network, clock or randomness.
// The same request gives the same result, natively and in the browser.
package kernel

import (
	"fmt"
	"slices"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/flow"
)

// Detector finds one failure mode. It is opaque; package detectors lists them.
type Detector = flow.Detector

// Kernel answers requests from one graph and one set of detectors. It is safe for concurrent use.
type Kernel struct {
	graph     *graph.Graph
	detectors []Detector
	plans     lazyLexicon
	code      lazyKnowledge
	simulator lazyPhrases
}

// New joins a graph and its detectors. It fails on a detector whose mode the graph lacks, and on a
// code mode that has no detector and is not marked as planned. With no detectors, code cannot be reviewed.
func New(g *graph.Graph, detectors []Detector) (*Kernel, error) {
	for _, d := range detectors {
		if mode, ok := g.Mode(flow.ModeOf(d)); !ok || mode.SeenIn != graph.SeenInCode {
			return nil, fmt.Errorf("the detector for %s has no code mode; add modes/%[1]s.md to the content", flow.ModeOf(d))
		}
	}
	for _, mode := range g.Modes() {
		found := slices.ContainsFunc(detectors, func(d Detector) bool { return flow.ModeOf(d) == mode.ID })
		if len(detectors) > 0 && mode.SeenIn == graph.SeenInCode && !mode.Planned && !found {
			return nil, fmt.Errorf("%s:%d: the code mode %s has no detector; write one, or mark the page `detector: planned`", mode.File, mode.Line, mode.ID)
		}
	}
	return &Kernel{graph: g, detectors: detectors}, nil
}

// CodeModes returns the sorted ids of the modes that a review of code can report.
func (k *Kernel) CodeModes() []string {
	var ids []string
	for _, d := range k.detectors {
		ids = append(ids, flow.ModeOf(d))
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// Graph returns the graph that the kernel answers from.
func (k *Kernel) Graph() *graph.Graph { return k.graph }
