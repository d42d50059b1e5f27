imports: [pg, pg-pool, pg-query-stream, pg-cursor, "@neondatabase/serverless"]
library: node-postgres
sources: [https://github.com/brianc/node-postgres/blob/master/packages/pg/lib/defaults.js, https://github.com/brianc/node-postgres/blob/master/packages/pg-pool/index.js, https://github.com/brianc/node-postgres/blob/master/packages/pg-query-stream/README.md]
types:
  pg.Queryable:
    members:
      query:
        merge: "0"
        cases:
          - {when: {role.limit: "*"}, effect: query}
          - {when: {last: "?"}, effect: query, with: {sql: 0.text|0, args: 0.values|1}}
          - {effect: query, with: {sql: 0.text|0, args: 0.values|1, timeout: 0.query_timeout}, traits: [async]}
    fixes:
      partial-commit: take a client with pool.connect() and run the writes on it between BEGIN and COMMIT, with ROLLBACK on error
      dedup-not-atomic: insert the marker and do the work on one client, between BEGIN and COMMIT
      write-escapes-transaction: run it on the client that ran BEGIN; pool.query takes any free connection
      transaction-left-open: run ROLLBACK on every path that does not COMMIT, before client.release()
      commit-after-error: rethrow and ROLLBACK, or wrap the statement in a SAVEPOINT; after an error PostgreSQL turns COMMIT into a rollback
      lost-update: compute in SQL (SET n = n + $1), or SELECT ... FOR UPDATE inside the transaction
      check-then-act: use a unique index with INSERT ... ON CONFLICT, or move the condition into the UPDATE's WHERE and check rowCount
      lock-scope: run SELECT ... FOR UPDATE and the write on one client, between BEGIN and COMMIT
      lock-order-deadlock: lock both rows in one statement, with ORDER BY id FOR UPDATE
      unchecked-write-result: read rowCount from the result, and stop when it is 0
      duplicate-delivery: INSERT the event's id with ON CONFLICT DO NOTHING in the same transaction, and stop when rowCount is 0
      unbounded-query: add LIMIT and page by key, or stream with pg-cursor
      connection-leak: call client.release() in a finally block
      pool-per-request: create one Pool in a module and import it
  pg.Pool:
    names: [pg.Pool, pg-pool, "@neondatabase/serverless.Pool"]
    extends: pg.Queryable
    handle: pool
    members:
      "()": {effect: connect, with: {timeout: 0.query_timeout|0.statement_timeout, capacity: 0.max}, returns: pg.Pool}
      connect: {cases: [{when: {"0": "?"}, scope: call, run: "0", gives: [data, pg.PoolClient]}, {effect: acquire, traits: [async, must-release], returns: pg.PoolClient}]}
      end: {effect: release, traits: [async]}
  pg.PoolClient:
    names: [pg.PoolClient, pg.ClientBase]
    extends: pg.Queryable
    handle: connection
    members:
      release: {effect: release}
  pg.Client:
    names: [pg.Client, "@neondatabase/serverless.Client"]
    extends: pg.Queryable
    handle: connection
    members:
      "()": {effect: acquire, with: {timeout: 0.query_timeout|0.statement_timeout}, returns: self, traits: [infallible, must-release]}
      connect: {effect: acquire, traits: [async], returns: self}
      end: {effect: release, traits: [async]}
    fixes:
      connection-leak: call client.end() in a finally block
  # The rows stay in a cursor on the server, and come a few at a time.
  pg.Cursor:
    names: [pg-query-stream, pg-cursor]
    members:
      "()": {with: {sql: "0", args: "1", limit: =true}}
