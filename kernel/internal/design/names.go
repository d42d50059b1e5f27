package design

import (
	"slices"
	"strings"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/once"
)

// mention is a run of words that names a type of component.
type mention struct{ words, kind string }

var word = once.Regexp(`[\pL\pN]+`)

// mentions finds the names of types and products in a text, preferring the longer of two that overlap.
func (s *System) mentions(text string) []mention {
	const longestAlias = 3
	var found []mention
	for words := word().FindAllString(text, -1); len(words) > 0; {
		used := 1
		for n := min(len(words), longestAlias); n > 0; n-- {
			phrase := strings.Join(words[:n], " ")
			if kind := s.typeCalled(phrase); kind != "" {
				found, used = append(found, mention{phrase, kind}), n
				break
			}
		}
		words = words[used:]
	}
	return found
}

func (s *System) typeCalled(name string) string {
	for _, form := range []string{name, strings.Join(flow.Words(name), " ")} {
		if c, ok := s.graph.Component(form); ok {
			return c.ID
		}
	}
	return ""
}

// typesIn lists the types in a name. The last word of a compound says what it is, so it comes first:
// an "email worker" is a worker.
func (s *System) typesIn(name string) []string {
	found := s.mentions(name)
	if len(found) == 0 {
		found = s.mentions(strings.Join(flow.Words(name), " ")) // OrderService
	}
	var types []string
	for _, m := range slices.Backward(found) {
		if !slices.Contains(types, m.kind) {
			types = append(types, m.kind)
		}
	}
	return types
}

func (s *System) typesOf(name, given, description string, external bool) ([]string, error) {
	types := s.typesIn(given)
	if len(types) == 0 && strings.TrimSpace(given) != "" && !s.isOutsider(given) {
		return nil, invalid("%.60q is no type of component; use a product's name, such as postgres, or one of %s", given, s.TypeList())
	}
	for _, kind := range s.typesIn(name) {
		if !slices.Contains(types, kind) {
			types = append(types, kind)
		}
	}
	// A description says what a part is only in its opening words; later ones name its neighbours.
	const opening = 3
	if words := strings.Fields(description); len(types) == 0 && !s.isOutsider(name) && !s.isOutsider(given) {
		types = s.typesIn(strings.Join(words[:min(len(words), opening)], " "))
	}
	if external && (len(types) == 0 || types[0] == "api" || types[0] == "service") {
		types = append(slices.DeleteFunc(types, func(kind string) bool { return kind == "api" || kind == "service" }), "external-api")
	}
	if len(types) == 0 && s.isOutsider(given) {
		return []string{}, nil
	}
	return types, nil
}

// TypeList names every type of component.
func (s *System) TypeList() string {
	var ids []string
	for _, c := range s.graph.Components() {
		ids = append(ids, c.ID)
	}
	return strings.Join(ids, ", ")
}

func (s *System) isOutsider(name string) bool {
	words := flow.Words(name)
	return len(words) > 0 && slices.Contains(s.words.Outsiders, words[len(words)-1])
}

// Untyped names the parts whose type is not known, other than the system's users.
func (s *System) Untyped() []string {
	var names []string
	for _, p := range s.Parts {
		if p.Types == nil && !s.isOutsider(p.Name) {
			names = append(names, p.Name)
		}
	}
	return names
}

// Hint says how to restate what could not be read, or nothing if all was.
func (s *System) Hint() string {
	var hints []string
	if len(s.Untyped()) > 0 {
		hints = append(hints, fill(s.words.Hints["type"], "types", s.TypeList()))
	}
	if len(s.Unread) > 0 {
		hints = append(hints, s.words.Hints["prose"])
	}
	if len(s.Calls) == 0 {
		hints = append(hints, s.words.Hints["flows"])
	}
	return strings.Join(hints, " ")
}

// Named returns the part with this name, in any letter case and spacing, or nil.
func (s *System) Named(name string) *Part {
	key := nameKey(name)
	for _, p := range s.Parts {
		if p.key == key {
			return p
		}
	}
	return nil
}

// nameKey makes "Order Service" and "order-service" equal.
func nameKey(name string) string {
	if letters := word().FindAllString(strings.ToLower(name), -1); letters != nil {
		return strings.Join(letters, "")
	}
	return name
}

// shortened finds the one part of whose name this is the start, as "payments" is of "payments service".
// A broker or a store is never meant: "orders" is not "orders-db".
func (s *System) shortened(name string) *Part {
	start := flow.Words(name)
	var fits []*Part
	for _, p := range s.Parts {
		words := flow.Words(p.Name)
		if len(start) > 0 && len(words) == len(start)+1 && slices.Equal(words[:len(start)], start) {
			if rest := s.typeCalled(words[len(start)]); rest == "service" || rest == "api" || len(p.Types) > 0 && s.typeCalled(name) == p.Types[0] {
				fits = append(fits, p)
			}
		}
	}
	if len(fits) != 1 {
		return nil
	}
	return fits[0]
}

// ProseHint says what to put in a description in which nothing was recognised.
func (s *System) ProseHint() string { return s.words.Hints["description"] }
