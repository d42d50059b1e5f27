import type { SQSEvent } from "aws-lambda";
import knex from "knex";

const db = knex({ client: "pg", connection: process.env.DATABASE_URL });

export const handler = async (event: SQSEvent) => {
  try {
    await db("labels").insert(event.Records.map(({ body }) => JSON.parse(body))).onConflict("id").merge();
  } catch (err) {
    console.error(err);
    return { batchItemFailures: event.Records.map(({ messageId }) => ({ itemIdentifier: messageId })) };
  }
  return { batchItemFailures: [] };
};
