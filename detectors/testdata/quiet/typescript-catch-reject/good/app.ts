import { PrismaClient } from '@prisma/client';
const prisma = new PrismaClient();
import express from 'express';
const app = express();
const save = (data) =>
  new Promise((resolve, reject) => {
    prisma.order.create({ data }).then(resolve).catch(reject);
  });
app.post('/orders', (req, res, next) => {
  save(req.body).then((order) => res.json(order), next);
});
