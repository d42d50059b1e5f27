package faults

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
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

// instance is a service's process, and its successors after a restart. With reuse= it outlasts a test.
type instance struct {
	// owner is the run that hears of its output and its end.
	owner atomic.Pointer[run]
	// changing is held through a kill or a start, so that neither overtakes the other.
	changing sync.Mutex
	current  atomic.Pointer[life]
}

type life struct {
	*process.Process
	// watched is set while an exit would be the service's own doing.
	watched atomic.Bool
	// preamble is how many lines it printed while it started.
	preamble int
}

// listen retries briefly, since a process that is being forked holds every socket for a moment.
func listen(port int) (listener net.Listener, err error) {
	for range 20 {
		if listener, err = net.Listen("tcp", process.Address(port)); err == nil || process.CheckPort(port) != nil {
			break
		}
		time.Sleep(5 * time.Millisecond)
	}
	return listener, err
}

// prepare builds everything that runs inside Faultline: proxies and syscall supervisors.
func (r *run) prepare() error {
	filters := r.spec.filters()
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
		})
		if err != nil {
			return err
		}
		r.proxies[e], r.closers = p, append(r.closers, p.Close)
		for _, caller := range append([]*service{nil}, r.spec.services...) {
			if err := r.openDoor(caller, e); err != nil {
				return launchFailed.errorf("the proxy of %s cannot listen: %v", e.path(), err).about(e.owner.name)
			}
		}
	}
	return nil
}

// openDoor gives a caller, or the test if it is nil, its own port on an interface's proxy. That is
// how the proxy knows who calls.
func (r *run) openDoor(caller *service, e *endpoint) error {
	if caller != nil && (caller == e.owner || caller.mock != nil) {
		return nil
	}
	source, port := testSource, e.proxyPort
	if caller != nil {
		var err error
		if port, err = r.suite.door(caller, e); err != nil {
			return err
		}
		source = caller.name
	}
	listener, err := listen(port)
	if err != nil {
		return err
	}
	return r.proxies[e].Serve(source, listener)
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
	return nil
}

func (r *run) startService(svc *service) error {
	hook := svc.seed
	switch {
	case r.ctx.Err() != nil:
		return context.Cause(r.ctx)
	case svc.mock != nil:
		for _, e := range svc.interfaces {
			listener, err := listen(e.port)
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
				return failure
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
		return cannotRun(svc, command[0], err)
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

func cannotRun(svc *service, program string, err error) *problem {
	pathError, _ := errors.AsType[*fs.PathError](err)
	switch {
	case pathError != nil && pathError.Op == "chdir":
		return launchFailed.errorf("%s cannot start in %s: %v", svc.name, pathError.Path, pathError.Err)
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

// restart starts a service's process on the data that it has, and waits until it is healthy. One that
// is running is killed first if force is set, and otherwise left alone.
func (r *run) restart(svc *service, force bool) error {
	in := r.instances[svc]
	in.changing.Lock()
	defer in.changing.Unlock()
	if old := in.current.Load(); old != nil {
		if old.watched.Load() && !force {
			return nil
		}
		r.endLife(svc, old)
	}
	if r.ctx.Err() != nil {
		return context.Cause(r.ctx)
	}
	options := r.options(svc, svc.binary, plain(svc.args))
	options.OnLine = func(stream, line string) { in.owner.Load().heard(svc, stream, line) }
	if supervisor := r.supervisors[svc]; supervisor != nil {
		options.Start = supervisor.Start
	}
	r.log.Add(eventlog.ServiceStarted, svc.name, nil)
	p, err := r.suite.keeper.Start(options)
	if err != nil {
		return cannotRun(svc, svc.binary, err).about(svc.name)
	}
	l := &life{Process: p}
	in.current.Store(l)
	if svc.healthcheck != nil {
		if failure := svc.healthcheck.await(r.ctx, svc, p); failure != nil {
			p.Kill()
			return withOutput(failure, p).about(svc.name)
		}
	}
	_, l.preamble = p.Output(0)
	l.watched.Store(true)
	r.log.Add(eventlog.ServiceReady, svc.name, nil)
	go func() {
		<-p.Exited()
		in.owner.Load().exited(svc, l)
	}()
	return nil
}

func (r *run) kill(svc *service) {
	// Taking the lock first would deadlock with a start whose health check waits on the rule that kills.
	if l := r.instances[svc].current.Load(); l != nil {
		r.endLife(svc, l)
	}
}

func (r *run) endLife(svc *service, l *life) {
	if l.watched.Swap(false) {
		defer r.log.Add(eventlog.ServiceKilled, svc.name, nil)
	}
	l.Kill()
}

// exited notes a process that ended by itself, and fails the test if it ended badly.
func (r *run) exited(svc *service, l *life) {
	clean, how := l.Exit()
	if clean && l.Alive() { // it left a daemon
		return
	}
	r.crashing.Lock()
	defer r.crashing.Unlock()
	if !l.watched.Swap(false) {
		return
	}
	l.Kill()
	r.log.Add(eventlog.ServiceExited, svc.name, eventlog.Fields{"status": how})
	if !clean {
		crash := withOutput(serviceCrashed.errorf("%s crashed (%s)", svc.name, how), l.Process).about(svc.name)
		r.crashes = append(r.crashes, crash)
		r.end(crash)
	}
}

// awaitCrashes looks for a crash that the test's end has overtaken. A dying service drops its
// connections a little before it exits, so a step that has just lost one earns a short wait.
func (r *run) awaitCrashes() []*problem {
	const dying = 250 * time.Millisecond
	for svc, in := range r.instances {
		l := in.current.Load()
		if l == nil || !l.watched.Load() {
			continue
		}
		r.mu.Lock()
		patience := time.Until(r.lostAt[svc.name].Add(dying))
		r.mu.Unlock()
		if patience > 0 {
			select {
			case <-l.Exited():
			case <-time.After(patience):
			}
		}
		select {
		case <-l.Exited():
			r.exited(svc, l)
		default:
		}
	}
	r.crashing.Lock()
	defer r.crashing.Unlock()
	return slices.Clone(r.crashes)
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
