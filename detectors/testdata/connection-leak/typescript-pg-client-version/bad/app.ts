import { Client } from 'pg';

export async function serverVersion(address) {
  const client = new Client(address); // want connection-leak
  await client.connect();
  return (await client.query('SHOW server_version')).rows;
}
