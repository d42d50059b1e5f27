imports: [sanic]
library: Sanic
sources: [https://github.com/sanic-org/sanic/blob/HEAD/sanic/mixins/routes.py, https://github.com/sanic-org/sanic/blob/HEAD/sanic/response/convenience.py, https://github.com/sanic-org/sanic/blob/HEAD/sanic/views.py]
types:
  sanic.response:
    names: [sanic, sanic.response]
    traits: [infallible]
    members:
      json|text|raw|html: {effect: respond, with: {status: status|1|=200, body: 0|body}}
      empty: {effect: respond, with: {status: status|0|=204}}
      redirect: {effect: respond, with: {status: status|2|=302}}
    fixes:
      false-success: let the exception escape, or reply with a 4xx or 5xx status
      ack-on-failure: let the exception escape, or reply with status=500, so that the sender tries again
  sanic.App:
    names: [sanic.Sanic, sanic.Blueprint, sanic.app.Sanic, sanic.blueprints.Blueprint]
    members:
      route: {scope: request, with: {url: 0|uri, method: methods|1|=GET}}
      get|post|put|patch|delete: {scope: request, with: {url: 0|uri, method: $member}}
      add_route: {scope: request, run: 0|handler, with: {url: 1|uri, method: methods}}
  sanic.View:
    names: [sanic.views.HTTPMethodView]
    entries: {get|post|put|patch|delete: request}
