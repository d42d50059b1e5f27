imports: [github.com/sony/gobreaker]
library: gobreaker
sources: [https://github.com/sony/gobreaker/blob/01b4fe0f10c3/README.md]
types:
  gobreaker:
    names: [github.com/sony/gobreaker]
    members:
      NewCircuitBreaker: {returns: gobreaker.Breaker}
  # The Timeout of its settings is how long it stays open, and does not bound the call.
  gobreaker.Breaker:
    names: [github.com/sony/gobreaker.CircuitBreaker]
    members:
      Execute: {scope: call, run: "0"}
