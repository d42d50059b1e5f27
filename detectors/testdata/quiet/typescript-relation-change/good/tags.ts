import { PrismaClient } from "@prisma/client";
import express from "express";

const app = express();
const prisma = new PrismaClient();

app.put("/profiles/:id/tags", async (req, res) => {
  const id = req.params.id;
  const profile = await prisma.profile.findUnique({ where: { id }, include: { tags: true } });
  await prisma.profile.update({
    where: { id },
    data: { tags: { disconnect: [...profile.tags, { id: req.body.tag }] } },
  });
  res.json({});
});
