imports: [github.com/labstack/echo]
library: Echo
sources: [https://github.com/labstack/echo/blob/v4.16.6/echo.go, https://github.com/labstack/echo/blob/v4.16.6/context.go]
uses: [http]
types:
  echo:
    names: [github.com/labstack/echo]
    members:
      New: {returns: echo.Router}
      HandlerFunc|WrapHandler: {returns: "@0"}
  echo.Router:
    names: [github.com/labstack/echo.Echo, github.com/labstack/echo.Group]
    members:
      GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS: {scope: request, run: "1", gives: [echo.Context], with: {url: "0", method: $member}}
      Any: {scope: request, run: "1", gives: [echo.Context], with: {url: "0"}}
      Add|Match: {scope: request, run: "2", gives: [echo.Context], with: {method: "0", url: "1"}}
      Group: {returns: self}
      Logger: {property: true, returns: echo.Logger}
  # The context stands for its request too, so that a limit put on the body is still there when it is read.
  echo.Context:
    names: [github.com/labstack/echo.Context]
    extends: http.Request
    entry: request
    members:
      Request: {returns: "@self"}
      Response: {returns: http.ResponseWriter}
      Logger: {returns: echo.Logger}
      JSON|JSONPretty|JSONBlob|JSONP|XML|XMLBlob|String|HTML|HTMLBlob|Blob|Stream|Render|Redirect|NoContent: {effect: respond, with: {status: "0", body: 1..}}
      File|Attachment|Inline: {effect: respond, with: {status: =200}}
      Error: {effect: respond, with: {status: =500, body: "0"}, traits: [infallible]}
      Bind: {returns: data, with: {into: "0"}}
      # This takes in the whole form before it returns, on disk once it passes the memory limit.
      MultipartForm: {effect: body-read, with: {body: self, verb: =save}, traits: [request-body]}
    fixes:
      false-success: return the error; Echo's error handler replies with 500
      ack-on-failure: return the error, so that the sender gets a 500 and delivers it again
  echo.Logger:
    names: [github.com/labstack/echo.Logger]
    traits: [infallible]
    members:
      Print|Printf|Debug|Debugf|Info|Infof|Warn|Warnf|Error|Errorf|Panic|Panicf: {effect: log}
      Fatal|Fatalf: {effect: exit}
