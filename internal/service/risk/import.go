package risk

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/kernel"
	"github.com/faultline/faultline/kernel/fmeca"
)

// DefaultImportSession is the session that findings go to unless another is named.
const DefaultImportSession = "code-implementation"

// Reviewer reviews code, as service.Service does.
type Reviewer interface {
	Review(context.Context, service.ReviewRequest) kernel.CodeResult
}

// ImportRequest asks for findings to be added to a session: those of a review of Paths, or else Findings.
type ImportRequest struct {
	SessionID     string           `json:"session_id,omitempty" jsonschema:"Opened if new; default code-implementation"`
	Strategy      string           `json:"matrix_strategy,omitempty"`
	Paths         []string         `json:"paths,omitempty" jsonschema:"Files or folders to review; default the whole project"`
	Findings      []kernel.Finding `json:"findings,omitzero" jsonschema:"In place of paths: findings as a review gave them"`
	MinConfidence *float64         `json:"min_confidence,omitempty"`
	RecordFixes   bool             `json:"record_fixes,omitempty" jsonschema:"Set the fix of each gone finding to implemented, and of each unfixed one back to planned"`
}

// ImportResult says how a session changed. Its status is partial if the review's was.
type ImportResult struct {
	Head
	SessionID string `json:"session_id"`
	StateDir  string `json:"state_dir"`
	// Added and Known count the findings that are new to the session, and those that it had.
	Added int `json:"added"`
	Known int `json:"known"`
	// Gone were imported before and are not found now, though their files were reviewed.
	Gone []Imported `json:"gone"`
	// Unfixed are still found, though their fix was marked implemented or verified.
	Unfixed []Imported `json:"unfixed"`
	// Unseen were imported before from files that the review could not wholly read.
	Unseen []Imported `json:"unseen"`
	// Recorded counts the statuses changed under RecordFixes.
	Recorded int `json:"recorded"`
	// Hidden counts the findings left out for their confidence.
	Hidden int          `json:"hidden"`
	Report fmeca.Report `json:"report"`
}

// Imported is a failure mode that came from a finding.
type Imported struct {
	FailureModeID string `json:"failure_mode_id"`
	Description   string `json:"description"`
	Path          string `json:"path"`
	// Fix is the status of its imported mitigation before this import.
	Fix string `json:"fix_status"`
}

// Import turns findings into failure modes. Running it again adds only what is new, moves links to
// where the lines now are, and says which findings are gone.
func (p Project) Import(ctx context.Context, reviewer Reviewer, req ImportRequest) (ImportResult, error) {
	out, err := p.importFindings(ctx, reviewer, req)
	return out, described(err)
}

func (p Project) importFindings(ctx context.Context, reviewer Reviewer, req ImportRequest) (ImportResult, error) {
	settings := fmeca.Settings{SessionID: cmp.Or(req.SessionID, DefaultImportSession), Strategy: req.Strategy}
	if req.Findings != nil && len(req.Paths) > 0 {
		return ImportResult{}, service.InvalidArgument("both findings and paths were given; give one of them")
	}
	before, err := p.ledger().Read(ctx, settings.SessionID)
	isNew := err != nil && asFailure(err).Code == "SESSION_NOT_FOUND"
	if isNew {
		if settings.SessionID == DefaultImportSession {
			settings.Meta = fmeca.Meta{Title: "Review findings", Level: "implementation", Aspect: "code"}
		}
		before.Session, _, err = fmeca.Open(settings, time.Time{})
	}
	if err != nil {
		return ImportResult{}, err
	}
	// Findings belong with their project, and not in the folder that all of a user's projects share.
	needsFolder := isNew && p.Shared
	if needsFolder {
		top := nearest(p.workDir, func(dir string) bool { _, err := os.Lstat(filepath.Join(dir, ".git")); return err == nil })
		p.StateDir = filepath.Join(cmp.Or(top, p.workDir), folderName)
	}
	run := importRun{req: req, state: before.Session.State(), out: ImportResult{
		SessionID: settings.SessionID, StateDir: p.StateDir, Gone: []Imported{}, Unfixed: []Imported{}, Unseen: []Imported{},
	}}
	if err := run.plan(ctx, p, reviewer); err != nil {
		return ImportResult{}, err
	}
	if needsFolder {
		if _, err := Init(p.Root()); err != nil {
			return ImportResult{}, err
		}
	}
	if _, err := p.ledger().Open(ctx, settings); err != nil {
		return ImportResult{}, err
	}
	after, err := p.ledger().Append(ctx, settings.SessionID, run.commands...)
	if err != nil {
		return ImportResult{}, err
	}
	run.out.Head, run.out.Report = headOf(after), after.Session.Report()
	if run.review.Status == kernel.StatusPartial {
		run.out.Status = kernel.StatusPartial
		run.out.Warnings = append(run.out.Warnings, "the review could not read all of the code; `faultline review` says what it left out")
	}
	return run.out, nil
}

// importRun works out what an import will append, before anything is written.
type importRun struct {
	req      ImportRequest
	state    fmeca.State
	review   kernel.CodeResult
	commands []fmeca.Command
	out      ImportResult
}

