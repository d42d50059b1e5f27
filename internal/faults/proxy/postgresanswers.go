package proxy

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5/pgproto3"
)

// The type bytes of the messages that a PostgreSQL server sends.
const (
	pgParseComplete   = '1'
	pgBindComplete    = '2'
	pgCloseComplete   = '3'
	pgRowDescription  = 'T'
	pgNoData          = 'n'
	pgCommandComplete = 'C'
	pgEmptyQuery      = 'I'
	pgPortalSuspended = 's'
	pgError           = 'E'
	pgNotice          = 'N'
	pgReadyForQuery   = 'Z'
	pgCopyIn          = 'G'
	pgCopyBoth        = 'W'
)

func (s *pgSession) answer(data []byte) (int, error) {
	message, err := pgMessage(data)
	if message == nil {
		return 0, err
	}
	kind, out := message[0], &s.answers
	if kind == pgCopyBoth {
		return 0, opaqueError("the connection turned to replication")
	}
	s.mu.Lock()
	ask := s.asked.first()
	s.follow(ask, message)
	// Outside a transaction block an Execute commits only at the Sync, so its answer is complete
	// at ReadyForQuery, or earlier if the caller has asked for nothing more and is waiting.
	settled := kind == pgReadyForQuery || s.asked.empty()
	s.mu.Unlock()

	// An answer that a rule is waiting for is kept back, whole.
	if out.keep < 0 && (ask.actsOnAnswer() || kind == pgError && slices.ContainsFunc(s.completed, awaited)) {
		out.keep = len(out.out)
	}
	switch {
	case ask.replaced() && kind == pgError && bytes.Contains(message, []byte(marker)):
		rule := &ask.rule.Rule
		reworded, err := (&pgproto3.ErrorResponse{
			Severity: "ERROR", SeverityUnlocalized: "ERROR", Code: cmp.Or(rule.Code, "XX000"),
			Message: strings.ReplaceAll(rule.message(), "\x00", ""),
		}).Encode(nil)
		if err != nil {
			return 0, err
		}
		out.pass(reworded)
	case (ask.ours || ask.replaced()) && (kind == pgNotice || endsStep(kind)):
	default:
		out.pass(message)
	}
	if kind == pgCopyIn {
		out.keep = -1 // the caller has to hear this, or it never sends its data
	}
	if settled {
		return len(message), s.settle()
	}
	return len(message), nil
}

func awaited(e Event) bool { return e.Rule != nil && e.Rule.Rule.awaitsAnswer() }

// endsStep reports whether a message is the last of the answer to a Parse, Bind, Execute or Close.
func endsStep(kind byte) bool {
	switch kind {
	case pgParseComplete, pgBindComplete, pgCloseComplete, pgCommandComplete, pgEmptyQuery, pgPortalSuspended:
		return true
	}
	return false
}

// endsInReady reports whether the answer to a message ends with ReadyForQuery.
func endsInReady(kind byte) bool { return kind == pgSync || kind == pgQuery || kind == pgFunctionCall }

// follow keeps step with the server: it takes what a message answers off the queue.
func (s *pgSession) follow(ask pgAsk, message []byte) {
	kind, body := message[0], message[pgHeader:]
	switch {
	case kind == pgError:
		s.fail(ask, body)
	case kind == pgReadyForQuery:
		// After an error in the extended protocol, the server skips even a Query.
		for !s.asked.empty() {
			if done := s.complete(); done.kind == pgSync || s.failure == "" && endsInReady(done.kind) {
				break
			}
		}
		s.failure = ""
	case kind == pgCopyIn:
		s.startCopy()
	case endsStep(kind) || ask.kind == pgDescribe && (kind == pgRowDescription || kind == pgNoData):
		if kind == pgCommandComplete {
			tag, _ := cString(body)
			s.current.Body = string(tag)
		}
		if !endsInReady(ask.kind) {
			s.complete()
		}
	}
	// The end of COPY data has no answer of its own.
	for first := s.asked.first().kind; first == pgCopyDone || first == pgCopyFail; first = s.asked.first().kind {
		s.asked.pop()
	}
}

func (s *pgSession) fail(ask pgAsk, body []byte) {
	s.copying = false
	s.current.Error = "malformed error"
	var failure pgproto3.ErrorResponse
	if failure.Decode(body) == nil {
		s.current.Error = failure.Message + " (SQLSTATE " + failure.Code + ")"
	}
	if ask.replaced() {
		s.current.Error = ask.rule.Rule.message()
	}
	switch {
	case ask.kind == pgSync:
		// The commit failed, on a deferred constraint for one.
		for i := range s.completed {
			s.completed[i].Error = s.current.Error
		}
	case !endsInReady(ask.kind):
		s.failure = s.current.Error
		for !s.asked.empty() && s.asked.first().kind != pgSync {
			s.complete()
		}
	}
}

// complete takes the first message off the queue, as answered or skipped.
func (s *pgSession) complete() pgAsk {
	ask := s.asked.pop()
	if ask.shadowed != nil && s.failure != "" && ask.name != "" {
		s.prepared[ask.name] = ask.shadowed
	}
	if ask.request != nil && !ask.replaced() {
		e := ask.event(Answered)
		e.Body, e.Error = s.current.Body, cmp.Or(s.current.Error, s.failure)
		s.completed = append(s.completed, e)
	}
	s.current = Event{}
	return ask
}

// startCopy forgets each Sync that comes before the end of the data, as the server will.
func (s *pgSession) startCopy() {
	const next = 1 // the COPY itself is first
	for len(s.asked.all()) > next && s.asked.all()[next].kind == pgSync {
		s.asked.items = slices.Delete(s.asked.items, s.asked.head+next, s.asked.head+next+1)
	}
	s.copying = len(s.asked.all()) == next
}

// settle reports the complete answers, and applies the rules that waited for them.
func (s *pgSession) settle() error {
	completed := s.completed
	s.completed = s.completed[:0]
	for _, e := range completed {
		s.answers.report(e)
	}
	for _, e := range completed {
		if awaited(e) {
			if err := s.answers.apply(exchange{e.Request, e.Rule}); err != nil {
				return err
			}
		}
	}
	s.answers.keep = -1
	return nil
}
