import type { Knex } from "knex";

function remove(query) {
  return query.del();
}

function retire(query) {
  query.update({ retired: true });
}

export async function clear(db: Knex, ids: string[], hard: boolean) {
  const query = db("tasks").whereIn("id", ids);
  if (hard) {
    remove(query);
  } else {
    retire(query);
  }
  return await query;
}
