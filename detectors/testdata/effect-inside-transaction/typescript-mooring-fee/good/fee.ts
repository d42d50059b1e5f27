import { BraintreeGateway } from "braintree";
import { credentials } from "./settings";
import type { Knex } from "knex";

const gateway = new BraintreeGateway(credentials);

export async function settleMooring(db: Knex, id: string, to: string) {
  await db.transaction(async (trx) => {
    await trx("moorings").where({ id }).update({ confirmed: true });
    await trx("moorings_holds").where({ id }).delete();
  });
  await gateway.transaction.submitForSettlement(to);
}
