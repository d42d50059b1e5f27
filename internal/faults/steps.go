package faults

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"github.com/faultline/faultline/internal/faults/eventlog"
	"github.com/faultline/faultline/internal/faults/process"
	"github.com/faultline/faultline/internal/faults/proxy"
	"github.com/faultline/faultline/internal/faults/step"
)

// request is a step that is ready to send.
type request struct {
	fields eventlog.Fields
	send   func(ctx context.Context, address string) step.Reply
	// data gives the response's .data. If nil, that is the body read as JSON.
	data func(step.Reply) starlark.Value
}

type prepareStep func(c *call, e *endpoint, method string) (request, error)

var steps = map[proxy.Protocol]map[string]prepareStep{
	proxy.HTTP:     {"get": httpStep, "head": httpStep, "post": httpStep, "put": httpStep, "patch": httpStep, "delete": httpStep},
	proxy.Postgres: {"query": sqlStep, "exec": sqlStep},
	proxy.Redis:    {"get": redisStep, "set": redisStep, "command": redisStep},
	proxy.TCP:      {"send": tcpStep},
}

func httpStep(c *call, _ *endpoint, method string) (request, error) {
	r := step.Request{Method: strings.ToUpper(method), Target: "/"}
	var body starlark.Value
	var given table[word]
	if err := c.unpack("path?", &r.Target, "body?", &body, "headers??", &given); err != nil {
		return request{}, err
	}
	text, isJSON, err := payload(body)
	if err != nil {
		return request{}, c.errorf("%w", err)
	}
	contentType := ""
	if isJSON || strings.IndexAny(text, "{[") == 0 && fromJSON(text) != starlark.None {
		contentType = "application/json"
	}
	r.Target, r.Body, r.Headers = "/"+strings.TrimPrefix(r.Target, "/"), text, headerOf(given, contentType)
	path, query, _ := strings.Cut(r.Target, "?")
	return request{
		fields: eventlog.Fields{"method": r.Method, "path": path, "query": query, "body": clip(text)},
		send:   func(ctx context.Context, address string) step.Reply { return step.HTTP(ctx, "http://"+address, r) },
	}, nil
}

func sqlStep(c *call, e *endpoint, method string) (request, error) {
	var sql string
	var args many[starlark.Value]
	login := e.login
	if err := c.unpack("sql", &sql, "args??", &args, "database??", &login.Database); err != nil {
		return request{}, err
	}
	arguments := make([][]byte, len(args))
	for i, arg := range args {
		text, _, err := payload(arg)
		if err != nil {
			return request{}, c.errorf("%w", err)
		}
		if arg != starlark.None {
			arguments[i] = append([]byte{}, text...)
		}
	}
	r := request{
		fields: eventlog.Fields{"query": clip(sql)},
		send: func(ctx context.Context, address string) step.Reply {
			return step.SQL(ctx, address, login, sql, arguments)
		},
	}
	if method == "exec" {
		r.data = func(reply step.Reply) starlark.Value {
			return fromJSON(fmt.Sprintf(`{"rows_affected": %d}`, reply.RowsAffected))
		}
	}
	return r, nil
}

func redisStep(c *call, e *endpoint, method string) (request, error) {
	words := many[word]{word(method), "", ""}
	var err error
	switch method {
	case "get":
		words = words[:2]
		err = c.unpack("key", &words[1])
	case "set":
		err = c.unpack("key", &words[1], "value", &words[2])
	default:
		words = nil
		if err = words.Unpack(c.rest(0)); err != nil || len(words) == 0 || len(c.kwargs) > 0 {
			err = c.errorf(`give the words of a command, as in command("LPUSH", "jobs", 1)`)
		}
	}
	if err != nil {
		return request{}, err
	}
	command, arguments := strings.ToUpper(string(words[0])), plain(words[1:])
	r := request{
		fields: eventlog.Fields{"command": command},
		send: func(ctx context.Context, address string) step.Reply {
			return step.Redis(ctx, address, e.login, command, arguments...)
		},
		data: func(reply step.Reply) starlark.Value { return fromJSON(`{"value": ` + reply.Value + `}`) },
	}
	if len(arguments) > 0 {
		r.fields["key"] = arguments[0]
	}
	return r, nil
}

