package faults

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"strconv"
	"strings"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"

	"github.com/faultline/faultline/internal/faults/eventlog"
	"github.com/faultline/faultline/internal/faults/internal/pick"
	"github.com/faultline/faultline/internal/faults/proxy"
	"github.com/faultline/faultline/internal/faults/step"
)

type mock struct {
	routes   table[*answer]
	fallback *answer
}

// answer is what a mock's route gives: fixed, or whatever compute returns.
type answer struct {
	opaque
	status  int
	body    string
	headers http.Header
	compute starlark.Callable
}

func (a *answer) String() string { return fmt.Sprintf("<mock response %d>", a.status) }
func (a *answer) Type() string   { return "mock response" }

func declareMock(c *call) (starlark.Value, error) {
	svc := &service{mock: &mock{}}
	var name identifier
	interfaces := c.rest(1)
	if err := c.unpack("name", &name, "routes??", &svc.mock.routes, "default??", &svc.mock.fallback, "depends_on??", &svc.dependsOn); err != nil {
		return nil, err
	}
	if err := c.addService(svc, name, interfaces); err != nil {
		return nil, err
	}
	onlyHTTP := true
	for _, e := range svc.interfaces {
		if e.protocol != proxy.HTTP && e.protocol != proxy.TCP {
			return nil, c.errorf("a mock speaks http or tcp; @faultline/servers.star starts a real %s", e.protocol)
		}
		onlyHTTP = onlyHTTP && e.protocol == proxy.HTTP
	}
	if len(svc.interfaces) == 0 {
		return nil, c.errorf(`%s needs an interface, such as interface("main", "http")`, name)
	}
	for _, route := range svc.mock.routes {
		if words := strings.Fields(route.key); onlyHTTP && (len(words) != 2 || !strings.ContainsAny(words[1][:1], "/*")) {
			return nil, c.errorf(`the route %q is not of the form "METHOD /path"`, route.key)
		}
	}
	return svc, nil
}

func jsonResponse(c *call) (starlark.Value, error) { return c.answer("application/json", toJSON) }

func textResponse(c *call) (starlark.Value, error) {
	return c.answer("text/plain; charset=utf-8", func(v starlark.Value) (string, error) { return textOf(v), nil })
}

func (c *call) answer(contentType string, encode func(starlark.Value) (string, error)) (starlark.Value, error) {
	a := &answer{status: http.StatusOK}
	var body starlark.Value
	var headers table[word]
	err := c.unpack("status?", (*status)(&a.status), "body?", &body, "headers??", &headers)
	if err == nil && body != nil {
		a.body, err = encode(body)
	}
	a.headers = headerOf(headers, contentType)
	return a, err
}

func statusOnly(c *call) (starlark.Value, error) {
	a := &answer{}
	return a, c.unpack("code", (*status)(&a.status))
}

func dynamicResponse(c *call) (starlark.Value, error) {
	a := &answer{}
	return a, c.unpack("fn", &a.compute)
}

// status is an argument that is a final HTTP status.
type status int

func (s *status) Unpack(v starlark.Value) error {
	code, err := starlark.AsInt32(v)
	if err != nil || code < 200 || code > 599 {
		return fmt.Errorf("got %s, want a status from 200 to 599", brief(v))
	}
	*s = status(code)
	return nil
}

func headerOf(given table[word], contentType string) http.Header {
	header := http.Header{}
	if contentType != "" {
		header.Set("Content-Type", contentType)
	}
	for _, entry := range given {
		header.Set(entry.key, string(entry.value))
	}
	return header
}

// route returns the answer of an exact route, else of the first that matches, else the default.
func (m *mock) route(request string, matches func(key string) bool) *answer {
	var first *answer
	for _, route := range m.routes {
		if route.key == request {
			return route.value
		}
		if first == nil && matches(route.key) {
			first = route.value
		}
	}
	if first == nil {
		return m.fallback
	}
	return first
}

// resolve computes a dynamic answer. An error in the spec's function ends the test.
func (r *run) resolve(a *answer, request func() starlark.Value) *answer {
	if a == nil || a.compute == nil {
		return a
	}
	err := r.spec.enter(r.ctx, func(t *thread) error {
		value, err := t.offer(a.compute, request())
		if err != nil {
			return err
		}
		computed, ok := value.(*answer)
		if !ok || computed.compute != nil {
			return fmt.Errorf("dynamic: %s returned %s; return json_response(), text_response() or status_only()", a.compute.Name(), brief(value))
		}
		a = computed
		return nil
	})
	if err != nil {
		r.end(err)
		return &answer{status: http.StatusInternalServerError}
	}
	return a
}

