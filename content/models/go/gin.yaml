imports: [github.com/gin-gonic/gin]
library: Gin
sources: [https://github.com/gin-gonic/gin/blob/v1.12.0/context.go, https://github.com/gin-gonic/gin/blob/v1.12.0/routergroup.go]
uses: [http]
types:
  gin:
    names: [github.com/gin-gonic/gin]
    members:
      New|Default: {returns: gin.Router}
      HandlerFunc|WrapF|WrapH: {returns: "@0"}
  gin.Router:
    names: [github.com/gin-gonic/gin.Engine, github.com/gin-gonic/gin.RouterGroup, github.com/gin-gonic/gin.IRouter, github.com/gin-gonic/gin.IRoutes]
    members:
      GET|POST|PUT|PATCH|DELETE|HEAD|OPTIONS: {scope: request, run: last, gives: [gin.Context], with: {url: "0", method: $member}, returns: self}
      Any: {scope: request, run: last, gives: [gin.Context], with: {url: "0"}, returns: self}
      Handle: {scope: request, run: last, gives: [gin.Context], with: {method: "0", url: "1"}, returns: self}
      Group|Use: {returns: self}
  # The context stands for its request too, so that a limit put on the body is still there when it is read.
  gin.Context:
    names: [github.com/gin-gonic/gin.Context]
    extends: http.Request
    entry: request
    traits: [infallible]
    members:
      Request: {property: true, returns: "@self"}
      Writer: {property: true, returns: http.ResponseWriter}
      Copy: {returns: self}
      JSON|IndentedJSON|PureJSON|SecureJSON|AsciiJSON|JSONP|XML|YAML|ProtoBuf|String|HTML|Data|DataFromReader|Render|Redirect|Status|AbortWithStatus|AbortWithStatusJSON|AbortWithError: {effect: respond, with: {status: "0", body: 1..}}
      File|FileAttachment|FileFromFS: {effect: respond, with: {status: =200}}
      # Error hands the error to the middleware, which logs it or replies.
      Error: {effect: log}
      Bind|BindJSON|BindQuery|BindUri|BindXML|ShouldBind|ShouldBindJSON|ShouldBindQuery|ShouldBindUri|ShouldBindXML|ShouldBindWith|ShouldBindBodyWith: {returns: data, with: {into: "0"}}
      GetRawData: {effect: body-read, with: {body: self}, traits: [request-body]}
      # This takes in the whole form before it returns, on disk once it passes the memory limit.
      MultipartForm: {effect: body-read, with: {body: self, verb: =save}, traits: [request-body]}
    fixes:
      false-success: reply with c.AbortWithStatusJSON(http.StatusInternalServerError, ...) and return
      ack-on-failure: reply with c.AbortWithStatus(http.StatusInternalServerError) so that the sender delivers it again
      unbounded-read: set c.Request.Body = http.MaxBytesReader(c.Writer, c.Request.Body, limit) first
