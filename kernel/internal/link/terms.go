package link

import (
	"cmp"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/once"
)

// operator returns the comparison that an ORM's word for it means.
func (r *run) operator(word string) string {
	word = strings.TrimPrefix(word, "$")
	for _, op := range []string{"=", "!=", "<", "<=", ">", ">=", "in", "is"} {
		if word == op || r.p.words.Is(word, "operator "+op) {
			return op
		}
	}
	return ""
}

func term(name, op string, v *flow.Value, site flow.Site) flow.Term {
	name = name[strings.LastIndexByte(name, '.')+1:]
	return flow.Term{Column: columnKey(name), Label: name, Op: op, Value: v, Site: site}
}

// filterTerms reads an ORM's filter, in any of the shapes that ORMs take.
func (r *run) filterTerms(terms []flow.Term, filter *flow.Value, site flow.Site, depth int) []flow.Term {
	v := core(filter)
	row, isRow := v.Meaning.(*instance)
	switch {
	case depth == 0 || v.Op == flow.Nil || v.Op == flow.Function:
	case isRow && (!row.fresh || v.Op != flow.Record):
		return append(terms, term("id", "=", r.identity(v), site))
	case v.Op == flow.List:
		return r.listTerms(terms, v, site, depth)
	case v.Op == flow.Compare && len(v.Args) == 2:
		return append(terms, term(lastName(v.Args[0]), strings.Replace(v.Text, "==", "=", 1), v.Args[1], site))
	case v.Op == flow.Record || v.Op == flow.Derived && len(v.Members) > 0:
		for _, m := range v.Members {
			if m.Written {
				terms = r.memberTerms(terms, m, cmp.Or(r.operator(v.Text), "="), depth)
			}
		}
		if v.Open && !isRow {
			terms = append(terms, flow.Term{Value: v, Site: site})
		}
	case v.Op == flow.Derived && len(v.Args) > 1 && r.operator(v.Text) != "" && v.Args[len(v.Args)-1].Op == flow.Field:
		return append(terms, term(v.Args[len(v.Args)-1].Text, r.operator(v.Text), v.Args[0], site)) // T.column.in_(x)
	case v.Op == flow.Derived && r.operator(v.Text) == "is" && len(v.Args) > 0:
		return append(terms, term(lastName(v.Args[0]), "is", r.value(flow.Nil, ""), site))
	case v.Op == flow.Arithmetic && (v.Text == "&" || v.Text == "|"), v.Op == flow.Not, v.Op == flow.Derived && r.p.words.Is(v.Text, "junction"):
		for _, part := range v.Args {
			if o, ok := part.Meaning.(*object); !ok || o.name == "" {
				terms = r.filterTerms(terms, part, site, depth-1)
			}
		}
	case isText(v) && strings.ContainsAny(v.Spelling(), "=<> "):
		return append(terms, r.fragmentTerms(v, nil, site)...)
	default:
		return append(terms, term("id", "=", filter, site))
	}
	return terms
}

// identity returns the value of a row's primary key.
func (r *run) identity(row *flow.Value) *flow.Value {
	for _, m := range row.Members {
		if columnKey(m.Name) == "id" {
			return m.Value
		}
	}
	return r.field(row, "id")
}

func (r *run) listTerms(terms []flow.Term, list *flow.Value, site flow.Site, depth int) []flow.Term {
	items := (&call{rest: list}).items()
	if len(items) > 0 && isText(items[0]) && list.Members[0].Name == "" {
		switch first := items[0].Spelling(); {
		case strings.ContainsAny(first, "=<> "):
			return append(terms, r.fragmentTerms(items[0], items[1:], site)...)
		case len(items) == 3 && items[1].Op == flow.String:
			return append(terms, term(first, items[1].Text, items[2], site))
		case len(items) == 2:
			return append(terms, term(first, "=", items[1], site))
		case len(items) == 1 && list.Text == arguments && items[0].Op == flow.String:
			return append(terms, term(first, "is", r.value(flow.Nil, ""), site))
		}
	}
	for _, m := range list.Members {
		if m.Written {
			terms = r.memberTerms(terms, m, "=", depth)
		}
	}
	return terms
}

