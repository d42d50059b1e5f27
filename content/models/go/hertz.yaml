imports: [github.com/cloudwego/hertz]
library: Hertz
sources: [https://github.com/cloudwego/hertz/blob/v0.10.6/pkg/app/context.go, https://github.com/cloudwego/hertz/blob/v0.10.6/pkg/common/config/option.go]
types:
  hertz.consts:
    names: [github.com/cloudwego/hertz/pkg/protocol/consts]
    members:
      StatusOK: {property: true, returns: "@=200"}
      StatusCreated: {property: true, returns: "@=201"}
      StatusAccepted: {property: true, returns: "@=202"}
      StatusNoContent: {property: true, returns: "@=204"}
      StatusBadRequest: {property: true, returns: "@=400"}
      StatusUnauthorized: {property: true, returns: "@=401"}
      StatusPaymentRequired: {property: true, returns: "@=402"}
      StatusForbidden: {property: true, returns: "@=403"}
      StatusNotFound: {property: true, returns: "@=404"}
      StatusConflict: {property: true, returns: "@=409"}
      StatusUnprocessableEntity: {property: true, returns: "@=422"}
      StatusTooManyRequests: {property: true, returns: "@=429"}
      StatusInternalServerError: {property: true, returns: "@=500"}
      StatusBadGateway: {property: true, returns: "@=502"}
      StatusServiceUnavailable: {property: true, returns: "@=503"}
      StatusGatewayTimeout: {property: true, returns: "@=504"}
  # Bodies are capped at 4 MiB unless MaxRequestBodySize says otherwise.
  hertz.Context:
    names: [github.com/cloudwego/hertz/pkg/app.RequestContext]
    entry: request
    traits: [infallible]
    members:
      JSON|PureJSON|IndentedJSON|XML|ProtoBuf|String|HTML|Data|Render|Redirect|Status|SetStatusCode|AbortWithStatus|AbortWithStatusJSON|AbortWithError: {effect: respond, with: {status: "0", body: 1..}}
      AbortWithMsg: {effect: respond, with: {status: "1", body: "0"}}
      # Error hands the error to the middleware, which logs it or replies.
      Error: {effect: log}
      Bind|BindAndValidate|BindJSON|BindQuery|BindPath|BindForm|BindHeader|BindProtobuf: {returns: data, with: {into: "0"}}
    fixes:
      false-success: reply with c.AbortWithStatusJSON(consts.StatusInternalServerError, ...) and return
      ack-on-failure: reply with c.AbortWithStatus(consts.StatusInternalServerError), so that the sender delivers it again
