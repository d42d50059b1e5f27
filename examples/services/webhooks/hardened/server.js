// Credits accounts when the payment provider reports a deposit.
import { createHmac, timingSafeEqual } from "node:crypto";
import { readFile } from "node:fs/promises";
import express from "express";
import pg from "pg";

const TOLERANCE_SECONDS = 300;

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
// A broken connection fails its query, and must not end the process as well.
pool.on("error", (error) => console.error("an idle connection failed", error));
pool.on("connect", (client) => client.on("error", (error) => console.error("a connection failed", error)));
const app = express();

/** @param {express.Request} req */
function isAuthentic(req) {
  const timestamp = req.get("X-Timestamp");
  const expected = createHmac("sha256", process.env.WEBHOOK_SECRET).update(`${timestamp}.${req.body}`).digest();
  const given = Buffer.from(req.get("X-Signature") ?? "", "hex");
  const fresh = Math.abs(Date.now() / 1000 - Number(timestamp)) <= TOLERANCE_SECONDS;
  return fresh && given.length === expected.length && timingSafeEqual(given, expected);
}

app.post("/webhooks/deposits", express.text({ type: "*/*", limit: "16kb" }), async (req, res) => {
  if (!isAuthentic(req)) {
    return res.sendStatus(401);
  }
  const event = JSON.parse(req.body);
  const client = await pool.connect();
  try {
    // The event's id and its credit commit together, so a repeat finds both or neither.
    await client.query("BEGIN");
    const marked = await client.query("INSERT INTO processed_events (id) VALUES ($1) ON CONFLICT DO NOTHING", [event.id]);
    if (marked.rowCount === 1) {
      await client.query(
        "INSERT INTO accounts (id, balance) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET balance = accounts.balance + $2",
        [event.account, event.amount],
      );
    }
    await client.query("COMMIT");
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
  }
  res.sendStatus(204);
});

app.get("/accounts/:id", async (req, res) => {
  const { rows } = await pool.query("SELECT balance FROM accounts WHERE id = $1", [req.params.id]);
  res.json({ balance: rows[0]?.balance ?? 0 });
});

app.get("/health", (req, res) => res.sendStatus(200));

await pool.query(await readFile(new URL("schema.sql", import.meta.url), "utf8"));
app.listen(Number(process.env.PORT), "127.0.0.1");
