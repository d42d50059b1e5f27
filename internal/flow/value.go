package flow

import (
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
)

// Op says how a Value came to be.
type Op uint8

// The origins of values.
const (
	Unknown    Op = iota
	Input         // a parameter of the flow's first function, or a name that nothing defines; Text names it
	String        // Text
	Number        // Text
	Bool          // Text
	Nil           //
	Concat        // Args joined as text
	Arithmetic    // Text is the operator
	Compare       // Text is the operator
	Logic         // Text is &&, || or ??
	Not           //
	Field         // Args[0].Text
	Element       // one item of Args[0], picked by Args[1] if there is one
	Record        // Members
	List          // Members without names
	Either        // one of Args, the most telling first
	Choice        // the conditions that picked among an Either's values
	Carried       // changes from one round of a loop to the next: Args[0] at first, then the rest
	Result        // what Effect returned
	Failure       // an error, or none; Errors says whose
	Derived       // computed from Args by the call that Text names
	Random        // made anew at At
	Clock         // read at At
	Function      //
)

// Value is a node in the graph of where data came from. The graph can have cycles.
type Value struct {
	Op      Op
	Shared  bool // outlives the flow: a global, or a field of a long-lived object
	Open    bool // may have members that were not seen
	Certain bool // an error that is not nil
	Scanned bool // a result whose row is read into variables, which fails if there is none
	Sorted  bool // put in a fixed order
	Text    string
	Args    []*Value
	Members []Member
	Effect  *Effect
	Errors  []*Effect // the effects whose failure this value reports
	At      *Node     // for Random, Clock and Carried

	// Meaning and Owner are the linker's own notes.
	Meaning any
	Owner   int32
	Promise *Promise

	mark uint64
}

// Member is a field, keyword argument or item.
type Member struct {
	Name    string
	Value   *Value
	Site    Site
	Written bool   // false for a field that was only read
	Saved   bool   // the store has this value already
	Guard   *Guard // under which it was written
}

// Changed reports whether the member was written, or what it holds was changed in place.
func (m Member) Changed() bool { return m.changed(2) }

func (m Member) changed(depth int) bool {
	return m.Written || depth > 0 && slices.ContainsFunc(m.Value.Members, func(inner Member) bool { return !inner.Saved && inner.changed(depth-1) })
}

// Hole stands in a value's text for a part that is not constant.
const Hole = "\uFFFC"

// IsConstant reports whether v is a literal.
func (v *Value) IsConstant() bool {
	return v != nil && v.Op >= String && v.Op <= Nil
}

// IsOff reports whether v is absent or a literal that switches something off.
func (v *Value) IsOff() bool {
	if v == nil || v.Op == Nil {
		return true
	}
	if !v.IsConstant() {
		return false
	}
	number, isNumber := v.Float()
	return v.Text == "" || v.Text == "false" || v.Text == "none" || isNumber && number == 0
}

// Float returns the number that a literal holds.
func (v *Value) Float() (float64, bool) {
	if v == nil || v.Op != Number && v.Op != String {
		return 0, false
	}
	number, err := strconv.ParseFloat(strings.ReplaceAll(v.Text, "_", ""), 64)
	return number, err == nil
}

// Spelling returns the text that v is known to hold, with a Hole for each unknown part.
func (v *Value) Spelling() string {
	if v != nil && v.Op == String {
		return v.Text
	}
	var s speller
	s.spell(v)
	return s.text.String()
}

// Holes returns the values that stand as holes in v's spelling, in order.
func (v *Value) Holes() []*Value {
	var s speller
	s.spell(v)
	return s.holes
}

// mostParts bounds a spelling, since a value built in a loop contains itself.
const mostParts = 96

type speller struct {
	text  strings.Builder
	holes []*Value
	parts int
}

func (s *speller) spell(v *Value) {
	s.parts++
	switch {
	case v == nil:
	case v.Op == String || v.Op == Number:
		s.text.WriteString(v.Text)
	case v.Op == Concat && s.parts < mostParts:
		for _, part := range v.Args {
			s.spell(part)
		}
	case (v.Op == Either || v.Op == Carried) && s.parts < mostParts && (v.Args[0].Op == String || v.Args[0].Op == Concat || v.Args[0].Op == Either):
		s.spell(v.Args[0])
	default:
		s.text.WriteString(Hole)
		s.holes = append(s.holes, v)
	}
}

