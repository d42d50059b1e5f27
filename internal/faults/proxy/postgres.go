package proxy

import (
	"bytes"
	"encoding/binary"
	"sync"

	"github.com/jackc/pgx/v5/pgproto3"
)

// The type bytes of the messages that a PostgreSQL client sends.
const (
	pgQuery        = 'Q'
	pgParse        = 'P'
	pgBind         = 'B'
	pgDescribe     = 'D'
	pgExecute      = 'E'
	pgClose        = 'C'
	pgSync         = 'S'
	pgFunctionCall = 'F'
	pgCopyDone     = 'c'
	pgCopyFail     = 'f'
)

const (
	pgHeader = 5 // a type byte and a length
	// marker names nothing that exists. An injected error is a real one, provoked with this name
	// and then reworded, so the server aborts the transaction and skips the pipeline by itself.
	marker = "faultline_injected_error"
)

type pgSession struct {
	requests, answers pipe

	// The goroutine that carries requests owns these.
	started bool
	portals map[string]*statement

	// The goroutine that carries answers owns these.
	current   Event   // the answer being read
	completed []Event // answers that the next Sync may still turn into errors

	mu       sync.Mutex
	prepared map[string]*statement
	asked    queue[pgAsk]
	// copying is set while the server reads COPY data, and so ignores Sync.
	copying bool
	// failure is the error for which the server is skipping everything up to a Sync.
	failure string
}

// A pgAsk is a message that the server has yet to deal with.
type pgAsk struct {
	kind byte
	exchange
	// ours marks a message that the caller did not send, and must not see the answer to.
	ours bool
	// name and shadowed undo a Parse that fails.
	name     string
	shadowed *statement
}

func newPGSession(l *link) *pgSession {
	return &pgSession{requests: newPipe(l), answers: newPipe(l), portals: map[string]*statement{}, prepared: map[string]*statement{}}
}

func servePostgres(l *link) {
	s := newPGSession(l)
	serveFramed(l, &s.requests, &s.answers, s.request, s.answer, s.owed)
}

func (s *pgSession) owed() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, ask := range s.asked.all() {
		if ask.request != nil {
			return true
		}
	}
	return false
}

// pgMessage returns the first message in data, or nil if it is not all there.
func pgMessage(data []byte) ([]byte, error) {
	const longest = 1 << 30 // the server's own limit
	if len(data) < pgHeader {
		return nil, nil
	}
	size := 1 + int64(binary.BigEndian.Uint32(data[1:]))
	if size < pgHeader || size > longest {
		return nil, opaqueError("a message is not in PostgreSQL's protocol")
	}
	if size > int64(len(data)) {
		return nil, nil
	}
	return data[:size], nil
}

// startup deals with the messages that have no type byte.
func (s *pgSession) startup(data []byte) (int, error) {
	const (
		shortest, longest      = 8, 10000
		sslRequest, gssRequest = 80877103, 80877104
	)
	if len(data) < shortest {
		return 0, nil
	}
	size := binary.BigEndian.Uint32(data)
	if size < shortest || size > longest {
		return 0, opaqueError("the connection does not start in PostgreSQL's plain protocol; use sslmode=disable or prefer")
	}
	if int(size) > len(data) {
		return 0, nil
	}
	if code := binary.BigEndian.Uint32(data[4:]); code == sslRequest || code == gssRequest {
		// Rules need to read the traffic, so encryption is declined.
		_, err := s.requests.caller.Write([]byte{'N'})
		return int(size), err
	}
	// A start-up ends in ReadyForQuery, as a Sync does. After a cancel request the server hangs up.
	s.started = true
	s.ask(pgAsk{kind: pgSync})
	s.requests.pass(data[:size])
	return int(size), nil
}

