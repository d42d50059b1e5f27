package link

import (
	"cmp"
	"encoding/json"
	"maps"
	slashed "path"
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/wire"

	"github.com/faultline/faultline/kernel/internal/once"
	"github.com/tailscale/hujson"
)

// manifests is what go.mod, package.json and tsconfig.json say about where modules are.
type manifests struct {
	manifestsDigest wire.Hash            // of their text
	goModules       map[string]string    // folders, by module name
	workspaces      map[string]workspace // by package name
	configs         map[string]tsconfig  // by file
	configured      map[string]bool      // folders that hold one of configs
	dependencies    map[string][]string  // by folder
	developedWith   map[string][]string  // by folder: those of its dependencies that it does not ship
	roots           map[string]bool      // folders that hold a manifest
}

type workspace struct{ folder, main string }

type tsconfig struct {
	Extends         json.RawMessage
	CompilerOptions struct {
		BaseURL string
		Paths   map[string][]string
	}
}

type packageJSON struct {
	Name, Main                                      string
	Dependencies, DevDependencies, PeerDependencies map[string]string
}

var moduleLine = once.Regexp(`(?m)^\s*module\s+"?([^\s"]+)`)

func readManifests(texts []Text) manifests {
	m := manifests{goModules: map[string]string{}, workspaces: map[string]workspace{}, configs: map[string]tsconfig{}, configured: map[string]bool{}, roots: map[string]bool{}, dependencies: map[string][]string{}, developedWith: map[string][]string{}}
	for _, text := range texts {
		folder, base := slashed.Dir(text.Name), strings.ToLower(slashed.Base(text.Name))
		switch {
		case base == "go.mod":
			m.roots[folder] = true
			if match := moduleLine().FindStringSubmatch(text.Content); match != nil {
				m.goModules[match[1]] = folder
			}
		case base == "package.json":
			m.roots[folder] = true
			if manifest, ok := decodeJSON[packageJSON](text.Content); ok {
				m.workspaces[manifest.Name] = workspace{folder, manifest.Main}
				m.dependencies[folder] = slices.AppendSeq(slices.Collect(maps.Keys(manifest.Dependencies)), maps.Keys(manifest.DevDependencies))
				m.dependencies[folder] = slices.AppendSeq(m.dependencies[folder], maps.Keys(manifest.PeerDependencies))
				m.developedWith[folder] = slices.Collect(maps.Keys(manifest.DevDependencies))
			}
		case strings.HasSuffix(base, ".json"):
			if config, ok := decodeJSON[tsconfig](text.Content); ok {
				m.configs[text.Name], m.configured[slashed.Dir(text.Name)] = config, true
			}
		case base == "pyproject.toml" || base == "setup.py" || base == "setup.cfg":
			m.roots[folder] = true
		}
	}
	return m
}

// decodeJSON accepts comments and trailing commas. A manifest that cannot be read only resolves less.
func decodeJSON[T any](text string) (value T, ok bool) {
	plain, err := hujson.Standardize([]byte(text))
	return value, err == nil && json.Unmarshal(plain, &value) == nil
}

// placesOf lists where a bare script import may be, likeliest first.
func (m *manifests) placesOf(from, name string) []string {
	var places []string
	for _, folder := range ancestors(from) {
		if !m.configured[folder] {
			continue
		}
		for _, file := range []string{"tsconfig.json", "jsconfig.json", "tsconfig.base.json"} {
			places = append(places, m.aliases(slashed.Join(folder, file), name, 4)...)
		}
	}
	for owner := name; owner != "." && owner != "/"; owner = slashed.Dir(owner) {
		if w, ok := m.workspaces[owner]; ok {
			rest := strings.TrimPrefix(strings.TrimPrefix(name, owner), "/dist")
			places = append(places, slashed.Join(w.folder, rest), slashed.Join(w.folder, "src", rest), slashed.Join(w.folder, cmp.Or(rest, w.main)))
		}
	}
	if head, rest, _ := strings.Cut(name, "/"); head == "@" || head == "~" || head == "src" {
		for _, folder := range ancestors(from) {
			places = append(places, slashed.Join(folder, "src", rest), slashed.Join(folder, rest))
		}
	}
	return places
}

func (m *manifests) aliases(file, name string, hops int) []string {
	config, ok := m.configs[file]
	if !ok || hops == 0 {
		return nil
	}
	options := config.CompilerOptions
	base := slashed.Join(slashed.Dir(file), options.BaseURL)
	var places []string
	for _, pattern := range slices.Backward(slices.Sorted(maps.Keys(options.Paths))) {
		prefix, wild := strings.CutSuffix(pattern, "*")
		if rest, ok := strings.CutPrefix(name, prefix); ok && (wild || rest == "") {
			for _, target := range options.Paths[pattern] {
				places = append(places, slashed.Join(base, strings.Replace(target, "*", rest, 1)))
			}
		}
	}
	if options.BaseURL != "" && strings.Contains(name, "/") {
		places = append(places, slashed.Join(base, name))
	}
	var parent string
	if json.Unmarshal(config.Extends, &parent) == nil {
		places = append(places, m.aliases(slashed.Join(slashed.Dir(file), strings.TrimSuffix(parent, ".json")+".json"), name, hops-1)...)
	}
	return places
}
