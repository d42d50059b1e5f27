imports: [go.opentelemetry.io/contrib/instrumentation/net/http/otelhttp]
library: otelhttp
sources: [https://github.com/open-telemetry/opentelemetry-go-contrib/tree/main/instrumentation/net/http/otelhttp]
types:
  otelhttp:
    names: [go.opentelemetry.io/contrib/instrumentation/net/http/otelhttp]
    members:
      NewTransport|NewHandler: {returns: "@0"}
