imports: [github.com/hashicorp/go-retryablehttp]
library: go-retryablehttp
sources: [https://github.com/hashicorp/go-retryablehttp/blob/v0.7.8/client.go]
uses: [http]
types:
  retryablehttp:
    names: [github.com/hashicorp/go-retryablehttp]
    extends: retryablehttp.Client
    members:
      NewClient: {effect: connect, returns: retryablehttp.Client, traits: [infallible]}
      NewRequest: {with: {method: "0", url: "1", body: "2"}, returns: retryablehttp.Request}
      NewRequestWithContext: {with: {context: "0", method: "1", url: "2", body: "3"}, returns: retryablehttp.Request}
      FromRequest: {returns: "@0"}
  retryablehttp.Request:
    names: [github.com/hashicorp/go-retryablehttp.Request]
    extends: http.Outgoing
  # It retries every method, POST included, after a connection error, a 429 or a 5xx. Other bad statuses are no error.
  retryablehttp.Client:
    names: [github.com/hashicorp/go-retryablehttp.Client]
    extends: http.Client
    defaults: {attempts: "5", delay: 1s, filter: "true", reraise: "true"}
    fields: {RetryMax: attempts, RetryWaitMin: delay, Backoff: jitter, HTTPClient: merge, HTTPClient.Timeout: timeout}
    members:
      StandardClient: {returns: self}
    fixes:
      missing-timeout: set client.HTTPClient.Timeout, or give the request a context.WithTimeout
      unsafe-retry: retryablehttp repeats POSTs too; set an Idempotency-Key header, or send this one with a plain http.Client
      retry-without-jitter: set client.Backoff = retryablehttp.LinearJitterBackoff
      nested-retries: retryablehttp already makes 5 attempts; set RetryMax to 0 or drop the outer retry
      pool-per-request: call retryablehttp.NewClient once and share it; each one keeps its own connections
