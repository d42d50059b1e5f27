package sqltext

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/kernel/internal/once"
)

// Table is what a schema says of one table.
type Table struct {
	Name    string
	Columns []string   // nil when the text only alters or indexes the table
	Uniques [][]string // primary keys, unique constraints and unique indexes, partial ones included
}

func (t *Table) addUnique(columns []string) {
	if len(columns) > 0 && !slices.ContainsFunc(t.Uniques, func(u []string) bool { return slices.Equal(u, columns) }) {
		t.Uniques = append(t.Uniques, columns)
	}
}

// Schema returns the tables that text creates or gives a unique key, in order of first mention.
// The "down" sections of a migration are ignored.
func Schema(text string) []Table {
	s := schema{byName: map[string]*Table{}}
	s.read(withoutDownSections(text), true)
	var tables []Table
	for _, t := range s.tables {
		if t.Name != "" && (t.Columns != nil || t.Uniques != nil) {
			tables = append(tables, *t)
		}
	}
	return tables
}

// sectionMark matches the marks of goose, sql-migrate, dbmate, node-pg-migrate and Play.
var sectionMark = once.Regexp(`(?im)^[ \t\x{FEFF}]*(?:# *)?--+[ \t]*(?:(?:\+goose[ \t]+|\+migrate[ \t]+|migrate:|!)(up|down)s?\b.*|(up|down)(?: migration)?[ \t\r]*)$`)

func withoutDownSections(text string) string {
	var kept strings.Builder
	down := false
	for line := range strings.Lines(text) {
		if strings.Contains(line, "--") {
			if m := sectionMark().FindStringSubmatch(line); m != nil {
				down = strings.EqualFold(m[1]+m[2], "down")
			}
		}
		if !down {
			kept.WriteString(line)
		}
	}
	return kept.String()
}

type schema struct {
	tables []*Table
	byName map[string]*Table
}

func (s *schema) table(name string) *Table {
	if s.byName[name] == nil {
		s.byName[name] = &Table{Name: name}
		s.tables = append(s.tables, s.byName[name])
	}
	return s.byName[name]
}

func (s *schema) read(text string, enterBlocks bool) {
	for _, ts := range lex(text).split(";") {
		if enterBlocks && ts.starts("do") && ts.at(1).kind == kindString {
			s.read(ts[1].text, false)
			continue
		}
		// In a DO block, BEGIN or IF … THEN comes before the statement.
		ts = ts[len(ts.until("create", "alter")):]
		rest := ts.from(1).skip(ddlModifiers...)
		named := skipExistenceTest(rest.from(1))
		switch {
		case ts.starts("create") && rest.starts("table") && named.at(1).kind == kindGroup:
			t := s.table(named[0].name())
			for _, element := range named[1].inner.split(",") {
				t.Columns = appendNew(t.Columns, t.addElement(element))
			}
		case ts.starts("create", "unique", "index"):
			_, on, _ := named.cut("on")
			on = on.skip("only")
			s.table(on.at(0).name()).addUnique(columnList(firstGroup(on)))
		case ts.starts("alter", "table"):
			s.alter(s.table(named.at(0).name()), named.from(1))
		}
	}
}

func (s *schema) alter(t *Table, actions tokens) {
	for _, action := range actions.split(",") {
		switch {
		case action.starts("add"):
			if column := t.addElement(skipExistenceTest(action[1:].skip("column"))); t.Columns != nil {
				t.Columns = appendNew(t.Columns, column)
			}
		case action.starts("modify"):
			t.addElement(action[1:].skip("column"))
		case action.starts("rename", "to"):
			// SQLite changes a table by building a new one and giving it the old name.
			renamed := s.table(action.at(2).name())
			renamed.Columns, renamed.Uniques = slices.Clone(t.Columns), slices.Clone(t.Uniques)
			if renamed != t {
				t.Columns, t.Uniques = nil, nil
			}
		}
	}
}

// addElement records the unique key in a column or constraint definition, and returns the column's name.
func (t *Table) addElement(ts tokens) string {
	if ts.starts("constraint") {
		if ts = ts[1:]; !ts.at(0).is("unique", "primary") {
			ts = ts.from(1)
		}
	}
	switch first := ts.at(0); {
	case first.is("unique", "primary"):
		t.addUnique(columnList(firstGroup(ts)))
		return ""
	case first.is("foreign", "check", "exclude", "like", "fulltext", "spatial"):
		return ""
	case first.is("key", "index") && firstColumn(firstGroup(ts[:min(3, len(ts))])) != "" && !ts.at(2).is("check"):
		return "" // MySQL's KEY name (a), as opposed to a column: key VARCHAR(20)
	}
	name := ts.at(0).name()
	if name != "" && (ts.has("unique") || ts.has("primary", "key")) {
		t.addUnique([]string{name})
	}
	return name
}

func firstGroup(ts tokens) tokens {
	for i := range ts {
		if ts[i].kind == kindGroup {
			return ts[i].inner
		}
	}
	return nil
}
