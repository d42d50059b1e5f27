imports: [github.com/riverqueue/river]
library: River
sources: [https://github.com/riverqueue/river/blob/v0.51.2/client.go, https://github.com/riverqueue/river/blob/v0.51.2/worker.go]
types:
  river:
    names: [github.com/riverqueue/river]
    members:
      NewClient|ClientFromContext|ClientFromContextSafely: {returns: river.Client}
  river.Client:
    names: [github.com/riverqueue/river.Client]
    members:
      Insert: {effect: publish, with: {context: "0", body: "1", key: 2.UniqueOpts, durable: =true}, traits: [takes-context]}
      InsertMany|InsertManyFast: {effect: publish, with: {context: "0", body: "1", durable: =true}, traits: [takes-context]}
      # A job is a row, so one that is inserted in a transaction is an outbox entry.
      InsertTx|InsertManyTx|InsertManyFastTx: {effect: db-write, with: {context: "0", transaction: "1", verb: =insert, table: =river_job, data: "2"}, traits: [takes-context]}
    fixes:
      publish-before-commit: use InsertTx, so that the job commits with the rest
      dual-write: make the write and InsertTx in one transaction
  # A job that returns an error is tried 25 times by default.
  river.Job:
    names: [github.com/riverqueue/river.Job]
    entry: task
    defaults: {durable: "true"}
    traits: [ack-on-return]
    fixes:
      ack-on-failure: return the error; a job that returns nil is marked completed