func (r *run) memberTerms(terms []flow.Term, m flow.Member, op string, depth int) []flow.Term {
	v := core(m.Value)
	if m.Name == "" || r.p.words.Is(strings.TrimPrefix(m.Name, "$"), "junction") {
		return r.filterTerms(terms, m.Value, m.Site, depth-1)
	}
	if r.p.words.Is(m.Name, "not-a-filter") {
		return terms
	}
	name := m.Name
	if cut := strings.LastIndex(name, "__"); cut > 0 {
		if suffix := r.operator(name[cut+2:]); suffix != "" {
			name, op = name[:cut], suffix
		}
	}
	if v.Op == flow.Record && v.Meaning == nil && len(v.Members) > 0 {
		if inner := r.operator(v.Members[0].Name); inner != "" {
			return append(terms, term(name, inner, v.Members[0].Value, m.Site))
		}
		if strings.Contains(name, "_") { // a compound key
			return r.filterTerms(terms, v, m.Site, depth-1)
		}
	}
	if v.Op == flow.Derived && r.operator(v.Text) != "" {
		op = r.operator(v.Text)
	}
	return append(terms, term(name, op, m.Value, m.Site))
}

// dataTerms reads the values that an ORM's call writes.
func (r *run) dataTerms(terms []flow.Term, data *flow.Value, site flow.Site, depth int) []flow.Term {
	v := core(data)
	if depth == 0 || v.Op == flow.Nil {
		return terms
	}
	if v.Op == flow.Derived && len(v.Members) == 0 && r.p.words.Is(v.Text, "row-builder") {
		if i := slices.IndexFunc(v.Args, func(a *flow.Value) bool { return a.Op == flow.Record && a.Meaning == nil }); i >= 0 {
			return r.dataTerms(terms, v.Args[i], site, depth)
		}
	}
	if assigned := r.assignmentTerms(v, site); assigned != nil {
		return append(terms, assigned...)
	}
	for _, m := range v.Members {
		switch operator := strings.HasPrefix(m.Name, "$"); {
		case !m.Written:
		case m.Name == "" || operator:
			first := len(terms)
			terms = r.dataTerms(terms, m.Value, m.Site, depth-1)
			for i := first; operator && i < len(terms); i++ {
				terms[i].Relative = terms[i].Relative || r.p.words.Is(m.Name[1:], "relative-update")
				terms[i].Keeps = terms[i].Keeps || r.p.words.Is(m.Name[1:], "repeatable-update")
			}
		case r.changesRelation(m.Value):
			terms = append(terms, term(m.Name, "=", r.unknown(), m.Site))
		default:
			t := term(m.Name, "=", m.Value, m.Site)
			t.Relative = r.isRelative(m.Value)
			terms = append(terms, t)
		}
	}
	if _, isRow := v.Meaning.(*instance); v.Op != flow.Record && v.Op != flow.List || v.Open && (!isRow || len(v.Members) == 0) {
		terms = append(terms, flow.Term{Op: "=", Value: data, Site: site})
	}
	return terms
}

// changesRelation reports whether a written value only links or unlinks rows, and so neither overwrites nor adds up.
func (r *run) changesRelation(v *flow.Value) bool {
	return v.Op == flow.Record && len(v.Members) > 0 && !slices.ContainsFunc(v.Members, func(m flow.Member) bool { return !r.p.words.Is(m.Name, "relation-change") })
}

// isRelative reports whether the store works a written value out from the old one.
func (r *run) isRelative(v *flow.Value) bool {
	if v.Promise != nil {
		v = v.Args[0]
	}
	if o := objectOf(v); o != nil {
		if text := o.roles.Get(flow.RoleSQL); text != nil {
			return strings.ContainsAny(text.Spelling(), "+-|*")
		}
		return o.roles.On(flow.RoleRelative)
	}
	switch v.Op {
	case flow.Function:
		return true
	case flow.Record:
		return len(v.Members) == 1 && r.p.words.Is(v.Members[0].Name, "relative-update")
	case flow.Arithmetic, flow.Derived:
		isSum := func(x *flow.Value) bool { return x == v || x.Op == flow.Arithmetic && objectOf(x) == nil }
		return slices.ContainsFunc(unfold(v, isSum), func(part *flow.Value) bool {
			return part.Op == flow.Field && len(part.Args) > 0 && isTable(part.Args[0]) || !isSum(part) && part.Op != flow.Function && part.Op != flow.Record && part.Op != flow.Derived && r.isRelative(part)
		})
	}
	return false
}

var (
	aggregateCall = once.Regexp(`(?i)\b(?:count|sum|min|max|avg)\s*\(`)
	perRow        = once.Regexp(`(?i)\b(?:select|over)\b`)
)

// isAggregate reports whether the columns that a query selects start with SQL text that sums its rows up.
func isAggregate(columns *flow.Value) bool {
	for hops := 0; hops < 2 && columns != nil && columns.Op == flow.List && len(columns.Members) > 0; hops++ {
		columns = columns.Members[0].Value
	}
	if o := objectOf(columns); o != nil {
		columns = o.roles.Get(flow.RoleSQL)
	}
	if columns == nil {
		return false
	}
	text := columns.Spelling()
	return strings.Contains(text, "(") && aggregateCall().MatchString(text) && !perRow().MatchString(text)
}
