import { WebClient } from "@slack/web-api";
import type { Knex } from "knex";

const slack = new WebClient(process.env.SLACK_TOKEN);

export async function confirmDesk(db: Knex, id: string, to: string) {
  await db.transaction(async (trx) => {
    await trx("desks").where({ id }).update({ confirmed: true });
    await slack.chat.postMessage({ channel: to, text: "The desk is yours" }); // want effect-inside-transaction
    await trx("desks_holds").where({ id }).delete();
  });
}