// serveMock answers on a listener until the returned function is called.
func (r *run) serveMock(e *endpoint, listener net.Listener) (stop func()) {
	if e.protocol == proxy.HTTP {
		server := &http.Server{ErrorLog: log.New(io.Discard, "", 0), Handler: http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
			r.answerHTTP(e, w, request)
		})}
		go server.Serve(listener) //nolint:errcheck // it ends only by Close
		return func() { listener.Close(); server.Close() }
	}
	open, closeAll := context.WithCancel(context.Background())
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				defer context.AfterFunc(open, func() { conn.Close() })()
				r.answerLines(e, conn)
			}()
		}
	}()
	return func() { listener.Close(); closeAll() }
}

func (r *run) answerHTTP(e *endpoint, w http.ResponseWriter, request *http.Request) {
	body, err := io.ReadAll(http.MaxBytesReader(w, request.Body, step.MaxBody))
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	route := e.owner.mock.route(request.Method+" "+request.URL.Path, func(key string) bool {
		words := strings.Fields(key)
		return len(words) == 2 && pick.Glob(strings.ToUpper(words[0]), request.Method) && pick.Glob(words[1], request.URL.Path)
	})
	a := r.resolve(route, func() starlark.Value {
		query := map[string]string{}
		for name, values := range request.URL.Query() {
			query[name] = values[0]
		}
		dict := dictOf(map[string]string{"method": request.Method, "path": request.URL.Path, "body": string(body)})
		put(dict, "headers", headersOf(request.Header))
		put(dict, "query", dictOf(query))
		return dict
	})
	if a == nil {
		a = &answer{status: http.StatusNotFound}
	}
	r.log.Add(eventlog.Mock, e.owner.name, eventlog.Fields{
		"interface": e.name, "method": request.Method, "path": request.URL.Path, "query": request.URL.RawQuery,
		"body": clip(string(body)), "status": strconv.Itoa(a.status),
	})
	for name, values := range a.headers {
		w.Header()[name] = values
	}
	w.WriteHeader(a.status)
	_, _ = io.WriteString(w, a.body) // the caller may have gone
}

func (r *run) answerLines(e *endpoint, conn net.Conn) {
	lines := bufio.NewScanner(conn)
	lines.Buffer(nil, step.MaxBody)
	for lines.Scan() {
		line := lines.Text()
		route := e.owner.mock.route(line, func(key string) bool { return pick.Glob(strings.TrimRight(key, "\r\n"), line) })
		a := r.resolve(route, func() starlark.Value { return dictOf(map[string]string{"body": line}) })
		r.log.Add(eventlog.Mock, e.owner.name, eventlog.Fields{"interface": e.name, "body": clip(line)})
		if a == nil {
			return
		}
		if _, err := io.WriteString(conn, strings.TrimSuffix(a.body, "\n")+"\n"); err != nil {
			return
		}
	}
}

// headers is a dict whose keys may be looked up in any letter case, as HTTP allows.
type headers struct{ *starlark.Dict }

func headersOf(header http.Header) headers {
	joined := map[string]string{}
	for name, values := range header {
		joined[name] = strings.Join(values, ", ")
	}
	return headers{dictOf(joined)}
}

func (h headers) Type() string { return "headers" }

func (h headers) CompareSameType(op syntax.Token, other starlark.Value, depth int) (bool, error) {
	return h.Dict.CompareSameType(op, other.(headers).Dict, depth)
}

func (h headers) Get(key starlark.Value) (starlark.Value, bool, error) {
	return h.Dict.Get(starlark.String(http.CanonicalHeaderKey(textOf(key))))
}

func (h headers) Has(key starlark.Value) (bool, error) {
	_, found, err := h.Get(key)
	return found, err
}

func (h headers) Attr(name string) (starlark.Value, error) {
	if name != "get" {
		return h.Dict.Attr(name)
	}
	return builtin{anytime, func(c *call) (starlark.Value, error) {
		var key starlark.String
		var fallback starlark.Value
		err := c.unpack("key", &key, "default?", &fallback)
		if value, found, _ := h.Get(key); found {
			return value, err
		}
		return fallback, err
	}}.named("get"), nil
}
