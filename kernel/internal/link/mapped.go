package link

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/once"
)

var (
	uniqueTag  = once.Regexp(`(?i)\b(?:primary_?key|pk|unique(?:_?index)?)\b(?:[:(](\w+))?`)
	columnTag  = once.Regexp(`(?i)(?:\bcolumn:|xorm:"[^"']*')(\w+)`)
	versionTag = once.Regexp(`xorm:"(?:[^"]* )?version[ "]`)
)

// readModel takes in the table that a class maps.
func (p *program) readModel(c *class) {
	named := slices.ContainsFunc(c.Fields, func(m ir.Member) bool { return p.words.Is(m.Name, "table-option") })
	if c.Interface || c.library == nil && len(c.Decorators) == 0 && p.language != ir.Go && !named {
		return
	}
	t := &flow.Table{}
	names := p.readColumns(c, t, 4)
	if !t.Whole && !t.Versioned {
		return
	}
	addUnique(t, "id")
	names = append(names, c.Name)
	c.unit.service.noteSynonyms(names...)
	for _, name := range names { // a migration knows the table by one of its names only
		t.Uniques = append(t.Uniques, c.unit.service.table(name).Uniques...)
	}
	for _, name := range names {
		known := c.unit.service.table(name)
		known.Whole, known.Versioned = known.Whole || t.Whole, known.Versioned || t.Versioned
		known.Uniques = slices.Clone(t.Uniques)
	}
}

func (p *program) readColumns(c *class, t *flow.Table, depth int) (names []string) {
	for _, parent := range c.parents {
		if depth > 0 {
			p.readColumns(parent, t, depth-1)
		}
	}
	if p.language == ir.Go {
		readTags(c, t)
		return p.namesByMethod(c)
	}
	for _, member := range c.Fields {
		if saysUnique(p, member.Value) || p.language == ir.Python && p.isAnnotatedUnique(c.unit, member.Type, 2) {
			addUnique(t, member.Name)
		}
		f := c.fields[member.Name]
		v := p.fieldValue(f)
		for _, d := range f.columns {
			t.Whole = t.Whole || d.kind == "column"
			d.addTo(t, member.Name)
		}
		names = append(names, p.readOption(member.Name, v, t, depth)...)
	}
	p.scratch(c.unit, func(r *run) {
		for _, decorator := range c.Decorators {
			r.eval(decorator)
		}
		for _, d := range r.declared {
			d.addTo(t, "")
			if name := d.roles.Get(flow.RoleTable); name != nil && name.Op == flow.String {
				names = append(names, name.Text)
			}
		}
		r.readComputed(c, t)
	})
	return names
}

// namesByMethod returns the table that a Go struct names in a method, as GORM and xorm let it.
func (p *program) namesByMethod(c *class) (names []string) {
	for _, name := range p.words.List("table-method") {
		if method := c.methods[name]; method != nil {
			walk(method.Body(), func(n *ir.Node) {
				if n.Op == ir.Return && n.Kid(0) != nil && n.Kid(0).Op == ir.String {
					names = append(names, n.Kid(0).Text)
				}
			})
		}
	}
	return names
}

// readOption reads a class attribute that names the table, lists constraints or turns versioning on.
func (p *program) readOption(name string, v *flow.Value, t *flow.Table, depth int) []string {
	if v == nil {
		return nil
	}
	if options, ok := v.Meaning.(*class); ok && depth > 0 && (len(options.Bases) <= 1 || p.words.Is(name, "options-class")) && options.library == nil {
		return p.readColumns(options, t, depth-1)
	}
	switch {
	case v.Op == flow.String && p.words.Is(name, "table-option"):
		return []string{v.Text}
	case p.words.Is(name, "unique-option") && len(v.Members) > 0 && v.Members[0].Value.Op != flow.List:
		addUnique(t, texts(v)...)
	case p.words.Is(name, "unique-option"):
		for _, group := range v.Members {
			addUnique(t, texts(group.Value)...)
		}
	}
	t.Versioned = t.Versioned || slices.ContainsFunc(v.Members, func(m flow.Member) bool { return p.words.Is(m.Name, "version-option") })
	return nil
}

