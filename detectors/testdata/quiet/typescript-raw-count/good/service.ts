import express from "express";
const app = express();
import knex from "knex";
const db = knex({ client: "pg" });
app.get("/events", async (req, res) => { res.json(await db("events").paginate({ perPage: 10, currentPage: 1 })); });
app.get("/kinds", async (req, res) => { res.json(await db.distinct("kind").from("events")); });
app.get("/n", async (req, res) => { res.json(await db("events").select(db.raw("count(*) as n"))); });
