import express from "express";
import { PrismaClient } from "@prisma/client";

const prisma = new PrismaClient();
const app = express();

async function attempt(work: () => Promise<unknown>) {
  try {
    return { ok: true, data: await work(), error: null };
  } catch (error) {
    return { ok: false, data: null, error };
  }
}

app.post("/webhooks/carrier", async (req, res) => {
  const outcome = await attempt(async () => {
    await prisma.parcel.update({ where: { id: req.body.id }, data: { scanned: true } });
  });
  if (!outcome.ok) {
    throw outcome.error;
  }
  res.status(202).send("OK");
});
