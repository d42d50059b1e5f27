package link

import (
	slashed "path"
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/once"
)

// modules finds the file or folder that an import means.
type modules struct {
	manifests
	files    map[string]*unit
	folders  map[string]bool
	stems    map[string]*unit    // scripts, by their paths without the ending
	packages map[string]*scope   // Go, by folder
	tops     map[string][]string // Python: the folders that hold a top-level module of this name
}

// module is an imported file, Go package or Python folder of the project.
type module struct {
	unit   *unit
	scope  *scope
	folder string
}

func (p *program) indexModules(texts []Text) {
	p.manifests = readManifests(texts)
	for _, text := range texts {
		if ending := strings.ToLower(slashed.Ext(text.Name)); ending != ".sql" && ending != ".prisma" {
			p.manifestsDigest = p.manifestsDigest.Text(text.Name).Text(text.Content)
		}
	}
	p.files, p.folders, p.packages, p.tops = map[string]*unit{}, map[string]bool{}, map[string]*scope{}, map[string][]string{}
	for _, u := range p.units {
		p.files[u.name] = u
		for folder := u.folder; !p.folders[folder]; folder = slashed.Dir(folder) {
			p.folders[folder] = true
		}
	}
	if p.language == ir.TypeScript {
		p.indexScripts()
	}
	if p.language != ir.Python {
		return
	}
	for _, u := range p.units {
		top := strings.TrimSuffix(u.name, ".py")
		for slashed.Dir(top) != "." && p.isPackage(slashed.Dir(top)) {
			top = slashed.Dir(top)
		}
		if name := slashed.Base(top); !slices.Contains(p.tops[name], slashed.Dir(top)) {
			p.tops[name] = append(p.tops[name], slashed.Dir(top))
		}
	}
}

// ancestors lists the folders above a path, nearest first.
func ancestors(name string) []string {
	folders := make([]string, 0, strings.Count(name, "/")+1)
	for parent := slashed.Dir(name); parent != name; name, parent = parent, parentOf(parent) {
		folders = append(folders, parent)
	}
	return folders
}

// parentOf is path.Dir for a path that is clean.
func parentOf(folder string) string {
	if i := strings.LastIndexByte(folder, '/'); i >= 0 {
		return folder[:max(i, 1)]
	}
	return "."
}

func (p *program) isPackage(folder string) bool {
	return p.files[slashed.Join(folder, "__init__.py")] != nil
}

func (p *program) resolve(from *unit, name string) *module {
	key := qualified{from.folder, name}
	if p.language == ir.Go {
		key.owner = "" // an import means the same everywhere
	}
	m, known := p.resolved.get(key)
	if known && !from.shadows(name) {
		return m
	}
	if m = p.search(from, name); !from.shadows(name) {
		p.resolved.set(key, m)
	}
	return m
}

// shadows reports whether a file could be taken for the module that it imports, unlike the others in its folder.
func (u *unit) shadows(module string) bool {
	last := module[strings.LastIndexByte(module, '.')+1:]
	return strings.HasSuffix(strings.TrimSuffix(strings.TrimSuffix(u.name, ".py"), "/__init__"), last)
}

func (p *program) search(from *unit, name string) *module {
	switch p.language {
	case ir.Python:
		return p.resolvePython(from, name)
	case ir.Go:
		return p.resolveGo(name)
	}
	return p.resolveScript(from, name)
}

func (p *program) pythonAt(place string) *module {
	if p.settled { // before that, the journal is for one set of files
		p.readKey(placeKey, 0, place)
	}
	if u := p.files[slashed.Join(place, "__init__.py")]; u != nil {
		return &module{unit: u, scope: u.scope, folder: place}
	}
	if u := p.files[place+".py"]; u != nil {
		return &module{unit: u, scope: u.scope}
	}
	if p.folders[place] {
		return &module{folder: place}
	}
	return nil
}

