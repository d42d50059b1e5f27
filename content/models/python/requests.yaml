imports: [requests]
library: requests
uses: [urllib3]
sources: [https://github.com/psf/requests/blob/HEAD/src/requests/sessions.py, https://github.com/psf/requests/blob/HEAD/src/requests/adapters.py, https://github.com/psf/requests/blob/HEAD/src/requests/models.py]
types:
  requests:
    names: [requests, requests.api]
    extends: requests.Session
  requests.Session:
    names: [requests.Session, requests.session, requests.sessions.Session]
    traits: [blocking]
    # A response hook is the usual place for raise_for_status, and request is replaced to give every call a timeout.
    fields: {headers: headers, hooks: raises, request: timeout}
    members:
      get|head|options|delete: {effect: http, with: {method: $member, url: 0|url, timeout: timeout, headers: headers, body: json|data}, traits: [no-default-timeout, silent-status], returns: requests.Response, cases: &hooked [{when: {hooks.response: "*"}, with: {raises: =true}}, {}]}
      post|put|patch: {effect: http, with: {method: $member, url: 0|url, timeout: timeout, headers: headers, body: json|data|1|files}, traits: [no-default-timeout, silent-status], returns: requests.Response, cases: *hooked}
      request: {effect: http, with: {method: 0|method, url: 1|url, timeout: timeout, headers: headers, body: json|data}, traits: [no-default-timeout, silent-status], returns: requests.Response, cases: *hooked}
      send: {effect: http, merge: "0", with: {timeout: timeout}, traits: [no-default-timeout, silent-status], returns: requests.Response}
      prepare_request: {returns: "@0"}
      headers.update: {mutates: true, with: {headers: "0"}}
      hooks.response.(append|extend|insert): {mutates: true, with: {raises: =true}}
      mount: {mutates: true, merge: 1|adapter}
    fixes:
      missing-timeout: pass timeout=(3, 30) to the call; a Session has no timeout of its own
      unchecked-response: call response.raise_for_status()
      blocked-event-loop: use httpx.AsyncClient, or run the call with asyncio.to_thread()
      unsafe-retry: send the same Idempotency-Key header on every attempt, or retry only reads and keep POST out of allowed_methods
      missing-idempotency-key: send an Idempotency-Key header derived from the operation's own id
      ambiguous-outcome: on requests.ReadTimeout or ConnectionError mark the outcome unknown and look it up; ConnectTimeout means nothing was sent
      retry-permanent-error: retry only ConnectionError, Timeout, 429 and 5xx
  requests.Request:
    names: [requests.Request]
    members:
      (): {with: {method: 0|method, url: 1|url, headers: headers, body: json|data}}
      prepare: {returns: self}
  requests.HTTPAdapter:
    names: [requests.adapters.HTTPAdapter]
    members:
      (): {merge: max_retries, with: {timeout: timeout}}
  requests.Response:
    names: [requests.Response, requests.models.Response]
    members:
      raise_for_status: {effect: inspect, with: {raises: =true}}
      status_code|ok|is_redirect|is_permanent_redirect: {property: true, effect: inspect}
