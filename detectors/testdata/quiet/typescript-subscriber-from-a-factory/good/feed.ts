import express from "express";
import Redis from "ioredis";

const app = express();

function connect() {
  return new Redis(process.env.REDIS_URL);
}

app.get("/feed", async (req, res) => {
  const listener = connect();
  req.on("close", () => listener.quit());
  listener.on("message", (_, text) => res.write(text));
  await listener.subscribe("news");
});
