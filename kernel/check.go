package kernel

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/safety"
)

const mostCheckedLines = 8

// FailedCheck is the result of a check that could not be done.
func FailedCheck(failure *Error) CheckResult {
	return CheckResult{Header: NewHeader(failure), Verdict: Undecided, Checks: []SafetyCheck{}, Findings: []Finding{}, Unfollowed: []Evidence{}}
}

// Check says whether code is safe to repeat, to retry or to interrupt.
func (k *Kernel) Check(ctx context.Context, req CheckRequest) CheckResult {
	catalog, err := safety.Load(k.graph.FS())
	if err != nil {
		return FailedCheck(&Error{Code: "bad_content", Message: err.Error()})
	}
	property, known := catalog.Properties[string(req.Property)]
	if !known {
		return FailedCheck(&Error{Code: "invalid_argument", Message: fmt.Sprintf("%.40q is no property; use %s, %s or %s", req.Property, Idempotency, RetrySafety, TransactionSafety)})
	}
	c := &checker{kernel: k, catalog: catalog, property: property, operation: newOperation(req.Operation), seen: map[string]*grounds{}}
	for _, check := range property.Checks {
		c.seen[check.ID] = &grounds{}
	}
	review := k.reviewCode(ctx, req.CodeRequest, c.watch)
	if review.Error != nil {
		return FailedCheck(review.Error)
	}
	if failure := c.operation.missing("operation"); failure != nil {
		return FailedCheck(failure)
	}
	result := FailedCheck(nil)
	result.Status, result.Coverage = review.Status, review.Coverage
	if req.Incomplete {
		result.Status = StatusPartial
	}
	result.Unfollowed = append(result.Unfollowed, c.unfollowed.lines...)
	for _, f := range review.Findings {
		if c.operation.has(f) && c.take(f) {
			result.Findings = append(result.Findings, f)
		}
	}
	for _, check := range property.Checks {
		result.Checks = append(result.Checks, c.seen[check.ID].judge(check))
	}
	result.Verdict, result.Reason = c.conclude(result)
	return result
}

type checker struct {
	kernel     *Kernel
	catalog    *safety.Catalog
	property   safety.Property
	operation  *operation
	seen       map[string]*grounds // by check
	unfollowed lineSet
}

// grounds are the lines that bear on one check, by what they show.
type grounds struct{ faulty, repeated, doubtful, guarded lineSet }

// lineSet counts different lines, and keeps the first few.
type lineSet struct {
	lines []Evidence
	known map[flow.Site]bool
}

func (s *lineSet) add(site flow.Site, line func() Evidence) {
	if site.EndLine = 0; s.known[site] || site.Line <= 0 {
		return
	}
	if s.known == nil {
		s.known = map[flow.Site]bool{}
	}
	s.known[site] = true
	if len(s.lines) < mostCheckedLines {
		s.lines = append(s.lines, line())
	}
}

func (c *checker) watch(p *project, f *flow.Flow) {
	view := safety.View{Flow: f, Holds: c.operation.in(p, f)}
	note := func(into *lineSet, site flow.Site, text string) {
		into.add(site, func() Evidence { return p.evidence(site, strings.ReplaceAll(text, flow.Hole, "…")) })
	}
	for _, call := range c.catalog.Unfollowed(view) {
		note(&c.unfollowed, call.Site, strings.ReplaceAll(c.catalog.Notes["unfollowed"], "{callee}", cmp.Or(call.Value.Text, "a call")))
	}
	for _, check := range c.property.Checks {
		seen := c.seen[check.ID]
		// A review hides a weak report, and one in a file that was not asked about. Either still rules out "safe".
		for _, report := range c.reports(p, f, check.Modes) {
			if view.Holds(report.At) {
				note(&seen.doubtful, report.At.Site, report.Message)
			}
		}
		for _, s := range check.Observe(view) {
			if s.Guarded {
				note(&seen.guarded, s.Site, c.catalog.Notes[s.Note])
			} else {
				note(&seen.doubtful, s.Site, c.catalog.Notes[s.Note])
			}
		}
		for _, report := range c.asIfRepeated(p, view, check) {
			note(&seen.repeated, report.At.Site, c.catalog.Notes["twice"])
		}
	}
}

