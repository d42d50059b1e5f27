import express from "express";
import { PrismaClient } from "@prisma/client";

const prisma = new PrismaClient();
const app = express();

const passErrors = (handler) => (req, res, next) => {
  handler(req, res).catch(next);
};

async function join(req, res) {
  const member = await prisma.member.create({ data: { name: req.body.name } });
  res.json(member);
}

app.post("/members", passErrors(join));
