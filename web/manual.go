package web

import (
	"context"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/a-h/templ"

	"github.com/faultline/faultline/docs"
	"github.com/faultline/faultline/web/internal/markdown"
)

// readingOrder puts the pages that a new user needs first. The rest follow by name.
var readingOrder = []string{
	"install", "tutorial", "cli", "ci", "configuration", "agents", "mcp", "plans", "invariants",
	"fault-tests", "fault-specs", "fault-proxies", "finding-tests", "fmeca", "site", "labs", "doctor",
	"benchmarks", "speed", "architecture", "graph", "library-models", "adding-a-mode",
}

func (s *Site) addManual() error {
	err := fs.WalkDir(docs.FS, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".md" {
			return err
		}
		source, err := docs.FS.ReadFile(name)
		s.addChapter(name, string(source))
		return err
	})
	rank := func(l link) int {
		if i := slices.Index(readingOrder, path.Base(l.path)); i >= 0 {
			return i
		}
		return len(readingOrder)
	}
	slices.SortStableFunc(s.chapters, func(a, b link) int { return rank(a) - rank(b) })
	s.addPage(page{path: "/docs/", title: "Manual", summary: "How to run Faultline, and how it works.", kind: "manual", body: manualIndex()})
	return err
}

func (s *Site) addChapter(name, source string) {
	headings, lead := markdown.Outline(source)
	chapter := link{path: "/docs/" + strings.TrimSuffix(name, ".md") + "/", title: name}
	if len(headings) > 0 {
		chapter.title = headings[0].Text
	}
	headings = slices.DeleteFunc(headings, func(h markdown.Heading) bool { return h.Level != 2 })
	chapter.summary = chapterSummary(lead, headings)
	s.chapters = append(s.chapters, chapter)
	s.addPage(page{
		path: chapter.path, title: chapter.title, summary: chapter.summary, kind: "manual", headings: headings,
		body: chapterPage(headings, chapterBody(name, source)),
	})
}

func chapterBody(name, source string) templ.Component {
	return html(func(ctx context.Context) (string, error) {
		v := visiting(ctx)
		options := v.markdownOptions()
		inSite := options.Link
		options.Link = func(target string) string { return inSite(v.site.manualLink(name, target)) }
		return markdown.Render(source, options)
	})
}

// manualLink turns a link between files of the repository into one between pages. A file that has no
// page gives "".
func (s *Site) manualLink(from, target string) string {
	to, err := url.Parse(target)
	if err != nil || to.Scheme != "" || to.Host != "" || to.Path == "" {
		return target
	}
	file := to.Path
	if !path.IsAbs(file) {
		file = path.Join("/docs", path.Dir(from), file)
	}
	file = strings.TrimSuffix(strings.TrimPrefix(file, "/content"), ".md")
	for _, candidate := range []string{file, file + "/"} {
		if s.has(candidate) {
			return (&url.URL{Path: candidate, Fragment: to.Fragment}).String()
		}
	}
	return ""
}

// chapterSummary is the first sentence, or for a page that opens with no prose its first headings.
func chapterSummary(lead string, headings []markdown.Heading) string {
	const mostTopics = 6
	if lead != "" {
		first, _, _ := strings.Cut(lead, ". ")
		return strings.TrimRight(first, ".:") + "."
	}
	var topics []string
	for _, h := range headings[:min(len(headings), mostTopics)] {
		topics = append(topics, h.Text)
	}
	return strings.Join(topics, " · ")
}
