imports: ["*"]
library: fetch
sources: [https://github.com/nodejs/undici/blob/main/docs/docs/api/Client.md]
types:
  global.fetch:
    names: [global.fetch, undici.fetch, cross-fetch, cross-fetch.fetch, isomorphic-fetch, isomorphic-unfetch]
    defaults: {method: GET}
    traits: [async, no-default-timeout, silent-status, takes-context]
    members:
      "()": {effect: http, merge: 1.headers|0|1.dispatcher, with: {url: "0", method: 1.method, headers: 1.headers, body: 1.body, context: 1.signal}, returns: global.Response}
    fixes:
      missing-timeout: "pass signal: AbortSignal.timeout(10_000); Node's own limits are 300 s for the headers and for each chunk, which is no useful bound"
      dropped-deadline: pass the signal on, as fetch(url, { signal })
      abandoned-work: "pass signal: AbortSignal.timeout(ms) to fetch, so that the request ends with the wait"
      unchecked-response: check response.ok; fetch resolves on 4xx and 5xx replies
      missing-idempotency-key: send an Idempotency-Key header made from the operation's own id
      unsafe-retry: send the same Idempotency-Key header on every attempt, or retry only reads
      ambiguous-outcome: on a TimeoutError or a network TypeError, record the outcome as unknown and look it up
  global.Headers:
    names: [global.Headers, node-fetch.Headers, undici.Headers]
    members:
      "()": {with: {headers: "0", key: 0.Idempotency-Key|0.X-Idempotency-Key}}
      set|append:
        cases:
          - {when: {"0": Idempotency-Key}, mutates: true, with: {key: "1"}}
          - {when: {"0": X-Idempotency-Key}, mutates: true, with: {key: "1"}}
          - {returns: data}
  # json() and text() have no size limit either, but nearly every handler calls them, behind a proxy's limit.
  global.Request:
    names: [global.Request, node-fetch.Request, undici.Request]
    entry: request
    traits: [request-body]
    members:
      "()": {with: {url: "0", method: 1.method, headers: 1.headers, body: 1.body, context: 1.signal}}
      arrayBuffer|blob|bytes|formData: {effect: body-read, with: {body: self}, traits: [async]}
      clone: {returns: self}
    fixes:
      unbounded-read: read request.body as a stream and stop with 413 once the bytes pass a limit
  global.Response:
    names: [global.Response, node-fetch.Response, undici.Response]
    members:
      "()": {effect: respond, with: {body: "0", status: 1.status|=200}}
      json: {cases: [{when: {"0": "*"}, effect: respond, with: {body: "0", status: 1.status|=200}}, {returns: data}]}
      redirect: {effect: respond, with: {status: "=302"}}
      error: {effect: respond, with: {status: "=500"}}
      ok|status: {property: true, effect: inspect}
      clone: {returns: self}
