package proxy

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"net/http"
	"time"
)

func (s *httpSession) carryAnswers() {
	answers := bufio.NewReaderSize(s.server, maxBody)
	for {
		if _, err := answers.Peek(1); err != nil {
			if !s.retiring.Load() {
				s.endAnswers()
			}
			return
		}
		select {
		case x := <-s.asked:
			if !s.answer(x, answers) {
				s.endAnswers()
				return
			}
			close(x.answered)
			if !x.tunnel {
				continue
			}
			s.emit(Event{Kind: Opaque, Request: x.request, Error: "the connection left HTTP/1"})
		default: // nobody asked, or not in HTTP/1
		}
		s.relay(s.caller, answers)
		return
	}
}

// endAnswers closes the link, but lets the caller finish a body first: closing on unread data
// would reset the connection, and might take the last answer with it.
func (s *httpSession) endAnswers() {
	const linger = 500 * time.Millisecond
	closeWrite(s.caller)
	s.server.Close()
	time.AfterFunc(linger, s.cancel)
}

// answer passes on the answer to x, and reports whether the connection lives on.
func (s *httpSession) answer(x *httpExchange, answers *bufio.Reader) bool {
	head, parsed, err := readAnswerHead(answers, x.parsed, s.caller)
	if err != nil {
		x.tunnel = true
		_, err = s.caller.Write(head)
		return err == nil
	}
	defer parsed.Body.Close()
	body := responseFraming(parsed)
	if parsed.StatusCode == http.StatusSwitchingProtocols || x.parsed.Method == http.MethodConnect && parsed.StatusCode/100 == 2 {
		x.tunnel, body = true, 0
	}
	e := x.event(Answered)
	e.Status = parsed.StatusCode
	if x.actsOnAnswer() {
		whole := bytes.NewBuffer(head)
		bodyErr := body.copy(whole, answers)
		e.Body, _ = body.decode(whole.Bytes()[len(head):])
		s.emit(e)
		if !s.act(x.rule, x.request) {
			s.hangUp()
			return false
		}
		if x.whole != nil {
			s.repeat(x)
		}
		_, err = whole.WriteTo(s.caller)
		return errors.Join(bodyErr, err) == nil
	}
	e.Body = preview(s.server, answers, body)
	s.emit(e)
	_, err = s.caller.Write(head)
	return err == nil && body.copy(s.caller, answers) == nil
}

// readAnswerHead reads the final head, and passes interim ones on. On an error it returns the
// bytes that it has consumed.
func readAnswerHead(r *bufio.Reader, request *http.Request, interim io.Writer) ([]byte, *http.Response, error) {
	for {
		head, err := readHead(r)
		if err != nil {
			return head, nil, err
		}
		parsed, err := http.ReadResponse(headReader(head), request)
		if err != nil || parsed.StatusCode >= http.StatusOK || parsed.StatusCode == http.StatusSwitchingProtocols {
			return head, parsed, err
		}
		if _, err := interim.Write(head); err != nil {
			return nil, nil, err
		}
	}
}

// repeat sends the request again, on a connection of its own, and reports the answer.
func (s *httpSession) repeat(x *httpExchange) {
	conn, err := s.dial()
	if err != nil {
		return
	}
	defer conn.Close()
	// A failed write shows as a missing answer, unless the server answered early.
	s.answering.Go(func() { _, _ = conn.Write(x.whole) })
	e := x.event(Answered)
	answers := bufio.NewReader(conn)
	_, parsed, err := readAnswerHead(answers, x.parsed, io.Discard)
	if err == nil {
		defer parsed.Body.Close()
		var raw bytes.Buffer
		body := responseFraming(parsed)
		err = body.copy(&raw, answers)
		e.Status = parsed.StatusCode
		e.Body, _ = body.decode(raw.Bytes())
	}
	if err != nil {
		e.Error = err.Error()
	}
	s.emit(e)
}
