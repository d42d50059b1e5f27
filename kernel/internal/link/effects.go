package link

import (
	"cmp"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/model"
)

var infallibleKinds = flow.KindsOf(flow.Log, flow.Sleep, flow.Spawn, flow.Inspect, flow.Respond, flow.Rollback, flow.MemoryRead, flow.MemoryWrite, flow.Exit)

// emit adds an effect to the path.
func (r *run) emit(e *flow.Effect) *flow.Effect {
	e.Step, e.Effect = flow.Act, e
	e.Result = r.value(flow.Result, "")
	e.Result.Effect = e
	if !r.alive() {
		e.Frame = r.act.frame
		return e
	}
	r.append(&e.Node)
	e.Held = r.held
	r.flow.Effects = append(r.flow.Effects, e)
	kind := flow.KindsOf(e.Kind)
	r.flow.Kinds |= kind
	switch {
	case e.Kind == flow.Inspect && e.Roles.On(flow.RoleRaises) && e.Closes != nil && r.flow.Raises:
		r.raise(&e.Node, e, e.Closes)
	case e.Traits.Has(flow.Infallible) || kind&infallibleKinds != 0:
	case r.flow.Raises:
		r.raise(&e.Node, e)
	case !e.Traits.Has(flow.Buffered):
		e.Result.Errors = r.arena.effectLists.list(1)
		e.Result.Errors[0] = e
		r.hand(e.Result.Errors, e.Site)
	}
	return e
}

// effect returns an effect that lasts as long as the run.
func (r *run) effect(e flow.Effect) *flow.Effect { return r.arena.effects.hold(e) }

// perform gives a library call its effect. It returns nil if the call turns out to have none.
func (r *run) perform(o *object, self *flow.Value, kind flow.Kind, library flow.Library) *flow.Effect {
	if context := objectOf(library.Roles.Get(flow.RoleContext)); context != nil {
		library.Roles = library.Roles.With(context.roles.All(flow.RoleDeadline)...)
	}
	handle := o.handle
	if given := library.Roles.Get(flow.RoleTransaction); !given.IsOff() && kind != flow.Release {
		if handle = objectOf(given).handleOrNil(); handle == nil {
			handle = &flow.Handle{Kind: flow.Connection, Unseen: true}
		}
	}
	switch kind {
	case model.Query, flow.DBRead, flow.DBWrite:
		if named := core(self); library.Roles.Get(flow.RoleTable) == nil && (named.Op == flow.Field || named.Op == flow.Input) && !r.p.words.EndsIn(named.Text, "store-name") {
			library.Roles = library.Roles.With(flow.Binding{Role: flow.RoleTable, Value: r.text(named.Text)}) // a collection that is known by its name
		}
		return r.database(kind, handle, library)
	case flow.MemoryRead, flow.MemoryWrite:
		return r.container(self, kind, library)
	case flow.Begin:
		return r.beginOn(handle, library)
	case flow.Commit, flow.Rollback:
		return r.end(kind, handle, library)
	case flow.Release:
		return r.release(o, self, library)
	case flow.Lock:
		return r.lock(self, library)
	case flow.Unlock:
		if o.opened != nil && o.opened.Kind == flow.Lock {
			return r.unlock(self, o.opened, library)
		}
		return r.unlock(self, nil, library)
	case flow.KVRead, flow.KVWrite, flow.BlobRead, flow.BlobWrite, flow.FileRead, flow.FileWrite:
		return r.keyed(kind, handle, library)
	case flow.Inspect:
		library.Roles = without(library.Roles, func(b flow.Binding) bool { return b.Role == flow.RoleRaises && b.Site.Line > 0 })
		e := r.emit(r.effect(flow.Effect{Kind: kind, Library: library, Closes: o.source, Row: self}))
		if e.Result.Text = library.Call; o.source != nil {
			e.Result.Args = []*flow.Value{o.source.Result}
		}
		return e
	}
	return r.outward(kind, self, library)
}

