package faults

import (
	"context"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"time"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/faultline/faultline/internal/faults/eventlog"
	"github.com/faultline/faultline/internal/faults/internal/pick"
)

// event is a logged event as a spec sees it.
type event struct {
	opaque
	*eventlog.Event
}

func (e event) String() string {
	return fmt.Sprintf("<event %d: %s %s>", e.Seq, e.Service, e.Summary())
}
func (e event) Type() string { return "event" }

func (e event) Hash() (uint32, error) { return uint32(e.Seq), nil }

// CompareSameType orders events as they happened.
func (e event) CompareSameType(op syntax.Token, other starlark.Value, depth int) (bool, error) {
	return starlark.CompareDepth(op, starlark.MakeInt(e.Seq), starlark.MakeInt(other.(event).Seq), depth)
}

// Attr gives None for a field that the event lacks, so that one predicate can look at events of every type.
func (e event) Attr(name string) (starlark.Value, error) {
	switch name {
	case "seq":
		return starlark.MakeInt(e.Seq), nil
	case "time_ms":
		return starlark.Float(e.TimeMS), nil
	case "fields":
		return dictOf(e.Fields), nil
	case "data":
		return e.data(), nil
	}
	if value, ok := e.Get(name); ok {
		return starlark.String(value), nil
	}
	return e.member(name), nil
}

func (e event) AttrNames() []string {
	return slices.AppendSeq([]string{"seq", "time_ms", "type", "service", "fields", "data"}, maps.Keys(e.Fields))
}

// data is the event's body if that is JSON, and otherwise its fields.
func (e event) data() starlark.Value {
	if value := fromJSON(e.Fields["body"]); value != starlark.None {
		return value
	}
	return dictOf(e.Fields)
}

// member is a top-level value of a JSON body, or None.
func (e event) member(name string) starlark.Value {
	if dict, ok := fromJSON(e.Fields["body"]).(*starlark.Dict); ok {
		if value, found, _ := dict.Get(starlark.String(name)); found {
			return value
		}
	}
	return starlark.None
}

// matcher picks events. All of its parts must hold.
type matcher struct {
	opaque
	fields   []row[string]
	where    starlark.Callable
	all, any []*matcher
}

func (m *matcher) Type() string { return "matcher" }

func (m *matcher) String() string {
	var parts, choices []string
	for _, field := range m.fields {
		parts = append(parts, fmt.Sprintf("%s=%q", field.key, field.value))
	}
	if m.where != nil {
		parts = append(parts, "where="+m.where.Name())
	}
	for _, part := range m.all {
		parts = append(parts, part.String())
	}
	for _, choice := range m.any {
		choices = append(choices, choice.String())
	}
	if choices != nil {
		parts = append(parts, strings.Join(choices, " or "))
	}
	return "(" + strings.Join(parts, ", ") + ")"
}

// Unpack takes a matcher, a dict of filters, a function of an event, or a type of event.
func (m *matcher) Unpack(v starlark.Value) error {
	switch v := v.(type) {
	case *matcher:
		*m = *v
	case *starlark.Dict:
		return m.filter(v.Items())
	case starlark.String:
		m.fields = []row[string]{{"type", string(v)}}
	case starlark.Callable:
		m.where = v
	default:
		return fmt.Errorf("got %s, want match.event(...), a dict of filters or a function", v.Type())
	}
	return nil
}

func (m *matcher) filter(pairs []starlark.Tuple) error {
	for _, pair := range pairs {
		name, value := textOf(pair[0]), pair[1]
		if svc, ok := value.(*service); ok {
			value = starlark.String(svc.name)
		}
		if name != "where" {
			m.fields = append(m.fields, row[string]{name, fieldText(value)})
		} else if err := unpackOne(value, &m.where); err != nil {
			return fmt.Errorf("where: %w", err)
		}
	}
	return nil
}

// fieldText writes a value as the log does.
func fieldText(v starlark.Value) string {
	if _, ok := v.(starlark.Bool); ok {
		return strings.ToLower(v.String())
	}
	return textOf(v)
}

// matcher reads the arguments of a builtin that takes filters, after at most one matcher.
func (c *call) matcher() (*matcher, error) {
	m := &matcher{}
	if err := m.filter(c.others("")); err != nil {
		return nil, c.errorf("%w", err)
	}
	var given many[matcher]
	if err := given.Unpack(c.args); err != nil {
		return nil, c.errorf("%w", err)
	}
	if len(given) == 1 && m.fields == nil && m.where == nil {
		return &given[0], nil
	}
	for i := range given {
		m.all = append(m.all, &given[i])
	}
	return m, nil
}

