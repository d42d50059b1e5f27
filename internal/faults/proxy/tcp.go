package proxy

import (
	"errors"
	"io"
	"sync"
)

// tcpSession knows no framing: each read from the caller is a request, and the next read from the
// server is its answer.
type tcpSession struct {
	*link
	mu         sync.Mutex
	unanswered []exchange
}

type tcpData struct{}

func (tcpData) matches(*Active) bool { return true }
func (tcpData) shape() string        { return "" }

func serveTCP(l *link) {
	s := &tcpSession{link: l}
	// The server may be the first to speak.
	if l.connect(s.carryAnswers) {
		s.carry(l.caller, s.request)
	}
}

func (s *tcpSession) carryAnswers() {
	s.carry(s.server, s.answer)
	closeWrite(s.caller)
}

func (s *tcpSession) carry(src io.Reader, pass func([]byte) bool) {
	buf := make([]byte, maxBody)
	for {
		n, err := src.Read(buf)
		if n > 0 && !pass(buf[:n]) {
			s.hangUp()
			return
		}
		if err != nil {
			if !errors.Is(err, io.EOF) {
				s.reset()
			}
			return
		}
	}
}

func (s *tcpSession) request(data []byte) bool {
	x := exchange{&Request{Source: s.source, Body: string(data), Write: true}, choose(s.rules(), s.source, tcpData{})}
	s.emit(x.event(Requested))
	if x.actsOnRequest() && !s.act(x.rule, x.request) {
		return false
	}
	if x.replaced() {
		_, err := io.WriteString(s.caller, x.rule.Rule.Body)
		return err == nil
	}
	s.mu.Lock()
	// Of several reads with one answer, only the last and those with a rule to honour are kept.
	if n := len(s.unanswered); n > 0 && !s.unanswered[n-1].actsOnAnswer() {
		s.unanswered = s.unanswered[:n-1]
	}
	s.unanswered = append(s.unanswered, x)
	s.mu.Unlock()
	_, err := s.server.Write(data)
	return err == nil
}

func (s *tcpSession) answer(data []byte) bool {
	s.mu.Lock()
	answered := s.unanswered
	s.unanswered = nil
	s.mu.Unlock()
	for _, x := range answered {
		e := x.event(Answered)
		e.Body = string(data)
		s.emit(e)
		if x.actsOnAnswer() && !s.act(x.rule, x.request) {
			return false
		}
	}
	_, err := s.caller.Write(data)
	return err == nil
}
