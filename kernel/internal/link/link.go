// Package link joins the files of a project into flows of effects.
//
// It first surveys each function alone, to learn what it calls, does and returns. It then runs each
// handler and each outermost function on symbolic values, with the callees that matter unfolded in place.
package link

import (
	"cmp"
	"context"
	"fmt"
	slashed "path"
	"slices"
	"sync/atomic"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/model"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// Source is one extracted file. Name is its path from the project's top.
type Source struct {
	Name string
	File *ir.File
	// Digest is that of its content. It is needed only with a Store.
	Digest wire.Hash
}

// Text is a schema or a manifest.
type Text struct {
	Name    string
	Content string
}

// Input is a project.
type Input struct {
	Sources  []Source
	Texts    []Text
	Snippet  bool
	Catalogs map[ir.Language]*model.Catalog
	Words    flow.Lexicon
}

// Reader is what becomes of the flows.
type Reader struct {
	// Study returns what is wanted of a flow, and must keep no part of it. Calls come from several goroutines,
	// in any order, and also for flows that turn out not to be wanted.
	Study func(*flow.Flow) string
	// Take is given what Study returned for each flow that is wanted, in a fixed order.
	Take func(report string, use Use)
	// Keeps lifts the limits on Study, which is then called just before each Take. Linking is slower for it.
	Keeps bool
	// Store, if set, spares the flows that an edit has not touched. Salt digests all else that Study goes by.
	Store wire.Store
	Salt  wire.Hash
}

// Summary is what linking learned apart from the flows.
type Summary struct {
	Unmodelled map[string]int    // calls, by library
	Panics     map[string]string // by file
}

// Link builds the project's flows and hands them to the reader.
func Link(ctx context.Context, in Input, reader Reader) (Summary, error) {
	summary := Summary{Unmodelled: map[string]int{}, Panics: map[string]string{}}
	slices.SortFunc(in.Sources, func(a, b Source) int { return cmp.Compare(a.Name, b.Name) })
	slices.SortFunc(in.Texts, func(a, b Text) int { return cmp.Compare(a.Name, b.Name) })
	for _, language := range []ir.Language{ir.Go, ir.Python, ir.TypeScript} {
		p := newProgram(language, &in, &summary)
		if len(p.units) == 0 {
			continue
		}
		if err := p.loadModels(in.Catalogs[language], reader.Store); err != nil {
			return summary, err
		}
		p.keepsFlows = reader.Keeps
		if reader.Store != nil && !reader.Keeps && !p.snippet {
			p.store, p.journal = reader.Store, newJournal(p)
		}
		if p.surveyAll(ctx); ctx.Err() == nil {
			p.settle()
			p.runAll(ctx, reader)
		}
	}
	return summary, ctx.Err()
}

// program is the code of one language.
type program struct {
	language ir.Language
	snippet  bool
	excerpt  bool // the project has few files, counting those of other languages
	words    flow.Lexicon
	catalog  *model.Catalog
	models   *model.Set
	summary  *Summary
	modules

	units     []*unit
	functions []*function // those declared at the top of a file or class
	closures  []*function // the others, as the survey meets them
	classes   []*class
	byName    map[string][]*class // flows read it through classesNamed
	byMethod  map[string][]*class // and this through classesWith

	services map[string]*service
	queries  map[string]string // SQL by name, from query files
	parsed   memo[string, []statement]
	named    memo[qualified, *flow.Value]
	types    memo[*ir.Node, *flow.Value]
	changed  memo[*ir.Node, []int32]
	resolved memo[qualified, *module]
	ambient  *flow.Handle
	nowhere  *unit // stands for the file in which a library's own names are read

	runs       *atomic.Int32
	depth      int // of nested surveys
	surveyed   bool
	settled    bool
	keepsFlows bool
	readings   *readings  // of the present flow, if its outcome is to be stored
	store      wire.Store // nil if nothing is to be stored
	facts      *facts     // likewise
	journal    *journal   // likewise, and once the survey has ended
	workroom
	mentioned     map[string]bool // every name that the code uses, once it is needed
	imported      map[*scope]bool // the Go packages that any file imports, likewise
	importedStems map[string]bool // the last parts of all imports, likewise
}

// workroom is what each goroutine has for itself.
type workroom struct {
	arenas     []*arena // that no run is using
	retired    []*run   // to be used again
	guesses    recent[*model.Type]
	namesakes  recent[[]*class]
	errorNames recent[int]
	names      []string
}

// qualified is a name within another.
type qualified struct{ owner, name string }

// unit is one file.
type unit struct {
	id, content wire.Hash // of its name, and of its text
	fact        fact
	index       int         // among the units
	types       []knownType // those in it that have been read and have no number
	name        string
	folder      string
	file        *ir.File
	scope       *scope // shared by the files of a Go package
	imports     map[string]*binding
	imported    []string // the keys of imports, in order
	importNames sieve
	wildcards   []ir.Import
	symbols     []*symbol
	body        *function
	functions   []*function
	classes     []*class
	service     *service
	browser     bool

	recordsChanged bool
}

func newProgram(language ir.Language, in *Input, summary *Summary) *program {
	p := &program{
		language: language, snippet: in.Snippet, excerpt: len(in.Sources) <= mostFilesWithoutImports, words: in.Words, summary: summary,
		services: map[string]*service{},
		queries:  map[string]string{}, ambient: &flow.Handle{Kind: flow.Ambient}, runs: new(atomic.Int32),
	}
	for _, source := range in.Sources {
		if source.File.Language == language {
			p.units = append(p.units, &unit{
				index: len(p.units), id: wire.Hash(0).Text(source.Name), content: source.Digest, fact: factOf(unitKey, 0, source.Name),
				name: source.Name, folder: slashed.Dir(source.Name), file: source.File, imports: make(map[string]*binding, len(source.File.Imports)),
			})
		}
	}
	if len(p.units) == 0 {
		return p
	}
	p.reserve()
	p.indexModules(in.Texts)
	for _, u := range p.units {
		u.service = p.serviceOf(u.name)
		p.declare(u)
	}
	for _, u := range p.units {
		p.bindImports(u)
		p.attachMethods(u)
	}
	p.nowhere = &unit{service: p.units[0].service, file: &ir.File{}}
	p.nowhere.body = &function{Func: &ir.Func{Index: -1}, unit: p.nowhere}
	p.readSchemas(in.Texts)
	p.readServiceLimits()
	return p
}

// reserve makes the large maps at about their final size, since growing one hashes its keys again.
func (p *program) reserve() {
	var imports, classes, functions int
	for _, u := range p.units {
		imports, classes, functions = imports+len(u.file.Imports), classes+len(u.file.Classes), functions+len(u.file.Funcs)
	}
	p.byName, p.byMethod = make(map[string][]*class, classes), make(map[string][]*class, functions/4)
	p.resolved.own = make(map[qualified]*module, imports/3)
}

// mostFilesWithoutImports is the size of project in which a missing import may be implied by a name.
const mostFilesWithoutImports = 12

func (p *program) loadModels(catalog *model.Catalog, store wire.Store) (err error) {
	p.catalog = catalog
	var wanted []string
	seen := map[ir.Import]bool{}
	for _, u := range p.units {
		if len(p.units) <= mostFilesWithoutImports {
			wanted = append(wanted, p.implyImports(u)...)
		}
		for _, imported := range u.file.Imports {
			if imported.Local = ""; p.language != ir.Python {
				imported.Member = ""
			}
			if seen[imported] {
				continue
			}
			seen[imported] = true
			wanted = append(wanted, p.libraryName(imported.Module))
			if p.language == ir.Python && imported.Member != "" {
				wanted = append(wanted, imported.Module+"."+imported.Member)
			}
		}
	}
	p.models, err = catalog.SelectThrough(store, wanted)
	return err
}

// guarded runs work and turns a panic into a note on the file, so that the rest is still reviewed.
func (p *program) guarded(u *unit, work func()) {
	depth := p.depth
	defer func() {
		if cause := recover(); cause != nil {
			p.depth, p.journal = depth, nil // what was left half done is in no cell
			p.summary.Panics[u.name] = fmt.Sprint(cause)
		}
	}()
	work()
}

func walk(n *ir.Node, visit func(*ir.Node)) {
	if n == nil {
		return
	}
	visit(n)
	for _, kid := range n.Kids {
		walk(kid, visit)
	}
}

// unitAt returns the file that a site names.
func (p *program) unitAt(path string) *unit { return cmp.Or(p.files[path], p.nowhere) }
