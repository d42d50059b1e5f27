import express from "express";
const app = express();
import { drizzle } from "drizzle-orm/node-postgres";
import { eq } from "drizzle-orm";
import { pgTable, serial, text, unique, primaryKey } from "drizzle-orm/pg-core";
const db = drizzle(process.env.URL);
const members = pgTable("members", (t) => ({ id: t.serial().primaryKey(), email: t.text().unique() }));
app.post("/members", async (req, res) => {
  const found = await db.query.members.findFirst({ where: eq(members.email, req.body.email) });
  if (!found) await db.insert(members).values({ email: req.body.email });
  res.json({});
});
