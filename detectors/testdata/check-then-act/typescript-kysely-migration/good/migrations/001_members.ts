import { Kysely } from "kysely";

export async function up(db: Kysely<any>) {
  await db.schema
    .alterTable("members")
    .addColumn("email", "text", (column) => column.notNull())
    .execute();
  await db.schema.createIndex("members_email").on("members").column("email").unique().execute();
}
