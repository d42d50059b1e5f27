package kernel

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/frontend"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/link"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// project is a request's files, extracted.
type project struct {
	files    map[string]*sourceFile // by name
	sources  []link.Source
	texts    []link.Text
	coverage Coverage
	partial  bool
	handlers map[flow.Site]bool
	effects  map[flow.Site]bool
}

type sourceFile struct {
	File
	ir     *ir.File
	digest wire.Hash
	err    error
}

var grammars = []frontend.Grammar{frontend.Python, frontend.JavaScript, frontend.TypeScript, frontend.TSX, frontend.Go}

// errPanic marks a failure of Faultline's own.
var errPanic = errors.New("extraction failed")

func extract(ctx context.Context, req CodeRequest) (*project, *Error) {
	p := &project{files: make(map[string]*sourceFile, len(req.Files)), handlers: map[flow.Site]bool{}, effects: map[flow.Site]bool{}}
	p.coverage.Skipped, p.coverage.ParseErrors = []Skipped{}, []ParseError{}
	var code []*sourceFile
	for _, given := range req.Files {
		file := &sourceFile{File: given}
		if file.Name = cmp.Or(file.Name, file.Path); p.files[file.Name] != nil {
			continue
		}
		p.files[file.Name] = file
		file.Language = cmp.Or(strings.ToLower(file.Language), string(frontend.GrammarOf(file.Name)))
		switch {
		case file.Language == "" && (!req.Snippet || len(req.Files) > 1):
			p.texts = append(p.texts, link.Text{Name: file.Name, Content: string(file.Content)})
		case file.Language != "" && !slices.Contains(grammars, frontend.Grammar(file.Language)):
			return nil, &Error{Code: "unknown_language", Message: fmt.Sprintf("%q is no language that can be reviewed; use python, javascript, typescript, tsx or go", file.Language)}
		default:
			code = append(code, file)
		}
	}
	if !slices.ContainsFunc(code, func(f *sourceFile) bool { return !f.Context }) {
		return nil, &Error{Code: "nothing_to_review", Message: "no Python, JavaScript, TypeScript or Go source was given; send the source to review"}
	}
	extractAll(ctx, code, req)
	slices.SortFunc(code, func(a, b *sourceFile) int { return cmp.Compare(a.Path, b.Path) })
	for _, file := range code {
		if failure := p.take(file); failure != nil {
			return nil, failure
		}
	}
	return p, nil
}

func extractAll(ctx context.Context, files []*sourceFile, req CodeRequest) {
	var workers sync.WaitGroup
	var begun, done atomic.Int64
	for range min(runtime.GOMAXPROCS(0), len(files)) {
		workers.Go(func() {
			for i := begun.Add(1); i <= int64(len(files)); i = begun.Add(1) {
				file := files[i-1]
				if file.err = ctx.Err(); file.err == nil {
					file.extract(req)
				}
				if req.Progress != nil {
					req.Progress(int(done.Add(1)), len(files))
				}
			}
		})
	}
	workers.Wait()
}

func (f *sourceFile) extract(req CodeRequest) {
	defer func() {
		if cause := recover(); cause != nil {
			f.ir, f.err = nil, fmt.Errorf("%w: %v", errPanic, cause)
		}
	}()
	switch {
	case req.Snippet:
		f.ir, _, f.err = frontend.ExtractSnippet(frontend.Grammar(f.Language), f.Content)
	case req.Cache != nil:
		f.extractThrough(req.Cache)
	default:
		f.ir, f.err = frontend.Extract(frontend.Grammar(f.Language), f.Content)
	}
}

func (p *project) take(file *sourceFile) *Error {
	switch {
	case errors.Is(file.err, frontend.ErrUnknownLanguage):
		return &Error{Code: "unknown_language", Message: "the code does not parse as Python, JavaScript, TypeScript or Go; name its language, or check that it is source"}
	case errors.Is(file.err, frontend.ErrNoParser):
		return &Error{Code: "no_parser", Message: "this build has no parser; build it again with a C compiler and CGO_ENABLED=1"}
	case errors.Is(file.err, frontend.ErrTooDeep):
		p.skip(file, "too_deep", "its syntax is nested more than 1,000 levels deep")
		return nil
	case file.err != nil:
		p.skip(file, "internal_error", file.err.Error())
		return nil
	}
	p.sources = append(p.sources, link.Source{Name: file.Name, File: file.ir, Digest: file.digest})
	if file.Context {
		p.coverage.Context++
		return nil
	}
	p.coverage.Files++
	p.coverage.Lines += bytes.Count(bytes.TrimSuffix(file.Content, []byte("\n")), []byte("\n")) + 1
	for _, line := range file.ir.ErrorLines {
		p.partial = true
		p.coverage.ParseErrors = append(p.coverage.ParseErrors, ParseError{file.Path, line})
	}
	return nil
}

func (p *project) skip(file *sourceFile, reason, detail string) {
	skipped := Skipped{Path: file.Path, Reason: reason, Detail: detail}
	if !slices.Contains(p.coverage.Skipped, skipped) {
		p.coverage.Skipped = append(p.coverage.Skipped, skipped)
	}
	p.partial = p.partial || !file.Context || reason == "internal_error"
}

// reports says whether findings at this place are wanted.
func (p *project) reports(site flow.Site) bool {
	file := p.files[site.Path]
	return file != nil && !file.Context
}

func (p *project) count(s *study) {
	if s.isHandler && p.reports(s.root) {
		p.handlers[s.root] = true
	}
	for _, site := range s.effects {
		if p.reports(site) {
			p.effects[site] = true
		}
	}
	p.coverage.Handlers, p.coverage.Effects = len(p.handlers), len(p.effects)
}

// longestExcerpt keeps a minified line from filling a result.
const longestExcerpt = 200

// evidence returns a place as the user knows it, with its line of source.
func (p *project) evidence(site flow.Site, note string) Evidence {
	file := p.files[site.Path]
	rest := file.Content
	for range site.Line - 1 {
		_, rest, _ = bytes.Cut(rest, []byte("\n"))
	}
	line, _, _ := bytes.Cut(rest, []byte("\n"))
	excerpt := []rune(strings.TrimSpace(string(line)))
	if len(excerpt) > longestExcerpt {
		excerpt = append(excerpt[:longestExcerpt], '…')
	}
	return Evidence{Path: file.Path, Line: int(site.Line), Excerpt: string(excerpt), Note: note}
}

// isBroken reports whether a place is in a function that did not parse whole.
func (p *project) isBroken(site flow.Site) bool {
	return slices.ContainsFunc(p.files[site.Path].ir.Funcs, func(f *ir.Func) bool {
		return f.Broken && f.Line <= site.Line && site.Line <= f.EndLine
	})
}
