package setup

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/tailscale/hujson"
)

// jsonSettings is a JSON document that may have comments and trailing commas.
type jsonSettings struct {
	root hujson.Value
	// step is one level of the document's indentation.
	step string
	// unended says that the source had no final line end, which a last comment needs to parse.
	unended bool
}

func parseJSON(text []byte) (*jsonSettings, error) {
	if len(bytes.TrimSpace(text)) == 0 {
		text = []byte("{}\n")
	}
	d := &jsonSettings{step: "  ", unended: !bytes.HasSuffix(text, lf)}
	if d.unended {
		text = slices.Concat(text, lf)
	}
	var err error
	if d.root, err = hujson.Parse(text); err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "hujson: "))
	}
	top, ok := d.root.Value.(*hujson.Object)
	if !ok {
		return nil, errors.New("it is not a JSON object")
	}
	if len(top.Members) > 0 {
		if _, line := splitLastLine(top.Members[0].Name.BeforeExtra); len(line) > 1 && blank(line) {
			d.step = string(line[1:])
		}
	}
	return d, nil
}

func (d *jsonSettings) text() []byte {
	text := d.root.Pack()
	switch {
	case string(bytes.TrimSpace(text)) == "{}":
		return nil
	case d.unended:
		return bytes.TrimSuffix(text, lf)
	}
	return text
}

// find returns the value at a path of keys, or nil.
func (d *jsonSettings) find(path ...string) (*hujson.Value, error) {
	at := &d.root
	for depth, key := range path {
		object, ok := at.Value.(*hujson.Object)
		if !ok {
			return nil, fmt.Errorf("%s is not an object", strings.Join(path[:depth], "."))
		}
		i := slices.IndexFunc(object.Members, named(key))
		switch {
		case i < 0:
			return nil, nil
		case slices.ContainsFunc(object.Members[i+1:], named(key)):
			return nil, fmt.Errorf("it has the key %s twice", key)
		}
		at = &object.Members[i].Value
	}
	return at, nil
}

func named(key string) func(hujson.ObjectMember) bool {
	return func(m hujson.ObjectMember) bool {
		name, ok := m.Name.Value.(hujson.Literal)
		return ok && name.String() == key
	}
}

// set puts a value at a path, and makes the objects that lead to it.
func (d *jsonSettings) set(value any, path ...string) error {
	present, err := d.find(path...)
	if err != nil {
		return err
	}
	if present != nil {
		return d.replace(present, value, len(path))
	}
	above, key := path[:len(path)-1], path[len(path)-1]
	parent, _ := d.find(above...) // it has just been walked without an error
	if parent == nil {
		return d.set(map[string]any{key: value}, above...)
	}
	member := hujson.ObjectMember{Name: hujson.Value{Value: hujson.String(key)}, Value: hujson.Value{BeforeExtra: hujson.Extra(" ")}}
	if member.Value.Value, err = d.render(value, len(path)); err != nil {
		return err
	}
	object := parent.Value.(*hujson.Object)
	object.Members = append(object.Members, member)
	d.placeLast(itemsOf(parent), &object.AfterExtra, len(path))
	return nil
}

// push adds a value to the end of an array that is at a depth.
func (d *jsonSettings) push(list *hujson.Value, value any, depth int) error {
	element, err := d.render(value, depth+1)
	if err != nil {
		return err
	}
	array := list.Value.(*hujson.Array)
	array.Elements = append(array.Elements, hujson.Value{Value: element})
	d.placeLast(itemsOf(list), &array.AfterExtra, depth+1)
	return nil
}

// replace leaves a value as it is written if it already means the same.
func (d *jsonSettings) replace(present *hujson.Value, value any, depth int) error {
	rendered, err := d.render(value, depth)
	if err != nil {
		return err
	}
	var was, wanted any
	if err := errors.Join(unpack(present, &was), unpack(&hujson.Value{Value: rendered}, &wanted)); err != nil {
		return err
	}
	if !reflect.DeepEqual(was, wanted) {
		present.Value = rendered
	}
	return nil
}

// unset removes the value at a path, and then each object above it that is left with nothing.
func (d *jsonSettings) unset(path ...string) error {
	present, err := d.find(path...)
	if present == nil {
		return err
	}
	above := path[:len(path)-1]
	parent, _ := d.find(above...) // it has just been walked without an error
	removeItem(parent, slices.IndexFunc(parent.Value.(*hujson.Object).Members, named(path[len(above)])))
	if len(above) > 0 && hollow(parent) {
		return d.unset(above...)
	}
	return nil
}