func (run *importRun) plan(ctx context.Context, p Project, reviewer Reviewer) error {
	if run.req.Findings != nil {
		// Nothing says what such a list left out, so nothing is called gone.
		return run.add(p.rooted(run.req.Findings))
	}
	request := service.ReviewRequest{Dir: p.Root(), Paths: p.reviewPaths(run.req.Paths), MinConfidence: run.req.MinConfidence, NoBaseline: true}
	if run.review = reviewer.Review(ctx, request); run.review.Error != nil {
		return run.review.Error
	}
	if err := run.add(run.review.Findings); err != nil {
		return err
	}
	run.out.Hidden = run.review.Hidden
	missing := run.missing(run.review.Findings, request.Paths)
	if len(missing) > 0 && run.review.Hidden > 0 { // a finding that is only hidden is not gone
		request.MinConfidence = new(0.0)
		all := reviewer.Review(ctx, request)
		if all.Error != nil {
			return all.Error
		}
		missing = run.missing(all.Findings, request.Paths)
	}
	for _, r := range missing {
		run.settle(r)
	}
	return nil
}

func (run *importRun) add(findings []kernel.Finding) error {
	mapping, err := loadMapping()
	if err != nil {
		return err
	}
	known, seen := map[string]*fmeca.Risk{}, map[string]bool{}
	for i := range run.state.FailureModes {
		known[run.state.FailureModes[i].ID] = &run.state.FailureModes[i]
	}
	for _, f := range findings {
		mode, fix, err := mapping.entry(f, run.state.Strategy)
		if err != nil {
			return err
		}
		if seen[mode.ID] {
			continue
		}
		seen[mode.ID] = true
		// With these request ids, two branches that import one finding merge into one record.
		r := known[mode.ID]
		if r == nil {
			run.out.Added++
			run.commands = append(run.commands, fmeca.Command{Variant: "add_failure_mode", FailureMode: &mode, RequestID: "import:" + mode.ID})
		} else {
			run.update(r, f)
		}
		if r == nil || fixStatus(r) == "" { // a crash can come between the two
			run.commands = append(run.commands, fmeca.Command{Variant: "add_mitigation", Mitigation: &fix, RequestID: "import:" + fix.ID})
		}
	}
	return nil
}

// update leaves scores and text alone, since people may have corrected them.
func (run *importRun) update(r *fmeca.Risk, f kernel.Finding) {
	run.out.Known++
	if refs := withPlaces(r.Refs, f); !slices.Equal(refs, r.Refs) {
		run.commands = append(run.commands, fmeca.Command{Variant: "amend_failure_mode", FailureModeID: r.ID, Amendment: &fmeca.Amendment{Refs: refs}})
	}
	if status := fixStatus(r); r.Disposition != "excluded" && (status == "implemented" || status == "verified") {
		run.out.Unfixed = append(run.out.Unfixed, imported(r))
		run.record(fmeca.Command{MitigationID: fixID(r.ID), Status: "planned", Note: "a review still finds the fault"})
	}
}

// missing returns the imported failure modes under the paths that are not among the findings.
func (run *importRun) missing(findings []kernel.Finding, paths []string) (risks []*fmeca.Risk) {
	found := map[string]bool{}
	for _, f := range findings {
		found[modeID(f)] = true
	}
	for i := range run.state.FailureModes {
		r := &run.state.FailureModes[i]
		fromFile := slices.ContainsFunc(r.Refs, func(ref string) bool { return strings.HasPrefix(ref, "path:"+r.Component.ID+":") })
		if r.Source.TurnID == importSource && fromFile && r.Component.ID != snippetPath && r.Disposition != "excluded" && !found[r.ID] && under(paths, r.Component.ID) {
			risks = append(risks, r)
		}
	}
	return risks
}

func (run *importRun) settle(r *fmeca.Risk) {
	var unread []string
	for _, skipped := range run.review.Coverage.Skipped {
		unread = append(unread, skipped.Path)
	}
	for _, broken := range run.review.Coverage.ParseErrors {
		unread = append(unread, broken.Path)
	}
	// The finding may have rested on any file of its evidence.
	for _, ref := range r.Refs {
		if path, isPath := strings.CutPrefix(ref, "path:"); isPath && placeRef.MatchString(ref) && under(unread, path[:strings.LastIndex(path, ":")]) {
			run.out.Unseen = append(run.out.Unseen, imported(r))
			return
		}
	}
	run.out.Gone = append(run.out.Gone, imported(r))
	if fixStatus(r) == "planned" {
		run.record(fmeca.Command{
			MitigationID: fixID(r.ID), Status: "implemented", Note: "a review no longer finds the fault",
			Evidence: []fmeca.Evidence{{Kind: "file", Reference: r.Component.ID, Basis: "inspection"}},
		})
	}
}

func (run *importRun) record(change fmeca.Command) {
	if run.req.RecordFixes {
		change.Variant = "set_mitigation_status"
		run.commands, run.out.Recorded = append(run.commands, change), run.out.Recorded+1
	}
}

func fixStatus(r *fmeca.Risk) string {
	for _, g := range r.Mitigations {
		if g.ID == fixID(r.ID) {
			return g.Status
		}
	}
	return ""
}

func imported(r *fmeca.Risk) Imported {
	return Imported{r.ID, r.Description, r.Component.ID, fixStatus(r)}
}
