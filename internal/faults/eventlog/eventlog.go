// Package eventlog records what happens during one fault test, in one order.
package eventlog

import (
	"context"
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

// Limit is the most events that a log keeps.
const Limit = 500_000

// Log is safe for concurrent use.
type Log struct {
	began  time.Time
	onFull func()

	mu     sync.Mutex
	events []*Event
	grown  chan struct{}
}

// New returns an empty log. It calls onFull for each event past Limit, since a log with gaps proves nothing.
func New(onFull func()) *Log { return &Log{began: time.Now(), onFull: onFull} }

// Add logs an event. It takes over fields, and drops the empty ones.
func (l *Log) Add(kind, service string, fields Fields) {
	for name, value := range fields {
		if value == "" {
			delete(fields, name)
		}
	}
	l.mu.Lock()
	if len(l.events) >= Limit {
		l.mu.Unlock()
		l.onFull()
		return
	}
	defer l.mu.Unlock()
	elapsed := float64(time.Since(l.began).Microseconds()) / 1000
	l.events = append(l.events, &Event{Seq: len(l.events) + 1, TimeMS: elapsed, Type: kind, Service: service, Fields: fields})
	if l.grown != nil {
		close(l.grown)
		l.grown = nil
	}
}

// Events returns the log as it stands.
func (l *Log) Events() []*Event {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.events[:len(l.events):len(l.events)]
}

// Await returns the log once it has more than seen events, or as it stands when ctx ends.
func (l *Log) Await(ctx context.Context, seen int) []*Event {
	l.mu.Lock()
	if len(l.events) > seen {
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
