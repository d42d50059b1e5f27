imports: [got]
library: got
sources: [https://github.com/sindresorhus/got/blob/v14.6.6/source/core/options.ts]
types:
  got:
    names: [got, got.got, got.Got]
    defaults: {method: GET, raises: "true", attempts: "3", delay: "1000", jitter: "true", filter: "true", reraise: "true", methods: "GET,PUT,HEAD,DELETE,OPTIONS,TRACE"}
    traits: [async, no-default-timeout, takes-context]
    members:
      extend: {merge: "*", with: {timeout: last.timeout|0.timeout, headers: last.headers|0.headers, context: last.signal|0.signal, raises: last.throwHttpErrors|0.throwHttpErrors, attempts: 0.retry.limit|0.retry, methods: 0.retry.methods}, returns: got}
      "()": {effect: http, lazy: true, with: {url: 0.url|0, method: last.method, headers: last.headers, body: last.json|last.body|last.form, timeout: last.timeout, context: last.signal, raises: last.throwHttpErrors, attempts: last.retry.limit|last.retry, methods: last.retry.methods}, returns: got.Response}
      get|post|put|patch|delete|head: {effect: http, lazy: true, with: {url: 0.url|0, method: $member, headers: last.headers, body: last.json|last.body|last.form, timeout: last.timeout, context: last.signal, raises: last.throwHttpErrors, attempts: last.retry.limit|last.retry, methods: last.retry.methods}, returns: got.Response}
    fixes:
      missing-timeout: 'pass timeout: { request: 10_000 }; got has none by default'
      dropped-deadline: pass { signal } in the options
      unchecked-response: leave throwHttpErrors on, or check response.ok
      missing-idempotency-key: send an Idempotency-Key header made from the operation's own id
      unsafe-retry: keep POST and PATCH out of retry.methods, or send the same Idempotency-Key header on every attempt
      nested-retries: 'got already retries twice; pass retry: { limit: 0 } or drop the outer retry'
  got.Response:
    names: [got.Response]
    members:
      json|text|buffer: {returns: self}
      ok|statusCode: {property: true, effect: inspect}
