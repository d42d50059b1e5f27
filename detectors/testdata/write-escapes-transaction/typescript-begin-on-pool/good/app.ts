import { Pool } from 'pg';
const pool = new Pool({ connectionTimeoutMillis: 5000, statement_timeout: 5000 });
export async function create(id) {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await client.query('INSERT INTO orders (id) VALUES ($1)', [id]);
    await client.query('INSERT INTO order_items (order_id) VALUES ($1)', [id]);
    await client.query('COMMIT');
  } catch (err) {
    await client.query('ROLLBACK');
    throw err;
  } finally {
    client.release();
  }
}
