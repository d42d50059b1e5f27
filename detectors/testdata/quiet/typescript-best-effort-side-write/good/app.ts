import { PrismaClient } from '@prisma/client';
const prisma = new PrismaClient();
import express from 'express';
const app = express();
app.get('/posts/:id', async (req, res) => {
  await prisma.pageView.create({ data: { url: req.url } }).catch(console.error);
  res.json(await prisma.post.findUnique({ where: { id: req.params.id } }));
});
