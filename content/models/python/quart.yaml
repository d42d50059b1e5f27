imports: [quart]
library: Quart
uses: [logging]
sources: [https://github.com/pallets/quart/blob/HEAD/src/quart/app.py, https://github.com/pallets/quart/blob/HEAD/src/quart/views.py]
types:
  quart:
    names: [quart]
    traits: [infallible]
    members:
      Response: {effect: respond, with: {status: status|1|=200, body: 0|response}}
      redirect: {effect: respond, with: {status: code|1|=302}}
      abort: {effect: respond, with: {status: 0|code, raises: =true}}
      utils.run_sync: {scope: offload, run: "0"}
  # Bodies are capped at 16 MiB unless MAX_CONTENT_LENGTH says otherwise.
  quart.App:
    names: [quart.Quart, quart.Blueprint, quart.current_app]
    members:
      route|websocket: {scope: request, with: {url: 0|rule, method: methods|=GET}}
      get|post|put|patch|delete: {scope: request, with: {url: 0|rule, method: $member}}
      add_url_rule: {scope: request, run: view_func|2, with: {url: 0|rule, method: methods|=GET}}
      add_background_task: {scope: spawn, run: "0", gives: ["@1", "@2", "@3", "@4"]}
      logger: {property: true, returns: logging.Logger}
    fixes:
      fire-and-forget: a background task is lost when the process dies; commit an outbox row or use a durable queue
  quart.View:
    names: [quart.views.MethodView, quart.views.View]
    entries: {get|post|put|patch|delete|dispatch_request: request}
