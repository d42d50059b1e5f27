imports: [drizzle-orm]
library: Drizzle
sources: [https://github.com/drizzle-team/drizzle-orm/tree/main/drizzle-orm/src]
types:
  drizzle-orm:
    names: [drizzle-orm, drizzle-orm/sql, drizzle-orm/expressions]
    members:
      sql|sql.raw: {with: {sql: "0", args: 1.., relative: "0"}, returns: drizzle.Sql}
      eq|ne|gt|gte|lt|lte|inArray|notInArray: {returns: "@0:1"}
      count|countDistinct|sum|sumDistinct|avg|avgDistinct|min|max: {with: {verb: =count}, returns: drizzle.Sql}
  drizzle.Sql:
    names: [drizzle-orm.SQL]
    fluent: true
  drizzle.Schema:
    names: [drizzle-orm/pg-core, drizzle-orm/mysql-core, drizzle-orm/sqlite-core]
    members:
      pgTable|mysqlTable|sqliteTable|table: {declares: table, with: {table: "0", fields: "1"}, scope: call, run: "2", returns: drizzle.Table}
      pgSchema|mysqlSchema: {returns: drizzle.Schema}
      unique|uniqueIndex: {returns: drizzle.Unique}
      customType|pgEnum|mysqlEnum: {returns: drizzle.Column}
      primaryKey: {declares: unique, with: {fields: 0.columns|*}}
      uuid|text|varchar|char|integer|int|smallint|tinyint|bigint|serial|bigserial|numeric|decimal|real|doublePrecision|double|float|boolean|date|datetime|time|timestamp|json|jsonb|blob|binary|varbinary|mediumint|smallserial|tinytext|mediumtext|longtext|inet|cidr|macaddr|interval: {declares: column, with: {fields: "0"}, returns: drizzle.Column}
  drizzle.Table:
    names: [drizzle-orm/pg-core.PgTable, drizzle-orm/mysql-core.MySqlTable, drizzle-orm/sqlite-core.SQLiteTable]
  drizzle.Column:
    fluent: true
    members:
      primaryKey|unique: {declares: column, with: {unique: "=true"}, returns: self}
  drizzle.Unique:
    fluent: true
    members:
      "on": {declares: unique, with: {fields: "*"}, returns: self}
      using: {declares: unique, with: {fields: 1..}, returns: self}
  drizzle.Open:
    names: [drizzle-orm/node-postgres.drizzle, drizzle-orm/postgres-js.drizzle, drizzle-orm/neon-http.drizzle, drizzle-orm/neon-serverless.drizzle, drizzle-orm/vercel-postgres.drizzle, drizzle-orm/pglite.drizzle, drizzle-orm/mysql2.drizzle, drizzle-orm/planetscale-serverless.drizzle, drizzle-orm/tidb-serverless.drizzle, drizzle-orm/libsql.drizzle, drizzle-orm/d1.drizzle, drizzle-orm/bun-sql.drizzle, drizzle-orm/aws-data-api/pg.drizzle, drizzle-orm/xata-http.drizzle, drizzle-orm/pg-proxy.drizzle, drizzle-orm/mysql-proxy.drizzle, drizzle-orm/sqlite-proxy.drizzle, drizzle-orm/singlestore.drizzle]
    members:
      "()": {cases: [{when: {0.connection: "*"}, effect: connect, returns: drizzle.Database}, {returns: drizzle.Database}]}
  # These drivers are synchronous: a statement runs at .run(), .get() or .all().
  drizzle.OpenSync:
    names: [drizzle-orm/better-sqlite3.drizzle, drizzle-orm/bun-sqlite.drizzle]
    members:
      "()": {returns: drizzle.SyncDatabase}
  drizzle.Statements:
    extends: drizzle.Fixes
    members:
      select|selectDistinct|selectDistinctOn:
        merge: 0.total|0.value|0.sum|0.max|0.min|0.avg
        cases:
          - {when: {role.verb: count}, effect: db-read, lazy: true, returns: drizzle.Query}
          - {when: {role.sql: "*"}, effect: db-read, lazy: true, with: {verb: =count}, returns: drizzle.Query}
          - {when: {0.count: "*"}, effect: db-read, lazy: true, with: {verb: =count}, returns: drizzle.Query}
          - {effect: db-read, lazy: true, with: {verb: =select}, returns: drizzle.Query}
      insert|update|delete: {effect: db-write, lazy: true, with: {verb: $member, table: "0"}, returns: drizzle.Query}
      query.*.findFirst: {effect: db-read, with: {verb: =select, table: $1, where: 0.where, limit: "=1"}, returns: row}
      query.*.findMany: {effect: db-read, with: {verb: =select, table: $1, where: 0.where, limit: 0.limit, offset: 0.offset}, returns: rows}
      $count: {effect: db-read, with: {verb: =count, table: "0", where: "1"}}
      execute|run|all|get: {merge: "0", cases: [{when: {role.sql: "*"}, effect: query}, {effect: query, with: {sql: "0"}}]}
      with: {returns: self}
  drizzle.Database:
    names: [drizzle-orm/node-postgres.NodePgDatabase, drizzle-orm/postgres-js.PostgresJsDatabase, drizzle-orm/neon-http.NeonHttpDatabase, drizzle-orm/neon-serverless.NeonDatabase, drizzle-orm/vercel-postgres.VercelPgDatabase, drizzle-orm/pglite.PgliteDatabase, drizzle-orm/mysql2.MySql2Database, drizzle-orm/planetscale-serverless.PlanetScaleDatabase, drizzle-orm/libsql.LibSQLDatabase, drizzle-orm/d1.DrizzleD1Database, drizzle-orm/pg-core.PgDatabase, drizzle-orm/mysql-core.MySqlDatabase]
    extends: drizzle.Statements
    handle: pool
    traits: [async]
    members:
      transaction|batch: {scope: transaction, run: "0", gives: [drizzle.Transaction], with: {isolation: 1.isolationLevel}}
  drizzle.Transaction:
    names: [drizzle-orm/pg-core.PgTransaction, drizzle-orm/mysql-core.MySqlTransaction, drizzle-orm/node-postgres.NodePgTransaction, drizzle-orm/postgres-js.PostgresJsTransaction]
    extends: drizzle.Database
    handle: transaction
    members:
      rollback: {effect: rollback}
  drizzle.SyncDatabase:
    names: [drizzle-orm/better-sqlite3.BetterSQLite3Database, drizzle-orm/bun-sqlite.BunSQLiteDatabase]
    extends: drizzle.Statements
    handle: ambient
    members:
      transaction: {scope: transaction, run: "0", gives: [self], with: {isolation: =serializable}}
  drizzle.Query:
    extends: drizzle.Fixes
    fluent: true
    element: row
    members:
      from: {with: {table: "0"}}
      where: {with: {where: "0"}}
      set|values: {with: {data: "0"}}
      limit: {with: {limit: "0"}}
      offset: {with: {offset: "0"}}
      get: {with: {limit: "=1"}}
      for: {with: {lock: "0"}}
      onConflictDoNothing|ignore: {with: {conflict: "=true"}}
      onConflictDoUpdate|onDuplicateKeyUpdate: {with: {verb: =upsert, conflict: "=true", data: 0.set, where: 0.setWhere|0.where}}
  drizzle.Fixes:
    fixes:
      partial-commit: run the writes in db.transaction(async (tx) => { ... }), through tx
      dedup-not-atomic: insert the marker and do the work in one db.transaction, through tx
      write-escapes-transaction: write through tx, and pass it to helpers
      effect-inside-transaction: make the call after await db.transaction(...) returns, or insert an outbox row through tx
      publish-before-commit: send it after await db.transaction(...) returns, or insert an outbox row through tx
      lost-update: 'compute in SQL, as in set({ n: sql`${table.n} + 1` }), or read with .for("update") inside the transaction'
      check-then-act: use a unique column with .onConflictDoNothing(), or put the condition in the update's where and check .returning()
      lock-scope: read with .for("update") and write through the same tx
      unchecked-write-result: add .returning(), and stop when it is empty
      duplicate-delivery: insert the event's id with .onConflictDoNothing().returning() through tx, and stop when it is empty
      unawaited-effect: await the builder; Drizzle does not run it until then
      unbounded-query: add .limit(), and page with gt(table.id, lastId)
      shifting-pagination: page with gt(table.id, lastId) and orderBy id, in place of offset
