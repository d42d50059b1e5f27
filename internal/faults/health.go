package faults

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"go.starlark.net/starlark"

	"github.com/faultline/faultline/internal/faults/process"
	"github.com/faultline/faultline/internal/faults/proxy"
	"github.com/faultline/faultline/internal/faults/step"
)

// healthcheck is tcp(target), http(target) or ready().
type healthcheck struct {
	opaque
	kind, target string
	timeout      duration
}

func (h *healthcheck) Type() string { return "healthcheck" }

func (h *healthcheck) String() string {
	if h.target == "" {
		return h.kind + "()"
	}
	return fmt.Sprintf("%s(%q)", h.kind, h.target)
}

func (h *healthcheck) needsInterface() bool { return h.target == "" || h.target[0] == '/' }

func tcpCheck(c *call) (starlark.Value, error) {
	h := &healthcheck{kind: "tcp", timeout: duration(10 * time.Second)}
	if err := c.unpack("addr?", (*word)(&h.target), "timeout?", &h.timeout); err != nil {
		return nil, err
	}
	if port, err := strconv.Atoi(strings.TrimPrefix(h.target, ":")); err == nil {
		h.target = process.Address(port)
	}
	if _, _, err := net.SplitHostPort(h.target); err != nil && h.target != "" {
		return nil, c.errorf(`%q is no address; write one such as "localhost:5432"`, h.target)
	}
	return h, nil
}

func httpCheck(c *call) (starlark.Value, error) {
	h := &healthcheck{kind: "http", timeout: duration(10 * time.Second)}
	if err := c.unpack("url", &h.target, "timeout?", &h.timeout); err != nil {
		return nil, err
	}
	if !h.needsInterface() && !strings.Contains(h.target, "://") {
		h.target = "http://" + h.target
	}
	if _, err := url.ParseRequestURI(h.target); err != nil {
		return nil, c.errorf(`%q is no URL; write one such as "localhost:8080/health", or a path alone`, h.target)
	}
	return h, nil
}

func readyCheck(c *call) (starlark.Value, error) {
	h := &healthcheck{kind: "ready", timeout: duration(30 * time.Second)}
	return h, c.unpack("timeout?", &h.timeout)
}

// probe returns "" if the service is healthy, and otherwise what it answered.
func (h *healthcheck) probe(ctx context.Context, svc *service) string {
	switch {
	case h.kind == "http":
		origin := ""
		for _, e := range svc.interfaces {
			if h.needsInterface() && (origin == "" || e.protocol == proxy.HTTP) {
				if origin = "http://" + process.Address(e.port); e.protocol == proxy.HTTP {
					break
				}
			}
		}
		reply := step.HTTP(ctx, origin, step.Request{Method: http.MethodGet, Target: h.target})
		if reply.Error == "" && !reply.OK() {
			return fmt.Sprintf("status %d", reply.Status)
		}
		return reply.Error
	case h.target != "":
		return step.Connect(ctx, h.target).Error
	}
	for _, e := range svc.interfaces {
		protocol := e.protocol
		if h.kind == "tcp" {
			protocol = proxy.TCP
		}
		if complaint := speaks(ctx, protocol, process.Address(e.port), e.login); complaint != "" {
			return complaint
		}
	}
	return ""
}

// speaks counts a refused login as an answer, since the server that refuses it is up.
func speaks(ctx context.Context, protocol proxy.Protocol, address string, login step.Login) string {
	switch protocol {
	case proxy.HTTP:
		return step.HTTP(ctx, "http://"+address, step.Request{Method: http.MethodGet, Target: "/"}).Error
	case proxy.Postgres:
		const cannotConnectNow = "57P03"
		login.Database = "postgres" // the spec's own may not exist yet, and asking would put FATAL in the server's log
		if reply := step.SQL(ctx, address, login, "SELECT 1", nil); reply.SQLState == "" || reply.SQLState == cannotConnectNow {
			return reply.Error
		}
		return ""
	case proxy.Redis:
		if reply := step.Redis(ctx, address, login, "PING"); !strings.HasPrefix(reply.Error, "NOAUTH") {
			return reply.Error
		}
		return ""
	}
	return step.Connect(ctx, address).Error
}

// await returns once the service is healthy. The caller adds its output to an error.
func (h *healthcheck) await(ctx context.Context, svc *service, p *process.Process) *problem {
	const longestProbe, longestPause = 5 * time.Second, 25 * time.Millisecond
	began, complaint := time.Now(), "no answer"
	ctx, cancel := context.WithTimeout(ctx, time.Duration(h.timeout))
	defer cancel()
	for {
		attempt, stop := context.WithTimeout(ctx, longestProbe)
		answer := h.probe(attempt, svc)
		stop()
		if answer == "" {
			return nil
		}
		if deadline, _ := ctx.Deadline(); time.Now().Before(deadline) {
			complaint = answer
		}
		select {
		case <-p.Exited():
			if clean, how := p.Exit(); !clean || !p.Alive() { // a launcher may leave its daemon to answer
				return launchFailed.errorf("%s ended (%s) before it was healthy", svc.name, how)
			}
		default:
		}
		select {
		case <-ctx.Done():
			return neverHealthy.errorf("%s was not healthy after %s: %s gave %s", svc.name, time.Duration(h.timeout), h, complaint)
		case <-time.After(min(longestPause, time.Millisecond+time.Since(began)/16)):
		}
	}
}
