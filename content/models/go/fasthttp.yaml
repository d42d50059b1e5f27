imports: [github.com/valyala/fasthttp, github.com/zerodha/fastglue]
library: fasthttp
sources: [https://github.com/valyala/fasthttp/blob/v1.81.0/server.go, https://github.com/abhinavxd/libredesk/tree/948ffd8cda71fe4fae820a4da7f17db745d15c09/cmd]
types:
  fasthttp:
    names: [github.com/valyala/fasthttp]
    members:
      StatusOK: {property: true, returns: "@=200"}
      StatusCreated: {property: true, returns: "@=201"}
      StatusAccepted: {property: true, returns: "@=202"}
      StatusNoContent: {property: true, returns: "@=204"}
      StatusFound: {property: true, returns: "@=302"}
      StatusBadRequest: {property: true, returns: "@=400"}
      StatusUnauthorized: {property: true, returns: "@=401"}
      StatusPaymentRequired: {property: true, returns: "@=402"}
      StatusForbidden: {property: true, returns: "@=403"}
      StatusNotFound: {property: true, returns: "@=404"}
      StatusConflict: {property: true, returns: "@=409"}
      StatusRequestEntityTooLarge: {property: true, returns: "@=413"}
      StatusUnprocessableEntity: {property: true, returns: "@=422"}
      StatusTooManyRequests: {property: true, returns: "@=429"}
      StatusInternalServerError: {property: true, returns: "@=500"}
      StatusBadGateway: {property: true, returns: "@=502"}
      StatusServiceUnavailable: {property: true, returns: "@=503"}
      StatusGatewayTimeout: {property: true, returns: "@=504"}
  # Bodies are capped at 4 MiB unless MaxRequestBodySize says otherwise.
  fasthttp.RequestCtx:
    names: [github.com/valyala/fasthttp.RequestCtx]
    entry: request
    defaults: {status: "200"}
    traits: [infallible]
    members:
      SetStatusCode: {effect: respond, mutates: true, with: {status: "0"}}
      SetBody|SetBodyString|Write|WriteString: {effect: respond, with: {body: "0"}}
      Error|Redirect: {effect: respond, with: {status: "1", body: "0"}}
      NotFound: {effect: respond, with: {status: =404}}
  fastglue:
    names: [github.com/zerodha/fastglue]
    members:
      NewGlue: {returns: fastglue.Router}
  fastglue.Router:
    names: [github.com/zerodha/fastglue.Fastglue]
    members:
      GET|POST|PUT|DELETE: {scope: request, run: "1", gives: [fastglue.Request], with: {url: "0", method: $member}}
  fastglue.Request:
    names: [github.com/zerodha/fastglue.Request]
    entry: request
    members:
      RequestCtx: {property: true, returns: fasthttp.RequestCtx}
      Decode: {returns: data, with: {into: "0"}}
      SendEnvelope: {effect: respond, with: {status: =200, body: "0"}}
      SendErrorEnvelope|SendJSON: {effect: respond, with: {status: "0", body: 1..}}
      Redirect|RedirectURI: {effect: respond, with: {status: "1"}}
