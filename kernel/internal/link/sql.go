package link

import (
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/sqltext"
)

type statement = sqltext.Statement

func (p *program) parse(text string) []statement {
	statements, known := p.parsed.get(text)
	if !known {
		statements = sqltext.Parse(text)
		p.parsed.set(text, statements)
	}
	return statements
}

// parameters finds the values that stand for a statement's placeholders.
type parameters struct {
	run   *run
	text  string
	holes []*flow.Value
	args  *flow.Value
}

func (r *run) parametersOf(text, args *flow.Value) parameters {
	if args != nil && args.Op == flow.List && args.Text == arguments && len(args.Members) == 1 {
		if only := core(args.Members[0].Value); only.Op == flow.List || only.Op == flow.Record {
			args = only
		}
	}
	return parameters{r, text.Spelling(), text.Holes(), args}
}

func (p parameters) value(param sqltext.Param) *flow.Value {
	switch {
	case param.Hole && param.Index < len(p.holes):
		return p.holes[param.Index]
	case p.args == nil || param.Hole:
		return p.run.unknown()
	case param.Name != "":
		for _, m := range core(p.args).Members {
			if m.Written && flow.TableKey(m.Name) == flow.TableKey(param.Name) {
				return m.Value
			}
		}
		return p.run.field(p.args, param.Name)
	}
	if list := core(p.args); list.Op == flow.List && !list.Open && param.Index < len(list.Members) {
		return list.Members[param.Index].Value
	}
	return p.run.derive("", p.args)
}

func (p parameters) terms(parsed []sqltext.Term, site flow.Site) []flow.Term {
	terms := make([]flow.Term, len(parsed))
	for i, t := range parsed {
		var v *flow.Value
		switch len(t.Params) {
		case 0:
			v = p.literal(t.Literal)
		case 1:
			v = p.value(t.Params[0])
		default:
			v = p.run.derive("")
			for _, param := range t.Params {
				v.Args = append(v.Args, p.value(param))
			}
		}
		terms[i] = term(t.Column, t.Op, v, site)
		terms[i].Relative = t.Relative
	}
	return terms
}

func (p parameters) literal(text string) *flow.Value {
	switch v := p.run.text(text); {
	case text == "":
		return p.run.unknown()
	case text == "null":
		return p.run.value(flow.Nil, "")
	case text == "true" || text == "false":
		return p.run.value(flow.Bool, text)
	case strings.HasSuffix(text, "()"):
		return p.run.value(flow.Clock, text)
	default:
		if _, isNumber := v.Float(); isNumber {
			v.Op = flow.Number
		}
		return v
	}
}

// fragmentTerms reads a condition that is written in SQL.
func (r *run) fragmentTerms(text *flow.Value, args []*flow.Value, site flow.Site) []flow.Term {
	statements := r.p.parse("SELECT * FROM t WHERE " + text.Spelling())
	if len(statements) == 0 {
		return []flow.Term{{Value: text, Site: site}}
	}
	list := r.list(args...)
	list.Text = arguments
	return r.parametersOf(text, list).terms(statements[0].Where, site)
}

// assignmentTerms reads a call's arguments as the text of a SET clause and its parameters. It returns nil if they are not.
func (r *run) assignmentTerms(given *flow.Value, site flow.Site) []flow.Term {
	if given.Op != flow.List || given.Text != arguments || len(given.Members) == 0 {
		return nil
	}
	items := (&call{rest: given}).items()
	if len(items) == 0 || items[0].Op != flow.String || !strings.Contains(items[0].Text, "=") {
		return nil
	}
	statements := r.p.parse("UPDATE t SET " + items[0].Text)
	if len(statements) == 0 {
		return nil
	}
	list := r.list(items[1:]...)
	list.Text = arguments
	return r.parametersOf(items[0], list).terms(statements[0].Set, site)
}

