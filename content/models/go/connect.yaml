imports: [connectrpc.com/connect]
library: Connect
sources: [https://github.com/connectrpc/connect-go/blob/v1.21.1/handler.go]
types:
  connect.Request:
    names: [connectrpc.com/connect.Request]
    entry: request
