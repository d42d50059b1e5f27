imports: [exponential-backoff]
library: exponential-backoff
sources: [https://github.com/coveooss/exponential-backoff/blob/180ea4153754/README.md]
types:
  exponential-backoff:
    names: [exponential-backoff]
    defaults: {attempts: "10", delay: "100", reraise: "true"}
    members:
      backOff:
        scope: retry
        run: "0"
        with: {attempts: 1.numOfAttempts, delay: 1.startingDelay, filter: 1.retry}
        traits: [async]
        cases: [{when: {1.jitter: none}}, {with: {jitter: 1.jitter}}]
    fixes:
      retry-without-backoff: leave startingDelay above 0; it doubles on each attempt
      retry-without-jitter: 'pass jitter: "full"; the default is "none"'
      unbounded-retry: set numOfAttempts to a small number
      retry-permanent-error: return false from the retry option for errors that cannot succeed
      unsafe-retry: make an idempotency key outside backOff and send it on every attempt
      unstable-idempotency-key: make the key outside the function that backOff calls
      nested-retries: retry in one layer only
