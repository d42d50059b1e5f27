const express = require("express");
const { Pool } = require("pg");

const pool = new Pool();
const app = express();

app.post("/webhooks/points", express.json(), async (req, res) => {
  const client = await pool.connect();
  try {
    await client.query("BEGIN");
    await client.query("INSERT INTO processed_events (id) VALUES ($1)", [req.body.id]);
    await client.query(
      "INSERT INTO cards (id, balance) VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET balance = cards.balance + $2",
      [req.body.card, req.body.amount],
    );
    await client.query("COMMIT");
    res.sendStatus(204);
  } catch (error) {
    await client.query("ROLLBACK");
    throw error;
  } finally {
    client.release();
  }
});
