import type { Pool } from "oracledb";

export async function boxHolder(pool: Pool, box: number) {
  const connection = await pool.getConnection(); // want connection-leak
  const found = await connection.execute("SELECT holder FROM boxes WHERE id = :1", [box]);
  if (!found.rows?.length) return undefined;
  await connection.close();
  return found.rows[0];
}
