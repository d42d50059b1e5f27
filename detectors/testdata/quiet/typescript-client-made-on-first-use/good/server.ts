import express from "express";
import { getRedis } from "./redis";

const app = express();

app.get("/motd", async (req, res) => {
  const title = await getRedis().get("motd:title");
  res.json({ title, text: await getRedis().get("motd:text") });
});
