package kernel

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/internal/flow"
)

const (
	mostCallers       = 3   // that a finding in shared code lists
	mostEvidence      = 12  // lines of one finding
	brokenConfidence  = 0.5 // the most, in a function that did not parse whole
	fingerprintFormat = "v1"
)

// findings gathers the detectors' reports from all flows, one finding for each cause.
type findings struct {
	kernel   *Kernel
	routes   []detection
	byPlace  map[place]*candidate
	repeats  map[place]*candidate // later ones in a function that has a finding of their mode
	merged   map[place]bool       // those that another finding has taken in
	outlines map[string]*outline  // by file, made when first needed
}

type place struct {
	mode string
	path string
	line int32
}

// candidate is a report without its ties to the flow. A study encodes each of its fields but the last.
type candidate struct {
	mode       graph.Mode
	site       flow.Site
	function   string
	effect     string // what the fingerprint knows it by
	message    string
	fix        string
	stake      flow.Stake
	tier       flow.Tier
	notes      []flow.Note
	callers    int
	also       []string
	repeat     bool
	within     flow.Site // its function
	superseded bool      // another report of the same flow takes it in
	unwired    bool      // nothing leads to its flow
}

// isSurerThan puts code that runs before code that may not, and then goes by tier.
func (c *candidate) isSurerThan(other *candidate) bool {
	if c.unwired != other.unwired {
		return other.unwired
	}
	return c.tier < other.tier
}

func (c *candidate) place() place { return place{c.mode.ID, c.site.Path, c.site.Line} }

func newFindings(k *Kernel) *findings {
	return &findings{
		kernel: k, routes: k.route(), byPlace: map[place]*candidate{}, repeats: map[place]*candidate{},
		merged: map[place]bool{}, outlines: map[string]*outline{},
	}
}

// detection is a detector with its mode.
type detection struct {
	detector Detector
	mode     graph.Mode
	needs    flow.Kinds // one of which a flow must have
}

// route asks the graph which kinds of effect each detector needs.
func (k *Kernel) route() []detection {
	routes := make([]detection, len(k.detectors))
	for i, d := range k.detectors {
		routes[i].detector = d
		routes[i].mode, _ = k.graph.Mode(flow.ModeOf(d))
	}
	for _, kind := range flow.AllKinds {
		modes := k.graph.Route([]string{string(kind)})
		for i := range routes {
			if slices.Contains(modes, routes[i].mode.ID) {
				routes[i].needs |= flow.KindsOf(kind)
			}
		}
	}
	return routes
}

// check returns what the detectors find in a flow, and how any of them failed.
func (fs *findings) check(p *project, f *flow.Flow) (all []*candidate, failures []string) {
	if f.Unused {
		return nil, nil
	}
	var subjects []*flow.Effect
	for i := range fs.routes {
		if route := &fs.routes[i]; route.needs&f.Kinds != 0 {
			for _, report := range tryDetector(route.detector, f, &failures) {
				all, subjects = append(all, newCandidate(p, route.mode, report)), append(subjects, report.Subject)
			}
		}
	}
	for i, loser := range all {
		for j, winner := range all {
			switch {
			case subjects[i] == nil || subjects[i] != subjects[j] || !fs.kernel.graph.Supersedes(winner.mode.ID, loser.mode.ID):
			case winner.tier == flow.Doubtful && loser.tier != flow.Doubtful:
			case loser.repeat || loser.tier == flow.Doubtful && winner.tier != flow.Doubtful:
				loser.site = flow.Site{} // in no file, so never listed
			case !winner.repeat:
				winner.also, loser.superseded = append(winner.also, loser.mode.ID), true
			}
		}
	}
	return all, failures
}

func runDetector(p *project, d Detector, f *flow.Flow) []flow.Report {
	var failures []string
	reports := tryDetector(d, f, &failures)
	for _, failure := range failures {
		p.skip(p.files[f.Root.Site.Path], "internal_error", failure)
	}
	return reports
}

func tryDetector(d Detector, f *flow.Flow, failures *[]string) []flow.Report {
	defer func() {
		if cause := recover(); cause != nil {
			*failures = append(*failures, fmt.Sprintf("the %s detector failed: %v", flow.ModeOf(d), cause))
		}
	}()
	return flow.Check(d, f)
}

// add keeps the surest report of a place, and notes the others' callers.
func (fs *findings) add(c *candidate) {
	if c.repeat {
		if known := fs.repeats[c.place()]; known == nil || c.isSurerThan(known) {
			fs.repeats[c.place()] = c
		}
		return
	}
	known := fs.byPlace[c.place()]
	if known == nil || c.isSurerThan(known) {
		fs.byPlace[c.place()] = c
		return
	}
	if c.tier == flow.Doubtful && known.tier != flow.Doubtful || c.unwired && !known.unwired {
		return
	}
	known.also, known.stake = append(known.also, c.also...), max(known.stake, c.stake)
	if last := c.notes[len(c.notes)-1]; known.callers < mostCallers && c.callers > 0 && !slices.Contains(known.notes, last) {
		known.notes, known.callers = append(known.notes, last), known.callers+1
	}
}

