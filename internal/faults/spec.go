package faults

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"time"

	"go.starlark.net/starlark"
)

const (
	// maxSteps stops a call that loops forever, after about a second.
	maxSteps = 50_000_000
	// stepsPerTurn is how long a thread computes before it lets another run.
	stepsPerTurn = 100_000
	loadTimeout  = 20 * time.Second
	// unwinding is how long a cancelled thread has to return. One that is deep in a builtin is left behind.
	unwinding = 2 * time.Second
)

// spec is one evaluation of a program: what it declared, and the test that runs on it.
type spec struct {
	*program
	// turn is held while Starlark runs and released while it waits. So parallel branches, mocks and
	// monitors can share lists and dicts, which Starlark would otherwise have to freeze.
	turn sync.Mutex

	globals     starlark.StringDict
	modules     map[string]starlark.StringDict // nil for one that is still loading
	portsTaken  int
	services    []*service // dependencies first, since depends_on can name only what exists
	tests       map[string]*test
	scenarios   []*scenario
	assumptions []*assumption
	monitors    []*monitor
	invariants  []*invariant
	// run is nil while the files load.
	run *run
}

// load evaluates the program's files.
func (p *program) load(ctx context.Context) (*spec, *problem) {
	ctx, cancel := context.WithTimeoutCause(ctx, loadTimeout, fmt.Errorf("the spec did not load in %s and was stopped", loadTimeout))
	defer cancel()
	s := &spec{program: p, modules: map[string]starlark.StringDict{}, tests: map[string]*test{}}
	err := abandonable(ctx, func() error {
		return s.enter(ctx, func(t *thread) (err error) {
			if s.globals, err = t.loadModule(filepath.Clean(p.File)); err != nil {
				return err
			}
			return s.discoverTests()
		})
	})
	if err != nil {
		return nil, explain(err, loadFailed)
	}
	return s, nil
}

// abandonable runs work, and stops waiting for it soon after ctx ends.
func abandonable(ctx context.Context, work func() error) error {
	done := make(chan error, 1)
	go func() { done <- work() }()
	select {
	case err := <-done:
		return err
	case <-ctx.Done():
	}
	select {
	case err := <-done:
		return err
	case <-time.After(unwinding):
		return context.Cause(ctx)
	}
}

func (s *spec) testNames() []string { return slices.Sorted(maps.Keys(s.tests)) }

func (s *spec) service(name string) *service {
	for _, svc := range s.services {
		if svc.name == name {
			return svc
		}
	}
	return nil
}

// thread is one line of execution in a spec.
type thread struct {
	*spec
	ctx   context.Context
	inner *starlark.Thread
	// watching names the callback that runs, if it may only read, and visible is how much of the log it sees.
	watching string
	visible  int
	// budget is the step count at which the thread is stopped.
	budget uint64
}

const threadKey = "thread"

// enter runs work on a new thread, which ends when ctx does.
func (s *spec) enter(ctx context.Context, work func(*thread) error) (err error) {
	t := &thread{spec: s, ctx: ctx, inner: &starlark.Thread{}, budget: maxSteps}
	t.inner.SetLocal(threadKey, t)
	t.inner.SetMaxExecutionSteps(stepsPerTurn)
	var stopped *problem
	t.inner.OnMaxSteps = func(inner *starlark.Thread) {
		if inner.Steps >= t.budget {
			blame := specError
			if s.run == nil {
				blame = loadFailed
			}
			stopped = blame.errorf("the spec seems to loop forever, and was stopped after %d million steps", maxSteps/1_000_000).at(s.runaway(inner.CallStack()))
			inner.Cancel(stopped.Message)
		}
		inner.SetMaxExecutionSteps(inner.Steps + stepsPerTurn)
		t.wait(runtime.Gosched)
	}
	t.inner.Print = func(_ *starlark.Thread, message string) {
		if s.run != nil {
			s.run.print(message)
		} else if s.printLoading != nil {
			s.printLoading(message)
		}
	}
	t.inner.Load = func(inner *starlark.Thread, name string) (starlark.StringDict, error) {
		if !strings.HasPrefix(name, "@") && !filepath.IsAbs(name) {
			name = filepath.Join(filepath.Dir(inner.CallFrame(0).Pos.Filename()), name)
		}
		return t.loadModule(name)
	}
	defer context.AfterFunc(ctx, func() { t.inner.Cancel(context.Cause(ctx).Error()) })()

	s.turn.Lock()
	defer s.turn.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("internal error: %v; this is a bug in Faultline, please report it", cause)
		}
	}()
	if err = work(t); stopped != nil {
		return stopped
	}
	return err
}

// wait lets other threads run during work, which must not touch Starlark values.
func (t *thread) wait(work func()) {
	t.turn.Unlock()
	defer t.turn.Lock()
	work()
}

// interrupted returns an error once the thread should stop.
func (t *thread) interrupted() error { return context.Cause(t.ctx) }

func (t *thread) call(fn starlark.Value, args ...starlark.Value) (starlark.Value, error) {
	return starlark.Call(t.inner, fn, args, nil)
}

// offer calls a function with an argument that it is free not to take.
func (t *thread) offer(fn, arg starlark.Value) (starlark.Value, error) {
	if f, ok := fn.(*starlark.Function); ok && f.NumParams() == 0 {
		return t.call(fn)
	}
	return t.call(fn, arg)
}

func (p *program) moduleKey(name string) string {
	if strings.HasPrefix(name, "@") {
		return name
	}
	return p.absolute(name)
}

func (t *thread) loadModule(name string) (starlark.StringDict, error) {
	key := t.moduleKey(name)
	if globals, seen := t.modules[key]; seen {
		if globals == nil {
			return nil, errors.New("the files load each other in a cycle")
		}
		return globals, nil
	}
	f, err := t.compile(name)
	if err != nil {
		return nil, err
	}
	t.modules[key] = nil
	globals, err := f.compiled.Init(t.inner, predeclared)
	t.modules[key] = globals
	return globals, err
}
