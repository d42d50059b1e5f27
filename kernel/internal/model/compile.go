package model

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
)

var (
	handleKinds = []flow.HandleKind{"", flow.Pool, flow.Connection, flow.Session, flow.Transaction, flow.Ambient}
	resultWords = []string{"", "self", "row", "rows", "data", "random", "clock", "element"}
)

// compile checks a type, takes in what it inherits and indexes its members.
func (t *Type) compile(types map[string]*Type) error {
	if t.compiled {
		return nil
	}
	t.compiled = true
	t.exact = map[string]*Rule{}
	traits, err := traitsOf(t.TraitNames)
	t.Traits = traits
	problems := []error{err, checkType(t.Row, types), checkType(t.Element, types)}
	if !slices.Contains(handleKinds, t.Handle) {
		problems = append(problems, fmt.Errorf("unknown handle %q", t.Handle))
	}
	for _, role := range slices.Sorted(maps.Keys(t.Defaults)) {
		problems = append(problems, checkRole(role))
		t.Roles = append(t.Roles, flow.Binding{Role: role, Value: constant(t.Defaults[role])})
	}
	t.Fields, t.Entries = expandKeys(t.Fields), expandKeys(t.Entries)
	for _, role := range t.Keeps {
		problems = append(problems, checkRole(role))
	}
	for _, role := range t.Fields {
		if role != Merge {
			problems = append(problems, checkRole(role))
		}
	}
	for _, paths := range slices.Sorted(maps.Keys(t.Members)) {
		rule := cmp.Or(t.Members[paths], &Rule{})
		if err := rule.compile(types); err != nil {
			problems = append(problems, fmt.Errorf("%s: %w", paths, err))
		}
		t.index(paths, rule)
	}
	for _, id := range t.Extends {
		parent := types[id]
		if parent == nil {
			problems = append(problems, fmt.Errorf("extends the unknown type %q", id))
			continue
		}
		problems = append(problems, parent.compile(types))
		t.inherit(parent)
	}
	if err := errors.Join(problems...); err != nil {
		return fmt.Errorf("type %s: %w", t.ID, err)
	}
	return nil
}

func (t *Type) index(paths string, rule *Rule) {
	for _, path := range expand(paths) {
		if t.Loose {
			path = loosen(path)
		}
		if strings.Contains(path, "*") {
			t.patterns = append(t.patterns, pattern{strings.Split(path, "."), rule})
		} else {
			t.exact[path] = rule
		}
	}
	// The pattern that says more goes first.
	slices.SortStableFunc(t.patterns, func(a, b pattern) int { return a.wildcards() - b.wildcards() })
}

func (p pattern) wildcards() int { return strings.Count(strings.Join(p.parts, ""), "*") }

func (t *Type) inherit(parent *Type) {
	t.exact = under(t.exact, parent.exact)
	t.Fields = under(t.Fields, parent.Fields)
	t.Entries = under(t.Entries, parent.Entries)
	t.Fixes = under(t.Fixes, parent.Fixes)
	t.patterns = append(t.patterns, parent.patterns...)
	t.Roles = parent.Roles.With(t.Roles...)
	t.Traits |= parent.Traits
	t.Fluent = t.Fluent || parent.Fluent
	t.Handle = cmp.Or(t.Handle, parent.Handle)
	t.Row = cmp.Or(t.Row, parent.Row)
	t.Element = cmp.Or(t.Element, parent.Element)
	t.Exit = cmp.Or(t.Exit, parent.Exit)
}

// under returns own with what it lacks taken from inherited.
func under[V any](own, inherited map[string]V) map[string]V {
	if len(inherited) == 0 {
		return own
	}
	all := maps.Clone(inherited)
	maps.Copy(all, own)
	return all
}

func expandKeys[V any](packed map[string]V) map[string]V {
	if len(packed) == 0 {
		return nil
	}
	expanded := map[string]V{}
	for keys, value := range packed {
		for _, key := range expand(keys) {
			expanded[key] = value
		}
	}
	return expanded
}

