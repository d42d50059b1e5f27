package proxy

import (
	"net/http"
	"strings"
	"time"
)

// A Request is one HTTP request, SQL statement or Redis command, or one read from a TCP caller.
// It never changes.
type Request struct {
	// Source is the name given to Listen.
	Source string
	// Method and Path are HTTP's. Path is decoded and has no query string.
	Method, Path string
	// Query is the SQL as it was sent, or HTTP's query string.
	Query string
	// Command is the Redis command or the SQL verb, in upper case.
	Command string
	// Key is a Redis command's first key or channel.
	Key string
	// Body is the first 64 KiB of an HTTP body or of TCP data.
	Body   string
	Header http.Header
	// Write says that the request may change something: an HTTP method that is not safe, SQL that
	// changes data or commits, a Redis command that writes or publishes, or any TCP data.
	Write bool
}

// maxBody bounds what an event keeps of a body. Bodies of any size are passed on.
const maxBody = 64 << 10

// String gives the request in one short line.
func (r *Request) String() string {
	const longest = 120
	text := r.Body
	switch {
	case r.Method != "":
		text = r.Method + " " + r.Path
	case r.Query != "":
		text = r.Query
	case r.Command != "":
		text = r.Command + " " + r.Key
	}
	text = strings.Join(strings.Fields(text), " ")
	if len(text) > longest {
		text = text[:longest] + "…"
	}
	return strings.ToValidUTF8(text, "?")
}

// A Kind says what an event reports.
type Kind string

// The kinds of event.
const (
	// Requested: a request arrived. If a rule fires on it, Rule is already set.
	Requested Kind = "request"
	// Answered: the server gave its answer, whether or not the caller then gets it. A duplicated
	// request is answered twice; one that was not forwarded is never answered.
	Answered Kind = "response"
	// Faulted: Rule acts now. For a partition, Request has only its Source.
	Faulted Kind = "fault"
	// Unreachable: the server took no connection, so the caller's was reset.
	Unreachable Kind = "unreachable"
	// Opaque: the connection left the protocol (TLS, HTTP/2, a WebSocket, Redis's MONITOR). Its
	// bytes still pass, but only a partition applies to them. Error says why.
	Opaque Kind = "opaque"
)

// An Event is one thing that a proxy saw or did.
type Event struct {
	Kind Kind
	Time time.Time
	// Request is never nil. For an event about a whole connection it has only its Source.
	Request *Request
	// Rule is the rule that fired on the request, if any.
	Rule *Active
	// Status is an HTTP answer's status.
	Status int
	// Body is the start of an HTTP or TCP answer, or PostgreSQL's command tag, such as "INSERT 0 1".
	Body string
	// Error is the error that PostgreSQL or Redis answered with, or the cause of Unreachable or Opaque.
	Error string
}
