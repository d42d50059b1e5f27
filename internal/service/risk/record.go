package risk

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/faults"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/kernel"
	"github.com/faultline/faultline/kernel/fmeca"
)

// Record adds the outcome of a spec to the analyses of the project that holds workDir, and notes in result
// what it did. A refusal fails the result, so that a run which proves nothing does not pass for evidence.
func Record(ctx context.Context, workDir string, result *faults.Result) {
	if result.Error != nil {
		return
	}
	err := recordRun(ctx, workDir, result)
	if err != nil {
		result.Status, result.Error = kernel.StatusError, asFailure(err)
	}
	if err != nil || slices.ContainsFunc(result.Recorded, func(r faults.Recording) bool { return r.Outcome != faults.Verified }) {
		result.Passed = false
	}
}

func recordRun(ctx context.Context, workDir string, result *faults.Result) error {
	p, err := Find(workDir, "")
	if err != nil {
		return err
	}
	spec := result.StarFile
	if !filepath.IsAbs(spec) {
		spec = filepath.Join(p.workDir, spec)
	}
	if relative, err := filepath.Rel(p.Root(), spec); err == nil {
		spec = relative
	}
	if result.Recorded, err = p.record(ctx, filepath.ToSlash(spec), result); err == nil && len(result.Recorded) == 0 {
		return service.InvalidArgument("nothing was recorded, as no test that ran has verifies=; give it a finding's fingerprint or a mitigation's id")
	}
	return err
}

// record turns the runs of tests that have verifies= into evidence on the mitigations that they name.
// A mitigation is verified only if every such test ran, passed, asserted something, and had all its faults fire.
// spec is the file that was run, as the evidence should name it.
func (p Project) record(ctx context.Context, spec string, result *faults.Result) ([]faults.Recording, error) {
	states, err := p.states(ctx)
	if err != nil {
		return nil, described(err)
	}
	var recordings []faults.Recording
	for _, group := range byMitigation(result.Tests) {
		recording, command := judge(states, spec, group, result.LeftOut[group[0].Verifies])
		if command != nil {
			if _, err := p.ledger().Append(ctx, recording.Session, *command); err != nil {
				return recordings, described(err)
			}
		}
		recordings = append(recordings, recording)
	}
	return recordings, nil
}

type namedState struct {
	id string
	fmeca.State
}

func (p Project) states(ctx context.Context) (states []namedState, err error) {
	ids, err := p.ledger().Sessions()
	if err != nil {
		return nil, err
	}
	for _, id := range ids {
		snapshot, err := p.ledger().Read(ctx, id)
		if err != nil {
			return nil, err
		}
		states = append(states, namedState{id, snapshot.Session.State()})
	}
	return states, nil
}

func byMitigation(runs []faults.TestResult) (groups [][]faults.TestResult) {
	for _, run := range runs {
		i := slices.IndexFunc(groups, func(g []faults.TestResult) bool { return g[0].Verifies == run.Verifies })
		switch {
		case run.Verifies == "":
		case i < 0:
			groups = append(groups, []faults.TestResult{run})
		default:
			groups[i] = append(groups[i], run)
		}
	}
	return groups
}

func judge(states []namedState, spec string, runs []faults.TestResult, leftOut string) (faults.Recording, *fmeca.Command) {
	out := faults.Recording{Verifies: runs[0].Verifies, Outcome: faults.Refused}
	session, control, problem := findMitigation(states, runs[0])
	if problem != "" {
		out.Reason = problem
		return out, nil
	}
	out.Session, out.Mitigation = session, control.ID
	change := &fmeca.Command{Variant: "set_mitigation_status", MitigationID: control.ID}
	if i := slices.IndexFunc(runs, disproves); i >= 0 && control.Status == "verified" {
		out.Outcome, out.Reason = faults.Reopened, fmt.Sprintf("%s failed with seed %d", runs[i].Name, runs[i].Seed)
		change.Status, change.Note = "planned", out.Reason
		return out, change
	}
	if control.Status == "abandoned" {
		out.Reason = "the mitigation is abandoned; set its status first if it is in use again"
		return out, nil
	}
	for i, run := range runs {
		if out.Reason = doubt(run); out.Reason != "" {
			return out, nil
		}
		// One item stands for all the runs of a test, since their seeds follow from the first.
		if i == 0 || runs[i-1].Name != run.Name {
			change.Evidence = append(change.Evidence, fmeca.Evidence{Kind: "test", Basis: "test", Reference: run.Replay(spec)})
		}
	}
	if leftOut != "" { // faulty code often passes one variant of a recipe
		out.Reason = leftOut + " did not run; select every test with this verifies="
		return out, nil
	}
	out.Outcome, change.Status = faults.Verified, "verified"
	change.Note = fmt.Sprintf("runs passed: %d; faults fired: %s", len(runs), strings.Join(rulesOf(runs), ", "))
	return out, change
}

func disproves(run faults.TestResult) bool {
	return run.Result == faults.Fail && slices.ContainsFunc(run.Faults, func(f faults.Fault) bool { return f.Hits > 0 })
}

// doubt says why a run proves nothing.
func doubt(run faults.TestResult) string {
	injected := injectedBy(run)
	idle := slices.IndexFunc(injected, func(f faults.Fault) bool { return f.Hits == 0 })
	switch {
	case run.Result != faults.Pass:
		return fmt.Sprintf("%s did not pass", run.Name)
	case len(injected) == 0:
		return fmt.Sprintf("%s injected no fault", run.Name)
	case idle >= 0:
		return fmt.Sprintf("in %s, %s never fired", run.Name, injected[idle].Rule)
	case run.Assertions == 0:
		return fmt.Sprintf("%s asserted nothing", run.Name)
	}
	return ""
}

// injectedBy leaves out the rules that only watch.
func injectedBy(run faults.TestResult) []faults.Fault {
	return slices.DeleteFunc(slices.Clone(run.Faults), func(f faults.Fault) bool { return f.Action == "allow" })
}

func rulesOf(runs []faults.TestResult) (rules []string) {
	for _, run := range runs {
		for _, f := range injectedBy(run) {
			rules = append(rules, f.Rule)
		}
	}
	slices.Sort(rules)
	return slices.Compact(rules)
}

// findMitigation reads verifies= as a finding's fingerprint or a mitigation's id, either of which may follow "SESSION/".
func findMitigation(states []namedState, run faults.TestResult) (session string, found fmeca.Control, problem string) {
	var sessions []string
	for _, state := range states {
		name := strings.TrimPrefix(run.Verifies, state.id+"/")
		for _, r := range state.FailureModes {
			for _, control := range r.Mitigations {
				if control.ID == name || strings.HasSuffix(control.ID, fixID(modeID(kernel.Finding{Fingerprint: name}))) {
					sessions, found = append(sessions, state.id), control
				}
			}
		}
	}
	switch len(sessions) {
	case 0:
		return "", found, "no analysis has this mitigation or finding; run `faultline fmeca import` before the fix, or name a mitigation's id"
	case 1:
		return sessions[0], found, ""
	}
	return "", found, fmt.Sprintf("it is in the sessions %s; write verifies=%q to choose one", strings.Join(sessions, " and "), sessions[0]+"/"+run.Verifies)
}
