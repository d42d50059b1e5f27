imports: [node-cache]
library: node-cache
sources: [https://github.com/node-cache/node-cache/blob/006ebee800f5/README.md]
types:
  node-cache:
    names: [node-cache]
    traits: [container, cache]
    members:
      "()": {with: {expiry: 0.stdTTL, capacity: 0.maxKeys}}
      get|mget: {effect: memory-read, with: {verb: =select, where: "0"}}
      set: {effect: memory-write, with: {verb: =insert, where: "0", data: "1", expiry: "2"}}
      del|flushAll: {effect: memory-write, with: {verb: =delete, where: "0"}}
    fixes:
      unbounded-cache: pass stdTTL to NodeCache; the default of 0 keeps every key for ever
