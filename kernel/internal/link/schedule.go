package link

import (
	"context"
	"fmt"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/faultline/faultline/internal/flow"
	"github.com/faultline/faultline/kernel/internal/wire"
)

// mostRegistrations bounds the flows of one handler that is registered in many places.
const mostRegistrations = 3

// job is one flow to run. Whether it is wanted depends on the flows before it, but its outcome does not.
type job struct {
	task
	fn      *function
	site    flow.Site // of its registration, if it has one
	isEntry bool
	once    sync.Once
	begun   atomic.Bool
	done    atomic.Bool
	outcome

	digest wire.Hash // of its task
	// A job that was recalled has no task. It has its place among the jobs that another one made.
	maker  *job
	place  int
	remake sync.Once
	remade []*job
}

// outcome is all that is kept of a flow.
type outcome struct {
	covered  []*function // it ran all of each
	jobs     []*job      // the handlers that it registered, and the closures that it did not run
	hasEntry bool
	report   string
	failure  string // what it panicked with
}

type jobKey struct {
	fn   *function
	site flow.Site
}

// schedule takes in the outcomes of flows in one fixed order, while other goroutines run ahead of it.
type schedule struct {
	p       *program
	worker  *program
	reader  Reader
	facts   *facts // nil if outcomes are not stored
	units   map[wire.Hash]*unit
	pending []*job
	queued  map[jobKey]bool

	declaredHandlers int
	runs             map[*function]int
	offered          map[*function]int
	ahead            chan *job // those that are all but sure to be wanted
	urgent           chan *job // the same, for pending ones
}

func (p *program) runAll(ctx context.Context, reader Reader) {
	order := p.callersFirst()
	s := &schedule{declaredHandlers: p.countDeclaredHandlers(), p: p, reader: reader, queued: map[jobKey]bool{}, runs: map[*function]int{}, offered: map[*function]int{}}
	if p.store != nil {
		p.digestLearned(reader.Salt)
		s.facts, s.units = p.facts, map[wire.Hash]*unit{}
		for _, u := range p.units {
			s.units[u.id] = u
		}
	}
	s.worker = s.newWorker()
	var jobs []*job
	for _, fn := range order {
		if fn.matters() || fn.hosts {
			jobs = append(jobs, &job{fn: fn, task: task{closure: &closure{fn: fn}, called: fn.called && !p.isHandler(fn)}})
		}
	}
	defer s.runAhead(jobs)()
	for _, first := range jobs {
		if s.runs[first.fn] > 0 {
			continue
		}
		for s.pending = append(s.pending, first); len(s.pending) > 0 && ctx.Err() == nil; {
			j := s.pending[0]
			s.pending[0], s.pending = nil, s.pending[1:]
			if s.runs[j.fn]++; s.runs[j.fn] <= mostRegistrations && (j.isEntry || !j.fn.covered.Load() || p.isHandler(j.fn)) {
				s.await(j)
				s.take(j)
			}
		}
	}
}

// runAhead starts a goroutine for each other core, and returns what stops them.
func (s *schedule) runAhead(jobs []*job) (stop func()) {
	const jobsPerWorker = 8 // fewer do not repay a worker's arena
	const mostUrgent = 4096
	workers := min(runtime.GOMAXPROCS(0)-1, len(s.p.functions)/jobsPerWorker)
	if workers == 0 || s.p.keepsFlows {
		return func() {}
	}
	s.ahead, s.urgent = make(chan *job, len(jobs)), make(chan *job, mostUrgent)
	named := map[*function]bool{}
	for _, u := range s.p.units {
		for _, callee := range u.body.callees {
			named[callee] = true
		}
	}
	for _, fn := range s.p.functions {
		for _, callee := range fn.callees {
			named[callee] = true
		}
	}
	for _, j := range jobs {
		if !named[j.fn] {
			s.ahead <- j
		}
	}
	stopped := make(chan struct{})
	var running sync.WaitGroup
	for range workers {
		worker := s.newWorker()
		running.Go(func() {
			for {
				select {
				case <-stopped:
					return
				case j := <-s.urgent:
					s.attempt(worker, j)
				case j := <-s.ahead:
					s.attempt(worker, j)
				}
			}
		})
	}
	return func() {
		close(stopped)
		running.Wait()
	}
}

// attempt runs a job, unless it has begun or has been made needless.
func (s *schedule) attempt(worker *program, j *job) {
	if !j.begun.Load() && (j.isEntry || !j.fn.covered.Load()) {
		s.finish(worker, j)
	}
}

// await runs a job, or other jobs while another goroutine runs that one.
func (s *schedule) await(j *job) {
	for j.begun.Load() && !j.done.Load() && len(s.urgent)+len(s.ahead) > 0 {
		select {
		case other := <-s.urgent:
			s.attempt(s.worker, other)
		case other := <-s.ahead:
			s.attempt(s.worker, other)
		default:
		}
	}
	s.finish(s.worker, j)
}

func (s *schedule) finish(worker *program, j *job) {
	j.once.Do(func() {
		j.begun.Store(true)
		defer j.done.Store(true)
		j.outcome = s.run(worker, j)
	})
}

func (s *schedule) run(worker *program, j *job) (out outcome) {
	defer func() {
		if cause := recover(); cause != nil {
			out = outcome{failure: fmt.Sprint(cause)}
		}
	}()
	if s.facts != nil {
		if j.digest == 0 {
			j.digest = newDigester(worker).task(j.task)
		}
		if known, ok := s.recall(j); ok {
			return known
		}
	}
	r := worker.runFlow(s.taskOf(worker, j))
	out = outcome{covered: r.covered, jobs: r.jobs, hasEntry: r.flow.Entry != nil}
	if s.p.keepsFlows {
		r.flow.Unused = s.useOf(j.fn, out) == Unused
	}
	out.report = s.reader.Study(r.flow)
	if s.facts != nil {
		r.readMeanings()
		d := newDigester(worker)
		for _, next := range out.jobs {
			next.digest = d.task(next.task)
		}
		s.store(j, out, worker.readings)
	}
	worker.giveBack(r)
	return out
}

func (s *schedule) take(j *job) {
	if j.failure != "" {
		s.p.summary.Panics[j.fn.unit.name] = j.failure
		return
	}
	for _, fn := range j.covered {
		fn.covered.Store(true)
	}
	s.reader.Take(j.report, s.useOf(j.fn, j.outcome))
	for _, next := range j.jobs {
		if key := (jobKey{next.fn, next.site}); !s.queued[key] && (next.isEntry || !next.fn.covered.Load()) {
			s.queued[key] = true
			s.pending = append(s.pending, next)
			s.offer(next)
		}
	}
	j.outcome = outcome{}
}

// offer lets another goroutine run a pending job, unless its function will have had all of its flows by then.
func (s *schedule) offer(j *job) {
	if s.offered[j.fn] = max(s.offered[j.fn], s.runs[j.fn]) + 1; s.offered[j.fn] <= mostRegistrations {
		select {
		case s.urgent <- j:
		default:
		}
	}
}

// newWorker returns a view of the settled program for one goroutine.
func (s *schedule) newWorker() *program {
	worker := *s.p
	if worker.workroom = (workroom{}); s.facts != nil {
		worker.readings = &readings{}
	}
	return &worker
}