// runSQL emits the effects of SQL text, and returns the last. It returns nil if the text cannot be read.
func (r *run) runSQL(text *flow.Value, handle *flow.Handle, library flow.Library) (last *flow.Effect) {
	if inner := objectOf(text); inner != nil && inner.roles.Get(flow.RoleSQL) != nil {
		text = inner.roles.Get(flow.RoleSQL)
	}
	for text.Op == flow.Derived && len(text.Args) > 0 && isText(text.Args[0]) {
		text = text.Args[0] // passed through a helper, such as Rebind or dedent
	}
	params := r.parametersOf(text, library.Roles.Get(flow.RoleArgs))
	var errors []*flow.Effect
	for _, s := range r.p.parse(text.Spelling()) {
		if e := r.runStatement(s, params, handle, library); e != nil {
			if last != nil {
				last.Traits &^= flow.MustRelease // the call gives one cursor, which is the last part's
			}
			last, errors = e, append(errors, e.Result.Errors...)
		}
	}
	if last != nil {
		last.Result.Errors = errors
		if into := library.Roles.Get(flow.RoleInto); into != nil && core(into).Owner == r.id {
			r.fill(into, &object{source: last}, last.Result, &call{})
		}
	}
	return last
}

func (r *run) runStatement(s statement, params parameters, handle *flow.Handle, library flow.Library) *flow.Effect {
	switch s.Verb {
	case "begin":
		e := r.beginOn(handle, library)
		e.Tx.Serializable = e.Tx.Serializable || s.Locks || isSerializable(r.text(s.Isolation))
		return e
	case "commit":
		return r.end(flow.Commit, handle, library)
	case "rollback":
		return r.end(flow.Rollback, handle, library)
	case "set", "savepoint", "ddl", "":
		tx, _ := r.transactionOn(handle, library)
		if tx != nil {
			tx.Serializable = tx.Serializable || isSerializable(r.text(s.Isolation))
			tx.Savepoints = tx.Savepoints || s.Verb == "savepoint"
		}
		return &flow.Effect{Result: r.unknown()}
	}
	site := r.site()
	e := r.effect(flow.Effect{
		Kind: flow.DBWrite, Library: library, Verb: flow.Verb(s.Verb), Label: s.Table, Table: flow.TableKey(s.Table), Columns: s.Columns,
		Where: params.terms(s.Where, site), Set: params.terms(s.Set, site), LocksRows: s.Locks || s.Advisory, Merges: s.Conflict, Gated: s.Gated,
	})
	for i, t := range e.Set {
		e.Set[i].Keeps = t.Relative && !addsTo(params.text, t.Label)
	}
	for _, table := range s.Tables {
		e.Tables = append(e.Tables, flow.TableKey(table))
	}
	if s.Verb == "lock" || e.Does(flow.Select, flow.Count, flow.Exists) {
		e.Kind = flow.DBRead
	}
	if s.Aggregate && e.Verb == flow.Select {
		e.Verb = flow.Count
	}
	yes := r.value(flow.Bool, "true")
	if s.Limit {
		e.Roles = e.Roles.With(flow.Binding{Role: flow.RoleLimit, Value: yes})
	}
	if s.Offset {
		e.Roles = e.Roles.With(flow.Binding{Role: flow.RoleOffset, Value: r.derive("offset", appendNew(params.holes, params.args)...)})
	}
	if len(s.ConflictColumns) > 0 && r.surveying() {
		addUnique(r.act.fn.unit.service.table(s.Table), s.ConflictColumns...)
	}
	r.execute(e, handle)
	return e
}

// addsTo reports whether SQL text has the column beside an arithmetic or appending operator.
func addsTo(text, column string) bool {
	parts := strings.Split(strings.ToLower(text), strings.ToLower(column))
	for i := 1; i < len(parts); i++ {
		before, after := strings.TrimRight(parts[i-1], " \"`"), strings.TrimLeft(strings.TrimPrefix(parts[i], ", 0)"), " \"`")
		if strings.IndexAny(after, "+-*|") == 0 && !strings.HasPrefix(after, "->") || strings.HasSuffix(before, "+") || strings.HasSuffix(before, "append(") {
			return true
		}
	}
	return false
}