func (r *run) outward(kind flow.Kind, self *flow.Value, library flow.Library) *flow.Effect {
	if body := objectOf(library.Roles.Get(flow.RoleBody)); body != nil && kind == flow.BodyRead {
		library.Traits, library.Roles = library.Traits|body.t.Traits, body.roles.With(library.Roles...)
	}
	e := r.emit(r.effect(flow.Effect{Kind: kind, Library: library, Row: self}))
	if kind == flow.HTTP && r.flow.Entry == nil && (r.act.fn.unit.browser || r.p.language == ir.TypeScript && hasPageAddress(library)) {
		r.flow.Browser = true // it sends through the browser's client
	}
	e.Label = cmp.Or(library.Roles.Text(flow.RoleURL), library.Roles.Text(flow.RoleTable))
	for _, bound := range library.Roles {
		if kind != flow.BodyRead && kind != flow.Acquire && kind != flow.Connect {
			r.escape(bound.Value)
		}
	}
	switch kind {
	case flow.Log:
		r.reportHandled()
	case flow.BodyRead, flow.Verify:
		e.Result.Args = appendNew(nil, library.Roles.Get(flow.RoleBody))
	case flow.Respond:
		r.reportHandled()
		if library.Roles.On(flow.RoleRaises) && r.flow.Raises {
			r.rethrow(e.Result, flow.Throw, nil)
		}
	case flow.Exit:
		r.point = point{}
	}
	return e
}

// hasPageAddress reports whether a client's base address, or one given to fetch, names no host, which only a page can supply.
func hasPageAddress(library flow.Library) bool {
	base := library.Roles.Get(flow.RoleTable)
	if base == nil && library.Name == "fetch" {
		return strings.HasPrefix(library.Roles.Text(flow.RoleURL), "/")
	}
	return base != nil && base.Op == flow.String && strings.HasPrefix(base.Text, "/")
}

// reportHandled notes that the failures that the present function is handling have been reported.
func (r *run) reportHandled() {
	for g := r.guard; g != nil; g = g.Outer {
		if g.Failed() {
			r.heed(g.Errors, reported)
		}
	}
}

// container uses an in-process container. One that lives only in this flow just passes its data on.
func (r *run) container(self *flow.Value, kind flow.Kind, library flow.Library) *flow.Effect {
	if self.Shared {
		if data := library.Roles.Get(flow.RoleData); data != nil {
			keepForLater(data)
			r.escape(data)
		}
		return r.memoryEffect(self, kind, flow.Verb(library.Roles.Text(flow.RoleVerb)), library)
	}
	if kind == flow.MemoryWrite {
		r.put(core(self), "", r.orUnknown(cmp.Or(library.Roles.Get(flow.RoleData), library.Roles.Get(flow.RoleWhere))), r.site())
	}
	e := r.arena.effects.next()
	e.Result = r.derive(library.Call, self, r.orUnknown(library.Roles.Get(flow.RoleWhere)))
	return e
}

// keyed records a use of a store whose items have keys or paths.
func (r *run) keyed(kind flow.Kind, handle *flow.Handle, library flow.Library) *flow.Effect {
	roles := library.Roles
	e := r.effect(flow.Effect{Kind: kind, Library: library, Handle: handle, Verb: flow.Verb(roles.Text(flow.RoleVerb)), Row: roles.Get(flow.RoleTable)})
	if e.Label = e.Row.Spelling(); strings.Trim(e.Label, flow.Hole) == "" {
		e.Label = e.Row.Name()
	}
	e.Table, e.Merges = e.Label, roles.On(flow.RoleConflict)
	if name := r.fieldHolding(e.Row); name != "" && e.Is(flow.FileRead, flow.FileWrite) {
		e.Table, e.Label = r.act.fn.class.Name+"."+name, name
	}
	if e.Row != nil {
		e.Where = []flow.Term{{Op: "=", Value: e.Row}}
	}
	if data := roles.Get(flow.RoleData); data != nil {
		e.Set = []flow.Term{{Op: "=", Value: data, Relative: e.Verb == flow.Increment}}
	}
	r.noteUse(e)
	return r.emit(e)
}

func (r *run) noteUse(e *flow.Effect) {
	if !r.surveying() {
		return
	}
	if e.LocksRows {
		r.p.noteUsage(isLocked, e.Table)
	}
	if e.Is(flow.DBRead, flow.KVRead, flow.BlobRead, flow.FileRead) {
		r.p.noteUsage(isRead, e.Table)
	} else if !e.Does(flow.Delete) {
		r.p.noteUsage(isWritten, e.Table)
	}
}