func (d *jsonSettings) render(value any, depth int) (hujson.ValueTrimmed, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent(strings.Repeat(d.step, depth), d.step)
	if err := encoder.Encode(value); err != nil {
		return nil, err
	}
	parsed, err := hujson.Parse(text.Bytes())
	return parsed.Value, err
}

func unpack(value *hujson.Value, into any) error {
	plain := value.Clone()
	plain.Standardize()
	return json.Unmarshal(plain.Pack(), into)
}

// item is the space and comments on either side of a member or an element. The last item of a list
// has a trailing comma if what comes after it is not nil.
type item struct{ before, after *hujson.Extra }

func itemsOf(list *hujson.Value) (items []item) {
	switch list := list.Value.(type) {
	case *hujson.Object:
		for i := range list.Members {
			items = append(items, item{&list.Members[i].Name.BeforeExtra, &list.Members[i].Value.AfterExtra})
		}
	case *hujson.Array:
		for i := range list.Elements {
			items = append(items, item{&list.Elements[i].BeforeExtra, &list.Elements[i].AfterExtra})
		}
	}
	return items
}

// placeLast gives a new last item a line of its own, below the comments that ended the list.
func (d *jsonSettings) placeLast(items []item, closing *hujson.Extra, depth int) {
	last := items[len(items)-1]
	comments, closingLine := splitLastLine(*closing)
	if !blank(closingLine) {
		comments, closingLine = *closing, nil
	}
	if len(items) == 1 && closingLine == nil {
		closingLine = hujson.Extra("\n" + strings.Repeat(d.step, depth-1))
	}
	*last.before, *closing = slices.Concat(comments, hujson.Extra("\n"+strings.Repeat(d.step, depth))), closingLine
	if len(items) > 1 && *items[len(items)-2].after != nil {
		*last.after = hujson.Extra{}
	}
}

// removeItem takes an item and its line away, and keeps the comments around it.
func removeItem(list *hujson.Value, i int) {
	items := itemsOf(list)
	var next *hujson.Extra
	switch list := list.Value.(type) {
	case *hujson.Object:
		next = &list.AfterExtra
		defer func() { list.Members = slices.Delete(list.Members, i, i+1) }()
	case *hujson.Array:
		next = &list.AfterExtra
		defer func() { list.Elements = slices.Delete(list.Elements, i, i+1) }()
	}
	if i+1 < len(items) {
		next = items[i+1].before
	} else if i > 0 && *items[i].after != nil && *items[i-1].after == nil {
		*items[i-1].after = hujson.Extra{}
	}
	following := slices.Concat(*items[i].after, *next)
	comments, line := splitLastLine(*items[i].before)
	if _, lastLine := splitLastLine(slices.Concat(lf, comments)); !blank(line) || (bytes.Contains(lastLine, []byte("//")) && !bytes.HasPrefix(following, lf)) {
		comments = *items[i].before // without its line end, a comment would swallow what follows
	}
	if *next = slices.Concat(comments, following); len(items) == 1 && blank(*next) {
		*next = nil
	}
}

// splitLastLine cuts before the last line end. Without one, line is nil.
func splitLastLine(extra hujson.Extra) (above, line hujson.Extra) {
	if i := bytes.LastIndexByte(extra, '\n'); i >= 0 {
		return extra[:i], extra[i:]
	}
	return extra, nil
}

func blank(extra hujson.Extra) bool { return len(bytes.TrimSpace(extra)) == 0 }

// hollow reports whether a list has neither items nor comments.
func hollow(list *hujson.Value) bool {
	text := string(hujson.Value{Value: list.Value}.Pack())
	return text == "{}" || text == "[]"
}

const serversKey = "mcpServers"

func (d *jsonSettings) server() (*Server, error) {
	entry, err := d.find(serversKey, serverName)
	if entry == nil {
		return nil, err
	}
	var server Server
	if err := unpack(entry, &server); err != nil {
		return nil, fmt.Errorf("%s.%s is not a server's entry (%w)", serversKey, serverName, err)
	}
	return &server, nil
}

func (d *jsonSettings) setServer(server Server) error {
	if entry, _ := d.find(serversKey, serverName); entry == nil { // set reports what find would
		return d.set(server, serversKey, serverName)
	}
	var err error
	if server.Type != "" {
		err = d.set(server.Type, serversKey, serverName, "type")
	}
	return errors.Join(err, d.set(server.Command, serversKey, serverName, "command"), d.set(server.Args, serversKey, serverName, "args"))
}

func (d *jsonSettings) removeServer() error { return d.unset(serversKey, serverName) }