func (p *program) resolvePython(from *unit, name string) *module {
	dotted := strings.TrimLeft(name, ".")
	relative := strings.ReplaceAll(dotted, ".", "/")
	if dots := len(name) - len(dotted); dots > 0 {
		return p.pythonAt(slashed.Join(from.folder, strings.Repeat("../", dots-1), relative))
	}
	top, rest, _ := strings.Cut(relative, "/")
	if p.models.Covers(top) {
		return nil
	}
	roots := slices.DeleteFunc(ancestors(from.name), func(folder string) bool { return folder != "." && p.isPackage(folder) })
	for _, root := range append(roots, p.tops[top]...) {
		if m := p.pythonAt(slashed.Join(root, relative)); m != nil && m.unit != from {
			return m
		}
	}
	if rest != "" && p.isPackage(".") {
		return p.pythonAt(rest) // the project's top is itself the package
	}
	return nil
}

func (p *program) resolveGo(name string) *module {
	for owner := name; owner != "." && owner != "/"; owner = slashed.Dir(owner) {
		if folder, ok := p.goModules[owner]; ok {
			if s := p.packages[slashed.Join(folder, name[len(owner):])]; s != nil {
				return &module{scope: s}
			}
		}
	}
	if len(p.goModules) > 0 || p.models != nil && p.models.Covers(p.libraryName(name)) {
		return nil
	}
	// With no go.mod, the end of the import path has to do.
	for _, rest, more := strings.Cut(name, "/"); more; _, rest, more = strings.Cut(rest, "/") {
		if s := p.packages[rest]; s != nil {
			return &module{scope: s}
		}
	}
	return nil
}

var scriptEndings = []string{".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs"}

func (p *program) scriptAt(place string) *module {
	stem := place
	if ending := slashed.Ext(place); slices.Contains(scriptEndings, ending) {
		stem = strings.TrimSuffix(place, ending)
	}
	u := p.stems[stem]
	if u == nil {
		u = p.stems[slashed.Join(place, "index")]
	}
	if u == nil {
		return nil
	}
	return &module{unit: u, scope: u.scope}
}

// indexScripts prefers the earlier of scriptEndings.
func (p *program) indexScripts() {
	p.stems = make(map[string]*unit, len(p.units))
	for _, ending := range slices.Backward(scriptEndings) {
		for _, u := range p.units {
			if stem, ok := strings.CutSuffix(u.name, ending); ok {
				p.stems[stem] = u
			}
		}
	}
}

func (p *program) resolveScript(from *unit, name string) *module {
	if strings.HasPrefix(name, ".") {
		return p.scriptAt(slashed.Join(from.folder, name))
	}
	for _, place := range p.placesOf(from.name, name) {
		if m := p.scriptAt(place); m != nil {
			return m
		}
	}
	return nil
}

var goVersion = once.Regexp(`[/.]v\d+(/|$)`)

// libraryName gives a module the name that library models use.
func (p *program) libraryName(name string) string {
	if p.language == ir.Go && (strings.Contains(name, "/v") || strings.Contains(name, ".v")) {
		return goVersion().ReplaceAllString(name, "$1")
	}
	return strings.TrimPrefix(name, "node:")
}

// goPackageName is the name under which an import with no alias is known.
func (p *program) goPackageName(importPath string) string {
	if m := p.resolveGo(importPath); m != nil {
		return m.scope.name
	}
	name := strings.TrimPrefix(slashed.Base(p.libraryName(importPath)), "go-")
	for _, suffix := range []string{"-go", ".go"} {
		name = strings.TrimSuffix(name, suffix)
	}
	return name
}

// isLocalName reports whether an import that was not found must still be the project's own.
func (p *program) isLocalName(name string) bool {
	if strings.HasPrefix(name, ".") || strings.HasPrefix(name, "@/") || strings.HasPrefix(name, "~") || strings.HasPrefix(name, "#") {
		return !p.models.Covers(name)
	}
	return len(p.goModules) > 0 && slices.ContainsFunc(ancestors(name), func(owner string) bool { return p.goModules[owner] != "" })
}
