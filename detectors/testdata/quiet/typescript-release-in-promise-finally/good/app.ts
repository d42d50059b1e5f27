import { Pool } from 'pg';
const pool = new Pool({ connectionTimeoutMillis: 5000, statement_timeout: 5000 });
export async function ping() {
  const client = await pool.connect();
  return client.query('SELECT 1').finally(() => client.release());
}
