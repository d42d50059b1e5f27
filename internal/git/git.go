// Package git reads earlier versions of files through the git command. It changes nothing, and never
// looks at the index, so staged, unstaged and untracked work are all alike to it.
package git

import (
	"bufio"
	"bytes"
	"context"
	"crypto/sha1"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/faultline/faultline/kernel"
)

// Repository is a work tree.
type Repository struct {
	Top string // absolute, with its links resolved
}

// Open returns the repository that holds a folder.
func Open(ctx context.Context, dir string) (Repository, *kernel.Error) {
	out, err := Repository{dir}.run(ctx, "", "rev-parse", "--show-toplevel")
	if errors.Is(err, exec.ErrNotFound) {
		return Repository{}, &kernel.Error{Code: "no_git", Message: "a diff needs the git command, which is not on the PATH; install git, or use a baseline"}
	}
	top := filepath.FromSlash(strings.TrimRight(string(out), "\r\n"))
	if err == nil {
		top, err = filepath.EvalSymlinks(top)
	}
	if err != nil {
		return Repository{}, &kernel.Error{Code: "no_git", Message: fmt.Sprintf("a diff needs a git repository, and the code is in none that git can read (%v); review a checkout, or use a baseline", err)}
	}
	return Repository{top}, nil
}

// MergeBase returns the commit at which HEAD's history left that of a ref. It returns "" for HEAD
// in a repository with no commit yet, where everything is new.
func (r Repository) MergeBase(ctx context.Context, ref string) (string, *kernel.Error) {
	if strings.HasPrefix(ref, "-") || strings.HasPrefix(ref, "^") || strings.TrimSpace(ref) == "" || strings.ContainsFunc(ref, unicode.IsControl) {
		return "", &kernel.Error{Code: "unknown_ref", Message: fmt.Sprintf("%.100q is not a git ref; give a branch, a tag or a commit, such as origin/main", ref)}
	}
	commit, err := r.commit(ctx, ref)
	if err != nil {
		return "", r.unknownRef(ctx, ref)
	}
	out, err := r.run(ctx, "", "merge-base", commit, "HEAD")
	switch {
	case err == nil:
		return strings.TrimSpace(string(out)), nil
	case r.isShallow(ctx):
		message := fmt.Sprintf("this clone is too shallow to hold the merge base of HEAD and %.100q; %s", ref, deepen)
		return "", &kernel.Error{Code: "shallow_clone", Message: message}
	}
	return "", &kernel.Error{Code: "no_merge_base", Message: fmt.Sprintf("HEAD and %.100q have no commit in common; give the branch that this one started from", ref)}
}

const deepen = "run `git fetch --unshallow`, or check out with fetch-depth: 0"

// commit resolves a ref. From here on only the hexadecimal name is handed to git.
func (r Repository) commit(ctx context.Context, ref string) (string, error) {
	out, err := r.run(ctx, "", "rev-parse", "--verify", "--quiet", "--end-of-options", ref+"^{commit}")
	id := strings.TrimSpace(string(out))
	if err == nil {
		_, err = hex.DecodeString(id)
	}
	return id, err
}

func (r Repository) unknownRef(ctx context.Context, ref string) *kernel.Error {
	failure := &kernel.Error{Code: "unknown_ref", Message: fmt.Sprintf("git knows no commit called %.100q; ", ref)}
	if _, err := r.commit(ctx, "HEAD"); err != nil && ref == "HEAD" {
		return nil
	}
	switch _, err := r.commit(ctx, "origin/"+ref); {
	case err == nil:
		failure.Message += fmt.Sprintf("did you mean %q?", "origin/"+ref)
	case strings.Contains(ref, ".."):
		failure.Message += "give one ref and not a range, since the merge base with HEAD is taken anyway"
	case r.isShallow(ctx):
		failure.Message += "this clone is shallow, so fetch that branch and " + deepen
	default:
		failure.Message += "check its spelling, or fetch it"
	}
	return failure
}

