imports: [mysql2, mysql]
library: mysql2
sources: [https://github.com/sidorares/node-mysql2/tree/master/lib/promise]
types:
  mysql2:
    names: [mysql2/promise]
    members:
      createPool: {effect: connect, with: {capacity: 0.connectionLimit}, returns: mysql2.Pool}
      createConnection: {effect: acquire, returns: mysql2.Connection, traits: [must-release]}
    fixes:
      pool-per-request: call createPool once in a module and import it
      connection-leak: call connection.end() in a finally block, or use a shared pool
  # These end a connection inside a query's callback, which is not followed.
  mysql2.callbacks:
    names: [mysql2, mysql]
    extends: mysql2
    members:
      createConnection: {effect: acquire, returns: mysql2.Connection}
  mysql2.Queryable:
    members:
      promise: {returns: self}
      query|execute:
        effect: query
        with: {sql: 0.sql|0, args: 0.values|1, timeout: 0.timeout}
        cases: [{when: {last: "?"}}, {traits: [async]}]
      end|destroy: {effect: release}
    fixes:
      partial-commit: take a connection with pool.getConnection() and run the writes between beginTransaction() and commit()
      dedup-not-atomic: insert the marker and do the work on one connection, between beginTransaction() and commit()
      write-escapes-transaction: run it on the connection that began the transaction; pool.query takes any free one
      transaction-left-open: call connection.rollback() on every path that does not commit, before release()
      commit-after-error: rethrow and call connection.rollback(); MySQL commits the statements that did succeed
      lost-update: compute in SQL (SET n = n + ?), or SELECT ... FOR UPDATE inside the transaction
      check-then-act: use a unique key and handle ER_DUP_ENTRY, or move the condition into the UPDATE's WHERE and check affectedRows
      lock-scope: run SELECT ... FOR UPDATE and the write on one connection, inside a transaction
      unchecked-write-result: read affectedRows from the result, and stop when it is 0
      duplicate-delivery: INSERT the event's id under a unique key in the same transaction, and treat ER_DUP_ENTRY as done
      unbounded-query: add LIMIT and page by key
      connection-leak: call connection.release() in a finally block
  mysql2.Pool:
    names: [mysql2.Pool, mysql2/promise.Pool, mysql.Pool]
    extends: mysql2.Queryable
    handle: pool
    members:
      getConnection: {cases: [{when: {"0": "?"}, scope: call, run: "0", gives: [data, mysql2.Connection]}, {effect: acquire, returns: mysql2.Connection, traits: [async, must-release]}]}
      releaseConnection: {effect: release, with: {transaction: "0"}}
  mysql2.Connection:
    names: [mysql2.Connection, mysql2.PoolConnection, mysql2/promise.Connection, mysql2/promise.PoolConnection, mysql.Connection, mysql.PoolConnection]
    extends: mysql2.Queryable
    handle: connection
    members:
      beginTransaction: {effect: begin, cases: [{when: {last: "?"}}, {traits: [async]}]}
      commit: {effect: commit, cases: [{when: {last: "?"}}, {traits: [async]}]}
      rollback: {effect: rollback}
      release: {effect: release}
