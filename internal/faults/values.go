package faults

import (
	"encoding/json"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	starjson "go.starlark.net/lib/json"
	"go.starlark.net/starlark"
)

// opaque supplies what Starlark asks of a value that a spec can only pass around.
type opaque struct{}

func (opaque) Freeze()               {}
func (opaque) Truth() starlark.Bool  { return true }
func (opaque) Hash() (uint32, error) { return 0, nil } // such values are few, and equal only themselves

// attributes are the fields and methods of a value.
type attributes map[string]starlark.Value

func (a attributes) Attr(name string) (starlark.Value, error) { return a[name], nil }
func (a attributes) AttrNames() []string                      { return slices.Sorted(maps.Keys(a)) }

// textOf is Starlark's str.
func textOf(v starlark.Value) string {
	switch v := v.(type) {
	case starlark.String:
		return string(v)
	case starlark.Bytes:
		return string(v)
	}
	return v.String()
}

// brief writes a value for a message.
func brief(v starlark.Value) string { return shorten(v.String(), 300) }

func shorten(text string, length int) string {
	if short := fmt.Sprintf("%.*s", length, text); len(short) < len(text) {
		return short + "…"
	}
	return text
}

// word is an argument that is text, or a number such as a port.
type word string

func (w *word) Unpack(v starlark.Value) error {
	switch v.(type) {
	case starlark.String, starlark.Bytes, starlark.Int, starlark.Float:
		*w = word(textOf(v))
		return nil
	}
	return fmt.Errorf("got %s, want a string or a number", v.Type())
}

// identifier is a name that is safe in a path, a variable's name and a test's name.
type identifier string

// identifierPattern has no count in it, which would take milliseconds to compile at every start.
var identifierPattern = regexp.MustCompile(`^[\pL\d_][\pL\d_.-]*$`)

func isIdentifier(text string) bool {
	const longest = 200
	return utf8.RuneCountInString(text) <= longest && identifierPattern.MatchString(text)
}

func (id *identifier) Unpack(v starlark.Value) error {
	text, ok := v.(starlark.String)
	if !ok || !isIdentifier(string(text)) {
		return fmt.Errorf("got %s, want a name of letters, digits, _, . and -", brief(v))
	}
	*id = identifier(text)
	return nil
}

// duration is an argument such as "500ms".
type duration time.Duration

func (d *duration) Unpack(v starlark.Value) error {
	text, _ := v.(starlark.String)
	parsed, err := time.ParseDuration(strings.ToLower(strings.ReplaceAll(string(text), " ", "")))
	if err != nil || parsed < 0 {
		return fmt.Errorf(`got %s, want a duration such as "500ms" or "2s"`, brief(v))
	}
	*d = duration(parsed)
	return nil
}

// probability is an argument such as 0.2 or "20%".
type probability float64

func (p *probability) Unpack(v starlark.Value) error {
	digits, percent := strings.CutSuffix(textOf(v), "%")
	value, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	if percent {
		value /= 100
	}
	if valid := err == nil && value >= 0 && value <= 1; !valid {
		return fmt.Errorf(`got %s, want a probability such as 0.2 or "20%%"`, brief(v))
	}
	*p = probability(value)
	return nil
}

// many is an argument that takes a list, or one item alone.
type many[T any] []T

func (m *many[T]) Unpack(v starlark.Value) error {
	items := starlark.Tuple{v}
	switch v := v.(type) {
	case starlark.NoneType:
		items = nil
	case starlark.Tuple:
		items = v
	case *starlark.List:
		items = slices.Collect(v.Elements())
	}
	for _, item := range items {
		var one T
		if err := unpackOne(item, &one); err != nil {
			return err
		}
		*m = append(*m, one)
	}
	return nil
}

func unpackOne(v starlark.Value, into any) error {
	err := starlark.UnpackPositionalArgs("", starlark.Tuple{v}, nil, 1, into)
	if err != nil {
		return fmt.Errorf("%s", strings.TrimPrefix(err.Error(), ": for parameter 1: "))
	}
	return nil
}

// table is an argument that takes a dict with text keys, in its order.
type table[T any] []row[T]

type row[T any] struct {
	key   string
	value T
}

func (t *table[T]) Unpack(v starlark.Value) error {
	dict, ok := v.(*starlark.Dict)
	if !ok {
		return fmt.Errorf("got %s, want a dict", v.Type())
	}
	for key, value := range dict.Entries() {
		var r row[T]
		if err := unpackOne(key, &r.key); err != nil {
			return fmt.Errorf("the key %s: %w", brief(key), err)
		}
		if err := unpackOne(value, &r.value); err != nil {
			return fmt.Errorf("at %s: %w", brief(key), err)
		}
		*t = append(*t, r)
	}
	return nil
}

func plain(words []word) []string {
	out := make([]string, len(words))
	for i, w := range words {
		out[i] = string(w)
	}
	return out
}

func dictOf[M ~map[string]string](fields M) *starlark.Dict {
	dict := starlark.NewDict(len(fields))
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		put(dict, name, starlark.String(fields[name]))
	}
	return dict
}

// put adds to a dict of our own making, which cannot fail.
func put(dict *starlark.Dict, key string, value starlark.Value) {
	_ = dict.SetKey(starlark.String(key), value)
}

// fromJSON returns None for text that is not JSON.
func fromJSON(text string) starlark.Value {
	// The standard decoder bounds nesting, so that no answer can exhaust the stack.
	if !json.Valid([]byte(text)) {
		return starlark.None
	}
	value, err := starlark.Call(&starlark.Thread{}, starjson.Module.Members["decode"], starlark.Tuple{starlark.String(text)}, nil)
	if err != nil {
		return starlark.None
	}
	return value
}

func toJSON(v starlark.Value) (string, error) {
	text, err := starlark.Call(&starlark.Thread{}, starjson.Module.Members["encode"], starlark.Tuple{v}, nil)
	if err != nil {
		return "", fmt.Errorf("%s", err.Error())
	}
	return textOf(text), nil
}

// payload writes text as it is and anything else as JSON.
func payload(v starlark.Value) (text string, isJSON bool, err error) {
	switch v.(type) {
	case nil, starlark.NoneType:
		return "", false, nil
	case starlark.String, starlark.Bytes:
		return textOf(v), false, nil
	}
	text, err = toJSON(v)
	return text, true, err
}