func matchEvent(c *call) (starlark.Value, error) { return c.matcher() }
func matchAll(c *call) (starlark.Value, error)   { return c.matcher() }

func matchAny(c *call) (starlark.Value, error) {
	var choices many[matcher]
	if err := choices.Unpack(c.rest(0)); err != nil {
		return nil, c.errorf("%w", err)
	}
	m := &matcher{}
	for i := range choices {
		m.any = append(m.any, &choices[i])
	}
	return m, c.unpack()
}

func (t *thread) matches(m *matcher, e *eventlog.Event) (bool, error) {
	for _, field := range m.fields {
		if !hasField(e, field.key, field.value) {
			return false, nil
		}
	}
	for _, part := range m.all {
		if ok, err := t.matches(part, e); !ok {
			return false, err
		}
	}
	chosen := len(m.any) == 0
	for i := 0; !chosen && i < len(m.any); i++ {
		var err error
		if chosen, err = t.matches(m.any[i], e); err != nil {
			return false, err
		}
	}
	if !chosen || m.where == nil {
		return chosen, nil
	}
	verdict, err := t.call(m.where, event{Event: e})
	return err == nil && bool(verdict.Truth()), err
}

func hasField(e *eventlog.Event, name, pattern string) bool {
	value, ok := e.Get(name)
	if !ok {
		member := event{Event: e}.member(name)
		value, ok = fieldText(member), member != starlark.None
	}
	// A syscall's name covers its family here as it does in a rule.
	return ok && (pick.Glob(pattern, value) || name == "syscall" && pick.Glob(pattern, e.Fields["call"]))
}

// history is the log as this thread may see it.
func (t *thread) history() []*eventlog.Event {
	all := t.run.read(t.run.log.Events())
	if t.watching != "" {
		return all[:t.visible]
	}
	return all
}

// find returns the matching events, but no more than most.
func (t *thread) find(m *matcher, among []*eventlog.Event, most int) (found []starlark.Value, err error) {
	for _, e := range among {
		ok, err := t.matches(m, e)
		if err != nil {
			return nil, err
		}
		if ok {
			if found = append(found, event{Event: e}); len(found) == most {
				break
			}
		}
	}
	return found, nil
}

// search finds what the call's own arguments describe.
func (c *call) search(among []*eventlog.Event, most int) (*matcher, []starlark.Value, error) {
	m, err := c.matcher()
	if err != nil {
		return nil, nil, err
	}
	found, err := c.find(m, among, most)
	return m, found, err
}

func listEvents(c *call) (starlark.Value, error) {
	_, found, err := c.search(c.history(), math.MaxInt)
	return starlark.NewList(found), err
}

func sleep(c *call) (starlark.Value, error) {
	var d duration
	if err := c.unpack("d", &d); err != nil {
		return nil, err
	}
	c.wait(func() {
		select {
		case <-time.After(time.Duration(d)):
		case <-c.ctx.Done():
		}
	})
	return nil, c.interrupted()
}

func awaitEvent(c *call) (starlark.Value, error) {
	for _, pair := range c.kwargs {
		if textOf(pair[0]) == "matcher" {
			c.args, c.kwargs = pair[1:], nil
		}
	}
	m, err := c.matcher()
	if err != nil {
		return nil, err
	}
	for seen := 0; c.interrupted() == nil; {
		var log []*eventlog.Event
		c.wait(func() { log = c.run.read(c.run.log.Await(c.ctx, seen)) })
		found, err := c.find(m, log[seen:], 1)
		if err != nil {
			return nil, err
		}
		if len(found) > 0 {
			return found[0], nil
		}
		seen = len(log)
	}
	return nil, c.interrupted()
}

func awaitStable(c *call) (starlark.Value, error) {
	window := duration(time.Second)
	var ignored many[matcher]
	if err := c.unpack("quiescence_window?", &window, "ignore?", &ignored); err != nil {
		return nil, err
	}
	seen := len(c.history())
	for quietAt := time.Now().Add(time.Duration(window)); time.Now().Before(quietAt) && c.interrupted() == nil; {
		var log []*eventlog.Event
		c.wait(func() {
			ctx, cancel := context.WithDeadline(c.ctx, quietAt)
			defer cancel()
			log = c.run.read(c.run.log.Await(ctx, seen))
		})
		for ; seen < len(log); seen++ {
			noise := false
			for i := 0; !noise && i < len(ignored); i++ {
				var err error
				if noise, err = c.matches(&ignored[i], log[seen]); err != nil {
					return nil, err
				}
			}
			if !noise {
				quietAt = time.Now().Add(time.Duration(window))
			}
		}
	}
	return nil, c.interrupted()
}
