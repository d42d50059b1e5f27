import { Pool } from 'pg';
const pool = new Pool({ connectionTimeoutMillis: 5000, statement_timeout: 5000 });
export async function startListener() {
  const client = await pool.connect(); // held for the life of the process
  client.on('notification', (message) => console.log(message.payload));
  await client.query('LISTEN jobs');
}
