imports: [github.com/golang/groupcache/lru]
library: groupcache/lru
sources: [https://github.com/golang/groupcache/blob/2c02b8208cf8/lru/lru.go]
types:
  groupcache.lru:
    names: [github.com/golang/groupcache/lru]
    members:
      New: {returns: groupcache.Cache, with: {capacity: "0"}}
  # It has no lock of its own.
  groupcache.Cache:
    names: [github.com/golang/groupcache/lru.Cache]
    defaults: {capacity: "true"}
    traits: [container, cache, infallible]
    members:
      Get: {effect: memory-read, with: {verb: =select, where: "0"}}
      Add: {effect: memory-write, with: {verb: =insert, where: "0", data: "1"}}
      Remove|RemoveOldest|Clear: {effect: memory-write, with: {verb: =delete, where: "0"}}
    fixes:
      unsynchronized-state: guard every call with one sync.Mutex, Get included, since it reorders the entries
      unbounded-cache: give lru.New a size above 0; 0 means no limit
