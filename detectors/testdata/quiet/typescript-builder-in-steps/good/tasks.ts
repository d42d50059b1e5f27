import type { Knex } from "knex";

export async function retire(db: Knex, ids: string[], hard: boolean) {
  const query = db("tasks").whereIn("id", ids).returning("id");
  if (hard) {
    query.del();
  } else {
    query.update({ retired: true });
  }
  return await query;
}

export async function addAll(db: Knex, rows: object[]) {
  const added = await db
    .queryBuilder()
    .with("added", (part) => {
      part.insert(rows).into("tasks").returning("id");
    })
    .select("id")
    .from("added");
  return added;
}

export async function release(db: Knex, id: string, version?: number) {
  const query = db("tasks").where({ id }).update({ version: db.raw("version + 1") });
  if (version) {
    query.where({ version });
  }
  const count = await query;
  if (count === 0) {
    throw new Error("changed meanwhile");
  }
}
