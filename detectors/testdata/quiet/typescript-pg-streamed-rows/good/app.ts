import express from 'express';
import { Pool } from 'pg';
import QueryStream from 'pg-query-stream';
import { pipeline } from 'node:stream/promises';
import { asLines } from 'formats';

const pool = new Pool({ statement_timeout: 60000 });
const app = express();

app.get('/events.ndjson', async (req, res) => {
  const client = await pool.connect();
  try {
    await pipeline(client.query(new QueryStream('SELECT * FROM events')), asLines(), res);
  } finally {
    client.release();
  }
});
