imports: [node-fetch]
library: node-fetch
uses: [fetch]
sources: [https://github.com/node-fetch/node-fetch/blob/main/src/index.js]
types:
  # Version 2 has a timeout option; version 3 takes only a signal.
  node-fetch:
    names: [node-fetch]
    extends: global.fetch
    members:
      "()": {effect: http, merge: 1.headers|0, with: {url: "0", method: 1.method, headers: 1.headers, body: 1.body, context: 1.signal, timeout: 1.timeout}, returns: global.Response}
    fixes:
      missing-timeout: "pass signal: AbortSignal.timeout(10_000); node-fetch has no timeout of its own"
