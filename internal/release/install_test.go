package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/faultline/faultline/internal/testenv"
	"github.com/faultline/faultline/kernel"
)

// standIn takes the place of the program, which is too large to pack for each case. It echoes its
// arguments, and exits with $STATUS.
const standIn = "#!/bin/sh\n[ \"$1\" = version ] && echo faultline " + kernel.Version + " && exit\nprintf '[%s]' \"$@\"\nexit ${STATUS:-0}\n"

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// released makes a release of a program, with the same build for every platform.
func released(t *testing.T, program string) (release, platform) {
	t.Helper()
	top, err := filepath.Abs("../..")
	must(t, err)
	r := release{top, filepath.Join(t.TempDir(), "the dist")}
	for _, p := range platforms {
		must(t, r.pack(p, []byte(program), nil))
	}
	must(t, r.index(t.Context(), true))
	p, err := thisPlatform()
	must(t, err)
	return r, p
}

// An installer's command puts the release at from somewhere under dir.
type installer func(t *testing.T, r release, from, dir string) *exec.Cmd

var installers = map[string]installer{
	"install.sh": func(t *testing.T, r release, from, dir string) *exec.Cmd {
		testenv.Require(t, testenv.Program("curl", "wget"))
		return command(t.Context(), r.top, nil, "sh", "install.sh", "--from", from, "--dir", dir)
	},
	"launcher": func(t *testing.T, r release, from, dir string) *exec.Cmd {
		testenv.Require(t, testenv.Node)
		unpacked := t.TempDir()
		_, err := output(command(t.Context(), unpacked, nil, "tar", "-xzf", filepath.Join(r.dist, npmName)))
		must(t, err)
		return command(t.Context(), unpacked, []string{"FAULTLINE_RELEASE=" + from, "XDG_CACHE_HOME=" + dir}, "node", "package/launcher.js", "version")
	},
}

func filesUnder(t *testing.T, dir string) (contents []string) {
	must(t, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			text, _ := os.ReadFile(path)
			contents = append(contents, string(text))
		}
		return err
	}))
	return contents
}

func TestInstallersChangeNothingUnlessTheArchiveIsRight(t *testing.T) {
	r, p := released(t, standIn)
	archive, err := os.ReadFile(filepath.Join(r.dist, p.archiveName()))
	must(t, err)
	swapped, err := tarball([]file{{p.program(), []byte(standIn + "# another\n"), 0o755}})
	must(t, err)
	// The first part of a path says how the archive is served.
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		how, name, _ := strings.Cut(req.URL.Path[1:], "/")
		switch {
		case name != p.archiveName() || how == "whole":
			http.ServeFile(w, req, filepath.Join(r.dist, name))
		case how == "swapped":
			_, _ = w.Write(swapped)
		case how == "cut":
			_, _ = w.Write(archive[:len(archive)/2])
		default:
			http.NotFound(w, req)
		}
	}))
	t.Cleanup(server.Close)

	for name, install := range installers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := filepath.Join(t.TempDir(), "my [tools]")
			must(t, os.Mkdir(dir, 0o777))
			must(t, os.WriteFile(filepath.Join(dir, p.program()), []byte("old"), 0o755))
			for how, cause := range map[string]string{"swapped": "the checksum of", "cut": "the checksum of", "gone": "could not be fetched"} {
				cmd := install(t, r, server.URL+"/"+how, dir)
				stdout, err := output(cmd)
				if cmd.ProcessState.ExitCode() != 2 || stdout != "" || !strings.Contains(fmt.Sprint(err), cause) || fmt.Sprint(filesUnder(t, dir)) != "[old]" {
					t.Errorf("%s: it printed %q, gave %v and left %q", how, stdout, err, filesUnder(t, dir))
				}
			}
			fresh := filepath.Join(t.TempDir(), "new")
			for from, dir := range map[string]string{server.URL + "/whole/": dir, r.dist: fresh} {
				_, err := output(install(t, r, from, dir))
				if left := filesUnder(t, dir); err != nil || left[len(left)-1] != standIn {
					t.Errorf("from %s it gave %v and left %q", from, err, left)
				}
			}
		})
	}
}

func TestAProgramThatDoesNotRunReplacesNothing(t *testing.T) {
	r, p := released(t, "#!/bin/sh\nexit 126\n")
	for name, install := range installers {
		if name == "launcher" { // it keeps each build apart, so it replaces nothing in any case
			continue
		}
		dir := t.TempDir()
		must(t, os.WriteFile(filepath.Join(dir, p.program()), []byte("old"), 0o755))
		if _, err := output(install(t, r, r.dist, dir)); !strings.Contains(fmt.Sprint(err), "does not run") || fmt.Sprint(filesUnder(t, dir)) != "[old]" {
			t.Errorf("%s gave %v and left %q", name, err, filesUnder(t, dir))
		}
	}
}

