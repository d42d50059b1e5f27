imports: [request-promise, request-promise-native]
library: request-promise
sources: [https://github.com/request/request-promise/blob/HEAD/README.md, https://github.com/request/request/blob/HEAD/README.md]
types:
  request-promise:
    names: [request-promise, request-promise-native]
    defaults: {method: GET, raises: "true"}
    traits: [async, no-default-timeout]
    members:
      defaults: {with: {timeout: 0.timeout, headers: 0.headers, method: 0.method}, returns: request-promise}
      "()": {effect: http, with: {url: 0.uri|0.url|0, method: last.method, headers: last.headers, body: last.body|last.form|last.formData, timeout: last.timeout}}
      get|head|post|put|patch|delete: {effect: http, with: {url: 0.uri|0.url|0, method: $member, headers: last.headers, body: last.body|last.form|last.formData, timeout: last.timeout}}
      del: {effect: http, with: {url: 0.uri|0.url|0, method: =DELETE, headers: last.headers, timeout: last.timeout}}
    fixes:
      missing-timeout: "pass timeout: 10_000 in the options, or set it once with defaults()"
      missing-idempotency-key: send an Idempotency-Key header made from the operation's own id
