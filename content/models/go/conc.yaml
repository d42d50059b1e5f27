imports: [github.com/sourcegraph/conc]
library: conc
sources: [https://github.com/sourcegraph/conc/tree/v0.3.0]
types:
  conc:
    names: [github.com/sourcegraph/conc]
    members:
      NewWaitGroup: {returns: conc.WaitGroup}
  conc.WaitGroup:
    names: [github.com/sourcegraph/conc.WaitGroup]
    members:
      Go: {scope: spawn, run: "0", traits: [waits]}
  conc.pool:
    names: [github.com/sourcegraph/conc/pool]
    members:
      New|NewWithResults: {returns: conc.Pool}
  conc.Pool:
    members:
      WithMaxGoroutines: {mutates: true, with: {capacity: "0"}}
      WithErrors|WithContext|WithFirstError|WithCancelOnError|WithCollectErrored: {returns: self}
      Go: {scope: spawn, run: "0", traits: [waits]}
    fixes:
      unbounded-fanout: build the pool with WithMaxGoroutines(n); it has no limit by default
