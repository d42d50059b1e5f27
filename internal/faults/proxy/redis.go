package proxy

import (
	"bytes"
	"math"
	"strings"
	"sync"
)

type redisSession struct {
	requests, answers pipe

	// The goroutine that carries requests owns these.
	commands respScanner
	command  redisCommand
	spare    []Request // allocated in bulk, since a pipeline brings a million a second

	// The goroutine that carries answers owns these.
	replies respScanner
	// subscribed holds the channels, patterns and shard channels, under "", "p" and "s".
	subscribed  map[string]map[string]bool
	speaksRESP3 bool
	// confirmed counts the confirmations that the first command in the queue has had.
	confirmed int
	// queued are the commands of an open MULTI whose rules wait for the answer to its EXEC.
	queued  []exchange
	inMulti bool

	mu    sync.Mutex
	asked queue[redisAsk]
}

// A redisAsk is a command that the server has yet to answer.
type redisAsk struct {
	exchange
	arguments int
}

func newRedisSession(l *link) *redisSession {
	return &redisSession{requests: newPipe(l), answers: newPipe(l), subscribed: map[string]map[string]bool{}}
}

func serveRedis(l *link) {
	s := newRedisSession(l)
	serveFramed(l, &s.requests, &s.answers, s.request, s.answer, s.owed)
}

func (s *redisSession) owed() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return !s.asked.empty()
}

func (s *redisSession) request(data []byte) (size int, err error) {
	const tlsHandshake = 0x16
	switch data[0] {
	case '*':
		size, err = s.commands.scan(data, math.MaxInt)
	case tlsHandshake:
		err = opaqueError("the connection is encrypted; use redis:// and not rediss://")
	default:
		size, err = s.commands.scanInline(data)
	}
	if size == 0 {
		return 0, err
	}
	raw, c := data[:size], &s.command
	if len(s.commands.words) == 0 || bytes.HasPrefix(raw, []byte("*-")) { // the server ignores it
		s.requests.pass(raw)
		return size, nil
	}
	if c.read(raw, s.commands.words); c.leavesProtocol() {
		return 0, opaqueError(c.name + " ends the pairing of commands and answers")
	}
	if len(s.spare) == 0 {
		s.spare = make([]Request, 64)
	}
	request := &s.spare[0]
	s.spare = s.spare[1:]
	request.Source, request.Command, request.Key, request.Write = s.requests.source, c.name, c.firstKey(), c.write
	x, err := s.requests.begin(request, c)
	if err != nil {
		return 0, err
	}
	if x.replaced() {
		raw = standIn(x)
	}
	s.mu.Lock()
	s.asked.push(redisAsk{x, len(c.words) - 1})
	s.mu.Unlock()
	s.requests.pass(raw)
	return size, nil
}

// standIn is a harmless command to send in place of one that a rule answers. The server then keeps
// a pipeline in order, puts a made-up value in its place in EXEC's answer, and aborts a transaction
// in which a command was refused.
func standIn(x exchange) []byte {
	switch rule := &x.rule.Rule; {
	case rule.Action == Respond && rule.Body == "":
		return respCommand("GET", marker)
	case rule.Action == Respond:
		return respCommand("ECHO", rule.Body)
	case x.request.Command == "EXEC" || x.request.Command == "DISCARD":
		return respCommand("DISCARD")
	}
	return respCommand(marker)
}

// redisError keeps a message's own error code, such as OOM or READONLY, and otherwise adds ERR.
func redisError(message string) []byte {
	message = strings.Join(strings.Fields(message), " ")
	if code, _, _ := strings.Cut(message, " "); code == "" || strings.Trim(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
		message = "ERR " + message
	}
	return []byte("-" + message + "\r\n")
}

func (s *redisSession) answer(data []byte) (int, error) {
	const wordsNeeded = 2 // a push's kind and channel
	size, err := s.replies.scan(data, wordsNeeded)
	if size == 0 {
		return 0, err
	}
	raw, out := data[:size], &s.answers
	s.mu.Lock()
	ask := s.asked.first()
	ends := s.ends(ask, raw)
	if ends {
		s.asked.pop()
	}
	s.mu.Unlock()
	if ask.request != nil && s.confirmed > 0 && ask.actsOnAnswer() && out.keep < 0 {
		out.keep = len(out.out)
	}
	if ends {
		s.confirmed = 0
		if err := s.complete(ask.exchange, raw); err != nil {
			return 0, err
		}
		if out.keep = -1; ask.replaced() && ask.rule.Rule.Action == Fail {
			raw = redisError(ask.rule.Rule.message())
		}
	}
	out.pass(raw)
	return size, nil
}

// ends reports whether a value is the last, or only, answer to a command. It follows subscriptions,
// since in RESP2 nothing else tells a published message from an answer.
func (s *redisSession) ends(ask redisAsk, raw []byte) bool {
	words := s.replies.words
	if raw[0] != '>' && raw[0] != '*' || len(words) < 2 {
		return ask.request != nil && raw[0] != '>'
	}
	kind := words[0].of(raw)
	expected := ask.request != nil && !ask.replaced() && bytes.HasSuffix(kind, []byte("subscribe")) && strings.EqualFold(string(kind), ask.request.Command)
	if !expected {
		published := bytes.HasSuffix(kind, []byte("message")) && len(s.subscribed) > 0 && !s.speaksRESP3
		return ask.request != nil && raw[0] != '>' && !published
	}
	s.speaksRESP3 = raw[0] == '>'
	family, leaving := strings.CutSuffix(strings.TrimSuffix(string(kind), "subscribe"), "un")
	channel := string(words[1].of(raw))
	if s.subscribed[family] == nil {
		s.subscribed[family] = map[string]bool{}
	}
	if s.subscribed[family][channel] = true; leaving {
		delete(s.subscribed[family], channel)
	}
	if len(s.subscribed[family]) == 0 {
		delete(s.subscribed, family)
	}
	// There is a confirmation for each channel named, or with none named, for each one left.
	s.confirmed++
	return s.confirmed == ask.arguments || ask.arguments == 0 && s.subscribed[family] == nil
}

// complete reports an answer, and applies the rules that waited for it.
func (s *redisSession) complete(x exchange, raw []byte) error {
	if !x.replaced() {
		e := x.event(Answered)
		if raw[0] == '-' || raw[0] == '!' {
			e.Error = string(s.replies.words[0].of(raw))
		}
		s.answers.report(e)
	}
	if x.actsOnAnswer() {
		s.queued = append(s.queued, x)
	}
	switch command := x.request.Command; {
	case command == "MULTI" && string(raw) == "+OK\r\n":
		s.inMulti = true
	case command == "EXEC" || command == "DISCARD":
		s.inMulti = false
	case command == "RESET" && !x.replaced():
		s.inMulti = false
		clear(s.subscribed)
	case s.inMulti:
		return nil
	}
	waiting := s.queued
	s.queued = nil
	for _, x := range waiting {
		if err := s.answers.apply(x); err != nil {
			return err
		}
	}
	return nil
}
