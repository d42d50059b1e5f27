package faults

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/faultline/faultline/internal/faults/eventlog"
	"github.com/faultline/faultline/internal/faults/process"
	"github.com/faultline/faultline/internal/faults/proxy"
	"github.com/faultline/faultline/internal/faults/seccomp"
)

const (
	stopGrace    = 2 * time.Second
	setupTimeout = 10 * time.Minute
)

// prepare builds everything that runs inside Faultline: proxies and syscall supervisors.
func (r *run) prepare() error {
	filters := r.spec.filters(r.test)
	for _, svc := range r.spec.services {
		if r.instances[svc] = r.suite.kept[svc.name]; r.instances[svc] == nil {
			r.instances[svc] = &instance{}
			for _, e := range svc.interfaces {
				if err := process.CheckPort(e.port); err != nil {
					return portTaken.errorf("%s cannot start: %v", svc.name, err).about(svc.name)
				}
			}
		}
		r.instances[svc].owner.Store(r)
		if syscalls := filters[svc]; len(syscalls) > 0 {
			supervisor, err := seccomp.New(seccomp.Config{Name: svc.name, Syscalls: syscalls, Seed: r.seed, OnEvent: func(e seccomp.Event) { r.onSyscall(svc, e) }})
			if err != nil {
				return err
			}
			r.supervisors[svc], r.closers = supervisor, append(r.closers, supervisor.Close)
		}
	}
	for _, e := range r.spec.endpoints() {
		p, err := proxy.New(proxy.Config{
			Name: e.path(), Protocol: e.protocol, Upstream: process.Address(e.port), Seed: r.seed,
			OnEvent: func(happened proxy.Event) { r.onProxyEvent(e, happened) },
			OnBatch: func(batch proxy.Batch) { r.onProxyBatch(e, batch) },
		})
		if err != nil {
			return err
		}
		r.proxies[e], r.closers = p, append(r.closers, p.Close)
		if err := r.openDoors(e); err != nil {
			return launchFailed.errorf("the proxy of %s cannot listen: %v", e.path(), err).about(e.owner.name)
		}
	}
	return nil
}

