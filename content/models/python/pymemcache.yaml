imports: [pymemcache]
library: pymemcache
sources: [https://github.com/pinterest/pymemcache/blob/HEAD/pymemcache/client/base.py, https://github.com/pinterest/pymemcache/blob/035fa4fe468f/pymemcache/__init__.py, https://github.com/pinterest/pymemcache/blob/a5e0dcbe99a4/pymemcache/client/__init__.py]
types:
  pymemcache.Client:
    names: [pymemcache.Client, pymemcache.client.Client, pymemcache.client.base.Client]
    traits: [blocking, cache]
    members:
      (): {with: {timeout: timeout}}
      get|gets|get_many|get_multi|gets_many: {effect: kv-read, with: {table: 0|key|keys, verb: =select}}
      set: {effect: kv-write, with: {table: 0|key, data: 1|value, verb: =upsert, expiry: 2|expire}}
      set_many|set_multi: {effect: kv-write, with: {table: 0|values, data: 0|values, verb: =upsert, expiry: 1|expire}}
      add: {effect: kv-write, with: {table: 0|key, data: 1|value, verb: =insert, conflict: =true, expiry: 2|expire}}
      incr|decr: {effect: kv-write, with: {table: 0|key, data: 1|value, verb: =increment}}
      touch: {effect: kv-write, with: {table: 0|key, verb: =expire, expiry: 1|expire}, traits: [idempotent]}
      delete|delete_many|delete_multi: {effect: kv-write, with: {table: 0|key|keys, verb: =delete}, traits: [idempotent]}
    fixes:
      lost-update: use incr(), or gets() and cas()
      check-then-act: use add(key, value, noreply=False) and act on its result
      lock-without-expiry: pass expire=... to add(); the default of 0 never expires
      blocked-event-loop: run the call with asyncio.to_thread()
