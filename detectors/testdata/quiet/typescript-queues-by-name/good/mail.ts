import { Queue, Worker } from "bullmq";

const queues = new Map<string, Queue>();

function queueFor(name: string) {
  const known = queues.get(name);
  if (known) {
    return known;
  }
  const queue = new Queue(name, { connection: { host: "redis" } });
  queues.set(name, queue);
  return queue;
}

new Worker("lessons", async (job) => {
  await queueFor("mail").add("send", { to: job.data.to }, { jobId: job.data.id });
});
