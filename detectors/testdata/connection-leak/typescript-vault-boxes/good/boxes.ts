import type { Pool } from "oracledb";

export async function boxHolder(pool: Pool, box: number) {
  const connection = await pool.getConnection();
  try {
    const found = await connection.execute("SELECT holder FROM boxes WHERE id = :1", [box]);
    return found.rows?.[0];
  } finally {
    await connection.close();
  }
}
