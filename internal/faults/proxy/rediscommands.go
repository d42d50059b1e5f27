package proxy

import (
	"bytes"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/faultline/faultline/internal/faults/internal/pick"
)

// A redisKind is what is known of a command. A test compares the table with a real server's.
type redisKind struct {
	name  string
	write bool
	keys  keyLayout
	// handshake marks what drivers send as they connect. Only a rule with command= matches it.
	handshake bool
	// modal marks what changes the connection's state, so that no made-up answer can stand for it.
	modal bool
}

// A keyLayout says which of a command's words are keys or channels.
type keyLayout int

const (
	firstArgument keyLayout = iota
	noKeys
	secondArgument
	firstTwo
	allArguments
	allButFirst
	allButLast
	everyOther
	countedFirst  // a number, then that many keys
	countedSecond // a script or a timeout, a number, then that many keys
	afterStreams  // STREAMS, the keys, then as many ids
)

const (
	redisWrites = `APPEND BITFIELD BITOP BLMOVE BLMPOP BLPOP BRPOP BRPOPLPUSH BZMPOP BZPOPMAX BZPOPMIN COPY DECR DECRBY DEL
		EXPIRE EXPIREAT FLUSHALL FLUSHDB GEOADD GEORADIUS GEORADIUSBYMEMBER GEOSEARCHSTORE GETDEL GETEX GETSET HDEL HINCRBY
		HINCRBYFLOAT HMSET HSET HSETNX INCR INCRBY INCRBYFLOAT LINSERT LMOVE LMPOP LPOP LPUSH LPUSHX LREM LSET LTRIM MIGRATE MOVE
		MSET MSETNX PERSIST PEXPIRE PEXPIREAT PFADD PFDEBUG PFMERGE PSETEX RENAME RENAMENX RESTORE RESTORE-ASKING RPOP RPOPLPUSH
		RPUSH RPUSHX SADD SDIFFSTORE SET SETBIT SETEX SETNX SETRANGE SINTERSTORE SMOVE SORT SPOP SREM SUNIONSTORE SWAPDB UNLINK
		XACK XADD XAUTOCLAIM XCLAIM XDEL XREADGROUP XSETID XTRIM ZADD ZDIFFSTORE ZINCRBY ZINTERSTORE ZMPOP ZPOPMAX ZPOPMIN
		ZRANGESTORE ZREM ZREMRANGEBYLEX ZREMRANGEBYRANK ZREMRANGEBYSCORE ZUNIONSTORE`
	// The server does not flag these as writes, as only their arguments tell.
	redisMayWrite = `EVAL EVALSHA FCALL EXEC PUBLISH SPUBLISH XGROUP`
	// redisReads are listed because a command that is in no list, such as a module's, counts as a write.
	redisReads = `BITCOUNT BITFIELD_RO BITPOS DUMP EXPIRETIME GEODIST GEOHASH GEOPOS GEORADIUS_RO GEORADIUSBYMEMBER_RO GEOSEARCH GET
		GETBIT GETRANGE HEXISTS HGET HGETALL HKEYS HLEN HMGET HRANDFIELD HSCAN HSTRLEN HVALS LINDEX LLEN LPOS LRANGE PEXPIRETIME PTTL
		SCARD SISMEMBER SMEMBERS SMISMEMBER SORT_RO SRANDMEMBER SSCAN STRLEN SUBSTR TTL TYPE XLEN XPENDING XRANGE XREVRANGE ZCARD
		ZCOUNT ZLEXCOUNT ZMSCORE ZRANDMEMBER ZRANGE ZRANGEBYLEX ZRANGEBYSCORE ZRANK ZREVRANGE ZREVRANGEBYLEX ZREVRANGEBYSCORE
		ZREVRANK ZSCAN ZSCORE`
	redisSubscriptions = `SUBSCRIBE PSUBSCRIBE SSUBSCRIBE UNSUBSCRIBE PUNSUBSCRIBE SUNSUBSCRIBE`
	redisHandshake     = `HELLO AUTH SELECT CLIENT COMMAND INFO READONLY QUIT`
	redisModal         = `MULTI EXEC DISCARD HELLO RESET QUIT MONITOR ` + redisSubscriptions
)

