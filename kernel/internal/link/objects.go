package link

import (
	"cmp"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/ir"
	"github.com/faultline/faultline/kernel/internal/model"
)

// object is the meaning of a library's module, class or value. It is never changed in place.
type object struct {
	t      *model.Type // nil for a library with no model
	name   string      // its qualified name, if it was reached by name
	module string      // what was imported
	path   string      // members read from it that no rule has matched yet
	base   *flow.Value // where path starts
	roles  flow.Roles
	handle *flow.Handle
	tier   flow.Tier

	unseen    bool // it was built out of view
	builtin   bool
	source    *flow.Effect // whose result it is
	opened    *flow.Effect // that must be ended through it
	lazy      *lazy
	scope     *wrapper // it is a context manager or a decorator
	extension *class   // of the project, which adds methods to it
}

// longestPath bounds the members that are read before a value counts as plain data.
const longestPath = 4

// objectOf returns v's meaning if it is a value of a modelled type.
func objectOf(v *flow.Value) *object {
	if v != nil {
		if o, ok := v.Meaning.(*object); ok && o.t != nil && o.path == "" {
			return o
		}
	}
	return nil
}

func isPending(v *flow.Value) bool {
	o, ok := v.Meaning.(*object)
	return ok && o.path != ""
}

func (o *object) with(more ...flow.Binding) *object {
	changed := *o
	changed.roles = o.roles.With(more...)
	return &changed
}

func (o *object) isModelled() bool {
	if o.t == nil || o.path == "" {
		return o.t != nil
	}
	rule, _ := o.t.Rule(o.path)
	return rule != nil
}

func (o *object) hasProperty(name string) bool {
	rule, _ := o.t.Rule(name)
	return rule != nil && rule.Property
}

func (o *object) library(call string) flow.Library {
	return flow.Library{Name: o.t.Library, Call: call, Roles: o.roles, Traits: o.t.Traits, Tier: o.tier, Unseen: o.unseen, Fixes: o.t.Fixes}
}

// mergeObjects returns one object for a value that may be either. Its handle is the one more likely to be in a transaction.
func mergeObjects(a, b *object) *object { return new(a.mergedWith(b)) }

func (o *object) mergedWith(other *object) object {
	merged := *o
	merged.unseen = o.unseen || other.unseen
	switch x, y := o.handle, other.handle; {
	case x == nil || y == nil || x == y || x.Kind == flow.Transaction || x.Kind == flow.Session:
	case y.Kind == flow.Transaction || y.Kind == flow.Session:
		merged.handle = y
	case x.Kind != flow.Pool || y.Kind != flow.Pool:
		merged.handle = &flow.Handle{Kind: flow.Connection, From: x, Unseen: true}
	}
	for _, bound := range other.roles {
		if known, ok := o.roles.Binding(bound.Role); !ok || known.Value.IsOff() {
			if bound.Role == flow.RoleLock {
				bound.Value = &flow.Value{} // on some paths only
			}
			merged.roles = merged.roles.With(bound)
		}
	}
	return merged
}

// fresh returns a new value of a type.
func (p *program) fresh(t *model.Type) *object {
	o := &object{t: t, roles: t.Roles}
	switch t.Handle {
	case "":
	case flow.Ambient:
		o.handle = p.ambient
	default:
		o.handle = &flow.Handle{Kind: t.Handle}
	}
	return o
}

// unseen returns a value of a type that was built out of view.
func (p *program) unseen(t *model.Type) *object {
	o := p.fresh(t)
	if o.unseen = true; o.handle != nil && o.handle != p.ambient {
		o.handle.Unseen = true
	}
	return o
}

func (p *program) knownExternal(key qualified) *flow.Value {
	if p.notesReads() {
		p.read(key.fact())
	}
	v, _ := p.named.get(key)
	return v
}

func (p *program) nameExternal(key qualified, v *flow.Value) {
	if p.named.set(key, v); p.journal != nil {
		p.journal.change(key.fact(), p.journal.digest(0, v))
	}
}

// external returns a module from outside the project.
func (p *program) external(module string) *flow.Value {
	if parent := strings.LastIndexByte(module, '.'); p.language == ir.Python && parent > 0 {
		return p.externalMember(module[:parent], module[parent+1:])
	}
	return p.byQualifiedName(module, module, module[strings.LastIndexByte(module, '/')+1:])
}

func (p *program) byQualifiedName(name, module, short string) *flow.Value {
	v := p.knownExternal(qualified{name: name})
	if v == nil {
		p.journal.note(qualifiedEntry).text(name).text(module).text(short)
		o := &object{}
		if t := p.models.Named(name); t != nil {
			o = p.fresh(t)
		}
		o.name, o.module = name, module
		v = &flow.Value{Op: flow.Input, Text: short, Meaning: o}
		p.nameExternal(qualified{name: name}, v)
	}
	return v
}

