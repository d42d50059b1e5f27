imports: [ioredis, iovalkey]
library: ioredis
sources: [https://github.com/redis/ioredis/blob/main/lib/redis/RedisOptions.ts, https://github.com/redis/ioredis/blob/main/lib/utils/RedisCommander.ts]
types:
  ioredis.Commands:
    members:
      get|getBuffer|getex|mget|hget|hmget|hgetall|hkeys|hvals|smembers|lrange|lindex|zrange|zrevrange|zrangebyscore|zscore|keys|scan|ttl|pttl: {effect: kv-read, with: {verb: =select, table: "0"}}
      exists|hexists|sismember: {effect: kv-read, with: {verb: =exists, table: "0", where: "1"}}
      llen|scard|zcard|zcount|hlen: {effect: kv-read, with: {verb: =count, table: "0"}}
      set:
        cases:
          - {when: {"2": NX}, effect: kv-write, with: {verb: =insert, table: "0", data: "1", conflict: "=true", expiry: "4"}}
          - {when: {"4": NX}, effect: kv-write, with: {verb: =insert, table: "0", data: "1", conflict: "=true", expiry: "3"}}
          - {effect: kv-write, with: {verb: =upsert, table: "0", data: "1", expiry: "3"}}
      setnx|hsetnx: {effect: kv-write, with: {verb: =insert, table: "0", data: last, conflict: "=true"}}
      setex|psetex: {effect: kv-write, with: {verb: =upsert, table: "0", expiry: "1", data: "2"}}
      hset|hmset|mset|getset|sadd|zadd: {effect: kv-write, with: {verb: =upsert, table: "0", data: last}}
      incr|decr: {effect: kv-write, with: {verb: =increment, table: "0", data: =1, relative: "=true"}}
      zincrby: {effect: kv-write, with: {verb: =increment, table: "0", data: "1", relative: "=true"}}
      incrby|incrbyfloat|decrby|hincrby|hincrbyfloat: {effect: kv-write, with: {verb: =increment, table: "0", data: last, relative: "=true"}}
      lpush|rpush|append: {effect: kv-write, with: {verb: =append, table: "0", data: "1"}}
      del|unlink|getdel|hdel|srem|zrem|lrem|ltrim|zremrangebyscore: {effect: kv-write, with: {verb: =delete, table: "0"}}
      expire|pexpire|expireat|pexpireat: {effect: kv-write, with: {verb: =expire, table: "0", expiry: "1"}}
      rename: {effect: kv-write, with: {verb: =rename, table: "1", data: "0"}}
      eval|evalsha: {effect: kv-write, with: {verb: =script, table: "2", args: 3..}}
      publish|xadd: {effect: publish, with: {url: "0", body: 1..}}
      lpop|rpop|blpop|brpop: {effect: receive, with: {url: "0", autoack: "=true"}}
      lmove|blmove|rpoplpush|brpoplpush|xreadgroup|xautoclaim: {effect: receive, with: {url: "0"}}
      xack: {effect: ack, with: {url: "0"}}
    fixes:
      lost-update: use incrby or hincrby, or do the read and the write in one Lua script
      check-then-act: claim the key with set(key, value, "EX", seconds, "NX") and check the reply
      lock-without-expiry: take the lock in one command, set(key, token, "PX", ms, "NX")
      unsafe-lock-release: release with a Lua script that deletes the key only if it still holds your token
      ack-before-processing: move the item with blmove or read it with xreadgroup, and remove or xack it after the work
      pool-per-request: create one client in a module and import it
  ioredis.Redis:
    names: [ioredis, ioredis.Redis, ioredis.Cluster, iovalkey, iovalkey.Redis]
    extends: ioredis.Commands
    handle: pool
    traits: [async]
    members:
      "()": {effect: connect, with: {timeout: last.commandTimeout}, returns: ioredis.Redis}
      duplicate: {effect: connect, returns: ioredis.Redis}
      quit|disconnect: {effect: release}
      watch: {mutates: true, with: {version: "0"}}
      multi|pipeline: {returns: ioredis.Pipeline}
  # Commands are only queued here; exec sends them together.
  ioredis.Pipeline:
    names: [ioredis.ChainableCommander, ioredis.Pipeline]
    fluent: true
    members:
      set|setex|setnx|hset|hmset|sadd|zadd|del|unlink|hdel|srem|zrem|incr|incrby|decr|decrby|hincrby|lpush|rpush|xadd: {mutates: true, with: {table: "0", data: last}}
      exec: {effect: kv-write, with: {verb: =script}, traits: [async]}
