imports: [starlette]
library: Starlette
sources: [https://github.com/Kludex/starlette/blob/HEAD/starlette/requests.py, https://github.com/Kludex/starlette/blob/HEAD/starlette/responses.py, https://github.com/Kludex/starlette/blob/HEAD/starlette/background.py, https://github.com/Kludex/starlette/blob/HEAD/starlette/concurrency.py, https://github.com/encode/starlette/blob/HEAD/starlette/websockets.py]
types:
  starlette.responses:
    names: [starlette.responses, fastapi.responses]
    traits: [infallible]
    members:
      JSONResponse|ORJSONResponse|HTMLResponse|PlainTextResponse|StreamingResponse|FileResponse: {effect: respond, with: {status: status_code|1|=200, body: 0|content}}
      RedirectResponse: {effect: respond, with: {status: status_code|1|=307}}
    fixes:
      ack-on-failure: let the exception escape, or reply with status_code=500, so that the sender tries again
      false-success: raise HTTPException with a 4xx or 5xx status
  starlette.Response:
    names: [starlette.responses.Response, fastapi.Response, fastapi.responses.Response]
    fields: {status_code: status}
    members:
      (): {effect: respond, with: {status: status_code|1|=200, body: 0|content}, traits: [infallible]}
  starlette:
    names: [starlette]
    members:
      routing.Route: {scope: request, run: 1|endpoint, gives: [starlette.Request], with: {url: 0|path, method: methods}}
      concurrency.run_in_threadpool: {scope: offload, run: "0", gives: ["@1", "@2", "@3"], traits: [async]}
      background.BackgroundTask: {scope: spawn, run: "0", gives: ["@1", "@2", "@3"]}
  starlette.HTTPEndpoint:
    names: [starlette.endpoints.HTTPEndpoint]
    entries: {get|post|put|patch|delete: request}
  starlette.Request:
    names: [starlette.requests.Request, fastapi.Request, fastapi.requests.Request]
    traits: [request-body]
    members:
      body: {effect: body-read, with: {body: self}, traits: [async]}
    fixes:
      unbounded-read: loop over request.stream(), count the bytes and answer 413 past a limit
  starlette.WebSocket:
    names: [starlette.websockets.WebSocket, fastapi.WebSocket, fastapi.websockets.WebSocket]
    members:
      send|send_text|send_bytes|send_json: {effect: publish, with: {body: "0"}, traits: [async, buffered]}
    fixes:
      unawaited-effect: await the call; nothing is sent until then
  starlette.UploadFile:
    names: [starlette.datastructures.UploadFile, fastapi.UploadFile]
    traits: [request-body]
    members:
      read: {effect: body-read, with: {body: self, capacity: 0|size}, traits: [async]}
      file.read: {effect: body-read, with: {body: self, capacity: "0"}}
    fixes:
      unbounded-read: call read(limit + 1) and answer 413 if it returns more than the limit, or copy it in chunks
  starlette.BackgroundTasks:
    names: [starlette.background.BackgroundTasks, fastapi.BackgroundTasks, fastapi.background.BackgroundTasks]
    members:
      add_task: {scope: spawn, run: 0|func, gives: ["@1", "@2", "@3", "@4"]}
    fixes:
      fire-and-forget: BackgroundTasks are lost when the process stops; commit an outbox row or use a durable queue
