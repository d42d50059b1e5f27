// Package workspace turns paths on disk into the files of a review. The paths choose where findings
// are reported; the project around them is read as well, for its facts.
package workspace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel"
)

// DefaultMaxFileSize is the size in bytes above which a file is skipped.
const DefaultMaxFileSize = 2 << 20

// Request names the code to review.
type Request struct {
	// Dir is the folder that relative paths start from. If empty, it is the working directory.
	Dir   string
	Paths []string
	// Language, a name from the function Language, narrows folders to that language and is
	// assumed of named files whose extension says nothing.
	Language string
	// MaxFileSize is in bytes. If zero, it is DefaultMaxFileSize.
	MaxFileSize int64
}

// Selection is what was read, and an account of what was not.
type Selection struct {
	Files       []kernel.File // sorted by path
	Root        string        // the folder that holds all of them
	Excluded    map[string]int
	Unsupported map[string]int
	Skipped     []kernel.Skipped
	// Partial says that one of Skipped should have been reviewed, and was not merely context.
	Partial bool
}

// Load reads the files under the request's paths, with their project as context. When it finds
// nothing to review it returns an error, and a Selection that says what it passed over.
func Load(ctx context.Context, req Request) (Selection, *kernel.Error) {
	dir, err := resolve(req.Dir)
	if err != nil {
		return Selection{}, pathError(cmp.Or(req.Dir, "."), err)
	}
	l := &loader{
		dir: dir, language: req.Language, projects: newProjects(),
		chosen: map[string]*candidate{}, counted: map[string]bool{}, walked: map[string][]entry{},
		out: Selection{Excluded: map[string]int{}, Unsupported: map[string]int{}},
	}
	fence, failure := l.confine(ctx, req.Paths)
	if failure != nil {
		return Selection{}, failure
	}
	if failure := l.addPaths(ctx, req.Paths); failure != nil {
		return Selection{}, failure
	}
	l.addContext(ctx)
	l.dropOutside(fence)
	files := l.candidates()
	readAll(ctx, files, cmp.Or(req.MaxFileSize, DefaultMaxFileSize))
	if ctx.Err() != nil {
		return Selection{}, &kernel.Error{Code: "cancelled", Message: "the review was cancelled before it ended; run it again"}
	}
	l.out.Root = l.root
	top := cmp.Or(l.projects.gitRoot(l.root), l.root)
	for _, file := range files {
		l.collect(file, top)
	}
	if !slices.ContainsFunc(l.out.Files, func(f kernel.File) bool { return !f.Context }) {
		return l.out, nothingToReview(req.Paths, l.out)
	}
	return l.out, nil
}

type loader struct {
	dir      string
	language string
	projects *projects
	folders  []string // named by the user
	root     string   // holds every folder and project met so far
	chosen   map[string]*candidate
	counted  map[string]bool
	walked   map[string][]entry // by folder
	out      Selection
}

func resolve(path string) (string, error) {
	abs, err := filepath.Abs(path)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(abs)
}

func (l *loader) display(path string) string {
	if rel, err := filepath.Rel(l.dir, path); err == nil {
		path = rel
	}
	return filepath.ToSlash(path)
}

func (l *loader) include(folder string) { l.root = commonFolder(cmp.Or(l.root, folder), folder) }

// addPaths takes files before folders, so that a named file is never counted as excluded.
func (l *loader) addPaths(ctx context.Context, paths []string) *kernel.Error {
	for _, given := range paths {
		path := given
		if given == "" {
			return &kernel.Error{Code: "invalid_argument", Message: "one of the paths is empty; use . for the current folder"}
		} else if !filepath.IsAbs(path) {
			path = filepath.Join(l.dir, path)
		}
		resolved, err := resolve(path)
		if err != nil {
			return pathError(given, err)
		}
		if info, err := os.Stat(resolved); err == nil && info.IsDir() {
			l.folders = append(l.folders, resolved)
		} else if parent, err := resolve(filepath.Dir(path)); err == nil {
			l.addNamedFile(filepath.Join(parent, filepath.Base(path)), resolved)
		} else {
			return pathError(given, err)
		}
	}
	for _, folder := range l.folders {
		l.addFolder(ctx, folder)
	}
	return nil
}

func (l *loader) addNamedFile(path, resolved string) {
	l.include(filepath.Dir(path))
	name := filepath.Base(path)
	language := cmp.Or(languageByExtension[extension(name)], l.language)
	if language == "" {
		head, _, _ := readHead(path, 0) // a file that cannot be read has no #! line to go by
		language = scriptLanguage(head)
	}
	switch {
	case supports(name) != 0 && languageByExtension[extension(name)] == "":
		l.chosen[path] = &candidate{path: path}
	case language == "":
		l.count(l.out.Unsupported, cmp.Or(unsupportedByExtension[extension(name)], "other"), path)
	default:
		l.chosen[path] = &candidate{path: path, language: language, target: true, explicit: true, isLink: path != resolved}
	}
}

