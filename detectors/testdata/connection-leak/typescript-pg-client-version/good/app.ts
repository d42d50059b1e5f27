import { Client } from 'pg';

export async function serverVersion(address) {
  const client = new Client(address);
  await client.connect();
  try {
    return (await client.query('SHOW server_version')).rows;
  } finally {
    await client.end();
  }
}
