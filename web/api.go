package web

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	mcp "github.com/mark3labs/mcp-go/server"

	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
)

// statusByCode gives the HTTP status of a failure. Any other is 422: understood, and not possible.
var statusByCode = map[string]int{
	"invalid_argument":   http.StatusBadRequest,
	"unauthorized":       http.StatusUnauthorized,
	"forbidden":          http.StatusForbidden,
	"outside_root":       http.StatusForbidden,
	"not_found":          http.StatusNotFound,
	"path_not_found":     http.StatusNotFound,
	"SESSION_NOT_FOUND":  http.StatusNotFound,
	"BAD_SESSION_ID":     http.StatusBadRequest,
	"method_not_allowed": http.StatusMethodNotAllowed,
	"too_large":          http.StatusRequestEntityTooLarge,
	"internal_error":     http.StatusInternalServerError,
	"busy":               http.StatusServiceUnavailable,
	"timeout":            http.StatusGatewayTimeout,
}

func (v *server) handleAPI() {
	for _, op := range v.operations {
		if op.overHTTP() {
			v.handlePost("/api/"+op.name, func(w http.ResponseWriter, r *http.Request, body []byte) {
				status, result := v.call(r.Context(), op, body)
				writeJSON(w, status, result)
			})
		}
	}
	transport := mcp.NewStreamableHTTPServer(v.mcp.Protocol(),
		mcp.WithStateLess(true),
		mcp.WithDisableLocalhostProtection(true), // the guard has checked Host, and knows the names that are allowed
		mcp.WithMaxRequestBodyBytes(service.MaxRequestSize),
		mcp.WithStreamableHTTPLogger(slog.New(slog.NewTextHandler(v.options.Log, &slog.HandlerOptions{Level: slog.LevelWarn}))),
	)
	v.handlePost("/mcp", func(w http.ResponseWriter, r *http.Request, body []byte) {
		r.Body = io.NopCloser(bytes.NewReader(body))
		transport.ServeHTTP(w, r)
	})
}

// handlePost puts work behind the gate.
func (v *server) handlePost(path string, work func(http.ResponseWriter, *http.Request, []byte)) {
	v.mux.HandleFunc(path, func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost {
			refuseMethod(w, r, http.MethodPost)
		} else if refusal := v.gate.Do(w, r, func(ctx context.Context, body []byte) { work(w, r.WithContext(ctx), body) }); refusal != nil {
			v.metrics.Refusal(refusal.Code)
			refuse(w, refusal)
		}
	})
}

func (v *server) call(ctx context.Context, op operation, body []byte) (status int, result []byte) {
	start, counted := time.Now(), false
	defer func() {
		if cause := recover(); cause != nil {
			v.logf("panic in %s: %v\n%s", op.name, cause, debug.Stack())
			status, result = failure(service.InternalError(cause))
		}
		if !counted {
			v.metrics.Call(op.name, json.RawMessage(result), time.Since(start))
		}
	}()
	body, err := workspace.Decode(body)
	if len(bytes.TrimSpace(body)) == 0 {
		body = []byte("{}")
	}
	if err == nil {
		err = json.Unmarshal(body, new(struct{}))
	}
	if err != nil {
		return failure(service.InvalidArgument("the body is not a JSON object (%.200s); /tools/%s/ lists the arguments", err, op.name))
	}
	value, err := op.run(ctx, body)
	counted = op.tool != nil // a tool counts its own calls, from either door
	if err == nil {
		result, err = json.Marshal(value)
	}
	var header kernel.Header
	if err == nil {
		err = json.Unmarshal(result, &header)
	}
	switch {
	case err != nil:
		return failure(service.InternalError(err))
	case header.Error == nil:
		return http.StatusOK, result
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return failure(&kernel.Error{Code: "timeout", Message: fmt.Sprintf("the work took over %v; ask for less, or use the command line", workTimeout)})
	}
	return statusOf(header.Error), result
}

func statusOf(e *kernel.Error) int {
	return cmp.Or(statusByCode[e.Code], http.StatusUnprocessableEntity)
}

func failure(e *kernel.Error) (int, []byte) { return statusOf(e), mustJSON(kernel.NewHeader(e)) }

func refuse(w http.ResponseWriter, e *kernel.Error) {
	status, body := failure(e)
	writeJSON(w, status, body)
}

func refuseMethod(w http.ResponseWriter, r *http.Request, allowed string) {
	w.Header().Set("Allow", allowed)
	refuse(w, &kernel.Error{Code: "method_not_allowed", Message: fmt.Sprintf("%.100s does not take %.20s; use %s", r.URL.Path, r.Method, allowed)})
}

func writeJSON(w http.ResponseWriter, status int, body []byte) {
	w.Header().Set("Content-Type", "application/json")
	switch status {
	case http.StatusServiceUnavailable:
		w.Header().Set("Retry-After", "1")
	case http.StatusUnauthorized:
		w.Header().Set("WWW-Authenticate", "Bearer")
	}
	w.WriteHeader(status)
	_, _ = w.Write(append(body, '\n')) // a client that has gone needs no answer
}

// mustJSON is for values whose types always encode.
func mustJSON(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
