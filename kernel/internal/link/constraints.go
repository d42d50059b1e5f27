package link

import (
	"maps"
	"slices"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/once"
)

// declaration is a table, column or constraint that a library call declares.
type declaration struct {
	kind  string
	roles flow.Roles
}

func (d declaration) addTo(t *flow.Table, column string) {
	switch {
	case d.kind == "unique":
		addUnique(t, indexed(d.roles.Get(flow.RoleFields), 0)...)
	case d.kind == "table" && d.roles.On(flow.RoleUnique):
		for _, index := range core(d.roles.Get(flow.RoleUnique)).Members {
			unique, _ := index.Value.Member("unique")
			if fields, _ := index.Value.Member("fields"); !unique.Value.IsOff() {
				addUnique(t, indexed(fields.Value, 0)...)
			}
		}
	case d.kind == "column" && d.roles.On(flow.RoleUnique):
		addUnique(t, column)
		if named := d.roles.Get(flow.RoleFields); named != nil && named.Op == flow.String {
			addUnique(t, named.Text)
		}
	}
	t.Versioned = t.Versioned || d.roles.On(flow.RoleVersion)
}

// indexed lists the columns of an index, in any of the shapes that libraries take. depth counts the lists around v.
func indexed(v *flow.Value, depth int) (columns []string) {
	if v == nil || depth > 2 {
		return nil
	}
	if o := objectOf(v); o != nil && o.roles.Get(flow.RoleSQL) != nil {
		text := o.roles.Get(flow.RoleSQL)
		for _, hole := range text.Holes() {
			columns = append(columns, lastName(hole))
		}
		return append(columns, columnsIn(text.Spelling())...)
	}
	switch {
	case v.Op == flow.String:
		return columnsIn(v.Text)
	case v.Op == flow.List && v.Text == arguments:
		for _, m := range v.Members {
			columns = append(columns, indexed(m.Value, depth)...)
		}
	case v.Op == flow.List && depth > 0 && len(v.Members) > 0: // a column with its direction
		return indexed(v.Members[0].Value, depth+1)
	case v.Op == flow.List:
		for _, m := range v.Members {
			columns = append(columns, indexed(m.Value, depth+1)...)
		}
	case v.Op == flow.Record && v.Meaning == nil:
		if name, ok := v.Member("name"); ok && depth > 0 { // a column with its options
			return indexed(name.Value, depth)
		}
		for _, m := range v.Members {
			if m.Written {
				columns = append(columns, m.Name)
			}
		}
	default:
		return []string{lastName(v)}
	}
	return columns
}

// indexTerm matches a text literal, a cast, an ordering, a function's name, or a column, which alone is captured.
var indexTerm = once.Regexp(`(?i)'[^']*'|::\w+|\s(?:asc|desc)\b|\w+\s*\(|([\pL_][\pL\w.-]*)`)

// columnsIn lists the columns in an indexed expression, such as lower(email).
func columnsIn(expression string) (columns []string) {
	for _, match := range indexTerm().FindAllStringSubmatch(expression, -1) {
		if match[1] != "" {
			columns = append(columns, match[1])
		}
	}
	return columns
}

// declare takes in what a call declares, and returns its roles with the columns worked out. self is its receiver.
func (r *run) declare(d declaration, self *flow.Value) flow.Roles {
	if fields := d.roles.Get(flow.RoleFields); fields != nil && r.surveying() {
		if builder, ok := fields.Meaning.(*closure); ok {
			given := self // a table's columns are built from the library's column types
			if d.kind != "table" {
				given = r.value(flow.Input, "")
			}
			d.roles = d.roles.With(flow.Binding{Role: flow.RoleFields, Value: r.resultOf(builder, given)})
		}
	}
	if table := constrained(d); table == "" {
		r.declared = append(r.declared, d)
	} else if r.surveying() {
		d.addTo(r.act.fn.unit.service.tableApart(table), "")
	}
	return d.roles
}

// resultOf runs a function for what it returns, and goes on even if it does not.
func (r *run) resultOf(fn *closure, given ...*flow.Value) *flow.Value {
	before := r.point
	v := r.enter(fn, r.callWith(given...))
	if !r.alive() {
		r.point = before
	}
	return v
}

