import { count, eq } from "drizzle-orm";
import { drizzle } from "drizzle-orm/node-postgres";
import { pgTable, serial, text, uniqueIndex } from "drizzle-orm/pg-core";
import express from "express";

const app = express();
const db = drizzle(process.env.DATABASE_URL);
const members = pgTable("members", { id: serial("id").primaryKey(), email: text("email") }, (table) => [
  uniqueIndex("members_email").using("btree", table.email),
]);
const events = pgTable("events", { id: serial("id").primaryKey() });

app.post("/members", async (req, res) => {
  const found = await db.query.members.findFirst({ where: eq(members.email, req.body.email) });
  if (!found) {
    await db.insert(members).values({ email: req.body.email });
  }
  res.json({});
});

app.get("/events/total", async (req, res) => {
  res.json(await db.select({ total: count() }).from(events));
});
