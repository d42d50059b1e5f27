// Package step talks to a service as a client would, with real drivers. Each step has a connection
// of its own, so that no driver can quietly retry what a fault has broken.
package step

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
)

// MaxBody is the most bytes of an answer that a step reads.
const MaxBody = 64 << 20

// Reply is what came back. A step that got no answer, or a database's refusal, has an Error.
type Reply struct {
	Status  int
	Body    string
	Headers http.Header
	Error   string
	// RowsAffected counts the rows that an SQL statement changed or returned.
	RowsAffected int64
	// Value is Redis's reply as JSON.
	Value string
	// SQLState is PostgreSQL's code for an error.
	SQLState string
}

// OK says that an answer came and was no refusal.
func (r Reply) OK() bool { return r.Error == "" && r.Status < http.StatusBadRequest }

// Login is what a database asks of a client.
type Login struct{ User, Password, Database string }

// Request is an HTTP request. Target is its path and query.
type Request struct {
	Method, Target, Body string
	Headers              http.Header
}

// A test should see what the service said: no proxy from the environment, and no redirect followed.
var client = &http.Client{
	Transport:     &http.Transport{DisableKeepAlives: true, DisableCompression: true},
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
}

// HTTP sends a request to an origin such as http://127.0.0.1:8080.
func HTTP(ctx context.Context, origin string, r Request) Reply {
	request, err := http.NewRequestWithContext(ctx, r.Method, origin+r.Target, strings.NewReader(r.Body))
	if err != nil {
		return failure(err)
	}
	if r.Headers != nil {
		request.Header, request.Host = r.Headers, r.Headers.Get("Host")
	}
	response, err := client.Do(request)
	if err != nil {
		return failure(err)
	}
	defer response.Body.Close()
	body, err := io.ReadAll(io.LimitReader(response.Body, MaxBody+1))
	switch {
	case err != nil:
		return failure(err)
	case len(body) > MaxBody:
		return Reply{Error: fmt.Sprintf("the answer is over %d MiB", MaxBody>>20)}
	}
	return Reply{Status: response.StatusCode, Body: string(body), Headers: response.Header}
}

// TCP sends one line and reads one line.
func TCP(ctx context.Context, address, line string) Reply {
	conn, err := dial(ctx, address)
	if err != nil {
		return failure(err)
	}
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	if _, err := io.WriteString(conn, strings.TrimSuffix(line, "\n")+"\n"); err != nil {
		return failure(err)
	}
	answer, err := bufio.NewReader(io.LimitReader(conn, MaxBody)).ReadString('\n')
	if err != nil && answer == "" {
		return failure(err)
	}
	return Reply{Body: strings.TrimRight(answer, "\r\n")}
}

// Connect only opens a connection.
func Connect(ctx context.Context, address string) Reply {
	conn, err := dial(ctx, address)
	if err != nil {
		return failure(err)
	}
	defer conn.Close()
	if conn.LocalAddr().String() == conn.RemoteAddr().String() { // TCP can connect a socket to itself
		return Reply{Error: "connection refused"}
	}
	return Reply{}
}

func dial(ctx context.Context, address string) (net.Conn, error) {
	return new(net.Dialer).DialContext(ctx, "tcp", address)
}

// failure keeps the cause and drops the addresses around it, which differ at each run.
func failure(err error) Reply {
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return Reply{Error: "connection closed before a whole answer came"}
	case errors.Is(err, context.DeadlineExceeded):
		return Reply{Error: "timed out"}
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return Reply{Error: err.Error()}
}
