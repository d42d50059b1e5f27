imports: [github.com/go-resty/resty, resty.dev, gopkg.in/resty]
library: Resty
sources: [https://github.com/go-resty/resty/blob/v2.17.2/client.go, https://github.com/go-resty/resty/blob/v2.17.2/request.go, https://github.com/go-resty/resty/blob/v2.17.2/retry.go]
types:
  resty:
    names: [github.com/go-resty/resty, resty.dev, gopkg.in/resty]
    members:
      New: {effect: connect, returns: resty.Client, traits: [infallible]}
      NewWithClient: {merge: "0", returns: resty.Client}
    fixes:
      pool-per-request: call resty.New once and share it; each one keeps its own connections
  resty.Settings:
    fluent: true
    members:
      SetTimeout: {mutates: true, with: {timeout: "0"}}
      SetHeader|SetHeaderVerbatim: {mutates: true, with: {headers: "0:1"}}
      SetHeaders|SetHeaderMultiValues: {mutates: true, with: {headers: "0"}}
      # Retries wait with jittered backoff, and follow only transport errors unless a condition is added.
      SetRetryCount: {mutates: true, with: {attempts: "0", delay: =100ms, jitter: =true, filter: =true, reraise: =true}}
  resty.Client:
    names: [github.com/go-resty/resty.Client, resty.dev.Client, gopkg.in/resty.Client]
    extends: resty.Settings
    members:
      R|NewRequest: {returns: resty.Request}
      SetTransport: {mutates: true, merge: "0"}
      # Such a hook usually turns a bad status into an error.
      OnAfterResponse|AddResponseMiddleware: {mutates: true, with: {raises: =true}}
  resty.Request:
    names: [github.com/go-resty/resty.Request, resty.dev.Request, gopkg.in/resty.Request]
    extends: resty.Settings
    traits: [no-default-timeout, silent-status, takes-context]
    members:
      SetContext: {mutates: true, with: {context: "0"}}
      SetResult|SetError: {mutates: true, with: {into: "0"}}
      SetBody|SetFormData|SetMultipartFormData: {mutates: true, with: {body: "0"}}
      Get|Post|Put|Patch|Delete|Head|Options: {effect: http, with: {method: $member, url: "0"}, returns: resty.Response}
      Execute|Send: {effect: http, with: {method: "0", url: "1"}, returns: resty.Response}
    fixes:
      missing-timeout: call SetTimeout(10 * time.Second) on the client; Resty has none by default
      dropped-deadline: add SetContext(ctx) to the request
      unchecked-response: err is nil for a 4xx or 5xx reply; check resp.IsError()
      missing-idempotency-key: add SetHeader("Idempotency-Key", key), with a key made from the operation's id
      unsafe-retry: send the same Idempotency-Key header on every attempt, or use a client without SetRetryCount
  resty.Response:
    names: [github.com/go-resty/resty.Response, resty.dev.Response, gopkg.in/resty.Response]
    members:
      StatusCode|Status|IsError|IsSuccess|Error: {effect: inspect, traits: [infallible]}
      RawResponse: {property: true, effect: inspect}
