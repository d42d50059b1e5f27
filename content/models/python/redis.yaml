imports: [redis, aioredis, django_redis]
library: redis-py
sources: [https://github.com/redis/redis-py/blob/HEAD/redis/commands/core.py, https://github.com/redis/redis-py/blob/HEAD/redis/client.py, https://github.com/redis/redis-py/blob/HEAD/redis/lock.py]
types:
  redis.commands:
    members:
      get|mget|getrange|strlen|ttl|pttl|hgetall|hkeys|hvals|smembers|lrange|lindex|zrange|zrevrange|zrangebyscore|keys|xrange: {effect: kv-read, with: {table: 0|name, verb: =select}}
      hget|hmget|zscore|zrank: {effect: kv-read, with: {table: 0|name, where: "1", verb: =select}}
      exists: {effect: kv-read, with: {table: "0", verb: =exists}}
      hexists|sismember: {effect: kv-read, with: {table: 0|name, where: "1", verb: =exists}}
      llen|scard|zcard|zcount|hlen|xlen: {effect: kv-read, with: {table: 0|name, verb: =count}}
      set: {effect: kv-write, with: {table: 0|name, data: 1|value, verb: =upsert, conflict: nx, expiry: ex|px|exat|pxat|keepttl|2}}
      setex|psetex: {effect: kv-write, with: {table: 0|name, data: 2|value, verb: =upsert, expiry: 1|time|time_ms}}
      setnx: {effect: kv-write, with: {table: 0|name, data: 1|value, verb: =insert, conflict: =true}}
      getset|mset: {effect: kv-write, with: {table: 0|name, data: 1|value|0, verb: =upsert}}
      hset: {effect: kv-write, with: {table: 0|name, where: 1|key, data: 2|value|mapping, verb: =upsert}}
      hsetnx: {effect: kv-write, with: {table: 0|name, where: 1|key, data: 2|value, verb: =insert, conflict: =true}}
      hmset|sadd|zadd|pfadd: {effect: kv-write, with: {table: 0|name, data: 1..|mapping, verb: =upsert}, traits: [idempotent]}
      incr|incrby|incrbyfloat|decr|decrby|hincrby|hincrbyfloat|zincrby: {effect: kv-write, with: {table: 0|name, data: 1..|amount, verb: =increment}}
      lpush|rpush|append: {effect: kv-write, with: {table: "0", data: 1.., verb: =append}}
      delete|unlink|getdel: {effect: kv-write, with: {table: "0", verb: =delete}, traits: [idempotent]}
      hdel|srem|zrem|lrem|ltrim|zremrangebyscore|zremrangebyrank: {effect: kv-write, with: {table: 0|name, where: 1.., verb: =delete}, traits: [idempotent]}
      expire|pexpire|expireat|pexpireat: {effect: kv-write, with: {table: 0|name, verb: =expire, expiry: 1|time|when}, traits: [idempotent]}
      rename: {effect: kv-write, with: {table: 1|dst, data: 0|src, verb: =rename}}
      eval|evalsha|fcall: {effect: kv-write, with: {table: "2", data: "*", verb: =script}}
      publish|xadd: {effect: publish, with: {url: 0|channel|name, body: 1|message|fields}}
      lpop|rpop|blpop|brpop: {effect: receive, with: {url: "0", autoack: =true}}
      spop|zpopmin|bzpopmin|lmove|blmove|rpoplpush|brpoplpush|xread|xautoclaim|xclaim: {effect: receive, with: {url: "0"}}
      xreadgroup: {effect: receive, with: {url: 2|streams, autoack: noack}}
      xack: {effect: ack, with: {url: 0|name}}
    fixes:
      lost-update: use incr() or hincrby(), a Lua script, or a pipeline with watch()
      check-then-act: use set(key, value, nx=True) and act on its result
      lock-without-expiry: take it in one command, set(key, token, nx=True, ex=seconds)
      unsafe-lock-release: use client.lock(name, timeout=...), whose release() compares the token in a script
      partial-commit: send the commands in one pipeline(), which wraps them in MULTI and EXEC
      ack-before-processing: call xack() after the work has succeeded
      pool-per-request: build one Redis client at start-up; each has its own connection pool
      blocked-event-loop: use redis.asyncio and await the call
      missing-timeout: pass socket_timeout=... to the client
  redis:
    names: [redis]
    members:
      from_url: {effect: connect, with: {timeout: socket_timeout}, returns: redis.Redis}
  redis.django:
    names: [django_redis]
    members:
      get_redis_connection: {returns: redis.Redis}
  redis.Redis:
    names: [redis.Redis, redis.StrictRedis, redis.client.Redis, redis.RedisCluster, redis.cluster.RedisCluster]
    extends: redis.commands
    handle: pool
    traits: [blocking]
    members:
      ():
        cases:
          - {when: {connection_pool: "*"}, merge: connection_pool, returns: redis.Redis}
          - {effect: connect, with: {timeout: socket_timeout}, returns: redis.Redis}
      from_url: {effect: connect, with: {timeout: socket_timeout}, returns: redis.Redis}
      pipeline: {returns: redis.Pipeline}
      transaction: {scope: watch, run: 0|func, gives: [redis.Pipeline]}
      lock: {scope: lock, with: {table: 0|name, expiry: 1|timeout}, returns: redis.Lock, traits: [distributed]}
      register_script: {returns: redis.Script}
  redis.ConnectionPool:
    names: [redis.ConnectionPool, redis.BlockingConnectionPool, redis.asyncio.ConnectionPool, redis.asyncio.BlockingConnectionPool]
    members:
      (): {effect: connect, with: {timeout: socket_timeout}, returns: redis.ConnectionPool}
      from_url: {effect: connect, with: {timeout: socket_timeout}, returns: redis.ConnectionPool}
  # Commands wait in the client until execute(). After watch(), execute() fails if a key has changed.
  redis.Pipeline:
    names: [redis.client.Pipeline]
    extends: redis.commands
    handle: session
    traits: [buffered]
    members:
      watch: {mutates: true, with: {isolation: =serializable}}
      execute: {effect: commit, traits: [blocking]}
      reset|discard|unwatch: {effect: rollback}
  redis.Script:
    members:
      (): {effect: kv-write, with: {table: keys|0, data: args|1, verb: =script}}
  redis.Lock:
    names: [redis.lock.Lock, redis.asyncio.lock.Lock]
    traits: [distributed]
    exit: release
    members:
      (): {scope: lock, with: {table: 1|name, expiry: 2|timeout}, returns: redis.Lock}
      acquire: {effect: lock}
      release: {effect: unlock}
    fixes:
      lock-without-expiry: pass timeout=... to lock(); without it the key never expires
  redis.asyncio:
    names: [redis.asyncio, aioredis]
    members:
      from_url: {effect: connect, with: {timeout: socket_timeout}, returns: redis.AsyncRedis}
  redis.AsyncRedis:
    names: [redis.asyncio.Redis, redis.asyncio.StrictRedis, redis.asyncio.client.Redis, redis.asyncio.RedisCluster, aioredis.Redis]
    extends: redis.commands
    handle: pool
    traits: [async]
    members:
      ():
        cases:
          - {when: {connection_pool: "*"}, merge: connection_pool, returns: redis.AsyncRedis}
          - {effect: connect, with: {timeout: socket_timeout}, returns: redis.AsyncRedis}
      from_url: {effect: connect, with: {timeout: socket_timeout}, returns: redis.AsyncRedis}
      pipeline: {returns: redis.AsyncPipeline}
      transaction: {scope: watch, run: 0|func, gives: [redis.AsyncPipeline]}
      lock: {scope: lock, with: {table: 0|name, expiry: 1|timeout}, returns: redis.Lock, traits: [distributed]}
      register_script: {returns: redis.Script}
  redis.AsyncPipeline:
    names: [redis.asyncio.client.Pipeline]
    extends: redis.Pipeline
    members:
      execute: {effect: commit, traits: [async]}
