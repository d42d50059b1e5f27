package kernel_test

import (
	"flag"
	"fmt"
	"path"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/faultline/faultline/kernel"
	"github.com/faultline/faultline/kernel/internal/frontend"
	"github.com/faultline/faultline/kernel/internal/syntax"
)

func init() {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
}

// rewritten applies a rewrite to one of the files, and returns them all and that file's new text.
func rewritten(t *rapid.T, files []kernel.File, rewrite func(*rapid.T, *source)) ([]kernel.File, string) {
	files = slices.Clone(files)
	code := slices.DeleteFunc(slices.Clone(files), func(f kernel.File) bool { return frontend.GrammarOf(f.Path) == "" })
	chosen := code[rapid.IntRange(0, len(code)-1).Draw(t, "file")]
	s := &source{grammar: string(frontend.GrammarOf(chosen.Path)), text: string(chosen.Content)}
	tree := must(syntax.Parse(s.grammar, s.text))
	defer tree.Close()
	s.root = tree.Root()
	rewrite(t, s)
	text := s.rewritten()
	files[slices.IndexFunc(files, func(f kernel.File) bool { return f.Path == chosen.Path })].Content = []byte(text)
	return files, text
}

func summary(result kernel.CodeResult, identify func(kernel.Finding) string) string {
	var findings []string
	for _, f := range result.Findings {
		findings = append(findings, identify(f))
	}
	slices.Sort(findings)
	return fmt.Sprint(result.Status, findings)
}

func byFingerprint(f kernel.Finding) string { return f.Mode + " " + f.Fingerprint }

// byMode is for rewrites that move a finding to another function, which its fingerprint names.
func byMode(f kernel.Finding) string { return f.Mode }

var rewrites = []struct {
	name     string
	rewrite  func(*rapid.T, *source)
	identify func(kernel.Finding) string
	// sensitive names the twins whose findings this rewrite is known to change. docs/benchmarks.md says why.
	sensitive []string
}{
	{"adding comments", addComments, byFingerprint, nil},
	{"reformatting", reformat, byFingerprint, nil},
	{"CRLF", endLinesInCRLF, byFingerprint, nil},
	{"renaming locals", renameLocals, byFingerprint, []string{
		"go-shelf-prices/bad", "typescript-heat-map/bad",
	}},
	{"moving a body", extractBody, byMode, []string{
		"go-path-from-a-method/bad", "go-ski-lift/bad", "go-studio-signup/bad", "python-sheep-auction/bad",
		"typescript-flight-board/bad", "typescript-fuel-prices/bad", "typescript-tax-filing/bad",
	}},
	{"extracting a call", extractCall, byMode, []string{
		"python-await-in-other-branch/good", "python-azure-blob-site-photo/bad", "python-bounce-list/bad", "python-bounce-suppression/bad",
		"python-channels-scores/bad", "python-feed-cursor/bad", "python-rollback-alone/bad", "python-sheep-auction/bad",
		"python-staff-leaver/bad", "python-team-roles/bad", "typescript-builder-in-steps/good", "typescript-knex-migration/good",
	}},
}

func TestARewriteChangesNoFinding(t *testing.T) {
	all := twins(t)
	for _, r := range rewrites {
		steady := slices.DeleteFunc(slices.Clone(all), func(c twin) bool {
			return slices.Contains(r.sensitive, path.Join(path.Base(path.Dir(c.name)), path.Base(c.name)))
		})
		t.Run(r.name, rapid.MakeCheck(func(t *rapid.T) {
			// rapid favours small numbers, which would favour the first modes; the product spreads them.
			c := steady[rapid.IntRange(0, len(steady)-1).Draw(t, "twin")*7919%len(steady)]
			files, text := rewritten(t, c.files, r.rewrite)
			if before, after := summary(review(reviewer, c.files...), r.identify), summary(review(reviewer, files...), r.identify); before != after {
				t.Fatalf("%s has %s, and then %s, as\n%s", c.name, before, after, text)
			}
		}))
	}
}
