import express from "express";
const app = express();
import knex from "knex";
const db = knex({ client: "pg" });
app.post("/members", async (req, res) => {
  if (!(await db("members").where({ email: req.body.email }).first())) await db("members").insert({ email: req.body.email });
  res.json({});
});