func tcpStep(c *call, _ *endpoint, _ string) (request, error) {
	var data word
	err := c.unpack("data", &data)
	return request{
		fields: eventlog.Fields{"body": clip(string(data))},
		send:   func(ctx context.Context, address string) step.Reply { return step.TCP(ctx, address, string(data)) },
	}, err
}

// step sends a request through the interface's proxy.
func (c *call) step(e *endpoint, method string, prepare prepareStep) (starlark.Value, error) {
	if e.owner == nil {
		return nil, c.errorf("this interface belongs to no service")
	}
	ctx := c.ctx
	for _, pair := range c.others("path body headers sql args database key value data") {
		var timeout duration
		if textOf(pair[0]) != "timeout" {
			c.kwargs = append(c.kwargs, pair) // for the usual complaint
		} else if err := timeout.Unpack(pair[1]); err != nil {
			return nil, c.errorf("timeout: %w", err)
		} else {
			var cancel func()
			ctx, cancel = context.WithTimeout(ctx, time.Duration(timeout))
			defer cancel()
		}
	}
	r, err := prepare(c, e, method)
	if err != nil {
		return nil, err
	}
	r.fields["interface"] = e.name
	outcome := eventlog.Fields{}
	for name, value := range r.fields {
		outcome[name] = value
	}
	c.run.log.Add(eventlog.StepSend, e.owner.name, r.fields)

	var reply step.Reply
	began := time.Now()
	door := process.Address(c.run.suite.doors[doorKey{testSource, e.path()}])
	c.wait(func() { reply = r.send(ctx, door) })
	elapsed := time.Since(began)
	if err := c.interrupted(); err != nil {
		return nil, err
	}
	if reply.Error != "" && ctx.Err() != nil {
		reply.Error = "timed out"
	}
	outcome["status"], outcome["body"], outcome["error"] = nonZero(reply.Status), clip(reply.Body), reply.Error
	outcome["ok"], outcome["duration_ms"] = strconv.FormatBool(reply.OK()), strconv.FormatInt(elapsed.Milliseconds(), 10)
	c.run.log.Add(eventlog.StepRecv, e.owner.name, outcome)
	c.run.stepped(e, reply)

	if e.protocol == proxy.TCP {
		return starlark.String(reply.Body), nil
	}
	return newResponse(r, reply, elapsed), nil
}

// response is the result of a step.
type response struct {
	opaque
	attributes
	reply   step.Reply
	elapsed time.Duration
}

func newResponse(r request, reply step.Reply, elapsed time.Duration) *response {
	data := fromJSON(reply.Body)
	if r.data != nil && reply.Error == "" {
		data = r.data(reply)
	}
	return &response{reply: reply, elapsed: elapsed, attributes: attributes{
		"status": starlark.MakeInt(reply.Status), "body": starlark.String(reply.Body), "data": data,
		"ok": starlark.Bool(reply.OK()), "error": starlark.String(reply.Error), "duration_ms": starlark.MakeInt64(elapsed.Milliseconds()),
		"headers": headersOf(reply.Headers), "rows_affected": starlark.MakeInt64(reply.RowsAffected), "code": starlark.String(reply.SQLState),
	}}
}

func (r *response) Type() string { return "response" }

// Truth follows ok, so that assert_true(response) cannot pass by mistake.
func (r *response) Truth() starlark.Bool { return starlark.Bool(r.reply.OK()) }

func (r *response) String() string {
	if r.reply.Error != "" {
		return fmt.Sprintf("<no result: %s>", r.reply.Error)
	}
	return "<" + strings.TrimSpace(nonZero(r.reply.Status)+" "+shorten(r.reply.Body, 200)) + ">"
}

func nonZero(n int) string {
	if n == 0 {
		return ""
	}
	return strconv.Itoa(n)
}

// clip bounds what one event keeps of a body.
func clip(text string) string {
	const most = 64 << 10
	if len(text) > most {
		return strings.Clone(text[:most])
	}
	return text
}
