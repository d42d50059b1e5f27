package proxy

import (
	"errors"
	"io"
	"net"
	"slices"
	"time"
)

// errStop says that a rule, or a peer that has gone, ended the connection.
var errStop = errors.New("stop")

// An opaqueError says why the rest of a stream cannot be parsed, and is to be passed on as it is.
type opaqueError string

func (e opaqueError) Error() string { return string(e) }

// A pipe carries framed messages one way. All that one read brings goes on in one write, so a
// pipeline stays a pipeline.
type pipe struct {
	*link
	src, dst net.Conn
	// out is what is to be written next.
	out []byte
	// keep, unless negative, is where the part of out starts that must not be written yet.
	keep int
	// now is the time of the last read or wait. It spares each event a look at the clock.
	now   time.Time
	batch batcher
	// These, if set, do once for a whole pipeline what would be costly for each message.
	beforeWrite, afterWrite func()
}

func newPipe(l *link) pipe { return pipe{link: l, keep: -1} }

// carry hands unread bytes to next until the stream ends. Next deals with the first message and
// returns its length, or zero if it is not all there yet.
func (p *pipe) carry(src, dst net.Conn, next func([]byte) (int, error)) error {
	const bufferSize = 16 << 10
	p.src, p.dst = src, dst
	in := make([]byte, 0, bufferSize)
	for {
		if len(in) == cap(in) {
			in = slices.Grow(in, len(in))
		}
		n, readErr := src.Read(in[len(in):cap(in)])
		in, p.now = in[:len(in)+n], time.Now()
		rest := in
		for len(rest) > 0 {
			size, err := next(rest)
			if err != nil {
				return p.leave(err, rest)
			}
			if size == 0 {
				break
			}
			rest = rest[size:]
		}
		if readErr != nil {
			p.out, p.keep = append(p.out, rest...), -1
			return errors.Join(readErr, p.flush())
		}
		if err := p.flush(); err != nil {
			return err
		}
		if len(rest) < len(in) {
			in = append(in[:0], rest...)
		}
	}
}

func (p *pipe) leave(cause error, rest []byte) error {
	if !errors.As(cause, new(opaqueError)) {
		return cause
	}
	p.reportBatch()
	p.emit(Event{Kind: Opaque, Error: cause.Error()})
	p.out, p.keep = append(p.out, rest...), -1
	if err := p.flush(); err != nil {
		return err
	}
	p.relay(p.dst, p.src)
	return io.EOF
}

func (p *pipe) pass(message []byte) { p.out = append(p.out, message...) }

func (p *pipe) flush() error {
	p.reportBatch()
	ready := len(p.out)
	if p.keep >= 0 {
		ready, p.keep = p.keep, 0
	}
	if ready == 0 {
		return nil
	}
	if p.beforeWrite != nil {
		p.beforeWrite()
	}
	_, err := p.dst.Write(p.out[:ready])
	if p.afterWrite != nil {
		p.afterWrite()
	}
	p.out = append(p.out[:0], p.out[ready:]...)
	return err
}

func (p *pipe) report(e Event) {
	p.reportBatch()
	e.Time = p.now
	p.proxy.config.OnEvent(e)
}

// apply lets a rule act, once the messages before its own have gone on.
func (p *pipe) apply(x exchange) error {
	if !x.replaced() {
		// If the peer has gone, the rule acts all the same, and the next write fails.
		_ = p.flush()
	}
	goOn := p.act(x.rule, x.request)
	if p.now = time.Now(); !goOn {
		return errStop
	}
	return nil
}

// begin reports a request, and applies its rule if that acts before the server does.
func (p *pipe) begin(x exchange) error {
	p.report(x.event(Requested))
	if x.actsOnRequest() {
		return p.apply(x)
	}
	return nil
}

// serveFramed runs both directions of a framed protocol.
func serveFramed(l *link, requests, answers *pipe, request, answer func([]byte) (int, error), owed func() bool) {
	connected := l.connect(func() {
		_ = answers.carry(l.server, l.caller, answer) // however it ends, the link ends with it
		l.hangUp()
	})
	if !connected || !errors.Is(requests.carry(l.caller, l.server, request), errStop) {
		return
	}
	// A rule hung up. Requests ahead of its own in a pipeline get a moment to be answered.
	const grace = time.Second
	if !owed() {
		l.hangUp()
	}
	_ = l.server.SetReadDeadline(time.Now().Add(grace)) // fails only if it is closed already
}

// A queue is first in, first out, and reuses its memory.
type queue[T any] struct {
	items []T
	head  int
}

func (q *queue[T]) all() []T { return q.items[q.head:] }

func (q *queue[T]) empty() bool { return q.head == len(q.items) }

func (q *queue[T]) push(item T) {
	if len(q.items) == cap(q.items) && q.head > len(q.items)/2 {
		q.items, q.head = slices.Delete(q.items, 0, q.head), 0
	}
	q.items = append(q.items, item)
}

// first and pop return the zero value if the queue is empty.
func (q *queue[T]) first() (item T) {
	if q.empty() {
		return item
	}
	return q.items[q.head]
}

func (q *queue[T]) pop() T {
	item := q.first()
	if !q.empty() {
		q.head++
	}
	return item
}
