package workspace

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/faultline/faultline/internal/testenv"
)

func TestIgnoreRulesAgreeWithGit(t *testing.T) {
	testenv.Require(t, testenv.Git)
	dir := tree(t, "a.py", "b.py", "ab.py", "{a}.py", "#a.py", "a b.py", "x/a.py", "x/b.py", "x/y/a.py", "x/y/x/b.py", "y/a.py", "y/x/ab.py")
	git := func(args ...string) []string {
		cmd := exec.Command("git", append([]string{"-c", "core.excludesFile=" + os.DevNull}, args...)...)
		cmd.Dir, cmd.Env = dir, []string{"GIT_CONFIG_NOSYSTEM=1", "GIT_CONFIG_GLOBAL=" + os.DevNull}
		out, err := cmd.Output()
		if err != nil {
			t.Fatalf("git %v: %v", args, err)
		}
		return strings.FieldsFunc(string(out), func(r rune) bool { return r == 0 })
	}
	git("init", "-q")
	part := rapid.SampledFrom([]string{"x", "y", "*", "**", "a.py", "*.py", "a*", "?.py", "[ab].py", "[!a].py", "{a}.py", `\#a.py`, "#a.py", `a\ b.py`})
	line := rapid.Custom(func(t *rapid.T) string {
		return rapid.SampledFrom([]string{"", "", "!", "/", "!/"}).Draw(t, "start") +
			strings.Join(rapid.SliceOfN(part, 1, 3).Draw(t, "parts"), "/") + rapid.SampledFrom([]string{"", "", "/", " "}).Draw(t, "end")
	})
	rapid.Check(t, func(r *rapid.T) {
		for _, file := range []string{".gitignore", "x/.gitignore"} {
			if err := os.WriteFile(filepath.Join(dir, file), []byte(strings.Join(rapid.SliceOfN(line, 0, 4).Draw(r, file), "\n")), 0o644); err != nil {
				r.Fatal(err)
			}
		}
		selection, _ := Load(t.Context(), Request{Dir: dir, Paths: []string{"."}})
		var got []string
		for _, f := range selection.Files {
			got = append(got, f.Path)
		}
		if want := git("ls-files", "-z", "--others", "--exclude-standard", "*.py"); !slices.Equal(got, want) {
			r.Fatalf("read %q; git lists %q", got, want)
		}
	})
}

func FuzzIgnore(f *testing.F) {
	f.Add("!/a/**/[b-\\", "a/b.py")
	f.Add("*.py\n**/{x}/\n\\ ", "x/a.py")
	f.Fuzz(func(t *testing.T, text, path string) {
		if parseIgnore("/top", text+"\n!*").match("/top/x"+path+"x", false) {
			t.Errorf("%q is ignored though the last rule takes everything back", path)
		}
	})
}
