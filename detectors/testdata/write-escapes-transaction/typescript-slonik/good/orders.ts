import { createPool, sql } from "slonik";

const pool = await createPool(process.env.DATABASE_URL);

export async function place(id: string, total: number) {
  await pool.transaction(async (connection) => {
    await connection.query(sql.unsafe`INSERT INTO orders (id, total) VALUES (${id}, ${total})`);
    await connection.query(sql.unsafe`INSERT INTO invoices (order_id) VALUES (${id})`);
  });
}
