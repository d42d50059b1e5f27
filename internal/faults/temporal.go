package faults

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/faultline/faultline/internal/faults/eventlog"
)

// trace is the log up to some event, which a predicate is given.
type trace struct {
	opaque
	log []*eventlog.Event
}

func traceOf(log []*eventlog.Event) *trace { return &trace{log: log} }

func (t *trace) String() string             { return fmt.Sprintf("<trace of %d events>", len(t.log)) }
func (t *trace) Type() string               { return "trace" }
func (t *trace) Len() int                   { return len(t.log) }
func (t *trace) Index(i int) starlark.Value { return event{Event: t.log[i]} }
func (t *trace) AttrNames() []string        { return []string{"count", "event", "events", "first", "last"} }

func (t *trace) Iterate() starlark.Iterator {
	all := make(starlark.Tuple, len(t.log))
	for i := range all {
		all[i] = t.Index(i)
	}
	return all.Iterate()
}

func (t *trace) Attr(name string) (starlark.Value, error) {
	if !slices.Contains(t.AttrNames(), name) {
		return nil, nil
	}
	return builtin{running, func(c *call) (starlark.Value, error) {
		_, found, err := c.search(t.log, math.MaxInt)
		switch {
		case name == "events":
			return starlark.NewList(found), err
		case name == "count":
			return starlark.MakeInt(len(found)), err
		case len(found) == 0:
			return nil, err
		case name == "first":
			return found[0], nil
		}
		return found[len(found)-1], nil
	}}.named(name), nil
}

// property is eventually(pred) or always(pred), within the events from one matcher to another.
type property struct {
	opaque
	name      string
	predicate starlark.Callable
	from, to  *matcher
	position  syntax.Position
}

func (p *property) String() string { return p.name + "(" + p.predicate.Name() + ")" }
func (p *property) Type() string   { return "property" }

func eventually(c *call) (starlark.Value, error) {
	p := &property{name: c.name, position: c.position()}
	var anchor many[matcher]
	if err := c.unpack("pred", &p.predicate, "anchor?", &anchor); err != nil {
		return nil, err
	}
	if len(anchor) > 0 {
		p.from = &anchor[0]
	}
	return p, c.startProperty(p)
}

func always(c *call) (starlark.Value, error) {
	p := &property{name: c.name, position: c.position()}
	var between many[matcher]
	if err := c.unpack("pred", &p.predicate, "between?", &between); err != nil {
		return nil, err
	}
	if len(between) == 2 {
		p.from, p.to = &between[0], &between[1]
	} else if len(between) > 0 {
		return nil, c.errorf("between is a pair of matchers")
	}
	return p, c.startProperty(p)
}

// startProperty puts a property in force if a test is running. At the top level it is only a value for expect=.
func (c *call) startProperty(p *property) error {
	if err := c.readOnly("a predicate", p.predicate); err != nil || c.run == nil {
		return err
	}
	if err := c.require(acting); err != nil {
		return err
	}
	c.run.watch(&propertyWatch{property: p})
	return nil
}

// watcher is shown the log as it grows, one event at a time. An error ends the test.
type watcher interface {
	see(t *thread, log []*eventlog.Event) error
}

type propertyWatch struct {
	*property
	// start is the index of the window's first event, once that is known.
	start            int
	scanned          int
	open, done, held bool
	// onMet, if set, makes this a condition to wait for, and no assertion.
	onMet func()
	// undecided is the last error of a predicate that met None.
	undecided error
}

func (w *propertyWatch) see(t *thread, log []*eventlog.Event) error {
	last := log[len(log)-1]
	for w.open = w.open || w.from == nil; !w.open && w.scanned < len(log); w.scanned++ {
		var err error
		if w.open, err = t.matches(w.from, log[w.scanned]); err != nil {
			return err
		}
		w.start = w.scanned
	}
	if !w.open || w.done {
		return nil
	}
	window := log
	if w.name == "eventually" {
		window = log[w.start:]
	}
	answer, err := t.offer(w.predicate, traceOf(window))
	switch {
	// t.event(...).amount has no answer until there is such an event.
	case err != nil && strings.Contains(err.Error(), "NoneType"):
		w.undecided, err = err, nil
	case err != nil:
		return err
	case w.name == "always" && !bool(answer.Truth()):
		return assertionMismatch.errorf("always failed: %s is false at %s", w.predicate.Name(), event{Event: last}).at(w.position)
	case bool(answer.Truth()):
		w.held, w.done = true, w.name == "eventually"
		if w.onMet != nil {
			w.onMet()
		}
	}
	if w.to != nil && len(log)-1 > w.start {
		w.done, err = t.matches(w.to, last)
	}
	return err
}

