package proxy

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"testing"
	"testing/iotest"

	"github.com/jackc/pgx/v5/pgproto3"
)

// A tape is a connection that reads from one place and writes to another.
type tape struct {
	net.Conn
	in  io.Reader
	out bytes.Buffer
}

func (c *tape) Read(p []byte) (int, error)  { return c.in.Read(p) }
func (c *tape) Write(p []byte) (int, error) { return c.out.Write(p) }
func (c *tape) Close() error                { return nil }

type session func(*link) (requests, answers *pipe, request, answer func([]byte) (int, error))

// passesUnchanged plays both sides, whole and then byte by byte, with a rule that holds each answer
// back and lets it go. Whatever the bytes, they must come out as they went in.
func passesUnchanged(t *testing.T, protocol Protocol, open session, sent, answered []byte) {
	for _, split := range []func(io.Reader) io.Reader{iotest.DataErrReader, iotest.OneByteReader} {
		p := must(New(Config{Protocol: protocol, Upstream: "unused:0"}))
		must(p.Add(Rule{Action: Kill, Kill: func() {}, Phase: OnResponse, Probability: new(0.5)}))
		caller, server := &tape{in: split(bytes.NewReader(sent))}, &tape{in: split(bytes.NewReader(answered))}
		requests, answers, request, answer := open(newLink(p, caller, "app"))
		_ = requests.carry(caller, server, request)
		_ = answers.carry(server, caller, answer)
		p.Close()
		if !bytes.Equal(server.out.Bytes(), sent) || !bytes.Equal(caller.out.Bytes(), answered) {
			t.Fatalf("the server got %q, and the caller %q", &server.out, &caller.out)
		}
	}
}

func FuzzRedis(f *testing.F) {
	f.Add([]byte("*2\r\n$3\r\nGET\r\n$1\r\na\r\nMULTI\r\nEVAL a 1 b\r\nEXEC\r\n"), []byte("$-1\r\n+OK\r\n-ERR no\r\n|1\r\n+a\r\n#t\r\n%1\r\n,1.5\r\n~1\r\n_\r\n"))
	f.Add([]byte("SUBSCRIBE a\r\nUNSUBSCRIBE\r\n"), []byte(">3\r\n$9\r\nsubscribe\r\n$1\r\na\r\n:1\r\n*3\r\n$11\r\nunsubscribe\r\n$-1\r\n:0\r\n"))
	f.Add([]byte("PING\r\n*0\r\n*-1\r\n"), []byte("!-1\r\n"))
	f.Fuzz(func(t *testing.T, sent, answered []byte) {
		passesUnchanged(t, Redis, func(l *link) (_, _ *pipe, _, _ func([]byte) (int, error)) {
			s := newRedisSession(l)
			return &s.requests, &s.answers, s.request, s.answer
		}, sent, answered)
	})
}

func encode(messages ...pgproto3.Message) (data []byte) {
	for _, message := range messages {
		data = must(message.Encode(data))
	}
	return data
}

func FuzzPostgres(f *testing.F) {
	ready := &pgproto3.ReadyForQuery{TxStatus: 'I'}
	f.Add(encode(&pgproto3.Parse{Name: "a", Query: "COPY t FROM STDIN"}, &pgproto3.Bind{PreparedStatement: "a"}, &pgproto3.Execute{},
		&pgproto3.Sync{}, &pgproto3.CopyDone{}, &pgproto3.Close{ObjectType: 'S', Name: "a"}, &pgproto3.Sync{}, &pgproto3.Query{String: "END"}),
		encode(ready, &pgproto3.ParseComplete{}, &pgproto3.BindComplete{}, &pgproto3.CopyInResponse{},
			&pgproto3.ErrorResponse{Code: "22P02"}, ready, &pgproto3.CommandComplete{}, ready))
	startup := encode(&pgproto3.StartupMessage{ProtocolVersion: pgproto3.ProtocolVersionNumber})
	f.Fuzz(func(t *testing.T, sent, answered []byte) {
		passesUnchanged(t, Postgres, func(l *link) (_, _ *pipe, _, _ func([]byte) (int, error)) {
			s := newPGSession(l)
			return &s.requests, &s.answers, s.request, s.answer
		}, append(bytes.Clone(startup), sent...), answered)
	})
}

func FuzzHTTP(f *testing.F) {
	f.Add([]byte("POST / HTTP/1.1\r\nHost: a\r\n\r\n1;x\r\na\r\n0\r\nA: b\r\n\r\nrest"))
	f.Add([]byte("\r\nHTTP/1.0 200\n\nffffffffffffffff\n"))
	f.Fuzz(func(t *testing.T, data []byte) {
		r := bufio.NewReader(iotest.HalfReader(bytes.NewReader(data)))
		head, _ := readHead(r)
		out := bytes.NewBuffer(head)
		_ = chunked.copy(out, r)
		chunked.decode(out.Bytes()[len(head):])
		must(out.ReadFrom(r))
		equal(t, "what was passed on", out.String(), string(data))
	})
}
