imports: [httpx]
library: httpx
sources: [https://github.com/encode/httpx/blob/HEAD/httpx/_client.py, https://github.com/encode/httpx/blob/HEAD/httpx/_config.py]
types:
  # Every call has a five-second timeout, so only timeout=None waits for ever.
  httpx.calls:
    defaults: {timeout: "5"}
    fields: {headers: headers, timeout: timeout, event_hooks: raises}
    members:
      get|head|options|delete|post|put|patch: {effect: http, with: {method: $member, url: 0|url, timeout: timeout, headers: headers, body: json|data|content|files}, traits: [no-default-timeout, silent-status], returns: httpx.Response}
      request|stream: {effect: http, with: {method: 0|method, url: 1|url, timeout: timeout, headers: headers, body: json|data|content}, traits: [no-default-timeout, silent-status], returns: httpx.Response}
      send: {effect: http, merge: "0", traits: [no-default-timeout, silent-status], returns: httpx.Response}
      build_request: {with: {method: 0|method, url: 1|url, timeout: timeout, headers: headers, body: json|data|content}}
      headers.update: {mutates: true, with: {headers: "0"}}
      event_hooks.response.(append|extend|insert): {mutates: true, with: {raises: =true}}
    fixes:
      missing-timeout: replace timeout=None with httpx.Timeout(30, connect=3)
      unchecked-response: call response.raise_for_status()
      blocked-event-loop: use httpx.AsyncClient and await the call
      unsafe-retry: send the same Idempotency-Key header on every attempt, or retry only ConnectError and ConnectTimeout
      missing-idempotency-key: send an Idempotency-Key header derived from the operation's own id
      ambiguous-outcome: on httpx.ReadTimeout or ReadError mark the outcome unknown and look it up; ConnectError means nothing was sent
      retry-permanent-error: retry only httpx.TransportError, 429 and 5xx
  httpx:
    names: [httpx]
    extends: httpx.calls
    traits: [blocking]
    members:
      Timeout: {returns: "@read|0|timeout"}
  httpx.Client:
    names: [httpx.Client]
    extends: httpx.calls
    traits: [blocking]
    members:
      (): {with: {timeout: timeout, headers: headers, raises: event_hooks.response}}
  httpx.AsyncClient:
    names: [httpx.AsyncClient]
    extends: httpx.calls
    traits: [async]
    members:
      (): {with: {timeout: timeout, headers: headers, raises: event_hooks.response}}
  httpx.Response:
    names: [httpx.Response]
    members:
      raise_for_status: {effect: inspect, with: {raises: =true}, returns: self}
      status_code|is_success|is_error|is_client_error|is_server_error|is_redirect: {property: true, effect: inspect}
