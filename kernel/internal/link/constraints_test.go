package link

import (
	"strings"
	"testing"

	"github.com/faultline/faultline/internal/flow"
)

func TestIndexedColumns(t *testing.T) {
	text := func(s string) *flow.Value { return &flow.Value{Op: flow.String, Text: s} }
	list := func(items ...*flow.Value) *flow.Value {
		v := &flow.Value{Op: flow.List}
		for _, item := range items {
			v.Members = append(v.Members, flow.Member{Value: item, Written: true})
		}
		return v
	}
	record := func(key string, value *flow.Value) *flow.Value {
		return &flow.Value{Op: flow.Record, Members: []flow.Member{{Name: key, Value: value, Written: true}}}
	}
	one := &flow.Value{Op: flow.Number, Text: "1"}
	for name, c := range map[string]struct {
		index *flow.Value
		want  string
	}{
		"names":               {list(text("club"), text("email")), "club email"},
		"pairs":               {list(list(text("club"), one), list(text("email"), one)), "club email"},
		"keys":                {record("name", one), "name"},
		"columns with option": {list(record("name", text("email"))), "email"},
		"an expression":       {text("lower(coalesce(email, 'none')::text) DESC, club_id"), "email club_id"},
		"nothing":             {nil, ""},
	} {
		if got := strings.Join(indexed(c.index, 0), " "); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}
