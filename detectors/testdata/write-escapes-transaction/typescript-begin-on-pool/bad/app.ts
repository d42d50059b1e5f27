import { Pool } from 'pg';
const pool = new Pool({ connectionTimeoutMillis: 5000, statement_timeout: 5000 });
export async function create(id) {
  await pool.query('BEGIN');
  try {
    await pool.query('INSERT INTO orders (id) VALUES ($1)', [id]); // want write-escapes-transaction
    await pool.query('INSERT INTO order_items (order_id) VALUES ($1)', [id]);
    await pool.query('COMMIT');
  } catch (err) {
    await pool.query('ROLLBACK');
    throw err;
  }
}
