import express from 'express';
const app = express();
import { Queue } from 'bullmq';
const queues = new Map();
function getQueue(name) {
  if (!queues.has(name)) queues.set(name, new Queue(name));
  return queues.get(name);
}
app.post('/mail', async (req, res) => {
  await getQueue('mail').add('send', req.body);
  res.end();
});
