imports: [bullmq, "@nestjs/bullmq"]
library: BullMQ
sources: [https://github.com/taskforcesh/bullmq/tree/master/src/classes, https://github.com/nestjs/bull/tree/master/packages/bullmq]
types:
  bullmq.Queue:
    names: [bullmq.Queue]
    members:
      "()":
        cases:
          - {when: {1.connection.host|1.connection.url|1.connection.port: "*"}, effect: connect, with: {url: "0"}, returns: bullmq.Queue}
          # What it is given may be a client that is open already.
          - {when: {1.connection: "*"}, with: {url: "0"}, returns: bullmq.Queue}
          - {effect: connect, with: {url: "0"}, returns: bullmq.Queue}
      add: {effect: publish, with: {body: "1", key: 2.jobId|2.deduplication.id, durable: "=true"}, traits: [async]}
      addBulk: {effect: publish, with: {body: "0", durable: "=true"}, traits: [async]}
      upsertJobScheduler: {effect: publish, with: {body: "2", key: "0", durable: "=true"}, traits: [async]}
      close: {effect: release, traits: [async]}
    fixes:
      publish-before-commit: call queue.add after the transaction has committed, or write an outbox row in it
      dual-write: write an outbox row in the transaction, and add the job from it with the row's id as jobId
      unsafe-retry: pass a jobId made from the operation, so that a repeated add is ignored
      pool-per-request: create the Queue once and share it; each one opens a Redis connection
  bullmq.FlowProducer:
    names: [bullmq.FlowProducer]
    members:
      add|addBulk: {effect: publish, with: {url: 0.queueName, body: "0", key: 0.opts.jobId, durable: "=true"}, traits: [async]}
  # A job that throws is retried only if it was added with attempts, but a stalled job always runs again.
  bullmq.Worker:
    names: [bullmq.Worker]
    traits: [ack-on-return]
    members:
      "()": {scope: task, run: "1", gives: [bullmq.Job], with: {url: "0", durable: "=true"}, returns: bullmq.Worker}
    fixes:
      duplicate-delivery: record job.id or the operation's id under a unique constraint with the work; stalled and retried jobs run again
      ack-on-failure: rethrow the error; a processor that returns marks the job completed
      retry-permanent-error: throw UnrecoverableError for errors that cannot succeed
  bullmq.Job:
    names: [bullmq.Job]
    members:
      log: {effect: log}
      moveToFailed|moveToDelayed: {effect: nack, traits: [async]}
      moveToCompleted: {effect: ack, traits: [async]}
  nestjs.bullmq:
    names: ["@nestjs/bullmq"]
    members:
      InjectQueue: {with: {url: "0"}, returns: bullmq.Queue}
      InjectFlowProducer: {returns: bullmq.FlowProducer}
  nestjs.WorkerHost:
    names: ["@nestjs/bullmq.WorkerHost"]
    entries: {process: task}
    defaults: {durable: "true"}
    traits: [ack-on-return]
    fixes:
      duplicate-delivery: record job.id or the operation's id under a unique constraint with the work; stalled and retried jobs run again
      ack-on-failure: rethrow the error; a process method that returns marks the job completed
