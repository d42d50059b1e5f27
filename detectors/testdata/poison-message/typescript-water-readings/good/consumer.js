const { Pool } = require("pg");
const log = require("pino")();

const pool = new Pool({ connectionTimeoutMillis: 2000, query_timeout: 4000 });

async function store({ meter, takenAt, litres }) {
  await pool.query(
    "INSERT INTO readings (meter, taken_at, litres) VALUES ($1, $2, $3) ON CONFLICT (meter, taken_at) DO NOTHING",
    [meter, takenAt, litres],
  );
}

/** @param {import("amqplib").Channel} channel */
module.exports = async function start(channel) {
  await channel.assertQueue("readings.dead", { durable: true });
  await channel.assertQueue("readings", { durable: true, deadLetterExchange: "", deadLetterRoutingKey: "readings.dead" });
  await channel.prefetch(10);

  await channel.consume("readings", async (msg) => {
    if (msg === null) return;
    try {
      await store(JSON.parse(msg.content.toString()));
      channel.ack(msg);
    } catch (err) {
      log.error({ err }, "reading not stored");
      channel.nack(msg, false, false);
    }
  });
};
