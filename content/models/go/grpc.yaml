imports: [google.golang.org/grpc]
library: gRPC
sources: [https://github.com/grpc/grpc-go/blob/v1.86.0/clientconn.go, https://github.com/grpc/grpc-go/blob/v1.86.0/call.go, https://github.com/grpc/grpc-go/blob/02cd07d9bb56/health/grpc_health_v1/health_grpc.pb.go]
types:
  grpc:
    names: [google.golang.org/grpc]
    members:
      NewClient|Dial|DialContext: {effect: connect, merge: "*", returns: grpc.Conn, traits: [must-release]}
      # An interceptor or a service config may set the deadline for every call.
      WithUnaryInterceptor|WithChainUnaryInterceptor|WithDefaultServiceConfig: {with: {timeout: =true}, returns: grpc.Option}
    fixes:
      pool-per-request: call grpc.NewClient once at start-up and share the connection
      connection-leak: defer conn.Close() right after the error check, or share one connection
  grpc.Option: {}
  # Generated clients make their calls through Invoke.
  grpc.Conn:
    names: [google.golang.org/grpc.ClientConn, google.golang.org/grpc.ClientConnInterface]
    members:
      Invoke: {effect: http, with: {context: "0", url: "1", body: "2", into: "3"}, traits: [no-default-timeout, takes-context]}
      Close: {effect: release}
    fixes:
      missing-timeout: pass a context.WithTimeout; a gRPC call has no deadline of its own
      dropped-deadline: pass the caller's ctx, not context.Background()
      ambiguous-outcome: on codes.DeadlineExceeded or codes.Unavailable the server may have acted; record the state as unknown and look it up
      retry-permanent-error: retry only when status.Code(err) is Unavailable, ResourceExhausted or Aborted
  grpc.health:
    names: [google.golang.org/grpc/health/grpc_health_v1]
    members:
      NewHealthClient: {merge: "0", returns: grpc.Health}
  # Watch is left out: its stream is meant to stay open.
  grpc.Health:
    names: [google.golang.org/grpc/health/grpc_health_v1.HealthClient]
    extends: grpc.Conn
    members:
      Check: {effect: http, with: {context: "0", method: =GET, url: =/grpc.health.v1.Health/Check, body: "1"}, traits: [no-default-timeout, takes-context, idempotent]}
