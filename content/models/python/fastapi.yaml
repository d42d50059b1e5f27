imports: [fastapi]
library: FastAPI
uses: [starlette]
sources: [https://github.com/fastapi/fastapi/blob/HEAD/fastapi/routing.py, https://github.com/fastapi/fastapi/blob/HEAD/fastapi/param_functions.py]
types:
  fastapi:
    names: [fastapi]
    members:
      # A dependency that is not async runs in the thread pool.
      Depends|Security: {scope: offload, run: 0|dependency}
      concurrency.run_in_threadpool: {scope: offload, run: "0", gives: ["@1", "@2", "@3"], traits: [async]}
  fastapi.Router:
    names: [fastapi.FastAPI, fastapi.APIRouter, fastapi.routing.APIRouter]
    members:
      get|post|put|patch|delete|head|options: {scope: request, with: {url: 0|path, method: $member, status: status_code}}
      api_route|websocket: {scope: request, with: {url: 0|path, method: methods}}
      add_api_route: {scope: request, run: 1|endpoint, with: {url: 0|path, method: methods}}
      middleware: {scope: request}
    fixes:
      blocked-event-loop: declare the handler with plain def, which FastAPI runs in a thread, or use an async client
      pool-per-request: build it once in the app's lifespan and hand it in with Depends
