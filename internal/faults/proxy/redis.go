package proxy

import (
	"bytes"
	"math"
	"strings"
	"sync"
	"sync/atomic"
)

type redisSession struct {
	requests, answers pipe

	// The goroutine that carries requests owns these.
	commands respScanner
	command  redisCommand
	packer   packer
	// unsent are the commands that the next write brings to the server.
	unsent []redisAsk

	// The goroutine that carries answers owns these.
	replies respScanner
	// due are the oldest commands that the server has yet to answer. Those in asked follow them.
	due queue[redisAsk]
	// answered counts the answers that the next write brings to the caller.
	answered int64
	// subscribed holds the channels, patterns and shard channels, under "", "p" and "s".
	subscribed  map[string]map[string]bool
	speaksRESP3 bool
	// confirmed counts the confirmations that the first command in the queue has had.
	confirmed int
	// queued are the commands of an open MULTI whose rules wait for the answer to its EXEC.
	queued  []exchange
	inMulti bool

	mu    sync.Mutex
	asked []redisAsk
	// unanswered counts the commands that were sent, less those whose answers were passed on.
	unanswered atomic.Int64
}

// A redisAsk is a command that the server has yet to answer.
type redisAsk struct {
	// exchange is empty unless a rule fired.
	exchange
	kind      *redisKind
	packed    packing
	arguments int
}

func newRedisSession(l *link) *redisSession {
	s := &redisSession{requests: newPipe(l), answers: newPipe(l), subscribed: map[string]map[string]bool{}}
	s.requests.beforeWrite = s.handOver
	s.answers.afterWrite = func() {
		s.unanswered.Add(-s.answered)
		s.answered = 0
	}
	return s
}

func serveRedis(l *link) {
	s := newRedisSession(l)
	serveFramed(l, &s.requests, &s.answers, s.request, s.answer, s.owed)
}

func (s *redisSession) owed() bool { return s.unanswered.Load() > 0 }

// handOver tells the other goroutine of a whole pipeline at once.
func (s *redisSession) handOver() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unanswered.Add(int64(len(s.unsent)))
	if len(s.asked) == 0 {
		s.asked, s.unsent = s.unsent, s.asked
	} else {
		s.asked, s.unsent = append(s.asked, s.unsent...), s.unsent[:0]
	}
}

// oldest returns the command that the next answer belongs to, or the zero value.
func (s *redisSession) oldest() redisAsk {
	if s.due.empty() {
		s.mu.Lock()
		s.due, s.asked = queue[redisAsk]{items: s.asked}, s.due.items[:0]
		s.mu.Unlock()
	}
	return s.due.first()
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
	p := &s.requests
	ask := redisAsk{kind: c.redisKind, packed: s.packer.pack(c.name, c.firstKey(), c.write), arguments: len(c.words) - 1}
	if ask.rule = choose(p.rules(), p.source, c); ask.rule == nil {
		p.gather(Requested, ask.packed)
	} else {
		ask.request, _ = unpack(p.source, ask.packed.String())
		if err := p.begin(ask.exchange); err != nil {
			return 0, err
		}
	}
	if ask.replaced() {
		raw = standIn(ask.exchange)
	}
	s.unsent = append(s.unsent, ask)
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
	ask := s.oldest()
	if kind := raw[0]; (kind == '+' || kind == '$' || kind == ':') && s.uneventful(&ask) {
		s.due.head++
		s.answered++
		out.gather(Answered, ask.packed)
		out.pass(raw)
		return size, nil
	}
	ends := s.ends(ask, raw)
	if s.confirmed > 0 && ask.actsOnAnswer() && out.keep < 0 {
		out.keep = len(out.out)
	}
	if ends {
		s.due.pop()
		s.answered++
		s.confirmed = 0
		if err := s.complete(ask, raw); err != nil {
			return 0, err
		}
		if out.keep = -1; ask.replaced() && ask.rule.Rule.Action == Fail {
			raw = redisError(ask.rule.Rule.message())
		}
	}
	out.pass(raw)
	return size, nil
}

// uneventful reports whether a plain answer to a command needs nothing but passing on, as most do.
func (s *redisSession) uneventful(ask *redisAsk) bool {
	return ask.kind != nil && !ask.kind.modal && ask.rule == nil && len(s.queued) == 0 && s.confirmed == 0
}

// ends reports whether a value is the last, or only, answer to a command. It follows subscriptions,
// since in RESP2 nothing else tells a published message from an answer.
func (s *redisSession) ends(ask redisAsk, raw []byte) bool {
	words := s.replies.words
	if raw[0] != '>' && raw[0] != '*' || len(words) < 2 {
		return ask.kind != nil && raw[0] != '>'
	}
	kind := words[0].of(raw)
	expected := ask.kind != nil && !ask.replaced() && bytes.HasSuffix(kind, []byte("subscribe")) && strings.EqualFold(string(kind), ask.kind.name)
	if !expected {
		published := bytes.HasSuffix(kind, []byte("message")) && len(s.subscribed) > 0 && !s.speaksRESP3
		return ask.kind != nil && raw[0] != '>' && !published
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
func (s *redisSession) complete(ask redisAsk, raw []byte) error {
	x, failed := ask.exchange, raw[0] == '-' || raw[0] == '!'
	switch {
	case x.rule == nil && !failed:
		s.answers.gather(Answered, ask.packed)
	case !x.replaced():
		e := x.event(Answered)
		if e.Request == nil {
			e.Request, _ = unpack(s.answers.source, ask.packed.String())
		}
		if failed {
			e.Error = string(s.replies.words[0].of(raw))
		}
		s.answers.report(e)
	}
	if x.actsOnAnswer() {
		s.queued = append(s.queued, x)
	}
	switch command := ask.kind.name; {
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
