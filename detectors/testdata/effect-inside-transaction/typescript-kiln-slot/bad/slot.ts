import Mailgun from "mailgun.js";
import type { Knex } from "knex";

const mg = new Mailgun(FormData).client({ username: "api", key: process.env.MAILGUN_KEY! });

export async function confirmFiring(db: Knex, id: string, to: string) {
  await db.transaction(async (trx) => {
    await trx("firings").where({ id }).update({ confirmed: true });
    await mg.messages.create("pottery.example.org", { to, text: "Your firing is booked" }); // want effect-inside-transaction
    await trx("firings_holds").where({ id }).delete();
  });
}