func newCandidate(p *project, mode graph.Mode, report flow.Report) *candidate {
	frame := cmp.Or(report.In, report.At.Frame)
	for frame.Parent != nil && p.files[report.At.In(frame).Path].Generated {
		frame = frame.Parent
	}
	c := &candidate{mode: mode, site: report.At.In(frame), function: frame.Function, message: report.Message, stake: report.Stake, tier: report.Tier}
	c.repeat, c.within = report.Repeat, frame.Site
	if report.Site.Line > 0 {
		c.site = report.Site
	}
	library := report.FixFrom
	if e := report.Subject; e != nil {
		c.tier, c.effect, library = max(c.tier, e.Tier), strings.Join([]string{string(e.Kind), string(e.Verb), e.Table}, " "), cmp.Or(library, &e.Library)
	}
	if library != nil {
		c.fix = library.Fixes[mode.ID]
	}
	for _, note := range report.Notes {
		if note.Node == nil {
			c.note(note.Site, note.Text)
			continue
		}
		if e := note.Node.Effect; e != nil && e.Kind != flow.Log {
			c.tier = max(c.tier, e.Tier)
			if e.Frame != report.At.Frame {
				c.tier = max(c.tier, flow.Inferred) // it joins effects from several of the project's functions
			}
		}
		c.noteChain(note.Node, frame)
		c.note(note.Node.Site, note.Text)
	}
	if !slices.ContainsFunc(c.notes, func(n flow.Note) bool { return n.Site.Path == c.site.Path && n.Site.Line == c.site.Line }) {
		c.note(c.site, "here")
	}
	if frame.Parent != nil && frame.Call.Line > 0 {
		c.note(frame.Call, "called from "+functionName(frame.Parent))
		c.callers = 1
	}
	return c
}

func functionName(frame *flow.Frame) string { return cmp.Or(frame.Function, "the top level") }

func (c *candidate) note(site flow.Site, text string) {
	site.EndLine = 0
	i := slices.IndexFunc(c.notes, func(n flow.Note) bool { return n.Site == site })
	switch {
	case site.Line <= 0 || i < 0 && len(c.notes) >= mostEvidence:
	case i < 0:
		c.notes = append(c.notes, flow.Note{Site: site, Text: text})
	case !strings.Contains(c.notes[i].Text, text):
		c.notes[i].Text += "; " + text
	}
}

// noteChain notes the calls that lead from a frame down to a node.
func (c *candidate) noteChain(n *flow.Node, from *flow.Frame) {
	var chain []*flow.Frame
	for at := n.Frame; at != nil && at.Parent != nil && at.Depth > from.Depth; at = at.Parent {
		chain = append(chain, at)
	}
	for _, at := range slices.Backward(chain) {
		c.note(at.Call, "calls "+functionName(at))
	}
}

func (fs *findings) finding(p *project, c *candidate, identity string) Finding {
	hash := sha256.Sum256([]byte(identity))
	rank := severityRank(c.mode.Severity) - int(c.stake)
	if fs.kernel.code.known.words.Means(c.site.Path, "one-off") {
		rank = len(severities) - 1
	}
	slices.Sort(c.also)
	finding := Finding{
		Mode: c.mode.ID, Dimension: c.mode.Dimension, Severity: severities[max(0, min(rank, len(severities)-1))],
		Confidence: fs.kernel.code.known.confidence.Confidence(c.mode.ID, c.tier.String()), Tier: c.tier.String(),
		Path: p.files[c.site.Path].Path, Line: int(c.site.Line), EndLine: int(max(c.site.Line, c.site.EndLine)), Function: c.function,
		Message: strings.ReplaceAll(c.message, flow.Hole, "…"), Also: append([]string{}, slices.Compact(c.also)...), Fix: c.fix,
		Guides: fs.kernel.guides(c.mode.ID), Patterns: c.mode.Patterns, Tests: c.mode.Tests, Fingerprint: fingerprintFormat + "-" + hex.EncodeToString(hash[:10]),
	}
	if p.isBroken(c.site) {
		finding.Confidence = min(finding.Confidence, brokenConfidence)
	}
	for _, note := range c.notes {
		finding.Evidence = append(finding.Evidence, p.evidence(note.Site, strings.ReplaceAll(note.Text, flow.Hole, "…")))
	}
	return finding
}

// isThrowaway reports whether a file makes sample data or is a script that is run by hand, where few faults matter.
func (fs *findings) isThrowaway(name string) bool {
	words := fs.kernel.code.known.words
	isAside := func(folder string) bool {
		helpsTests := strings.HasSuffix(name, ".go") && strings.HasSuffix(folder, "test") && !words.Is(folder, "not-a-test") // as httptest does
		return helpsTests || words.Is(folder, "script-folder") || words.EndsIn(folder, "showcase") || len(folder) > 2 && folder[0] == '.' && !words.Is(folder, "dotted-source")
	}
	stem := strings.TrimSuffix(path.Base(name), path.Ext(name))
	return words.Means(name, "sample-data") || words.Means(path.Dir(name), "one-off") || words.Is(stem, "throwaway-file") || slices.ContainsFunc(strings.Split(path.Dir(name), "/"), isAside)
}
