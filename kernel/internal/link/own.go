package link

import (
	slashed "path"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
)

// modelled returns a member of one of the project's modules as the project's own model describes it,
// or nil. The model then stands in for the code, as it would for a library's.
func (p *program) modelled(m *module, member string) *flow.Value {
	if !p.models.HasOwn() {
		return nil
	}
	for _, name := range p.namesOf(m) {
		t := p.models.Own(name)
		switch {
		case t != nil && member == "default":
			return p.external(name)
		case t != nil && t.Has(member), p.models.Own(name+"."+member) != nil:
			return p.externalMember(name, member)
		}
	}
	return nil
}

// namesOf lists what a model may call a module: its import path in Go, and else any ending of its path.
func (p *program) namesOf(m *module) (names []string) {
	if m.unit == nil {
		for owner, top := range p.goModules {
			for folder, s := range p.packages {
				if rest, inside := strings.CutPrefix(folder+"/", top+"/"); s == m.scope && (inside || top == ".") {
					names = append(names, p.libraryName(slashed.Join(owner, rest)))
				}
			}
		}
		return names
	}
	name := strings.TrimSuffix(m.unit.name, slashed.Ext(m.unit.name))
	name = strings.TrimSuffix(strings.TrimSuffix(name, "/__init__"), "/index")
	for more := true; more; _, name, more = strings.Cut(name, "/") {
		if p.language == ir.Python {
			names = append(names, strings.ReplaceAll(name, "/", "."))
		} else {
			names = append(names, name)
		}
	}
	return names
}
