package proxy

import (
	"fmt"
	"io"
	"net"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/faultline/faultline/internal/faults/process"
	"github.com/faultline/faultline/internal/testenv"
)

const patience = 30 * time.Second

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting until %s", what)
		}
	}
}

func equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s:\n got %v\nwant %v", what, got, want)
	}
}

func failsWith(t testing.TB, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got error %v, want one with %q", err, want)
	}
}

// A rig is a proxy with one caller, named app, and a log.
type rig struct {
	*Proxy
	addr string

	logged sync.Mutex
	events []Event
}

func newRig(t testing.TB, protocol Protocol, upstream string, seed uint64) *rig {
	r := &rig{}
	r.Proxy = must(New(Config{Name: "server.main", Protocol: protocol, Upstream: upstream, Seed: seed, OnEvent: func(e Event) {
		r.logged.Lock()
		defer r.logged.Unlock()
		r.events = append(r.events, e)
	}}))
	t.Cleanup(r.Close)
	r.addr = must(r.Listen("app"))
	return r
}

func (r *rig) add(rule Rule) *Active { return must(r.Add(rule)) }

// take returns the events of a kind since the last call, and forgets all events.
func (r *rig) take(kind Kind) []Event {
	r.logged.Lock()
	defer r.logged.Unlock()
	events := slices.DeleteFunc(r.events, func(e Event) bool { return e.Kind != kind })
	r.events = nil
	return events
}

// answers is take(Answered), as text.
func (r *rig) answers() string {
	var lines []string
	for _, e := range r.take(Answered) {
		lines = append(lines, strings.TrimSpace(e.Request.String()+" > "+e.Body+e.Error))
	}
	return strings.Join(lines, " | ")
}

func listen(t testing.TB, serve func(net.Conn)) string {
	listener := must(net.Listen("tcp4", "127.0.0.1:0"))
	t.Cleanup(func() { listener.Close() })
	go func() {
		for {
			conn, err := listener.Accept()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				serve(conn)
			}()
		}
	}()
	return listener.Addr().String()
}

func echo(conn net.Conn) { _, _ = io.Copy(conn, conn) }

func dial(t testing.TB, addr string) *net.TCPConn {
	conn := must(net.Dial("tcp", addr))
	t.Cleanup(func() { conn.Close() })
	_ = conn.SetDeadline(time.Now().Add(patience))
	return conn.(*net.TCPConn)
}

// converse sends text, and expects exactly want back.
func converse(t testing.TB, conn net.Conn, text, want string) {
	t.Helper()
	must(io.WriteString(conn, text))
	got := make([]byte, len(want))
	if n, err := io.ReadFull(conn, got); err != nil || string(got) != want {
		t.Fatalf("sent %q:\n got %q (%v)\nwant %q", text, got[:n], err, want)
	}
}

// The real servers start when a test first needs them, and are shared.
var (
	serverFolder = process.TempPath()
	cleanUps     []func()
	keeper       = sync.OnceValue(func() *process.Keeper {
		k := must(process.NewKeeper(serverFolder))
		cleanUps = append(cleanUps, func() { k.Close() })
		return k
	})
)

func TestMain(m *testing.M) {
	status := m.Run()
	for _, cleanUp := range slices.Backward(cleanUps) {
		cleanUp()
	}
	os.Exit(status)
}

func startServer(ready, path string, args ...string) {
	done := make(chan struct{})
	signal := sync.OnceFunc(func() { close(done) })
	p := must(keeper().Start(process.Options{Path: path, Args: args, Dir: serverFolder, Unprivileged: true, OnLine: func(_, line string) {
		if ready != "" && strings.Contains(line, ready) {
			signal()
		}
	}}))
	cleanUps = append(cleanUps, func() { p.Stop(time.Second) })
	select {
	case <-done:
	case <-p.Exited():
		if clean, how := p.Exit(); !clean || ready != "" {
			lines, _ := p.Output(20)
			panic(fmt.Sprint(path, " ended: ", how, lines))
		}
	}
}

func freePort() string {
	listener := must(net.Listen("tcp4", "127.0.0.1:0"))
	defer listener.Close()
	return port(listener.Addr().String())
}

func port(addr string) string { return addr[strings.LastIndex(addr, ":")+1:] }

var postgresAddr = sync.OnceValue(func() string {
	keeper()
	data, port := filepath.Join(serverFolder, "postgres"), freePort()
	must(0, os.Mkdir(data, 0o700))
	must(0, process.HandOver(data))
	startServer("", testenv.PostgresPath("initdb"), "-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
	rules := "host all guarded 127.0.0.1/32 scram-sha-256\nhost all all 127.0.0.1/32 trust\n"
	must(0, os.WriteFile(filepath.Join(data, "pg_hba.conf"), []byte(rules), 0o600))
	startServer("ready to accept connections", testenv.PostgresPath("postgres"), "-D", data, "-p", port, "-c", "listen_addresses=127.0.0.1",
		"-c", "unix_socket_directories=", "-c", "fsync=off", "-c", "dynamic_shared_memory_type=mmap")
	return "127.0.0.1:" + port
})

var redisAddr = sync.OnceValue(func() string {
	port := freePort()
	startServer("Ready to accept connections", "redis-server", "--bind", "127.0.0.1", "--port", port, "--save", "")
	return "127.0.0.1:" + port
})
