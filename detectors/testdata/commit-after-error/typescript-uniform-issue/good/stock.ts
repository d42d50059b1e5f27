import type { Knex } from "knex";

export async function reduceStock(trx: Knex.Transaction, item: string, count: number) {
  try {
    await trx("stock").where({ item }).decrement("on_hand", count);
    return true;
  } catch (err) {
    console.error("stock", item, err);
    return false;
  }
}
