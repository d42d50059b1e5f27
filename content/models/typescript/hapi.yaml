imports: ["@hapi/hapi"]
library: hapi
sources: [https://github.com/hapijs/hapi/blob/master/lib/config.js]
types:
  hapi.Server:
    names: ["@hapi/hapi.server", "@hapi/hapi.Server"]
    members:
      route: {scope: request, run: 0.handler|0.options.handler, gives: [hapi.Request, hapi.Toolkit], with: {url: 0.path, method: 0.method}, returns: data}
  # Bodies are capped at 1 MiB unless payload.maxBytes says otherwise.
  hapi.Request:
    names: ["@hapi/hapi.Request"]
    entry: request
    members:
      log: {effect: log, with: {data: "*"}, traits: [infallible]}
  hapi.Toolkit:
    names: ["@hapi/hapi.ResponseToolkit"]
    members:
      response: {effect: respond, lazy: true, with: {body: "0", status: =200}, returns: hapi.Response}
      redirect: {effect: respond, with: {status: =302}}
  hapi.Response:
    fluent: true
    members:
      code: {with: {status: "0"}}
