import express from "express";
import knex from "knex";
import { Pool } from "pg";

const pool = new Pool();
const app = express();

async function run(builder) {
  const { sql, bindings } = builder.toSQL().toNative();
  return await pool.query(sql, bindings);
}

app.delete("/shelves/:id", async (req, res) => {
  const builder = knex({ client: "pg" }).table("shelves").where("id", req.params.id).delete();
  await run(builder);
  res.sendStatus(204);
});
