package proxy

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/faultline/faultline/internal/faults/internal/pick"
)

// bodyPatience is how long a message waits for its body, so that its event can show it.
// A slower body is streamed, and the event has what had come.
const bodyPatience = 50 * time.Millisecond

// httpSession carries one exchange at a time, but its two directions at once: a server may answer
// before it has read the body.
type httpSession struct {
	*link
	requests *bufio.Reader
	// asked holds the exchange that the server owes an answer to.
	asked chan *httpExchange
	// retiring is set while the connection to the server is closed on purpose.
	retiring atomic.Bool
}

type httpExchange struct {
	exchange
	parsed *http.Request
	// whole is the request's bytes, if it is to be duplicated.
	whole []byte
	// answered is closed when the caller has its answer. By then tunnel is set.
	answered chan struct{}
	tunnel   bool
}

func (x *httpExchange) matches(a *Active) bool {
	r := x.request
	path := r.Path
	if strings.Contains(a.Rule.Path, "?") {
		path += "?" + r.Query
	}
	return (r.Write || !a.Rule.Write) && glob(a.verb, r.Method) && glob(a.Rule.Path, path) && glob(a.query, r.Query)
}

func (x *httpExchange) shape() string { return x.request.Method + " " + pick.Shape(x.request.Path) }

func (x *httpExchange) expectsContinue() bool {
	return strings.EqualFold(x.parsed.Header.Get("Expect"), "100-continue")
}

func serveHTTP(l *link) {
	s := &httpSession{link: l, requests: bufio.NewReaderSize(l.caller, maxBody), asked: make(chan *httpExchange, 1)}
	for {
		head, err := readHead(s.requests)
		if len(head) == 0 {
			return
		}
		var parsed *http.Request
		if err == nil {
			parsed, err = http.ReadRequest(headReader(head))
		}
		if err != nil {
			// It is for the server to refuse what is malformed.
			s.emit(Event{Kind: Opaque, Error: "the request was not understood: " + err.Error()})
			if s.connect(s.carryAnswers) {
				s.relay(s.server, io.MultiReader(bytes.NewReader(head), s.requests))
			}
			return
		}
		if !s.request(head, parsed) {
			return
		}
	}
}

// request deals with one request, and reports whether another may follow.
func (s *httpSession) request(head []byte, parsed *http.Request) bool {
	x := &httpExchange{parsed: parsed, answered: make(chan struct{})}
	x.request = &Request{Source: s.source, Method: parsed.Method, Path: parsed.URL.Path, Query: parsed.URL.RawQuery, Header: parsed.Header}
	switch parsed.Method {
	case http.MethodGet, http.MethodHead, http.MethodOptions, http.MethodTrace:
	default:
		x.request.Write = true
	}
	body := requestFraming(parsed)
	if !x.expectsContinue() {
		x.request.Body = preview(s.caller, s.requests, body)
	}
	x.rule = choose(s.rules(), s.source, x)
	s.emit(x.event(Requested))
	if x.actsOnRequest() && (x.rule.Rule.Action == Delay || x.rule.Rule.Action == Hold) {
		s.retireServer()
	}
	if x.actsOnRequest() && !s.act(x.rule, x.request) {
		s.hangUp()
		return false
	}
	if x.replaced() {
		return s.respond(x, body)
	}
	if x.rule != nil && x.rule.Rule.Action == Duplicate {
		if x.whole = s.readWhole(x, head, body); x.whole == nil {
			return false
		}
		head, body = x.whole, 0
	}
	s.asked <- x
	if !s.connect(s.carryAnswers) {
		return false
	}
	if _, err := s.server.Write(head); err != nil {
		return false
	}
	if err := body.copy(s.server, s.requests); err != nil {
		// A server that stops reading, as after a 413, must still be heard by a caller that reads
		// only once it has sent everything.
		closeWrite(s.server)
		_, _ = io.Copy(io.Discard, s.requests)
		return false
	}
	// Reading on tells the server at once if the caller gives up.
	if _, err := s.requests.Peek(1); err != nil {
		return false
	}
	select {
	case <-x.answered:
	case <-s.ctx.Done():
		return false
	}
	if x.tunnel {
		s.relay(s.server, s.requests)
	}
	return !x.tunnel
}

// retireServer closes the idle connection to the server. If a request waited on it, the server's
// keep-alive timeout could turn a delay into a drop.
func (s *httpSession) retireServer() {
	if s.server != nil {
		s.retiring.Store(true)
		s.server.Close()
		s.answering.Wait()
		s.server = nil
		s.retiring.Store(false)
	}
}

// preview returns the start of a body without consuming it.
func preview(conn net.Conn, r *bufio.Reader, body framing) string {
	// Deadlines fail only on a closed connection, and then so does the read.
	_ = conn.SetReadDeadline(time.Now().Add(bodyPatience))
	defer func() { _ = conn.SetReadDeadline(time.Time{}) }()
	for {
		raw, _ := r.Peek(r.Buffered())
		content, whole := body.decode(raw)
		if whole {
			return content
		}
		if _, err := r.Peek(len(raw) + 1); err != nil {
			return content
		}
	}
}

func (s *httpSession) readWhole(x *httpExchange, head []byte, body framing) []byte {
	if x.expectsContinue() {
		if _, err := io.WriteString(s.caller, "HTTP/1.1 100 Continue\r\n\r\n"); err != nil {
			return nil
		}
	}
	whole := bytes.NewBuffer(head)
	if body.copy(whole, s.requests) != nil {
		return nil
	}
	return whole.Bytes()
}

// respond answers in the server's place, and reports whether the connection can be used again.
func (s *httpSession) respond(x *httpExchange, body framing) bool {
	rule := &x.rule.Rule
	status, text := cmp.Or(rule.Status, http.StatusOK), rule.Body
	if rule.Action == Fail {
		message, _ := json.Marshal(rule.message()) // a string always encodes
		status, text = cmp.Or(rule.Status, http.StatusInternalServerError), cmp.Or(text, `{"error":`+string(message)+`}`)
	}
	if !hasBody(status) {
		text = ""
	}
	response := http.Response{
		StatusCode: status, ProtoMajor: 1, ProtoMinor: 1, Request: x.parsed,
		Header: http.Header{"Content-Type": {"text/plain; charset=utf-8"}},
		Body:   io.NopCloser(strings.NewReader(text)), ContentLength: int64(len(text)),
		Close: x.expectsContinue() || body.copy(io.Discard, s.requests) != nil || x.parsed.Close,
	}
	if json.Valid([]byte(text)) {
		response.Header.Set("Content-Type", "application/json")
	}
	for name, values := range rule.Header {
		response.Header[http.CanonicalHeaderKey(name)] = values
	}
	out := bufio.NewWriter(s.caller)
	return response.Write(out) == nil && out.Flush() == nil && !response.Close
}
