import axios from "axios";
import express from "express";

const app = express();
let served = 0;

app.get("/rates", async (_req, res) => {
  const before = served;
  const { data } = await axios.get("https://rates.example/latest", { timeout: 3000 });
  served = served + 1;
  res.json({ data, others: served - before });
});
