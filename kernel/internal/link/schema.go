package link

import (
	"maps"
	slashed "path"
	"reflect"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/once"
	"github.com/faultline/faultline/kernel/internal/sqltext"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// service is the code under one manifest, with its own settings and schema.
type service struct {
	*flow.Project
	id             wire.Hash
	program        *program // as it is surveyed
	atomicRequests bool
	apart          flow.Schema // constraints declared away from their tables, until the survey ends
	synonyms       [][]string  // keys that name one table
}

func (p *program) serviceOf(name string) *service {
	folder := "."
	for _, above := range ancestors(name) {
		if p.roots[above] {
			folder = above
			break
		}
	}
	if p.services[folder] == nil {
		project := &flow.Project{Schema: flow.Schema{}, Words: p.words, Written: map[string]bool{}, Read: map[string]bool{}, Evicted: map[string]bool{}, Locked: map[string]bool{}, Settings: map[string]bool{}}
		for _, other := range p.services {
			// What is read and written is shared, since packages of one repository call each other.
			project.Written, project.Read, project.Evicted, project.Locked = other.Written, other.Read, other.Evicted, other.Locked
		}
		p.services[folder] = &service{Project: project, id: wire.Hash(0).Text(folder), program: p, apart: flow.Schema{}}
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
		case ".conf":
			p.noteProxyLimit(text.Content)
		}
	}
}

// nginxBodyLimit matches the directive with any size but 0, which switches it off.
var nginxBodyLimit = once.Regexp(`(?m)^[^#\n]*\bclient_max_body_size\s+[1-9]`)

// noteProxyLimit takes a proxy's limit on bodies to hold for every service, since which ones it fronts is not read.
func (p *program) noteProxyLimit(config string) {
	if !strings.Contains(config, "client_max_body_size") || !nginxBodyLimit().MatchString(config) {
		return
	}
	for _, s := range p.services {
		s.Settings["proxy-body-limit"] = true
	}
}

func (s *service) table(name string) *flow.Table {
	key := flow.TableKey(name)
	j := s.program.journal
	j.refuse()
	if j.useKey(tableKey, s.id, key); s.Schema[key] == nil {
		s.Schema[key] = &flow.Table{}
		j.change(factOf(tableKey, s.id, key), s.id.Text(key))
	}
	return s.Schema[key]
}

func (s *service) digestSettings() wire.Hash {
	return digestData(s.id.Flags(s.atomicRequests, s.Excerpt), reflect.ValueOf(s.Settings))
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
	addKey(t, keys)
}

// addKey adds a unique key whose columns are already spelled as columnKey gives them.
func addKey(t *flow.Table, keys []string) {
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
	if !r.surveying() {
		return
	}
	for _, concept := range [...]string{"body-limit", "delivery-limit", "default-timeout", "task-timeout", "joined-transaction"} {
		if r.p.words.Is(name, concept) && !v.IsOff() {
			r.p.noteServiceSetting(r.owner.unit, concept)
		}
	}
	if o := objectOf(v); o != nil && r.p.words.Is(name, "stream-member") && o.roles.On(flow.RoleCapacity) || r.p.words.Is(name, "body-wrapper") {
		r.limitedBody = true
	}
	if r.limitedBody && r.flow.Kinds&flow.KindsOf(flow.DBRead) == 0 && r.p.words.Is(name, "next-handler") { // a middleware that limits every body
		r.p.noteServiceSetting(r.owner.unit, "body-limit")
	}
	if !v.IsOff() && r.p.words.Is(name, requestTransaction) { // one that the environment can set is there to be on
		r.p.noteServiceSetting(r.act.fn.unit, requestTransaction)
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
		if m.Value.Op != flow.List {
			all = append(all, lastName(m.Value))
			continue
		}
		for _, inner := range m.Value.Members {
			all = append(all, lastName(inner.Value))
		}
	}
	return all
}

// readServiceLimits notes the limits that a service has from its platform or from a middleware of its own.
func (p *program) readServiceLimits() {
	for folder, s := range p.services {
		s.Excerpt = p.excerpt
		if slices.ContainsFunc(p.dependencies[folder], func(module string) bool { return p.words.Is(module, "serverless-module") }) {
			s.Settings["default-timeout"], s.Settings["body-limit"] = true, true
		}
	}
	for _, u := range p.units {
		if p.language == ir.TypeScript && p.imports(u, "context-storage") {
			u.service.Settings["context-storage"] = true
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
