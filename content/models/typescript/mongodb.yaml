imports: [mongodb]
library: MongoDB driver
sources: [https://github.com/mongodb/node-mongodb-native/blob/main/src/collection.ts, https://github.com/mongodb/node-mongodb-native/blob/main/src/sessions.ts]
types:
  mongodb.Fixes:
    fixes:
      partial-commit: run the writes in session.withTransaction(async () => { ... }) and pass { session } to each, or keep them in one document
      dedup-not-atomic: insert the marker and do the work in one session.withTransaction, passing { session } to each
      write-escapes-transaction: pass { session } in this call's options; without it the write commits alone
      transaction-left-open: call session.abortTransaction() on every path that does not commit, or use session.withTransaction
      effect-inside-transaction: make the call after withTransaction returns; its callback is run again on a transient error
      publish-before-commit: send it after withTransaction returns, or insert an outbox document with the same session
      lost-update: use $inc or $push, or put the version that was read in the filter and check matchedCount
      check-then-act: use one findOneAndUpdate with the condition in its filter, or add a unique index and handle error 11000
      unchecked-write-result: read matchedCount from the result, and stop when it is 0
      duplicate-delivery: insert the event's id under a unique index with the same session, and treat error 11000 as done
      stale-event-overwrite: 'add version: { $lt: event.version } to the filter'
      unbounded-query: 'add .limit() and page with _id: { $gt: lastId }, or iterate a cursor'
      shifting-pagination: 'page with _id: { $gt: lastId } and sort by _id, in place of skip'
      connection-leak: call session.endSession() in a finally block
      pool-per-request: connect once at start-up and share the client; each one opens its own pool
  mongodb.Client:
    names: [mongodb.MongoClient]
    extends: mongodb.Fixes
    handle: pool
    members:
      "()": {effect: connect, returns: mongodb.Client}
      connect: {cases: [{when: {"0": "*"}, effect: connect, returns: mongodb.Client, traits: [async]}, {returns: self}]}
      db: {returns: mongodb.Db}
      startSession: {effect: acquire, returns: mongodb.Session}
      withSession: {scope: call, run: last, gives: [mongodb.Session], traits: [async]}
      close: {effect: release, traits: [async]}
  mongodb.Db:
    names: [mongodb.Db]
    handle: pool
    members:
      collection: {with: {table: "0"}, returns: mongodb.Collection}
  mongodb.Session:
    names: [mongodb.ClientSession]
    extends: mongodb.Fixes
    handle: connection
    members:
      # A write that conflicts with another transaction's aborts, as under snapshot isolation.
      withTransaction: {scope: transaction, run: "0", gives: [self], with: {isolation: =snapshot}, traits: [async]}
      startTransaction: {effect: begin, with: {isolation: =snapshot}}
      commitTransaction: {effect: commit, traits: [async]}
      abortTransaction: {effect: rollback, traits: [async]}
      # This aborts a transaction that is still open.
      endSession: {effect: rollback, traits: [infallible]}
  mongodb.Collection:
    names: [mongodb.Collection]
    extends: mongodb.Fixes
    handle: pool
    members:
      findOne: {effect: db-read, with: {verb: =select, where: "0", limit: =1, transaction: 1.session}, returns: row, traits: [async]}
      find: {with: {verb: =select, where: "0", limit: 1.limit, offset: 1.skip, transaction: 1.session}, returns: mongodb.Cursor}
      aggregate: {with: {verb: =count, where: "0", transaction: 1.session}, returns: mongodb.Cursor}
      countDocuments|estimatedDocumentCount|count|distinct: {effect: db-read, with: {verb: =count, where: "0", transaction: last.session}, traits: [async]}
      insertOne|insertMany: {effect: db-write, with: {verb: =insert, data: "0", transaction: 1.session}, traits: [async]}
      updateOne|updateMany|replaceOne:
        effect: db-write
        with: &change {verb: =update, where: "0", data: 1.$set|1.$inc|1, relative: 1.$inc|1.$push|1.$mul, transaction: 2.session}
        traits: [async]
        cases: &upsert [{when: {2.upsert: "true"}, with: {verb: =upsert, conflict: =true}}, {}]
      findOneAndUpdate|findOneAndReplace: {effect: db-write, with: *change, returns: row, traits: [async], cases: *upsert}
      deleteOne|deleteMany|findOneAndDelete: {effect: db-write, with: {verb: =delete, where: "0", transaction: 1.session}, traits: [async]}
      bulkWrite: {effect: db-write, with: {data: "0", transaction: 1.session}, traits: [async]}
      createIndex: {cases: [{when: {1.unique: "true"}, declares: unique, with: {fields: "0"}}, {returns: data}]}
  mongodb.Cursor:
    names: [mongodb.FindCursor, mongodb.AggregationCursor]
    extends: mongodb.Fixes
    fluent: true
    element: row
    members:
      filter: {mutates: true, with: {where: "0"}}
      limit: {mutates: true, with: {limit: "0"}}
      skip: {mutates: true, with: {offset: "0"}}
      toArray: {effect: db-read, returns: rows, traits: [async]}
      next|tryNext: {effect: db-read, with: {limit: =1}, returns: row, traits: [async]}
      hasNext: {effect: db-read, with: {verb: =exists}, traits: [async]}
