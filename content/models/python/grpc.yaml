imports: [grpc]
library: grpcio
sources: [https://github.com/grpc/grpc/blob/v1.51.1/src/python/grpcio/grpc/__init__.py]
types:
  grpc.ServicerContext:
    names: [grpc.ServicerContext, grpc.aio.ServicerContext]
    entry: request
    members:
      abort|abort_with_status: {effect: respond, with: {status: =500, raises: =true}, traits: [infallible]}
      set_code: {effect: respond, with: {status: =500}, traits: [infallible]}
