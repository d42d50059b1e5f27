imports: ["@upstash/redis"]
library: Upstash Redis
sources: [https://github.com/upstash/redis-js/blob/0c99d91d7161/packages/redis/pkg/commands/mod.ts, https://github.com/upstash/redis-js/blob/ca956edf1e5a/packages/redis/pkg/commands/set.ts, https://github.com/upstash/redis-js/blob/3980b457ae8b/packages/redis/pkg/commands/exists.ts, https://github.com/upstash/redis-js/blob/a5e953d63b48/packages/redis/pkg/commands/incr.ts, https://github.com/upstash/redis-js/blob/ca956edf1e5a/packages/redis/pkg/commands/hincrby.ts, https://github.com/upstash/redis-js/blob/3980b457ae8b/packages/redis/pkg/commands/zincrby.ts]
types:
  upstash.Redis:
    names: ["@upstash/redis.Redis"]
    handle: pool
    traits: [async]
    members:
      fromEnv: {returns: upstash.Redis}
      get|getex|mget|hget|hmget|hgetall|smembers|lrange|zrange|zscore|ttl: {effect: kv-read, with: {verb: =select, table: "0"}}
      exists: {effect: kv-read, with: {verb: =exists, table: "0"}}
      hexists|sismember: {effect: kv-read, with: {verb: =exists, table: "0", where: "1"}}
      set:
        effect: kv-write
        with: {table: "0", data: "1", expiry: 2.ex|2.px|2.exat|2.pxat}
        cases: [{when: {2.nx: "*"}, with: {verb: =insert, conflict: 2.nx}}, {with: {verb: =upsert}}]
      setnx|hsetnx: {effect: kv-write, with: {verb: =insert, table: "0", data: last, conflict: =true}}
      setex|psetex: {effect: kv-write, with: {verb: =upsert, table: "0", expiry: "1", data: "2"}}
      hset|sadd|zadd: {effect: kv-write, with: {verb: =upsert, table: "0", data: last}}
      incr|decr: {effect: kv-write, with: {verb: =increment, table: "0", relative: =true}}
      zincrby: {effect: kv-write, with: {verb: =increment, table: "0", data: "1", relative: =true}}
      incrby|decrby|hincrby: {effect: kv-write, with: {verb: =increment, table: "0", data: last, relative: =true}}
      lpush|rpush: {effect: kv-write, with: {verb: =append, table: "0", data: "1"}}
      del|unlink|getdel|hdel|srem|zrem: {effect: kv-write, with: {verb: =delete, table: "0"}}
      expire|pexpire|expireat|pexpireat: {effect: kv-write, with: {verb: =expire, table: "0", expiry: "1"}}
    fixes:
      lost-update: use incrby or hincrby, or do the read and the write in one Lua script
      check-then-act: "claim the key with set(key, value, { nx: true, ex: seconds }) and check the reply"
      lock-without-expiry: "take the lock in one command, set(key, token, { nx: true, px: ms })"
      unsafe-lock-release: release with a Lua script that deletes the key only if it still holds your token