// expand lists the paths that "a|(b|c).d" stands for.
func expand(text string) []string {
	var all []string
	partial := []string{""}
	extend := func(suffixes ...string) {
		var longer []string
		for _, prefix := range partial {
			for _, suffix := range suffixes {
				longer = append(longer, prefix+suffix)
			}
		}
		partial = longer
	}
	for text != "" {
		next := strings.IndexAny(text, "|(")
		switch {
		case next != 0:
			if next < 0 {
				next = len(text)
			}
			extend(strings.TrimSpace(text[:next]))
			text = text[next:]
		case text[0] == '|':
			all, partial, text = append(all, partial...), []string{""}, text[1:]
		case strings.HasPrefix(text, "()"):
			extend("()")
			text = text[2:]
		default:
			group, rest, _ := strings.Cut(text[1:], ")")
			extend(strings.Split(group, "|")...)
			text = rest
		}
	}
	return append(all, partial...)
}

func (r *Rule) compile(types map[string]*Type) error {
	traits, err := traitsOf(r.TraitNames)
	r.Traits = traits
	problems := []error{err, checkType(r.Returns, types)}
	if r.Effect != "" && r.Effect != Query && flow.KindsOf(r.Effect) == 0 {
		problems = append(problems, fmt.Errorf("unknown effect %q", r.Effect))
	}
	if r.Scope != "" && !slices.Contains(flow.ScopeKinds, r.Scope) {
		problems = append(problems, fmt.Errorf("unknown scope %q", r.Scope))
	}
	for _, given := range r.Gives {
		problems = append(problems, checkType(given, types))
	}
	r.Bindings, r.Conditions = nil, nil
	for _, role := range slices.Sorted(maps.Keys(r.With)) {
		problems = append(problems, checkRole(role))
		r.Bindings = append(r.Bindings, RoleSelector{role, r.With[role]})
	}
	for _, subject := range slices.Sorted(maps.Keys(r.When)) {
		condition := Condition{Want: r.When[subject]}
		if role, ok := strings.CutPrefix(subject, "role."); ok {
			condition.Role = flow.Role(role)
			err = checkRole(condition.Role)
		} else {
			condition.Selector, err = ParseSelector(subject)
		}
		problems = append(problems, err)
		r.Conditions = append(r.Conditions, condition)
	}
	for _, c := range r.Cases {
		c.inherit(r)
		problems = append(problems, c.compile(types))
	}
	return errors.Join(problems...)
}

// inherit fills a case from the rule that lists it.
func (r *Rule) inherit(outer *Rule) {
	with := maps.Clone(outer.With)
	if with == nil {
		with = r.With
	}
	maps.Copy(with, r.With)
	r.With = with
	r.TraitNames = append(r.TraitNames, outer.TraitNames...)
	r.Effect, r.Returns, r.Scope = cmp.Or(r.Effect, outer.Effect), cmp.Or(r.Returns, outer.Returns), cmp.Or(r.Scope, outer.Scope)
	r.Lazy, r.Mutates = r.Lazy || outer.Lazy, r.Mutates || outer.Mutates
	if r.Merge == nil {
		r.Merge = outer.Merge
	}
	if r.Run == nil {
		r.Run = outer.Run
	}
	if r.Gives == nil {
		r.Gives = outer.Gives
	}
}

func traitsOf(names []string) (flow.Traits, error) {
	var traits flow.Traits
	for _, name := range names {
		bit := slices.Index(flow.TraitNames, name)
		if bit < 0 {
			return 0, fmt.Errorf("unknown trait %q", name)
		}
		traits |= 1 << bit
	}
	return traits, nil
}

func checkRole(role flow.Role) error {
	if !slices.Contains(flow.AllRoles, role) {
		return fmt.Errorf("unknown role %q", role)
	}
	return nil
}

func checkType(name string, types map[string]*Type) error {
	if types[name] != nil || slices.Contains(resultWords, name) {
		return nil
	}
	if selector, ok := strings.CutPrefix(name, "@"); ok {
		_, err := ParseSelector(selector)
		return err
	}
	return fmt.Errorf("unknown type %q; define it, or list its file under uses", name)
}