// database records a statement, given as SQL or by an ORM's roles.
func (r *run) database(kind flow.Kind, handle *flow.Handle, library flow.Library) *flow.Effect {
	roles := library.Roles
	if text := roles.Get(flow.RoleSQL); text != nil && (kind == model.Query || roles.Get(flow.RoleVerb) == nil) {
		if e := r.runSQL(text, handle, library); e != nil {
			return e
		}
	}
	e := r.effect(flow.Effect{Kind: kind, Library: library, Verb: flow.Verb(strings.ToLower(roles.Text(flow.RoleVerb)))})
	if kind == model.Query {
		// A statement that could not be read may be anything, so it is recorded as neither a read nor a write.
		if e.Kind = flow.DBWrite; e.Does(flow.Select, flow.Count, flow.Exists) {
			e.Kind = flow.DBRead
		} else if e.Verb == "" {
			e.Kind = flow.DBRead
		}
	}
	if e.Verb == flow.Select && isAggregate(roles.Get(flow.RoleFields)) {
		e.Verb = flow.Count
	}
	table := cmp.Or(roles.Get(flow.RoleTable), roles.Get(flow.RoleData), roles.Get(flow.RoleInto))
	if table == roles.Get(flow.RoleData) && table != nil && r.assignmentTerms(table, flow.Site{}) != nil {
		table = roles.All(flow.RoleData)[0].Value // the row comes before the text of what to set
	}
	e.Label, _ = tableOf(table)
	e.Table, e.LocksRows, e.Merges = flow.TableKey(e.Label), roles.On(flow.RoleLock), roles.On(flow.RoleConflict)
	for _, filter := range roles.All(flow.RoleWhere) {
		e.Where = r.filterTerms(e.Where, filter.Value, filter.Site, 4)
	}
	if e.Kind == flow.DBWrite && !r.describeWrite(e, handle, table) {
		return &flow.Effect{Result: r.unknown()}
	}
	r.execute(e, handle)
	if into := roles.Get(flow.RoleInto); into != nil && core(into).Owner == r.id {
		into = core(into)
		into.Op, into.Args, into.Members, into.Open = flow.Derived, []*flow.Value{e.Result}, nil, true
		markLoaded(into, e)
	}
	return e
}

// execute emits a statement in whatever transaction its handle has.
func (r *run) execute(e *flow.Effect, handle *flow.Handle) {
	handle = r.joinedHandle(handle, e.Library)
	e.Handle = handle
	e.Tx, e.InTx = r.transactionOn(handle, e.Library)
	r.noteUse(e)
	if r.emit(e); e.Tx != nil && e.Kind == flow.DBWrite {
		e.Tx.Writes = append(e.Tx.Writes, e)
	}
	r.noteFallback(e)
}

// describeWrite fills in what an ORM's write sets. It returns false if there turns out to be nothing to write.
func (r *run) describeWrite(e *flow.Effect, handle *flow.Handle, table *flow.Value) bool {
	data := e.Roles.Get(flow.RoleData)
	if e.Verb == flow.Save && data != nil {
		return r.describeSave(e, handle, data)
	}
	for _, bound := range e.Roles.All(flow.RoleData) {
		e.Set = r.dataTerms(e.Set, bound.Value, bound.Site, 3)
	}
	if relative := e.Roles.Get(flow.RoleRelative); relative != nil && !isOpaque(relative) {
		for _, t := range r.dataTerms(nil, relative, r.site(), 1) {
			t.Relative = true
			e.Set = append(slices.DeleteFunc(e.Set, func(plain flow.Term) bool { return plain.Column == t.Column }), t)
		}
	}
	if e.Verb == flow.Increment {
		for _, name := range texts(e.Roles.Get(flow.RoleFields)) {
			e.Set = append(e.Set, flow.Term{Column: columnKey(name), Label: name, Op: "="})
		}
		for i := range e.Set {
			e.Set[i].Relative = true
		}
		e.Verb = flow.Update
	}
	for _, subject := range []*flow.Value{table, data} {
		if subject == nil {
			continue
		}
		row, ok := subject.Meaning.(*instance)
		switch {
		case ok && e.Verb == flow.Insert && subject == data:
			r.stored(core(data), e)
		case ok && e.Does(flow.Update, flow.Delete) && len(e.Where) == 0 && (!row.fresh || len(subject.Members) > 0):
			e.Row, e.Where = core(subject), r.filterTerms(nil, subject, r.site(), 1)
		}
	}
	return true
}

