imports: [fastq]
library: fastq
sources: [https://github.com/mcollina/fastq/blob/2a1ae58a4992/index.d.ts]
types:
  fastq:
    names: [fastq]
    members:
      promise|(): {returns: fastq.Queue}
  # Its concurrency bounds the tasks that run, not those that wait.
  fastq.Queue:
    names: [fastq.queue, fastq.queueAsPromised]
    traits: [container, concurrent]
    members:
      push|unshift: {effect: memory-write, with: {verb: =append, data: "0"}}
      length: {effect: memory-read, with: {verb: =count}}
    fixes:
      unbounded-queue: check queue.length() before the push and reply 429 or 503 when it is full, or use a durable queue
