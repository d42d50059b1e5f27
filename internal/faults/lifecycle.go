package faults

import (
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/faultline/faultline/internal/faults/eventlog"
	"github.com/faultline/faultline/internal/faults/process"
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
		return r.cannotRun(svc, svc.binary, err).about(svc.name)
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

// revive returns once a service is up. One whose syscalls were failed may run and yet be recovering.
func (r *run) revive(svc *service) error {
	if err := r.restart(svc, false); err != nil {
		return err
	}
	hurt := slices.ContainsFunc(r.armedSoFar(), func(a *armed) bool {
		return a.service == svc && a.Action == actionDeny && a.active.Hits() > 0
	})
	if !hurt || svc.healthcheck == nil {
		return nil
	}
	if failure := svc.healthcheck.await(r.ctx, svc, r.instances[svc].current.Load().Process); failure != nil {
		return neverRecovered.errorf("once its faults were lifted, %s", failure.Message).about(svc.name)
	}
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
		r.log.Add(eventlog.ServiceKilled, svc.name, nil)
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