func (p *program) externalMember(module, name string) (v *flow.Value) {
	if v = p.knownExternal(qualified{module, name}); v != nil {
		return v
	}
	if t := p.models.Named(module + "." + name); t != nil {
		if o := objectOf(p.external(module)); o == nil || !o.t.Has(name) {
			return p.byQualifiedName(module+"."+name, module, name)
		}
	}
	p.journal.note(externalEntry).text(module).text(name)
	defer p.journal.resume(p.journal.setOff(qualified{module, name}.fact()))
	p.scratch(p.nowhere, func(r *run) {
		v = freeze(r.member(r.adopt(p.external(module), ""), name), frozenDepth)
	})
	p.nameExternal(qualified{module, name}, v)
	return v
}

// libraryMember reads a member of a library's value.
func (r *run) libraryMember(o *object, owner *flow.Value, name string) *flow.Value {
	next := r.arena.objects.hold(*o)
	if next.path = name; o.path != "" {
		next.path = o.path + "." + name
	} else {
		next.base = owner
	}
	if o.name != "" {
		next.name = o.name + "." + name
	}
	var rule *model.Rule
	wild := ""
	if o.t != nil {
		rule, wild = o.t.Rule(next.path)
	}
	if next.name != "" && (rule == nil || wild != "") && r.p.models.Named(next.name) != nil {
		return r.adopt(r.p.byQualifiedName(next.name, o.module, name), name)
	}
	if rule != nil && rule.Property {
		return r.applyRule(r.current(next), r.adopt(next.base, ""), rule, wild, r.arena.calls.hold(call{site: r.site(), name: name}))
	}
	if o.extension != nil && o.path == "" {
		if method, _ := o.extension.find(name); method != nil && rule == nil {
			self := r.derive(lastName(owner), owner)
			self.Meaning = o
			return r.function(r.arena.closures.hold(closure{fn: method, self: self}))
		}
	}
	v := r.field(owner, name)
	if o.source != nil && owner.Effect != o.source {
		v.Args = r.arena.valueLists.add(v.Args, o.source.Result)
	}
	if len(owner.Errors) > 0 && r.p.words.Is(name, "error-variable") {
		v.Errors = owner.Errors
	} else if strings.Count(next.path, ".") < longestPath {
		v.Meaning = next
	}
	return v
}

// current returns the object that a member path starts from, as it is now.
func (r *run) current(o *object) *object {
	if o.base != nil {
		if now := objectOf(r.adopt(o.base, "")); now != nil && now.t == o.t && now.extension == o.extension {
			return now
		}
	}
	start := r.arena.objects.hold(*o)
	start.path, start.base = "", nil
	return start
}

// change replaces a library value's meaning. Settings also reach the shared value that it is a copy of.
func (r *run) change(v *flow.Value, changed *object) {
	before := objectOf(v)
	if before == nil || v.Owner != r.id {
		return
	}
	v.Meaning = changed
	if inner := core(v); inner != v && objectOf(inner) != nil && inner.Owner == r.id {
		inner.Meaning = changed
	}
	origin := r.origins[v]
	if objectOf(origin) == nil || len(changed.roles) < len(before.roles) {
		return
	}
	if changed.unseen && !before.unseen {
		hidden := *objectOf(origin)
		hidden.unseen = true
		r.configure(origin, &hidden)
	}
	settings := slices.DeleteFunc(slices.Clone(changed.roles[len(before.roles):]), func(b flow.Binding) bool { return !slices.Contains(settingRoles, b.Role) })
	if len(settings) > 0 {
		r.configure(origin, objectOf(origin).with(freezeRoles(settings, 2)...))
		r.preserveEnvs(origin)
	}
}

var settingRoles = []flow.Role{
	flow.RoleTimeout, flow.RoleAttempts, flow.RoleDeadline, flow.RoleDelay, flow.RoleJitter, flow.RoleFilter, flow.RoleMethods,
	flow.RoleRaises, flow.RoleReraise, flow.RoleCapacity, flow.RoleIsolation, flow.RoleAutocommit,
}

func (r *run) setLibraryField(o *object, owner *flow.Value, name string, v *flow.Value) {
	if o.t == nil {
		return
	}
	target, path := owner, name
	if o.path != "" {
		target, path = r.adopt(o.base, ""), o.path+"."+name
	}
	role := o.t.Fields[path]
	if role == "" && o.t.Fields[o.path] != "" { // one entry of a field that holds several
		role = o.t.Fields[o.path]
		entry := r.value(flow.Record, "")
		r.put(entry, name, v, r.site())
		v = entry
	}
	if now := objectOf(target); now != nil && role != "" {
		r.change(target, now.with(r.fieldRoles(role, v, r.site())...))
	}
}

// libraryLiteral builds a Go literal of a library's type.
func (r *run) libraryLiteral(of *object, fields *flow.Value) *flow.Value {
	c := &call{site: r.site(), name: of.t.ID}
	var roles flow.Roles
	for _, m := range fields.Members {
		c.args = append(c.args, argument{m.Name, m.Value, m.Site})
		if role := of.t.Fields[m.Name]; role != "" {
			roles = roles.With(r.fieldRoles(role, m.Value, m.Site)...)
		}
	}
	o := r.p.fresh(of.t)
	fields.Meaning = o.with(roles...)
	if rule, _ := of.t.Rule("()"); rule != nil && (rule.Scope == "" || rule.Run != nil) {
		if built := objectOf(r.applyRule(o.with(roles...), fields, rule, "", c)); built != nil {
			fields.Meaning = built
		}
	}
	return fields
}