func TestLaunchersMayRaceAndPassEverythingThrough(t *testing.T) {
	r, _ := released(t, standIn)
	dir := t.TempDir()
	var group errgroup.Group
	for range 3 {
		cmd := installers["launcher"](t, r, r.dist, dir)
		cmd.Args, cmd.Env = append(cmd.Args[:2], "review", "a b"), append(cmd.Env, "STATUS=1")
		group.Go(func() error {
			if stdout, err := output(cmd); stdout != "[review][a b]" || cmd.ProcessState.ExitCode() != 1 {
				return fmt.Errorf("it printed %q: %w", stdout, err)
			}
			return nil
		})
	}
	must(t, group.Wait())
	if left := filesUnder(t, dir); len(left) != 1 {
		t.Errorf("they left %q", left)
	}
}

func TestPreCommitInstallsOnceAndReviewsTheChange(t *testing.T) {
	testenv.Require(t, testenv.Program("/usr/bin/git"))
	r, _ := released(t, standIn)
	clone, project := t.TempDir(), t.TempDir()
	must(t, os.CopyFS(filepath.Join(clone, "packaging"), os.DirFS(filepath.Join(r.top, "packaging"))))
	must(t, os.Symlink(filepath.Join(r.dist, "install.sh"), filepath.Join(clone, "install.sh")))
	run := func(env []string, args ...string) string {
		t.Helper()
		stdout, err := output(command(t.Context(), project, append(env, "PATH=/usr/bin:/bin"), args[0], args[1:]...))
		must(t, err)
		return stdout
	}
	hook := filepath.Join(clone, "packaging/pre-commit.sh")
	run(nil, "git", "init")
	first := run([]string{"FAULTLINE_RELEASE=" + r.dist}, hook)
	run(nil, "git", "-c", "user.name=t", "-c", "user.email=t@example.com", "commit", "--allow-empty", "-m", "first")
	offline := "FAULTLINE_RELEASE=" + t.TempDir()
	allFiles := run([]string{offline}, hook)
	push := run([]string{offline, "PRE_COMMIT_FROM_REF=main"}, hook)
	must(t, os.WriteFile(filepath.Join(project, "a.py"), nil, 0o666))
	run(nil, "git", "add", "a.py")
	commit := run([]string{offline}, hook, "--fail-on=low")
	if first != "[review]" || allFiles != "[review]" || push != "[review][--diff][main]" || commit != "[review][--diff][HEAD][--fail-on=low]" {
		t.Errorf("the hook ran %s at first, %s with nothing staged, %s for a push and %s for a commit", first, allFiles, push, commit)
	}
}

func TestActionReportsInEachFormAndKeepsTheStatus(t *testing.T) {
	testenv.Require(t, testenv.Program("bash"))
	r, _ := released(t, standIn)
	for status, summary := range []string{"[--format=markdown]", "[--format=markdown]", ""} {
		dir := t.TempDir()
		env := []string{
			"RUNNER_TEMP=" + dir, "GITHUB_ACTION_PATH=" + r.top, "GITHUB_PATH=path", "GITHUB_STEP_SUMMARY=summary",
			"PATH=" + filepath.Join(dir, "faultline") + ":" + os.Getenv("PATH"), fmt.Sprint("STATUS=", status),
			"INPUT_FROM=" + r.dist, "INPUT_PATHS=a b\n$(c)\n", "INPUT_DIFF=main", "INPUT_FAIL_ON=", "INPUT_SARIF=sarif",
		}
		_, err := output(command(t.Context(), dir, env, "bash", filepath.Join(r.top, "packaging/action.sh"), "install"))
		must(t, err)
		review := command(t.Context(), dir, env, "bash", filepath.Join(r.top, "packaging/action.sh"), "review")
		stdout, _ := output(review)
		written, _ := os.ReadFile(filepath.Join(dir, "summary"))
		sarif, _ := os.ReadFile(filepath.Join(dir, "sarif"))
		if stdout != "[review][--diff=main][--format=github][--][a b][$(c)]" || review.ProcessState.ExitCode() != status ||
			!bytes.Contains(written, []byte(summary)) || bytes.Contains(sarif, []byte("=sarif")) != (summary != "") {
			t.Errorf("with status %d it ended with %v, printed %s, and wrote %s and %s", status, review.ProcessState, stdout, written, sarif)
		}
	}
}