// constrained returns the table that a constraint names, by itself or through its first column, or nothing.
func constrained(d declaration) string {
	if d.kind != "unique" {
		return ""
	}
	table := d.roles.Get(flow.RoleTable)
	if fields := d.roles.Get(flow.RoleFields); table == nil && fields != nil && fields.Op == flow.List && len(fields.Members) > 0 {
		if first := fields.Members[0].Value; first.Op == flow.Field && len(first.Args) > 0 && isTable(first.Args[0]) {
			table = first
		}
	}
	name, _ := tableOf(table)
	return name
}

// declareTable takes in a table that one call declares, with the columns declared in its arguments.
func (r *run) declareTable(roles flow.Roles) {
	s := r.act.fn.unit.service
	name, fields := roles.Get(flow.RoleTable), roles.Get(flow.RoleFields)
	if !r.surveying() || name == nil || fields == nil {
		return
	}
	var t *flow.Table
	label, c := tableOf(name)
	switch indexes := roles.Get(flow.RoleUnique); {
	case name.Op == flow.String && (indexes == nil || !isOpaque(indexes)):
		t = s.table(name.Text)
		t.Whole = true
	case name.Op == flow.String || c != nil: // it may have constraints that are not in view
		t = s.tableApart(label)
	default:
		return
	}
	for _, d := range r.declared {
		d.addTo(t, d.roles.Text(flow.RoleFields))
	}
	for _, m := range fields.Members {
		if o := objectOf(m.Value); o != nil && m.Name != "" {
			declaration{"column", o.roles}.addTo(t, m.Name)
		} else if r.p.hasUniqueOption(m.Value) {
			addUnique(t, m.Name)
		}
	}
	r.declared = nil
}

// hasUniqueOption reports whether a column's options, or those of its index, make it a key.
func (p *program) hasUniqueOption(options *flow.Value) bool {
	index, _ := options.Member("index")
	return slices.ContainsFunc(p.words.List("unique-keyword"), func(keyword string) bool {
		own, _ := options.Member(keyword)
		ofIndex, _ := index.Value.Member(keyword)
		return !own.Value.IsOff() || !ofIndex.Value.IsOff()
	})
}

func (s *service) tableApart(name string) *flow.Table {
	s.program.journal.refuse()
	key := flow.TableKey(name)
	if s.apart[key] == nil {
		s.apart[key] = &flow.Table{}
	}
	return s.apart[key]
}

func (s *service) noteSynonyms(names ...string) {
	var keys []string
	for _, name := range names {
		keys = pushNew(keys, flow.TableKey(name))
	}
	if len(keys) > 1 {
		s.synonyms = append(s.synonyms, keys)
	}
}

// joinConstraints gives tables the constraints that were declared apart from them. Migrations often have a
// package of their own, so each reaches every service that knows the table.
func (p *program) joinConstraints() {
	folders := slices.Sorted(maps.Keys(p.services))
	var synonyms [][]string
	for _, folder := range folders {
		synonyms = append(synonyms, p.services[folder].synonyms...)
	}
	for _, folder := range folders {
		from := p.services[folder]
		for _, key := range slices.Sorted(maps.Keys(from.apart)) {
			keys := []string{key}
			for _, group := range synonyms {
				if slices.Contains(group, key) {
					keys = union(keys, group)
				}
			}
			for _, to := range folders {
				p.services[to].constrain(keys, from.apart[key], to == folder)
			}
		}
	}
}

func (s *service) constrain(keys []string, more *flow.Table, isOwn bool) {
	if len(more.Uniques) == 0 && !more.Versioned {
		return
	}
	if len(s.Schema) == 0 {
		// A schema is taken to list all the tables, and constraints alone do not.
		for key := range s.Read {
			s.Schema[key] = &flow.Table{}
		}
	}
	for _, key := range keys {
		if s.Schema[key] == nil && isOwn {
			s.Schema[key] = &flow.Table{}
		}
		if t := s.Schema[key]; t != nil {
			t.Versioned = t.Versioned || more.Versioned
			for _, unique := range more.Uniques {
				addKey(t, unique)
			}
		}
	}
}
