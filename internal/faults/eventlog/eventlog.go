// Package eventlog records what happens during one fault test, in one order.
package eventlog

import (
	"context"
	"iter"
	"maps"
	"sync"
	"time"
)

// The types of event.
const (
	ServiceStarted = "service_started"
	ServiceReady   = "service_ready"
	ServiceExited  = "service_exited"
	ServiceKilled  = "service_killed"
	BodyStart      = "body_start"
	BodyEnd        = "body_end"
	StepSend       = "step_send"
	StepRecv       = "step_recv"
	FaultApplied   = "fault_applied"
	FaultRemoved   = "fault_removed"
	Proxy          = "proxy"
	Mock           = "mock"
	Syscall        = "syscall"
	Stdout         = "stdout"
	Stderr         = "stderr"
)

// Fields are the details of an event.
type Fields map[string]string

// Event is one thing that happened. It does not change once logged.
type Event struct {
	Seq     int     `json:"seq"`
	TimeMS  float64 `json:"time_ms"`
	Type    string  `json:"type"`
	Service string  `json:"service,omitempty"`
	Fields  Fields  `json:"fields,omitempty"`
}

// Get returns a field, or the event's type or service.
func (e *Event) Get(name string) (string, bool) {
	switch name {
	case "type":
		return e.Type, true
	case "service":
		return e.Service, true
	}
	value, ok := e.Fields[name]
	return value, ok
}

// Limit is the most events of plain traffic that a log keeps, and also the most of all others.
const Limit = 500_000

// Log is safe for concurrent use.
type Log struct {
	began  time.Time
	onFull func()

	mu                       sync.Mutex
	events                   []*Event
	unread                   []unread // these follow events
	traffic, others, dropped int
	latest                   time.Duration
	grown                    chan struct{}
}

// unread is a run of events whose fields have not been worked out.
type unread struct {
	kind, service string
	elapsed       time.Duration
	fields        iter.Seq[Fields]
}

// New returns an empty log. It calls onFull for each event that Add cannot keep.
func New(onFull func()) *Log { return &Log{began: time.Now(), onFull: onFull} }

// Add logs an event. It takes over fields, and drops the empty ones.
func (l *Log) Add(kind, service string, fields Fields) {
	l.mu.Lock()
	if l.others == Limit {
		l.mu.Unlock()
		l.onFull()
		return
	}
	defer l.mu.Unlock()
	l.others++
	l.put(unread{kind, service, time.Since(l.began), func(yield func(Fields) bool) { yield(fields) }})
}

// AddTraffic logs count proxy events whose fields are worked out only when the log is next read, so
// that traffic does not wait for them. Past Limit they are only counted, so that a load can go on.
func (l *Log) AddTraffic(service string, at time.Time, count int, fields iter.Seq[Fields]) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.dropped > 0 || l.traffic+count > Limit {
		l.dropped += count
		l.wake()
		return
	}
	l.traffic += count
	l.put(unread{Proxy, service, at.Sub(l.began), fields})
}

func (l *Log) put(u unread) {
	// The clock may have been read before this turn came, and time must not run backwards.
	l.latest = max(l.latest, u.elapsed)
	u.elapsed = l.latest
	l.unread = append(l.unread, u)
	l.wake()
}

func (l *Log) wake() {
	if l.grown != nil {
		close(l.grown)
		l.grown = nil
	}
}

// Dropped counts the events of traffic that were not kept. A log with such a gap proves nothing.
func (l *Log) Dropped() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.dropped
}

// Events returns the log as it stands.
func (l *Log) Events() []*Event {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, u := range l.unread {
		elapsed := float64(u.elapsed.Microseconds()) / 1000
		for fields := range u.fields {
			maps.DeleteFunc(fields, func(_, value string) bool { return value == "" })
			l.events = append(l.events, &Event{Seq: len(l.events) + 1, TimeMS: elapsed, Type: u.kind, Service: u.service, Fields: fields})
		}
	}
	l.unread = nil
	return l.events[:len(l.events):len(l.events)]
}

// Await returns the log once it has more than seen events, or as it stands when an event is dropped or ctx ends.
func (l *Log) Await(ctx context.Context, seen int) []*Event {
	l.mu.Lock()
	if l.traffic+l.others > seen {
		l.mu.Unlock()
		return l.Events()
	}
	if l.grown == nil {
		l.grown = make(chan struct{})
	}
	grown := l.grown
	l.mu.Unlock()
	select {
	case <-grown:
	case <-ctx.Done():
	}
	return l.Events()
}
