package faults

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"go.starlark.net/starlark"

	"github.com/faultline/faultline/internal/faults/eventlog"
	"github.com/faultline/faultline/internal/faults/proxy"
	"github.com/faultline/faultline/internal/faults/seccomp"
	"github.com/faultline/faultline/internal/faults/step"
)

// The endings of a run that are no error of the spec's.
var (
	errFinished   = errors.New("the test is over")
	errTerminated = errors.New("terminate_when was met")
	errTimedOut   = errors.New("the test timed out")
)

var errLogHasGap = fmt.Errorf("the test reads the event log, which keeps only %d events of traffic; send less", eventlog.Limit)

// run is one test with one seed.
type run struct {
	suite *suite
	spec  *spec
	test  *test
	seed  uint64
	log   *eventlog.Log
	// ctx ends with the test. The first cause given to end is the one that counts.
	ctx context.Context
	end context.CancelCauseFunc

	// These are filled before any service starts.
	instances   map[*service]*instance
	proxies     map[*endpoint]*proxy.Proxy
	supervisors map[*service]*seccomp.Supervisor
	closers     []func()

	// cursors belong to whichever thread has the turn.
	cursors    []*cursor
	newWatcher chan struct{}

	assertions, branches atomic.Int64

	crashing sync.Mutex
	crashes  []*problem

	mu      sync.Mutex
	armed   []*armed
	choices []choice
	orders  []string
	// steps says of each interface that was stepped whether a step succeeded.
	steps map[string]bool
	// lostAt is when a step on a service last got no answer.
	lostAt map[string]time.Time
	// stalled is where the body stood when it was stopped, and mode what a broken invariant stages.
	stalled  *problem
	mode     mode
	returned bool
}

func (s *suite) newRun(ctx context.Context, loaded *spec, name string, seed uint64, choices []choice) *run {
	r := &run{
		suite: s, spec: loaded, test: loaded.tests[name], seed: seed, choices: choices, mode: loaded.tests[name].mode,
		instances: map[*service]*instance{}, proxies: map[*endpoint]*proxy.Proxy{}, supervisors: map[*service]*seccomp.Supervisor{},
		newWatcher: make(chan struct{}, 1), steps: map[string]bool{}, lostAt: map[string]time.Time{},
	}
	r.ctx, r.end = context.WithCancelCause(ctx)
	r.log = eventlog.New(func() {
		r.end(fmt.Errorf("the test logged over %d events; take fewer steps, or trace and observe less", eventlog.Limit))
	})
	loaded.run = r
	return r
}

// read passes on what a spec is about to read of the log. If that has a gap it ends the test, since
// the missing events could have changed any answer.
func (r *run) read(log []*eventlog.Event) []*eventlog.Event {
	if r.log.Dropped() > 0 {
		r.end(errLogHasGap)
	}
	return log
}

// execute runs the test from the start of its services to their end.
func (r *run) execute(parent context.Context) TestResult {
	began := time.Now()
	r.startMonitors()
	work, abandon := context.WithCancelCause(parent)
	defer abandon(errFinished)
	watching, stopWatching := context.WithCancel(work)
	watched := make(chan error, 1)
	go func() {
		err := r.keepWatch(watching, work)
		if err != nil {
			r.end(err)
		}
		watched <- err
	}()
	var debugging sync.WaitGroup
	if r.suite.Debug {
		debugging.Go(func() { r.debug(watching) })
	}

	if err := r.start(); err != nil {
		r.end(err)
	} else {
		timer := time.AfterFunc(time.Duration(r.test.timeout), func() { r.end(errTimedOut) })
		r.end(cmp.Or(abandonable(r.ctx, func() error { return r.spec.enter(r.ctx, (*thread).script) }), errFinished))
		timer.Stop()
	}
	crashes := r.awaitCrashes()

	stopWatching()
	patience := time.AfterFunc(time.Duration(max(defaultTimeout, r.test.timeout)), func() { abandon(errors.New("the monitors did not finish in time")) })
	late := abandonable(work, func() error { return <-watched })
	patience.Stop()
	debugging.Wait()

	result := r.conclude(parent, late, crashes)
	result.Output = r.stop(result.Result == Pass)
	result.DurationMS = time.Since(began).Milliseconds()
	return result
}

func (r *run) startMonitors() {
	monitors := slices.DeleteFunc(slices.Clone(r.spec.monitors), func(m *monitor) bool { return m.scoped })
	monitors = append(monitors, r.test.monitors...)
	for _, a := range r.test.faults {
		monitors = append(monitors, a.monitors...)
	}
	for i, m := range monitors {
		if !slices.Contains(monitors[:i], m) {
			r.watchFrom(0, &monitorWatch{monitor: m, state: m.initial})
		}
	}
}