// unmet says why a property that has not failed does not hold either, or returns nil.
func (w *propertyWatch) unmet() *problem {
	switch {
	case w.held || w.onMet != nil:
	case w.name == "eventually":
		return assertionMismatch.errorf("eventually failed: %s was never true", w.predicate.Name()).at(w.position)
	case w.undecided != nil:
		return assertionMismatch.errorf("always could never be judged: %v", w.undecided).at(w.position)
	}
	return nil
}

// monitor is a state machine over the events that match.
type monitor struct {
	opaque
	name          string
	on            matcher
	initial       starlark.Value
	update, check starlark.Callable
	position      syntax.Position
	// scoped is set once a test or an assumption lists it, which keeps it from other tests.
	scoped bool
}

func (m *monitor) String() string { return "<monitor " + m.name + ">" }
func (m *monitor) Type() string   { return "monitor" }

func declareMonitor(c *call) (starlark.Value, error) {
	m := &monitor{initial: starlark.None, position: c.position()}
	if err := c.unpack("name", &m.name, "on??", &m.on, "state_init?", &m.initial, "update??", &m.update, "check??", &m.check); err != nil {
		return nil, err
	}
	role := "the monitor " + m.name
	if err := errors.Join(c.readOnly(role, m.update), c.readOnly(role, m.check), c.readOnly(role, m.on.where)); err != nil {
		return nil, err
	}
	if c.run == nil {
		c.monitors = append(c.monitors, m)
		return m, nil
	}
	c.run.watchFrom(len(c.history()), &monitorWatch{monitor: m, state: m.initial})
	return m, c.require(acting)
}

type monitorWatch struct {
	*monitor
	state   starlark.Value
	counted bool
}

func (w *monitorWatch) see(t *thread, log []*eventlog.Event) error {
	e := event{Event: log[len(log)-1]}
	matched, err := t.matches(&w.on, e.Event)
	if matched && w.update != nil {
		w.state, err = t.call(w.update, e, w.state)
	}
	if !matched || err != nil || w.check == nil {
		return err
	}
	if !w.counted {
		w.counted = true
		t.run.assertions.Add(1)
	}
	holds, err := t.call(w.check, e, w.state)
	if err == nil && !holds.Truth() {
		return assertionMismatch.errorf("the monitor %s failed at %s, with the state %s", w.name, e, brief(w.state)).at(w.position)
	}
	return err
}

// cursor is a watcher and how many events it has seen.
type cursor struct {
	watcher
	seen int
}

// watch starts a property on the log as it stands. The caller has the turn.
func (r *run) watch(w *propertyWatch) {
	if w.onMet == nil {
		r.assertions.Add(1)
	}
	r.watchFrom(max(0, len(r.log.Events())-1), w)
}

func (r *run) watchFrom(seen int, w watcher) {
	r.cursors = append(r.cursors, &cursor{w, seen})
	select {
	case r.newWatcher <- struct{}{}:
	default:
	}
}

// catchUp shows every watcher the events that it has not seen, and returns how many there now are.
func (r *run) catchUp(ctx context.Context) (int, error) {
	log := r.log.Events()
	if r.log.Dropped() > 0 {
		return 0, errLogHasGap
	}
	return len(log), r.spec.enter(ctx, func(t *thread) error {
		t.watching = "a monitor or a predicate"
		for _, c := range r.cursors {
			for c.seen < len(log) {
				t.visible, t.budget = c.seen+1, t.inner.Steps+maxSteps
				if err := c.see(t, log[:t.visible]); err != nil {
					return err
				}
				c.seen++
			}
		}
		return nil
	})
}

// keepWatch runs the watchers until ctx ends. It finishes the events in hand on the longer context
// of work, so that no monitor is stopped between its update and its check.
func (r *run) keepWatch(ctx, work context.Context) error {
	select {
	case <-r.newWatcher:
	case <-ctx.Done():
		if len(r.newWatcher) == 0 {
			return nil
		}
	}
	for {
		last := ctx.Err() != nil
		seen, err := r.catchUp(work)
		if last || err != nil {
			return err
		}
		waiting, wake := context.WithCancel(ctx)
		go func() {
			select {
			case <-r.newWatcher:
				wake()
			case <-waiting.Done():
			}
		}()
		r.log.Await(waiting, seen)
		wake()
	}
}
