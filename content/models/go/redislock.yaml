imports: [github.com/bsm/redislock]
library: redislock
sources: [https://github.com/bsm/redislock/blob/162618b02121/README.md]
types:
  redislock:
    names: [github.com/bsm/redislock]
    members:
      New: {returns: redislock.Client}
  redislock.Client:
    names: [github.com/bsm/redislock.Client]
    traits: [distributed]
    members:
      Obtain: {effect: lock, with: {context: "0", table: "1", expiry: "2"}, returns: redislock.Lock}
    fixes:
      lock-scope: call Obtain before the read and Release after the write
  redislock.Lock:
    names: [github.com/bsm/redislock.Lock]
    traits: [distributed]
    members:
      Release: {effect: unlock}
