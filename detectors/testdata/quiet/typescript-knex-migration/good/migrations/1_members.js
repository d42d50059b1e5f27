exports.up = (knex) => knex.schema.alterTable("members", (t) => { t.string("email").unique(); });
