package kernel

import (
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/faultline/faultline/graph"
	"github.com/faultline/faultline/kernel/internal/model"
)

// Library is a project's own model of a library, or of one of its own modules.
type Library struct {
	Name string
	// Language is python, typescript (for JavaScript too) or go.
	Language string
	Imports  []string
	// Model is YAML with the keys `types` and `uses` of docs/library-models.md.
	Model []byte
}

// Guide is one of the project's own pages about a finding's mode, such as a runbook.
type Guide struct {
	ID      string `json:"id"`
	Summary string `json:"summary"`
	URL     string `json:"url,omitempty"`
}

// With returns a kernel that also knows a project's own nodes and library models.
func (k *Kernel) With(nodes graph.Extension, libraries []Library) (*Kernel, error) {
	content := overlay{k.graph.FS(), fstest.MapFS{}}
	modules := map[string][]string{}
	for _, l := range libraries {
		// It is always loaded, since an import of the project's own code can be spelled in many ways.
		head := fmt.Sprintf("imports: [\"*\", \"%s\"]\nlibrary: %q\n", strings.Join(l.Imports, `", "`), l.Name)
		name := "models/" + l.Language + "/" + model.OwnPrefix + strings.ReplaceAll(l.Name, "/", "-") + ".yaml"
		if content.added[name] != nil {
			return nil, fmt.Errorf("two %s libraries are called %q; rename one", l.Language, l.Name)
		}
		content.added[name] = &fstest.MapFile{Data: append([]byte(head), l.Model...)}
		modules[l.Language] = append(modules[l.Language], l.Imports...)
	}
	for _, language := range slices.Sorted(maps.Keys(modules)) {
		if err := model.Check(content, language, modules[language]); err != nil {
			return nil, err
		}
	}
	g, err := graph.LoadWith(content, nodes)
	if err != nil {
		return nil, err
	}
	return New(g, k.detectors)
}

func (k *Kernel) guides(mode string) (guides []Guide) {
	for _, pattern := range k.graph.Guides(mode) {
		guides = append(guides, Guide{pattern.ID, pattern.Summary, pattern.URL})
	}
	return guides
}

// overlay is content with some files added to its folders.
type overlay struct {
	base  fs.FS
	added fstest.MapFS
}

func (o overlay) Open(name string) (fs.File, error) {
	if o.added[name] != nil {
		return o.added.Open(name)
	}
	return o.base.Open(name)
}

func (o overlay) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := fs.ReadDir(o.base, name)
	added, _ := o.added.ReadDir(name) // most folders have nothing added
	return append(entries, slices.DeleteFunc(added, fs.DirEntry.IsDir)...), err
}
