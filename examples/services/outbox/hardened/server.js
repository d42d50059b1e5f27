// Stores orders and tells the warehouse of each through a Redis stream.
import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import express from "express";
import { Redis } from "ioredis";
import pg from "pg";

const POLL_MS = 100;

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
// A broken connection fails its query, and must not end the process as well.
pool.on("error", (error) => console.error("an idle connection failed", error));
pool.on("connect", (client) => client.on("error", (error) => console.error("a connection failed", error)));
const redis = new Redis(process.env.REDIS_URL, { commandTimeout: 2000 });
const app = express();

app.post("/orders", express.json(), async (req, res) => {
  const { id, total } = req.body;
  const client = await pool.connect();
  try {
    // The order and its event commit together. The relay publishes the event, now or after a restart.
    await client.query("BEGIN");
    const inserted = await client.query("INSERT INTO orders (id, total) VALUES ($1, $2) ON CONFLICT DO NOTHING", [id, total]);
    if (inserted.rowCount === 0) {
      await client.query("ROLLBACK");
      return res.sendStatus(409);
    }
    await client.query("INSERT INTO outbox (payload) VALUES ($1)", [JSON.stringify({ id, total })]);
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
  }
  res.status(201).json({ id, total });
});

app.get("/orders/:id", async (req, res) => {
  const { rows } = await pool.query("SELECT id, total FROM orders WHERE id = $1", [req.params.id]);
  if (rows.length === 0) {
    return res.sendStatus(404);
  }
  res.json(rows[0]);
});

app.get("/health", (req, res) => res.sendStatus(200));

// A crash between the two steps sends an event twice, which the warehouse allows for.
async function publishPending() {
  const { rows } = await pool.query("SELECT id, payload FROM outbox ORDER BY id LIMIT 100");
  for (const row of rows) {
    await redis.xadd("orders", "*", "order", row.payload);
    await pool.query("DELETE FROM outbox WHERE id = $1", [row.id]);
  }
}

async function relay() {
  for (;;) {
    try {
      await publishPending();
    } catch (error) {
      console.error("publishing failed; the events stay in the outbox", error);
    }
    await sleep(POLL_MS);
  }
}

await pool.query(await readFile(new URL("schema.sql", import.meta.url), "utf8"));
app.listen(Number(process.env.PORT), "127.0.0.1");
await relay();
