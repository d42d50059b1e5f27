package web

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"runtime"
	"time"

	"github.com/faultline/faultline/internal/metrics"
	"github.com/faultline/faultline/internal/service"
	"github.com/faultline/faultline/internal/workspace"
	"github.com/faultline/faultline/kernel"
	"github.com/faultline/faultline/web/internal/guard"
)

const (
	workTimeout  = 60 * time.Second
	drainTimeout = 25 * time.Second // within the 30 s that Kubernetes allows by default
)

// server is a site behind its guards. It keeps nothing from one request to the next.
type server struct {
	*Site
	access guard.Access
	gate   *guard.Gate
	mux    *http.ServeMux
}

// Handler serves the site, the API, MCP, /healthz and /metrics. Serve adds timeouts and a clean stop.
func (s *Site) Handler() http.Handler { return s.newServer(false) }

func (s *Site) newServer(public bool) *server {
	v := &server{
		Site: s, mux: http.NewServeMux(),
		access: guard.Access{Public: public, Hosts: s.options.Hosts, Token: s.options.Token},
		gate: guard.NewGate(guard.Limits{
			Working: 2 * int64(runtime.GOMAXPROCS(0)), Admitted: 256,
			Body: service.MaxRequestSize, Bodies: 16 * service.MaxRequestSize,
			Wait: 5 * time.Second, Work: workTimeout,
		}),
	}
	v.mux.HandleFunc("GET /metrics", v.serveMetrics)
	v.handleAPI()
	v.handlePages()
	v.handleAnalyses()
	return v
}

func (v *server) serveMetrics(w http.ResponseWriter, _ *http.Request) {
	w.Header().Set("Content-Type", metrics.ContentType)
	_, _ = io.WriteString(w, v.metrics.Text()) // a client that has gone needs no answer
}

func (v *server) visit(path string) visit {
	served := v.Site.visit(path, true)
	served.analyses = v.access.OffersDisk()
	return served
}

func (v *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy+"; frame-ancestors 'none'")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	if r.URL.Path == "/healthz" { // under any name, as a load balancer has its own
		writeJSON(w, http.StatusOK, mustJSON(kernel.NewHeader(nil)))
		return
	}
	ctx, refusal := v.access.Admit(r)
	if refusal != nil {
		v.metrics.Refusal(refusal.Code)
		refuse(w, refusal)
		return
	}
	v.mux.ServeHTTP(w, r.WithContext(workspace.Confine(ctx, v.options.Root)))
}

// Serve answers on a listener until the context ends, and then finishes the requests in hand.
func (s *Site) Serve(ctx context.Context, listener net.Listener) error {
	httpServer := &http.Server{
		Handler:           s.newServer(!guard.IsLoopback(listener.Addr())),
		ErrorLog:          log.New(s.options.Log, "", 0),
		MaxHeaderBytes:    32 << 10,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		WriteTimeout:      2 * workTimeout,
		IdleTimeout:       2 * time.Minute,
	}
	ended := make(chan error, 1)
	go func() { ended <- httpServer.Serve(listener) }()
	select {
	case err := <-ended:
		return err
	case <-ctx.Done():
	}
	draining, stop := context.WithTimeout(context.WithoutCancel(ctx), drainTimeout)
	defer stop()
	if err := httpServer.Shutdown(draining); err != nil {
		return errors.Join(fmt.Errorf("some requests were cut off after %v: %w", drainTimeout, err), httpServer.Close())
	}
	return nil
}