// describeSave turns a save into the insert of a new row or the update of a loaded one.
func (r *run) describeSave(e *flow.Effect, handle *flow.Handle, data *flow.Value) bool {
	row := core(data)
	if _, many := data.Meaning.(*sequence); many || row.Op == flow.List {
		row = core(r.element(data, nil))
	}
	e.Row = row
	meaning, _ := row.Meaning.(*instance)
	_, hasID := row.Member("id")
	isNew := meaning != nil && meaning.fresh || meaning == nil && row.Op == flow.Record && !hasID ||
		meaning != nil && meaning.read == nil && row.Op == flow.Derived && r.p.words.Is(row.Text, "row-builder")
	if document := objectOf(row); document != nil && document.source == nil && !document.unseen && row.Op == flow.Derived && len(row.Args) > 0 && row.Args[0].Op == flow.Record {
		e.Verb, e.Set = flow.Insert, r.dataTerms(nil, row.Args[0], r.site(), 2)
		saved := *document
		saved.source, row.Meaning = e, &saved
		r.stored(row, e)
		return true
	}
	if isNew {
		e.Verb, e.Set = flow.Insert, r.dataTerms(nil, row, r.site(), 2)
		r.stored(row, e)
	} else {
		e.Verb, e.Set = flow.Update, r.changes(row, texts(e.Roles.Get(flow.RoleFields)))
		e.Where = r.filterTerms(e.Where, row, r.site(), 1)
	}
	if meaning != nil && e.Traits.Has(flow.Tracked) {
		attached := *row.Meaning.(*instance)
		attached.handle, row.Meaning = handle, &attached
		return isNew || len(e.Set) > 0 || meaning.read == nil
	}
	if !isNew && meaning == nil && e.Traits.Has(flow.Tracked) && len(e.Set) == 0 {
		e.Verb, e.Where = flow.Insert, nil
	}
	return true
}

// stored notes that a new row is now in the database, which has given it an id.
func (r *run) stored(row *flow.Value, e *flow.Effect) {
	if row.Owner != r.id {
		return
	}
	for i := range row.Members {
		row.Members[i].Saved = true
	}
	link := r.value(flow.Result, "")
	link.Effect = e
	row.Args = append(slices.Clip(row.Args), link)
	markLoaded(row, e)
}

// changes lists a loaded row's members that have changed in memory and are among the fields written.
func (r *run) changes(row *flow.Value, fields []string) []flow.Term {
	var terms []flow.Term
	for i := len(row.Members) - 1; i >= 0; i-- {
		m := row.Members[i]
		column := columnKey(m.Name)
		wanted := len(fields) == 0 || slices.ContainsFunc(fields, func(name string) bool { return name == "" || columnKey(name) == column })
		if !m.Changed() || m.Saved || !wanted || flow.Excludes(m.Guard, r.guard) {
			continue
		}
		if row.Owner == r.id && flow.CommonGuard(m.Guard, r.guard) == r.guard {
			row.Members[i].Saved = true
		}
		if !slices.ContainsFunc(terms, func(t flow.Term) bool { return t.Column == column && flow.CommonGuard(t.Guard, r.guard) == t.Guard }) {
			terms = append(terms, flow.Term{Column: column, Label: m.Name, Op: "=", Value: m.Value, Relative: r.isRelative(m.Value), Site: m.Site, Guard: m.Guard})
		}
	}
	slices.Reverse(terms)
	return terms
}

// track writes a change to a row that a session is watching.
func (r *run) track(row *flow.Value, meaning *instance) {
	if meaning.handle == nil || meaning.read == nil || !r.alive() || r.isClosed(meaning.handle) {
		return
	}
	library := meaning.read.Library
	library.Traits = library.Traits&^(flow.Async|flow.Blocking) | flow.Buffered
	library.Roles = without(library.Roles, func(b flow.Binding) bool { return b.Role != flow.RoleIsolation })
	e := r.effect(flow.Effect{Kind: flow.DBWrite, Verb: flow.Update, Library: library, Row: row, Label: meaning.table, Table: flow.TableKey(meaning.table), Implied: true})
	e.Set, e.Where = r.changes(row, nil), r.filterTerms(nil, row, r.site(), 1)
	r.execute(e, meaning.handle)
}

// fieldHolding returns the name of the present method's own field that holds v, if any.
func (r *run) fieldHolding(v *flow.Value) string {
	if r.act.fn.class == nil || !r.act.fn.HasSelf || len(r.act.params) == 0 {
		return ""
	}
	members := core(r.act.params[0]).Members
	if i := slices.IndexFunc(members, func(m flow.Member) bool { return m.Value == v }); i >= 0 {
		return members[i].Name
	}
	return ""
}
