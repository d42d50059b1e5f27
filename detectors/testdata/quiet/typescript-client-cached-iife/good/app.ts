import express from 'express';
const app = express();
import { createClient } from 'redis';
let ready;
function getRedis() {
  ready ??= (async () => {
    const client = createClient();
    await client.connect();
    return client;
  })();
  return ready;
}
app.get('/motd', async (req, res) => {
  const redis = await getRedis();
  res.json(await redis.get('motd'));
});
