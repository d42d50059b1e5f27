import { Queue } from "bullmq";
import express from "express";
import Redis from "ioredis";

const redis = new Redis();
const app = express();

app.post("/reports", async (req, res) => {
  await new Queue("reports", { connection: redis }).add("build", { id: req.body.id });
  res.sendStatus(202);
});
