// Package proxy puts a loopback proxy in front of an HTTP, TCP, PostgreSQL or Redis server.
// It passes bytes on unchanged and reports each request, until a [Rule] tells it to fail.
//
//	p, err := proxy.New(proxy.Config{Name: "bank.api", Protocol: proxy.HTTP, Upstream: addr, Seed: seed, OnEvent: record})
//	defer p.Close()
//	addr, err := p.Listen("shop") // the address that the service "shop" must call
//	rule, err := p.Add(proxy.Rule{Action: proxy.LoseResponse, Path: "/charges", Times: 1})
//	defer rule.Remove()
//
// Every method is safe for concurrent use.
package proxy

import (
	"context"
	"errors"
	"fmt"
	"net"
	"sync"
	"sync/atomic"
	"time"
)

// A Protocol is what a proxy's callers speak.
type Protocol string

// The protocols.
const (
	HTTP     Protocol = "http"
	TCP      Protocol = "tcp"
	Postgres Protocol = "postgres"
	Redis    Protocol = "redis"
)

// Validate returns an error if there is no proxy for the protocol.
func (p Protocol) Validate() error {
	if _, ok := abilities[p]; !ok {
		return fmt.Errorf("there is no proxy for protocol %q; use http, tcp, postgres or redis", string(p))
	}
	return nil
}

// Config describes one proxy.
type Config struct {
	// Name tells this proxy's random choices from those of others with the same seed.
	Name     string
	Protocol Protocol
	// Upstream is the server's host:port. It need not be listening yet.
	Upstream string
	Seed     uint64
	// OnEvent, if set, is called from many goroutines. Traffic waits for it, so a request is
	// reported before the server sees it and an answer before the caller does. Keep it cheap.
	OnEvent func(Event)
	// OnBatch, if set, gets the events that can be packed, in OnEvent's place and in the same order.
	OnBatch func(Batch)
}

// A Proxy stands in front of one server.
type Proxy struct {
	config  Config
	ctx     context.Context
	cancel  context.CancelFunc
	running sync.WaitGroup
	rules   atomic.Pointer[[]*Active] // replaced whole, under mu

	mu        sync.Mutex
	listeners map[string]net.Listener
	links     map[*link]struct{}
	added     map[string]int // how often each rule was added, so that twins roll different dice
}

var errClosed = errors.New("the proxy is closed")

// New returns a proxy with no rules and no listeners.
func New(config Config) (*Proxy, error) {
	if err := config.Protocol.Validate(); err != nil {
		return nil, err
	}
	if _, _, err := net.SplitHostPort(config.Upstream); err != nil {
		return nil, fmt.Errorf("the upstream of proxy %s must be host:port: %w", config.Name, err)
	}
	if config.OnEvent == nil {
		config.OnEvent = func(Event) {}
	}
	if config.OnBatch == nil {
		config.OnBatch = func(b Batch) {
			for e := range b.Events() {
				config.OnEvent(e)
			}
		}
	}
	p := &Proxy{config: config, listeners: map[string]net.Listener{}, links: map[*link]struct{}{}, added: map[string]int{}}
	p.ctx, p.cancel = context.WithCancel(context.Background())
	p.rules.Store(new([]*Active))
	return p, nil
}

// Listen returns the loopback host:port that the caller named source must use. Whatever arrives
// there counts as coming from source. Asking again gives the same address.
func (p *Proxy) Listen(source string) (string, error) {
	return p.listen(source, func() (net.Listener, error) { return net.Listen("tcp4", "127.0.0.1:0") })
}

// Serve is Listen on a listener of the caller's, for an address that must be known before the
// proxy exists. Close closes it.
func (p *Proxy) Serve(source string, listener net.Listener) error {
	addr, err := p.listen(source, func() (net.Listener, error) { return listener, nil })
	if err == nil && addr != listener.Addr().String() {
		return fmt.Errorf("proxy %s already listens for %q on %s", p.config.Name, source, addr)
	}
	return err
}

func (p *Proxy) listen(source string, open func() (net.Listener, error)) (string, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.ctx.Err() != nil {
		return "", errClosed
	}
	listener, ok := p.listeners[source]
	if !ok {
		var err error
		if listener, err = open(); err != nil {
			return "", fmt.Errorf("proxy %s cannot listen: %w", p.config.Name, err)
		}
		p.listeners[source] = listener
		p.running.Go(func() { p.accept(listener, source) })
	}
	return listener.Addr().String(), nil
}

func (p *Proxy) accept(listener net.Listener, source string) {
	for {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			// Out of file descriptors, most likely. The caller waits in the backlog meanwhile.
			time.Sleep(10 * time.Millisecond)
			continue
		}
		p.running.Go(func() { p.serve(conn, source) })
	}
}

func (p *Proxy) serve(conn net.Conn, source string) {
	l := newLink(p, conn, source)
	p.mu.Lock()
	p.links[l] = struct{}{}
	p.mu.Unlock()
	defer func() {
		l.finish()
		p.mu.Lock()
		delete(p.links, l)
		p.mu.Unlock()
	}()
	for _, rule := range *p.rules.Load() {
		if rule.cut(l) {
			return
		}
	}
	switch p.config.Protocol {
	case HTTP:
		serveHTTP(l)
	case TCP:
		serveTCP(l)
	case Postgres:
		servePostgres(l)
	case Redis:
		serveRedis(l)
	}
}

// Close closes every listener and connection, abandons whatever is held or delayed, and waits
// until no callback is running. A callback must therefore not call it.
func (p *Proxy) Close() {
	p.mu.Lock()
	p.cancel()
	for _, listener := range p.listeners {
		listener.Close()
	}
	p.mu.Unlock()
	p.running.Wait()
}
