// Stores orders and tells the warehouse of each through a Redis stream.
import { readFile } from "node:fs/promises";
import express from "express";
import { Redis } from "ioredis";
import pg from "pg";

const pool = new pg.Pool({ connectionString: process.env.DATABASE_URL });
// A broken connection fails its query, and must not end the process as well.
pool.on("error", (error) => console.error("an idle connection failed", error));
pool.on("connect", (client) => client.on("error", (error) => console.error("a connection failed", error)));
const redis = new Redis(process.env.REDIS_URL, { commandTimeout: 2000 });
const app = express();

app.post("/orders", express.json(), async (req, res) => {
  const { id, total } = req.body;
  const inserted = await pool.query("INSERT INTO orders (id, total) VALUES ($1, $2) ON CONFLICT DO NOTHING", [id, total]);
  if (inserted.rowCount === 0) {
    return res.sendStatus(409);
  }
  await redis.xadd("orders", "*", "order", JSON.stringify({ id, total }));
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

await pool.query(await readFile(new URL("schema.sql", import.meta.url), "utf8"));
app.listen(Number(process.env.PORT), "127.0.0.1");
