package service

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/faultline/faultline/internal/config"
	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
)

// project is the configuration that bears on a request, and the kernel that it has taught.
type project struct {
	*config.Config
	kernel *kernel.Kernel
	dir    string // that the request's paths start from: absolute, with its links resolved
	top    string // that the configuration's paths start from: its folder, or else the repository's, or else dir
	file   string // the configuration, as results name it, or ""
}

// In returns a service that also knows the graph nodes and library models of the project around a folder.
func (s *Service) In(ctx context.Context, dir string) (*Service, *kernel.Error) {
	p, failure := s.project(ctx, ReviewRequest{Dir: dir, Paths: []string{"."}})
	if failure != nil {
		return nil, failure
	}
	in := *s
	in.kernel = func() (*kernel.Kernel, *kernel.Error) { return p.kernel, nil }
	return &in, nil
}

func (s *Service) project(ctx context.Context, req ReviewRequest) (*project, *kernel.Error) {
	p := &project{Config: &config.Config{}, dir: resolved(req.Dir)}
	var failure *kernel.Error
	if p.kernel, failure = s.builtin(); failure != nil {
		return nil, failure
	}
	if req.Config != "" {
		p.file = absolute(p.dir, req.Config)
		p.top = resolved(filepath.Dir(p.file))
	} else if req.Code == nil || req.Dir != "" {
		p.top, p.file = findConfig(ctx, p.dir, req.Paths)
	}
	if p.top = cmp.Or(p.top, p.dir); p.file == "" {
		return p, nil
	}
	text, err := readText(ctx, p.file)
	if p.file = relative(p.dir, p.file); err != nil {
		err = fmt.Errorf("%s cannot be read (%w); give a TOML file", p.file, err)
	} else if p.Config, err = config.Parse(p.file, text); err == nil {
		err = p.CheckModes(p.kernel.CodeModes())
	}
	if err == nil && p.Teaches() {
		p.kernel, err = s.taught.kernelFor(ctx, p)
	}
	if err != nil {
		return nil, &kernel.Error{Code: "bad_config", Message: err.Error()}
	}
	return p, nil
}

// findConfig looks upward from the folder that holds all the paths, as far as the top of a repository.
// With no configuration there, top is the repository's, or the folder of the nearest baseline, or "".
func findConfig(ctx context.Context, dir string, paths []string) (top, file string) {
	start := dir
	for i, path := range paths {
		folder := absolute(dir, path)
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			folder = filepath.Dir(folder)
		}
		if folder = resolved(folder); i == 0 {
			start = folder
		}
		for !isUnder(start, folder) && start != filepath.Dir(start) {
			start = filepath.Dir(start)
		}
	}
	home, _ := os.UserHomeDir() // with no home there is one folder less to avoid
	shared := []string{resolved(cmp.Or(home, os.TempDir())), resolved(os.TempDir())}
	for at := start; workspace.Reaches(ctx, at) && (at == start || !slices.Contains(shared, at)); at = filepath.Dir(at) {
		if file := filepath.Join(at, config.FileName); !isGone(file) {
			return at, file
		}
		isRepository := !isGone(filepath.Join(at, ".git"))
		if top == "" && (isRepository || !isGone(filepath.Join(at, defaultBaseline))) {
			top = at
		}
		if isRepository || at == filepath.Dir(at) {
			break
		}
	}
	return top, ""
}

// fromTop turns a path of a result into one of the configuration.
func (p *project) fromTop(path string) string { return relative(p.top, absolute(p.dir, path)) }

// exclude turns the files that the configuration excludes into context: their facts still count.
func (p *project) exclude(s workspace.Selection) workspace.Selection {
	if len(p.Exclude) == 0 || s.Excluded == nil {
		return s
	}
	const reason = "configured"
	s.Files = slices.Clone(s.Files)
	for i, file := range s.Files {
		if !file.Context && p.Excludes(p.fromTop(file.Path)) {
			s.Files[i].Context = true
			s.Excluded[reason]++
		}
	}
	s.Skipped = slices.DeleteFunc(s.Skipped, func(skipped kernel.Skipped) bool { return p.Excludes(p.fromTop(skipped.Path)) })
	s.Partial = s.Partial && len(s.Skipped) > 0
	return s
}

// taught keeps the kernel of the last project that had knowledge of its own, so that a server stays warm.
type taught struct {
	mu     sync.Mutex
	key    [sha256.Size]byte
	kernel *kernel.Kernel
}

func (t *taught) kernelFor(ctx context.Context, p *project) (*kernel.Kernel, error) {
	knowledge, err := p.Knowledge(func(file string) ([]byte, error) {
		// A configuration may come from anyone's branch, and its pages are shown to whoever asks.
		if path := absolute(p.top, file); isUnder(p.top, resolved(path)) {
			return readText(ctx, path)
		}
		return nil, errors.New("it is outside the project")
	})
	if err != nil {
		return nil, err
	}
	key := sha256.Sum256(fmt.Appendf(nil, "%#v", knowledge))
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.key != key {
		k, err := p.kernel.With(knowledge.Nodes, knowledge.Libraries)
		if err != nil {
			return nil, p.Blame(err)
		}
		t.key, t.kernel = key, k
	}
	return t.kernel, nil
}

// readText reads one of a project's own files in any encoding. Its errors hold no path.
func readText(ctx context.Context, path string) ([]byte, error) {
	const limit = 64 << 20
	if !workspace.Reaches(ctx, path) {
		return nil, errors.New("it is outside the served folder")
	}
	info, err := os.Stat(path)
	var raw []byte
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("not a regular file")
	case info.Size() > limit:
		err = fmt.Errorf("it is over the limit of %s", workspace.FormatSize(limit))
	default:
		raw, err = os.ReadFile(path)
	}
	if err != nil {
		return nil, withoutPath(err)
	}
	return workspace.Decode(raw)
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// resolved makes a path absolute and follows its links as far as it can. Whoever opens it reports the rest.
func resolved(path string) string {
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}
