imports: [tornado]
library: Tornado
sources: [https://github.com/tornadoweb/tornado/blob/v6.2.0/tornado/web.py]
types:
  tornado.RequestHandler:
    names: [tornado.web.RequestHandler]
    defaults: {status: "200"}
    entries: {get|post|put|patch|delete: request}
    members:
      set_status|send_error: {effect: respond, with: {status: 0|status_code|=500}, traits: [infallible]}
      redirect: {effect: respond, with: {status: =302}, traits: [infallible]}
