imports: [graphile-worker]
library: Graphile Worker
sources: [https://www.npmjs.com/package/graphile-worker/v/0.17.3]
types:
  graphile-worker:
    names: [graphile-worker]
    members:
      run|makeWorkerUtils: {returns: graphile-worker.Queue}
      quickAddJob|addJobAdhoc: {effect: publish, with: {url: "1", body: "2", key: 3.jobKey, durable: =true}, traits: [async]}
  graphile-worker.Queue:
    names: [graphile-worker.WorkerUtils, graphile-worker.Runner]
    members:
      addJob: {effect: publish, with: {url: "0", body: "1", key: 2.jobKey, durable: =true}, traits: [async]}
    fixes:
      publish-before-commit: run SELECT graphile_worker.add_job(...) in the transaction, so that the job commits with the rows
      dual-write: run SELECT graphile_worker.add_job(...) in the transaction, so that the job commits with the rows
  graphile-worker.Helpers:
    names: [graphile-worker.JobHelpers]
    extends: graphile-worker.Queue
    entry: task
