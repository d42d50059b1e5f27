package proxy

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// A site counts the requests that reach it, and answers with the count and the body.
type site struct {
	*rig
	served atomic.Int32
	client *http.Client
}

func newSite(t *testing.T, seed uint64) *site {
	s := &site{client: &http.Client{Transport: &http.Transport{ExpectContinueTimeout: patience}, Timeout: patience}}
	s.rig = newRig(t, HTTP, serveHandler(t, func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		fmt.Fprintf(w, "#%d %s", s.served.Add(1), body)
	}), seed)
	return s
}

func serveHandler(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.Listener.Addr().String()
}

func (s *site) do(request *http.Request) string {
	response, err := s.client.Do(request)
	if err != nil {
		return "no answer"
	}
	defer response.Body.Close()
	return strings.TrimSpace(fmt.Sprint(response.StatusCode, " ", string(must(io.ReadAll(response.Body)))))
}

func (s *site) post(path string) string {
	return s.do(must(http.NewRequest(http.MethodPost, "http://"+s.addr+path, strings.NewReader("x"))))
}

func TestHTTPActions(t *testing.T) {
	bodies := map[string]func(*http.Request){
		"with a length": func(*http.Request) {},
		"chunked":       func(r *http.Request) { r.ContentLength = -1 },
		"expecting":     func(r *http.Request) { r.Header.Set("Expect", "100-continue") },
	}
	for _, test := range []struct {
		rule   Rule
		want   string
		served int32
	}{
		{Rule{Action: Respond, Status: 429, Body: "later"}, "429 later", 0},
		{Rule{Action: Respond, Status: 204, Body: "unsendable"}, "204", 0},
		{Rule{Action: Fail, Message: `no "way"`}, `500 {"error":"no \"way\""}`, 0},
		{Rule{Action: Drop}, "no answer", 0},
		{Rule{Action: Delay, Delay: time.Millisecond}, "200 #1 x", 1},
		{Rule{Action: Duplicate}, "200 #1 x", 2},
		{Rule{Action: LoseResponse}, "no answer", 1},
		{Rule{Action: Hold, Until: 1, Phase: OnResponse}, "200 #1 x", 1},
		{Rule{Action: Kill, Victim: "app", Kill: func() {}}, "no answer", 0},
		{Rule{Action: Kill, Victim: "app", Kill: func() {}, Phase: OnResponse}, "no answer", 1},
		{Rule{Action: Kill, Victim: "other", Kill: func() {}}, "200 #1 x", 1},
	} {
		for name, shape := range bodies {
			t.Run(test.rule.String()+" "+name, func(t *testing.T) {
				s := newSite(t, 1)
				rule := s.add(test.rule)
				request := must(http.NewRequest(http.MethodPost, "http://"+s.addr, strings.NewReader("x")))
				shape(request)
				equal(t, "answer", s.do(request), test.want)
				equal(t, "requests served", s.served.Load(), test.served)
				equal(t, "answers logged", len(s.take(Answered)), int(test.served))
				rule.Remove()
				equal(t, "the next answer", s.post("/"), fmt.Sprintf("200 #%d x", test.served+1))
				equal(t, "hits", rule.Hits(), 1)
			})
		}
	}
}

func TestHTTPMatchingAndEvents(t *testing.T) {
	s := newSite(t, 1)
	s.add(Rule{Action: Respond, Status: 201, Method: "get"})
	s.add(Rule{Action: Respond, Status: 202, Path: "/orders/*/pay"})
	s.add(Rule{Action: Respond, Status: 203, Query: "*dry=1*"})
	s.add(Rule{Action: Respond, Status: 206, Path: "/find?q=*"})
	s.add(Rule{Action: Drop, Source: "worker"})
	for path, want := range map[string]string{"/orders/7/pay?a=b": "202", "/x?a=b&dry=1": "203", "/find?q=a": "206"} {
		equal(t, path, s.post(path), want)
	}
	equal(t, "GET", s.do(must(http.NewRequest(http.MethodGet, "http://"+s.addr, nil))), "201")
	equal(t, "a GET writes", s.take(Requested)[3].Request.Write, false)

	equal(t, "no match", s.post("/orders/7%20a?b=c"), "200 #1 x")
	e := s.take(Answered)[0]
	r := e.Request
	equal(t, "event", fmt.Sprintln(r.Source, r, r.Query, r.Body, r.Write, e.Status, e.Body), "app POST /orders/7 a b=c x true 200 #1 x\n")
	s.addr = must(s.Listen("worker"))
	equal(t, "another source", s.post("/"), "no answer")
}