// script is all the Starlark of a test, in order.
func (t *thread) script() (err error) {
	r, test := t.run, t.run.test
	defer func() {
		if err != nil && r.ctx.Err() != nil {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.stalled = explain(err, timeoutNoFaults)
		}
	}()
	if test.setup != nil {
		if _, err := t.call(test.setup); err != nil {
			return err
		}
	}
	for _, condition := range test.assume {
		if err := t.assume(condition); err != nil {
			return err
		}
	}
	var declared []*armed
	for _, a := range test.faults {
		armed, err := r.arm(a.injections, false)
		if declared = append(declared, armed...); err != nil {
			return explain(err, loadFailed).at(test.position)
		}
	}
	began := time.Now()
	result, err := t.runBody()
	if err != nil {
		return err
	}
	elapsed := time.Since(began)
	r.lift(func(a *armed) bool { return slices.Contains(declared, a) })
	for _, expect := range test.expect {
		if err := t.judge(expect, result, elapsed); err != nil {
			return explain(err, specError).at(test.position)
		}
	}
	return t.checkInvariants()
}

// runBody returns when the body does or, given terminate_when, when that is met.
func (t *thread) runBody() (result starlark.Value, err error) {
	r, test := t.run, t.run.test
	ctx, terminate := context.WithCancelCause(t.ctx)
	defer terminate(errFinished)
	r.log.Add(eventlog.BodyStart, "", nil)
	for _, expect := range test.expect {
		if p, ok := expect.(*property); ok {
			r.watch(&propertyWatch{property: p})
		}
	}
	onMet := func() { terminate(errTerminated) }
	switch condition := test.terminateWhen.(type) {
	case *property:
		r.watch(&propertyWatch{property: condition, onMet: onMet})
	case *matcher:
		always := starlark.NewBuiltin("terminate_when", func(*starlark.Thread, *starlark.Builtin, starlark.Tuple, []starlark.Tuple) (starlark.Value, error) {
			return starlark.True, nil
		})
		r.watch(&propertyWatch{property: &property{name: "eventually", predicate: always, from: condition}, onMet: onMet})
	}
	result = starlark.None
	t.wait(func() {
		if test.body != nil {
			err = t.enter(ctx, func(body *thread) error {
				value, err := body.call(test.body)
				if err == nil {
					result = value
				}
				return err
			})
		}
		if err != nil {
			return
		}
		r.mu.Lock()
		r.returned = true
		r.mu.Unlock()
		r.log.Add(eventlog.BodyEnd, "", nil)
		if test.terminateWhen != nil {
			<-ctx.Done()
			err = context.Cause(ctx)
		}
	})
	if _, failed := errors.AsType[*problem](err); !failed && errors.Is(context.Cause(ctx), errTerminated) {
		err = nil
	}
	return result, err
}

// checkInvariants looks at the system once it is whole again: no fault in force, and every service up.
func (t *thread) checkInvariants() (err error) {
	r := t.run
	if len(t.invariants) == 0 {
		return nil
	}
	r.lift(func(*armed) bool { return true })
	t.wait(func() {
		for _, svc := range t.services {
			if err == nil && svc.mock == nil {
				err = r.revive(svc)
			}
		}
	})
	for i := 0; err == nil && i < len(t.invariants); i++ {
		in := t.invariants[i]
		var answer starlark.Value
		if answer, err = t.call(in.check); err == nil {
			err = t.verdict(answer, in.check, "the invariant "+in.name+" does not hold")
		}
		if err != nil {
			r.mu.Lock()
			r.mode = cmp.Or(r.mode, in.mode)
			r.mu.Unlock()
		}
	}
	return err
}

func (r *run) stepped(e *endpoint, reply step.Reply) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.steps[e.path()] = r.steps[e.path()] || reply.OK()
	if reply.Error != "" {
		r.lostAt[e.owner.name] = time.Now()
	}
}

// heard takes a line that a service printed.
func (r *run) heard(svc *service, stream, line string) {
	if slices.Contains(svc.observe, stream) {
		r.log.Add(stream, svc.name, eventlog.Fields{"body": line})
	} else if r.suite.Debug {
		r.print(fmt.Sprintf("%s %s: %s", svc.name, stream, line))
	}
}

func (r *run) print(line string) {
	if r.suite.Print != nil {
		r.suite.printing.Lock()
		defer r.suite.printing.Unlock()
		r.suite.Print(line)
	}
}

func (r *run) debug(ctx context.Context) {
	for seen, last := 0, false; !last; {
		last = ctx.Err() != nil
		for log := r.log.Await(ctx, seen); seen < len(log); seen++ {
			r.print(fmt.Sprintf("%8.1f ms  %s %s", log[seen].TimeMS, cmp.Or(log[seen].Service, r.test.name), log[seen].Summary()))
		}
	}
}
