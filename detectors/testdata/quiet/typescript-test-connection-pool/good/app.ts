import express from 'express';
const app = express();
import { Pool } from 'pg';
app.post('/sources/test', async (req, res) => {
  const pool = new Pool({ connectionString: req.body.url, max: 1, connectionTimeoutMillis: 5000 });
  try {
    await pool.query('SELECT 1');
    res.end();
  } finally {
    await pool.end();
  }
});
