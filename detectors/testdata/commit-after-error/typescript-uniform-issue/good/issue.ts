import knex from "knex";
import { reduceStock } from "./stock";

const db = knex({ client: "mysql2", connection: process.env.DATABASE_URL });

export function issue(officerId: number, item: string, count: number) {
  if (count < 1) {
    throw new RangeError("issue at least one item");
  }
  return db.transaction(async (trx) => {
    const [id] = await trx("issues").insert({ officer_id: officerId, item, count });
    if (!(await reduceStock(trx, item, count))) throw new Error(`could not issue ${item}`);
    return id;
  });
}
