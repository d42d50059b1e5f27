imports: [github.com/gomodule/redigo, github.com/garyburd/redigo]
library: Redigo
sources: [https://github.com/gomodule/redigo/tree/v1.9.3/redis]
types:
  redigo:
    names: [github.com/gomodule/redigo/redis, github.com/garyburd/redigo/redis]
    members:
      NewPool: {returns: redigo.Pool}
      NewScript: {with: {body: "1"}, returns: redigo.Script}
      Dial|DialContext|DialURL|DialURLContext: {returns: redigo.Conn}
      Bool|Bytes|Float64|Int|Int64|Uint64|String|Strings|StringMap|Values: {returns: "@0"}
  redigo.Pool:
    names: [github.com/gomodule/redigo/redis.Pool, github.com/garyburd/redigo/redis.Pool]
    members:
      Get: {effect: acquire, returns: redigo.Conn, traits: [must-release, infallible]}
      GetContext: {effect: acquire, with: {context: "0"}, returns: redigo.Conn, traits: [must-release]}
    fixes:
      connection-leak: defer conn.Close() right after pool.Get(); only Close hands the connection back
  # Send only queues a command, often inside a MULTI, and has no rule.
  redigo.Conn:
    names: [github.com/gomodule/redigo/redis.Conn, github.com/garyburd/redigo/redis.Conn]
    members:
      Close: {effect: release}
      Do:
        cases:
          - {when: {"0": GET}, effect: kv-read, with: {verb: =select, table: "1"}}
          - {when: {"0": MGET}, effect: kv-read, with: {verb: =select, table: "1"}}
          - {when: {"0": HGETALL}, effect: kv-read, with: {verb: =select, table: "1"}}
          - {when: {"0": SMEMBERS}, effect: kv-read, with: {verb: =select, table: "1"}}
          - {when: {"0": LRANGE}, effect: kv-read, with: {verb: =select, table: "1"}}
          - {when: {"0": ZRANGE}, effect: kv-read, with: {verb: =select, table: "1"}}
          - {when: {"0": ZRANGEBYSCORE}, effect: kv-read, with: {verb: =select, table: "1"}}
          - {when: {"0": TTL}, effect: kv-read, with: {verb: =select, table: "1"}}
          - {when: {"0": HGET}, effect: kv-read, with: {verb: =select, table: "1", where: "2"}}
          - {when: {"0": HMGET}, effect: kv-read, with: {verb: =select, table: "1", where: "2"}}
          - {when: {"0": ZSCORE}, effect: kv-read, with: {verb: =select, table: "1", where: "2"}}
          - {when: {"0": EXISTS}, effect: kv-read, with: {verb: =exists, table: "1"}}
          - {when: {"0": SISMEMBER}, effect: kv-read, with: {verb: =exists, table: "1", where: "2"}}
          - {when: {"0": HEXISTS}, effect: kv-read, with: {verb: =exists, table: "1", where: "2"}}
          - {when: {"0": SET, "3": NX}, effect: kv-write, with: {verb: =insert, table: "1", data: "2", expiry: "5", conflict: =true}}
          - {when: {"0": SET, "5": NX}, effect: kv-write, with: {verb: =insert, table: "1", data: "2", expiry: "4", conflict: =true}}
          - {when: {"0": SET}, effect: kv-write, with: {verb: =upsert, table: "1", data: "2", expiry: "4"}, traits: [idempotent]}
          - {when: {"0": SETEX}, effect: kv-write, with: {verb: =upsert, table: "1", data: "3", expiry: "2"}, traits: [idempotent]}
          - {when: {"0": PSETEX}, effect: kv-write, with: {verb: =upsert, table: "1", data: "3", expiry: "2"}, traits: [idempotent]}
          - {when: {"0": SETNX}, effect: kv-write, with: {verb: =insert, table: "1", data: "2", conflict: =true}}
          - {when: {"0": HSET}, effect: kv-write, with: {verb: =upsert, table: "1", data: 2..}, traits: [idempotent]}
          - {when: {"0": HMSET}, effect: kv-write, with: {verb: =upsert, table: "1", data: 2..}, traits: [idempotent]}
          - {when: {"0": SADD}, effect: kv-write, with: {verb: =upsert, table: "1", data: 2..}, traits: [idempotent]}
          - {when: {"0": ZADD}, effect: kv-write, with: {verb: =upsert, table: "1", data: 2..}, traits: [idempotent]}
          - {when: {"0": INCR}, effect: kv-write, with: {verb: =increment, table: "1", data: 2.., relative: =true}}
          - {when: {"0": INCRBY}, effect: kv-write, with: {verb: =increment, table: "1", data: 2.., relative: =true}}
          - {when: {"0": DECR}, effect: kv-write, with: {verb: =increment, table: "1", data: 2.., relative: =true}}
          - {when: {"0": DECRBY}, effect: kv-write, with: {verb: =increment, table: "1", data: 2.., relative: =true}}
          - {when: {"0": HINCRBY}, effect: kv-write, with: {verb: =increment, table: "1", data: 2.., relative: =true}}
          - {when: {"0": LPUSH}, effect: kv-write, with: {verb: =append, table: "1", data: 2..}}
          - {when: {"0": RPUSH}, effect: kv-write, with: {verb: =append, table: "1", data: 2..}}
          - {when: {"0": DEL}, effect: kv-write, with: {verb: =delete, table: "1", where: 2..}, traits: [idempotent]}
          - {when: {"0": UNLINK}, effect: kv-write, with: {verb: =delete, table: "1", where: 2..}, traits: [idempotent]}
          - {when: {"0": HDEL}, effect: kv-write, with: {verb: =delete, table: "1", where: 2..}, traits: [idempotent]}
          - {when: {"0": SREM}, effect: kv-write, with: {verb: =delete, table: "1", where: 2..}, traits: [idempotent]}
          - {when: {"0": ZREM}, effect: kv-write, with: {verb: =delete, table: "1", where: 2..}, traits: [idempotent]}
          - {when: {"0": EXPIRE}, effect: kv-write, with: {verb: =expire, table: "1", expiry: "2"}, traits: [idempotent]}
          - {when: {"0": PEXPIRE}, effect: kv-write, with: {verb: =expire, table: "1", expiry: "2"}, traits: [idempotent]}
          - {when: {"0": EXPIREAT}, effect: kv-write, with: {verb: =expire, table: "1", expiry: "2"}, traits: [idempotent]}
          - {when: {"0": PUBLISH}, effect: publish, with: {url: "1", body: "2"}}
          - {returns: data}
    fixes:
      lost-update: use INCRBY or HINCRBY, or read and write in one redis.NewScript
      check-then-act: use SET with NX and act on its reply, or do both steps in one redis.NewScript
      lock-without-expiry: take the lock with one conn.Do("SET", key, token, "NX", "PX", ms)
      unsafe-lock-release: release with a redis.NewScript that deletes the key only if it still holds your token
  redigo.Script:
    names: [github.com/gomodule/redigo/redis.Script, github.com/garyburd/redigo/redis.Script]
    members:
      Do: {effect: kv-write, with: {verb: =script, table: "1", data: 2..}}
      DoContext: {effect: kv-write, with: {context: "0", verb: =script, table: "2", data: 3..}}