// openDoors gives each caller, the test included, its own port on an interface's proxy. That is how the
// proxy knows who calls. The port that a spec sees goes to the service that calls, if there is just one.
func (r *run) openDoors(e *endpoint) error {
	sources := []string{testSource}
	var callers []string
	for _, svc := range r.spec.services {
		if svc == e.owner || svc.mock != nil {
			continue
		}
		if sources = append(sources, svc.name); slices.Contains(r.spec.callees(svc), e.owner) {
			callers = append(callers, svc.name)
		}
	}
	public := testSource
	if len(callers) == 1 {
		public = callers[0]
	}
	for _, source := range sources {
		port, err := r.suite.door(source, e, source == public)
		if err != nil {
			return err
		}
		listener, err := process.Listen(port)
		if err == nil {
			err = r.proxies[e].Serve(source, listener)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// start brings every service up, dependencies first.
func (r *run) start() error {
	if err := r.prepare(); err != nil {
		return err
	}
	for _, svc := range r.spec.services {
		if err := r.startService(svc); err != nil {
			return err
		}
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	clear(r.steps) // those of a seed are no part of the test
	return nil
}

func (r *run) startService(svc *service) error {
	hook := svc.seed
	switch {
	case r.ctx.Err() != nil:
		return context.Cause(r.ctx)
	case svc.mock != nil:
		for _, e := range svc.interfaces {
			listener, err := process.Listen(e.port)
			if err != nil {
				return portTaken.errorf("%s cannot start: %v", svc.name, err).about(svc.name)
			}
			r.closers = append(r.closers, r.serveMock(e, listener))
		}
		r.log.Add(eventlog.ServiceStarted, svc.name, nil)
		r.log.Add(eventlog.ServiceReady, svc.name, nil)
	case r.suite.kept[svc.name] != nil:
		if svc.reset != nil {
			hook = svc.reset
		}
	default:
		if err := r.freshData(svc); err != nil {
			return err
		}
		if err := r.restart(svc, false); err != nil {
			return err
		}
	}
	if hook == nil {
		return nil
	}
	ctx, cancel := context.WithTimeoutCause(r.ctx, time.Duration(max(defaultTimeout, r.test.timeout)), errors.New("it timed out"))
	defer cancel()
	err := abandonable(ctx, func() error {
		return r.spec.enter(ctx, func(t *thread) error {
			_, err := t.offer(hook, svc)
			return err
		})
	})
	if err != nil {
		cause := explain(err, launchFailed)
		p := launchFailed.errorf("%s could not be seeded: %s", svc.name, cause.Message).about(svc.name)
		p.File, p.Line, p.Suggestion = cause.File, cause.Line, "correct the service's seed=, reset= or sql="
		return p
	}
	return nil
}

// freshData gives a service a data folder as its setup commands left it. They run once in a suite,
// since copying what initdb made is ten times as quick as running it.
func (r *run) freshData(svc *service) error {
	data, template := r.spec.dataDir(svc.name), filepath.Join(r.spec.temp, "setup-"+svc.name)
	if failure := r.suite.setupFailures[svc.name]; failure != nil {
		return failure
	}
	err := errors.Join(os.RemoveAll(data), os.MkdirAll(filepath.Dir(data), 0o711), os.Chmod(filepath.Dir(data), 0o711))
	_, missing := os.Stat(template)
	if err == nil && missing == nil {
		err = process.CopyFolder(template, data)
	} else if err == nil {
		err = os.Mkdir(data, 0o700)
	}
	if err == nil && svc.unprivileged {
		err = process.HandOver(data)
	}
	if err == nil && missing != nil && len(svc.setup) > 0 {
		for _, command := range svc.setup {
			if failure := r.runSetup(svc, command); failure != nil {
				r.suite.setupFailures[svc.name] = failure.about(svc.name)
				return r.suite.setupFailures[svc.name]
			}
		}
		err = process.CopyFolder(data, template)
	}
	if err != nil {
		return launchFailed.errorf("the data folder of %s cannot be made: %v", svc.name, err).about(svc.name)
	}
	return nil
}

func (r *run) runSetup(svc *service, command []string) *problem {
	p, err := r.suite.keeper.Start(r.options(svc, command[0], command[1:]))
	if err != nil {
		return r.cannotRun(svc, command[0], err)
	}
	select {
	case <-p.Exited():
	case <-r.ctx.Done():
	case <-time.After(setupTimeout):
	}
	p.Kill()
	if clean, how := p.Exit(); !clean {
		return withOutput(launchFailed.errorf("the setup of %s failed: %s ended with %s", svc.name, filepath.Base(command[0]), how), p)
	}
	return nil
}

func (r *run) options(svc *service, program string, args []string) process.Options {
	options := process.Options{
		Path: r.spec.programPath(program), Dir: svc.cwd, Env: r.environment(svc), Unprivileged: svc.unprivileged,
	}
	if !filepath.IsAbs(svc.cwd) {
		options.Dir = filepath.Join(r.spec.folder, svc.cwd)
	}
	for _, arg := range args {
		options.Args = append(options.Args, r.reroute(svc, "", arg))
	}
	return options
}

func (r *run) cannotRun(svc *service, program string, err error) *problem {
	dir := r.options(svc, program, nil).Dir
	pathError, _ := errors.AsType[*fs.PathError](err)
	switch _, missing := os.Stat(dir); {
	case missing != nil:
		return launchFailed.errorf("%s cannot start in %s: %v", svc.name, dir, errors.Unwrap(missing))
	case svc.unprivileged && os.Geteuid() == 0 && errors.Is(err, fs.ErrPermission):
		p := launchFailed.errorf("%s cannot start: the user nobody may not run %s in %s", svc.name, program, dir)
		p.Suggestion = "put the program where every user can read it, and set cwd=data_dir(...)"
		return p
	case errors.Is(err, exec.ErrNotFound):
		p := launchFailed.errorf("%s cannot start: the program %s was not found on the PATH", svc.name, program)
		p.Suggestion = fmt.Sprintf("install it, or write ./%s for a program beside the spec", program)
		return p
	case pathError != nil:
		err = pathError.Err
	}
	p := launchFailed.errorf("%s cannot start: the program %s cannot be run (%v)", svc.name, program, err)
	p.Suggestion = "build it first, or correct its path, which is relative to the spec's folder"
	return p
}

// withOutput adds a process's last lines to a problem. The process must have been killed.
func withOutput(p *problem, from *process.Process) *problem {
	const shown = 8
	if lines, _ := from.Output(0); len(lines) > 0 {
		p.Message += "; its last output:\n" + strings.Join(lines[max(0, len(lines)-shown):], "\n")
	} else {
		p.Message += "; it printed nothing"
	}
	return p
}

// stop ends the services, dependents first. It keeps those marked reuse= after a test that passed.
func (r *run) stop(passed bool) (output []ServiceOutput) {
	r.lift(func(*armed) bool { return true })
	for _, svc := range slices.Backward(r.spec.services) {
		in := r.instances[svc]
		if in == nil {
			continue
		}
		in.changing.Lock()
		l := in.current.Load()
		in.changing.Unlock()
		delete(r.suite.kept, svc.name)
		switch {
		case l == nil:
		// A syscall filter belongs to one test's seed, so its service cannot be kept.
		case svc.reuse && passed && l.watched.Load() && r.supervisors[svc] == nil:
			r.suite.kept[svc.name] = in
		default:
			l.watched.Store(false)
			for _, e := range svc.interfaces {
				if p := r.proxies[e]; p != nil {
					p.Close() // a server that waits for its clients to leave would use up its grace
				}
			}
			if lines, _ := l.Output(l.preamble); len(lines) > 0 && !passed {
				output = slices.Insert(output, 0, ServiceOutput{svc.name, lines})
			}
			l.Stop(stopGrace)
		}
	}
	for _, closer := range slices.Backward(r.closers) {
		closer()
	}
	return output
}
