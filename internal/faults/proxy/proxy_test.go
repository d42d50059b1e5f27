package proxy

import (
	"fmt"
	"io"
	"math"
	"net"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestValidate(t *testing.T) {
	for _, test := range []struct {
		protocol Protocol
		rule     Rule
		want     string
	}{
		{"kafka", Rule{Action: Drop}, `no proxy for protocol "kafka"`},
		{HTTP, Rule{Action: "explode"}, `no action "explode"`},
		{Postgres, Rule{Action: Duplicate}, "a postgres proxy cannot honour duplicate, which is for http"},
		{Postgres, Rule{Action: Respond}, "cannot honour response"},
		{TCP, Rule{Action: Fail}, "cannot honour error"},
		{Redis, Rule{Action: Drop, Path: "/a"}, `drop(path="/a"): a redis proxy cannot honour path=`},
		{Redis, Rule{Action: Fail, Status: 500}, "cannot honour status="},
		{Redis, Rule{Action: Respond, Command: "multi"}, "changes the connection's state"},
		{HTTP, Rule{Action: Drop, Key: "k"}, "cannot honour key=, which is for redis"},
		{HTTP, Rule{Action: Drop, Phase: OnResponse}, "drop takes no phase="},
		{HTTP, Rule{Action: Partition, Times: 1}, "partition takes no times="},
		{HTTP, Rule{Action: Hold, Phase: "later"}, "phase must be"},
		{HTTP, Rule{Action: Hold, Until: 2, Nth: 1}, "until=2 is never reached"},
		{HTTP, Rule{Action: Respond, Status: 99}, "status must be"},
		{HTTP, Rule{Action: Drop, Probability: new(math.NaN())}, "probability must be"},
		{HTTP, Rule{Action: Drop, Times: -1}, "cannot be negative"},
		{Postgres, Rule{Action: Fail, Code: "oops"}, "SQLSTATE"},
	} {
		failsWith(t, test.rule.Validate(test.protocol), test.want)
	}
}

func TestCounting(t *testing.T) {
	status := func(code int, rule Rule) Rule {
		rule.Action, rule.Status = Respond, 200+code
		return rule
	}
	for want, rules := range map[string][]Rule{
		"01000": {status(1, Rule{Nth: 2})},
		"11000": {status(1, Rule{Times: 2})},
		"00110": {status(1, Rule{Nth: 3, Times: 2})},
		"12000": {status(1, Rule{Times: 1}), status(2, Rule{Times: 1})},
		"10200": {status(1, Rule{Nth: 1}), status(2, Rule{Nth: 3})},
		"22222": {status(1, Rule{Probability: new(0.0)}), status(2, Rule{Probability: new(1.0)})},
	} {
		s, got := newSite(t, 1), ""
		for _, rule := range rules {
			s.add(rule)
		}
		for range want {
			got += s.post("/")[2:3]
		}
		equal(t, fmt.Sprint(rules), got, want)
	}
}

// Three callers race, and their ids differ from run to run. Each must still meet the same fate.
func TestTheSeedAloneDecides(t *testing.T) {
	run := func(seed uint64) (fates [3]string) {
		s := newSite(t, seed)
		s.add(Rule{Action: Respond, Status: 201, Probability: new(0.3)})
		s.add(Rule{Action: Respond, Status: 202, Probability: new(0.3)})
		var callers sync.WaitGroup
		for i, path := range []string{"/orders/", "/refunds/", "/users/"} {
			callers.Go(func() {
				for range 60 {
					fates[i] += s.post(fmt.Sprint(path, time.Now().UnixNano()))[2:3]
				}
			})
		}
		callers.Wait()
		return fates
	}
	first := run(7)
	equal(t, "the same seed", run(7), first)
	equal(t, "another seed differs", run(8) != first, true)
	equal(t, "callers differ", first[0] != first[1], true)
	hits := strings.Count(fmt.Sprint(first), "1")
	equal(t, fmt.Sprint(hits, " of 180 is near 30%"), hits > 35 && hits < 75, true)
}

func TestHold(t *testing.T) {
	for name, end := range map[string]func(*site, *Active){
		"release": func(_ *site, hold *Active) { hold.Release() },
		"remove":  func(_ *site, hold *Active) { hold.Remove() },
		"until":   func(s *site, _ *Active) { s.post("/") },
		"close":   func(s *site, _ *Active) { s.Close() },
	} {
		s, answers := newSite(t, 1), make(chan string)
		hold := s.add(Rule{Action: Hold, Until: 3})
		for range 2 {
			go func() { answers <- s.post("/") }()
		}
		eventually(t, "two wait", func() bool { return hold.Waiting() == 2 })
		equal(t, "served while held", s.served.Load(), 0)
		end(s, hold)
		for _, answer := range []string{<-answers, <-answers, s.post("/")} {
			equal(t, name+" lets requests through", strings.HasPrefix(answer, "200"), name != "close")
		}
		equal(t, "still waiting", hold.Waiting(), 0)
	}
}

func TestDelayWaits(t *testing.T) {
	const delay = 30 * time.Millisecond
	s, began := newSite(t, 1), time.Now()
	s.add(Rule{Action: Delay, Delay: delay})
	s.post("/")
	equal(t, "it took at least the delay", time.Since(began) >= delay, true)
}

func isCut(conn net.Conn) bool {
	_, _ = conn.Write([]byte("anyone?"))
	n, err := conn.Read(make([]byte, 1))
	timeout, _ := err.(net.Error) //nolint:errorlint // net returns it unwrapped
	return n == 0 && (timeout == nil || !timeout.Timeout())
}

func TestPartitionCutsOneCaller(t *testing.T) {
	r := newRig(t, TCP, listen(t, echo), 1)
	app, other := dial(t, r.addr), dial(t, must(r.Listen("other")))
	converse(t, app, "a", "a")
	partition := r.add(Rule{Action: Partition, Source: "app"})
	equal(t, "an open connection is cut", isCut(app), true)
	if late, err := net.Dial("tcp", r.addr); err == nil {
		equal(t, "a new one is cut", isCut(late), true)
		late.Close()
	}
	converse(t, other, "b", "b")
	equal(t, "hits", partition.Hits(), 2)
	partition.Remove()
	converse(t, dial(t, r.addr), "c", "c")
}

func TestTCP(t *testing.T) {
	r := newRig(t, TCP, listen(t, func(conn net.Conn) {
		_, _ = io.WriteString(conn, "hello\n")
		echo(conn)
		_, _ = io.WriteString(conn, "bye\n")
	}), 1)
	r.add(Rule{Action: Respond, Nth: 2, Body: "made up\n"})
	r.add(Rule{Action: LoseResponse, Nth: 3})
	r.add(Rule{Action: Drop, Nth: 4})
	greeted := func() *net.TCPConn {
		conn := dial(t, r.addr)
		converse(t, conn, "", "hello\n")
		return conn
	}
	conn := greeted()
	converse(t, conn, "one\n", "one\n")
	converse(t, conn, "two\n", "made up\n")
	equal(t, "the answer is lost", isCut(conn), true)
	equal(t, "the request is dropped", isCut(greeted()), true)
	equal(t, "answers", r.answers(), "one > one | anyone? > anyone?")

	conn = greeted()
	must(0, conn.CloseWrite())
	equal(t, "after a half close", string(must(io.ReadAll(conn))), "bye\n")
}

func TestListeners(t *testing.T) {
	r := newRig(t, TCP, listen(t, echo), 1)
	equal(t, "on loopback", strings.HasPrefix(r.addr, "127.0.0.1:"), true)
	equal(t, "asking again", must(r.Listen("app")), r.addr)
	own := must(net.Listen("tcp4", "127.0.0.1:0"))
	failsWith(t, r.Serve("app", own), "already listens")
	must(0, r.Serve("early", own))
	conn := dial(t, own.Addr().String())
	converse(t, conn, "a", "a")
	r.Close()
	equal(t, "Close cuts connections", isCut(conn), true)
	_, err := r.Listen("late")
	failsWith(t, err, "closed")
}