// elementOf returns the meaning of one item of a library's collection or stream.
func (r *run) elementOf(o *object, item *flow.Value) any {
	if o.t == nil || o.path != "" {
		return nil
	}
	if o.source != nil {
		item.Args = append(item.Args, o.source.Result)
	}
	if o.t.Element == "row" {
		return r.rowOf(o, o.source)
	}
	if t := r.p.models.Type(o.t.Element); t != nil {
		return r.carryOver(o, t, false)
	}
	return nil
}

// rowOf returns the meaning of a row of the table that o works on.
func (r *run) rowOf(o *object, read *flow.Effect) *instance {
	label, c := tableOf(o.roles.Get(flow.RoleTable))
	row := &instance{class: c, table: label, read: read}
	if c != nil {
		r.p.link(c)
		row.library = c.library
	}
	if t := r.p.models.Type(o.t.Row); t != nil && row.library == nil {
		row.library = &object{t: t, roles: t.Roles, handle: o.handle, tier: o.tier}
		for _, role := range t.Keeps {
			row.library.roles = row.library.roles.With(o.roles.All(role)...)
		}
	}
	if read != nil {
		row.table = cmp.Or(row.table, read.Label)
		if read.Traits.Has(flow.Tracked) && read.Roles.Get(flow.RoleSQL) == nil {
			row.handle = read.Handle
		}
	}
	return row
}

// carryOver returns a value of type t that has o's roles. opens says that it is a new connection or transaction.
func (r *run) carryOver(o *object, t *model.Type, opens bool) *object {
	next := r.arena.objects.hold(*o)
	next.t, next.name, next.path, next.base, next.scope, next.builtin = t, "", "", nil, nil, false
	if t != o.t && len(t.Roles) > 0 {
		next.roles = t.Roles.With(o.roles...)
	}
	if t != o.t && (o.opened == nil || o.opened.Kind == flow.Begin || o.opened.Kind == flow.Acquire) {
		next.opened = nil // a cursor or a query is not the connection that it runs on
	}
	switch {
	case t.Handle == "":
	case t.Handle == flow.Ambient:
		next.handle = r.p.ambient
	case o.handle == nil || opens || o.handle.Kind != t.Handle && o.t != t && (o.handle.Kind == flow.Pool || t.Handle != flow.Pool && o.handle.Kind != flow.Transaction):
		next.handle = &flow.Handle{Kind: t.Handle, From: o.handle}
	}
	return next
}

// tableOf returns the name of the table that a value stands for, and its class if it is the project's.
func tableOf(v *flow.Value) (string, *class) {
	for hops := 0; v != nil && hops < 6; hops++ {
		switch meaning := v.Meaning.(type) {
		case *class:
			return meaning.Name, meaning
		case *instance:
			return meaning.table, meaning.class
		case *sequence:
			v = &flow.Value{Meaning: meaning.of}
			continue
		case *object:
			if table := meaning.roles.Get(flow.RoleTable); table != nil && table != v && meaning.path == "" {
				v = table
				continue
			}
		}
		switch v = core(v); {
		case v.Op == flow.String || v.Op == flow.Concat:
			return strings.TrimSuffix(v.Spelling(), "_set"), nil
		case v.Op == flow.List && len(v.Members) > 0:
			v = v.Members[0].Value
		case v.Op == flow.Field && len(v.Args) > 0 && isTable(v.Args[0]):
			v = v.Args[0]
		default:
			return lastName(v), nil
		}
	}
	return "", nil
}

func isTable(v *flow.Value) bool {
	switch meaning := v.Meaning.(type) {
	case *class:
		return true
	case *object:
		return meaning.roles.Get(flow.RoleTable) != nil && meaning.handle == nil && meaning.source == nil
	}
	return false
}

// noteDefaultTimeout learns from `axios.defaults.timeout = …` or `http.DefaultClient.Timeout = …` in a function
// that the library's calls are bounded, since that function is taken to run at start-up.
func (r *run) noteDefaultTimeout(owner *flow.Value, name string, v *flow.Value) {
	o, ok := owner.Meaning.(*object)
	if !ok || o.t == nil || o.path == "" && o.name == "" || !r.surveying() || r.act.frame.TopLevel || v.IsOff() {
		return
	}
	isPatch := v.Op == flow.Function && r.p.words.Is(name, "funnel") // every call then goes through the project's own function
	if isPatch || o.t.Fields[strings.TrimPrefix(o.path+"."+name, ".")] == flow.RoleTimeout {
		r.p.noteServiceSetting(r.owner.unit, "default-timeout "+o.library("").Name)
	}
}