func (s *pgSession) request(data []byte) (int, error) {
	if !s.started {
		return s.startup(data)
	}
	message, err := pgMessage(data)
	if message == nil {
		return 0, err
	}
	// Whatever is malformed goes on, for the server to refuse.
	ask, body := pgAsk{kind: message[0]}, message[pgHeader:]
	switch ask.kind {
	case pgQuery:
		text, _ := cString(body)
		return len(message), s.run(message, parseStatement(string(text)))
	case pgExecute:
		portal, _ := cString(body)
		return len(message), s.run(message, s.portals[string(portal)])
	case pgParse:
		name, rest := cString(body)
		text, _ := cString(rest)
		ask.name = string(name)
		ask.shadowed = s.prepare(ask.name, parseStatement(string(text)))
	case pgBind:
		portal, rest := cString(body)
		name, _ := cString(rest)
		s.mu.Lock()
		s.portals[string(portal)] = s.prepared[string(name)]
		s.mu.Unlock()
	case pgClose:
		var closing pgproto3.Close
		if err := closing.Decode(body); err == nil && closing.ObjectType == 'P' {
			delete(s.portals, closing.Name)
		} else if err == nil {
			ask.name, ask.shadowed = closing.Name, s.prepare(closing.Name, nil)
		}
	case pgDescribe, pgSync, pgFunctionCall, pgCopyDone, pgCopyFail:
	default: // nothing answers it
		s.requests.pass(message)
		return len(message), nil
	}
	s.ask(ask)
	s.requests.pass(message)
	return len(message), nil
}

func cString(data []byte) (text, rest []byte) {
	text, rest, _ = bytes.Cut(data, []byte{0})
	return text, rest
}

// prepare records a statement under a name, or forgets the name, and returns what it stood for.
func (s *pgSession) prepare(name string, sql *statement) *statement {
	s.mu.Lock()
	defer s.mu.Unlock()
	shadowed := s.prepared[name]
	if s.prepared[name] = sql; sql == nil {
		delete(s.prepared, name)
	}
	return shadowed
}

func (s *pgSession) ask(ask pgAsk) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.copying && ask.kind == pgSync {
		return
	}
	s.copying = false
	s.asked.push(ask)
}

// run deals with a Query or an Execute.
func (s *pgSession) run(message []byte, sql *statement) error {
	ask := pgAsk{kind: message[0]}
	// Drivers ping with empty statements when they please, which must not use up a rule's matches.
	if sql != nil && len(sql.verbs) > 0 {
		p := &s.requests
		ask.exchange = exchange{sql.request(p.source), choose(p.rules(), p.source, sql)}
		if err := p.begin(ask.exchange); err != nil {
			return err
		}
	}
	if ask.replaced() {
		return s.provokeError(ask, sql)
	}
	s.ask(ask)
	s.requests.pass(message)
	return nil
}

// provokeError sends what fails in place of a statement. Drivers take a transaction to be over
// when its COMMIT fails, as it would be, so in that case a ROLLBACK goes first.
func (s *pgSession) provokeError(ask pgAsk, sql *statement) error {
	var messages []pgproto3.FrontendMessage
	switch {
	case ask.kind == pgQuery && sql.endsTransaction:
		messages = append(messages, &pgproto3.Query{String: "ROLLBACK; SELECT '" + marker + "'::int"})
	case ask.kind == pgQuery:
		messages = append(messages, &pgproto3.Query{String: marker})
	case sql.endsTransaction:
		const name = "faultline_rollback"
		messages = append(messages, &pgproto3.Parse{Name: name, Query: "ROLLBACK"},
			&pgproto3.Bind{DestinationPortal: name, PreparedStatement: name},
			&pgproto3.Execute{Portal: name}, &pgproto3.Close{ObjectType: 'S', Name: name})
		for _, kind := range []byte{pgParse, pgBind, pgExecute, pgClose} {
			s.ask(pgAsk{kind: kind, ours: true})
		}
		fallthrough
	default:
		messages = append(messages, &pgproto3.Execute{Portal: marker})
	}
	s.ask(ask)
	for _, message := range messages {
		encoded, err := message.Encode(nil)
		if err != nil {
			return err
		}
		s.requests.pass(encoded)
	}
	return nil
}