func (l *loader) walk(ctx context.Context, w walker) ([]entry, bool) {
	whole := w.visit(ctx, w.top, rulesAbove(l.projects.top(w.top), w.top), included)
	return w.entries, whole
}

func (l *loader) addFolder(ctx context.Context, folder string) {
	l.include(folder)
	// The folders between a project's top and this one count; those above the project do not.
	inherited := map[family]reason{}
	for f := range rootMarks {
		if root := l.projects.root(folder, f); root != "" {
			for _, between := range foldersBelow(root, folder) {
				inherited[f] = inherited[f].and(folderReason(between))
			}
		}
	}
	entries, _ := l.walk(ctx, walker{top: folder, budget: math.MaxInt})
	for _, e := range entries {
		language := languageByExtension[extension(e.path)]
		f := familyByLanguage[language]
		why := e.why.and(inherited[f])
		if f != 0 && l.language != "" && f != familyByLanguage[l.language] {
			why = why.and(otherLanguage)
		}
		switch {
		case l.chosen[e.path] != nil, !e.isFolder && supports(filepath.Base(e.path)) != 0:
		case why != included:
			l.count(l.out.Excluded, string(why), e.path)
		case e.err != nil:
			l.chosen[e.path] = &candidate{path: e.path, target: true, skipped: &kernel.Skipped{Reason: "unreadable", Detail: cause(e.err)}}
		case language == "":
			l.count(l.out.Unsupported, unsupportedByExtension[extension(e.path)], e.path)
		default:
			l.chosen[e.path] = &candidate{path: e.path, language: language, target: true, isLink: e.isLink}
		}
	}
	l.walked[folder] = entries
}

// count counts a path once, however many of the given paths lead to it.
func (l *loader) count(counts map[string]int, key, path string) {
	if !l.counted[path] {
		l.counted[path] = true
		counts[key]++
	}
}

// candidates returns the chosen files in order. Of several names for one file it keeps one: a
// target before context, and then the file itself before a link.
func (l *loader) candidates() []*candidate {
	byFile := map[string]*candidate{}
	for _, path := range slices.Sorted(maps.Keys(l.chosen)) {
		c := l.chosen[path]
		if c.isLink {
			if resolved, err := filepath.EvalSymlinks(path); err == nil {
				path = resolved
			}
		}
		if rival := byFile[path]; rival == nil || (c.target && !rival.target) || (c.target == rival.target && !c.isLink) {
			byFile[path] = c
		}
	}
	files := slices.Collect(maps.Values(byFile))
	for _, c := range files {
		c.shown = l.display(c.path)
	}
	slices.SortFunc(files, func(a, b *candidate) int { return cmp.Compare(a.shown, b.shown) })
	return files
}

func (l *loader) collect(c *candidate, top string) {
	if c.target && c.why != included {
		l.count(l.out.Excluded, string(c.why), c.path)
		c.target = false
	}
	switch {
	case !c.why.read():
	case c.skipped != nil:
		c.skipped.Path = c.shown
		l.out.Skipped = append(l.out.Skipped, *c.skipped)
		l.out.Partial = l.out.Partial || c.target
	default:
		file := kernel.File{Path: c.shown, Content: c.content, Language: c.language, Context: !c.target, Generated: c.why == generated && !c.target}
		if name, err := filepath.Rel(top, c.path); err == nil {
			file.Name = filepath.ToSlash(name)
		}
		l.out.Files = append(l.out.Files, file)
	}
}

func pathError(path string, err error) *kernel.Error {
	if errors.Is(err, fs.ErrNotExist) {
		return &kernel.Error{Code: "path_not_found", Message: fmt.Sprintf("%q does not exist; check its spelling and the folder it is relative to", path)}
	}
	return &kernel.Error{Code: "path_unreadable", Message: fmt.Sprintf("%q cannot be opened (%s); check its permissions and links", path, cause(err))}
}

func nothingToReview(paths []string, s Selection) *kernel.Error {
	message := "nothing to review in " + strings.Join(paths[:min(len(paths), 3)], ", ")
	if len(paths) > 3 {
		message += fmt.Sprintf(" and %d more", len(paths)-3)
	}
	switch {
	case s.Partial:
		message += fmt.Sprintf(": %s was skipped (%s)", s.Skipped[0].Path, s.Skipped[0].Detail)
	case len(s.Excluded) > 0:
		message += fmt.Sprintf(": all source there is excluded (%s); name a file to review it anyway",
			strings.Join(slices.Sorted(maps.Keys(s.Excluded)), ", "))
	case len(s.Unsupported) > 0:
		message += fmt.Sprintf(": its language (%s) is not supported; give Python, JavaScript, TypeScript or Go source",
			strings.Join(slices.Sorted(maps.Keys(s.Unsupported)), ", "))
	default:
		message += "; give a path that holds Python, JavaScript, TypeScript or Go source"
	}
	return &kernel.Error{Code: "nothing_to_review", Message: message}
}
