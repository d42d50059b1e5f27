import { BraintreeGateway } from "braintree";
import { credentials } from "./settings";
import type { Knex } from "knex";

const gateway = new BraintreeGateway(credentials);

export async function settleMooring(db: Knex, id: string, to: string) {
  await db.transaction(async (trx) => {
    await trx("moorings").where({ id }).update({ confirmed: true });
    await gateway.transaction.submitForSettlement(to); // want effect-inside-transaction
    await trx("moorings_holds").where({ id }).delete();
  });
}
