imports: [backoff]
library: backoff
sources: [https://github.com/litl/backoff/blob/HEAD/backoff/_decorator.py]
types:
  # Full jitter is on by default; attempts have no cap without max_tries or max_time.
  backoff:
    names: [backoff]
    members:
      on_exception:
        cases:
          - {when: {giveup: "*"}, scope: retry, with: {attempts: max_tries|2|=unlimited, deadline: max_time, delay: interval|0|wait_gen, jitter: jitter|=true, filter: giveup, reraise: raise_on_giveup|=true}}
          - {scope: retry, with: {attempts: max_tries|2|=unlimited, deadline: max_time, delay: interval|0|wait_gen, jitter: jitter|=true, filter: 1|exception, reraise: raise_on_giveup|=true}}
      on_predicate: {scope: retry, with: {attempts: max_tries|2|=unlimited, deadline: max_time, delay: interval|0|wait_gen, jitter: jitter|=true, filter: 1|predicate|=true}}
    fixes:
      unbounded-retry: pass max_tries=... or max_time=...
      retry-without-jitter: remove jitter=None; the default is full jitter
      retry-permanent-error: pass giveup=... to stop on 4xx replies
      retry-exhaustion-ignored: remove raise_on_giveup=False
