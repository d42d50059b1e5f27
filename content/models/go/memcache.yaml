imports: [github.com/bradfitz/gomemcache]
library: gomemcache
sources: [https://github.com/bradfitz/gomemcache/blob/0015c56f0bc6/memcache/memcache.go]
types:
  memcache:
    names: [github.com/bradfitz/gomemcache/memcache]
    members:
      New|NewFromSelector: {effect: connect, returns: memcache.Client, traits: [infallible]}
    fixes:
      pool-per-request: a memcache.Client keeps its connections; build it once at start-up and share it
  memcache.Client:
    names: [github.com/bradfitz/gomemcache/memcache.Client]
    defaults: {timeout: "true"}
    traits: [cache]
    members:
      Get|GetMulti: {effect: kv-read, with: {verb: =select, table: "0"}}
      Set: {effect: kv-write, with: {verb: =upsert, table: 0.Key, data: 0.Value, expiry: 0.Expiration}, traits: [idempotent]}
      Add: {effect: kv-write, with: {verb: =insert, table: 0.Key, data: 0.Value, expiry: 0.Expiration, conflict: =true}}
      Replace: {effect: kv-write, with: {verb: =update, table: 0.Key, data: 0.Value, expiry: 0.Expiration}, traits: [idempotent]}
      Increment: {effect: kv-write, with: {verb: =increment, table: "0", data: "1", relative: =true}}
      Touch: {effect: kv-write, with: {verb: =expire, table: "0", expiry: "1"}, traits: [idempotent]}
      Delete: {effect: kv-write, with: {verb: =delete, table: "0"}, traits: [idempotent]}
    fixes:
      invalidate-before-commit: call Delete after the transaction has committed
      lost-update: use Increment, or CompareAndSwap on the item that was read
