import { PubSub } from "@google-cloud/pubsub";
import { Pool } from "pg";

const pool = new Pool();

new PubSub().subscription("hive-weights").on("message", async (message) => {
  message.ack(); // want ack-before-processing
  await pool.query("INSERT INTO weighings (id, reading) VALUES ($1, $2) ON CONFLICT DO NOTHING", [message.id, message.data]);
});
