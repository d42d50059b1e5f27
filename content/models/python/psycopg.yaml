imports: [psycopg, psycopg_pool]
library: psycopg
uses: [dbapi]
sources: [https://github.com/psycopg/psycopg/blob/HEAD/psycopg/psycopg/connection.py, https://github.com/psycopg/psycopg/blob/HEAD/psycopg_pool/psycopg_pool/pool.py]
types:
  psycopg:
    names: [psycopg]
    extends: dbapi.fixes
    members:
      connect: {effect: acquire, with: {autocommit: autocommit}, returns: psycopg.Connection, traits: [blocking, must-release]}
      sql.SQL: {returns: "@0"}
  psycopg.Connection:
    names: [psycopg.Connection]
    extends: dbapi.Connection
    exit: commit-release
    fields: {autocommit: autocommit, isolation_level: isolation}
    members:
      connect: {effect: acquire, with: {autocommit: autocommit}, returns: psycopg.Connection, traits: [blocking, must-release]}
      cursor: {with: {capacity: 0|name}, returns: dbapi.Cursor}
      execute: {effect: query, with: {sql: 0|query, args: 1|params}, returns: dbapi.Cursor, traits: [blocking]}
      transaction: {scope: transaction}
      set_autocommit: {mutates: true, with: {autocommit: "0"}}
      set_isolation_level: {mutates: true, with: {isolation: "0"}}
    fixes:
      partial-commit: run both statements in one `with conn.transaction():` block
      lost-update: use UPDATE ... SET n = n + 1, or SELECT ... FOR UPDATE in the same transaction
      duplicate-delivery: INSERT the event id ... ON CONFLICT DO NOTHING in the same transaction, and stop when rowcount is 0
  psycopg.AsyncConnection:
    names: [psycopg.AsyncConnection]
    extends: psycopg.Connection
    exit: commit-release
    fields: {autocommit: autocommit, isolation_level: isolation}
    members:
      connect: {effect: acquire, with: {autocommit: autocommit}, returns: psycopg.AsyncConnection, traits: [async, must-release]}
      cursor: {with: {capacity: 0|name}, returns: psycopg.AsyncCursor}
      execute: {effect: query, with: {sql: 0|query, args: 1|params}, returns: psycopg.AsyncCursor, traits: [async]}
      commit: {effect: commit, traits: [async]}
      rollback: {effect: rollback, traits: [async]}
  psycopg.Cursor:
    names: [psycopg.Cursor]
    extends: dbapi.Cursor
    element: row
  psycopg.AsyncCursor:
    names: [psycopg.AsyncCursor]
    extends: dbapi.Cursor
    element: row
    members:
      execute|executemany: {effect: query, mutates: true, with: {sql: 0|query, args: 1|params}, returns: self, traits: [async]}
  psycopg.Pool:
    names: [psycopg_pool.ConnectionPool, psycopg_pool.NullConnectionPool]
    extends: dbapi.fixes
    handle: pool
    members:
      (): {effect: connect, with: {autocommit: kwargs.autocommit}, returns: psycopg.Pool}
      connection: {effect: acquire, returns: psycopg.Connection, traits: [blocking]}
      getconn: {effect: acquire, returns: psycopg.Connection, traits: [blocking, must-release]}
      putconn: {effect: release, with: {transaction: 0|conn}}
    fixes:
      connection-leak: use `with pool.connection() as conn:`
      pool-per-request: build one ConnectionPool at start-up
  psycopg.AsyncPool:
    names: [psycopg_pool.AsyncConnectionPool, psycopg_pool.AsyncNullConnectionPool]
    extends: psycopg.Pool
    members:
      (): {effect: connect, with: {autocommit: kwargs.autocommit}, returns: psycopg.AsyncPool}
      connection: {effect: acquire, returns: psycopg.AsyncConnection}
      getconn: {effect: acquire, returns: psycopg.AsyncConnection, traits: [async, must-release]}
