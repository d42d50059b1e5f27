imports: [objection]
library: Objection.js
uses: [knex]
sources: [https://www.npmjs.com/package/objection/v/4.4.3]
types:
  objection.Fixes:
    fixes:
      partial-commit: run the writes in Model.transaction(async (trx) => { ... }), and pass trx to each query(trx)
      dedup-not-atomic: insert the marker and do the work in one Model.transaction, passing trx to each query(trx)
      write-escapes-transaction: pass trx to query(), $query() or $relatedQuery(); without it the write commits alone
      lost-update: use .increment() or .decrement(), or read with .forUpdate() inside the transaction
      check-then-act: use a unique index with .onConflict().ignore(), or put the condition in the patch's where and check the count
      unchecked-write-result: patch() resolves to the number of rows; stop when it is 0, or add .throwIfNotFound()
      unawaited-effect: await the builder; Objection does not run it until then
      unbounded-query: add .limit() and page by key
  objection:
    names: [objection]
    members:
      raw: {with: {relative: "0"}, returns: objection.Raw}
      # Given model classes, transaction hands the callback bound copies of them, which are not followed.
      transaction: {cases: [{when: {"1": "?"}, scope: transaction, run: "1", traits: [async]}, {returns: data}]}
      transaction.start: {effect: begin, returns: knex.Transaction, traits: [async]}
  objection.Raw: {}
  objection.Model:
    names: [objection.Model]
    extends: objection.Fixes
    handle: pool
    row: objection.Model
    members:
      query: {effect: db-read, lazy: true, with: {verb: =select, transaction: "0"}, returns: objection.Query, traits: [async]}
      $query: &own {effect: db-read, lazy: true, with: {verb: =select, where: self, limit: =1, transaction: "0"}, returns: objection.Query, traits: [async]}
      $relatedQuery|relatedQuery: &related {effect: db-read, lazy: true, with: {verb: =select, table: "0", where: self, transaction: "1"}, returns: objection.Query, traits: [async]}
      transaction: {scope: transaction, run: last, gives: [knex.Transaction], traits: [async]}
      startTransaction: {effect: begin, returns: knex.Transaction, traits: [async]}
      knex|$knex: {returns: knex.Knex}
  objection.Query:
    extends: [objection.Fixes, knex.Query]
    fluent: true
    element: row
    row: objection.Model
    members:
      # An awaited builder stands for the row that it gave.
      $query: *own
      $relatedQuery: *related
      findById: {with: {where: "0", limit: =1}}
      findByIds: {with: {where: "0", limit: =true}}
      findOne: {cases: [{when: {"2": "*"}, with: {where: "0:2", limit: =1}}, {when: {"1": "*"}, with: {where: "0:1", limit: =1}}, {with: {where: "0", limit: =1}}]}
      page: {with: {limit: "1", offset: "0"}}
      range: {with: {limit: =true}}
      resultSize: {with: {verb: =count}}
      throwIfNotFound: {with: {raises: =true}}
      insertAndFetch|insertGraph|insertGraphAndFetch|relate: {effect: db-write, lazy: true, with: {verb: =insert, data: "0"}, returns: self, traits: [async]}
      upsertGraph|upsertGraphAndFetch: {effect: db-write, lazy: true, with: {verb: =upsert, data: "0"}, returns: self, traits: [async]}
      patch|patchAndFetch|updateAndFetch: {effect: db-write, lazy: true, with: {verb: =update, data: "0"}, returns: self, traits: [async]}
      patchAndFetchById|updateAndFetchById: {effect: db-write, lazy: true, with: {verb: =update, where: "0", data: "1"}, returns: self, traits: [async]}
      deleteById: {effect: db-write, lazy: true, with: {verb: =delete, where: "0"}, returns: self, traits: [async]}
      unrelate: {effect: db-write, lazy: true, with: {verb: =delete}, returns: self, traits: [async]}
      toKnexQuery: {returns: data}
