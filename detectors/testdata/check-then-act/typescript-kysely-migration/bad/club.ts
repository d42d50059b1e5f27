import express from "express";
import { Kysely } from "kysely";

const app = express();
const db = new Kysely({});

app.post("/members", async (req, res) => {
  const known = await db.selectFrom("members").where("email", "=", req.body.email).executeTakeFirst();
  if (!known) {
    await db.insertInto("members").values({ email: req.body.email }).execute(); // want check-then-act
  }
  res.json({});
});
