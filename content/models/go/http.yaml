imports: [net/http]
library: net/http
sources: [https://github.com/golang/go/tree/go1.26.0/src/net/http]
uses: [context, io]
types:
  http:
    names: [net/http]
    members:
      Get: {effect: http, with: {method: =GET, url: "0"}, returns: http.Response, traits: [no-default-timeout, silent-status, takes-context, must-release]}
      Head: {effect: http, with: {method: =HEAD, url: "0"}, returns: http.Response, traits: [no-default-timeout, silent-status, takes-context]}
      Post|PostForm: {effect: http, with: {method: =POST, url: "0", body: last}, returns: http.Response, traits: [no-default-timeout, silent-status, takes-context, must-release]}
      NewRequest: {returns: http.Outgoing, with: {method: "0", url: "1", body: "2"}}
      NewRequestWithContext: {returns: http.Outgoing, with: {context: "0", method: "1", url: "2", body: "3"}}
      Handle|HandleFunc: {scope: request, run: "1", with: {url: "0"}, gives: [http.ResponseWriter, http.Request]}
      NewServeMux: {returns: http.ServeMux}
      HandlerFunc: {returns: "@0"}
      StripPrefix: {returns: "@1"}
      MaxBytesHandler: {scope: request, run: "0", with: {capacity: "1"}, gives: [http.ResponseWriter, http.Request]}
      TimeoutHandler: {scope: request, run: "0", with: {deadline: "1"}, gives: [http.ResponseWriter, http.Request]}
      MaxBytesReader: {returns: io.LimitedReader, with: {body: "1", capacity: "2"}}
      Error: {effect: respond, with: {status: "2", body: "1"}, traits: [infallible]}
      Redirect: {effect: respond, with: {status: "3"}, traits: [infallible]}
      NotFound: {effect: respond, with: {status: =404}, traits: [infallible]}
      ServeFile|ServeFileFS|ServeContent: {effect: respond, with: {status: =200}, traits: [infallible]}
      MethodGet: {property: true, returns: "@=GET"}
      MethodHead: {property: true, returns: "@=HEAD"}
      MethodPost: {property: true, returns: "@=POST"}
      MethodPut: {property: true, returns: "@=PUT"}
      MethodPatch: {property: true, returns: "@=PATCH"}
      MethodDelete: {property: true, returns: "@=DELETE"}
      MethodConnect: {property: true, returns: "@=CONNECT"}
      MethodOptions: {property: true, returns: "@=OPTIONS"}
      MethodTrace: {property: true, returns: "@=TRACE"}
      StatusContinue: {property: true, returns: "@=100"}
      StatusSwitchingProtocols: {property: true, returns: "@=101"}
      StatusProcessing: {property: true, returns: "@=102"}
      StatusEarlyHints: {property: true, returns: "@=103"}
      StatusOK: {property: true, returns: "@=200"}
      StatusCreated: {property: true, returns: "@=201"}
      StatusAccepted: {property: true, returns: "@=202"}
      StatusNonAuthoritativeInfo: {property: true, returns: "@=203"}
      StatusNoContent: {property: true, returns: "@=204"}
      StatusResetContent: {property: true, returns: "@=205"}
      StatusPartialContent: {property: true, returns: "@=206"}
      StatusMultiStatus: {property: true, returns: "@=207"}
      StatusAlreadyReported: {property: true, returns: "@=208"}
      StatusIMUsed: {property: true, returns: "@=226"}
      StatusMultipleChoices: {property: true, returns: "@=300"}
      StatusMovedPermanently: {property: true, returns: "@=301"}
      StatusFound: {property: true, returns: "@=302"}
      StatusSeeOther: {property: true, returns: "@=303"}
      StatusNotModified: {property: true, returns: "@=304"}
      StatusUseProxy: {property: true, returns: "@=305"}
      StatusTemporaryRedirect: {property: true, returns: "@=307"}
      StatusPermanentRedirect: {property: true, returns: "@=308"}
      StatusBadRequest: {property: true, returns: "@=400"}
      StatusUnauthorized: {property: true, returns: "@=401"}
      StatusPaymentRequired: {property: true, returns: "@=402"}
      StatusForbidden: {property: true, returns: "@=403"}
      StatusNotFound: {property: true, returns: "@=404"}
      StatusMethodNotAllowed: {property: true, returns: "@=405"}
      StatusNotAcceptable: {property: true, returns: "@=406"}
      StatusProxyAuthRequired: {property: true, returns: "@=407"}
      StatusRequestTimeout: {property: true, returns: "@=408"}
      StatusConflict: {property: true, returns: "@=409"}
      StatusGone: {property: true, returns: "@=410"}
      StatusLengthRequired: {property: true, returns: "@=411"}
      StatusPreconditionFailed: {property: true, returns: "@=412"}
      StatusRequestEntityTooLarge: {property: true, returns: "@=413"}
      StatusRequestURITooLong: {property: true, returns: "@=414"}
      StatusUnsupportedMediaType: {property: true, returns: "@=415"}
      StatusRequestedRangeNotSatisfiable: {property: true, returns: "@=416"}
      StatusExpectationFailed: {property: true, returns: "@=417"}
      StatusTeapot: {property: true, returns: "@=418"}
      StatusMisdirectedRequest: {property: true, returns: "@=421"}
      StatusUnprocessableEntity: {property: true, returns: "@=422"}
      StatusLocked: {property: true, returns: "@=423"}
      StatusFailedDependency: {property: true, returns: "@=424"}
      StatusTooEarly: {property: true, returns: "@=425"}
      StatusUpgradeRequired: {property: true, returns: "@=426"}
      StatusPreconditionRequired: {property: true, returns: "@=428"}
      StatusTooManyRequests: {property: true, returns: "@=429"}
      StatusRequestHeaderFieldsTooLarge: {property: true, returns: "@=431"}
      StatusUnavailableForLegalReasons: {property: true, returns: "@=451"}
      StatusInternalServerError: {property: true, returns: "@=500"}
      StatusNotImplemented: {property: true, returns: "@=501"}
      StatusBadGateway: {property: true, returns: "@=502"}
      StatusServiceUnavailable: {property: true, returns: "@=503"}
      StatusGatewayTimeout: {property: true, returns: "@=504"}
      StatusHTTPVersionNotSupported: {property: true, returns: "@=505"}
      StatusVariantAlsoNegotiates: {property: true, returns: "@=506"}
      StatusInsufficientStorage: {property: true, returns: "@=507"}
      StatusLoopDetected: {property: true, returns: "@=508"}
      StatusNotExtended: {property: true, returns: "@=510"}
      StatusNetworkAuthenticationRequired: {property: true, returns: "@=511"}
    fixes:
      missing-timeout: "http.Get and http.Post never time out; call them on a shared &http.Client{Timeout: 10 * time.Second}"
      dropped-deadline: build the request with http.NewRequestWithContext(ctx, ...) and send it with client.Do
      unchecked-response: err is nil for a 4xx or 5xx reply; check resp.StatusCode before going on
      connection-leak: defer resp.Body.Close() right after the error check, before looking at the status
      missing-idempotency-key: build the request with http.NewRequestWithContext and set an Idempotency-Key header from the operation's id
  http.Client:
    names: [net/http.Client, net/http.DefaultClient]
    fields: {Timeout: timeout, Transport: merge}
    traits: [no-default-timeout, silent-status, takes-context]
    members:
      Do: {effect: http, merge: "0", returns: http.Response, traits: [must-release]}
      Get: {effect: http, with: {method: =GET, url: "0"}, returns: http.Response, traits: [must-release]}
      Head: {effect: http, with: {method: =HEAD, url: "0"}, returns: http.Response}
      Post|PostForm: {effect: http, with: {method: =POST, url: "0", body: last}, returns: http.Response, traits: [must-release]}
    fixes:
      missing-timeout: "give the client a bound, &http.Client{Timeout: 10 * time.Second}, or the request a context.WithTimeout"
      dropped-deadline: build the request with http.NewRequestWithContext(ctx, ...) and send it with client.Do
      unchecked-response: err is nil for a 4xx or 5xx reply; check resp.StatusCode before going on
      connection-leak: defer resp.Body.Close() right after the error check, before looking at the status
      missing-idempotency-key: req.Header.Set("Idempotency-Key", key), with a key made from the operation's id
      unstable-idempotency-key: make the key from the operation's id, once, outside the retry, and set the same header on every attempt
      unsafe-retry: send the same Idempotency-Key header on every attempt, or do not retry this request
      ambiguous-outcome: an error from Do may come after the server acted; record the state as unknown and look it up before failing it
      retry-permanent-error: retry only on a transport error, 408, 429 or a 5xx resp.StatusCode
      pool-per-request: build the http.Transport once and share it; each one keeps its own connections
  http.Transport:
    names: [net/http.Transport, net/http.DefaultTransport]
    fields: {ResponseHeaderTimeout: timeout}
    members:
      (): {effect: connect, returns: http.Transport, traits: [infallible]}
      Clone: {returns: self}
    fixes:
      pool-per-request: build the http.Transport once and share it; each one keeps its own connections
  # A request that this program sends: its Body is no upload.
  http.Outgoing:
    fields: {Method: method, URL: url, Header: headers, Body: body}
    members:
      Header.(Set|Add): {mutates: true, with: {headers: "0:1"}}
      WithContext|Clone: {with: {context: "0"}}
  http.Request:
    names: [net/http.Request]
    extends: http.Outgoing
    fields: {Method: method, URL: url, Header: headers, Body: merge}
    members:
      Body: {property: true, returns: http.Body}
      Context: {returns: context.Context}
      # These take in the whole form before they return, on disk once it passes the memory limit.
      FormFile: {effect: body-read, with: {body: self, verb: =save}, returns: http.Body, traits: [request-body]}
      ParseMultipartForm: {effect: body-read, with: {body: self, verb: =save}, traits: [request-body]}
  http.Body:
    traits: [request-body]
  http.Response:
    names: [net/http.Response]
    members:
      StatusCode|Status: {property: true, effect: inspect}
      Body.Close: {effect: release}
  http.ResponseWriter:
    names: [net/http.ResponseWriter]
    entry: request
    defaults: {status: "200"}
    traits: [infallible]
    members:
      WriteHeader: {effect: respond, mutates: true, with: {status: "0"}}
      Write: {effect: respond, with: {body: "0"}}
    fixes:
      false-success: reply with http.Error(w, message, http.StatusInternalServerError) and return
      ack-on-failure: reply with http.StatusInternalServerError so that the sender delivers it again
  http.ServeMux:
    names: [net/http.ServeMux, net/http.DefaultServeMux]
    members:
      Handle|HandleFunc: {scope: request, run: "1", with: {url: "0"}, gives: [http.ResponseWriter, http.Request]}
