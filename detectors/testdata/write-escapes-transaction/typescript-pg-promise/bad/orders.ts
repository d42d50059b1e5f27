import pgPromise from "pg-promise";

const pgp = pgPromise();
const db = pgp(process.env.DATABASE_URL);

export async function place(id: string, total: number) {
  await db.tx(async (t) => {
    await t.none("INSERT INTO orders (id, total) VALUES ($1, $2)", [id, total]);
    await db.none("INSERT INTO invoices (order_id) VALUES ($1)", [id]); // want write-escapes-transaction
  });
}
