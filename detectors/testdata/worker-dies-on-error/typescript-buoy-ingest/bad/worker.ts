import { setTimeout as sleep } from "node:timers/promises";
import { DeleteMessageCommand, ReceiveMessageCommand, SQSClient, type Message } from "@aws-sdk/client-sqs";
import { PrismaClient } from "@prisma/client";

const sqs = new SQSClient({ requestHandler: { requestTimeout: 30_000 } });
const prisma = new PrismaClient();
// The queue's redrive policy parks a message after five receives.
const QueueUrl = process.env.BUOY_QUEUE_URL!;

async function receive(): Promise<Message[]> {
  try {
    const reply = await sqs.send(new ReceiveMessageCommand({ QueueUrl, WaitTimeSeconds: 20, MaxNumberOfMessages: 10 }));
    return reply.Messages ?? [];
  } catch (err) {
    console.error("receive failed", err);
    await sleep(1000 + Math.random() * 4000);
    return [];
  }
}

async function ingest(message: Message): Promise<void> {
  const { id, buoy, waveMetres } = JSON.parse(message.Body!);
  await prisma.observation.upsert({ where: { id }, create: { id, buoy, waveMetres }, update: {} });
  await sqs.send(new DeleteMessageCommand({ QueueUrl, ReceiptHandle: message.ReceiptHandle }));
}

export async function run(): Promise<never> {
  while (true) {
    for (const message of await receive()) {
      await ingest(message); // want worker-dies-on-error
    }
  }
}
