imports: [go.temporal.io/sdk/worker]
library: Temporal
sources: [https://github.com/temporalio/sdk-go/blob/v1.53.0/worker/worker.go]
types:
  temporal.worker:
    names: [go.temporal.io/sdk/worker]
    members:
      New: {returns: temporal.Worker}
  # An activity is run again when it fails or passes the timeout that its workflow must give.
  temporal.Worker:
    names: [go.temporal.io/sdk/worker.Worker, go.temporal.io/sdk/worker.Registry, go.temporal.io/sdk/worker.ActivityRegistry]
    traits: [ack-on-return]
    members:
      RegisterActivity|RegisterActivityWithOptions: {scope: task, run: "0", with: {durable: =true, timeout: =true}, returns: data}
    fixes:
      duplicate-delivery: send an idempotency key made of the workflow's run id and the activity's id
      ack-on-failure: return the error; an activity that returns nil is marked completed
