imports: [psycopg2]
library: psycopg2
uses: [dbapi]
sources: [https://github.com/psycopg/psycopg2/blob/HEAD/lib/pool.py, https://github.com/psycopg/psycopg2/blob/HEAD/lib/extras.py]
types:
  psycopg2:
    names: [psycopg2]
    extends: dbapi.fixes
    members:
      connect: {effect: acquire, returns: psycopg2.Connection, traits: [blocking, must-release]}
      sql.SQL: {returns: "@0"}
      extras.(execute_values|execute_batch): {effect: query, with: {transaction: "0", sql: 1|sql, args: 2|argslist}, traits: [blocking]}
  # A with block commits but does not close.
  psycopg2.Connection:
    names: [psycopg2.extensions.connection]
    extends: dbapi.Connection
    exit: commit
    fields: {autocommit: autocommit, isolation_level: isolation}
    members:
      cursor: {with: {capacity: 0|name}, returns: dbapi.Cursor}
      set_session: {mutates: true, with: {autocommit: autocommit, isolation: 0|isolation_level}}
      set_isolation_level:
        mutates: true
        cases:
          - {when: {"0": ISOLATION_LEVEL_AUTOCOMMIT}, with: {autocommit: =true}}
          - {when: {"0": "0"}, with: {autocommit: =true}}
          - {with: {isolation: "0"}}
    fixes:
      partial-commit: run both statements in one `with conn:` block
      lost-update: use UPDATE ... SET n = n + 1, or SELECT ... FOR UPDATE in the same transaction
  psycopg2.Cursor:
    names: [psycopg2.extensions.cursor]
    extends: dbapi.Cursor
    element: row
  psycopg2.Pool:
    names: [psycopg2.pool.ThreadedConnectionPool, psycopg2.pool.SimpleConnectionPool]
    handle: pool
    members:
      (): {effect: connect, returns: psycopg2.Pool}
      getconn: {effect: acquire, returns: psycopg2.Connection, traits: [must-release]}
      putconn: {effect: release, with: {transaction: 0|conn}}
    fixes:
      connection-leak: call pool.putconn(conn) in a finally block
      pool-per-request: build one pool at start-up
