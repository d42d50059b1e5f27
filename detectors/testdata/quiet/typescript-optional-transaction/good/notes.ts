import { Kysely, Transaction } from "kysely";

function pick(db: Kysely<any>, given?: Transaction<any>) {
  if (given) {
    return given;
  }
  return db;
}

export class Notes {
  constructor(private db: Kysely<any>) {}

  find(id: string, options?: { trx?: Transaction<any>; full?: boolean }) {
    return pick(this.db, options?.trx).selectFrom("notes").where("id", "=", id).executeTakeFirst();
  }

  async rename(id: string, title: string) {
    await this.find(id);
    await this.find(id, { full: true });
    await this.db.updateTable("notes").set({ title }).where("id", "=", id).execute();
  }
}
