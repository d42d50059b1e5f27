import express from 'express';
const app = express();
import Redis from 'ioredis';
app.get('/events', async (req, res) => {
  const subscriber = new Redis();
  res.on('close', () => subscriber.disconnect());
  subscriber.on('message', (_, text) => res.write(`data: ${text}\n\n`));
  await subscriber.subscribe(`user:${req.user.id}`);
});