// Name returns what the program calls v, such as "order.customer", as far as that is known.
func (v *Value) Name() string {
	var parts []string
	for ; v != nil && len(parts) < 4; v = v.Args[0] {
		if v.Op != String && v.Op != Arithmetic && v.Op != Compare && v.Op != Logic && v.Text != "" {
			parts = append(parts, v.Text)
		}
		if len(v.Args) == 0 || v.Op != Field && v.Op != Element && v.Op != Either && v.Op != Carried {
			break
		}
	}
	slices.Reverse(parts)
	return strings.Join(parts, ".")
}

// Member returns the written member with this name, in any letter case.
func (v *Value) Member(name string) (Member, bool) {
	for hops := 0; v != nil && hops < 8; hops++ {
		for i := len(v.Members) - 1; i >= 0; i-- {
			if m := v.Members[i]; m.Written && strings.EqualFold(m.Name, name) {
				return m, true
			}
		}
		if v.Op != Either && v.Op != Carried {
			break
		}
		v = v.Args[0]
	}
	return Member{}, false
}

// Find returns the first value that v's data came from and that matches, or nil.
func (v *Value) Find(match func(*Value) bool) *Value {
	return (&search{match: match, mark: searches.Add(1)}).from(v, true)
}

// FindDeciding is Find, but it also follows the conditions that chose between values.
func (v *Value) FindDeciding(match func(*Value) bool) *Value {
	return (&search{match: match, choices: true, mark: searches.Add(1)}).from(v, true)
}

// Has reports whether v's data came from a value made in one of these ways.
func (v *Value) Has(ops ...Op) bool {
	return v.Find(func(x *Value) bool { return slices.Contains(ops, x.Op) }) != nil
}

// From reports whether v's data came from what e returned.
func (v *Value) From(e *Effect) bool {
	return v.Find(func(x *Value) bool { return x.Effect == e }) != nil
}

// mostSearched bounds one search; a longer trail of values says little.
const mostSearched = 300

// searches numbers each search, which marks the values that it has been through.
// Values with no owner are shared between goroutines. They have no cycles, and are never marked.
var searches atomic.Uint64

type search struct {
	match   func(*Value) bool
	choices bool
	mark    uint64
	steps   int
}

// from skips the members of an object of which one field was taken: order.id owes nothing to order.token.
func (s *search) from(v *Value, whole bool) *Value {
	if v == nil || v.Op == Choice && !s.choices {
		return nil
	}
	leaf := len(v.Args)+len(v.Members) == 0
	if s.steps++; s.steps > mostSearched || !leaf && v.mark == s.mark {
		return nil
	}
	if s.match(v) {
		return v
	}
	if leaf {
		return nil
	}
	if v.Owner != 0 {
		v.mark = s.mark
	}
	for _, arg := range v.Args {
		passes := whole && v.Op != Field || !whole && v.Op != Field && v.Op != Either && v.Op != Carried
		if found := s.from(arg, passes); found != nil {
			return found
		}
	}
	for i := 0; whole && i < len(v.Members); i++ {
		if m := &v.Members[i]; m.Changed() {
			if found := s.from(m.Value, true); found != nil {
				return found
			}
		}
	}
	return nil
}

// Same reports whether two values are sure to be equal.
func Same(a, b *Value) bool { return same(a, b, 6) }

func same(a, b *Value, depth int) bool {
	if a == b {
		return a != nil
	}
	if a == nil || b == nil || depth == 0 || a.Op != b.Op || a.Text != b.Text || len(a.Args) != len(b.Args) {
		return false
	}
	if a.IsConstant() || a.Op == Input {
		return true
	}
	if a.Op != Field && a.Op != Concat && a.Op != Derived && a.Op != Element || len(a.Args) == 0 {
		return false
	}
	for i := range a.Args {
		if !same(a.Args[i], b.Args[i], depth-1) {
			return false
		}
	}
	return true
}
