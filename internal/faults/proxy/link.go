package proxy

import (
	"context"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// A link is one caller's connection, with the connection to the server that it leads to.
// Its own goroutine carries requests, and a second one carries answers.
type link struct {
	proxy       *Proxy
	source      string
	caller      net.Conn
	server      net.Conn // nil until connect
	ctx         context.Context
	cancel      context.CancelFunc
	answering   sync.WaitGroup
	partitioned atomic.Bool
}

func newLink(p *Proxy, caller net.Conn, source string) *link {
	l := &link{proxy: p, source: source, caller: caller}
	l.ctx, l.cancel = context.WithCancel(p.ctx)
	context.AfterFunc(l.ctx, func() { caller.Close() })
	return l
}

func (l *link) rules() []*Active { return *l.proxy.rules.Load() }

func (l *link) emit(e Event) {
	if e.Request == nil {
		e.Request = &Request{Source: l.source}
	}
	if e.Time.IsZero() {
		e.Time = time.Now()
	}
	l.proxy.config.OnEvent(e)
}

// dial opens a connection to the server that ends with the link at the latest.
func (l *link) dial() (net.Conn, error) {
	conn, err := new(net.Dialer).DialContext(l.ctx, "tcp", l.proxy.config.Upstream)
	if err == nil {
		context.AfterFunc(l.ctx, func() { conn.Close() })
	} else if l.ctx.Err() == nil {
		l.emit(Event{Kind: Unreachable, Error: err.Error()})
	}
	return conn, err
}

// connect dials the server, if that is still to do, and starts carrying its answers.
func (l *link) connect(carryAnswers func()) bool {
	if l.server != nil {
		return true
	}
	conn, err := l.dial()
	if err != nil {
		l.reset()
		return false
	}
	l.server = conn
	l.answering.Go(carryAnswers)
	return true
}

// finish runs when no more requests will come. The server may still have answers to give.
func (l *link) finish() {
	if l.server != nil {
		closeWrite(l.server)
	}
	l.answering.Wait()
	l.hangUp()
}

// hangUp closes both connections.
func (l *link) hangUp() {
	l.caller.Close()
	l.cancel()
}

// reset is hangUp with a TCP reset for the caller, the nearest thing to a refused connection.
func (l *link) reset() {
	if conn, ok := l.caller.(*net.TCPConn); ok {
		_ = conn.SetLinger(0) // fails only if it is closed already
	}
	l.hangUp()
}

func closeWrite(conn net.Conn) {
	if conn, ok := conn.(*net.TCPConn); ok {
		_ = conn.CloseWrite() // fails only if the peer is gone already
	}
}

// relay passes on all that is left of src. The end of src, or an error, goes on to dst.
func (l *link) relay(dst net.Conn, src io.Reader) {
	if _, err := io.Copy(dst, src); err != nil {
		l.reset()
	}
	closeWrite(dst)
}

// act reports a rule and does what is the same in every protocol. It returns false if the request
// or answer must go no further, and the connection must end.
func (l *link) act(a *Active, request *Request) bool {
	if a.Rule.Action == Hold {
		a.park(1)
		defer a.park(-1)
	}
	l.emit(Event{Kind: Faulted, Request: request, Rule: a})
	switch a.Rule.Action {
	case Drop, LoseResponse:
		return false
	case Kill:
		a.Rule.Kill()
		return a.Rule.Victim == "" || a.Rule.Victim != l.source
	case Delay:
		select {
		case <-time.After(a.Rule.Delay):
		case <-l.ctx.Done():
		}
	case Hold:
		select {
		case <-a.released:
		case <-l.ctx.Done():
		}
	}
	return l.ctx.Err() == nil
}

// An exchange is a request with the rule that fired on it, if any.
type exchange struct {
	request *Request
	rule    *Active
}

func (x exchange) actsOnRequest() bool { return x.rule != nil && !x.rule.Rule.awaitsAnswer() }
func (x exchange) actsOnAnswer() bool  { return x.rule != nil && x.rule.Rule.awaitsAnswer() }

// replaced reports whether the rule answers in the server's place.
func (x exchange) replaced() bool {
	return x.rule != nil && (x.rule.Rule.Action == Respond || x.rule.Rule.Action == Fail)
}

func (x exchange) event(kind Kind) Event { return Event{Kind: kind, Request: x.request, Rule: x.rule} }
