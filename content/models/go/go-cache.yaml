imports: [github.com/patrickmn/go-cache]
library: go-cache
sources: [https://github.com/patrickmn/go-cache/blob/v2.1.0/cache.go]
types:
  gocache:
    names: [github.com/patrickmn/go-cache]
    members:
      New|NewFrom: {returns: gocache.Cache, with: {expiry: "0"}}
  gocache.Cache:
    names: [github.com/patrickmn/go-cache.Cache]
    defaults: {expiry: "true"}
    traits: [container, concurrent, cache, infallible]
    members:
      Get|GetWithExpiration: {effect: memory-read, with: {verb: =select, where: "0"}}
      ItemCount: {effect: memory-read, with: {verb: =count}}
      Set|SetDefault|Replace: {effect: memory-write, with: {verb: =insert, where: "0", data: "1"}}
      Add: {effect: memory-write, with: {verb: =insert, where: "0", data: "1", conflict: =true}}
      Delete|Flush: {effect: memory-write, with: {verb: =delete, where: "0"}}
