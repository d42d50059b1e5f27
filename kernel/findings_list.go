package kernel

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

// mostAlike is how many findings of one mode a file shows by default. More than that mostly share one cause.
const mostAlike = 3

// list gives a result its findings, worst first, and an account of those that are not shown.
func (fs *findings) list(p *project, req CodeRequest, result *CodeResult) {
	result.Findings, result.thinsOut = []Finding{}, !req.Snippet && req.MinConfidence == nil
	ordinals := map[string]int{}
	hasServiceCode := false // whoever asks about nothing but scripts wants their findings
	for name, file := range p.files {
		hasServiceCode = hasServiceCode || !file.Context && !fs.isThrowaway(name)
	}
	comments := fs.readSuppressions(p)
	for _, c := range fs.inOrder() {
		suppressed := comments.cover(c)
		wanted := req.Record || p.reports(c.site) && (!c.repeat || len(comments.byFile[c.site.Path]) > 0)
		if !wanted || fs.merged[c.place()] || c.superseded && (c.tier == flow.Doubtful || c.unwired) || p.files[c.site.Path] == nil {
			continue
		}
		identity := strings.Join([]string{fingerprintFormat, c.mode.ID, c.site.Path, c.function, c.effect}, "\x00")
		ordinals[identity]++
		finding := fs.finding(p, c, fmt.Sprint(identity, "\x00", ordinals[identity]))
		if req.Severity != nil {
			finding.Severity = cmp.Or(req.Severity(finding.Path, finding.Mode), finding.Severity)
		}
		weak := !req.Snippet && fs.kernel.code.known.confidence.Hidden(c.mode.ID, c.tier.String())
		weak = weak || hasServiceCode && fs.isThrowaway(c.site.Path)
		if req.MinConfidence != nil {
			weak = finding.Confidence < *req.MinConfidence
		}
		record := Record{finding: finding, repeat: c.repeat, within: place{c.mode.ID, c.within.Path, c.within.Line}}
		switch {
		case !p.reports(c.site):
			record.Fate = Elsewhere
		case finding.Severity == Off:
			record.Fate = SwitchedOff
		case suppressed:
			record.Fate = Suppressed
		case weak:
			record.Fate = Hidden
		case c.unwired && req.MinConfidence == nil:
			record.Fate, record.Unwired = Hidden, true
		}
		if req.Record {
			record.Anchor, record.Statement = fs.anchor(p, c)
		}
		result.Records = append(result.Records, record)
	}
	result.Warnings = comments.warnings(p)
	if result.Settle(); !req.Record {
		result.Records = nil
	}
}

// inOrder lists the repeats last, so that they change no other finding's fingerprint.
func (fs *findings) inOrder() []*candidate {
	byLine := func(a, b *candidate) int {
		return cmp.Or(cmp.Compare(a.site.Path, b.site.Path), cmp.Compare(a.site.Line, b.site.Line), cmp.Compare(a.mode.ID, b.mode.ID))
	}
	repeats := slices.DeleteFunc(slices.SortedFunc(maps.Values(fs.repeats), byLine), func(c *candidate) bool { return fs.byPlace[c.place()] != nil })
	return append(slices.SortedFunc(maps.Values(fs.byPlace), byLine), repeats...)
}

// Settle makes the findings and the counts agree with the fates of the records. A caller that has
// changed a fate calls it again.
func (r *CodeResult) Settle() {
	schedules := map[string]*Schedule{}
	for _, f := range r.Findings {
		schedules[f.Fingerprint] = f.Schedule
	}
	r.Findings, r.Hidden, r.Omitted = []Finding{}, 0, Omitted{}
	counts := map[Fate]*int{
		Hidden: &r.Hidden, Suppressed: &r.Omitted.Suppressed, SwitchedOff: &r.Omitted.Off,
		InBaseline: &r.Omitted.Baseline, Existing: &r.Omitted.Existing,
	}
	accepted, open := map[place]bool{}, map[place]bool{}
	alike := map[place]int{}
	for _, record := range r.Records {
		kind := place{mode: record.finding.Mode, path: record.finding.Path}
		isAccepted := record.Fate == Suppressed || record.Fate == InBaseline || record.Fate == Existing
		switch {
		case record.repeat && (record.Fate != Open || !accepted[record.within] || open[record.within]):
		case record.Fate == Open && r.thinsOut && alike[kind] >= mostAlike:
			r.Hidden++
		case record.Fate == Open:
			alike[kind]++
			record.finding.Schedule = schedules[record.finding.Fingerprint]
			r.Findings, open[record.within] = append(r.Findings, record.finding), true
		case counts[record.Fate] != nil:
			*counts[record.Fate]++
			accepted[record.within] = accepted[record.within] || isAccepted
		}
	}
	slices.SortStableFunc(r.Findings, func(a, b Finding) int {
		return cmp.Or(severityOrder(a.Severity, b.Severity), cmp.Compare(b.Confidence, a.Confidence))
	})
}
