imports: [aiohttp]
library: aiohttp
sources: [https://github.com/aio-libs/aiohttp/blob/HEAD/aiohttp/client.py, https://github.com/aio-libs/aiohttp/blob/HEAD/aiohttp/web_app.py]
types:
  # Every call has a five-minute timeout unless it is switched off.
  aiohttp.calls:
    defaults: {timeout: "300"}
    members:
      request: {effect: http, with: {method: 0|method, url: 1|url, timeout: timeout, headers: headers, body: json|data, raises: raise_for_status}, traits: [async, no-default-timeout, silent-status], returns: aiohttp.Response}
    fixes:
      missing-timeout: pass timeout=aiohttp.ClientTimeout(total=30) to the session
      unchecked-response: build the session with raise_for_status=True, or call response.raise_for_status()
      unsafe-retry: send the same Idempotency-Key header on every attempt, or retry only ClientConnectorError
      missing-idempotency-key: send an Idempotency-Key header derived from the operation's own id
      ambiguous-outcome: on TimeoutError or ServerDisconnectedError mark the outcome unknown and look it up; ClientConnectorError means nothing was sent
      retry-permanent-error: retry only ClientConnectionError, TimeoutError, 429 and 5xx
      connection-leak: open it with `async with aiohttp.ClientSession() as session:`
      unbounded-fanout: hold an asyncio.Semaphore around each request
  aiohttp:
    names: [aiohttp]
    extends: aiohttp.calls
    members:
      ClientTimeout: {cases: [{when: {sock_read: none}, returns: "@total|0"}, {returns: "@sock_read|total|0"}]}
  aiohttp.ClientSession:
    names: [aiohttp.ClientSession, aiohttp.client.ClientSession]
    extends: aiohttp.calls
    exit: release
    members:
      (): {effect: acquire, with: {timeout: timeout, headers: headers, raises: raise_for_status}, returns: self, traits: [infallible], cases: [{when: {connector: "*"}}, {traits: [infallible, must-release]}]}
      close: {effect: release}
      headers.update: {mutates: true, with: {headers: "0"}}
      get|head|options|delete|post|put|patch: {effect: http, with: {method: $member, url: 0|url, timeout: timeout, headers: headers, body: json|data, raises: raise_for_status}, traits: [async, no-default-timeout, silent-status], returns: aiohttp.Response}
  aiohttp.Response:
    names: [aiohttp.ClientResponse]
    members:
      raise_for_status: {effect: inspect, with: {raises: =true}}
      status|ok: {property: true, effect: inspect}
  aiohttp.web:
    names: [aiohttp.web]
    members:
      get|post|put|patch|delete: {scope: request, run: 1|handler, gives: [aiohttp.Request], with: {url: 0|path, method: $member}}
      route: {scope: request, run: 2|handler, gives: [aiohttp.Request], with: {method: 0|method, url: 1|path}}
      Response|json_response: {effect: respond, with: {status: status|=200, body: 0|data|text|body}, traits: [infallible]}
      HTTPOk|HTTPCreated|HTTPAccepted|HTTPNoContent: {effect: respond, with: {status: =200}, traits: [infallible]}
      HTTPBadRequest|HTTPUnauthorized|HTTPForbidden|HTTPNotFound|HTTPConflict: {effect: respond, with: {status: =400}, traits: [infallible]}
      HTTPInternalServerError|HTTPBadGateway|HTTPServiceUnavailable: {effect: respond, with: {status: =500}, traits: [infallible]}
    fixes:
      ack-on-failure: let the exception escape, or raise web.HTTPInternalServerError(), so that the sender tries again
      false-success: pass a 4xx or 5xx status to the response in the except block
  aiohttp.Router:
    names: [aiohttp.web.Application, aiohttp.web.UrlDispatcher]
    members:
      router: {property: true, returns: self}
      add_get|add_head: {scope: request, run: 1|handler, gives: [aiohttp.Request], with: {url: 0|path, method: =GET}}
      add_post: {scope: request, run: 1|handler, gives: [aiohttp.Request], with: {url: 0|path, method: =POST}}
      add_put: {scope: request, run: 1|handler, gives: [aiohttp.Request], with: {url: 0|path, method: =PUT}}
      add_patch: {scope: request, run: 1|handler, gives: [aiohttp.Request], with: {url: 0|path, method: =PATCH}}
      add_delete: {scope: request, run: 1|handler, gives: [aiohttp.Request], with: {url: 0|path, method: =DELETE}}
      add_route: {scope: request, run: 2|handler, gives: [aiohttp.Request], with: {method: 0|method, url: 1|path}}
  aiohttp.RouteTableDef:
    names: [aiohttp.web.RouteTableDef]
    members:
      get|post|put|patch|delete: {scope: request, gives: [aiohttp.Request], with: {url: 0|path, method: $member}}
      route: {scope: request, gives: [aiohttp.Request], with: {method: 0|method, url: 1|path}}
  aiohttp.View:
    names: [aiohttp.web.View]
    entries: {get|post|put|patch|delete: request}
  # client_max_size holds a body to 1 MiB by default, so reading it whole is safe.
  aiohttp.Request:
    names: [aiohttp.web.Request, aiohttp.web_request.Request]
    entry: request
    members:
      read|text|json|post: {returns: data}
