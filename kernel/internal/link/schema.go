package link

import (
	"maps"
	slashed "path"
	"regexp"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/sqltext"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// service is the code under one manifest, with its own settings and schema.
type service struct {
	*flow.Project
	id             wire.Hash
	atomicRequests bool
}

// declaration is a table, column or constraint that a library call declares.
type declaration struct {
	kind  string
	roles flow.Roles
}

func (p *program) serviceOf(name string) *service {
	folder := "."
	if i := slices.IndexFunc(ancestors(name), func(above string) bool { return p.roots[above] }); i >= 0 {
		folder = ancestors(name)[i]
	}
	if p.services[folder] == nil {
		project := &flow.Project{Schema: flow.Schema{}, Words: p.words, Written: map[string]bool{}, Read: map[string]bool{}, Evicted: map[string]bool{}, Settings: map[string]bool{}}
		for _, other := range p.services {
			// What is read and written is shared, since packages of one repository call each other.
			project.Written, project.Read, project.Evicted = other.Written, other.Read, other.Evicted
		}
		p.services[folder] = &service{Project: project}
	}
	return p.services[folder]
}

// shareSchemas lends the repository's tables to the services that declare none.
func (p *program) shareSchemas() {
	folders := slices.Sorted(maps.Keys(p.services))
	if len(folders) == 1 {
		return
	}
	all := flow.Schema{}
	for _, folder := range slices.Backward(folders) {
		maps.Copy(all, p.services[folder].Schema)
	}
	for _, folder := range folders {
		if s := p.services[folder]; len(s.Schema) == 0 {
			s.Schema = all
		}
	}
}

func (p *program) readSchemas(texts []Text) {
	for _, text := range texts {
		switch strings.ToLower(slashed.Ext(text.Name)) {
		case ".sql":
			p.serviceOf(text.Name).addTables(sqltext.Schema(text.Content))
			maps.Copy(p.queries, sqltext.NamedQueries(text.Content))
		case ".prisma":
			p.serviceOf(text.Name).addTables(sqltext.PrismaSchema(text.Content))
		}
	}
}

func (s *service) table(name string) *flow.Table {
	key := flow.TableKey(name)
	if s.Schema[key] == nil {
		s.Schema[key] = &flow.Table{}
	}
	return s.Schema[key]
}

func (s *service) addTables(tables []sqltext.Table) {
	for _, declared := range tables {
		t := s.table(declared.Name)
		t.Whole = t.Whole || declared.Columns != nil
		for _, unique := range declared.Uniques {
			addUnique(t, unique...)
		}
	}
}

func addUnique(t *flow.Table, columns ...string) {
	var keys []string
	for _, column := range columns {
		keys = append(keys, columnKey(column))
	}
	if len(keys) > 0 && !slices.ContainsFunc(t.Uniques, func(known []string) bool { return slices.Equal(known, keys) }) {
		t.Uniques = append(t.Uniques, keys)
	}
}

func columnKey(name string) string {
	if name == "pk" {
		return "id"
	}
	return flow.TableKey(name)
}

// noteLiteral reads the schema out of a string that holds CREATE statements.
func (r *run) noteLiteral(text string) {
	const shortest = 24
	if len(text) > shortest && r.surveying() && (strings.Contains(text, "CREATE ") || strings.Contains(text, "create ") || strings.Contains(text, "ALTER TABLE")) {
		r.act.fn.unit.service.addTables(sqltext.Schema(text))
	}
}

// noteSetting reads a setting that holds for the whole service.
func (r *run) noteSetting(name string, v *flow.Value) {
	for _, concept := range [...]string{"body-limit", "delivery-limit", "default-timeout"} {
		if r.surveying() && r.p.words.Is(name, concept) && !v.IsOff() {
			r.flow.Project.Settings[concept] = true
		}
	}
	if o := objectOf(v); o != nil && r.p.words.Is(name, "stream-member") && o.roles.On(flow.RoleCapacity) {
		r.limitedBody = true
	}
	if r.limitedBody && r.surveying() && r.p.words.Is(name, "next-handler") { // a middleware that limits every body
		r.flow.Project.Settings["body-limit"] = true
	}
	if v.Op == flow.Bool && r.surveying() && v.Text == "true" && r.p.words.Is(name, "request-transaction") {
		r.act.fn.unit.service.atomicRequests = true
	}
}

func texts(v *flow.Value) []string {
	if v == nil {
		return nil
	}
	if v.Op != flow.List {
		return []string{lastName(v)}
	}
	var all []string
	for _, m := range v.Members {
		all = append(all, texts(m.Value)...)
	}
	return all
}

func (d declaration) addTo(t *flow.Table, column string) {
	switch {
	case d.kind == "unique":
		addUnique(t, texts(d.roles.Get(flow.RoleFields))...)
	case d.kind == "column" && d.roles.On(flow.RoleUnique):
		addUnique(t, column)
		if named := d.roles.Get(flow.RoleFields); named != nil && named.Op == flow.String {
			addUnique(t, named.Text)
		}
	}
	t.Versioned = t.Versioned || d.roles.On(flow.RoleVersion)
}

// declareTable takes in a table that one call declares, with the columns declared in its arguments.
func (r *run) declareTable(roles flow.Roles) {
	name := roles.Get(flow.RoleTable)
	if !r.surveying() || name == nil || name.Op != flow.String || roles.Get(flow.RoleFields) == nil {
		return
	}
	t := r.act.fn.unit.service.table(name.Text)
	t.Whole = true
	for _, d := range r.declared {
		d.addTo(t, d.roles.Text(flow.RoleFields))
	}
	for _, m := range roles.Get(flow.RoleFields).Members {
		if o := objectOf(m.Value); o != nil && m.Name != "" {
			declaration{"column", o.roles}.addTo(t, m.Name)
		} else if unique, ok := m.Value.Member("unique"); ok && !unique.Value.IsOff() {
			addUnique(t, m.Name)
		}
	}
	r.declared = nil
}

var uniqueTag = regexp.MustCompile(`(?i)\b(?:primary_?key|pk|unique(?:_?index)?)\b(?:[:(](\w+))?`)

// readModel takes in the table that a class maps.
func (p *program) readModel(c *class) {
	named := slices.ContainsFunc(c.Fields, func(m ir.Member) bool { return p.words.Is(m.Name, "table-option") })
	if c.Interface || c.library == nil && len(c.Decorators) == 0 && p.language != ir.Go && !named {
		return
	}
	t := &flow.Table{}
	names := p.readColumns(c, t, 4)
	if !t.Whole {
		return
	}
	addUnique(t, "id")
	for _, name := range append(names, c.Name) {
		known := c.unit.service.table(name)
		known.Whole, known.Versioned = true, known.Versioned || t.Versioned
		known.Uniques = append(known.Uniques, t.Uniques...)
	}
}

func (p *program) readColumns(c *class, t *flow.Table, depth int) (names []string) {
	for _, parent := range c.parents {
		if depth > 0 {
			p.readColumns(parent, t, depth-1)
		}
	}
	groups := map[string][]string{}
	for _, member := range c.Fields {
		if p.language == ir.Go {
			for _, match := range uniqueTag.FindAllStringSubmatch(member.Tag, -1) {
				t.Whole = true
				groups[match[1]+match[0]] = append(groups[match[1]+match[0]], member.Name)
				if match[1] == "" {
					addUnique(t, member.Name)
				}
			}
			continue
		}
		if saysUnique(p, member.Value) {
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
	for _, group := range slices.Sorted(maps.Keys(groups)) {
		addUnique(t, groups[group]...)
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
	})
	return names
}

// readOption reads a class attribute that names the table, lists constraints or turns versioning on.
func (p *program) readOption(name string, v *flow.Value, t *flow.Table, depth int) []string {
	if v == nil {
		return nil
	}
	if options, ok := v.Meaning.(*class); ok && depth > 0 && len(options.Bases) <= 1 && options.library == nil {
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

// readServiceLimits notes the limits that a service has from its platform or from a middleware of its own.
func (p *program) readServiceLimits() {
	for folder, s := range p.services {
		s.Excerpt = len(p.units) <= mostFilesWithoutImports
		if slices.ContainsFunc(p.dependencies[folder], func(module string) bool { return p.words.Is(module, "serverless-module") }) {
			s.Settings["default-timeout"], s.Settings["body-limit"] = true, true
		}
	}
	for _, c := range p.classes {
		c.unit.service.Settings["body-limit"] = c.unit.service.Settings["body-limit"] || p.isBodyLimiter(c.Name)
	}
	for _, fn := range p.functions {
		fn.unit.service.Settings["body-limit"] = fn.unit.service.Settings["body-limit"] || p.isBodyLimiter(fn.Name)
	}
}

func (p *program) isBodyLimiter(name string) bool {
	return strings.HasSuffix(name, "iddleware") && p.words.Means(name, "body-size")
}

// saysUnique reports whether a field of any class, the project's own included, is declared with unique=True or the like.
func saysUnique(p *program, value *ir.Node) bool {
	return value != nil && value.Op == ir.Call && slices.ContainsFunc(value.Kids[1:], func(argument *ir.Node) bool {
		return argument != nil && argument.Op == ir.Named && p.words.Is(argument.Text, "unique-keyword") && argument.Kid(0).Op == ir.Bool && argument.Kid(0).Text == "true"
	}) && p.words.EndsIn(value.Kid(0).Text, "field-class")
}
