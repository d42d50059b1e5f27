imports: [kysely, nestjs-kysely]
library: Kysely
sources: [https://github.com/kysely-org/kysely/blob/master/src/kysely.ts, https://github.com/kysely-org/kysely/tree/master/src/query-builder, https://github.com/kysely-org/kysely/tree/master/src/schema]
types:
  kysely.Fixes:
    fixes:
      partial-commit: run the writes in db.transaction().execute(async (trx) => { ... }), through trx
      dedup-not-atomic: insert the marker and do the work in one db.transaction().execute, through trx
      write-escapes-transaction: start the query from trx; db takes another connection and commits alone
      transaction-left-open: call trx.rollback().execute() on every path that does not commit, or use db.transaction().execute
      publish-before-commit: send it after the transaction's execute has returned, or insert an outbox row through trx
      effect-inside-transaction: make the call after the transaction's execute has returned, or insert an outbox row through trx
      lost-update: 'compute in SQL, as in set((eb) => ({ n: eb("n", "+", 1) })), or read with .forUpdate() inside the transaction'
      check-then-act: use a unique index with .onConflict((oc) => oc.doNothing()), or put the condition in the update's where
      lock-scope: read with .forUpdate() and write through the same trx
      unchecked-write-result: read numUpdatedRows from executeTakeFirst(), and stop when it is 0n
      unbounded-query: add .limit() and page by key, or use .stream()
      shifting-pagination: page with .where("id", ">", lastId).orderBy("id"), in place of offset
      pool-per-request: create one Kysely in a module and import it
  kysely.Kysely:
    names: [kysely.Kysely]
    extends: kysely.Fixes
    handle: pool
    members:
      with|withRecursive|withSchema|withPlugin|withTables: {returns: self}
      selectFrom: {with: {verb: =select, table: "0"}, returns: kysely.Query}
      insertInto: {with: {verb: =insert, table: "0"}, returns: kysely.Query}
      replaceInto|mergeInto: {with: {verb: =upsert, table: "0", conflict: =true}, returns: kysely.Query}
      updateTable: {with: {verb: =update, table: "0"}, returns: kysely.Query}
      deleteFrom: {with: {verb: =delete, table: "0"}, returns: kysely.Query}
      transaction: {returns: kysely.TransactionBuilder}
      startTransaction: {returns: kysely.ControlledBuilder}
      schema.createIndex: {returns: kysely.Index}
      schema.(createTable|alterTable): {with: {table: "0"}, returns: kysely.Table}
      destroy: {effect: release, traits: [async]}
  # An index's parts come in any order, so it is declared where it is run.
  kysely.Index:
    fluent: true
    members:
      "on": {with: {table: "0"}}
      column|columns|expression: {with: {fields: "0"}}
      unique: {returns: kysely.UniqueIndex}
  kysely.UniqueIndex:
    extends: kysely.Index
    fluent: true
    members:
      execute: {declares: unique, returns: data}
  kysely.Table:
    fluent: true
    members:
      addColumn: {scope: call, run: "2", gives: [kysely.Column], with: {fields: "0"}, returns: self}
      addUniqueConstraint|addPrimaryKeyConstraint: {declares: unique, with: {fields: "1"}}
  kysely.Column:
    fluent: true
    members:
      unique|primaryKey: {declares: unique}
  kysely.TransactionBuilder:
    extends: kysely.Fixes
    fluent: true
    members:
      setIsolationLevel: {with: {isolation: "0"}}
      execute: {scope: transaction, run: "0", gives: [kysely.Transaction], traits: [async]}
  kysely.ControlledBuilder:
    extends: kysely.TransactionBuilder
    members:
      execute: {effect: begin, returns: kysely.Transaction, traits: [async]}
  kysely.Transaction:
    names: [kysely.Transaction, kysely.ControlledTransaction]
    extends: kysely.Kysely
    handle: transaction
    members:
      commit: {effect: commit}
      rollback: {effect: rollback}
  kysely.Query:
    names: [kysely.SelectQueryBuilder, kysely.InsertQueryBuilder, kysely.UpdateQueryBuilder, kysely.DeleteQueryBuilder]
    extends: kysely.Fixes
    fluent: true
    members:
      where: {cases: [{when: {"2": "*"}, with: {where: "0:2"}}, {with: {where: "0"}}]}
      values: {with: {data: "0"}}
      # The callback forms exist to build expressions over the stored columns.
      set: {cases: [{when: {last: "?"}, with: {data: last, relative: =true}}, {when: {"1": "*"}, with: {data: "0:1"}}, {with: {data: "0"}}]}
      limit|top|fetch: {with: {limit: "0"}}
      offset: {with: {offset: "0"}}
      forUpdate|forNoKeyUpdate|forShare: {with: {lock: =true}}
      # What is added at the end of a select is nearly always a locking clause.
      modifyEnd: {with: {lock: "0"}}
      onConflict|ignore|orIgnore|orReplace|onDuplicateKeyUpdate: {with: {conflict: =true}}
      execute: {effect: query, returns: rows, traits: [async]}
      executeTakeFirst: {effect: query, with: {limit: =1}, returns: row, traits: [async]}
      executeTakeFirstOrThrow: {effect: query, with: {limit: =1}, returns: row, traits: [async]}
      stream: {effect: query, with: {limit: =1}, returns: rows}
      compile: {returns: data}
  kysely:
    names: [kysely]
    members:
      sql|sql.raw: {with: {sql: "0", args: 1.., relative: "0"}, returns: kysely.Raw}
  kysely.Raw:
    names: [kysely.RawBuilder]
    extends: kysely.Fixes
    members:
      execute: {effect: query, with: {transaction: "0"}, traits: [async]}
  nestjs-kysely:
    names: [nestjs-kysely]
    members:
      InjectKysely: {returns: kysely.Kysely}
