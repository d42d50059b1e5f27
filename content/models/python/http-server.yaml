imports: [http.server]
library: http.server
sources: [https://github.com/python/cpython/blob/3.11/Lib/http/server.py]
types:
  http.server.Handler:
    names: [http.server.BaseHTTPRequestHandler, http.server.SimpleHTTPRequestHandler]
    entries: {do_GET|do_HEAD|do_POST|do_PUT|do_PATCH|do_DELETE: request}
    members:
      send_response|send_response_only|send_error: {effect: respond, with: {status: 0|code}, traits: [infallible]}
      log_error|log_message: {effect: log, with: {data: "*"}, traits: [infallible]}
