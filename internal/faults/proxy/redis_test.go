package proxy

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"

	"github.com/faultline/faultline/internal/testenv"
)

// A store is an empty Redis, reached both directly and through a proxy.
type store struct {
	*rig
	direct, client *redis.Client
}

func newStore(t *testing.T, protocol int) *store {
	testenv.Require(t, testenv.Redis)
	s := &store{rig: newRig(t, Redis, redisAddr(), 1)}
	connect := func(addr string) *redis.Client {
		client := redis.NewClient(&redis.Options{Addr: addr, Protocol: protocol, MaxRetries: -1, ReadTimeout: patience})
		t.Cleanup(func() { client.Close() })
		return client
	}
	s.direct, s.client = connect(redisAddr()), connect(s.addr)
	must(s.direct.FlushAll(t.Context()).Result())
	return s
}

func inBothProtocols(t *testing.T, test func(*testing.T, *store)) {
	for _, protocol := range []int{2, 3} {
		t.Run(fmt.Sprint("RESP", protocol), func(t *testing.T) { test(t, newStore(t, protocol)) })
	}
}

func TestRedisRulesKeepAPipelineInOrder(t *testing.T) {
	inBothProtocols(t, func(t *testing.T, s *store) {
		ctx := t.Context()
		s.add(Rule{Action: Fail, Command: "incr", Nth: 2, Message: "OOM no room"})
		s.add(Rule{Action: Respond, Key: "made:*", Body: "up"})
		s.add(Rule{Action: Respond, Command: "GET", Key: "n", Times: 1})
		s.add(Rule{Action: Fail, Key: "second"})
		pipeline := s.client.Pipeline()
		for _, command := range [][]any{{"incr", "n"}, {"incr", "n"}, {"incr", "n"}, {"get", "made:1"}, {"get", "n"}, {"get", "n"}, {"mset", "first", 1, "second", 2}} {
			pipeline.Do(ctx, command...)
		}
		commands, _ := pipeline.Exec(ctx)
		var got []string
		for _, command := range commands {
			got = append(got, fmt.Sprint(command.(*redis.Cmd).Result()))
		}
		equal(t, "results", strings.Join(got, ", "), "1 <nil>, <nil> OOM no room, 2 <nil>, up<nil>, <nil>redis: nil, 2<nil>, <nil>ERR injected fault")
		equal(t, "keys", s.direct.DBSize(ctx).Val(), 1)
	})
}

func TestRedisEventsKeepTheirOrderAcrossBatches(t *testing.T) {
	s := newStore(t, 2)
	s.add(Rule{Action: Delay, Key: "slow", Phase: OnResponse})
	conn, long := dial(t, s.addr), strings.Repeat("k", 5000)
	converse(t, conn, "SET a x\r\nINCR a\r\nGET "+long+"\r\nGET slow\r\nPING\r\n", "+OK\r\n-ERR value is not an integer or out of range\r\n$-1\r\n$-1\r\n+PONG\r\n")
	s.Close()
	got := map[Kind]string{}
	for _, e := range s.events {
		got[e.Kind] += fmt.Sprint(e.Request.Source, " ", e.Request.Command, len(e.Request.Key), e.Request.Write, "; ")
	}
	const want = "app SET1 true; app INCR1 true; app GET5000 false; app GET4 false; app PING0 false; "
	equal(t, "requests", got[Requested], want)
	equal(t, "answers", got[Answered], want)
}

func TestRedisTransactions(t *testing.T) {
	for _, test := range []struct {
		rule          Rule
		failure, left string
	}{
		{Rule{Action: Fail, Key: "b"}, "EXECABORT", "[]"},
		{Rule{Action: Fail, Command: "EXEC"}, "injected fault", "[]"},
		{Rule{Action: Drop, Command: "EXEC"}, "EOF", "[]"},
		{Rule{Action: LoseResponse, Key: "a"}, "EOF", "[a b]"},
		{Rule{Action: Respond, Key: "a", Body: "7"}, "<nil>", "[b]"},
	} {
		t.Run(test.rule.String(), func(t *testing.T) {
			s, ctx := newStore(t, 3), t.Context()
			s.add(test.rule)
			tx := s.client.TxPipeline()
			tx.Incr(ctx, "a")
			tx.Incr(ctx, "b")
			_, err := tx.Exec(ctx)
			failsWith(t, errors.New(fmt.Sprint(err)), test.failure)
			equal(t, "keys", fmt.Sprint(slices.Sorted(slices.Values(s.direct.Keys(ctx, "*").Val()))), test.left)
			equal(t, "the next command", s.client.Echo(ctx, "in step").Val(), "in step")
		})
	}
}

func TestRedisHandshakeUsesUpNoRule(t *testing.T) {
	s, ctx := newStore(t, 3), t.Context()
	s.add(Rule{Action: LoseResponse, Times: 1})
	failsWith(t, s.client.Incr(ctx, "n").Err(), "EOF")
	equal(t, "the retry", s.client.Incr(ctx, "n").Val(), 2)
}

