import express from "express";
const app = express();
import { drizzle } from "drizzle-orm/node-postgres";
import { eq, sql } from "drizzle-orm";
import { pgTable, serial, text, uniqueIndex, primaryKey } from "drizzle-orm/pg-core";
const db = drizzle(process.env.URL);
const members = pgTable("members", { id: serial("id").primaryKey(), email: text("email") }, (t) => [uniqueIndex("ix").on(sql`lower(${t.email})`)]);
app.post("/members", async (req, res) => {
  const found = await db.query.members.findFirst({ where: eq(members.email, req.body.email) });
  if (!found) await db.insert(members).values({ email: req.body.email });
  res.json({});
});