func TestHTTPPassesTheVeryBytes(t *testing.T) {
	script := [][2]string{
		{"POST /a%2fb HTTP/1.1\r\nhOsT:  x\r\nTransfer-Encoding: chunked\r\n\r\n1;note\r\na\r\n0\r\nSum: 1\r\n\r\n",
			"HTTP/1.1 103 Hints\r\n\r\nHTTP/1.1 200 Fine\r\nz: 1\r\nA: 2\r\ntransfer-encoding: chunked\r\n\r\n02\r\nok\r\n0\r\nSum: 2\r\n\r\n"},
		{"\r\nHEAD / HTTP/1.1\nHost: x\n\n", "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n"},
		{"GET / HTTP/1.1\r\nHost: x\r\n\r\n", "HTTP/1.1 304 Same\r\nContent-Length: 9\r\n\r\n"},
		{"GET /ws HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n", "HTTP/1.1 101 Go\r\n\r\n\x81hello"},
		{"\x81frame", "\x81frame back"},
	}
	r := newRig(t, HTTP, listen(t, func(conn net.Conn) {
		for _, turn := range script {
			got := make([]byte, len(turn[0]))
			if _, err := io.ReadFull(conn, got); err != nil || string(got) != turn[0] {
				t.Errorf("the server got %q (%v), want %q", got, err, turn[0])
				return
			}
			must(io.WriteString(conn, turn[1]))
		}
	}), 1)
	conn := dial(t, r.addr)
	for _, turn := range script {
		converse(t, conn, turn[0], turn[1])
	}
	equal(t, "after the server closed", string(must(io.ReadAll(conn))), "")
	equal(t, "answers", r.answers(), "POST /a/b > ok | HEAD / > | GET / > | GET /ws >")
}

func TestHTTPPassesOtherProtocols(t *testing.T) {
	r := newRig(t, HTTP, listen(t, echo), 1)
	for _, text := range []string{"\x16\x03\x01 hello", "PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", "GET / HTTP/1.1\r\nno colon\r\n\r\n"} {
		converse(t, dial(t, r.addr), text, text)
		equal(t, "opaque connections", len(r.take(Opaque)), 1)
	}
}

func TestHTTPKeepsAPipelineInOrder(t *testing.T) {
	s := newSite(t, 1)
	s.add(Rule{Action: Respond, Nth: 2, Body: "made up"})
	conn := dial(t, s.addr)
	must(io.WriteString(conn, strings.Repeat("PUT / HTTP/1.1\r\nHost: x\r\nContent-Length: 1\r\n\r\nx", 3)))
	answers := bufio.NewReader(conn)
	for _, want := range []string{"#1 x", "made up", "#2 x"} {
		response, err := http.ReadResponse(answers, nil)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "answer", string(must(io.ReadAll(response.Body))), want)
		response.Body.Close()
	}
}

func TestHTTPStreamsAndPassesOnAHangUp(t *testing.T) {
	gone := make(chan struct{})
	r := newRig(t, HTTP, serveHandler(t, func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprintln(w, "data: 1")
		w.(http.Flusher).Flush()
		<-r.Context().Done()
		close(gone)
	}), 1)
	response, err := http.Get("http://" + r.addr)
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "first line", must(bufio.NewReader(response.Body).ReadString('\n')), "data: 1\n")
	response.Body.Close()
	<-gone
}

func TestHTTPLargeBodies(t *testing.T) {
	s := newSite(t, 1)
	large := strings.Repeat("0123456789", 1<<20)
	upload := func(addr string) string {
		return s.do(must(http.NewRequest(http.MethodPost, "http://"+addr, strings.NewReader(large))))
	}
	equal(t, "the body came back", upload(s.addr) == "200 #1 "+large, true)
	equal(t, "bytes logged", len(s.take(Requested)[0].Request.Body), maxBody)

	refusing := newRig(t, HTTP, serveHandler(t, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusRequestEntityTooLarge) }), 1)
	equal(t, "an early answer", upload(refusing.addr), "413")
}

func TestHTTPForwardsAfterTheCallerGaveUp(t *testing.T) {
	s := newSite(t, 1)
	hold := s.add(Rule{Action: Hold})
	conn := dial(t, s.addr)
	must(io.WriteString(conn, "POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 1\r\n\r\nx"))
	eventually(t, "the request waits", func() bool { return hold.Waiting() == 1 })
	conn.Close()
	hold.Release()
	eventually(t, "the request arrives", func() bool { return s.served.Load() == 1 })
}

func TestHTTPHoldOutlastsTheServersKeepAlive(t *testing.T) {
	const request, answer = "GET / HTTP/1.1\r\nHost: x\r\n\r\n", "HTTP/1.1 204 Done\r\n\r\n"
	timeUp := make(chan struct{})
	r := newRig(t, HTTP, listen(t, func(conn net.Conn) {
		_, _ = io.ReadFull(conn, make([]byte, len(request)))
		_, _ = io.WriteString(conn, answer)
		<-timeUp
	}), 1)
	conn, hold := dial(t, r.addr), r.add(Rule{Action: Hold, Nth: 2})
	converse(t, conn, request, answer)
	converse(t, conn, request, "")
	eventually(t, "the request waits", func() bool { return hold.Waiting() == 1 })
	close(timeUp)
	hold.Release()
	converse(t, conn, "", answer)
}

func TestHTTPWithNoServer(t *testing.T) {
	s := newSite(t, 1)
	s.rig = newRig(t, HTTP, "127.0.0.1:"+freePort(), 1)
	s.add(Rule{Action: Respond, Times: 1})
	equal(t, "a made-up answer", s.post("/"), "200")
	equal(t, "a real one", s.post("/"), "no answer")
	equal(t, "events", len(s.take(Unreachable)), 1)
}
