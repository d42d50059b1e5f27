imports: [knex]
library: Knex
sources: [https://github.com/knex/knex/blob/master/lib/knex-builder/make-knex.js, https://github.com/knex/knex/blob/master/lib/query/querybuilder.js, https://github.com/knex/knex/blob/master/lib/schema/builder.js, https://github.com/knex/knex/blob/master/lib/schema/tablebuilder.js]
types:
  knex:
    names: [knex, knex.knex]
    members:
      "()":
        returns: knex.Knex
        cases:
          - {when: {0.connection: "*"}, effect: connect}
          # With a client and no connection it only writes SQL, and opens no pool.
          - {when: {0.client: "*"}}
          - {effect: connect}
    fixes:
      pool-per-request: call knex(config) once in a module and import it; each call opens its own pool
  knex.Fixes:
    fixes:
      partial-commit: run the writes in knex.transaction(async (trx) => { ... }), through trx
      dedup-not-atomic: insert the marker and do the work in one knex.transaction, through trx
      write-escapes-transaction: start the query from trx, or add .transacting(trx)
      transaction-left-open: call trx.rollback() on every path that does not commit, or give knex.transaction a callback
      commit-after-error: rethrow inside the callback, so that knex.transaction rolls back
      publish-before-commit: send it after await knex.transaction(...) returns, or insert an outbox row through trx
      effect-inside-transaction: make the call after await knex.transaction(...) returns, or insert an outbox row through trx
      dual-write: insert an outbox row through the same trx, and publish from that table
      lost-update: use .increment() or .decrement(), or read with .forUpdate() inside the transaction
      check-then-act: use a unique index with .onConflict().ignore(), or put the condition in the update's where and check the count
      lock-scope: read with .forUpdate() and write through the same trx
      unchecked-write-result: update() resolves to the number of rows; stop when it is 0
      duplicate-delivery: insert the event's id with .onConflict().ignore().returning("id") through trx, and stop when it is empty
      unawaited-effect: await the builder; Knex does not run it until then
      unbounded-query: add .limit() and page by key, or use .stream()
      shifting-pagination: page with .where("id", ">", lastId).orderBy("id"), in place of offset
  knex.Knex:
    names: [knex.Knex]
    extends: knex.Fixes
    handle: pool
    members:
      "()": &from {effect: db-read, lazy: true, with: {verb: =select, table: "0"}, returns: knex.Query, traits: [async]}
      table|from|into: *from
      select|column|columns: {effect: db-read, lazy: true, with: {verb: =select, fields: "0"}, returns: knex.Query, traits: [async]}
      queryBuilder|with|withRecursive|withMaterialized|withSchema: {effect: db-read, lazy: true, with: {verb: =select}, returns: knex.Query, traits: [async]}
      first: {effect: db-read, lazy: true, with: {verb: =select, limit: =1}, returns: knex.Query, traits: [async]}
      distinct: {effect: db-read, lazy: true, with: {verb: =select, capacity: =true}, returns: knex.Query, traits: [async]}
      count|countDistinct|sum|avg|min|max: {effect: db-read, lazy: true, with: {verb: =count}, returns: knex.Query, traits: [async]}
      insert|update: {effect: db-write, lazy: true, with: {verb: $member, data: "0"}, returns: knex.Query, traits: [async]}
      del|delete: {effect: db-write, lazy: true, with: {verb: =delete}, returns: knex.Query, traits: [async]}
      batchInsert: {effect: db-write, lazy: true, with: {verb: =insert, table: "0", data: "1"}, returns: knex.Query, traits: [async]}
      # raw is a statement when awaited and an expression when given to another builder.
      raw: {effect: query, lazy: true, with: {sql: "0", args: "1", relative: "0"}, returns: knex.Query}
      schema: {property: true, returns: knex.Schema}
      destroy: {effect: release, traits: [async]}
      transaction:
        traits: [async]
        cases:
          - {when: {"0": "?"}, scope: transaction, run: "0", gives: [knex.Transaction], with: {isolation: 1.isolationLevel}}
          - {effect: begin, with: {isolation: 0.isolationLevel}, returns: knex.Transaction}
  knex.Schema:
    fluent: true
    members:
      createTable|createTableIfNotExists|alterTable|table: {scope: call, run: "1", gives: [knex.Table], with: {table: "0"}, returns: self}
  knex.Table:
    members:
      unique|primary: {declares: unique, with: {fields: "0"}}
      "*": {with: {fields: "0"}, returns: knex.Column}
  knex.Column:
    fluent: true
    members:
      unique|primary: {declares: unique}
  knex.Transaction:
    names: [knex.Knex.Transaction, knex.Transaction]
    extends: knex.Knex
    handle: transaction
    members:
      commit: {effect: commit}
      rollback: {effect: rollback}
  knex.Query:
    names: [knex.Knex.QueryBuilder, knex.QueryBuilder]
    extends: knex.Fixes
    fluent: true
    element: row
    members:
      table|from|into: {mutates: true, with: {table: "0"}}
      where|andWhere|orWhere|whereNot|andWhereNot|whereIn|whereNotIn|whereBetween|whereLike|whereILike:
        mutates: true
        cases:
          - {when: {"2": "*"}, with: {where: "0:2"}}
          - {when: {"1": "*"}, with: {where: "0:1"}}
          - {with: {where: "0"}}
      whereRaw|andWhereRaw|whereNull|whereNotNull|whereExists|whereNotExists: {mutates: true, with: {where: "*"}}
      select|column|columns: {with: {fields: "0"}}
      limit: {mutates: true, with: {limit: "0"}}
      # From the knex-paginate plug-in.
      paginate: {with: {limit: 0.perPage|=10}}
      first|stream: {with: {limit: =1}}
      offset: {mutates: true, with: {offset: "0"}}
      forUpdate|forNoKeyUpdate|forShare: {mutates: true, with: {lock: =true}}
      transacting: {mutates: true, with: {transaction: "0"}}
      timeout: {mutates: true, with: {timeout: "0"}}
      count|countDistinct|sum|avg|min|max: {with: {verb: =count}}
      insert: {effect: db-write, lazy: true, with: {verb: =insert, data: "0"}, returns: self, traits: [async]}
      upsert: {effect: db-write, lazy: true, with: {verb: =upsert, data: "0", conflict: =true}, returns: self, traits: [async]}
      update:
        effect: db-write
        lazy: true
        returns: self
        traits: [async]
        with: {verb: =update}
        cases: [{when: {"1": "*"}, with: {data: "0:1"}}, {with: {data: "0"}}]
      increment|decrement: {effect: db-write, lazy: true, with: {verb: =update, data: "0:1|0", relative: =true}, returns: self, traits: [async]}
      del|delete|truncate: {effect: db-write, lazy: true, with: {verb: =delete}, returns: self, traits: [async]}
      onConflict: {with: {conflict: =true}}
      merge: {with: {verb: =upsert}}
      toSQL|toQuery|toString: {returns: data}
