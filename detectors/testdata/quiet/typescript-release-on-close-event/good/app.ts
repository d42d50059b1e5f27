import { Pool } from 'pg';
const pool = new Pool({ connectionTimeoutMillis: 5000, statement_timeout: 5000 });
import express from 'express';
const app = express();
app.get('/ping', async (req, res) => {
  const client = await pool.connect();
  if (res.closed) return client.release();
  res.once('close', () => client.release());
  res.json((await client.query('SELECT 1')).rows);
});