func TestRedisPubSub(t *testing.T) {
	inBothProtocols(t, func(t *testing.T, s *store) {
		ctx := t.Context()
		receive := func(sub *redis.PubSub, n int) (got string) {
			for range n {
				got += fmt.Sprint(must(sub.Receive(ctx)), "; ")
			}
			return got
		}
		s.add(Rule{Action: Delay, Command: "*SUBSCRIBE", Phase: OnResponse})
		sub := s.client.Subscribe(ctx, "a", "b")
		defer sub.Close()
		must(0, sub.PSubscribe(ctx, "c*"))
		equal(t, "confirmations", receive(sub, 3), "subscribe: a; subscribe: b; psubscribe: c*; ")
		s.take(Answered)

		// Messages arrive while an answer is owed, and must not be taken for it.
		hold := s.add(Rule{Action: Hold, Command: "PING"})
		must(0, sub.Ping(ctx))
		eventually(t, "the ping waits", func() bool { return hold.Waiting() == 1 })
		s.direct.Publish(ctx, "a", "one")
		s.direct.Publish(ctx, "cd", "two")
		equal(t, "messages", receive(sub, 2), "Message<a: one>; Message<cd: two>; ")
		hold.Release()
		must(0, errors.Join(sub.Unsubscribe(ctx), sub.PUnsubscribe(ctx)))
		receive(sub, 4)
		equal(t, "answers", s.answers(), "PING > | UNSUBSCRIBE > | PUNSUBSCRIBE >")
	})
}

func TestRedisListThatLooksLikeAMessage(t *testing.T) {
	s := newStore(t, 2)
	s.direct.RPush(t.Context(), "list", "message", "a", "b")
	converse(t, dial(t, s.addr), "\r\nlrange list 0 -1\r\nINCR list\n", "*3\r\n$7\r\nmessage\r\n$1\r\na\r\n$1\r\nb\r\n-WRONGTYPE")
	equal(t, "answers", s.answers(), "LRANGE list > | INCR list > WRONGTYPE Operation against a key holding the wrong kind of value")
}

func TestRedisDropAnswersWhatCameBefore(t *testing.T) {
	s := newStore(t, 2)
	s.add(Rule{Action: Drop, Key: "b"})
	conn := dial(t, s.addr)
	must(io.WriteString(conn, "INCR a\r\nINCR b\r\nINCR c\r\n"))
	equal(t, "answers", string(must(io.ReadAll(conn))), ":1\r\n")
	equal(t, "keys", s.direct.DBSize(t.Context()).Val(), 1)
}

func TestRedisPassesWhatItCannotPair(t *testing.T) {
	s := newStore(t, 2)
	converse(t, dial(t, s.addr), "CLIENT REPLY SKIP\r\nINCR a\r\nINCR a\r\n", ":2\r\n")
	equal(t, "opaque connections", len(s.take(Opaque)), 1)
}

func TestRedisPassesLargeAndNestedValues(t *testing.T) {
	inBothProtocols(t, func(t *testing.T, s *store) {
		ctx := t.Context()
		value := strings.Repeat("\r\n$5\r\n\x00", 300_000)
		must(s.client.HSet(ctx, "h", "large", value, "empty", "").Result())
		equal(t, "the value came back", s.client.HGetAll(ctx, "h").Val()["large"] == value, true)
		equal(t, "commands", len(must(s.client.Command(ctx).Result())), len(s.direct.Command(ctx).Val()))
		equal(t, "opaque connections", len(s.take(Opaque)), 0)
	})
}

func TestRedisCommandsAgreeWithTheServer(t *testing.T) {
	s := newStore(t, 2)
	known := 0
	for name, info := range must(s.direct.Command(t.Context()).Result()) {
		kind := redisKinds()[strings.ToUpper(name)]
		if kind == nil {
			continue // newer than the table
		}
		known++
		equal(t, name+" writes", kind.write, slices.Contains(info.Flags, "write") || slices.Contains(strings.Fields(redisMayWrite), kind.name))
		if info.FirstKeyPos == 0 || kind.name == "MIGRATE" {
			continue
		}
		const words = 7
		first, end, step := (&redisCommand{redisKind: kind, words: make([]span, words)}).keyWords()
		equal(t, name+" keys", [3]int{first, end - 1, step}, [3]int{int(info.FirstKeyPos), (int(info.LastKeyPos) + words) % words, int(info.StepCount)})
	}
	equal(t, "most commands are known", known > 200, true)
}

func TestRedisKeysThatMove(t *testing.T) {
	for line, want := range map[string]string{
		"EVAL script 2 a b c":                     "a b",
		"evalsha sha 0 a":                         "",
		"EVAL script 9223372036854775807 a":       "a",
		"EVAL script":                             "",
		"XREADGROUP GROUP g c STREAMS a b > >":    "a b",
		"LMPOP 1 a LEFT":                          "a",
		"PUBLISH news text":                       "news",
		"JSON.SET doc $ 1":                        "doc",
		"XGROUP CREATE stream group $ MKSTREAM  ": "stream",
	} {
		var scanner respScanner
		var command redisCommand
		raw := []byte(line + "\r\n")
		must(scanner.scanInline(raw))
		command.read(raw, scanner.words)
		var keys []string
		for i, end, step := command.keyWords(); i < end; i += step {
			keys = append(keys, string(command.word(i)))
		}
		equal(t, line, strings.Join(keys, " "), want)
	}
}
