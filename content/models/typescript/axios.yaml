imports: [axios]
library: axios
sources: [https://github.com/axios/axios/blob/v1.x/lib/defaults/index.js, https://github.com/axios/axios/blob/v1.x/lib/core/Axios.js]
types:
  axios:
    names: [axios, axios.AxiosInstance, axios.AxiosStatic]
    defaults: {raises: "true", method: GET}
    fields: {defaults.timeout|timeout: timeout, defaults.validateStatus: raises, defaults.headers|defaults.headers.common|defaults.headers.post: headers}
    traits: [async, no-default-timeout, takes-context]
    members:
      create: {with: {table: 0.baseURL, timeout: 0.timeout, raises: 0.validateStatus, headers: 0.headers, context: 0.signal}, returns: axios}
      # What an interceptor sets on a request's config holds for every call.
      interceptors.request.use: {scope: call, run: "0", gives: ["@self"], returns: data}
      "()": &request
        effect: http
        with: {url: 0.url|0, method: 1.method|0.method, headers: 1.headers|0.headers, body: 1.data|0.data, timeout: 1.timeout|0.timeout, raises: 1.validateStatus|0.validateStatus, context: 1.signal|0.signal|1.cancelToken|0.cancelToken}
        returns: axios.Response
      request: *request
      get|head|options|delete: {effect: http, with: {url: "0", method: $member, headers: 1.headers, body: 1.data, timeout: 1.timeout, raises: 1.validateStatus, context: 1.signal|1.cancelToken}, returns: axios.Response}
      post|put|patch: {effect: http, with: {url: "0", method: $member, body: "1", headers: 2.headers, timeout: 2.timeout, raises: 2.validateStatus, context: 2.signal|2.cancelToken}, returns: axios.Response}
      postForm: {effect: http, with: {url: "0", method: =POST, body: "1", headers: 2.headers, timeout: 2.timeout, raises: 2.validateStatus, context: 2.signal}, returns: axios.Response}
      putForm: {effect: http, with: {url: "0", method: =PUT, body: "1", headers: 2.headers, timeout: 2.timeout, raises: 2.validateStatus, context: 2.signal}, returns: axios.Response}
      patchForm: {effect: http, with: {url: "0", method: =PATCH, body: "1", headers: 2.headers, timeout: 2.timeout, raises: 2.validateStatus, context: 2.signal}, returns: axios.Response}
    fixes:
      missing-timeout: "set timeout: 10_000 in axios.create or on the call; the default of 0 waits for ever"
      dropped-deadline: pass { signal } in the request's config
      abandoned-work: pass the request a timeout or a signal, so that it ends with the wait
      missing-idempotency-key: send an Idempotency-Key header made from the operation's own id
      unsafe-retry: send the same Idempotency-Key header on every attempt, or retry only reads
      ambiguous-outcome: when err.response is undefined the server may have acted; record the outcome as unknown and look it up
      retry-permanent-error: retry only when err.response is undefined or its status is 429 or 5xx
  axios.Response:
    names: [axios.AxiosResponse]
    members:
      status: {property: true, effect: inspect}