func (r Repository) isShallow(ctx context.Context) bool {
	out, _ := r.run(ctx, "", "rev-parse", "--is-shallow-repository") // it only chooses the advice
	return strings.TrimSpace(string(out)) == "true"
}

// Blob is one file of a commit.
type Blob struct {
	ID     string
	IsLink bool
	in     Repository
}

// Holds reports whether content is the blob's, byte for byte.
func (b Blob) Holds(content []byte) bool {
	hash := sha1.New()
	if len(b.ID) == 2*sha256.Size {
		hash = sha256.New()
	}
	fmt.Fprintf(hash, "blob %d\x00", len(content))
	hash.Write(content)
	return hex.EncodeToString(hash.Sum(nil)) == b.ID
}

// Tree returns the files of a commit by absolute path, with those of the submodules that are checked out.
func (r Repository) Tree(ctx context.Context, commit string) (map[string]Blob, error) {
	files := map[string]Blob{}
	if commit == "" {
		return files, nil
	}
	return files, r.addTree(ctx, commit, files)
}

func (r Repository) addTree(ctx context.Context, commit string, files map[string]Blob) error {
	out, err := r.run(ctx, "", "ls-tree", "-r", "-z", "--full-tree", commit)
	if err != nil {
		return err
	}
	for entry := range strings.SplitSeq(string(out), "\x00") {
		head, name, _ := strings.Cut(entry, "\t")
		fields := strings.Fields(head)
		if len(fields) != 3 || !filepath.IsLocal(name) {
			continue
		}
		mode, kind, id, path := fields[0], fields[1], fields[2], filepath.Join(r.Top, name)
		if kind == "blob" {
			files[path] = Blob{ID: id, IsLink: mode == "120000", in: r}
		} else if _, err := os.Lstat(filepath.Join(path, ".git")); err == nil {
			if err := (Repository{path}).addTree(ctx, id, files); err != nil {
				return fmt.Errorf("in the submodule %s: %w", name, err)
			}
		}
	}
	return nil
}

// Read returns the content of blobs by their ids.
func Read(ctx context.Context, blobs []Blob) (map[string][]byte, error) {
	wanted := map[Repository][]string{}
	for _, b := range blobs {
		wanted[b.in] = append(wanted[b.in], b.ID)
	}
	contents := map[string][]byte{}
	for r, ids := range wanted {
		out, err := r.run(ctx, strings.Join(ids, "\n")+"\n", "cat-file", "--batch")
		if err != nil {
			return nil, err
		}
		batch := bufio.NewReader(bytes.NewReader(out))
		for _, id := range ids {
			var size uint
			if _, err := fmt.Fscanf(batch, id+" blob %d\n", &size); err != nil {
				return nil, fmt.Errorf("the object %s is missing", id)
			}
			content := make([]byte, size+1) // a newline follows it
			if _, err := io.ReadFull(batch, content); err != nil {
				return nil, fmt.Errorf("the object %s is cut short", id)
			}
			contents[id] = content[:size]
		}
	}
	return contents, nil
}

func (r Repository) run(ctx context.Context, input string, args ...string) ([]byte, error) {
	cmd := exec.CommandContext(ctx, "git", args...)
	cmd.Dir, cmd.Stdin = r.Top, strings.NewReader(input)
	// A git hook inherits these, and from any other folder they point to the wrong place.
	cmd.Env = slices.DeleteFunc(cmd.Environ(), func(v string) bool {
		return strings.HasPrefix(v, "GIT_DIR=") || strings.HasPrefix(v, "GIT_WORK_TREE=")
	})
	cmd.Env = append(cmd.Env, "GIT_TERMINAL_PROMPT=0")
	out, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok && len(exit.Stderr) > 0 {
		said, _, _ := strings.Cut(string(exit.Stderr), "\n")
		err = errors.New(strings.TrimPrefix(said, "fatal: "))
	}
	return out, err
}