var redisKinds = sync.OnceValue(func() map[string]*redisKind {
	kinds := map[string]*redisKind{}
	set := func(names string, change func(*redisKind)) {
		for name := range strings.FieldsSeq(names) {
			if kinds[name] == nil {
				kinds[name] = &redisKind{name: name}
			}
			change(kinds[name])
		}
	}
	set(redisWrites+" "+redisMayWrite, func(k *redisKind) { k.write = true })
	set(redisHandshake, func(k *redisKind) { k.handshake = true })
	set(redisModal, func(k *redisKind) { k.modal = true })
	for layout, names := range map[keyLayout]string{
		firstArgument: redisReads,
		noKeys: `ACL ASKING BGREWRITEAOF BGSAVE CLUSTER CONFIG DBSIZE DEBUG DISCARD ECHO EXEC FAILOVER FLUSHALL FLUSHDB FUNCTION
			KEYS LASTSAVE LATENCY LOLWUT MEMORY MIGRATE MODULE MONITOR MULTI PFSELFTEST PING PSYNC PUBSUB RANDOMKEY READWRITE REPLCONF
			REPLICAOF RESET ROLE SAVE SCAN SCRIPT SHUTDOWN SLAVEOF SLOWLOG SWAPDB SYNC TIME UNWATCH WAIT ` + redisHandshake,
		secondArgument: `OBJECT PFDEBUG XGROUP XINFO`,
		firstTwo:       `BLMOVE BRPOPLPUSH COPY GEOSEARCHSTORE LCS LMOVE RENAME RENAMENX RPOPLPUSH SMOVE ZRANGESTORE`,
		allArguments: `DEL EXISTS MGET PFCOUNT PFMERGE SDIFF SDIFFSTORE SINTER SINTERSTORE SUNION SUNIONSTORE TOUCH UNLINK
			WATCH ` + redisSubscriptions,
		allButFirst:   `BITOP`,
		allButLast:    `BLPOP BRPOP BZPOPMAX BZPOPMIN`,
		everyOther:    `MSET MSETNX`,
		countedFirst:  `LMPOP SINTERCARD ZDIFF ZINTER ZINTERCARD ZMPOP ZUNION`,
		countedSecond: `BLMPOP BZMPOP EVAL EVALSHA EVALSHA_RO EVAL_RO FCALL FCALL_RO`,
		afterStreams:  `XREAD XREADGROUP`,
	} {
		set(names, func(k *redisKind) { k.keys = layout })
	}
	return kinds
})

// A redisCommand is a view of the command being passed on.
type redisCommand struct {
	*redisKind
	raw   []byte
	words []span
}

func (c *redisCommand) word(i int) []byte { return c.words[i].of(c.raw) }

func (c *redisCommand) read(raw []byte, words []span) {
	c.raw, c.words = raw, words
	// A pipeline tends to repeat one command.
	if c.redisKind != nil && string(c.word(0)) == c.name {
		return
	}
	var buffer [32]byte
	name := append(buffer[:0], c.word(0)...)
	for i, letter := range name {
		if 'a' <= letter && letter <= 'z' {
			name[i] -= 'a' - 'A'
		}
	}
	if c.redisKind = redisKinds()[string(name)]; c.redisKind == nil {
		c.redisKind = &redisKind{name: string(name), write: true}
	}
}

// keyWords says that the keys are words first, first+step and so on, before end.
func (c *redisCommand) keyWords() (first, end, step int) {
	first, end, step = 1, len(c.words), 1
	switch c.keys {
	case noKeys:
		end = 0
	case firstArgument:
		end = 2
	case secondArgument:
		first, end = 2, 3
	case firstTwo:
		end = 3
	case allButFirst:
		first = 2
	case allButLast:
		end--
	case everyOther:
		step = 2
	case countedFirst, countedSecond:
		if first = 2; c.keys == countedSecond {
			first = 3
		}
		if first <= end {
			count, _ := strconv.Atoi(string(c.word(first - 1))) // zero if it is no number
			end = first + min(count, end)
		}
	case afterStreams:
		for first < end && !bytes.EqualFold(c.word(first-1), []byte("STREAMS")) {
			first++
		}
		end = first + (end-first)/2
	}
	return first, min(end, len(c.words)), step
}

func (c *redisCommand) firstKey() []byte {
	if first, end, _ := c.keyWords(); first < end {
		return c.word(first)
	}
	return nil
}

func (c *redisCommand) matches(a *Active) bool {
	r := &a.Rule
	if c.handshake && strings.Trim(r.Command, "*") == "" || c.modal && r.Action == Respond || r.Write && !c.write || !glob(a.verb, c.name) {
		return false
	}
	if r.Key == "" {
		return true
	}
	for i, end, step := c.keyWords(); i < end; i += step {
		if key := c.word(i); bytes.HasPrefix(key, a.keyPrefix) && pick.Glob(r.Key, string(key)) {
			return true
		}
	}
	return false
}

func (c *redisCommand) shape() string { return c.name + " " + pick.Shape(string(c.firstKey())) }

// leavesProtocol reports whether commands and answers will no longer come in pairs.
func (c *redisCommand) leavesProtocol() bool {
	return c.name == "MONITOR" || c.name == "SYNC" || c.name == "PSYNC" ||
		c.name == "CLIENT" && len(c.words) > 1 && bytes.EqualFold(c.word(1), []byte("REPLY"))
}

func (r *Rule) checkRedis(protocol Protocol) error {
	if protocol == Redis && r.Action == Respond && slices.Contains(strings.Fields(redisModal), strings.ToUpper(r.Command)) {
		return fmt.Errorf("%s changes the connection's state, which a made-up answer would not; use error or drop", r.Command)
	}
	return nil
}