// column reads a mapped field: plain data on a row, and a row of its own for a foreign key.
func (r *run) column(f *field, self *flow.Value) *flow.Value {
	v := r.field(self, f.name)
	row, ok := self.Meaning.(*instance)
	if !ok || f.member.Value == nil || f.member.Value.Op != ir.Call || f.member.Value.Kid(1) == nil {
		return v
	}
	target := f.member.Value.Kid(1).Text
	if related := r.p.classesNamed(target[strings.LastIndex(target, ".")+1:]); len(related) > 0 {
		if r.p.link(related[0]); related[0].library != nil {
			v.Meaning = &instance{class: related[0], table: related[0].Name, library: related[0].library, handle: row.handle}
		}
	}
	return v
}

// readTags reads the keys and the version column that a Go struct's tags declare.
func readTags(c *class, t *flow.Table) {
	groups := map[string][]string{}
	for _, member := range c.Fields {
		if member.Tag == "" {
			continue
		}
		t.Versioned = t.Versioned || versionTag().MatchString(member.Tag)
		if !mayBeUnique(member.Tag) {
			continue
		}
		for _, match := range uniqueTag().FindAllStringSubmatch(member.Tag, -1) {
			t.Whole = true
			column := member.Name
			if named := columnTag().FindStringSubmatch(member.Tag); named != nil {
				column = named[1]
			}
			// A filter may name the field or its column.
			for spelling, name := range [...]string{member.Name, column} {
				if group := strconv.Itoa(spelling) + match[0]; match[1] != "" {
					groups[group] = append(groups[group], name)
				} else {
					addUnique(t, name)
				}
			}
		}
	}
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		addUnique(t, groups[group]...)
	}
}

// mayBeUnique spares most tags the slower search for uniqueTag.
func mayBeUnique(tag string) bool {
	tag = strings.ToLower(tag)
	return strings.Contains(tag, "primary") || strings.Contains(tag, "pk") || strings.Contains(tag, "unique")
}

// readComputed takes in the columns and constraints that a class's methods build, as @declared_attr ones do.
func (r *run) readComputed(c *class, t *flow.Table) {
	for _, method := range c.Methods {
		fn := c.methods[method.Name]
		if fn == nil || len(fn.Decorators) == 0 || !r.p.words.Is(decoratorName(fn.Decorators[0]), "computed-attribute") {
			continue
		}
		r.declared = nil
		r.resultOf(&closure{fn: fn})
		for _, d := range r.declared {
			d.addTo(t, fn.Name)
		}
	}
}

// declareBare applies a decorator that declares a column without being called, as @Unique does.
func (r *run) declareBare(decorator *flow.Value) {
	if o, ok := decorator.Meaning.(*object); ok && o.t != nil && o.path != "" {
		if rule, _ := o.t.Rule(o.path); rule != nil && rule.Declares != "" {
			r.apply(decorator, &call{site: r.site(), name: o.path})
		}
	}
}

// saysUnique reports whether a field of any class, the project's own included, is one-to-one, or is declared with unique=True or the like.
func saysUnique(p *program, value *ir.Node) bool {
	if value == nil || value.Op != ir.Call || !p.words.EndsIn(value.Kid(0).Text, "field-class") {
		return false
	}
	return p.passesUnique(value) || p.words.Means(value.Kid(0).Text, "unique-field")
}

func (p *program) passesUnique(value *ir.Node) bool {
	return value != nil && value.Op == ir.Call && slices.ContainsFunc(value.Kids[1:], func(argument *ir.Node) bool {
		return argument != nil && argument.Op == ir.Named && p.words.Is(argument.Text, "unique-keyword") && argument.Kid(0).Op == ir.Bool && argument.Kid(0).Text == "true"
	})
}

// isAnnotatedUnique reports whether a type, or an alias in it, holds a unique column, as Annotated[str, Column(unique=True)] does.
func (p *program) isAnnotatedUnique(u *unit, declared *ir.Node, hops int) (found bool) {
	walk(declared, func(n *ir.Node) {
		if found = found || p.passesUnique(n); found || n.Op != ir.Name || hops == 0 {
			return
		}
		if s, _ := p.lookup(u, n.Text); s != nil && len(s.assigns) > 0 {
			alias := s.assigns[0].Kid(1)
			found = alias != nil && alias.Op == ir.Index && p.isAnnotatedUnique(s.unit, alias, hops-1)
		}
	})
	return found
}

// isWholeModel reports whether a class is a library's model with no ancestor out of view.
func (p *program) isWholeModel(c *class) bool {
	p.readClass(c)
	return c.library != nil && !c.foreign
}