// reports runs the detectors of those modes that can decide a verdict.
func (c *checker) reports(p *project, f *flow.Flow, modes []string) []flow.Report {
	var reports []flow.Report
	routed := c.kernel.graph.Route(f.Kinds.Names())
	for _, d := range c.kernel.detectors {
		if id := flow.ModeOf(d); slices.Contains(modes, id) && slices.Contains(routed, id) && c.decides(id) {
			reports = append(reports, slices.DeleteFunc(runDetector(p, d, f), func(r flow.Report) bool { return r.Repeat })...)
		}
	}
	return reports
}

// decides is false for a mode of low severity, which is listed and makes nothing unsafe.
func (c *checker) decides(id string) bool {
	mode, _ := c.kernel.graph.Mode(id)
	return mode.Severity != "low"
}

// asIfRepeated grants the question's premise, that the operation runs twice. A review takes that for
// granted only of a message's handler, so the flow is shown to the detector as one.
func (c *checker) asIfRepeated(p *project, view safety.View, check safety.Check) []flow.Report {
	const mode = "duplicate-delivery"
	if !slices.Contains(check.Modes, mode) || check.ID == "repeated-effects" && view.HasRetries() {
		return nil
	}
	handler := *view.Flow
	handler.Entry = &flow.Scope{Kind: flow.Message, Head: handler.Nodes[0]}
	return slices.DeleteFunc(c.reports(p, &handler, []string{mode}), func(r flow.Report) bool {
		// Without the caller, a guard in it cannot be ruled out.
		return !view.Holds(r.At) || view.Called && c.operation.name == ""
	})
}

// take files a finding under its checks, and reports whether it has any.
func (c *checker) take(f Finding) (relevant bool) {
	for _, check := range c.property.Checks {
		modes := slices.DeleteFunc(append([]string{f.Mode}, f.Also...), func(id string) bool { return !slices.Contains(check.Modes, id) })
		relevant = relevant || len(modes) > 0
		if !slices.ContainsFunc(modes, c.decides) {
			continue
		}
		line := Evidence{Path: f.Path, Line: f.Line, Note: f.Mode + ": " + f.Message}
		if i := slices.IndexFunc(f.Evidence, func(e Evidence) bool { return e.Path == f.Path && e.Line == f.Line }); i >= 0 {
			line.Excerpt = f.Evidence[i].Excerpt
		}
		c.seen[check.ID].faulty.add(flow.Site{Path: f.Path, Line: int32(f.Line)}, func() Evidence { return line })
	}
	return relevant
}

func (g *grounds) judge(check safety.Check) SafetyCheck {
	result := SafetyCheck{ID: check.ID, Question: check.Question, Verdict: NotApplicable, Evidence: []Evidence{}}
	verdicts := []Safety{Unsafe, Unsafe, Undecided, Safe}
	for i, set := range []lineSet{g.faulty, g.repeated, g.doubtful, g.guarded} {
		if len(set.lines) > 0 {
			result.Verdict, result.Evidence, result.Unlisted = verdicts[i], set.lines, len(set.known)-len(set.lines)
			break
		}
	}
	return result
}

func (c *checker) conclude(result CheckResult) (Safety, string) {
	with := map[Safety][]string{}
	for _, check := range result.Checks {
		with[check.Verdict] = append(with[check.Verdict], check.ID)
	}
	reason := func(verdict Safety) string {
		return strings.ReplaceAll(c.catalog.Reasons[string(verdict)], "{checks}", strings.Join(with[verdict], ", "))
	}
	// A timeout alone says nothing of what a retry would do.
	bearing := slices.DeleteFunc(slices.Clone(with[Safe]), func(id string) bool { return id == "timeouts" })
	switch {
	case with[Unsafe] != nil:
		return Unsafe, reason(Unsafe)
	case with[Undecided] != nil:
		return Undecided, reason(Undecided)
	case len(bearing) == 0:
		return Undecided, strings.ReplaceAll(c.catalog.Reasons["nothing"], "{nothing}", c.property.Nothing)
	case result.Status != StatusOK:
		return Undecided, c.catalog.Reasons["partial"]
	case len(result.Unfollowed) > 0:
		return Undecided, c.catalog.Reasons["unfollowed"]
	}
	return Safe, reason(Safe)
}
